//! The folder of results: the tables, a page for each student, and what can be uploaded.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use diffgame_judge::{
    files::{self, cannot},
    trial::Trial,
};
use serde_json::Value;

use super::{
    decisions::{DecisionsFile, Suggestion},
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
const OUR_CORNER: &str = ".diffgame";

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
    /// All of these go by the place of the hand-in.
    digests: Vec<String>,
    labels: BTreeMap<usize, Label>,
    decisions: HashMap<usize, Decision>,
    page_names: BTreeMap<usize, String>,
    marks_rows: BTreeMap<usize, Value>,
    suggestions: BTreeMap<usize, Suggestion>,
}

/// How this run differs from the last, for the instructor to know.
#[derive(Default)]
pub struct Changes<'a> {
    /// If there are any, every hand-in is tried again.
    pub settings: Vec<Setting>,
    /// These students' hand-ins are not the ones that their marks were typed for.
    pub since_the_decision: Vec<&'a Student>,
    /// How many students of earlier runs have no hand-in in this one.
    pub absent: usize,
}

impl OpenFolder {
    /// Takes a folder that is new, empty or ours.
    pub fn open(path: &Path) -> Result<Self> {
        let corner = path.join(OUR_CORNER);
        if !corner.is_dir() {
            files::create_empty_folder(path)?;
            fs::create_dir(&corner).with_context(|| cannot("create the folder", &corner))?;
        }
        Ok(Self {
            path: path.into(),
            written: Written::open(path, &corner.join("written.jsonl"))?,
            memory: Memory::open(&corner)?,
        })
    }

    /// That of the last run.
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
        let mut folder = Self {
            open,
            gradebook,
            changes: Changes::default(),
            digests: hand_ins.iter().map(HandIn::digest).collect(),
            labels: labels(hand_ins),
            decisions: HashMap::new(),
            page_names: page_names(hand_ins),
            marks_rows: BTreeMap::new(),
            suggestions: BTreeMap::new(),
        };
        // This comes first, so that a slip in the file costs no trial.
        folder.decisions = folder.read_decisions()?;

        let memory = &mut folder.open.memory;
        folder.changes.settings = memory.settle_on(seed, settings_of(trial, instructions)?)?;
        for (&place, label) in &folder.labels {
            let typed_mark = folder
                .decisions
                .get(&place)
                .and_then(|decision| decision.mark);
            let has_changed = memory.meet(&label.key(), &folder.digests[place], typed_mark);
            if has_changed {
                folder
                    .changes
                    .since_the_decision
                    .extend(&hand_ins[place].student);
            }
        }
        folder.changes.absent = memory.students().count() - folder.labels.len();
        memory.save()?;
        Ok(folder)
    }

    fn read_decisions(&self) -> Result<HashMap<usize, Decision>> {
        let present: Vec<String> = self.labels.values().map(Label::key).collect();
        let mut keys: Vec<&str> = self.open.memory.students().collect();
        keys.extend(present.iter().map(String::as_str));
        keys.sort_unstable();
        keys.dedup();

        let mut by_key = DecisionsFile::read(&self.open.path)?.decisions(&keys)?;
        let mut by_place = HashMap::new();
        for (&place, label) in &self.labels {
            if let Some(decision) = by_key.remove(&label.key()) {
                by_place.insert(place, decision);
            }
        }
        Ok(by_place)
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
        self.decisions.get(&place).cloned().unwrap_or_default()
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
            Some(gradebook) => self
                .open
                .written
                .write("gradebook.csv", &gradebook.filled()),
            None => Ok(()),
        }
    }

    pub(crate) fn remove_the_outdated(&self) -> Result<()> {
        self.open.written.remove_the_outdated()
    }

    /// Gives `decisions.csv` its new rows. That waits for the end, as those to review come first.
    pub(crate) fn finish(&self) -> Result<()> {
        let keys: Vec<&str> = self.open.memory.students().collect();
        // It is read again, as the instructor may have saved it while the programs ran.
        DecisionsFile::read(&self.open.path)?.add(self.suggestions.values().collect(), &keys)
    }
}
