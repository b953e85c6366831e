//! A turn, click by click.

use super::{
    against_the_computer, last_move, members, picked, play, refusal, subtracting, table, view,
};
use crate::Table;

#[test]
fn an_empty_cell_is_a_move_when_two_numbers_differ_by_it() {
    let mut table = table("12, 42");
    play(&mut table, &["30"]);
    assert_eq!(last_move(&table), "Alice: 42 − 12 = 30");
}

#[test]
fn an_empty_cell_is_a_difference_with_the_number_that_is_picked() {
    let mut table = table("6, 10, 15");
    play(&mut table, &["6"]);
    assert_eq!(
        refusal(&mut table, "5"),
        "no number on the board differs from 6 by 5"
    );
    play(&mut table, &["9"]);
    assert_eq!(last_move(&table), "Alice: 15 − 6 = 9");
    play(&mut table, &["10", "1"]);
    assert_eq!(last_move(&table), "Bob: 10 − 9 = 1");
}

#[test]
fn an_illegal_move_is_explained_and_costs_no_turn() {
    let mut table = table("2, 5, 7");
    assert_eq!(
        refusal(&mut table, "4"),
        "no two numbers on the board differ by 4"
    );
    play(&mut table, &["7"]);
    assert_eq!(
        refusal(&mut table, "5"),
        "the difference 2 is already on the board"
    );
    assert_eq!(view(&table)["turn"], "Alice");
    assert_eq!(table.hint(), Ok(Some("Try 5 and 2.".into())));
}

#[test]
fn a_typed_move_must_use_the_pick_and_a_hint_lets_go_of_it() {
    let mut table = table("501, 1000, 2501");
    play(&mut table, &["2501"]);
    assert!(refusal(&mut table, "1000 - 501").starts_with("2501 is picked"));
    play(&mut table, &["501"]);
    assert_eq!(last_move(&table), "Alice: 2501 − 501 = 2000");
    play(&mut table, &["1000"]);
    assert!(
        table
            .hint()
            .unwrap()
            .unwrap()
            .starts_with("Let go of 1000. Try")
    );
}

#[test]
fn undo_says_what_it_took_back() {
    let mut table = against_the_computer(table("25, 36"), "Bob");
    play(&mut table, &["25", "36"]);
    table.advance().unwrap();
    assert_eq!(table.undo(), "Took back 36 − 25 = 11 and 25 − 11 = 14.");
    assert_eq!(members(&table), [25, 36]);
}

#[test]
fn the_pupil_subtracts_past_the_grid_too() {
    let mut table = subtracting("1000, 2501");
    play(&mut table, &["2501 and 1000"]);
    assert_eq!(picked(&table), ["2501", "1000"]);
    assert_eq!(refusal(&mut table, "1401"), "2501 − 1000 is not 1401");
    play(&mut table, &["1501"]);
    assert_eq!(last_move(&table), "Alice: 2501 − 1000 = 1501");
    play(&mut table, &["1501 - 1000 = 501"]);
    assert_eq!(last_move(&table), "Bob: 1501 − 1000 = 501");
    assert_eq!(refusal(&mut table, "2.5"), "type one move, like 1000 − 501");
}

#[test]
fn a_question_is_asked_first_and_stays_until_it_is_taken_back() {
    let pick_first = "first pick two numbers that are on the board";
    let mut table = subtracting("12, 24, 42");
    assert_eq!(refusal(&mut table, "30"), pick_first);
    play(&mut table, &["42"]);
    assert_eq!(refusal(&mut table, "30"), pick_first);
    play(&mut table, &["12"]);
    assert_eq!(refusal(&mut table, "42"), "42 − 12 is not 42");
    assert_eq!(table.undo(), "Let go of 42 and 12.");
}

#[test]
fn a_right_answer_that_is_on_the_board_hears_that_it_was_right() {
    let praise = "Right, 24 − 12 = 12. But 12 is already on the board, so pick another pair.";
    for (picks, answer) in [(&["12", "24"][..], "12"), (&[], "24 - 12 = 12")] {
        let mut table = subtracting("12, 24, 42");
        play(&mut table, picks);
        assert_eq!(table.enter(answer), Ok(Some(praise.into())));
        assert!(picked(&table).is_empty());
        assert_eq!(members(&table), [12, 24, 42]);
    }
}

#[test]
fn a_click_during_the_computers_move_counts_after_it() {
    let mut table = against_the_computer(table("25, 36"), "Bob");
    play(&mut table, &["25", "36", "36"]);
    assert_eq!(last_move(&table), "Bob: 25 − 11 = 14");
    assert_eq!(picked(&table), ["36"]);
}

#[test]
fn a_click_on_the_number_that_the_computer_adds_is_no_pick() {
    let mut table = against_the_computer(table("5, 7"), "Alice");
    let reply = table.enter("2").unwrap();
    assert_eq!(reply.unwrap(), "That was your number, so pick again.");
    assert_eq!(members(&table), [2, 5, 7]);
    assert!(picked(&table).is_empty());
}

#[test]
fn a_click_or_a_hint_does_nothing_once_the_computer_has_ended_the_game() {
    let mut clicked = against_the_computer(table("2, 3"), "Alice");
    assert_eq!(clicked.enter("3"), Ok(None));
    assert!(picked(&clicked).is_empty());

    let mut hinted = against_the_computer(table("2, 3"), "Alice");
    assert_eq!(hinted.hint(), Ok(None));
    assert_eq!(members(&hinted), [1, 2, 3]);
}

#[test]
fn a_click_during_the_computers_second_pick_only_shows_the_start() {
    // The computer answers 17 with 18. On that start 1 would be a move, and 17 a pick.
    for click in ["1", "17", "18", "25"] {
        let mut table = against_the_computer(Table::of_opening("30").unwrap(), "Bob");
        play(&mut table, &["17", click]);
        assert_eq!(members(&table), [17, 18], "{click}");
        assert!(picked(&table).is_empty(), "{click}");
    }
}

#[test]
fn a_click_during_the_computers_first_pick_is_no_answer_to_it() {
    let mut table = against_the_computer(Table::of_opening("31").unwrap(), "Alice");
    play(&mut table, &["4"]);
    assert_eq!(view(&table)["firstPick"], "31");
    assert_eq!(view(&table)["turn"], "Bob");
    assert!(view(&table)["game"].is_null());
}
