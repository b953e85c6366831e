//! `diffgame grade`.

use std::{io, path::PathBuf, process::ExitCode};

use anyhow::{Result, anyhow};

use super::flags::TrialFlags;
use crate::{
    judge::{
        generate::STRONG_RUNS,
        grade::{grade, submissions},
        process::{Sandbox, until_interrupted},
        trial::{Aim, Trial, Verdict},
    },
    output::{marks::Marks, report::ReportView, terminal},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame grade hand-ins
  diffgame grade --input my-tests --csv hand-ins > marks.csv
  diffgame grade --max-cases 100 --max-size 1000 --max-value 1e18 hand-ins")]
pub struct Args {
    /// Submissions, or folders that hold them at any depth
    #[arg(value_name = "FILES|DIR", required = true)]
    paths: Vec<PathBuf>,

    /// Test this function in each submission that has it
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// Print one JSON object a line
    #[arg(long)]
    json: bool,

    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Run the submissions with your own rights, and not confined by bwrap
    #[arg(long)]
    no_sandbox: bool,

    #[command(flatten)]
    flags: TrialFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (tests, submissions) = (args.flags.tests(STRONG_RUNS)?, submissions(&args.paths)?);
    let sandbox = (!args.no_sandbox).then(|| args.sandbox()).transpose()?;
    let trial = Trial { sandbox: sandbox.as_ref(), ..args.flags.trial(&tests, Aim::Marks)? };
    let reports = until_interrupted(|| {
        let bar = terminal::progress_bar(submissions.len() as u64, "submissions")?;
        bar.tick();
        grade(&submissions, args.function.as_deref(), &trial, &|| bar.inc(1))
    })?;
    let (problem, seed) = (trial.problem, args.flags.seed);
    let rows = submissions.iter().zip(&reports);
    let rows = rows.map(|(submission, report)| ReportView { report, file: &submission.path, problem, seed });
    let marks = Marks { rows: rows.collect(), tests: tests.len() };
    marks.rows.iter().find(|row| row.report.lacked_sanitizers).inspect(|row| row.note_unchecked());
    let shown = match (args.json, args.csv) {
        (true, _) => marks.write_json(&mut io::stdout().lock()),
        (_, true) => marks.write_csv(&mut io::stdout().lock()),
        _ => marks.write_table(&mut anstream::stdout().lock()),
    };
    terminal::exit_status(reports.iter().any(|report| report.verdict != Verdict::Accepted), shown)
}

impl Args {
    fn sandbox(&self) -> Result<Sandbox> {
        // Each file that is named may have its answer, or a classmate's work, beside it.
        let folder_of = |path: &PathBuf| if path.is_dir() { path.clone() } else { path.with_file_name(".") };
        let secrets: Vec<_> = self.paths.iter().chain(&self.flags.input).map(folder_of).collect();
        Sandbox::new(&secrets).map_err(|error| {
            anyhow!(
                "cannot confine the submissions with bwrap ({error}): install it, from the package \
                 bubblewrap, or give --no-sandbox to run them with your own rights"
            )
        })
    }
}
