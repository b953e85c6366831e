//! Running a program under limits, so that nothing of it is left afterwards.
//!
//! Each runner has a warden: a second copy of this binary, which starts the program and watches it.
//! A child's peak memory begins at its parent's, and the warden stays small. It also adopts the
//! processes that the program abandons, and ends them even if we are killed.

mod system;
mod warden;
mod wire;

use std::{
    env,
    io::{self, ErrorKind, Read},
    net::Shutdown,
    os::{
        fd::OwnedFd,
        unix::{fs::FileExt, net::UnixStream, process::CommandExt},
    },
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
pub use signal_hook::low_level::signal_name;
use tempfile::NamedTempFile;
pub use warden::serve_if_warden;

use super::run::{Limits, Program, Run};
use crate::escape::path_name;

/// The signal that asked us to stop, or 0.
static STOP_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Does the work. A signal such as Ctrl-C makes its runs fail, and takes effect once it has cleaned up.
pub fn until_interrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register_usize(signal, Arc::clone(&STOP_SIGNAL), signal as usize)?;
    }
    let result = work();
    if let signal @ 1.. = STOP_SIGNAL.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    result
}

pub struct Runner {
    name: String,
    warden: Child,
    line: Line,
    /// A file, as on a judge: a program that never reads it blocks nobody.
    input: NamedTempFile,
}

impl Runner {
    /// Whatever the program leaves in its temporary folder goes to `scratch`.
    pub fn start(program: &Program, scratch: &Path) -> Result<Self> {
        let input = NamedTempFile::new_in(scratch).context("cannot make a temporary file")?;
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(Duration::from_millis(20)))?;
        let mut warden = Command::new(env::current_exe()?);
        warden.arg0(warden::NAME).arg(input.path()).args(&program.command).env("TMPDIR", scratch);
        if let Some(folder) = &program.folder {
            warden.current_dir(folder);
        }
        // In a group of its own, the warden outlives Ctrl-C.
        warden.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).process_group(0);
        let warden = warden.spawn().context("cannot start a process")?;
        Ok(Self { name: path_name(Path::new(&program.command[0])), warden, line: Line(ours), input })
    }

    pub fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run> {
        let file = self.input.as_file();
        let written = file.write_all_at(input, 0).and_then(|()| file.set_len(input.len() as u64));
        written.context("cannot write a temporary file")?;
        let reply = wire::send_limits(&self.line.0, limits).and_then(|()| wire::receive_run(&mut self.line));
        // Not as an I/O error: a closed pipe of that kind would pass for our own output's.
        let reply =
            reply.map_err(|error| anyhow::anyhow!("lost the process that watches {}: {error}", self.name))?;
        reply.with_context(|| format!("cannot run {}", self.name))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Either call fails only if the warden is gone already.
        let _ = self.line.0.shutdown(Shutdown::Both);
        let _ = self.warden.wait();
    }
}

/// The connection to a warden. Reading waits until there is data, or a signal to stop.
struct Line(UnixStream);

impl Read for Line {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while STOP_SIGNAL.load(Ordering::Relaxed) == 0 {
            match self.0.read(buffer) {
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                result => return result,
            }
        }
        Err(io::Error::other("interrupted"))
    }
}
