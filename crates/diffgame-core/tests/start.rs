//! A transcript's set as a pupil writes it, and the kind of each refusal.

use diffgame_core::{Format, ReadErrorKind::*, Reader, replay};

#[derive(Debug, PartialEq)]
struct Found {
    start: Vec<u64>,
    moves: usize,
    titles: u64,
}

#[track_caller]
fn read(text: &str) -> Found {
    let game = replay(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?} gave {error}"));
    assert_eq!(game.foul, None, "{text:?}");
    let start = game
        .position
        .start()
        .map(|member| member.to_u64().unwrap())
        .collect();
    Found {
        start,
        moves: game.position.history().len(),
        titles: game.titles_skipped,
    }
}

#[test]
fn a_start_reads_with_its_label_and_full_stop() {
    for label in ["", "Start: ", "start:", "S = ", "S=", "= ", "Our numbers: "] {
        for set in [
            "6, 10, 15",
            "6 10 15",
            "6, 10 and 15",
            "6, 10, AND 15",
            "6 and 10 and 15",
            "{6, 10, 15}",
        ] {
            for end in ["", ".", ". ", ". # ours"] {
                let line = format!("{label}{set}{end}");
                assert_eq!(
                    read(&line),
                    Found {
                        start: vec![6, 10, 15],
                        moves: 0,
                        titles: 0
                    },
                    "{line}"
                );
                assert_eq!(
                    read(&format!("Game\r\n{line}\r\n10 - 6\r\n")),
                    Found {
                        start: vec![6, 10, 15],
                        moves: 1,
                        titles: 1
                    },
                    "{line}"
                );
            }
        }
    }
    assert_eq!(
        read("Class 7, 25 May\nStart: 25, 36\n36 25"),
        Found {
            start: vec![25, 36],
            moves: 1,
            titles: 1
        }
    );
}

