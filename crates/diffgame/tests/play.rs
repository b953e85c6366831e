//! `diffgame play`, through a pipe.

use std::fs;

use crate::cli::{command, diffgame, feed};

#[test]
fn two_people_play_a_game_to_its_end() {
    for end in ["\n", "\r\n", "\r"] {
        let moves = ["\u{feff}7 5", "", "5 - 6", "5−2=3", "Bob: 5 1"].join(end);
        let run = diffgame("play --two-players 5 6 7", moves).exits(0);
        run.prints("<1> (2) (3) <4> [5] [6] [7]")
            .prints("Alice cannot move. Bob wins after 4 moves.");
    }
}

#[test]
fn the_computer_takes_the_side_it_is_given() {
    diffgame("play --first computer 2 3", "")
        .prints("Alice: 3 - 2 = 1")
        .prints("Alice wins");
    diffgame("play 2 3", "maybe\ncomputer\n")
        .prints("You are Bob")
        .prints("Alice wins");
    diffgame("play 1 4", "you\n4 1\n")
        .prints("You are Alice")
        .prints("Bob: 3 - 1 = 2")
        .prints("Bob wins");
    diffgame("play 1 2", "")
        .exits(0)
        .prints("Bob wins after 0 moves");
}

#[test]
fn an_illegal_move_is_explained_and_costs_no_turn() {
    let mut run = diffgame(
        "play --two-players 2 5 7",
        "9 7\n7 7\n7 5\n5 - 2 = 4\n7\nwhat\n\x1b[2J 1\n",
    )
    .exits(0);
    assert!(!run.out.contains("\nBob>") && !run.out.contains('\x1b'));
    let reasons = [
        "9 is not on the board",
        "same number twice",
        "2 is already on",
        "5 - 2 is not 4.",
        "7 is already on",
        "like 5 - 2.",
        "Bob will win",
    ];
    for reason in reasons {
        run = run.prints(reason);
    }
}

#[test]
fn a_lone_number_is_a_move_when_two_numbers_differ_by_it() {
    let run = diffgame("play --two-players 12 42", "6\n30\n").exits(0);
    run.prints("no two numbers on the board differ by 6.\nAlice> 30\nAlice: 42 - 12 = 30\n")
        .prints("\nBob>");
}

#[test]
fn a_wrong_sum_does_not_give_the_answer_away() {
    let run = diffgame(
        "play --two-players 125 1036",
        "1036 - 125 = 901\n901\nhint\n",
    )
    .exits(0);
    assert!(!run.prints("1036 - 125 is not 901").out.contains("911"));
}

#[test]
fn the_rules_come_first_and_the_example_is_legal() {
    for (arguments, typed) in [
        ("25 36", "you\n"),
        ("25 36", "computer\n"),
        ("", "you\n17\n"),
    ] {
        let out = diffgame(&format!("play {arguments}"), typed).out;
        let rules = out.find("Who cannot move loses").unwrap();
        let first_question = out.find("Who goes first").unwrap();
        assert!(rules < first_question);

        let (_, from_example) = out.split_once("like `").unwrap();
        let (example, _) = from_example.split_once('`').unwrap();
        let played = format!(": {} = ", example.replace(' ', " - "));
        let run = diffgame(&format!("play {arguments}"), format!("{typed}{example}\n"));
        assert!(!run.prints(&played).out.contains("Try again"));
    }
}

#[test]
fn the_start_may_come_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("set.txt"), "3\n5 6 7\n").unwrap();
    let play = |file| {
        feed(
            command("play --two-players").arg(file).current_dir(&folder),
            "7 5\n",
        )
    };
    play("set.txt")
        .exits(0)
        .prints("starts with 5, 6, 7.")
        .prints("Alice: 7 - 5 = 2");
    play("lost.txt").exits(2).remarks("cannot open lost.txt");
    diffgame("play --up-to 9 2 3", "")
        .exits(2)
        .remarks("cannot be used with");
}

#[test]
fn hint_and_why_follow_the_game() {
    let run = diffgame("play --two-players 8 10", "hint\n10 8\nWhy\nquit\n8 2\n").exits(0);
    assert!(!run.out.contains("<6>"));
    run.prints("Try 10 - 8.")
        .prints("Still missing: 4, 6")
        .prints("2 is even")
        .prints("Alice will win");
}

#[test]
fn the_computer_picks_perfectly() {
    diffgame("play --first you", "0\n31\n29\n")
        .prints("from 1 to 30.")
        .prints("Bob picks 30")
        .prints("Bob will win");
    diffgame("play --first computer --up-to 9", "9\n5\n")
        .prints("9 is taken")
        .prints("Alice will win");
    diffgame("play --first you --up-to 9", "why\nhint\n")
        .prints("Alice will win")
        .prints("Try 9.");
    diffgame("play --up-to 1", "")
        .exits(2)
        .remarks("at least 2");
}

#[test]
fn a_large_set_is_drawn_as_lists() {
    let run = diffgame("play --first computer 3 1e30", "")
        .exits(0)
        .prints("[start] 3, 1000");
    run.prints(&format!("(Alice) {}7\n", "9".repeat(29)))
        .prints("<Bob> none yet");
}

/// What `--save` leaves behind after this is typed, if anything.
fn saved(arguments: &str, typed: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    feed(
        command(&format!("play --save game.txt {arguments}")).current_dir(&folder),
        typed,
    )
    .exits(0);
    fs::read_to_string(folder.path().join("game.txt")).ok()
}

#[test]
fn undo_goes_back_to_the_last_turn_of_a_person() {
    let one_move = "{5, 7}\nAlice: 7 - 5 = 2\n# Alice will win after 5 moves\n";
    assert_eq!(
        saved("--two-players 5 7", "undo\n7 5\n5 2\n3 2\nundo\nundo\n").unwrap(),
        one_move
    );
    assert_eq!(
        saved("--first computer 5 7", "5 2\nundo\nundo\n").unwrap(),
        one_move
    );
    assert_eq!(
        saved("--two-players", "5\n9\n9 5\nundo\nundo\n7\n7 5\n").unwrap(),
        one_move
    );
    assert_eq!(saved("--first you", "5\nundo\nundo\n"), None);
}

#[test]
fn saving_never_overwrites() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "mine").unwrap();
    let run = feed(
        command("play --two-players 2 3 --save").arg(file.path()),
        "3 2\n",
    );
    assert_eq!(run.exits(2).remarks("never overwrites").out, "");
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
}

#[test]
fn an_interrupted_game_is_saved() {
    use std::io::{BufRead, BufReader, Write};

    let folder = tempfile::tempdir().unwrap();
    let mut child = command("play --two-players --save game.txt 5 7")
        .current_dir(&folder)
        .spawn()
        .unwrap();
    child.stdin.as_ref().unwrap().write_all(b"7 5\n").unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(screen.any(|line| line.unwrap().contains("(2)")));
    child.kill().unwrap();
    child.wait().unwrap();
    feed(command("replay game.txt").current_dir(&folder), "")
        .exits(0)
        .prints("1 legal move");
}
