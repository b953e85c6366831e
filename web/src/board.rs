//! The numbers to draw: a whole grid, or a list of bounded length.

use std::collections::BTreeMap;

use diffgame_core::{Number, Opening, Player, Position};
use serde_json::{Value, json};

use crate::name;

/// The largest grid that is legible on a phone and fits on a sheet.
const MAX_GRID: u64 = 200;
/// About how many characters of numbers a list shows.
const LIST_CHARS: usize = 900;
/// The numbers of this many latest moves stay in a list, whatever else is left out.
const LATEST_LISTED: usize = 4;

fn cell(number: &Number, owner: Option<&str>, is_final: bool, left_out_before: usize) -> Value {
    json!({
        "number": number.to_string(),
        "label": format!("{number:#}"),
        "owner": owner,
        "isFinal": is_final,
        "leftOutBefore": left_out_before,
    })
}

fn grid_up_to(max: &Number) -> Option<Vec<Number>> {
    max.to_u64().filter(|&max| max <= MAX_GRID).map(|max| (1..=max).map(Number::from).collect())
}

fn owners(game: &Position) -> BTreeMap<&Number, &'static str> {
    let movers = [Player::First, Player::Second].map(name).into_iter().cycle();
    game.members().zip(game.start().map(|_| "start").chain(movers)).collect()
}

pub fn of_position(game: &Position) -> Value {
    let Some(grid) = grid_up_to(game.outcome().max()) else { return list(game) };
    let (owners, mut final_set) = (owners(game), game.outcome().final_set().peekable());
    let cells = grid
        .iter()
        .map(|number| cell(number, owners.get(number).copied(), final_set.next_if_eq(number).is_some(), 0));
    json!({ "isGrid": true, "cells": cells.collect::<Value>() })
}

/// Both ends of the set, the latest numbers, and the two that a hint would name.
fn list(game: &Position) -> Value {
    let each_end = LIST_CHARS / (format!("{:#}", game.outcome().max()).len() + 4) / 2;
    let hint = game.any_move();
    let mut wanted: Vec<&Number> = game.members().rev().take(LATEST_LISTED).collect();
    wanted.extend(hint.iter().flat_map(|next| [next.larger(), next.smaller()]));
    let (mut cells, mut left_out) = (Vec::new(), 0);
    for (at, (number, owner)) in owners(game).into_iter().enumerate() {
        if at < each_end || at + each_end >= game.len() || wanted.contains(&number) {
            cells.push(cell(number, Some(owner), true, std::mem::take(&mut left_out)));
        } else {
            left_out += 1;
        }
    }
    json!({ "isGrid": false, "cells": cells })
}

pub fn of_opening(opening: &Opening) -> Value {
    let owner = |number: &Number| (opening.first_pick() == Some(number)).then_some("start");
    let grid = grid_up_to(opening.up_to());
    let is_grid = grid.is_some();
    let numbers = grid.unwrap_or_else(|| opening.first_pick().into_iter().cloned().collect());
    let cells: Value = numbers.iter().map(|number| cell(number, owner(number), false, 0)).collect();
    json!({ "isGrid": is_grid, "cells": cells })
}
