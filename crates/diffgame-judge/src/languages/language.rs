//! What a row of the table says of a language.

use anyhow::Result;

use super::{setup::Setup, symptoms::Symptom, template::Template};
use crate::source::{Source, Syntax};

pub struct Language {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// The versions that judges offer, to be tried in this order until one builds.
    pub standards: &'static [Standard],
    /// For a language whose standards a build cannot tell apart: what shows that a source may be in
    /// an older one. Only such a source is tried in them, and then a run decides.
    pub may_be_older: Option<fn(&Source) -> bool>,
    /// A command that prints the path in `{tool}`.
    pub ask: Option<Template>,
    /// It runs in the build folder.
    pub build: Template,
    /// Variables to set for the build, each as `NAME=value`. They may have blanks.
    pub build_environment: &'static [&'static str],
    /// It runs in a folder from which `../build` is the build folder.
    pub run: Template,
    /// It includes headers and takes the flags of GCC, so it is built again with the sanitizers.
    pub is_c_family: bool,
    /// The program that calls a function, if one can be tested alone.
    pub driver: Option<SupportFile>,
    /// Another file that the commands need.
    pub preload: Option<SupportFile>,
    /// The names of a hand-in's files that are kept out of the build folder.
    pub left_out: &'static [&'static str],
    /// A program that must work, with a function `f` for the driver. If it fails, the machine is at
    /// fault.
    pub known_good: &'static str,
    pub symptoms: &'static [Symptom],
    /// What its runtime says as it dies, if that keeps to the memory limit by itself.
    pub out_of_memory: Option<&'static str>,
    /// Rewrites what judges and tutorials allow and the tools here do not. Lines keep their
    /// numbers.
    pub adapt: fn(String) -> String,
    /// Does the part of the setup that takes code.
    pub complete: fn(&Source, &mut Setup) -> Result<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Standard {
    pub name: &'static str,
    /// What goes into `{standard}`.
    pub flags: &'static [&'static str],
}

/// A file of ours that is put in the build folder.
#[derive(Clone, Copy)]
pub struct SupportFile {
    pub name: &'static str,
    pub text: &'static str,
}
