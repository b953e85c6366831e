//! `diffgame grade`.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::{
    cli,
    temp_folder::{TempFolder, c_program},
};

fn rows(run: &cli::Run) -> Vec<Value> {
    run.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn class() -> TempFolder {
    let function = "int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
        char who(int *a, int n) { int g = 0, m = 0;
            for (int i = 0; i < n; i++) { g = gcd(g, a[i]); if (a[i] > m) m = a[i]; }
            return (m / g - n) % 2 ? 'A' : 'B'; }";
    TempFolder::new()
        .with(
            "in/S_10_assignsubmission_file_/a.c",
            c_program("read_set(); say(max - n);"),
        )
        .with("in/S_2_assignsubmission_file_/a.c", c_program("answer();"))
        .with("in/S_3_assignsubmission_file_/a.c", function)
        .with(
            "in/S_4_assignsubmission_file_/a.c",
            "int main(void) { oops }",
        )
        .with("in/S_5_assignsubmission_file_/essay.pdf", "%PDF")
        .with("in/__MACOSX/a.c", "")
        .with("in/.hidden/a.c", "")
        .with("tests/1.in", "2\n2 3\n")
        .with("tests/2.in", "2\n2 6\n")
        .with("tests/3.in", "3\n5 6 7\n")
}

#[test]
fn each_file_gets_a_row_with_its_count_of_tests() {
    let folder = class();
    let run = folder
        .run("grade --no-sandbox --json --time-limit 30 --input tests in")
        .exits(1);
    let brief = |row: &Value| {
        json!([
            &row["file"].as_str().unwrap()[3..6],
            row["verdict"],
            row["passed"],
            row["tests"],
            row["mistake"]
        ])
    };
    assert_eq!(
        Value::from_iter(rows(&run).iter().map(brief)),
        json!([
            ["S_2", "accepted", 3, 3, null],
            ["S_3", "accepted", 3, 3, null],
            ["S_4", "compile-error", 0, 3, null],
            ["S_5", "not-run", 0, 3, null],
            ["S_1", "wrong-answer", 2, 3, "no-gcd"],
        ])
    );
    // No test is large, so the other two groups share the 100.
    assert_eq!(
        Value::from_iter(rows(&run).iter().map(|row| row["mark"].clone())),
        json!([100, 100, 0, null, 43])
    );
    let table = folder.run("grade --no-sandbox --time-limit 30 in").exits(1);
    table
        .prints("100  a.c   accepted       its function who was tested")
        .prints("no known language")
        .prints("2 of 5 students accepted.\n1 x no-gcd: It counts");
    let two_students = "in/S_2_assignsubmission_file_ in/S_3_assignsubmission_file_/a.c";
    folder
        .run(&format!(
            "grade --no-sandbox --runs 3 --function who {two_students}"
        ))
        .exits(0);
    folder
        .run("grade --no-sandbox tmp")
        .exits(2)
        .remarks("no files");
}

#[test]
fn no_cell_becomes_a_formula() {
    let folder = TempFolder::new().with(
        "=1+1 é.c",
        c_program("read_set(); puts(\" @SUM(1);-2\\n+3,\\\"\");"),
    );
    let out = cli::feed(
        folder
            .command("grade --no-sandbox --csv --runs 1")
            .arg("=1+1 é.c"),
        "",
    )
    .exits(1)
    .out;
    let mut table = csv::Reader::from_reader(out.strip_prefix('\u{feff}').unwrap().as_bytes());
    let columns = "file,passed,tests,verdict,runs,seed,input,expected,output,mistake,hint,\
                   warnings,student,id,mark,review";
    assert!(table.headers().unwrap().iter().eq(columns.split(',')));
    let row = table.records().next().unwrap().unwrap();
    assert_eq!(
        (&row[0], &row[1], &row[8]),
        ("'=1+1 é.c", "0", " '@SUM(1);'-2\n'+3,\"")
    );
}

#[test]
fn without_bwrap_both_ways_out_are_named() {
    let run = cli::feed(class().command("grade in").env("PATH", "/nowhere"), "").exits(2);
    assert_eq!(run.remarks("install it").remarks("--no-sandbox").out, "");
    let stopped = class().with_script(
        "bin/bwrap",
        "echo setting up uid map: Permission denied >&2; exit 1",
    );
    let run = stopped
        .run_with_tools("grade in")
        .exits(2)
        .remarks("uid map")
        .remarks("bwrap-userns-restrict");
    assert!(!run.remarks("--no-sandbox").err.contains("install it"));
}

#[test]
#[ignore = "needs bwrap"]
fn a_submission_is_confined() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = TempFolder::new()
        .with("home/diary", "x")
        .with("tests/1.in", "2\n2 3\n")
        .with("tests/1.out", "Alice\n");
    let path = |name| folder.path(name).display().to_string();
    let opens = |name, mode| format!("fopen(\"{}\", \"{mode}\")", path(name));
    let connects = format!(
        "!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)
         &(struct sockaddr_in){{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}}, 16)",
        listener.local_addr().unwrap().port()
    );
    let tries = [
        opens("home/diary", "r"),
        opens("tests/1.out", "r"),
        opens("in/0.c", "r"),
        opens("written", "w"),
        connects,
        "getenv(\"SECRET\")".into(),
    ];
    // Each answers rightly only if what it tries succeeds.
    let mut sources: Vec<_> = tries
        .iter()
        .map(|it| {
            format!(
                "#include <arpa/inet.h>\n{}",
                c_program(&format!("if ({it}) answer();"))
            )
        })
        .collect();
    sources.push(format!("#include \"{}\"", path("model.c")));
    let mut folder = folder.with("model.c", c_program("answer();"));
    for (nth, source) in sources.iter().enumerate() {
        folder = folder.with(&format!("in/{nth}.c"), source);
    }
    let own_files = format!(
        "#include \"own.h\"\n{}",
        c_program("if (fopen(\"scratch\", \"w\")) answer();")
    );
    let folder = folder
        .with("in/own/a.c", own_files)
        .with("in/own/own.h", "");
    let accepted = |flags: &str| {
        let mut grade = folder.command(&format!(
            "grade --json --time-limit 30 --input tests {flags} in"
        ));
        let run = cli::feed(
            grade.env("HOME", folder.path("home")).env("SECRET", "x"),
            "",
        );
        let rows = rows(&run)
            .into_iter()
            .filter(|row| row["verdict"] == "accepted");
        rows.map(|row| row["file"].to_string()).collect::<Vec<_>>()
    };
    assert_eq!(accepted(""), ["\"in/own/a.c\""]);
    assert!(!folder.path("written").exists());
    folder.assert_tidy();
    assert_eq!(accepted("--no-sandbox").len(), sources.len() + 1);
}

