//! The proof that "Why?" shows.

use serde_json::Value;

use super::{play, subtracting, table, view};
use crate::Table;

fn steps(table: &Table) -> Vec<Value> {
    serde_json::from_str(&table.proof()).unwrap()
}

#[test]
fn the_proof_is_worked_on_these_numbers() {
    let steps = steps(&table("35, 91"));
    let euclid = [
        "91 − (2 × 35) = 21",
        "35 − 21 = 14",
        "21 − 14 = 7",
        "14 − (2 × 7) = 0, so 35 and 91 have gcd 7",
    ];
    let filling = ["91 − 7 = 84", "84 − 7 = 77", "…", "14 − 7 = 7"];
    assert_eq!(steps[0]["working"], Value::from(euclid));
    assert!(
        steps[0]["reasons"]
            .to_string()
            .contains("highest common factor")
    );
    assert_eq!(steps[1]["claim"], "Play must reach 7.");
    assert_eq!(steps[2]["working"], Value::from(filling));
    assert!(
        steps[3]["reasons"]
            .to_string()
            .contains("13 − 2 = 11 moves")
    );
}

#[test]
fn after_a_first_pick_the_verdict_and_the_proof_name_one_winner() {
    for (pick, winner, ending) in [
        ("17", "Bob", "Bob wins by answering with 18."),
        ("31", "Alice", "Alice will win."),
    ] {
        let mut table = Table::of_opening("31").unwrap();
        play(&mut table, &[pick]);
        assert_eq!(view(&table)["winner"], winner);
        let last_step = steps(&table).pop().unwrap().to_string();
        assert!(last_step.contains(ending), "{last_step}");
    }
}

/// The empty cells that "Why?" lights up.
fn lit(table: &Table) -> Vec<Value> {
    let view = view(table);
    let cells = view["board"]["cells"].as_array().unwrap().iter();
    let missing = cells.filter(|cell| cell["isMissing"] == true);
    missing.map(|cell| cell["number"].clone()).collect()
}

#[test]
fn neither_the_proof_nor_the_board_shows_the_difference_that_is_asked() {
    let mut table = subtracting("2, 3");
    play(&mut table, &["3"]);
    assert!(table.proof().contains("3 − 2 = 1"));
    assert_eq!(lit(&table), ["1"]);

    play(&mut table, &["2"]);
    assert!(steps(&table).is_empty());
    assert!(lit(&table).is_empty());

    play(&mut table, &["1"]);
    assert!(table.proof().contains("3 − 2 = 1"));
}
