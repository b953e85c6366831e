//! `decisions.csv` as instructors save it.

use tempfile::TempDir;

use super::{
    decisions::{DecisionsFile, Suggested, Suggestion},
    label::Label,
};
use crate::mark::Decision;
use anyhow::Result;
use std::collections::HashMap;

const TITLES: &str = "student,id,review,suggested,mark of 100,comment";
const KEYS: [&str; 5] = [
    "id 7",
    "name Bo",
    "name =Cy",
    "name 202612345678",
    "name Léa",
];

fn suggested() -> Suggested {
    KEYS.map(|key| (key.into(), [0, 30, 70].into())).into()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<HashMap<String, Decision>> {
    let file = DecisionsFile::of_bytes("decisions.csv".as_ref(), bytes.as_ref())?;
    let typed = file.typed(&suggested())?.into_iter();
    Ok(typed.map(|(key, typed)| (key, typed.decision)).collect())
}

fn error_in(rows: &str) -> String {
    format!("{:#}", read(format!("{TITLES}\n{rows}")).unwrap_err())
}

#[test]
fn it_is_read_as_spreadsheets_save_it() {
    let tabs = format!("\u{feff}{TITLES}\r\nZoë Ng,7,,30,87.5,Good\r\n").replace(',', "\t");
    let files: [Vec<u8>; 6] = [
        format!("{TITLES}\nZoë Ng,007,,30,87.5,Good").into(),
        format!(
            "\u{feff}{}\r\n;;;;;\r\nZoë Ng;7;;30;87,5;Good\r\n",
            TITLES.replace(',', ";")
        )
        .into(),
        format!("Class 9B,,,,,\n{TITLES}\n\"Zoë Ng\",\"7\",\"a\nb\",30,\" 87,50 \",\"Good\"\n")
            .into(),
        "Comment,Mark of 100,mine,id,student,review,suggested\nGood,87.5,x,7,Zoe\u{308} Ng\n"
            .into(),
        [TITLES.as_bytes(), b"\r\nZo\xeb Ng,7,,30,87.5,Good\r\n"].concat(),
        tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let good = Decision {
        mark: Some(87.5),
        comment: "Good".into(),
    };
    for file in files {
        let expected = HashMap::from([(KEYS[0].into(), good.clone())]);
        assert_eq!(read(&file).unwrap(), expected, "{}", file.escape_ascii());
    }
    let renamed = [TITLES.as_bytes(), b"\nZoe Ng-Kim,7,,,1,\nL\xe9a,,,,2,"].concat();
    let renamed = read(renamed).unwrap();
    assert_eq!(
        [KEYS[0], KEYS[4]].map(|key| renamed[key].mark),
        [Some(1.0), Some(2.0)]
    );
    let kept_as_text = read(format!("{TITLES}\n'=Cy,,,,0,\n'202612345678,,,,100,")).unwrap();
    assert_eq!(kept_as_text[KEYS[2]].mark, Some(0.0));
    assert_eq!(kept_as_text[KEYS[3]].mark, Some(100.0));
}

#[test]
fn what_cannot_be_used_is_an_error_with_its_line() {
    for mark in ["101", "-1", "80%", "8/10", "1e2", "NaN", "A", ".", "1.2.3"] {
        let error = error_in(&format!("\nBo,,,,{mark},"));
        assert!(
            error.contains(&format!("line 3: the mark `{mark}`")),
            "{error}"
        );
    }
    assert!(error_in("Bo,,,,50,\nBo,,,,60,").contains("lines 2 and 3"));
    assert!(error_in("Lèa,,,,50,").contains("line 2: nobody"));
    assert!(error_in("Bo,,,60,,").contains("line 2: we did not suggest `60`"));
    let older_encoding = read([TITLES.as_bytes(), b"\nBo,,,,50,tr\xe8s bien"].concat());
    assert!(
        older_encoding
            .unwrap_err()
            .to_string()
            .contains("line 2: the comment")
    );
}

#[test]
fn a_students_rows_count_together() {
    let decisions = read(format!(
        "{TITLES}\nBo,,,0,,Late: -10\nBo,,,30,50,Late: -1\nBo,,,70,50,Late: -1"
    ))
    .unwrap();
    assert_eq!(
        decisions[KEYS[1]],
        Decision {
            mark: Some(50.0),
            comment: "Late: -10\nLate: -1".into()
        }
    );
}

#[test]
fn rows_are_added_in_the_form_that_the_file_was_saved_in() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("decisions.csv");
    let saved =
        b"id;student;mine;review;suggested;mark of 100;comment\r\n7;Zo\xeb Ng;x;;30;50;\r\n";
    std::fs::write(&path, saved).unwrap();
    let suggestion = |name: &str, id: &str, review: Option<&str>| Suggestion {
        label: Label {
            name: name.into(),
            id: id.into(),
        },
        review: review.map(String::from),
        mark: Some(30),
    };
    let all = [
        suggestion("Zoë Ng", "7", None),
        suggestion("Bo", "", None),
        suggestion("=Cy", "", Some("a; b")),
    ];
    for _ in 0..2 {
        DecisionsFile::read(folder.path())
            .unwrap()
            .add(all.iter().collect(), &suggested())
            .unwrap();
        let added = b";'=Cy;;\"a; b\";30;;\r\n;Bo;;;30;;\r\n";
        assert_eq!(std::fs::read(&path).unwrap(), [&saved[..], added].concat());
    }
}

#[test]
fn a_mark_beside_an_old_suggestion_is_noticed() {
    for (rows, expected) in [
        ("Bo,,x,0,20,\nBo,,,70,,", true),
        ("Bo,,x,0,,\nBo,,,70,20,", false),
    ] {
        let text = format!("{TITLES}\n{rows}");
        let file = DecisionsFile::of_bytes("decisions.csv".as_ref(), text.as_bytes()).unwrap();
        let typed = file.typed(&suggested()).unwrap();
        assert_eq!(
            typed[KEYS[1]].is_beside_an_old_suggestion, expected,
            "{rows}"
        );
    }
}
