//! Users' files: finding their tests, reading them, and saving one.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{
    escape::path_name,
    judge::problem::{
        input::Test,
        limits::Judge,
        validate::{Fault, Strictness, parse},
    },
};

/// The largest legal input is 11 MB, or twice that as UTF-16.
const MAX_FILE_MIB: u64 = 32;

pub const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// Files sorted by their part in a set of tests.
#[derive(Default)]
pub struct Listing {
    pub inputs: BTreeSet<PathBuf>,
    pub answers: BTreeSet<PathBuf>,
    /// Files in a folder that are neither. People should be told of them.
    pub skipped: BTreeSet<PathBuf>,
}

/// Sorts the files named, and those under the folders named.
pub fn list(paths: &[PathBuf]) -> Result<Listing> {
    let mut listing = Listing::default();
    for path in paths {
        let is_folder = path.metadata().with_context(|| cannot("open", path))?.is_dir();
        let mut files = Vec::new();
        if is_folder {
            walk(path, &mut files).with_context(|| cannot("list", path))?;
        } else {
            files.push(path.clone());
        }
        // Where some inputs are marked as such, a text file is more likely a note.
        let marked = files.iter().any(|file| has_extension(file, &["in"]));
        let extensions: &[&str] = if marked { &["in"] } else { &["txt", ""] };
        for file in files {
            if has_extension(&file, &ANSWER_EXTENSIONS) {
                listing.answers.insert(file);
            } else if !is_folder || has_extension(&file, extensions) && (marked || !is_called_output(&file)) {
                listing.inputs.insert(file);
            } else {
                listing.skipped.insert(file);
            }
        }
    }
    let names: Vec<_> = paths.iter().take(3).map(|path| path_name(path)).collect();
    ensure!(!listing.inputs.is_empty(), "no inputs in {}: expected files like 01.in", names.join(", "));
    Ok(listing)
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        // A link to a folder is not followed, since it may lead back here.
        if entry.file_type()?.is_dir() { walk(&entry.path(), files)? } else { files.push(entry.path()) }
    }
    Ok(())
}

/// As in `output1.txt`, which is no input, but does not say whose answer it is.
fn is_called_output(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["out", "ans", "expected"].iter().any(|start| name.starts_with(start))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| path.extension().unwrap_or_default().eq_ignore_ascii_case(extension))
}

pub fn cannot(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", path_name(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MAX_FILE_MIB << 20);
    let file = File::open(path).with_context(|| cannot("open", path))?;
    file.take(most + 1).read_to_end(&mut bytes).with_context(|| cannot("read", path))?;
    ensure!(bytes.len() as u64 <= most, "{} is larger than {MAX_FILE_MIB} MiB", path_name(path));
    Ok(bytes)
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
pub fn read_test(path: &Path, judge: Judge) -> Result<Test> {
    let text = decode(&read(path)?)?;
    parse(text.as_bytes(), judge, Strictness::NumbersOnly)
        .map_err(|fault| anyhow!(describe(&fault, path, &text, judge)))
}

/// The fault with its file, and the other judge's name if the input is meant for that one.
pub fn describe(fault: &Fault, path: &Path, text: &str, judge: Judge) -> String {
    let fits = |judge| parse(text.as_bytes(), judge, Strictness::NumbersOnly).is_ok();
    let advice = if fits(judge.other()) {
        format!(" (it fits --judge {})", judge.other().name())
    } else {
        String::new()
    };
    format!("{}:{fault}{advice}", path_name(path))
}

/// Refuses to save a failing input over anything but an earlier one, such as the solution.
pub fn ensure_replaceable(path: &Path) -> Result<()> {
    let held = if path.is_file() { read(path)? } else { Vec::new() };
    let is_input = |judge| parse(&held, judge, Strictness::Testlib).is_ok();
    ensure!(
        held.is_empty() || is_input(Judge::Codeforces) || is_input(Judge::Code360),
        "{} holds something other than a test input: name another file to save to",
        path_name(path)
    );
    Ok(())
}
