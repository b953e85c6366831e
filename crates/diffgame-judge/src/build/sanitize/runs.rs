//! Running one of the further builds on some inputs.

use anyhow::Result;

use crate::{
    build::{command, stage::Stage},
    process::{End, Folder, Limits, Run, Runner},
};

/// The runs of the stage's file `program` with these variables, up to the first time-out.
pub fn run_each(
    stage: &Stage,
    program: &str,
    variables: &[&str],
    inputs: &[String],
    limits: Limits,
) -> Result<Vec<Run>> {
    let path = format!("../build/{program}");
    let command = command::with_variables(variables, vec![path.into()]);
    let mut job = stage.workspace.start(&command, Folder::Own)?;
    let mut runs = Vec::new();
    for input in inputs {
        let run = job.run(input.as_bytes(), limits)?;
        let is_out_of_time = run.end == End::OutOfTime;
        runs.push(run);
        if is_out_of_time {
            break;
        }
    }
    Ok(runs)
}
