//! Collecting the files that may be part of a test, from the paths that a user gave.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::files::{self, cannot};

/// The folders of an ICPC package that hold what its validators must refuse.
const INVALID: [&str; 3] = ["invalid_input", "invalid_inputs", "invalid_output"];

/// How a file came to our notice. If in several ways, the last of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Found {
    /// It lies beside a file that was named, and counts only as the answer to that one.
    Beside,
    InFolder,
    Named,
}

#[derive(Default)]
pub struct Gathered {
    pub files: BTreeMap<PathBuf, Found>,
    /// What lies in a named folder but cannot be a test, such as a pipe.
    pub skipped: Vec<PathBuf>,
}

pub fn gather(paths: &[PathBuf]) -> Result<Gathered> {
    let mut gathered = Gathered::default();
    let mut folders_seen = HashSet::new();
    for path in paths {
        let metadata = path.metadata().with_context(|| cannot("open", path))?;
        if metadata.is_dir() {
            gathered.add_folder(path)?;
            continue;
        }
        gathered.add(path.clone(), Found::Named);
        let is_first_in_its_folder = folders_seen.insert(path.with_file_name("."));
        if is_first_in_its_folder {
            gathered.add_files_beside(path);
        }
    }
    Ok(gathered)
}

impl Gathered {
    fn add(&mut self, file: PathBuf, found: Found) {
        let known = self.files.entry(file).or_insert(found);
        *known = found.max(*known);
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for file in files::under(folder) {
            let file = file.with_context(|| cannot("list", folder))?;
            if file.is_file() && !is_meant_to_be_invalid(file.strip_prefix(folder)?) {
                self.add(file, Found::InFolder);
            } else {
                self.skipped.push(file);
            }
        }
        Ok(())
    }

    /// If the folder cannot be listed, the file just has no answer.
    fn add_files_beside(&mut self, file: &Path) {
        let Ok(entries) = fs::read_dir(file.with_file_name(".")) else {
            return;
        };
        for entry in entries.flatten() {
            let neighbour = file.with_file_name(entry.file_name());
            if neighbour.is_file() {
                self.add(neighbour, Found::Beside);
            }
        }
    }
}

fn is_meant_to_be_invalid(path: &Path) -> bool {
    INVALID
        .iter()
        .any(|name| path.iter().any(|part| part == *name))
}
