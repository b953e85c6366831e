//! How each course system names the files and folders of its export.

use std::{path::Path, sync::LazyLock};

use anyhow::{Result, bail, ensure};
use regex_lite::{Captures, Regex};

use crate::export::Student;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
    /// Any other, with a pattern from the user.
    Other,
}

/// The patterns of one system's names. The first that fits a name reads it.
#[derive(Clone)]
pub struct Form {
    pub system: System,
    patterns: Vec<Regex>,
}

/// What the name of a file or folder says. A part that it does not have is empty.
#[derive(Debug)]
pub struct ParsedName {
    pub system: System,
    pub student: Student,
    /// The name that the student gave to the file.
    pub file: String,
    /// What sets one attempt apart from the student's others, such as its date.
    pub attempt: String,
    /// Canvas's number for the file. A later file has a higher one.
    pub attachment: Option<u64>,
    /// How the name of a file of feedback must start, if the system takes one back.
    pub upload_prefix: Option<String>,
    /// Whether the student's name could also start or end at another place.
    pub has_two_readings: bool,
}

/// The groups that a user's pattern may have.
const GROUPS: [&str; 4] = ["name", "id", "file", "attempt"];

/// With `_feedback.txt` and more after it, a name stays within the 255 bytes that systems allow.
const PREFIX_BYTES: usize = 200;

/// Canvas is last, as its form is the easiest to fit by chance.
pub static BUILT_IN: LazyLock<[Form; 4]> = LazyLock::new(|| {
    [
        Form::built_in(System::Moodle, MOODLE),
        Form::built_in(System::Blackboard, BLACKBOARD),
        Form::built_in(System::Brightspace, BRIGHTSPACE),
        Form::built_in(System::Canvas, CANVAS),
    ]
});

const MOODLE: &[&str] = &[
    // Ann Lee_101_assignsubmission_file
    r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$",
    // Default group_assignsubmission_file, from those who are in no group
    r"^(?<name>[^_]+)_assignsubmission_[a-z]+_?(?<file>.*)$",
];

const BLACKBOARD: &[&str] = &[
    // Game_alee_attempt_2026-10-01-09-15-00_main.py. The roster takes the task off the name.
    r"^(?<name>.+?)_attempt_(?<attempt>\d{4}-[\d-]+)(_(?<file>.+)|\.txt)?$",
];

const BRIGHTSPACE: &[&str] = &[
    // 4101-77 - Ann Lee - Mar 3, 2026 914 AM - main.py
    // The date is in the user's language, so only a year and a time after it are looked for.
    concat!(
        r"^(?<id>\d+)-\d+ - (?<name>.+?) - ",
        r"(?<attempt>[^-]*\d{4},? \d\d?\D?\d\d[^-]*)( - (?<file>.+))?$",
    ),
];

const CANVAS: &[&str] = &[
    // Anonymous: LATE_anon_k3PqZ_90001_main.py
    r"(?x) ^(?<prefix> (LATE_)? (?<name> anon_ (?<id>[0-9A-Za-z]{5})) _ (?<attachment>\d+))
        _ (?<file>.+)$",
    r"^(LATE_)?(?<name>anon_(?<id>[0-9A-Za-z]{5}))_(?<file>(text|link)\.html)$",
    // A quiz: lee_ann1234_question_555_90001_main.py
    r"(?x) ^(?<name> ([^_] | _+[^_\d])*? _*) (?<id>\d+)
        _ (?<attempt> question_\d+) _ (?<attachment>\d+) _ (?<file>.+)$",
    // A group whose name ends in a short number: lab_1_4101_90001_main.py
    r"(?x) ^(?<prefix> (?<name> ([^_] | _+[^_\d])+ _ (?<could_be_id>\d{1,2}))
        _ (?<id>\d{3,}) _ (?<attachment>\d{3,})) _ (?<file>.+)$",
    // An upload: leeann_LATE_1234_90001_main.py
    r"^(?<prefix>(?<name>.+?)_(?i:late_)?(?<id>\d+)_(?<attachment>\d+))_(?<file>.+)$",
    // Typed text, or a link: leeann_1234_text.html
    r"^(?<name>.+?)_(?i:late_)?(?<id>\d+)_(?<file>(text|link)\.html)$",
];

impl Form {
    fn built_in(system: System, patterns: &[&str]) -> Self {
        let patterns = patterns
            .iter()
            .map(|pattern| Regex::new(pattern).expect("a built-in pattern is valid"))
            .collect();
        Self { system, patterns }
    }

    /// The form that a user's regular expression gives.
    pub fn of_pattern(pattern: &str) -> Result<Self> {
        let pattern = Regex::new(pattern)?;
        let groups: Vec<_> = pattern.capture_names().flatten().collect();
        if let Some(unknown) = groups.iter().find(|group| !GROUPS.contains(group)) {
            let known = GROUPS.join(", ");
            bail!("it has a group `{unknown}`, but a group must be one of these: {known}");
        }
        ensure!(
            groups.contains(&"name"),
            r"it needs a group for the student's name, as in '^.+ - (?<name>.+)\.\w+$'"
        );
        Ok(Self {
            system: System::Other,
            patterns: vec![pattern],
        })
    }

    /// What the name says, if it has this form.
    pub fn read(&self, whole_name: &str) -> Option<ParsedName> {
        let groups = self
            .patterns
            .iter()
            .find_map(|pattern| pattern.captures(whole_name))?;
        let id = group(&groups, "id");
        let mut name = group(&groups, "name");
        // A quiz of Canvas keeps nothing of a name in another script.
        if name.trim_matches(['_', ' ']).is_empty() {
            name = id;
        }
        if name.is_empty() {
            return None;
        }
        Some(ParsedName {
            system: self.system,
            student: Student {
                name: name.into(),
                id: id.into(),
            },
            file: file_name(group(&groups, "file")).into(),
            attempt: file_name(group(&groups, "attempt")).into(),
            attachment: group(&groups, "attachment").parse().ok(),
            upload_prefix: self.upload_prefix(&groups),
            has_two_readings: groups.name("could_be_id").is_some(),
        })
    }

    fn upload_prefix(&self, groups: &Captures) -> Option<String> {
        let prefix = if self.system == System::Moodle {
            // Moodle looks for the id after the first `_`.
            let name = group(groups, "name").replace('_', " ");
            let id = groups.name("id")?.as_str();
            format!("{name}_{id}_assignsubmission_file")
        } else {
            groups.name("prefix")?.as_str().into()
        };
        // Only the numbers at the end matter. Moodle skips a name that starts like a hidden file's.
        let start = prefix.ceil_char_boundary(prefix.len().saturating_sub(PREFIX_BYTES));
        Some(prefix[start..].trim_start_matches(['.', '~']).into())
    }
}

fn group<'a>(groups: &Captures<'a>, name: &str) -> &'a str {
    groups.name(name).map_or("", |found| found.as_str())
}

/// The part, unless it is `..` or `.`, which would lead out of the student's own files.
fn file_name(part: &str) -> &str {
    if Path::new(part).file_name().is_some() {
        part
    } else {
        ""
    }
}
