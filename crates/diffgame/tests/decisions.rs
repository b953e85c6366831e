//! `diffgame grade`, run again on the same `--out`: the instructor's word is final.
#![cfg(unix)]

use std::fs;

use crate::{
    cli::Run,
    marks_csv::{GRADE, marks},
    temp_folder::{TempFolder, c_program},
};

const SHEET: &str = "Identifier,Full name,Grade,Maximum grade
Participant 1,Ann Lee,,10.00
Participant 2,Bo Kim,,10.00
Participant 3,Cy Roy,,10.00
Participant 4,Di Wu,,10.00
";

fn hand_in(folder: TempFolder, who: &str, main: &str) -> TempFolder {
    let source = format!("{}// {who}", c_program(main));
    folder.with(&format!("in/{who}_assignsubmission_file/a.c"), source)
}

fn class() -> TempFolder {
    let folder = TempFolder::new().with("sheet.csv", SHEET);
    let folder = hand_in(folder, "Ann Lee_1", "answer();");
    let folder = hand_in(folder, "Bo Kim_2", "read_set(); say(max - n);");
    hand_in(folder, "Cy Roy_3", "oops")
}

fn grade(folder: &TempFolder, flags: &str) -> Run {
    folder.run(&format!(
        "{GRADE} --gradebook sheet.csv --column Grade {flags} in"
    ))
}

fn points(folder: &TempFolder) -> Vec<String> {
    let table = folder.read("out/gradebook.csv");
    table
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(2).unwrap().into())
        .collect()
}

fn uploaded(folder: &TempFolder, who: &str) -> Option<String> {
    fs::read_to_string(folder.path(&format!(
        "out/upload/{who}_assignsubmission_file_feedback.txt"
    )))
    .ok()
}

/// Fills the last two cells of the student's row, which are empty.
fn decide(folder: TempFolder, student: &str, cells: &str) -> TempFolder {
    let mut text = String::new();
    for row in folder.read("out/decisions.csv").lines() {
        match row.strip_suffix(',') {
            Some(start) if row.starts_with(student) => text += &format!("{start}{cells}\n"),
            _ => text += &format!("{row}\n"),
        }
    }
    folder.with("out/decisions.csv", text)
}

#[test]
fn a_second_run_finishes_the_job() {
    let folder = class();
    let first = grade(&folder, "").exits(1).remarks("out/decisions.csv");
    assert_eq!(points(&folder), ["10", "3", "", ""]);
    assert_eq!(uploaded(&folder, "Cy Roy_3"), None);
    let rows = folder.read("out/decisions.csv");
    assert!(
        rows.starts_with("\u{feff}student,id,review,suggested,mark of 100,comment\nCy Roy,3,"),
        "{rows}"
    );
    assert!(
        rows.ends_with(",0,,\nAnn Lee,1,,100,,\nBo Kim,2,,30,,\n"),
        "{rows}"
    );

    let folder = decide(folder, "Bo Kim", "52.5,Raised on appeal.");
    let folder = decide(folder, "Cy Roy", "80,Très proche.");
    let typed = folder.read("out/decisions.csv");
    let seed = first
        .err
        .lines()
        .find(|line| line.contains("the seed"))
        .unwrap();
    grade(&folder, "")
        .remarks("3 hand-ins had not changed")
        .remarks(seed)
        .prints("Every mark is settled");
    assert_eq!(folder.read("out/decisions.csv"), typed);
    assert_eq!(points(&folder), ["10", "5.25", "8", ""]);
    assert_eq!(
        marks(&folder, "mark,basic,review"),
        ["100|30|", "52.5||", "80||"]
    );
    let page = uploaded(&folder, "Cy Roy_3").unwrap();
    assert!(
        page.contains("Mark: 80 of 100, which is 8 of 10 points") && page.contains("Très proche."),
        "{page}"
    );
    assert!(
        !page.contains("not final") && !page.contains("0 of 30"),
        "{page}"
    );

    // One is late, one has mended a program that was decided on, and one has broken theirs.
    let folder = hand_in(folder, "Di Wu_4", "answer();");
    let folder = hand_in(folder, "Cy Roy_3", "answer();");
    let folder = hand_in(folder, "Ann Lee_1", "oops");
    grade(&folder, "")
        .remarks("1 hand-in had not changed")
        .remarks("the hand-in of Cy Roy (3) has changed");
    assert_eq!(points(&folder), ["", "5.25", "8", "10"]);
    assert_eq!(uploaded(&folder, "Ann Lee_1"), None);
    let rows = folder.read("out/decisions.csv");
    assert!(
        rows.strip_prefix(&typed)
            .unwrap()
            .starts_with("Ann Lee,1,\"the mark is 0"),
        "{rows}"
    );
}

