//! Users' bytes, made safe to show.

use std::path::Path;

/// The bytes as they are, but with `\xff` for each that is not UTF-8.
pub fn as_text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// Users' bytes as one line that cannot drive the terminal, cut after `most` characters.
pub fn escaped(bytes: impl AsRef<[u8]>, most: usize) -> String {
    let text = as_text(bytes.as_ref());
    let mut shown = String::new();
    for c in text.chars().take(most) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(most).is_some() {
        shown += "...";
    }
    shown
}

pub fn path_name(path: &Path) -> String {
    escaped(path.as_os_str().as_encoded_bytes(), 300)
}
