//! The sources of a hand-in that may be judged, each with the files that it is built with.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use diffgame_judge::{
    candidates::Solution,
    files,
    languages::language_of,
    problem::Problem,
    source::{Companion, Companions, Library, library_sets},
};

use super::starters::Starters;
use crate::export::{File, HandIn, MOST_SOURCES};

pub struct Sources {
    /// The student's own.
    pub solutions: Vec<Solution>,
    /// For each file of the hand-in, why it is not among them, if it is not.
    pub refusals: Vec<Option<String>>,
}

pub fn is_archive(path: &Path) -> bool {
    files::has_extension(path, &["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"])
}

/// Whether it is an archive, a notebook, or a source that an editor has saved as `game.py.txt`.
pub fn may_hold_a_source(path: &Path) -> bool {
    let is_source_saved_as_text = files::has_extension(path, &["txt", "rtf"])
        && language_of(&path.with_extension("")).is_some();
    is_archive(path) || files::has_extension(path, &["ipynb"]) || is_source_saved_as_text
}

impl Sources {
    pub fn of(hand_in: &HandIn, starters: &Starters, problem: Problem) -> Self {
        let count = hand_in.count_sources();
        if count > MOST_SOURCES {
            let refusal = format!(
                "the hand-in has {count} sources, and the most that are tried is {MOST_SOURCES}: \
                 remove those that are not the student's own, and grade again"
            );
            return Self {
                solutions: Vec::new(),
                refusals: vec![Some(refusal); hand_in.files.len()],
            };
        }

        let read: Vec<Result<Solution>> = hand_in
            .files
            .iter()
            .map(|file| read(file, problem))
            .collect();
        let companions = companions_of_each(hand_in, &read);
        let mut sources = Self {
            solutions: Vec::new(),
            refusals: Vec::new(),
        };
        for (solution, companions) in read.into_iter().zip(companions) {
            let refusal = match solution {
                Err(error) => Some(format!("{error:#}")),
                Ok(solution) if starters.contain(&solution.path) => {
                    Some("it was handed out, so it is not the student's work".into())
                }
                Ok(mut solution) => {
                    solution.companions = companions;
                    sources.solutions.push(solution);
                    None
                }
            };
            sources.refusals.push(refusal);
        }
        sources
    }
}

fn read(file: &File, problem: Problem) -> Result<Solution> {
    if let Some(obstacle) = file.obstacle {
        bail!(obstacle);
    }
    ensure!(
        !is_archive(&file.path),
        "it is an archive: unzip it into a folder of the same name, and grade again"
    );
    Solution::read(&file.path, problem)
}

/// For each file that was `read` as a source, what it is built with.
fn companions_of_each(hand_in: &HandIn, read: &[Result<Solution>]) -> Vec<Option<Companions>> {
    let own_files = own_files(hand_in);
    let mut all = Vec::new();
    for (file, solution) in hand_in.files.iter().zip(read) {
        let Ok(solution) = solution else {
            all.push(None);
            continue;
        };
        let mut files = if solution.language.is_c_family {
            loose_headers(hand_in)
        } else {
            Vec::new()
        };
        files.extend(
            own_files
                .iter()
                .filter(|other| other.path != file.path)
                .cloned(),
        );
        let libraries = libraries_for(solution, hand_in, read);
        all.push(Some(Companions {
            own_name: file.name.clone(),
            files,
            library_sets: library_sets(&solution.whole(), &file.name, &libraries),
        }));
    }
    all
}

fn own_files(hand_in: &HandIn) -> Vec<Companion> {
    let mut companions = Vec::new();
    for file in &hand_in.files {
        let is_small = file
            .path
            .metadata()
            .is_ok_and(|about| about.len() <= files::MAX_BYTES);
        if file.obstacle.is_none() && is_small {
            companions.push(Companion {
                name: file.name.clone(),
                path: file.path.clone(),
            });
        }
    }
    companions
}

fn loose_headers(hand_in: &HandIn) -> Vec<Companion> {
    let mut companions = Vec::new();
    for path in hand_in.loose_headers() {
        let name = path.file_name().unwrap_or_default().into();
        companions.push(Companion { name, path });
    }
    companions
}

/// The other sources in the program's language that have no main.
fn libraries_for<'a>(
    program: &Solution,
    hand_in: &'a HandIn,
    read: &'a [Result<Solution>],
) -> Vec<Library<'a>> {
    let mut libraries = Vec::new();
    for (file, other) in hand_in.files.iter().zip(read) {
        if let Ok(other) = other
            && other.language.name == program.language.name
            && other.path != program.path
            && other.whole().lacks_main()
        {
            libraries.push(Library {
                name: &file.name,
                source: other.whole(),
            });
        }
    }
    libraries
}
