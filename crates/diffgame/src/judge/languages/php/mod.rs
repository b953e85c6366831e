//! PHP.

use anyhow::Result;

use super::{
    outline::{Declared, Syntax},
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    syntax: Some(Syntax {
        line_comments: &["//", "#"],
        declared: Declared::AfterWord("function"),
        main: None,
    }),
    adapt: |text| if text.contains("<?") { text } else { format!("<?php {text}") },
    ..Language::new("PHP", &["php"], recipe)
};

/// Memory is ours to judge, and PHP's own notices are not the solution's output.
const SETTINGS: &str = "-d memory_limit=-1 -d display_errors=stderr -d log_errors=0 -d short_open_tag=1";

fn recipe(source: &Source, _: &Standard) -> Result<Recipe> {
    let php = tools::ask(&["php"], &["-n", "-r", "echo PHP_BINARY;"])?;
    let script = match source.callee()? {
        None => "solution.php".into(),
        Some(callee) => {
            let (arguments, class) = (callee.arguments_by_name(), callee.owner("\\"));
            format!("driver.php {} {arguments} {} {class}", source.format(), callee.name)
        }
    };
    let build = command(&php, &format!("{SETTINGS} -l solution.php"));
    let run = command(&php, &format!("{SETTINGS} {BUILD}/{script}"));
    Ok(Recipe::new("solution.php", source.text, build, run)
        .with_file("driver.php", include_str!("driver.php")))
}
