//! `diffgame test` points at the line of a bug in C or C++, and at no other.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::temp_folder::TempFolder;

/// Right as C and as C++. A compiler suspects `max` of not being set, and `gcd` of not returning.
const RIGHT: &str = "#include <stdio.h>
int gcd(int a, int b) { if (b == 0) return a; else if (b > 0) return gcd(b, a % b); }
int main(void) {
    int n, a[100], max, g = 0, unused;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);
    for (int i = 0; i < n; i++) { if (i == 0 || a[i] > max) max = a[i]; g = gcd(g, a[i]); }
    puts((max / g - n) % 2 ? \"Alice\" : \"Bob\");
}";

#[derive(Clone, Copy)]
struct Tools {
    /// The compiler that the judge looks for.
    name: &'static str,
    /// The command that stands in for it.
    compiler: &'static str,
    file: &'static str,
}

const GCC: Tools = Tools {
    name: "gcc",
    compiler: "cc",
    file: "mine.c",
};

fn report(tools: Tools, source: &str) -> Value {
    let Tools {
        name,
        compiler,
        file,
    } = tools;
    let folder = TempFolder::new()
        .with(file, source)
        .with_script(&format!("bin/{name}"), &format!("{compiler} \"$@\""));
    let run = folder.run_with_tools(&format!("test --json --runs 30 {file}"));
    serde_json::from_str(&run.out).unwrap()
}

fn assert_warns(tools: Tools, source: &str, warning: &str) {
    let report = report(tools, source);
    let start = format!("{}:{warning}", tools.file);
    assert!(
        report["warnings"][0]
            .as_str()
            .is_some_and(|first| first.starts_with(&start)),
        "{start}: {report}"
    );
    assert_eq!(report["mistake"], Value::Null);
}

fn assert_only_real_bugs_are_given_their_lines(tools: Tools) {
    for (right, wrong, warning) in [
        ("a[100]", "a[99]", "6: an index is outside"),
        (
            "&a[i]);",
            "&a[i]); for (g = 9999; g; g--) fputs(\"some debugging\\n\", stderr); \
             a[n] = 0;",
            "6: an index",
        ),
        (
            "&a[i]);",
            "&a[i]); ((char *)stdin)[1L << 44] = 0;",
            "6: an index or a pointer",
        ),
        ("g = 0", "g", "4: g is used before it is set"),
        ("i == 0 || ", "", "4: max is used before it is set"),
        ("return gcd(b", "gcd(b", "2: the function ends without"),
        (
            "(max / g - n)",
            "(max / g + 2147483646 - n)",
            "8: a result is too large",
        ),
    ] {
        assert_warns(tools, &RIGHT.replace(right, wrong), warning);
    }
    let right = report(tools, RIGHT);
    assert_eq!(right["verdict"], "accepted");
    assert_eq!(right["warnings"], json!([]));
    assert_eq!(
        report(tools, &RIGHT.replace("max / g", "max"))["mistake"],
        "no-gcd"
    );
}

fn assert_other_suspects_silence_nothing(tools: Tools) {
    let others = RIGHT
        .replace("g = 0, unused;", "g, *last;\nstruct { int value; } first;")
        .replace("max = a[i];", "max = a[i], last = a + i, first.value = i;")
        .replace("(max / g - n)", "(*last / g - n + (first.value < 0))");
    assert_warns(tools, &others, "4: g is used before it is set");
}

