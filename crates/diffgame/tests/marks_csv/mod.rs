//! Marking the class in the folder `in`, and reading its `marks.csv`.

use crate::temp_folder::TempFolder;

pub const GRADE: &str = "grade --no-sandbox --time-limit 30 --out out";

const TITLES: &str = "student,id,mark,basic,gcd,limits,verdict,cause,file,review";

pub fn with_files(files: &[(&str, &str)]) -> TempFolder {
    let mut folder = TempFolder::new();
    for (name, text) in files {
        folder = folder.with(&format!("in/{name}"), text);
    }
    folder
}

/// These columns of each row of `marks.csv`, with `|` between them.
pub fn marks(folder: &TempFolder, columns: &str) -> Vec<String> {
    let text = folder.read("out/marks.csv");
    let text = text.trim_start_matches('\u{feff}');
    assert_eq!(text.lines().next(), Some(TITLES));
    let mut rows = Vec::new();
    for row in csv::Reader::from_reader(text.as_bytes()).records() {
        let row = row.unwrap();
        let cells: Vec<&str> = columns
            .split(',')
            .map(|title| &row[place_of(title)])
            .collect();
        rows.push(cells.join("|"));
    }
    assert_eq!(rows.len() + 1, text.lines().count(), "a row is one line");
    rows
}

fn place_of(title: &str) -> usize {
    TITLES.split(',').position(|known| known == title).unwrap()
}
