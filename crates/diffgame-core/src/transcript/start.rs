//! Chooses the starting numbers, with the first move as the evidence.
//!
//! Every list above that move is a candidate. Those that have no number in common with the game
//! are titles. Of the others, one labelled as the start wins, or else the one that fits best.
//! If two different lists are left, the writer is asked.

use std::io::Read;

use super::{
    doubt::{expect_no_doubt, two_starts, unclear_start},
    label::Label,
    lines::{Line, Lines},
    top::Top,
    top_line::TopLine,
};
use crate::{Move, Position, ReadError, ReadErrorKind, excerpt::excerpt};

const NO_START: &str = "the starting numbers are missing: write them at the top, like {5, 6, 7}";

pub(super) struct Start {
    pub position: Position,
    /// The numbers of the lines above it.
    pub titles: Vec<u64>,
}

/// Finds the start, and leaves `lines` just below it.
pub(super) fn read_start(lines: &mut Lines<impl Read>) -> Result<Start, ReadError> {
    let mut top = Top::read(lines);
    let Some(chosen) = choose(&top)? else {
        return Err(no_start(&top, lines));
    };
    top.give_back_below(chosen.line.number, lines);
    let start = top.entries.pop().expect("the start is one of the entries");
    if let Some(fault) = start.fault {
        return Err(fault);
    }
    Ok(Start {
        position: start.numbers.expect("a list without a fault is a set"),
        titles: top.entries.iter().map(|title| title.line.number).collect(),
    })
}

/// The rule. It gives `None` if there is no candidate.
fn choose(top: &Top) -> Result<Option<&TopLine>, ReadError> {
    let candidates = lists_of_the_game(top);
    let labelled = keep_best(&candidates, |list| list.label() == Some(Label::Start));
    let best = keep_best(&labelled, |list| fit(list, top.first_move.as_ref()));
    let Some(&start) = best.first() else {
        return Ok(None);
    };
    if let Some(rival) = best.iter().find(|list| !list.has_the_numbers_of(start)) {
        return Err(two_starts(&start.line, &rival.line));
    }
    if start.label() != Some(Label::Start) {
        expect_no_doubt(start, top)?;
    }
    // A sentence that only announces a list is a title, like all that stands between the two.
    let announced = candidates.into_iter().find(|list| {
        start.is_a_sentence() && !list.is_a_sentence() && list.has_the_numbers_of(start)
    });
    Ok(announced.or(Some(start)))
}

/// The lists that share a number with the first move, and any above them that share one in turn.
fn lists_of_the_game(top: &Top) -> Vec<&TopLine> {
    let lists = lists_in(top);
    let mut linked = lists.clone();
    linked.retain(|list| list.held_of(top.first_move.as_ref()) > 0);
    // With no such evidence, `Pages 12, 13` is the start only of a file that shows nothing else.
    if linked.is_empty() {
        linked = keep_best(&lists, TopLine::is_a_plain_list);
        linked.retain(|list| list.is_a_plain_list() || !top.has_a_move);
    }
    let belongs = |list: &&TopLine| linked.iter().any(|other| is_or_leads_to(list, other));
    lists.into_iter().filter(belongs).collect()
}

/// A lone number like `7` is a heading, unless the file has no move and no line with more numbers.
fn lists_in(top: &Top) -> Vec<&TopLine> {
    let shows_a_game = top.has_a_move || top.entries.iter().any(TopLine::has_several_numbers);
    let is_a_heading = |entry: &TopLine| shows_a_game && entry.is_a_lone_number();
    let is_a_list = |entry: &&TopLine| entry.list.is_some() && !is_a_heading(entry);
    top.entries.iter().filter(is_a_list).collect()
}

/// Whether `list` is `other` itself, or stands above it and shares a number with it.
fn is_or_leads_to(list: &TopLine, other: &TopLine) -> bool {
    let is_above = list.line.number < other.line.number;
    list.line.number == other.line.number
        || is_above && list.members().any(|number| other.holds(number))
}

/// A point for holding both numbers of the first move, and one for being written as a set.
fn fit(list: &TopLine, first_move: Option<&Move>) -> u8 {
    u8::from(list.held_of(first_move) == 2) + u8::from(list.is_in_set_notation())
}

fn keep_best<'a, Score: Ord>(
    entries: &[&'a TopLine],
    score: impl Fn(&TopLine) -> Score,
) -> Vec<&'a TopLine> {
    let best = entries.iter().map(|entry| score(entry)).max();
    let mut kept = entries.to_vec();
    kept.retain(|entry| Some(score(entry)) == best);
    kept
}

/// Says that no start was found, at the line that has most to do with the first move.
fn no_start(top: &Top, lines: &mut Lines<impl Read>) -> ReadError {
    let mut suspects: Vec<&TopLine> = top.entries.iter().collect();
    suspects.retain(|entry| entry.has_several_numbers());
    let likeliest = keep_best(&suspects, |entry| entry.held_of(top.first_move.as_ref()));
    if let Some(entry) = likeliest.first() {
        return unclear_start(&entry.line);
    }
    let end = lines.place();
    match lines.next() {
        Err(error) => error,
        Ok(Some(first_move)) if top.has_a_move => no_start_above(&first_move),
        _ if top.entries.is_empty() => end.error_of(ReadErrorKind::Empty, NO_START),
        _ => end.error_of(ReadErrorKind::NotANumber, NO_START),
    }
}

fn no_start_above(first_move: &Line) -> ReadError {
    let shown = excerpt(first_move.text.trim_start());
    let message = format!(
        "{shown} is a move, but no start stands above it: put the start first, like {{5, 6, 7}}, \
         and `#` before a title"
    );
    first_move
        .place()
        .error_of(ReadErrorKind::NotANumber, message)
}
