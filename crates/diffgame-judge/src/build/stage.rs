//! A source laid out in a temporary folder of its own, with the commands that build and run it.

use std::path::Path;

use anyhow::Result;

use super::{command, recipe::Code};
use crate::{
    files,
    languages::{Setup, is_code},
    process::{BUILD_LIMITS, Command, Folder, Job, Run, Runner, Workspace},
    source::Companion,
};

pub struct Stage {
    pub workspace: Workspace,
    pub setup: Setup,
    /// In C and C++, it still lacks the optimisation and the output.
    compile: Command,
    pub run: Command,
    /// The same, but with its output written line by line, if that can be done.
    pub line_buffered_run: Command,
}

impl Stage {
    pub fn new(code: Code) -> Result<Self> {
        let language = code.language;
        let setup = code.setup()?;
        let compile = command::to_build(language, &setup.blanks)?;
        let run = command::of_template(language.run, &setup.blanks)?;
        let line_buffered_run = if language.is_c_family {
            command::line_buffered(&run)
        } else {
            run.clone()
        };
        let sandbox = code.sandbox.map(|sandbox| {
            sandbox
                .clone()
                .showing(&compile)
                .showing(&line_buffered_run)
        });
        let mut stage = Self {
            workspace: Workspace::new(sandbox)?,
            setup,
            compile,
            run,
            line_buffered_run,
        };
        stage.write_files(code)?;
        Ok(stage)
    }

    /// The hand-in's files come first, so that none can replace the solution or a file of ours.
    fn write_files(
        &mut self,
        Code {
            language, source, ..
        }: Code,
    ) -> Result<()> {
        for companion in source.companions.iter().flat_map(|all| &all.files) {
            if !language
                .left_out
                .iter()
                .any(|name| companion.name.ends_with(name))
            {
                self.copy(companion)?;
            }
        }
        self.workspace.write(&self.setup.file, &self.setup.text)?;
        for file in &self.setup.other_files {
            self.workspace.write(&file.name, &file.text)?;
        }
        for file in [language.driver, language.preload].into_iter().flatten() {
            self.workspace.write(file.name, file.text)?;
        }
        Ok(())
    }

    /// Code is decoded as the solution itself is, however its editor saved it. Data stays as it is.
    fn copy(&mut self, Companion { name, path }: &Companion) -> Result<()> {
        let bytes = files::read(path, files::MAX_BYTES)?;
        if is_code(name) {
            self.workspace.write(name, files::decode(&bytes)?)?;
        } else {
            self.workspace.write(name, bytes)?;
        }
        if name.parent() == Path::new(&self.setup.file).parent() {
            self.workspace.beside_runs.push(name.clone());
        }
        Ok(())
    }

    /// The build with these further flags, ready to be run.
    pub fn compiler(&self, flags: &[&str]) -> Result<Job> {
        let command = command::with_flags(&self.compile, flags);
        self.workspace.start(&command, Folder::Build)
    }

    pub fn compile(&self, flags: &[&str]) -> Result<Run> {
        self.compiler(flags)?.run(b"", BUILD_LIMITS)
    }
}
