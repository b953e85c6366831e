//! Reading what the sanitizers and the compilers say.

use super::bug::{Bug, Kind};
use crate::words::is_word;

/// The words of a report by a sanitizer or a standard library, and what they mean.
const REPORTS: [(&str, Kind); 11] = [
    ("out of bounds for type", Kind::BadIndex),
    ("-buffer-overflow on", Kind::BadIndex),
    ("-buffer-underflow on", Kind::BadIndex),
    ("size()' failed", Kind::BadIndex),
    ("empty()' failed", Kind::BadIndex),
    ("heap-use-after-free on", Kind::BadMemory),
    ("SEGV on unknown address", Kind::BadMemory),
    ("null pointer of type", Kind::BadMemory),
    ("signed integer overflow", Kind::Overflow),
    ("runtime error: division by zero", Kind::DivisionByZero),
    (
        "reached the end of a value-returning function",
        Kind::MissingReturn,
    ),
];

/// The bugs in a run's standard error. A report's place is the first line of `file` in it, or in
/// the stack trace below it.
///
/// `None` if there are reports and none has a place, as when Clang lacks its symbolizer.
pub fn reported_in(stderr: &str, file: &str) -> Option<Vec<Bug>> {
    let mut bugs = Vec::new();
    let mut unplaced = None;
    for message in stderr.lines() {
        if let Some(kind) = kind_reported_by(message) {
            unplaced = Some(kind);
        }
        let Some(line) = line_of(message, file) else {
            continue;
        };
        if let Some(kind) = unplaced.take() {
            bugs.push(Bug { line, kind });
        }
    }
    if bugs.is_empty() && unplaced.is_some() {
        None
    } else {
        Some(bugs)
    }
}

fn kind_reported_by(message: &str) -> Option<Kind> {
    let (_, kind) = REPORTS.iter().find(|(words, _)| message.contains(words))?;
    Some(kind.clone())
}

/// What the compiler's warnings suspect in `file`, each once.
pub fn suspects_in(warnings: &str, file: &str) -> Vec<Bug> {
    let mut suspects = Vec::new();
    for message in warnings.lines() {
        if let Some(suspect) = suspect_of(message, file)
            && !suspects.contains(&suspect)
        {
            suspects.push(suspect);
        }
    }
    suspects
}

fn suspect_of(message: &str, file: &str) -> Option<Bug> {
    let line = line_of(message, file)?;
    let kind = if message.contains("[-Wreturn-") {
        Kind::MissingReturn
    } else {
        Kind::NotSet(variable_in_note(message)?.into())
    };
    Some(Bug { line, kind })
}

/// GCC's note says where a variable that is not set is declared, and Clang's where to set it.
fn variable_in_note(message: &str) -> Option<&str> {
    let is_such_a_note =
        message.contains("declared here") || message.contains("initialize the variable");
    let quoted = message.split('\'').nth(1)?;
    (is_such_a_note && quoted.chars().all(is_word)).then_some(quoted)
}

