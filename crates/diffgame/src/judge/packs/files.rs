//! Users' files: listing them, reading them, and saving an input among them.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use walkdir::{DirEntry, WalkDir};

use crate::{
    escape::path_name,
    judge::problem::{
        PRESETS, Problem, Test,
        validate::{Fault, Strictness, parse},
    },
};

/// The most that a file may have, unless the problem allows a larger input.
pub const MAX_BYTES: u64 = 32 << 20;

pub fn cannot(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", path_name(path))
}

/// Everything under `folder` that is not a folder itself, nor hidden, nor an archiver's litter. A link
/// to a folder is not followed, since it may lead back here.
pub fn under(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_shown = |entry: &DirEntry| {
        let name = entry.file_name();
        entry.depth() == 0 || !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX"
    };
    let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown);
    let files = entries.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()));
    files.map(|entry| entry.map(DirEntry::into_path))
}

/// Sorts as people count: 2 before 10.
pub fn natural_order(path: &Path) -> (Vec<(usize, Vec<u8>)>, PathBuf) {
    let pieces = path
        .as_os_str()
        .as_encoded_bytes()
        .chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let key = |piece: &[u8]| match piece[0].is_ascii_digit() {
        true => {
            let digits = &piece[piece.iter().take_while(|&&digit| digit == b'0').count()..];
            (usize::from(b'0'), [&digits.len().to_be_bytes(), digits].concat())
        }
        false => (usize::from(piece[0].to_ascii_lowercase()), Vec::new()),
    };
    (pieces.map(key).collect(), path.into())
}

/// The first bytes of a file, up to `most`.
pub fn start_of(path: &Path, most: u64) -> Result<Vec<u8>> {
    let (mut bytes, file) = (Vec::new(), File::open(path).with_context(|| cannot("open", path))?);
    file.take(most).read_to_end(&mut bytes).with_context(|| cannot("read", path))?;
    Ok(bytes)
}

pub fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let bytes = start_of(path, most + 1)?;
    ensure!(bytes.len() as u64 <= most, "{} is larger than {} MiB", path_name(path), most >> 20);
    Ok(bytes)
}

/// An input or an answer. Saved as UTF-16 with CRLF, it may be three times as long as it need be.
pub fn read_for(path: &Path, problem: Problem) -> Result<Vec<u8>> {
    read(path, MAX_BYTES.max(3 * problem.max_input_bytes()))
}

/// The bytes as text, without a byte order mark, and from UTF-16 if they have its mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut text = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes)
        .read_to_end(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The test in a file, however its text was saved.
pub fn read_test(path: &Path, problem: Problem) -> Result<Test> {
    let text = decode(&read_for(path, problem)?)?;
    parse(text.as_bytes(), problem, Strictness::NumbersOnly)
        .map_err(|fault| anyhow!(describe(&fault, path, &text, problem)))
}

/// The fault with its file, and the name of another preset if the input is meant for that one.
pub fn describe(fault: &Fault, path: &Path, text: &str, problem: Problem) -> String {
    let fits = |other: &Problem| {
        problem.preset.is_some()
            && other.preset != problem.preset
            && parse(text.as_bytes(), *other, Strictness::NumbersOnly).is_ok()
    };
    let other = PRESETS.into_iter().find(fits).and_then(|other| other.preset);
    let advice = other.map(|name| format!(" (it fits --judge {name})")).unwrap_or_default();
    format!("{}:{fault}{advice}", path_name(path))
}

/// Refuses to save a failing input over anything but an earlier one, such as the solution.
pub fn ensure_replaceable(path: &Path, problem: Problem) -> Result<()> {
    let held = if path.is_file() { read_for(path, problem)? } else { Vec::new() };
    let is_input = |problem| parse(&held, problem, Strictness::Testlib).is_ok();
    ensure!(
        held.is_empty() || is_input(problem) || PRESETS.into_iter().any(is_input),
        "{} holds something other than a test input: name another file to save to",
        path_name(path)
    );
    Ok(())
}
