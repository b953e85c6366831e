//! Whether the words beside a name show that it is the winner's.
//!
//! We know only English words, so this can raise a doubt about a mark, but never changes one.

use super::mention::{Mention, Token};

/// With no other word beside it, a name is plainly given as the winner's.
const PLAIN_WORDS: [&str; 10] = [
    "win", "wins", "won", "winner", "will", "is", "has", "the", "game", "player",
];

/// With one of these in its sentence, a name may be the loser's.
const TURNING_WORDS: [&str; 22] = [
    "lose", "loses", "lost", "loser", "losing", "loose", "looses", "looser", "defeated", "beaten",
    "fails", "failed", "stuck", "out", "unable", "cannot", "cant", "not", "no", "never", "nobody",
    "false",
];

/// From the clearest to the least clear.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    /// The name stands alone, or is said to win.
    Plain,
    /// It stands among words that we do not know.
    Unknown,
    /// This word may turn it round.
    Turning(&'static str),
}

impl Wording {
    pub fn of(mention: &Mention) -> Self {
        if let Some(word) = turning_word(&whole_sentence(mention)) {
            Self::Turning(word)
        } else if words_beside(mention)
            .iter()
            .all(|word| PLAIN_WORDS.contains(word))
        {
            Self::Plain
        } else {
            Self::Unknown
        }
    }

    pub fn turning_word(self) -> Option<&'static str> {
        match self {
            Self::Turning(word) => Some(word),
            _ => None,
        }
    }
}

/// A token as text. A name or a number has none that could be mistaken for a word of ours.
fn text_of(token: &Token) -> &str {
    match token {
        Token::Other(text) => text,
        Token::Name(_) | Token::Number => "",
    }
}

/// The tokens on one side of a name, as far as its sentence goes. A `?` does not end it, as in
/// `Does Alice win? No`.
fn in_the_sentence(tokens: &[Token]) -> Vec<&str> {
    tokens
        .iter()
        .map(text_of)
        .take_while(|&text| text != "." && text != "!")
        .collect()
}

fn whole_sentence(mention: &Mention) -> Vec<&str> {
    let mut sentence = in_the_sentence(&mention.before);
    sentence.reverse();
    // The name itself has no text, but keeps the words on its two sides apart.
    sentence.push("");
    sentence.extend(in_the_sentence(&mention.after));
    sentence
}

/// The words of the name's sentence, without any prompt at its start. All that follows the name
/// counts, as `Alice wins: 0` is no win.
fn words_beside(mention: &Mention) -> Vec<&str> {
    let before = in_the_sentence(&mention.before).into_iter();
    let since_the_prompt = before.take_while(|&text| !is_punctuation(text) || text == ",");
    let words = since_the_prompt.chain(in_the_sentence(&mention.after));
    words.filter(|text| !is_punctuation(text)).collect()
}

fn turning_word(sentence: &[&str]) -> Option<&'static str> {
    for at in 0..sentence.len() {
        match sentence[at..] {
            // A prompt, as in `Enter the no of values`.
            ["no", "of", ..] => {}
            ["'" | "’", "t", ..] => return Some("n't"),
            _ => {
                let word = TURNING_WORDS.into_iter().find(|&word| word == sentence[at]);
                if word.is_some() {
                    return word;
                }
            }
        }
    }
    None
}

fn is_punctuation(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_alphanumeric())
}

#[cfg(test)]
mod tests {
    use diffgame_core::Names;

    use super::{Wording::*, *};
    use crate::trial::answer::mention::NameFinder;

    fn wording(line: &str, names: &Names) -> Wording {
        Wording::of(&NameFinder::new(names).mentions_in(line)[0])
    }

    #[test]
    fn the_words_beside_a_name_are_sorted() {
        for (line, expected) in [
            ("Alice", Plain),
            ("Enter n: Enter the values: Bob", Plain),
            ("Enter the no of values > The winner is Alice!", Plain),
            ("Enter t: Bob will win the game", Plain),
            ("No move is left. Bob wins. Do not close the window", Plain),
            ("Alice gewinnt", Unknown),
            ("Alice starts", Unknown),
            ("Game over, Bob!", Unknown),
            ("Alice wins: 0", Unknown),
            ("Type the valuesBob", Unknown),
            ("Alice loses", Turning("loses")),
            ("Loser: Bob", Turning("loser")),
            ("Bob cannot move and loses", Turning("cannot")),
            ("Alice doesn't win", Turning("n't")),
            ("Does Alice win? No", Turning("no")),
            ("Alice wins: False", Turning("false")),
            ("Bob is out of moves", Turning("out")),
        ] {
            assert_eq!(wording(line, &Names::default()), expected, "{line}");
        }
        assert_eq!(wording("No", &"Yes,No".parse().unwrap()), Plain);
    }
}
