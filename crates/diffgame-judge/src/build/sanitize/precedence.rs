//! The slip in `x & 1 == 0`, where the comparison is worked out first.
//!
//! The compiler's `-Wparentheses` finds it, but warns of much that is harmless too, such as
//! `a == 1 & b == 2`. So a warning counts only where the comparison is seen to spoil a mask.

use super::{
    bug::{Bug, Kind},
    messages::line_of,
};
use crate::source::tokens::tokens;

/// As GCC and as Clang word it.
const WARNINGS: [&str; 2] = [
    "around comparison in operand of '&'",
    "& has lower precedence than",
];

/// The lines of `file`, whose text is given, on which a warning shows this slip.
pub fn slips_in(warnings: &str, file: &str, text: &str) -> Vec<Bug> {
    let lines: Vec<&str> = text.lines().collect();
    let mut slips = Vec::new();
    for message in warnings.lines() {
        if WARNINGS.iter().any(|words| message.contains(words))
            && let Some(line) = line_of(message, file)
            && let Some(code) = lines.get(line.wrapping_sub(1))
            && spoils_a_mask(code)
        {
            let kind = Kind::ComparisonFirst;
            slips.push(Bug { line, kind });
        }
    }
    slips
}

/// Whether the line has an `&` with a number after it, and a comparison that changes its meaning.
fn spoils_a_mask(line: &str) -> bool {
    let tokens = tokens(line, &["//"]);
    (0..tokens.len()).any(|at| is_spoilt(&tokens[..at], &tokens[at..]))
}

fn is_spoilt(before: &[&str], from_mark: &[&str]) -> bool {
    let ["&", mask, after @ ..] = from_mark else {
        return false;
    };
    if before.last() == Some(&"&") || !mask.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    match (ends_with_a_comparison(before), after) {
        // `a == 1 & 2 == b` joins two comparisons.
        (true, ["=" | "!", "=", ..] | ["<" | ">", ..]) => false,
        // `0 == x & 1` never looks at a bit of `x`.
        (true, _) => true,
        // `x & 1 == 1` and `x & 1 != 0` both come to `x & 1`, as they were meant to.
        (false, ["=", "=", value, ..]) => !(is_literal(mask, "1") && is_literal(value, "1")),
        (false, ["!", "=", value, ..]) => !(is_literal(mask, "1") && is_literal(value, "0")),
        (false, _) => false,
    }
}

/// Whether the last operand in these tokens has an `==` or a `!=` outside brackets.
fn ends_with_a_comparison(tokens: &[&str]) -> bool {
    let mut depth = 0;
    for pair in tokens.windows(2).rev() {
        match pair {
            [_, ")" | "]"] => depth += 1,
            [_, "(" | "["] if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            ["=" | "!", "="] => return true,
            [
                _,
                "(" | "[" | "{" | "&" | "|" | "^" | "?" | ":" | "," | ";" | "=",
            ] => return false,
            _ => {}
        }
    }
    false
}

/// Whether the token is this digit, perhaps spelt as in `0x01` or `1LL`.
fn is_literal(token: &str, digit: &str) -> bool {
    let without_suffix = token.trim_end_matches(['u', 'U', 'l', 'L']);
    without_suffix
        .strip_suffix(digit)
        .is_some_and(|prefix| matches!(prefix.trim_matches('0'), "" | "x" | "X"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GCC: &str = "./a.c:2:21: warning: suggest parentheses around comparison in operand of \
                       '&' [-Wparentheses]";
    const CLANG: &str = "./a.c:2:21: warning: & has lower precedence than ==; == will be \
                         evaluated first [-Wparentheses]";

    fn lines_blamed(warning: &str, line: &str) -> Vec<usize> {
        let slips = slips_in(warning, "a.c", &format!("int f() {{\n{line}\n}}"));
        slips.iter().map(|slip| slip.line).collect()
    }

    #[test]
    fn a_comparison_that_spoils_a_mask_is_blamed() {
        for line in [
            "if ((m / g - n) & 1 == 0) return 1;",
            "puts(moves&1LL!=1 ? \"Bob\" : \"Alice\");",
            "if (n == 2 || m & 1 == n % 2) return 1;",
            "if (m & 2 == 2) return 1;",
            "if (0 == (m / g - n) & 1) return 1;",
        ] {
            assert_eq!(lines_blamed(GCC, line), [2], "{line}");
            assert_eq!(lines_blamed(CLANG, line), [2], "{line}");
        }
    }

    #[test]
    fn a_line_that_works_as_it_was_meant_is_not() {
        for line in [
            "if (moves & 1 == 1) return 1;",
            "if (moves & 0x01 != 0) return 1;",
            "if (moves & 1LL > 0) return 1;",
            "if (a == 1 & b == 2) return 1;",
            "if (a == 1 & 2 == b) return 1;",
            "if (n == 2 && m & 1 == 1) return 1;",
            "if ((m & 1) & n % 2 == 0) return 1;",
            "odd = m & 1, even = ok & n == 0 && 1 == 0;",
        ] {
            assert_eq!(lines_blamed(GCC, line), [0; 0], "{line}");
        }
    }

    #[test]
    fn other_warnings_of_parentheses_blame_nothing() {
        for words in [
            "suggest parentheses around '&&' within '||'",
            "suggest parentheses around assignment used as truth value",
            "suggest parentheses around '-' in operand of '&'",
            "using the result of an assignment as a condition without parentheses",
        ] {
            let warning = format!("./a.c:2:9: warning: {words} [-Wparentheses]");
            assert_eq!(lines_blamed(&warning, "x & 1 == 0"), [0; 0], "{words}");
        }
    }
}
