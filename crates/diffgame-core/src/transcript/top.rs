//! The top of a transcript: the lines above its first move.

use std::io::Read;

use super::{
    digits::digit_groups,
    lines::{Line, Lines},
    list::{List, read_to_closing_bracket},
    move_line::WrittenMove,
    top_line::TopLine,
};
use crate::{
    Move,
    reader::MAX_TITLES,
    words::{is_digit, is_minus},
};

/// The search for the first move ends after this much text, so that it holds little in memory.
const MAX_BYTES_SEARCHED: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Top {
    pub entries: Vec<TopLine>,
    /// Whether it ends at a move.
    pub has_a_move: bool,
    /// That move, if it can be read.
    pub first_move: Option<Move>,
}

impl Top {
    /// Leaves the first move in `lines`. It leaves a failure to read there too, which may lie
    /// below the start.
    pub fn read(lines: &mut Lines<impl Read>) -> Self {
        let mut top = Self::default();
        let mut bytes = 0;
        while top.entries.len() as u64 <= MAX_TITLES && bytes < MAX_BYTES_SEARCHED {
            let Some(mut line) = lines.next_readable() else {
                break;
            };
            let written = top.read_as_a_move(&line);
            let is_a_move = written
                .as_ref()
                .is_some_and(|written| top.is_picked_from(written, lines));
            if is_a_move || has_a_worked_sum(&line.text) {
                top.has_a_move = true;
                top.first_move = written.map(|written| written.attempt);
                lines.give_back(Ok(line));
                return top;
            }
            let list = List::on(&line.text);
            if list.is_some() {
                read_to_closing_bracket(&mut line, lines);
            }
            bytes += line.text.len();
            top.entries.push(TopLine::new(line, list));
        }
        top.end_at_a_foul(lines);
        top
    }

    /// Leaves in `lines` all that stands below the line with this number.
    pub fn give_back_below(&mut self, number: u64, lines: &mut Lines<impl Read>) {
        while let Some(below) = self.entries.pop_if(|entry| entry.line.number > number) {
            lines.give_back(Ok(below.line));
        }
    }

    fn read_as_a_move<'a>(&self, line: &'a Line) -> Option<WrittenMove<'a>> {
        // The first line has nothing above it to pick from, and may be very long.
        if self.entries.is_empty() {
            return None;
        }
        first_move_on(line)
    }

    /// Whether a line like `36-25` or `36, 25` takes its numbers from the lines so far. That tells
    /// a move from a title like `2024-25`, and from a start of two numbers.
    fn is_picked_from(&self, written: &WrittenMove, lines: &mut Lines<impl Read>) -> bool {
        let attempt = Some(&written.attempt);
        let mut sources = self
            .entries
            .iter()
            .filter(|entry| entry.has_several_numbers());
        if written.is_a_sum() {
            // One number from a list is enough, as the move may be a foul.
            return sources.any(|entry| {
                let held = entry.held_of(attempt);
                held == 2 || held == 1 && entry.list.is_some()
            });
        }
        let Some(source) = sources.rfind(|entry| entry.held_of(attempt) == 2) else {
            return false;
        };
        // In `5 May, class 12` / `5, 12` / `12 - 5`, the pair is a list and the next line plays it.
        // In `5 6 7` / `7 5` / `7 5`, a move is made twice.
        let Some(next) = lines.next_readable() else {
            return true;
        };
        let is_a_list = first_move_on(&next).is_some_and(|again| {
            again.attempt == written.attempt && (again.is_a_sum() || !source.is_a_plain_list())
        });
        lines.give_back(Ok(next));
        !is_a_list
    }

    /// A foul like the second line of `25 36` / `36 24` shows no move by its numbers. So where no
    /// line did, the first move is a pair below a list, if it has the larger number first as a
    /// subtraction has.
    fn end_at_a_foul(&mut self, lines: &mut Lines<impl Read>) {
        let mut last_list = None;
        for entry in &self.entries {
            if let Some(last_list) = last_list
                && let Some(written) = first_move_on(&entry.line)
                && written.has_the_larger_first
                && !written.is_a_sum()
            {
                self.has_a_move = true;
                self.first_move = Some(written.attempt);
                return self.give_back_below(last_list, lines);
            }
            if entry.list.is_some() && !entry.is_a_lone_number() {
                last_list = Some(entry.line.number);
            }
        }
    }
}

/// `Numbers: 25, 36` parses as a move too, but its label says that it is none.
fn first_move_on(line: &Line) -> Option<WrittenMove<'_>> {
    let written = WrittenMove::parse(&line.text, Some(1)).ok()?;
    let is_a_set = !written.is_a_sum() && List::on(&line.text).is_some_and(List::names_the_set);
    (!is_a_set).then_some(written)
}

/// Whether a line has a sum with its result, like the `36 - 25 = 11` in a sentence.
fn has_a_worked_sum(line: &str) -> bool {
    let sums = line.split('=');
    let results = line.split('=').skip(1);
    sums.zip(results)
        .any(|(sum, result)| ends_in_a_sum(sum) && starts_with_a_number(result))
}

fn ends_in_a_sum(text: &str) -> bool {
    text.trim_end().trim_end_matches('|').ends_with(is_digit) && digit_groups(text).count() >= 2
}

fn starts_with_a_number(text: &str) -> bool {
    text.trim_start()
        .starts_with(|c| is_digit(c) || is_minus(c))
}
