//! Which answer goes with which input. An answer's path is its input's, with a word for input
//! exchanged for a word for answer: `1.in` and `1.out`, `in/1.txt` and `out/1.txt`,
//! `01` and `01.a`.

use std::{
    collections::HashMap,
    path::{self, Path},
};

use super::role::{Role, role_of_extension, role_of_word, words};

/// For each of `files` that is an answer, the index of its input.
pub fn inputs_of(files: &[&Path]) -> Vec<Option<usize>> {
    let spellings: Vec<_> = files.iter().map(|file| Spelling::of(file)).collect();
    // Only files of one pattern can pair up, so the time does not grow with the square.
    let mut by_pattern: HashMap<Pattern, Vec<usize>> = HashMap::new();
    for (index, spelling) in spellings.iter().enumerate() {
        by_pattern
            .entry(spelling.pattern())
            .or_default()
            .push(index);
    }
    let mut inputs = Vec::new();
    for answer in &spellings {
        let alike = by_pattern[&answer.pattern()].iter().copied();
        let nearest = alike
            .filter(|&input| spellings[input].is_answered_by(answer))
            .min_by_key(|&input| spellings[input].distance_to(answer));
        inputs.push(nearest);
    }
    inputs
}

struct Word {
    text: String,
    role: Option<Role>,
}

/// A path as words. The last stands for the extension, so that `01` and `01.a` have equally many.
/// It is empty unless the extension is one that tests have.
struct Spelling {
    words: Vec<Word>,
}

/// What an input and its answer have in common: their words, with a gap for each that has a role.
type Pattern = Vec<Option<String>>;

impl Spelling {
    fn of(path: &Path) -> Self {
        let mut rest = path::absolute(path).unwrap_or_else(|_| path.into());
        let mut extension = Word {
            text: String::new(),
            role: Some(Role::Either),
        };
        if let Some(role) = role_of_extension(path) {
            extension.text = rest
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .into();
            extension.role = Some(role);
            rest.set_extension("");
        }
        let mut all = Vec::new();
        for text in words(&rest.to_string_lossy()) {
            let role = role_of_word(&text);
            all.push(Word { text, role });
        }
        all.push(extension);
        Self { words: all }
    }

    fn pattern(&self) -> Pattern {
        let mut pattern = Pattern::new();
        for word in &self.words {
            pattern.push(match word.role {
                Some(_) => None,
                None => Some(word.text.to_lowercase()),
            });
        }
        pattern
    }

    /// Whether `answer`, which has this pattern, has a word for answer in place of one of ours.
    /// No other word may be exchanged the wrong way round.
    fn is_answered_by(&self, answer: &Self) -> bool {
        let mut gains_a_word_for_answer = false;
        for (ours, theirs) in self.words.iter().zip(&answer.words) {
            if ours.text.to_lowercase() == theirs.text.to_lowercase() {
                continue;
            }
            if ours.role == Some(Role::Answer) || theirs.role == Some(Role::Input) {
                return false;
            }
            gains_a_word_for_answer |= theirs.role == Some(Role::Answer);
        }
        gains_a_word_for_answer
    }

    /// In how many words the two differ. Case counts, so that `A.out` is nearer `A.in` than `a.in`.
    fn distance_to(&self, other: &Self) -> usize {
        let pairs = self.words.iter().zip(&other.words);
        pairs
            .filter(|(ours, theirs)| ours.text != theirs.text)
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pairs among these files, each as `INPUT>ANSWER`.
    fn pairs(files: &str) -> String {
        let names: Vec<_> = files.split(' ').collect();
        let paths: Vec<_> = names.iter().map(Path::new).collect();
        let mut pairs = Vec::new();
        for (answer, input) in inputs_of(&paths).into_iter().enumerate() {
            if let Some(input) = input {
                pairs.push(format!("{}>{}", names[input], names[answer]));
            }
        }
        pairs.join(" ")
    }

    #[test]
    fn one_rule_pairs_every_judges_layout() {
        for pair in [
            "1.in 1.out",
            "1.IN 1.OUT",
            "1.inp 1.ok",
            "01 01.a",
            "001.dat 001.ans",
            "testInput1.txt testOutput1.txt",
            "01.txt 01.ans",
            "input/input00.txt output/output00.txt",
            "in1.txt ans1.txt",
            "in/01.txt Out/01.txt",
            "in/01.in out/01.txt",
            "input/1.in input/1.out",
            "game.in.7 game.out.7",
            "a/a.in a/a.out",
            "тест_1.in тест_1.ans",
        ] {
            assert_eq!(pairs(pair), pair.replace(' ', ">"));
        }
    }

    #[test]
    fn an_answer_goes_with_the_nearest_input_and_no_other_file() {
        assert_eq!(
            pairs("a.in A.in ok.in A.out a.out"),
            "A.in>A.out a.in>a.out"
        );
        assert_eq!(
            pairs("1.in 2.out 01 01.txt 3.out 3.ans main.c main.out b/4.in c/4.out"),
            ""
        );
    }
}
