//! A transcript's referee blames a pupil for their fouls, and for nothing else in the file.
//! In these tables, ` / ` is a line break.

use diffgame_core::{Names, ReadError, Replay, replay, replay_readable_part};

/// Two legal moves from {25, 36}.
const MOVES: &str = "Alice: 36 - 25 = 11 / Bob: 25 - 11 = 14";

const HEADINGS: [&str; 29] = [
    "(3, 4)",
    "{3, 4}",
    "12 5",
    "Set: 3, 4",
    "Start date: 12 05 2024",
    "Start time: 9 15",
    "Start date: 25 05 2024",
    "25 05 2024",
    "25/05/2024",
    "May 25, 2024",
    "1.",
    "1)",
    "(1)",
    "[2]",
    "7",
    "2024",
    "2024-25",
    "12 05 2024",
    "2024 05 12",
    "12 05 24",
    "(12/05/2024)",
    "(Tom and Ann)",
    "{Tom and Ann}",
    "[Homework 3]",
    "(Tom and",
    "Team = (Tom and Ann)",
    "Pages 12, 13",
    "Week 3 day 2",
    "Score: 1-0",
];

fn read(lines: &str) -> Result<Replay, ReadError> {
    replay(lines.replace(" / ", "\n").as_bytes())
}

#[track_caller]
fn game_of(lines: &str) -> Replay {
    read(lines).unwrap_or_else(|error| panic!("{lines:?} gave {error}"))
}

/// The start in rising order, and then the numbers that were added.
fn numbers_of(game: &Replay) -> Vec<u64> {
    let members = game.position.members();
    members.map(|member| member.to_u64().unwrap()).collect()
}

/// Checks that the file is the game of `MOVES`, with just this note.
#[track_caller]
fn assert_plays_the_moves(lines: &str, note: &str) {
    let game = game_of(lines);
    assert_eq!(game.foul, None, "{lines}");
    assert_eq!(numbers_of(&game), [25, 36, 11, 14], "{lines}");
    assert_eq!(game.position.history().len(), 2, "{lines}");
    assert_eq!(game.notes(&Names::default()), [note], "{lines}");
}

#[track_caller]
fn assert_refused(lines: &str, line: u64, cause: &str) {
    let error = read(lines).expect_err(lines);
    assert_eq!(error.line(), line, "{lines:?} gave {error}");
    assert!(error.message().contains(cause), "{lines:?} gave {error}");
}

fn skipped(line: u64) -> String {
    format!("skipped line {line}, which holds no move")
}

#[test]
fn a_heading_is_a_title_above_any_start() {
    for heading in HEADINGS {
        for start in ["Start: 25, 36", "{25, 36}", "S = 25, 36", "25 and 36"] {
            for moves in [MOVES, "36 25 / 25 11", "1. 36-25 / 2. 25-11"] {
                assert_plays_the_moves(&format!("{heading} / {start} / {moves}"), &skipped(1));
            }
            let game = game_of(&format!("{heading} / {start} / {MOVES} / 36 - 11 = 25"));
            assert_eq!(game.foul.unwrap().line, 5, "{heading} / {start}");
        }
    }
}

#[test]
fn a_labelled_start_wins_over_all_above_it() {
    let starts = [
        "Start: 25, 36",
        "START：25, 36",
        "Starting numbers: 25 and 36.",
        "1. Start: 25, 36",
        "**Start:** 25, 36",
        "Start (game 2): {25, 36}",
    ];
    for title in ["{1, 2}", "Numbers: 7, 8", "25 and 36", "Ann: 36 25", "(1"] {
        for start in starts {
            assert_plays_the_moves(&format!("{title} / {start} / {MOVES}"), &skipped(1));
        }
    }
}

#[test]
fn a_set_that_looks_like_a_heading_is_the_start_of_its_own_game() {
    for (lines, numbers) in [
        ("7", &[7][..]),
        ("Class 7B / 7 / Bob wins after 0 moves", &[7]),
        ("12 5 2024", &[5, 12, 2024]),
        ("12 5 2024 / 12 5", &[5, 12, 2024, 7]),
    ] {
        assert_eq!(numbers_of(&game_of(lines)), numbers, "{lines}");
    }
}

