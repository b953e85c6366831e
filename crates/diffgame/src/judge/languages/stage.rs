//! A source laid out in a temporary folder of its own, with the commands that build and run it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{
    language::Code,
    recipe::{Recipe, arguments},
};
use crate::{
    files,
    judge::process::{Command, Folder, Job, Sandbox, Workspace},
};

pub struct Stage {
    pub workspace: Workspace,
    pub recipe: Recipe,
    /// In C and C++, it still lacks the optimisation and the output.
    pub compile: Command,
    pub run: Command,
}

impl Stage {
    pub fn new(
        code: Code,
        standard: &str,
        libraries: &[&PathBuf],
        sandbox: Option<&Sandbox>,
    ) -> Result<Self> {
        let (language, mut recipe) = (code.language, code.recipe(standard, libraries)?);
        recipe.fill("shared", sandbox.and_then(|sandbox| sandbox.shared.as_ref()));
        let (compile, run) = (recipe.command(language.build)?, recipe.command(language.run)?);
        let mut workspace =
            Workspace::new(sandbox.map(|sandbox| sandbox.clone().showing(&[&compile[..], &run].concat())))?;
        for (name, path) in code.source.companions.iter().flat_map(|companions| &companions.files) {
            workspace.write(name, files::read(path, files::MAX_BYTES)?)?;
            workspace
                .beside_runs
                .extend((name.parent() == Path::new(&recipe.file).parent()).then(|| name.clone()));
        }
        for (name, text) in
            [(&*recipe.file, &*recipe.text)].into_iter().chain(language.driver).chain(language.preload)
        {
            workspace.write(name, text)?;
        }
        Ok(Self { workspace, recipe, compile, run })
    }

    /// The build with these further flags. We read its warnings, so they must not be translated.
    pub fn compiler(&self, flags: &str) -> Result<Job> {
        let in_english = arguments(if flags.is_empty() { "" } else { "/usr/bin/env LC_ALL=C" });
        self.workspace.start(&[in_english, self.compile.clone(), arguments(flags)].concat(), Folder::Build)
    }
}
