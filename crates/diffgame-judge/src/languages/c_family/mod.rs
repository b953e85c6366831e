//! C and C++.

mod flags;
mod habits;

pub use flags::{complete_c, complete_cpp};
pub use habits::{adapt_cpp, always_reopens_stdin, portable_formats};