#[test]
fn the_set_said_again_is_skipped() {
    for (top, line) in [
        ("Start: 25 and 36 / {25, 36}", 2),
        ("Start: 25, 36 / Start: 36, 25", 2),
        ("{25, 36} / Numbers: 25, 36", 2),
        ("{25, 36} / S = {25, 36}", 2),
        ("{25, 36} / 25, 36", 2),
        ("Start: 25, 36 / 25 and 36", 2),
        ("25, 36 / {25, 36}", 1),
    ] {
        assert_plays_the_moves(&format!("{top} / {MOVES}"), &skipped(line));
    }
    for board in [
        "Numbers: 11, 25",
        "Board: 11, 25, 36",
        "{11, 25, 36}",
        "S = {11, 25, 36}",
        "Start: 25, 36",
    ] {
        let lines = format!("Start: 25, 36 / 36 - 25 / {board} / 25 - 11");
        assert_plays_the_moves(&lines, &skipped(3));
    }
}

#[test]
fn a_move_under_a_third_name_gets_a_note() {
    for (name, moves) in [
        ("Alcie", MOVES),
        ("Our numbers", MOVES),
        ("Time", "36 25 / 25 11"),
    ] {
        let game = game_of(&format!("{{25, 36}} / {moves} / {name}: 14, 11"));
        let note = format!(
            "line 4 was taken for a move, though `{name}` is neither of the two that take turns"
        );
        assert_eq!(game.notes(&Names::default()), [note]);
        assert_eq!(numbers_of(&game), [25, 36, 11, 14, 3]);
    }
    for moves in [
        "Ann: 36 25 / Ben: 25 11 / ANN: 14 11",
        "Move 1: 36 25 / Move 2: 25 11 / Move 3: 14 11",
        "36 25 / 25 11 / Alice: 14 11",
    ] {
        let notes = game_of(&format!("{{25, 36}} / {moves}")).notes(&Names::default());
        assert!(notes.is_empty(), "{moves}: {notes:?}");
    }
}

#[test]
fn a_remark_or_a_second_game_is_no_foul() {
    for (rest, cause) in [
        ("Score: 1-0", "may be a remark"),
        ("Score 1-0", "may be a remark"),
        ("2024-25", "may be a remark"),
        ("Time: 14-25", "may be a remark"),
        ("Start: 12, 42 / 42 - 12", "neither the start nor the board"),
        ("Numbers: 11, 12", "neither the start nor the board"),
        ("Start: 25, 36 / 36 - 25", "a second game may begin here"),
    ] {
        assert_refused(&format!("Start: 25, 36 / {MOVES} / {rest}"), 4, cause);
    }
    assert_refused(&format!("{{25, 36}} / Date: 12-05 / {MOVES}"), 2, "remark");
}

#[test]
fn a_foul_is_still_a_foul() {
    for (lines, line) in [
        ("5 6 7 / 9 4", 2),
        ("5 6 7 / 9 4 / 7 5", 2),
        ("5 6 7 / 9 - 4 = 5", 2),
        ("5 6 7 / 7 5 / 7 5", 3),
        ("25 36 / Moves: / 36 24 / 24 12", 3),
        ("25, 36 / Tom: 24, 36 / Ann: 12, 24", 2),
        ("{25, 36} / 36, 24 / 24 - 12 = 12", 2),
        ("Start: 25, 36 / Tom: 36, 24 / Ann: 24 - 12 = 12", 2),
        ("(3, 4) / 25, 36 / 36-24=12", 3),
        ("Set: 3, 4 / 25, 36 / 36-24", 3),
        ("Game 1: 25, 36 / 36 - 24 = 12", 2),
        ("{1000, 2501} / 2001 - 1000", 2),
        ("{7} / 7 7", 2),
        ("{7, 2024} / 2024-25", 2),
        ("{5, 7} / 5 7 / 7 5", 3),
        ("{5, 7} / 7 5 / 7 - 5", 3),
        ("{5, 7} / 1. 5, 7 / 7 - 5", 3),
        ("{5, 7} / 7 - 5 / Bob: 7 - 5 = 2", 3),
        ("{5, 6, 7} / 7 5 / Bob: 7 - 5 = 2", 3),
        ("{5, 7} / Alice: 9 - 4", 2),
        ("{5, 7} / Tom: 7 - 4", 2),
        ("{5, 7} / Tom: 9 - 4 = 5", 2),
        ("{5, 7} / Tom: 7 5 / Ann: 5 2 / Tom: 9 4", 4),
        ("{5, 7} / Tom: 7 5 / Ann: 5 2 / Tim: 7 - 2 = 5", 4),
        ("{5, 7} / {5, 7} / 7 - 4", 3),
    ] {
        assert_eq!(game_of(lines).foul.expect(lines).line, line, "{lines}");
    }
}

