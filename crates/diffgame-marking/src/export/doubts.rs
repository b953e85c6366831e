//! Signs that what was read as one student is several. Only the best program of a hand-in gives a
//! mark, so the others would vanish without a word.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

use anyhow::{Result, bail};
use diffgame_judge::escape::{escaped, path_name};

use super::{
    forms::{ParsedName, System},
    hand_in::Doubt,
    roster::{Listed, Roster},
    unzip::is_zip,
};
use crate::export::File;

/// The doubt about a student's folder or zip whose name has no form. `is_alone` says that nothing
/// else in the export has a source.
///
/// It is an error if the names in it can only be a course system's, for several students.
pub fn of_folder(folder: &Path, files: &[File], is_alone: bool) -> Result<Option<Doubt>> {
    let inside = Roster::read(&top_entries(files), None)?;
    let name = path_name(folder);
    for system in [System::Moodle, System::Blackboard, System::Brightspace] {
        if inside.students(system).len() > 1 {
            bail!(
                "{name} holds the folders of several students, or their files: grade it by itself"
            );
        }
    }

    let subfolders = subfolders_with_sources(files);
    let programs_needed = if is_alone && subfolders > 1 {
        0
    } else if is_alone || inside.students(System::Canvas).len() > 1 {
        2
    } else if subfolders > 2 {
        // A student may keep an old version in a second folder. A third looks like a class.
        3
    } else {
        return Ok(None);
    };
    let reason =
        format!("{name} was read as one student, but may hold a class: if so, grade it by itself");
    Ok(Some(Doubt {
        reason,
        programs_needed,
        wants_pattern: false,
    }))
}

/// The doubt about a student whom a form has read. `is_uncertain` is the roster's finding.
pub fn of_student(reading: &ParsedName, is_uncertain: bool) -> Option<Doubt> {
    let name = escaped(&reading.student.name, 100);
    if reading.has_two_readings {
        let two_readings = if reading.system == System::Blackboard {
            format!("the user name {name} may begin earlier, in what was taken for the task")
        } else {
            format!(
                "the id may be {}, or the number at the end of {name}",
                reading.student.id
            )
        };
        let reason = format!("{two_readings}: give a pattern for the names");
        return Some(Doubt {
            reason,
            programs_needed: 0,
            wants_pattern: true,
        });
    }
    let reason = format!(
        "several programs were read as those of {name}, but may be different students': if so, \
         give a pattern that says where a file's name has the student's"
    );
    is_uncertain.then_some(Doubt {
        reason,
        programs_needed: 2,
        wants_pattern: true,
    })
}

/// The doubt about a hand-in with these faulty zips, which no run can lift.
pub fn of_zips(faults: Vec<String>) -> Option<Doubt> {
    (!faults.is_empty()).then(|| Doubt {
        reason: faults.join("; "),
        programs_needed: 0,
        wants_pattern: false,
    })
}

/// One doubt that holds if either does.
pub fn both(first: Option<Doubt>, second: Option<Doubt>) -> Option<Doubt> {
    first
        .into_iter()
        .chain(second)
        .reduce(|first, second| Doubt {
            reason: format!("{}; {}", first.reason, second.reason),
            programs_needed: first.programs_needed.min(second.programs_needed),
            wants_pattern: first.wants_pattern || second.wants_pattern,
        })
}

/// What lies directly in a hand-in.
fn top_entries(files: &[File]) -> Vec<Listed> {
    let mut entries = BTreeMap::new();
    for file in files {
        let mut parts = file.name.iter();
        let Some(name) = parts.next() else {
            continue;
        };
        let entry = Listed {
            name: name.to_string_lossy().into(),
            is_folder: parts.next().is_some() && !is_zip(Path::new(name)),
            is_nobodys_by_default: false,
        };
        entries.insert(name, entry);
    }
    entries.into_values().collect()
}

/// How many of the folders directly in a hand-in hold a source.
fn subfolders_with_sources(files: &[File]) -> usize {
    let mut subfolders = HashSet::new();
    for file in files.iter().filter(|file| file.is_source()) {
        if let Some(subfolder) = file.name.parent().and_then(|parent| parent.iter().next()) {
            subfolders.insert(subfolder);
        }
    }
    subfolders.len()
}
