//! What a program does around its answer. A lenient trial learns that from a few runs.

use anyhow::Result;

use super::examiner::{Examiner, Habits};
use crate::{
    problem::Test,
    process::{End, Run, Runner},
    trial::answer::{Mention, Phrase, Reading, is_endless, mentions},
};

/// Games that each player wins in turn. Each has three moves or more, so a program that tells of
/// the moves has used all its phrases before they differ. Its first line may hold a prompt too.
const GAMES: [[u64; 2]; 4] = [[1, 5], [1, 6], [2, 5], [5, 6]];

/// Only this many names are read of an output that never ends.
const MOST_NAMES: usize = 50;

/// The habits of a program that made this `run` on `test`. One that just answers and ends
/// needs no more runs.
pub fn learn_habits(
    examiner: Examiner,
    runner: &mut impl Runner,
    run: &Run,
    test: &Test,
) -> Result<Habits> {
    if examiner.reading == Reading::Strict {
        return Ok(Habits::default());
    }
    let named = mentions(run, examiner.names, &[], MOST_NAMES).len();
    let just_answers = run.end == End::Exited(0) && named == test.cases.len();
    if just_answers || named == 0 {
        return Ok(Habits::default());
    }

    let habits = Habits {
        titles: Vec::new(),
        lingers: run.end == End::OutOfTime,
    };
    let patient = Examiner {
        habits: &habits,
        ..examiner
    };
    let mut outputs = Vec::new();
    let mut never_ends = false;
    for game in GAMES {
        let test = Test::of(&[&game]);
        if examiner.problem.allows(&test) {
            let run = patient.attempt(runner, &test)?;
            never_ends |= is_endless(&run);
            let mut named = mentions(&run, examiner.names, &[], MOST_NAMES);
            named.truncate(MOST_NAMES);
            outputs.push(named);
        }
    }
    Ok(Habits {
        titles: titles(&outputs, never_ends),
        ..habits
    })
}

/// The phrases that all the outputs start with, or end with. They cannot be the answer.
fn titles(outputs: &[Vec<Mention>], never_ends: bool) -> Vec<Phrase> {
    let phrases: Vec<Vec<Phrase>> = outputs
        .iter()
        .map(|output| output.iter().map(Mention::phrase).collect())
        .collect();
    let mut titles = common_start(&phrases);

    let is_always_the_same = phrases.iter().all(|output| *output == titles);
    if is_always_the_same {
        // A last name that stands alone is an answer, though always the same one.
        let last = outputs.first().and_then(|output| output.last());
        if let Some(last) = last.filter(|last| last.stands_alone()) {
            titles.retain(|title| *title != last.phrase());
        }
    } else if !never_ends {
        // A run that was stopped has no real end to compare.
        titles.extend(common_end(&phrases));
    }
    titles
}

/// The phrases that every list ends with, the last first.
fn common_end(lists: &[Vec<Phrase>]) -> Vec<Phrase> {
    let mut reversed = lists.to_vec();
    for list in &mut reversed {
        list.reverse();
    }
    common_start(&reversed)
}

fn common_start(lists: &[Vec<Phrase>]) -> Vec<Phrase> {
    let mut start = lists.first().cloned().unwrap_or_default();
    for list in lists {
        let shared = start
            .iter()
            .zip(list)
            .take_while(|(one, other)| one == other)
            .count();
        start.truncate(shared);
    }
    start
}
