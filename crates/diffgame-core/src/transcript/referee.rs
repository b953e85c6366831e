//! Judges the lines below the start. It calls a foul only on a line that is surely a move.

use std::{io::Read, ops::Range};

use super::{
    digits::numbers_in,
    label::Label,
    lines::{Line, Lines},
    list::List,
    move_line::{ParseMoveError, WrittenMove},
    notes::{Notes, is_one_of},
};
use crate::{
    IllegalMove, Move, Names, Position, ReadError, TooLong, excerpt::excerpt, reader::Place,
    words::is_digit,
};

const YEARS: Range<u64> = 2000..2100;

/// An illegal move in a transcript.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Foul {
    /// Its line, from 1.
    pub line: u64,
    /// The move.
    pub attempt: Move,
    /// The rule that it breaks.
    pub reason: IllegalMove,
}

pub(super) struct Referee {
    pub position: Position,
    pub notes: Notes,
    pub foul: Option<Foul>,
    /// The line of the first move, if it could also be the start said again, like `25, 36`.
    first_move_like_the_start: Option<u64>,
    /// Where the start was said again after some moves. A second game may begin there.
    restart: Option<Place>,
}

impl Referee {
    pub fn new(position: Position, notes: Notes) -> Self {
        Self {
            position,
            notes,
            foul: None,
            first_move_like_the_start: None,
            restart: None,
        }
    }

    /// Reads to the end of the input, or to the first foul.
    pub fn judge(&mut self, lines: &mut Lines<impl Read>) -> Result<(), ReadError> {
        let mut line = Line::default();
        while self.foul.is_none() && lines.read_into(&mut line)? {
            let move_number = self.position.moves_played() + 1;
            let written = match WrittenMove::parse(&line.text, Some(move_number)) {
                Ok(written) => written,
                Err(error) => {
                    self.skip_other_line(&line, error)?;
                    continue;
                }
            };
            if let Some(list) = self.list_that_is_no_move(&line, &written) {
                self.skip_list(&line, list)?;
            } else {
                self.judge_move(&line, &written)?;
                lines.note_data();
            }
        }
        Ok(())
    }

    /// The list on a line like `Numbers: 11, 25`, which parses as a move but is none.
    fn list_that_is_no_move(&self, line: &Line, written: &WrittenMove) -> Option<List> {
        if written.is_a_sum() || written.name.is_empty() || self.notes.is_player(written.name) {
            return None;
        }
        List::on(&line.text).filter(|list| list.names_the_set())
    }

    fn judge_move(&mut self, line: &Line, written: &WrittenMove) -> Result<(), ReadError> {
        let moves_before = self.position.moves_played();
        if let Err(reason) = self.position.play(&written.attempt) {
            return self.judge_illegal_move(line, written, reason);
        }
        self.notes.add_move(line.number, written.name, moves_before);
        if moves_before == 0 && !written.is_a_sum() && self.is_just_the_start(line) {
            self.first_move_like_the_start = Some(line.number);
        }
        TooLong::check(self.position.len() as u64, self.position.outcome().max())
            .map_err(|error| line.place().error(error))
    }

    /// Whether a line has no name, no numbering, and the numbers of the start in rising order.
    fn is_just_the_start(&self, line: &Line) -> bool {
        line.text.trim_start().starts_with(is_digit)
            && numbers_in(&line.text).eq(self.position.start().cloned())
    }

    #[cold]
    fn judge_illegal_move(
        &mut self,
        line: &Line,
        written: &WrittenMove,
        reason: IllegalMove,
    ) -> Result<(), ReadError> {
        // In `{25, 36}` / `25, 36` / `36 - 25 = 11`, only the third line is a move.
        if let Some(first_line) = self.first_move_like_the_start
            && self.position.moves_played() == 1
            && self.position.history().next().as_ref() == Some(&written.attempt)
            && (written.is_a_sum() || !written.name.is_empty())
        {
            self.first_move_like_the_start = None;
            self.notes.add_skipped(first_line);
            self.position.undo();
            return self.judge_move(line, written);
        }
        if let Some(restart) = self.restart {
            let message = "a second game may begin here: put each game in a file of its own";
            return Err(restart.error(message));
        }
        if self.may_be_a_remark(written) {
            let shown = excerpt(line.text.trim_start());
            return Err(line.place().error(format_args!(
                "{shown} is not a legal move, and may be a remark: put `#` before a remark"
            )));
        }
        let moves_before = self.position.moves_played();
        self.notes.add_move(line.number, written.name, moves_before);
        self.foul = Some(Foul {
            line: line.number,
            attempt: written.attempt.clone(),
            reason,
        });
        Ok(())
    }

    /// Whether a line may only look like a move, as `Score: 1-0` and `2024-25` do.
    fn may_be_a_remark(&self, written: &WrittenMove) -> bool {
        if written.states_difference {
            return false;
        }
        let larger = written.attempt.larger();
        let may_be_a_year = larger.to_u64().is_some_and(|year| YEARS.contains(&year));
        if may_be_a_year && larger > self.position.outcome().max() {
            return true;
        }
        if !self.notes.is_stranger(written.name) || is_one_of(&Names::default(), written.name) {
            return false;
        }
        // On a side's first turn any name is new, so only the numbers can tell.
        let is_a_first_turn = self.position.moves_played() < 2;
        let picks_from_the_board =
            self.position.contains(larger) || self.position.contains(written.attempt.smaller());
        !(is_a_first_turn && picks_from_the_board)
    }

    /// Skips a line that does not parse as a move, unless it might hide one.
    #[cold]
    fn skip_other_line(&mut self, line: &Line, error: ParseMoveError) -> Result<(), ReadError> {
        if self.notes.add_words(line.number, &line.text) {
            return Ok(());
        }
        // `Tom took 25 and 36` lists the start, but is meant as a move.
        if let Some(list) = List::on(&line.text)
            && list.label != Some(Label::Unknown)
        {
            let outcome = self.skip_list(line, list);
            // Without such a label, a list like `7 5 2` is more likely a faulty move.
            if outcome.is_ok() || list.names_the_set() {
                return outcome;
            }
        }
        let place = Place {
            line: line.number,
            column: 1 + error.offset as u64,
        };
        Err(place.error(error))
    }

    /// Skips a list that says again what is on the board, and refuses any other.
    #[cold]
    fn skip_list(&mut self, line: &Line, list: List) -> Result<(), ReadError> {
        let Ok(set) = list.read(line) else {
            return Err(another_set(line));
        };
        let is_on_the_board = set.start().all(|number| self.position.contains(number));
        let is_the_whole_board = set.len() == self.position.len();
        let is_the_start = set.start().eq(self.position.start());
        let is_said_again = if list.label == Some(Label::Set) {
            is_on_the_board
        } else {
            is_the_start || is_on_the_board && is_the_whole_board
        };
        if !is_said_again {
            return Err(another_set(line));
        }
        if is_the_start && self.position.moves_played() > 0 {
            self.restart = Some(line.place());
        }
        self.notes.add_skipped(line.number);
        Ok(())
    }
}

fn another_set(line: &Line) -> ReadError {
    let shown = excerpt(line.text.trim_start());
    line.place().error(format_args!(
        "{shown} is neither the start nor the board: put each game in a file of its own, \
         and `#` before a remark"
    ))
}
