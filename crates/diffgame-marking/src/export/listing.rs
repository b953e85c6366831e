//! What lies on the disk: the entries of an export, and the files in each.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use diffgame_judge::{
    files::{self, cannot},
    languages::language_of,
};

use super::{
    forms::{BUILT_IN, System},
    hand_in::File,
    roster::Listed,
    unzip::{EXPORT_LIMIT, Opened, Unzipped, is_zip},
};

const TOOLS_FOLDERS: [&str; 4] = ["venv", "site-packages", "node_modules", "__pycache__"];

/// The lists that Brightspace and Gradescope put beside the hand-ins.
const SYSTEMS_FILES: [&str; 2] = ["index.html", "submission_metadata.yml"];

// A link could lead to someone else's work, and a pipe might never end.
const NO_FILE: &str =
    "it is a link or something else that cannot be read as a file: put the file in its place";
const LITTER: &str = "it was made or installed by a tool: only source code is judged";
const EMPTY: &str = "the folder is empty: ask for the source code";
const TOO_LARGE: &str = "it is larger than 32 MiB: ask for the source code";

/// A file or folder directly in an export, or one that the user has named.
pub struct Item {
    pub path: PathBuf,
    /// Where the instructor finds it, which may be in a zip.
    pub shown: PathBuf,
    /// A link is followed only if the user has named it.
    is_named: bool,
}

/// What the hand-ins are made of, in natural order.
pub fn items(paths: &[PathBuf], unzipped: &mut Unzipped) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for path in paths {
        let metadata = path.metadata().with_context(|| cannot("open", path))?;
        let name = name_of(path);
        // `export_2026_10_01.zip` has Canvas's form too, so that counts only among other paths.
        let is_a_students = name.contains("_assignsubmission_")
            || metadata.is_file() && paths.len() > 1 && has_a_form(&name);
        if !is_a_students && metadata.is_dir() {
            items.extend(items_in(path, path)?);
        } else if !is_a_students && is_zip(path) {
            items.extend(items_in_zip(path, unzipped)?);
        } else {
            items.push(Item {
                path: path.clone(),
                shown: path.clone(),
                is_named: true,
            });
        }
    }
    items.sort_by_cached_key(|item| files::natural_order(&item.shown));
    items.dedup_by(|item, other| item.shown == other.shown);
    Ok(items)
}

fn items_in_zip(zip: &Path, unzipped: &mut Unzipped) -> Result<Vec<Item>> {
    let items = match unzipped.open(zip, EXPORT_LIMIT)? {
        Opened::Folder(folder) => items_in(&folder, zip)?,
        Opened::Faulty(fault) => bail!("{}: {fault}", cannot("unzip", zip)),
    };
    match &items[..] {
        // Gradescope puts a folder around the class, and so does zipping a folder.
        [only] if only.is_folder() && !has_a_form(&name_of(&only.path)) => {
            items_in(&only.path, &only.shown)
        }
        _ => Ok(items),
    }
}

/// What is directly in the folder, which the instructor knows as `shown`.
pub fn items_in(folder: &Path, shown: &Path) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot("list", shown))? {
        let name = entry.with_context(|| cannot("list", shown))?.file_name();
        if !is_hidden(&name.to_string_lossy()) {
            items.push(Item {
                path: folder.join(&name),
                shown: shown.join(&name),
                is_named: false,
            });
        }
    }
    Ok(items)
}

/// A student with a single name may be `. Mono` in Moodle, so a course system's name is not hidden.
fn is_hidden(name: &str) -> bool {
    // macOS keeps its notes on a file in `._NAME`, or in this folder.
    if name.starts_with("._") || name == "__MACOSX" {
        return true;
    }
    // Canvas takes every dot out of a student's name.
    let mut forms = BUILT_IN.iter().filter(|form| form.system != System::Canvas);
    name.starts_with('.') && forms.all(|form| form.read(name).is_none())
}

fn has_a_form(name: &str) -> bool {
    BUILT_IN.iter().any(|form| form.read(name).is_some())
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

    pub fn is_file(&self, unzipped: &Unzipped) -> bool {
        is_plain_file(&self.path, unzipped) || self.is_named && self.path.is_file()
    }

    /// The file itself under this name, or the files of the folder with this name before theirs.
    pub fn files(&self, own_name: &Path, unzipped: &Unzipped) -> Vec<File> {
        if self.is_folder() {
            return files_under(&self.path, &self.shown, own_name, unzipped);
        }
        let obstacle = if self.is_file(unzipped) {
            obstacle_in(&self.path, own_name)
        } else {
            Some(NO_FILE)
        };
        vec![File {
            path: self.path.clone(),
            shown: self.shown.clone(),
            name: own_name.into(),
            obstacle,
        }]
    }
}

/// The files of a folder, which the instructor knows as `shown` and the student as `own_name`.
pub fn files_under(folder: &Path, shown: &Path, own_name: &Path, unzipped: &Unzipped) -> Vec<File> {
    let mut found = Vec::new();
    for path in files::under(folder) {
        // A folder that cannot be listed gets a row of its own, and stops nothing.
        let path = path.unwrap_or_else(|error| error.path().unwrap_or(folder).into());
        let inner = path.strip_prefix(folder).unwrap_or(&path);
        let mut obstacle = obstacle_in(&path, &Path::new(&name_of(folder)).join(inner));
        if obstacle != Some(LITTER) && !is_plain_file(&path, unzipped) {
            obstacle = Some(NO_FILE);
        }
        found.push(File {
            shown: shown.join(inner),
            name: own_name.join(inner),
            path,
            obstacle,
        });
    }
    if found.is_empty() {
        found.push(File {
            path: folder.into(),
            shown: shown.into(),
            name: PathBuf::new(),
            obstacle: Some(EMPTY),
        });
    }
    found
}

/// `tail` is the end of the `path`, from the student's own folder on.
fn obstacle_in(path: &Path, tail: &Path) -> Option<&'static str> {
    let is_large = |about: fs::Metadata| about.len() > files::MAX_BYTES;
    if is_litter(path, tail) {
        Some(LITTER)
    } else if language_of(path).is_some() && path.metadata().is_ok_and(is_large) {
        // Reading it would fail too, but with its temporary path in the error.
        Some(TOO_LARGE)
    } else {
        None
    }
}

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

pub fn is_header(path: &Path) -> bool {
    files::has_extension(path, &["h", "hh", "hpp", "hxx"])
}

fn is_plain_file(path: &Path, unzipped: &Unzipped) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file()) && !unzipped.is_link(path)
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
