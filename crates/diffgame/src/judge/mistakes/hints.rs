//! Likely causes of a failure that is not a slip in the formula.

use diffgame_core::{Names, Player};

use crate::judge::{
    problem::input::{Test, gcd_of, max_of},
    trial::verdict::{Verdict, tokens},
};

/// Pairs that other judges and tutorials use.
const OTHER_NAMES: [&str; 8] =
    ["Alice,Bob", "A,B", "First,Second", "1,0", "1,2", "YES,NO", "Yes,No", "true,false"];

pub const SAME_OUTPUT: &str = "Its output does not depend on its input. \
    If it is a function, alone or beside a fixed example, use --function NAME.";

const LONG_GAME: u64 = 1_000_000;
const LARGE_INPUT: usize = 1000;

/// The other names by which `output` is the right answer.
pub fn other_names(output: &[u8], test: &Test) -> Option<Names> {
    let mut pairs = OTHER_NAMES.iter().filter_map(|pair| pair.parse().ok());
    pairs.find(|names| tokens(output).eq(tokens(test.answer(names).as_bytes())))
}

pub fn hint(verdict: Verdict, output: &[u8], test: &Test, names: &Names) -> Option<String> {
    let is_long = test.cases.iter().any(|set| max_of(set) / gcd_of(set) >= LONG_GAME);
    let is_large = test.values().count() > LARGE_INPUT;
    let hint = match verdict {
        Verdict::WrongAnswer => return near_miss(output, test, names),
        Verdict::TimeLimit | Verdict::MemoryLimit if is_long && !is_large => {
            "The likely cause is that it plays the game out, or finds the gcd by subtraction. \
             A game can last a billion moves, so count them: max / gcd - n, with the gcd by remainders."
        }
        Verdict::TimeLimit if is_large => {
            "The input is large. One pass over the values is enough, if they are read quickly."
        }
        Verdict::TimeLimit => "The input is small, so look for a loop that never ends, or a wait.",
        Verdict::OutputLimit => {
            "It printed over 1 MiB. Look for a loop that never ends, and send debugging to standard error."
        }
        _ => return None,
    };
    Some(hint.into())
}

fn near_miss(output: &[u8], test: &Test, names: &Names) -> Option<String> {
    let (text, expected) = (String::from_utf8_lossy(output), test.answer(names));
    let [first, second] = [Player::First, Player::Second].map(|player| names.of(player));
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let words = text.split(|c: char| !c.is_alphanumeric());
    let named: Vec<_> = words.filter(|word| [first, second].contains(word)).collect();
    Some(if text.trim().is_empty() {
        "It printed nothing. The answer goes to standard output.".into()
    } else if squeezed(&text) == squeezed(&expected) {
        "The names are right, but each needs a plain line end after it.".into()
    } else if squeezed(&text).to_lowercase() == squeezed(&expected).to_lowercase() {
        format!("Only the case is wrong: print {first} and {second} exactly so.")
    } else if named.iter().copied().eq(expected.lines()) {
        "The answer is there, but so is other text, such as a prompt. Print only the names.".into()
    } else if let Some(other) = other_names(output, test) {
        let [one, two] = [Player::First, Player::Second].map(|player| other.of(player));
        format!(
            "It seems to call the players {one} and {two}. If your judge does too, add --names {one},{two}."
        )
    } else if named.is_empty() {
        format!(
            "It names neither {first} nor {second}. If your judge uses other names, give them with --names."
        )
    } else if named.len() != test.cases.len() {
        "It must name one winner for each case.".into()
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_misses_are_told_apart() {
        let test = Test::of(&[&[2, 3], &[1, 2]]);
        let hint = |output: &str| near_miss(output.as_bytes(), &test, &Names::default());
        for (output, expected) in [
            (" \n", "printed nothing"),
            ("AliceBob", "line end"),
            ("ALICE\nbob\n", "Only the case"),
            ("Enter n: Alice\nEnter n:Bob wins!\n", "a prompt"),
            ("\u{feff}Alice\nBob\n", "other text"),
            ("A\nB\n", "--names A,B"),
            ("Anna\nBoris\n", "neither Alice nor Bob"),
            ("Alice\n", "one winner for each case"),
        ] {
            assert!(hint(output).unwrap().contains(expected), "{output}");
        }
        assert_eq!(hint("Bob\nBob\n"), None);
    }
}
