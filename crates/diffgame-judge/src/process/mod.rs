//! Running a program under limits. Every call of Unix, and all `unsafe` code, is here.

mod disk;
mod own_folder;
mod run;
mod sandbox;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "not_unix.rs")]
mod system;
mod workspace;

pub use disk::DiskWatch;
pub use run::{BUILD_LIMITS, Command, End, Limits, MAX_FILE_MIB, MAX_OUTPUT_BYTES, Run, Runner};
pub use sandbox::Sandbox;
pub use system::{is_interrupted, serve_if_warden, signal_name, until_interrupted};
pub use workspace::{Folder, Job, Workspace};
