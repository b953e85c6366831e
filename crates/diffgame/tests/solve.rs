//! `diffgame solve` as a user runs it.

mod cli;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use cli::{command, diffgame, feed};

#[test]
fn reads_arguments_files_and_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a b.txt"), "2\n8 10\n").unwrap();
    assert_eq!(diffgame("solve 3 1 4 7", "").out, "Alice\n");
    assert_eq!(diffgame("solve {2, 3} [1,2]", "").out, "Alice\nBob\n");
    assert_eq!(diffgame("solve --names 1,0", "2 3\n1 2\n").out, "1\n0\n");
    let run = feed(command("solve -").arg("a b.txt").current_dir(&folder), "25 36");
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
fn json_has_numbers_as_strings_and_names_escaped() {
    let run = diffgame(r#"solve --json --names "A",B 4e30 1e31"#, "");
    let game: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let (gcd, max) = (format!("2{}", "0".repeat(30)), format!("1{}", "0".repeat(31)));
    let expected = serde_json::json!(
        {"winner": "\"A\"", "size": 2, "gcd": gcd, "max": max, "final_size": "5", "moves": "3"}
    );
    assert_eq!(game, expected);
}

#[test]
fn answers_before_a_bad_set_stay_printed() {
    for flags in ["", "--json"] {
        let run = diffgame(&format!("solve {flags}"), "Sets\n2 3\n4 7 4\n1 2\n");
        let run = run.exits(2).remarks("<stdin>:3:6: `4` is repeated in set 2").remarks("1 title line");
        assert_eq!(run.prints("Alice").out.lines().count(), 1);
    }
    diffgame("solve --assume-distinct 4 7 4", "").exits(0);
}

#[test]
fn bad_usage_exits_2() {
    diffgame("solve missing.txt", "").exits(2).remarks("cannot open missing.txt");
    diffgame("solve", "3 1 4 7").exits(2).remarks("--format single").remarks("--format lists");
    diffgame("solve", "5\n6\n7").exits(2).remarks("--format set");
    diffgame("solve 5 -3", "").exits(2).remarks("a sign");
    diffgame("solve --format single 2 8 10", "").exits(2).remarks("no counts");
    diffgame("solve --names A,A 2 3", "").exits(2).remarks("two different names");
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
