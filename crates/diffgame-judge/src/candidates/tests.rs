//! Tables of hand-ins. What each run would show is given, so no process starts.

use super::*;
use crate::{languages::language_of, problem::PRESETS};

const DOES_NOT_BUILD: SampleRun = SampleRun {
    builds: false,
    reads_input: false,
    ends_well: false,
    names_a_player: false,
};
const CRASHES: SampleRun = SampleRun {
    builds: true,
    ..DOES_NOT_BUILD
};
const NAMES_NOBODY: SampleRun = SampleRun {
    ends_well: true,
    ..CRASHES
};
const NAMES: SampleRun = SampleRun {
    names_a_player: true,
    ..NAMES_NOBODY
};
const READS: SampleRun = SampleRun {
    reads_input: true,
    ..NAMES
};

/// A file's name and text.
type File<'a> = (&'a str, &'a str);

/// A candidate, like `a.py` or `a.py:f`, and what a run of it shows.
type Seen<'a> = (&'a str, SampleRun);

fn label(candidate: Candidate) -> String {
    let file = candidate.solution.path.display();
    match candidate.call.function() {
        Some(function) => format!("{file}:{function}"),
        None => file.to_string(),
    }
}

/// Checks what is judged of the files. A run that is not among `seen` must not be asked for.
#[track_caller]
fn assert_judged(files: &[File], seen: &[Seen], expected: &[&str]) {
    let mut solutions = Vec::new();
    for &(name, text) in files {
        let language = language_of(name.as_ref()).unwrap();
        solutions.push(Solution::of_text(
            language,
            name.as_ref(),
            text.into(),
            PRESETS[0],
        ));
    }
    let judged = candidates(&solutions, |candidate| {
        let label = label(candidate);
        let found = seen.iter().find(|(known, _)| *known == label);
        found
            .unwrap_or_else(|| panic!("{label} was run, of {files:?}"))
            .1
    });
    let labels: Vec<_> = judged.into_iter().map(label).collect();
    assert_eq!(labels, expected, "{files:?}");
}

const PYTHON: &str = "def gcd(a, b):\n  return gcd(b, a % b) if b else a\n\
                      def f(a):\n  return reduce(gcd, a)\n";
const C: &str = "int g(int *a, int n) { return 1; }\nchar f(int a[], int n) { return g(a, n); }\n";
const JAVA: &str = "import java.util.Scanner;\nclass A { static char f(int[] a) { return 'A'; }\n";
const PROGRAM: &str = "input()\nprint(max(input()))";

#[test]
fn a_lone_function_or_program_needs_no_run() {
    for (name, start, rest) in [
        ("a.py", PYTHON, ""),
        (
            "a.py",
            "from sys import stdin\nsys.setrecursionlimit(9999)\nN = int(1e5)\n",
            PYTHON,
        ),
        ("a.py", "# Needs no input()\n'''See sys.stdin.'''\n", PYTHON),
        (
            "a.py",
            "def f(a):\n  assert a, 'bad input (need two values)'",
            "",
        ),
        (
            "a.py",
            "class S(object):\n  @cache(None)\n  def f(self, a):\n    def g(b): pass",
            "",
        ),
        (
            "a.py",
            PYTHON,
            "def test_f():\n  assert f([2, 3]) == 'Alice'",
        ),
        ("test_a.py", PYTHON, ""),
        ("a.c", C, ""),
        ("a.c", C, "int main(void) { return 0; }"),
        (
            "a.cpp",
            "struct S { char f(V a); int g(V a) {} };",
            "char S::f(V a) { return g(a); }",
        ),
        (
            "a.js",
            "const gcd = (a, b) => a\n",
            "function f(a)\n{ return a.reduce(gcd) }",
        ),
        (
            "a.php",
            "<?php function g($a, $b) {}\n",
            "function f($a) { array_reduce($a, 'g'); }",
        ),
    ] {
        assert_judged(
            &[(name, &format!("{start}{rest}"))],
            &[],
            &[&format!("{name}:f")],
        );
    }
    for (name, start, rest) in [
        ("a.py", PYTHON, PROGRAM),
        ("a.py", PYTHON, "def never_called():\n  input()"),
        ("a.py", PYTHON, "print(f(open('/dev/fd/0')))"),
        ("a.py", "from sys import stdin as s\nprint(f(s))\n", PYTHON),
        ("a.py", "print('Alice')", ""),
        (
            "a.c",
            "#define READ(x) scanf(\"%d\", &x)\nint main() { READ(n); f(a, n); }\n",
            C,
        ),
        ("a.cpp", C, "int main() { std::cin>>n; f(a, n); }"),
        ("a.go", "func f(a []int) string { return \"Bob\" }", ""),
    ] {
        assert_judged(&[(name, &format!("{start}{rest}"))], &[], &[name]);
    }
}

