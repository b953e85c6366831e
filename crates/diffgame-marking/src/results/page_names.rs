//! The name of the file of each student's feedback.

use std::collections::{BTreeMap, HashSet};

use crate::export::{HandIn, Student};

// With these, the name of a page stays within the 255 bytes that systems allow.
const NAME_BYTES: usize = 200;
const ID_BYTES: usize = 40;

/// What Windows or Unix does not allow in a file's name, control characters aside.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// A name for each student's page. No two differ only in case, which Windows and macOS ignore.
pub fn page_names(hand_ins: &[HandIn]) -> BTreeMap<usize, String> {
    let mut names = BTreeMap::new();
    let mut taken = HashSet::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        let Some(student) = &hand_in.student else {
            continue;
        };
        let stem = page_stem(student);
        let mut name = format!("{stem}.txt");
        let mut copy = 1;
        while taken.contains(&name.to_lowercase()) {
            copy += 1;
            name = format!("{stem} ({copy}).txt");
        }
        taken.insert(name.to_lowercase());
        names.insert(index, name);
    }
    names
}

/// The student's name and id, fit to be a file's name on any system.
fn page_stem(student: &Student) -> String {
    let name = &student.name[..student.name.floor_char_boundary(NAME_BYTES)];
    let id = &student.id[..student.id.floor_char_boundary(ID_BYTES)];
    format!("{name}_{id}")
        // With a dot first, the page would be hidden.
        .trim_start_matches(['.', ' '])
        .trim_end_matches('_')
        .replace(|c: char| c.is_control() || FORBIDDEN.contains(&c), "_")
}
