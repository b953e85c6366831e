//! The folder of results: the tables, a page for each student, and what can be uploaded.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use diffgame_judge::{
    escape::path_name,
    files::{self, cannot},
    trial::Trial,
};
use serde_json::Value;

use super::{
    decisions::{DecisionsFile, Suggested, Suggestion, Typed},
    label::{Label, labels},
    marks_row::marks_row,
    memory::Memory,
    page::page,
    page_names::page_names,
    setting::{Setting, settings_of},
    spreadsheet::to_csv,
    written::Written,
};
use crate::{
    export::{HandIn, Student},
    gradebook::Gradebook,
    mark::{Decision, Instructions, Marked, Trials},
};

/// It holds what we remember, and shows that the folder is ours.
const STATE_FOLDER: &str = ".diffgame";

const GRADEBOOK: &str = "gradebook.csv";

/// A folder that is ours, and in which nothing but the decisions has been edited.
pub struct OpenFolder {
    path: PathBuf,
    written: Written,
    memory: Memory,
}

/// The folder during one run.
pub struct MarksFolder<'a> {
    open: OpenFolder,
    pub gradebook: Option<Gradebook<'a>>,
    pub changes: Changes<'a>,
    /// By the key of the student's label.
    typed: BTreeMap<String, Typed>,
    /// All the rest go by the place of the hand-in.
    digests: Vec<String>,
    labels: BTreeMap<usize, Label>,
    page_names: BTreeMap<usize, String>,
    marks_rows: BTreeMap<usize, Value>,
    suggestions: BTreeMap<usize, Suggestion>,
}

/// How this run differs from the last, for the instructor to know.
#[derive(Default)]
pub struct Changes<'a> {
    /// If there are any, every hand-in is tried again.
    pub settings: Vec<Setting>,
    /// Their decisions were typed for an earlier hand-in.
    pub changed_since_the_decision: Vec<&'a Student>,
    /// Their marks stand in a row whose suggestion is no longer ours.
    pub decided_in_an_old_row: Vec<&'a Student>,
    /// How many students of earlier runs have no hand-in in this one.
    pub absent: usize,
    /// The names of those among them for whom something was typed.
    pub absent_with_a_decision: Vec<String>,
    /// Something was typed while the programs ran, too late to count.
    pub has_late_decisions: bool,
}

impl OpenFolder {
    /// Takes a folder that is new, empty or ours.
    pub fn open(path: &Path) -> Result<Self> {
        let state = path.join(STATE_FOLDER);
        if !state.is_dir() {
            files::create_empty_folder(path)?;
            fs::create_dir(&state).with_context(|| cannot("create the folder", &state))?;
        }
        Ok(Self {
            path: path.into(),
            written: Written::open(path, &state.join("written.jsonl"))?,
            memory: Memory::open(&state)?,
        })
    }

    /// The last run's seed.
    pub fn seed(&self) -> Option<u64> {
        self.memory.seed()
    }
}

impl<'a> MarksFolder<'a> {
    pub fn begin(
        open: OpenFolder,
        hand_ins: &'a [HandIn],
        gradebook: Option<Gradebook<'a>>,
        seed: u64,
        trial: &Trial,
        instructions: Instructions,
    ) -> Result<Self> {
        let filled_before = open.path.join(GRADEBOOK);
        ensure!(
            gradebook.is_some() || !filled_before.exists(),
            "an earlier run filled in a gradebook: name it again, or remove {}",
            path_name(&filled_before)
        );
        let mut folder = Self {
            open,
            gradebook,
            changes: Changes::default(),
            digests: hand_ins.iter().map(HandIn::digest).collect(),
            labels: labels(hand_ins),
            typed: BTreeMap::new(),
            page_names: page_names(hand_ins),
            marks_rows: BTreeMap::new(),
            suggestions: BTreeMap::new(),
        };
        // This comes first, so that a slip in the file costs no trial.
        folder.typed = DecisionsFile::read(&folder.open.path)?.typed(&folder.suggested())?;
        let settings = settings_of(trial, instructions)?;
        folder.changes.settings = folder.open.memory.replace_settings(seed, settings)?;
        folder.find_changed_students(hand_ins);
        folder.find_absent_students();
        folder.open.memory.save()?;
        Ok(folder)
    }

