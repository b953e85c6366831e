//! What the page asks of the library. Numbers cross as text, and a refusal is thrown as its
//! message.

mod advice;
mod board;
mod setup;
mod start;
#[cfg(test)]
mod tests;
mod turn;
mod typed;
mod view;
mod words;

use diffgame_core::{Match, Move, Names, Number, Position};
use wasm_bindgen::prelude::wasm_bindgen;

/// The page redraws and stores the game after every move, so it holds less than the library can.
const MAX_DIGITS_HELD: usize = 1_000_000;

/// A match, as the page holds it.
#[wasm_bindgen]
pub struct Table {
    game: Match,
    /// One number of the board, or two that wait for the pupil's subtraction, the larger first.
    picked: Vec<Number>,
    hinted: Vec<Number>,
    /// Whether the players must give each difference themselves.
    subtracts: bool,
    /// What a person should know about the file that the game came from.
    #[wasm_bindgen(getter_with_clone, readonly)]
    pub notes: Vec<String>,
}

#[wasm_bindgen]
impl Table {
    fn new(game: impl Into<Match>) -> Self {
        Self {
            game: game.into(),
            picked: Vec::new(),
            hinted: Vec::new(),
            subtracts: false,
            notes: Vec::new(),
        }
    }

    /// The subtraction that a pupil is being asked.
    fn question(&self) -> Option<Move> {
        match &self.picked[..] {
            [larger, smaller] => Some(Move::new(larger.clone(), smaller.clone())),
            _ => None,
        }
    }

    /// What `diffgame replay` reads, once there is a board.
    pub fn transcript(&self) -> Option<String> {
        let position = self.game.position()?;
        let mut bytes = Vec::new();
        position
            .write_transcript([], &Names::default(), &mut bytes)
            .ok()?;
        let mut text = String::from_utf8(bytes).ok()?;
        if !position.is_over() {
            // The closing comment would tell who is going to win.
            text.truncate(text.rfind('#')?);
        }
        Some(text)
    }
}

/// Refuses a position that the page could not hold with `more` numbers added.
fn expect_room(position: &Position, more: usize) -> Result<(), String> {
    let digits = position.outcome().max().to_string().len();
    let limit = MAX_DIGITS_HELD / digits;
    if position.len() + more > limit {
        return Err(format!(
            "this page holds up to {limit} numbers of this size"
        ));
    }
    Ok(())
}
