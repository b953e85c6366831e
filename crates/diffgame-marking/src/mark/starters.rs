//! The files that the instructor handed out. They are built with, and never judged.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use diffgame_judge::{
    escape::path_name,
    files::{self, cannot},
    languages::language_of,
};

pub struct Starters {
    contents: HashSet<String>,
}

impl Starters {
    /// Each path is a file, or a folder whose sources are taken.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut contents = HashSet::new();
        for path in paths {
            if !path.is_dir() {
                contents.insert(content_of(path)?);
                continue;
            }
            let sources = sources_under(path)?;
            ensure!(
                !sources.is_empty(),
                "found no source to take as a starter in {}",
                path_name(path)
            );
            for source in sources {
                contents.insert(content_of(&source)?);
            }
        }
        Ok(Self { contents })
    }

    pub fn contain(&self, path: &Path) -> bool {
        !self.contents.is_empty()
            && content_of(path).is_ok_and(|content| self.contents.contains(&content))
    }
}

fn sources_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in files::under(folder) {
        let path = path.with_context(|| cannot("list", folder))?;
        if path.is_file() && language_of(&path).is_some() {
            sources.push(path);
        }
    }
    Ok(sources)
}

/// The text, without what an editor changes in saving it: the encoding, and the ends of lines.
fn content_of(path: &Path) -> Result<String> {
    let text = files::decode(&files::read(path, files::MAX_BYTES)?)?;
    let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
    Ok(lines.join("\n"))
}
