//! Go.

use anyhow::Result;

use super::{
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    empty_program: "package main\nfunc main() {}\n",
    explain: |symptoms| symptoms.unflushed(&["bufio.NewWriter"]),
    ..Language::new("Go", &["go"], recipe)
};

fn recipe(source: &Source, _: &Standard) -> Result<Recipe> {
    let go = tools::ask(&["go"], &["env", "GOROOT"])?.join("bin/go");
    let build = command(go, "build -o solution solution.go");
    Ok(Recipe::new("solution.go", source.text, build, command(format!("{BUILD}/solution"), "")))
}
