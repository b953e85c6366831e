//! `diffgame grade`: a mark is settled by the runs, or listed for review.
#![cfg(unix)]

use serde_json::Value;

use crate::{
    marks_csv::{GRADE, marks, with_files},
    temp_folder::{TempFolder, c_program},
};

const NO_GCD: &str = "read_set(); say(max - n);";

/// Each student's mark, with `?` after it if it needs review.
fn outcomes(folder: &TempFolder) -> Vec<String> {
    let mut outcomes = Vec::new();
    for row in marks(folder, "student,mark,review") {
        let cells: Vec<&str> = row.splitn(3, '|').collect();
        let doubt = if cells[2].is_empty() { "" } else { "?" };
        outcomes.push(format!("{} {}{doubt}", cells[0], cells[1]));
    }
    outcomes
}

#[test]
fn every_form_of_the_output_says_which_marks_need_review() {
    let folder = with_files(&[
        ("always.c", &c_program("read_set(); say(0);")),
        ("broken.c", "int main(void) { oops }"),
        ("picture.png", "PNG"),
        ("right.c", &c_program("answer(); /* alone */")),
        ("versions/new.c", &c_program("answer();")),
        ("versions/old.c", &c_program(NO_GCD)),
    ]);
    let run = folder.run(&format!("{GRADE} in")).exits(1);
    assert_eq!(
        outcomes(&folder),
        [
            "always 0?",
            "broken 0?",
            "picture ?",
            "right 100",
            "versions 100?"
        ]
    );
    let (_, listed) = run.out.split_once("4 marks to review:\n").unwrap();
    let starts_a_reason = |line: &&str| !line.starts_with(' ');
    let students = listed
        .lines()
        .filter(starts_a_reason)
        .map(|line| line.split(':').next().unwrap());
    assert!(
        students.eq(["always", "broken", "picture", "versions"]),
        "{listed}"
    );
    assert!(listed.contains("(new.c: 100, old.c: 30)"), "{listed}");
    assert!(folder.read("out/broken.txt").contains("not final"));
    assert!(!folder.read("out/right.txt").contains("not final"));

    let run = folder.run("grade --no-sandbox --json --runs 4 in/right.c in/broken.c");
    let run = run.exits(1).remarks("1 mark to review");
    let rows: Vec<Value> = run
        .out
        .lines()
        .map(|row| serde_json::from_str(row).unwrap())
        .collect();
    assert_eq!(
        rows[1].as_object().unwrap().iter().next_back(),
        Some((&"review".into(), &Value::Null))
    );
    assert!(
        rows[0]["review"]
            .as_str()
            .unwrap()
            .contains("does not build")
    );
}

#[test]
fn a_fixed_example_or_guess_is_reviewed_with_its_cause() {
    let folder = with_files(&[
        (
            "example.c",
            r#"#include <stdio.h>
            int main(void) { puts((3 / 1 - 2) % 2 ? "Alice" : "Bob"); }"#,
        ),
        (
            "pauses.c",
            r#"#include <stdio.h>
            char *winner(int *a, int n) { return (a[1] - n) % 2 ? "Alice" : "Bob"; }
            int main(void) { int a[] = {2, 3}; puts(winner(a, 2)); getchar(); }"#,
        ),
        (
            "guess.c",
            r#"#include <stdio.h>
            int main(void) { puts("Bob"); }"#,
        ),
    ]);
    folder.run(&format!("{GRADE} in")).exits(1);
    assert_eq!(outcomes(&folder), ["example 0?", "guess 0?", "pauses 0?"]);
    let reviews = marks(&folder, "review");
    assert!(
        reviews[0].contains("no main code") && reviews[1].contains("no main code"),
        "{reviews:?}"
    );
    assert!(
        reviews[2].contains("without reading the values"),
        "{reviews:?}"
    );
}

#[test]
fn a_plainly_wrong_draft_does_not_hide_a_program_in_doubt() {
    let folder = with_files(&[
        ("ann/draft.c", &c_program("read_set(); say(1);")),
        ("ann/final.c", &c_program("answer(); oops")),
    ]);
    folder.run(&format!("{GRADE} in")).exits(1);
    let row = &marks(&folder, "file,review")[0];
    assert!(
        row.starts_with("in/ann/final.c|") && row.contains("does not build"),
        "{row}"
    );
}