#[test]
#[ignore = "needs bwrap"]
fn a_toolchain_in_the_home_works_and_a_signal_is_still_a_crash() {
    let folder = TempFolder::new()
        .with("a.rs", "fn main() { print!(\"Alice\") }")
        .with("b.c", c_program("abort();"));
    let run = folder.run("grade --json --runs 1 --time-limit 30 a.rs b.c");
    assert!(
        rows(&run)
            .iter()
            .map(|row| &row["verdict"])
            .eq(["accepted", "runtime-error"]),
        "{run:#?}"
    );
}

#[test]
#[ignore = "needs bwrap, Python and a JDK"]
fn a_toolchain_behind_links_or_a_shim_works() {
    let folder = TempFolder::new()
        .with("in/a.py", "input(); print('Alice')")
        .with(
            "in/B.java",
            "class B { public static void main(String[] x) { System.out.println(\"Alice\"); } }",
        );
    let script = r#"set -e
        mkdir -p bin first second/bin
        ln -s "$(python3 -c 'import sys; print(sys.executable)')" first/python
        ln -s ../../first/python second/bin/python3
        second/bin/python3 -m venv --without-pip venv
        ln -sf "$PWD/second/bin/python3" venv/bin/python3
        for tool in java javac; do
            printf '#!/bin/sh\nexec "%s/first/%s" "$@"\n' "$PWD" $tool > bin/$tool
            chmod +x bin/$tool
            ln -s "$(command -v $tool)" first/$tool
        done
        PATH="$PWD/venv/bin:$PWD/bin:$PATH" exec "$0" grade --runs 1 --time-limit 30 in"#;
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_diffgame")])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs bwrap and GCC's C++ compiler"]
fn what_a_class_shares_is_read_only_and_changes_no_result() {
    // It answers only if it sees both compiled headers, and cannot write to one.
    let right = "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n#include <glob.h>
        int main() { glob_t shared; glob(SHARED \"/*/build/bits/stdc++.h.gch/*\", 0, 0, &shared);
        if (shared.gl_pathc != 2 || fopen(shared.gl_pathv[0], \"a\")) return 1;
        std::vector<int> a(2); std::cin >> a[0];\na[1] = 0; std::cout << \"Alice\"; }";
    let folder = TempFolder::new();
    let right = right.replace("SHARED", &format!("\"{}\"", folder.path("tmp").display()));
    let sources = [
        right.clone(),
        format!("#define _GLIBCXX_DEBUG\n{right}"),
        format!("#pragma GCC optimize(\"O3\")\n{right}"),
        right.replace("a[1]", "a[2]"),
    ];
    let folder = sources
        .iter()
        .enumerate()
        .fold(folder, |folder, (nth, source)| {
            folder.with(&format!("in/{nth}.cpp"), source)
        });
    let rows = rows(
        &folder
            .run("grade --json --runs 1 --time-limit 30 in")
            .exits(0),
    );
    let warnings: Vec<_> = rows.iter().map(|row| row["warnings"].clone()).collect();
    assert_eq!(
        warnings,
        [
            json!([]),
            json!([]),
            json!([]),
            json!(["in/3.cpp:7: an index is outside its array."])
        ]
    );
}
