//! Users' bytes, made safe to show.

use std::path::Path;

pub use diffgame_core::escaped;

const MAX_PATH_CHARS: usize = 300;

/// The bytes as they are, but with `\xff` for each that is not UTF-8.
pub fn as_text(bytes: &[u8]) -> String {
    bytes
        .utf8_chunks()
        .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect()
}

/// A path for a message: escaped and cut short.
pub fn path_name(path: &Path) -> String {
    escaped(path.as_os_str().as_encoded_bytes(), MAX_PATH_CHARS)
}
