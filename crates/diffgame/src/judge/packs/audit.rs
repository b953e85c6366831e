//! Checking someone's own tests: are they valid, are their answers right, and what do they miss?

use std::path::Path;

use anyhow::Result;
use diffgame_core::Names;

use super::{find::Listing, test_file};
use crate::{
    escape::{escaped, path_name},
    files,
    judge::{
        generate::{DEFAULT_RUNS, DEFAULT_SEED, Generator},
        mistakes::{Mistake, Model, keep_agreeing, known_models},
        problem::{
            Bound, Problem, Test,
            validate::{Fault, Strictness, parse},
        },
    },
};

pub struct Audit {
    pub inputs: usize,
    pub answers: usize,
    pub faults: Vec<String>,
    /// The known mistakes that pass every test, in at least one of their forms.
    pub survivors: Vec<&'static Mistake>,
    /// Small inputs that together catch them all.
    pub to_add: Vec<Test>,
    pub unreached: Vec<Bound>,
}

pub fn audit(listing: &Listing, problem: Problem, names: &Names) -> Result<Audit> {
    let (mut faults, mut answers) = (Vec::new(), 0);
    let (mut alive, mut unreached) = (known_models(), problem.bounds());
    for (input, answer_files) in &listing.tests {
        let Some(test) = check_input(input, problem, &mut faults)? else { continue };
        for answer in answer_files {
            answers += 1;
            let fault = check_answer(answer, problem, &test, names)?;
            faults.extend(fault.map(|fault| format!("{}:{fault}", path_name(answer))));
        }
        keep_agreeing(&mut alive, &test, &test.winners());
        unreached.retain(|bound| !bound.is_reached_by(&test));
    }
    for orphan in &listing.orphans {
        faults.push(format!("{}: no input goes with this answer, so it was not checked: name the two alike, as 1.in and 1.out", path_name(orphan)));
    }
    let (survivors, to_add) = catch_all(alive, problem);
    Ok(Audit { inputs: listing.tests.len(), answers, faults, survivors, to_add, unreached })
}

/// The mistakes of these models that can show within the limits, and a few small tests that show them.
fn catch_all(models: Vec<(&'static Mistake, Model)>, problem: Problem) -> (Vec<&'static Mistake>, Vec<Test>) {
    let mut left: Vec<_> = models.iter().enumerate().map(|(index, &(_, model))| (index, model)).collect();
    let mut to_add = Vec::new();
    // Only a fault in the arithmetic of large values needs the second kind.
    for small in [problem.at_most(2, 5, 30), problem.at_most(2, 5, u64::MAX)] {
        let choices: Vec<_> = Generator { problem: small, seed: DEFAULT_SEED }.tests(DEFAULT_RUNS).collect();
        loop {
            let after = |test| {
                let mut passing = left.clone();
                keep_agreeing(&mut passing, test, &Test::winners(test));
                (test, passing)
            };
            let cost = |(test, passing): &(&Test, Vec<_>)| {
                (passing.len(), test.values().count(), test.values().max())
            };
            let best = choices.iter().map(after).min_by_key(cost);
            let Some((test, passing)) = best.filter(|(_, passing)| passing.len() < left.len()) else { break };
            to_add.push(test.clone());
            left = passing;
        }
    }
    let can_show = |index: &usize| left.iter().all(|(uncaught, _)| uncaught != index);
    let mut survivors: Vec<_> = (0..models.len()).filter(can_show).map(|index| models[index].0).collect();
    survivors.dedup_by_key(|mistake| mistake.id);
    (survivors, to_add)
}

/// The test in a file. One that is only laid out badly still counts, as it will once it is mended.
fn check_input(path: &Path, problem: Problem, faults: &mut Vec<String>) -> Result<Option<Test>> {
    let bytes = test_file::read_for(path, problem)?;
    let fault = match parse(&bytes, problem, Strictness::Testlib) {
        Ok(test) => return Ok(Some(test)),
        Err(fault) => fault,
    };
    let text = files::decode(&bytes)?;
    faults.push(test_file::describe(&fault, path, &text, problem));
    Ok(parse(text.as_bytes(), problem, Strictness::NumbersOnly).ok())
}

/// What is wrong with an answer file, read token by token as a judge's checker reads it.
fn check_answer(path: &Path, problem: Problem, test: &Test, names: &Names) -> Result<Option<Fault>> {
    let bytes = test_file::read_for(path, problem)?;
    let text = String::from_utf8_lossy(&bytes);
    if files::decode(&bytes)? != text {
        let message = "the file starts with a byte order mark (BOM): save it as ASCII";
        return Ok(Some(Fault::at(&text, &text, message.into())));
    }
    let show = |token: Option<&str>| match token {
        Some(token) => format!("`{}`", escaped(token, 24)),
        None => "the end of the file".into(),
    };
    let answer = test.answer(names);
    let mut rest = &*text;
    for expected in answer.split_ascii_whitespace().map(Some).chain([None]) {
        rest = rest.trim_ascii_start();
        let found = rest.split_ascii_whitespace().next();
        if found != expected {
            let message = format!("expected {}, found {}", show(expected), show(found));
            return Ok(Some(Fault::at(&text, rest, message)));
        }
        rest = &rest[found.map_or(0, str::len)..];
    }
    Ok(None)
}
