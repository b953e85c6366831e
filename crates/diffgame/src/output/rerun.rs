//! What `grade` says of a folder of results that an earlier run has written, or a later one will.

use std::path::Path;

use diffgame_judge::{
    escape::{escaped, path_name},
    prose::counted,
};
use diffgame_marking::{
    mark::name_and_id,
    results::{Changes, Setting},
};

use super::terminal::note;

pub fn note_settings(changes: &Changes) {
    // Another version or other limits give other tests too, which is no news.
    let is_explained = changes
        .settings
        .iter()
        .any(|setting| matches!(setting, Setting::Version | Setting::Limits));
    let settings: Vec<&str> = changes
        .settings
        .iter()
        .filter(|&&setting| setting != Setting::Tests || !is_explained)
        .map(|&setting| in_flags(setting))
        .collect();
    if !settings.is_empty() {
        note(format_args!(
            "all hand-ins are run again, as this has changed since the last run: {}",
            settings.join("; ")
        ));
    }
}

/// These notes come after the table, where they are seen.
pub fn note_students(changes: &Changes) {
    for student in &changes.changed_since_the_decision {
        note(format_args!(
            "the hand-in of {} has changed since your decision, which is kept",
            name_and_id(student)
        ));
    }
    for student in &changes.decided_in_an_old_row {
        note(format_args!(
            "your mark for {} counts, but a later row of decisions.csv has a newer suggestion",
            name_and_id(student)
        ));
    }
    if changes.absent > 0 {
        note(format_args!(
            "left out {} of an earlier run, with no hand-in in this one",
            counted(changes.absent, "student")
        ));
    }
    for name in &changes.absent_with_a_decision {
        note(format_args!(
            "your decision on {} is not used, as there is no hand-in",
            escaped(name, 100)
        ));
    }
}

fn in_flags(setting: Setting) -> &'static str {
    match setting {
        Setting::Version => "the version of diffgame",
        Setting::Limits => "the limits",
        Setting::Tests => "the tests (--seed, --runs or --input)",
        Setting::Names => "--names",
        Setting::Reading => "--lenient",
        Setting::Function => "--function",
        Setting::Starters => "--starter",
        Setting::Sandbox => "--no-sandbox",
    }
}

pub fn note_kept(students: usize) {
    if students > 0 {
        note(format_args!(
            "{} had not changed, so the earlier results were kept",
            counted(students, "hand-in")
        ));
    }
}

pub fn note_how_to_finish(folder: &Path) {
    note(format_args!(
        "to close a review, type a mark into {} and run the same command again",
        path_name(&folder.join("decisions.csv"))
    ));
}
