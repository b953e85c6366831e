//! The flags that `test`, `grade`, `gen` and `audit` share.

use std::{path::PathBuf, thread, time::Duration};

use anyhow::{Result, ensure};
use clap::{
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use diffgame_core::{Names, Number};
use diffgame_judge::{
    escape::path_name,
    generate::{Generator, Suite},
    packs::{
        find::{self, TestFiles},
        test_file,
    },
    problem::{PRESETS, Problem},
    trial::{Aim, ListedTest, Reading, Tests, Trial},
};

use crate::output::{audit::note_skipped, text::input_limits};

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct ProblemFlags {
    /// Whose format and limits to start from
    #[arg(long, value_parser = preset(), default_value = PRESETS[0].preset)]
    judge: Problem,

    /// The most cases in an input. With more than one, an input starts with their count
    #[arg(long, value_name = "T", value_parser = whole_number)]
    max_cases: Option<u64>,

    /// The most values in a set. T times N may be 1e7
    #[arg(long, value_name = "N", value_parser = whole_number)]
    max_size: Option<u64>,

    /// The largest value, up to 1e18
    #[arg(long, value_name = "V", value_parser = whole_number)]
    max_value: Option<u64>,
}

fn preset() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(PRESETS.iter().filter_map(name_and_help)).try_map(preset_named)
}

fn name_and_help(problem: &Problem) -> Option<PossibleValue> {
    let help = format!("{}; {} s", input_limits(problem), problem.time.as_secs());
    Some(PossibleValue::new(problem.preset?).help(help))
}

fn preset_named(name: String) -> Result<Problem, &'static str> {
    let found = PRESETS
        .into_iter()
        .find(|problem| problem.preset == Some(&name));
    found.ok_or("no such judge")
}

/// A number too large for 64 bits is left for the limit's own refusal.
fn whole_number(text: &str) -> Result<u64, diffgame_core::ParseNumberError> {
    Ok(text.parse::<Number>()?.to_u64().unwrap_or(u64::MAX))
}

impl ProblemFlags {
    pub fn problem(&self) -> Result<Problem> {
        self.judge
            .with_limits(self.max_cases, self.max_size, self.max_value)
    }
}

#[derive(clap::Args)]
pub struct TrialFlags {
    /// Run your own inputs in place of generated ones
    #[arg(long, value_name = "FILE|DIR", conflicts_with = "runs")]
    pub input: Vec<PathBuf>,

    /// How many inputs to generate, the strongest first [default: 300 for test, 110 for grade]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    runs: Option<u32>,

    /// The same seed gives the same inputs [default: 346 for test; grade draws one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,

    /// How many programs to run at once [default: the number of cores, up to 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    jobs: Option<u8>,

    /// What the first and second player are called [default: Alice,Bob; for a function, also A,B]
    #[arg(long, value_name = "A,B")]
    names: Option<Names>,

    /// Judge only the winner's name, so that prompts, titles and a crash after the answer pass
    #[arg(long)]
    lenient: bool,

    #[command(flatten)]
    problem: ProblemFlags,

    #[command(flatten)]
    resources: ResourceFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct ResourceFlags {
    /// Wall time for each input [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Peak resident memory, stack included [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(16..=1 << 20))]
    memory_limit: Option<u32>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds from 0.001 to 3600, like 1.5"),
    }
}

impl ResourceFlags {
    pub fn applied_to(&self, problem: Problem) -> Problem {
        Problem {
            time: self.time_limit.unwrap_or(problem.time),
            memory_mib: self.memory_limit.unwrap_or(problem.memory_mib),
            ..problem
        }
    }
}

impl TrialFlags {
    pub fn problem(&self) -> Result<Problem> {
        Ok(self.resources.applied_to(self.problem.problem()?))
    }

    pub fn tests(&self, default_runs: usize, seed: u64) -> Result<Tests> {
        let problem = self.problem()?;
        if self.input.is_empty() {
            let count = self.runs.map_or(default_runs, |runs| runs as usize);
            return Ok(Tests::Generated(Suite::new(
                Generator { problem, seed },
                count,
            )));
        }
        let listing = find::list(&self.input, &self.names.clone().unwrap_or_default())?;
        note_skipped(&listing);
        let mut tests = Vec::new();
        for TestFiles { input: path, .. } in &listing.tests {
            tests.push(ListedTest {
                origin: path_name(path),
                test: test_file::read_test(path, problem)?,
            });
        }
        Ok(Tests::Listed(tests))
    }

    /// A trial with no sandbox, which shows no progress.
    pub fn trial<'a>(&'a self, tests: &'a Tests, aim: Aim) -> Result<Trial<'a>> {
        Ok(Trial {
            problem: self.problem()?,
            tests,
            aim,
            jobs: self.jobs(),
            names: self.names.as_ref(),
            reading: self.reading()?,

            sandbox: None,
            progress: &|_| {},
        })
    }

    fn jobs(&self) -> usize {
        match self.jobs {
            Some(jobs) => jobs.into(),
            None => thread::available_parallelism().map_or(1, |cores| cores.get().min(8)),
        }
    }

    fn reading(&self) -> Result<Reading> {
        let reading = if self.lenient {
            Reading::Lenient
        } else {
            Reading::Strict
        };
        if let Some(names) = &self.names {
            ensure!(
                reading.can_tell_apart(names),
                "--lenient ignores case, so it cannot tell these names apart"
            );
        }
        Ok(reading)
    }
}
