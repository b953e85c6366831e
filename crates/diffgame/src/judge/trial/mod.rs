//! Trying a solution: search for a failure, shrink it, and look for its cause.

pub mod search;
pub mod shrink;
pub mod verdict;
