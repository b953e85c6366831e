//! Transcripts as we write them and as pupils type them.

use std::io::{Read, repeat};

use diffgame_core::{IllegalMove, Move, Names, Position, replay, replay_readable_part};
use proptest::prelude::*;

use crate::rules;

fn notes_on(text: &str) -> Vec<String> {
    replay(text.as_bytes()).unwrap().notes(&Names::default())
}

/// The numbers that a legal game adds.
fn added(text: impl AsRef<[u8]>) -> Vec<u64> {
    let game = replay(text.as_ref()).unwrap();
    assert_eq!(game.foul, None);
    game.position
        .history()
        .map(|played| played.difference().to_u64().unwrap())
        .collect()
}

#[test]
fn the_sample_of_version_1_replays() {
    assert_eq!(
        added(include_bytes!("transcripts/version-1.txt")),
        [1, 3, 4, 9, 5, 10, 7, 2, 6]
    );
}

#[test]
fn what_each_release_wrote_replays_and_its_names_are_taken() {
    for file in [
        include_str!("transcripts/written-by-0f542e4.txt"),
        include_str!("transcripts/written-by-5c32ac5.txt"),
    ] {
        let games: Vec<_> = file
            .split("\nNAMES ")
            .skip(1)
            .map(|game| game.split_once('\n').unwrap())
            .collect();
        assert!(games.len() > 10);
        for (names, text) in games {
            let mut again = Vec::new();
            let game = replay(text.as_bytes()).unwrap().position;
            game.write_transcript([], &names.parse().expect(names), &mut again)
                .unwrap();
            assert_eq!(String::from_utf8(again).unwrap(), text);
        }
    }
}

#[test]
fn a_name_is_refused_only_if_it_holds_a_move() {
    for name in ["9 - 4", "9 4", "9 and 4", "Ann: 9-4 Ben"] {
        assert!(Names::new(name, "Bob").is_err(), "{name}");
    }
    assert!(Names::new("Class 7 table 2", "Class 7: 3").is_ok());
}

#[test]
fn a_game_is_written_larger_number_first() {
    let game = replay(&b"7 6 5\n5 7\n5 6\n2 5\n1 5"[..]).unwrap().position;
    let mut text = Vec::new();
    game.write_transcript([], &Names::default(), &mut text)
        .unwrap();
    let expected =
        "{5, 6, 7}\nAlice: 7 - 5 = 2\nBob: 6 - 5 = 1\nAlice: 5 - 2 = 3\nBob: 5 - 1 = 4\n";
    assert_eq!(
        String::from_utf8(text).unwrap(),
        format!("{expected}# Bob wins after 4 moves\n")
    );
}

#[test]
fn a_move_reads_however_it_is_typed() {
    let typed = [
        "7 5",
        "5 7",
        "7-5",
        "7 - 5",
        "7−5",
        "7 – 5",
        "7—5=2",
        "7\t5",
        "7\u{a0}5",
        "7, 5",
        "07 05",
        "Alice: 7 5",
        "Alice:7-5=2",
        "Alice 7 5",
        "Player 1: 7 - 5",
        "1: 7 5",
        "1. Alice: 7 5",
        "Анна: 5 - 7 = 2",
        "小明：7 5",
        "  7 5  # why not",
        "7 5#x",
        "1. 7 - 5",
        "2) Bob 7 5",
        "- 7-5=2.",
        "P1 7 5",
        "5 and 7",
        "1.7-5=2",
        "1.7-5",
        "9.7-5=2",
        "1)7 5",
        "1.Alice 7 5",
        "Alice played 7 − 5 = 2.",
        "Mary Ann plays 7 and 5",
        "Move 1. Player 2: 7 5",
        "10:30am Alice: 7 5",
        "R2D2 and C3PO: 7 5",
        "Alice: move 1: 7 5",
        "Alice: 1st move: 7 5",
        "(1) Group 3, Ann: 7 5",
        "|5 - 7| = 2",
    ];
    for line in typed {
        assert_eq!(added(format!("{{5, 7}}\n{line}\n")), [2], "{line}");
    }
}

