//! Running a program under limits, so that nothing of it is left afterwards.
//!
//! Each job has a warden: a second copy of this binary, which starts the program and watches it.
//! A child's peak memory begins at its parent's, and the warden stays small. It also adopts the
//! processes that the program abandons, and ends them even if we are killed.

mod calls;
mod output;
mod procfs;
mod signals;
mod usage;
mod warden;
mod wire;

use std::{
    env,
    io::{self, ErrorKind, Read},
    net::Shutdown,
    os::{
        fd::OwnedFd,
        unix::{net::UnixStream, process::CommandExt},
    },
    path::Path,
    process::{self, Child, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
pub use signal_hook::low_level::signal_name;
pub use signals::{is_interrupted, until_interrupted};
pub use warden::serve_if_warden;

use super::run::{Command, Limits, Run};
use crate::escape::path_name;

/// While we wait for a run, we look this often for a signal to stop.
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// The room that is left on the disk of this folder, if the disk states a size.
pub fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok()?;
    (disk.f_blocks > 0).then(|| disk.f_bavail.saturating_mul(disk.f_frsize))
}

/// A command that its warden stands ready to run.
pub struct Watched {
    name: String,
    warden: Child,
    socket: InterruptibleSocket,
}

impl Watched {
    /// The command reads the file `input`, and its TMPDIR is `temp`. It runs in `folder`, or else
    /// in ours.
    pub fn start(
        command: &Command,
        input: &Path,
        folder: Option<&Path>,
        temp: &Path,
    ) -> Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(SIGNAL_CHECK_INTERVAL))?;
        let mut warden = process::Command::new(env::current_exe()?);
        warden
            .arg0(warden::NAME)
            .arg(input)
            .args(command)
            .env("TMPDIR", temp);
        if let Some(folder) = folder {
            warden.current_dir(folder);
        }
        // In a group of its own, the warden outlives Ctrl-C.
        warden
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .process_group(0);
        let warden = warden.spawn().context("cannot start a process")?;
        Ok(Self {
            name: path_name(Path::new(&command[0])),
            warden,
            socket: InterruptibleSocket(ours),
        })
    }

    pub fn run(&mut self, limits: Limits) -> Result<Run> {
        // Not as an I/O error: a closed pipe of that kind would pass for our own output's.
        let reply = self
            .ask_warden(limits)
            .map_err(|error| anyhow!("lost the process that watches {}: {error}", self.name))?;
        reply.map_err(|error| anyhow!("cannot run {}: {error}", self.name))
    }

    fn ask_warden(&mut self, limits: Limits) -> io::Result<wire::Reply> {
        wire::send_limits(&self.socket.0, limits)?;
        wire::receive_reply(&mut self.socket)
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        // Either call fails only if the warden is gone already.
        let _ = self.socket.0.shutdown(Shutdown::Both);
        let _ = self.warden.wait();
    }
}

/// The connection to a warden. Reading waits until there is data, or a signal to stop.
struct InterruptibleSocket(UnixStream);

impl Read for InterruptibleSocket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !is_interrupted() {
            match self.0.read(buffer) {
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                result => return result,
            }
        }
        Err(io::Error::other("interrupted"))
    }
}
