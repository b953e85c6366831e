//! Whole programs and bare functions, in each language.
//!
//! Those that need more than Rust and C are ignored unless `--include-ignored` asks for them.
#![cfg(unix)]

mod cli;
mod temp_folder;

use temp_folder::TempFolder;

/// Each source divides by `DIVISOR`: it is right with the gcd `g`, and wrong with 1.
fn assert_judged(file: &str, flags: &str, sources: &[String]) {
    for source in sources {
        let folder = |divisor| TempFolder::new().with(file, source.replace("DIVISOR", divisor));
        let judges: &[&str] = if flags.is_empty() { &["codeforces"] } else { &["codeforces", "code360"] };
        for judge in judges {
            folder("g")
                .verdict(&format!("--runs 6 --time-limit 30 --judge {judge} {flags} {file}"), "accepted");
        }
    }
    let wrong = TempFolder::new().with(file, sources[0].replace("DIVISOR", "1"));
    assert_eq!(
        wrong.verdict(&format!("--time-limit 30 {flags} {file}"), "wrong-answer")["mistake"],
        "no-gcd"
    );
}

fn assert_does_not_build(file: &str, source: &str) {
    TempFolder::new().with(file, source).verdict(file, "compile-error");
}

const C_BODY: &str = "long long g = 0, m = 0;
    for (int i = 0; i < n; i++) { long long x = a[i]; if (x > m) m = x; while (x) { long long r = g % x; g = x; x = r; } }
    long long odd = (m / DIVISOR - n) % 2;";

#[test]
fn c_functions() {
    let sources = [
        format!(
            "#include <stdio.h>\nconst char *f(int a[], int n) {{ {C_BODY} return odd ? \"Alice\" : \"Bob\"; }}\nint main() {{ int a[] = {{2, 3}}; puts(f(a, 2)); }}"
        ),
        format!(
            "#define int long long\nchar f(int, const int *);\nchar f(int n, const int *a) {{ {C_BODY} return odd ? 'A' : 'B'; }}"
        ),
        format!("static void f(unsigned a[100], size_t n) {{ {C_BODY} printf(odd ? \"Alice\" : \"Bob\"); }}"),
    ];
    assert_judged("a.c", "--function f", &sources);
}

