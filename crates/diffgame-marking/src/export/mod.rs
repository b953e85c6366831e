//! A course system's export, sorted by student. `listing` finds its entries, `roster` says whose
//! each is by the `forms`, `own_zips` opens the students' zips, and `doubts` looks for several
//! students who were taken for one.

mod doubts;
mod forms;
mod hand_in;
mod listing;
mod own_zips;
mod resubmitted;
mod roster;
#[cfg(test)]
mod roster_tests;
#[cfg(test)]
mod tests;
mod unzip;
#[cfg(test)]
mod zip_tests;

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, ensure};
use diffgame_judge::files;

use self::{
    forms::ParsedName,
    listing::{Item, is_header, name_of},
    own_zips::{Contents, open_zips},
    resubmitted::{Attachment, REPLACED, latest_versions},
    roster::{Listed, Roster},
    unzip::{Unzipped, is_zip},
};

pub use forms::{Form, System};
pub use hand_in::{File, HandIn, MOST_SOURCES, Student};

const RECEIPT: &str = "it is Blackboard's receipt: look in it for any code that the student typed";

/// The files that came out of zips last only as long as this.
pub struct Export {
    /// In the natural order of their first files.
    pub hand_ins: Vec<HandIn>,
    /// The systems whose forms were used, each with its number of students.
    pub systems: Vec<(System, usize)>,
    /// The task in Blackboard's names, if any.
    pub task: String,
    /// The files and folders that have no form, and so are each a student by itself.
    pub formless: Vec<PathBuf>,
    unzipped: Unzipped,
}

/// The entries that make one hand-in: all of a student's, or a single one with no form.
type Bundle<'a> = Vec<Part<'a>>;

struct Part<'a> {
    item: &'a Item,
    entry: &'a Listed,
    reading: Option<&'a ParsedName>,
}

impl Export {
    /// Reads the zips, folders and files at `paths`. The `instructors_own`, such as the gradebook,
    /// are no hand-ins, if they are among them.
    ///
    /// Call and drop this within `until_interrupted`, or Ctrl-C leaves its folder behind.
    pub fn read(
        paths: &[PathBuf],
        own_form: Option<&Form>,
        instructors_own: &[&Path],
    ) -> Result<Self> {
        let mut unzipped = Unzipped::default();
        let mut items = listing::items(paths, &mut unzipped)?;
        for own in instructors_own
            .iter()
            .filter_map(|path| path.canonicalize().ok())
        {
            items.retain(|item| item.path.canonicalize().ok().as_ref() != Some(&own));
        }
        let entries: Vec<_> = items.iter().map(Item::entry).collect();
        let roster = Roster::read(&entries, own_form)?;
        let bundles = bundles(&items, &entries, &roster);

        let mut headers_in = HashMap::new();
        let mut hand_ins = Vec::new();
        let mut formless = Vec::new();
        for bundle in &bundles {
            let first = &bundle[0];
            let folder = first.item.path.with_file_name(".");
            let headers = headers_in
                .entry(folder)
                .or_insert_with_key(|folder| loose_headers(folder, &roster, &unzipped));
            let contents = contents_of(bundle, &mut unzipped)?;
            hand_ins.push(HandIn {
                student: first.student(),
                files: contents.files,
                doubt: doubts::of_zips(contents.faults),
                upload_prefix: bundle.iter().find_map(Part::upload_prefix),
                loose_headers: Arc::clone(headers),
            });
            if first.reading.is_none() && !first.entry.is_nobodys_by_default {
                formless.push(first.item.shown.clone());
            }
        }
        ensure!(
            hand_ins.iter().any(|hand_in| hand_in.student.is_some()),
            "found no files to grade"
        );
        raise_doubts(&mut hand_ins, &bundles, &roster)?;
        hand_ins.sort_by_cached_key(|hand_in| files::natural_order(&hand_in.files[0].shown));

        let systems = roster.forms.iter().map(|form| form.system);
        Ok(Self {
            hand_ins,
            systems: systems
                .map(|system| (system, roster.students(system).len()))
                .collect(),
            task: roster.task.clone(),
            formless,
            unzipped,
        })
    }

    /// Where the zips were unpacked, if there are any. No program may see it.
    pub fn temporary_folder(&self) -> Option<&Path> {
        self.unzipped.folder()
    }

    /// The files that a later one has replaced.
    pub fn replaced(&self) -> impl Iterator<Item = &File> {
        let files = self.hand_ins.iter().flat_map(|hand_in| &hand_in.files);
        files.filter(|file| file.obstacle == Some(REPLACED))
    }
}

fn bundles<'a>(items: &'a [Item], entries: &'a [Listed], roster: &'a Roster) -> Vec<Bundle<'a>> {
    let mut bundles: Vec<Bundle> = Vec::new();
    let mut place_of_student = HashMap::new();
    for (index, item) in items.iter().enumerate() {
        let part = Part {
            item,
            entry: &entries[index],
            reading: roster.readings[index].as_ref(),
        };
        let new_place = bundles.len();
        let place = match part.reading {
            Some(reading) => *place_of_student
                .entry(&reading.student)
                .or_insert(new_place),
            None => new_place,
        };
        if place == new_place {
            bundles.push(Vec::new());
        }
        bundles[place].push(part);
    }
    bundles
}

