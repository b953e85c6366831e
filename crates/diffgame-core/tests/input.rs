//! Input as people save and type it: the clean result, or a refusal that names the cause.

use std::io::{self, Read};

use diffgame_core::{
    Format::{self, Auto, Lists, Multi, Set, Single},
    Player, ReadErrorKind, Reader,
};

/// All that a reader gives.
struct Reading {
    /// Each set as `size:gcd:max`, which shows a misread that a winner alone might hide.
    sets: Vec<String>,
    error: Option<String>,
}

fn read(input: impl Read, format: Format) -> Reading {
    let mut reader = Reader::new(input, format);
    let mut sets = Vec::new();
    let error = loop {
        match reader.next_outcome() {
            Ok(Some(game)) => sets.push(format!("{}:{}:{}", game.size(), game.gcd(), game.max())),
            Ok(None) => break None,
            Err(error) => break Some(error.to_string()),
        }
    };
    let after_the_end = reader.next_winner();
    assert!(matches!(after_the_end, Ok(None)), "{after_the_end:?}");
    Reading { sets, error }
}

#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, format: Format, expected: &str) {
    let shown = input.as_ref().escape_ascii();
    let reading = read(input.as_ref(), format);
    assert_eq!(reading.error, None, "{shown}");
    assert_eq!(reading.sets.join(" "), expected, "{shown}");
}

/// Checks that `answered` sets are read, and then an error at `place` has these `words`.
#[track_caller]
fn assert_refused(
    input: impl AsRef<[u8]>,
    format: Format,
    answered: usize,
    place: &str,
    words: &str,
) {
    let shown = input.as_ref().escape_ascii();
    let reading = read(input.as_ref(), format);
    let Some(error) = reading.error else {
        panic!("{shown} was not refused");
    };
    assert!(
        error.starts_with(&format!("{place}: ")),
        "{shown} gave {error}"
    );
    assert!(error.contains(words), "{shown} gave {error}");
    assert_eq!(reading.sets.len(), answered, "{shown}");
}

fn utf16_with_mark(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(to_bytes).collect()
}

/// The numbers, each with a space after it.
fn spaced(numbers: impl Iterator<Item = u64>) -> String {
    numbers.map(|number| format!("{number} ")).collect()
}

/// {4, 6} and {5, 6, 7}.
const TWO_SETS: &str = "2:2:6 3:1:7";

#[test]
fn every_shape_gives_the_same_sets() {
    for input in [
        "2\n2\n4 6\n3\n5 6 7\n",
        "2\n2\n[4, 6]\n3\narr = {5,6,7}",
        "2,,\n2,,\n4,6,\n3,,\n5,6,7",
        "4 6\n5 6 7",
        "\n\n 4\t6 \n \n5\u{a0}6\u{202f}7\n\n",
        "4,6,,\n,,,\n,5,6,7",
        "4;6\n5; 6; 7;",
        "\"4\",\"6\",\"\"\n\"5\",\" 6 \",7",
        "\"4, 6\"\n\"{5, 6, 7}\"",
        "[['4', '6'], [“5”, “6”, “7”]]",
        "[\n  [\n    4,\n    6\n  ],\n  [5, 6,\n   7]\n]\n",
        "(4 6) {5,6, 7}",
        "{4, 6}\n5 6 7",
        "004 6e0\n5 0000000000000000000000006 7E+00",
        "# week 3 4\n4 6 # 8 9\n#\n5 6 7# last",
        "```text\n4 6\n```\n~~~\n5 6 7\n~~~",
        "Input: n = 2, arr[] = {4, 6}\nint b[3] = {5, 6, 7};",
        "a = [4, 6], b = [5, 6, 7]",
        "int sets[2][3] = {{4, 6}, {5, 6, 7}};",
        "Sample Input 2 :\nExported 2024-01-15 10:30\n\"a1\",\"a2\"\n\
         Данные\nAlice's sets\n4 6\n5 6 7",
        "\u{feff}4 6\n\u{feff}5 6 7",
    ] {
        for line_end in ["\n", "\r\n", "\r", "\u{2028}"] {
            let input = input.replace('\n', line_end);
            assert_reads(&input, Auto, TWO_SETS);
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_reads(utf16_with_mark(&input, to_bytes), Auto, TWO_SETS);
            }
        }
    }
    assert_reads("2 2 4\n6 3 5 6\n7", Multi, TWO_SETS);
    assert_reads(b"Donn\xe9es # \xff\n4 6\n5 6 7", Auto, TWO_SETS);
}

