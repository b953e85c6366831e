//! From a candidate to a program that can be run: for one run on the sample, or for a whole trial.

use anyhow::Result;

use super::{
    answer::Verdict,
    cause::cause_of_compile_error,
    report::{Report, Warning},
    run::{Examiner, names_for},
    setting::Trial,
    steps::judge_program,
};
use crate::{
    build::{Code, CompileError, build, build_without_sanitizers},
    candidates::{Call, Candidate, SampleRun, Solution, candidates},
    generate::first_sample,
    process::End,
    source::Source,
};

/// Judges a source that stands alone. If it has several functions that answer, each is judged
/// until one fails.
pub fn judge_source(solution: &Solution, trial: &Trial) -> Result<Report> {
    let solutions = std::slice::from_ref(solution);
    let all = candidates(solutions, |candidate| run_on_sample(candidate, trial));
    let mut report = judge(all[0], trial)?;
    for &next in &all[1..] {
        if report.verdict != Verdict::Accepted {
            break;
        }
        report = judge(next, trial)?;
    }
    if all.len() > 1 {
        let functions = all.iter().filter_map(|candidate| candidate.call.function());
        report.warnings.push(Warning::SeveralFunctions(
            functions.map(String::from).collect(),
        ));
    }
    Ok(report)
}

pub fn judge(candidate: Candidate, trial: &Trial) -> Result<Report> {
    let code = code_of(candidate, trial);
    let mut warnings = Vec::new();
    if let Call::Chosen(name) = candidate.call {
        warnings.push(Warning::FunctionChosen(name.into()));
    }
    let program = match build(code)? {
        Ok(program) => program,
        Err(CompileError(message)) => {
            let cause = cause_of_compile_error(code, &message);
            return Ok(Report {
                cause,
                warnings,
                ..Report::untried(Verdict::CompileError, message)
            });
        }
    };
    let usual = code.standard.name;
    let used = program.code.unwrap_or(code).standard.name;
    if used != usual {
        warnings.push(Warning::OtherStandard { used, usual });
    }
    if let Some(bytes) = program.static_bytes()
        && bytes > u64::from(trial.problem.memory_mib) << 20
    {
        warnings.push(Warning::StaticData {
            mib: bytes.div_ceil(1 << 20),
        });
    }
    let report = judge_program(&program, trial)?;
    warnings.extend(report.warnings);
    Ok(Report { warnings, ..report })
}

/// What one run on the sample shows.
pub fn run_on_sample(candidate: Candidate, trial: &Trial) -> SampleRun {
    // A missing tool counts as a failed build. If the candidate is judged, its trial says more.
    run_once(candidate, trial).unwrap_or_default()
}

fn run_once(candidate: Candidate, trial: &Trial) -> Result<SampleRun> {
    let Ok(program) = build_without_sanitizers(code_of(candidate, trial))? else {
        return Ok(SampleRun::default());
    };
    let sample = first_sample(trial.problem);
    let run =
        Examiner::new(trial, &trial.names()).attempt_until_sure(&mut program.start()?, &sample)?;
    let names = names_for(trial, &program, &run);
    Ok(SampleRun {
        builds: true,
        reads_input: run.read_input,
        ends_well: run.end == End::Exited(0),
        names_a_player: Examiner::new(trial, &names).mentions_a_player(&run),
    })
}

/// The usual way to build the candidate.
fn code_of<'a>(candidate: Candidate<'a>, trial: &Trial<'a>) -> Code<'a> {
    let language = candidate.solution.language;
    Code {
        language,
        source: Source {
            function: candidate.call.function(),
            ..candidate.solution.whole()
        },
        standard: language.standards[0],
        libraries: &[],
        sandbox: trial.sandbox,
    }
}
