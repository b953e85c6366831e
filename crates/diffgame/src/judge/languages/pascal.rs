//! Pascal, with Free Pascal.

use anyhow::Result;

use super::{
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    // In both modes `integer` has 32 bits. In Free Pascal's default mode it has 16.
    standards: &[
        Standard { name: "Delphi", flags: "-Mdelphi" },
        Standard { name: "Object Pascal", flags: "-Mobjfpc" },
    ],
    empty_program: "begin end.",
    ..Language::new("Pascal", &["pas", "pp", "dpr"], recipe)
};

fn recipe(source: &Source, standard: &Standard) -> Result<Recipe> {
    let flags = format!("{} -O2 -Sgic -l- -v0e -dONLINE_JUDGE solution.pas", standard.flags);
    let build = command(tools::find(&["fpc"])?, &flags);
    Ok(Recipe::new("solution.pas", source.text, build, command(format!("{BUILD}/solution"), "")))
}
