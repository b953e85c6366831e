//! The languages that solutions are written in. Each is a row of `table.rs`, and has a file of its
//! own only where it needs code.

mod c_family;
mod csharp;
mod go;
mod java;
mod javascript;
mod language;
mod pasted;
mod php;
mod python;
mod setup;
mod symptoms;
mod table;
mod template;

use std::path::Path;

pub use language::{Language, Standard};
pub use setup::Setup;
pub use symptoms::Evidence;
pub use table::{CPP, GO, LANGUAGES};
pub use template::{Blank, Blanks, Template};

use crate::files;

/// The language that a file's extension stands for. Case counts only where `.c` and `.C` differ.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    with_extension(extension).or_else(|| with_extension(&extension.to_lowercase()))
}

fn with_extension(extension: &str) -> Option<&'static Language> {
    LANGUAGES
        .iter()
        .find(|language| language.extensions.contains(&extension))
}

/// Whether a file is a source or a header, by its name.
pub fn is_code(path: &Path) -> bool {
    const HEADERS: &[&str] = &["h", "hh", "hpp", "hxx", "inc"];
    language_of(path).is_some() || files::has_extension(path, HEADERS)
}

/// Whether any language's runtime says here that it ran out of memory. A command may be in any.
pub fn says_out_of_memory(stderr: &[u8]) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    LANGUAGES
        .iter()
        .filter_map(|language| language.out_of_memory)
        .any(|words| stderr.contains(words))
}
