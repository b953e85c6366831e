//! What contestants write for Codeforces and Code360, and the tools here would not take.

use crate::source::{
    Source,
    tokens::{span, tokens},
};

pub fn adapt_cpp(text: String) -> String {
    without_missing_class(portable_formats(text))
}

/// Turns Windows' `%I64d` into `%lld`, in string literals.
pub fn portable_formats(text: String) -> String {
    let mut literals = tokens(&text, &["//"]);
    literals.retain(|token| token.starts_with('"'));
    rewritten(&text, &literals, portable_literal)
}

fn portable_literal(literal: &str) -> String {
    let mut pieces = Vec::new();
    for after_percent in literal.split('%') {
        let after_width = after_percent.trim_start_matches(|c| "0123456789+-*.".contains(c));
        if after_width.starts_with("I64") {
            pieces.push(after_percent.replacen("I64", "ll", 1));
        } else {
            pieces.push(after_percent.into());
        }
    }
    pieces.join("%")
}

/// Some judges supply `class Solution`, and take only `int Solution::solve(...)`. That becomes a
/// free function.
fn without_missing_class(text: String) -> String {
    let tokens = tokens(&text, &["//"]);
    let stands_alone = tokens.windows(2).any(|pair| {
        matches!(
            pair,
            ["class" | "struct" | "namespace", "Solution"] | ["main", "("]
        )
    });
    if stands_alone {
        return text;
    }
    let mut prefixes = Vec::new();
    for stretch in tokens.windows(3) {
        if stretch == ["Solution", ":", ":"] {
            prefixes.extend(stretch);
        }
    }
    rewritten(&text, &prefixes, |_| String::new())
}

/// The text with each of these tokens of it changed.
fn rewritten(text: &str, tokens: &[&str], change: fn(&str) -> String) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for token in tokens {
        let place = span(text, token);
        result += &text[copied..place.start];
        result += &change(token);
        copied = place.end;
    }
    result + &text[copied..]
}

pub fn always_reopens_stdin(source: &Source) -> bool {
    // A `freopen` under an `#if` is most likely left out of our build.
    let text = outside_conditions(source.text);
    let always_built = Source {
        text: &text,
        ..*source
    };
    always_built.has_code(&["freopen"]) && always_built.has_code(&["stdin"])
}

/// The lines that lie under no `#if`, `#ifdef` or `#ifndef`.
fn outside_conditions(text: &str) -> String {
    let mut outside = String::new();
    let mut depth = 0;
    for line in text.split_inclusive('\n') {
        let after_hash = line.trim_start().strip_prefix('#');
        let directive = after_hash.unwrap_or_default().trim_start();
        if directive.starts_with("if") {
            depth += 1;
        } else if directive.starts_with("endif") {
            depth -= 1;
        }
        if depth == 0 {
            outside += line;
        }
    }
    outside
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_literals_and_whole_tokens_are_rewritten() {
        let formats = "#define IN \"%I64d %5I64u\"\nint y = x%I64(2); // \"%I64d\"";
        assert_eq!(
            portable_formats(formats.into()),
            "#define IN \"%lld %5llu\"\nint y = x%I64(2); // \"%I64d\""
        );
        let methods = "int Solution :: f() { puts(\"Solution::\"); return MySolution::f(); }";
        assert_eq!(
            without_missing_class(methods.into()),
            "int   f() { puts(\"Solution::\"); return MySolution::f(); }"
        );
    }
}