#[test]
fn a_file_reads_however_it_is_saved() {
    let clean = "# ours\n{5, 6, 7}\n\nAlice: 7 - 5 = 2\n6 5\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(added(utf16), [2, 1]);
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("{5, 6, 7}", "5 6 7"),
        clean.replace("{5, 6, 7}", "[5,\n6,\n7]"),
        clean.replace("# ours", "#ours"),
        clean.replace("# ours", "Class 7, 25 May"),
        clean.trim_end().into(),
        format!("\u{feff}{clean}"),
        format!("```text\n{clean}```\n"),
        format!("{clean}# {}\n", "long ".repeat(10_000)),
    ] {
        assert_eq!(added(&text), [2, 1], "{text:?}");
    }
}

#[test]
fn a_game_reads_as_a_pupil_writes_it() {
    let text = "Start: 8 and 10\n1.10-8=2\n2.8-2\nAlice played 6 − 2 = 4.\nAlice wins!\n";
    assert_eq!(added(text), [2, 6, 4]);
    assert_eq!(notes_on(text), Vec::<String>::new());
}

#[test]
fn names_that_disagree_with_the_game_get_a_note() {
    for (lines, note) in [
        (
            "Bob: 10 8\nAlice: 8 2",
            "line 2 names `Bob`, but the move counts as Alice's",
        ),
        ("1.bob: 10 8", "line 2 names `bob`"),
        (
            "Ann: 10 8\nBen: 8 2\nBen: 6 2",
            "line 4 names `Ben`, but the move counts as Ann's: Ann starts",
        ),
        (
            "Ann: 10 8\nAnn: 8 2",
            "line 3 names `Ann`, but the move counts as the second player's: Ann starts",
        ),
        (
            "Ann: 10 8\nBen: 8 2\nAnn: 6 2\nBob wins",
            "line 5 says that `Bob` wins, but Ann does",
        ),
        (
            "10 8\n8 2\n6 2\nBob wins",
            "line 5 says that `Bob` wins, but Alice does",
        ),
        (
            "Alice: 10 8\nAlice played 8 - 2",
            "line 3 names `Alice`, but the move counts as Bob's",
        ),
        (
            "Ann: 10 8\nBen: 8 2\n6 2\nBen wins!",
            "line 5 says that `Ben` wins, but Ann does",
        ),
        (
            "10 8\nAlice wins!",
            "line 3 says that `Alice` wins, but the game is not over",
        ),
        (
            "9 take 4. Ann: 10 8",
            "line 2 has `9 take 4. Ann` before its move",
        ),
        (
            "Class 7 table 2: 10 8",
            "line 2 has `Class 7 table 2` before its move",
        ),
        (
            "Alice: 9 - 4. Bob: 10 - 8.",
            "line 2 has `Alice: 9 - 4. Bob` before its move",
        ),
        (
            "(9 - 4) Bob: 10 - 8",
            "line 2 has `(9 - 4) Bob` before its move",
        ),
        ("9-4.Bob:10-8", "line 2 has `9-4.Bob` before its move"),
        (
            "Team: 1 red: 10 8\nTeam: 2 blue: 8 2\n6 2\nTeam: 2 blue WINS",
            "line 5 says that `Team: 2 blue` wins",
        ),
    ] {
        let notes = notes_on(&format!("{{8, 10}}\n{lines}"));
        assert_eq!(notes.len(), 1, "{lines}: {notes:?}");
        assert!(notes[0].starts_with(note), "{lines}: {notes:?}");
    }
}

#[test]
fn names_that_agree_with_the_game_get_no_note() {
    for lines in [
        "Ann: 10 8\nBen: 8 2\nAnn: 6 2\nAnn won after 3 moves.",
        "Move 1: 10 8\nMove 2: 8 2\n3: 6 2",
    ] {
        let notes = notes_on(&format!("{{8, 10}}\n{lines}"));
        assert!(notes.is_empty(), "{lines}: {notes:?}");
    }
}

