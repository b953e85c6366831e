//! The system calls that std lacks.
#![allow(
    unsafe_code,
    reason = "rustix has no wait4 or sigaction, and a hook before exec is unsafe by nature"
)]

use std::{
    os::unix::process::ExitStatusExt,
    process::{Command, ExitStatus},
    time::Duration,
};

use rustix::process::{self, Resource, Rlimit};

/// Makes this process the parent of its descendants whose own parent has ended.
pub fn adopt_orphans() {
    // Without this, an orphan that has left its group is not found.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Sets a limit for the programs that we start, as far as the system's own limit lets us.
pub fn set_limit(resource: Resource, bytes: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(bytes.min(maximum.unwrap_or(u64::MAX)));
    // It can fail only by being past the maximum.
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

/// Has the kernel kill the program if we are killed first.
#[cfg(target_os = "linux")]
pub fn tie_to_our_life(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    fn die_with_parent() -> std::io::Result<()> {
        process::set_parent_process_death_signal(Some(process::Signal::KILL))?;
        Ok(())
    }
    // SAFETY: the hook makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(die_with_parent) };
}

/// Only Linux can.
#[cfg(not(target_os = "linux"))]
pub fn tie_to_our_life(_: &mut Command) {}

pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`. Given no new action, the call only reads the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

pub enum Reaped {
    Child {
        pid: i32,
        status: ExitStatus,
        peak_bytes: u64,
        /// With that of the descendants that it waited for.
        cpu_time: Duration,
    },
    AllStillRun,
    NoChildren,
}

/// The unit of `ru_maxrss`.
const RSS_UNIT: u64 = if cfg!(target_vendor = "apple") {
    1
} else {
    1024
};

/// Collects one child that has ended, without waiting.
pub fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `rusage` is all integers, so zeros are valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to locals of the right type.
    match unsafe { libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage) } {
        -1 => Reaped::NoChildren,
        0 => Reaped::AllStillRun,
        pid => Reaped::Child {
            pid,
            status: ExitStatus::from_raw(status),
            peak_bytes: usage.ru_maxrss as u64 * RSS_UNIT,
            cpu_time: duration_of(usage.ru_utime) + duration_of(usage.ru_stime),
        },
    }
}

fn duration_of(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
