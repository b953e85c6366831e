//! Choosing the best of several things.

use std::cmp::Reverse;

/// The item with the greatest key. Of equals it is the first, where `max_by_key` gives the last.
pub fn first_best<T, Key: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> Option<T> {
    items.into_iter().min_by_key(|item| Reverse(key(item)))
}
