//! A trial for each program of one hand-in.

use diffgame_judge::{
    candidates::{Candidate, Solution, candidates, defining},
    escape::path_name,
    problem::Group,
    process::DiskWatch,
    ranking::first_best,
    trial::{Trial, Verdict, judge, run_on_sample},
};

use super::{
    score::ProgramMark,
    sources::Sources,
    starters::Starters,
    trials::{Trials, TriedFile},
};
use crate::export::{File, HandIn};

const IS_A_HELPER: &str = "it is a helper: another file of the hand-in is the program";

/// What the instructor has said of the students' sources.
#[derive(Clone, Copy)]
pub struct Instructions<'a> {
    /// Sources that define this function are tested through it.
    pub function: Option<&'a str>,
    pub starters: &'a Starters,
}

pub struct Marker<'a> {
    instructions: Instructions<'a>,
    trial: Trial<'a>,
    /// The groups that have tests.
    groups: Vec<Group>,
}

impl<'a> Marker<'a> {
    pub fn new(instructions: Instructions<'a>, trial: Trial<'a>) -> Self {
        Self {
            instructions,
            trial,
            groups: trial.tests.groups(),
        }
    }

    pub fn try_hand_in(&self, hand_in: &HandIn) -> Trials {
        let disk = DiskWatch::start();
        let sources = Sources::of(hand_in, self.instructions.starters, self.trial.problem);
        let candidates = self.candidates(&sources.solutions);
        let mut files = Vec::new();
        let mut programs = Vec::new();
        for (file, refusal) in hand_in.files.iter().zip(&sources.refusals) {
            let mut tried_in_file = Vec::new();
            for &candidate in &candidates {
                if candidate.solution.path == file.path {
                    let tried = self.try_candidate(file, candidate);
                    programs.push(program_mark(file, candidate, &tried));
                    tried_in_file.push(tried);
                }
            }
            // Of several functions in one file, the best stands for the file.
            let best = first_best(tried_in_file, TriedFile::merit);
            let reason = refusal.as_deref().unwrap_or(IS_A_HELPER);
            files.push(best.unwrap_or_else(|| TriedFile::not_run(reason, &self.trial.problem)));
        }
        let mut trials = Trials {
            files,
            programs,
            met_a_full_disk: false,
        };
        trials.met_a_full_disk = !trials.is_flawless() && disk.has_been_full();
        trials
    }

    fn candidates<'b>(&'b self, solutions: &'b [Solution]) -> Vec<Candidate<'b>> {
        if let Some(function) = self.instructions.function {
            let named = defining(function, solutions);
            if !named.is_empty() {
                return named;
            }
        }
        candidates(solutions, |candidate| run_on_sample(candidate, &self.trial))
    }

    fn try_candidate(&self, file: &File, candidate: Candidate) -> TriedFile {
        let problem = &self.trial.problem;
        match judge(candidate, &self.trial) {
            Ok(report) => TriedFile::of_report(&report, problem, &self.groups, &file.name),
            Err(error) => TriedFile {
                is_program: true,
                ..TriedFile::not_run(&format!("{error:#}"), problem)
            },
        }
    }
}

fn program_mark(file: &File, candidate: Candidate, tried: &TriedFile) -> ProgramMark {
    ProgramMark {
        file: path_name(&file.name),
        function: candidate.call.function().map(String::from),
        mark: tried.mark(),
        is_accepted: tried.account.verdict == Verdict::Accepted,
    }
}
