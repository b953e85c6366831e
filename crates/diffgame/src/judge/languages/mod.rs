//! Building a source, or a driver around its function.

pub mod build;
pub mod function;
pub mod outline;
pub mod recipe;
