//! All wording and drawing.

pub mod advice;
pub mod audit;
pub mod board;
pub mod gradebook;
pub mod marks;
pub mod reasoning;
pub mod report;
pub mod save_file;
mod spreadsheet;
pub mod terminal;
pub mod text;
