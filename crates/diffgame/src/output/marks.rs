//! What `grade` found: a table for the terminal, JSON lines, or CSV.

use std::{collections::BTreeMap, io::Write};

use anyhow::Result;
use serde_json::{Map, Value};

use super::{
    report::ReportView,
    terminal::{BAD, BOLD, GOOD},
    text::{counted, write_wrapped},
};
use crate::{
    escape::{as_text, escaped, path_name},
    judge::trial::Verdict,
};

/// Excel holds no more in a cell.
const CELL_CHARS: usize = 32_000;

pub struct Marks<'a> {
    pub rows: Vec<ReportView<'a>>,
    pub tests: usize,
}

impl Marks<'_> {
    fn fields(&self, row: &ReportView) -> Map<String, Value> {
        let file = as_text(row.file.as_os_str().as_encoded_bytes());
        let own = [
            ("file", file.into()),
            ("passed", row.report.results.passed.len().into()),
            ("tests", self.tests.into()),
        ];
        let mut fields: Map<_, _> = own.into_iter().map(|(name, value)| (name.into(), value)).collect();
        fields.append(serde_json::json!(row.json()).as_object_mut().expect("a report is an object"));
        fields
    }

    pub fn write_json(&self, out: &mut impl Write) -> Result<()> {
        Ok(self.rows.iter().try_for_each(|row| writeln!(out, "{}", Value::from(self.fields(row))))?)
    }

    pub fn write_csv(&self, out: &mut impl Write) -> Result<()> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(self.fields(&self.rows[0]).keys())?;
        for row in &self.rows {
            table.write_record(self.fields(row).values().map(|value| escape_csv_formula(&cell(value))))?;
        }
        let table = table.into_inner()?;
        // Without this mark, Excel takes UTF-8 for the local code page.
        let mark = if table.is_ascii() { "" } else { "\u{feff}" };
        Ok(out.write_all(&[mark.as_bytes(), &table].concat())?)
    }

    pub fn write_table(&self, out: &mut impl Write) -> Result<()> {
        let files: Vec<_> = self.rows.iter().map(|row| path_name(row.file)).collect();
        let width = files.iter().map(|file| file.chars().count()).fold(4, usize::max);
        writeln!(out, "{BOLD}{:width$}  {:>7}  {:13}  Cause{BOLD:#}", "File", "Passed", "Verdict")?;
        for (row, file) in self.rows.iter().zip(&files) {
            let (report, passed) =
                (row.report, format!("{}/{}", row.report.results.passed.len(), self.tests));
            let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
            let cause = report
                .mistake()
                .map(|mistake| mistake.id.into())
                .or_else(|| row.hint())
                .or_else(|| row.warnings().pop().filter(|_| report.has_a_bug()));
            // The first sentence gives the cause. The rest is advice to the author.
            let cause = cause
                .map(|text| escaped(text.split_inclusive(". ").next().unwrap_or_default().trim_end(), 200));
            match (report.verdict.id(), cause) {
                (verdict, Some(cause)) => {
                    writeln!(out, "{file:width$}  {passed:>7}  {style}{verdict:13}{style:#}  {cause}")?
                }
                (verdict, None) => writeln!(out, "{file:width$}  {passed:>7}  {style}{verdict}{style:#}")?,
            }
        }
        self.write_totals(out)
    }

    /// How many were accepted, and how many made each mistake, the commonest first.
    fn write_totals(&self, out: &mut impl Write) -> Result<()> {
        let mut totals = BTreeMap::new();
        for report in
            self.rows.iter().map(|row| row.report).filter(|report| report.verdict != Verdict::Accepted)
        {
            let kind = match report.mistake() {
                Some(mistake) => (false, format!("{}: {}", mistake.id, mistake.fault)),
                None if report.has_a_bug() => (true, format!("{}, with a faulty line", report.verdict.id())),
                None if report.verdict == Verdict::WrongAnswer => {
                    (true, "wrong-answer, with no known mistake".into())
                }
                None => (true, report.verdict.id().into()),
            };
            *totals.entry(kind).or_insert(0) += 1;
        }
        let accepted = self.rows.len() - totals.values().sum::<usize>();
        writeln!(out, "\n{BOLD}{accepted} of {} accepted.{BOLD:#}", counted(self.rows.len(), "submission"))?;
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_key(|&((is_unnamed, _), count)| (is_unnamed, std::cmp::Reverse(count)));
        totals.iter().try_for_each(|((_, kind), count)| write_wrapped(out, &format!("{count} x {kind}")))
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            text.trim_end().lines().map(|line| escaped(line, CELL_CHARS)).collect::<Vec<_>>().join("\n")
        }
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}

/// The text, cut to fit a cell, with a `'` before whatever could start a formula. A spreadsheet that
/// expects semicolons starts a new cell after each of those, and after each line end.
fn escape_csv_formula(text: &str) -> String {
    let (mut safe, mut is_at_a_start) = (String::new(), true);
    for c in text.chars() {
        if safe.len() >= CELL_CHARS {
            return safe + "...";
        } else if is_at_a_start && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        is_at_a_start = matches!(c, ';' | '\n') || is_at_a_start && (c.is_whitespace() || c == '"');
        safe.push(c);
    }
    safe
}
