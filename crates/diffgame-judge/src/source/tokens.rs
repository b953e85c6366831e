//! A source as words, marks and string literals.

use std::ops::Range;

use crate::words::is_word;

/// The tokens outside comments. A language whose `line_comments` have `//` also has `/* */`.
pub fn tokens<'a>(source: &'a str, line_comments: &[&str]) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(length) = comment_length(rest, line_comments) {
            rest = &rest[length..];
        } else {
            let (token, after) = rest.split_at(token_length(rest, first));
            tokens.push(token);
            rest = after;
        }
        rest = rest.trim_start();
    }
    tokens
}

/// The length of the comment that `text` starts with, if it starts with one.
fn comment_length(text: &str, line_comments: &[&str]) -> Option<usize> {
    if line_comments.iter().any(|mark| text.starts_with(mark)) {
        return Some(enclosed_length(text, "", "\n"));
    }
    if line_comments.contains(&"//") && text.starts_with("/*") {
        return Some(enclosed_length(text, "/*", "*/"));
    }
    // A string in triple quotes is most often a comment.
    for quotes in ["\"\"\"", "'''"] {
        if text.starts_with(quotes) {
            return Some(enclosed_length(text, quotes, quotes));
        }
    }
    None
}

/// The length of the token that `text` starts with. Its first character is `first`.
fn token_length(text: &str, first: char) -> usize {
    let end = match first {
        '`' => return enclosed_length(text, "`", "`"),
        '"' | '\'' => return string_length(text, first),
        // The quotes in 1'000'000 open no string.
        '0'..='9' => text.find(|c| !is_word(c) && c != '\''),
        _ if is_word(first) => text.find(|c| !is_word(c)),
        _ => return first.len_utf8(),
    };
    end.unwrap_or(text.len())
}

/// The length from `open`, which `text` starts with, to the end of `close` or else of the text.
fn enclosed_length(text: &str, open: &str, close: &str) -> usize {
    match text[open.len()..].find(close) {
        Some(inside) => open.len() + inside + close.len(),
        None => text.len(),
    }
}

/// A string ends with its closing quote, or else with its line.
fn string_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if is_escaped {
            is_escaped = false;
        } else if c == '\\' {
            is_escaped = true;
        } else if c == quote || c == '\n' {
            return at + 1;
        }
    }
    text.len()
}

/// The parts of a token that may be code. That is all of it, unless it is a string of prose.
///
/// A string with no blank is no prose, but may name a file or a module, as `"/dev/stdin"` does. In
/// prose, what stands in braces may be code, as in `f"It is {winner(input())}."`
pub fn code_in(token: &str) -> Vec<&str> {
    let is_a_string = ['"', '\'', '`']
        .iter()
        .any(|&quote| token.starts_with(quote) && token.ends_with(quote));
    if !is_a_string || !token.contains(char::is_whitespace) {
        return vec![token];
    }
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, mark) in token.match_indices(['{', '}']) {
        if mark == "{" {
            if depth == 0 {
                start = at;
            }
            depth += 1;
        } else if depth > 0 {
            depth -= 1;
            if depth == 0 {
                parts.push(&token[start..=at]);
            }
        }
    }
    // A quote within the braces has ended the token early.
    if depth > 0 {
        parts.push(&token[start..]);
    }
    parts
}

/// The tokens of the top level.
pub fn outside_braces<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut outermost = Vec::new();
    let mut depth = 0;
    for &token in tokens {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            outermost.push(token);
        }
    }
    outermost
}

/// The place of a token in its source, of which it must be a slice.
pub fn span(source: &str, token: &str) -> Range<usize> {
    let start = token.as_ptr().addr() - source.as_ptr().addr();
    start..start + token.len()
}

/// How far the token is indented, if it is the first on its line.
pub fn indent(source: &str, token: &str) -> Option<usize> {
    let before = &source[..span(source, token).start];
    let before_blanks = before.trim_end_matches([' ', '\t']);
    let is_first = before_blanks.is_empty() || before_blanks.ends_with('\n');
    is_first.then_some(before.len() - before_blanks.len())
}
