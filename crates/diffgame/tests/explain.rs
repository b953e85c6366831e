//! `diffgame explain`: one explanation in full, and an input of several sets.

use std::fs;

use crate::cli::{command, diffgame, feed};

#[test]
fn each_set_gets_a_heading_and_what_it_would_get_alone() {
    let alone = |set| diffgame(&format!("explain {set}"), "").exits(0).out;
    let first = alone("8 10");
    let second = alone("5 6 7");
    assert!(first.starts_with("Alice wins") && second.starts_with("Bob wins"));
    let expected = format!("== Set 1 of 2 ==\n{first}\n== Set 2 of 2 ==\n{second}");

    let judges_input = diffgame("explain", "2\n2\n8 10\n3\n5 6 7\n");
    assert_eq!(judges_input.exits(0).out, expected);
    let arguments = diffgame("explain {8,10} {5,6,7}", "");
    assert_eq!(arguments.exits(0).out, expected);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "3\n5 6 7\n").unwrap();
    let two_inputs = feed(command("explain -").arg(file.path()), "8 10");
    assert_eq!(two_inputs.exits(0).out, expected);
}

#[test]
fn a_bad_set_or_one_too_many_is_refused_before_any_output() {
    diffgame("explain", "2 3\n".repeat(100))
        .exits(0)
        .prints("== Set 100 of 100 ==\nAlice wins");
    let too_many = diffgame("explain", "2 3\n".repeat(101)).exits(2);
    assert_eq!(too_many.remarks("up to 100 sets").out, "");
    let repeat = diffgame("explain", "2 3\n4 7 4\n").exits(2);
    assert_eq!(repeat.remarks("<stdin>:2:6: 4 is repeated").out, "");
    diffgame("explain", "")
        .exits(2)
        .remarks("expected a set of numbers");
}

#[test]
#[cfg(unix)]
fn the_input_that_test_saved_is_explained() {
    // This solution answers only the first case, so it takes several to fail it.
    let solution = [
        "sh",
        "-c",
        "\"$0\" solve | head -n 1",
        env!("CARGO_BIN_EXE_diffgame"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let mut test = command("test --judge code360 --time-limit 60 --save failing.in --");
    feed(test.args(solution).current_dir(&folder), "").exits(1);
    let saved = fs::read_to_string(folder.path().join("failing.in")).unwrap();
    let cases = saved.lines().next().unwrap();
    feed(command("explain failing.in").current_dir(&folder), "")
        .exits(0)
        .prints(&format!("== Set {cases} of {cases} =="));
}

#[test]
fn a_small_set_gets_every_step_and_a_sample_game() {
    let expected = "\
Alice wins from {8, 10}, whatever is played.

1. The greatest common divisor (gcd) is 2.
   That is the biggest number that divides all the starting numbers.
   It is also called the highest common factor.
   To find it, take one number from a larger one as often as it fits.
   Go on with the smaller number and what is left, and stop when 0 is left.
   The last number taken is the gcd. This is Euclid's method:
     10 - 8 = 2
     8 - (4 x 2) = 0, so 8 and 10 have gcd 2

2. Play must reach 2.
   Euclid's method got to 2 just by subtracting, and so can the players.
   While a number on the way is missing, there is a move, so play goes on.

3. Then every multiple of 2 up to 10 must come up.
   Taking 2 from 10, again and again, passes through them all.
   So while one of them is missing, there is still a move.
   Nothing else can come up: multiples of 2 differ by a smaller multiple.
     10 - 2 = 8
     8 - 2 = 6
     6 - 2 = 4
     4 - 2 = 2

4. That leaves 3 moves.
   There are 5 multiples of 2 up to 10, and 2 of them are on the board.
   Each move adds one number, which makes 5 - 2 = 3 moves.
   3 is odd: Alice moves next and also last, so Alice will win.

Still missing: 2, 4, 6

A sample game:
     Alice: 10 - 8 = 2
     Bob: 8 - 2 = 6
     Alice: 6 - 2 = 4
";
    assert_eq!(diffgame("explain 8 10", "").exits(0).out, expected);
}
