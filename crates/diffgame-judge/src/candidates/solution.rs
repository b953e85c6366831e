//! A source file, read and ready to be built.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::{
    files,
    languages::{LANGUAGES, Language, language_of},
    problem::Problem,
    source::{Companion, Companions, Library, Source, library_sets},
};

pub struct Solution {
    pub language: &'static Language,
    pub path: PathBuf,
    text: String,
    problem: Problem,
    pub companions: Option<Companions>,
}

impl Solution {
    pub fn read(path: &Path, problem: Problem) -> Result<Self> {
        let Some(language) = language_of(path) else {
            let extensions = LANGUAGES.each_ref().map(|language| language.extensions[0]);
            bail!(
                "the file is in no known language, so give a source (.{})",
                extensions.join(", .")
            );
        };
        let text = files::decode(&files::read(path, files::MAX_BYTES)?)?;
        Ok(Self::of_text(language, path, text, problem))
    }

    pub(super) fn of_text(
        language: &'static Language,
        path: &Path,
        text: String,
        problem: Problem,
    ) -> Self {
        Self {
            language,
            path: path.into(),
            text: (language.adapt)(text),
            problem,
            companions: None,
        }
    }

    /// What it is built with in a project of several files, in which it is called `own_name`. The
    /// `sources` are the project's, each with its name. Those with no main may be its libraries.
    pub fn companions_among(
        &self,
        own_name: &Path,
        files: Vec<Companion>,
        sources: &[(&Path, &Self)],
    ) -> Companions {
        let mut libraries = Vec::new();
        for &(name, other) in sources {
            if other.language.name == self.language.name
                && other.path != self.path
                && other.whole().lacks_main()
            {
                libraries.push(Library {
                    name,
                    source: other.whole(),
                });
            }
        }
        Companions {
            own_name: own_name.into(),
            files,
            library_sets: library_sets(&self.whole(), own_name, &libraries),
        }
    }

    /// The source as a whole program.
    pub fn whole(&self) -> Source<'_> {
        Source {
            syntax: self.language.syntax,
            path: &self.path,
            text: &self.text,
            companions: self.companions.as_ref(),
            function: None,
            problem: self.problem,
        }
    }
}