fn assert_slips_of_syntax_are_likely_causes(tools: Tools) {
    let parity = "(max / g - n) % 2 ? \"Alice\" : \"Bob\"";
    let slip = RIGHT.replace(parity, "(max / g - n) & 1 == 0 ? \"Bob\" : \"Alice\"");
    let failed = report(tools, &slip);
    let warning = failed["warnings"][0].as_str().unwrap_or_default();
    let start = format!("{}:8: a likely cause", tools.file);
    assert!(warning.starts_with(&start), "{failed}");
    assert_eq!(failed["mistake"], "always-first");

    let needless = RIGHT.replace("puts(", "if (n & 1 == 0) fflush(stdout); puts(");
    let accepted = report(tools, &needless);
    assert_eq!(accepted["verdict"], "accepted");
    assert_eq!(accepted["warnings"], json!([]));

    let empty_body = report(tools, &RIGHT.replace("a[i] > max)", "a[i] > max);"));
    let warning = empty_body["warnings"][0].as_str().unwrap_or_default();
    let start = format!("{}:7: a likely cause is the semicolon", tools.file);
    assert!(warning.starts_with(&start), "{empty_body}");

    let harmless = "if (n && g || max) if (n == 1 & g == 2) n++; else while (unused = 0) n++;
        puts((max - n) & 1 == 1 ? \"Alice\" : \"Bob\"";
    let no_gcd = report(tools, &RIGHT.replace(&format!("puts({parity}"), harmless));
    assert_eq!(no_gcd["mistake"], "no-gcd");
    assert_eq!(no_gcd["warnings"], json!([]));
}

#[test]
fn a_slip_of_syntax_in_c_is_given_its_line() {
    assert_slips_of_syntax_are_likely_causes(GCC);
}

#[test]
fn a_bug_in_c_is_given_its_line() {
    assert_only_real_bugs_are_given_their_lines(GCC);
    assert_other_suspects_silence_nothing(GCC);
}

#[test]
#[ignore = "needs a C++ compiler with sanitizers"]
fn a_bug_in_cpp_is_given_its_line() {
    let tools = Tools {
        name: "g++",
        compiler: "c++",
        file: "mine.cpp",
    };
    assert_slips_of_syntax_are_likely_causes(tools);
    assert_only_real_bugs_are_given_their_lines(tools);
    assert_other_suspects_silence_nothing(tools);
    let vector = RIGHT
        .replace("stdio.h>", "stdio.h>\n#include <vector>")
        .replace("a[100], ", "");
    assert_warns(
        tools,
        &vector.replace("&n);", "&n); std::vector<int> a; a.reserve(n);"),
        "7: an index",
    );
    let by_reference = RIGHT.replace("stdio.h>", "stdio.h>\n#include <algorithm>");
    let by_reference = by_reference.replace(
        "if (i == 0 || a[i] > max) max = a[i]",
        "max = std::max(max, a[i])",
    );
    assert_warns(tools, &by_reference, "5: max is used");
}

#[test]
#[ignore = "needs Clang with its sanitizers and symbolizer"]
fn clang_finds_the_same_lines() {
    let clang = Tools {
        compiler: "clang",
        ..GCC
    };
    assert_only_real_bugs_are_given_their_lines(clang);
    assert_slips_of_syntax_are_likely_causes(clang);
}

#[test]
fn a_compiler_that_speaks_another_language_is_asked_in_english() {
    let german = Tools {
        compiler: "[ \"$LC_ALL\" = C ] || exec 2>/dev/null; exec cc",
        ..GCC
    };
    assert_warns(german, &RIGHT.replace("g = 0", "g"), "4: g is used");
}

#[test]
fn sanitizers_that_cannot_build_run_or_give_a_line_get_a_note() {
    let folder = |source: &str, gcc| {
        TempFolder::new()
            .with("a.c", source)
            .with_script("bin/gcc", gcc)
    };
    let cannot_build = "case \"$*\" in *-fsanitize*) exit 1 ;; esac; exec cc \"$@\"";
    folder(RIGHT, cannot_build)
        .run_with_tools("test --runs 3 a.c")
        .exits(0)
        .remarks("sanitizers");
    let past_the_heap = format!("#include <stdlib.h>\n{RIGHT}")
        .replace("&n);", "&n); volatile int *p = malloc(4); p[n] = 0;");
    folder(&past_the_heap, "exec cc \"$@\" -g0")
        .run_with_tools("test --runs 1 a.c")
        .exits(0)
        .remarks("sanitizers");
    let limited = folder(RIGHT, "");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -v 4000000; exec \"$0\" test --runs 3 a.c",
        env!("CARGO_BIN_EXE_diffgame"),
    ]);
    let output = shell.current_dir(limited.path("")).output().unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains("sanitizers"),
        "{output:?}"
    );
}
