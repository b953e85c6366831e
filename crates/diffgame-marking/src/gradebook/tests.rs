//! Tables as they are downloaded or saved, and what is written into them. No process is started.

use anyhow::Result;

use super::{Gradebook, Place, Points};
use crate::export::Student;

/// A student's name, id and mark.
type Earned = (&'static str, &'static str, u32);

const BY_ID: &[Earned] = &[("Ann Lee", "101", 100), ("Bo Kim", "102", 30)];
const BY_NAME: &[Earned] = &[("Ann Lee", "", 100), ("Bo Kim", "", 30)];

struct Filled {
    text: String,
    places: Vec<Place>,
    rows_with_no_hand_in: usize,
}

/// Fills in the column `Game`, out of 5 points.
fn fill(table: impl AsRef<[u8]>, class: &[Earned]) -> Result<Filled> {
    let students: Vec<_> = class
        .iter()
        .map(|&(name, id, _)| Student {
            name: name.into(),
            id: id.into(),
        })
        .collect();
    let students: Vec<_> = students.iter().collect();
    let points = "5".parse().unwrap();
    let mut gradebook = Gradebook::of_bytes(table.as_ref(), "Game", points, &students)?;
    for (student, &(_, _, mark)) in students.iter().zip(class) {
        gradebook.enter(student, mark);
    }
    Ok(Filled {
        text: gradebook.filled(),
        rows_with_no_hand_in: gradebook.rows_with_no_hand_in(),
        places: gradebook
            .entries
            .into_iter()
            .map(|entry| entry.place)
            .collect(),
    })
}

/// In `marked`, `{5}` stands for a cell that is empty before, and holds 5 afterwards.
#[track_caller]
fn check(marked: &str, class: &[Earned]) -> Filled {
    let before: String = marked.split(['{', '}']).step_by(2).collect();
    let filled = fill(&before, class).unwrap();
    assert_eq!(filled.text, marked.replace(['{', '}'], ""));
    filled
}

#[track_caller]
fn refused(table: impl AsRef<[u8]>, class: &[Earned], cause: &str) {
    let error = fill(table, class).err().expect("a refusal").to_string();
    assert!(error.contains(cause), "{error}");
}

fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_other_byte_stays() {
    for table in [
        "ID,Game\n101,{5}\n102,{1.5}\n",
        "ID,Game\r\n102,{1.5}\r\n\r\n101,{5}",
        "Game;ID\r{5};101\r{1.5};102\r",
        "ID\tGame\tNote\n101\t{5}\ta, b; c\n102\t{1.5}\t5\" disk\n",
        "\u{feff}\"ID\",\"Game\"\n\"101\",\"{5}\"\n\"102\",\"{1.5}\"\n",
        "ID,Note,Game\n101,\"a \"\"b\"\",\n102,\",{5}\n102,=1+1,{1.5}\n",
        "ID;Game, of 5, final\n101;{5}\n102;{1.5}\n",
        "Game marks, autumn\n;\nID;Game\n101;{5}\n102;{1.5}\n",
        "sep=;\nID;Game\n101;{5}\n102;{1.5}\n",
        " ID , \"Note, long\" , Game \n 101 , \"a, b\" ,{5}\n 00102,,{1.5}\n",
        "ID,Quiz,Game,Exam\n101{,,5}\n102,4,{1.5},,,\n",
    ] {
        check(table, BY_ID);
    }
}

#[test]
fn utf16_becomes_utf8() {
    let table = "ID\tName\tGame\r\n101\tZoë 李\t\r\n102\t\tNeeds Grading\r\n";
    let expected = "\u{feff}ID\tName\tGame\r\n101\tZoë 李\t5\r\n102\t\t1.5\r\n";
    assert_eq!(fill(utf16(table), BY_ID).unwrap().text, expected);
    let in_ascii = fill(utf16("ID\tGame\n101\t\n102\t"), BY_ID).unwrap();
    assert_eq!(in_ascii.text, "ID\tGame\n101\t5\n102\t1.5");
}

