//! Refuses a start without a label where the file can also be read as another game.
//! Nothing here chooses a start.

use super::{digits::numbers_in, label::Label, lines::Line, top::Top, top_line::TopLine};
use crate::{Move, ReadError, ReadErrorKind, excerpt::excerpt, reader::ends_in_numbers};

pub(super) fn expect_no_doubt(start: &TopLine, top: &Top) -> Result<(), ReadError> {
    let first_move = top.first_move.as_ref();
    let entries = top.entries.iter();
    for above in entries.take_while(|entry| entry.line.number < start.line.number) {
        if may_be_the_real_start(above, start, first_move) {
            return Err(two_starts(&above.line, &start.line));
        }
    }
    if start.label() != Some(Label::Unknown) {
        return Ok(());
    }
    // `Tom: 36, 25` above `Ann: 25 - 11` is a move, and the start is missing.
    if is_one_move_short(start, first_move) || may_be_split_wrongly(start, first_move) {
        return Err(unclear_start(&start.line));
    }
    Ok(())
}

/// Whether the line `above` fits the first move better than `start`, or `start` may be its board
/// after moves that were left out.
fn may_be_the_real_start(above: &TopLine, start: &TopLine, first_move: Option<&Move>) -> bool {
    if above.held_of(first_move) == 2 && start.held_of(first_move) < 2 {
        return true;
    }
    // `Week 3 day 2` is a title even above {2, 3, 7}.
    let text = &above.line.text;
    let is_prose = above.list.is_none() && !ends_in_numbers(text) && text.parse::<Move>().is_err();
    if !above.has_several_numbers() || is_prose && start.is_in_set_notation() {
        return false;
    }
    let is_within = above.members().all(|number| start.holds(number));
    !above.has_the_numbers_of(start) && (is_within || is_one_move_short(above, first_move))
}

/// Whether it holds one number of the first move, and could make the other.
fn is_one_move_short(entry: &TopLine, first_move: Option<&Move>) -> bool {
    let (Some(set), Some(attempt)) = (&entry.numbers, first_move) else {
        return false;
    };
    let can_make = |number| set.move_adding(number).is_some();
    entry.held_of(first_move) == 1 && (can_make(attempt.larger()) || can_make(attempt.smaller()))
}

/// Whether a number may be on the wrong side of the border between the words and the list.
fn may_be_split_wrongly(entry: &TopLine, first_move: Option<&Move>) -> bool {
    let mut written = numbers_in(&entry.line.text);
    let Some(first) = written.next() else {
        return false;
    };
    let is_picked =
        first_move.is_some_and(|attempt| [attempt.larger(), attempt.smaller()].contains(&&first));
    let words = entry.words();
    if !words.contains(char::is_alphabetic) {
        // The 6 of `6. 10, 15` numbers the line, unless the first move picks it.
        return is_picked && !entry.holds(&first);
    }
    // The 1 of `Game 1 25 36` may number the game, unless the first move picks it.
    let is_one_word = entry.is_a_sentence() && words.split_whitespace().count() == 1;
    is_one_word && written.count() >= 2 && !is_picked
}

pub(super) fn two_starts(upper: &Line, lower: &Line) -> ReadError {
    upper.place().error(format_args!(
        "the start may be {} on line {} or {} on line {}: write `Start:` before the right one, \
         and `#` before a title",
        excerpt(upper.text.trim_start()),
        upper.number,
        excerpt(lower.text.trim_start()),
        lower.number,
    ))
}

pub(super) fn unclear_start(line: &Line) -> ReadError {
    let shown = excerpt(line.text.trim_start());
    let message = format!(
        "{shown} cannot be taken for the start: write the start above the moves, on a line of \
         its own, like `Start: 5, 6, 7`"
    );
    line.place().error_of(ReadErrorKind::NotANumber, message)
}
