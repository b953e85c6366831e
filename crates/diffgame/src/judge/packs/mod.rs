//! Tests on disk: finding, pairing, writing and auditing them.

pub mod audit;
pub mod find;
mod icpc;
mod pairing;
pub mod test_file;
pub mod write;
