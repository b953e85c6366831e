//! What Java and C# share: a method that is pasted without its imports or its class.

use super::recipe::Source;

/// The source with `imports` after its heading, and with a class around its function if that has none.
/// The heading is the first statements that start with one of `heading_words`. Lines keep their numbers.
pub fn completed(source: &Source, heading_words: &[&str], imports: &str) -> String {
    let (text, tokens) = (source.text, source.tokens());
    let is_heading = |statement: &&[&str]| heading_words.contains(&statement[0]);
    let last_token = tokens.split_inclusive(|&token| token == ";").take_while(is_heading).flatten().last();
    let end = last_token.map_or(0, |token| token.as_ptr().addr() + token.len() - text.as_ptr().addr());
    let (heading, body) = text.split_at(end);
    match source.functions().iter().find(|function| Some(function.name) == source.function) {
        Some(method) if method.scopes.is_empty() => {
            format!("{heading}{imports} class Solution {{ {body}\n}}")
        }
        _ => format!("{heading}{imports} {body}"),
    }
}
