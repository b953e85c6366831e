//! Which students have handed in the very same source.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{BuildHasher, RandomState},
};

use diffgame_judge::files;

use crate::export::{File, HandIn, Student};

pub struct Copies<'a> {
    hasher: RandomState,
    /// The students who have a source, by the hash of its bytes.
    owners: HashMap<u64, BTreeSet<&'a Student>>,
}

impl<'a> Copies<'a> {
    pub fn among(hand_ins: &'a [HandIn]) -> Self {
        let mut copies = Self {
            hasher: RandomState::new(),
            owners: HashMap::new(),
        };
        for hand_in in hand_ins {
            let Some(student) = &hand_in.student else {
                continue;
            };
            for file in &hand_in.files {
                if let Some(hash) = copies.hash_of(file) {
                    copies.owners.entry(hash).or_default().insert(student);
                }
            }
        }
        copies
    }

    /// The students other than `owner` who have a source with the bytes of `file`.
    pub fn others_with(&self, file: &File, owner: &Student) -> Vec<Student> {
        let owners = self.hash_of(file).and_then(|hash| self.owners.get(&hash));
        owners
            .into_iter()
            .flatten()
            .copied()
            .filter(|&student| student != owner)
            .cloned()
            .collect()
    }

    fn hash_of(&self, file: &File) -> Option<u64> {
        if !file.is_source() {
            return None;
        }
        let bytes = files::read(&file.path, files::MAX_BYTES).ok()?;
        Some(self.hasher.hash_one(bytes))
    }
}
