//! `diffgame test` points at the line of a bug in C or C++, and at no other.
#![cfg(unix)]

mod cli;
mod temp_folder;

use serde_json::Value;
use temp_folder::TempFolder;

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

fn report(file: &str, source: &str) -> Value {
    let run =
        TempFolder::new().with(file, source).run(&format!("test --json --runs 30 --time-limit 5 {file}"));
    serde_json::from_str(&run.out).unwrap()
}

fn assert_warns(file: &str, source: &str, warning: &str) {
    let report = report(file, source);
    assert!(
        report["warnings"][0].as_str().is_some_and(|first| first.starts_with(&format!("{file}:{warning}"))),
        "{report}"
    );
    assert_eq!(report["mistake"], Value::Null);
}

#[test]
#[ignore = "needs C and C++ compilers with sanitizers"]
fn a_bug_is_given_its_line() {
    for file in ["mine.c", "mine.cpp"] {
        for (right, wrong, warning) in [
            ("a[100]", "a[99]", "6: an index is outside"),
            (
                "&a[i]);",
                "&a[i]); for (g = 9999; g; g--) fputs(\"some debugging\\n\", stderr); a[n] = 0;",
                "6: an index",
            ),
            ("&a[i]);", "&a[i]); ((char *)stdin)[1L << 44] = 0;", "6: an index or a pointer"),
            ("g = 0", "g", "4: g is used before it is set"),
            ("i == 0 || ", "", "4: max is used before it is set"),
            ("return gcd(b", "gcd(b", "2: the function ends without"),
            ("(max / g - n)", "(max / g + 2147483646 - n)", "8: a result is too large"),
        ] {
            assert_warns(file, &RIGHT.replace(right, wrong), warning);
        }
    }
    let vector = RIGHT.replace("stdio.h>", "stdio.h>\n#include <vector>").replace("a[100], ", "");
    assert_warns(
        "mine.cpp",
        &vector.replace("&n);", "&n); std::vector<int> a; a.reserve(n);"),
        "7: an index",
    );
    let by_reference = RIGHT.replace("stdio.h>", "stdio.h>\n#include <algorithm>");
    let by_reference =
        by_reference.replace("if (i == 0 || a[i] > max) max = a[i]", "max = std::max(max, a[i])");
    assert_warns("mine.cpp", &by_reference, "5: max is used");
}

#[test]
#[ignore = "needs C and C++ compilers with sanitizers"]
fn a_false_suspicion_is_not_passed_on() {
    for file in ["mine.c", "mine.cpp"] {
        let right = report(file, RIGHT);
        assert_eq!((&right["verdict"], &right["warnings"]), (&"accepted".into(), &Value::Array(Vec::new())));
        assert_eq!(report(file, &RIGHT.replace("max / g", "max"))["mistake"], "no-gcd");
    }
}

#[test]
fn without_sanitizers_the_search_is_skipped_with_a_note() {
    use std::os::unix::fs::PermissionsExt;

    let gcc = "#!/bin/sh\ncase \"$*\" in *-fsanitize*) exit 1 ;; esac\nexec cc \"$@\"\n";
    let folder = TempFolder::new().with("a.c", RIGHT).with("bin/gcc", gcc);
    std::fs::set_permissions(folder.path("bin/gcc"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path("bin").display(), env!("PATH"));
    cli::feed(folder.command("test --runs 3 a.c").env("PATH", path), "").exits(0).remarks("sanitizers");
}