#[test]
fn rust_programs() {
    let source = "fn gcd(a: u64, b: u64) -> u64 { if b == 0 { a } else { gcd(b, a % b) } }
        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let a: Vec<u64> = text.split_whitespace().skip(1).map(|x| x.parse().unwrap()).collect();
            let g = a.iter().copied().fold(0, gcd);
            println!(\"{}\", [\"Bob\", \"Alice\"][(a.iter().max().unwrap() / DIVISOR) as usize % 2 ^ a.len() % 2]);
        }";
    assert_judged("1-a.rs", "", &[source.into()]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let program = format!(
        "#include <iostream>\nint n, a[100];\nint main() {{\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif
        std::cin >> n; for (int i = 0; i < n; i++) std::cin >> a[i]; {C_BODY} std::cout << (odd ? \"Alice\" : \"Bob\"); }}"
    );
    assert_judged("a.cpp", "", &[program]);
    let functions = [
        format!("string f(vector<int> &a, int n) {{ {C_BODY} return odd ? \"Alice\" : \"Bob\"; }}"),
        format!(
            "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\nclass Game {{ public: char f(const vector<int> a) {{ int n = a.size(); {C_BODY} return odd ? 'A' : 'B'; }} }};\nsigned main() {{ cout << Game().f({{2, 3}}); }}"
        ),
        format!(
            "#include <string>\nint count;\nnamespace x {{ struct S {{ static std::string f(int n, int a[]); }}; }}\nstd::string x::S::f(int n, int a[]) {{ {C_BODY} return odd ? \"A\" : \"B\"; }}"
        ),
        format!(
            "int f(vector<int> a) {{ stack<int> unused; int n = a.size(); assert(n); {C_BODY} return odd ? 'A' : 'B'; }}\nmain() {{}}"
        ),
    ];
    assert_judged("a.cc", "--function f", &functions);
}

#[test]
#[ignore = "needs a C compiler with AddressSanitizer"]
fn an_address_sanitizer_build_passes() {
    let folder = temp_folder::c_folder("answer();");
    let mut build = std::process::Command::new("cc");
    assert!(
        build
            .args(["-fsanitize=address", "-w", "a.c"])
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    folder.verdict("--runs 6 --time-limit 30 -- ./a.out", "accepted");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let body = C_BODY.replace("long long", "long").replace("while (x)", "while (x > 0)");
    let program = format!(
        "\u{feff}package contest.a; // é\nclass Helper {{ public int k; }}\npublic final class Alice {{ public static void main(String[] x0) {{
        java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(); int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        for (int i = 0; i < 400; i++) x0 = new String[1 << 18];
        {body} System.out.println(odd > 0 ? \"Alice\" : \"Bob\"); }} }}"
    );
    assert_judged("not-the-class.java", "", &[program]);
    let listed = body.replace("a[i]", "a.get(i)");
    let functions = [
        format!(
            "class GFG {{ static {{ System.out.println(1); }} static char f(int a[], int n) {{ {body} return odd > 0 ? 'A' : 'B'; }} public static void main(String[] x) {{ System.out.println(f(new int[] {{2, 3}}, 2)); }} }}"
        ),
        format!(
            "import java.io.*;\npublic class Solution {{ public String f(int n, ArrayList<Integer> a) {{ {listed} return odd > 0 ? \"Alice\" : \"Bob\"; }} }}"
        ),
        format!(
            "private static String f(List<Long> a) {{ int n = a.size(); {listed} return odd > 0 ? \"Alice\" : \"Bob\"; }}"
        ),
        format!(
            "class S {{ private static char f(int[] a, int last) {{ int n = last + 1; {body} return odd > 0 ? 'A' : 'B'; }} public static char f(int[] a) {{ return f(a, a.length - 1); }} }}"
        ),
    ];
    assert_judged("a.java", "--function f", &functions);
    assert_does_not_build("a.java", "class {");
    let hog = "public class A { public static void main(String[] x) { long[] all = new long[1 << 27]; } }";
    TempFolder::new().with("A.java", hog).verdict("--time-limit 30 A.java", "memory-limit");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let (head, odd) =
        ("from math import gcd\nfrom functools import reduce\n", "(max(a) // DIVISOR - len(a)) % 2");
    let program = format!(
        "{head}input()\na = list(map(int, input().split()))\ng = reduce(gcd, a)\nprint('Alice' if {odd} else 'Bob')"
    );
    assert_judged("functools.py", "", &[program]);
    let functions = [
        format!(
            "{head}def f(a, n):\n    g = reduce(gcd, a[:n])\n    return 'A' if {odd} else 'B'\nprint(f([2, 3], 2))"
        ),
        format!(
            "{head}class Game:\n    def f(self, n: int, a: List[int]) -> str:\n        g = reduce(gcd, a[:n])\n        return 'Alice' if {odd} else 'Bob'\nfor _ in range(int(input())):\n    print(0)"
        ),
        format!(
            "{head}class S:\n    @staticmethod\n    def f(a):\n        g = reduce(gcd, a)\n        print('Alice' if {odd} else 'Bob')\nif __name__ == '__main__':\n    while True: pass"
        ),
        format!(
            "{head}from sys import stdout\nstdout.write('noise')\ndef f(num_values, a):\n    g = reduce(gcd, a)\n    stdout.write('Alice' if {odd} else 'Bob')"
        ),
    ];
    assert_judged("a.py", "--function f", &functions);
    assert_does_not_build("a.py", "def f(:");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let body = "const gcd = (x, y) => y ? gcd(y, x % y) : x, g = a.reduce(gcd), odd = (a.reduce((x, y) => Math.max(x, y)) / DIVISOR - n) % 2;";
    let program = format!(
        "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number); {body} console.log(odd ? 'Alice' : 'Bob');"
    );
    let for_v8 = format!(
        "const n = +readline(), a = readline().split(' ').map(Number); {body} print(odd ? 'Alice' : 'Bob');"
    );
    assert_judged("a.js", "", &[program, for_v8]);
    let functions = [
        format!("console.log(f([2, 3], 2));\nfunction f(a, n) {{ {body} return odd ? 'A' : 'B'; }}"),
        format!("class Game {{ f(n, a) {{ {body} return odd ? 'Alice' : 'Bob'; }} }}\nnew Game().f(0, []);"),
        format!(
            "#!/usr/bin/env node\nexport const f = (a) => {{ const n = a.length; {body} return odd ? 'Alice' : 'Bob'; }};\nprocess.stdin.on('end', () => console.log(0)).resume();"
        ),
        format!(
            "const first = require('fs').readFileSync(0, 'utf8').split('\\n')[1].trim();\nconst f = (a, n) => {{ {body} return odd ? 'A' : 'B'; }};\nexport {{ f }};"
        ),
    ];
    assert_judged("a.js", "--function f", &functions);
    assert_does_not_build("a.js", "function (");
}
