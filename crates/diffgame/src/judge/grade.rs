//! Marking a class: a trial for each submission, several at a time.

use std::{
    path::{Path, PathBuf},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use anyhow::{Context, Result, ensure};

use super::{
    process::is_interrupted,
    trial::{Report, Solution, Trial, Verdict, judge},
};
use crate::files::{self, cannot};

pub struct Submission {
    pub path: PathBuf,
    /// A link in a hand-in could lead to someone else's work, and a pipe might never end.
    is_plain_file: bool,
}

/// The files named, and those under the folders named, in natural order.
pub fn submissions(paths: &[PathBuf]) -> Result<Vec<Submission>> {
    let mut found = Vec::new();
    for path in paths {
        let named = path.metadata().with_context(|| cannot("open", path))?;
        if !named.is_dir() {
            found.push(Submission { path: path.clone(), is_plain_file: named.is_file() });
            continue;
        }
        for file in files::under(path) {
            // A folder that cannot be listed gets a row of its own, and stops nothing.
            let path = file.unwrap_or_else(|error| error.path().unwrap_or(path).into());
            found.push(Submission {
                is_plain_file: path.symlink_metadata().is_ok_and(|file| file.is_file()),
                path,
            });
        }
    }
    found.sort_by_cached_key(|submission| files::natural_order(&submission.path));
    found.dedup_by(|one, other| one.path == other.path);
    ensure!(!found.is_empty(), "found no files to grade");
    Ok(found)
}

/// A report for each submission. Those that define `function` are tested through it.
pub fn grade(
    submissions: &[Submission],
    function: Option<&str>,
    trial: &Trial,
    on_marked: &(dyn Fn() + Sync),
) -> Result<Vec<Report>> {
    let (next, reports) = (AtomicUsize::new(0), Vec::from_iter(submissions.iter().map(|_| OnceLock::new())));
    let one_job = &Trial { jobs: 1, ..*trial };
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(Submission { path, is_plain_file }) = submissions.get(index)
            && !is_interrupted()
        {
            let report = mark(path, *is_plain_file, function, one_job)
                .unwrap_or_else(|error| Report::untried(Verdict::NotRun, format!("{error:#}").into()));
            reports[index].get_or_init(|| report);
            on_marked();
        }
    };
    thread::scope(|scope| (0..trial.jobs).for_each(|_| drop(scope.spawn(work))));
    reports.into_iter().map(|report| report.into_inner().context("interrupted")).collect()
}

fn mark(path: &Path, is_plain_file: bool, function: Option<&str>, trial: &Trial) -> Result<Report> {
    ensure!(is_plain_file, "it is a link or something else that cannot be read as a file");
    let solution = Solution::read(path, None)?;
    let defines = |name: &&str| {
        solution.language.driver.is_some() && solution.code(trial.problem).source.candidates().contains(name)
    };
    match function.filter(defines) {
        None => judge(&solution, trial),
        name => judge(&Solution::read(path, name)?, trial),
    }
}
