//! Checking someone's own tests: are they valid, are their answers right, and what do they miss?

use std::path::Path;

use anyhow::Result;
use diffgame_core::Names;

use super::{find::Listing, test_file};
use crate::{
    escape::{escaped, path_name},
    files,
    generate::catch_all,
    mistakes::{Mistake, Model, keep_agreeing, known_models, known_models_passing},
    problem::{
        Bound, Problem, Test,
        validate::{Fault, Strictness, parse},
    },
    trial::Tests,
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
    let mut faults = Vec::new();
    let mut answers = 0;
    let mut alive = known_models();
    let mut unreached = problem.bounds();
    for files in &listing.tests {
        let Some(test) = check_input(&files.input, problem, &mut faults)? else {
            continue;
        };
        for answer in &files.answers {
            answers += 1;
            if let Some(fault) = check_answer(answer, problem, &test, names)? {
                faults.push(format!("{}:{fault}", path_name(answer)));
            }
        }
        keep_agreeing(&mut alive, &test, &test.winners());
        unreached.retain(|bound| !bound.is_reached_by(&test));
    }
    for orphan in &listing.orphans {
        faults.push(format!(
            "{}: no input goes with this answer, so it was not checked: name the two alike, as \
             1.in and 1.out",
            path_name(orphan)
        ));
    }
    let to_add = catch_all(&alive, problem);
    let survivors = mistakes_shown_by(&to_add, &alive);
    Ok(Audit {
        inputs: listing.tests.len(),
        answers,
        faults,
        survivors,
        to_add,
        unreached,
    })
}

/// The known mistakes that pass all these tests, though they can show within the limits.
pub fn mistakes_missed_by(tests: &Tests, problem: Problem) -> Vec<&'static Mistake> {
    let alive = known_models_passing(tests.iter());
    mistakes_shown_by(&catch_all(&alive, problem), &alive)
}

/// The mistakes of the models that fail one of `tests`. The others cannot show within the limits.
fn mistakes_shown_by(tests: &[Test], models: &[Model]) -> Vec<&'static Mistake> {
    let mut ids: Vec<_> = models
        .iter()
        .filter(|model| tests.iter().any(|test| model.fails(test)))
        .map(|model| model.mistake)
        .collect();
    ids.dedup();
    ids.into_iter().map(Mistake::named).collect()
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
fn check_answer(
    path: &Path,
    problem: Problem,
    test: &Test,
    names: &Names,
) -> Result<Option<Fault>> {
    let bytes = test_file::read_for(path, problem)?;
    let text = String::from_utf8_lossy(&bytes);
    if files::decode(&bytes)? != text {
        let message = "the file starts with a byte order mark (BOM): save it as ASCII";
        return Ok(Some(Fault::at(&text, &text, message.into())));
    }
    Ok(first_difference(&text, &test.answer(names)))
}

fn first_difference(text: &str, right_answer: &str) -> Option<Fault> {
    let mut right_tokens = right_answer.split_ascii_whitespace();
    let mut rest = text;
    loop {
        rest = rest.trim_ascii_start();
        let expected = right_tokens.next();
        let found = rest.split_ascii_whitespace().next();
        if found != expected {
            let message = format!("expected {}, found {}", shown(expected), shown(found));
            return Some(Fault::at(text, rest, message));
        }
        match found {
            Some(token) => rest = &rest[token.len()..],
            None => return None,
        }
    }
}

fn shown(token: Option<&str>) -> String {
    match token {
        Some(token) => format!("`{}`", escaped(token, 24)),
        None => "the end of the file".into(),
    }
}
