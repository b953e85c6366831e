//! From a failure to its cause. `find.rs` states the order in which causes are tried.

mod diagnosis;
mod easy_inputs;
mod find;
mod kinds;
mod manners;
mod near_miss;
mod neighbours;
mod repeats;
mod unread_values;
mod unused_input;

pub use easy_inputs::reads_the_other_format;
pub use find::{cause_of_compile_error, find_cause};
pub use kinds::Cause;
pub use manners::lenient_would_pass;
pub use near_miss::near_miss;
pub use neighbours::Neighbour;
