//! The system calls that std lacks. Where `/proc` is not Linux's, only the process group is seen.
#![allow(unsafe_code, reason = "each call is given plain values, or pointers to live locals")]

use std::{
    fs,
    os::{fd::RawFd, unix::process::ExitStatusExt},
    process::ExitStatus,
    time::Duration,
};

pub type Pid = libc::pid_t;

/// Makes this process the parent of its orphaned descendants, and keeps them from dumping core.
pub fn take_charge_of_descendants() {
    // SAFETY: the limit outlives the call.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
    // SAFETY: this option takes one integer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong)
    };
}

pub enum Reaped {
    Child { pid: Pid, status: ExitStatus, peak_bytes: u64 },
    AllStillRun,
    NoChildren,
}

/// Collects one child that has ended, without waiting.
pub fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `rusage` is all integers, so zeros are valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to locals of the right type.
    match unsafe { libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage) } {
        -1 => Reaped::NoChildren,
        0 => Reaped::AllStillRun,
        pid => {
            let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
            Reaped::Child {
                pid,
                status: ExitStatus::from_raw(status),
                peak_bytes: usage.ru_maxrss as u64 * unit,
            }
        }
    }
}

/// Kills a process or, given the negative of its id, a group. One that is gone is no error.
pub fn kill(target: Pid) {
    // SAFETY: it takes no pointer.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

/// Waits until some of `files` can be read or are closed, and tells which. `None` is never ready.
pub fn ready<const N: usize>(files: [Option<RawFd>; N], timeout: Duration) -> [bool; N] {
    let mut files = files.map(|fd| libc::pollfd { fd: fd.unwrap_or(-1), events: libc::POLLIN, revents: 0 });
    // SAFETY: the array has N entries. After an error, such as a signal, none is marked ready.
    unsafe { libc::poll(files.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis() as libc::c_int) };
    files.map(|file| file.revents != 0)
}

pub fn descendants() -> Vec<Pid> {
    let (mut found, mut parents) = (Vec::new(), vec![std::process::id() as Pid]);
    while let Some(parent) = parents.pop() {
        // A process may end at any moment, and then it has no children.
        for thread in fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            let children = children.split_whitespace().filter_map(|child| child.parse::<Pid>().ok());
            found.extend(children.inspect(|&child| parents.push(child)));
        }
    }
    found
}

pub fn peak_bytes_so_far(pid: Pid) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kib = status.split_once("\nVmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<u64>().ok()? * 1024)
}