#[test]
fn an_example_gives_way_to_the_function_that_it_calls() {
    for (name, start, rest) in [
        ("a.py", PYTHON, "print(f([2, 3]))"),
        ("a.py", PYTHON, "print(f'{f([2, 3])} wins')"),
        ("a.py", PYTHON, "print(*map(f, [[2, 3]]))"),
        (
            "a.py",
            PYTHON,
            "def main():\n  print(f([2, 3]))\nif __name__ == '__main__':\n  main()",
        ),
        ("a.py", PYTHON, "def solve():\n  print(f([2, 3]))\nsolve()"),
        (
            "a.py",
            PYTHON,
            "def lcm(a, b):\n  f = 1\n  return f\nprint(f([2, 3]))",
        ),
        (
            "a.c",
            C,
            "void solve(void) { putchar(f(a, 2)); }\nint main() { solve(); }",
        ),
        (
            "a.c",
            C,
            "main() { int a[] = {2, 3}; putchar(f(a, 2)); } // scanf",
        ),
        (
            "a.cpp",
            C,
            "vector<int> seen(N + 1);\nint main() { cin.tie(0); cout << f(a, 2); }",
        ),
        (
            "a.java",
            JAVA,
            "public static void main(String args[]) { print(f(null)); } }",
        ),
    ] {
        let text = format!("{start}{rest}");
        assert_judged(&[(name, &text)], &[(name, NAMES)], &[&format!("{name}:f")]);
    }
    let without_headers = format!("{C}int main() {{ cout << f(a, 2); }}");
    assert_judged(
        &[("a.cpp", &without_headers)],
        &[("a.cpp", DOES_NOT_BUILD)],
        &["a.cpp:f"],
    );
}

#[test]
fn no_function_stands_in_for_a_broken_program() {
    for (name, start, rest, seen) in [
        ("a.py", PYTHON, "print('Alice')", NAMES),
        ("a.py", PYTHON, "print 'Alice'", NAMES),
        (
            "a.py",
            PYTHON,
            "def solve():\n  print('Alice')\nsolve()",
            NAMES,
        ),
        ("a.py", PYTHON, "print(f(inptu()))", CRASHES),
        (
            "a.py",
            PYTHON,
            "from sys import stdin\nprint(f([*stdin]))",
            READS,
        ),
        ("a.c", C, "int main() { puts(\"Alice\"); }", NAMES),
        (
            "a.java",
            JAVA,
            "public static void main(String[] x) { char f = 65; print(f); } }",
            NAMES,
        ),
        ("a.js", "function f(a) {}\n", "console.log('Alice')", NAMES),
        ("a.php", "<?php function f($a) {} ", "echo 'Alice';", NAMES),
    ] {
        assert_judged(
            &[(name, &format!("{start}{rest}"))],
            &[(name, seen)],
            &[name],
        );
    }
    for (main, seen) in [
        ("from a import f\nprint('Bob')", NAMES),
        ("import a\nprint(a.f(inptu()))", CRASHES),
        ("import a\nprint(a.f(inptu())", DOES_NOT_BUILD),
        ("import a\ndef main():\n  print(a.f(input()))", NAMES_NOBODY),
    ] {
        assert_judged(
            &[("a.py", PYTHON), ("main.py", main)],
            &[("main.py", seen)],
            &["main.py"],
        );
    }
    let misspelt_main = [
        (
            "A.java",
            "class A { static char f(int[] a) { return 'A'; } }",
        ),
        (
            "Game.java",
            "class Game { static void mian(String[] x, int y, int z) { A.f(Keys.all()); } }",
        ),
        (
            "Keys.java",
            "class Keys { static int[] all() { new Scanner(System.in); } }",
        ),
    ];
    assert_judged(&misspelt_main, &[], &["Game.java"]);
}

#[test]
fn no_helper_stands_in_for_a_broken_function() {
    let wrapper = format!("{PYTHON}def game(a, n):\n  f(a)");
    assert_judged(&[("a.py", &wrapper)], &[], &["a.py:game"]);
    let through_another =
        format!("{PYTHON}def step(a, i, j):\n  f(a)\ndef game(a):\n  step(a, 0, 0)");
    assert_judged(&[("a.py", &through_another)], &[], &["a.py:game"]);
    let in_another_file = [
        ("a.py", PYTHON),
        ("b.py", "import a\ndef game(v):\n  a.f(v)"),
    ];
    assert_judged(&in_another_file, &[], &["b.py:game"]);
    let beside_a_spare = format!("{wrapper}\ndef show(a):\n  print(a)");
    let seen = [("a.py:game", NAMES_NOBODY), ("a.py:show", NAMES_NOBODY)];
    assert_judged(&[("a.py", &beside_a_spare)], &seen, &["a.py"]);
}

