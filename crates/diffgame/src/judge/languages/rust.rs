//! Rust.

use anyhow::Result;

use super::{
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    standards: &[
        Standard { name: "Rust 2021", flags: "--edition 2021" },
        Standard { name: "Rust 2024", flags: "--edition 2024" },
        Standard { name: "Rust 2018", flags: "--edition 2018" },
        Standard { name: "Rust 2015", flags: "--edition 2015" },
    ],
    empty_program: "fn main() {}",
    ..Language::new("Rust", &["rs"], recipe)
};

fn recipe(source: &Source, standard: &Standard) -> Result<Recipe> {
    let rustc = tools::ask(&["rustc"], &["--print", "sysroot"])?.join("bin/rustc");
    let build = command(rustc, &format!("-O -A warnings --cfg ONLINE_JUDGE {} solution.rs", standard.flags));
    Ok(Recipe::new("solution.rs", source.text, build, command(format!("{BUILD}/solution"), "")))
}
