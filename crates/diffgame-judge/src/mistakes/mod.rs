//! The known mistakes, and models that commit them.

mod case;
mod catalogue;
mod model;
pub mod unnamed_mistakes;

pub use catalogue::{MISTAKES, Mistake, known_models, known_models_passing};
pub use model::{Model, keep_agreeing};
