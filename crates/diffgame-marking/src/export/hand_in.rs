//! One student's files.

use std::{path::PathBuf, sync::Arc};

use diffgame_judge::languages::language_of;

use crate::digest::Digest;

/// The most that are tried, as each may be built and run with all the others. The manual states
/// this number.
pub const MOST_SOURCES: usize = 100;

pub struct HandIn {
    /// A loose header or a tool's litter is nobody's.
    pub student: Option<Student>,
    /// At least one, in natural order.
    pub files: Vec<File>,
    pub doubt: Option<Doubt>,
    /// How the name of a file of feedback must start, if the course system takes one back.
    pub upload_prefix: Option<String>,
    /// All the hand-ins of a folder share this list.
    pub(super) loose_headers: Arc<[PathBuf]>,
}

/// It is open whether a hand-in is one student's, or whether all of it could be read.
pub struct Doubt {
    /// In an instructor's words, with what to do about it.
    pub reason: String,
    /// If the runs find fewer programs than this, the doubt is lifted.
    pub programs_needed: usize,
    /// Whether the reason asks for a pattern, so that the caller can say how one is given.
    pub wants_pattern: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Student {
    pub name: String,
    /// Empty unless the course system gives one.
    pub id: String,
}

pub struct File {
    /// Where we read it. That may be a temporary folder, so it is in no output.
    pub path: PathBuf,
    /// Where the instructor finds it, like `export.zip/ann/work.zip/a.py`.
    pub shown: PathBuf,
    /// Its path as the student had it, which is the one that it is built with.
    pub name: PathBuf,
    /// Why it can be neither judged nor built with.
    pub obstacle: Option<&'static str>,
}

impl HandIn {
    /// The reason for its doubt, if that still holds once so many programs have been found.
    pub fn doubt_with(&self, programs: usize) -> Option<&str> {
        let doubt = self.doubt.as_ref()?;
        // Its sources were too many to try, as those of a whole class may be.
        let is_unknown = self.count_sources() > MOST_SOURCES;
        (programs >= doubt.programs_needed || is_unknown).then_some(&doubt.reason)
    }

    /// It changes with anything that the programs are built with, but not with where that lies.
    pub(crate) fn digest(&self) -> String {
        let mut digest = Digest::default();
        for file in &self.files {
            match file.obstacle {
                Some(obstacle) => digest.add(obstacle.as_bytes()),
                None => digest.add_file(&file.name, &file.path),
            }
        }
        for header in self.loose_headers() {
            digest.add_file(header.file_name().unwrap_or_default().as_ref(), &header);
        }
        digest.finish()
    }

    pub fn count_sources(&self) -> usize {
        self.files.iter().filter(|file| file.is_source()).count()
    }

    /// The headers beside it that belong to nobody, such as the instructor's.
    pub fn loose_headers(&self) -> impl Iterator<Item = PathBuf> {
        self.loose_headers.iter().cloned()
    }
}

impl File {
    /// Whether it is in a language that we know, and nothing stands in the way of reading it.
    pub fn is_source(&self) -> bool {
        self.obstacle.is_none() && language_of(&self.path).is_some()
    }
}
