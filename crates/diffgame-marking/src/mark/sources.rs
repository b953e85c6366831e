//! The sources of a hand-in that may be judged, each with the files that it is built with.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use diffgame_judge::{
    candidates::{Companion, Companions, Solution},
    files,
    languages::language_of,
    problem::Problem,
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
        let companions = companions_of_each(hand_in, &read, starters);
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
        "it is an archive that is not opened, so its sources must be taken out of it"
    );
    Solution::read(&file.path, problem)
}

/// For each file that was `read` as a source, what it is built with.
fn companions_of_each(
    hand_in: &HandIn,
    read: &[Result<Solution>],
    starters: &Starters,
) -> Vec<Option<Companions>> {
    let own_files = own_files(hand_in);
    let missing_starters = starters.missing_from(hand_in);
    let mut own_sources = Vec::new();
    for (file, solution) in hand_in.files.iter().zip(read) {
        if let Ok(solution) = solution {
            own_sources.push((file.name.as_path(), solution));
        }
    }

    let mut all = Vec::new();
    for (file, solution) in hand_in.files.iter().zip(read) {
        let Ok(solution) = solution else {
            all.push(None);
            continue;
        };
        let mut files = Vec::new();
        if solution.language.is_c_family {
            files.extend(loose_headers(hand_in));
        }
        let mut starter_sources = Vec::new();
        for starter in missing_starters
            .iter()
            .filter(|starter| starter.suits(solution.language))
        {
            // The student had it beside the program.
            let name = file.name.with_file_name("").join(&starter.name);
            if let Some(source) = &starter.source {
                starter_sources.push((name.clone(), source));
            }
            files.push(Companion {
                name,
                path: starter.path.clone(),
            });
        }
        files.extend(
            own_files
                .iter()
                .filter(|other| other.path != file.path)
                .cloned(),
        );

        let mut sources = own_sources.clone();
        sources.extend(
            starter_sources
                .iter()
                .map(|(name, source)| (name.as_path(), *source)),
        );
        all.push(Some(solution.companions_among(&file.name, files, &sources)));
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
