//! `diffgame grade --gradebook`, and the other files that go back to the course system.
#![cfg(unix)]

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    process::Command,
    time::{Duration, Instant},
};

use crate::temp_folder::{TempFolder, c_program};

const GRADE: &str = "grade --no-sandbox --time-limit 30 --out out";
const FILL: &str = "--gradebook grades.csv --column Game --points 10";

fn uploads(folder: &TempFolder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("out/upload")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The binary, started by a shell after these commands.
fn after(commands: &str, folder: &TempFolder, arguments: &str) -> std::process::Output {
    Command::new("sh")
        .args(["-c", &format!("{commands}; exec \"$0\" {arguments}")])
        .arg(env!("CARGO_BIN_EXE_diffgame"))
        .current_dir(folder.path(""))
        .output()
        .unwrap()
}

#[test]
fn a_class_goes_back_to_moodle() {
    let worksheet = "\u{feff}Identifier,\"Full name\",Game,\"Game can be changed\"\n\
                     \"Participant 1101\",\"Ann Lee\",{1101},Yes\n\
                     \"Participant 101\",\"Ann Lee\",{101},Yes\n\
                     \"Participant 103\",\"Zoë Roy\",,Yes\n\
                     \"Participant 104\",\"Di Wu\",,Yes\n\
                     \"Participant 105\",\"Eve Ng\",8.50,Yes\n";
    let before = worksheet.replace("{101}", "").replace("{1101}", "");
    let no_gcd = c_program("read_set(); say(max - n);");
    let folder = TempFolder::new()
        .with("grades.csv", &before)
        .with(
            "in/Ann Lee_101_assignsubmission_file/a.c",
            c_program("answer();"),
        )
        .with("in/Ann Lee_1101_assignsubmission_file/a.c", &no_gcd)
        .with("in/Zoë Roy_103_assignsubmission_file/a.png", "")
        .with("in/Eve Ng_105_assignsubmission_file/a.c", no_gcd + "\n")
        .with(
            "in/Gone_999_assignsubmission_file/a.c",
            c_program("answer(); "),
        );
    let run = folder
        .run(&format!("{GRADE} {FILL} --json in"))
        .exits(1)
        .remarks("ids under `Identifier`, and gets the marks under `Game`")
        .remarks("Gone (999), who earned 10, has no row")
        .remarks("Eve Ng (105), who earned 3, keeps the gradebook's `8.50`")
        .remarks("2 new marks")
        .remarks("1 row with no settled mark, and 1 row with no hand-in");
    assert!(run.out.lines().all(|line| line.starts_with('{')), "{run:?}");

    let filled = worksheet.replace("{101}", "10").replace("{1101}", "3");
    assert_eq!(folder.read("out/gradebook.csv"), filled);
    assert_eq!(folder.read("grades.csv"), before);
    // A page for Eve would contradict her cell.
    let settled = ["Ann Lee_101", "Ann Lee_1101", "Gone_999"];
    let names = settled.map(|student| format!("{student}_assignsubmission_file_feedback.txt"));
    assert_eq!(uploads(&folder), names);
    for (student, name) in settled.iter().zip(&names) {
        let page = folder.read(&format!("out/{student}.txt"));
        assert_eq!(folder.read(&format!("out/upload/{name}")), page);
    }
}

#[test]
fn a_second_run_undoes_no_appeal() {
    let table = "Name;Game [Total Pts: 20 Score]\nann;10,00\nbo;9,5\ncy;0\n";
    let folder = TempFolder::new()
        .with("grades.csv", table)
        .with("in/ann.c", c_program("answer();"))
        .with("in/bo.c", c_program("answer(); "))
        .with("in/cy.png", "");
    folder
        .run(&format!("{GRADE} {FILL} --runs 3 in"))
        .remarks("gives the task 20 points")
        .remarks("kept the 0 in 1 cell")
        .remarks("kept 1 cell with the same mark")
        .remarks("bo, who earned 10, keeps the gradebook's `9,5`");
    assert_eq!(folder.read("out/gradebook.csv"), table);
}

#[test]
fn an_export_in_another_kind_of_archive_is_pointed_out() {
    TempFolder::new()
        .with("grades.csv", "Name,Game\nann,\n")
        .with("export.rar", "Rar!")
        .run(&format!("{GRADE} {FILL} export.rar"))
        .exits(2)
        .remarks("if export.rar is the whole export, unpack it");
}

#[test]
fn feedback_for_canvas_needs_no_gradebook() {
    let folder = TempFolder::new()
        .with("in/leeann_LATE_1234_90001_a.c", c_program("answer();"))
        .with("in/leeann_LATE_1234_90002_notes.txt", "")
        .with("in/kimbo_1235_text.html", "");
    folder.run(&format!("{GRADE} --runs 3 in"));
    assert_eq!(uploads(&folder), ["leeann_LATE_1234_90001_feedback.txt"]);
    assert!(!folder.path("out/gradebook.csv").exists());
}

#[test]
fn a_fault_is_found_before_anything_runs_or_is_written() {
    let folder = TempFolder::new()
        .with("grades.csv", "Name,Game\nann,\n")
        .with("five.csv", "Name,Game [Total Pts: 5 Score]\nann,\n")
        .with("others.csv", "Name,Game\nbo,\n")
        .with("in/ann.c", c_program("answer();"));
    for (flags, cause) in [
        ("--out out --gradebook grades.csv --points 10", "--column"),
        ("--out out --gradebook grades.csv --column Game", "--points"),
        (
            "--out out --gradebook five.csv --column Game --points 10",
            "only 5 points: leave out --points",
        ),
        ("--out out --column Game --points 10", "--gradebook"),
        (FILL, "--out"),
        (
            "--out out --gradebook grades.csv --column Game --points 2,5",
            "like 10 or 2.5",
        ),
        (
            "--out out --gradebook grades.csv --column Quiz --points 10",
            "`Name`, `Game`",
        ),
        (
            "--out out --gradebook others.csv --column Game --points 10",
            "such as `ann`",
        ),
        (
            "--out out --gradebook none.csv --column Game --points 10",
            "cannot open none.csv",
        ),
    ] {
        let run = folder.run(&format!("grade --no-sandbox {flags} in"));
        assert_eq!(run.exits(2).remarks(cause).out, "");
        assert!(!folder.path("out").exists());
    }
}

#[test]
fn a_gradebook_in_the_export_is_no_hand_in() {
    let folder = TempFolder::new()
        .with("in/grades.csv", "Name,Game\nann,\n")
        .with("in/ann.c", c_program("answer();"));
    let flags = "--runs 3 --gradebook ./in/grades.csv --column G --points 2.5";
    folder.run(&format!("{GRADE} {flags} in")).exits(0);
    assert_eq!(folder.read("out/gradebook.csv"), "Name,Game\nann,2.5\n");
}

#[test]
#[cfg(target_os = "linux")]
fn after_an_interruption_the_gradebook_holds_what_was_settled() {
    let folder = TempFolder::new()
        .with("grades.csv", "Name,Game\na,\nb,\n")
        .with("in/a.c", c_program("read_set(); sleep(9999);"))
        .with("in/b.c", c_program("answer();"));
    let flags = "--no-sandbox --time-limit 3600 --runs 3 --jobs 2 --out out";
    let mut grade = folder.command(&format!("grade {flags} {FILL} in"));
    let grade = grade.spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(300);
    while !folder.path("out/marks.csv").exists() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    let kill = format!("kill {}", grade.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();

    let notes = String::from_utf8(grade.wait_with_output().unwrap().stderr).unwrap();
    assert!(notes.contains("1 new mark."), "{notes}");
    assert_eq!(folder.read("out/gradebook.csv"), "Name,Game\na,\nb,10\n");
}

/// A limit on the size of a file stands in for a full disk: a write stops part of the way.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 8";

#[test]
fn a_full_disk_leaves_only_whole_rows() {
    let mut folder = TempFolder::new();
    // Long paths make marks.csv the first file to pass the limit.
    let long_name = vec!["x".repeat(200); 3].join("/");
    for number in 0..8 {
        folder = folder.with(&format!("in/{number}/{long_name}.png"), "");
    }
    let output = after(FULL_DISK, &folder, &format!("{GRADE} --jobs 1 in"));
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{error}");
    assert!(error.contains("cannot write out/marks.csv"), "{error}");

    let table = folder.read("out/marks.csv");
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    let rows = rows.map(Result::unwrap).count();
    assert!(rows > 1 && table.ends_with('\n'), "{table}");
    // Beside the table lie our own folder, the pages of its rows and of the student who did not
    // fit, and no draft.
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), rows + 3);
}

