//! Finding compilers and interpreters on the user's PATH.

use std::{
    path::{self, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Result, anyhow, ensure};

use crate::escape::{escaped, path_name};

fn on_the_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let found = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    found.filter_map(|program| path::absolute(program).ok())
}

fn missing(names: &[&str]) -> anyhow::Error {
    anyhow!("cannot find {} on the PATH: install it", names.join(" or "))
}

/// The first of these programs that is on the PATH.
pub fn find(names: &[&str]) -> Result<PathBuf> {
    on_the_path(names).next().ok_or_else(|| missing(names))
}

/// The path that the first working one of these programs prints, when given `arguments`.
///
/// What is on the PATH may be a version manager's wrapper. It can be slower to start than the real
/// program, may have no version to run, and does not work in the sandbox.
pub fn ask(names: &[&str], arguments: &[&str]) -> Result<PathBuf> {
    let ask_one = |program: PathBuf| {
        // Our own folder may hold someone else's settings for the wrapper.
        let answer = Command::new(&program).args(arguments).current_dir("/").stdin(Stdio::null()).output()?;
        let path = PathBuf::from(String::from_utf8_lossy(answer.stdout.trim_ascii()).into_owned());
        let complaint =
            escaped(answer.stderr.trim_ascii().split(|&byte| byte == b'\n').next().unwrap_or_default(), 300);
        ensure!(path.is_absolute(), "{} does not work: {complaint}", path_name(&program));
        Ok(path)
    };
    let mut answers = on_the_path(names).map(ask_one);
    let first = answers.next().unwrap_or_else(|| Err(missing(names)));
    first.or_else(|error| answers.find(Result::is_ok).unwrap_or(Err(error)))
}
