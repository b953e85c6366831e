//! What a folder of results remembers from one run to the next.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use diffgame_judge::{escape::path_name, files::cannot};
use serde::{Deserialize, Serialize};

use super::{
    decisions::Suggested,
    setting::Setting,
    written::{read_if_there, write_whole},
};
use crate::mark::{Decision, Trials};

const FORMAT: u32 = 1;
const RECORD: &str = "record.json";
/// It has a file for each hand-in that was tried, named by the hand-in's digest.
const TRIALS: &str = "trials";

pub struct Memory {
    folder: PathBuf,
    /// `None` before the first run.
    record: Option<Record>,
}

/// A stored format: every later release must read it.
#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    seed: u64,
    settings: BTreeMap<Setting, String>,
    /// By the key of the student's row in `decisions.csv`.
    students: BTreeMap<String, History>,
}

/// Each hand-in is given by its digest.
#[derive(Serialize, Deserialize)]
struct History {
    latest_hand_in: String,
    decision: Decision,
    /// The one that the instructor had before them when they typed that decision.
    decided_hand_in: String,
    /// Every mark that we have suggested for the student.
    suggested: BTreeSet<u32>,
}

impl Memory {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(RECORD);
        let mut record: Option<Record> = None;
        if let Some(bytes) = read_if_there(&path)? {
            record = serde_json::from_slice(&bytes).with_context(|| cannot("read", &path))?;
        }
        ensure!(
            record.as_ref().is_none_or(|record| record.format == FORMAT),
            "{} was written by a later version of diffgame",
            path_name(&path)
        );
        Ok(Self {
            folder: folder.into(),
            record,
        })
    }

    pub fn seed(&self) -> Option<u64> {
        self.record.as_ref().map(|record| record.seed)
    }

    pub fn suggested(&self) -> Suggested {
        let students = self.record.iter().flat_map(|record| &record.students);
        students
            .map(|(key, history)| (key.clone(), history.suggested.clone()))
            .collect()
    }

    /// Takes this run's settings, and returns those that differ from the last run's. If any does,
    /// the earlier trials are forgotten.
    pub fn replace_settings(
        &mut self,
        seed: u64,
        settings: BTreeMap<Setting, String>,
    ) -> Result<Vec<Setting>> {
        let mut changed = Vec::new();
        let mut students = BTreeMap::new();
        if let Some(earlier) = self.record.take() {
            for (setting, value) in &settings {
                if earlier.settings.get(setting) != Some(value) {
                    changed.push(*setting);
                }
            }
            students = earlier.students;
        }
        let trials = self.folder.join(TRIALS);
        if !changed.is_empty() && trials.exists() {
            fs::remove_dir_all(&trials).with_context(|| cannot("remove", &trials))?;
        }
        self.record = Some(Record {
            format: FORMAT,
            seed,
            settings,
            students,
        });
        Ok(changed)
    }

    /// Records a student's hand-in and decision, and tells whether that decision was typed for
    /// another hand-in.
    pub fn record_hand_in(&mut self, student: &str, hand_in: &str, decision: &Decision) -> bool {
        let history = self.students().entry(student.into()).or_insert(History {
            latest_hand_in: hand_in.into(),
            decision: Decision::default(),
            decided_hand_in: hand_in.into(),
            suggested: BTreeSet::new(),
        });
        if history.decision != *decision {
            history.decision = decision.clone();
            history.decided_hand_in = history.latest_hand_in.clone();
        }
        history.latest_hand_in = hand_in.into();
        *decision != Decision::default() && history.decided_hand_in != hand_in
    }

    pub fn record_suggestion(&mut self, student: &str, mark: Option<u32>) {
        if let Some(history) = self.students().get_mut(student) {
            history.suggested.extend(mark);
        }
    }

    fn students(&mut self) -> &mut BTreeMap<String, History> {
        &mut self
            .record
            .as_mut()
            .expect("the settings come first")
            .students
    }

    pub fn save(&self) -> Result<()> {
        write_whole(
            &self.folder.join(RECORD),
            &serde_json::to_vec_pretty(&self.record)?,
        )
    }

    /// A file that cannot be read costs only the time to try the hand-in again.
    pub fn trials_of(&self, hand_in: &str) -> Option<Trials> {
        serde_json::from_slice(&fs::read(self.path_of_trials(hand_in)).ok()?).ok()
    }

    pub fn keep(&self, hand_in: &str, trials: &Trials) -> Result<()> {
        write_whole(&self.path_of_trials(hand_in), &serde_json::to_vec(trials)?)
    }

    fn path_of_trials(&self, hand_in: &str) -> PathBuf {
        self.folder.join(TRIALS).join(format!("{hand_in}.json"))
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const FORMAT_1: &str = r#"{"format": 1, "seed": 77,
        "settings": {"Version": "v", "Limits": "l", "Tests": "t", "Names": "n", "Reading": "Strict",
            "Function": "f", "Starters": "s", "Sandbox": "true"},
        "students": {"id 1": {"latest_hand_in": "old", "decided_hand_in": "old",
            "decision": {"mark": 50.0, "comment": ""}, "suggested": [30]}}}"#;

    fn stored(record: &str) -> (TempDir, Result<Memory>) {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(RECORD), record).unwrap();
        let memory = Memory::open(folder.path());
        (folder, memory)
    }

    #[test]
    fn the_first_format_opens_and_a_later_one_is_refused() {
        let (_folder, memory) = stored(FORMAT_1);
        let mut memory = memory.unwrap();
        assert_eq!(memory.seed(), Some(77));
        assert_eq!(memory.suggested()["id 1"], [30].into());
        let settings = [
            (Setting::Version, "v".into()),
            (Setting::Reading, "Lenient".into()),
        ];
        assert_eq!(
            memory.replace_settings(77, settings.into()).unwrap(),
            [Setting::Reading]
        );
        assert!(stored(&FORMAT_1.replace(": 1,", ": 2,")).1.is_err());
    }

    #[test]
    fn a_mark_belongs_to_the_hand_in_that_was_last_marked_when_it_was_typed() {
        let mut memory = stored(FORMAT_1).1.unwrap();
        for (hand_in, typed_mark, has_changed_since) in [
            ("old", Some(50.0), false),
            ("new", Some(50.0), true),
            ("new", Some(50.0), true),
            ("new", Some(60.0), false),
            ("newer", Some(70.0), true),
            ("newest", None, false),
        ] {
            let decision = Decision {
                mark: typed_mark,
                comment: String::new(),
            };
            assert_eq!(
                memory.record_hand_in("id 1", hand_in, &decision),
                has_changed_since,
                "{hand_in}, {typed_mark:?}"
            );
        }
    }
}
