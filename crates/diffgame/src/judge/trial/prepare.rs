//! Getting a solution ready: is it a whole program or a function, and which function?

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use diffgame_core::Names;

use super::{report::Warning, setting::Trial, verdict::winners_named};
use crate::{
    files,
    judge::{
        generate::first_sample,
        languages::{
            LANGUAGES, Language, Source,
            build::{CompileError, Program, build},
            language_of,
        },
        problem::Problem,
        process::Command,
    },
};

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
}

pub fn prepare<'a>(solution: &'a Solution, trial: &Trial) -> Result<Ready<'a>> {
    let (language, given) = match solution {
        Solution::Command(command) => {
            let program = Ok(Program::of_command(command)?);
            return Ok(Ready { program, function: None, names: None, warnings: Vec::new() });
        }
        Solution::File { language, .. } => {
            (language, solution.source(trial.problem).expect("a file has a source"))
        }
    };
    let may_choose = given.function.is_none() && language.driver.is_some() && !given.reads_input();
    let chosen = given.outermost_function().filter(|_| may_choose);
    let function = given.function.or(chosen);
    let program = build(language, &Source { function, ..given }, trial.sandbox)?;
    let mut warnings = Vec::from_iter(chosen.map(|name| Warning::FunctionChosen(name.into())));
    let mut names = None;
    if let Ok(program) = &program {
        let usual = language.standards[0].0;
        warnings.extend(program.other_standard.map(|used| Warning::OtherStandard { used, usual }));
        if function.is_some() && trial.names.is_none() {
            let run = trial.attempt_until_sure(&mut program.start()?, &first_sample(trial.problem))?;
            let gives_a_winner =
                |names: &Names| winners_named(&run.stdout, names).is_some_and(|all| !all.is_empty());
            names = Some("A,B".parse()?).filter(gives_a_winner);
        }
    }
    Ok(Ready { program, function, names, warnings })
}
