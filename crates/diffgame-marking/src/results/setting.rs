//! All that can change what the runs show, but for the hand-ins themselves.

use std::{collections::BTreeMap, env, fs};

use anyhow::{Context, Result};
use diffgame_judge::{files::cannot, trial::Trial};
use serde::{Deserialize, Serialize};

use crate::{digest::Digest, mark::Instructions};

/// The names are stored, so none may go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Setting {
    Version,
    Limits,
    Tests,
    Names,
    Reading,
    Function,
    Starters,
    Sandbox,
}

/// A text for each setting. It is only ever compared with that of an earlier run.
pub fn settings_of(trial: &Trial, instructions: Instructions) -> Result<BTreeMap<Setting, String>> {
    Ok(BTreeMap::from([
        (Setting::Version, digest_of_this_program()?),
        (Setting::Limits, format!("{:?}", trial.problem)),
        (Setting::Tests, digest_of_the_tests(trial)),
        (Setting::Names, format!("{:?}", trial.names)),
        (Setting::Reading, format!("{:?}", trial.reading)),
        (Setting::Function, format!("{:?}", instructions.function)),
        (Setting::Starters, instructions.starters.digest()),
        (Setting::Sandbox, trial.sandbox.is_some().to_string()),
    ]))
}

/// The number of the version would not do, as builds from different commits share it.
fn digest_of_this_program() -> Result<String> {
    let path = env::current_exe()?;
    let bytes = fs::read(&path).with_context(|| cannot("read", &path))?;
    Ok(Digest::of(&bytes))
}

fn digest_of_the_tests(trial: &Trial) -> String {
    let mut digest = Digest::default();
    for test in trial.tests.iter() {
        digest.add(trial.problem.input(&test).as_bytes());
    }
    digest.finish()
}
