//! Lines from a player: edited on a terminal, or else read from a pipe and echoed.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, ensure};
use diffgame_judge::escape::escaped;
use rustyline::{Config, DefaultEditor, error::ReadlineError};

const MAX_LINE_BYTES: usize = 8192;
const MAX_CHARS_ECHOED: usize = 200;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Prompt {
    /// There is one only on a terminal.
    editor: Option<DefaultEditor>,
}

impl Prompt {
    pub fn new() -> Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Ok(Self { editor: None });
        }
        // A bracketed paste would join two pasted lines into one, and `6` and `24` into a move.
        let config = Config::builder()
            .auto_add_history(true)
            .bracketed_paste(false)
            .build();
        let editor = Some(DefaultEditor::with_config(config)?);
        Ok(Self { editor })
    }

    /// The next line that is neither blank nor a comment. `None` after Ctrl-C or the end of input.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>> {
        match &mut self.editor {
            Some(editor) => first_answer(|| edited_line(editor, question)),
            None => ask_through_a_pipe(question),
        }
    }
}

/// Echoes the answer, so that the output reads as it would on a terminal.
fn ask_through_a_pipe(question: &str) -> Result<Option<String>> {
    let mut out = io::stdout();
    write!(out, "{question}")?;
    out.flush()?;
    let answer = first_answer(piped_line)?;
    let echo = escaped(answer.as_deref().unwrap_or_default(), MAX_CHARS_ECHOED);
    writeln!(out, "{echo}")?;
    Ok(answer)
}

fn first_answer(mut next_line: impl FnMut() -> Result<Option<String>>) -> Result<Option<String>> {
    while let Some(line) = next_line()? {
        let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
        let is_comment = line == "#" || line.starts_with("# ");
        if !line.is_empty() && !is_comment {
            return Ok(Some(line.into()));
        }
    }
    Ok(None)
}

fn edited_line(editor: &mut DefaultEditor, question: &str) -> Result<Option<String>> {
    match editor.readline(question) {
        Ok(line) => Ok(Some(line)),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Unlike `read_line`, this ends a line at a lone `\r` too, and bounds its length.
fn piped_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    for byte in io::stdin().lock().bytes() {
        match byte? {
            b'\n' | b'\r' => return Ok(Some(String::from_utf8_lossy(&line).into())),
            byte => line.push(byte),
        }
        ensure!(
            line.len() <= MAX_LINE_BYTES,
            "expected a move, found a line of over {MAX_LINE_BYTES} bytes"
        );
    }
    if line.is_empty() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&line).into()))
}
