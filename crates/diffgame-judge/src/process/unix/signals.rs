//! Ctrl-C and its like, put off until the solutions are ended and their folders are gone.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use anyhow::Result;
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    flag,
};

use super::calls;

/// The signal that asked us to stop, or 0.
static STOP_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn is_interrupted() -> bool {
    STOP_SIGNAL.load(SeqCst) != 0
}

/// Does the work. A signal meanwhile makes its runs fail, and takes effect once it has cleaned up.
/// Afterwards, a signal takes effect at once again.
pub fn until_interrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let is_done = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        // Under `nohup`, a hang-up must stay ignored.
        if calls::is_ignored(signal) {
            continue;
        }
        flag::register_conditional_default(signal, Arc::clone(&is_done))?;
        flag::register_usize(signal, Arc::clone(&STOP_SIGNAL), signal as usize)?;
    }
    let result = work();
    is_done.store(true, SeqCst);
    if is_interrupted() {
        signal_hook::low_level::emulate_default_handler(STOP_SIGNAL.load(SeqCst) as i32)?;
    }
    result
}
