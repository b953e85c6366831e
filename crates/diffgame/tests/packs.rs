//! `diffgame gen` and `diffgame audit`.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
};

use serde_json::{Value, json};

use crate::temp_folder::TempFolder;

/// The text of each file directly in the folder `pack`, by its name.
fn files(folder: &TempFolder, pack: &str) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder.path(pack)).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let text = folder.read(&format!("{pack}/{name}"));
        files.insert(name, text);
    }
    files
}

/// The JSON of an `audit` that exits with `code`.
#[track_caller]
fn audit(folder: &TempFolder, arguments: &str, code: i32) -> Value {
    let run = folder.run(&format!("audit --json {arguments}")).exits(code);
    serde_json::from_str(&run.out).unwrap()
}

fn no_findings() -> Value {
    json!({"faults": [], "survivors": [], "add": [], "unreached": []})
}

#[test]
fn a_pack_is_small_valid_and_catches_every_known_mistake() {
    for judge in ["codeforces", "code360"] {
        let folder = TempFolder::new();
        let arguments = format!("--judge {judge} new/pack");
        let run = folder.run(&format!("gen {arguments}")).exits(0);
        assert_eq!(run.out, "");
        let pack = files(&folder, "new/pack");
        let first_names: Vec<_> = pack.keys().take(2).collect();
        assert_eq!(first_names, ["001-sample.in", "001-sample.out"]);
        assert_eq!(pack.len(), 600);
        let bytes: usize = pack.values().map(String::len).sum();
        assert!(bytes < 30_000_000, "{bytes}");
        assert_eq!(audit(&folder, &arguments, 0), no_findings());
    }
}

#[test]
fn a_seed_gives_one_pack() {
    let folder = TempFolder::new();
    let pack = |seed: u64, name: &str| {
        folder.run(&format!("gen --seed {seed} {name}")).exits(0);
        files(&folder, name)
    };
    let first = pack(1, "first");
    assert_eq!(first, pack(1, "again"));
    assert_ne!(first, pack(2, "other"));
}

#[test]
fn a_pack_never_lands_on_other_files() {
    let folder = TempFolder::new().with("pack/.mine", "mine");
    folder.run("gen pack").exits(2).remarks("not empty");
    folder.run("gen pack/.mine").exits(2);
    assert_eq!(
        files(&folder, "pack").into_values().collect::<Vec<_>>(),
        ["mine"]
    );
}

#[test]
fn one_input_comes_with_the_seed_that_repeats_it() {
    let folder = TempFolder::new();
    let fresh = folder.run("gen").exits(0);
    let seed = fresh.err.split_whitespace().last().unwrap();
    let again = folder.run(&format!("gen --seed {seed}")).exits(0);
    assert_eq!(again.out, fresh.out);
    assert_eq!(again.err, "");
    assert_ne!(folder.run("gen").err, fresh.err);
    folder.with("1.in", fresh.out).run("audit 1.in").exits(0);
}

#[test]
fn audit_places_each_fault() {
    let folder = TempFolder::new()
        .with("t/1.in", "2\n2  3\n")
        .with("t/2.in", "2\n2 6\n")
        .with("t/2.ans", "Bob\n")
        .with("t/3.in", "2\n1 2\n")
        .with("t/3.out", "Bob\r\n")
        .with("t/4.out", "Bob\n")
        .with("t/README.md", "");
    let run = folder
        .run("audit t")
        .exits(1)
        .remarks("README.md")
        .prints("3 faults");
    run.prints("1.in:2:3: expected value 2")
        .prints("2.ans:1:1: expected `Alice`, found `Bob`")
        .prints("4.out: no input");
    assert_eq!(audit(&folder, "t/3.in", 0)["faults"], json!([]));
    let folder = folder
        .with("u/input1.txt", "2\n2 3\n")
        .with("u/output1.txt", "Alice\n");
    folder
        .run("audit u")
        .exits(0)
        .prints("1 input and 1 answer");
    folder.run("audit missing").exits(2);
    folder.run("audit tmp").exits(2).remarks("no inputs");
}

