//! The problem's statement, in LaTeX and as plain text. Its blanks are the words in capitals.

use diffgame_core::{Names, Player};

use crate::problem::Problem;

const TEMPLATE: &str = include_str!("statement.tex");

/// Each piece of the statement's LaTeX, and what stands for it in plain text.
const PLAIN_TEXT: [(&str, &str); 8] = [
    ("\\problemname", ""),
    ("\\section*", ""),
    ("\\texttt", ""),
    ("\\ldots", "..."),
    ("\\le", "<="),
    ("{", ""),
    ("}", ""),
    ("$", ""),
];

pub fn in_latex(problem: Problem, names: &Names) -> String {
    let first = latex_escaped(names.of(Player::First));
    let second = latex_escaped(names.of(Player::Second));
    with_names(&without_names(problem), &first, &second)
}

pub fn in_plain_text(problem: Problem, names: &Names) -> String {
    let mut text = without_names(problem);
    for (latex, plain) in PLAIN_TEXT {
        text = text.replace(latex, plain);
    }
    with_names(&text, names.of(Player::First), names.of(Player::Second))
}

/// The names go in last, and no name is searched for a blank, so each stays as it is.
fn with_names(text: &str, first: &str, second: &str) -> String {
    let parts: Vec<_> = text
        .split("FIRST")
        .map(|part| part.replace("SECOND", second))
        .collect();
    parts.join(first)
}

fn without_names(problem: Problem) -> String {
    let start_of_input;
    let print_a_line;
    if problem.counts_cases {
        start_of_input = "The first line holds the number of games $t$ \
                          ($1 \\le t \\le MAX_CASES$). Each game takes two lines.";
        print_a_line = "For each game, print a line";
    } else {
        start_of_input = "The input has two lines.";
        print_a_line = "Print a line";
    }
    TEMPLATE
        .replace("START_OF_INPUT", start_of_input)
        .replace("PRINT_A_LINE", print_a_line)
        .replace("MAX_CASES", &latex_number(problem.max_cases as u64))
        .replace("MAX_SIZE", &latex_number(problem.max_size as u64))
        .replace("MAX_VALUE", &latex_number(problem.max_value))
}

fn latex_escaped(name: &str) -> String {
    let mut text = String::new();
    for character in name.chars() {
        match character {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => text.extend(['\\', character]),
            '\\' => text.push_str("\\textbackslash{}"),
            '^' => text.push_str("\\textasciicircum{}"),
            '~' => text.push_str("\\textasciitilde{}"),
            _ => text.push(character),
        }
    }
    text
}

/// A power of ten from 10,000 up is written as one.
fn latex_number(number: u64) -> String {
    let power = number.ilog10();
    if power >= 4 && number == 10_u64.pow(power) {
        format!("10^{{{power}}}")
    } else {
        number.to_string()
    }
}
