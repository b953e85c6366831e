//! The commands that a language's templates become.

use std::ffi::OsString;

use anyhow::Result;

use super::tools;
use crate::{
    languages::{Blanks, Language, Template},
    process::Command,
};

/// The template with its blanks filled, and with its program found.
pub fn of_template(template: Template, blanks: &Blanks) -> Result<Command> {
    let program = tools::find(&blanks.fill(template.programs))?;
    let mut command = vec![program];
    command.extend(blanks.fill_arguments(template));
    Ok(command)
}

/// The language's build, in its environment.
pub fn to_build(language: &Language, blanks: &Blanks) -> Result<Command> {
    let variables = blanks.fill(language.build_environment);
    let command = of_template(language.build, blanks)?;
    Ok(with_variables(&variables, command))
}

/// The command with these variables set, each given as `NAME=value`. They are set by the command
/// itself, as the sandbox clears the environment.
pub fn with_variables(variables: &[impl Into<OsString> + Clone], command: Command) -> Command {
    if variables.is_empty() {
        return command;
    }
    let mut whole = vec![OsString::from("/usr/bin/env")];
    whole.extend(variables.iter().cloned().map(Into::into));
    whole.extend(command);
    whole
}

/// The command with C's standard output written at each line end, or as it is if `stdbuf` is
/// missing.
pub fn line_buffered(command: &Command) -> Command {
    let Ok(stdbuf) = tools::find(&["stdbuf".into()]) else {
        return command.clone();
    };
    let mut whole = vec![stdbuf, "-oL".into()];
    whole.extend_from_slice(command);
    whole
}

pub fn with_flags(command: &Command, flags: &[&str]) -> Command {
    let mut whole = command.clone();
    whole.extend(flags.iter().map(OsString::from));
    whole
}
