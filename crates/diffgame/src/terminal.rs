//! Where text goes: results to standard output, and everything else to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
    path::Path,
};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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

/// `text` as one word of a command that the user may paste, unless it could drive the terminal.
pub fn shell_word(text: &str) -> Option<String> {
    let quoted = shlex::try_quote(text).ok()?;
    (!text.contains(char::is_control)).then(|| quoted.into())
}

/// A bar on standard error, which draws itself on a terminal only.
pub fn progress_bar(length: u64, unit: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{human_pos}} of {{human_len}} {unit}"))?;
    Ok(ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear))
}

/// As many of `numbers` as fit in about `width` characters, taken from both ends.
pub fn listed(mut numbers: impl DoubleEndedIterator<Item = impl Display>, width: usize) -> String {
    let (mut ends, mut used) = ([Vec::new(), Vec::new()], 0);
    for turn in 0.. {
        // The front tells the pattern, so it gets three numbers to the back's one.
        let from_back = turn % 4 == 1;
        let Some(number) = (if from_back { numbers.next_back() } else { numbers.next() }) else { break };
        let text = format!("{number:#}");
        used += text.len() + 2;
        if used > width && turn >= 2 && numbers.next().is_some() {
            ends[0].push("...".into());
            break;
        }
        ends[usize::from(from_back)].push(text);
    }
    let [front, back] = ends;
    front.into_iter().chain(back.into_iter().rev()).collect::<Vec<_>>().join(", ")
}

/// "1 move", "2 moves".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = format!("{count:#}");
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
