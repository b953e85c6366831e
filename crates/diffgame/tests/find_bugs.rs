//! `diffgame test` finds, shrinks and names what is wrong.
#![cfg(unix)]

use serde_json::json;

use crate::{
    cli,
    temp_folder::{TempFolder, c_folder, c_program},
};

#[test]
fn a_right_solution_passes() {
    let folder = c_folder("answer();");
    let nothing = json!({
        "verdict": "accepted", "runs": 300, "seed": 346, "input": null, "expected": null,
        "output": null, "mistake": null, "hint": null, "warnings": [],
    });
    assert_eq!(folder.verdict("--save failing.in a.c", "accepted"), nothing);
    assert!(!folder.path("failing.in").exists());
    folder
        .run("test --runs 7 --seed 9 a.c")
        .exits(0)
        .prints("passed 7 tests")
        .prints("seed 9");
}

#[test]
fn each_known_mistake_is_named_from_a_real_program() {
    let folder = TempFolder::new().with("wrong.c", include_str!("solutions/wrong.c"));
    let mut build = std::process::Command::new("cc");
    assert!(
        build
            .args(["-w", "wrong.c"])
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    // With no test to speak of, `audit` lists all the mistakes but those that get {1, 2} wrong.
    let folder = folder.with("1.in", "1\n2\n1 2\n");
    let audit = folder
        .run("audit --json --max-cases 2 --max-value 1e18 1.in")
        .exits(0)
        .out;
    let audit: serde_json::Value = serde_json::from_str(&audit).unwrap();
    let in_the_program = include_str!("solutions/wrong.c").split("is(\"").skip(1);
    let mistakes: std::collections::BTreeSet<_> = in_the_program
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert!(
        audit["survivors"]
            .as_array()
            .unwrap()
            .iter()
            .all(|id| mistakes.contains(id.as_str().unwrap()))
    );
    for mistake in mistakes {
        let limits = "--max-cases 3 --max-value 1e18 --time-limit 30";
        let object = folder.verdict(&format!("{limits} -- ./a.out {mistake}"), "wrong-answer");
        assert_eq!(object["mistake"], mistake, "{object}");
        assert!(
            object["input"].as_str().unwrap().split_whitespace().count() <= 7,
            "{object}"
        );
    }
}

#[test]
fn a_hint_is_given_only_where_it_is_true() {
    let hint = |flags: &str, main: &str| {
        let run = c_folder(main)
            .run(&format!("test --json {flags} a.c"))
            .exits(1);
        serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["hint"].to_string()
    };
    assert!(hint("", "freopen(\"in.txt\", \"r\", stdin); answer();").contains("calls freopen"));
    assert!(
        hint("", "freopen(\"out.txt\", \"w\", stdout); answer();")
            .contains("wrote the file out.txt")
    );
    let guarded =
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nread_set(); say(1);";
    assert_eq!(hint("", guarded), "null");
    assert_eq!(hint("", &format!("abort(); {guarded}")), "null");
    assert!(
        hint("--judge code360", "scanf(\"%d\", &n); answer();")
            .contains("one winner for each case")
    );
}

#[test]
fn a_report_that_nobody_reads_keeps_its_status() {
    let folder = c_folder("say(0);").with("1.in", "2\n2 2\n");
    for arguments in [
        "test a.c",
        "test --json a.c",
        "audit 1.in",
        "grade --no-sandbox --csv a.c",
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        cli::feed(folder.command(arguments).stdout(closed), "").exits(1);
    }
}

#[test]
fn habits_from_codeforces_and_old_c_are_accepted() {
    for main in [
        "volatile char large[100 << 20]; large[0] = large[sizeof large - 1] = 1; answer();",
        "__int64 x = -1; sscanf(\"5\", \"%I64d\", &x); if (x == 5) answer();",
        "typedef int I64; I64 x = 5; if (x%(I64)2 && !strcmp(\"%I64d\", \"%lld\")) answer();",
        "printf(\"\\xef\\xbb\\xbf\"); answer();",
        "if (fopen(\"scratch\", \"r\")) abort();
         fopen(\"scratch\", \"w\"); usleep(2000); answer();",
    ] {
        assert_eq!(
            c_folder(main).verdict("--runs 9 --jobs 4 a.c", "accepted")["warnings"],
            json!([]),
            "{main}"
        );
    }
    // Only C89 lets a variable have this name.
    let old = TempFolder::new().with(
        "a.c",
        "typedef int bool;\nmain(){ bool restrict = 0; puts(\"Alice\"); return restrict; }",
    );
    let object = old.verdict("--runs 1 a.c", "accepted");
    assert!(
        object["warnings"][0]
            .as_str()
            .unwrap()
            .contains("tested as C89")
    );
}

#[test]
fn a_broken_tool_is_not_the_solutions_fault() {
    use std::os::unix::fs::PermissionsExt;

    let folder = c_folder("answer();")
        .with("a.rs", "fn main() {}")
        .with("inert/gcc", "");
    let folder = ["broken/gcc", "broken/rustc"]
        .iter()
        .fold(folder, |folder, tool| {
            let folder = folder.with(tool, "#!/bin/sh\necho no toolchain >&2; exit 1\n");
            std::fs::set_permissions(folder.path(tool), PermissionsExt::from_mode(0o755)).unwrap();
            folder
        });
    let run = |arguments, path: String| cli::feed(folder.command(arguments).env("PATH", path), "");
    for arguments in ["test a.c", "test a.rs"] {
        run(arguments, folder.path("broken").display().to_string())
            .exits(2)
            .remarks("no toolchain");
    }
    run(
        "test --runs 3 a.c",
        format!("{}:{}", folder.path("inert").display(), env!("PATH")),
    )
    .exits(0);
}

#[test]
fn a_tool_that_builds_what_cannot_run_is_not_the_solutions_fault() {
    let gcc =
        "cc \"$@\" || exit; printf '#!/bin/sh\\necho no libgcc >&2; exit 127' > diffgame-program";
    let folder = c_folder("answer();").with_script("bin/gcc", gcc);
    folder
        .run_with_tools("test a.c")
        .exits(2)
        .remarks("known to be good: no libgcc");
    folder
        .run_with_tools("grade --no-sandbox --json a.c")
        .exits(1)
        .prints("not-run")
        .prints("no libgcc");
}

#[test]
fn a_missing_header_of_gcc_gets_a_hint() {
    let clang = "if grep -q bits solution.cpp
                 then echo \"fatal error: 'bits/stdc++.h' file not found\" >&2; exit 1; fi
                 cp /bin/true diffgame-program";
    let folder = TempFolder::new()
        .with("a.cpp", "#include <bits/stdc++.h>\nint main() {}")
        .with_script("bin/g++", clang);
    folder
        .run_with_tools("test a.cpp")
        .exits(1)
        .prints("compile-error")
        .prints("comes with GCC");
}

#[test]
fn an_unknown_mistake_is_shrunk_and_not_named() {
    let folder = c_folder("read_set(); say(max / g - n + (n > 40));");
    let values: Vec<_> = (1..=41).map(|value| value.to_string()).collect();
    let object = folder.verdict("--jobs 1 a.c", "wrong-answer");
    let mut shrunk: Vec<_> = object["input"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .skip(1)
        .collect();
    shrunk.sort_by_key(|value| value.parse::<u32>().unwrap());
    assert_eq!(
        (shrunk, &object["mistake"]),
        (values.iter().map(String::as_str).collect(), &json!(null))
    );
    assert_eq!(folder.verdict("--jobs 7 a.c", "wrong-answer"), object);
    folder.run("test a.c").prints("left out");
}

#[test]
fn state_left_from_the_case_before_is_found() {
    let folder =
        c_folder("int t; scanf(\"%d\", &t); while (t--) { g = 0; read_set(); say(max / g - n); }");
    let object = folder.verdict("--judge code360 --time-limit 20 a.c", "wrong-answer");
    assert_eq!(object["mistake"], "stale-max");
    assert!(object["input"].as_str().unwrap().starts_with("2\n2\n"));
}

#[test]
fn playing_the_game_out_is_given_as_the_likely_cause() {
    let folder = c_folder(
        "read_set(); for (int left = max / g - n; left > 999; left--) getppid();
         say(max / g - n);",
    );
    folder
        .run("test --jobs 1 --time-limit 0.5 a.c")
        .exits(1)
        .prints("time-limit")
        .prints("  1 1000000000\n")
        .prints("plays the game out");
}

#[test]
fn the_other_judges_format_is_pointed_out() {
    c_folder("int t; scanf(\"%d\", &t); while (t--) answer();")
        .run("test a.c")
        .exits(1)
        .prints("--judge code360");
    c_folder("answer();")
        .run("test --judge code360 a.c")
        .exits(1)
        .prints("--judge codeforces");
}

#[test]
fn a_fixed_example_is_pointed_to_the_function_flag() {
    for (main, judge) in [
        ("say(1);", "codeforces"),
        ("say(1);", "code360"),
        ("puts(\"B\");", "codeforces"),
        ("", "code360"),
    ] {
        let run = c_folder(main)
            .run(&format!("test --judge {judge} a.c"))
            .exits(1)
            .prints("--function NAME");
        assert!(!run.out.contains("--judge"), "{}", run.out);
    }
}

#[test]
fn other_names_get_a_hint_and_a_flag() {
    let folder = c_folder("read_set(); puts((max / g - n) % 2 ? \"A\" : \"B\");");
    folder.run("test a.c").exits(1).prints("--names A,B");
    folder.verdict("--names A,B --runs 20 a.c", "accepted");
}

#[test]
fn lenient_judges_the_names_alone() {
    let chatty = |moves, more| {
        c_folder(&format!(
            "printf(\"Enter n:\"); read_set();
             printf(\"%s wins{more}!\", ({moves}) % 2 ? \"alice\" : \"\\033[32mBOB\");"
        ))
    };
    chatty("max / g - n", "")
        .run("test a.c")
        .exits(1)
        .prints("--lenient");
    chatty("max / g - n", ", not Bobby").verdict("--lenient --runs 30 a.c", "accepted");
    assert_eq!(
        chatty("max - n", "").verdict("--lenient a.c", "wrong-answer")["mistake"],
        "no-gcd"
    );
    c_folder("read_set(); say(max / g - n); say(max / g - n + 1);")
        .run("test --lenient a.c")
        .exits(1)
        .prints("one winner for each case");
    chatty("0", "")
        .run("test --lenient --names a,A a.c")
        .exits(2)
        .remarks("cannot tell");
}

#[test]
fn what_follows_the_answer_passes_only_with_the_flag() {
    let prints_its_answer = r#"read_set(); puts((max / g - n) % 2 ? "Alice" : "Bob");"#;
    for ending in [
        "return 1;",
        "abort();",
        "for (;;) puts(\"Again?\");",
        "for (;;) pause();",
    ] {
        let folder = c_folder(&format!("{prints_its_answer} {ending}"));
        folder
            .run("test --runs 3 --time-limit 0.3 a.c")
            .exits(1)
            .prints("--lenient");
        folder
            .run("test --runs 3 --time-limit 0.5 --lenient a.c")
            .exits(0)
            .prints("After its answer");
    }
}

#[test]
fn a_program_that_sleeps_is_said_to_have_waited() {
    let run = c_folder("read_set(); pause();").run("test --time-limit 0.3 a.c");
    let run = run.exits(1).prints("time-limit").prints("It waited");
    assert!(!run.out.contains("loop"), "{}", run.out);
}

#[test]
fn a_tutorials_other_functions_need_no_flag() {
    let tutorial = r#"#include <stdio.h>
        int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
        void print_array(int *a, int n) { while (n--) printf("%d ", *a++); }
        int spare_sum(int *a, int n) { return n ? *a + spare_sum(a + 1, n - 1) : 0; }
        char winner(int *a, int n) {
            int g = 0, max = 0;
            for (int i = 0; i < n; i++) { g = gcd(g, a[i]); if (a[i] > max) max = a[i]; }
            return (max / g - n) % 2 ? 'A' : 'B';
        }
        int main(void) { int a[] = {2, 3}; print_array(a, 2); putchar(winner(a, 2)); }"#;
    let guess = "char guess(int *a, int n) { return 'A'; }";
    let folder = TempFolder::new()
        .with("a.c", tutorial)
        .with("b.c", format!("{tutorial}\n{guess}"));
    folder
        .run("test --runs 9 a.c")
        .exits(0)
        .prints("function winner was tested");
    folder
        .run("test --runs 9 b.c")
        .exits(1)
        .prints("function guess was tested")
        .prints("winner, guess");
}

#[test]
fn the_function_flag_is_advised_only_where_it_works() {
    let folder = TempFolder::new().with("a.rs", r#"fn main() { println!("Alice") }"#);
    for arguments in ["test a.rs", "test -- echo Alice"] {
        let run = folder.run(arguments).exits(1).prints("no main code");
        assert!(!run.out.contains("--function"), "{}", run.out);
    }
}

#[test]
fn own_inputs_are_run_and_shrunk() {
    let folder = c_folder("read_set(); say(max - n);")
        .with("mine/1.in", "\u{feff}2\r\n2 3\r\n")
        .with("mine/2.in", "4\n600 1800 200 1400")
        .with("mine/2.out", "Alice\n");
    assert_eq!(
        folder.verdict("--input mine/1.in a.c", "accepted")["runs"],
        1
    );
    folder
        .run("test --input mine --save small.in a.c")
        .exits(1)
        .prints("mine/2.in, shrunk");
    assert_eq!(folder.read("small.in"), "2\n2 6\n");
    folder
        .run("test --input small.in --judge code360 a.c")
        .exits(2)
        .remarks("it fits the judge codeforces");
    folder
        .run("test --input mine --save mine/2.in a.c")
        .exits(2)
        .remarks("one of the inputs");
}

#[test]
fn saving_replaces_only_an_earlier_input() {
    let folder = c_folder("say(0);").with("old.in", "2\n8 10\n");
    folder.run("test --save old.in a.c").exits(1);
    assert_eq!(folder.read("old.in"), "2\n1 3\n");
    folder
        .run("test --save a.c a.c")
        .exits(2)
        .remarks("something other than a test input");
    assert_eq!(folder.read("a.c"), c_program("say(0);"));
}

#[test]
fn a_source_builds_however_it_is_named_and_saved() {
    let source = format!("#include \"local.h\"\n{}", c_program("answer();")).replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{source}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let folder = TempFolder::new()
        .with("-моё решение.c", utf16)
        .with("local.h", "");
    cli::feed(folder.command("test --runs 3").arg("./-моё решение.c"), "").exits(0);
}

#[test]
fn what_cannot_be_built_or_run_is_said() {
    let folder = TempFolder::new()
        .with("a.c", "int main(void) { oops }")
        .with("a.lua", "");
    assert!(
        folder.verdict("a.c", "compile-error")["output"]
            .as_str()
            .unwrap()
            .contains("oops")
    );
    folder.run("test a.lua").exits(2).remarks("after `--`");
    folder.run("test b.c").exits(2).remarks("cannot open b.c");
    folder
        .run("test -- no-such-program")
        .exits(2)
        .remarks("cannot run no-such-program");
    folder
        .run("test --function f a.c")
        .exits(2)
        .remarks("no function `f`");
    cli::feed(folder.command("test a.c").env("PATH", "/nowhere"), "")
        .exits(2)
        .remarks("cannot find gcc");
    for flags in [
        "--runs 0",
        "--jobs 0",
        "--time-limit -1",
        "--time-limit nan",
        "--memory-limit 0",
    ] {
        folder.run(&format!("test {flags} a.c")).exits(2);
    }
}

#[test]
fn only_a_program_that_leaves_the_values_unread_is_told_so() {
    let takes_n_for_the_set = c_folder(r#"scanf("%d", &max); say(max / max - 1);"#);
    let object = takes_n_for_the_set.verdict("a.c", "wrong-answer");
    assert!(
        object["hint"]
            .as_str()
            .unwrap()
            .contains("without reading the values"),
        "{object}"
    );
    assert_eq!(object["mistake"], json!(null));

    let object = c_folder("read_set(); say(0);").verdict("a.c", "wrong-answer");
    assert_eq!(object["mistake"], "always-second");
}
