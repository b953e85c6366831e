//! The folder of `grade --out`: `marks.csv`, a page of feedback for each student, and what can be
//! uploaded to the course system.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use diffgame_judge::files::{self, cannot};
use serde_json::Value;

use super::{
    page::{page, student_row},
    spreadsheet::to_csv,
};
use crate::{
    export::{HandIn, Student},
    gradebook::{Author, Gradebook},
    mark::Marked,
};

// With these, the name of a page stays within the 255 bytes that systems allow.
const NAME_BYTES: usize = 200;
const ID_BYTES: usize = 40;

/// What Windows or Unix does not allow in a file's name, control characters aside.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

pub struct MarksFolder<'a> {
    folder: &'a Path,
    /// The file of each student's feedback, by the place of the hand-in.
    page_names: BTreeMap<usize, String>,
    /// The rows of `marks.csv` so far, by the place of the hand-in.
    rows: BTreeMap<usize, Value>,
    gradebook: Option<Gradebook<'a>>,
}

impl<'a> MarksFolder<'a> {
    pub fn create(
        folder: &'a Path,
        hand_ins: &[HandIn],
        gradebook: Option<Gradebook<'a>>,
    ) -> Result<Self> {
        files::create_empty_folder(folder)?;
        Ok(Self {
            folder,
            page_names: page_names(hand_ins),
            rows: BTreeMap::new(),
            gradebook,
        })
    }

    pub fn gradebook(&self) -> Option<&Gradebook<'a>> {
        self.gradebook.as_ref()
    }

    /// Writes the gradebook with the marks so far, if there is one.
    pub fn write_gradebook(&self) -> Result<()> {
        match &self.gradebook {
            Some(gradebook) => self.write("gradebook.csv", &gradebook.filled()),
            None => Ok(()),
        }
    }

    /// Writes the student's page, and the tables of all who are marked so far.
    pub fn add(&mut self, index: usize, marked: &Marked, report: &[u8]) -> Result<()> {
        let Some(student) = &marked.hand_in.student else {
            return Ok(());
        };
        let page = &page(student, marked, report)?;
        let row = student_row(student, marked);
        self.write(&self.page_names[&index], page)?;
        self.rows.insert(index, row);
        self.write("marks.csv", &to_csv(self.rows.values().cloned())?)?;

        let Some(mark) = marked.settled_mark() else {
            return Ok(());
        };
        if let Some(prefix) = &marked.hand_in.upload_prefix {
            self.write_upload(prefix, page)?;
        }
        if let Some(gradebook) = &mut self.gradebook {
            gradebook.enter(student, mark.into(), Author::Runs);
        }
        self.write_gradebook()
    }

    fn write_upload(&self, prefix: &str, page: &[u8]) -> Result<()> {
        let folder = self.folder.join("upload");
        fs::create_dir_all(&folder).with_context(|| cannot("create the folder", &folder))?;
        let name = format!("{prefix}_feedback.txt");
        write_whole(&folder.join(name), page)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        write_whole(&self.folder.join(name), contents)
    }
}

/// Writes the file whole, or leaves it as it was. Half a row would read as a blank or lower mark.
fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let draft = path.with_file_name(".unfinished");
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| cannot("write", path))
}

/// A name for each student's page. No two differ only in case, which Windows and macOS ignore.
fn page_names(hand_ins: &[HandIn]) -> BTreeMap<usize, String> {
    let mut names = BTreeMap::new();
    let mut taken = HashSet::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        let Some(student) = &hand_in.student else {
            continue;
        };
        let stem = page_stem(student);
        let mut name = format!("{stem}.txt");
        let mut copy = 1;
        while taken.contains(&name.to_lowercase()) {
            copy += 1;
            name = format!("{stem} ({copy}).txt");
        }
        taken.insert(name.to_lowercase());
        names.insert(index, name);
    }
    names
}

/// The student's name and id, fit to be a file's name on any system.
fn page_stem(student: &Student) -> String {
    let name = &student.name[..student.name.floor_char_boundary(NAME_BYTES)];
    let id = &student.id[..student.id.floor_char_boundary(ID_BYTES)];
    format!("{name}_{id}")
        .trim_end_matches('_')
        .replace(|c: char| c.is_control() || FORBIDDEN.contains(&c), "_")
}
