//! One way to build a source, and what it puts into the blanks of its language's commands.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::tools;
use crate::{
    languages::{Blank, Blanks, Evidence, Language, Setup, Standard},
    process::Sandbox,
    source::{Function, Source},
};

/// A source, and one way to build it.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub language: &'static Language,
    pub source: Source<'a>,
    /// One of the language's standards.
    pub standard: Standard,
    /// The other sources to compile with it.
    pub libraries: &'a [PathBuf],
    pub sandbox: Option<&'a Sandbox>,
}

impl Code<'_> {
    /// The hint of the first symptom that shows.
    pub fn hint(&self, evidence: Evidence) -> Option<&'static str> {
        self.language
            .symptoms
            .iter()
            .find(|symptom| symptom.shows(&self.source, evidence))
            .map(|symptom| symptom.hint)
    }

    pub fn setup(&self) -> Result<Setup> {
        let mut setup = Setup {
            file: self.file_name(),
            text: self.source.text.into(),
            other_files: Vec::new(),
            blanks: self.blanks()?,
        };
        (self.language.complete)(&self.source, &mut setup)?;
        // Only now is the name settled, as Java's follows its class.
        setup.blanks.add(Blank::File, &setup.file);
        Ok(setup)
    }

    /// A lone source gets a plain name, as on a judge: `functools.py` would hide the real module.
    fn file_name(&self) -> String {
        let name = match self.source.companions {
            Some(companions) if !companions.files.is_empty() => &companions.own_name,
            _ => Path::new("solution"),
        };
        // Node.js tells a module by its extension, so one that is known is kept.
        let known = self.language.extensions;
        let own = self.source.path.extension().unwrap_or_default();
        let extension = known
            .iter()
            .find(|&&known| own == known)
            .unwrap_or(&known[0]);
        name.with_extension(extension).to_string_lossy().into()
    }

    /// The blanks that are filled in the same way for every language.
    fn blanks(&self) -> Result<Blanks> {
        let mut blanks = Blanks::default();
        blanks.add_all(Blank::Libraries, self.libraries);
        blanks.add_all(Blank::Standard, self.standard.flags);
        blanks.add(Blank::Memory, self.source.problem.memory_mib.to_string());
        if let Some(sandbox) = self.sandbox {
            blanks.add_all(Blank::Shared, &sandbox.shared);
        }
        if let Some(callee) = self.source.callee()? {
            self.fill_for_driver(&callee, &mut blanks);
        }
        if let Some(question) = self.language.ask {
            blanks.add(Blank::Tool, tools::ask(question, &blanks)?);
        }
        Ok(blanks)
    }

    fn fill_for_driver(&self, callee: &Function, blanks: &mut Blanks) {
        if let Some(driver) = self.language.driver {
            blanks.add(Blank::Driver, driver.name);
        }
        if self.source.problem.counts_cases {
            blanks.add(Blank::Format, "multi");
        } else {
            blanks.add(Blank::Format, "single");
        }
        blanks.add(Blank::Function, callee.name);
        blanks.add(Blank::Arguments, callee.arguments_by_name());
        for scope in &callee.scopes {
            blanks.add(Blank::Scopes, scope.name());
        }
    }
}
