//! All wording and drawing.

pub mod audit;
pub mod board;
pub mod gradebook;
pub mod in_order;
pub mod marks;
pub mod reasoning;
pub mod report;
pub mod rerun;
pub mod roster;
pub mod save_file;
pub mod terminal;
pub mod text;
