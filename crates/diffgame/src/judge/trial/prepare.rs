//! Getting a solution ready: is it a whole program or a function, and which function?

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use diffgame_core::Names;

use super::{report::Warning, setting::Trial, verdict::winners_named};
use crate::files;
use crate::judge::{
    generate::first_sample,
    languages::{
        LANGUAGES, Language, Source,
        build::{CompileError, Program, build},
        language_of,
    },
    mistakes::hints::Hint,
    problem::Problem,
    process::{Command, End, Run},
};

/// Each candidate takes a build of its own.
const MOST_CANDIDATES: usize = 8;

pub enum Solution {
    Command(Command),
    File { language: &'static Language, path: PathBuf, text: String, function: Option<String> },
}

impl Solution {
    pub fn read(path: &Path, function: Option<&str>) -> Result<Self> {
        let language = language_of(path).with_context(|| {
            let extensions = LANGUAGES.each_ref().map(|language| language.extensions[0]).join(", .");
            format!("the file is in no known language (.{extensions})")
        })?;
        ensure!(
            function.is_none() || language.driver.is_some(),
            "a function cannot be tested alone in {}: give the solution a main",
            language.name
        );
        let text = (language.adapt)(files::decode(&files::read(path, files::MAX_BYTES)?)?);
        Ok(Self::File { language, path: path.into(), text, function: function.map(Into::into) })
    }

    pub fn language(&self) -> Option<&'static Language> {
        if let Self::File { language, .. } = self { Some(language) } else { None }
    }

    pub fn source(&self, problem: Problem) -> Option<Source<'_>> {
        let Self::File { language, path, text, function } = self else { return None };
        Some(Source { syntax: language.syntax, path, text, function: function.as_deref(), problem })
    }
}

pub struct Ready<'a> {
    pub program: Result<Program, CompileError>,
    /// The function behind the program's driver.
    pub function: Option<&'a str>,
    /// A and B, if a function goes by those.
    pub names: Option<Names>,
    pub warnings: Vec<Warning>,
    pub hint: Option<Hint>,
}

pub fn prepare<'a>(solution: &'a Solution, trial: &Trial) -> Result<Ready<'a>> {
    let source = match solution {
        Solution::Command(command) => return Ok(Ready::of(Program::of_command(command).map(Ok)?)),
        Solution::File { .. } => solution.source(trial.problem).expect("a file has a source"),
    };
    let language = solution.language().expect("a file has a language");
    let may_choose = source.function.is_none() && language.driver.is_some();
    if may_choose && source.lacks_main() {
        return choose_function(language, source, trial, None);
    }
    match try_out(language, source, trial)? {
        (whole, Some(sample)) if may_choose && never_reads(&sample, &source) => {
            choose_function(language, source, trial, Some((whole, sample)))
        }
        (ready, _) => Ok(ready),
    }
}

/// The one function that gives a winner. If there is no such one, it is the `whole` program after all,
/// with a hint that lists the candidates.
fn choose_function<'a>(
    language: &Language,
    source: Source<'a>,
    trial: &Trial,
    whole: Option<(Ready<'a>, Run)>,
) -> Result<Ready<'a>> {
    let (mut givers, mut others) = (Vec::new(), Vec::new());
    for name in source.candidates().into_iter().take(MOST_CANDIDATES) {
        // A function that no driver can call is no candidate after all.
        let Ok((ready, sample)) = try_out(language, Source { function: Some(name), ..source }, trial) else {
            continue;
        };
        let names = ready.names.clone().unwrap_or_else(|| trial.names());
        // One that says whether the first player wins is meant too, though it needs `--names`.
        let all_names = [names, "true,false".parse()?, "True,False".parse()?];
        match sample.is_some_and(|run| all_names.iter().any(|names| gives_a_winner(&run, names))) {
            true => givers.push(ready),
            false => others.push(ready),
        }
    }
    // Where the source does nothing by itself, a lone function is meant even if it gives no winner.
    let is_sure = !givers.is_empty() || whole.as_ref().is_none_or(|(_, sample)| sample.stdout.is_empty());
    let mut best = if givers.is_empty() { others } else { givers };
    if is_sure && let [Ready { function: Some(name), warnings, .. }] = &mut best[..] {
        warnings.insert(0, Warning::FunctionChosen(name.to_string()));
        return Ok(best.remove(0));
    }
    let candidates = best.iter().filter_map(|ready| Some(ready.function?.into())).collect();
    let whole = match whole {
        Some((whole, _)) => whole,
        None => match try_out(language, source, trial)?.0 {
            // An included file has supplied the main.
            whole if whole.program.is_ok() && best.is_empty() => return Ok(whole),
            whole => whole,
        },
    };
    Ok(Ready { hint: Some(Hint::NoProgram { candidates }), ..whole })
}

impl Ready<'_> {
    fn of(program: Result<Program, CompileError>) -> Self {
        Self { program, function: None, names: None, warnings: Vec::new(), hint: None }
    }
}

/// Builds the source, and runs it on the first sample if it has a function that could be tested.
fn try_out<'a>(language: &Language, source: Source<'a>, trial: &Trial) -> Result<(Ready<'a>, Option<Run>)> {
    let mut ready =
        Ready { function: source.function, ..Ready::of(build(language, &source, trial.sandbox)?) };
    let Ok(program) = &ready.program else { return Ok((ready, None)) };
    let usual = language.standards[0].0;
    ready.warnings.extend(program.other_standard.map(|used| Warning::OtherStandard { used, usual }));
    if source.function.is_none() && source.candidates().is_empty() {
        return Ok((ready, None));
    }
    let run = trial.attempt_until_sure(&mut program.start()?, &first_sample(trial.problem))?;
    let initials = "A,B".parse()?;
    if source.function.is_some() && trial.names.is_none() && gives_a_winner(&run, &initials) {
        ready.names = Some(initials);
    }
    Ok((ready, Some(run)))
}

/// A source with a `freopen` means to read its input, and is judged as the program that it is.
fn never_reads(run: &Run, source: &Source) -> bool {
    run.end == End::Exited(0)
        && !run.read_input
        && !source.may_reopen_stdin()
        && !source.tokens().contains(&"freopen")
}

fn gives_a_winner(run: &Run, names: &Names) -> bool {
    winners_named(&run.stdout, names).is_some_and(|winners| !winners.is_empty())
}
