//! C#, with Mono.

use anyhow::Result;

use super::{
    bare_method,
    outline::{Declared, Syntax},
    recipe::{Language, Recipe, Source, Standard, arguments, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    syntax: Some(Syntax { line_comments: &["//", "#"], declared: Declared::AfterType, main: Some("Main") }),
    empty_program: "class Program { static void Main() {} }",
    explain: |symptoms| symptoms.unflushed(&["StreamWriter"]),
    ..Language::new("C#", &["cs"], recipe)
};

fn recipe(source: &Source, _: &Standard) -> Result<Recipe> {
    let mut build = command(
        tools::find(&["mcs"])?,
        "-optimize+ -warn:0 -define:ONLINE_JUDGE -out:solution.exe solution.cs",
    );
    // Mono's smaller packages lack this library, so it is asked for only when needed.
    build.extend(source.text.contains("System.Numerics").then(|| "-r:System.Numerics".into()));
    let mut run = command(tools::find(&["mono"])?, &format!("{BUILD}/solution.exe"));
    let Some(callee) = source.callee()? else {
        return Ok(Recipe::new("solution.cs", source.text, build, run));
    };
    build.extend(arguments("Driver.cs -main:DiffgameDriver"));
    run.extend([source.format().into(), callee.name.into()]);
    let imports = "using System; using System.Collections.Generic; using System.Linq;";
    let text = bare_method::completed(source, &["using"], imports);
    Ok(Recipe::new("solution.cs", &text, build, run).with_file("Driver.cs", include_str!("Driver.cs")))
}
