//! `diffgame grade --out`: one fair mark and one page of feedback for each student.
#![cfg(unix)]

use std::{
    fs,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    marks_csv::{GRADE, marks, with_files},
    temp_folder::c_program,
};

#[test]
fn each_student_gets_a_mark_its_cause_and_a_page() {
    let folder = with_files(&[
        ("always.c", &c_program("read_set(); say(1);")),
        ("broken.c", "int main(void) {\n oops }"),
        (
            "crashes.c",
            &c_program("read_set(); fputs(\"first\\nlast words\\n\", stderr); return 3;"),
        ),
        ("killed.c", &c_program("read_set(); raise(SIGTERM);")),
        ("no gcd.c", &c_program("read_set(); say(max - n);")),
        ("right.c", &c_program("answer();")),
        (
            "small.c",
            &c_program("read_set(); say(max > 1000 ? 0 : max / g - n);"),
        ),
        ("zipped.zip", "PK"),
    ]);
    folder
        .run(&format!("{GRADE} in"))
        .exits(1)
        .prints("1 of 8 students accepted");
    assert_eq!(
        marks(&folder, "student,mark,basic,gcd,limits,verdict"),
        [
            "always|0|0|0|0|wrong-answer",
            "broken|0|0|0|0|compile-error",
            "crashes|0|0|0|0|runtime-error",
            "killed|0|0|0|0|runtime-error",
            "no gcd|30|30|0|0|wrong-answer",
            "right|100|30|40|30|accepted",
            "small|70|30|40|0|wrong-answer",
            "zipped|||||not-run",
        ]
    );
    let causes = marks(&folder, "student,cause");
    assert_eq!(causes[0], "always|always-first");
    assert!(causes[1].contains("oops"), "{causes:?}");
    assert_eq!(causes[2], "crashes|last words");
    assert!(causes[3].contains("SIGTERM"), "{causes:?}");
    assert_eq!(causes[4..7], ["no gcd|no-gcd", "right|", "small|"]);
    assert!(causes[7].contains("could not be opened"), "{causes:?}");
    let page = folder.read("out/no gcd.txt");
    for words in [
        "Mark: 30 of 100\n",
        " 0 of 40  other small sets",
        "Input:\n  2\n",
        "The mistake (no-gcd): It counts max - n",
    ] {
        assert!(page.contains(words), "{page}");
    }
    for jargon in ["seed", "shrunk", "codeforces"] {
        assert!(page.is_ascii() && !page.contains(jargon), "{page}");
    }
    folder
        .run("grade --no-sandbox --out in in/right.c")
        .exits(2)
        .remarks("in is not empty");
}

#[test]
fn a_name_stays_text_in_a_cell_and_in_a_path() {
    let folder = with_files(&[
        ("=1+1\n\\x/a.txt", ""),
        ("Zoë.txt", ""),
        ("zoë.pdf", ""),
        ("marks.csv", ""),
    ]);
    folder.run(&format!("{GRADE} in")).exits(1);
    assert_eq!(
        marks(&folder, "student"),
        ["'=1+1\\n\\x", "marks", "zoë", "Zoë"]
    );
    for page in ["=1+1__x.txt", "marks.txt", "zoë.txt", "Zoë (2).txt"] {
        assert!(folder.read(&format!("out/{page}")).starts_with("Student: "));
    }
}

