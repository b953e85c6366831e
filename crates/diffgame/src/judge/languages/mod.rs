//! The languages that solutions are written in. A new one is a file here and a row of [`LANGUAGES`].

mod bare_method;
pub mod build;
mod c;
mod cpp;
mod csharp;
mod gcc;
mod go;
mod java;
mod javascript;
mod outline;
mod pascal;
mod php;
mod python;
mod recipe;
mod ruby;
mod rust;
pub mod sanitize;
mod tools;

use std::path::Path;

pub use recipe::{Language, Source, Symptoms};

pub const LANGUAGES: [&Language; 11] = [
    &c::LANGUAGE,
    &cpp::LANGUAGE,
    &csharp::LANGUAGE,
    &go::LANGUAGE,
    &java::LANGUAGE,
    &javascript::LANGUAGE,
    &pascal::LANGUAGE,
    &php::LANGUAGE,
    &python::LANGUAGE,
    &ruby::LANGUAGE,
    &rust::LANGUAGE,
];

/// The language that a file's extension stands for. Its case counts only where `.c` and `.C` differ.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    let with = |extension: &str| LANGUAGES.into_iter().find(|known| known.extensions.contains(&extension));
    with(extension).or_else(|| with(&extension.to_lowercase()))
}
