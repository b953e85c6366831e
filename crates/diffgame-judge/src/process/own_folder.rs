//! The folder in which a job runs. Each run finds the hand-in's files there, and nothing else.

use std::{
    collections::HashMap,
    ffi::OsString,
    fs::{self, DirEntry, File, Metadata, Permissions},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use tempfile::TempDir;
use walkdir::WalkDir;

/// A copy is dated this far back. The clock of a disk moves in steps, so a write just after the
/// copying could otherwise leave the date as it was.
const AGE_OF_A_COPY: Duration = Duration::from_secs(3600);

pub struct OwnFolder {
    folder: TempDir,
    /// The hand-in's files, by their names in this folder.
    files: HashMap<OsString, HandedIn>,
}

struct HandedIn {
    original: PathBuf,
    /// The stamp of the copy in this folder, as long as that copy is untouched.
    copy: Option<Stamp>,
}

/// What changes when a file is written or replaced.
#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
    permissions: Permissions,
    #[cfg(unix)]
    inode: u64,
}

impl Stamp {
    fn of(file: &Metadata) -> io::Result<Self> {
        Ok(Self {
            modified: file.modified()?,
            length: file.len(),
            permissions: file.permissions(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(file),
        })
    }
}

impl OwnFolder {
    pub fn new(parent: &Path, originals: Vec<PathBuf>) -> io::Result<Self> {
        let mut files = HashMap::new();
        for original in originals {
            let name = original.file_name().unwrap_or_default().to_owned();
            let copy = None;
            files.insert(name, HandedIn { original, copy });
        }
        Ok(Self {
            folder: TempDir::with_prefix_in("job-", parent)?,
            files,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Copies in each file that is missing: all before the first run, and later those that the
    /// last run touched. Only a full disk is an error, since a solution can cause any other fault.
    pub fn fill(&mut self) -> io::Result<()> {
        for (name, file) in &mut self.files {
            if file.copy.is_some() {
                continue;
            }
            match copy(&file.original, &self.folder.path().join(name)) {
                Ok(stamp) => file.copy = Some(stamp),
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error),
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// The length of the longest file in it, at any depth.
    pub fn longest_file(&self) -> u64 {
        let entries = WalkDir::new(self.path()).into_iter().flatten();
        let lengths = entries.filter_map(|entry| Some(entry.metadata().ok()?.len()));
        lengths.max().unwrap_or(0)
    }

    /// Removes all that a run has made or touched. Returns the name of a file that it made.
    pub fn clear(&mut self) -> Option<PathBuf> {
        let mut untouched = HashMap::new();
        let mut new_file = None;
        for entry in fs::read_dir(self.path()).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if let Some(stamp) = self.stamp_if_untouched(&entry) {
                untouched.insert(name, stamp);
                continue;
            }
            let was_a_file = remove(&entry.path());
            if was_a_file && !self.files.contains_key(&name) {
                new_file = Some(name.into());
            }
        }
        for (name, file) in &mut self.files {
            file.copy = untouched.remove(name);
        }
        new_file
    }

    fn stamp_if_untouched(&self, entry: &DirEntry) -> Option<Stamp> {
        let when_copied = self.files.get(&entry.file_name())?.copy.as_ref()?;
        let now = Stamp::of(&entry.metadata().ok()?).ok()?;
        (now == *when_copied).then_some(now)
    }
}

fn copy(original: &Path, path: &Path) -> io::Result<Stamp> {
    let mut original = File::open(original)?;
    let mut copy = File::create_new(path)?;
    io::copy(&mut original, &mut copy)?;
    copy.set_modified(SystemTime::now() - AGE_OF_A_COPY)?;
    Stamp::of(&copy.metadata()?)
}

/// Removes a file or a folder, and tells if it removed a file. What the solution has made
/// impossible to remove can only trouble the solution.
fn remove(path: &Path) -> bool {
    fs::remove_dir_all(path).is_err() && fs::remove_file(path).is_ok()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// A filled folder, in which the files `a` and `b` hold `aaa` and `bbb`.
    fn filled(root: &TempDir) -> OwnFolder {
        let mut originals = Vec::new();
        for name in ["a", "b"] {
            let original = root.path().join(name);
            fs::write(&original, name.repeat(3)).unwrap();
            originals.push(original);
        }
        let mut own = OwnFolder::new(root.path(), originals).unwrap();
        own.fill().unwrap();
        own
    }

    #[test]
    fn whatever_a_run_does_to_a_file_is_undone() {
        let changes: [fn(&Path) -> io::Result<()>; 5] = [
            |file| File::options().append(true).open(file)?.write_all(b"x"),
            |file| fs::write(file, "xxx"),
            |file| fs::remove_file(file),
            |file| fs::rename(file.with_file_name("b"), file),
            |file| fs::remove_file(file).and_then(|()| fs::create_dir(file)),
        ];
        let root = TempDir::new().unwrap();
        let mut own = filled(&root);
        for change in changes {
            change(&own.path().join("a")).unwrap();
            assert_eq!(own.clear(), None);
            own.fill().unwrap();
            assert_eq!(fs::read(own.path().join("a")).unwrap(), b"aaa");
            assert_eq!(fs::read(own.path().join("b")).unwrap(), b"bbb");
        }
    }

    #[test]
    fn an_untouched_file_is_not_copied_again() {
        let root = TempDir::new().unwrap();
        let mut own = filled(&root);
        fs::write(root.path().join("b"), "a second copy would hold this").unwrap();
        fs::write(own.path().join("a"), "touched").unwrap();
        fs::write(own.path().join("new"), "").unwrap();
        assert_eq!(own.clear(), Some("new".into()));
        own.fill().unwrap();
        assert_eq!(fs::read(own.path().join("b")).unwrap(), b"bbb");
        assert!(!own.path().join("new").exists());
    }
}
