//! Failures that are particular to a language, as rows for one matcher.

use super::{c_family, csharp, java, python};
use crate::{
    process::{End, Run},
    source::Source,
};

pub struct Symptom {
    sign: Sign,
    /// What the source must show too.
    confirmed_by: Option<fn(&Source) -> bool>,
    /// Its first sentence gives the cause, and stands alone in an instructor's table.
    pub hint: &'static str,
}

enum Sign {
    /// The compiler, or the end of standard error, says one of these.
    Says(&'static [&'static str]),
    /// The failing run passes this test.
    RunShows(fn(&Run) -> bool),
    NeverRead,
    NeverPrinted,
}

/// What is seen of a failure.
#[derive(Clone, Copy)]
pub enum Evidence<'a> {
    CompilerSaid(&'a [u8]),
    /// The first test failed, so the solution has never been seen to print.
    FirstRun(&'a Run),
    LaterRun(&'a Run),
}

impl Symptom {
    pub fn shows(&self, source: &Source, evidence: Evidence) -> bool {
        self.sign.is_seen(source, evidence)
            && self.confirmed_by.is_none_or(|confirms| confirms(source))
    }
}

impl Sign {
    fn is_seen(&self, source: &Source, evidence: Evidence) -> bool {
        use Evidence::{CompilerSaid, FirstRun, LaterRun};
        match (self, evidence) {
            (Self::Says(phrases), CompilerSaid(message)) => says_any(message, phrases),
            (Self::Says(phrases), FirstRun(run) | LaterRun(run)) => {
                says_any(&run.stderr_end, phrases)
            }
            (Self::RunShows(shows), FirstRun(run) | LaterRun(run)) => shows(run),
            (Self::NeverRead, FirstRun(run) | LaterRun(run)) => {
                !run.read_input && !source.may_reopen_stdin()
            }
            (Self::NeverPrinted, FirstRun(run)) => {
                run.end == End::Exited(0) && run.stdout.trim_ascii().is_empty()
            }
            _ => false,
        }
    }
}

fn says_any(message: &[u8], phrases: &[&str]) -> bool {
    let message = String::from_utf8_lossy(message);
    phrases.iter().any(|phrase| message.contains(phrase))
}

pub const FREOPEN: Symptom = Symptom {
    sign: Sign::NeverRead,
    confirmed_by: Some(c_family::always_reopens_stdin),
    hint: "It never read standard input, likely because it calls freopen. \
           Remove that call, or put it under #ifndef ONLINE_JUDGE.",
};

pub const NO_BITS_HEADER: Symptom = Symptom {
    sign: Sign::Says(&[
        "bits/stdc++.h: No such file",
        "'bits/stdc++.h' file not found",
    ]),
    confirmed_by: None,
    hint: "The compiler here has no bits/stdc++.h, which comes with GCC and so is missing on \
           macOS. Install GCC as g++, or include the standard headers by name.",
};

pub const SCANF_S: Symptom = Symptom {
    sign: Sign::Says(&[
        "undefined reference to `scanf_s'",
        "'scanf_s' was not declared",
        "declaration of function 'scanf_s'",
        "undeclared identifier 'scanf_s'",
        "undeclared function 'scanf_s'",
    ]),
    confirmed_by: None,
    hint: "It calls scanf_s, which Visual C++ has and the C library here does not. Use scanf.",
};

pub const CONIO: Symptom = Symptom {
    sign: Sign::Says(&["conio.h: No such file", "'conio.h' file not found"]),
    confirmed_by: None,
    hint: "It includes conio.h, which only compilers for DOS and Windows have. \
           Remove it, with any call of getch or clrscr.",
};

pub const TOP_LEVEL_STATEMENTS: Symptom = Symptom {
    // The code of a syntax error.
    sign: Sign::Says(&["error CS1525"]),
    confirmed_by: Some(csharp::has_top_level_statements),
    hint: "It has top-level statements, which Mono's compiler does not take. \
           Put them in a static void Main() in a class, with using System; at the top.",
};

pub const IMPLICIT_USINGS: Symptom = Symptom {
    sign: Sign::Says(&[
        "The name `Console' does not exist",
        "The name `Enumerable' does not exist",
        "missing `System' using directive",
        "missing `System.Collections.Generic' using directive",
        "missing `System.IO' using directive",
        "missing `System.Linq' using directive",
    ]),
    confirmed_by: None,
    hint: "It lacks a using directive that newer .NET projects supply by themselves. \
           Mono does not, so add what it needs of using System; \
           using System.Collections.Generic; using System.IO; and using System.Linq; at the top.",
};

pub const TWO_SCANNERS: Symptom = Symptom {
    sign: Sign::RunShows(java::scanner_found_nothing),
    confirmed_by: Some(java::has_two_scanners),
    hint: "It ran out of input, likely because it makes more than one Scanner on System.in. \
           The first one reads ahead and leaves nothing for the next, so use only one.",
};

pub const UNFLUSHED: Symptom = Symptom {
    sign: Sign::NeverPrinted,
    confirmed_by: Some(has_a_writer_and_no_flush),
    hint: "It printed nothing, likely because its buffered writer is never flushed. \
           Call flush at the end.",
};

fn has_a_writer_and_no_flush(source: &Source) -> bool {
    const WRITERS: &[&str] = &[
        "PrintWriter",
        "BufferedWriter",
        "BufferedOutputStream",
        "StreamWriter",
        "bufio.NewWriter",
    ];
    source.has_code(WRITERS) && !source.has_code(&["flush(", "Flush("])
}

pub const PYTHON_2: Symptom = Symptom {
    sign: Sign::Says(&[
        "call to 'print'",
        "    print ",
        "name 'raw_input'",
        "name 'xrange'",
        "'builtin_function_or_method' object is not subscriptable",
        "module 'fractions' has no attribute 'gcd'",
        "name 'gcd' from 'fractions'",
    ]),
    confirmed_by: Some(python::has_python_2_words),
    hint: "It is written in Python 2, and no Python 2 on the PATH could run it. \
           Python 3 has print(), input(), range(), // and math.gcd.",
};

pub const FRACTIONS_GCD: Symptom = Symptom {
    sign: Sign::Says(&[
        "module 'fractions' has no attribute 'gcd'",
        "name 'gcd' from 'fractions'",
    ]),
    confirmed_by: None,
    hint: "fractions.gcd was removed in Python 3.9. Use math.gcd.",
};

pub const ONE_VALUE_A_LINE: Symptom = Symptom {
    sign: Sign::RunShows(python::took_a_line_for_a_number),
    confirmed_by: None,
    hint: "It expects one number on a line, but the values of a set are all on the same line. \
           Read them with list(map(int, input().split())), not with int(input()).",
};

pub const NOTEBOOK: Symptom = Symptom {
    sign: Sign::Says(&["name 'get_ipython' is not defined"]),
    confirmed_by: None,
    hint: "It calls get_ipython, which exists only in IPython and its notebooks. \
           Remove those lines: they were the notebook's commands that start with % or !.",
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax;

    fn crash(stdout: &str, stderr: &str) -> Run {
        Run {
            end: End::Exited(1),
            stdout: stdout.into(),
            stderr_end: stderr.into(),
            ..Run::default()
        }
    }

    #[test]
    fn only_a_whole_line_given_to_int_is_one_value_a_line() {
        for (code, literal, expected) in [
            ("a.append(int(input('Value: ')))", "'2 3'", true),
            // Python cuts a long literal short, and leaves its quote open.
            ("x = int(input().strip())", "'1000000000 99999", true),
            ("a = [int(x) for x in input().split(',')]", "'2 3'", false),
            ("x = int(input().split(',')[0])", "'2 3'", false),
            ("x = int(input()[1:])", "''", false),
            ("x = int(input() + ' moves')", "'2 moves'", false),
        ] {
            let stderr = format!(
                "Traceback (most recent call last):\n  \
                 File \"a.py\", line 9, in <module>\n    play(int(input()))\n  \
                 File \"a.py\", line 2, in play\n    {code}\n\
                 ValueError: invalid literal for int() with base 10: {literal}\n"
            );
            let source = Source::of_text(Syntax::PYTHON, code);
            let run = crash("", &stderr);
            let shows = ONE_VALUE_A_LINE.shows(&source, Evidence::FirstRun(&run));
            assert_eq!(shows, expected, "{code}");
        }
    }

    #[test]
    fn two_scanners_are_blamed_only_for_input_that_ran_out_early() {
        let scanner = "new Scanner(System.in);";
        let exception = "Exception in thread \"main\" java.util.NoSuchElementException\n\tat ";
        let in_scanner = "java.base/java.util.Scanner.throwFor(Scanner.java:945)";
        let in_list = "java.base/java.util.ArrayList$Itr.next(ArrayList.java:970)";
        for (scanners, stdout, frame, expected) in [
            (2, "Enter the values: ", in_scanner, true),
            (1, "", in_scanner, false),
            (2, "", in_list, false),
            (2, "ALICE wins. Press Enter", in_scanner, false),
        ] {
            let text = scanner.repeat(scanners);
            let source = Source::of_text(Syntax::JAVA, &text);
            let run = crash(stdout, &format!("{exception}{frame}"));
            let shows = TWO_SCANNERS.shows(&source, Evidence::FirstRun(&run));
            assert_eq!(shows, expected, "{scanners}, {stdout}, {frame}");
        }
    }
}
