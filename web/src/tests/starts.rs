//! Typed starts.

use super::{members, table};
use crate::Table;

const IN_DIGITS: &str = "write just the starting numbers, whole and in digits, like 25, 36";

fn advice(start: &str) -> String {
    Table::of_set(start).err().expect(start)
}

#[test]
fn a_start_may_be_written_as_in_an_exercise_book() {
    for start in ["S = 25, 37", "25 and 37", "25, 37."] {
        assert_eq!(members(&table(start)), [25, 37], "{start}");
    }
}

#[test]
fn a_bad_start_is_refused_in_a_pupils_words() {
    for (start, expected) in [
        ("4, 4", "only once"),
        ("2.5 7", "whole numbers, like 25, 36"),
        ("{1,234, 5,678}", "no comma or space inside"),
        ("five six", "in digits"),
        ("<b>1</b>", "in digits"),
        ("<img src=x onerror=alert(1)>", "in digits"),
        ("%E0%", "in digits"),
        ("0 5", "from 1 up"),
        ("", "in digits"),
    ] {
        let advice = advice(start);
        assert!(advice.contains(expected), "{start}: {advice}");
    }
}

#[test]
fn a_start_past_the_pages_limit_is_refused() {
    let numbers: Vec<String> = (1..=2000).map(|front| format!("{front}e900")).collect();
    assert!(advice(&numbers.join(",")).contains("holds up to"));
}

#[test]
fn only_a_separator_is_to_be_replaced_by_a_comma() {
    for (start, sign) in [
        ("25 & 36", '&'),
        ("6, 10 & 15", '&'),
        ("25/36", '/'),
        ("6/10/15", '/'),
    ] {
        assert_eq!(
            advice(start),
            format!("put a comma in place of “{sign}”, like 25, 36")
        );
    }
    for start in [
        "2^10, 3", "1/2, 3", "2^10", "1/2 3", "3*4, 5", "5!, 7", "2 x 3, 7",
    ] {
        assert_eq!(advice(start), IN_DIGITS, "{start}");
    }
}
