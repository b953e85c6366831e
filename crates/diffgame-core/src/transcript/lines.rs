//! A transcript's lines, without their comments.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use crate::{
    ReadError,
    reader::{Place, Source, WINDOW, is_fence, is_line_end},
    words::is_digit,
};

/// How .docx and .odt, .doc, and .rtf files begin.
const DOCUMENT_STARTS: [&[u8]; 3] = [b"PK\x03", b"\xd0\xcf\x11", br"{\r"];
/// Every common format of picture has a zero byte this near to its beginning.
const HEAD_BYTES: usize = 64;

/// Enough for the largest set that can be played.
pub(super) const MAX_BYTES: usize = 1 << 30;

/// `#note` is a comment. `#1` is not, as it may number a move.
pub(super) fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((text, comment)) if !comment.starts_with(is_digit) => text,
        _ => line,
    }
}

#[derive(Default)]
pub(super) struct Line {
    /// Counted from 1.
    pub number: u64,
    pub text: String,
}

impl Line {
    /// The place of its first character.
    pub fn place(&self) -> Place {
        Place {
            line: self.number,
            column: 1,
        }
    }
}

pub(super) struct Lines<R> {
    source: Source<R>,
    /// What was read ahead, and comes before the rest of `source`.
    given_back: VecDeque<Result<Line, ReadError>>,
}

impl<R: Read> Lines<R> {
    /// Refuses a file that is not plain text.
    pub fn new(input: R) -> Result<Self, ReadError> {
        let mut source = Source::new(input);
        // Waits for five bytes only, so that a typed line is answered at once.
        source.byte_at(4)?;
        if let Some(advice) = advice_if_not_text(source.rest()) {
            let cause = io::Error::new(io::ErrorKind::InvalidData, advice);
            return Err(source.place().io_error(cause));
        }
        Ok(Self {
            source,
            given_back: VecDeque::new(),
        })
    }

    /// Fills `line` with the next one that is not blank, a comment or a Markdown fence.
    /// It gives false at the end of the input.
    pub fn read_into(&mut self, line: &mut Line) -> Result<bool, ReadError> {
        if let Some(read_ahead) = self.given_back.pop_front() {
            *line = read_ahead?;
            return Ok(true);
        }
        while self.source.byte_at(0)?.is_some() {
            line.number = self.source.place().line;
            self.read_text(&mut line.text)?;
            let length = without_comment(&line.text).trim_end().len();
            line.text.truncate(length);
            if length > 0 && !is_fence(line.text.trim_start()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// As [`read_into`](Self::read_into), for a line that is to be kept.
    pub fn next(&mut self) -> Result<Option<Line>, ReadError> {
        let mut line = Line::default();
        let found = self.read_into(&mut line)?;
        Ok(found.then_some(line))
    }

    /// As [`next`](Self::next), but a failure to read is left for the next caller.
    pub fn next_readable(&mut self) -> Option<Line> {
        self.next().unwrap_or_else(|error| {
            self.give_back(Err(error));
            None
        })
    }

    /// Makes this line, or this failure to read one, the next thing that is read.
    pub fn give_back(&mut self, line: Result<Line, ReadError>) {
        self.given_back.push_front(line);
    }

    /// How far the input has been read.
    pub fn place(&self) -> Place {
        self.source.place()
    }

    /// Tells the source that the input is of use, as it gives up after 64 MiB that are not.
    pub fn note_data(&mut self) {
        self.source.note_data();
    }

    /// Reads one line, a window at a time, and consumes its line end.
    fn read_text(&mut self, text: &mut String) -> Result<(), ReadError> {
        let source = &mut self.source;
        text.clear();
        while text.len() < MAX_BYTES {
            let length = source.find(0, is_line_end)?;
            let window = String::from_utf8_lossy(&source.rest()[..length]);
            // Joined files keep their byte order marks.
            text.push_str(window.trim_start_matches('\u{feff}'));
            if length >= WINDOW && may_list_numbers(&window) {
                source.note_data();
            }
            source.skip_text(length);
            let Some((next, next_length)) = source.char_at(0)? else {
                return Ok(());
            };
            if is_line_end(next) {
                source.skip_char(next, next_length);
                return Ok(());
            }
        }
        Err(source.place().error("the line is longer than 1 GiB"))
    }
}

/// What to tell the owner of a file that begins with these bytes, if it is not plain text.
fn advice_if_not_text(bytes: &[u8]) -> Option<&'static str> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    // Zero bytes at the end of a text are only padding.
    let has_zeros_inside = head.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0);
    if DOCUMENT_STARTS.iter().any(|start| head.starts_with(start)) {
        Some("this looks like a Word or RTF document; save it as plain text (.txt)")
    } else if head.starts_with(b"%PDF-") {
        Some("this is a PDF, not a text file; copy the game into a text file (.txt)")
    } else if has_zeros_inside {
        Some("this is not a text file, and may be a picture; save the game as text (.txt, UTF-8)")
    } else {
        None
    }
}

/// Whether a piece of a very long line has both digits and something between them.
fn may_list_numbers(text: &str) -> bool {
    text.contains(is_digit) && !text.chars().all(is_digit)
}