#[test]
fn words_below_the_start_are_told_in_one_note() {
    for (text, note) in [
        (
            "{2, 3}\n3 2\nSo Bob wins!",
            "line 3 says that `So Bob` wins, but no player has that name",
        ),
        (
            "{2, 3}\n3 2\nBob wonders",
            "skipped line 3, which holds no move",
        ),
        ("{2, 3}\n3 2\nPlayer 1 wins!", "but no player has that name"),
        (
            "{2, 3}\n3 2\nBob wins\nNo!\nAlice wins",
            "skipped lines 3, 4, which hold no move",
        ),
        (
            "7B\n# ours\n{2, 3}\nMoves:\n\n3 2\nBob cannot move.",
            "skipped lines 1, 4, 7, which hold no move",
        ),
        (
            &format!("{{2, 3}}\n{}3 2", "Hm\n".repeat(250)),
            "100, 101 and more, which hold no move",
        ),
    ] {
        let game = replay(text.as_bytes()).unwrap();
        let notes = game.notes(&Names::default());
        assert!(game.position.is_over(), "{text}");
        assert_eq!(notes.len(), 1, "{text}: {notes:?}");
        assert!(notes[0].ends_with(note), "{text}: {notes:?}");
    }
}

#[test]
fn any_other_line_is_an_error_that_keeps_the_game_above_it() {
    for (line, advice) in [
        ("11 - 14 = -3", "take the smaller number from the larger"),
        ("11 + 14 = 25", "always a subtraction"),
        ("Bob played 5 and won", "write a move like"),
        ("Bob wins 14 to 11", "write a move like"),
        ("１４ - １１", "write a move like"),
        ("{11, 15, 25}", "write a move like"),
    ] {
        let text = format!("{{11, 25}}\n25 11\n{line}\n14 11");
        let (game, error) = replay_readable_part(text.as_bytes()).unwrap();
        let error = error.expect(line);
        assert_eq!(
            (game.position.history().len(), error.line()),
            (1, 3),
            "{line}"
        );
        assert!(
            error.message().contains(line) && error.message().contains(advice),
            "{error}"
        );
        assert_eq!(
            replay(text.as_bytes()).unwrap_err().to_string(),
            error.to_string()
        );
    }
}

#[test]
fn the_first_foul_has_its_line() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["# a game", "{5, 6, 7}", "", "7 5", "5 7", "nonsense"].join(end);
        let game = replay(text.as_bytes()).unwrap();
        let foul = game.foul.unwrap();
        assert_eq!(
            (foul.line, foul.reason),
            (5, IllegalMove::AlreadyThere(2.into()))
        );
        assert_eq!(game.position.history().len(), 1);
    }
}

#[test]
fn what_might_hide_a_move_is_refused_with_its_place() {
    for (text, place, cause) in [
        ("", "1:1:", "the starting numbers are missing"),
        (
            "Alice: 7 - 5 = 2\n{5, 7}",
            "1:1:",
            "`Alice: 7 - 5 = 2` is a move, but no start stands above it",
        ),
        (
            "Numbers 6, 10 or 15\n15 10",
            "1:1:",
            "cannot be taken for the start",
        ),
        ("6-10-15\n15 10", "1:1:", "cannot be taken for the start"),
        (
            "1,000 250",
            "1:3:",
            "`000` may follow a thousands separator",
        ),
        ("{5, 5}", "1:6:", "5 is repeated"),
        ("{5, 7} {2, 3}", "1:13:", "expected one set"),
        ("{5, 7}\n{2, 3}", "1:1:", "or `{2, 3}` on line 2"),
        (
            "{5, 7}\nTom took the numbers 5 and 7",
            "2:5:",
            "is not a move",
        ),
        ("{5, 7}\n7", "2:2:", "is not a move"),
        ("{5, 7}\n7 5 2", "2:5:", "is not a move"),
        ("{5, 7}\n7 + 5", "2:3:", "always a subtraction"),
        ("{5, 7}\n7.0 - 5", "2:1:", "no decimal point"),
        ("{5, 7}\n5 - 7 = -2", "2:9:", "take the smaller number"),
        ("{5, 7}\nA: 7 - 5 B: 5 - 2", "2:1:", "one move on each line"),
        (
            "{5, 6, 7}\nAlice: 7 - 5 = 2. Bob: 6 - 5 = 1.",
            "2:1:",
            "one move on each line",
        ),
        (
            "{5, 6, 7}\nAlice played 7 - 5. Bob played 6 - 5.",
            "2:18:",
            "one move on each line",
        ),
        ("{5, 7}\nAlice wins with 7 - 5", "2:7:", "is not a move"),
        ("{5, 7}\n2.7 - 5", "2:1:", "no decimal point"),
        ("{\\rtf1\\ansi 5 7}", "1:1:", "save it as plain text"),
        ("PK\x03\x04\x14", "1:1:", "save it as plain text"),
        (
            "{5, 7}\n#1: 7 - 5",
            "2:1:",
            "a comment starts with `#` and a space",
        ),
        ("{5, 7}\nZoë: 7 five", "2:8:", "`Zoë: 7 five` is not a move"),
    ] {
        let error = replay(text.as_bytes()).unwrap_err().to_string();
        assert!(
            error.starts_with(place) && error.contains(cause),
            "{text:?} gave {error}"
        );
    }
}

