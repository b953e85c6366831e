//! A solution that is ready to run.

use anyhow::Result;

use super::{
    recipe::Code,
    sanitize::{Bug, CheckedBuild},
    stage::Stage,
    static_data::static_bytes,
};
use crate::process::{Command, Folder, Job, Limits, Workspace};

/// What a compiler that makes an executable is told to call it.
pub const PROGRAM_FILE: &str = "diffgame-program";

/// Its temporary folder goes when it does.
pub struct Program<'a> {
    /// The build with sanitizers, if the language has them.
    pub(super) checked: Option<CheckedBuild>,
    workspace: Workspace,
    run: Command,
    line_buffered_run: Command,
    pub folder: Folder,
    /// What it was built from, unless it is the user's own command.
    pub code: Option<Code<'a>>,
}

impl<'a> Program<'a> {
    pub fn of_command(command: &Command) -> Result<Self> {
        Ok(Self {
            checked: None,
            workspace: Workspace::new(None)?,
            run: command.clone(),
            line_buffered_run: command.clone(),
            folder: Folder::Current,
            code: None,
        })
    }

    /// The program that was built from `code` on this stage.
    pub(super) fn of_stage(stage: Stage, code: Code<'a>) -> Self {
        Self {
            checked: None,
            workspace: stage.workspace,
            run: stage.run,
            line_buffered_run: stage.line_buffered_run,
            folder: Folder::Own,
            code: Some(code),
        }
    }

    pub fn start(&self) -> Result<Job> {
        self.workspace.start(&self.run, self.folder)
    }

    /// Like `start`, but C and C++ write each line as it ends, so that an answer is seen even if
    /// the program then hangs or crashes. That takes `stdbuf`, and has no effect on a `cout` after
    /// `sync_with_stdio(false)`.
    pub fn start_line_buffered(&self) -> Result<Job> {
        self.workspace.start(&self.line_buffered_run, self.folder)
    }

    /// The size of its code and its global variables, if it is an executable that tells.
    pub fn static_bytes(&self) -> Option<u64> {
        static_bytes(&self.workspace.build_folder().join(PROGRAM_FILE))
    }

    /// Whether it is a function behind our driver, which does the reading for it.
    pub fn is_function(&self) -> bool {
        self.code.is_some_and(|code| code.source.function.is_some())
    }

    /// The faulty lines that show on `inputs`, or `None` if the sanitizers do not work. The
    /// compiler's suspects are tried on `more_inputs` as well. A program is asked only once.
    pub fn bugs(
        &self,
        inputs: impl FnOnce() -> Vec<String>,
        more_inputs: impl FnOnce() -> Vec<String>,
        limits: Limits,
    ) -> Result<Option<Vec<Bug>>> {
        match &self.checked {
            Some(checked) => checked.bugs(&inputs(), more_inputs, limits),
            None => Ok(Some(Vec::new())),
        }
    }
}
