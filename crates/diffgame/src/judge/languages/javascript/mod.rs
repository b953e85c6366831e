//! JavaScript, with Node.js.

use anyhow::Result;

use super::{
    outline::{Declared, Syntax},
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    syntax: Some(Syntax { line_comments: &["//", "#!"], declared: Declared::BeforeBody, main: None }),
    adapt: inside_script_tags,
    ..Language::new("JavaScript", &["js", "cjs", "mjs"], recipe)
};

/// Tutorials give their JavaScript as a piece of a page.
fn inside_script_tags(text: String) -> String {
    if !text.trim_start().starts_with('<') || !text.contains("<script") {
        return text;
    }
    let line_ends = |markup: &str| markup.matches('\n').collect::<String>();
    let code_of = |piece: &str| match piece.find("<script").and_then(|at| piece[at..].split_once('>')) {
        Some((_, code)) => line_ends(&piece[..piece.len() - code.len()]) + code + " ",
        None => line_ends(piece),
    };
    text.split("</script").map(code_of).collect()
}

fn recipe(source: &Source, _: &Standard) -> Result<Recipe> {
    let node = tools::ask(&["node", "nodejs"], &["-p", "process.execPath"])?;
    let file =
        format!("solution.{}", source.path.extension().unwrap_or_default().to_string_lossy().to_lowercase());
    let (check, script) = match source.callee()? {
        None => ("--check", file.clone()),
        Some(callee) => {
            let numbers = if source.problem.max_value > 1 << 53 { "wide" } else { "narrow" };
            let (format, arguments, class) = (source.format(), callee.arguments_by_name(), callee.owner("."));
            (
                "driver.cjs",
                format!("driver.cjs {file} {format} {numbers} {arguments} {} {class}", callee.name),
            )
        }
    };
    let stack_kib = (source.problem.memory_mib / 4).min(256) * 1024;
    let run = command(&node, &format!("--stack-size={stack_kib} -r {BUILD}/v8.cjs {BUILD}/{script}"));
    Ok(Recipe::new(&file, source.text, command(&node, &format!("{check} {file}")), run)
        .with_file("v8.cjs", include_str!("v8.cjs"))
        .with_file("driver.cjs", include_str!("driver.cjs")))
}