#[test]
fn without_a_start_the_error_points_at_the_likeliest_line() {
    let doubt = "cannot be taken for the start";
    for (top, line, cause) in [
        ("We had 25 and 36 today.", 1, doubt),
        ("1. / We had 25 and 36 today.", 2, doubt),
        ("Week 3 day 2 / We had 25 or 36 / Year 7 set 2", 2, doubt),
        ("Pages 12, 13", 1, doubt),
        ("Start date: 12 05 2024", 1, doubt),
        ("Class 7 table 2 / Start: 25 or 37", 2, doubt),
        ("Start: 25-36", 1, doubt),
        ("Our game / 2024", 3, "no start stands above it"),
        ("1. / {25, 3.6}", 2, "decimal point"),
        ("1. / {25, 36", 2, "`{` is not closed"),
    ] {
        assert_refused(&format!("{top} / {MOVES}"), line, cause);
    }
    assert_refused("We had 25 and 36 today / 36 25 / 25 11", 1, doubt);
    assert_refused("We had 25 and 36 today / 36-25 / 25-11", 1, doubt);
    assert_refused("Tom: 36, 25 / Ann: 25 - 11 = 14", 1, doubt);
    assert_refused("6. 10, 15 / 10 - 6 = 4", 1, doubt);
}

#[test]
fn two_lists_that_may_both_be_the_start_are_named() {
    for (upper, lower, below) in [
        ("25, 36", "Board: 11, 25, 36", "25 - 11 = 14"),
        ("25, 36", "{11, 25, 36}", "25 11"),
        ("{25, 36}", "S = {11, 14, 25, 36}", "14 - 11 = 3"),
        ("25, 36", "Numbers: 11, 25", "25 - 11 = 14"),
        ("We had 25 and 36 today", "11, 25, 36", "25 - 11 = 14"),
        ("We had 25 and 36 today", "12 05 2024", "36 - 25 = 11"),
        ("Start: 25, 36", "Start: 25, 36, 40", "36 - 25 = 11"),
        ("25, 36, 40", "25, 36, 50", "36 - 25 = 11"),
        ("{3, 25}", "25, 36", "36 - 25 = 11"),
        ("(3, 4)", "25, 36", ""),
    ] {
        let cause = format!("`{upper}` on line 1 or `{lower}` on line 2: write `Start:`");
        assert_refused(&format!("{upper} / {lower} / {below}"), 1, &cause);
    }
}

#[test]
fn a_label_settles_which_list_is_the_start() {
    let lower = game_of("25, 36 / Start: 11, 25, 36 / 25 - 11 = 14");
    assert_eq!(numbers_of(&lower), [11, 25, 36, 14]);
    for board in ["11, 25, 36 / 25 - 11 = 14", "11, 14, 25, 36 / 14 - 11 = 3"] {
        let upper = format!("Start: 25, 36 / Board: {board}");
        assert_refused(&upper, 2, "neither the start nor the board");
    }
}

#[test]
fn a_title_may_hold_the_numbers_of_the_start() {
    for title in [
        "We took 25 and 36",
        "Starting numbers 25 and 36",
        "Class 25/36",
    ] {
        for start in ["25, 36", "{25, 36}"] {
            assert_plays_the_moves(&format!("{title} / {start} / {MOVES}"), &skipped(1));
        }
    }
}

#[test]
fn a_start_needs_no_move_below_it() {
    for top in [
        "Pages 12, 13 / 25, 36",
        "12 05 2024 / {25, 36}",
        "2024-25 / 25, 36",
        "12 5 / S = 25, 36",
    ] {
        assert_eq!(numbers_of(&game_of(top)), [25, 36], "{top}");
    }
}

#[test]
fn a_failure_met_while_looking_ahead_keeps_the_start() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("unplugged"))
        }
    }
    let input = std::io::Read::chain(&b"{5, 7}\nMoves:\n"[..], Broken);
    let (game, error) = replay_readable_part(input).unwrap();
    assert_eq!(numbers_of(&game), [5, 7]);
    assert_eq!(error.unwrap().message(), "cannot read: unplugged");
}
