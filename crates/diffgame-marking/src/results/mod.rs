//! The folder that is written for the instructor.

mod folder;
mod page;
mod spreadsheet;

pub use folder::MarksFolder;
pub use spreadsheet::to_csv;
