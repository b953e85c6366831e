//! Everything that the page draws, as JSON. `page/types.js` names the fields.

use diffgame_core::{Names, Opening, Position, ProofStep, Step};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Table, board, name, typeset};

const MOVES_SHOWN: usize = 200;

fn game_view(game: &Position) -> Value {
    let movers = [game.turn().opponent(), game.turn()].map(name).into_iter().cycle();
    let latest = game.history().rev().zip(movers).take(MOVES_SHOWN);
    let mut moves: Vec<_> = latest
        .map(|(next, by)| json!({ "by": by, "text": typeset(format!("{next:#}")), "adds": next.difference().to_string() }))
        .collect();
    moves.reverse();
    json!({
        "start": game.start().map(ToString::to_string).collect::<Vec<_>>().join(","),
        "moves": moves,
        "played": game.history().len(),
        "left": game.moves_left().to_string(),
        "size": game.len(),
        "isOver": game.is_over(),
        "gcd": typeset(format!("{:#}", game.outcome().gcd())),
    })
}

#[wasm_bindgen]
impl Table {
    /// The table as JSON.
    pub fn view(&self) -> String {
        let (game, position, opening) = (&self.game, self.game.position(), self.game.opening());
        let last_pick = match game.last_step() {
            Some(Step::Pick(number)) => {
                Some(json!({ "by": name(game.turn().opponent()), "text": typeset(format!("{number:#}")) }))
            }
            _ => None,
        };
        let view = json!({
            "board": position.map(board::of_position).or_else(|| opening.map(board::of_opening)),
            "game": position.map(game_view),
            "upTo": opening.map(|opening| opening.up_to().to_string()),
            "firstPick": opening.and_then(Opening::first_pick).map(ToString::to_string),
            "lastPick": last_pick,
            "computer": game.computer().map(name),
            "turn": name(game.turn()),
            "isComputersTurn": game.is_computers_turn(),
            "canUndo": game.can_undo(),
            "winner": name(game.winner()),
        });
        view.to_string()
    }

    /// Why the winner wins, as JSON.
    pub fn proof(&self) -> String {
        let step = |step: &ProofStep| {
            let working: Vec<_> = step.working.iter().map(typeset).collect();
            json!({ "claim": typeset(&step.claim), "reasons": typeset(step.reasons.join(" ")), "working": working })
        };
        self.game.proof(&Names::default()).iter().map(step).collect::<Value>().to_string()
    }
}
