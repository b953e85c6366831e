//! What `grade` says of a class: a table of students, or JSON or CSV with a row for each file.

mod file_rows;
mod summary;
mod table;

use std::{
    collections::HashSet,
    io::{self, Write},
    path::Path,
};

use anyhow::Result;
use diffgame_judge::{problem::Group, prose::counted, trial::Trial};
use diffgame_marking::{
    export::HandIn,
    mark::{Marked, TriedFile},
    results::to_csv,
};

use self::table::Columns;
use super::{
    report::{ReportView, note_lacking_sanitizers},
    terminal::note,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Table,
    Json,
    Csv,
}

pub struct Marks<'a> {
    hand_ins: &'a [HandIn],
    trial: &'a Trial<'a>,
    seed: u64,
    format: Format,
    columns: Columns,
}

impl<'a> Marks<'a> {
    pub fn new(hand_ins: &'a [HandIn], trial: &'a Trial<'a>, seed: u64, format: Format) -> Self {
        Self {
            hand_ins,
            trial,
            seed,
            format,
            columns: Columns::fitting(hand_ins),
        }
    }

    /// Prints what comes before any result.
    pub fn begin(&self) -> Result<()> {
        for group in Group::ALL {
            if self.has_one_winner(group) {
                note(format_args!(
                    "the tests of the group {} all have one winner, so a guess may earn its share",
                    group.name()
                ));
            }
        }
        if self.format == Format::Table {
            self.columns.write_titles(&mut anstream::stdout())?;
        }
        Ok(())
    }

    pub fn show(&self, marked: &Marked) -> Result<()> {
        match self.format {
            Format::Table => {
                self.columns
                    .write_row(&mut anstream::stdout(), marked, &marked.cause())?;
            }
            Format::Json => {
                for row in self.file_rows(marked) {
                    writeln!(io::stdout(), "{row}")?;
                }
            }
            // It waits for the end, as its byte order mark depends on all its rows.
            Format::Csv => {}
        }
        Ok(())
    }

    pub fn end(&self, all: &[Marked]) -> Result<()> {
        let unmarked = self.hand_ins.len() - all.len();
        if unmarked > 0 {
            note(format_args!(
                "interrupted with {} not marked",
                counted(unmarked, "hand-in")
            ));
        }
        let files = all.iter().flat_map(|marked| &marked.trials.files);
        note_lacking_sanitizers(files.map(|file| &file.account));
        let to_review = all
            .iter()
            .filter(|marked| marked.review().is_some())
            .count();
        if to_review > 0 && self.format != Format::Table {
            note(format_args!(
                "{} to review: the column `review` says why",
                counted(to_review, "mark")
            ));
        }
        match self.format {
            // A summary of part of the class would pass for one of all of it.
            Format::Table if unmarked > 0 => {}
            Format::Table => summary::write(&mut anstream::stdout(), all)?,
            Format::Json => {}
            Format::Csv => {
                let rows = all.iter().flat_map(|marked| self.file_rows(marked));
                io::stdout().write_all(&to_csv(rows)?)?;
            }
        }
        Ok(())
    }

    fn has_one_winner(&self, group: Group) -> bool {
        let tests = self
            .trial
            .tests
            .iter()
            .filter(|test| Group::of(test) == group);
        let winners: HashSet<_> = tests.flat_map(|test| test.winners()).collect();
        winners.len() == 1
    }

    /// The report on a file, which goes by `name` in it.
    fn view<'b>(&self, file: &'b TriedFile, name: &'b Path) -> ReportView<'b> {
        ReportView {
            account: &file.account,
            file: name,
            problem: self.trial.problem,
            seed: self.seed,
        }
    }
}
