//! Whether the disk of the temporary folder has been full. One run can fill it for all the others,
//! and their failures then say nothing of their programs.

use std::{
    env,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
};

use super::system::free_bytes;

/// With less room than this, some write may just have failed.
const LEAST_FREE_BYTES: u64 = 1 << 20;

static TIMES_SEEN_FULL: AtomicUsize = AtomicUsize::new(0);

/// Each run calls this before its files are removed.
pub(super) fn record_if_full() {
    if free_bytes(&env::temp_dir()).is_some_and(|free| free < LEAST_FREE_BYTES) {
        TIMES_SEEN_FULL.fetch_add(1, SeqCst);
    }
}

/// Tells whether the disk was full at any time since its `start`.
pub struct DiskWatch {
    times_before: usize,
}

impl DiskWatch {
    pub fn start() -> Self {
        Self {
            times_before: TIMES_SEEN_FULL.load(SeqCst),
        }
    }

    pub fn has_been_full(&self) -> bool {
        // The run that fills it may not have ended yet.
        record_if_full();
        TIMES_SEEN_FULL.load(SeqCst) > self.times_before
    }
}
