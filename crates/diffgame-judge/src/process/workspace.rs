//! The temporary folder of one solution: a folder to build in, and beside it one for each job.

use std::{
    env, fs,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    sync::RwLock,
};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempDir};

use super::{
    disk,
    own_folder::OwnFolder,
    run::{Command, End, Limits, Run, Runner},
    sandbox::{self, Sandbox},
    system::{Watched, signal_name},
};
use crate::escape::path_name;

/// Every run and build shares this. A run that must be alone takes it for itself.
static MACHINE: RwLock<()> = RwLock::new(());

pub struct Workspace {
    root: TempDir,
    sandbox: Option<Sandbox>,
    /// Files of the build folder. Each run finds them unchanged in its own folder.
    pub beside_runs: Vec<PathBuf>,
}

/// Where a command runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    Build,
    /// One that no other job has, and that holds only `beside_runs` at the start of each run.
    Own,
    /// The user's, in which the paths of a command that they typed make sense.
    Current,
}

fn cannot_write() -> String {
    format!(
        "cannot write in the temporary folder {}, which TMPDIR can change",
        path_name(&env::temp_dir())
    )
}

impl Workspace {
    pub fn new(sandbox: Option<Sandbox>) -> Result<Self> {
        let root = TempDir::with_prefix("diffgame-").with_context(cannot_write)?;
        let workspace = Self {
            root,
            sandbox,
            beside_runs: Vec::new(),
        };
        fs::create_dir(workspace.build_folder()).with_context(cannot_write)?;
        Ok(workspace)
    }

    pub fn build_folder(&self) -> PathBuf {
        self.root.path().join("build")
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.build_folder().join(name);
        fs::create_dir_all(path.with_file_name("")).with_context(cannot_write)?;
        fs::write(path, contents).with_context(cannot_write)
    }

    pub fn start(&self, command: &Command, folder: Folder) -> Result<Job> {
        let input = NamedTempFile::new_in(&self.root).with_context(cannot_write)?;
        let own = self.own_folder(folder).with_context(cannot_write)?;
        let build = self.build_folder();
        let working = match folder {
            Folder::Build => Some(build.as_path()),
            Folder::Own => Some(own.path()),
            Folder::Current => None,
        };
        let command = match &self.sandbox {
            // The user's folder is not in the sandbox's view.
            Some(sandbox) => {
                sandbox.confine(command, &build, working.unwrap_or(own.path()), own.path())
            }
            None => command.clone(),
        };
        let process = Watched::start(&command, input.path(), working, own.path())?;
        Ok(Job {
            process,
            input,
            own,
            is_confined: self.sandbox.is_some(),
        })
    }

    /// A job that runs elsewhere has one too, for its temporary files.
    fn own_folder(&self, folder: Folder) -> io::Result<OwnFolder> {
        let mut originals = Vec::new();
        if folder == Folder::Own {
            let build = self.build_folder();
            originals.extend(self.beside_runs.iter().map(|name| build.join(name)));
        }
        OwnFolder::new(self.root.path(), originals)
    }
}

/// Runs one command, on one input after another.
pub struct Job {
    process: Watched,
    /// A file, as on a judge: a program that never reads it blocks nobody.
    input: NamedTempFile,
    own: OwnFolder,
    is_confined: bool,
}

impl Job {
    fn run_now(&mut self, input: &[u8], limits: Limits) -> Result<Run> {
        self.write_input(input).with_context(cannot_write)?;
        self.own.fill().with_context(cannot_write)?;
        let mut run = self.process.run(limits)?;
        if self.is_confined {
            run.end = sandbox::end_inside(run.end);
        }
        if self.wrote_too_large_a_file(&run, limits) {
            run.end = End::FileTooLarge;
        }
        // Now, while what the run wrote is still there.
        disk::record_if_full();
        run.left_file = self.own.clear();
        Ok(run)
    }

    /// A file in the job's own folder shows it. For one elsewhere, only the way that the run ended
    /// does: C gets a signal, and Python or Java an error.
    fn wrote_too_large_a_file(&self, run: &Run, limits: Limits) -> bool {
        let was_stopped_for_it = match run.end {
            End::Signalled(signal) => signal_name(signal) == Some("SIGXFSZ"),
            End::Exited(1..) => String::from_utf8_lossy(&run.stderr_end).contains("File too large"),
            _ => false,
        };
        was_stopped_for_it || self.own.longest_file() > limits.file_bytes()
    }

    fn write_input(&mut self, input: &[u8]) -> io::Result<()> {
        let file = self.input.as_file_mut();
        file.rewind()?;
        file.write_all(input)?;
        file.set_len(input.len() as u64)
    }
}

impl Runner for Job {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run> {
        let _shared = MACHINE.read();
        self.run_now(input, limits)
    }

    fn run_alone(&mut self, input: &[u8], limits: Limits) -> Result<Run> {
        let _alone = MACHINE.write();
        self.run_now(input, limits)
    }
}
