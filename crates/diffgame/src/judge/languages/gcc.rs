//! What C and C++ share: GCC's flags, which Clang also takes, and the habits of Codeforces.

use std::path;

use anyhow::Result;

use super::{
    outline::{self, Declared, Syntax},
    recipe::{Recipe, Source, Standard, Symptoms, arguments, command},
    tools,
};
use crate::judge::{mistakes::hints::Hint, process::BUILD};

pub const SYNTAX: Syntax =
    Syntax { line_comments: &["//", "#"], declared: Declared::AfterType, main: Some("main") };

/// Builds the source, or a `driver` that includes it and is told how to call it by these macros.
pub fn recipe(
    source: &Source,
    standard: &Standard,
    compilers: &[&str],
    driver: Option<(&str, Vec<String>)>,
) -> Result<Recipe> {
    let extension = source.language.extensions[0];
    let mut files = vec![(format!("solution.{extension}"), source.text.into())];
    let mut compile = command(tools::find(compilers)?, &format!("-DONLINE_JUDGE {}", standard.flags));
    compile.extend(["-iquote".into(), path::absolute(source.path)?.with_file_name("").into()]);
    // Codeforces runs on Windows, which has this type. Elsewhere, a source may define it itself.
    if !source.tokens().windows(2).any(|pair| pair == ["__int64", ";"]) {
        compile.push("-D__int64=long long".into());
    }
    if let Some((text, mut macros)) = driver {
        macros.push(format!("MULTI={}", u8::from(source.problem.counts_cases)));
        compile.extend(macros.iter().map(|setting| format!("-DDIFFGAME_{setting}").into()));
        // Once the driver has renamed it, a `main()` with no type would not build.
        compile.push("-fpermissive".into());
        files.push((format!("driver.{extension}"), text.into()));
    }
    compile.extend([files[files.len() - 1].0.clone().into(), "-lm".into()]);
    let build = [compile.clone(), arguments("-O2 -w -o solution")].concat();
    let run = command(format!("{BUILD}/solution"), "");
    Ok(Recipe { files, build, run, compile: Some(compile), needs_a_run: false })
}

/// Turns Windows' `%I64d` into `%lld`.
pub fn portable_formats(text: String) -> String {
    let mend = |after_percent: &str| {
        let conversion = after_percent.trim_start_matches(|c: char| "0123456789+-*.".contains(c));
        let is_windows = conversion.starts_with("I64");
        if is_windows { after_percent.replacen("I64", "ll", 1) } else { after_percent.into() }
    };
    text.split('%').map(mend).collect::<Vec<_>>().join("%")
}

pub fn explain(symptoms: &Symptoms) -> Option<Hint> {
    // A `freopen` under an `#if` is most likely left out of our build.
    let mut depth = 0;
    let unconditional = symptoms.source.text.split_inclusive('\n').filter(|line| {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        depth += i32::from(directive.starts_with("if")) - i32::from(directive.starts_with("endif"));
        depth == 0
    });
    let text: String = unconditional.collect();
    let tokens = outline::tokens(&text, SYNTAX);
    let reopens_input = tokens.contains(&"freopen") && tokens.contains(&"stdin") && !symptoms.read_input;
    reopens_input.then_some(Hint::Freopen)
}
