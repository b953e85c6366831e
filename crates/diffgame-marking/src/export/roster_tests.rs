//! The roster's table of cases. In a name, `/` at the end marks a folder.

use std::collections::BTreeSet;

use super::{
    forms::{Form, System},
    roster::{Listed, Roster},
};

/// A name, and how it is to be read: `NAME|ID|FILE`, or [`NO_FORM`].
type Case = (&'static str, &'static str);

const NO_FORM: &str = "";

fn entries<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Listed> {
    let mut entries = Vec::new();
    for name in names {
        entries.push(Listed {
            name: name.trim_end_matches('/').into(),
            is_folder: name.ends_with('/'),
            is_nobodys_by_default: false,
        });
    }
    entries
}

fn roster_of(names: &[&str]) -> Roster {
    Roster::read(&entries(names.iter().copied()), None).unwrap()
}

#[track_caller]
fn check(pattern: Option<&str>, systems: &[System], cases: &[Case]) -> Roster {
    let form = pattern.map(|pattern| Form::of_pattern(pattern).unwrap());
    let entries = entries(cases.iter().map(|&(name, _)| name));
    let roster = Roster::read(&entries, form.as_ref()).unwrap();
    for (&(name, expected), reading) in cases.iter().zip(&roster.readings) {
        let found = reading.as_ref().map(|reading| {
            let student = &reading.student;
            format!("{}|{}|{}", student.name, student.id, reading.file)
        });
        assert_eq!(found.unwrap_or_default(), expected, "{name}");
    }
    let used: Vec<_> = roster.forms.iter().map(|form| form.system).collect();
    assert_eq!(used, systems);
    roster
}

#[test]
fn moodle() {
    let cases = [
        ("Ann Lee_101_assignsubmission_file/", "Ann Lee|101|"),
        ("Ann Lee_101_assignsubmission_onlinetext_/", "Ann Lee|101|"),
        ("Ann Lee_1101_assignsubmission_file_/", "Ann Lee|1101|"),
        (
            "Bo_Kim_7_assignsubmission_file_a_1_2_b.c",
            "Bo_Kim|7|a_1_2_b.c",
        ),
        ("Cy_8_assignsubmission_file_../", "Cy|8|"),
        ("Default group_assignsubmission_file/", "Default group||"),
        ("hw_1_2_late.c", NO_FORM),
    ];
    check(None, &[System::Moodle], &cases);
}

#[test]
fn blackboard() {
    let cases = [
        ("HW_1_bo_li_attempt_2026-01-05-10-00-00.txt", "bo_li||"),
        (
            "HW_1_bo_li_attempt_2026-01-05-10-00-00_a_1_2_b.c",
            "bo_li||a_1_2_b.c",
        ),
        (
            "HW_1_jo_attempt_2026-01-05-10-00-00_my_attempt_2.c",
            "jo||my_attempt_2.c",
        ),
        ("HW_1_jo_attempt_2026-01-06-11-00-00_game/", "jo||game"),
    ];
    assert_eq!(check(None, &[System::Blackboard], &cases).task, "HW_1");

    // The task's name alone makes each of these fit Canvas's form too.
    let cases = [
        ("lab_1_2_ann_attempt_2026-01-05-10-00-00_a.c", "ann||a.c"),
        ("lab_1_2_bo_attempt_2026-01-05-10-00-00_a.c", "bo||a.c"),
    ];
    check(None, &[System::Blackboard], &cases);
}

#[test]
fn brightspace() {
    let cases = [
        (
            "4101-77 - Ann Lee - Mar 3, 2026 914 AM - main.py",
            "Ann Lee|4101|main.py",
        ),
        (
            "4101-77 - Ann Lee - Mar 4, 2026 1014 PM - a - 2026.py",
            "Ann Lee|4101|a - 2026.py",
        ),
        (
            "4102-77 - Bo Kim-Roy - Mar 3, 2026 1020 PM/",
            "Bo Kim-Roy|4102|",
        ),
        (
            "4103-77 - Cy - Di Wu - 3 mars 2026 0914 - a.py",
            "Cy - Di Wu|4103|a.py",
        ),
        ("4104-77 - Eve Ng - Sep 29, 2015 4:17 PM/", "Eve Ng|4104|"),
        ("2026-1 - CS101 - Ann 20261234/", NO_FORM),
        ("index.html", NO_FORM),
    ];
    check(None, &[System::Brightspace], &cases);
}

