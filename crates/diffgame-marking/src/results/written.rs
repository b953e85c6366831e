//! Writing into the folder of results without ever replacing what a person has written.

use std::{
    collections::{BTreeSet, HashSet},
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use diffgame_judge::{escape::path_name, files::cannot};

use crate::digest::Digest;

pub struct Written {
    folder: PathBuf,
    /// It has a line for each file that we have ever written: `["NAME","DIGEST"]`. A file is logged
    /// before it is written, so that a crash cannot leave one of ours that looks edited.
    log: File,
    names: BTreeSet<String>,
    digests: HashSet<String>,
    names_of_this_run: HashSet<String>,
}

impl Written {
    /// Refuses a folder in which a file of ours has been edited.
    pub fn open(folder: &Path, log_path: &Path) -> Result<Self> {
        let mut log = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(log_path)
            .with_context(|| cannot("open", log_path))?;
        // Not every disk has locks, so only a lock that is held counts.
        if let Err(TryLockError::WouldBlock) = log.try_lock() {
            bail!("another run is writing to {}", path_name(folder));
        }
        let mut lines = Vec::new();
        log.read_to_end(&mut lines)
            .with_context(|| cannot("read", log_path))?;
        let mut written = Self {
            folder: folder.into(),
            log,
            names: BTreeSet::new(),
            digests: HashSet::new(),
            names_of_this_run: HashSet::new(),
        };
        // A line that a crash has cut short stands for no file.
        for (name, digest) in lines
            .split(|&byte| byte == b'\n')
            .flat_map(serde_json::from_slice)
        {
            written.names.insert(name);
            written.digests.insert(digest);
        }
        for name in &written.names {
            written.digest_on_disk(name)?;
        }
        Ok(written)
    }

    /// Writes the file, which has `/` in its `name` if it is in a folder of its own.
    pub fn write(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.names_of_this_run.insert(name.into());
        let digest = Digest::of(contents);
        if self.digest_on_disk(name)?.as_ref() == Some(&digest) {
            return Ok(());
        }
        let path = self.folder.join(name);
        let line = format!("\n{}", serde_json::to_string(&(name, &digest))?);
        self.log
            .write_all(line.as_bytes())
            .with_context(|| cannot("write", &path))?;
        self.names.insert(name.into());
        self.digests.insert(digest);
        write_whole(&path, contents)
    }

    /// Removes the files of earlier runs that this one has not written again so far.
    pub fn remove_the_outdated(&self) -> Result<()> {
        for name in &self.names {
            if !self.names_of_this_run.contains(name) && self.digest_on_disk(name)?.is_some() {
                let path = self.folder.join(name);
                fs::remove_file(&path).with_context(|| cannot("remove", &path))?;
            }
        }
        Ok(())
    }

    /// `None` if there is no such file, and an error if it is not as we wrote it.
    fn digest_on_disk(&self, name: &str) -> Result<Option<String>> {
        let path = self.folder.join(name);
        let Some(contents) = read_if_there(&path)? else {
            return Ok(None);
        };
        let digest = Digest::of(&contents);
        ensure!(
            self.digests.contains(&digest),
            "{} has been edited, and would be overwritten. Type marks and comments into \
             decisions.csv instead, move this file away, and run this again",
            path_name(&path)
        );
        Ok(Some(digest))
    }
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| cannot("read", path)),
    }
}

/// Writes the file whole, or leaves it as it was. Half a row would read as a blank or lower mark.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).with_context(|| cannot("create the folder", &folder))?;
    let draft = path.with_file_name(".unfinished");
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| cannot("write", path))
}
