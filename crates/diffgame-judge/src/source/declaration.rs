//! Telling a function's declaration from a call, and reading its parameters.

use super::syntax::Declared;
use crate::words::is_word;

/// No list of parameters has more tokens. A bracket that never closes must not cost a whole pass.
const LONGEST_LIST: usize = 200;

/// The tokens of each parameter that a caller must give.
pub type Parameters<'a> = Vec<Vec<&'a str>>;

/// The parameters, if a name between these tokens is being declared as a function.
pub fn declared_parameters<'a>(
    before: &str,
    after: &[&'a str],
    declared: Declared,
) -> Option<Parameters<'a>> {
    // A method of something else, or a private one in JavaScript.
    if matches!(before, "." | "#") {
        return None;
    }
    match after {
        ["=", value @ ..] => parameters_of_lambda(value),
        ["(", rest @ ..] => {
            let list = List::read(rest, ")")?;
            is_declaration(before, list.after, declared).then_some(list.parameters)
        }
        _ => None,
    }
}

/// The parameters, if these tokens follow the name of a constructor that has an initialiser list.
pub fn parameters_before_initialisers<'a>(after: &[&'a str]) -> Option<Parameters<'a>> {
    let list = List::read(after.strip_prefix(&["("])?, ")")?;
    matches!(list.after, [":", ..] | ["noexcept", ":", ..]).then_some(list.parameters)
}

/// Whether `name(...)` declares the name, by the token before it and the tokens after it.
fn is_declaration(before: &str, after: &[&str], declared: Declared) -> bool {
    let has_a_body = matches!(after, ["{", ..] | ["const", "{", ..]);
    match declared {
        Declared::AfterWord(word) => before == word,
        Declared::AfterType => has_a_body || may_end_a_type(before),
        Declared::BeforeBody => has_a_body,
    }
}

fn may_end_a_type(token: &str) -> bool {
    match token {
        "new" | "return" => false,
        "*" | "&" | ">" | "]" => true,
        _ => token.starts_with(is_word),
    }
}

/// The parameters, if the value that is given to a name is a function.
fn parameters_of_lambda<'a>(value: &[&'a str]) -> Option<Parameters<'a>> {
    let after_bracket = match value {
        // JavaScript's `a => ...`
        [only, "=", ">", ..] => return Some(vec![vec![only]]),
        // Python's `lambda a, n: ...`
        ["lambda", rest @ ..] => return Some(List::read(rest, ":")?.parameters),
        // C++'s `[](...)` and `[&](...)`
        ["[", "]", "(", rest @ ..] | ["[", _, "]", "(", rest @ ..] => rest,
        // JavaScript's `function (...)`, with or without a name of its own
        ["function", "(", rest @ ..] | ["function", _, "(", rest @ ..] => rest,
        ["(", rest @ ..] => rest,
        _ => return None,
    };
    let list = List::read(after_bracket, ")")?;
    let has_a_body = matches!(list.after, ["{", ..] | ["=" | "-", ">", ..]);
    has_a_body.then_some(list.parameters)
}

/// A list of parameters, and the tokens after it.
struct List<'a, 'tokens> {
    parameters: Parameters<'a>,
    after: &'tokens [&'a str],
}

impl<'a, 'tokens> List<'a, 'tokens> {
    /// Reads up to the token `close`. A comma in brackets, as in `map<a, b>`, parts nothing.
    fn read(tokens: &'tokens [&'a str], close: &str) -> Option<Self> {
        let mut parameters = Vec::new();
        let mut start = 0;
        let mut depth = 0;
        for (at, &token) in tokens.iter().enumerate().take(LONGEST_LIST) {
            let ends_parameter = depth <= 0 && (token == "," || token == close);
            if !ends_parameter {
                match token {
                    "(" | "[" | "<" => depth += 1,
                    ")" | "]" | ">" => depth -= 1,
                    _ => {}
                }
                continue;
            }
            let parameter = &tokens[start..at];
            if is_required(parameter) {
                parameters.push(parameter.to_vec());
            }
            start = at + 1;
            if token == close {
                let after = &tokens[start..];
                return Some(Self { parameters, after });
            }
        }
        None
    }
}

/// Whether a caller must give a value for this entry of a list of parameters.
fn is_required(parameter: &[&str]) -> bool {
    let takes_no_value = matches!(parameter, [] | ["self" | "cls" | "void" | "*" | "/"]);
    let has_a_default = parameter.contains(&"=");
    !takes_no_value && !has_a_default
}
