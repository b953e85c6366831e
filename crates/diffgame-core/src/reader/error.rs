//! What went wrong in the input, and where.

use std::{fmt, io};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub fn right(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }

    #[cold]
    pub fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError(Box::new(Details { place: self, message: message.to_string(), io: None }))
    }

    #[cold]
    pub fn io_error(self, cause: io::Error) -> ReadError {
        let mut error = self.error(format_args!("cannot read: {cause}"));
        error.0.io = Some(cause);
        error
    }
}

/// Input that is refused, or could not be read. It displays as `LINE:COLUMN: message`.
///
/// ```
/// use diffgame_core::{Format, Reader};
///
/// let error = Reader::new(&b"3\n5 six 7"[..], Format::Auto).next_winner().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 3));
/// assert!(error.message().contains("six"));
/// ```
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    place: Place,
    message: String,
    io: Option<io::Error>,
}

impl ReadError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// What was found and what was expected, for a person to read.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The failure of the underlying reader, if that was the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.message())
    }
}

impl std::error::Error for ReadError {}
