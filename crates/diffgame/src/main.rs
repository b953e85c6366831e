//! The `diffgame` command.

mod commands;
mod input;
mod output;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use commands::Cli;
use output::terminal;

/// The exit status for bad usage, bad input, or a fault of the machine.
const FAILURE: u8 = 2;

fn main() -> ExitCode {
    if let Some(status) = diffgame_judge::process::serve_if_warden() {
        return status;
    }
    match run() {
        Ok(status) => status,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(FAILURE)
        }
    }
}

fn run() -> Result<ExitCode> {
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => {
            // Left to itself, clap would not report help that could not be written.
            help.print()?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