#[test]
fn only_a_typed_mark_replaces_a_cell_and_no_page_contradicts_one() {
    let sheet = SHEET.replace("Lee,", "Lee,9").replace("Kim,", "Kim,1");
    let folder = class().with("sheet.csv", sheet);
    grade(&folder, "--runs 4");
    assert_eq!(points(&folder), ["9", "1", "", ""]);
    assert!(!folder.path("out/upload").exists());
    let folder = decide(folder, "Bo Kim", "30,");
    grade(&folder, "--runs 4");
    assert_eq!(points(&folder), ["9", "3", "", ""]);
    assert!(uploaded(&folder, "Bo Kim_2").is_some() && uploaded(&folder, "Ann Lee_1").is_none());
}

#[test]
fn a_changed_flag_runs_all_again_and_nothing_that_a_person_wrote_is_lost() {
    let folder = hand_in(
        TempFolder::new().with("sheet.csv", SHEET),
        "Ann Lee_1",
        r#"printf("n? "); answer();"#,
    );
    grade(&folder, "--runs 2").exits(1);
    let folder = folder.with("out/feedback.zip", "mine");
    grade(&folder, "--runs 2 --lenient")
        .exits(0)
        .remarks("since the last run: --lenient");
    assert_eq!(folder.read("out/feedback.zip"), "mine");

    for name in [
        "marks.csv",
        "gradebook.csv",
        "Ann Lee_1.txt",
        "upload/Ann Lee_1_assignsubmission_file_feedback.txt",
    ] {
        let path = folder.path(&format!("out/{name}"));
        fs::write(&path, "edited").unwrap();
        grade(&folder, "--runs 2 --lenient")
            .exits(2)
            .remarks(&format!("{name} has been edited"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "edited");
        fs::remove_file(path).unwrap();
    }
    grade(&folder, "--runs 2 --lenient")
        .exits(0)
        .remarks("had not changed");
    assert_eq!(points(&folder)[0], "10");
    folder
        .run(&format!("{GRADE} --runs 2 --lenient in"))
        .exits(2)
        .remarks("an earlier run filled in a gradebook");

    let folder = decide(folder, "Ann Lee", "ten,");
    grade(&folder, "--runs 2 --lenient")
        .exits(2)
        .remarks("decisions.csv: line 2: the mark `ten`");
}

#[test]
fn results_that_lie_among_the_hand_ins_are_no_student() {
    let folder = TempFolder::new().with("in/ann.c", c_program("answer();"));
    for _ in 0..2 {
        folder
            .run("grade --no-sandbox --runs 1 --time-limit 30 --out in/marks in")
            .exits(0)
            .prints("1 of 1 student");
    }
}

#[test]
fn each_class_gets_a_seed_of_its_own_unless_one_is_given() {
    let folder = TempFolder::new().with("in/ann.png", "");
    let seed = |flags: &str| {
        let row = folder
            .run(&format!("grade --no-sandbox --json --runs 1 {flags} in"))
            .out;
        serde_json::from_str::<serde_json::Value>(&row).unwrap()["seed"].clone()
    };
    assert_ne!(seed(""), seed(""));
    assert_eq!(seed("--seed 7"), 7);
}
