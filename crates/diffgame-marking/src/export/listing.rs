//! What lies on the disk: the entries of an export, and the files in each.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use diffgame_judge::files::{self, cannot};

use super::roster::Listed;
use crate::export::File;

const TOOLS_FOLDERS: [&str; 4] = ["venv", "site-packages", "node_modules", "__pycache__"];

/// The lists that Brightspace and Gradescope put beside the hand-ins.
const SYSTEMS_FILES: [&str; 2] = ["index.html", "submission_metadata.yml"];

// A link could lead to someone else's work, and a pipe might never end.
const NO_FILE: &str =
    "it is a link or something else that cannot be read as a file: put the file in its place";
const LITTER: &str = "it was made or installed by a tool: only source code is judged";
const EMPTY: &str = "the folder is empty: ask for the source code";

/// A file or folder directly in an export, or one that the user has named.
pub struct Item {
    pub path: PathBuf,
    /// A link is followed only if the user has named it.
    is_named: bool,
}

/// What the hand-ins are made of, in natural order.
pub fn items(paths: &[PathBuf]) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for path in paths {
        let metadata = path.metadata().with_context(|| cannot("open", path))?;
        let is_export = metadata.is_dir() && !name_of(path).contains("_assignsubmission_");
        if is_export {
            items.extend(items_in(path)?);
        } else {
            items.push(Item {
                path: path.clone(),
                is_named: true,
            });
        }
    }
    items.sort_by_cached_key(|item| files::natural_order(&item.path));
    items.dedup_by(|item, other| item.path == other.path);
    Ok(items)
}

pub fn items_in(folder: &Path) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for path in files::in_folder(folder) {
        items.push(Item {
            path: path.with_context(|| cannot("list", folder))?,
            is_named: false,
        });
    }
    Ok(items)
}

impl Item {
    pub fn entry(&self) -> Listed {
        let name = name_of(&self.path);
        let is_nobodys_by_default = is_header(&self.path)
            || is_litter(&self.path, Path::new(&name))
            || SYSTEMS_FILES.contains(&name.as_str());
        Listed {
            name,
            is_folder: self.is_folder(),
            is_nobodys_by_default,
        }
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir() && (self.is_named || !self.path.is_symlink())
    }

    pub fn is_file(&self) -> bool {
        is_plain_file(&self.path) || self.is_named && self.path.is_file()
    }

    /// The file itself under this name, or the files of the folder with this name before theirs.
    pub fn files(&self, own_name: &Path) -> Vec<File> {
        if self.is_folder() {
            return files_under(&self.path, own_name);
        }
        let obstacle = if !self.is_file() {
            Some(NO_FILE)
        } else if is_litter(&self.path, own_name) {
            Some(LITTER)
        } else {
            None
        };
        vec![File {
            path: self.path.clone(),
            name: own_name.into(),
            obstacle,
        }]
    }
}

fn files_under(folder: &Path, own_name: &Path) -> Vec<File> {
    let mut found = Vec::new();
    for path in files::under(folder) {
        // A folder that cannot be listed gets a row of its own, and stops nothing.
        let path = path.unwrap_or_else(|error| error.path().unwrap_or(folder).into());
        let inner = path.strip_prefix(folder).unwrap_or(&path);
        let obstacle = if is_litter(&path, &Path::new(&name_of(folder)).join(inner)) {
            Some(LITTER)
        } else if !is_plain_file(&path) {
            Some(NO_FILE)
        } else {
            None
        };
        found.push(File {
            name: own_name.join(inner),
            path,
            obstacle,
        });
    }
    if found.is_empty() {
        found.push(File {
            path: folder.into(),
            name: PathBuf::new(),
            obstacle: Some(EMPTY),
        });
    }
    found
}

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

pub fn is_header(path: &Path) -> bool {
    files::has_extension(path, &["h", "hh", "hpp", "hxx"])
}

fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file())
}

/// Whether a tool made the file, or one of the folders in `tail`, which is the end of its `path`.
fn is_litter(path: &Path, tail: &Path) -> bool {
    let is_compiled = files::has_extension(path, &["class", "pyc"]);
    let is_in_tools_folder = tail
        .iter()
        .any(|part| TOOLS_FOLDERS.iter().any(|folder| part == *folder));
    let mut file_and_folders = path.ancestors().take(tail.iter().count());
    is_compiled || is_in_tools_folder || file_and_folders.any(is_venv)
}

fn is_venv(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists() && folder.join("lib").exists()
}
