//! The folder that is written for the instructor, and that a later run takes up again.

mod decisions;
#[cfg(test)]
mod decisions_tests;
mod folder;
mod label;
mod marks_row;
mod memory;
mod page;
mod page_names;
mod setting;
mod spreadsheet;
mod written;

pub use folder::{Changes, MarksFolder, OpenFolder};
pub use setting::Setting;
pub use spreadsheet::to_csv;
