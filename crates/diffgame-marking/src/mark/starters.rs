//! The files that the instructor handed out. They are built with, and never judged.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use diffgame_judge::{
    candidates::Solution,
    escape::path_name,
    files::{self, cannot},
    languages::{Language, is_code, language_of},
    problem::Problem,
};

use crate::{digest::Digest, export::HandIn};

pub struct Starters {
    files: Vec<Starter>,
}

pub(super) struct Starter {
    pub path: PathBuf,
    /// Its path within the folder that was handed out.
    pub name: PathBuf,
    /// `None` for a header or a file of data.
    pub source: Option<Solution>,
    content: String,
}

impl Starters {
    /// Each path is a file, or a folder whose sources and headers are taken.
    pub fn read(paths: &[PathBuf], problem: Problem) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            if !path.is_dir() {
                files.push(Starter::read(path, &path.with_file_name(""), problem)?);
                continue;
            }
            let code = code_under(path)?;
            ensure!(
                !code.is_empty(),
                "found no source to take as a starter in {}",
                path_name(path)
            );
            for file in code {
                files.push(Starter::read(&file, path, problem)?);
            }
        }
        Ok(Self { files })
    }

    pub(crate) fn digest(&self) -> String {
        let mut digest = Digest::default();
        for file in &self.files {
            digest.add_file(&file.name, &file.path);
        }
        digest.finish()
    }

    /// Whether the file is a copy of one of them.
    pub(super) fn contain(&self, path: &Path) -> bool {
        !self.files.is_empty()
            && content_of(path)
                .is_ok_and(|content| self.files.iter().any(|file| file.content == content))
    }

    /// Those for which the student has no file of the same name, changed or not.
    pub(super) fn missing_from(&self, hand_in: &HandIn) -> Vec<&Starter> {
        let readable = hand_in.files.iter().filter(|file| file.obstacle.is_none());
        let own_names: HashSet<_> = readable.map(|file| file.name.file_name()).collect();
        self.files
            .iter()
            .filter(|starter| !own_names.contains(&starter.name.file_name()))
            .collect()
    }
}

impl Starter {
    fn read(path: &Path, folder: &Path, problem: Problem) -> Result<Self> {
        let content = content_of(path)?;
        let source = match language_of(path) {
            Some(_) => Some(Solution::read(path, problem)?),
            None => None,
        };
        Ok(Self {
            path: path.into(),
            name: path.strip_prefix(folder)?.into(),
            source,
            content,
        })
    }

    /// Whether a program in this language could have a use for it.
    pub fn suits(&self, language: &Language) -> bool {
        match &self.source {
            Some(source) if source.language.is_c_family => language.is_c_family,
            Some(source) => source.language.name == language.name,
            None => language.is_c_family || !is_code(&self.path),
        }
    }
}

fn code_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut code = Vec::new();
    for path in files::under(folder) {
        let path = path.with_context(|| cannot("list", folder))?;
        if path.is_file() && is_code(&path) {
            code.push(path);
        }
    }
    code.sort();
    Ok(code)
}

/// The text, without what an editor changes in saving it: the encoding, and the ends of lines.
fn content_of(path: &Path) -> Result<String> {
    let text = files::decode(&files::read(path, files::MAX_BYTES)?)?;
    let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
    Ok(lines.join("\n"))
}