#[test]
fn a_full_disk_leaves_no_part_of_a_gradebook() {
    let table = format!("Name,Game\nann,\n{}", "other,5\n".repeat(2000));
    let folder = TempFolder::new()
        .with("grades.csv", table)
        .with("in/ann.png", "");
    let output = after(FULL_DISK, &folder, &format!("{GRADE} {FILL} in"));
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("cannot write out/gradebook.csv"), "{error}");
    let left = fs::read_dir(folder.path("out"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    assert!(left.eq([".diffgame"]));
}

#[test]
fn the_files_have_the_usual_permissions() {
    let folder = TempFolder::new()
        .with("grades.csv", "Name,Game\nann,\n")
        .with("in/ann.png", "");
    after("umask 027", &folder, &format!("{GRADE} {FILL} in"));
    for name in ["out/marks.csv", "out/gradebook.csv", "out/ann.txt"] {
        let mode = folder.path(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o640, "{name}");
    }
}

#[test]
#[ignore = "needs bwrap and Python"]
fn no_program_sees_the_gradebook() {
    // A toolchain is in view, and so is whatever else lies in it.
    let folder = TempFolder::new()
        .with("venv/grades.csv", "Name,Game\ngrades,\nnotes,\n")
        .with("venv/notes.csv", "Name");
    let reads = |name: &str| {
        let path = folder.path(name).display().to_string();
        format!("input()\nprint('Alice' if open('{path}').read() else 'Bob')")
    };
    let reads_grades = reads("venv/grades.csv");
    let reads_notes = reads("venv/notes.csv");
    let folder = folder
        .with("in/grades.py", reads_grades)
        .with("in/notes.py", reads_notes)
        .with("tests/1.in", "2\n2 3\n");
    let use_venv = "python3 -m venv --without-pip venv; PATH=\"$PWD/venv/bin:$PATH\"";
    let flags = "--gradebook venv/grades.csv --column Game --points 10 --input tests";
    let arguments = format!("grade --time-limit 30 --out out --json {flags} in");
    let printed = String::from_utf8(after(use_venv, &folder, &arguments).stdout).unwrap();
    let passed: Vec<_> = printed
        .lines()
        .map(|row| row.contains("\"passed\":1"))
        .collect();
    assert_eq!(passed, [false, true], "{printed}");
}
