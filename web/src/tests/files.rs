//! "Save" and "Open".

use diffgame_core::{Names, Player, Position, replay};

use super::{members, play, table, view};
use crate::Table;

const MOVES: &str = "Alice: 36 - 25 = 11\nBob: 25 - 11 = 14\n";

fn open(file: &str) -> Table {
    Table::of_transcript(file.as_bytes()).unwrap()
}

fn notes(table: &Table) -> String {
    table.notes.join(". ")
}

fn assert_stops_after_the_moves(table: &Table) {
    assert_eq!(members(table), [11, 14, 25, 36]);
    assert_eq!(view(table)["turn"], "Alice");
}

#[test]
fn a_saved_game_names_the_winner_only_once_it_is_over() {
    let mut table = table("2, 4, 5");
    play(&mut table, &["5", "4"]);
    assert_eq!(table.transcript().unwrap(), "{2, 4, 5}\nAlice: 5 - 4 = 1\n");
    play(&mut table, &["5", "2"]);
    assert!(
        table
            .transcript()
            .unwrap()
            .ends_with("= 3\n# Bob wins after 2 moves\n")
    );
}

#[test]
fn the_referee_accepts_a_saved_game() {
    let mut table = table("5, 6, 7");
    play(&mut table, &["7", "5", "5", "6"]);
    let judged = replay(table.transcript().unwrap().as_bytes()).unwrap();
    assert_eq!(judged.foul, None);
    assert!(judged.notes(&Names::default()).is_empty());
    assert_eq!(judged.position.history().len(), 2);
    assert_eq!(judged.position.outcome().winner(), Player::Second);
}

#[test]
fn what_playout_writes_opens() {
    let start = Position::from_u64s(&[8, 10]).unwrap();
    let mut file = Vec::new();
    start
        .write_transcript(start.playout(), &Names::default(), &mut file)
        .unwrap();
    let table = Table::of_transcript(&file).unwrap();
    assert_eq!(members(&table), [2, 4, 6, 8, 10]);
    assert_eq!(notes(&table), "");
}

#[test]
fn open_reads_what_pupils_write_and_tells_what_it_doubts() {
    let finished = open("Start: 2, 4 and 5\n1.5-4=1\nAlice played 5 − 2 = 3.\nBob wins!");
    assert_eq!(members(&finished), [1, 2, 3, 4, 5]);
    assert_eq!(view(&finished)["winner"], "Bob");
    assert!(notes(&finished).contains("line 3 names “Alice”"));

    let crowded = notes(&open("{5, 6, 7}\nAlice: 7 - 5 = 2. Bob: 6 - 5 = 1."));
    assert!(crowded.contains("line 2") && crowded.contains("one move on each line"));
}

#[test]
fn a_word_processors_file_is_to_be_saved_as_text() {
    let refusal = Table::of_transcript(b"PK\x03\x04").err().unwrap();
    assert!(refusal.contains("save it as plain text"), "{refusal}");
}

#[test]
fn an_unreadable_line_shows_the_board_up_to_it_in_a_pupils_words() {
    for (line, advice) in [
        (
            "11 - 14 = -3",
            "take the smaller number from the larger one",
        ),
        ("11 + 14 = 25", "always a subtraction"),
        ("11 or 14", "“#” before a comment"),
    ] {
        let table = open(&format!(
            "Start: 25 and 36\n36 - 25 = 11\n25 - 11 = 14\n{line}\n"
        ));
        let note = notes(&table);
        assert!(
            note.contains("stops before line 4") && note.contains(advice),
            "{note}"
        );
        assert!(!note.contains('`') && !note.contains("expected"), "{note}");
        assert_stops_after_the_moves(&table);
    }
}

#[test]
fn a_heading_above_the_start_is_skipped_with_a_note() {
    for heading in [
        "1.",
        "(1)",
        "2024",
        "12 05 2024",
        "(Tom and Ann)",
        "[Homework 3]",
        "2024-25",
        "1)",
    ] {
        let table = open(&format!("{heading}\nStart: 25, 36\n{MOVES}"));
        assert_eq!(
            notes(&table),
            "skipped line 1, which holds no move",
            "{heading}"
        );
        assert_stops_after_the_moves(&table);
    }
}

#[test]
fn a_list_or_a_score_below_the_start_is_no_move_and_its_line_is_told() {
    for line in ["Numbers: 11, 14", "Score: 1-0", "Start: 12, 42"] {
        let table = open(&format!("Start: 25, 36\n{MOVES}{line}\n"));
        let note = notes(&table);
        assert!(note.contains("line 4"), "{note}");
        assert!(
            !note.contains("not on the board") && !note.contains('`'),
            "{note}"
        );
        assert_stops_after_the_moves(&table);
    }
}

#[test]
fn a_start_that_is_said_twice_opens() {
    let table = open(&format!("Start: 25 and 36\n{{25, 36}}\n{MOVES}"));
    assert!(notes(&table).contains("skipped line 2,"));
    assert_stops_after_the_moves(&table);
}

#[test]
fn a_third_name_gets_a_note() {
    let table = open(&format!("Start: 25, 36\n{MOVES}Carl: 14 - 11 = 3"));
    let note = notes(&table);
    assert!(note.contains("line 4") && note.contains("“Carl”"), "{note}");
    assert_eq!(members(&table), [3, 11, 14, 25, 36]);
}

#[test]
fn a_start_that_cannot_be_read_is_pointed_at_and_no_move_is_blamed() {
    let file = format!("Start: 2.5, 36\n{MOVES}");
    let refusal = Table::of_transcript(file.as_bytes()).err().unwrap();
    assert!(
        refusal.starts_with("line 1: ") && refusal.contains("whole numbers"),
        "{refusal}"
    );
}
