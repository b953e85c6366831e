//! Ruby.

use anyhow::Result;

use super::{
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language::new("Ruby", &["rb"], recipe);

fn recipe(source: &Source, _: &Standard) -> Result<Recipe> {
    let ruby = tools::ask(&["ruby"], &["-rrbconfig", "-e", "print RbConfig.ruby"])?;
    let run = command(&ruby, &format!("{BUILD}/solution.rb"));
    Ok(Recipe::new("solution.rb", source.text, command(&ruby, "-c solution.rb"), run))
}
