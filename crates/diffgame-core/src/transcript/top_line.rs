//! One line above a transcript's first move: a title, or the start.

use std::collections::BTreeSet;

use super::{digits::numbers_in, label::Label, lines::Line, list::List};
use crate::{Move, Number, Position, ReadError};

/// How many numbers are kept of a line that cannot be read as a set.
const MAX_LOOSE_NUMBERS: usize = 10_000;

pub(super) struct TopLine {
    pub line: Line,
    pub list: Option<List>,
    /// The set that it lists or, failing that, the numbers that stand anywhere in it.
    pub numbers: Option<Position>,
    /// Why its list is no set. Such a list still competes for the start: passing over `{25, 3.6}`
    /// would make a start of some other line.
    pub fault: Option<ReadError>,
}

impl TopLine {
    pub fn new(line: Line, list: Option<List>) -> Self {
        let (numbers, fault) = match list.map(|list| list.read(&line)) {
            Some(Ok(set)) => (Some(set), None),
            Some(Err(fault)) => (loose_numbers(&line.text), Some(fault)),
            None => (loose_numbers(&line.text), None),
        };
        Self {
            line,
            list,
            numbers,
            fault,
        }
    }

    /// Its numbers, in rising order.
    pub fn members(&self) -> impl Iterator<Item = &Number> {
        self.numbers.iter().flat_map(Position::start)
    }

    pub fn holds(&self, number: &Number) -> bool {
        self.numbers.iter().any(|set| set.contains(number))
    }

    /// How many of a move's two numbers it holds.
    pub fn held_of(&self, attempt: Option<&Move>) -> usize {
        attempt.map_or(0, |attempt| {
            usize::from(self.holds(attempt.larger())) + usize::from(self.holds(attempt.smaller()))
        })
    }

    pub fn has_several_numbers(&self) -> bool {
        self.members().nth(1).is_some()
    }

    pub fn has_the_numbers_of(&self, other: &Self) -> bool {
        self.members().eq(other.members())
    }

    pub fn label(&self) -> Option<Label> {
        self.list?.label
    }

    /// What stands before its list, or "".
    pub fn words(&self) -> &str {
        self.list.map_or("", |list| list.words(&self.line))
    }

    pub fn is_a_lone_number(&self) -> bool {
        self.list
            .is_some_and(|list| list.is_a_lone_number(&self.line))
    }

    pub fn is_in_set_notation(&self) -> bool {
        self.list
            .is_some_and(|list| list.is_in_set_notation(&self.line))
    }

    /// Whether it is a list with no words before it, or only such as call it a set.
    /// `Pages 12, 13` is not.
    pub fn is_a_plain_list(&self) -> bool {
        let has_other_words =
            self.label() == Some(Label::Unknown) && self.words().contains(char::is_alphabetic);
        self.list.is_some() && !has_other_words
    }

    /// Whether words run into its list with no colon or other mark, as in `We took 25 and 36`.
    pub fn is_a_sentence(&self) -> bool {
        self.words().trim_end().ends_with(char::is_alphabetic)
    }
}

fn loose_numbers(text: &str) -> Option<Position> {
    let mut numbers: BTreeSet<Number> = numbers_in(text).take(MAX_LOOSE_NUMBERS).collect();
    numbers.remove(&0.into());
    Position::new(numbers).ok()
}
