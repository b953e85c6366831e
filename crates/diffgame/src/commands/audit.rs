//! `diffgame audit`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use diffgame_judge::packs::{audit::audit, find};

use super::{NamesFlag, flags::ProblemFlags};
use crate::output::{self, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame audit tests
  diffgame audit --judge code360 01.in 02.in")]
pub struct Args {
    /// Inputs, or folders of them. Answers are found by name: 1.in and 1.out, 01 and 01.a,
    /// in/1 and out/1
    #[arg(value_name = "DIR|FILES", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    players: NamesFlag,

    /// Print one JSON object, with `faults`, `survivors`, `add` and `unreached`
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: ProblemFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let problem = args.limits.problem()?;
    let names = &args.players.names;
    let listing = find::list(&args.paths, names)?;
    output::audit::note_skipped(&listing);
    let audit = audit(&listing, problem, names)?;
    output::audit::note_unanswered(&listing);
    let out = &mut anstream::stdout().lock();
    let written = if args.json {
        output::audit::write_json(out, &audit, &problem)
    } else {
        output::audit::write(out, &audit, &problem)
    };
    terminal::exit_status(!audit.faults.is_empty(), written)
}
