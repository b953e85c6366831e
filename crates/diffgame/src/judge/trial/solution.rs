//! A solution's file, and whether it is tested as a whole program or through a function.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{
    files,
    judge::{
        languages::{Code, LANGUAGES, Language, Source, language_of},
        problem::Problem,
    },
};

pub struct Solution {
    pub language: &'static Language,
    pub path: PathBuf,
    text: String,
    /// The function that the user has named.
    pub function: Option<String>,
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
        Ok(Self { language, path: path.into(), text, function: function.map(Into::into) })
    }

    /// A source that has any code for reading input is a whole program.
    pub fn code(&self, problem: Problem) -> Code<'_> {
        let Self { language, path, text, function } = self;
        let whole = Source { syntax: language.syntax, path, text, function: None, problem };
        let chosen =
            || whole.outermost_function().filter(|_| language.driver.is_some() && !whole.reads_input());
        Code { language, source: Source { function: function.as_deref().or_else(chosen), ..whole } }
    }
}
