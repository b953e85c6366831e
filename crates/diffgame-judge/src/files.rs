//! Users' files: listing them and reading them.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use walkdir::{DirEntry, WalkDir};

use crate::escape::path_name;

/// The most that a file may have, unless the problem allows a larger input.
pub const MAX_BYTES: u64 = 32 * MIB;
const MIB: u64 = 1 << 20;

/// The start of an error, like `cannot open a.txt`.
pub fn cannot(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", path_name(path))
}

/// Whether a file is neither hidden nor an archiver's litter.
fn is_shown(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    !is_hidden && name != "__MACOSX"
}

/// Everything shown under `folder` that is not a folder itself. A link to a folder is not followed,
/// since it may lead back here.
pub fn under(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .filter_entry(is_shown);
    entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => Some(Ok(entry.into_path())),
        Err(error) => Some(Err(error)),
    })
}

/// Whether the path has one of these extensions, in upper or lower case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(own) = path.extension() else {
        return false;
    };
    extensions
        .iter()
        .any(|extension| own.eq_ignore_ascii_case(extension))
}

/// Makes sure that nothing of the user's can be overwritten in `folder`.
pub fn create_empty_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| cannot("create the folder", folder))?;
    let mut entries = fs::read_dir(folder).with_context(|| cannot("list", folder))?;
    let is_empty = entries.next().is_none();
    ensure!(
        is_empty,
        "{} is not empty: name a new or empty folder",
        path_name(folder)
    );
    Ok(())
}

/// A key that sorts paths as people count: 2 before 10.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct NaturalOrder {
    pieces: Vec<Piece>,
    /// Tells apart paths that differ only in case or in leading zeros.
    path: PathBuf,
}

/// A whole number in a path, or one byte of the rest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    /// In lower case. Every number sorts where `0` does.
    byte: u8,
    digit_count: usize,
    /// Without leading zeros.
    digits: Vec<u8>,
}

impl Piece {
    fn of(bytes: &[u8]) -> Self {
        if !bytes[0].is_ascii_digit() {
            return Self {
                byte: bytes[0].to_ascii_lowercase(),
                digit_count: 0,
                digits: Vec::new(),
            };
        }
        let leading_zeros = bytes.iter().take_while(|&&digit| digit == b'0').count();
        let digits = &bytes[leading_zeros..];
        Self {
            byte: b'0',
            digit_count: digits.len(),
            digits: digits.to_vec(),
        }
    }
}

pub fn natural_order(path: &Path) -> NaturalOrder {
    let bytes = path.as_os_str().as_encoded_bytes();
    let pieces = bytes.chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit());
    NaturalOrder {
        pieces: pieces.map(Piece::of).collect(),
        path: path.into(),
    }
}

/// The first bytes of a file, up to `most`.
pub fn start_of(path: &Path, most: u64) -> Result<Vec<u8>> {
    let file = File::open(path).with_context(|| cannot("open", path))?;
    let mut bytes = Vec::new();
    file.take(most)
        .read_to_end(&mut bytes)
        .with_context(|| cannot("read", path))?;
    Ok(bytes)
}

/// A whole file, which is refused if it has more than `most` bytes.
pub fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let bytes = start_of(path, most + 1)?;
    ensure!(
        bytes.len() as u64 <= most,
        "{} is larger than {} MiB",
        path_name(path),
        most / MIB
    );
    Ok(bytes)
}

/// The bytes as text, without a byte order mark, and from UTF-16 if they have its mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(String::from_utf8_lossy(&decode_keeping_bytes(bytes)?).into_owned())
}

/// Like [`decode`], but a byte that is not UTF-8 stays as it is.
pub fn decode_keeping_bytes(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes)
        .read_to_end(&mut text)?;
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_sort_as_people_count() {
        let sorted = ["-1", "02", "2", "10", "A2", "a2", "a9/x", "a10", "B", "c"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| natural_order(Path::new(name)));
        assert_eq!(names, sorted);
    }
}
