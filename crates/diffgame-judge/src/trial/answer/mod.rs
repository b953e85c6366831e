//! Reading an output: the winners that it names, and the verdict on it. No program runs here.

mod mention;
mod read;
mod turning;
mod verdict;

pub use mention::{Mention, Phrase};
pub use read::{Answer, Reading, is_endless, lenient_answer, mentions, names_alone, strict_answer};
pub use verdict::Verdict;
