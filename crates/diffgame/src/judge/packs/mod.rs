//! Tests on disk: finding, pairing, writing and auditing them.

pub mod audit;
pub mod find;
pub mod write;