#[test]
fn each_format_reads_one_set() {
    assert_reads("3\n5 6 7", Auto, "3:1:7");
    assert_reads("1\n[7]", Auto, "1:7:7");
    assert_reads("3 1 4 7", Single, "3:1:7");
    assert_reads("3 1 4 7", Lists, "4:1:7");
    assert_reads("3,1,4,7", Auto, "4:1:7");
    assert_reads("1 7", Auto, "2:1:7");
    assert_reads("5\n6\n7\n", Set, "3:1:7");
    assert_reads("[2 3], [5 7]\n9", Set, "5:1:9");
    assert_reads("2,3\n5,7", Set, "4:1:7");
    assert_reads("[100,200,300]", Auto, "3:100:300");
    assert_reads("[10,20, 30]", Auto, "3:10:30");
    assert_reads("1e999 2", Auto, &format!("2:2:1{}", "0".repeat(999)));
}

#[test]
fn auto_never_guesses() {
    assert_refused("3 1 4 7\n", Auto, 0, "1:1", "may count the 3 numbers");
    assert_refused("3 1 3 7\n", Auto, 0, "1:1", "may count the 3 numbers");
    for column in ["7", "1\n7", "5\n6\n7", "1\n1\n5\n2 3"] {
        assert_refused(column, Auto, 0, "1:1", "one number each");
    }
}

#[test]
fn what_would_be_misread_is_refused() {
    assert_refused("2,1.23457E+11", Auto, 0, "1:3", "decimal point");
    assert_refused("2\n2 3.0", Auto, 0, "2:3", "decimal point");
    for title in [
        "Input: 2 3",
        "Input:2,3",
        "Input: [2, 3].",
        "x,1,2 # note",
        "a [1, 2] b = [3, 4]",
    ] {
        assert_refused(format!("{title}\n5 6 7"), Auto, 0, "1:1", "ends in numbers");
    }
    assert_refused("```2 3```\n5 6 7", Auto, 0, "1:1", "expected");
    assert_refused("\"\",\"a\"\n\"1\",5,6", Auto, 0, "1:5", "`a`");
    for format in [Lists, Set] {
        for (mixed, place) in [
            ("2,5;7", "1:5"),
            ("[2 3; 5 7]", "1:7"),
            ("2, 3 4", "1:6"),
            ("\"2,3\",4", "1:7"),
        ] {
            assert_refused(mixed, format, 0, place, "use one separator");
        }
        for (grouped, place) in [
            ("1,234 5,678", "1:7"),
            ("5;1 234", "1:5"),
            ("5,\"1,234\"", "1:6"),
            ("\"1,234\"", "1:4"),
            ("{1,234, 5,678}", "1:4"),
            ("{2, 3, 4, 5, 6,789}", "1:16"),
            ("12,34,567, 5", "1:4"),
            ("1\u{a0}234\t5", "1:3"),
            ("1\u{2007}234 5\u{2007}678", "1:3"),
            ("1'234 5", "1:1"),
        ] {
            assert_refused(grouped, format, 0, place, "thousands");
        }
    }
    assert_refused("1,234\n5,678", Set, 0, "1:3", "thousands");
    for (beside, place) in [
        ("[1] 2 3", "1:5"),
        ("[[2,3],5]", "1:8"),
        ("[5,[2,3]]", "1:4"),
        ("2 3 [4]", "1:5"),
    ] {
        assert_refused(beside, Auto, 0, place, "beside");
    }
    assert_refused("2\n3\n[4,3]\n2\n[1,6]", Auto, 0, "3:5", "value 3 of the 3");
    assert_refused("2\n2\n[4,3,1]\n5", Auto, 0, "3:6", "closing bracket");
}

