//! How one source is laid out to be built.

use std::path::PathBuf;

use super::template::Blanks;

/// How one source is laid out in the build folder, and what goes into its commands.
pub struct Setup {
    /// The solution's file.
    pub file: String,
    /// The solution's text in that file.
    pub text: String,
    pub other_files: Vec<WrittenFile>,
    pub blanks: Blanks,
}

/// A file that a language writes in the build folder for one source.
pub struct WrittenFile {
    pub name: PathBuf,
    pub text: String,
}
