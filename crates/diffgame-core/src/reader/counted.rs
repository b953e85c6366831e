//! The judges' formats, in which counts say where a set ends.

use std::io::Read;

use super::{
    ReadError, ReadErrorKind, Reader,
    token::{Kind, Token},
};
use crate::{
    Player,
    fast::{
        gaps::{ByteSet, Gaps},
        small_sets::winner_of_small_set,
    },
};

/// Any mix of separators will do: reading `1,234` as two values would break the count.
const ANY_GAP: Gaps = Gaps {
    marks: ByteSet::of(b" \t\r\n,;"),
    padding: ByteSet::EMPTY,
    tight_commas: true,
};

/// What a count announces.
#[derive(Clone, Copy)]
enum Count {
    Cases,
    Values,
}

impl<R: Read> Reader<R> {
    pub(super) fn read_single(&mut self) -> Result<bool, ReadError> {
        if self.sets_read == 1 {
            return Ok(false);
        }
        self.read_counted_set()?;
        // A repeat is reported where the set ends, not where the input does.
        self.set_end = Some(self.lexer.place());
        let count = self.tally.size();
        self.expect_end(format_args!("the {count} values that the count announces"))?;
        Ok(true)
    }

    pub(super) fn read_case(&mut self) -> Result<bool, ReadError> {
        if self.sets_read == 0 {
            self.cases = self.read_count(Count::Cases)?;
        }
        if self.sets_read == self.cases {
            let cases = self.cases;
            self.expect_end(format_args!("case {cases} of {cases}"))?;
            return Ok(false);
        }
        self.read_counted_set()?;
        Ok(true)
    }

    /// Answers the next case of `multi` on the spot, if it is small, valid and already converted.
    #[inline(always)]
    pub(super) fn small_case(&mut self) -> Option<Player> {
        if self.finished || self.sets_read >= self.cases || self.read_ahead.is_some() {
            return None;
        }
        let (&size, values) = self.lexer.peek_run().split_first()?;
        let level = self.lexer.level?;
        let winner = winner_of_small_set(level, values.first_chunk()?, size)?;
        self.lexer.take_run(&ANY_GAP, 1 + size);
        self.sets_read += 1;
        Some(winner)
    }

    fn set_name(&self) -> String {
        match self.cases {
            0 => "the set".into(),
            cases => format!("case {} of {cases}", self.sets_read + 1),
        }
    }

    /// Brackets may wrap the values, but then must hold all of them and nothing else.
    fn read_counted_set(&mut self) -> Result<(), ReadError> {
        let count = self.read_count(Count::Values)?;
        let mut open_brackets = 0;
        while self.tally.size() < count {
            let last_of_run = self.push_run(&ANY_GAP, count - self.tally.size())?;
            if last_of_run.is_none() {
                self.read_value_or_bracket(count, &mut open_brackets)?;
            }
        }
        for _ in 0..open_brackets {
            let token = self.next_across_lines()?;
            if !matches!(token.kind, Kind::Close(_)) {
                let set = self.set_name();
                return Err(token.unexpected(format_args!(
                    "a closing bracket after the {count} values of {set}"
                )));
            }
        }
        Ok(())
    }

    fn read_value_or_bracket(
        &mut self,
        count: u64,
        open_brackets: &mut u32,
    ) -> Result<(), ReadError> {
        let token = self.next_across_lines()?;
        match token.kind {
            Kind::Number(value, _) => self.push(value, token.place),
            Kind::Open(_) if self.tally.size() == 0 => {
                *open_brackets += 1;
                Ok(())
            }
            _ => {
                let nth = self.tally.size() + 1;
                let set = self.set_name();
                Err(token.unexpected(format_args!(
                    "value {nth} of the {count} announced for {set}"
                )))
            }
        }
    }

    fn read_count(&mut self, of: Count) -> Result<u64, ReadError> {
        if let &[count] = self.lexer.take_run(&ANY_GAP, 1) {
            return Ok(count);
        }
        let token = self.next_across_lines()?;
        if let Kind::Number(number, _) = &token.kind
            && let Some(count @ 1..) = number.to_u64()
        {
            return Ok(count);
        }
        Err(self.not_a_count(&token, of))
    }

    #[cold]
    fn not_a_count(&self, token: &Token, of: Count) -> ReadError {
        let expected = match of {
            Count::Cases => "the number of cases (1 or more)".into(),
            Count::Values => format!("the size of {} (1 or more)", self.set_name()),
        };
        let is_empty_input = matches!(token.kind, Kind::End) && self.cases == 0;
        if is_empty_input {
            token.unexpected_of(ReadErrorKind::Empty, expected)
        } else {
            token.unexpected(expected)
        }
    }

    fn expect_end(&mut self, after: impl std::fmt::Display) -> Result<(), ReadError> {
        let token = self.next_across_lines()?;
        match token.kind {
            Kind::End => Ok(()),
            _ => Err(token.unexpected(format_args!("the end of the input after {after}"))),
        }
    }

    fn next_across_lines(&mut self) -> Result<Token, ReadError> {
        loop {
            let token = self.lexer.next()?;
            if !matches!(token.kind, Kind::LineEnd) {
                return Ok(token);
            }
        }
    }
}
