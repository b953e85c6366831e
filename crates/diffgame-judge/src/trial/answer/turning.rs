//! Words beside a name that may make it the loser's, as in `Alice loses`.
//!
//! No list of words is complete, so one can raise a doubt about a mark, but never changes it.

use std::sync::LazyLock;

use super::mention::{Mention, Token};

static PATTERNS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("turning_words.txt").lines();
    let lists = lines
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(':'));
    lists
        .flat_map(|(_language, words)| words.split_whitespace())
        .collect()
});

/// The first such word in the name's sentence.
pub fn turning_word(mention: &Mention) -> Option<String> {
    let sentence = whole_sentence(mention);
    for at in 0..sentence.len() {
        match sentence[at..] {
            // A prompt, as in `Enter the no of values`.
            ["no", "of", ..] => {}
            ["'" | "’", "t", ..] => return Some("n't".into()),
            [word, ..] if PATTERNS.iter().any(|pattern| fits(word, pattern)) => {
                return Some(word.into());
            }
            _ => {}
        }
    }
    None
}

fn fits(word: &str, pattern: &str) -> bool {
    let letters = pattern.trim_matches('*');
    if pattern.starts_with('*') {
        word.contains(letters)
    } else if pattern.ends_with('*') {
        word.starts_with(letters)
    } else {
        word == letters
    }
}

fn whole_sentence(mention: &Mention) -> Vec<&str> {
    let mut sentence = in_the_sentence(&mention.before);
    sentence.reverse();
    // The name itself has no text, but keeps the words on its two sides apart.
    sentence.push("");
    sentence.extend(in_the_sentence(&mention.after));
    sentence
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

/// A token as text. A name or a number has none that could be mistaken for a word of ours.
fn text_of(token: &Token) -> &str {
    match token {
        Token::Other(text) => text,
        Token::Name(_) | Token::Number => "",
    }
}

#[cfg(test)]
mod tests {
    use diffgame_core::Names;

    use super::*;
    use crate::trial::answer::mention::NameFinder;

    fn word_in(line: &str, names: &Names) -> Option<String> {
        turning_word(&NameFinder::new(names).mentions_in(line)[0])
    }

    #[test]
    fn a_word_for_losing_is_found_in_each_language() {
        for (line, word) in [
            ("Alice loses", "loses"),
            ("Loser: Bob", "loser"),
            ("Bob cannot move and loses", "cannot"),
            ("Alice doesn't win", "n't"),
            ("Does Alice win? No", "no"),
            ("Alice wins: False", "false"),
            ("Bob is out of moves", "out"),
            ("الخاسر هو Alice", "الخاسر"),
            ("Alice 输了", "输了"),
            ("输家是：Bob", "输家是"),
            ("Le perdant est Bob", "perdant"),
            ("Alice verliert", "verliert"),
            ("Verlierer: Bob", "verlierer"),
            ("Alice हार गई", "हार"),
            ("Bob ha perso", "perso"),
            ("Alice の負けです", "の負けです"),
            ("패자: Bob", "패자"),
            ("Alice perdeu", "perdeu"),
            ("Проигравший: Bob", "проигравший"),
            ("El perdedor es Alice", "perdedor"),
            ("Bob pierde", "pierde"),
        ] {
            assert_eq!(
                word_in(line, &Names::default()).as_deref(),
                Some(word),
                "{line}"
            );
        }
    }

    #[test]
    fn prompts_and_words_for_winning_raise_no_doubt() {
        for line in [
            "Alice",
            "Enter the no of values > The winner is Alice!",
            "No move is left. Bob wins. Do not close the window",
            "Alice gewinnt",
            "Introduce los números: El ganador es Bob",
            "请输入数字: Alice 获胜",
            "Победитель: Alice",
        ] {
            assert_eq!(word_in(line, &Names::default()), None, "{line}");
        }
        assert_eq!(word_in("No", &"Yes,No".parse().unwrap()), None);
    }
}
