//! Tables as they are downloaded or saved, and what is written into them. No process is started.

use anyhow::Result;

use super::{Author, Cell, Gradebook, Place, Points, PointsError};
use crate::export::Student;

/// A student's name, id and mark.
type Earned = (&'static str, &'static str, u32);

const BY_ID: &[Earned] = &[("Ann Lee", "101", 100), ("Bo Kim", "102", 30)];
const BY_NAME: &[Earned] = &[("Ann Lee", "", 100), ("Bo Kim", "", 30)];

struct Filled {
    bytes: Vec<u8>,
    text: String,
    places: Vec<Place>,
    rows_with_no_hand_in: usize,
}

fn students_of(class: &[Earned]) -> Vec<Student> {
    let student = |&(name, id, _): &Earned| Student {
        name: name.into(),
        id: id.into(),
    };
    class.iter().map(student).collect()
}

/// Opens the column `Game`.
fn open<'a>(
    table: impl AsRef<[u8]>,
    points: Option<&str>,
    students: &'a [Student],
) -> Result<Gradebook<'a>> {
    let points = points.map(|points| points.parse().unwrap());
    let students: Vec<_> = students.iter().collect();
    Gradebook::of_bytes(table.as_ref(), "Game", points, &students)
}

/// Fills in the column `Game`, out of 5 points.
fn fill(table: impl AsRef<[u8]>, class: &[Earned]) -> Result<Filled> {
    let students = students_of(class);
    let mut gradebook = open(table, Some("5"), &students)?;
    for (student, &(_, _, mark)) in students.iter().zip(class) {
        gradebook.enter(student, mark.into(), Author::Runs);
    }
    Ok(Filled {
        bytes: gradebook.filled(),
        text: String::from_utf8_lossy(&gradebook.filled()).into(),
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

fn one_cell(line: usize, held: Option<&str>) -> Place {
    Place::Cells(vec![Cell {
        row: line - 2,
        line,
        held: held.map(String::from),
    }])
}

/// Windows-1252, as far as it agrees with Latin-1.
fn as_excel_saves(text: &str) -> Vec<u8> {
    text.chars().map(|c| c.try_into().unwrap_or(b'?')).collect()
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
        "ID,Note,Game\n101,\"a, \"\"b\"\", \",{5}\n102,\"\n\",{1.5}\n",
        "ID,Quiz,Game,Exam\n101{,,5}\n102,4,{1.5},,,\n",
    ] {
        check(table, BY_ID);
    }
}

#[test]
fn utf16_becomes_utf8() {
    let table = "ID\tNote\tGame\r\n101\tZoë 李\t\r\n102\t\tNeeds Grading\r\n";
    let expected = "\u{feff}ID\tNote\tGame\r\n101\tZoë 李\t5\r\n102\t\t1.5\r\n";
    assert_eq!(fill(utf16(table), BY_ID).unwrap().text, expected);
    let in_ascii = fill(utf16("ID\tGame\n101\t\n102\t"), BY_ID).unwrap();
    assert_eq!(in_ascii.text, "ID\tGame\n101\t5\n102\t1.5");
}

#[test]
fn what_cannot_be_read_exactly_is_refused() {
    let without_mark = &utf16("ID,Game\n101,\n102,\n")[2..];
    let cases: [(&[u8], &str); 7] = [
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
        assert_eq!(filled.places[0], one_cell(2, Some(cell)));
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

    // These are not the export's ids, so the names decide.
    check(
        "First,Last,ID,Game\nBo,Kim,101,{1.5}\nAnn,Lee,102,{5}\n",
        BY_ID,
    );
}

#[test]
fn an_id_counts_only_beside_the_same_name() {
    let class = [
        ("Ann Lee", "101", 100),
        ("Sean OBrien Jr", "102", 30),
        ("Red", "103", 70),
    ];
    for titles in ["ID,Name,Game", "ID,Élève,Game"] {
        let rows = "101,\"LEE, Ann\",{5}\n102,\"Seán O'Brien, Jr.\",{1.5}\n103,Cy Roy,\n";
        let filled = check(&format!("{titles}\n{rows}"), &class);
        assert_eq!(filled.places[2], Place::OtherName { line: 4 });
    }
    // No name is in any row, but the table has names.
    let groups = [("Red", "101", 100), ("Blue", "102", 30)];
    for table in [
        "ID,Full name,Game\n101,Ann Lee,\n102,Bo Kim,\n",
        "Id,Nom,Game\nParticipant 101,Ann Lee,\nParticipant 102,Bo Kim,\n",
    ] {
        refused(table, &groups, "no column holds most");
    }
    // One side gives no name.
    check("ID,Name,Game\n101,,{5}\n102,Bo Kim,{1.5}\n", BY_ID);
    let blind = [("Participant", "101", 100), ("Participant", "102", 30)];
    check(
        "ID,Status,Game\nUser 101,Sent,{5}\nUser 102,Sent,{1.5}\n",
        &blind,
    );
    // Canvas's quiz has dropped a letter, and the parts of the name stand apart.
    let quiz = [("ng_zo", "101", 100)];
    check("Last name,ID,First name,Game\nNg,101,Zoë,{5}\n", &quiz);
}

#[test]
fn a_groups_mark_goes_to_the_rows_that_name_it() {
    let groups = [
        ("Team 12", "1", 100),
        ("Ramp;D", "2", 30),
        ("Default group", "", 70),
        ("Gone", "3", 100),
    ];
    let rows = [
        "Participant 1,Ann,Sent,R&D,{1.5}",
        "Participant 2,Bo,Sent,Team 12,{5}",
        "Participant 3,Cy,Sent,Team 21,",
        "Participant 4,Di,Sent,Team 12,{5}",
        "Participant 5,Ed,Sent,Default group,{3.5}",
        "Participant 6,Fay,Sent,R&D,4",
    ];
    let rows = rows.map(|row| format!("{row},5.00\n")).concat();
    for title in ["Group", "Gruppe"] {
        let filled = check(&format!("ID,Name,Status,{title},Game,Of\n{rows}"), &groups);
        assert_eq!(filled.places[3], Place::NoRow);
        assert_eq!(filled.rows_with_no_hand_in, 1);
    }
    let own = "Team,Name,Game\nRed,Ann,{5}\nC+,Bo,\nred,Cy,{5}\nC#,Di,\n";
    let filled = check(own, &[("red", "", 100), ("C", "", 30)]);
    assert_eq!(filled.places[1], Place::SeveralRows { lines: vec![3, 5] });
}

#[test]
fn brightspaces_table_is_read_as_it_is_exported() {
    let table = "Username,Last Name,First Name,Game Points Grade <Numeric MaxPoints:5>,End\n\
                 #user7001,Kim,Bo,{1.5},#\n#user7002,Lee,Ann,{5},#\n#user7003,Lee,Bo,,#\n";
    assert_eq!(check(table, BY_ID).rows_with_no_hand_in, 1);
}

#[test]
fn names_serve_where_there_are_no_ids() {
    check(
        "Name,Game\n\"Lee, Ann\",{5}\nbo_KIM,{1.5}\nLee Ann,\n",
        BY_NAME,
    );
    check("Name,Game\nAnn Lee,{5}\nBo Kim,{1.5}\n", BY_ID);
    check(
        "Name,Game\nSeán O'Brien,{5}\nNase Orbien,\n",
        &[("Sean OBrien", "", 100)],
    );
    check("No.,Name,Game\n1,Ann Lee,{5}\n2,Bo Kim,{1.5}\n", BY_ID);
    check("Number,Game\n42,{5}\n", &[("0042", "", 100)]);
    check("Name,Game\nZoë,{5}\n", &[("Zoe\u{308}", "", 100)]);
    // This is the worksheet of another task, which must not get these marks.
    let other_task = "ID,Name,Game\nParticipant 7,Ann Lee,\nParticipant 8,Bo Kim,\n";
    refused(other_task, BY_ID, "`Ann Lee` with the id `101`");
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

    // The column before the marks is taken for the groups only in Moodle's worksheet.
    let own = "Login,Year,Nom,Game\nuser1,1,Ann Lee,\nuser2,1,Bo Kim,{1.5}\nuser3,1,Ann Lee,\n";
    check(own, BY_NAME);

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
        one_cell(3, None),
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
        assert_eq!(points.for_mark(mark.into(), '.'), expected);
    }
    assert_eq!("10".parse::<Points>().unwrap().for_mark(72.55, ','), "7,26");
    for points in ["0", "-1", "2,5", "NaN", "inf", "ten"] {
        assert!(points.parse::<Points>().is_err(), "{points}");
    }
}

#[test]
fn a_table_that_is_not_utf8_keeps_its_bytes() {
    let table = "ID;Name;Game\r\n101;Zoë Ng;{5}\r\n102;Łukasz Bäk;{1.5}\r\n103;Zoé Wu;\r\n";
    let before = as_excel_saves(&table.replace("{5}", "").replace("{1.5}", ""));
    let by_id = [("Zoë Ng", "101", 100), ("Łukasz Bäk", "102", 30)];
    let by_name = [("Zoe\u{308} Ng", "", 100), ("Łukasz Bäk", "", 30)];
    for class in [by_id, by_name] {
        let filled = fill(&before, &class).unwrap();
        assert_eq!(filled.bytes, as_excel_saves(&table.replace(['{', '}'], "")));
    }

    let students = students_of(BY_ID);
    let students: Vec<_> = students.iter().collect();
    let table = as_excel_saves("ID;Übung 1\n101;\n102;\n");
    assert!(Gradebook::of_bytes(&table, "Übung", "5".parse().ok(), &students).is_ok());
}

#[test]
fn the_titles_are_the_first_row_that_has_the_column() {
    for heading in ["Class list,,Games of 9B\n", "Game\n", "Spring,CS101\n,,\n"] {
        check(
            &format!("{heading}ID,Game,Note\n101,{{5}},\n102,{{1.5}},\n"),
            BY_ID,
        );
    }
    check(
        "Term;2\nName;Game (55);Note\nLee, Ann;{5};\nKim, Bo;{1.5};\n",
        BY_NAME,
    );
    for table in [
        "Class list,,Games of 9B\nID,Game (55),Note\n101,,\n102,,\n",
        "Task:,,Game\nID,Game,Note\n101,,\n102,,\n",
    ] {
        refused(table, BY_ID, "lines 1 and 2 both have a title like `Game`");
    }
    refused("Term,2\nID,Quiz,Note\n", BY_ID, "on line 2: `ID`, `Quiz`");
}

#[test]
fn the_points_are_the_tables_unless_fewer_are_given() {
    let students = students_of(&BY_ID[..1]);
    for table in [
        "ID,Game,Bestwertung\nTeilnehmer/in101,,\"20,00\"\n",
        "Student,ID,Quiz,Game (55)\n  Points Possible,,5.00,20.00\nAnn Lee,101,,\n",
        "Maximum grade,ID,Game\n20,101,\n,Total,\n",
        "ID,Game [Total Pts: 20 Score] |6617\n101,\n",
        "ID,Game Points Grade <Numeric MaxPoints:20 Weight:5>\n#101,\n",
    ] {
        for (given, page) in [
            (None, "6 of 20"),
            (Some("20"), "6 of 20"),
            (Some("5"), "1.5 of 20"),
        ] {
            assert_eq!(open(table, given, &students).unwrap().in_points(30.0), page);
        }
        let error = open(table, Some("20.01"), &students).err().unwrap();
        assert!(matches!(
            error.downcast_ref(),
            Some(PointsError::AboveMaximum(_))
        ));
    }
    for table in [
        "ID,Game,Quiz\n101,,5.00\n",
        "ID,Game,Present\nuser101,,1\n",
        "ID,Game,Quiz\nParticipant 101,,5.00\nParticipant 102,,4.00\n",
        "ID\tGame [Total Pts: 1,000 Score] |6617\n101\t\n",
    ] {
        let error = open(table, None, &students).err().unwrap();
        assert!(
            matches!(error.downcast_ref(), Some(PointsError::Unknown)),
            "{table}"
        );
    }
}

#[test]
fn canvas_gets_only_the_students_columns_and_the_task() {
    let table = "Student,ID,SIS Login ID,Section,Notes,Quiz (54),Game (55),Final Score\r\n\
                 \x20   Points Possible,,,,,9.00,5.00,(read only)\r\n\
                 \"Lee, Ann\",101,alee,A,\"a, b\",4.00,,44\r\n\"Wu, Di\",103,dwu,A,,,EX,\r\n";
    let expected = "Student,ID,SIS Login ID,Section,Game (55)\r\n    Points Possible,,,,5.00\r\n\
                    \"Lee, Ann\",101,alee,A,5\r\n\"Wu, Di\",103,dwu,A,EX\r\n";
    assert_eq!(
        fill(table, &[("leeann", "101", 100)]).unwrap().text,
        expected
    );
    check(
        "Student,ID,Section,Quiz,Game\nAnn Lee,101,A,4,{5}\n",
        &BY_ID[..1],
    );
}

#[test]
fn only_the_instructor_writes_over_a_cell() {
    let students = students_of(BY_ID);
    let mut gradebook = open("ID;Game\n101;0\n102;1,50\n", Some("5"), &students).unwrap();
    let [ann, bo] = &students[..] else { panic!() };
    gradebook.enter(ann, 100.0, Author::Runs);
    gradebook.enter(bo, 30.0, Author::Runs);
    assert_eq!(gradebook.filled(), b"ID;Game\n101;0\n102;1,50\n");
    assert!(gradebook.contradicts(ann, 100.0));
    assert!(!gradebook.contradicts(bo, 30.0));

    gradebook.enter(ann, 82.5, Author::Instructor);
    assert_eq!(gradebook.filled(), b"ID;Game\n101;4,13\n102;1,50\n");
    assert!(!gradebook.contradicts(ann, 82.5));
}

#[test]
fn the_table_names_a_student_of_whom_the_export_has_a_word() {
    for (name, id, table, expected) in [
        (
            "leeann",
            "101",
            "Student,ID,Game\n\"Lee, Ann\",101,\n",
            Some("Lee, Ann"),
        ),
        (
            "alee",
            "",
            "Last Name,First Name,Username,Game\nLee,Ann,alee,\n",
            Some("Ann Lee"),
        ),
        ("alee", "", "Student,Game\nalee,\n", None),
        ("Ann Lee", "", "Name,Game\n\"Lee, Ann\",\n", None),
        ("Red", "", "Name,Group,Game\nAnn Lee,Red,\n", None),
        ("zng", "", "Name,Login,Game\nZoë Ng,zng,\n", None),
    ] {
        let students = students_of(&[(name, id, 100)]);
        let gradebook = open(as_excel_saves(table), Some("5"), &students).unwrap();
        assert_eq!(
            gradebook.name_of(&students[0]).as_deref(),
            expected,
            "{table}"
        );
    }
}
