//! `diffgame gen` and `diffgame audit`.

mod cli;
mod temp_folder;

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};
use temp_folder::TempFolder;

fn files(folder: &TempFolder, pack: &str) -> BTreeMap<String, String> {
    let names =
        fs::read_dir(folder.path(pack)).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), folder.read(&format!("{pack}/{name}")))).collect()
}

fn audit(folder: &TempFolder, arguments: &str, code: i32) -> Value {
    serde_json::from_str(&folder.run(&format!("audit --json {arguments}")).exits(code).out).unwrap()
}

#[test]
fn a_pack_is_small_valid_and_catches_every_known_mistake() {
    for judge in ["codeforces", "code360"] {
        let folder = TempFolder::new();
        assert_eq!(folder.run(&format!("gen --judge {judge} new/pack")).exits(0).out, "");
        let pack = files(&folder, "new/pack");
        assert_eq!(pack.keys().take(2).collect::<Vec<_>>(), ["001-sample.in", "001-sample.out"]);
        assert!(pack.len() == 600 && pack.values().map(String::len).sum::<usize>() < 30_000_000);
        assert_eq!(
            audit(&folder, &format!("--judge {judge} new/pack"), 0),
            json!({"faults": [], "survivors": []})
        );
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
    assert!(first == pack(1, "again") && first != pack(2, "other"));
}

#[test]
fn a_pack_never_lands_on_other_files() {
    let folder = TempFolder::new().with("pack/.mine", "mine");
    folder.run("gen pack").exits(2).remarks("not empty");
    folder.run("gen pack/.mine").exits(2);
    assert_eq!(files(&folder, "pack").into_values().collect::<Vec<_>>(), ["mine"]);
}

#[test]
fn one_input_comes_with_the_seed_that_repeats_it() {
    let folder = TempFolder::new();
    let fresh = folder.run("gen").exits(0);
    let again = folder.run(&format!("gen --seed {}", fresh.err.split_whitespace().last().unwrap())).exits(0);
    assert_eq!((&again.out, &again.err[..]), (&fresh.out, ""));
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
    let run = folder.run("audit t").exits(1).remarks("README.md").prints("3 faults");
    run.prints("1.in:2:3: expected value 2")
        .prints("2.ans:1:1: expected `Alice`, found `Bob`")
        .prints("4.out: no input");
    assert_eq!(audit(&folder, "t/3.in", 0)["faults"], json!([]));
    let folder = folder.with("u/input1.txt", "2\n2 3\n").with("u/output1.txt", "Alice\n");
    folder.run("audit u").exits(0).remarks("skipped 1 file");
    folder.run("audit missing").exits(2);
    folder.run("audit tmp").exits(2).remarks("no inputs");
}

#[test]
fn adding_the_suggested_inputs_leaves_no_survivor() {
    let mut folder =
        TempFolder::new().with("t/1.in", "2\n2 3\n").with("t/2.in", "2\n5 3\n").with("t/3.in", "3\n5 6 7\n");
    let survivors = audit(&folder, "t", 0)["survivors"].as_array().unwrap().clone();
    assert!(survivors.contains(&json!("no-gcd")) && !survivors.contains(&json!("swapped-winner")));
    for (at, paragraph) in folder.run("audit t").exits(0).out.split("\n\n").skip(1).enumerate() {
        let is_data = |line: &&str| line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
        let input: String =
            paragraph.lines().filter(is_data).map(|line| format!("{}\n", line.trim())).collect();
        folder = folder.with(&format!("t/new{at}.in"), input);
    }
    assert_eq!(audit(&folder, "t", 0)["survivors"], json!([]));
}
