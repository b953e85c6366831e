//! How names and ids are compared. The course systems tidy a name for their exports, so that
//! `O'Brien, Seán` may arrive as `obrienseán`.

use unicode_normalization::UnicodeNormalization;

/// Whether the text has lost letters, as its bytes were not UTF-8.
pub fn is_damaged(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// As [`is_damaged`], or Excel has saved `?` for a letter that its code page lacks.
pub fn may_have_lost_letters(text: &str) -> bool {
    is_damaged(text) || text.contains('?')
}

/// The letters and digits of a name, without case or accents: `zoeng` for `Zoë Ng`.
pub fn squashed(name: &str) -> String {
    // Moodle escapes a group's name for HTML and then drops each `&`, so `R&D` becomes `Ramp;D`.
    let name = name.replace("amp;", "");
    let plain = name.nfkd().filter(|c| c.is_alphanumeric());
    plain.flat_map(char::to_lowercase).collect()
}

/// What is left of a name in any encoding: `zong` for `Zoë Ng`.
pub fn in_ascii(name: &str) -> String {
    // macOS stores an accent apart from its letter.
    squashed(&name.nfc().filter(char::is_ascii).collect::<String>())
}

/// The letters of a name in sorted order, so that `leeann` and `Ann Lee` have the same.
pub fn letters(name: &str) -> Vec<char> {
    let name = squashed(name);
    let mut letters: Vec<_> = name.chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters
}

/// Whether a name in the export and one in the table have the same letters. That is too loose to
/// find a row by, as `Amy` agrees with `May`, but it confirms an id.
pub fn agree(in_export: &str, in_table: &str) -> bool {
    let wanted = letters(in_export);
    let ascii_in_table = letters(&in_ascii(in_table));
    if may_have_lost_letters(in_table) {
        return !ascii_in_table.is_empty() && ascii_in_table == letters(&in_ascii(in_export));
    }
    // A quiz of Canvas keeps only the ASCII letters of a name.
    wanted == letters(in_table) || wanted == ascii_in_table
}

/// An id without Brightspace's `#`, and a number without the zeros that a spreadsheet drops.
pub fn plain_id(id: &str) -> String {
    let id = id.trim().trim_start_matches('#');
    match id.parse::<u128>() {
        Ok(number) => number.to_string(),
        Err(_) => id.into(),
    }
}

/// `Ann Lee` for `Lee, Ann`. Any other name stays as it is.
pub fn given_name_first(name: &str) -> String {
    match name.split_once(',') {
        Some((family, given)) => format!("{given} {family}").trim().into(),
        None => name.into(),
    }
}
