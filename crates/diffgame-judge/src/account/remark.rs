//! A sentence on a program, which may be about one line of its source.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::escape::path_name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Remark {
    pub line: Option<usize>,
    pub words: String,
}

impl Remark {
    /// The whole sentence, where the source goes by the name `file`.
    pub fn about(&self, file: &Path) -> String {
        match self.line {
            Some(line) => format!("{}:{line}: {}", path_name(file), self.words),
            None => self.words.clone(),
        }
    }
}
