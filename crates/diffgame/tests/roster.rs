//! `diffgame grade`: whose each file of an export is. The forms' own table is beside their code.
#![cfg(unix)]

use serde_json::Value;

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

fn always_bob() -> String {
    c_program("read_set(); say(0);")
}

/// A program that is right if the header defines `MOVES` rightly.
fn with_header(header: &str) -> String {
    let program = c_program("read_set(); say(MOVES);");
    format!("#include \"{header}\"\n{program}")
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
        .remarks("the id may be 4101, or the number at the end of lab_1");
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
fn blackboards_receipts_are_passed_over_and_its_attempts_kept_apart() {
    let folder = with_files(&[
        ("Game_alee_attempt_2026-10-01-09-15-00.txt", "Name: A"),
        ("Game_alee_attempt_2026-10-01-09-15-00_a.c", &right()),
        (
            "Game_bkim_attempt_2026-10-01-09-00-00_a.c",
            &with_header("m.h"),
        ),
        ("Game_bkim_attempt_2026-10-01-09-00-00_m.h", RIGHT_MOVES),
        ("Game_bkim_attempt_2026-10-02-09-00-00_m.h", WRONG_MOVES),
        ("Game_croy_attempt_2026-10-01-09-15-00.txt", "Name: C"),
    ]);
    folder
        .run(&format!("{GRADE} in"))
        .prints("it is Blackboard's receipt");
    assert_eq!(marks(&folder), ["alee||100", "bkim||100", "croy||"]);
}

#[test]
fn the_systems_own_lists_are_no_students() {
    let folder = with_files(&[
        (
            "4101-77 - Ann Lee - Mar 3, 2026 914 AM - a.c",
            &with_header("m.h"),
        ),
        ("4101-77 - Ann Lee - Mar 3, 2026 914 AM - m.h", RIGHT_MOVES),
        ("index.html", ""),
        ("submission_metadata.yml", ""),
    ]);
    folder.run(&format!("{GRADE} in")).exits(0);
    assert_eq!(marks(&folder), ["Ann Lee|4101|100"]);
}

#[test]
fn a_pattern_gives_the_student_and_the_files_own_name() {
    let folder = with_files(&[
        ("a - Zoë Lee.c", &with_header("m.h")),
        ("m - Zoë Lee.h", RIGHT_MOVES),
        ("a - Bo Kim.c", &with_header("m.h")),
        ("m - Bo Kim.h", WRONG_MOVES),
    ]);
    folder
        .run(&format!(r"{GRADE} --pattern (?<name>.+)@ in"))
        .exits(2)
        .remarks("fits none");
    folder
        .run(&format!(
            r"{GRADE} --pattern ^(?<file>.+)\s-\s(?<name>.+)\.\w+$ in"
        ))
        .remarks("2 students by your pattern");
    assert_eq!(marks(&folder), ["Bo Kim||0", "Zoë Lee||100"]);
}

#[test]
fn of_canvass_versions_the_later_is_meant() {
    let uuid = "0a1b2c3d-0a1b-4c2d-8e3f-0a1b2c3d4e5f";
    let folder = with_files(&[
        // A helper is handed in again.
        ("a_1_11_main.c", &with_header("m.h")),
        ("a_1_12_m.h", WRONG_MOVES),
        ("a_1_13_m-1.h", RIGHT_MOVES),
        // So is a program, and the later one counts though it is worse.
        ("b_2_21_game.c", &right()),
        ("b_2_22_game-1.c", &always_bob()),
        // Only the last of many hand-ins is in the export.
        ("c_3_31_main-7.c", &with_header("m.h")),
        (&format!("c_3_32_m-{uuid}.h"), RIGHT_MOVES),
        // The student chose these numbers.
        ("d_4_41_lab-1.c", &right()),
        ("d_4_42_lab-2.c", &always_bob()),
        ("e_5_51_main.c", &with_header("m-1.h")),
        ("e_5_52_m.h", WRONG_MOVES),
        ("e_5_53_m-1.h", RIGHT_MOVES),
        ("f_6_61_game-1.c", &right()),
        ("f_6_62_game.c", &always_bob()),
        // A word in a comment replaces no program.
        ("g_7_71_game-1.c", &right()),
        ("g_7_72_game-2.c", &always_bob()),
        ("g_7_73_util.h", "// for the game"),
    ]);
    let run = folder
        .run(&format!("{GRADE} --json in"))
        .remarks("handed in again: in/a_1_12_m.h, in/b_2_21_game.c\n");
    let expected = [
        "a|1|100", "b|2|0", "c|3|100", "d|4|100", "e|5|100", "f|6|100", "g|7|100",
    ];
    assert_eq!(marks(&folder), expected);

    let row = run.out.lines().find(|row| row.contains("b_2_21_game.c"));
    let row: Value = serde_json::from_str(row.unwrap()).unwrap();
    assert!(row["hint"].as_str().unwrap().contains("replaced"), "{row}");
}

/// All that is said of an export in which each of these files has the text.
fn notes(names: &[&str], text: &str) -> String {
    let files: Vec<_> = names.iter().map(|&name| (name, text)).collect();
    let run = with_files(&files).run("grade --no-sandbox --runs 1 --json in");
    run.err + &run.out
}

#[test]
fn several_students_are_never_merged_in_silence() {
    let wrappers: [&[&str]; 4] = [
        &["all/s_901/a.c", "all/s_902/a.c"],
        &["all/ann.c", "all/bo.c", "README.txt"],
        &["all/lee_1_5_a.c", "all/kim_2_6_a.c", "model.c"],
        &["mon/a/1.c", "mon/b/2.c", "mon/c/3.c", "tue/d/4.c"],
    ];
    for names in wrappers {
        let notes = notes(names, &right());
        assert!(notes.contains("but may hold a class"), "{notes}");
    }
    let functions = notes(
        &["all/ann.c", "all/bo.c"],
        "char winner(int *a, int n) { return 'A'; }",
    );
    assert!(functions.contains("but may hold a class"), "{functions}");

    let numbered = notes(&["hw_1_501_ann.c", "hw_1_502_bo.c"], &right());
    assert!(
        numbered.contains("may be different students'"),
        "{numbered}"
    );

    let attempts = [
        "all/Game_ann_attempt_2026-10-01-09-15-00_a.c",
        "all/Game_bo_attempt_2026-10-01-09-15-00_a.c",
    ];
    let refusal = notes(&attempts, &right());
    assert!(refusal.contains("error: in/all holds"), "{refusal}");
}

#[test]
fn an_ordinary_hand_in_raises_no_doubt() {
    let exports: [&[&str]; 4] = [
        &["ann/src/a.c", "ann/doc/a.txt"],
        &["ann/old/a.c", "ann/new/a.c", "bo/a.c"],
        &[
            "ann/a.c",
            "ann/run_1_2_a.txt",
            "ann/log_3_4_a.txt",
            "bo/a.c",
        ],
        &["lee_1_5_a.c", "lee_1_6_a-1.c", "lee_1_7_notes.txt"],
    ];
    for names in exports {
        let notes = notes(names, &right());
        assert!(notes.contains("note: found"), "{notes}");
        for doubt in ["may hold a class", "--pattern"] {
            assert!(!notes.contains(doubt), "{notes}");
        }
    }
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
