//! Writing a pack of generated tests.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use diffgame_core::Names;

use super::icpc;
use crate::{
    files::{cannot, create_empty_folder},
    generate::{Generated, Suite},
    mistakes::keep_agreeing,
};

/// A pack is made in here and then moved up, so a failure half-way does not block the next try.
const UNFINISHED: &str = ".diffgame-unfinished";

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// `NAME.in` and `NAME.out`, as `oj test` reads them.
    Oj,
    Icpc,
}

impl Layout {
    fn folder_of_test(self, index: usize) -> &'static str {
        match self {
            Self::Oj => "",
            Self::Icpc if index == 0 => "data/sample",
            Self::Icpc => "data/secret",
        }
    }

    fn answer_extension(self) -> &'static str {
        match self {
            Self::Oj => "out",
            Self::Icpc => "ans",
        }
    }
}

pub struct Pack<'a> {
    pub suite: Suite,
    pub layout: Layout,
    pub names: &'a Names,
}

impl Pack<'_> {
    /// Writes the pack into a new or empty folder.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let unfinished = folder.join(UNFINISHED);
        // Neither removal need find anything there, and what they cannot remove blocks nothing.
        let _ = fs::remove_dir_all(&unfinished);
        create_empty_folder(folder)?;
        let written = self
            .write_files(&unfinished)
            .and_then(|()| move_up(&unfinished, folder));
        let _ = fs::remove_dir_all(&unfinished);
        written.with_context(|| cannot("write the pack in", folder))
    }

    fn write_files(&self, folder: &Path) -> Result<()> {
        // A package has a wrong submission only where its tests catch that one.
        let mut uncaught = match self.layout {
            Layout::Oj => Vec::new(),
            Layout::Icpc => icpc::models_of_wrong_submissions(),
        };
        for index in 0..self.suite.count {
            let generated = self.suite.test(index);
            self.write_test(folder, index, &generated)?;
            if !uncaught.is_empty() {
                keep_agreeing(&mut uncaught, &generated.test, &generated.test.winners());
            }
        }
        if self.layout == Layout::Icpc {
            for file in icpc::files(self.suite.generator.problem, self.names, &uncaught) {
                write_file(&folder.join(file.path), &file.text)?;
            }
        }
        Ok(())
    }

    fn write_test(&self, folder: &Path, index: usize, generated: &Generated) -> Result<()> {
        let Generated { family, test } = generated;
        let digits = self.suite.count.to_string().len().max(3);
        let name = format!("{:0digits$}-{family}", index + 1);
        let path = folder.join(self.layout.folder_of_test(index)).join(name);
        let input = self.suite.generator.problem.input(test);
        write_file(&path.with_extension("in"), &input)?;
        let answer_path = path.with_extension(self.layout.answer_extension());
        write_file(&answer_path, &test.answer(self.names))
    }
}

fn write_file(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, text)?)
}

fn move_up(unfinished: &Path, folder: &Path) -> Result<()> {
    let files: Vec<_> = fs::read_dir(unfinished)?.collect::<Result<_, _>>()?;
    for file in files {
        fs::rename(file.path(), folder.join(file.file_name()))?;
    }
    Ok(())
}
