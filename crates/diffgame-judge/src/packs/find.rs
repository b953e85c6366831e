//! Finding the tests among a user's files, however a judge has stored them.
//!
//! First each answer is paired with its input, by their paths alone. Then each other file is taken
//! for an input or not. What is left over is an answer with no input, or no part of a test.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use diffgame_core::{Names, Player};

use super::{
    gather::{Found, gather},
    pairing::inputs_of,
    role::{Role, is_called, is_numbered, role_of_extension},
};
use crate::{escape::path_name, files};

/// Files sorted by their part in a pack, each list in natural order.
pub struct Listing {
    pub tests: Vec<TestFiles>,
    /// Answers that have no input.
    pub orphans: Vec<PathBuf>,
    /// Files that are no tests. People should be told of them.
    pub skipped: Vec<PathBuf>,
}

pub struct TestFiles {
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
}

struct File {
    path: PathBuf,
    found: Found,
    /// Whether its path makes it the answer to another file.
    answers_another: bool,
    /// The files whose paths make them answers to this one.
    answers: Vec<PathBuf>,
}

/// Sorts the files named, and those under the folders named.
pub fn list(paths: &[PathBuf], names: &Names) -> Result<Listing> {
    let gathered = gather(paths)?;
    let files = paired(gathered.files);
    let tests = tests_among(&files)?;
    if tests.is_empty() {
        let shown: Vec<_> = paths.iter().take(3).map(|path| path_name(path)).collect();
        bail!(
            "no inputs in {}: expected files like 01.in",
            shown.join(", ")
        );
    }
    let mut used = HashSet::new();
    for test in &tests {
        used.insert(&test.input);
        used.extend(&test.answers);
    }
    let mut orphans = Vec::new();
    let mut skipped = gathered.skipped;
    for file in files {
        if file.found == Found::Beside || used.contains(&file.path) {
            continue;
        }
        // A named file is taken for an input unless it is an answer.
        if file.found == Found::Named || looks_like_an_answer(&file.path, names)? {
            orphans.push(file.path);
        } else {
            skipped.push(file.path);
        }
    }
    Ok(Listing {
        tests,
        orphans,
        skipped,
    })
}

/// The files in natural order, each with its answers.
fn paired(gathered: BTreeMap<PathBuf, Found>) -> Vec<File> {
    let mut files = Vec::new();
    for (path, found) in gathered {
        files.push(File {
            path,
            found,
            answers_another: false,
            answers: Vec::new(),
        });
    }
    files.sort_by_cached_key(|file| files::natural_order(&file.path));
    let paths: Vec<_> = files.iter().map(|file| file.path.as_path()).collect();
    for (answer, input) in inputs_of(&paths).into_iter().enumerate() {
        if let Some(input) = input {
            let path = files[answer].path.clone();
            files[answer].answers_another = true;
            files[input].answers.push(path);
        }
    }
    files
}

fn tests_among(files: &[File]) -> Result<Vec<TestFiles>> {
    // Where no name marks a test, there is no telling a note from a broken input.
    let takes_any_text = !files.iter().any(File::is_marked_as_part_of_a_test);
    let mut tests = Vec::new();
    for file in files {
        if file.is_input(takes_any_text)? {
            tests.push(TestFiles {
                input: file.path.clone(),
                answers: file.answers.clone(),
            });
        }
    }
    Ok(tests)
}

impl File {
    fn has_extension_of(&self, role: Role) -> bool {
        role_of_extension(&self.path) == Some(role)
    }

    fn is_marked_as_part_of_a_test(&self) -> bool {
        let is_dot_in = self.found == Found::InFolder && self.has_extension_of(Role::Input);
        self.answers_another || is_dot_in
    }

    fn is_input(&self, takes_any_text: bool) -> Result<bool> {
        if self.answers_another || self.has_extension_of(Role::Answer) {
            return Ok(false);
        }
        match self.found {
            Found::Named => Ok(true),
            Found::Beside => Ok(false),
            Found::InFolder if takes_any_text && self.has_extension_of(Role::Either) => {
                Ok(!is_called(Role::Answer, &self.path))
            }
            Found::InFolder => self.looks_like_an_input(),
        }
    }

    /// A broken input is still known by its name, and a strangely named one by its numbers.
    fn looks_like_an_input(&self) -> Result<bool> {
        let is_answered = !self.answers.is_empty();
        if is_called(Role::Answer, &self.path) && !is_answered {
            return Ok(false);
        }
        if is_called(Role::Input, &self.path) {
            return Ok(true);
        }
        let is_answered_text = is_answered && self.has_extension_of(Role::Either);
        if is_answered_text && is_numbered(&self.path) {
            return Ok(true);
        }
        let head = head(&self.path)?;
        let starts_with_a_digit = head.trim_start().starts_with(|c: char| c.is_ascii_digit());
        Ok(is_numbers(&head) || (is_answered_text && starts_with_a_digit))
    }
}

/// Whether the text is only numbers, and enough of them for a count and two values.
fn is_numbers(text: &str) -> bool {
    let has_only_numbers = text
        .chars()
        .all(|c| c.is_ascii_digit() || c.is_whitespace());
    has_only_numbers && text.split_whitespace().count() >= 3
}

/// An answer is known by its name, unless it is a program like `a.out`, or by its first line.
fn looks_like_an_answer(path: &Path, names: &Names) -> Result<bool> {
    let head = head(path)?;
    let is_program = head.contains('\0');
    if is_called(Role::Answer, path) && !is_program {
        return Ok(true);
    }
    let first_line = head.lines().next().unwrap_or_default().trim();
    Ok(first_line == names.of(Player::First) || first_line == names.of(Player::Second))
}

/// Enough of a file's text to tell what it is.
fn head(path: &Path) -> Result<String> {
    files::decode(&files::start_of(path, 200)?)
}
