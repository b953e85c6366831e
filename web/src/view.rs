//! Everything that the page draws, as JSON. `page/types.js` explains the fields.

use diffgame_core::{Names, Number, Opening, Position};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    Table,
    board::Board,
    words::{side_name, typeset},
};

const MOVES_SHOWN: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    board: Board,
    picked: Vec<String>,
    hinted: Vec<String>,
    game: Option<Game>,
    up_to: Option<String>,
    first_pick: Option<String>,
    computer: Option<&'static str>,
    subtracts: bool,
    turn: &'static str,
    is_computers_turn: bool,
    can_undo: bool,
    winner: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    start: Vec<String>,
    moves: Vec<PlayedMove>,
    played: usize,
    left: String,
    size: usize,
    is_over: bool,
    gcd: String,
}

#[derive(Serialize)]
struct PlayedMove {
    by: &'static str,
    text: String,
    adds: String,
}

#[derive(Serialize)]
struct ProofStep {
    claim: String,
    reasons: String,
    working: Vec<String>,
}

#[wasm_bindgen]
impl Table {
    /// The table as JSON.
    pub fn view(&self) -> String {
        let game = &self.game;
        let opening = game.opening();
        to_json(&View {
            board: Board::of(self),
            picked: as_text(&self.picked),
            hinted: as_text(&self.hinted),
            game: game.position().map(Game::of),
            up_to: opening.map(Opening::up_to).map(Number::to_string),
            first_pick: opening.and_then(Opening::first_pick).map(Number::to_string),
            computer: game.computer().map(side_name),
            subtracts: self.subtracts,
            turn: side_name(game.turn()),
            is_computers_turn: game.is_computers_turn(),
            can_undo: game.can_undo(),
            winner: side_name(game.winner()),
        })
    }

    /// Why the winner wins, as JSON. It has no steps while a subtraction is asked, because its
    /// sums may hold the answer.
    pub fn proof(&self) -> String {
        if self.question().is_some() {
            return "[]".into();
        }
        let mut steps = Vec::new();
        for step in self.game.proof(&Names::default()) {
            steps.push(ProofStep {
                claim: typeset(&step.claim),
                reasons: typeset(step.reasons.join(" ")),
                working: step.working.iter().map(typeset).collect(),
            });
        }
        to_json(&steps)
    }
}

impl Game {
    fn of(position: &Position) -> Self {
        Self {
            start: as_text(position.start()),
            moves: latest_moves(position),
            played: position.history().len(),
            left: position.moves_left().to_string(),
            size: position.len(),
            is_over: position.is_over(),
            gcd: position.outcome().gcd().to_string(),
        }
    }
}

/// The last moves, in the order of play.
fn latest_moves(position: &Position) -> Vec<PlayedMove> {
    let mut moves = Vec::new();
    let mut mover = position.turn();
    for played in position.history().rev().take(MOVES_SHOWN) {
        mover = mover.opponent();
        moves.push(PlayedMove {
            by: side_name(mover),
            text: typeset(format!("{played:#}")),
            adds: played.difference().to_string(),
        });
    }
    moves.reverse();
    moves
}

fn as_text<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> Vec<String> {
    numbers.into_iter().map(Number::to_string).collect()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain structs are always valid JSON")
}
