//! Whose each file and folder of an export is. This step reads their names, and nothing else.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
};

use anyhow::{Result, bail};
use diffgame_judge::escape::escaped;

use super::forms::{BUILT_IN, Form, ParsedName, System};
use crate::export::Student;

/// A file or folder directly in the export.
pub struct Listed {
    pub name: String,
    pub is_folder: bool,
    /// Whether it is nobody's unless its name says whose it is, as a header is.
    pub is_nobodys_by_default: bool,
}

pub struct Roster {
    /// What each entry's name says, unless it has none of the forms in use.
    pub readings: Vec<Option<ParsedName>>,
    /// The forms in use. There is one, unless several exports were unzipped together.
    pub forms: Vec<Form>,
    /// What was taken off the start of each of Blackboard's names.
    pub task: String,
    /// Those whose names leave it open whether they are one student or several.
    pub uncertain: HashSet<Student>,
}

impl Roster {
    /// Reads the names by the user's form, or else by the built-in form that fits most of them.
    pub fn read(entries: &[Listed], own_form: Option<&Form>) -> Result<Self> {
        let mut roster = Self {
            readings: entries.iter().map(|_| None).collect(),
            forms: Vec::new(),
            task: String::new(),
            uncertain: HashSet::new(),
        };
        if let Some(form) = own_form {
            roster.read_the_rest(entries, form);
            if let Some(entry) = entries.first()
                && roster.forms.is_empty()
            {
                let example = escaped(&entry.name, 200);
                bail!("the pattern fits none of the export's names, such as `{example}`");
            }
            return Ok(roster);
        }

        // The export's own form goes first, as a student may give a file a name of another form.
        // What it leaves may be a second export, which was unzipped into the same folder.
        let (likely, unlikely): (Vec<_>, Vec<_>) =
            BUILT_IN.iter().partition(|form| fits_most(form, entries));
        for form in likely.into_iter().chain(unlikely) {
            roster.read_the_rest(entries, form);
        }
        roster.take_off_the_task();
        Ok(roster)
    }

    /// The different students of one system.
    pub fn students(&self, system: System) -> HashSet<&Student> {
        let readings = self.readings.iter().flatten();
        readings
            .filter(|reading| reading.system == system)
            .map(|reading| &reading.student)
            .collect()
    }

    /// Gives the form each name that fits it, and that no other form has read.
    fn read_the_rest(&mut self, entries: &[Listed], form: &Form) {
        let mut fits = Vec::new();
        for (place, entry) in entries.iter().enumerate() {
            if self.readings[place].is_none()
                && let Some(reading) = form.read(&entry.name)
            {
                fits.push(Fit {
                    place,
                    is_folder: entry.is_folder,
                    reading,
                });
            }
        }
        if form.system == System::Canvas {
            fits = really_from_canvas(fits, entries);
        }
        if fits.is_empty() {
            return;
        }

        self.forms.push(form.clone());
        if matches!(form.system, System::Canvas | System::Other) {
            self.uncertain = uncertain_students(&fits);
        }
        for fit in fits {
            self.readings[fit.place] = Some(fit.reading);
        }
    }

    /// Blackboard puts the task before the user's name, and both may hold `_`. So the task is the
    /// longest start that all have in common.
    fn take_off_the_task(&mut self) {
        let mut readings: Vec<_> = self.readings.iter_mut().flatten().collect();
        readings.retain(|reading| reading.system == System::Blackboard);
        let names: HashSet<_> = readings
            .iter()
            .map(|reading| reading.student.name.as_str())
            .collect();
        let Some(task) = common_task(&names) else {
            return;
        };
        // With nobody to compare with, `HW_bo_li` may be from `bo_li` or from `li`.
        let has_two_readings = names.len() == 1 && task.contains('_');
        for reading in readings {
            reading.student.name.replace_range(..=task.len(), "");
            reading.has_two_readings = has_two_readings;
        }
        self.task = task;
    }
}

/// An entry whose name fits a form.
struct Fit {
    place: usize,
    is_folder: bool,
    reading: ParsedName,
}

fn fits_most(form: &Form, entries: &[Listed]) -> bool {
    let readings = entries.iter().filter_map(|entry| form.read(&entry.name));
    2 * readings.count() > entries.len()
}

/// The longest start of all the names that is followed by `_` and something more.
fn common_task(names: &HashSet<&str>) -> Option<String> {
    let any_name = names.iter().next()?;
    for (end, _) in any_name.rmatch_indices('_') {
        let start = &any_name[..=end];
        if names
            .iter()
            .all(|name| name.starts_with(start) && name.len() > start.len())
        {
            return Some(any_name[..end].into());
        }
    }
    None
}

/// Any name with two numbers fits Canvas's form, as `lab_1_2_ann.c` does. This keeps the names only
/// if they also behave like Canvas's.
fn really_from_canvas(mut fits: Vec<Fit>, entries: &[Listed]) -> Vec<Fit> {
    // Canvas names only files.
    fits.retain(|fit| !fit.is_folder);
    let handed_in = entries.iter().filter(|entry| !entry.is_nobodys_by_default);
    let are_most = 2 * fits.len() > handed_in.count();

    let names: HashSet<_> = fits.iter().map(|fit| &fit.reading.student.name).collect();
    let ids: HashSet<_> = fits.iter().map(|fit| &fit.reading.student.id).collect();
    let are_a_class = names.len() > 1 && ids.len() > 1;
    let are_one_student = are_most && shared_attachments(&fits).is_empty();
    if are_a_class || are_one_student {
        fits
    } else {
        Vec::new()
    }
}

/// The students who may be several. That is so if all the entries have one name. It is also so if
/// a student's files share a number, as Canvas's never do, unless most of the class is in order.
fn uncertain_students(fits: &[Fit]) -> HashSet<Student> {
    let names: HashSet<_> = fits.iter().map(|fit| &fit.reading.student.name).collect();
    if names.len() == 1 {
        return fits.iter().map(|fit| fit.reading.student.clone()).collect();
    }

    let shared = shared_attachments(fits);
    let sharing: HashSet<_> = fits
        .iter()
        .filter(|fit| fit.has_attachment_among(&shared))
        .map(|fit| fit.reading.student.clone())
        .collect();
    let most_are_in_order = 2 * sharing.len() < names.len() && !most_share_one_name(fits);
    if most_are_in_order {
        HashSet::new()
    } else {
        sharing
    }
}

/// Whether most of the entries have one and the same name.
fn most_share_one_name(fits: &[Fit]) -> bool {
    let counts = count_each(fits.iter().map(|fit| &fit.reading.student.name));
    counts.values().any(|count| 2 * count > fits.len())
}

/// The numbers of attachments that more than one of these has.
fn shared_attachments(fits: &[Fit]) -> HashSet<u64> {
    let mut counts = count_each(fits.iter().filter_map(|fit| fit.reading.attachment));
    counts.retain(|_, count| *count > 1);
    counts.into_keys().collect()
}

fn count_each<T: Eq + Hash>(values: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts
}

impl Fit {
    fn has_attachment_among(&self, numbers: &HashSet<u64>) -> bool {
        let attachment = self.reading.attachment;
        attachment.is_some_and(|number| numbers.contains(&number))
    }
}
