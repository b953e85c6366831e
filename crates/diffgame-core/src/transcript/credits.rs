//! Whom a transcript credits with its moves and its win. Names decide nothing, as the turns
//! alternate, so people must be told where the two disagree.

use super::label::has_two_numbers;
use crate::{Names, Player, Position, excerpt::excerpt};

/// Labels such as `Move 17:` differ on every line, and must not fill the memory.
const MAX_NAMES: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
struct Credit {
    line: u64,
    name: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Credits {
    /// The first move of each side under each name.
    moves: Vec<(Credit, Player)>,
    win: Option<Credit>,
    /// The first name whose numbers might have been meant as a move.
    doubtful: Option<Credit>,
}

impl Credits {
    pub fn add_move(&mut self, line: u64, name: &str, mover: Player) {
        if self.doubtful.is_none() && has_two_numbers(name) {
            self.doubtful = Some(Credit { line, name: name.into() });
        }
        let is_known = |(credit, side): &(Credit, Player)| *side == mover && credit.name == name;
        if self.moves.len() < MAX_NAMES
            && !self.moves.iter().any(is_known)
            && name.contains(char::is_alphabetic)
        {
            self.moves.push((Credit { line, name: name.into() }, mover));
        }
    }

    pub fn add_win(&mut self, line: u64, name: &str) {
        self.win = Some(Credit { line, name: name.into() });
    }

    pub fn notes(&self, position: &Position, names: &Names) -> Vec<String> {
        let is_out_of_turn =
            |(credit, mover): &&(Credit, Player)| self.side_of(credit, names) != Some(*mover);
        let out_of_turn = self.moves.iter().find(is_out_of_turn).map(|(Credit { line, name }, mover)| {
            let (name, mover, first) = (excerpt(name), names.of(*mover), names.of(Player::First));
            format!("line {line} names {name}, but the move counts as {mover}'s: {first} starts, and turns alternate")
        });
        let winner = position.outcome().winner();
        let false_win = self.win.as_ref().and_then(|credit| {
            let fact = match self.side_of(credit, names) {
                _ if !position.is_over() => "the game is not over".into(),
                Some(side) if side != winner => format!("{} does", names.of(winner)),
                _ => return None,
            };
            Some(format!("line {} says that {} wins, but {fact}", credit.line, excerpt(&credit.name)))
        });
        let doubtful = self.doubtful.as_ref().map(|Credit { line, name }| {
            format!("line {line} has {} before its move, which was taken for a name", excerpt(name))
        });
        [doubtful, out_of_turn, false_win].into_iter().flatten().collect()
    }

    /// The side that goes by this name or, failing that, the side that first moved under it.
    fn side_of(&self, credit: &Credit, names: &Names) -> Option<Player> {
        let sides = [Player::First, Player::Second].map(|side| (names.of(side), side));
        let used = self.moves.iter().map(|(earlier, side)| (earlier.name.as_str(), *side));
        // The players may be `a` and `A`, so their exact names come first.
        let exact = sides.into_iter().find(|(name, _)| *name == credit.name);
        let in_any_case =
            sides.into_iter().chain(used).find(|(name, _)| name.eq_ignore_ascii_case(&credit.name));
        exact.or(in_any_case).map(|(_, side)| side)
    }
}
