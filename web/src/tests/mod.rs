//! What clicks, typed texts and files mean. `web/tests` has only what needs a browser.

mod files;
mod setups;
mod starts;
mod turns;
mod typing;
mod why;

use serde_json::Value;

use crate::Table;

/// A game for two people.
fn table(start: &str) -> Table {
    Table::of_set(start).unwrap()
}

/// A game for two people who do the subtraction.
fn subtracting(start: &str) -> Table {
    let mut table = table(start);
    table.set_up(None, true);
    table
}

fn against_the_computer(mut table: Table, its_side: &str) -> Table {
    table.set_up(Some(its_side.into()), false);
    table
}

/// Clicks or types each of these, and expects no refusal.
fn play(table: &mut Table, entries: &[&str]) {
    for entry in entries {
        table.enter(entry).expect(entry);
    }
}

/// Why `entry` is refused. It must cost no turn.
fn refusal(table: &mut Table, entry: &str) -> String {
    let before = table.transcript();
    let refusal = table.enter(entry).expect_err(entry);
    assert_eq!(table.transcript(), before, "{entry}");
    refusal
}

fn view(table: &Table) -> Value {
    serde_json::from_str(&table.view()).unwrap()
}

/// The numbers on the board, in rising order.
fn members(table: &Table) -> Vec<u64> {
    let members = table.game.position().unwrap().members();
    let mut numbers: Vec<u64> = members.map(|member| member.to_u64().unwrap()).collect();
    numbers.sort_unstable();
    numbers
}

fn picked(table: &Table) -> Vec<String> {
    serde_json::from_value(view(table)["picked"].take()).unwrap()
}

/// Like `Alice: 42 − 12 = 30`.
fn last_move(table: &Table) -> String {
    let view = view(table);
    let last = view["game"]["moves"].as_array().unwrap().last().unwrap();
    let mover = last["by"].as_str().unwrap();
    let text = last["text"].as_str().unwrap();
    format!("{mover}: {text}")
}
