//! The numbers to draw: a whole grid, or a list of bounded length.

use diffgame_core::{Match, Number, Opening, Player};
use serde::Serialize;

use crate::{Table, words::side_name};

/// The largest grid that is legible on a phone and fits on a sheet.
const MAX_GRID: u64 = 200;
/// About how many characters of numbers make a block. A list shows fewer than three blocks.
const BLOCK_CHARS: usize = 300;
/// The room around a number of a list, in characters.
const PADDING_CHARS: usize = 4;
/// The owner of a number that no side added.
const START: &str = "start";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    is_grid: bool,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Cell {
    number: String,
    label: String,
    owner: Option<&'static str>,
    is_missing: bool,
    left_out_before: usize,
}

/// A number on the board, and who put it there.
struct Member<'a> {
    number: &'a Number,
    owner: &'static str,
}

impl Board {
    pub fn of(table: &Table) -> Self {
        match largest_number(&table.game).to_u64() {
            Some(size) if size <= MAX_GRID => Self {
                is_grid: true,
                cells: grid(table, size),
            },
            _ => Self {
                is_grid: false,
                cells: list(table),
            },
        }
    }
}

impl Cell {
    fn new(number: &Number, owner: Option<&'static str>) -> Self {
        Self {
            number: number.to_string(),
            label: format!("{number:#}"),
            owner,
            is_missing: false,
            left_out_before: 0,
        }
    }
}

/// The largest number of the start or, until there is one, the largest pick.
fn largest_number(game: &Match) -> &Number {
    if let Some(position) = game.position() {
        return position.outcome().max();
    }
    let opening = game.opening().expect("a match has a board or an opening");
    opening.up_to()
}

/// The numbers on the board, in the order they came.
fn members(game: &Match) -> Vec<Member<'_>> {
    let mut members = Vec::new();
    if let Some(position) = game.position() {
        let starters = std::iter::repeat_n(START, position.start().len());
        let movers = [Player::First, Player::Second].map(side_name);
        let owners = starters.chain(movers.into_iter().cycle());
        for (number, owner) in position.members().zip(owners) {
            members.push(Member { number, owner });
        }
    } else if let Some(number) = game.opening().and_then(Opening::first_pick) {
        members.push(Member {
            number,
            owner: START,
        });
    }
    members
}

/// A cell for every number from 1 to `size`.
fn grid(table: &Table, size: u64) -> Vec<Cell> {
    let members = members(&table.game);
    // "Why?" lights up the missing numbers, and the answer to a question is among them.
    let missing: Vec<Number> = match table.game.position() {
        Some(position) if table.question().is_none() => position.missing().collect(),
        _ => Vec::new(),
    };
    let mut cells = Vec::new();
    for number in (1..=size).map(Number::from) {
        let member = members.iter().find(|member| *member.number == number);
        let mut cell = Cell::new(&number, member.map(|member| member.owner));
        cell.is_missing = missing.contains(&number);
        cells.push(cell);
    }
    cells
}

/// The numbers in the order they came, so that a move leaves the others in their places. For the
/// same reason a long list loses its middle a block at a time.
fn list(table: &Table) -> Vec<Cell> {
    let members = members(&table.game);
    let longest_label = format!("{:#}", largest_number(&table.game));
    let block_size = BLOCK_CHARS / (longest_label.len() + PADDING_CHARS);
    let last_full_block = (members.len() / block_size).saturating_sub(1);
    let middle = block_size..last_full_block * block_size;

    let mut cells = Vec::new();
    let mut left_out = 0;
    for (index, Member { number, owner }) in members.into_iter().enumerate() {
        let is_marked = table.picked.contains(number) || table.hinted.contains(number);
        if middle.contains(&index) && !is_marked {
            left_out += 1;
            continue;
        }
        let mut cell = Cell::new(number, Some(owner));
        cell.left_out_before = left_out;
        cells.push(cell);
        left_out = 0;
    }
    cells
}
