//! Something to judge, and what a first run of it shows.

use super::solution::Solution;

/// A source, and how it is called.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub solution: &'a Solution,
    pub call: Call<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Call<'a> {
    /// As a whole program.
    Whole,
    /// Through the function that the user has named.
    Named(&'a str),
    /// Through a function of our choice.
    Chosen(&'a str),
}

impl<'a> Call<'a> {
    pub fn function(self) -> Option<&'a str> {
        match self {
            Self::Whole => None,
            Self::Named(name) | Self::Chosen(name) => Some(name),
        }
    }
}

/// What one run of a candidate on the sample shows. The default is that it does not build.
#[derive(Clone, Copy, Default)]
pub struct SampleRun {
    pub builds: bool,
    pub reads_input: bool,
    pub ends_well: bool,
    pub names_a_player: bool,
}
