//! What the file of a language says: how to know it, and how to build and run a source.

use std::{ffi::OsString, path::Path};

use anyhow::{Result, anyhow};

use super::outline::{self, Function, Syntax};
use crate::{
    escape::escaped,
    judge::{mistakes::hints::Hint, problem::Problem, process::Command},
};

type MakeRecipe = fn(&Source, &Standard) -> Result<Recipe>;

pub struct Language {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    /// The versions that judges offer, to be tried in this order.
    pub standards: &'static [Standard],
    pub recipe: MakeRecipe,
    /// How to find its functions, if one of them can be tested alone.
    pub syntax: Option<Syntax>,
    /// A program that must build. If it does not, the fault is the machine's.
    pub empty_program: &'static str,
    /// Rewrites what judges and tutorials allow and the tools here do not. Lines keep their numbers.
    pub adapt: fn(String) -> String,
    /// Knows the causes of a failure that are particular to the language.
    pub explain: fn(&Symptoms) -> Option<Hint>,
}

impl Language {
    /// A language with one standard, whole programs only, and an empty file as its empty program.
    pub const fn new(name: &'static str, extensions: &'static [&'static str], recipe: MakeRecipe) -> Self {
        let standards = &[Standard { name: "", flags: "" }];
        Self {
            name,
            extensions,
            standards,
            recipe,
            syntax: None,
            empty_program: "",
            adapt: |text| text,
            explain: |_| None,
        }
    }
}

pub struct Standard {
    pub name: &'static str,
    pub flags: &'static str,
}

/// A solution's text, and how it is to be called.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub language: &'static Language,
    pub path: &'a Path,
    pub text: &'a str,
    /// The function to call from a driver, unless the source is a whole program.
    pub function: Option<&'a str>,
    pub problem: Problem,
}

impl<'a> Source<'a> {
    pub fn tokens(&self) -> Vec<&'a str> {
        self.language.syntax.map(|syntax| outline::tokens(self.text, syntax)).unwrap_or_default()
    }

    pub fn functions(&self) -> Vec<Function<'a>> {
        self.language.syntax.map(|syntax| outline::functions(&self.tokens(), syntax)).unwrap_or_default()
    }

    /// The names of the functions that could take the array.
    pub fn candidates(&self) -> Vec<&'a str> {
        let (mut names, main) = (Vec::new(), self.language.syntax.and_then(|syntax| syntax.main));
        for function in self.functions() {
            if function.may_take_the_array && Some(function.name) != main && !names.contains(&function.name) {
                names.push(function.name);
            }
        }
        names
    }

    pub fn lacks_main(&self) -> bool {
        let Some(main) = self.language.syntax.and_then(|syntax| syntax.main) else { return false };
        // The tokens leave out the preprocessor's lines, where a macro may supply it.
        let may_supply_it = |line: &str| line.starts_with("#define") && line.contains(main);
        !self.tokens().contains(&main) && !self.text.lines().any(|line| may_supply_it(line.trim_start()))
    }

    /// Whether it may read its input in a way that a run does not show.
    pub fn may_read_unseen(&self) -> bool {
        self.text.contains("/dev/stdin") || self.text.contains("mmap")
    }

    /// The function that the driver is to call, if there is to be a driver.
    pub fn callee(&self) -> Result<Option<Function<'a>>> {
        let Some(name) = self.function else { return Ok(None) };
        let mut named: Vec<_> = self.functions().into_iter().filter(|found| found.name == name).collect();
        let (shown, is_declared) = (escaped(name, 60), !named.is_empty());
        named.retain(|function| matches!(function.parameters.len(), 1 | 2));
        named.pop().map(Some).ok_or_else(|| match is_declared {
            true => anyhow!("`{shown}` must take the array, with or without its length"),
            false => anyhow!("the source defines no function `{shown}`"),
        })
    }

    /// The drivers' word for the input's format.
    pub fn format(&self) -> &'static str {
        if self.problem.counts_cases { "multi" } else { "single" }
    }
}

/// What to write into the build folder, the command to run there, and the command that is the solution.
#[derive(Default)]
pub struct Recipe {
    /// Names and texts. The solution comes first.
    pub files: Vec<(String, String)>,
    pub build: Command,
    pub run: Command,
    /// The build without its optimisation and output, where the compiler has sanitizers to add.
    pub compile: Option<Command>,
    /// That it builds does not show that this is its standard: it must also run a sample.
    pub needs_a_run: bool,
}

impl Recipe {
    pub fn new(file: &str, text: &str, build: Command, run: Command) -> Self {
        Self { files: vec![(file.into(), text.into())], build, run, ..Self::default() }
    }

    pub fn with_file(mut self, name: &str, text: &str) -> Self {
        self.files.push((name.into(), text.into()));
        self
    }
}

pub fn command(program: impl Into<OsString>, words: &str) -> Command {
    [vec![program.into()], arguments(words)].concat()
}

pub fn arguments(words: &str) -> Vec<OsString> {
    words.split_whitespace().map(Into::into).collect()
}

/// What is seen of a failure.
pub struct Symptoms<'a> {
    pub source: Source<'a>,
    /// What the compiler said, or the end of standard error.
    pub message: &'a str,
    /// It did not build, or it ended with an error.
    pub broke_down: bool,
    pub never_printed: bool,
    pub read_input: bool,
}

impl Symptoms<'_> {
    /// Blames one of these `writers` for output that never came, if the source has no way to flush it.
    pub fn unflushed(&self, writers: &[&'static str]) -> Option<Hint> {
        let (text, lower_case) = (self.source.text, self.source.text.to_lowercase());
        let is_lost = self.never_printed && !self.broke_down && !lower_case.contains("flush(");
        writers.iter().find(|&writer| is_lost && text.contains(writer)).map(|writer| Hint::Unflushed(writer))
    }
}
