//! Building a source with the tools of its language, so that it can be run.

mod command;
mod compile;
pub mod head_start;
mod program;
mod recipe;
pub mod sanitize;
mod stage;
mod static_data;
mod tools;

pub use compile::{CompileError, build, build_without_sanitizers, ensure_tools_work};
pub use program::Program;
pub use recipe::Code;
