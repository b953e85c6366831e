//! Where a source is entered: what it runs by itself, and which of its functions call which.

use std::collections::{HashMap, HashSet};

use super::{
    function::Function,
    text::Source,
    tokens::{code_in, indent},
};
use crate::words::{is_word, words_and_marks};

const IMPORTING: [&str; 3] = ["import", "from", "use"];

/// A statement of a script that starts with one of these only sets something up.
const SETTING_UP: [&[&str]; 7] = [
    &["export"],
    &["class"],
    &["def"],
    &["function"],
    &["@"],
    &["setrecursionlimit"],
    &["sys", ".", "setrecursionlimit"],
];

/// A source as its main code and its other functions.
///
/// The main code is the top level, main, and each function with no parameters that those call,
/// such as `solve()`.
pub struct Entry<'a> {
    /// Whether its main does more than return 0, or a script calls or prints anything.
    pub runs_by_itself: bool,
    pub main_calls: HashSet<&'a str>,
    /// In the order of the source.
    pub routines: Vec<Routine<'a>>,
}

/// All the functions of a source that have one name.
#[derive(Default)]
pub struct Routine<'a> {
    pub name: &'a str,
    pub may_take_the_array: bool,
    pub takes_only_the_array: bool,
    pub calls: HashSet<&'a str>,
}

impl<'a> Source<'a> {
    pub fn has_input_code(&self) -> bool {
        self.has_code(self.syntax.input_code)
    }

    /// The names of the functions that could take the array.
    pub fn candidates(&self) -> Vec<&'a str> {
        let routines = self.entry().routines.into_iter();
        routines
            .filter(|routine| routine.may_take_the_array)
            .map(|routine| routine.name)
            .collect()
    }

    pub fn entry(&self) -> Entry<'a> {
        let tokens = self.tokens();
        let mut functions = self.functions();
        functions.retain(|function| function.name != self.syntax.main.unwrap_or("main"));
        let called_by_main = names_used_in(&outside(&functions, &tokens));
        functions.retain(|function| {
            !function.parameters.is_empty() || !called_by_main.contains(function.name)
        });

        let main_code = outside(&functions, &tokens);
        let mut statements = self.statements(&main_code);
        statements.retain(|statement| !IMPORTING.contains(&statement[0]));
        let runs_by_itself = match self.syntax.main {
            Some(main) => main_does_work(main, &main_code),
            None => statements.iter().any(|statement| does_work(statement)),
        };
        Entry {
            runs_by_itself,
            main_calls: names_used_in(&statements.concat()),
            routines: routines(&functions, &tokens),
        }
    }

    /// The code, cut at each semicolon and at each line end.
    fn statements<'code>(&self, code: &'code [&'a str]) -> Vec<&'code [&'a str]> {
        code.chunk_by(|&token, next| token != ";" && indent(self.text, next).is_none())
            .collect()
    }
}

/// The tokens that belong to none of these functions.
fn outside<'a>(functions: &[Function], tokens: &[&'a str]) -> Vec<&'a str> {
    let mut code = Vec::new();
    let mut start = 0;
    for function in functions {
        code.extend(&tokens[start..function.span.start]);
        start = function.span.end;
    }
    code.extend(&tokens[start..]);
    code
}

fn routines<'a>(functions: &[Function<'a>], tokens: &[&'a str]) -> Vec<Routine<'a>> {
    let mut routines: Vec<Routine> = Vec::new();
    let mut places = HashMap::new();
    for function in functions {
        let is_a_prototype = function.is_typed && !function.has_a_body;
        if is_a_prototype {
            continue;
        }
        let name = function.name;
        let place = *places.entry(name).or_insert(routines.len());
        if place == routines.len() {
            routines.push(Routine {
                name,
                ..Routine::default()
            });
        }
        let routine = &mut routines[place];
        routine.may_take_the_array |= function.may_take_the_array;
        routine.takes_only_the_array |= function.takes_only_the_array();
        routine
            .calls
            .extend(names_used_in(&tokens[function.span.clone()]));
        routine.calls.remove(name);
    }
    routines
}

/// Whether any word but `return 0` comes before the first closing brace of main.
fn main_does_work(main: &str, code: &[&str]) -> bool {
    let from_main = code.iter().skip_while(|&&token| token != main);
    // In C#, a body may follow `=>`.
    let body = from_main.skip_while(|&&token| token != "{" && token != ">");
    body.take_while(|&&token| token != "}")
        .any(|&token| token.starts_with(is_word) && token != "return" && token != "0")
}

/// Whether a statement of a script calls or prints something, other than to define a name.
fn does_work(statement: &[&str]) -> bool {
    if SETTING_UP.iter().any(|start| statement.starts_with(start)) {
        return false;
    }
    let mut before_assignment = statement.iter().take_while(|&&token| token != "=");
    before_assignment.any(|&token| matches!(token, "(" | "print" | "echo"))
}

/// The names that this code calls, as in `f"{gcd(a, b)}"`, or hands on, as in `reduce(gcd, a)` and
/// PHP's `'gcd'`. A name that it assigns to is a variable, and is not handed on.
///
/// Keywords and marks are among the result. That does no harm, as only functions are looked up.
fn names_used_in<'a>(code: &[&'a str]) -> HashSet<&'a str> {
    let mut names: HashSet<&str> = code
        .iter()
        .map(|token| token.trim_matches(['"', '\'']))
        .collect();
    for tokens in code.windows(3) {
        // The comparison `==` is two tokens.
        if let [variable, "=", next] = *tokens
            && next != "="
        {
            names.remove(variable);
        }
    }
    let words: Vec<&str> = code
        .iter()
        .copied()
        .flat_map(code_in)
        .flat_map(words_and_marks)
        .collect();
    for words in words.windows(2) {
        if let [function, "("] = *words {
            names.insert(function);
        }
    }
    names
}