#[test]
fn a_wrong_answer_is_found_however_a_judge_stores_it() {
    for (input, answer) in [
        ("1", "1.a"),
        ("input/input1.txt", "output/output1.txt"),
        ("in1.txt", "ans1.txt"),
        ("1.IN", "1.OUT"),
        ("in/1.txt", "out/1.txt"),
        ("1.inp", "1.ok"),
        ("data/secret/1.in", "data/secret/1.ans"),
    ] {
        let mut folder = TempFolder::new();
        for (number, winner) in [("10", "Bob\n"), ("2", "Bob\n"), ("3", "Alice\n")] {
            let path = |name: &str| format!("t/{}", name.replace('1', number));
            folder = folder
                .with(&path(input), "2\n2 3\n")
                .with(&path(answer), winner);
        }
        for stray in [
            "Makefile",
            "notes.txt",
            "input.tex",
            "output.tex",
            "data/invalid_input/1.in",
        ] {
            folder = folder.with(&format!("t/{stray}"), "all: 1 2 3\n");
        }
        let folder = folder.with("t/a.out", "\x7fELF\0");
        #[cfg(unix)]
        std::os::unix::fs::symlink("/dev/zero", folder.path("t/4.in")).unwrap();
        let fault = |number| {
            format!(
                "t/{}:1:1: expected `Alice`, found `Bob`",
                answer.replace('1', number)
            )
        };
        assert_eq!(
            audit(&folder, "t", 1)["faults"],
            json!([fault("2"), fault("10")])
        );
        folder
            .run("audit t")
            .remarks("skipped")
            .prints("3 inputs and 3 answers");
    }
}

#[test]
fn an_answer_that_is_missing_or_strangely_named_is_not_passed_over() {
    let folder = TempFolder::new().with("t/invalid_guess/1.in", "2\n2 3\n");
    folder
        .run("audit t")
        .exits(0)
        .remarks("no answer for 1 input");
    folder
        .with("t/invalid_guess/1.result", "Bob\n")
        .run("audit t")
        .exits(1)
        .prints("1.result: no input");
}

#[test]
fn a_broken_input_is_not_skipped_as_a_note() {
    for (input, answer) in [
        ("2", "2.a"),
        ("in2.txt", "unrelated.md"),
        ("big.txt", "big.out"),
    ] {
        let folder = TempFolder::new()
            .with("t/1.in", "2\n2 3\n")
            .with("t/1.out", "Alice\n");
        let folder = folder
            .with(&format!("t/{input}"), "2\n2 three\n")
            .with(&format!("t/{answer}"), "Alice\n");
        folder
            .run("audit t")
            .exits(1)
            .prints(&format!("t/{input}:2:3: expected value 2"));
    }
}

#[test]
fn adding_the_suggested_inputs_leaves_no_survivor() {
    for (limits, sample) in [
        ("", "2\n2 3\n"),
        ("--max-cases 5 --max-value 1e18", "1\n2\n2 3\n"),
    ] {
        let mut folder = TempFolder::new().with("t/1.in", sample);
        let found = audit(&folder, &format!("{limits} t"), 0);
        let survivors = found["survivors"].as_array().unwrap();
        assert!(survivors.contains(&json!("no-gcd")));
        assert!(!survivors.contains(&json!("swapped-winner")));
        let has_wide_values = limits.contains("1e18");
        assert_eq!(survivors.contains(&json!("int-overflow")), has_wide_values);
        let to_add = found["add"].as_array().unwrap();
        assert!(to_add.len() <= 8, "{to_add:?}");
        let different: HashSet<_> = to_add.iter().collect();
        assert_eq!(different.len(), to_add.len());
        folder
            .run(&format!("audit {limits} t"))
            .prints("never reach")
            .prints("a set of 100 values, the value 1,");
        for (at, input) in to_add.iter().enumerate() {
            folder = folder.with(&format!("t/new{at}.in"), input.as_str().unwrap());
        }
        assert_eq!(
            audit(&folder, &format!("{limits} t"), 0)["survivors"],
            json!([])
        );
    }
}