#[test]
fn a_picture_or_a_pdf_is_told_that_it_is_not_text() {
    let heads: [&[u8]; 7] = [
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF",
        b"GIF89a\x40\x01\xf0\0\xf7",
        b"RIFF\x0a\x31\0\0WEBP",
        b"\0\0\0\x18ftypheic",
        b"BM\x36\x0a\0\0\0\0\0\0\x36",
    ];
    for head in heads {
        let error = replay(head.chain(&b"\n5 7\n"[..])).unwrap_err();
        assert!(error.message().contains("not a text file"), "{error}");
    }
    assert_eq!(added("{5, 7}\n7 5\n\0\0\0"), [2]);
}

#[test]
fn endless_junk_is_refused() {
    for junk in *b"\n x7#" {
        let error = replay(b"{5, 7}\n".chain(repeat(junk))).unwrap_err();
        assert!(error.message().contains("64 MiB"), "{junk} gave {error}");
    }
    let error = replay(repeat(b'x')).unwrap_err();
    assert!(error.message().contains("64 MiB"), "{error}");
}

#[test]
fn a_start_may_have_100_titles_above_it() {
    let below_titles = |count: usize| format!("{}{{5, 7}}", "7B\n".repeat(count));
    let game = replay(below_titles(100).as_bytes()).unwrap();
    assert_eq!(game.titles_skipped, 100);
    let error = replay(below_titles(101).as_bytes()).unwrap_err();
    assert_eq!(error.line(), 102);
}

/// Names that are allowed, made of the characters that mean something in a transcript.
fn awkward_names() -> impl Strategy<Value = Names> {
    let pair = "[a-c0-9:# =|.é）：)-]{1,6},[a-c0-9:# =|.é）：)-]{1,6}";
    pair.prop_filter_map("the names are refused", |pair| pair.parse().ok())
}

proptest! {
    #![proptest_config(rules::seeded(500))]

    #[test]
    fn what_we_write_replays_under_any_names(names in awkward_names(), seed: u64) {
        let start = ["6e30", "1e31", "15e30"].map(|text| text.parse().unwrap());
        let game = Position::new(start).unwrap();
        let moves: Vec<Move> = game.random_playout(seed, 5).unwrap().collect();
        let mut text = Vec::new();
        game.write_transcript(moves.clone(), &names, &mut text).unwrap();
        prop_assert!(replay(&text[..]).unwrap().position.history().eq(moves));
    }

    #[test]
    fn a_random_line_causes_no_panic_and_no_move_with_other_numbers(
        line in "[ -~−é\u{a0}\u{feff}：]{0,12}|[0-9 :#=|.)−é-]{0,12}",
    ) {
        let game = replay(format!("{{5, 7}}\n{line}").as_bytes());
        if game.is_ok_and(|game| game.position.history().len() == 1) {
            prop_assert!(line.contains('5') && line.contains('7'));
        }
    }

    #[test]
    fn no_title_changes_a_labelled_start(
        title in "[ -<>-~é：]{1,12}|[0-9 ,:.(){}-]{1,12}",
    ) {
        let text = format!("Ours\n{title}\nStart: 25, 36\n36 - 25");
        prop_assert_eq!(added(text), [11]);
    }
}
