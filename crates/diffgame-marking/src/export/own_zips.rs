//! The zips that a student handed in. Each is read as a folder, but a zip inside it stays a file.

use anyhow::Result;
use diffgame_judge::escape::path_name;

use super::{
    hand_in::File,
    listing::files_under,
    unzip::{Opened, STUDENT_LIMIT, Unzipped, is_zip},
};

const NOT_OPENED: &str = "the zip could not be opened: ask for the source code";

/// A hand-in's files, with those in each zip in place of it.
pub struct Contents {
    pub files: Vec<File>,
    /// A sentence on each zip that could not be opened.
    pub faults: Vec<String>,
}

pub fn open_zips(handed_in: Vec<File>, unzipped: &mut Unzipped) -> Result<Contents> {
    let mut files = Vec::new();
    let mut faults = Vec::new();
    for mut file in handed_in {
        if file.obstacle.is_some() || !is_zip(&file.path) {
            files.push(file);
            continue;
        }
        match unzipped.open(&file.path, STUDENT_LIMIT)? {
            Opened::Folder(folder) => {
                files.extend(files_under(&folder, &file.shown, &file.name, unzipped));
            }
            Opened::Faulty(fault) => {
                let name = path_name(&file.shown);
                faults.push(format!("{name} could not be opened ({fault})"));
                file.obstacle = Some(NOT_OPENED);
                files.push(file);
            }
        }
    }
    Ok(Contents { files, faults })
}
