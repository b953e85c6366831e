//! Which game a choice under "New game" is for.

use super::{against_the_computer, members, picked, play, subtracting, table, view};

#[test]
fn a_game_takes_the_choices_until_a_person_has_had_a_turn() {
    let mut table = against_the_computer(table("25, 36"), "Alice");
    table.advance().unwrap();
    table.offer_subtraction(true);
    assert_eq!(members(&table), [11, 25, 36]);

    table.offer_players(None);
    assert_eq!(members(&table), [25, 36]);
    assert!(view(&table)["computer"].is_null());
    assert_eq!(view(&table)["subtracts"], true);
}

#[test]
fn a_game_that_has_begun_keeps_its_players_and_its_subtraction() {
    for subtracts in [false, true] {
        let mut table = table("25, 36");
        table.offer_subtraction(subtracts);
        play(&mut table, &["36 - 25 = 11", "25"]);
        let before = table.view();
        table.offer_players(Some("Bob".into()));
        table.offer_subtraction(!subtracts);
        assert_eq!(table.view(), before);
    }
}

#[test]
fn a_game_that_the_computer_has_ended_keeps_its_players() {
    let mut table = against_the_computer(table("2, 3"), "Alice");
    table.advance().unwrap();
    table.offer_players(None);
    assert_eq!(view(&table)["computer"], "Alice");
    assert_eq!(members(&table), [1, 2, 3]);
}

#[test]
fn a_question_goes_with_the_subtraction() {
    let mut table = subtracting("25, 36");
    play(&mut table, &["36", "25"]);
    table.offer_subtraction(false);
    assert!(picked(&table).is_empty());
}
