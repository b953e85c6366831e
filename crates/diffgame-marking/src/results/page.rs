//! A student's page of feedback. Its reader may be in their first year, and has never seen diffgame.

use std::{io::Write, path::Path};

use anyhow::Result;
use diffgame_judge::{
    account::{Account, FailedTest},
    escape::{escaped, path_name},
    problem::Group,
    prose::{counted, excerpt, write_block, write_wrapped},
    trial::Verdict,
};

use super::label::NAME_CHARS;
use crate::{
    export::Student,
    gradebook::Gradebook,
    mark::{Marked, TriedFile},
};

pub fn page(student: &Student, marked: &Marked, gradebook: Option<&Gradebook>) -> Result<Vec<u8>> {
    let mut page = Vec::new();
    let full_name = gradebook.and_then(|gradebook| gradebook.name_of(student));
    let name = full_name.as_ref().unwrap_or(&student.name);
    let file = &marked.best_file().name;
    writeln!(page, "Student: {}", escaped(name, NAME_CHARS))?;
    // A folder with nothing in it has no file to name.
    if file != "" {
        writeln!(page, "File: {}", path_name(file))?;
    }
    write_mark(&mut page, marked, gradebook)?;
    write_comment(&mut page, &marked.decision.comment)?;
    if marked.decision.mark.is_none() {
        write_parts(&mut page, marked.best())?;
    }
    write_what_happened(&mut page, &marked.best().account)?;
    write_why(&mut page, &marked.best().account, file)?;
    write_other_files(&mut page, marked)?;
    Ok(page)
}

fn write_mark(page: &mut impl Write, marked: &Marked, gradebook: Option<&Gradebook>) -> Result<()> {
    match (marked.mark(), gradebook) {
        (Some(mark), Some(gradebook)) => {
            writeln!(
                page,
                "Mark: {mark} of 100, which is {} points",
                gradebook.in_points(mark)
            )?;
        }
        (Some(mark), None) => writeln!(page, "Mark: {mark} of 100")?,
        (None, _) => writeln!(page, "Mark: none yet")?,
    }
    if marked.decision.mark.is_some() {
        writeln!(
            page,
            "Your instructor gave this mark. The automatic tests are described below."
        )?;
    } else if marked.review().is_some() {
        // The reason is left out, as it may name other students.
        writeln!(
            page,
            "This mark is not final until your instructor has reviewed it."
        )?;
    }
    Ok(())
}

fn write_comment(page: &mut impl Write, comment: &str) -> Result<()> {
    if comment.is_empty() {
        return Ok(());
    }
    writeln!(page, "\nComment from your instructor:")?;
    let lines: Vec<String> = comment
        .lines()
        .map(|line| escaped(line, usize::MAX))
        .collect();
    write_block(page, &lines)
}

/// How the mark is made up.
fn write_parts(page: &mut impl Write, best: &TriedFile) -> Result<()> {
    if best.scores.is_empty() {
        return Ok(());
    }
    writeln!(page)?;
    for score in &best.scores {
        writeln!(
            page,
            "{:>3} of {}  {}",
            score.earned,
            score.worth,
            tests_of(score.group)
        )?;
    }
    let Some(failure) = &best.account.failure else {
        return Ok(());
    };
    if best
        .earned_in(failure.group)
        .is_some_and(|earned| earned > 0)
    {
        writeln!(
            page,
            "Your program fails a test of the first part, but earns that part for its approach."
        )?;
    } else {
        writeln!(
            page,
            "A part counts only if all its tests pass, and those of the parts above it."
        )?;
    }
    Ok(())
}

fn tests_of(group: Group) -> &'static str {
    match group {
        Group::Basic => "small sets in which no two values share a factor",
        Group::Gcd => "other small sets",
        Group::Limits => "large values and large sets",
    }
}

fn write_what_happened(page: &mut impl Write, account: &Account) -> Result<()> {
    let sentence = match account.verdict {
        Verdict::Accepted => &format!(
            "Your program passed {}, and failed none.",
            counted(account.runs, "test")
        ),
        Verdict::WrongAnswer => "Your program's output for this input was not accepted.",
        Verdict::TimeLimit => "Your program took too long on this input.",
        Verdict::MemoryLimit => "Your program used too much memory on this input.",
        Verdict::OutputLimit => "Your program wrote too much on this input.",
        Verdict::RuntimeError => "Your program stopped with an error on this input.",
        Verdict::CompileError => {
            "Your program could not be built, so no test was run. The error was:"
        }
        Verdict::NotRun => "No test could be run on this file.",
    };
    writeln!(page, "\nResult: {}\n{sentence}", account.verdict.id())?;
    match &account.failure {
        Some(failure) => write_failed_test(page, failure),
        None if account.verdict == Verdict::CompileError => {
            write_block(page, &account.compiler_said)
        }
        None => Ok(()),
    }
}

fn write_failed_test(page: &mut impl Write, failure: &FailedTest) -> Result<()> {
    writeln!(page, "\nInput:")?;
    write_block(page, &excerpt(failure.input.as_bytes()))?;
    writeln!(page, "The right answer:")?;
    write_block(page, &excerpt(failure.expected.as_bytes()))?;
    writeln!(page, "Your program printed:")?;
    write_block(page, &failure.printed)?;
    if !failure.errors.is_empty() {
        writeln!(page, "Its last error messages:")?;
        write_block(page, &failure.errors)?;
    }
    Ok(())
}

fn write_why(page: &mut impl Write, account: &Account, file: &Path) -> Result<()> {
    let mut paragraphs = Vec::new();
    if let Some(failure) = &account.failure {
        paragraphs.extend(
            failure
                .ending
                .iter()
                .map(|ending| format!("What happened: {ending}")),
        );
        paragraphs.extend(failure.why.iter().map(|why| format!("Why: {why}")));
    }
    if let Some(mistake) = account.mistake() {
        paragraphs.push(format!(
            "The mistake ({}): {} {}",
            mistake.id, mistake.fault, mistake.fix
        ));
    }
    paragraphs.extend(account.hint.iter().map(|hint| format!("Hint: {hint}")));
    for warning in &account.warnings {
        paragraphs.push(format!("Note: {}", warning.about(file)));
    }
    for paragraph in paragraphs {
        writeln!(page)?;
        write_wrapped(page, &paragraph)?;
    }
    Ok(())
}

fn write_other_files(page: &mut impl Write, marked: &Marked) -> Result<()> {
    let mut lines = Vec::new();
    for (file, tried) in marked.files() {
        if file.obstacle.is_some() || file.path == marked.best_file().path {
            continue;
        }
        let result = match tried.account.verdict {
            Verdict::NotRun => "",
            Verdict::Accepted => ", which passed every test",
            _ => ", which did not pass",
        };
        lines.push(format!("Also handed in: {}{result}", path_name(&file.name)));
    }
    if !lines.is_empty() {
        writeln!(page, "\n{}", lines.join("\n"))?;
    }
    Ok(())
}
