//! How a student is named in `decisions.csv`, and known again after a spreadsheet has saved it.

use std::collections::{BTreeMap, HashMap};

use diffgame_judge::escape::{escaped, path_name};
use unicode_normalization::UnicodeNormalization;

use crate::{
    export::HandIn,
    names::{in_ascii, may_have_lost_letters, plain_id},
};

/// A longer name is cut short on a page and in a row.
pub const NAME_CHARS: usize = 300;

/// Excel saves a longer number as `2.02612E+11`.
const MOST_DIGITS: usize = 11;

/// The cells `student` and `id`.
#[derive(Clone)]
pub struct Label {
    pub name: String,
    pub id: String,
}

impl Label {
    /// What tells the student from all others. An id outlasts a change of name.
    pub fn key(&self) -> String {
        if self.id.is_empty() {
            format!("name {}", plain(&self.name))
        } else {
            format!("id {}", plain(&self.id))
        }
    }

    /// The one of these keys that is this label's. If it has lost its accents to an older encoding,
    /// that is the only key with the same ASCII letters.
    pub fn find_among<'a>(&self, keys: &[&'a str]) -> Option<&'a str> {
        let own = self.key();
        if let Some(key) = keys.iter().find(|&&key| key == own) {
            return Some(key);
        }
        if !may_have_lost_letters(&own) {
            return None;
        }
        let own = in_ascii(&own);
        let alike: Vec<&str> = keys
            .iter()
            .copied()
            .filter(|key| in_ascii(key) == own)
            .collect();
        (alike.len() == 1).then(|| alike[0])
    }
}

/// A label for each student, by the place of the hand-in. No two have the same key.
pub fn labels(hand_ins: &[HandIn]) -> BTreeMap<usize, Label> {
    let mut labels = BTreeMap::new();
    let mut uses_of_key = HashMap::new();
    for (place, hand_in) in hand_ins.iter().enumerate() {
        if let Some(student) = &hand_in.student {
            let label = Label {
                name: cell_for(&student.name),
                id: cell_for(&student.id),
            };
            *uses_of_key.entry(label.key()).or_insert(0) += 1;
            labels.insert(place, label);
        }
    }
    for (&place, label) in &mut labels {
        if uses_of_key[&label.key()] > 1 {
            label.id = path_name(&hand_ins[place].files[0].shown);
        }
    }
    labels
}

/// A cell that no spreadsheet rounds.
fn cell_for(text: &str) -> String {
    let cell = escaped(text, NAME_CHARS);
    if cell.len() > MOST_DIGITS && cell.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// A cell without the `'` that kept it text, and without the zeros that a number loses.
fn plain(cell: &str) -> String {
    plain_id(&cell.nfc().filter(|&c| c != '\'').collect::<String>())
}
