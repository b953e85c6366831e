//! The memory and CPU time that the processes of one run have used.
//!
//! There are two sources, and each can only be too low. The kernel tells what a process used when
//! it is reaped. But those that die with a sandbox's PID namespace are reaped by nobody, so we also
//! look at the living ones from time to time.

use std::time::Duration;

use rustix::process::Pid;

use super::{
    calls::{self, Reaped},
    procfs,
};

#[derive(Default)]
pub struct Usage {
    /// The peak resident size of the largest process.
    pub peak_bytes: u64,
    cpu_time_of_reaped: Duration,
    /// The highest sum, over the reaped and the living, that a look has found.
    cpu_time_seen: Duration,
}

impl Usage {
    /// Collects one child that has ended, without waiting, and counts what it used.
    pub fn reap(&mut self) -> Reaped {
        let reaped = calls::reap();
        if let Reaped::Child {
            peak_bytes,
            cpu_time,
            ..
        } = reaped
        {
            self.peak_bytes = self.peak_bytes.max(peak_bytes);
            self.cpu_time_of_reaped += cpu_time;
        }
        reaped
    }

    pub fn look_at_the_living(&mut self, program: Pid) {
        let mut living = procfs::descendants();
        // Not every kernel lists a process's children.
        if living.is_empty() {
            living.push(program);
        }
        let mut cpu_time = self.cpu_time_of_reaped;
        // Parents come first, so a child that is waited for meanwhile is not counted twice.
        for pid in living {
            let peak_bytes = procfs::peak_bytes_so_far(pid).unwrap_or_default();
            self.peak_bytes = self.peak_bytes.max(peak_bytes);
            cpu_time += procfs::cpu_time_so_far(pid).unwrap_or_default();
        }
        self.cpu_time_seen = self.cpu_time_seen.max(cpu_time);
    }

    pub fn cpu_time(&self) -> Duration {
        self.cpu_time_of_reaped.max(self.cpu_time_seen)
    }
}
