//! Finding the faulty line of a C or C++ solution, with a second build that checks itself.
//!
//! Only what a run shows is reported. The sanitizers report as they run. The compiler's warnings can be
//! false, so each is put to a test: give the missing value in two ways, and see if the output changes.

use anyhow::Result;

use super::build::Program;
use crate::judge::{
    process::{BUILD, Command, End, Folder, Limits, Run, Runner},
    words::is_word,
};

/// With the check of scopes on, GCC would not warn of a variable that is passed by reference.
const SANITIZERS: &str =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-address-use-after-scope -D_GLIBCXX_ASSERTIONS";
/// A bug ends the run, so that its report is last on standard error, after any debugging output.
const FATAL: &str = "-fno-sanitize-recover=bounds,null,signed-integer-overflow,integer-divide-by-zero";
const WARNINGS: &str = "-Wuninitialized -Wmaybe-uninitialized -Wreturn-type";
const SETTINGS: &str = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1 UBSAN_OPTIONS=print_stacktrace=1";

/// INT_MAX for the variable under test, and otherwise 0.
const MISSING_VALUE: &str = "#include <stdlib.h>
static int diffgame_value(int suspect) {
    return atoi(getenv(\"DIFFGAME_SUSPECT\")) == suspect ? 2147483647 : 0;
}\n";
const MOST_BUGS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Bug {
    /// In the user's own file, from 1.
    pub line: usize,
    pub kind: Kind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    BadIndex,
    BadMemory,
    Overflow,
    DivisionByZero,
    MissingReturn,
    /// The variable's name. The line is that of its declaration.
    NotSet(String),
}

/// What the sanitizers and the standard libraries say, and what it means.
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
    ("reached the end of a value-returning function", Kind::MissingReturn),
];

pub struct Sanitized<'a> {
    program: &'a Program,
    compile: &'a Command,
    /// The solution's file in the build folder, and its text.
    file: &'a str,
    text: &'a str,
    /// What the compiler warned of.
    suspects: Vec<Bug>,
}

impl Program {
    pub fn can_be_sanitized(&self) -> bool {
        self.compile.is_some()
    }

    /// The second build, or `None` if the compiler cannot make one.
    pub fn sanitized(&self) -> Result<Option<Sanitized<'_>>> {
        let Some(compile) = &self.compile else { return Ok(None) };
        let (file, text) = (&self.recipe.file, &self.recipe.text);
        let run = self.compile(
            &[compile.clone(), arguments(&format!("-pipe {SANITIZERS} {FATAL} {WARNINGS} -o checked"))]
                .concat(),
        )?;
        let suspects = suspects_in(&String::from_utf8_lossy(&run.stderr_start), file);
        Ok((run.end == End::Exited(0)).then_some(Sanitized { program: self, compile, file, text, suspects }))
    }
}

