//! The `--names` flag.

use std::str::FromStr;

use diffgame_core::Player;

#[derive(Clone)]
pub struct Names([String; 2]);

impl Names {
    pub fn of(&self, player: Player) -> &str {
        &self.0[usize::from(player == Player::Second)]
    }
}

impl FromStr for Names {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [first, second] if !first.is_empty() && !second.is_empty() && first != second => {
                Ok(Self([first.into(), second.into()]))
            }
            _ => Err("expected two different names with a comma between them, like A,B"),
        }
    }
}
