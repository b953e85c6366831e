//! Zipped exports, and the students' own zips. No process is started.

use std::{
    fs,
    io::{Cursor, Write},
};

use anyhow::Result;
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    Export,
    tests::{doubts, folder_with, students},
    unzip::{Limit, Opened, Unzipped},
};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(folder: &TempDir, names: &[&str]) -> Result<Export> {
    let paths: Vec<_> = names.iter().map(|name| folder.path().join(name)).collect();
    Export::read(&paths, None, &[])
}

fn export_of(files: &[(&str, &[u8])]) -> Export {
    read(
        &folder_with(&[("export.zip", zipped(files))]),
        &["export.zip"],
    )
    .unwrap()
}

#[test]
fn the_export_and_a_students_zip_are_opened_but_nothing_deeper() {
    let library = zipped(&[("deep.py", b"")]);
    let work = zipped(&[
        ("a.py", b"print()"),
        ("lib.zip", &library),
        ("__MACOSX/._a.py", b""),
    ]);
    let export = export_of(&[
        ("Ann Lee_101_assignsubmission_file/work.zip", &work),
        ("Zoë Ng_102_assignsubmission_file/lösung.py", b""),
    ]);
    let expected = [
        "Ann Lee|101: work.zip/a.py work.zip/lib.zip",
        "Zoë Ng|102: lösung.py",
    ];
    assert_eq!(students(&export), expected);
    assert_eq!(doubts(&export), "");

    let file = &export.hand_ins[0].files[0];
    let shown = "export.zip/Ann Lee_101_assignsubmission_file/work.zip/a.py";
    assert!(file.shown.ends_with(shown), "{:?}", file.shown);
    assert_eq!(fs::read(&file.path).unwrap(), b"print()");

    let temporary = export.temporary_folder().unwrap().to_path_buf();
    assert!(file.path.starts_with(&temporary));
    drop(export);
    assert!(!temporary.exists());
}

#[test]
fn one_folder_around_the_class_is_entered_unless_it_is_a_students() {
    let wrapped = export_of(&[
        ("all/ann/a.c", b""),
        ("all/bo.c", b""),
        ("__MACOSX/._all", b""),
    ]);
    assert_eq!(students(&wrapped), ["ann|: a.c", "bo|: bo.c"]);
    let alone = export_of(&[("Ann_1_assignsubmission_file/a.c", b"")]);
    assert_eq!(students(&alone), ["Ann|1: a.c"]);
}

#[test]
fn a_zip_is_a_students_by_its_place_or_its_name() {
    let work = zipped(&[("a.c", b"")]);
    let names = [
        "in/ann.zip",
        "lee_1_5_a.zip",
        "kim_2_6_a.zip",
        "export_2026_10_01.zip",
    ];
    let folder = folder_with(&names.map(|name| (name, &work)));
    assert_eq!(students(&read(&folder, &["in"]).unwrap()), ["ann|: a.c"]);
    let named = read(&folder, &names[1..3]).unwrap();
    assert_eq!(students(&named), ["kim|2: a.zip/a.c", "lee|1: a.zip/a.c"]);
    assert_eq!(students(&read(&folder, &names[3..]).unwrap()), ["a|: a.c"]);
}

#[test]
fn only_the_later_of_canvass_zips_is_opened() {
    let export = export_of(&[
        ("lee_1_5_work.zip", &zipped(&[("old.c", b"")])),
        ("lee_1_6_work-1.zip", &zipped(&[("new.c", b"")])),
    ]);
    assert_eq!(students(&export), ["lee|1: [work.zip] work.zip/new.c"]);
}

#[test]
fn an_export_in_a_folder_is_not_taken_for_a_student() {
    let moodle = zipped(&[
        ("Ann_1_assignsubmission_file/a.c", b""),
        ("Bo_2_assignsubmission_file/a.c", b""),
    ]);
    let formless = zipped(&[("ann/a.c", b""), ("bo/a.c", b"")]);
    let folder = folder_with(&[("one/export.zip", moodle), ("two/export.zip", formless)]);
    let refusal = read(&folder, &["one"]).err().unwrap().to_string();
    assert!(
        refusal.contains("export.zip holds the folders"),
        "{refusal}"
    );
    assert!(doubts(&read(&folder, &["two"]).unwrap()).contains("may hold a class"));
}

