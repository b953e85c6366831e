//! Everything that the page draws, as JSON of bounded size. `page/types.js` names the fields.

use std::collections::BTreeMap;

use diffgame_core::{Number, Opening, Player, Position};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Table;

/// The largest grid that is legible on a phone and fits on a sheet.
const MAX_GRID: u64 = 200;
/// About how many characters of numbers a list shows.
const LIST_CHARS: usize = 900;
const MOVES_SHOWN: usize = 200;
/// These stay in a list whatever else is left out.
const LATEST_LISTED: usize = 4;

pub fn name(player: Player) -> &'static str {
    if player == Player::First { "Alice" } else { "Bob" }
}

fn short(number: &Number) -> String {
    format!("{number:#}")
}

fn cell(number: &Number, owner: Option<&str>, is_final: bool) -> Value {
    json!({ "number": number.to_string(), "label": short(number), "owner": owner, "isFinal": is_final })
}

fn grid_up_to(max: &Number) -> Option<impl Iterator<Item = Number> + use<>> {
    max.to_u64().filter(|&max| max <= MAX_GRID).map(|max| (1..=max).map(Number::from))
}

fn owners(game: &Position) -> BTreeMap<Number, &'static str> {
    let movers = [Player::First, Player::Second].map(name).into_iter().cycle();
    let added = game.history().map(|played| played.difference().clone()).zip(movers);
    game.start().map(|number| (number.clone(), "start")).chain(added).collect()
}

fn board(game: &Position) -> Value {
    let (owners, max) = (owners(game), game.outcome().max());
    if let Some(grid) = grid_up_to(max) {
        let mut final_set = game.outcome().final_set().peekable();
        let cells = grid.map(|number| {
            cell(&number, owners.get(&number).copied(), final_set.next_if_eq(&number).is_some())
        });
        return json!({ "isGrid": true, "cells": cells.collect::<Value>(), "leftOut": 0 });
    }
    let each_end = LIST_CHARS / (short(max).len() + 4) / 2;
    let latest: Vec<_> = game.history().rev().take(LATEST_LISTED).collect();
    let is_shown = |&(at, (number, _)): &(usize, (&Number, _))| {
        at < each_end
            || at + each_end >= owners.len()
            || latest.iter().any(|played| played.difference() == number)
    };
    let shown = owners.iter().enumerate().filter(is_shown);
    let cells: Vec<_> = shown.map(|(_, (number, owner))| cell(number, Some(owner), true)).collect();
    json!({ "isGrid": false, "leftOut": owners.len() - cells.len(), "cells": cells })
}

fn opening_board(opening: &Opening) -> Value {
    let owner = |number: &Number| (opening.first_pick() == Some(number)).then_some("start");
    let grid = grid_up_to(opening.up_to()).map(Vec::from_iter);
    let is_grid = grid.is_some();
    let numbers = grid.unwrap_or_else(|| opening.first_pick().into_iter().cloned().collect());
    let cells: Value = numbers.iter().map(|number| cell(number, owner(number), false)).collect();
    json!({ "isGrid": is_grid, "cells": cells, "leftOut": 0 })
}

fn game_view(game: &Position) -> Value {
    let (outcome, played) = (game.outcome(), game.history().len());
    let movers = [game.turn().opponent(), game.turn()].map(name).into_iter().cycle();
    let latest = game.history().rev().zip(movers).take(MOVES_SHOWN);
    let mut moves: Vec<_> = latest
        .map(|(next, by)| json!({ "by": by, "text": format!("{next:#}").replace('-', "−"), "adds": next.difference().to_string() }))
        .collect();
    moves.reverse();
    let start: Vec<_> = game.start().map(ToString::to_string).collect();
    // Once the game is over, the count that explains it is the one from its start.
    let (size, left, first_mover) = match game.is_over() {
        true => (start.len(), outcome.moves().clone(), Player::First),
        false => (start.len() + played, game.moves_left(), game.turn()),
    };
    json!({
        "start": start.join(","),
        "moves": moves,
        "played": played,
        "isOver": game.is_over(),
        "gcd": short(outcome.gcd()),
        "max": short(outcome.max()),
        "finalSize": short(outcome.final_size()),
        "size": size,
        "left": short(&left),
        "parity": if first_mover == outcome.winner() { "odd" } else { "even" },
    })
}

#[wasm_bindgen]
impl Table {
    /// The table as JSON.
    pub fn view(&self) -> String {
        let (game, opening) = (self.game.position(), self.game.opening());
        let first_pick = opening.and_then(Opening::first_pick);
        let view = json!({
            "board": game.map(board).or_else(|| opening.map(opening_board)),
            "game": game.map(game_view),
            "upTo": opening.map(|opening| opening.up_to().to_string()),
            "firstPick": first_pick.map(ToString::to_string),
            "turn": name(self.game.turn()),
            "isComputersTurn": self.game.is_computers_turn(),
            "canUndo": self.game.can_undo(),
            "winner": name(self.game.winner()),
            "titlesSkipped": self.titles_skipped,
        });
        view.to_string()
    }
}