#[test]
fn errors_give_place_text_and_expectation() {
    assert_refused("3\n5 six 7", Auto, 0, "2:3", "whole number, found `six`");
    assert_refused("2 3\r\n\r\n4\u{a0}5\u{a0}é", Auto, 1, "3:5", "`é`");
    assert_refused("2 3\nOutput", Auto, 1, "2:1", "`Output`");
    assert_refused("2\n4 -6", Auto, 0, "2:3", "sign");
    assert_refused("2 1e-3", Auto, 0, "1:3", "`1e-3`");
    assert_refused("2,6,#N/A,7", Auto, 0, "1:5", "`#N/A`");
    assert_refused("2 ### 7", Auto, 0, "1:3", "`###`");
    assert_refused("2\n0 3", Auto, 0, "2:1", "found `0`");
    assert_refused("2 \x1b[31m", Auto, 0, "1:3", "`\\u{1b}`");
    assert_refused(b"2\0 \x003\0", Auto, 0, "1:1", "UTF-16");
    assert_refused("2 \"3\n", Auto, 0, "1:3", "quote");
    assert_refused("[2,3]\n[5,6", Auto, 1, "2:1", "not closed");
    assert_refused("[2,3)", Auto, 0, "1:5", "expected `]`");
    assert_refused("[2,3] []", Auto, 1, "1:8", "empty");
    for format in [Auto, Multi, Single, Lists, Set] {
        assert_refused("# nothing\n", format, 0, "2:1", "end of the input");
    }
    assert_refused("0", Multi, 0, "1:1", "1 or more");
    assert_refused("2\n2\n2 3\n0\n", Multi, 1, "4:1", "1 or more");
    assert_refused("4\n15 16 17\n", Auto, 0, "3:1", "value 4 of the 4");
    assert_refused("2\n5 6 7\n", Auto, 0, "2:5", "found `7`");
    assert_refused("2\n2\n2 3\n", Auto, 1, "4:1", "case 2 of 2");
    assert_refused("1\n2\n2 3\n2\n4 5", Auto, 1, "4:1", "after case 1 of 1");
    assert_refused(
        "2 3\n41 7 41\n5 6",
        Auto,
        1,
        "2:8",
        "`41` is repeated in set 2",
    );
    assert_refused(
        "1e30 1000000000000000000000000000000",
        Auto,
        0,
        "1:37",
        "repeated",
    );
}

#[test]
fn input_is_read_up_to_each_limit_and_refused_past_it() {
    assert_refused(
        format!("2 {}", "9".repeat(1001)),
        Auto,
        0,
        "1:3",
        "1,000 digits",
    );
    assert_refused("2 1e1000", Auto, 0, "1:3", "1,000 digits");
    assert_refused(
        "2 1e99999999999999999999999",
        Auto,
        0,
        "1:3",
        "1,000 digits",
    );
    assert_reads(format!("4 {}6", "0".repeat(8190)), Auto, "2:2:6");
    assert_refused(
        format!("4 {}6", "0".repeat(8191)),
        Auto,
        0,
        "1:3",
        "leading zeros",
    );
    assert_refused("999999999999999999\n2 3", Auto, 0, "2:4", "value 3");
    assert_reads("title\n".repeat(100) + "4 6", Auto, "2:2:6");
    assert_refused(
        "title\n".repeat(101) + "4 6",
        Auto,
        0,
        "101:1",
        "100 title lines",
    );
}

#[test]
fn endless_junk_is_refused_with_its_cause() {
    for (junk, cause) in [
        (0, "save the file as UTF-8"),
        (0xff, "save the file as UTF-8"),
        (b'0', "too many leading zeros"),
        (b'7', "at most 1,000 digits"),
        (b'y', "too long for a title"),
        (b'[', "inside 100 other brackets"),
        (b' ', "64 MiB without one"),
    ] {
        let error = read(io::repeat(junk), Auto).error.unwrap();
        assert!(error.contains(cause), "{junk} gave {error}");
    }
}

#[test]
fn a_failed_read_is_not_the_end_of_a_number() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut reader = Reader::new(b"2 3\n5 6".chain(Broken), Auto);
    assert_eq!(reader.next_winner().unwrap(), Some(Player::First));
    let error = reader.next_winner().unwrap_err();
    assert_eq!(error.io_error().unwrap().to_string(), "unplugged");
    assert_eq!(
        std::error::Error::source(&error).unwrap().to_string(),
        "unplugged"
    );
}