/// The files of one hand-in in natural order, with its zips opened.
fn contents_of(bundle: &Bundle, unzipped: &mut Unzipped) -> Result<Contents> {
    let mut contents = open_zips(files_of(bundle, unzipped), unzipped)?;
    let first = &bundle[0];
    if first.reading.is_none() && first.is_zip() {
        // This zip is the student's own folder, whose name is no part of a file's.
        for file in &mut contents.files {
            if let Ok(inner) = file.shown.strip_prefix(&first.item.shown)
                && file.path != first.item.path
            {
                file.name = inner.into();
            }
        }
    }
    let files = &mut contents.files;
    files.sort_by_cached_key(|file| files::natural_order(&file.shown));
    Ok(contents)
}

/// The files as they were handed in, each under the name that it is built with.
fn files_of(bundle: &Bundle, unzipped: &Unzipped) -> Vec<File> {
    let readings = bundle.iter().filter_map(|part| part.reading);
    let attempts: HashSet<_> = readings.map(|reading| &reading.attempt).collect();

    let mut files = Vec::new();
    let mut attachments = Vec::new();
    for part in bundle {
        // Several attempts get a folder each, as their files have the same names.
        let own_name = match part.reading {
            Some(reading) if attempts.len() > 1 => Path::new(&reading.attempt).join(part.name()),
            _ => part.name(),
        };
        let number = part.reading.and_then(|reading| reading.attachment);
        for mut file in part.item.files(&own_name, unzipped) {
            if part.is_receipt() {
                file.obstacle = Some(RECEIPT);
            }
            match number {
                Some(number) => attachments.push(Attachment { file, number }),
                None => files.push(file),
            }
        }
    }
    files.extend(latest_versions(attachments));
    files
}

/// The headers in the folder that are no student's.
fn loose_headers(folder: &Path, roster: &Roster, unzipped: &Unzipped) -> Arc<[PathBuf]> {
    let mut headers = Vec::new();
    for item in listing::items_in(folder, folder).unwrap_or_default() {
        if !is_header(&item.path) || !item.is_file(unzipped) {
            continue;
        }
        let name = name_of(&item.path);
        if roster.forms.iter().all(|form| form.read(&name).is_none()) {
            headers.push(item.path);
        }
    }
    headers.into()
}

/// Each hand-in is made of the bundle at the same place.
fn raise_doubts(hand_ins: &mut [HandIn], bundles: &[Bundle], roster: &Roster) -> Result<()> {
    let with_sources = hand_ins
        .iter()
        .filter(|hand_in| hand_in.files.iter().any(File::is_source))
        .count();
    for (hand_in, bundle) in hand_ins.iter_mut().zip(bundles) {
        let first = &bundle[0];
        let is_folder = first.entry.is_folder || first.is_zip();
        let doubt = if let Some(reading) = first.reading {
            doubts::of_student(reading, roster.uncertain.contains(&reading.student))
        } else if is_folder && !first.entry.is_nobodys_by_default {
            let is_alone = with_sources == 1;
            doubts::of_folder(&first.item.shown, &hand_in.files, is_alone)?
        } else {
            None
        };
        hand_in.doubt = doubts::both(hand_in.doubt.take(), doubt);
    }
    Ok(())
}

impl Part<'_> {
    fn student(&self) -> Option<Student> {
        if let Some(reading) = self.reading {
            return Some(reading.student.clone());
        }
        if self.entry.is_nobodys_by_default {
            return None;
        }
        let name = if self.entry.is_folder {
            self.entry.name.clone()
        } else {
            name_of(&self.item.path.with_extension(""))
        };
        Some(Student {
            name,
            id: String::new(),
        })
    }

    /// The student's own name for it. That of the student's own folder is empty.
    fn name(&self) -> PathBuf {
        let own_name = Path::new(self.reading.map_or("", |reading| &reading.file));
        if self.entry.is_folder {
            return own_name.into();
        }
        if own_name.as_os_str().is_empty() {
            return self.entry.name.clone().into();
        }
        if self.entry.name.ends_with(&*own_name.to_string_lossy()) {
            return own_name.into();
        }
        // In `main - Ann Lee.py`, the extension stands apart from the file's name.
        match self.item.path.extension() {
            Some(extension) if own_name.extension() != Some(extension) => {
                own_name.with_added_extension(extension)
            }
            _ => own_name.into(),
        }
    }

    fn is_zip(&self) -> bool {
        !self.entry.is_folder && is_zip(&self.item.path)
    }

    fn is_receipt(&self) -> bool {
        let has_no_file = self
            .reading
            .is_some_and(|reading| reading.system == System::Blackboard && reading.file.is_empty());
        has_no_file && !self.entry.is_folder
    }

    fn upload_prefix(&self) -> Option<String> {
        self.reading?.upload_prefix.clone()
    }
}
