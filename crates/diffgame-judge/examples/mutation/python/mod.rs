//! Enough of Python to run a solution in this process: whole numbers, lists of them, and functions.

mod builtins;
mod parse;
mod run;
mod syntax;
mod tokens;

pub use parse::parse;
pub use run::moves;
pub use syntax::Program;
pub use tokens::{Line, is_name, lines};
