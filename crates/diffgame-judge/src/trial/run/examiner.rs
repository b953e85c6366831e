//! Putting one test to a program, and reading what it answers.

use anyhow::Result;
use diffgame_core::{Names, Player};

use crate::{
    problem::{Problem, Test},
    process::{Limits, MAX_FILE_MIB, MAX_OUTPUT_BYTES, Run, Runner},
    trial::{
        answer::{Answer, Phrase, Reading, Verdict, lenient_answer, mentions, strict_answer},
        setting::Trial,
    },
};

const PROMPT_BYTES: usize = 64;
const ALL_PROMPTS_BYTES: usize = 32 << 20;

/// A program that lingers is first given the time limit divided by these.
const SHORT_WAITS: [u32; 2] = [16, 4];

/// What a lenient trial has learnt of a program, and overlooks.
#[derive(Default)]
pub struct Habits {
    /// The names that it prints whatever the input, as in the title `Alice and Bob`.
    pub titles: Vec<Phrase>,
    /// It does not end once it has answered.
    pub lingers: bool,
}

static NO_HABITS: Habits = Habits {
    titles: Vec::new(),
    lingers: false,
};

/// All that it takes to run one test and judge the run. Every step of a trial is given one.
#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub problem: Problem,
    pub names: &'a Names,
    pub reading: Reading,
    pub habits: &'a Habits,
}

impl<'a> Examiner<'a> {
    /// It knows nothing of the program's habits yet.
    pub fn new(trial: &Trial, names: &'a Names) -> Self {
        Self {
            problem: trial.problem,
            names,
            reading: trial.reading,
            habits: &NO_HABITS,
        }
    }

    pub fn made_lenient(&self) -> Self {
        Self {
            reading: Reading::Lenient,
            ..*self
        }
    }

    pub fn limits(&self) -> Limits {
        let names = self.names;
        let longest_name = names
            .of(Player::First)
            .len()
            .max(names.of(Player::Second).len());
        let longest_answer = (longest_name + "\r\n".len()) * self.problem.max_cases;
        Limits {
            time: self.problem.time,
            memory_mib: self.problem.memory_mib,
            output_bytes: MAX_OUTPUT_BYTES.max(2 * longest_answer),
            file_mib: MAX_FILE_MIB,
            keeps_input_open: false,
        }
    }

    pub fn attempt(&self, runner: &mut impl Runner, test: &Test) -> Result<Run> {
        self.attempt_within(runner, test, self.limits())
    }

    pub fn attempt_within(
        &self,
        runner: &mut impl Runner,
        test: &Test,
        limits: Limits,
    ) -> Result<Run> {
        let input = self.problem.input(test);
        let limits = self.with_room_for_prompts(limits, test);
        if self.habits.lingers {
            // Waiting out the whole limit after each answer would take minutes.
            for divisor in SHORT_WAITS {
                let time = limits.time / divisor;
                let run = runner.run(input.as_bytes(), Limits { time, ..limits })?;
                if self.verdict(&run, test) != Verdict::TimeLimit {
                    return Ok(run);
                }
            }
        }
        runner.run(input.as_bytes(), limits)
    }

    /// A run with no other run or build of ours beside it.
    pub fn attempt_alone(&self, runner: &mut impl Runner, test: &Test) -> Result<Run> {
        let limits = self.with_room_for_prompts(self.limits(), test);
        runner.run_alone(self.problem.input(test).as_bytes(), limits)
    }

    /// A lenient trial lets a program ask for each value.
    fn with_room_for_prompts(&self, mut limits: Limits, test: &Test) -> Limits {
        if self.reading == Reading::Lenient {
            limits.output_bytes += ALL_PROMPTS_BYTES.min(PROMPT_BYTES * test.values().count());
        }
        limits
    }

    /// Whether a time-out may be the machine's. It is not if the run had the CPU all the while.
    pub fn may_have_stalled(&self, run: &Run, test: &Test) -> bool {
        // The kernel's figure is a few ticks short.
        let was_always_busy = run.cpu_time >= self.problem.time * 19 / 20;
        self.verdict(run, test) == Verdict::TimeLimit && !was_always_busy
    }

    /// A run, repeated alone if the machine may have stalled.
    pub fn attempt_until_sure(&self, runner: &mut impl Runner, test: &Test) -> Result<Run> {
        let run = self.attempt(runner, test)?;
        if self.may_have_stalled(&run, test) {
            self.attempt_alone(runner, test)
        } else {
            Ok(run)
        }
    }

    pub fn passes(&self, runner: &mut impl Runner, test: &Test) -> Result<bool> {
        let run = self.attempt(runner, test)?;
        Ok(self.verdict(&run, test) == Verdict::Accepted)
    }

    pub fn answer(&self, run: &Run, test: &Test) -> Option<Answer> {
        let cases = test.cases.len();
        match self.reading {
            Reading::Strict => strict_answer(run, self.names, cases),
            Reading::Lenient => lenient_answer(run, self.names, &self.habits.titles, cases),
        }
    }

    pub fn verdict(&self, run: &Run, test: &Test) -> Verdict {
        Verdict::of(run, self.answer(run, test).as_ref(), test)
    }

    /// Whether a name stands anywhere in the output.
    pub fn mentions_a_player(&self, run: &Run) -> bool {
        !mentions(run, self.names, &[], 1).is_empty()
    }
}
