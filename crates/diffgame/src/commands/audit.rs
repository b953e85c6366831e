//! `diffgame audit`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::Result;
use serde_json::json;

use super::{JudgeFlag, NamesFlag};
use crate::{
    judge::{
        packs::{
            audit::{Audit, audit},
            find,
        },
        problem::limits::Judge,
    },
    output::{
        report,
        terminal::{BAD, BOLD},
        text::{counted, write_block, write_wrapped},
    },
};

/// Check your own tests: are they valid, are their answers right, and what do they miss?
///
/// Exits 1 if an input or an answer is at fault. Mistakes that pass all the tests are only listed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame audit tests
  diffgame audit --judge code360 01.in 02.in")]
pub struct Args {
    /// Inputs, or folders of them. An answer is the .out or .ans file beside its input
    #[arg(value_name = "DIR|FILES", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    contest: JudgeFlag,

    #[command(flatten)]
    players: NamesFlag,

    /// Print one JSON object, with `faults` and `survivors`
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let listing = find::list(&args.paths)?;
    report::note_skipped(&listing);
    let audit = audit(&listing, args.contest.judge, &args.players.names)?;
    let out = &mut anstream::stdout().lock();
    if args.json {
        let survivors: Vec<_> = audit.survivors.iter().map(|mistake| mistake.id).collect();
        writeln!(out, "{}", json!({ "faults": audit.faults, "survivors": survivors }))?;
    } else {
        write_findings(out, &audit, args.contest.judge)?;
    }
    Ok(ExitCode::from(u8::from(!audit.faults.is_empty())))
}

fn write_findings(out: &mut impl Write, audit: &Audit, judge: Judge) -> Result<()> {
    for fault in &audit.faults {
        writeln!(out, "{BAD}fault:{BAD:#} {fault}")?;
    }
    let (inputs, answers) = (counted(audit.inputs, "input"), counted(audit.answers, "answer"));
    writeln!(
        out,
        "Checked {inputs} and {answers} for {}: {}.",
        judge.name(),
        counted(audit.faults.len(), "fault")
    )?;
    if audit.survivors.is_empty() {
        return Ok(writeln!(out, "The tests catch every known mistake.")?);
    }
    writeln!(out, "They miss {}:", counted(audit.survivors.len(), "known mistake"))?;
    for mistake in &audit.survivors {
        let what = mistake.advice.split_inclusive(". ").next().unwrap_or_default().trim_end();
        writeln!(out)?;
        write_wrapped(out, &format!("{BOLD}{}:{BOLD:#} {what} Add this input:", mistake.id))?;
        write_block(out, judge.input(&mistake.example()).as_bytes())?;
    }
    Ok(())
}
