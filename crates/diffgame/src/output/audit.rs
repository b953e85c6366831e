//! What `audit` found, for a person or as JSON.

use std::io::Write;

use anyhow::Result;
use diffgame_judge::{
    escape::path_name,
    mistakes::Mistake,
    packs::{audit::Audit, find::Listing},
    problem::{Bound, Problem},
    prose::{counted, excerpt, write_block, write_wrapped},
};
use serde::Serialize;

use super::{
    terminal::{BAD, BOLD, note},
    text::{problem_name, short_number},
};

pub fn note_missed(mistakes: &[&Mistake]) {
    if let Some(first) = mistakes.first() {
        let count = counted(mistakes.len(), "known mistake");
        note(format_args!(
            "your tests miss {count}, such as {}, so a wrong program may get 100: \
             `diffgame audit` gives the inputs to add",
            first.id
        ));
    }
}

pub fn note_skipped(listing: &Listing) {
    if let Some(first) = listing.skipped.first() {
        let count = counted(listing.skipped.len(), "file");
        note(format_args!(
            "skipped {count} as no part of a test, such as {}",
            path_name(first)
        ));
    }
}

pub fn note_unanswered(listing: &Listing) {
    let unanswered: Vec<_> = listing
        .tests
        .iter()
        .filter(|test| test.answers.is_empty())
        .collect();
    if let Some(first) = unanswered.first() {
        note(format_args!(
            "found no answer for {}, such as {}",
            counted(unanswered.len(), "input"),
            path_name(&first.input)
        ));
    }
}

#[derive(Serialize)]
struct AuditJson<'a> {
    faults: &'a [String],
    survivors: Vec<&'static str>,
    add: Vec<String>,
    unreached: Vec<String>,
}

pub fn write_json(out: &mut impl Write, audit: &Audit, problem: &Problem) -> Result<()> {
    let object = AuditJson {
        faults: &audit.faults,
        survivors: audit.survivors.iter().map(|mistake| mistake.id).collect(),
        add: audit
            .to_add
            .iter()
            .map(|test| problem.input(test))
            .collect(),
        unreached: audit.unreached.iter().map(in_words).collect(),
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&object)?)?)
}

pub fn write(out: &mut impl Write, audit: &Audit, problem: &Problem) -> Result<()> {
    for fault in &audit.faults {
        writeln!(out, "{BAD}fault:{BAD:#} {fault}")?;
    }
    writeln!(
        out,
        "Checked {} and {} for {}: {}.",
        counted(audit.inputs, "input"),
        counted(audit.answers, "answer"),
        problem_name(problem),
        counted(audit.faults.len(), "fault")
    )?;
    if audit.unreached.is_empty() {
        writeln!(out, "The tests reach every limit.")?;
    } else {
        let bounds: Vec<_> = audit.unreached.iter().map(in_words).collect();
        write_wrapped(
            out,
            &format!("The tests never reach {}.", bounds.join(", ")),
        )?;
    }
    if audit.survivors.is_empty() {
        writeln!(out, "They catch every known mistake.")?;
    } else {
        write_survivors(out, audit, problem)?;
    }
    Ok(())
}

fn write_survivors(out: &mut impl Write, audit: &Audit, problem: &Problem) -> Result<()> {
    let mistakes = counted(audit.survivors.len(), "known mistake");
    writeln!(out, "They miss {mistakes}:\n")?;
    for mistake in &audit.survivors {
        let line = format!("{BOLD}{}:{BOLD:#} {}", mistake.id, mistake.fault);
        write_wrapped(out, &line)?;
    }
    let inputs = counted(audit.to_add.len(), "input");
    writeln!(out, "\n{BOLD}To catch them all, add {inputs}:{BOLD:#}")?;
    for test in &audit.to_add {
        writeln!(out)?;
        write_block(out, &excerpt(problem.input(test).as_bytes()))?;
    }
    Ok(())
}

fn in_words(bound: &Bound) -> String {
    match *bound {
        Bound::Cases(cases) => format!("an input of {cases} cases"),
        Bound::Size(size) => format!("a set of {size} values"),
        Bound::Value(value) => format!("the value {}", short_number(value)),
    }
}
