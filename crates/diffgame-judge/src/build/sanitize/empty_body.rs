//! The slip in `if (a[i] > top);`, where the semicolon is all that the `if` governs.
//!
//! The compiler's `-Wempty-body` finds it, but also warns of lines that work as they were meant:
//! a macro that stands for nothing, and an `if` that only discards the result of a read.

use super::{
    bug::{Bug, Kind},
    messages::line_of,
};
use crate::source::tokens::tokens;

/// People write `if (scanf(...) != 1);` to silence another warning.
const READS: [&str; 5] = ["scanf", "fscanf", "fgets", "fread", "freopen"];

/// The lines of `file`, whose text is given, on which a warning shows this slip.
pub fn slips_in(warnings: &str, file: &str, text: &str) -> Vec<Bug> {
    let lines: Vec<&str> = text.lines().collect();
    let mut slips = Vec::new();
    for message in warnings.lines() {
        if message.contains("[-Wempty-body]")
            && let Some(line) = line_of(message, file)
            && let Some(code) = lines.get(line.wrapping_sub(1))
            && has_a_stray_semicolon(code)
        {
            let kind = Kind::EmptyBody;
            slips.push(Bug { line, kind });
        }
    }
    slips
}

fn has_a_stray_semicolon(line: &str) -> bool {
    let tokens = tokens(line, &["//"]);
    (0..tokens.len()).any(|at| match &tokens[at..] {
        ["else", ";", ..] => true,
        ["if", "(", rest @ ..] => {
            let (condition, after) = rest.split_at(length_up_to_closing_bracket(rest));
            let reads = condition.iter().any(|token| READS.contains(token));
            after.starts_with(&[")", ";"]) && !reads
        }
        _ => false,
    })
}

/// The number of tokens before the `)` of a bracket that is already open.
fn length_up_to_closing_bracket(tokens: &[&str]) -> usize {
    let mut depth = 0;
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            "(" => depth += 1,
            ")" if depth == 0 => return at,
            ")" => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_semicolon_that_cuts_off_a_body_is_blamed() {
        let warning = "./a.c:1:16: warning: if statement has empty body [-Wempty-body]";
        for (line, is_blamed) in [
            ("if (a[i] > top); top = a[i];", true),
            ("if ((x = f(y)) > top) ; // the largest", true),
            ("if (odd) puts(a); else; puts(b);", true),
            ("if (scanf(\"%d\", &n) != 1);", false),
            ("if (n > 2) debug(n);", false),
        ] {
            let slips = slips_in(warning, "a.c", line);
            assert_eq!(slips.len(), usize::from(is_blamed), "{line}");
        }
    }
}
