//! Go: a hand-in's own module, and which of its files make up the program.
//!
//! Its `go.mod` may ask for a Go or for modules that are not here, so it is never used as it is.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{
    setup::{Setup, WrittenFile},
    template::Blank,
};
use crate::{
    files,
    source::{Companion, Source},
};

pub fn complete(source: &Source, setup: &mut Setup) -> Result<()> {
    let Some(companions) = source.companions else {
        return Ok(());
    };
    let file = PathBuf::from(&setup.file);
    // A source in another folder is in another package, which Go finds by its import.
    let is_beside = |name: &Path| name.parent() == file.parent();
    setup
        .blanks
        .retain(Blank::Libraries, |name| is_beside(name.as_ref()));

    let has_other_packages = companions
        .files
        .iter()
        .any(|other| files::has_extension(&other.name, &["go"]) && !is_beside(&other.name));
    if has_other_packages && let Some(go_mod) = nearest_go_mod(&file, &companions.files) {
        write_module(go_mod, setup)?;
    }
    Ok(())
}

fn nearest_go_mod<'a>(file: &Path, companions: &'a [Companion]) -> Option<&'a Companion> {
    file.ancestors().skip(1).find_map(|folder| {
        let name = folder.join("go.mod");
        companions.iter().find(|companion| companion.name == name)
    })
}

/// Writes a `go.mod` that keeps only the module's name, by which its packages are imported. A
/// `go.work` leads there from the build folder, as the module may lie deeper.
fn write_module(go_mod: &Companion, setup: &mut Setup) -> Result<()> {
    let given = files::decode(&files::read(&go_mod.path, files::MAX_BYTES)?)?;
    let Some(module_line) = given.lines().find(|line| line.trim().starts_with("module")) else {
        return Ok(());
    };
    let version_line = match installed_version(setup) {
        Some(version) => format!("go {version}"),
        None => String::new(),
    };
    let folder = Path::new(".").join(&go_mod.name).with_file_name("");
    // Go reads a string of JSON as one of its own.
    let quoted_folder = serde_json::to_string(&folder.to_string_lossy())?;
    setup.other_files.push(WrittenFile {
        name: go_mod.name.clone(),
        text: format!("{module_line}\n{version_line}\n"),
    });
    setup.other_files.push(WrittenFile {
        name: "go.work".into(),
        text: format!("{version_line}\nuse {quoted_folder}\n"),
    });
    Ok(())
}

/// The version of the language that the Go here has.
fn installed_version(setup: &Setup) -> Option<String> {
    let root = PathBuf::from(setup.blanks.values(Blank::Tool).pop()?);
    language_version(&fs::read_to_string(root.join("VERSION")).ok()?)
}

/// `1.19` for the release `go1.19.8`.
fn language_version(release: &str) -> Option<String> {
    let from_minor = release.strip_prefix("go1.")?;
    let minor = from_minor.split(|c: char| !c.is_ascii_digit()).next()?;
    Some(format!("1.{minor}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_gives_the_version_of_its_language() {
        for (release, expected) in [
            ("go1.19.8", Some("1.19")),
            ("go1.24.0\ntime 2025-02-10T23:33:55Z\n", Some("1.24")),
            ("go1.25rc1", Some("1.25")),
            ("devel +b7a85e0003", None),
        ] {
            assert_eq!(language_version(release).as_deref(), expected);
        }
    }
}
