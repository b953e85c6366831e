//! The tests of the library as its users see it. They are one program, which is built once.

// The oracle that the tests share.
mod rules;

mod blame;
mod input;
mod match_play;
mod outcome;
mod play;
mod released;
mod start;
mod transcript;
