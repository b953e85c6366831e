//! What the page asks of the library. Numbers cross as text, and a refusal is thrown as its message.

mod board;
mod start;
mod view;

use diffgame_core::{Match, Move, Names, Player, Position, Step};
use wasm_bindgen::prelude::wasm_bindgen;

/// The page redraws and stores the game after every move, so it holds less than the library can.
const MAX_DIGITS_HELD: usize = 1_000_000;

/// A match, as the page holds it.
#[wasm_bindgen]
pub struct Table {
    game: Match,
    /// What a person should know about the file that the game came from.
    notes: Vec<String>,
}

fn name(player: Player) -> &'static str {
    if player == Player::First { "Alice" } else { "Bob" }
}

/// The library's ASCII with the signs of a schoolbook.
fn typeset(text: impl ToString) -> String {
    text.to_string().replace(" - ", " − ").replace(" x ", " × ").replace("...", "…").replace('\'', "’")
}

fn expect_room(game: &Position, more: usize) -> Result<(), String> {
    let limit = MAX_DIGITS_HELD / game.outcome().max().to_string().len();
    match game.len() + more <= limit {
        true => Ok(()),
        false => Err(format!("this page holds up to {limit} numbers of this size")),
    }
}

fn pair_of(next: &Move) -> Vec<String> {
    vec![next.larger().to_string(), next.smaller().to_string()]
}

#[wasm_bindgen]
impl Table {
    /// Gives the computer the side of this name, or none.
    pub fn seat(&mut self, computer: Option<String>) {
        let is_named = |side: &Player| computer.as_deref() == Some(name(*side));
        self.game.seat_computer([Player::First, Player::Second].into_iter().find(is_named));
    }

    /// Changes the players unless the game has begun, as its turns would then be somebody else's.
    pub fn reseat(&mut self, computer: Option<String>) {
        if self.game.last_step().is_none() && !self.game.is_over() {
            self.seat(computer);
        }
    }

    /// Takes a turn as it is typed.
    pub fn enter(&mut self, text: &str) -> Result<(), String> {
        self.game.position().map_or(Ok(()), |position| expect_room(position, 1))?;
        self.game.enter(text).map(drop).map_err(typeset)
    }

    /// Takes a turn as the computer would.
    pub fn advance(&mut self) -> Result<(), String> {
        self.game.hint().map_or(Ok(()), |step| self.enter(&step.to_string()))
    }

    /// The two numbers of the board that `text` names, unless it also gives their right difference.
    #[wasm_bindgen(js_name = unsolvedPair)]
    pub fn unsolved_pair(&self, text: &str) -> Vec<String> {
        let (Some(board), Ok(typed)) = (self.game.position(), text.parse::<Move>()) else {
            return Vec::new();
        };
        let (larger, smaller) = (typed.larger(), typed.smaller());
        let is_pair = larger != smaller && board.contains(larger) && board.contains(smaller);
        let is_solved = text.contains('=') && typed == Move::new(larger.clone(), smaller.clone());
        if is_pair && !is_solved { pair_of(&typed) } else { Vec::new() }
    }

    /// The best pick, or the two numbers of a legal move.
    pub fn hint(&self) -> Vec<String> {
        match self.game.hint() {
            Some(Step::Move(next)) => pair_of(&next),
            pick => pick.iter().map(ToString::to_string).collect(),
        }
    }

    /// Goes back to the last turn of a person, and gives what was taken back.
    pub fn undo(&mut self) -> Vec<String> {
        self.game.undo().iter().map(|step| typeset(format!("{step:#}"))).collect()
    }

    /// What `diffgame replay` reads, once there is a board.
    pub fn transcript(&self) -> Option<String> {
        let mut bytes = Vec::new();
        self.game.position()?.write_transcript([], &Names::default(), &mut bytes).ok()?;
        let mut text = String::from_utf8(bytes).ok()?;
        if !self.game.is_over() {
            // The closing comment would tell who is going to win.
            text.truncate(text.rfind('#')?);
        }
        Some(text)
    }

    /// What a person should know about the file that the game came from.
    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }
}