impl Sanitized<'_> {
    /// The bugs that show on `inputs`. The compiler's suspects are tried on `more_inputs` as well.
    pub fn bugs(
        &self,
        inputs: &[String],
        more_inputs: impl FnOnce() -> Vec<String>,
        limits: Limits,
    ) -> Result<Vec<Bug>> {
        // The checks take time and memory of their own.
        let limits = Limits { time: limits.time * 2, memory_mib: limits.memory_mib * 2 + 256, ..limits };
        let mut bugs = Vec::new();
        for run in self.runs(SETTINGS, "checked", inputs, limits)? {
            bugs.extend(reported_in(&String::from_utf8_lossy(&run.stderr_end), self.file));
        }
        // In C++ the sanitizer has found a missing return already, if it matters.
        let is_settled = bugs.iter().any(|bug| bug.kind == Kind::MissingReturn);
        if !is_settled && !self.suspects.is_empty() {
            bugs.splice(..0, self.confirmed_suspects(&[inputs, &more_inputs()].concat(), limits)?);
        }
        // One slip may be reported in several ways, so a line is named once.
        let mut lines = std::collections::HashSet::new();
        Ok(bugs.into_iter().filter(|bug| lines.insert(bug.line)).take(MOST_BUGS).collect())
    }

    /// The runs of a built program on the inputs, up to the first that is out of time.
    fn runs(&self, variables: &str, name: &str, inputs: &[String], limits: Limits) -> Result<Vec<Run>> {
        let program = arguments(&format!("/usr/bin/env {variables} {BUILD}/{name}"));
        let (mut job, mut runs) = (self.program.workspace.start(&program, Folder::Own)?, Vec::<Run>::new());
        for input in inputs {
            if runs.last().is_none_or(|run| run.end != End::OutOfTime) {
                runs.push(job.run(input.as_bytes(), limits)?);
            }
        }
        Ok(runs)
    }

    fn confirmed_suspects(&self, inputs: &[String], limits: Limits) -> Result<Vec<Bug>> {
        let workspace = &self.program.workspace;
        workspace.write("missing_value.h", MISSING_VALUE)?;
        workspace.write(self.file, &with_values_given(self.text, &self.suspects))?;
        let flags = arguments("-O1 -w -include missing_value.h -o suspected");
        if self.program.compile(&[self.compile.clone(), flags].concat())?.end != End::Exited(0) {
            return Ok(Vec::new());
        }
        let runs =
            |suspect: usize| self.runs(&format!("DIFFGAME_SUSPECT={suspect}"), "suspected", inputs, limits);
        let (with_zeros, mut confirmed) = (runs(self.suspects.len())?, Vec::new());
        for (nth, suspect) in self.suspects.iter().enumerate() {
            let differ = |(one, other): (&Run, &Run)| {
                one.stdout != other.stdout && one.end != End::OutOfTime && other.end != End::OutOfTime
            };
            if runs(nth)?.iter().zip(&with_zeros).any(differ) {
                confirmed.push(suspect.clone());
            }
        }
        Ok(confirmed)
    }
}

fn arguments(words: &str) -> Command {
    words.split_whitespace().map(Into::into).collect()
}

/// The line of `file` that a line of a message points at.
fn line_of(message: &str, file: &str) -> Option<usize> {
    let after = message.split_once(&format!("{file}:"))?.1;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Each report's place is the first line of the user's file in it, or in the stack trace below it.
fn reported_in(stderr: &str, file: &str) -> Vec<Bug> {
    let (mut bugs, mut unplaced) = (Vec::new(), None);
    for message in stderr.lines() {
        unplaced = REPORTS.iter().find(|(words, _)| message.contains(words)).or(unplaced);
        if let Some(line) = line_of(message, file) {
            bugs.extend(unplaced.take().map(|(_, kind)| Bug { line, kind: kind.clone() }));
        }
    }
    bugs
}

fn suspects_in(warnings: &str, file: &str) -> Vec<Bug> {
    let mut suspects = Vec::new();
    for message in warnings.lines() {
        let Some(line) = line_of(message, file) else { continue };
        // GCC's note says where the variable is declared, and Clang's where to initialize it.
        let is_declaration = message.contains("declared here") || message.contains("initialize the variable");
        let kind = match message.split(['\'', '‘', '’']).nth(1) {
            _ if message.contains("[-Wreturn-") => Kind::MissingReturn,
            Some(name) if is_declaration && name.chars().all(is_word) => Kind::NotSet(name.into()),
            _ => continue,
        };
        let suspect = Bug { line, kind };
        if !suspects.contains(&suspect) {
            suspects.push(suspect);
        }
    }
    suspects
}

/// The source with a value for each suspect: `int g;` gets an initialiser, and `}` a `return`.
fn with_values_given(text: &str, suspects: &[Bug]) -> String {
    let mut lines: Vec<String> = text.lines().map(Into::into).collect();
    for (nth, suspect) in suspects.iter().enumerate() {
        let Some(line) = lines.get_mut(suspect.line.wrapping_sub(1)) else { continue };
        let (place, words) = match &suspect.kind {
            Kind::NotSet(name) => {
                let is_declared = |&at: &usize| {
                    !line[..at].ends_with(is_word)
                        && line[at + name.len()..].trim_start().starts_with([',', ';'])
                };
                let start = line.match_indices(name).map(|(at, _)| at).find(is_declared);
                (start.map(|at| at + name.len()), format!(" = diffgame_value({nth})"))
            }
            _ => (line.rfind('}'), format!("return diffgame_value({nth}); ")),
        };
        if let Some(place) = place {
            line.insert_str(place, &words);
        }
    }
    lines.join("\n") + "\n"
}
