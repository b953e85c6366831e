//! `diffgame test`.

use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use diffgame_judge::{
    account::Account,
    candidates::{Call, Candidate, Solution},
    escape::path_name,
    files,
    generate::{DEFAULT_RUNS, DEFAULT_SEED},
    languages::{LANGUAGES, Language, language_of},
    packs::test_file,
    problem::Problem,
    process::until_interrupted,
    trial::{Aim, Progress, Report, Trial, Verdict, judge, judge_command, judge_source},
};

use super::flags::TrialFlags;
use crate::output::{
    report::{ReportView, note_lacking_sanitizers},
    terminal,
};

#[derive(clap::Args)]
#[command(
    override_usage = "diffgame test [OPTIONS] <SOURCE>\n       diffgame test [OPTIONS] -- <COMMAND>...",
    after_help = "\
Examples:
  diffgame test solution.cpp
  diffgame test --judge code360 --function numberGame Solution.java
  diffgame test --save failing.in -- lua solution.lua"
)]
pub struct Args {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    #[arg(help = format!("A solution in {}", language_names(|_| true)))]
    source: Option<PathBuf>,

    /// A program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,

    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    #[arg(help = format!(
        "Test this function of SOURCE, which takes the array and gives the winner (in {})",
        language_names(|language| language.driver.is_some())
    ))]
    function: Option<String>,

    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    flags: TrialFlags,
}

fn language_names(is_wanted: fn(&Language) -> bool) -> String {
    let wanted = LANGUAGES.iter().filter(|language| is_wanted(language));
    let names: Vec<&str> = wanted.map(|language| language.name).collect();
    names.join(", ")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let tests = args.flags.tests(DEFAULT_RUNS, args.seed())?;
    let solution = match &args.source {
        Some(path) => Some(args.solution(path)?),
        None => None,
    };
    if let Some(path) = &args.save {
        args.check_save(path)?;
    }
    let trial = args.flags.trial(&tests, Aim::Counterexample)?;
    let report = until_interrupted(|| args.judge_with_progress(solution.as_ref(), trial))?;

    let account = Account::of(&report, &trial.problem);
    note_lacking_sanitizers([&account]);
    let shown = args.show(&account, trial.problem);
    if let Some(path) = &args.save
        && let Some(failure) = &account.failure
    {
        fs::write(path, &failure.input).with_context(|| files::cannot("write", path))?;
        terminal::note(format_args!("saved the input in {}", path_name(path)));
    }
    terminal::exit_status(report.verdict != Verdict::Accepted, shown)
}

impl Args {
    fn seed(&self) -> u64 {
        self.flags.seed.unwrap_or(DEFAULT_SEED)
    }

    fn solution(&self, path: &Path) -> Result<Solution> {
        let problem = self.flags.problem()?;
        let solution = match Solution::read(path, problem) {
            Err(error) if language_of(path).is_none() => bail!(
                "{error}. To test any other program, put its command after `--`, \
                 like `diffgame test -- ./program`"
            ),
            read => read?,
        };
        ensure!(
            self.function.is_none() || solution.language.driver.is_some(),
            "a function cannot be tested alone in {}: leave out --function, and have its main \
             read the input",
            solution.language.name
        );
        Ok(solution)
    }

    /// Makes sure that saving to `path` loses nothing.
    fn check_save(&self, path: &Path) -> Result<()> {
        for input in &self.flags.input {
            ensure!(
                !lies_in(path, input),
                "{} is one of the inputs: name another file to save to",
                path_name(path)
            );
        }
        test_file::ensure_replaceable(path, self.flags.problem()?)
    }

    /// Judges the solution or, with none, the command.
    fn judge_with_progress(&self, solution: Option<&Solution>, trial: Trial) -> Result<Report> {
        let bar = terminal::progress_bar(trial.tests.count() as u64, "tests")?;
        let progress = &|progress| match progress {
            Progress::Passed => bar.inc(1),
            Progress::Shrinking => bar.set_message(", shrinking a failure"),
        };
        let trial = &Trial { progress, ..trial };
        match (solution, &self.function) {
            (Some(solution), Some(name)) => judge(
                Candidate {
                    solution,
                    call: Call::Named(name),
                },
                trial,
            ),
            (Some(solution), None) => judge_source(solution, trial),
            (None, _) => judge_command(&self.command, trial),
        }
    }

    fn show(&self, account: &Account, problem: Problem) -> Result<()> {
        let view = ReportView {
            account,
            file: self.source.as_deref().unwrap_or(Path::new("")),
            problem,
            seed: self.seed(),
        };
        let out = &mut anstream::stdout().lock();
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&view.json())?)?;
            Ok(())
        } else {
            view.write(out)
        }
    }
}

/// Whether `path` exists, and is `place` or is inside it.
fn lies_in(path: &Path, place: &Path) -> bool {
    match (path.canonicalize(), place.canonicalize()) {
        (Ok(path), Ok(place)) => path.starts_with(place),
        _ => false,
    }
}
