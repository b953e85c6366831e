//! What a command's arguments name: numbers on the command line, files, or standard input.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use anyhow::{Result, bail};
use diffgame_core::{Format, Number, Position, ReadErrorKind, Reader};
use diffgame_judge::escape::{escaped, path_name};

use super::{formats, source::Input};
use crate::output::terminal::note;

const BRACKETS: [char; 3] = ['(', '[', '{'];
const LINE_ENDS: [char; 2] = ['\r', '\n'];
const SEPARATORS: [char; 2] = [',', ' '];
const MAX_CHARS_QUOTED: usize = 40;

#[derive(clap::Args)]
pub struct SetArgs {
    /// The numbers of a set, or files to read. With none, or `-`, standard input is read
    #[arg(value_name = "NUMBERS|FILES", allow_negative_numbers = true)]
    arguments: Vec<OsString>,

    /// How files and standard input are laid out
    #[arg(long, default_value = "auto", value_parser = formats::parser())]
    format: Format,
}

/// An input, and the format to read it in.
pub struct SetInput {
    pub input: Input,
    pub format: Format,
}

impl SetArgs {
    /// The inputs, in order.
    pub fn inputs(&self) -> Result<Vec<SetInput>> {
        if self.arguments.is_empty() {
            return Ok(vec![self.file_input(Path::new("-"))]);
        }
        let paths: Vec<&Path> = self.arguments.iter().map(Path::new).collect();
        for path in &paths {
            refuse_if_number_and_file(path)?;
        }
        let has_a_file = paths.iter().any(|path| is_file(path));
        let has_a_set = paths.iter().any(|path| looks_typed(path));
        if has_a_file || !has_a_set {
            return Ok(paths.iter().map(|path| self.file_input(path)).collect());
        }
        // The text of a file stands alone, and the arguments between such texts belong together.
        self.arguments
            .chunk_by(|left, right| !self.is_text_of_a_file(left) && !self.is_text_of_a_file(right))
            .map(|group| self.typed_input(group))
            .collect()
    }

    /// The one set that a command works on.
    pub fn position(&self) -> Result<Position> {
        let inputs = self.inputs()?;
        let [SetInput { input, format }] = &inputs[..] else {
            bail!("expected one set, found {} inputs", inputs.len())
        };
        let source = input.open("one set, like {5, 6, 7},")?;
        let mut reader = Reader::new(source, *format);
        let position = reader.only_position();
        input.note_titles(reader.titles_skipped());
        position.map_err(|error| input.refusal(&error))
    }

    /// Adds a note to arguments like `3 5 6 7`, which as a file would be refused as ambiguous.
    pub fn note_possible_count(&self, sets: &SetInput) {
        let Input::Numbers(line) = &sets.input else {
            return;
        };
        let is_our_reading = self.format == Format::Auto && sets.format == Format::Lists;
        let Some((first, _)) = line.trim().split_once(char::is_whitespace) else {
            return;
        };
        if is_our_reading && is_ambiguous(line) {
            let first = escaped(first, MAX_CHARS_QUOTED);
            note(format_args!(
                "{first} is read as a number of the set. If it only counts the others, leave it out"
            ));
        }
    }

    fn file_input(&self, path: &Path) -> SetInput {
        SetInput {
            input: Input::at(path),
            format: self.format,
        }
    }

    /// One argument that is the text of a file, or several that are joined into one line.
    fn typed_input(&self, arguments: &[OsString]) -> Result<SetInput> {
        if self.is_text_of_a_file(&arguments[0]) {
            return Ok(SetInput {
                input: Input::Numbers(arguments[0].to_string_lossy().into()),
                format: self.format,
            });
        }
        // Reading a count as a value would give a wrong winner silently.
        if matches!(self.format, Format::Single | Format::Multi) {
            bail!(
                "numbers given as arguments have no counts: \
                 drop --format, or pipe them to standard input"
            );
        }
        let joined = arguments.join(OsStr::new(" "));
        Ok(SetInput {
            input: Input::Numbers(joined.to_string_lossy().replace(LINE_ENDS, " ")),
            format: Format::Lists,
        })
    }

    /// Whether the argument has several lines, as `"$(cat input.txt)"` does. A plain column, as
    /// from `"$(seq 5 7)"`, counts as one line unless a format is named.
    fn is_text_of_a_file(&self, argument: &OsStr) -> bool {
        let text = argument.to_string_lossy();
        let text = text.trim();
        if !text.contains(LINE_ENDS) {
            return false;
        }
        self.format != Format::Auto || !is_plain_column(text)
    }
}

/// Whether no line holds anything but one number.
fn is_plain_column(text: &str) -> bool {
    text.split(LINE_ENDS)
        .map(|line| line.trim().trim_end_matches([',', ';']))
        .all(|line| line.is_empty() || is_number(line))
}

/// Whether a file with this line could hold a count and its values, or values alone.
fn is_ambiguous(line: &str) -> bool {
    let winner = Reader::new(line.as_bytes(), Format::Auto).next_winner();
    winner.is_err_and(|error| error.kind() == ReadErrorKind::AmbiguousFormat)
}

fn refuse_if_number_and_file(argument: &Path) -> Result<()> {
    if is_file(argument) && is_numbers(&argument.to_string_lossy()) {
        let name = path_name(argument);
        bail!(
            "`{name}` is both a number and a file: write ./{name} for the file, \
             or put the set in brackets, like '{{{name}}}', for the number"
        );
    }
    Ok(())
}

/// Whether there is something to read under this name, which may also be a pipe or a device.
fn is_file(argument: &Path) -> bool {
    argument.as_os_str() == "-" || (argument.exists() && !argument.is_dir())
}

fn is_number(word: &str) -> bool {
    word.parse::<Number>().is_ok()
}

/// Whether the text reads as one or more bare numbers.
fn is_numbers(text: &str) -> bool {
    let mut words = text
        .split(SEPARATORS)
        .filter(|word| !word.is_empty())
        .peekable();
    words.peek().is_some() && words.all(is_number)
}

/// Whether an argument that names no file is more likely a set, right or wrong, than a file name.
fn looks_typed(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let has_lines = text.contains('\n');
    // `input (1).txt` is a file name.
    let has_brackets =
        text.starts_with(BRACKETS) || (text.contains(BRACKETS) && argument.extension().is_none());
    let has_digits_and_no_name =
        text.contains(|c: char| c.is_ascii_digit()) && !text.contains(belongs_to_a_name);
    let starts_with_a_number = text.split(SEPARATORS).next().is_some_and(is_number);
    has_lines || has_brackets || has_digits_and_no_name || starts_with_a_number
}

/// Whether a character is at home in a path, but not in a number such as `1e9`.
fn belongs_to_a_name(character: char) -> bool {
    character == '/' || (character.is_alphabetic() && !matches!(character, 'e' | 'E'))
}
