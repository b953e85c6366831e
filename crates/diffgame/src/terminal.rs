//! Where text goes: results to standard output, and everything else to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
    path::Path,
};

use clap::builder::styling::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Standard output for many plain lines. Flush it, or a full disk goes unnoticed.
pub fn bulk_output() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub fn note(message: impl Display) {
    remark(BOLD, "note", message);
}

pub fn error(message: impl Display) {
    remark(BAD, "error", message);
}

fn remark(style: Style, label: &str, message: impl Display) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// Users' bytes as one line that cannot drive the terminal, cut after `most` characters.
pub fn escaped(bytes: impl AsRef<[u8]>, most: usize) -> String {
    let text = String::from_utf8_lossy(bytes.as_ref());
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

/// "1 move", "2 moves".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