#[test]
fn what_cannot_be_read_exactly_is_refused() {
    let without_mark = &utf16("ID,Game\n101,\n102,\n")[2..];
    let cases: [(&[u8], &str); 8] = [
        (
            b"ID,Name,Game\n101,,\n102,Zo\xeb,\n",
            "line 3 is neither UTF-8",
        ),
        (without_mark, "line 1 has a zero byte"),
        (b"PK\x03\x04", "a workbook"),
        (b"", "no titles"),
        (b"ID Game\n101 \n", "no titles"),
        (b"ID,Game\n101,\n\"102,\n", "line 3 is never closed"),
        (b"ID;Game\n101;\"\n102;\n", "line 2 is never closed"),
        (
            b"ID,Name,Game\n101,\"a\nb\",\n102,Kim,Bo,4\n",
            "line 4 has more cells",
        ),
    ];
    for (table, cause) in cases {
        refused(table, BY_ID, cause);
    }
    let vast = format!("ID,Game{}{}", ",".repeat(9999), "\n1".repeat(9999));
    refused(vast, BY_ID, "more than 10000000 cells");
}

#[test]
fn the_column_is_a_title_or_the_start_of_just_one() {
    check("ID,Game 2,Game,game\n101,,{5},\n102,,{1.5},\n", BY_ID);
    check("ID,Game 2,GAME\n101,,{5}\n102,,{1.5}\n", BY_ID);
    check("ID,A Game,game (55)\n101,,{5}\n102,,{1.5}\n", BY_ID);
    refused(
        "ID,Game (55),Game 2 (56)\n",
        BY_ID,
        "`Game (55)`, `Game 2 (56)`",
    );
    refused("ID,Game,Game\n", BY_ID, "fits 2 columns");
    refused(
        "ID,A Game\nGame,\n",
        BY_ID,
        "titles on line 1: `ID`, `A Game`",
    );
}

#[test]
fn only_a_cell_with_no_mark_is_filled() {
    for cell in [
        "0",
        "4.50",
        "EX",
        "N/A",
        "Needs Grading(3.00)",
        "ill",
        "=B2",
    ] {
        let filled = check(&format!("ID,Game\n101,{cell}\n102,{{1.5}}\n"), BY_ID);
        assert_eq!(filled.places[0], Place::Taken { by: cell.into() });
    }
    let filled = fill("ID,Game\n101,-\n102, needs grading\n", BY_ID).unwrap();
    assert_eq!(filled.text, "ID,Game\n101,5\n102,1.5\n");
}

#[test]
fn an_id_is_a_whole_number_after_a_common_label() {
    let moodle = "Id,Game\nParticipant 1101,\nParticipant 101,{5}\nParticipant 102,{1.5}\n";
    assert_eq!(check(moodle, BY_ID).rows_with_no_hand_in, 1);
    check(
        "ID,Game\nTeilnehmer/in101,{5}\nTeilnehmer/in102,{1.5}\n",
        BY_ID,
    );
    check("ID,Game\n#101,{5}\n#102,{1.5}\n", BY_ID);
    for table in [
        "ID,Game\nParticipant 1101,\nParticipant 1102,\n",
        "User,Game\nalee101,\nbkim102,\n",
        "Score,Game\n0.101,\n0.102,\n",
        "ID,Game\n101,\n103,\n",
        "ID,Game\n7,101\n8,102\n",
    ] {
        refused(table, BY_ID, "no column holds most");
    }
}

#[test]
fn canvass_rows_above_the_students_are_nobodys() {
    let table = "Student,ID,Game (55)\n,,Manual Posting\n    Points Possible,,5.00\n\
                 \"Kim, Bo\",102,{1.5}\n\"Lee, Ann\",101,{5}\n\"Wu, Di\",103,\n";
    let class = [("leeann", "101", 100), ("kimbo", "102", 30)];
    assert_eq!(check(table, &class).rows_with_no_hand_in, 1);
}