#[test]
fn a_low_mark_is_reviewed_if_code_beside_it_could_not_be_run() {
    let mut folder = TempFolder::new();
    for other in ["final.c.txt", "final.ipynb", "notes.txt"] {
        let program = format!("{}// {other}", c_program(NO_GCD));
        folder = folder
            .with(&format!("in/{other}/old.c"), program)
            .with(&format!("in/{other}/{other}"), "");
    }
    folder.run(&format!("{GRADE} in")).exits(1);
    assert_eq!(
        outcomes(&folder),
        ["final.c.txt 30?", "final.ipynb 30?", "notes.txt 30"]
    );
}

#[test]
fn a_program_that_reads_its_own_file_is_told_so() {
    let program =
        c_program(r#"if (!access("own", R_OK)) dup2(fileno(fopen("own", "r")), 0); answer();"#);
    let folder = with_files(&[("ann/a.c", &program), ("ann/own", "2\n2 3\n")]);
    folder
        .run(&format!("{GRADE} in"))
        .prints("without reading standard input");
    assert_eq!(outcomes(&folder), ["ann 0?"]);
}

#[test]
fn a_prompt_for_each_of_many_values_passes() {
    let asks = r#"scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            printf("Please enter element %d: ", i);
            scanf("%d", a + i); g = gcd(g, a[i]); if (a[i] > max) max = a[i];
        }
        say(max / g - n);"#;
    let folder = with_files(&[("a.c", &c_program(asks))]);
    folder
        .run(&format!("{GRADE} --lenient --max-size 100000 --runs 6 in"))
        .exits(0);
}

#[test]
fn a_file_that_two_students_have_is_reviewed_unless_it_was_handed_out() {
    let lecture = c_program("answer();");
    let folder = with_files(&[
        ("ann/lecture.c", &lecture),
        ("ann/own.c", &c_program(NO_GCD)),
        ("bo/copy.c", &lecture),
        ("cy/saved_on_windows.c", &lecture.replace('\n', "\r\n")),
    ]);
    let folder = folder
        .with("handed-out/week 1/demo.c", &lecture)
        .with("slides/1.pdf", "");
    folder
        .run(&format!("{GRADE} --runs 4 in"))
        .exits(1)
        .prints("bo: ann handed in the very same");
    assert_eq!(outcomes(&folder), ["ann 100?", "bo 100?", "cy 100"]);

    std::fs::remove_dir_all(folder.path("out")).unwrap();
    folder
        .run(&format!("{GRADE} --starter handed-out in"))
        .exits(1)
        .prints("it was handed out");
    assert_eq!(outcomes(&folder), ["ann 30", "bo ?", "cy ?"]);

    folder
        .run("grade --no-sandbox --starter nowhere in")
        .exits(2)
        .remarks("cannot open nowhere");
    folder
        .run("grade --no-sandbox --starter slides in")
        .exits(2)
        .remarks("found no source");
}

