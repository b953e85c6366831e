//! C and C++.

mod adapt;
mod flags;

pub use adapt::{adapt_cpp, always_reopens_stdin, portable_formats};
pub use flags::{complete_c, complete_cpp};
