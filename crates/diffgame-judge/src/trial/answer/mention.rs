//! Finding the players' names in free text, each with the words around it.

use std::cmp::Reverse;

use anstream::adapter::strip_str;
use diffgame_core::{Names, Player};

use crate::words::{parts_by_capitals, words_and_marks};

/// How many tokens on each side of a name are kept, and how many of them make its phrase.
const REACH: usize = 12;
const PHRASE_REACH: usize = 2;

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    Name(Player),
    /// Any number, so that `Alice adds 4` and `Alice adds 7` are one phrase.
    Number,
    /// A word in small letters, or a mark.
    Other(String),
}

/// A player's name in a line of output.
pub struct Mention {
    pub player: Player,
    /// The tokens on either side of it, the nearest first.
    pub before: Vec<Token>,
    pub after: Vec<Token>,
}

/// A name with its nearest words. That tells `Alice and Bob` from `Alice wins`.
#[derive(Clone, PartialEq)]
pub struct Phrase {
    player: Player,
    before: Vec<Token>,
    after: Vec<Token>,
}

impl Mention {
    /// Whether nothing follows it on its line, and nothing but a prompt comes before it.
    pub fn stands_alone(&self) -> bool {
        let follows_a_prompt = |token: &Token| *token == Token::Other(":".into());
        self.after.is_empty() && self.before.first().is_none_or(follows_a_prompt)
    }

    /// Whether the line goes on past its phrase.
    pub fn has_a_whole_phrase(&self) -> bool {
        self.after.len() > PHRASE_REACH
    }

    pub fn phrase(&self) -> Phrase {
        Phrase {
            player: self.player,
            before: nearest(&self.before),
            after: nearest(&self.after),
        }
    }
}

/// The tokens of a phrase on one side. A name is left out, as it may be the answer, which varies.
fn nearest(tokens: &[Token]) -> Vec<Token> {
    let near = tokens.iter().take(PHRASE_REACH);
    near.filter(|token| !matches!(token, Token::Name(_)))
        .cloned()
        .collect()
}

/// The words and marks of a text, as they are compared: in small letters, and without colours.
pub fn plain_words(text: &str) -> Vec<String> {
    words_and_marks(&strip_str(text).to_string())
        .map(str::to_lowercase)
        .collect()
}

struct Spelling {
    player: Player,
    words: Vec<String>,
}

/// Finds the names as whole words in any case, and also where a capital shows that one was printed
/// against another word, as in `Type the valuesAlice`.
pub struct NameFinder {
    /// The longer comes first, as one name may begin with the other: `Win` and `Win not`.
    spellings: [Spelling; 2],
}

impl NameFinder {
    pub fn new(names: &Names) -> Self {
        let mut spellings = [Player::First, Player::Second].map(|player| Spelling {
            player,
            words: plain_words(names.of(player)),
        });
        spellings.sort_by_key(|spelling| Reverse(spelling.words.len()));
        Self { spellings }
    }

    pub fn mentions_in(&self, line: &str) -> Vec<Mention> {
        let tokens = self.tokens(line);
        let mut mentions = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            if let Token::Name(player) = *token {
                mentions.push(Mention {
                    player,
                    before: tokens[..at].iter().rev().take(REACH).cloned().collect(),
                    after: tokens[at + 1..].iter().take(REACH).cloned().collect(),
                });
            }
        }
        mentions
    }

    fn tokens(&self, line: &str) -> Vec<Token> {
        let words = self.words(line);
        let mut rest = &words[..];
        let mut tokens = Vec::new();
        while let [word, after @ ..] = rest {
            let name = self
                .spellings
                .iter()
                .find(|name| rest.starts_with(&name.words));
            if let Some(name) = name {
                tokens.push(Token::Name(name.player));
                rest = &rest[name.words.len()..];
            } else if word.chars().all(|c| c.is_ascii_digit()) {
                tokens.push(Token::Number);
                rest = after;
            } else {
                tokens.push(Token::Other(word.clone()));
                rest = after;
            }
        }
        tokens
    }

    /// The words of a line in small letters. One that is in no name is parted at its capitals.
    fn words(&self, line: &str) -> Vec<String> {
        let mut words = Vec::new();
        for word in words_and_marks(&strip_str(line).to_string()) {
            let whole = word.to_lowercase();
            if self
                .spellings
                .iter()
                .any(|name| name.words.contains(&whole))
            {
                words.push(whole);
            } else {
                words.extend(parts_by_capitals(word).into_iter().map(str::to_lowercase));
            }
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use Player::{First, Second};

    use super::*;

    #[test]
    fn a_name_is_a_whole_word_or_is_set_off_by_its_capital() {
        let cases: [(&str, &str, &[Player]); 12] = [
            ("Alice,Bob", "alice wins!", &[First]),
            ("Alice,Bob", "\x1b[32mBOB\x1b[0m", &[Second]),
            ("Alice,Bob", "aLiCe", &[First]),
            ("Alice,Bob", "Type the valuesAlice", &[First]),
            ("Alice,Bob", "Enter NBob", &[Second]),
            ("Alice,Bob", "Value 2BOB", &[Second]),
            ("Alice,Bob", "AlicePress Enter", &[First]),
            ("Alice,Bob", "Bobby bears no malice, MALICE or kebob", &[]),
            ("A,B", "DATA: Bad valuesB", &[Second]),
            ("Player 1,Player 2", "Player 12? player  2", &[Second]),
            ("Win,Win not", "Win not, Win", &[Second, First]),
            ("McCoy,Bo", "mccoy", &[First]),
        ];
        for (names, line, expected) in cases {
            let mentions = NameFinder::new(&names.parse().unwrap()).mentions_in(line);
            let players: Vec<_> = mentions.iter().map(|mention| mention.player).collect();
            assert_eq!(players, expected, "{line}");
        }
    }
}
