//! What `grade` says of how it read the export, before any program runs.

use diffgame_judge::{
    escape::{escaped, path_name},
    prose::{counted, without_middle},
};
use diffgame_marking::{
    export::{Export, System},
    mark::is_archive,
};

use super::terminal::note;

/// A longer list of paths loses its middle.
const MOST_PATHS: usize = 6;

pub fn note_roster(export: &Export) {
    if export.systems.is_empty() {
        note(format_args!(
            "found {}, taking each folder or loose file for one, as the names are no course \
             system's",
            counted(export.formless.len(), "student")
        ));
    } else {
        for &(system, students) in &export.systems {
            note(format_args!(
                "found {} by {}",
                counted(students, "student"),
                form_name(system, &export.task)
            ));
        }
        let formless = export.formless.iter().map(|path| path_name(path));
        note_paths(
            "taken for a student, as its name has no such form",
            formless,
        );
    }

    if let [path] = &export.formless[..]
        && export.systems.is_empty()
        && is_archive(path)
        && export.temporary_folder().is_none()
    {
        let name = path_name(path);
        note(format_args!(
            "only a zip is opened: if {name} is the whole export, unpack it and give the folder"
        ));
    }

    let replaced = export.replaced().map(|file| path_name(&file.shown));
    note_paths("left out, as it was handed in again", replaced);

    let mut doubts = export.hand_ins.iter().flat_map(|hand_in| &hand_in.doubt);
    if doubts.any(|doubt| doubt.wants_pattern) {
        note("some names can be read in more than one way: --pattern says whose each file is");
    }

    // A large class takes long to mark, so the instructor may want to stop now.
    for hand_in in &export.hand_ins {
        // Any other doubt waits for the runs, which may lift it.
        if let Some(doubt) = hand_in.doubt_with(0) {
            note(doubt);
        }
    }
}

fn form_name(system: System, task: &str) -> String {
    match system {
        System::Moodle => "Moodle's names".into(),
        System::Blackboard => format!("Blackboard's names, for the task `{}`", escaped(task, 100)),
        System::Brightspace => "Brightspace's names".into(),
        System::Canvas => "Canvas's names".into(),
        System::Other => "your pattern".into(),
    }
}

/// Says what became of each of the paths, if there are any.
fn note_paths(fate: &str, paths: impl Iterator<Item = String>) {
    let paths = without_middle(paths.collect(), MOST_PATHS, "name");
    if !paths.is_empty() {
        note(format_args!("{fate}: {}", paths.join(", ")));
    }
}
