//! Users' bytes, made safe and short enough to quote in a message.

const MAX_CHARS: usize = 40;

/// `text` in backticks, cut short, with anything invisible or not UTF-8 escaped.
pub(crate) fn excerpt(text: impl AsRef<[u8]>) -> String {
    let mut pieces = text.as_ref().utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|c| match c {
            '"' | '\'' | '\\' => c.to_string(),
            _ => c.escape_debug().to_string(),
        });
        valid.chain(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")))
    });
    let shown: String = pieces.by_ref().take(MAX_CHARS).collect();
    let more = if pieces.next().is_some() { "..." } else { "" };
    format!("`{shown}{more}`")
}