    /// It has the students of this run and of all earlier ones.
    fn suggested(&self) -> Suggested {
        let mut suggested = self.open.memory.suggested();
        for label in self.labels.values() {
            suggested.entry(label.key()).or_default();
        }
        suggested
    }

    fn find_changed_students(&mut self, hand_ins: &'a [HandIn]) {
        for (&place, label) in &self.labels {
            let key = label.key();
            let typed = self.typed.get(&key).cloned().unwrap_or_default();
            let student = &hand_ins[place].student;
            let has_changed =
                self.open
                    .memory
                    .record_hand_in(&key, &self.digests[place], &typed.decision);
            if has_changed {
                self.changes.changed_since_the_decision.extend(student);
            } else if typed.is_beside_an_old_suggestion {
                self.changes.decided_in_an_old_row.extend(student);
            }
        }
    }

    fn find_absent_students(&mut self) {
        let present: HashSet<String> = self.labels.values().map(Label::key).collect();
        self.changes.absent = self.suggested().len() - present.len();
        for (key, typed) in &self.typed {
            if !present.contains(key) {
                self.changes.absent_with_a_decision.push(typed.name.clone());
            }
        }
    }

    /// What an earlier run found of this very hand-in, with these very settings.
    pub(crate) fn earlier_trials(&self, place: usize) -> Option<Trials> {
        self.open.memory.trials_of(&self.digests[place])
    }

    pub(crate) fn keep_trials(&self, place: usize, trials: &Trials) -> Result<()> {
        if trials.may_be_the_machines_fault() {
            return Ok(());
        }
        self.open.memory.keep(&self.digests[place], trials)
    }

    pub(crate) fn decision(&self, place: usize) -> Decision {
        let typed = self
            .labels
            .get(&place)
            .and_then(|label| self.typed.get(&label.key()));
        typed
            .map(|typed| typed.decision.clone())
            .unwrap_or_default()
    }

    /// Writes the student's pages, and takes the mark for the tables.
    pub(crate) fn add(&mut self, place: usize, marked: &Marked) -> Result<()> {
        let Some(student) = &marked.hand_in.student else {
            return Ok(());
        };
        self.marks_rows.insert(place, marks_row(student, marked));
        let suggestion = Suggestion {
            label: self.labels[&place].clone(),
            review: marked.review_of_the_runs(),
            mark: marked.best().mark(),
        };
        self.suggestions.insert(place, suggestion);

        let page = page(student, marked, self.gradebook.as_ref())?;
        self.open.written.write(&self.page_names[&place], &page)?;
        let Some((mark, author)) = marked.final_mark() else {
            return Ok(());
        };
        if let Some(gradebook) = &mut self.gradebook {
            gradebook.enter(student, mark, author);
            if gradebook.contradicts(student, mark) {
                return Ok(());
            }
        }
        match &marked.hand_in.upload_prefix {
            Some(prefix) => self
                .open
                .written
                .write(&format!("upload/{prefix}_feedback.txt"), &page),
            None => Ok(()),
        }
    }

    /// Writes the tables of all who are marked so far.
    pub(crate) fn write_tables(&mut self) -> Result<()> {
        if !self.marks_rows.is_empty() {
            let table = to_csv(self.marks_rows.values().cloned())?;
            self.open.written.write("marks.csv", &table)?;
        }
        match &self.gradebook {
            Some(gradebook) => self.open.written.write(GRADEBOOK, &gradebook.filled()),
            None => Ok(()),
        }
    }

    pub(crate) fn remove_the_outdated(&self) -> Result<()> {
        self.open.written.remove_the_outdated()
    }

    /// Gives `decisions.csv` its new rows. That waits for the end, as those to review come first.
    pub(crate) fn finish(&mut self) -> Result<()> {
        for suggestion in self.suggestions.values() {
            self.open
                .memory
                .record_suggestion(&suggestion.label.key(), suggestion.mark);
        }
        self.open.memory.save()?;

        // It is read again, as the instructor may have saved it while the programs ran.
        let file = DecisionsFile::read(&self.open.path)?;
        let suggested = self.suggested();
        self.changes.has_late_decisions = file.typed(&suggested)? != self.typed;
        file.add(self.suggestions.values().collect(), &suggested)
    }
}
