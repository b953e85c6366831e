//! One file for each subcommand. They parse flags and print; the game is in the library.

mod audit;
mod completions;
mod explain;
mod flags;
mod generate;
mod grade;
mod play;
mod playout;
mod reach;
mod replay;
mod solve;
mod test;

use std::process::ExitCode;

use anyhow::Result;
use diffgame_core::Names;

/// Solve, explain and play the difference game, and test solutions to it
///
/// Two players take turns adding |x - y| to a set of distinct positive integers, when it is not
/// there yet. Who cannot move loses.
#[derive(clap::Parser)]
#[command(name = "diffgame", version, max_term_width = 100, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  diffgame solve 5 6 7
  diffgame explain 8 10
  diffgame play 25 36
  diffgame test solution.cpp
  diffgame grade hand-ins";

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Reach(reach::Args),
    Playout(playout::Args),
    Replay(replay::Args),
    Play(play::Args),
    Test(test::Args),
    Gen(generate::Args),
    Audit(audit::Args),
    Grade(grade::Args),
    Completions(completions::Args),
}

#[derive(clap::Args)]
struct NamesFlag {
    /// What the first and second player are called
    #[arg(long, value_name = "A,B", default_value = "Alice,Bob")]
    names: Names,
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Solve(args) => solve::run(&args),
            Command::Explain(args) => explain::run(&args),
            Command::Reach(args) => reach::run(&args),
            Command::Playout(args) => playout::run(&args),
            Command::Replay(args) => replay::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Test(args) => test::run(&args),
            Command::Gen(args) => generate::run(&args),
            Command::Audit(args) => audit::run(&args),
            Command::Grade(args) => grade::run(&args),
            Command::Completions(args) => completions::run(&args),
        }
    }
}