#[test]
fn names_are_read_as_windows_and_macos_write_them() {
    let mut work = zipped(&[
        ("src\\a.py", b""),
        ("lo\u{308}sung.py", b""),
        ("/./b.py", b""),
    ]);
    // macOS does not set the flag for UTF-8, which is bit 11 in each entry of the directory.
    for start in 0..work.len() {
        if work[start..].starts_with(b"PK\x01\x02") {
            work[start + 9] &= !8;
        }
    }
    let export = export_of(&[("ann.zip", &work), ("bo.py", b"")]);
    assert_eq!(students(&export)[0], "ann|: b.py lösung.py src/a.py");
}

#[test]
fn a_link_is_neither_made_nor_judged() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    zip.add_symlink("a.c", "../1/bo.c", options).unwrap();
    let work = zip.finish().unwrap().into_inner();
    let export = export_of(&[("ann.zip", &work), ("bo.c", b"")]);
    assert_eq!(students(&export), ["ann|: [a.c]", "bo|: bo.c"]);
    assert!(!export.hand_ins[0].files[0].path.is_symlink());
}

#[test]
fn a_faulty_zip_needs_review_and_stops_nobody_else() {
    let whole = zipped(&[("a.c", b"int main(void) {}")]);
    let mut flipped = whole.clone();
    // The data starts after 30 bytes and the name.
    flipped[36] ^= 1;
    let deep = format!("{}a.c", "a/".repeat(100));
    for (work, cause) in [
        (whole[..whole.len() / 2].to_vec(), "could not be opened"),
        (flipped, "`a.c`"),
        (zipped(&[("../a.c", b"")]), "leads out of the zip"),
        (zipped(&[("a\\..\\..\\a.c", b"")]), "leads out of the zip"),
        (zipped(&[("a.c", b""), ("./a.c", b"")]), "`./a.c`"),
        (zipped(&[(&deep, b"")]), "100 folders deep"),
    ] {
        let export = export_of(&[("ann/work.zip", &work), ("ann/b.c", b""), ("bo.c", b"")]);
        assert_eq!(students(&export), ["ann|: b.c [work.zip]", "bo|: bo.c"]);
        let doubt = export.hand_ins[0].doubt_with(0).unwrap();
        assert!(doubt.contains(cause), "{doubt}");
        let temporary = export.temporary_folder().unwrap();
        assert!(!doubt.contains(temporary.to_str().unwrap()), "{doubt}");
        assert_eq!(fs::read_dir(temporary).unwrap().count(), 1);
    }
}

#[test]
fn a_faulty_export_is_an_error() {
    let folder = folder_with(&[("export.zip", "PK")]);
    let error = read(&folder, &["export.zip"]).err().unwrap().to_string();
    assert!(error.starts_with("cannot unzip"), "{error}");
}

#[test]
fn nothing_past_the_limit_is_unpacked() {
    let limit = Limit {
        mebibytes: 1,
        files: 2,
    };
    let mebibyte = vec![0; 1 << 20];
    // The directory states the unpacked size 24 bytes into an entry.
    let mut understated = zipped(&[("a", &mebibyte)]);
    let entry = understated
        .windows(4)
        .position(|start| start == b"PK\x01\x02");
    understated[entry.unwrap() + 24..][..4].copy_from_slice(&10_u32.to_le_bytes());
    for (zip, expected) in [
        (zipped(&[("a", &mebibyte), ("b", b"")]), None),
        (
            zipped(&[("a", &mebibyte), ("b", b"1")]),
            Some("more than 1 MiB"),
        ),
        (
            zipped(&[("a", b""), ("b", b""), ("c", b"")]),
            Some("more than 2 files"),
        ),
        (understated, Some("`a`")),
    ] {
        let folder = folder_with(&[("a.zip", zip)]);
        let opened = Unzipped::default().open(&folder.path().join("a.zip"), limit);
        match opened.unwrap() {
            Opened::Folder(_) => assert_eq!(expected, None),
            Opened::Faulty(fault) => assert!(fault.contains(expected.unwrap()), "{fault}"),
        }
    }
}
