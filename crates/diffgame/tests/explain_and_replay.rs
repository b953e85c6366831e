//! `explain`, `reach`, `playout` and `replay`.

use std::io::{BufRead, BufReader};

use crate::cli::{command, diffgame, feed};

#[test]
fn each_command_takes_one_set_as_solve_does() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("set.txt"), "\u{feff}3\r\n7 5 6\r\n").unwrap();
    for name in ["explain", "reach --target 4", "playout"] {
        let expected = diffgame(&format!("{name} 5 6 7"), "")
            .exits(0)
            .prints("Bob w")
            .out;
        assert_eq!(diffgame(name, "arr = [7, 6, 5]").out, expected);
        assert_eq!(
            diffgame(&format!("{name} --format set"), "5\n6\n7").out,
            expected
        );
        assert_eq!(
            feed(command(name).arg("set.txt").current_dir(&folder), "").out,
            expected
        );
        diffgame(&format!("{name} --names A,B 5 6 7"), "").prints("B w");
        diffgame(&format!("{name} 4 4"), "")
            .exits(2)
            .remarks("is repeated");
    }
    for name in ["reach --target 4", "playout"] {
        diffgame(name, "{2, 3}\n{5, 6}")
            .exits(2)
            .remarks("<stdin>:2:6: expected one set");
        feed(command(name).args(["set.txt"; 2]).current_dir(&folder), "")
            .exits(2)
            .remarks("found 2 inputs");
    }
}

#[test]
fn explain_gives_the_count() {
    for (set, parts) in [
        (
            "2 3",
            ["Alice wins", "Still missing: 1\n", "Alice: 3 - 2 = 1"],
        ),
        (
            "1 2",
            ["Bob wins", "the game had 0 moves", "Alice cannot move"],
        ),
        (
            "8 10",
            ["Alice wins", "5 multiples of 2 up to 10", "3 is odd"],
        ),
        (
            "6 10 15",
            ["Bob wins", "6, 10 and 15 have gcd 1", "12 is even"],
        ),
        (
            "89 144",
            [
                "144 - 89 = 55\n     89 - 55 = 34",
                "3 - 2 = 1\n",
                "Play must reach 1.",
            ],
        ),
        ("7", ["Bob wins", "there is only one", "Alice cannot move"]),
        (
            "2 999999999",
            [
                "Alice wins",
                "999999997 is odd",
                "`diffgame reach --target 1` prints",
            ],
        ),
        (
            "1 7 100",
            [
                "Alice wins",
                "100 - 1 = 99\n     99 - 1 = 98",
                "`diffgame playout` prints",
            ],
        ),
    ] {
        parts.iter().fold(
            diffgame(&format!("explain {set}"), "").exits(0),
            |run, part| run.prints(part),
        );
    }
}

#[test]
fn explain_fits_on_a_screen_whatever_the_set() {
    let staircase = (0..60).map(|k| {
        format!(
            "{} ",
            6_u128.pow(20) / 2_u128.pow(k % 20) / 3_u128.pow(k / 20)
        )
    });
    let descending_gcds = (0..60).map(|k| format!("{} ", (1_u64 << 61) - (1 << k)));
    let many = (2..200_000).map(|k| format!("{} ", k * 7));
    for set in [
        staircase.collect(),
        descending_gcds.collect(),
        many.collect(),
        "7 1e999".to_string(),
    ] {
        let out = diffgame("explain --format set", set).exits(0).out;
        assert!(out.lines().count() <= 60 && out.len() < 5000, "{out}");
    }
}

#[test]
fn a_route_pipes_into_replay() {
    let route = diffgame(
        "reach --target 1 2 1000000000000000000000000000000000000001",
        "",
    )
    .exits(0)
    .prints(" = 1\n# ");
    diffgame("replay", route.out)
        .exits(0)
        .prints("Alice will win");
    diffgame("reach --target 8 8 10", "")
        .exits(0)
        .prints("{8, 10}\n# Alice will win")
        .remarks("from the start");
}

#[test]
fn an_unreachable_number_is_explained() {
    diffgame("reach --target 7 8 10", "")
        .exits(1)
        .prints("multiple of the gcd, 2");
    diffgame("reach --target 12 8 10", "")
        .exits(1)
        .prints("below the largest member, 10");
    diffgame("reach --target 0 8 10", "")
        .exits(1)
        .prints("0 can never appear");
    diffgame("reach --target -2 8 10", "")
        .exits(2)
        .remarks("a sign is not allowed");
}

#[test]
fn a_playout_pipes_into_replay() {
    for (flags, played, result) in [
        ("", "34 legal moves", "Bob wins after 34 moves"),
        ("--seed 5", "34 legal moves", "Bob wins after 34 moves"),
        ("--limit 34", "34 legal moves", "Bob wins after 34 moves"),
        ("--limit 0", "0 legal moves", "Bob will win after 34 moves"),
        (
            "--seed 5 --limit 3",
            "3 legal moves",
            "Bob will win after 34 moves",
        ),
    ] {
        let game = diffgame(&format!("playout {flags} 25 36"), "")
            .exits(0)
            .prints(&format!("# {result}\n"));
        assert_eq!(game.err, "");
        diffgame("replay", game.out)
            .exits(0)
            .prints(played)
            .prints(result);
    }
}

#[test]
fn a_seed_gives_one_game() {
    let game = |seed: u8| diffgame(&format!("playout --seed {seed} 25 36"), "").out;
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
    diffgame("playout --seed 1 1 1e9", "")
        .exits(2)
        .remarks("--limit");
}

#[test]
fn an_endless_playout_streams_until_its_reader_leaves() {
    let mut child = command("playout 3 1e100").spawn().unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .take(1000)
            .count(),
        1000
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn replay_tells_a_foul_from_an_unreadable_file() {
    diffgame("replay", "{5, 6, 7}\n7 5\n\n6 - 2 = 3\n")
        .exits(1)
        .prints("line 4, Bob's")
        .prints("the difference is 4");
    diffgame("replay", "{5, 6, 7}\n7 5\nsix 2\n")
        .exits(2)
        .remarks("<stdin>:3:");
    diffgame("replay", "{2, 3}\nBob: 3 2")
        .exits(0)
        .prints("Alice wins")
        .remarks("<stdin>: line 2 names `Bob`");
    assert_eq!(
        diffgame("replay --names Bob,Alice", "{2, 3}\nBob: 3 2")
            .exits(0)
            .err,
        ""
    );
    diffgame("replay no-such-file", "")
        .exits(2)
        .remarks("cannot open no-such-file");
    diffgame("replay", "Our game\n{2, 3}\n3 2")
        .exits(0)
        .prints("Alice wins")
        .remarks("skipped line 1,");
}
