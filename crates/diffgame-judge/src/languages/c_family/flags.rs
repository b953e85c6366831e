//! The compiler's flags for a source, with the macros that tell a driver what to call.

use std::{
    collections::BTreeSet,
    path::{self, Path, PathBuf},
};

use anyhow::{Result, bail};

use crate::{
    languages::{setup::Setup, template::Blank},
    source::{Function, Scope, Source},
};

pub fn complete_c(source: &Source, setup: &mut Setup) -> Result<()> {
    let macros = match source.callee()? {
        Some(callee) => macros_for_c(&callee)?,
        None => Vec::new(),
    };
    add_flags(source, setup, macros)
}

pub fn complete_cpp(source: &Source, setup: &mut Setup) -> Result<()> {
    let macros = match source.callee()? {
        Some(callee) => macros_for_cpp(source, &callee),
        None => Vec::new(),
    };
    add_flags(source, setup, macros)
}

fn macros_for_c(callee: &Function) -> Result<Vec<String>> {
    for (place, parameter) in callee.parameters.iter().enumerate() {
        let Some(element) = element_type(parameter) else {
            continue;
        };
        let arguments = if place == 0 {
            callee.array_first()
        } else {
            "n,values"
        };
        let mut macros = vec![
            format!("TARGET={}", callee.name),
            format!("ELEMENT={element}"),
            format!("ARGUMENTS={arguments}"),
        ];
        if callee.returns_void {
            macros.push("VOID".into());
        }
        return Ok(macros);
    }
    bail!("`{}` must take an array or a pointer", callee.name)
}

/// `long` for both `const long *a` and `long a[]`, and `None` for a parameter that is neither.
fn element_type(parameter: &[&str]) -> Option<String> {
    let mark = parameter
        .iter()
        .position(|&token| matches!(token, "*" | "["))?;
    let mut words = parameter[..mark].to_vec();
    if parameter[mark] == "[" {
        // The array's name comes before its brackets.
        words.pop();
    }
    words.retain(|&word| word != "const");
    Some(words.join(" "))
}

fn macros_for_cpp(source: &Source, callee: &Function) -> Vec<String> {
    let owner = callee.owner("::");
    let target = match callee.scopes.last() {
        Some(Scope::Class(_)) => format!("std::make_unique<{owner}>()->{}", callee.name),
        Some(Scope::Namespace(_)) => format!("{owner}::{}", callee.name),
        None => callee.name.into(),
    };
    // A template takes the first type that it is offered.
    let element = if i32::try_from(source.problem.max_value).is_ok() {
        "int"
    } else {
        "long long"
    };
    let mut macros = vec![format!("TARGET={target}"), format!("ELEMENT={element}")];
    if leans_on_std(source) {
        macros.push("USING_STD".into());
    }
    macros
}

/// Code360 supplies `using namespace std`, but it would clash with some programs that stand alone.
fn leans_on_std(source: &Source) -> bool {
    let has_a_bare_name = source
        .tokens()
        .windows(2)
        .any(|pair| matches!(pair[1], "vector" | "string") && pair[0] != ":");
    has_a_bare_name || !source.has_code(&["#include"])
}

/// Compiles the source, or else the driver, which includes it and calls it as the `macros` say.
fn add_flags(source: &Source, setup: &mut Setup, mut macros: Vec<String>) -> Result<()> {
    let blanks = &mut setup.blanks;
    for folder in folders_of_headers(source)? {
        blanks.add(Blank::Flags, "-iquote");
        blanks.add(Blank::Flags, folder);
    }
    // Codeforces runs on Windows, which has this type. Elsewhere, a source may define it itself.
    if !source.has_code(&["__int64;", "using __int64"]) {
        blanks.add(Blank::Flags, "-D__int64=long long");
    }
    if source.function.is_none() {
        blanks.add(Blank::Flags, format!("./{}", setup.file));
        return Ok(());
    }
    macros.push(format!("MULTI={}", u8::from(source.problem.counts_cases)));
    macros.push(format!("FILE=\"{}\"", setup.file));
    for definition in macros {
        blanks.add(Blank::Flags, format!("-DDIFFGAME_{definition}"));
    }
    // Once the driver has renamed it, a `main()` with no type would not build.
    blanks.add(Blank::Flags, "-fpermissive");
    blanks.add_all(Blank::Flags, blanks.values(Blank::Driver));
    Ok(())
}

/// Each folder of the hand-in, or else the one in which the user's file lies.
fn folders_of_headers(source: &Source) -> Result<BTreeSet<PathBuf>> {
    let Some(companions) = source.companions else {
        let own_folder = path::absolute(source.path)?.with_file_name("");
        return Ok([own_folder].into());
    };
    let files = companions.files.iter();
    Ok(files
        .map(|file| Path::new(".").join(&file.name).with_file_name(""))
        .collect())
}
