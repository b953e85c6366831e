//! A short stand-in for any amount of data, to tell later whether that has changed.

use std::path::Path;

use diffgame_judge::files::{self, MAX_BYTES};
use sha1_smol::Sha1;

/// It is the same in every release, as the folder of results stores it.
#[derive(Default)]
pub struct Digest(Sha1);

impl Digest {
    pub fn of(bytes: &[u8]) -> String {
        let mut digest = Self::default();
        digest.add(bytes);
        digest.finish()
    }

    pub fn add(&mut self, bytes: &[u8]) {
        // The length keeps `ab` and `c` apart from `a` and `bc`.
        self.0.update(&(bytes.len() as u64).to_le_bytes());
        self.0.update(bytes);
    }

    /// A file that is too large or cannot be read is not built with, so it adds only its name.
    pub fn add_file(&mut self, name: &Path, path: &Path) {
        self.add(name.as_os_str().as_encoded_bytes());
        self.add(&files::read(path, MAX_BYTES).unwrap_or_default());
    }

    pub fn finish(self) -> String {
        self.0.digest().to_string()
    }
}
