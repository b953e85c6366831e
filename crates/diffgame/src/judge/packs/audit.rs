//! Checking someone's own tests: are they valid, are their answers right, and what do they miss?

use std::path::Path;

use anyhow::Result;
use diffgame_core::Names;

use super::find::{self, ANSWER_EXTENSIONS, Listing};
use crate::{
    escape::{escaped, path_name},
    judge::{
        mistakes::catalogue::{MISTAKES, Mistake},
        problem::{
            input::Test,
            limits::Judge,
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
}

pub fn audit(listing: &Listing, judge: Judge, names: &Names) -> Result<Audit> {
    let known = MISTAKES.iter().filter(|mistake| mistake.can_show_on(judge));
    let mut alive: Vec<(_, Vec<_>)> = known.map(|mistake| (mistake, mistake.models().collect())).collect();
    let (mut faults, mut answers) = (Vec::new(), 0);
    let mut unmatched = listing.answers.clone();
    for input in &listing.inputs {
        let test = check_input(input, judge, &mut faults)?;
        for answer in ANSWER_EXTENSIONS.map(|extension| input.with_extension(extension)) {
            unmatched.remove(&answer);
            if let Some(test) = &test
                && answer.exists()
            {
                answers += 1;
                let fault = check_answer(&answer, test, names)?;
                faults.extend(fault.map(|fault| format!("{}:{fault}", path_name(&answer))));
            }
        }
        if let Some(test) = test {
            let winners = test.winners();
            for (_, models) in &mut alive {
                models.retain(|model| model.answers(&test) == winners);
            }
        }
    }
    let orphan =
        |answer| format!("{}: no input goes with this answer, so it was not checked", path_name(answer));
    faults.extend(unmatched.iter().map(|answer| orphan(answer.as_path())));
    let survivors = alive.into_iter().filter(|(_, models)| !models.is_empty()).map(|(mistake, _)| mistake);
    Ok(Audit { inputs: listing.inputs.len(), answers, faults, survivors: survivors.collect() })
}

/// The test in a file. One that is only laid out badly still counts, as it will once it is mended.
fn check_input(path: &Path, judge: Judge, faults: &mut Vec<String>) -> Result<Option<Test>> {
    let bytes = find::read(path)?;
    let fault = match parse(&bytes, judge, Strictness::Testlib) {
        Ok(test) => return Ok(Some(test)),
        Err(fault) => fault,
    };
    let text = find::decode(&bytes)?;
    faults.push(find::describe(&fault, path, &text, judge));
    Ok(parse(text.as_bytes(), judge, Strictness::NumbersOnly).ok())
}

/// What is wrong with an answer file, read token by token as a judge's checker reads it.
fn check_answer(path: &Path, test: &Test, names: &Names) -> Result<Option<Fault>> {
    let bytes = find::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    if find::decode(&bytes)? != text {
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