#[test]
fn thirty_tests_leave_nothing_to_add_whatever_the_limits() {
    for limits in [
        "--max-cases 100 --max-size 1000 --max-value 1e18",
        "--max-size 2",
        "--max-value 50",
        "--max-value 2",
    ] {
        let folder = TempFolder::new();
        folder
            .run(&format!("gen --count 30 {limits} pack"))
            .exits(0);
        assert_eq!(files(&folder, "pack").len(), 60);
        let found = audit(&folder, &format!("{limits} pack"), 0);
        assert_eq!(found, no_findings(), "{limits}");
    }
}

#[test]
fn limits_that_cannot_be_met_are_refused() {
    for (limits, cause) in [
        ("--max-value 1000000000000000001", "from 2 to 1e18"),
        ("--max-value 1e30", "from 2 to 1e18"),
        ("--max-size 1", "at least 2 values"),
        ("--max-cases 0", "at least 1 case"),
        ("--max-cases 10001 --max-size 1000", "too many"),
        (
            "--max-size 51 --max-value 50",
            "no set has 51 different values",
        ),
    ] {
        for command in ["gen", "audit", "test", "grade"] {
            TempFolder::new()
                .run(&format!("{command} {limits} new"))
                .exits(2)
                .remarks(cause);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_pack_that_fails_half_way_does_not_block_the_next_try() {
    let folder = TempFolder::new();
    // Past this size of a file, the system kills the writer.
    let script = "ulimit -c 0; ulimit -f 1; exec \"$0\" gen --judge code360 pack";
    let status = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_diffgame")])
        .current_dir(folder.path(""))
        .status()
        .unwrap();
    assert!(!status.success());
    let left_behind = fs::read_dir(folder.path("pack")).unwrap().count();
    assert_eq!(left_behind, 1, "it failed after it began to write");
    folder.run("gen --count 2 pack").exits(0);
    assert_eq!(files(&folder, "pack").len(), 4);
}

#[test]
fn a_package_keeps_the_names_as_text() {
    let folder = TempFolder::new();
    folder
        .run(r#"gen --layout icpc --count 30 --max-value 1e18 --names \input{x},"B% game"#)
        .exits(0);
    let statement = folder.read("game/problem_statement/problem.en.tex");
    assert!(statement.contains(r#"\texttt{\textbackslash{}input\{x\}} or \texttt{"B\%}"#));
    assert!(statement.contains("10^{18}"));
    let solution = folder.read("game/submissions/accepted/gcd.py");
    assert!(solution.contains(r#"b"\134input\173x\175", b"\042B\045""#));
    assert_eq!(files(&folder, "game/submissions/wrong_answer").len(), 7);
    folder
        .run(r#"audit --max-value 1e18 --names \input{x},"B% game"#)
        .exits(0)
        .prints("30 inputs and 30 answers");
}

#[test]
fn a_package_has_its_limits_and_a_statement_for_domjudge() {
    let folder = TempFolder::new();
    let flags = "--time-limit 1.5 --memory-limit 512 --names $A{,SECOND";
    folder
        .run(&format!("gen --layout icpc --count 2 {flags} game"))
        .exits(0);
    assert_eq!(
        folder.read("game/domjudge-problem.ini"),
        "timelimit = 1.5\n"
    );
    assert!(folder.read("game/problem.yaml").contains("memory: 512\n"));
    let statement = folder.read("game/problem.txt");
    assert!(
        statement.contains("(1 <= a_i <= 10^9)") && statement.contains("winner: $A{ or SECOND."),
        "{statement}"
    );
    assert!(!statement.contains('\\'), "{statement}");
    folder
        .run("gen --count 2 --time-limit 1 pack")
        .exits(0)
        .remarks("only a package");
}
