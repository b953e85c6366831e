//! Lists of numbers, and a problem's limits, made fit to show.

use std::fmt::Display;

use diffgame_judge::problem::Problem;

const SEPARATOR: &str = ", ";
/// From 100000 up, a power of ten is easier to read with an exponent.
const LEAST_EXPONENT: u32 = 5;

/// As many of `numbers` as fit in about `width` characters, taken from both ends.
pub fn listed(mut numbers: impl DoubleEndedIterator<Item = impl Display>, width: usize) -> String {
    let mut front = Vec::new();
    let mut back = Vec::new();
    let mut used = 0;
    for taken in 0.. {
        // The front tells the pattern, so it gets three numbers to the back's one.
        let is_from_back = taken % 4 == 1;
        let number = if is_from_back {
            numbers.next_back()
        } else {
            numbers.next()
        };
        let Some(number) = number else {
            break;
        };
        let text = format!("{number:#}");
        used += text.len() + SEPARATOR.len();
        let has_both_ends = !back.is_empty();
        if used > width && has_both_ends {
            // Dots never stand for just one number.
            let is_last = numbers.next().is_none();
            if !is_last {
                front.push("...".into());
                break;
            }
        }
        if is_from_back {
            back.push(text);
        } else {
            front.push(text);
        }
    }
    front.extend(back.into_iter().rev());
    front.join(SEPARATOR)
}

/// `1e18` for a large power of ten.
pub fn short_number(number: u64) -> String {
    let exponent = number.ilog10();
    if exponent >= LEAST_EXPONENT && 10_u64.pow(exponent) == number {
        format!("1e{exponent}")
    } else {
        number.to_string()
    }
}

/// Like `N <= 100, values <= 1e9`.
pub fn input_limits(problem: &Problem) -> String {
    let cases = if problem.counts_cases {
        format!("T <= {}, ", problem.max_cases)
    } else {
        String::new()
    };
    format!(
        "{cases}N <= {}, values <= {}",
        short_number(problem.max_size as u64),
        short_number(problem.max_value)
    )
}

/// The name of the problem's judge, or else its limits.
pub fn problem_name(problem: &Problem) -> String {
    match problem.preset {
        Some(name) => name.into(),
        None => input_limits(problem),
    }
}
