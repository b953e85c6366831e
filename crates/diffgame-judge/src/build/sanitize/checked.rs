//! The second build, with the sanitizers and the compiler's warnings.

use std::{
    cell::Cell,
    collections::HashSet,
    thread::{self, JoinHandle},
};

use anyhow::Result;

use super::{
    bug::{Bug, Kind},
    empty_body, messages, precedence,
    runs::run_each,
    suspects,
};
use crate::{
    build::{recipe::Code, stage::Stage},
    languages::Setup,
    process::{BUILD_LIMITS, End, Limits, Run, Runner},
};

pub const SANITIZED: &[&str] = &[
    "-O1",
    "-g1",
    "-fsanitize=address,undefined",
    // With this check on, GCC would not warn of a variable that is passed by reference.
    "-fno-sanitize-address-use-after-scope",
    "-D_GLIBCXX_ASSERTIONS",
    // A bug ends the run, so that its report is last on standard error, after any debugging.
    "-fno-sanitize-recover=bounds,null,signed-integer-overflow,integer-divide-by-zero",
];
const WARNINGS: &[&str] = &[
    "-Wuninitialized",
    "-Wreturn-type",
    "-Wparentheses",
    "-Wempty-body",
];
const SETTINGS: &[&str] = &[
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:verbosity=1",
    "UBSAN_OPTIONS=print_stacktrace=1",
];
/// With that verbosity, the sanitizer says this once it has its address space, which `ulimit -v`
/// can deny.
const STARTED: &str = "AddressSanitizer Init done";

const PROGRAM_FILE: &str = "diffgame-checked";
const MOST_BUGS: usize = 3;

/// It goes on while the tests run.
pub struct CheckedBuild {
    stage: Stage,
    building: Cell<Option<JoinHandle<Result<Run>>>>,
}

impl Drop for CheckedBuild {
    /// The compiler must be done before its folder goes.
    fn drop(&mut self) {
        if let Some(building) = self.building.take() {
            let _ = building.join();
        }
    }
}

impl CheckedBuild {
    /// `None` if the language has no sanitizers.
    pub fn start(code: Code) -> Result<Option<Self>> {
        if !code.language.is_c_family {
            return Ok(None);
        }
        let stage = Stage::new(code)?;
        let maybe_not_set = if is_clang(&stage)? {
            "-Wconditional-uninitialized"
        } else {
            "-Wmaybe-uninitialized"
        };
        let other_flags = [maybe_not_set, "-pipe", "-o", PROGRAM_FILE];
        let mut compiler = stage.compiler(&[SANITIZED, WARNINGS, &other_flags].concat())?;
        let building = thread::spawn(move || compiler.run(b"", BUILD_LIMITS));
        Ok(Some(Self {
            stage,
            building: Cell::new(Some(building)),
        }))
    }

    /// As `Program::bugs`.
    pub fn bugs(
        &self,
        inputs: &[String],
        more_inputs: impl FnOnce() -> Vec<String>,
        limits: Limits,
    ) -> Result<Option<Vec<Bug>>> {
        let building = self.building.take().expect("it is asked once");
        let built = building.join().expect("a build does not panic")?;
        if built.end != End::Exited(0) {
            return Ok(None);
        }
        let Some(reported) = self.reported_on(inputs, with_room_for_checks(limits))? else {
            return Ok(None);
        };

        let Setup { file, text, .. } = &self.stage.setup;
        let warnings = String::from_utf8_lossy(&built.stderr_start);
        let suspects = messages::suspects_in(&warnings, file);
        // In C++ the sanitizer has found a missing return already, if it matters.
        let is_settled = reported.iter().any(|bug| bug.kind == Kind::MissingReturn);
        let mut bugs = Vec::new();
        if !is_settled && !suspects.is_empty() {
            let all_inputs = [inputs, &more_inputs()].concat();
            bugs = suspects::confirmed(&self.stage, suspects, &all_inputs, limits)?;
        }
        bugs.extend(reported);
        bugs.extend(precedence::slips_in(&warnings, file, text));
        bugs.extend(empty_body::slips_in(&warnings, file, text));
        Ok(Some(first_few(bugs)))
    }

    /// What the sanitizers report on these inputs, or `None` if they do not work.
    fn reported_on(&self, inputs: &[String], limits: Limits) -> Result<Option<Vec<Bug>>> {
        let mut bugs = Vec::new();
        for run in run_each(&self.stage, PROGRAM_FILE, SETTINGS, inputs, limits)? {
            if !String::from_utf8_lossy(&run.stderr_start).contains(STARTED) {
                return Ok(None);
            }
            let stderr = String::from_utf8_lossy(&run.stderr_end);
            match messages::reported_in(&stderr, &self.stage.setup.file) {
                Some(reported) => bugs.extend(reported),
                None => return Ok(None),
            }
        }
        Ok(Some(bugs))
    }
}

/// The compiler is asked, because on macOS Clang goes by the name of gcc.
fn is_clang(stage: &Stage) -> Result<bool> {
    let version = stage.compile(&["--version"])?.stdout;
    Ok(String::from_utf8_lossy(&version).contains("clang"))
}

/// The checks take time and memory of their own.
fn with_room_for_checks(limits: Limits) -> Limits {
    const SANITIZER_MIB: u32 = 256;
    Limits {
        time: limits.time * 2,
        memory_mib: limits.memory_mib * 2 + SANITIZER_MIB,
        ..limits
    }
}

/// One slip may be reported in several ways, so a line is named only once.
fn first_few(mut bugs: Vec<Bug>) -> Vec<Bug> {
    let mut named_lines = HashSet::new();
    bugs.retain(|bug| named_lines.insert(bug.line));
    bugs.truncate(MOST_BUGS);
    bugs
}
