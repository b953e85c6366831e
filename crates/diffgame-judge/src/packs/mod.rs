//! Tests on disk: finding, pairing, writing and auditing them.

pub mod audit;
pub mod find;
mod gather;
mod icpc;
mod pairing;
mod role;
pub mod test_file;
pub mod write;
