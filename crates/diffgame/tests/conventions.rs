//! What every command does alike.

use crate::cli::{command, diffgame, feed};

/// Each prints a result, given a set on standard input.
const COMMANDS: &[&str] = &[
    "solve",
    "solve --json",
    "explain",
    "reach --target 1",
    "playout",
    "playout --seed 1",
    "replay",
    "play --first computer 2 3",
    "gen --seed 1",
    "completions bash",
    "--help",
    "--version",
];

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in COMMANDS {
        let (_, closed) = std::io::pipe().unwrap();
        let run = feed(command(arguments).stdout(closed), "{2, 3}\n");
        assert_eq!(run.exits(0).err, "", "{arguments}");
    }
}

#[test]
fn a_closed_pipe_leaves_a_finding_its_status() {
    for (arguments, input) in [("reach --target 7", "8 10"), ("replay", "{2, 3}\n3 3")] {
        let (_, closed) = std::io::pipe().unwrap();
        let run = feed(command(arguments).stdout(closed), input);
        assert_eq!(run.exits(1).err, "", "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in COMMANDS {
        let full = std::fs::File::create("/dev/full").unwrap();
        feed(command(arguments).stdout(full), "{2, 3}\n")
            .exits(2)
            .remarks("No space left");
    }
}

#[test]
fn piped_output_is_plain_ascii() {
    for arguments in COMMANDS {
        let out = diffgame(arguments, "{2, 3}\n").exits(0).out;
        assert!(
            !out.is_empty() && out.is_ascii() && !out.contains('\x1b'),
            "{arguments}: {out}"
        );
    }
}

#[test]
fn every_command_has_an_example_and_completes() {
    let help = diffgame("--help", "").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .collect();
    assert!(names.contains(&"solve"));
    for name in names.into_iter().filter(|name| *name != "help") {
        let help = diffgame(&format!("{name} --help"), "").out;
        let (_, examples) = help.split_once("Example").unwrap();
        assert!(examples.contains(&format!("diffgame {name} ")), "{name}");
        diffgame("completions fish", "").prints(&format!("-a \"{name}\""));
    }
}
