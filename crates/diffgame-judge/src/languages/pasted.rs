//! Java and C#: a method that is pasted without its imports or its class.

use crate::source::{Source, tokens::span};

/// The text of a function's source with `imports` after its own, and with a class around it if it
/// has none. Lines keep their numbers. A whole program stays as it is.
pub fn with_imports_and_class(source: &Source, imports: &str) -> String {
    let methods = source.functions();
    let tested = methods
        .iter()
        .find(|method| Some(method.name) == source.function);
    let Some(tested) = tested else {
        return source.text.into();
    };
    let (heading, body) = source.text.split_at(end_of_heading(source));
    if tested.scopes.is_empty() {
        format!("{heading}{imports} class Solution {{ {body}\n}}")
    } else {
        format!("{heading}{imports} {body}")
    }
}

/// The place in the text after its package and its imports.
fn end_of_heading(source: &Source) -> usize {
    let mut end = 0;
    for statement in source.tokens().split_inclusive(|&token| token == ";") {
        match statement {
            ["package" | "import" | "using", .., last] => end = span(source.text, last).end,
            _ => break,
        }
    }
    end
}
