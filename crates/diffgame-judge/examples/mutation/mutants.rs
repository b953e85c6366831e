//! Right solutions, and every program that differs from one of them by a token.

use std::collections::BTreeSet;

use diffgame_judge::problem::{gcd_of, max_of};

use crate::python::{self, Line, Program, is_name};

/// The methods by which the small sets are chosen.
pub const FOR_THE_CHOICE: &str = include_str!("methods/for_the_choice.txt");
/// The methods that have no part in the choice, and so show how well it does on others.
pub const HELD_OUT: &str = include_str!("methods/held_out.txt");

/// Any token of a row may be typed for another.
const CONFUSED: [&[&str]; 10] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-", "*", "//", "%"],
    &["=", "+=", "-=", "*=", "//=", "%=", "|="],
    &["<<", ">>"],
    &["&", "|"],
    &["and", "or"],
    &["min", "max"],
    &["all", "any"],
    &["break", "continue"],
    &["if", "while"],
];

pub struct Solution {
    pub name: String,
    program: Program,
}

impl Solution {
    /// Whether it names the wrong winner, crashes or hangs.
    pub fn fails(&self, set: &[u64]) -> bool {
        let right = (max_of(set) / gcd_of(set)) as i64 - set.len() as i64;
        let counted = python::moves(&self.program, set);
        counted.is_none_or(|moves| moves.rem_euclid(2) != right % 2)
    }
}

pub struct Method {
    name: &'static str,
    lines: Vec<Line>,
}

/// Each method starts with a line of `## ` and its name.
pub fn methods(file: &'static str) -> Vec<Method> {
    let mut methods = Vec::new();
    for text in file.split("\n## ").skip(1) {
        let (name, source) = text.split_once('\n').expect("code follows the name");
        let lines = python::lines(source);
        methods.push(Method { name, lines });
    }
    methods
}

impl Method {
    pub fn unchanged(&self) -> Solution {
        Solution {
            name: self.name.into(),
            program: python::parse(&self.lines),
        }
    }

    pub fn mutants(&self) -> Vec<Solution> {
        let mut mutants = Vec::new();
        for (row, line) in self.lines.iter().enumerate() {
            for place in 0..line.tokens.len() {
                for token in self.replacements(row, place) {
                    mutants.push(self.with_token(row, place, token));
                }
            }
        }
        mutants
    }

    fn with_token(&self, row: usize, place: usize, token: String) -> Solution {
        let mut lines = self.lines.clone();
        lines[row].tokens[place] = token;
        Solution {
            name: format!("{}: {}", self.name, lines[row].tokens.join(" ")),
            program: python::parse(&lines),
        }
    }

    /// The tokens that could be typed for this one, and leave a program that Python accepts.
    fn replacements(&self, row: usize, place: usize) -> Vec<String> {
        let tokens = &self.lines[row].tokens;
        let token = tokens[place].as_str();
        if let Ok(number) = token.parse::<i64>() {
            return vec![(number - 1).to_string(), (number + 1).to_string()];
        }
        let mut others = if is_variable(tokens, place) {
            self.variables_near(row)
        } else if self.must_stay(row, place) {
            Vec::new()
        } else {
            let confused = CONFUSED.into_iter().find(|row| row.contains(&token));
            confused.unwrap_or_default().to_vec()
        };
        others.retain(|&other| other != token);
        others.into_iter().map(String::from).collect()
    }

    /// Whether a change to this sign or keyword would be a syntax error.
    fn must_stay(&self, row: usize, place: usize) -> bool {
        let Line { indent, tokens } = &self.lines[row];
        match tokens[place].as_str() {
            // As in `x, y = y, x`.
            "=" => tokens[..place].iter().any(|token| token == ","),
            // As in `-1` and `gcd(*a)`.
            "-" | "*" => !ends_an_operand(&tokens[place - 1]),
            "if" => {
                let mut below = self.lines[row + 1..].iter();
                let after_block = below.find(|line| line.indent <= *indent);
                let goes_on = |line: &Line| ["elif", "else"].contains(&line.tokens[0].as_str());
                place > 0 || after_block.is_some_and(goes_on)
            }
            "while" => {
                let below = self.lines[row + 1..].iter();
                let mut body = below.take_while(|line| line.indent > *indent);
                body.any(|line| ["break", "continue"].contains(&line.tokens[0].as_str()))
            }
            _ => false,
        }
    }

    /// The variables of the function that holds this row.
    fn variables_near(&self, row: usize) -> Vec<&str> {
        let starts_a_function = |line: &Line| line.indent == 0;
        let start = self.lines[..=row].iter().rposition(starts_a_function);
        let body = self.lines[start.expect("a function") + 1..].iter();
        let mut variables = BTreeSet::new();
        for Line { tokens, .. } in body.take_while(|line| !starts_a_function(line)) {
            let places = (0..tokens.len()).filter(|&place| is_variable(tokens, place));
            variables.extend(places.map(|place| tokens[place].as_str()));
        }
        variables.into_iter().collect()
    }
}

fn is_variable(tokens: &[String], place: usize) -> bool {
    let is_called = tokens.get(place + 1).is_some_and(|next| next == "(");
    tokens[0] != "def" && is_name(&tokens[place]) && !is_called
}

fn ends_an_operand(token: &str) -> bool {
    is_name(token) || token.parse::<i64>().is_ok() || token == ")" || token == "]"
}