#[test]
fn canvas() {
    let uploads = [
        ("leeann_1234_90001_main.py", "leeann|1234|main.py"),
        ("leeann_1234_90002_346_1_a.py", "leeann|1234|346_1_a.py"),
        (
            "leeann_1234_90003_hw2_question_1_2_a.py",
            "leeann|1234|hw2_question_1_2_a.py",
        ),
        ("kimbo_LATE_21_90004_b_1_2_c.py", "kimbo|21|b_1_2_c.py"),
        ("wudi_42_977_1_main.py", "wudi|42|1_main.py"),
        ("roycy_1235_text.html", "roycy|1235|text.html"),
        ("ngeve_LATE_1236_link.html", "ngeve|1236|link.html"),
        ("oz_1237_90005_game.zip", "oz|1237|game.zip"),
        ("oz_1237_90005_game/", NO_FORM),
        (
            "oz_1237_90006_a_attempt_2026-01-05_b.c",
            "oz|1237|a_attempt_2026-01-05_b.c",
        ),
        ("rubric.pdf", NO_FORM),
    ];
    let anonymous = [
        ("anon_k3PqZ_90001_main.py", "anon_k3PqZ|k3PqZ|main.py"),
        (
            "LATE_anon_70021_90002_1_2_a.py",
            "anon_70021|70021|1_2_a.py",
        ),
        ("anon_7Hh2a_text.html", "anon_7Hh2a|7Hh2a|text.html"),
    ];
    let quiz = [
        (
            "lee_ann1234_question_555_90001_main.py",
            "lee_ann|1234|main.py",
        ),
        (
            "kim-roy_bo7_question_555_90002_1_2_a.py",
            "kim-roy_bo|7|1_2_a.py",
        ),
        ("_1236_question_555_90003_a.py", "1236|1236|a.py"),
    ];
    for cases in [&uploads[..], &anonymous, &quiz] {
        assert!(check(None, &[System::Canvas], cases).uncertain.is_empty());
    }
}

#[test]
fn numbers_alone_do_not_make_a_name_canvass() {
    let exports: [&[&str]; 6] = [
        &["cs_101_1_ann/", "cs_101_1_bo/"],
        &["cs_101_1_ann/", "math_102_2_bo/"],
        &["cs_101_1_ann/", "cs_101_2_bo/", "cs_101_3_cy.c"],
        &["lab_1_2_ann.c", "lab_1_2_bo.c", "lab_2_3_cy.c"],
        &["ann_2026_10_01.c", "bo_2026_10_02.c"],
        &["ann/", "hw_1_2_bo.c"],
    ];
    for names in exports {
        assert!(roster_of(names).forms.is_empty(), "{names:?}");
    }
}

#[test]
fn those_who_may_be_several_are_uncertain() {
    let cases: [(&[&str], &[&str]); 5] = [
        (&["hw_1_501_ann.c", "hw_1_502_bo.c"], &["hw"]),
        (&["cs_1_5_ann.c", "cs_1_6_bo.c", "cs_2_7_cy.c"], &["cs"]),
        (&["cs_1_5_ann.c", "cs_1_5_bo.c", "math_2_6_cy.c"], &["cs"]),
        (
            &[
                "cs_1_5_a.c",
                "cs_1_5_b.c",
                "cs_1_5_c.c",
                "scan_2_6_a.pdf",
                "img_3_7_a.png",
            ],
            &["cs"],
        ),
        // The rest of the class shows that the numbers are ids.
        (
            &["lee_1_5_a.c", "lee_1_5_b.c", "kim_2_6_a.c", "wu_3_7_a.c"],
            &[],
        ),
    ];
    for (names, expected) in cases {
        let roster = roster_of(names);
        let uncertain: BTreeSet<_> = roster
            .uncertain
            .iter()
            .map(|student| &student.name)
            .collect();
        assert!(uncertain.iter().eq(&Vec::from_iter(expected)), "{names:?}");
    }
}

