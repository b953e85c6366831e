//! The tests that run the real binary. They are one program, which is built once and keeps every
//! core busy. `docs.rs` stands apart, as it changes the working folder.

// What the tests share.
mod cli;
mod marks_csv;
mod temp_folder;

mod conventions;
mod cpu_time;
mod decisions;
mod explain;
mod explain_and_replay;
mod faulty_lines;
mod find_bugs;
mod grade;
mod gradebook;
mod languages;
mod marks;
mod packs;
mod pinned;
mod play;
mod review;
mod roster;
mod runner;
mod solve;
