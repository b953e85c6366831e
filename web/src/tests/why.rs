//! The proof that "Why?" shows.

use serde_json::Value;

use super::{play, table, view};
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
