//! One file for each subcommand. They parse flags and print; the game is in the library.

mod completions;
mod solve;

use std::process::ExitCode;

use anyhow::Result;

use crate::names::Names;

/// Solve the difference game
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
  diffgame completions bash";

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Args),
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
            Command::Completions(args) => completions::run(&args),
        }
    }
}
