//! The words that people leave around their numbers: comments, fences, labels and titles.

/// Whether `#` starts a comment when `next` follows it. `#N/A` and `###` do not: they are a
/// spreadsheet's errors, and stand for a lost value.
pub(super) fn starts_comment(next: Option<char>) -> bool {
    next.is_none_or(char::is_whitespace)
}

/// No spreadsheet writes a transcript, so there `#note` is a comment too. `#1` is not: it may number a move.
pub(crate) fn starts_transcript_comment(next: Option<char>) -> bool {
    next.is_none_or(|c| !c.is_ascii_digit())
}

fn without_comment(line: &str) -> &str {
    let start = line.match_indices('#').find(|(at, _)| starts_comment(line[at + 1..].chars().next()));
    start.map_or(line, |(at, _)| &line[..at])
}

/// Whether `line` is a Markdown fence and nothing more, except a language's name.
pub(crate) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']).trim();
    let is_name = language.starts_with(char::is_alphabetic) && !language.contains(char::is_whitespace);
    (line.starts_with("```") || line.starts_with("~~~"))
        && (language.is_empty() || is_name && !holds_a_list(language))
}

/// The length of a label such as `arr[] =` at the start of `line`, when a bracket follows it.
pub(super) fn label_length(line: &[u8]) -> Option<usize> {
    let line = line.utf8_chunks().next()?.valid();
    if !line.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$')) {
        return None;
    }
    let bracket_follows = |&end: &usize| line[end..].trim_start().starts_with(['(', '[', '{']);
    let end = line.match_indices('=').map(|(at, _)| at + 1).find(bracket_follows)?;
    let label = &line[..end];
    (without_comment(label) == label && !holds_a_list(label)).then_some(end)
}

/// The length of `Start:` or `S =` before two or more numbers. Before a colon only a word for the
/// set will do, since `Alice: 25, 36` is a move.
pub(super) fn start_label_length(line: &str) -> Option<usize> {
    let (label, rest) = without_comment(line).split_once([':', '='])?;
    let names_the_set = |word: &str| ["start", "starting", "set", "numbers"].contains(&word);
    let is_label = label.starts_with(char::is_alphabetic)
        && label.chars().all(|c| c.is_alphabetic() || c.is_whitespace())
        && (line[label.len()..].starts_with('=') || words(&label.to_lowercase()).any(names_the_set));
    (is_label && mentions_numbers(rest)).then_some(label.len() + 1)
}

fn separates(c: char) -> bool {
    c.is_whitespace() || ",;()[]{}\"'“”‘’".contains(c)
}

/// Whether two neighbouring words are numbers. The first may hang on a prefix, as in `Input:2 3`.
fn are_numbers(first: &str, second: &str) -> bool {
    let is_number = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || "eE+.".contains(c))
    };
    let after_prefix = match first.split_once([':', '=']) {
        Some((prefix, rest)) if !is_number(prefix) => rest,
        _ => first,
    };
    is_number(after_prefix) && is_number(second)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(separates).filter(|word| !word.is_empty())
}

fn holds_a_list(text: &str) -> bool {
    // The sizes in `int sets[2][3]` are no list.
    let holds = |part| words(part).zip(words(part).skip(1)).any(|(a, b)| are_numbers(a, b));
    text.split("][").any(holds)
}

pub(super) fn ends_in_numbers(title: &str) -> bool {
    let mut from_the_end = words(without_comment(title).trim_end().trim_end_matches('.')).rev();
    matches!((from_the_end.next(), from_the_end.next()), (Some(last), Some(before)) if are_numbers(before, last))
}

/// Whether words follow the name, as in `Numbers 25 and 36` or `Alice played 36 - 25 = 11`. Such a
/// line reads as a move below a transcript's set, but in version 1 it is a title above it.
pub(super) fn is_sentence(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or(line);
    let after_name = line.rsplit_once([':', '：']).or_else(|| line.split_once(char::is_whitespace));
    after_name.is_some_and(|(_, rest)| rest.contains(|c: char| c.is_alphabetic() && !"eE".contains(c)))
}

/// Whether there are two numbers anywhere among the words, as in "We took 25 and 36".
pub(super) fn mentions_numbers(title: &str) -> bool {
    title.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).nth(1).is_some()
}
