//! Canvas numbers a file that is handed in again: `helper.py` becomes `helper-1.py`. This undoes
//! that, so that `import helper` finds the later one.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use diffgame_judge::files;
use regex_lite::Regex;

use super::listing::is_header;
use crate::export::File;

pub const REPLACED: &str = "it was replaced by a later file, which Canvas has numbered";

/// A stem with what Canvas adds: a small number, or a UUID from the eighth time on.
static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<stem>.+?)-([1-9]\d?|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$")
        .expect("the pattern is valid")
});

/// A file that Canvas named, and its number for it.
pub struct Attachment {
    pub file: File,
    pub number: u64,
}

/// One student's files, in which the latest version of each has the plain name.
///
/// A student may also have chosen `lab-1.py` and `lab-2.py` as names. So a number is only taken
/// off if there is a sign of the plain name, and no other file uses the numbered one.
pub fn latest_versions(mut attachments: Vec<Attachment>) -> Vec<File> {
    // With equal numbers, the plain name comes first, as it is the shortest.
    attachments.sort_by_key(|attachment| {
        let name_length = attachment.file.name.as_os_str().len();
        (attachment.number, name_length)
    });
    let mut files: Vec<_> = attachments.into_iter().map(|each| each.file).collect();
    let words: Vec<_> = files.iter().map(words_in).collect();

    // The places of each file's versions, oldest first.
    let mut versions: BTreeMap<PathBuf, Vec<usize>> = BTreeMap::new();
    for (place, file) in files.iter().enumerate() {
        let plain_name = without_number(&file.name);
        versions.entry(plain_name).or_default().push(place);
    }

    for (plain_name, places) in versions {
        let (&latest, earlier) = places.split_last().expect("a name has a version");
        if has_a_chosen_number(&files, &places, &plain_name, &words) {
            continue;
        }
        let has_plain_earlier = earlier.iter().any(|&place| files[place].name == plain_name);
        let is_plain_wanted =
            files[latest].name != plain_name && is_used(&plain_name, &words, &places);
        // A word in another file is only a guess at what is wanted, so it rules no file out.
        if has_plain_earlier {
            for &place in earlier {
                files[place].obstacle.get_or_insert(REPLACED);
            }
        }
        if has_plain_earlier || is_plain_wanted {
            files[latest].name = plain_name;
        }
    }
    files
}

/// Whether another file uses one of the versions at `places` by its numbered name.
fn has_a_chosen_number(
    files: &[File],
    places: &[usize],
    plain_name: &Path,
    words: &[HashSet<String>],
) -> bool {
    places.iter().any(|&place| {
        let name = &files[place].name;
        name != plain_name && is_used(name, words, &[place])
    })
}

/// `helper.py` for `helper-1.py`.
fn without_number(name: &Path) -> PathBuf {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let Some(groups) = NUMBERED.captures(&stem) else {
        return name.into();
    };
    name.with_file_name(&groups["stem"])
        .with_added_extension(name.extension().unwrap_or_default())
}

/// Whether a file other than those at `places` has the stem of this name as a word.
fn is_used(name: &Path, words: &[HashSet<String>], places: &[usize]) -> bool {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let mut others = (0..words.len()).filter(|place| !places.contains(place));
    others.any(|place| words[place].contains(&*stem))
}

/// The words of a source or header. A hyphen is part of a word, as in `#include "util-1.h"`.
fn words_in(file: &File) -> HashSet<String> {
    let is_code = file.is_source() || file.obstacle.is_none() && is_header(&file.path);
    if !is_code {
        return HashSet::new();
    }
    // A file that cannot be read is reported when it is judged.
    let text = files::read(&file.path, files::MAX_BYTES)
        .and_then(|bytes| files::decode(&bytes))
        .unwrap_or_default();
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
        .map(String::from)
        .collect()
}
