//! All wording and drawing.

pub mod board;
pub mod reasoning;
pub mod report;
pub mod save_file;
pub mod terminal;
pub mod text;
