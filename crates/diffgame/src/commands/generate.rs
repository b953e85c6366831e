//! `diffgame gen`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;

use super::{JudgeFlag, NamesFlag};
use crate::{
    escape::path_name,
    judge::{
        generate::order::{DEFAULT_SEED, Generator},
        packs::write,
    },
    output::terminal::note,
};

/// Write a pack of tests that catches the known mistakes, or print one input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame gen tests
  diffgame gen --judge code360 --names A,B tests
  diffgame gen --seed 7 | ./solution")]
pub struct Args {
    /// A new or empty folder for NAME.in and NAME.out files. Without it, one input is printed
    dir: Option<PathBuf>,

    #[command(flatten)]
    contest: JudgeFlag,

    /// The same seed gives the same bytes [default: 346 for a pack, and a fresh one for one input]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    players: NamesFlag,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let judge = args.contest.judge;
    if let Some(folder) = &args.dir {
        let seed = args.seed.unwrap_or(DEFAULT_SEED);
        let count = write::write(folder, Generator { judge, seed }, &args.players.names)?;
        note(format_args!(
            "wrote {count} tests for {} to {}, with seed {seed}",
            judge.name(),
            path_name(folder)
        ));
    } else {
        let seed = args.seed.unwrap_or_else(|| {
            let fresh = RandomState::new().hash_one(()) >> 32;
            note(format_args!("seed {fresh}"));
            fresh
        });
        io::stdout().write_all(judge.input(&Generator { judge, seed }.any_test()).as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}
