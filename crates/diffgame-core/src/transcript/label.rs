//! The words around the moves: a name before one, and a closing line that names the winner.

use crate::Number;

pub(super) fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '\u{2010}'..='\u{2015}' | '\u{fe63}' | '\u{ff0d}')
}

pub(super) fn is_colon(c: char) -> bool {
    matches!(c, ':' | '：')
}

pub(super) fn ends_number(c: char) -> bool {
    c.is_whitespace() || is_minus(c) || matches!(c, ',' | '=' | '|')
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Whether skipping `text` as a name could skip a move. `Player 1` and `Move 1. Player 2` are names.
/// `9 - 4`, `(9 - 4) Bob` and `Alice: 5. Bob` are not.
pub(crate) fn holds_a_move(text: &str) -> bool {
    let has_two = |text: &str, is_number: fn(&str) -> bool| {
        text.split(|c| ends_number(c) || is_colon(c) || c == ';').filter(|word| is_number(word)).count() >= 2
    };
    let is_bare_number = |word: &str| word.starts_with(is_digit) && word.parse::<Number>().is_ok();
    let is_number_in_punctuation = |word: &str| {
        word.split(|c: char| !c.is_alphanumeric()).any(|part| !part.is_empty() && part.chars().all(is_digit))
    };
    let is_move_of_another_name = |(name, rest): (&str, &str)| {
        let after_number = rest.trim_start().strip_prefix(is_digit);
        name.contains(char::is_alphabetic)
            && after_number.is_some_and(|rest| rest.contains(char::is_whitespace))
    };
    text.contains(is_digit)
        && (has_two(text, is_bare_number)
            || has_two(text.trim_end_matches(is_digit), is_number_in_punctuation)
            || text.split_once(is_colon).is_some_and(is_move_of_another_name))
}

/// Splits `Alice: 7 - 5`, `Alice played 7 - 5` or `Alice 7 - 5` into the name and the move.
pub(super) fn split_name(line: &str) -> (&str, &str) {
    let before_verb = || [" played ", " plays "].into_iter().find_map(|verb| line.split_once(verb));
    let is_word = |word: &str| word.chars().all(char::is_alphanumeric);
    let first_word = || line.split_once(char::is_whitespace).filter(|(word, _)| is_word(word));
    let without_colon =
        || line.starts_with(char::is_alphabetic).then(|| before_verb().or_else(first_word))?;
    line.rsplit_once(is_colon).or_else(without_colon).unwrap_or(("", line))
}

/// The name in a closing line such as `Alice wins!` or `Bob won after 4 moves.`
pub(super) fn claimed_winner(line: &str) -> Option<&str> {
    let (name, _) = [" wins", " won", " Wins", " WINS"].into_iter().find_map(|verb| line.split_once(verb))?;
    let could_hold_a_move = line.contains(is_colon) && line.contains(is_digit) || holds_a_move(line);
    (name.trim_start().starts_with(char::is_alphabetic) && !could_hold_a_move).then_some(name.trim())
}
