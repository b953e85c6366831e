//! How a title is compared with the one that the user gave.

use crate::names::is_damaged;

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// The title starts with it, in some case.
    Start,
    /// It is the whole title, in another case.
    Whole,
    Exact,
}

pub fn fit(title: &str, wanted: &str) -> Fit {
    if title == wanted {
        return Fit::Exact;
    }
    let (title, wanted) = if is_damaged(title) {
        (only_ascii(title), only_ascii(wanted))
    } else {
        (title.to_lowercase(), wanted.to_lowercase())
    };
    if wanted.is_empty() || !title.starts_with(&wanted) {
        Fit::None
    } else if title == wanted {
        Fit::Whole
    } else {
        Fit::Start
    }
}

fn only_ascii(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii(), "").to_lowercase()
}
