//! For tests: trials with a function in the place of a process.

use anyhow::Result;

use super::{Aim, Reading, Report, Tests, Trial, steps::examine};
use crate::{
    build::Program,
    generate::{DEFAULT_SEED, Generator, STRONG_RUNS, Suite},
    problem::{PRESETS, Problem, gcd_of, max_of},
    process::{End, Folder, Limits, Run, Runner},
};

/// What a pretended solution is given.
pub struct Call {
    /// The numbers of the input, counts included.
    pub input: Vec<u64>,
    pub is_alone: bool,
}

impl Call {
    /// The values of an input that has no count of cases.
    pub fn set(&self) -> &[u64] {
        &self.input[1..]
    }

    /// The sets of the input, as far as it is in the problem's format.
    pub fn sets(&self, problem: Problem) -> Vec<&[u64]> {
        let mut rest = &self.input[usize::from(problem.counts_cases)..];
        let mut sets = Vec::new();
        while let [size, values @ ..] = rest {
            let size = *size as usize;
            if size < 2 || size > values.len() {
                break;
            }
            sets.push(&values[..size]);
            rest = &values[size..];
        }
        sets
    }
}

pub type Behaviour<'a> = &'a (dyn Fn(&Call) -> Run + Sync);

struct Pretend<'a>(Behaviour<'a>);

impl Pretend<'_> {
    fn call(&self, input: &[u8], is_alone: bool) -> Result<Run> {
        let words = str::from_utf8(input)?.split_whitespace();
        let input = words.map(str::parse).collect::<Result<_, _>>()?;
        Ok(self.0(&Call { input, is_alone }))
    }
}

impl Runner for Pretend<'_> {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run> {
        if limits.keeps_input_open {
            // A pretended solution reads its whole input.
            return Ok(times_out());
        }
        self.call(input, false)
    }

    fn run_alone(&mut self, input: &[u8], _: Limits) -> Result<Run> {
        self.call(input, true)
    }
}

pub fn prints(text: &str) -> Run {
    Run {
        end: End::Exited(0),
        read_input: true,
        stdout: text.into(),
        ..Run::default()
    }
}

pub fn times_out() -> Run {
    Run {
        end: End::OutOfTime,
        ..Run::default()
    }
}

pub fn winner(set: &[u64]) -> &'static str {
    let final_size = max_of(set) / gcd_of(set);
    if final_size % 2 != set.len() as u64 % 2 {
        "Alice"
    } else {
        "Bob"
    }
}

pub fn loser(set: &[u64]) -> &'static str {
    if winner(set) == "Alice" {
        "Bob"
    } else {
        "Alice"
    }
}

pub fn answers(set: &[u64]) -> Run {
    prints(winner(set))
}

pub fn answers_wrongly_if(is_wrong: bool, set: &[u64]) -> Run {
    prints(if is_wrong { loser(set) } else { winner(set) })
}

/// The trial of `test` with no flags, but with no tests yet.
pub fn plain_trial() -> Trial<'static> {
    static NO_TESTS: Tests = Tests::Listed(Vec::new());
    Trial {
        problem: PRESETS[0],
        tests: &NO_TESTS,
        aim: Aim::Counterexample,
        jobs: 1,
        names: None,
        reading: Reading::Strict,

        sandbox: None,
        progress: &|_| {},
    }
}

pub fn strong_tests(problem: Problem, seed: u64) -> Tests {
    Tests::Generated(Suite::new(Generator { problem, seed }, STRONG_RUNS))
}

/// The report on a solution that runs in `folder`, from the trial's own tests.
pub fn report_in(folder: Folder, trial: Trial, behaviour: Behaviour) -> Report {
    let mut program = Program::of_command(&Vec::new()).unwrap();
    program.folder = folder;
    let mut runners: Vec<_> = (0..trial.jobs).map(|_| Pretend(behaviour)).collect();
    examine(&program, &mut runners, &trial).unwrap()
}

/// The report from the trial's own tests.
pub fn report_of(trial: Trial, behaviour: Behaviour) -> Report {
    report_in(Folder::Own, trial, behaviour)
}

/// The report from the strong tests of the default seed.
pub fn tried(trial: Trial, behaviour: Behaviour) -> Report {
    let tests = &strong_tests(trial.problem, DEFAULT_SEED);
    report_in(Folder::Own, Trial { tests, ..trial }, behaviour)
}

pub fn tested(behaviour: Behaviour) -> Report {
    tried(plain_trial(), behaviour)
}
