//! `diffgame solve` as a user runs it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use crate::cli::{command, diffgame, feed};

#[test]
fn reads_arguments_files_and_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a b.txt"), "2\n8 10\n").unwrap();
    assert_eq!(diffgame("solve 3 1 4 7", "").out, "Alice\n");
    assert_eq!(diffgame("solve {2, 3} [1,2]", "").out, "Alice\nBob\n");
    assert_eq!(diffgame("solve --names 1,0", "2 3\n1 2\n").out, "1\n0\n");
    let run = feed(
        command("solve -").arg("a b.txt").current_dir(&folder),
        "25 36",
    );
    assert_eq!(run.exits(0).out, "Bob\nAlice\n");
}

#[test]
fn a_number_that_is_also_a_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("01"), "2 3").unwrap();
    let solve = |arguments| feed(command(arguments).current_dir(&folder), "");
    solve("solve 01").exits(2).remarks("./01").remarks("{01}");
    assert_eq!(solve("solve ./01").out, "Alice\n");
    assert_eq!(solve("solve {01}").out, "Bob\n");
}

#[test]
fn an_argument_with_line_breaks_is_read_as_a_file() {
    let cases: &[(&[&str], &str)] = &[
        (&["3\n5 6 7"], "Bob\n"),
        (&["Sample\r\n2\r\n2\r\n2 3\r\n3\r\n5 6 7\r"], "Alice\nBob\n"),
        (&["3\n5 6 7", "2\n8 10", "1", "2"], "Bob\nAlice\nBob\n"),
        (&["--format", "single", "3\n5\n6\n7"], "Bob\n"),
        // A plain column is one set, with whatever stands beside it.
        (&["5\r\n6\r\n7"], "Bob\n"),
        (&["1\n2\n3", "9"], "Alice\n"),
    ];
    for &(arguments, winners) in cases {
        let run = feed(command("solve").args(arguments), "");
        assert_eq!(run.exits(0).out, winners, "{arguments:?}");
    }
    let too_short = feed(command("solve").arg("3\n5 6"), "");
    too_short.exits(2).remarks("<arguments>:2:4");
}

#[test]
fn a_first_argument_that_could_be_a_count_gets_a_note() {
    let run = diffgame("solve 3 5 6 7", "").exits(0);
    assert_eq!(run.remarks("3 is read as a number").out, "Alice\n");
    for sure in [
        "7",
        "4 5 6 7",
        "3,5,6,7",
        "{3 5 6 7}",
        "--format lists 3 5 6 7",
    ] {
        assert_eq!(diffgame(&format!("solve {sure}"), "").exits(0).err, "");
    }
}

#[test]
fn a_file_name_keeps_its_letters_and_loses_its_control_characters() {
    for name in ["ข้อมูล.txt", "Zoe\u{308}.txt"] {
        diffgame(&format!("solve {name}"), "")
            .exits(2)
            .remarks(name);
    }
    diffgame("solve a\x1b.txt", "")
        .exits(2)
        .remarks(r"a\u{1b}.txt");
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error_with_advice() {
    for suffix in ["", "e11", "e900"] {
        let script = format!("ulimit -v 30000; yes 7{suffix} | \"$0\" solve --format set");
        let mut shell = std::process::Command::new("sh");
        let run = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_diffgame")])
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&run.stderr);
        assert_eq!(run.status.code(), Some(2), "{message}");
        assert!(
            message.contains("free memory") && message.contains("--assume-distinct"),
            "{message}"
        );
    }
}

#[test]
fn json_has_numbers_as_strings_and_names_escaped() {
    let run = diffgame(r#"solve --json --names "A",B 4e30 1e31"#, "");
    let game: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let gcd = format!("2{}", "0".repeat(30));
    let max = format!("1{}", "0".repeat(31));
    let expected = serde_json::json!(
        {"winner": "\"A\"", "size": 2, "gcd": gcd, "max": max, "final_size": "5", "moves": "3"}
    );
    assert_eq!(game, expected);
}

#[test]
fn answers_before_a_bad_set_stay_printed() {
    for flags in ["", "--json"] {
        let run = diffgame(&format!("solve {flags}"), "Sets\n2 3\n4 7 4\n1 2\n");
        let run = run
            .exits(2)
            .remarks("<stdin>:3:6: `4` is repeated in set 2")
            .remarks("1 title line");
        assert_eq!(run.prints("Alice").out.lines().count(), 1);
    }
    diffgame("solve --assume-distinct 4 7 4", "").exits(0);
}

#[test]
fn bad_usage_exits_2() {
    diffgame("solve missing.txt", "")
        .exits(2)
        .remarks("cannot open missing.txt");
    diffgame("solve", "3 1 4 7")
        .exits(2)
        .remarks("--format single")
        .remarks("--format lists");
    diffgame("solve", "5\n6\n7")
        .exits(2)
        .remarks("--format set");
    diffgame("solve 5 -3", "").exits(2).remarks("a sign");
    diffgame("solve --format single 2 8 10", "")
        .exits(2)
        .remarks("no counts");
    diffgame("solve --names A,A 2 3", "")
        .exits(2)
        .remarks("two different names");
}

#[test]
fn a_line_is_answered_before_the_next_arrives() {
    let mut child = command("solve").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (set, winner) in [("2 3", "Alice"), ("{1, 2}", "Bob")] {
        writeln!(child.stdin.as_ref().unwrap(), "{set}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), winner);
    }
    assert!(child.wait().unwrap().success());
}

/// The numbers from `least` to 20,000, which are enough to be checked on a second core. From 1
/// there is no move, so Bob wins. From 2 there is one, so Alice does.
fn large_set(least: u32) -> String {
    (least..=20_000).map(|value| format!("{value} ")).collect()
}

#[test]
fn a_large_set_in_a_pipe_is_answered_before_the_next_arrives() {
    let by_name = if cfg!(unix) {
        "solve /dev/stdin"
    } else {
        "solve -"
    };
    for arguments in ["solve", by_name, "solve --format multi"] {
        let mut child = command(arguments).spawn().unwrap();
        let mut sets = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let has_counts = arguments.ends_with("multi");
        if has_counts {
            writeln!(sets, "3").unwrap();
        }
        for (least, winner) in [(1, "Bob"), (2, "Alice"), (1, "Bob")] {
            if has_counts {
                writeln!(sets, "{}", 20_001 - least).unwrap();
            }
            writeln!(sets, "{}", large_set(least)).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), winner);
        }
        drop(sets);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_file_that_is_read_ahead_gives_what_a_pipe_does() {
    let text = [
        "Sets".into(),
        large_set(1),
        large_set(2),
        large_set(1) + "7",
        large_set(2),
    ]
    .join("\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &text).unwrap();
    let piped = diffgame("solve", text)
        .exits(2)
        .remarks("1 title line")
        .remarks("`7` is repeated in set 3");
    assert_eq!(piped.out, "Bob\nAlice\n");

    let named = feed(command("solve").arg(file.path()), "")
        .exits(2)
        .remarks("`7` is repeated in set 3");
    assert_eq!(named.out, piped.out);
    let redirected = command("solve")
        .stdin(file.reopen().unwrap())
        .output()
        .unwrap();
    assert_eq!(redirected.stdout, piped.out.as_bytes());
    assert_eq!(redirected.stderr, piped.err.as_bytes());
}
