//! `diffgame test`.

use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use diffgame_core::Names;

use super::JudgeFlag;
use crate::{
    escape::path_name,
    judge::{
        generate::order::{DEFAULT_RUNS, DEFAULT_SEED, Generator},
        languages::{
            build::Solution,
            recipe::{Recipe, Source},
        },
        packs::find,
        problem::limits::MEMORY_MIB,
        process::{run::Limits, runner},
        trial::{
            search::{Progress, Tests, Trial},
            verdict::Verdict,
        },
    },
    output::{
        report::{self, Finding, Findings},
        terminal,
    },
};

/// Find the smallest input on which a solution fails, and name its mistake
///
/// Exits 0 if the solution passes every test, and 1 if not. This is no sandbox: the solution runs
/// with your rights.
#[derive(clap::Args)]
#[command(
    override_usage = "diffgame test [OPTIONS] <SOURCE>\n       diffgame test [OPTIONS] -- <COMMAND>...",
    after_help = "\
Examples:
  diffgame test solution.cpp
  diffgame test --judge code360 --function numberGame Solution.java
  diffgame test --save failing.in -- php solution.php"
)]
pub struct Args {
    /// A solution in C, C++, Rust, Java, Python or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,

    /// A program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,

    #[command(flatten)]
    contest: JudgeFlag,

    /// Test this function or method of SOURCE, which takes the array and returns the winner
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,

    /// Run your own inputs in place of generated ones
    #[arg(long, value_name = "FILE|DIR", conflicts_with = "runs")]
    input: Vec<PathBuf>,

    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = DEFAULT_RUNS as u32, value_parser = value_parser!(u32).range(1..))]
    runs: u32,

    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,

    /// How many inputs to run at once [default: the number of cores, up to 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    jobs: Option<u8>,

    /// Wall time for each input [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Peak resident memory
    #[arg(long, value_name = "MIB", default_value_t = MEMORY_MIB, value_parser = value_parser!(u32).range(16..=1 << 20))]
    memory_limit: u32,

    /// What the first and second player are called [default: Alice,Bob; with --function, also A,B]
    #[arg(long, value_name = "A,B")]
    names: Option<Names>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 3600, like 1.5")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let tests = args.tests()?;
    let recipe = args.source.as_deref().map(|path| args.recipe(path)).transpose()?;
    args.save.as_deref().map(|path| args.check_save(path)).transpose()?;
    let findings = runner::until_interrupted(|| args.try_solution(recipe, &tests))?;
    let out = &mut anstream::stdout().lock();
    let shown = if args.json { findings.write_json(out) } else { findings.write(out) };
    if let (Some(path), Some(failure)) = (&args.save, findings.failure()) {
        fs::write(path, findings.judge.input(&failure.test)).with_context(|| find::cannot("write", path))?;
        terminal::note(format_args!("saved the input in {}", path_name(path)));
    }
    shown?;
    out.flush()?;
    Ok(ExitCode::from(u8::from(findings.verdict() != Verdict::Accepted)))
}

impl Args {
    fn tests(&self) -> Result<Tests> {
        let judge = self.contest.judge;
        if self.input.is_empty() {
            return Ok(Tests::Generated {
                generator: Generator { judge, seed: self.seed },
                count: self.runs as usize,
            });
        }
        let listing = find::list(&self.input)?;
        report::note_skipped(&listing);
        let read = |path: &PathBuf| Ok((path_name(path), find::read_test(path, judge)?));
        listing.inputs.iter().map(read).collect::<Result<_>>().map(Tests::Own)
    }

    fn recipe(&self, path: &Path) -> Result<Recipe> {
        let text = find::decode(&find::read(path)?)?;
        let is_compiled = path
            .extension()
            .is_some_and(|extension| ["c", "cpp", "cc", "java"].iter().any(|known| extension == *known));
        if is_compiled && self.function.is_none() && !text.contains("main") {
            terminal::note("the source has no main: if it is only a function, use --function NAME");
        }
        let (function, judge) = (self.function.as_deref(), self.contest.judge);
        Source { path, text, function, judge, memory_mib: self.memory_limit }.recipe()
    }

    fn check_save(&self, path: &Path) -> Result<()> {
        let is_it = |input: &PathBuf| {
            path.canonicalize()
                .is_ok_and(|path| input.canonicalize().is_ok_and(|input| path.starts_with(input)))
        };
        ensure!(
            !self.input.iter().any(is_it),
            "{} is one of the inputs: name another file to save to",
            path_name(path)
        );
        find::ensure_replaceable(path)
    }

    fn try_solution(&self, recipe: Option<Recipe>, tests: &Tests) -> Result<Findings> {
        let judge = self.contest.judge;
        let limits =
            Limits { time: self.time_limit.unwrap_or(judge.time_limit()), memory_mib: self.memory_limit };
        let findings = |names, finding| Findings { judge, seed: self.seed, limits, names, finding };
        let names = self.names.clone().unwrap_or_default();
        let solution =
            match recipe.map_or_else(|| Solution::of_command(&self.command).map(Ok), Solution::build)? {
                Ok(solution) => solution,
                Err(error) => return Ok(findings(names, Finding::NotBuilt(error))),
            };
        let bar = terminal::progress_bar(tests.len() as u64, "tests")?;
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        let mut trial = Trial {
            solution: &solution,
            tests,
            judge,
            limits,
            jobs: self.jobs.map_or(cores, usize::from),
            names,
            is_driven: self.function.is_some(),
            progress: &|progress| match progress {
                Progress::Passed => bar.inc(1),
                Progress::Shrinking => bar.set_message(", shrinking a failure"),
            },
        };
        if trial.is_driven && self.names.is_none() {
            trial.allow_initials()?;
        }
        let report = trial.run()?;
        Ok(findings(trial.names, Finding::Tried(Box::new(report))))
    }
}
