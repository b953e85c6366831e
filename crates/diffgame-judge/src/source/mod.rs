//! Reading a source without running it: its tokens, its functions, and where it is entered.

mod declaration;
mod entry;
mod function;
mod libraries;
mod outline;
mod syntax;
mod text;
pub mod tokens;

pub use entry::{Entry, Routine};
pub use function::{Function, Scope};
pub use libraries::{Library, library_sets};
pub use syntax::{Linked, Syntax};
pub use text::{Companion, Companions, Source};
