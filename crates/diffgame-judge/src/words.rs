//! Whole words in any text, be it a program or what it prints.

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Each run of letters and digits, and each other mark by itself. Blanks only part them.
pub fn words_and_marks(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = if is_word(first) {
            rest.find(|c| !is_word(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let (word, after) = rest.split_at(length);
        rest = after;
        Some(word)
    })
}

/// The parts of a word that its capitals mark: `valuesAlice` has `values` and `Alice`, and
/// `GCDTest` has `GCD` and `Test`.
pub fn parts_by_capitals(word: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut follows_a_capital = false;
    for (at, letter) in word.char_indices() {
        let precedes_a_small_letter =
            word[at + letter.len_utf8()..].starts_with(char::is_lowercase);
        let starts_a_part =
            letter.is_uppercase() && (!follows_a_capital || precedes_a_small_letter);
        if starts_a_part && at > 0 {
            parts.push(&word[start..at]);
            start = at;
        }
        follows_a_capital = letter.is_uppercase();
    }
    parts.push(&word[start..]);
    parts
}