/// The line of `file` that a line of a message points at, as in `./a.c:12:5: warning`.
pub fn line_of(message: &str, file: &str) -> Option<usize> {
    let (before, after) = message.split_once(&format!("{file}:"))?;
    // It is the end of another file's name.
    if before.ends_with(is_word) {
        return None;
    }
    let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// The messages are those of GCC 12 and Clang 14, with addresses and long lines cut short.
#[cfg(test)]
mod tests {
    use super::*;

    fn bug(line: usize, kind: Kind) -> Bug {
        Bug { line, kind }
    }

    const GCC_INDEX: &str = "\
mine.c:7:18: runtime error: index 2 out of bounds for type 'int [2]'
    #0 0x557f in main mine.c:7
    #1 0x7fd2 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58";

    const GCC_HEAP: &str = "\
==24922==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020 at pc 0x7fed
WRITE of size 4 at 0x6020 thread T0
    #0 0x7fed in scanf_common sanitizer_common/sanitizer_common_interceptors_format.inc:342
    #3 0x55d0 in main mine.c:8";

    const GCC_DIVISION: &str = "\
mine.c:10:26: runtime error: division by zero
    #0 0x561d in main mine.c:10";

    const CLANG_OVERFLOW: &str = "\
mine.c:9:26: runtime error: signed integer overflow: 4 + 2147483646 cannot be represented
    #0 0x563e in main /tmp/build/./mine.c:9:26

SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior mine.c:9:26 in ";

    const CLANG_POINTER: &str = "\
AddressSanitizer:DEADLYSIGNAL
==25109==ERROR: AddressSanitizer: SEGV on unknown address 0x11ec (pc 0x5583 bp 0x0002 T0)
==25109==The signal is caused by a READ memory access.
    #0 0x5583 in main /tmp/build/./mine.c:11:24";

    const CLANG_WITHOUT_SYMBOLIZER: &str = "\
==25144==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020 at pc 0x5642
WRITE of size 4 at 0x6020 thread T0
    #0 0x5642  (/tmp/build/diffgame-checked+0x418af) (BuildId: 405c)";

    const GCC_VECTOR: &str = "\
/usr/include/c++/12/bits/stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed.
AddressSanitizer:DEADLYSIGNAL
==25119==ERROR: AddressSanitizer: ABRT on unknown address 0x621f (pc 0x7fc8 bp 0x7fc8 T0)
    #2 0x7fc8 in __GI_abort stdlib/abort.c:79
    #4 0x55d9 in operator[](unsigned long) /usr/include/c++/12/bits/stl_vector.h:1123
    #5 0x55d9 in main mine.cpp:4";

    const GCC_RETURN: &str = "\
mine.cpp:2:5: runtime error: execution reached the end of a value-returning function without
    #0 0x55ba in gcd(int, int) mine.cpp:2
    #1 0x55ba in gcd(int, int) mine.cpp:2";

    #[test]
    fn a_report_gives_one_kind_and_one_line() {
        for (stderr, file, expected) in [
            (GCC_INDEX, "mine.c", bug(7, Kind::BadIndex)),
            (GCC_HEAP, "mine.c", bug(8, Kind::BadIndex)),
            (GCC_DIVISION, "mine.c", bug(10, Kind::DivisionByZero)),
            (GCC_VECTOR, "mine.cpp", bug(4, Kind::BadIndex)),
            (GCC_RETURN, "mine.cpp", bug(2, Kind::MissingReturn)),
            (CLANG_OVERFLOW, "mine.c", bug(9, Kind::Overflow)),
            (CLANG_POINTER, "mine.c", bug(11, Kind::BadMemory)),
        ] {
            assert_eq!(reported_in(stderr, file), Some(vec![expected]), "{stderr}");
        }
    }

    #[test]
    fn a_report_with_no_line_of_the_file_is_not_a_clean_run() {
        assert_eq!(reported_in(CLANG_WITHOUT_SYMBOLIZER, "mine.c"), None);
        assert_eq!(reported_in(GCC_INDEX, "e.c"), None);
        assert_eq!(
            reported_in("debug mine.c:3: g = 2", "mine.c"),
            Some(Vec::new())
        );
    }

    const GCC_WARNINGS: &str = "\
./mine.c: In function 'gcd':
./mine.c:3:62: warning: control reaches end of non-void function [-Wreturn-type]
    3 | int gcd(int a, int b) { if (b == 0) return a; gcd(b, a % b); }
./mine.c: In function 'main':
./mine.c:13:14: warning: 'g' may be used uninitialized [-Wmaybe-uninitialized]
   13 |     return g + a[0];
./mine.c:5:15: note: 'g' was declared here
    5 |     int a[2], g, k = atoi(v[1]);";

    const CLANG_WARNINGS: &str = "\
./mine.c:3:62: warning: non-void function does not return a value in all control paths \
[-Wreturn-type]
int gcd(int a, int b) { if (b == 0) return a; gcd(b, a % b); }
./mine.c:12:41: warning: variable 'g' may be uninitialized when used here \
[-Wconditional-uninitialized]
    for (int i = 0; i < k; i++) g = gcd(g, i);
./mine.c:5:16: note: initialize the variable 'g' to silence this warning
2 warnings generated.";

    #[test]
    fn both_compilers_suspect_the_same_lines() {
        let expected = [
            bug(3, Kind::MissingReturn),
            bug(5, Kind::NotSet("g".into())),
        ];
        for warnings in [GCC_WARNINGS, CLANG_WARNINGS] {
            assert_eq!(suspects_in(warnings, "mine.c"), expected);
            let twice = format!("{warnings}\n{warnings}");
            assert_eq!(suspects_in(&twice, "mine.c"), expected);
            assert_eq!(suspects_in(warnings, "other.c"), []);
        }
    }
}
