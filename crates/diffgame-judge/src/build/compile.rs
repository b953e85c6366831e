//! Making a program of a source, in the first standard that takes it.

use std::{env, path::PathBuf};

use anyhow::{Result, bail, ensure};

use super::{
    program::{PROGRAM_FILE, Program},
    recipe::Code,
    sanitize::CheckedBuild,
    stage::Stage,
};
use crate::{
    escape::{escaped, path_name},
    generate::first_sample,
    problem::Problem,
    process::{BUILD_LIMITS, End, Limits, MAX_FILE_MIB, Run, Runner},
    source::Source,
};

/// The flags of the build of C and C++ that is judged.
pub const OPTIMISED: &[&str] = &["-O2"];
const DISK_FULL: &str = "No space left on device";

/// What the compiler said.
pub struct CompileError(pub Vec<u8>);

type Built<'a> = Result<Program<'a>, CompileError>;

/// The outer error is a fault of the machine, or of the way the solution was asked for.
pub fn build(code: Code) -> Result<Built> {
    // The usual way nearly always works, so the slower build does not wait to see.
    let usual = ways_to_build(code)[0];
    let checked_as_usual = CheckedBuild::start(usual)?;
    let mut program = match build_without_sanitizers(code)? {
        Ok(program) => program,
        Err(error) => return Ok(Err(error)),
    };
    let used = program.code.expect("it was built from a source");
    program.checked = if used.standard == usual.standard && used.libraries == usual.libraries {
        checked_as_usual
    } else {
        CheckedBuild::start(used)?
    };
    Ok(Ok(program))
}

/// If no way to build it does better, the result is that of the usual way.
pub fn build_without_sanitizers(code: Code) -> Result<Built> {
    let ways = ways_to_build(code);
    let (&usual, other_ways) = ways.split_first().expect("a language has a standard");
    let first = build_as(usual)?;
    match &first {
        Ok(program) => {
            if suits_its_standard(program, usual)? {
                return Ok(first);
            }
        }
        Err(error) => {
            ensure_room(code, error)?;
            ensure_tools_work(usual)?;
        }
    }
    for &way in other_ways {
        // The tools for another standard need not be there.
        let Ok(Ok(program)) = build_as(way) else {
            continue;
        };
        if first.is_err() || suits_its_standard(&program, way)? {
            return Ok(Ok(program));
        }
    }
    Ok(first)
}

/// Each standard with each set of libraries, the usual way first.
fn ways_to_build(code: Code) -> Vec<Code> {
    const ALONE: &[Vec<PathBuf>] = &[Vec::new()];
    let library_sets = match code.source.companions {
        Some(companions) => &companions.library_sets,
        None => ALONE,
    };
    let standards = match code.language.may_be_older {
        Some(may_be_older) if !may_be_older(&code.source) => &code.language.standards[..1],
        _ => code.language.standards,
    };
    let mut ways = Vec::new();
    for &standard in standards {
        for libraries in library_sets {
            ways.push(Code {
                standard,
                libraries,
                ..code
            });
        }
    }
    ways
}

fn build_as(code: Code) -> Result<Built> {
    let stage = Stage::new(code)?;
    let built = if code.language.is_c_family {
        stage.compile(&[OPTIMISED, &["-w", "-o", PROGRAM_FILE]].concat())?
    } else {
        stage.compile(&[])?
    };
    match built.end {
        End::Exited(0) => {}
        End::OutOfTime | End::OutOfMemory => bail!("the build took over 2 minutes or 4 GiB"),
        _ => return Ok(Err(CompileError(all_it_said(built)))),
    }
    let executable = stage.workspace.build_folder().join(PROGRAM_FILE);
    ensure!(
        !executable.is_file() || which::which(executable).is_ok(),
        "cannot run a program in {}, which is likely mounted noexec: set TMPDIR to another folder",
        path_name(&env::temp_dir())
    );
    Ok(Ok(Program::of_stage(stage, code)))
}

/// A source that may be in an older standard can build in the wrong one, and then fails as it runs.
fn suits_its_standard(program: &Program, code: Code) -> Result<bool> {
    let source = code.source;
    let may_be_older = code
        .language
        .may_be_older
        .is_some_and(|shows| shows(&source));
    if !may_be_older {
        return Ok(true);
    }
    let limits = Limits {
        time: source.problem.time,
        file_mib: MAX_FILE_MIB,
        ..BUILD_LIMITS
    };
    let run = run_sample(program, source.problem, limits)?;
    Ok(!matches!(run.end, End::Exited(1..)))
}

/// A full disk is no fault of the source, unless the compiler only quotes the words from it.
fn ensure_room(code: Code, CompileError(message): &CompileError) -> Result<()> {
    let says_full = String::from_utf8_lossy(message).contains(DISK_FULL);
    ensure!(
        !says_full || code.source.text.contains(DISK_FULL),
        "cannot build in {}: {DISK_FULL}; set TMPDIR to another folder",
        path_name(&env::temp_dir())
    );
    Ok(())
}

/// Builds and runs a known good program in the same way as this one. If it fails, the machine is at
/// fault.
pub fn ensure_tools_work(code: Code) -> Result<()> {
    let known_good = Code {
        source: Source {
            text: code.language.known_good,
            companions: None,
            function: code.source.function.map(|_| "f"),
            ..code.source
        },
        libraries: &[],
        ..code
    };
    let complaint = match build_as(known_good)? {
        Err(CompileError(message)) => message,
        Ok(program) => {
            let run = run_sample(&program, code.source.problem, BUILD_LIMITS)?;
            if run.end == End::Exited(0) {
                return Ok(());
            }
            all_it_said(run)
        }
    };
    bail!(
        "the tools for {} fail even on a program that is known to be good: {}",
        code.language.name,
        escaped(complaint.trim_ascii(), 500)
    )
}

fn run_sample(program: &Program, problem: Problem, limits: Limits) -> Result<Run> {
    let input = problem.input(&first_sample(problem));
    program.start()?.run(input.as_bytes(), limits)
}

fn all_it_said(run: Run) -> Vec<u8> {
    [run.stderr_start, run.stdout].concat()
}
