//! A trial for each program of a class, several students at a time.

use std::{
    path::Path,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread,
};

use anyhow::Result;
use diffgame_judge::{
    account::Account,
    build::head_start::head_start,
    candidates::{Candidate, Solution, candidates, defining},
    problem::Group,
    process::is_interrupted,
    ranking::first_best,
    trial::{Trial, judge, run_on_sample},
};

use super::{
    copies::Copies,
    marked::{Marked, MarkedFile, best_of},
    review::{Findings, Review, reviews},
    score::{ProgramMark, failed_group, scores},
    sources::{Sources, may_hold_a_source},
    starters::Starters,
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

/// Hands over each result, with the place of its hand-in, as soon as it is ready.
pub fn grade<'a>(
    hand_ins: &'a [HandIn],
    instructions: Instructions,
    trial: &Trial,
    mut on_marked: impl FnMut(usize, Marked<'a>) -> Result<()>,
) -> Result<()> {
    // Builds share their work only in a sandbox, which keeps them from changing it.
    let mut sandbox = trial.sandbox.cloned();
    let _shared_work = match &mut sandbox {
        Some(sandbox) => Some(head_start(&readable_files(hand_ins), sandbox)?),
        None => None,
    };
    let marker = Marker {
        hand_ins,
        next: AtomicUsize::new(0),
        instructions,
        copies: Copies::among(hand_ins),
        groups: trial.tests.groups(),
        // Each job marks one student at a time.
        trial: Trial {
            jobs: 1,
            sandbox: sandbox.as_ref(),
            ..*trial
        },
    };

    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..trial.jobs {
            let sender = sender.clone();
            scope.spawn(|| marker.work(sender));
        }
        // The loop below ends once every sender is gone.
        drop(sender);
        for (index, marked) in receiver {
            on_marked(index, marked)?;
        }
        Ok(())
    })
}

fn readable_files(hand_ins: &[HandIn]) -> Vec<&Path> {
    let files = hand_ins.iter().flat_map(|hand_in| &hand_in.files);
    let readable = files.filter(|file| file.obstacle.is_none());
    readable.map(|file| file.path.as_path()).collect()
}

/// What the jobs share.
struct Marker<'class, 'setting> {
    hand_ins: &'class [HandIn],
    /// The place of the first hand-in that no job has taken.
    next: AtomicUsize,
    instructions: Instructions<'setting>,
    copies: Copies<'class>,
    /// The groups that have tests.
    groups: Vec<Group>,
    trial: Trial<'setting>,
}

impl<'class> Marker<'class, '_> {
    /// One job's work: it marks hand-ins until none is left, or the results are no longer wanted.
    fn work(&self, results: Sender<(usize, Marked<'class>)>) {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(hand_in) = self.hand_ins.get(index) else {
                return;
            };
            let marked = self.mark(hand_in);
            if is_interrupted() {
                // A trial that was interrupted says nothing of the student.
                return;
            }
            let sent = results.send((index, marked));
            if sent.is_err() {
                return;
            }
        }
    }

    fn mark(&self, hand_in: &'class HandIn) -> Marked<'class> {
        let sources = Sources::of(hand_in, self.instructions.starters, self.trial.problem);
        let candidates = self.candidates(&sources.solutions);
        let mut files = Vec::new();
        let mut programs = Vec::new();
        for (file, refusal) in hand_in.files.iter().zip(&sources.refusals) {
            let mut tried = Vec::new();
            for &candidate in &candidates {
                if candidate.solution.path == file.path {
                    let marked = self.mark_candidate(file, candidate);
                    programs.push(marked.program_mark(candidate.call));
                    tried.push(marked);
                }
            }
            // Of several functions in one file, the best stands for the file.
            let best = first_best(tried, MarkedFile::merit);
            let reason = refusal.as_deref().unwrap_or(IS_A_HELPER);
            files.push(
                best.unwrap_or_else(|| MarkedFile::not_run(file, reason, &self.trial.problem)),
            );
        }
        let reviews = self.reviews(hand_in, &files, &programs);
        Marked {
            hand_in,
            files,
            programs,
            reviews,
        }
    }

    fn reviews(
        &self,
        hand_in: &HandIn,
        files: &[MarkedFile],
        programs: &[ProgramMark],
    ) -> Vec<Review> {
        let Some(student) = &hand_in.student else {
            return Vec::new();
        };
        let best = best_of(files);
        let others_with_the_file = if best.is_program {
            self.copies.others_with(best.file, student)
        } else {
            Vec::new()
        };
        let unrun_code = hand_in
            .files
            .iter()
            .find(|file| may_hold_a_source(&file.path));
        reviews(Findings {
            mark: best.mark(),
            report: &best.report,
            programs,
            unrun_code: unrun_code.map(|file| file.name.as_path()),
            others_with_the_file,
            roster_doubt: hand_in.doubt_with(programs.len()),
        })
    }

    fn candidates<'a>(&'a self, solutions: &'a [Solution]) -> Vec<Candidate<'a>> {
        if let Some(function) = self.instructions.function {
            let named = defining(function, solutions);
            if !named.is_empty() {
                return named;
            }
        }
        candidates(solutions, |candidate| run_on_sample(candidate, &self.trial))
    }

    fn mark_candidate(&self, file: &'class File, candidate: Candidate) -> MarkedFile<'class> {
        match judge(candidate, &self.trial) {
            Ok(report) => MarkedFile {
                file,
                is_program: true,
                scores: scores(&self.groups, failed_group(&report)),
                account: Account::of(&report, &self.trial.problem),
                report,
            },
            Err(error) => MarkedFile {
                is_program: true,
                ..MarkedFile::not_run(file, &format!("{error:#}"), &self.trial.problem)
            },
        }
    }
}
