//! The numbers in a line of any text.

use crate::{Number, words::is_digit};

/// Every run of digits in `text`, as a number.
pub(super) fn numbers_in(text: &str) -> impl Iterator<Item = Number> {
    digit_groups(text).filter_map(|digits| digits.parse().ok())
}

pub(super) fn digit_groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_digit(c))
        .filter(|digits| !digits.is_empty())
}
