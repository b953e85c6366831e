//! Exports on disk, and the hand-ins that are made of them. No process is started.

use std::fs;

use anyhow::Result;
use tempfile::TempDir;

use super::{Export, File, Form, HandIn};

pub fn folder_with(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

fn export_of(names: &[&str], pattern: Option<&str>) -> Result<Export> {
    let files: Vec<_> = names.iter().map(|&name| (name, "")).collect();
    let form = pattern.map(|pattern| Form::of_pattern(pattern).unwrap());
    Export::read(&[folder_with(&files).path().into()], form.as_ref(), &[])
}

/// `NAME|ID: FILES` for each student, with brackets around a file that has an obstacle.
pub fn students(export: &Export) -> Vec<String> {
    let mut students = Vec::new();
    for hand_in in &export.hand_ins {
        if let Some(student) = &hand_in.student {
            let files: Vec<_> = hand_in.files.iter().map(built_as).collect();
            let files = files.join(" ");
            students.push(format!("{}|{}: {files}", student.name, student.id));
        }
    }
    students
}

fn built_as(file: &File) -> String {
    let name = file.name.display().to_string().replace('\\', "/");
    match file.obstacle {
        Some(_) => format!("[{name}]"),
        None => name,
    }
}

/// The doubts that hold if each source is a program.
pub fn doubts(export: &Export) -> String {
    let of = |hand_in: &HandIn| {
        hand_in
            .doubt_with(hand_in.count_sources())
            .map(String::from)
    };
    export.hand_ins.iter().filter_map(of).collect()
}

#[test]
fn blackboards_receipts_are_passed_over_and_its_attempts_kept_apart() {
    let names = [
        "Game_alee_attempt_2026-10-01-09-15-00.txt",
        "Game_alee_attempt_2026-10-01-09-15-00_a.c",
        "Game_bkim_attempt_2026-10-01-09-00-00_a.c",
        "Game_bkim_attempt_2026-10-01-09-00-00_m.h",
        "Game_bkim_attempt_2026-10-02-09-00-00_m.h",
        "Game_croy_attempt_2026-10-01-09-15-00.txt",
    ];
    let export = export_of(&names, None).unwrap();
    let expected = [
        "alee|: [Game_alee_attempt_2026-10-01-09-15-00.txt] a.c",
        "bkim|: 2026-10-01-09-00-00/a.c 2026-10-01-09-00-00/m.h 2026-10-02-09-00-00/m.h",
        "croy|: [Game_croy_attempt_2026-10-01-09-15-00.txt]",
    ];
    assert_eq!(students(&export), expected);
    let obstacle = export.hand_ins[0].files[0].obstacle.unwrap();
    assert!(obstacle.starts_with("it is Blackboard's receipt"));
}

#[test]
fn the_systems_own_lists_are_no_students() {
    let names = [
        "4101-77 - Ann Lee - Mar 3, 2026 914 AM - a.c",
        "4101-77 - Ann Lee - Mar 3, 2026 914 AM - m.h",
        "index.html",
        "submission_metadata.yml",
    ];
    let export = export_of(&names, None).unwrap();
    assert_eq!(students(&export), ["Ann Lee|4101: a.c m.h"]);
}

#[test]
fn a_course_systems_name_is_never_hidden() {
    let names = [
        ". Mono_45_assignsubmission_file/a.c",
        ". Mono_45_assignsubmission_file/.hidden.c",
        ".Duo_46_assignsubmission_file_a.c",
        "._.Duo_46_assignsubmission_file_a.c",
        ".NET_jo_attempt_2026-10-01-09-15-00_a.c",
        ".lee_1_5_a.c.swp",
        ".DS_Store",
        "__MACOSX/a.c",
    ];
    let export = export_of(&names, None).unwrap();
    assert_eq!(
        students(&export),
        [". Mono|45: a.c", ".Duo|46: a.c", "jo|: a.c"]
    );
}

#[test]
fn a_pattern_gives_the_student_and_the_files_own_name() {
    let names = [
        "a - Zoë Lee.c",
        "m - Zoë Lee.h",
        "a - Bo Kim.c",
        "m - Bo Kim.h",
    ];
    let export = export_of(&names, Some(r"^(?<file>.+) - (?<name>.+)\.\w+$")).unwrap();
    assert_eq!(students(&export), ["Bo Kim|: a.c m.h", "Zoë Lee|: a.c m.h"]);
}

#[test]
fn of_canvass_versions_the_later_is_meant() {
    let folder = folder_with(&[
        // A helper is handed in again.
        ("a_1_11_main.c", "#include \"m.h\""),
        ("a_1_12_m.h", ""),
        ("a_1_13_m-1.h", ""),
        // So is a program.
        ("b_2_21_game.c", ""),
        ("b_2_22_game-1.c", ""),
        // Only the last of many hand-ins is in the export.
        ("c_3_31_main-7.c", "#include \"m.h\""),
        ("c_3_32_m-0a1b2c3d-0a1b-4c2d-8e3f-0a1b2c3d4e5f.h", ""),
        // The student chose these numbers.
        ("d_4_41_lab-1.c", ""),
        ("d_4_42_lab-2.c", ""),
        ("e_5_51_main.c", "#include \"m-1.h\""),
        ("e_5_52_m.h", ""),
        ("e_5_53_m-1.h", ""),
        ("f_6_61_game-1.c", ""),
        ("f_6_62_game.c", ""),
        // A word in a comment replaces no program.
        ("g_7_71_game-1.c", ""),
        ("g_7_72_game-2.c", ""),
        ("g_7_73_util.h", "// for the game"),
    ]);
    let export = Export::read(&[folder.path().into()], None, &[]).unwrap();
    let expected = [
        "a|1: main.c [m.h] m.h",
        "b|2: [game.c] game.c",
        "c|3: main-7.c m.h",
        "d|4: lab-1.c lab-2.c",
        "e|5: main.c m.h m-1.h",
        "f|6: game-1.c game.c",
        "g|7: game-1.c game.c util.h",
    ];
    assert_eq!(students(&export), expected);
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
        let doubts = doubts(&export_of(names, None).unwrap());
        assert!(doubts.contains("but may hold a class"), "{names:?}");
    }
    let numbered = export_of(&["hw_1_501_ann.c", "hw_1_502_bo.c"], None).unwrap();
    assert!(doubts(&numbered).contains("may be different students'"));

    let attempts = [
        "all/Game_ann_attempt_2026-10-01-09-15-00_a.c",
        "all/Game_bo_attempt_2026-10-01-09-15-00_a.c",
    ];
    let refusal = export_of(&attempts, None).err().unwrap().to_string();
    assert!(refusal.contains("all holds the folders"), "{refusal}");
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
        assert_eq!(doubts(&export_of(names, None).unwrap()), "", "{names:?}");
    }
}