#[test]
fn functions_that_name_no_player_are_dropped() {
    for (rest, other) in [
        ("def lcm(x, y):\n  return x * y // gcd(x, y)", "lcm"),
        (
            "def show(a):\n  print(a)\nshow([2, 3])\nprint(f([2, 3]))",
            "show",
        ),
        (
            "def check(values, name):\n  print(f(values) == name)\ncheck([2, 3], 'A')",
            "check",
        ),
        (
            "def run_tests(cases):\n  assert all(f(a) == name for a, name in cases)",
            "run_tests",
        ),
    ] {
        let other = format!("a.py:{other}");
        let seen = [
            ("a.py", NAMES),
            ("a.py:f", NAMES),
            (other.as_str(), NAMES_NOBODY),
        ];
        assert_judged(&[("a.py", &format!("{PYTHON}{rest}"))], &seen, &["a.py:f"]);
    }
}

#[test]
fn each_function_that_names_a_player_is_judged_unless_it_helps_another() {
    let two_ways = format!("{PYTHON}def slow(a):\n  return 1");
    let seen = [("a.py:f", NAMES), ("a.py:slow", NAMES)];
    assert_judged(&[("a.py", &two_ways)], &seen, &["a.py:f", "a.py:slow"]);
    let odd_length = format!("{PYTHON}def game(a, x):\n  return f(a)");
    let seen = [("a.py:f", NAMES), ("a.py:game", NAMES)];
    assert_judged(&[("a.py", &odd_length)], &seen, &["a.py:game"]);
    let versions = [("new.py", PYTHON), ("old.py", PYTHON)];
    let seen = [("new.py:f", NAMES), ("old.py:f", NAMES)];
    assert_judged(&versions, &seen, &["new.py:f", "old.py:f"]);
}

#[test]
fn other_sources_take_nothing_from_a_function() {
    let tests = "from a import f\ndef check(values):\n  assert f(values) == 'Bob'\ncheck([1, 2])";
    for (name, text, seen) in [
        ("hello.py", "print('hello')", NAMES_NOBODY),
        ("hello.py", "print('hello, Bob')", NAMES),
        ("scratch.py", "print(1 / 0)", CRASHES),
        ("scratch.py", "print(open('t', 'w').name)", NAMES_NOBODY),
        ("demo.py", "from a import f\nprint(f([2, 3]))", NAMES),
        ("test_a.py", tests, NAMES_NOBODY),
        ("GameTests.py", tests, CRASHES),
    ] {
        assert_judged(
            &[("a.py", PYTHON), (name, text)],
            &[(name, seen)],
            &["a.py:f"],
        );
    }
}

#[test]
fn every_program_is_judged_and_nothing_else() {
    for (name, text, seen, is_judged) in [
        ("b.py", PROGRAM, READS, true),
        ("b.py", PROGRAM, DOES_NOT_BUILD, true),
        ("b.py", PROGRAM, CRASHES, true),
        (
            "b.py",
            "from sys import stdin\nprint([*stdin])",
            READS,
            true,
        ),
        (
            "b.js",
            "console.log(readFileSync('/dev/stdin'))",
            NAMES_NOBODY,
            true,
        ),
        ("test.py", PROGRAM, CRASHES, true),
        ("b.py", "print(open('t', 'w').name)", NAMES_NOBODY, false),
        ("b.py", "print(1 / 0)", CRASHES, false),
        ("b.py", "def read():\n  return input()", NAMES_NOBODY, false),
        (
            "test_a.py",
            "import pytest\nsys.stdin = fake()\nrun()",
            CRASHES,
            false,
        ),
    ] {
        let expected = if is_judged {
            vec!["a.py", name]
        } else {
            vec!["a.py"]
        };
        assert_judged(
            &[("a.py", PROGRAM), (name, text)],
            &[("a.py", READS), (name, seen)],
            &expected,
        );
    }
}

#[test]
fn past_the_limit_no_function_is_tried() {
    let many: String = (0..21)
        .map(|nth| format!("def f{nth}(a):\n  pass\n"))
        .collect();
    assert_judged(&[("a.py", &many)], &[], &["a.py"]);
}
