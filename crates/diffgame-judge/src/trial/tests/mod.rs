//! Whole trials, with a function in the place of a process.

mod lenient;
mod steps;