#[test]
fn a_number_that_is_an_id_by_chance_gets_no_mark() {
    // The names tell which column is meant.
    check(
        "Name,Quiz,ID,Game\nAnn Lee,102,101,{5}\nBo Kim,101,102,{1.5}\n",
        BY_ID,
    );
    check("Name,No.,Game\nBo Kim,101,{1.5}\nAnn Lee,102,{5}\n", BY_ID);
    refused(
        "Quiz,ID,Game\n102,101,\n101,102,\n",
        BY_ID,
        "`Quiz` and `ID` both hold",
    );
    check("ID,Copy,Game\n101,101,{5}\n102,102,{1.5}\n", BY_ID);

    // Moodle names a group's folder with the group's id, and its other export has the users' ids.
    let groups = [("Red", "101", 100), ("Blue", "102", 30)];
    let worksheet = "ID,Group,Game\nParticipant 101,Blue,\nParticipant 102,Red,\n";
    refused(worksheet, &groups, "no column holds most");
    let other_export = "First,Last,ID,Game\nBo,Kim,101,\nAnn,Lee,102,\n";
    refused(other_export, BY_ID, "no column holds most");
}

#[test]
fn names_serve_where_there_are_no_ids() {
    check(
        "Name,Game\n\"Lee, Ann\",{5}\nbo_KIM,{1.5}\nLee Ann,\n",
        BY_NAME,
    );
    check("Name,Game\nAnn Lee,{5}\nBo Kim,{1.5}\n", BY_ID);
    check("No.,Name,Game\n1,Ann Lee,{5}\n2,Bo Kim,{1.5}\n", BY_ID);
    check("Number,Game\n42,{5}\n", &[("0042", "", 100)]);
    check("Name,Game\nZoë,{5}\n", &[("Zoe\u{308}", "", 100)]);
    // This is the worksheet of another task, which must not get these marks.
    let other_task = "ID,Name,Game\nParticipant 7,Ann Lee,\nParticipant 8,Bo Kim,\n";
    refused(other_task, BY_ID, "ids, such as `101`");
}

#[test]
fn a_row_is_never_guessed() {
    let namesakes = [("Ann Lee", "101", 100), ("Ann Lee", "102", 30)];
    check(
        "ID,Name,Game\n102,Ann Lee,{1.5}\n101,Ann Lee,{5}\n",
        &namesakes,
    );

    let filled = check("Name,Game\nAnn Lee,\nBo Kim,{1.5}\nAnn Lee,\n", BY_NAME);
    assert_eq!(filled.places[0], Place::SeveralRows { lines: vec![2, 4] });

    let class = [
        ("Ann Lee", "", 100),
        ("Ann Lee", "", 30),
        ("Bo", "", 0),
        ("Cy", "", 70),
    ];
    let filled = check("Name,Game\nAnn Lee,\nBo,{0}\n", &class);
    let expected = [
        Place::SharedRow { line: 2 },
        Place::SharedRow { line: 2 },
        Place::Free { row: 1 },
        Place::NoRow,
    ];
    assert_eq!(filled.places, expected);
}

#[test]
fn a_fraction_is_written_as_the_table_writes_them() {
    check("ID;Of;Game\n101;5,00;{5}\n102;5,00;{1,5}\n", BY_ID);
    check(
        "ID,Of,Game\n101,\"5,00\",{5}\n102,\"5,00\",{\"1,5\"}\n",
        BY_ID,
    );
    check(
        "ID;Of;Groups;Game\n101;5.00;1,2;{5}\n102;5.00;;{1.5}\n",
        BY_ID,
    );
    check("ID;Fee;Game\n101;1,000;{5}\n102;;{1.5}\n", BY_ID);
}

#[test]
fn points_are_rounded_to_hundredths() {
    for (points, mark, expected) in [
        ("10", 100, "10"),
        ("100", 100, "100"),
        ("10", 0, "0"),
        ("2.5", 70, "1.75"),
        ("2.5", 43, "1.08"),
        ("0.1", 30, "0.03"),
        ("1.15", 100, "1.15"),
    ] {
        let points: Points = points.parse().unwrap();
        assert_eq!(points.for_mark(mark, '.'), expected);
    }
    for points in ["0", "-1", "2,5", "NaN", "inf", "ten"] {
        assert!(points.parse::<Points>().is_err(), "{points}");
    }
}