#[test]
fn a_program_is_built_with_its_own_files_and_no_others() {
    let main = "#include <stdio.h>\n#include \"all.h\"
        int main(void) { int n, x, g = 0, m = 0; scanf(\"%d\", &n);
        for (int i = 0; i < n; i++) scanf(\"%d\", &x), g = gcd(g, x), m = x > m ? x : m;
        puts((m / g - n) % 2 ? \"Alice\" : \"Bob\"); }";
    let gcd = "int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }";
    let folder = with_files(&[
        ("ann_1_11_main.c", main),
        ("ann_1_12_all-1.h", "#include \"solution.h\""),
        ("ann_1_13_solution.h", "int gcd(int, int);"),
        ("ann_1_14_solution.c", gcd),
        ("ann_1_16_solution_old.c", gcd),
        ("ann_1_17_scratch.c", "void unused(void) { oops }"),
        ("ann_1_15_README", "It works."),
        ("bob/src/main.c", main),
        ("bob/include/all.h", "#include \"course.h\""),
        ("bob/env/pyvenv.cfg", ""),
        ("bob/env/lib/tool.c", &c_program("read_set();")),
        ("course.h", gcd),
        (
            "cy/a.c",
            &c_program("if (fopen(\"data\", \"r\")) answer();"),
        ),
        ("cy/data", ""),
    ]);
    folder
        .run(&format!("{GRADE} --runs 4 in"))
        .exits(0)
        .prints("3 of 3 students")
        .prints("Not judged: 11 files");
    let folder = folder
        .with("in/dan_2_21_main.c", main)
        .with("in/eve/1.c", c_program("read_set();"));
    let folder = folder.with("in/eve/2.c", c_program("answer();"));
    fs::remove_dir_all(folder.path("out")).unwrap();
    folder.run(&format!("{GRADE} --runs 4 in")).exits(1);
    assert_eq!(
        marks(&folder, "mark,file")[3..],
        ["0|in/dan_2_21_main.c", "100|in/eve/2.c"]
    );
    assert!(
        folder.read("out/dan_2.txt").contains("all.h")
            && folder
                .read("out/eve.txt")
                .contains("Also handed in: 1.c, which did not pass")
    );
}

#[test]
#[ignore = "needs bwrap, Python, Go and a JDK"]
fn a_helper_works_and_earns_nothing_by_itself() {
    let maths = "import math\ndef winner(a):\n    \
                 return 'Alice' if (max(a) // math.gcd(*a) - len(a)) % 2 else 'Bob'\n";
    let main =
        "import solution\ninput()\nprint(solution.winner([int(x) for x in input().split()]))";
    let java = "public class Game { public static void main(String[] x) {
        System.out.println(Sums.winner(Keys.all())); } }";
    let keys = "class Keys { static long[] all() {
        java.util.Scanner in = new java.util.Scanner(System.in);
        long[] a = new long[in.nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = in.nextLong(); return a; } }";
    let sums = "class Sums { static String winner(long[] a) { long g = 0, m = 0;
        for (long x : a) { m = Math.max(m, x); while (x > 0) { long r = g % x; g = x; x = r; } }
        return (m / g - a.length) % 2 > 0 ? \"Alice\" : \"Bob\"; } }";
    let folder = with_files(&[
        ("a/main.py", main),
        ("a/solution.py", maths),
        ("b/main.py", &main.replace("print", "")),
        ("b/solution.py", maths),
        (
            "c/main.py",
            "import solution\ndef game(a):\n    solution.winner(a)",
        ),
        ("c/solution.py", maths),
        ("d/src/Game-1.java", java),
        ("d/src/Keys.java", keys),
        ("d/src/sums.java", sums),
        ("d/src/Sums.class", "stale"),
        (
            "e.py",
            "# stdlib.h\nimport glob\ninput()\n\
             assert not glob.glob('../build/*.h') + glob.glob('*.h')",
        ),
        ("f/main.py", "from solution import winner\nprint('Bob')"),
        ("f/solution.py", maths),
        (
            "g/main.go",
            "package main\nimport \"fmt\"\nfunc main() {
             var n int; fmt.Scan(&n); fmt.Println(name()) }",
        ),
        (
            "g/name.go",
            "package main\nfunc name() string { return \"Bob\" }",
        ),
        ("lib.h", ""),
    ]);
    folder
        .run("grade --time-limit 30 --runs 4 --out out in")
        .exits(1);
    let right = "100|accepted";
    let wrong = "0|wrong-answer";
    assert_eq!(
        marks(&folder, "mark,verdict"),
        [right, wrong, wrong, right, wrong, wrong, wrong]
    );
}

#[test]
fn what_could_change_a_mark_is_said() {
    let folder = with_files(&[
        ("a/1.c", &c_program("read_set(); say(1);")),
        ("a/2.c", &c_program("read_set();")),
        ("a/real.zip", "PK"),
    ]);
    let run = folder
        .with("1.in", "2\n2 3\n")
        .with("2.in", "2\n2 4\n")
        .run("grade --no-sandbox --input 1.in --input 2.in in");
    run.prints("the best of 2 programs")
        .prints("real.zip could not be run but may hold a better program")
        .remarks("group basic all have one winner");
}

#[test]
fn own_tests_that_miss_a_known_mistake_get_a_note() {
    let folder = with_files(&[("a.c", &c_program("answer();"))]).with("weak.in", "2\n2 3\n");
    folder
        .run("grade --no-sandbox --input weak.in in")
        .remarks("such as no-gcd, so a wrong program may get 100");
    folder.run("gen --count 30 strong").exits(0);
    let run = folder.run("grade --no-sandbox --input strong in").exits(0);
    assert!(!run.err.contains("your tests miss"), "{}", run.err);
}

#[test]
fn the_summary_names_the_judge_whose_input_a_program_expects() {
    let counts_cases = c_program("int t; scanf(\"%d\", &t); while (t--) answer();");
    with_files(&[("a.c", &counts_cases)])
        .run("grade --no-sandbox --runs 3 in")
        .exits(1)
        .prints("use --judge code360");
}

#[test]
fn the_summary_names_the_flag_for_prompts() {
    let folder = with_files(&[("a.c", &c_program("printf(\"n? \"); answer();"))]);
    folder
        .run("grade --no-sandbox --runs 3 in")
        .exits(1)
        .prints("1 student printed other text")
        .prints("--lenient");
    assert!(
        !folder
            .run("grade --no-sandbox --runs 3 --lenient in")
            .exits(0)
            .out
            .contains("other text")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn an_interruption_loses_no_finished_mark() {
    let folder = with_files(&[
        ("a.c", &c_program("read_set(); sleep(9999);")),
        ("b.c", &c_program("answer();")),
    ]);
    let mut grade = folder
        .command("grade --no-sandbox --time-limit 3600 --runs 3 --jobs 2 --json --out out in");
    let grade = grade.spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(120);
    while !folder.path("out/marks.csv").exists() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh")
        .args(["-c", &format!("kill {}", grade.id())])
        .status()
        .unwrap();
    let output = grade.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("1 hand-in not marked"));
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        printed.lines().count() == 1 && printed.contains("in/b.c"),
        "{printed}"
    );
    assert_eq!(marks(&folder, "student,mark"), ["b|100"]);
    folder.assert_tidy();
}
