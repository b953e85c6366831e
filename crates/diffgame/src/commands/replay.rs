//! `diffgame replay`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use diffgame_core::{Names, Replay};
use diffgame_judge::prose::counted;

use super::NamesFlag;
use crate::{
    input::source::Input,
    output::terminal::{exit_status, note},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame replay game.txt
  diffgame playout 25 36 | diffgame replay")]
pub struct Args {
    /// The transcript. `-` reads standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    players: NamesFlag,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let input = Input::at(&args.file);
    let names = &args.players.names;
    let source = input.open("a set, like {5, 6, 7}, and then a move a line, like 7 - 5,")?;
    let replay = diffgame_core::replay(source).map_err(|error| input.refusal(&error))?;
    for remark in replay.notes(names) {
        note(format_args!("{}: {remark}", input.name()));
    }
    let shown = print_verdict(&replay, names);
    exit_status(replay.foul.is_some(), shown)
}

fn print_verdict(replay: &Replay, names: &Names) -> Result<()> {
    let game = &replay.position;
    let mut out = io::stdout();
    if let Some(foul) = &replay.foul {
        let mover = names.of(game.turn());
        writeln!(
            out,
            "Illegal move on line {}, {mover}'s {:#}: {}.",
            foul.line, foul.attempt, foul.reason
        )?;
    } else {
        let moves = counted(game.history().len(), "legal move");
        writeln!(out, "{moves} played. {}.", game.result(names))?;
    }
    Ok(())
}