#[test]
fn a_starter_is_built_with_and_a_page_is_written_for_the_student() {
    let library = c_program("").replace("int main(void)", "void unused(void)");
    let folder = with_files(&[
        (
            "ann/main.c",
            "void answer(void);\nint main(void) { answer(); }",
        ),
        ("ann/game.c", &library),
        (
            "bo.c",
            &c_program(r#"read_set(); puts((max / g - n) % 2 ? "First" : "Second");"#),
        ),
    ]);
    let run = folder.run(&format!("{GRADE} --runs 4 --starter in/ann/game.c in"));
    run.exits(1).prints("It calls the players First and Second");
    assert_eq!(outcomes(&folder), ["ann 100", "bo 0?"]);
    assert!(
        folder
            .read("out/ann.txt")
            .ends_with("Also handed in: game.c\n")
    );
    let page = folder.read("out/bo.txt");
    assert!(
        page.contains("First and Second") && !page.contains("--"),
        "{page}"
    );
}

#[test]
fn a_starter_is_supplied_to_a_student_who_did_not_hand_it_back() {
    let library = c_program("").replace("int main(void)", "void unused(void)");
    let main = "#include \"game.h\"\nint main(void) { answer(); }";
    let folder = with_files(&[
        ("ann/src/main.c", main),
        ("bo/main.c", &format!("{main} // Bo")),
        (
            "bo/game.c",
            "#include <stdio.h>\nvoid answer(void) { getchar(); puts(\"Bob\"); }",
        ),
    ]);
    let folder = folder
        .with("given/game.c", library)
        .with("given/game.h", "void answer(void);");
    folder
        .run(&format!("{GRADE} --runs 4 --starter given in"))
        .exits(1);
    // Bo's own file of that name is the one that counts.
    assert_eq!(
        marks(&folder, "student,verdict"),
        ["ann|accepted", "bo|wrong-answer"]
    );
}

#[test]
#[ignore = "needs bwrap"]
fn a_program_that_fills_the_disk_costs_no_classmate_a_mark() {
    let hog = r#"FILE *log = fopen("log", "w"); for (;;) fputs("step\n", log);"#;
    let mut folder = with_files(&[("a_hog.c", &c_program(hog))]);
    for name in ["b", "c", "d"] {
        folder = folder.with(
            &format!("in/{name}.c"),
            c_program(&format!("answer(); /* {name} */")),
        );
    }
    let status = std::process::Command::new("bwrap")
        .args(["--dev-bind", "/", "/", "--size", "8000000", "--tmpfs"])
        .arg(folder.path("tmp"))
        .arg(env!("CARGO_BIN_EXE_diffgame"))
        .args("grade --no-sandbox --jobs 2 --runs 4 --out out in".split(' '))
        .current_dir(folder.path(""))
        .env("TMPDIR", folder.path("tmp"))
        .output()
        .unwrap();
    assert_eq!(
        outcomes(&folder),
        ["a_hog 0?", "b 100", "c 100", "d 100"],
        "{status:?}"
    );
    assert!(marks(&folder, "review")[0].contains("the disk was full"));
}

#[test]
fn a_hand_in_with_too_many_sources_is_not_tried() {
    let mut folder = with_files(&[("ann/a.c", &c_program("answer();")), ("bo/notes.py", "")]);
    for nth in 0..100 {
        folder = folder.with(&format!("in/ann/{nth}.c"), "");
    }
    folder.run(&format!("{GRADE} --runs 1 in/ann/a.c")).exits(0);
    std::fs::remove_dir_all(folder.path("out")).unwrap();
    folder
        .run(&format!("{GRADE} --runs 1 in"))
        .exits(1)
        .prints("has 101 sources");
    assert_eq!(outcomes(&folder)[0], "ann ?");
}

#[test]
#[ignore = "needs bwrap and Python"]
fn a_right_solution_is_found_whatever_lies_beside_it() {
    let function = "import math\ndef winner(a):\n  \
                    return 'Alice' if (max(a) // math.gcd(*a) - len(a)) % 2 else 'Bob'\n";
    let odd_reader = "from sys import stdin\nprint(winner([*map(int, [*stdin][1].split())]))";
    let folder = with_files(&[
        ("a/game.py", &format!("{function}# a")),
        ("a/hello.py", "print('hello')"),
        ("b/game.py", &format!("{function}# b")),
        (
            "b/test_game.py",
            "import missing\nfrom game import winner\nmissing.check(winner)",
        ),
        (
            "c/game.py",
            &format!("{function}def lcm(x, y):\n  return x * y // math.gcd(x, y)"),
        ),
        ("d/game.py", &format!("{function}{odd_reader}")),
        ("d/scratch.py", "print(open('t', 'w').name)"),
        ("e/game.py", &format!("{function}# e")),
        (
            "e/main.py",
            "from game import winner\nprint(winner(inptu()))",
        ),
    ]);
    folder
        .run("grade --time-limit 30 --runs 4 --out out in")
        .exits(1);
    assert_eq!(
        outcomes(&folder),
        ["a 100", "b 100", "c 100", "d 100", "e 0?"]
    );
}
