//! What Linux's `/proc` tells of living processes. Elsewhere, only the process group is seen.
//! A process may end at any moment, and then there is nothing to tell of it.

use std::{fs, time::Duration};

use rustix::process::{Pid, getpid};

/// Our descendants. A parent comes before its children.
pub fn descendants() -> Vec<Pid> {
    let mut found = Vec::new();
    let mut parents = vec![getpid()];
    while let Some(parent) = parents.pop() {
        let children = children_of(parent);
        found.extend(&children);
        parents.extend(children);
    }
    found
}

fn children_of(parent: Pid) -> Vec<Pid> {
    let Ok(threads) = fs::read_dir(format!("/proc/{parent}/task")) else {
        return Vec::new();
    };
    let mut children = Vec::new();
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        let numbers = list.split_whitespace().filter_map(|word| word.parse().ok());
        children.extend(numbers.filter_map(Pid::from_raw));
    }
    children
}

pub fn peak_bytes_so_far(pid: Pid) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let (_, after_label) = status.split_once("\nVmHWM:")?;
    let kib: u64 = after_label.split_whitespace().next()?.parse().ok()?;
    Some(kib * 1024)
}

/// The CPU time of a process, with that of the descendants that it has waited for.
pub fn cpu_time_so_far(pid: Pid) -> Option<Duration> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The second field is the name in brackets, which may hold anything.
    let (_, after_name) = stat.rsplit_once(')')?;
    let mut ticks = 0;
    // Fields 14 to 17 of proc_pid_stat(5): utime, stime, cutime and cstime.
    for field in after_name.split_whitespace().skip(11).take(4) {
        ticks += field.parse::<u64>().ok()?;
    }
    let ticks_per_second = rustix::param::clock_ticks_per_second();
    Some(Duration::from_millis(ticks * 1000 / ticks_per_second))
}
