//! A faulty line, as data.

#[derive(Debug, Clone, PartialEq)]
pub struct Bug {
    /// In the user's own file, from 1.
    pub line: usize,
    pub kind: Kind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    BadIndex,
    BadMemory,
    Overflow,
    DivisionByZero,
    MissingReturn,
    /// The variable's name. The line is that of its declaration.
    NotSet(String),
    /// As in `x & 1 == 0`, which means `x & (1 == 0)`.
    ComparisonFirst,
    /// As in `if (x > top);`.
    EmptyBody,
}

impl Bug {
    /// Whether a run showed it. If not, it is only a likely cause of a failure.
    pub fn is_certain(&self) -> bool {
        !matches!(self.kind, Kind::ComparisonFirst | Kind::EmptyBody)
    }
}
