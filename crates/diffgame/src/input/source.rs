//! One input: opening it, reading its sets, and naming it in notes and refusals.

use std::{
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use diffgame_core::{ReadError, ReadErrorKind, Reader};
use diffgame_judge::{escape::path_name, prose::counted};

use super::formats;
use crate::output::terminal::note;

const END_OF_INPUT_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub enum Input {
    /// Text from the command line.
    Numbers(String),
    File(PathBuf),
    Stdin,
}

impl Input {
    /// The file at `path`, or standard input for `-`.
    pub fn at(path: &Path) -> Self {
        if path.as_os_str() == "-" {
            Self::Stdin
        } else {
            Self::File(path.into())
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Numbers(_) => "<arguments>".into(),
            Self::File(path) => path_name(path),
            Self::Stdin => "<stdin>".into(),
        }
    }

    /// Whether it is a file on disk, by name or as `< file`. Unlike a pipe, that never makes a read
    /// wait.
    pub fn is_regular_file(&self) -> bool {
        match self {
            Self::Numbers(_) => false,
            Self::File(path) => path.is_file(),
            Self::Stdin => Path::new("/dev/stdin").is_file(),
        }
    }

    /// Opens the input. If a person has to type it, a note tells them what we are `waiting_for`.
    pub fn open(&self, waiting_for: &str) -> Result<Box<dyn Read>> {
        match self {
            Self::Numbers(line) => Ok(Box::new(Cursor::new(line.clone()))),
            Self::File(path) => {
                let file =
                    File::open(path).with_context(|| format!("cannot open {}", self.name()))?;
                Ok(Box::new(file))
            }
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    note(format_args!(
                        "waiting for {waiting_for} on standard input; end with {END_OF_INPUT_KEYS}"
                    ));
                }
                Ok(Box::new(io::stdin().lock()))
            }
        }
    }

    /// What `next`, such as `Reader::next_winner`, gives for each set. Skipped titles get their
    /// note first.
    pub fn read_each<R: Read, T>(
        &self,
        reader: &mut Reader<R>,
        next: impl Fn(&mut Reader<R>) -> Result<Option<T>, ReadError>,
    ) -> impl Iterator<Item = Result<T>> {
        // The titles are known only once the first set is read.
        let first = next(reader).transpose();
        self.note_titles(reader.titles_skipped());
        let rest = iter::from_fn(move || next(reader).transpose());
        let sets = first.into_iter().chain(rest);
        sets.map(|set| set.map_err(|error| self.refusal(&error)))
    }

    /// The reader's error with this input's name, and with the flag that would help.
    pub fn refusal(&self, error: &ReadError) -> anyhow::Error {
        let name = self.name();
        match error.kind() {
            ReadErrorKind::AmbiguousFormat => {
                let flags = formats::settling_flags();
                anyhow!("{name}:{error}. Say how to read it:\n{flags}")
            }
            ReadErrorKind::OutOfMemory => {
                anyhow!("{name}:{error}; `solve --assume-distinct` streams a set of any size")
            }
            _ => anyhow!("{name}:{error}"),
        }
    }

    pub fn note_titles(&self, count: u64) {
        if count > 0 {
            let name = self.name();
            let titles = counted(count, "title line");
            note(format_args!("{name}: skipped {titles} above the data"));
        }
    }
}