/// The winner of each line, or the line of an error.
fn winners_of(lines: &[&str]) -> Vec<Result<Player, u64>> {
    let text = lines.join("\n");
    let mut reader = Reader::new(text.as_bytes(), Lists);
    let winners = reader.winners();
    winners
        .map(|winner| winner.map_err(|error| error.line()))
        .collect()
}

#[test]
fn reading_ahead_keeps_answers_and_errors_in_order() {
    // These are large enough to be checked on a second core.
    let no_move = spaced(1..=20_000);
    let one_move = spaced(2..=20_000);
    let has_a_repeat = format!("{no_move} 7");
    let first = Ok(Player::First);
    let second = Ok(Player::Second);
    assert_eq!(
        winners_of(&[&no_move, &one_move, "2 3", &no_move]),
        [second, first, first, second]
    );
    assert_eq!(
        winners_of(&[&one_move, &has_a_repeat, "x"]),
        [first, Err(2)]
    );
    assert_eq!(
        winners_of(&[&one_move, &no_move, "x"]),
        [first, second, Err(3)]
    );
}

#[test]
fn winners_that_are_dropped_early_lose_no_set() {
    let ten_small = "2 1 2\n".repeat(10);
    let large = format!("20000\n{}\n", spaced(1..=20_000));
    let large_of_sixes = format!("20000\n{}\n", spaced((1..=20_000).map(|k| 6 * k)));
    let text = format!("24\n{ten_small}{large}{large_of_sixes}{large}2 2 3\n{ten_small}");
    let mut reader = Reader::new(text.as_bytes(), Multi);
    // Each time that `winners` answers a large set, it has read the next one too.
    assert_eq!(reader.winners().nth(10).unwrap().unwrap(), Player::Second);
    assert_eq!(reader.next_outcome().unwrap().unwrap().gcd(), &6.into());
    assert_eq!(reader.winners().next().unwrap().unwrap(), Player::Second);
    assert_eq!(reader.next_winner().unwrap(), Some(Player::First));
    let rest: Vec<Player> = reader.winners().map(Result::unwrap).collect();
    assert_eq!(rest, [Player::Second; 10]);
}

#[test]
fn huge_sets_are_checked_and_kept_whether_or_not_they_are_read_ahead() {
    // The check stores a set of this size in batches.
    let no_move = spaced(1..=600_000);
    let has_a_repeat = format!("{no_move} 7");
    assert_eq!(winners_of(&[&has_a_repeat]), [Err(1)]);
    assert_eq!(
        winners_of(&["2 3", &no_move, &has_a_repeat]),
        [Ok(Player::First), Ok(Player::Second), Err(3)]
    );

    let text = format!("2\n600000\n{no_move}\n599999\n{}", spaced(2..=600_000));
    let mut reader = Reader::new(text.as_bytes(), Multi);
    assert_eq!(reader.winners().next().unwrap().unwrap(), Player::Second);
    let read_ahead = reader.next_position().unwrap().unwrap();
    assert_eq!(read_ahead.moves_left(), 1.into());
}

#[test]
fn a_repeat_is_found_at_every_pair_of_places_in_a_small_case() {
    // The cases around it let the vector path take it whole.
    let cases_after = "2 2 3\n".repeat(7);
    for size in 2..=9 {
        for copy in 1..size {
            for original in 0..copy {
                let mut values: Vec<u64> = (10..).take(size).collect();
                values[copy] = values[original];
                let values = spaced(values.into_iter());
                let text = format!("9\n2\n2 3\n{size}\n{values}\n{cases_after}");
                let mut reader = Reader::new(text.as_bytes(), Multi);
                let winners = reader.winners();
                let results: Vec<_> = winners
                    .map(|winner| winner.map_err(|error| error.kind()))
                    .collect();
                assert_eq!(
                    results,
                    [Ok(Player::First), Err(ReadErrorKind::Repeat)],
                    "{text}"
                );
            }
        }
    }
}