#[test]
fn a_short_number_before_two_long_ones_has_two_readings() {
    let cases = [
        ("lab_1_4101_901_a.c", "lab_1|4101|a.c"),
        ("lab_2_4102_902_a.c", "lab_2|4102|a.c"),
        ("lab_3_LATE_4103_903_a.c", "lab_3|4103|a.c"),
        ("lee_1234_904_12_345_678_a.c", "lee|1234|12_345_678_a.c"),
    ];
    let roster = check(None, &[System::Canvas], &cases);
    let readings = roster.readings.iter().flatten();
    let have_two: Vec<_> = readings.map(|reading| reading.has_two_readings).collect();
    assert_eq!(have_two, [true, true, false, false]);
}

#[test]
fn a_single_user_of_blackboard_may_have_two_readings() {
    for (start, has_two) in [("HW_bo_li", true), ("HW_li", false)] {
        let name = format!("{start}_attempt_2026-01-05-10-00-00_a.c");
        let reading = roster_of(&[&name]).readings.remove(0).unwrap();
        assert_eq!(reading.student.name, "li");
        assert_eq!(reading.has_two_readings, has_two, "{name}");
    }
}

#[test]
fn a_pattern_is_the_only_form() {
    let google_forms = [
        ("main - Ann Lee.py", "Ann Lee||main"),
        ("a - b - Bo Kim.py", "Bo Kim||a - b"),
        ("Cy_8_assignsubmission_file/", NO_FORM),
    ];
    let pattern = r"^(?<file>.+) - (?<name>.+)\.\w+$";
    check(Some(pattern), &[System::Other], &google_forms);

    let autolab = [(
        "a_lee@example.edu_2_handin.py",
        "a_lee@example.edu||handin.py",
    )];
    let pattern = r"^(?<name>.+@.+?)_(?<attempt>\d+)_(?<file>.+)$";
    check(Some(pattern), &[System::Other], &autolab);
}

#[test]
fn a_faulty_pattern_is_refused() {
    for (pattern, cause) in [
        ("(?<id>.+)", "needs a group for the student's name"),
        ("(?<name>.+)_(?<ID>.+)", "a group `ID`"),
        ("(?<name>.+", "group"),
    ] {
        let error = Form::of_pattern(pattern).err().unwrap().to_string();
        assert!(error.contains(cause), "{pattern}: {error}");
    }
    let form = Form::of_pattern("(?<name>.+) - ").unwrap();
    let error = Roster::read(&entries(["ann.c"]), Some(&form))
        .err()
        .unwrap();
    assert!(error.to_string().contains("such as `ann.c`"));
}

#[test]
fn feedback_keeps_what_the_system_looks_for() {
    for (name, expected) in [
        (
            "Ann Lee_101_assignsubmission_onlinetext/",
            Some("Ann Lee_101_assignsubmission_file"),
        ),
        (
            "~Bo_Kim_7_assignsubmission_file_a.c",
            Some("Bo Kim_7_assignsubmission_file"),
        ),
        ("kimbo_LATE_21_90004_1_a.c", Some("kimbo_LATE_21_90004")),
        ("LATE_anon_k3PqZ_90001_a.c", Some("LATE_anon_k3PqZ_90001")),
        ("Default group_assignsubmission_file/", None),
        ("roycy_1235_text.html", None),
        ("lee_ann1234_question_555_90001_a.c", None),
        ("HW_jo_attempt_2026-01-05-10-00-00_a.c", None),
    ] {
        let reading = roster_of(&[name]).readings.remove(0).unwrap();
        assert_eq!(reading.upload_prefix.as_deref(), expected, "{name}");
    }
}
