//! What a typed text says. Pupils write `2,499` for one number, and also for two.

use std::fmt;

use diffgame_core::{Move, Number, Position};

/// What people put between the thousands of a number.
const THOUSANDS_MARKS: [char; 8] = [',', '.', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];
const DIGITS_IN_A_GROUP: usize = 3;
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// What is clicked or typed in a turn.
#[derive(PartialEq)]
pub enum Input {
    Number(Number),
    /// Two numbers, as in `7 - 5`.
    Pair(Move),
    /// Two numbers and a difference, right or wrong, as in `7 - 5 = 2`.
    Sum(Move),
}

impl Input {
    /// What `text` says, if anything. Where it has several readings, those that fit the board
    /// count, and if that leaves two, the refusal asks which is meant.
    pub fn read(text: &str, board: &Position) -> Result<Option<Self>, String> {
        let mut readings = readings(text);
        if readings.iter().any(|reading| reading.fits(board)) {
            readings.retain(|reading| reading.fits(board));
            if let [first, second, ..] = &readings[..] {
                return Err(format!("do you mean {first} or {second}? Type it that way"));
            }
        }
        Ok(readings.into_iter().next())
    }

    fn parse(text: &str) -> Option<Self> {
        if let Some(number) = plain_number(text) {
            return Some(Self::Number(number));
        }
        let written: Move = text.parse().ok()?;
        let result = text.rsplit_once('=').and_then(|(_, end)| plain_number(end));
        if result.as_ref() == Some(written.difference()) {
            Some(Self::Sum(written))
        } else {
            Some(Self::Pair(written))
        }
    }

    /// Whether its number could come up in this game, or its two numbers are on the board.
    fn fits(&self, board: &Position) -> bool {
        match self {
            Self::Number(number) => number <= board.outcome().max(),
            Self::Pair(written) | Self::Sum(written) => {
                board.contains(written.larger()) && board.contains(written.smaller())
            }
        }
    }

    fn has_pair_of(&self, asked: &Move) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Pair(written) | Self::Sum(written) => {
                written.larger() == asked.larger() && written.smaller() == asked.smaller()
            }
        }
    }
}

/// A way to type it that has no other reading.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number:#}"),
            Self::Pair(written) => write!(f, "{:#} - {:#}", written.larger(), written.smaller()),
            Self::Sum(written) => write!(f, "{written:#}"),
        }
    }
}

/// Reads `text` where only one number is wanted, so `1,501` is 1501.
pub fn number(text: &str) -> Option<Number> {
    spellings(text).find_map(|spelling| plain_number(&spelling))
}

/// The number that `text` gives for the subtraction that is `asked`, right or wrong. It may stand
/// alone, after `=`, or at the end of the whole sum.
pub fn answer(text: &str, asked: &Move) -> Result<Number, String> {
    let question = format!("{:#} - {:#}", asked.larger(), asked.smaller());
    let (front, result) = text.rsplit_once('=').unwrap_or(("", text));
    let is_another_sum = front.contains(|c: char| c.is_ascii_digit())
        && !readings(front).iter().any(|sum| sum.has_pair_of(asked));
    if is_another_sum {
        return Err(format!(
            "answer {question} first, or let go of it with Undo"
        ));
    }
    if let Some(size) = result.trim().strip_prefix(MINUS_SIGNS).and_then(number) {
        return Err(format!("{question} is not −{size:#}"));
    }
    number(result).ok_or_else(|| format!("answer {question} with one whole number, in digits"))
}

/// The different things that `text` can say, starting with what it says as it stands.
fn readings(text: &str) -> Vec<Input> {
    let mut readings = Vec::new();
    for reading in spellings(text).filter_map(|spelling| Input::parse(&spelling)) {
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    readings
}

/// `text` as it stands, and then with each mark in turn taken to stand between thousands.
fn spellings(text: &str) -> impl Iterator<Item = String> {
    let joined = THOUSANDS_MARKS
        .into_iter()
        .map(|mark| join_thousands(text, mark));
    std::iter::once(text.to_owned()).chain(joined)
}

/// Drops each `mark` that has one to three digits before it, and exactly three after it.
fn join_thousands(text: &str, mark: char) -> String {
    let mut joined = String::new();
    for (index, character) in text.char_indices() {
        let before = text[..index].chars().rev();
        let after = text[index..].chars().skip(1);
        let is_between_thousands = character == mark
            && (1..=DIGITS_IN_A_GROUP).contains(&leading_digits(before))
            && leading_digits(after) == DIGITS_IN_A_GROUP;
        if !is_between_thousands {
            joined.push(character);
        }
    }
    joined
}

fn leading_digits(characters: impl Iterator<Item = char>) -> usize {
    characters.take_while(char::is_ascii_digit).count()
}

/// A full stop may follow the number.
fn plain_number(text: &str) -> Option<Number> {
    text.trim().trim_end_matches('.').parse().ok()
}
