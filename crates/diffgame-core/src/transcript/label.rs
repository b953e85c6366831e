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

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| ends_number(c) || is_colon(c) || c == ';').filter(|word| !word.is_empty())
}

/// Whether a number stands in `word`, as in `4.` or `(9`, and is not part of a name like `R2D2`.
fn has_a_number(word: &str) -> bool {
    word.split(|c: char| !c.is_alphanumeric()).any(|part| !part.is_empty() && part.chars().all(is_digit))
}

/// Whether skipping `text` as a name would skip a move, as with `9 - 4`, `(9 - 4) Bob` or `Alice: 5. Bob`.
pub(crate) fn holds_a_move(text: &str) -> bool {
    if !text.contains(is_digit) {
        return false;
    }
    let is_bare_number = |word: &&str| word.starts_with(is_digit) && word.parse::<Number>().is_ok();
    let is_pair = |(left, right): (&str, &str)| {
        left.ends_with(is_digit) && right.starts_with(is_digit) && has_a_number(left) && has_a_number(right)
    };
    let is_turn_before_a_name = |(name, rest): (&str, &str)| {
        let is_number = |word: &str| word.starts_with(is_digit) && has_a_number(word);
        name.contains(char::is_alphabetic)
            && words(rest).next().is_some_and(is_number)
            && rest.contains(char::is_alphabetic)
    };
    let without_and = words(text).filter(|&word| word != "and");
    words(text).filter(is_bare_number).count() >= 2
        || without_and.clone().zip(without_and.skip(1)).any(is_pair)
        || text.split_once(is_colon).is_some_and(is_turn_before_a_name)
}

/// Whether a name such as `Move 1. Player 2` has numbers enough for a move, though it reads as none.
pub(super) fn has_two_numbers(name: &str) -> bool {
    name.contains(is_digit) && words(name).filter(|word| has_a_number(word)).count() >= 2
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
