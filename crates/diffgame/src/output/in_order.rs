//! Prints the results of `grade` in the order of the class, though they finish in any order.

use std::collections::BTreeMap;

use anyhow::Result;
use diffgame_marking::mark::Marked;

use super::marks::Marks;

pub struct InOrder<'a> {
    marks: &'a Marks<'a>,
    /// The results that have had their turn.
    shown: Vec<Marked<'a>>,
    /// Those that wait for an earlier one, by the place of the hand-in.
    waiting: BTreeMap<usize, Marked<'a>>,
    /// The first failure to print. It ends the printing but not the marking, as in `| head -1`.
    printed: Result<()>,
}

impl<'a> InOrder<'a> {
    pub fn begin(marks: &'a Marks<'a>) -> Self {
        Self {
            marks,
            shown: Vec::new(),
            waiting: BTreeMap::new(),
            printed: marks.begin(),
        }
    }

    /// Takes the result of the hand-in at `index`, and prints all whose turn has come.
    pub fn add(&mut self, index: usize, marked: Marked<'a>) {
        self.waiting.insert(index, marked);
        while let Some(next) = self.waiting.remove(&self.shown.len()) {
            self.show(next);
        }
    }

    /// After Ctrl-C, some results are still waiting for an earlier one that will never come.
    pub fn show_the_rest(&mut self) {
        for marked in std::mem::take(&mut self.waiting).into_values() {
            self.show(marked);
        }
    }

    pub fn results(&self) -> &[Marked<'a>] {
        &self.shown
    }

    /// Prints what comes after the last result, and tells whether all the printing went well.
    pub fn end(self) -> Result<()> {
        self.printed?;
        self.marks.end(&self.shown)
    }

    fn show(&mut self, marked: Marked<'a>) {
        if self.printed.is_ok() {
            self.printed = self.marks.show(&marked);
        }
        self.shown.push(marked);
    }
}
