//! The file of `--save`. It is always one that we created, so nothing of the user's is lost.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use diffgame_judge::escape::path_name;

pub struct SaveFile {
    path: PathBuf,
    /// Open for as long as our file exists.
    file: Option<File>,
}

impl SaveFile {
    /// Proves that the file can be made, before there is any work to lose.
    pub fn claim(path: &Path) -> Result<Self> {
        let mut claimed = Self {
            path: path.into(),
            file: None,
        };
        claimed.replace(b"")?;
        claimed.remove()?;
        Ok(claimed)
    }

    pub fn replace(&mut self, contents: &[u8]) -> Result<()> {
        self.write(contents).map_err(|error| self.failure(&error))
    }

    pub fn remove(&mut self) -> Result<()> {
        if self.file.is_none() {
            return Ok(());
        }
        self.file = None;
        fs::remove_file(&self.path).map_err(|error| self.failure(&error))
    }

    fn write(&mut self, contents: &[u8]) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                let created = File::create_new(&self.path)?;
                self.file.insert(created)
            }
        };
        file.rewind()?;
        file.write_all(contents)?;
        file.set_len(contents.len() as u64)
    }

    fn failure(&self, error: &io::Error) -> anyhow::Error {
        let name = path_name(&self.path);
        match error.kind() {
            io::ErrorKind::AlreadyExists => {
                anyhow!("{name} exists, and --save never overwrites: choose another name")
            }
            _ => anyhow!("cannot save {name}: {error}"),
        }
    }
}
