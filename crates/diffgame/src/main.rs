//! The `diffgame` command.

mod commands;
mod escape;
mod files;
mod input;
mod judge;
mod output;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;
use output::terminal;

fn main() -> ExitCode {
    if let Some(status) = judge::process::serve_if_warden() {
        return status;
    }
    let result = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Left to itself, clap would not report help that could not be written.
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Into::into),
    };
    match result {
        Ok(status) => status,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
