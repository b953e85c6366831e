//! Typed numbers, moves and answers.

use super::{last_move, members, picked, play, refusal, subtracting, table, view};
use crate::Table;

/// Its board has 2, 499, 501, 1000, 1501 and 2501.
fn table_with_2_and_499() -> Table {
    let mut table = table("1000, 2501");
    play(&mut table, &["1501", "501", "499", "2"]);
    table
}

/// It asks "What is 2501 - 1000?"
fn asking() -> Table {
    let mut table = subtracting("1000, 2501");
    play(&mut table, &["2501", "1000"]);
    table
}

#[test]
fn a_text_that_is_one_number_and_also_two_is_asked_about() {
    let question = "do you mean 499 − 2 or 2499? Type it that way";
    for text in ["2,499", "2 499", "2\u{a0}499", "2\u{202f}499", " 2,499. "] {
        assert_eq!(
            refusal(&mut table_with_2_and_499(), text),
            question,
            "{text}"
        );
    }
    for (text, played) in [
        ("499 − 2", "Alice: 499 − 2 = 497"),
        ("2499", "Alice: 2501 − 2 = 2499"),
    ] {
        let mut table = table_with_2_and_499();
        play(&mut table, &[text]);
        assert_eq!(last_move(&table), played);
    }
}

#[test]
fn it_is_asked_about_after_a_pick_and_when_pupils_subtract() {
    let mut table = table_with_2_and_499();
    play(&mut table, &["2"]);
    assert!(refusal(&mut table, "2,499").starts_with("do you mean"));
    assert_eq!(picked(&table), ["2"]);

    let mut table = subtracting("2, 499, 2501");
    assert!(refusal(&mut table, "2,499").starts_with("do you mean"));
    assert!(picked(&table).is_empty());
}

#[test]
fn a_text_with_one_reading_that_fits_the_board_is_played() {
    for (text, played) in [
        ("2, 499", "499 − 2 = 497"),
        ("499,2", "499 − 2 = 497"),
        ("2,499 = 497", "499 − 2 = 497"),
        ("2501,501", "2501 − 501 = 2000"),
        ("1,499", "1501 − 2 = 1499"),
        ("2.499", "2501 − 2 = 2499"),
        ("2'499", "2501 − 2 = 2499"),
        ("2,501 - 501", "2501 − 501 = 2000"),
        ("2,501 501", "2501 − 501 = 2000"),
        ("2 501 - 501 = 2 000", "2501 − 501 = 2000"),
    ] {
        let mut table = table_with_2_and_499();
        play(&mut table, &[text]);
        assert_eq!(last_move(&table), format!("Alice: {played}"), "{text}");
    }
}

#[test]
fn two_numbers_are_not_taken_for_one_that_is_too_large() {
    let mut table = table("120, 420");
    assert_eq!(refusal(&mut table, "420,130"), "130 is not on the board");
    play(&mut table, &["420,120"]);
    assert_eq!(last_move(&table), "Alice: 420 − 120 = 300");
}

#[test]
fn the_opening_takes_numbers_with_their_thousands_marked() {
    let mut table = Table::of_opening("2,000,000").unwrap();
    assert_eq!(view(&table)["upTo"], "2000000");
    play(&mut table, &["1,501", "1 000 000"]);
    assert_eq!(members(&table), [1501, 1_000_000]);
    assert!(Table::of_opening("20,00").is_err());
}

#[test]
fn a_right_answer_counts_however_it_is_written() {
    for text in [
        "1501",
        "1,501",
        "1 501",
        "1.501",
        "1501.",
        "=1501",
        " = 1,501",
        "x = 1501",
        "2501 - 1000 = 1501",
        "2,501 − 1,000 = 1,501",
    ] {
        let mut table = asking();
        play(&mut table, &[text]);
        assert_eq!(last_move(&table), "Alice: 2501 − 1000 = 1501", "{text}");
    }
}

#[test]
fn whatever_else_is_typed_is_refused_as_an_answer_and_the_question_stays() {
    let in_digits = "answer 2501 − 1000 with one whole number, in digits";
    for (text, expected) in [
        ("-1501", "2501 − 1000 is not −1501"),
        ("1000 - 2501 = −1,501", "2501 − 1000 is not −1501"),
        ("=1401", "2501 − 1000 is not 1401"),
        ("1,401", "2501 − 1000 is not 1401"),
        ("0", "2501 − 1000 is not 0"),
        ("", in_digits),
        ("=", in_digits),
        ("no idea", in_digits),
        ("15.01", in_digits),
        ("2501 - 1000", in_digits),
        (
            "2502 - 1001 = 1501",
            "answer 2501 − 1000 first, or let go of it with Undo",
        ),
    ] {
        let mut table = asking();
        assert_eq!(refusal(&mut table, text), expected, "{text}");
        assert_eq!(picked(&table), ["2501", "1000"], "{text}");
    }
}

#[test]
fn an_equals_sign_with_no_answer_after_it_does_not_skip_the_question() {
    let mut table = subtracting("1000, 2501");
    play(&mut table, &["2501 - 1000 # ="]);
    assert_eq!(picked(&table), ["2501", "1000"]);
}

#[test]
fn a_whole_sum_that_is_wrong_becomes_the_question() {
    let mut table = subtracting("1000, 2501");
    assert_eq!(
        refusal(&mut table, "2501 - 1000 = 1401"),
        "2501 − 1000 is not 1401"
    );
    assert_eq!(picked(&table), ["2501", "1000"]);
}
