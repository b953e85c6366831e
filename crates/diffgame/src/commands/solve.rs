//! `diffgame solve`.

use std::{
    cell::RefCell,
    io::{self, Read, Write},
    process::ExitCode,
};

use anyhow::Result;
use diffgame_core::{Names, Player, ReadError, Reader};

use super::NamesFlag;
use crate::{
    input::{
        arguments::{SetArgs, SetInput},
        source::Input,
    },
    output::terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame solve 5 6 7
  diffgame solve input.txt
  diffgame solve --names A,B < arrays.txt
  seq 2 2 1000 | diffgame solve --format set --json")]
pub struct Args {
    #[command(flatten)]
    sets: SetArgs,

    #[command(flatten)]
    players: NamesFlag,

    /// Print one JSON object a line, with the gcd and the number of moves
    #[arg(long)]
    json: bool,

    /// Skip the check for repeated values, and stream a set of any size in constant memory
    #[arg(long)]
    assume_distinct: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let out = RefCell::new(terminal::bulk_output());
    for sets in args.sets.inputs()? {
        args.sets.note_possible_count(&sets);
        let solved = solve(args, &sets, &out);
        // The answers before a bad set are printed too.
        out.borrow_mut().flush()?;
        solved?;
    }
    Ok(ExitCode::SUCCESS)
}

fn solve(args: &Args, sets: &SetInput, out: &RefCell<impl Write>) -> Result<()> {
    let source = FlushBeforeWaiting {
        source: sets
            .input
            .open("sets, like {5, 6, 7} or a judge's input,")?,
        out,
    };
    let mut reader = Reader::new(source, sets.format).assume_distinct(args.assume_distinct);
    if args.json {
        print_outcomes(&sets.input, &mut reader, &args.players.names, out)
    } else {
        print_winners(&sets.input, &mut reader, &args.players.names, out)
    }
}

fn print_winners(
    input: &Input,
    reader: &mut Reader<impl Read>,
    names: &Names,
    out: &RefCell<impl Write>,
) -> Result<()> {
    let lines = TextOfSides::new(names, |name| format!("{name}\n"));
    if input.is_regular_file() {
        // A file is read ahead, which lets a second core check for repeats.
        let first = reader.winners().next();
        // The titles are known only once the first set is read.
        input.note_titles(reader.titles_skipped());
        print_each(input, first.into_iter(), &lines, out)?;
        print_each(input, reader.winners(), &lines, out)
    } else {
        // A pipe is answered set by set, as its sender may be waiting.
        for winner in input.read_each(reader, Reader::next_winner) {
            let line = lines.of(winner?);
            out.borrow_mut().write_all(line.as_bytes())?;
        }
        Ok(())
    }
}

fn print_each(
    input: &Input,
    winners: impl Iterator<Item = Result<Player, ReadError>>,
    lines: &TextOfSides,
    out: &RefCell<impl Write>,
) -> Result<()> {
    for winner in winners {
        let winner = winner.map_err(|error| input.refusal(&error))?;
        out.borrow_mut().write_all(lines.of(winner).as_bytes())?;
    }
    Ok(())
}

fn print_outcomes(
    input: &Input,
    reader: &mut Reader<impl Read>,
    names: &Names,
    out: &RefCell<impl Write>,
) -> Result<()> {
    let quoted = TextOfSides::new(names, |name| serde_json::Value::from(name).to_string());
    for game in input.read_each(reader, Reader::next_outcome) {
        let game = game?;
        writeln!(
            out.borrow_mut(),
            r#"{{"winner":{},"size":{},"gcd":"{}","max":"{}","final_size":"{}","moves":"{}"}}"#,
            quoted.of(game.winner()),
            game.size(),
            game.gcd(),
            game.max(),
            game.final_size(),
            game.moves()
        )?;
    }
    Ok(())
}

/// What is printed for each side. It is worded once, as there may be millions of sets.
struct TextOfSides([String; 2]);

impl TextOfSides {
    fn new(names: &Names, word: impl Fn(&str) -> String) -> Self {
        Self([Player::First, Player::Second].map(|side| word(names.of(side))))
    }

    fn of(&self, side: Player) -> &str {
        // An index, as a branch would be mispredicted for every other set.
        &self.0[usize::from(side == Player::Second)]
    }
}

/// Prints the answers so far before each read. A program that sends one set and waits for its
/// winner would otherwise wait for ever.
struct FlushBeforeWaiting<'a, W> {
    source: Box<dyn Read>,
    out: &'a RefCell<W>,
}

impl<W: Write> Read for FlushBeforeWaiting<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails, the flush in `run` fails too, and reports a write error, not a read error.
        self.out.borrow_mut().flush()?;
        self.source.read(buffer)
    }
}
