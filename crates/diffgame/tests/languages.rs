//! Whole programs and bare functions, in each language.
//!
//! Those that need more than Rust and C are ignored unless `--include-ignored` asks for them.
#![cfg(unix)]

use crate::{cli, temp_folder::TempFolder};

/// Each source divides by `DIVISOR`: it is right with the gcd `g`, and wrong with 1. On
/// `code360`, the sixth test sends ten sets of 10^5 values through the driver.
fn assert_judged(file: &str, flags: &str, sources: &[String]) {
    for source in sources {
        let folder = |divisor| TempFolder::new().with(file, source.replace("DIVISOR", divisor));
        let judges: &[&str] = if flags.is_empty() {
            &["codeforces"]
        } else {
            &["codeforces", "code360"]
        };
        for judge in judges {
            folder("g").verdict(
                &format!("--runs 6 --time-limit 30 --judge {judge} {flags} {file}"),
                "accepted",
            );
        }
    }
    let wrong = TempFolder::new().with(file, sources[0].replace("DIVISOR", "1"));
    // In the sandbox, this also shows that the language's tools are in view. A test that is not
    // ignored must do without bwrap.
    let sandbox = if file.ends_with(".c") || file.ends_with(".rs") {
        "--no-sandbox"
    } else {
        ""
    };
    let marks = wrong
        .run(&format!(
            "grade --json --runs 2 --time-limit 30 {sandbox} {flags} {file}"
        ))
        .exits(1);
    marks
        .prints(r#""passed":1,"#)
        .prints(r#""mistake":"no-gcd""#);
}

/// A function that is pasted with its example needs no flag, and gets values past 2^53 exactly.
fn assert_works_as_pasted(file: &str, source: &str) {
    let folder = TempFolder::new().with(file, source.replace("DIVISOR", "g"));
    let object = folder.verdict(
        &format!("--runs 10 --time-limit 30 --max-value 1e18 {file}"),
        "accepted",
    );
    assert!(
        object["warnings"][0]
            .as_str()
            .unwrap()
            .contains("its function f was tested"),
        "{object}"
    );
}

/// The hint and the warnings of a test with this verdict.
fn advice(file: &str, source: &str, verdict: &str) -> String {
    let object = TempFolder::new()
        .with(file, source)
        .verdict(&format!("--runs 12 --time-limit 30 {file}"), verdict);
    format!("{} {}", object["hint"], object["warnings"])
}

fn assert_does_not_build(file: &str, source: &str) {
    TempFolder::new()
        .with(file, source)
        .verdict(file, "compile-error");
}

const C_BODY: &str = "long long g = 0, m = 0;
    for (int i = 0; i < n; i++) { long long x = a[i]; if (x > m) m = x; while (x) { \
        long long r = g % x; g = x; x = r; } }
    long long odd = (m / DIVISOR - n) % 2;";

#[test]
fn c_functions() {
    let sources = [
        format!(
            "#include <stdio.h>\nconst char *f(int a[], int n) {{ \
             {C_BODY} return odd ? \"Alice\" : \"Bob\"; }}\n\
             int main() {{ int a[] = {{2, 3}}; puts(f(a, 2)); }}"
        ),
        format!(
            "#define int long long\nchar f(int, const int *);\n\
             char f(int n, const int *a) {{ {C_BODY} return odd ? 'A' : 'B'; }}"
        ),
        format!(
            "static void f(unsigned a[100], size_t n) {{ \
             {C_BODY} printf(odd ? \"Alice\" : \"Bob\"); }}"
        ),
    ];
    assert_judged("a.c", "--function f", &sources);
    assert_works_as_pasted("a.c", &sources[0].replace("int a[]", "long long a[]"));
    let two = format!(
        "{}\nchar h(int *a, int n) {{ return 'A'; }}",
        sources[1].replace("DIVISOR", "g")
    );
    assert!(advice("a.c", &two, "wrong-answer").contains("name a player: f, h."));
    let silent = two.replace("'A'", "'?'").replace("'B'", "'?'");
    assert!(advice("a.c", &silent, "compile-error").contains("could be meant: f, h."));
    let wrapper = two.replace("return 'A';", "f(n, a); return 'A';");
    assert!(advice("a.c", &wrapper, "wrong-answer").contains("its function h was tested"));
}

#[test]
fn rust_programs() {
    let source = "fn gcd(a: u64, b: u64) -> u64 { if b == 0 { a } else { gcd(b, a % b) } }
        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let a: Vec<u64> = text.split_whitespace().skip(1).map(|x| x.parse().unwrap()).collect();
            let g = a.iter().copied().fold(0, gcd);
            println!(\"{}\", [\"Bob\", \"Alice\"][(a.iter().max().unwrap() / DIVISOR) as usize \
                % 2 ^ a.len() % 2]);
        }";
    assert_judged(
        "1-a.rs",
        "",
        &[source.replace("fn main() {", "#[cfg(ONLINE_JUDGE)] fn main() {")],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let program = format!(
        "#include <iostream>\nint n, a[100];\nint main() {{\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif
        std::cin >> n; for (int i = 0; i < n; i++) std::cin >> a[i]; \
            {C_BODY} std::cout << (odd ? \"Alice\" : \"Bob\"); }}"
    );
    let own_types = program.replace(
        "int n, a",
        "using __int64 = long long; typedef __int64 I64; I64 one = 3%I64(2); int n, a",
    );
    assert_judged("a.cpp", "", &[program, own_types]);
    let functions = [
        format!("string f(vector<int> &a, int n) {{ {C_BODY} return odd ? \"Alice\" : \"Bob\"; }}"),
        format!(
            "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\n\
             class Game {{ public: char f(const vector<int> a) {{ int n = a.size(); \
             {C_BODY} return odd ? 'A' : 'B'; }} }};\n\
             signed main() {{ cout << Game().f({{2, 3}}); }}"
        ),
        format!(
            "#include <string>\nint count;\n\
             namespace x {{ struct S {{ static std::string f(int n, int a[]); }}; }}\n\
             std::string x::S::f(int n, int a[]) {{ {C_BODY} return odd ? \"A\" : \"B\"; }}"
        ),
        format!(
            "int f(vector<int> a) {{ stack<int> unused; int n = a.size(); assert(n); \
             {C_BODY} return odd ? 'A' : 'B'; }}\nmain() {{}}"
        ),
    ];
    assert_judged("a.cc", "--function f", &functions);
    let body = format!("int n = a.size(); {C_BODY} return odd ? 'A' : 'B';");
    assert_works_as_pasted(
        "a.cpp",
        &format!("int size;\nchar Solution::f(vector<long long> &a) {{ size = 0; {body} }}"),
    );
    let not_a_program = advice(
        "a.cpp",
        "#include <vector>\nusing namespace std;\nint main() { oops(); }",
        "compile-error",
    );
    assert_eq!(not_a_program, "null []");
}

#[test]
#[ignore = "needs a C compiler with AddressSanitizer"]
fn an_address_sanitizer_build_passes() {
    let folder = crate::temp_folder::c_folder("answer();");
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
    let body = C_BODY
        .replace("long long", "long")
        .replace("while (x)", "while (x > 0)");
    let program = format!(
        "\u{feff}package contest.a; // é\n\
         class Helper {{ public int k; void main() {{}} \
         public static void main(String[] x) {{}} }}\n\
         public final class Alice {{ public static void main(String[] x0) {{
        java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(); \
            int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        for (int i = 0; i < 400; i++) x0 = new String[1 << 18];
        {body} System.out.println(odd > 0 ? \"Alice\" : \"Bob\"); }} }}"
    );
    assert_judged("not-the-class.java", "", &[program]);
    let listed = body.replace("a[i]", "a.get(i)");
    let functions = [
        format!(
            "class GFG {{ static {{ System.out.println(1); }} static char f(int a[], int n) {{ \
             {body} return odd > 0 ? 'A' : 'B'; }} public static void main(String[] x) {{ \
             System.out.println(f(new int[] {{2, 3}}, 2)); }} }}"
        ),
        format!(
            "import java.io.*;\npublic class Solution {{ \
             public String f(int n, ArrayList<Integer> a) {{ \
             {listed} return odd > 0 ? \"Alice\" : \"Bob\"; }} }}"
        ),
        format!(
            "private static String f(List<Long> a) {{ int n = a.size(); \
             {listed} return odd > 0 ? \"Alice\" : \"Bob\"; }}"
        ),
        format!(
            "class S {{ private static char f(int[] a, int last) {{ int n = last + 1; \
             {body} return odd > 0 ? 'A' : 'B'; }} public static char f(int[] a) {{ \
             return f(a, a.length - 1); }} }}"
        ),
    ];
    assert_judged("a.java", "--function f", &functions);
    assert_works_as_pasted(
        "a.java",
        &functions[0]
            .replace("int a[]", "long a[]")
            .replace("new int[]", "new long[]"),
    );
    assert_does_not_build("a.java", "class {");
    let reads = "java.util.Scanner in = new java.util.Scanner(System.in); in.nextInt();";
    let unflushed = format!(
        "class A {{ public static void main(String[] x) {{ \
         {reads} new java.io.PrintWriter(System.out).println(1); }} }}"
    );
    assert!(advice("A.java", &unflushed, "wrong-answer").contains("writer is never flushed"));
    let large = "class A { static int[] all = new int[47_000_000]; \
        public static void main(String[] x) { System.out.println(\"Alice\"); } }";
    TempFolder::new()
        .with("A.java", large)
        .verdict("--runs 1 --time-limit 30 A.java", "accepted");
    let hog = "public class A { public static void main(String[] x) { \
        long[] all = new long[1 << 27]; } }";
    TempFolder::new()
        .with("A.java", hog)
        .verdict("--time-limit 30 A.java", "memory-limit");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let (head, odd) = (
        "from math import gcd\nfrom functools import reduce\n",
        "(max(a) // DIVISOR - len(a)) % 2",
    );
    let program = format!(
        "{head}input()\na = list(map(int, input().split()))\ng = reduce(gcd, a)\n\
         print('Alice' if {odd} else 'Bob')"
    );
    assert_judged("functools.py", "", &[program]);
    let functions = [
        format!(
            "{head}def f(a, n):\n    g = reduce(gcd, a[:n])\n    return 'A' if {odd} else 'B'\n\
             print(f([2, 3], 2))"
        ),
        format!(
            "{head}class Game:\n    def f(self, n: int, a: List[int]) -> str:\
             \n        g = reduce(gcd, a[:n])\n        return 'Alice' if {odd} else 'Bob'\n\
             for _ in range(int(input())):\n    print(0)"
        ),
        format!(
            "{head}class S:\n    @staticmethod\n    def f(a):\n        g = reduce(gcd, a)\
             \n        print('Alice' if {odd} else 'Bob')\n\
             if __name__ == '__main__':\n    while True: pass"
        ),
        format!(
            "{head}from sys import stdout\nstdout.write('noise')\n\
             def f(num_values, a):\n    g = reduce(gcd, a)\
             \n    stdout.write('Alice' if {odd} else 'Bob')"
        ),
    ];
    assert_judged("a.py", "--function f", &functions);
    assert_works_as_pasted(
        "a.py",
        &format!(
            "from sys import stdin\ndef helper(a, b):\n    return a\n{}",
            functions[0]
        ),
    );
    let misspelt = functions[0]
        .replace("DIVISOR", "g")
        .replace("[2, 3]", "inptu()");
    assert!(!advice("a.py", &misspelt, "runtime-error").contains("was tested"));
    let says_who_wins = functions[0]
        .replace("'A'", "True")
        .replace("'B'", "False")
        .replace("DIVISOR", "g");
    assert!(advice("a.py", &says_who_wins, "wrong-answer").contains("--names True,False"));
    assert_does_not_build("a.py", "def f(:");
    assert!(
        advice(
            "a.py",
            "import fractions\nfractions.gcd(int(input()), 1)",
            "runtime-error"
        )
        .contains("math.gcd")
    );
    let in_floats = TempFolder::new().with("a.py", functions[0].replace("// DIVISOR", "/ g"));
    assert_eq!(
        in_floats.verdict("--max-value 1e18 --time-limit 30 a.py", "wrong-answer")["mistake"],
        "double-precision"
    );
}

#[test]
#[ignore = "needs Python 3, and Python 2 in the folder that PYTHON2_BIN names"]
fn python_2() {
    let function = "from fractions import gcd\n\
        def f(a):\n    return 'Alice' if (max(a) / reduce(gcd, a) - len(a)) % 2 else 'Bob'\n";
    let [with, without] = [
        std::env::var("PYTHON2_BIN").unwrap() + ":/usr/bin",
        "/usr/bin".into(),
    ];
    for (last_line, judge, verdict_without) in [
        (
            "raw_input(); print f(map(int, raw_input().split()))",
            "codeforces",
            "compile-error",
        ),
        (
            "raw_input(); print(f(map(int, raw_input().split())))",
            "codeforces",
            "runtime-error",
        ),
        ("print f([2, 3])", "code360", "compile-error"),
    ] {
        let folder = TempFolder::new().with("a.py", format!("{function}{last_line}\n"));
        let test = |path| {
            cli::feed(
                folder
                    .command(&format!(
                        "test --json --runs 6 --time-limit 30 --judge {judge} a.py"
                    ))
                    .env("PATH", path),
                "",
            )
        };
        test(&with).exits(0).prints("tested as Python 2");
        test(&without)
            .prints(verdict_without)
            .prints("written in Python 2");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let body = "const gcd = (x, y) => y ? gcd(y, x % y) : x, g = a.reduce(gcd), \
        odd = (a.reduce((x, y) => Math.max(x, y)) / DIVISOR - n) % 2;";
    let program = format!(
        "const [n, ...a] = require('fs').readFileSync(0, 'utf8')\
         .trim().split(/\\s+/).map(Number); {body} console.log(odd ? 'Alice' : 'Bob');"
    );
    let for_v8 = format!(
        "const n = +readline(), a = readline().split(' ').map(Number); \
         {body} print(odd ? 'Alice' : 'Bob');"
    );
    assert_judged("a.js", "", &[program, for_v8]);
    let functions = [
        format!(
            "console.log(f([2, 3], 2));\nfunction f(a, n) {{ {body} return odd ? 'A' : 'B'; }}"
        ),
        format!(
            "class Game {{ f(n, a) {{ {body} return odd ? 'Alice' : 'Bob'; }} }}\n\
             new Game().f(0, []);"
        ),
        format!(
            "#!/usr/bin/env node\nexport const f = (a) => {{ const n = a.length; \
             {body} return odd ? 'Alice' : 'Bob'; }};\n\
             process.stdin.on('end', () => console.log(0)).resume();"
        ),
        format!(
            "const first = require('fs').readFileSync(0, 'utf8').split('\\n')[1].trim();\n\
             const f = (a, n) => {{ {body} return odd ? 'A' : 'B'; }};\nexport {{ f }};"
        ),
    ];
    assert_judged("a.js", "--function f", &functions);
    let in_a_page = "<html>\n<script type=\"text/javascript\">
        class Game { static #gcd(x, y) { return y ? Game.#gcd(y, x % y) : x; }
        f(a, n) { const g = a.reduce(Game.#gcd); \
            return (a.reduce((x, y) => x > y ? x : y) / g - BigInt(n)) % 2n ? 'A' : 'B'; } }
        document.write(new Game().f([2n, 3n], 2));\n</script>\n</html>";
    assert_works_as_pasted("a.js", in_a_page);
    assert_does_not_build("a.js", "function (");
}

#[test]
#[ignore = "needs Mono"]
fn csharp() {
    let body = C_BODY
        .replace("long long", "long")
        .replace("while (x)", "while (x > 0)");
    let program = format!(
        "using System; class P {{ static void Main() {{ int n = int.Parse(Console.ReadLine());
        long[] a = Array.ConvertAll(Console.ReadLine().Split(), long.Parse); \
            {body} Console.WriteLine(odd > 0 ? \"Alice\" : \"Bob\"); }} }}"
    );
    assert_judged("a.cs", "", &[program]);
    let functions = [
        format!(
            "using System;\nnamespace N {{ class GFG {{ static char f(long []a, int n) {{ \
             {body} return odd > 0 ? 'A' : 'B'; }} public static void Main() {{ \
             Console.Write(f(new long[] {{2, 3}}, 2)); }} }} }}"
        ),
        format!(
            "public string f(List<int> a) {{ int n = a.Count; \
             {body} return odd > 0 ? \"Alice\" : \"Bob\"; }}"
        ),
    ];
    assert_judged("a.cs", "--function f", &functions);
    assert_works_as_pasted("a.cs", &functions[0]);
    assert_does_not_build("a.cs", "class {");
}

#[test]
#[ignore = "needs PHP"]
fn php() {
    let body = "$g = 0; foreach ($a as $x) while ($x) [$g, $x] = [$x, $g % $x]; \
        $odd = (intdiv(max($a), ['g' => $g, '1' => 1]['DIVISOR']) - $n) % 2;";
    let program = format!(
        "<?php $n = (int) fgets(STDIN); $a = array_map('intval', explode(' ', fgets(STDIN))); \
         {body} echo $odd ? 'Alice' : 'Bob';"
    );
    assert_judged("a.php", "", &[program]);
    let functions = [
        format!(
            "<?php\nfunction f(&$a, $n) {{ {body} return $odd ? 'A' : 'B'; }}\n\
             $a = [2, 3]; echo f($a, 2); exit;\n?>\n"
        ),
        format!(
            "class Solution {{ private function f(int $n, array $a) {{ \
             {body} echo $odd ? 'Alice' : 'Bob'; }} }}"
        ),
    ];
    assert_judged("a.php", "--function f", &functions);
    assert_works_as_pasted("a.php", &functions[0]);
    assert_does_not_build("a.php", "<?php function (");
}

#[test]
#[ignore = "needs Go"]
fn go() {
    let source = "package main\nimport \"fmt\"\nfunc main() { var n, x, g, m int; fmt.Scan(&n)
        for i := 0; i < n; i++ { fmt.Scan(&x); if x > m { m = x }; for x > 0 { g, x = x, g%x } }
        fmt.Println([]string{\"Bob\", \"Alice\"}[(m/DIVISOR-n)%2]) }";
    assert_judged("a.go", "", &[source.into()]);
    assert_does_not_build("a.go", "package main\nfunc {");
}

#[test]
#[ignore = "needs Ruby"]
fn ruby() {
    let source = "n = gets.to_i\na = gets.split.map(&:to_i)\ng = a.reduce(:gcd)\n\
        puts (a.max / DIVISOR - n).odd? ? 'Alice' : 'Bob'";
    assert_judged("a.rb", "", &[source.into()]);
    assert_does_not_build("a.rb", "def (");
}

#[test]
#[ignore = "needs Free Pascal"]
fn pascal() {
    let source = "program game; var n, i, x, g, m, r: integer; begin read(n);
        for i := 1 to n do begin read(x); if x > m then m := x; \
            while x > 0 do begin r := g mod x; g := x; x := r end end;
        if odd(m div DIVISOR - n) then writeln('Alice') else writeln('Bob') end.";
    assert_judged("a.pas", "", &[source.into()]);
    assert_does_not_build("a.pas", "begin oops end.");
}

fn assert_hint(file: &str, source: &str, verdict: &str, cause: &str) {
    let advice = advice(file, source, verdict);
    assert!(advice.contains(cause), "{source}: {advice}");
}

fn assert_habits_of_windows_get_hints(file: &str) {
    let program = "#include <stdio.h>\nint main(void) { int n; scanf_s(\"%d\", &n); }";
    assert_hint(file, program, "compile-error", "It calls scanf_s");
    let with_conio = format!("#include <conio.h>\n{program}");
    assert_hint(file, &with_conio, "compile-error", "It includes conio.h");
    let other_error = "void scanf_s(int n) {} int main(void) { scanf_s(oops); }";
    assert_eq!(advice(file, other_error, "compile-error"), "null []");
}

#[test]
fn hints_in_c() {
    assert_habits_of_windows_get_hints("a.c");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn hints_in_cpp() {
    assert_habits_of_windows_get_hints("a.cpp");
}

#[test]
#[ignore = "needs Python"]
fn hints_in_python() {
    let one_a_line = "n = int(input())\na = [int(input()) for _ in range(n)]";
    assert_hint("a.py", one_a_line, "runtime-error", "one number on a line");
    let notebook = "get_ipython().run_line_magic('time', '')\nprint(input())";
    assert_hint("a.py", notebook, "runtime-error", "It calls get_ipython");
}

#[test]
#[ignore = "needs a JDK"]
fn hints_in_java() {
    let two_scanners = "import java.util.Scanner;
        class A { public static void main(String[] words) {
            new Scanner(System.in).nextInt(); new Scanner(System.in).nextInt(); } }";
    assert_hint("A.java", two_scanners, "runtime-error", "than one Scanner");
}

#[test]
#[ignore = "needs Mono"]
fn hints_in_csharp() {
    let statement = "var words = Console.ReadLine().Split().ToList();";
    assert_hint("a.cs", statement, "compile-error", "top-level statements");
    let program = format!("class P {{ static void Main() {{ {statement} }} }}");
    assert_hint("a.cs", &program, "compile-error", "lacks a using");
    let lacks_linq = format!("using System; {program}");
    assert_hint("a.cs", &lacks_linq, "compile-error", "lacks a using");
    let misspelt = lacks_linq.replace("ReadLine", "Readline");
    assert_eq!(advice("a.cs", &misspelt, "compile-error"), "null []");
}

/// Each student's folder in `class` holds one right program.
fn assert_all_accepted(folder: &TempFolder, flags: &str, students: usize) {
    let run = folder.run(&format!(
        "grade --json --runs 3 --time-limit 30 {flags} class"
    ));
    let accepted = run.out.matches(r#""verdict":"accepted""#).count();
    assert_eq!(accepted, students, "{run:#?}");
}

fn as_utf_16(text: &str) -> Vec<u8> {
    let with_mark = format!("\u{feff}{text}");
    with_mark
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn helpers_in_c_may_be_saved_as_utf_16() {
    let main = r#"#include <stdio.h>
        #include "maths.h"
        int main(void) {
            int n, a[100];
            scanf("%d", &n);
            for (int i = 0; i < n; i++) scanf("%d", a + i);
            puts(moves(a, n) ? "Alice" : "Bob");
        }"#;
    let maths = format!("int moves(int *a, int n) {{ {C_BODY} return odd; }}");
    let folder = TempFolder::new()
        .with("class/ann/main.c", main)
        .with("class/ann/maths.h", as_utf_16("int moves(int *a, int n);"))
        .with(
            "class/ann/maths.c",
            as_utf_16(&maths.replace("DIVISOR", "g")),
        )
        .with("class/ann/test.c", "#include <unity.h>\nvoid a(void) {}")
        .with("class/bo/notes.txt", "");
    assert_all_accepted(&folder, "--no-sandbox", 1);
}

#[test]
#[ignore = "needs bwrap and a JDK"]
fn other_files_do_not_break_a_build_of_java() {
    let main = r#"package course.game;
        public class Main { public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            long n = in.nextLong(), g = 0, m = 0;
            for (int i = 0; i < n; i++) {
                long x = in.nextLong();
                g = Maths.gcd(g, x);
                m = Math.max(m, x);
            }
            System.out.println((m / g - n) % 2 > 0 ? "Alice" : "Bob");
        } }"#;
    let maths = "package course.game;
        class Maths { static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); } }";
    let junit = "package course.game; import org.junit.Test;
        class MathsTest { @Test void g() { Maths.gcd(4, 6); } }";
    let mut folder = TempFolder::new();
    for (student, saved) in [
        ("windows-1252", [b"// caf\xe9\n", maths.as_bytes()].concat()),
        ("bom", format!("\u{feff}{maths}").into_bytes()),
        ("utf-16", as_utf_16(maths)),
    ] {
        folder = folder
            .with(&format!("class/{student}/Main.java"), main)
            .with(&format!("class/{student}/Maths.java"), saved)
            .with(&format!("class/{student}/MathsTest.java"), junit);
    }
    assert_all_accepted(&folder, "", 3);
}

#[test]
#[ignore = "needs bwrap and Go"]
fn a_go_mod_does_not_break_the_build() {
    let main = r#"package main
        import "fmt"
        // IMPORT
        func main() {
            var n, x, g, m int
            fmt.Scan(&n)
            for i := 0; i < n; i++ { fmt.Scan(&x); g = Gcd(g, x); if x > m { m = x } }
            fmt.Println(winner(m/g - n))
        }"#;
    let winner = r#"package main
        func winner(moves int) string { return []string{"Bob", "Alice"}[moves%2] }"#;
    let gcd = "func Gcd[T int](a, b T) T { if b == 0 { return a }; return Gcd(b, a%b) }";
    let rest_of_go_mod = "go 1.99.1\ntoolchain go1.99.1\nrequire example.com/tests v1.2.3\n";
    let mut folder = TempFolder::new()
        .with("class/flat/go.mod", format!("module fmt\n{rest_of_go_mod}"))
        .with("class/flat/main.go", format!("{main}\n{gcd}"))
        .with("class/flat/winner.go", winner);
    let importing = main.replace("// IMPORT", r#"import . "example.com/game/internal/maths""#);
    for module in ["class/at-the-top", "class/deeper/my game"] {
        folder = folder
            .with(
                &format!("{module}/go.mod"),
                format!("module example.com/game\n{rest_of_go_mod}"),
            )
            .with(&format!("{module}/main.go"), &importing)
            .with(&format!("{module}/winner.go"), winner)
            .with(
                &format!("{module}/internal/maths/gcd.go"),
                format!("package maths\n{gcd}"),
            );
    }
    assert_all_accepted(&folder, "", 3);
}
