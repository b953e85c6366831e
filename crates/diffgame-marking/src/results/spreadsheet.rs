//! CSV that a spreadsheet opens as the text that it is.

use anyhow::Result;
use diffgame_judge::escape::escaped;
use serde_json::Value;

/// Excel holds no more in a cell.
const CELL_CHARS: usize = 32_000;

/// What starts a formula. Excel takes the full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A row for each of these JSON objects, under the names of their fields.
pub fn to_csv(rows: impl Iterator<Item = Value>) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    for (nth, row) in rows.enumerate() {
        let row = row.as_object().expect("a row is an object");
        if nth == 0 {
            table.write_record(row.keys())?;
        }
        table.write_record(row.values().map(|value| escape_csv_formula(&cell(value))))?;
    }
    let table = table.into_inner()?;
    if table.is_ascii() {
        return Ok(table);
    }
    // Without a byte order mark, Excel takes UTF-8 for the local code page.
    Ok(["\u{feff}".as_bytes(), &table].concat())
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let lines = text.trim_end().lines();
            let lines: Vec<_> = lines.map(|line| escaped(line, CELL_CHARS)).collect();
            lines.join("\n")
        }
        Value::Array(items) => {
            let lines: Vec<_> = items.iter().map(cell).collect();
            lines.join("\n")
        }
        other => other.to_string(),
    }
}

/// The text, cut to fit a cell, with a `'` before whatever could start a formula.
pub fn escape_csv_formula(text: &str) -> String {
    let mut safe = String::new();
    let mut could_start_cell = true;
    for c in text.chars() {
        if safe.len() >= CELL_CHARS {
            return safe + "...";
        }
        if could_start_cell && FORMULA_SIGNS.contains(&c) {
            safe.push('\'');
        }
        safe.push(c);

        // A spreadsheet that expects semicolons starts a new cell after each of those, and after
        // each line end. It passes over blanks and quotes at the start of a cell.
        if c == ';' || c == '\n' {
            could_start_cell = true;
        } else if !c.is_whitespace() && c != '"' {
            could_start_cell = false;
        }
    }
    safe
}
