//! Finding compilers and interpreters on the user's PATH.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    path::{self, Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::Mutex,
};

use anyhow::{Error, Result, anyhow, ensure};

use crate::{
    escape::{escaped, path_name},
    languages::{Blanks, Template},
};

/// The first of these programs that is on the PATH. A path stays as it is.
pub fn find(names: &[OsString]) -> Result<OsString> {
    if let [only] = names
        && only.to_string_lossy().contains(path::is_separator)
    {
        return Ok(only.clone());
    }
    match on_the_path(names).next() {
        Some(program) => Ok(program.into()),
        None => Err(missing(names)),
    }
}

/// Every program on the PATH that has one of these names, in the order of the names.
fn on_the_path(names: &[OsString]) -> impl Iterator<Item = PathBuf> {
    names
        .iter()
        .filter_map(|name| which::which_all(name).ok())
        .flatten()
        .filter_map(|program| path::absolute(program).ok())
}

fn missing(names: &[OsString]) -> Error {
    let names: Vec<_> = names.iter().map(|name| name.to_string_lossy()).collect();
    anyhow!("cannot find {} on the PATH: install it", names.join(" or "))
}

/// The path that a tool gives as its own. Each question is put only once.
///
/// What is on the PATH may be a version manager's wrapper. It can be slower to start than the real
/// program, may have no version to run, and does not work in the sandbox.
pub fn ask(template: Template, blanks: &Blanks) -> Result<PathBuf> {
    static ANSWERS: Mutex<BTreeMap<Question, PathBuf>> = Mutex::new(BTreeMap::new());

    let question = Question {
        programs: blanks.fill(template.programs),
        arguments: blanks.fill_arguments(template),
    };
    let mut answers = ANSWERS.lock().expect("no question panics");
    if let Some(path) = answers.get(&question) {
        return Ok(path.clone());
    }
    let path = question.first_answer()?;
    answers.insert(question, path.clone());
    Ok(path)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Question {
    programs: Vec<OsString>,
    arguments: Vec<OsString>,
}

impl Question {
    /// The answer of the first program that works. If none does, the error is that of the first.
    fn first_answer(&self) -> Result<PathBuf> {
        let mut errors = Vec::new();
        for program in on_the_path(&self.programs) {
            match self.put_to(&program) {
                Ok(path) => return Ok(path),
                Err(error) => errors.push(error),
            }
        }
        let first_error = errors.into_iter().next();
        Err(first_error.unwrap_or_else(|| missing(&self.programs)))
    }

    fn put_to(&self, program: &Path) -> Result<PathBuf> {
        let answer = Command::new(program)
            .args(&self.arguments)
            // Our own folder may hold someone else's settings for the wrapper.
            .current_dir("/")
            .stdin(Stdio::null())
            .output()?;
        let path = path_in(&answer);
        ensure!(
            path.is_absolute(),
            "{} does not work: {}",
            path_name(program),
            escaped(first_line(&answer.stderr), 300)
        );
        Ok(path)
    }
}

/// A tool prints its path, except for the JVM, which gives its folder among its settings.
fn path_in(answer: &Output) -> PathBuf {
    for setting in String::from_utf8_lossy(&answer.stderr).lines() {
        if let Some(home) = setting.trim().strip_prefix("java.home = ") {
            // The folder of Java 8 lies inside the one with the compiler.
            return home.trim_end_matches("/jre").into();
        }
    }
    let printed = String::from_utf8_lossy(answer.stdout.trim_ascii());
    printed.into_owned().into()
}

fn first_line(text: &[u8]) -> &[u8] {
    let mut lines = text.trim_ascii().split(|&byte| byte == b'\n');
    lines.next().unwrap_or_default()
}
