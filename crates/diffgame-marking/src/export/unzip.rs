//! Unpacking zips into a temporary folder, and nowhere else.

use std::{
    collections::HashSet,
    env, fs,
    io::{self, BufReader, ErrorKind, Read},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use diffgame_judge::{
    escape::{escaped, path_name},
    files,
    process::is_interrupted,
};
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// The most that a zip may hold. The manual states these numbers.
#[derive(Clone, Copy)]
pub struct Limit {
    pub mebibytes: u64,
    pub files: usize,
}

pub const EXPORT_LIMIT: Limit = Limit {
    mebibytes: 8192,
    files: 200_000,
};

/// It leaves room for a `venv` or a `node_modules`.
pub const STUDENT_LIMIT: Limit = Limit {
    mebibytes: 256,
    files: 20_000,
};

/// Removing a folder takes an open file for each level, and those are few.
const MOST_LEVELS: usize = 100;

/// What has been unpacked. It is removed when this is dropped.
#[derive(Default)]
pub struct Unzipped {
    /// It is made for the first zip.
    root: Option<TempDir>,
    count: usize,
    /// Empty files, which stand where a zip has a link.
    links: HashSet<PathBuf>,
}

/// The folder with a zip's files, or what is wrong with the zip.
pub enum Opened {
    Folder(PathBuf),
    Faulty(String),
}

pub fn is_zip(path: &Path) -> bool {
    files::has_extension(path, &["zip"])
}

impl Unzipped {
    pub fn folder(&self) -> Option<&Path> {
        self.root.as_ref().map(TempDir::path)
    }

    pub fn is_link(&self, path: &Path) -> bool {
        self.links.contains(path)
    }

    /// An error is not the zip's fault: the disk is full, or we were interrupted.
    pub fn open(&mut self, zip: &Path, limit: Limit) -> Result<Opened> {
        let folder = self.new_folder().with_context(cannot_write)?;
        let Err(error) = self.unpack(zip, &folder, limit) else {
            return Ok(Opened::Folder(folder));
        };
        ensure!(!is_interrupted(), "interrupted");
        if is_out_of_room(&error) {
            return Err(error.context(cannot_write()));
        }
        fs::remove_dir_all(&folder).with_context(cannot_write)?;
        Ok(Opened::Faulty(format!("{error:#}")))
    }

    fn new_folder(&mut self) -> io::Result<PathBuf> {
        let root = match &self.root {
            Some(root) => root,
            None => self.root.insert(private_folder()?),
        };
        self.count += 1;
        let folder = root.path().join(self.count.to_string());
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    fn unpack(&mut self, zip: &Path, folder: &Path, limit: Limit) -> Result<()> {
        let mut archive = ZipArchive::new(BufReader::new(fs::File::open(zip)?))?;
        check_limit(&mut archive, limit)?;
        for index in 0..archive.len() {
            ensure!(!is_interrupted(), "interrupted");
            let mut entry = archive.by_index(index)?;
            let name = entry.name()?;
            let place = format!("`{}`", escaped(&*name, 200));
            let path = folder.join(inner_path(&name).context(place.clone())?);
            let size = entry.size();
            let written = if entry.is_dir() {
                fs::create_dir_all(&path).map_err(Into::into)
            } else if entry.is_symlink() {
                self.links.insert(path.clone());
                write_new(&path, io::empty(), 0)
            } else {
                write_new(&path, &mut entry, size)
            };
            written.context(place)?;
        }
        Ok(())
    }
}

/// Other users of the machine must not read the students' work.
fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("diffgame-").tempdir()
}

fn cannot_write() -> String {
    format!(
        "cannot unzip into the temporary folder {}, which TMPDIR can change",
        path_name(&env::temp_dir())
    )
}

fn is_out_of_room(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref().map(io::Error::kind),
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)
    )
}

/// It goes by the sizes that the zip states, so the refusal is quick. No more is ever written.
fn check_limit(archive: &mut ZipArchive<BufReader<fs::File>>, limit: Limit) -> Result<()> {
    let Limit { mebibytes, files } = limit;
    ensure!(archive.len() <= files, "it has more than {files} files");
    let mut bytes: u64 = 0;
    for index in 0..archive.len() {
        bytes = bytes.saturating_add(archive.by_index_raw(index)?.size());
    }
    ensure!(
        bytes <= mebibytes << 20,
        "it holds more than {mebibytes} MiB"
    );
    Ok(())
}

/// The path of an entry below the zip's folder.
fn inner_path(name: &str) -> Result<PathBuf> {
    // Some zips of Windows have `\`. Those of macOS have an accent apart from its letter, and
    // `import lösung` would not find such a file.
    let name: String = name.replace('\\', "/").nfc().collect();
    let mut path = PathBuf::new();
    for part in name.split('/') {
        match Path::new(part).components().next() {
            None | Some(Component::CurDir) => {}
            Some(Component::Normal(_)) => path.push(part),
            Some(_) => bail!("the name leads out of the zip"),
        }
    }
    ensure!(
        path.iter().count() <= MOST_LEVELS,
        "it lies more than {MOST_LEVELS} folders deep"
    );
    Ok(path)
}

/// It never replaces a file, as two names may be one to this machine.
fn write_new(path: &Path, contents: impl Read, size: u64) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut file = fs::File::create_new(path)?;
    // Asking for a byte more reaches the end, where the checksum is compared.
    let written = io::copy(&mut contents.take(size + 1), &mut file)?;
    ensure!(written == size, "its size is not what the zip states");
    Ok(())
}
