//! What a file's name says of its part in a test.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
    /// The extension `.txt`, or none, which either kind of file may have.
    Either,
}

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "dat"];
const ANSWER_WORDS: [&str; 10] = [
    "out", "output", "outputs", "ans", "answer", "answers", "expected", "sol", "a", "ok",
];
/// These mean too many things to count without an input that bears them out.
const VAGUE_WORDS: [&str; 2] = ["a", "ok"];

pub fn role_of_word(word: &str) -> Option<Role> {
    let word = word.to_lowercase();
    if INPUT_WORDS.contains(&word.as_str()) {
        Some(Role::Input)
    } else if ANSWER_WORDS.contains(&word.as_str()) {
        Some(Role::Answer)
    } else {
        None
    }
}

pub fn role_of_extension(path: &Path) -> Option<Role> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    if extension.is_empty() || extension.eq_ignore_ascii_case("txt") {
        Some(Role::Either)
    } else {
        role_of_word(&extension)
    }
}

/// Whether the extension gives the file this role. Where the extension leaves it open, the name of
/// a numbered file or of its folder may give it, as in `output1.txt` or `in/1`.
pub fn is_called(role: Role, path: &Path) -> bool {
    match role_of_extension(path) {
        Some(Role::Either) => is_numbered(path) && role_of_name_or_folder(path) == Some(role),
        by_extension => by_extension == Some(role),
    }
}

/// The role of the first word that has a clear one.
fn role_of_name_or_folder(path: &Path) -> Option<Role> {
    let name_and_folder = path.iter().rev().take(2);
    name_and_folder
        .flat_map(|part| words(&part.to_string_lossy()))
        .filter(|word| !VAGUE_WORDS.contains(&word.to_lowercase().as_str()))
        .find_map(|word| role_of_word(&word))
}

pub fn is_numbered(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().iter().any(u8::is_ascii_digit)
}

/// The runs of letters in `text`, and the runs between them. `testInput` is two words.
pub fn words(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    characters
        .chunk_by(|&before, &after| are_in_one_word(before, after))
        .map(String::from_iter)
        .collect()
}

fn are_in_one_word(before: char, after: char) -> bool {
    let is_hump = before.is_lowercase() && after.is_uppercase();
    before.is_alphabetic() == after.is_alphabetic() && !is_hump
}
