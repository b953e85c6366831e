//! The lines below the table of students.

use std::{cmp::Reverse, collections::BTreeMap, io::Write};

use anyhow::Result;
use diffgame_judge::{
    account::{Account, Remedy},
    mistakes::Mistake,
    prose::{counted, write_wrapped},
    trial::Verdict,
};
use diffgame_marking::mark::{Marked, name_and_id};

use crate::output::terminal::BOLD;

/// How many were accepted, the known mistakes, what was passed over, and whom to look at.
pub fn write(out: &mut impl Write, all: &[Marked]) -> Result<()> {
    let students = all.iter().filter(|marked| marked.hand_in.student.is_some());
    let accounts: Vec<&Account> = students.map(|marked| &marked.best().account).collect();

    let accepted = accounts
        .iter()
        .filter(|account| account.verdict == Verdict::Accepted)
        .count();
    let class_size = counted(accounts.len(), "student");
    writeln!(out, "\n{BOLD}{accepted} of {class_size} accepted.{BOLD:#}")?;
    write_mistakes(out, &accounts)?;
    write_flags_to_try(out, &accounts)?;

    let files = all.iter().flat_map(|marked| &marked.trials.files);
    let unjudged = files.filter(|file| !file.is_program).count();
    if unjudged > 0 {
        let files = counted(unjudged, "file");
        writeln!(
            out,
            "Not judged: {files}, such as helpers and notes. --csv lists every file."
        )?;
    }
    write_reviews(out, all)
}

/// The flags under which some students' programs might pass as they are.
fn write_flags_to_try(out: &mut impl Write, accounts: &[&Account]) -> Result<()> {
    let mut chatty = 0;
    let mut other_judges: Vec<&str> = Vec::new();
    for account in accounts {
        match &account.remedy {
            Some(Remedy::BeLenient) => chatty += 1,
            Some(Remedy::OtherJudge(name)) => other_judges.push(name),
            _ => {}
        }
    }
    if chatty > 0 {
        let students = counted(chatty, "student");
        writeln!(
            out,
            "{students} printed other text or ended badly. --lenient judges the names alone."
        )?;
    }
    if let Some(name) = other_judges.first() {
        let students = counted(other_judges.len(), "student");
        writeln!(
            out,
            "{students} may expect the input of {name}. If you set that, use --judge {name}."
        )?;
    }
    Ok(())
}

fn write_reviews(out: &mut impl Write, all: &[Marked]) -> Result<()> {
    let mut lines = Vec::new();
    for marked in all {
        if let Some(student) = &marked.hand_in.student
            && let Some(reasons) = marked.review()
        {
            lines.push(format!("{}: {reasons}.", name_and_id(student)));
        }
    }
    if lines.is_empty() {
        writeln!(out, "Every mark is settled.")?;
        return Ok(());
    }
    writeln!(
        out,
        "\n{BOLD}{} to review:{BOLD:#}",
        counted(lines.len(), "mark")
    )?;
    for line in lines {
        write_wrapped(out, &line)?;
    }
    Ok(())
}

/// The commonest comes first.
fn write_mistakes(out: &mut impl Write, accounts: &[&Account]) -> Result<()> {
    let mut counts = BTreeMap::new();
    for mistake in accounts.iter().filter_map(|account| account.mistake()) {
        *counts.entry(mistake.id).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    for (id, count) in counts {
        write_wrapped(
            out,
            &format!("{count} x {id}: {}", Mistake::named(id).fault),
        )?;
    }
    Ok(())
}