#[test]
fn any_words_may_stand_before_the_start() {
    for words in [
        "1.",
        "1)",
        "(1)",
        "(a)",
        "-",
        "Game 1:",
        "Game 1 -",
        "Game 1.",
        "Set 1:",
        "Class 7 game 2:",
        "Start",
        "Start -",
        "Start –",
        "Start with",
        "1. Start with",
        "Numbers",
        "We started with",
        "Game 1: we took",
        "Wir beginnen mit",
        "Начало:",
    ] {
        for set in ["6, 10, 15", "6, 10 and 15.", "{6, 10, 15}", "(6 10 15)"] {
            for (below, moves) in [("", 0), ("15 - 10 = 5", 1), ("10 15\n6 5", 2)] {
                let text = format!("{words} {set}\n{below}");
                let start = vec![6, 10, 15];
                assert_eq!(
                    read(&text),
                    Found {
                        start,
                        moves,
                        titles: 0
                    },
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn titles_of_version_1_stay_titles() {
    for title in [
        "We took 25 and 36",
        "Numbers 25 and 36",
        "We played 25 and 36",
        "Homework pages 12-13",
        "Start: 12.05.24",
        "12/5",
        "Week 3, day 2 = Tuesday",
        "Time = 10.30 - 11.15",
        "Start: 10:30",
        "Set: 7",
        "And so on.",
    ] {
        assert_eq!(
            read(&format!("{title}\n\n# ours\n{{25, 36}}\n36 25")),
            Found {
                start: vec![25, 36],
                moves: 1,
                titles: 1
            },
            "{title}"
        );
    }
    assert_eq!(
        read("We took 25 and 36\n\"{25, 36}\""),
        Found {
            start: vec![25, 36],
            moves: 0,
            titles: 1
        }
    );
    assert_eq!(
        read("Set: 7\n25 36"),
        Found {
            start: vec![25, 36],
            moves: 0,
            titles: 1
        }
    );
    assert_eq!(
        read("n = 2, arr[] = {25, 36}"),
        Found {
            start: vec![25, 36],
            moves: 0,
            titles: 0
        }
    );
}

#[test]
fn a_date_a_class_and_a_rule_are_titles() {
    let dates = [
        "12/05/2024",
        "2024-05-12",
        "12.5.2024",
        "Date: 12-05-2024",
        "12th May 2024",
        "May 12, 2024",
    ];
    for title in dates
        .into_iter()
        .chain(["7B", "7E", "-----", "=====", "*Ours*", ",,,"])
    {
        for start in ["{25, 36}", "25, 36", "Start: 25 and 36"] {
            assert_eq!(
                read(&format!("{title}\n{start}\n36 25")),
                Found {
                    start: vec![25, 36],
                    moves: 1,
                    titles: 1
                },
                "{title}"
            );
        }
    }
}

#[test]
fn a_labelled_start_is_the_start_whatever_follows() {
    let game = "Start: 25 and 36\nAlice played 36 - 25 = 11.\nBob played 25 - 11 = 14.\n";
    assert_eq!(
        read(&format!("{game}# Class (7B)\n")),
        Found {
            start: vec![25, 36],
            moves: 2,
            titles: 0
        }
    );
    let board = "Board = {4, 11, 14, 25, 36}";
    let foul = replay(format!("{game}Alice played 14 - 11 = 4.\n{board}").as_bytes())
        .unwrap()
        .foul;
    assert_eq!(foul.unwrap().line, 4);
    assert_eq!(
        replay(format!("{game}{board}").as_bytes())
            .unwrap_err()
            .line(),
        4
    );
}

#[test]
fn a_move_is_never_a_title() {
    for line in [
        "Alice played 36 - 25 = 11.",
        "Then Alice took 36 − 25 = 11 and smiled",
        "Alice played 36 - 25",
        "Alice played 36 and 25 = 11",
        "So |25 - 36| = 11 came first",
        "1. 36-25=11",
        "Alice chose 36 25",
        "Turn = hers, so 36 - 25 = 11 came",
        "Alice played 36 - 25 = 11, so S = {11, 25, 36}",
        "36-25",
        "Bob played 11 + 25 = 36",
    ] {
        let error =
            replay(format!("Our game\n{line}\nBoard = {{11, 25, 36}}").as_bytes()).unwrap_err();
        assert_eq!(error.line(), 2, "{line}");
    }
}

#[test]
fn a_start_of_any_length_reads_alike() {
    let numbers: Vec<u64> = (2..5000).collect();
    for separator in [", ", " and ", ", #note\r\n\r\n"] {
        let list = numbers
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(separator);
        assert_eq!(
            read(&format!("S = [{list}]. #ours\n3 2")),
            Found {
                start: numbers.clone(),
                moves: 1,
                titles: 0
            },
            "{separator}"
        );
    }
    let error = replay("Ours\nZoë = {5 and\n\n# and\n6 and seven}".as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (5, 7));
}

#[test]
fn a_refused_start_says_why() {
    for (kind, texts) in [
        (Empty, &["", " \n", "{}", "# later"][..]),
        (
            NotANumber,
            &[
                "six and ten",
                "25 or 36",
                "25 or 36, 40",
                "five, 6, 7",
                "five and 6 and 7",
                "6, ten, 15, 20",
                "2^10, 3",
                "25:36, 40",
                "25, 36: 11, 14",
                "36 - 25, 11",
                "Start -3, 5",
                "Game 1 25 36",
                "Game 1, 25 and 36",
            ],
        ),
        (
            DecimalPoint,
            &[
                "2.5, 3",
                "25. 36",
                "S = 25, 3.6",
                "Start: 25. 36, 40",
                "25, 36.0.",
            ],
        ),
        (NotPositive, &["0, 5", "5 and -3", "Start: -3, 5"]),
        (
            Thousands,
            &[
                "1,000 and 2,500",
                "1,234 and 5",
                "1 200 and 3 400",
                "1'234 5",
            ],
        ),
        (MixedSeparators, &["2, 3 4"]),
        (Repeat, &["5 and 5."]),
        (SeveralSets, &["{2, 3} {4, 5}"]),
        (TooLarge, &["2, 1e1000"]),
        (Other, &["{2, 3"]),
    ] {
        for text in texts {
            assert_eq!(replay(text.as_bytes()).unwrap_err().kind(), kind, "{text}");
        }
    }
}

#[test]
fn other_input_takes_no_words_in_a_set() {
    let kind = |text: &str, format| {
        Reader::new(text.as_bytes(), format)
            .only_position()
            .unwrap_err()
            .kind()
    };
    assert_eq!(kind("25 and 36", Format::Auto), NotANumber);
    assert_eq!(kind("Start: 25, 36", Format::Auto), NotANumber);
    assert_eq!(kind("25, 36.", Format::Auto), DecimalPoint);
    assert_eq!(kind("2 3\n4 5", Format::Auto), SeveralSets);
    assert_eq!(kind("3 1 4 7", Format::Auto), AmbiguousFormat);
    for format in [
        Format::Auto,
        Format::Multi,
        Format::Single,
        Format::Lists,
        Format::Set,
    ] {
        assert_eq!(kind("", format), Empty);
    }
}
