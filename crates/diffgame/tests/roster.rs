//! `diffgame grade`: whose each file of an export is. What needs no process is tested beside its code.
#![cfg(unix)]

use std::{
    io::{BufRead, BufReader, Cursor, Write},
    process::{Command, Stdio},
};

use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    marks_csv::with_files,
    temp_folder::{TempFolder, c_program},
};

const GRADE: &str = "grade --no-sandbox --time-limit 30 --runs 4 --out out";

fn marks(folder: &TempFolder) -> Vec<String> {
    crate::marks_csv::marks(folder, "student,id,mark")
}

fn right() -> String {
    c_program("answer();")
}

/// A program that is right if the header defines `MOVES` rightly.
fn with_header(header: &str) -> String {
    let program = c_program("read_set(); say(MOVES);");
    format!("#include \"{header}\"\n{program}")
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const RIGHT_MOVES: &str = "#define MOVES (max / g - n)\n";
const WRONG_MOVES: &str = "#define MOVES 0\n";

#[test]
fn each_course_systems_names_are_read() {
    let names = [
        "Ann_Marie Lee_17_assignsubmission_file_/a.txt",
        "Ann_Marie Lee_17_assignsubmission_onlinetext_/b.html",
        "Ann_Marie Lee_18_assignsubmission_file/a.txt",
        "HW_1_bo_li_attempt_2026-01-05-10-00-00.txt",
        "HW_1_bo_li_attempt_2026-01-06-11-00-00_a_1_2_b.pdf",
        "HW_1_jo_li_attempt_2026-01-05-10-00-00_a.pdf",
        "HW_1_jo_li_attempt_2026-01-05-10-00-00_my_attempt_2.pdf",
        "lab_1_4101_901_a.txt",
        "lab_1_4102_902_a.txt",
        "lee_LATE_21_900_a.txt",
        "lee_LATE_21_901_b_1_2_c.txt",
        "loose.class",
        "loose.h",
        "plain/deep/a.txt",
        "venv/a.py",
    ];
    let folder = with_files(&names.map(|name| (name, "")));
    std::fs::create_dir(folder.path("in/unfilled")).unwrap();
    let run = folder
        .run(&format!("{GRADE} --json in"))
        .exits(1)
        .remarks("2 students by Moodle's names")
        .remarks("2 students by Blackboard's names, for the task `HW_1`")
        .remarks("3 students by Canvas's names")
        .remarks("no such form: in/plain, in/unfilled")
        .remarks("the id may be 4101, or the number at the end of lab_1")
        .remarks("--pattern says whose each file is");
    let students = [
        "Ann_Marie Lee|17|",
        "Ann_Marie Lee|18|",
        "bo_li||",
        "jo_li||",
        "lab_1|4101|",
        "lab_1|4102|",
        "lee|21|",
        "plain||",
        "unfilled||",
    ];
    assert_eq!(marks(&folder), students);
    assert_eq!(run.out.lines().count(), names.len() + 1);
    let page = folder.read("out/Ann_Marie Lee_18.txt");
    assert!(page.contains("Mark: none"), "{page}");
    folder
        .run("grade --no-sandbox .")
        .exits(2)
        .remarks("./in holds the folders of several students");
}

#[test]
fn a_pattern_replaces_the_forms() {
    let folder = with_files(&[("a - Zoë Lee.txt", ""), ("a - Bo Kim.txt", "")]);
    folder
        .run(&format!(r"{GRADE} --pattern (?<name>.+)@ in"))
        .exits(2)
        .remarks("fits none");
    folder
        .run(&format!(
            r"{GRADE} --pattern ^(?<file>.+)\s-\s(?<name>.+)\.\w+$ in"
        ))
        .remarks("2 students by your pattern");
    assert_eq!(marks(&folder), ["Bo Kim||", "Zoë Lee||"]);
}

#[test]
fn a_file_is_built_under_the_students_own_name_for_it() {
    let folder = with_files(&[
        ("a_1_11_main.c", &with_header("m.h")),
        ("a_1_12_m.h", WRONG_MOVES),
        ("a_1_13_m-1.h", RIGHT_MOVES),
    ]);
    let run = folder
        .run(&format!("{GRADE} --json in"))
        .remarks("handed in again: in/a_1_12_m.h\n");
    assert_eq!(marks(&folder), ["a|1|100"]);

    let row = run.out.lines().find(|row| row.contains("a_1_12_m.h"));
    let row: Value = serde_json::from_str(row.unwrap()).unwrap();
    assert!(row["hint"].as_str().unwrap().contains("replaced"), "{row}");
}

#[test]
fn a_zipped_export_is_marked_and_no_temporary_path_is_shown() {
    let work = zipped(&[
        ("a.c", with_header("größe.h").as_bytes()),
        ("größe.h", RIGHT_MOVES.as_bytes()),
    ]);
    let export = zipped(&[
        ("Ann_1_assignsubmission_file/work.zip", &work),
        ("Bo_2_assignsubmission_file/a.c", b"int main(void) { oops }"),
        ("Cy_3_assignsubmission_file/work.zip", b"PK"),
    ]);
    let folder = TempFolder::new().with("export.zip", export);
    let run = folder
        .run(&format!("{GRADE} --json export.zip"))
        .remarks("export.zip/Cy_3_assignsubmission_file/work.zip could not be opened");
    let expected = [
        "100|export.zip/Ann_1_assignsubmission_file/work.zip/a.c",
        "0|export.zip/Bo_2_assignsubmission_file/a.c",
        "|export.zip/Cy_3_assignsubmission_file/work.zip",
    ];
    assert_eq!(crate::marks_csv::marks(&folder, "mark,file"), expected);
    let all = run.out + &run.err + &folder.read("out/marks.csv") + &folder.read("out/Bo_2.txt");
    assert!(!all.contains("tmp/diffgame-"), "{all}");
}

#[test]
fn an_interruption_leaves_nothing_of_the_zip() {
    let waits = c_program("read_set(); sleep(9999);");
    let folder = TempFolder::new().with("export.zip", zipped(&[("ann.c", waits.as_bytes())]));
    let mut grade = folder.command("grade --no-sandbox --time-limit 3600 export.zip");
    let mut grade = grade.stderr(Stdio::piped()).spawn().unwrap();
    // This note comes once the zip is unpacked.
    let mut notes = BufReader::new(grade.stderr.take().unwrap()).lines();
    assert!(notes.any(|note| note.unwrap().contains("found 1 student")));
    assert_ne!(folder.path("tmp").read_dir().unwrap().count(), 0);

    let kill = format!("kill {}", grade.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(!grade.wait().unwrap().success());
    folder.assert_tidy();
}

#[test]
fn functions_count_as_programs_in_a_doubt() {
    let function = "char winner(int *a, int n) { return 'A'; }";
    with_files(&[("all/ann.c", function), ("all/bo.c", function)])
        .run("grade --no-sandbox --runs 1 --json in")
        .prints("but may hold a class");
}

#[test]
fn a_lone_student_with_one_program_among_other_sources_is_in_no_doubt() {
    let folder = with_files(&[
        ("ann/game.c", "char winner(int *a, int n) { return 'A'; }"),
        ("ann/hello.c", "int main(void) { int unused = 0; }"),
    ]);
    folder
        .run("grade --no-sandbox --runs 1 in")
        .exits(0)
        .prints("Every mark is settled");
}

#[test]
fn a_mark_in_doubt_is_not_uploaded() {
    let folder = with_files(&[("hw_1_501_ann.c", &right()), ("hw_1_502_bo.c", &right())])
        .with("grades.csv", "ID,Game\n1,\n");
    folder.run(&format!(
        "{GRADE} --gradebook grades.csv --column Game --points 10 in"
    ));
    assert_eq!(marks(&folder), ["hw|1|100"]);
    assert_eq!(folder.read("out/gradebook.csv"), "ID,Game\n1,\n");
    assert!(!folder.path("out/upload").exists());
}
