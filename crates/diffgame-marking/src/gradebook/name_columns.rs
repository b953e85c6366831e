//! Where a table has its students' names.

use std::collections::HashSet;

use super::layout::{is_worksheet, titled_as_names};
use crate::{
    export::Student,
    names::{agree, letters},
    table::Table,
};

/// A name stands in one column, in two neighbours, or in those that are titled as its parts.
pub fn places_for_a_name(table: &Table) -> Vec<Vec<usize>> {
    let columns: Vec<_> = (0..table.width()).collect();
    let singles_and_pairs = columns.windows(1).chain(columns.windows(2));
    let mut places: Vec<_> = singles_and_pairs.map(<[usize]>::to_vec).collect();
    places.push(titled_as_names(table));
    places.retain(|place| !place.contains(&table.marks_column));
    places
}

/// The cells of these columns, with commas between them.
pub fn text_in(table: &Table, row: usize, columns: &[usize]) -> String {
    let cells = columns.iter().map(|&column| table.cell(row, column));
    cells.collect::<Vec<_>>().join(",")
}

/// The names in a table, which confirm an id.
pub struct TableNames<'a> {
    table: &'a Table,
    places: Vec<Vec<usize>>,
    /// The columns that are known to give names: by their titles, or as a student's is in them.
    columns: HashSet<usize>,
    /// Whether the export calls everyone the same, as Moodle does with `Participant`.
    is_anonymous: bool,
}

impl<'a> TableNames<'a> {
    pub fn of(table: &'a Table, students: &[&Student]) -> Self {
        let mut wanted: HashSet<_> = students
            .iter()
            .map(|student| letters(&student.name))
            .collect();
        wanted.remove(&Vec::new());

        let places = places_for_a_name(table);
        let mut columns = HashSet::from_iter(titled_as_names(table));
        for place in &places {
            let mut names = (0..table.height()).map(|row| text_in(table, row, place));
            if names.any(|name| wanted.contains(&letters(&name))) {
                columns.extend(place);
            }
        }
        if is_worksheet(table) && table.marks_column > 1 {
            columns.insert(1);
        }
        let have_one_name = students.windows(2).all(|pair| pair[0].name == pair[1].name);
        Self {
            is_anonymous: students.len() > 1 && have_one_name,
            table,
            places,
            columns,
        }
    }

    /// Whether both give a name, and the row's is another. The ids themselves are no names.
    pub fn contradict(&self, name: &str, row: usize, id_column: usize) -> bool {
        let has_letters = |text: &str| text.contains(char::is_alphabetic);
        let mut columns = self.columns.iter().filter(|&&column| column != id_column);
        let row_has_a_name = columns.any(|&column| has_letters(&self.table.cell(row, column)));
        let export_has_a_name = has_letters(name) && !self.is_anonymous;
        let mut places = self.places.iter();
        export_has_a_name
            && row_has_a_name
            && !places.any(|place| agree(name, &text_in(self.table, row, place)))
    }
}
