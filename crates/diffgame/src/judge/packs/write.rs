//! A folder of tests, as `oj test` reads it.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use diffgame_core::Names;

use super::find::cannot;
use crate::{
    escape::path_name,
    judge::generate::order::{DEFAULT_RUNS, Generator},
};

/// Writes the tests of a default run into a new or empty folder, and returns how many.
pub fn write(folder: &Path, generator: Generator, names: &Names) -> Result<usize> {
    fs::create_dir_all(folder).with_context(|| cannot("create the folder", folder))?;
    let is_empty = fs::read_dir(folder).with_context(|| cannot("list", folder))?.next().is_none();
    ensure!(is_empty, "{} is not empty: name a new or empty folder", path_name(folder));
    for index in 0..DEFAULT_RUNS {
        let (family, test) = generator.test(index);
        for (extension, text) in [("in", generator.judge.input(&test)), ("out", test.answer(names))] {
            let path = folder.join(format!("{:03}-{family}.{extension}", index + 1));
            fs::write(&path, text).with_context(|| cannot("write", &path))?;
        }
    }
    Ok(DEFAULT_RUNS)
}
