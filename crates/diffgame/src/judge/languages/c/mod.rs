//! C.

use anyhow::{Context, Result};

use super::{
    gcc,
    outline::Function,
    recipe::{Language, Recipe, Source, Standard},
};

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    standards: &[
        Standard { name: "the compiler's default standard", flags: "" },
        // From GCC 14 on, `main(){` needs this flag.
        Standard { name: "C11", flags: "-std=gnu11 -fpermissive" },
        Standard { name: "C23", flags: "-std=gnu2x" },
        Standard { name: "C89", flags: "-std=gnu89" },
    ],
    recipe,
    syntax: Some(gcc::SYNTAX),
    empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    adapt: gcc::portable_formats,
    explain: gcc::explain,
};

fn recipe(source: &Source, standard: &Standard) -> Result<Recipe> {
    let driver = source.callee()?.map(|callee| anyhow::Ok((include_str!("driver.c"), macros(&callee)?)));
    gcc::recipe(source, standard, &["gcc", "clang", "cc"], driver.transpose()?)
}

fn macros(callee: &Function) -> Result<Vec<String>> {
    let pointer_mark = |parameter: &[&str]| parameter.iter().position(|&token| matches!(token, "*" | "["));
    let mut parameters = callee.parameters.iter().enumerate();
    let (place, array, mark) = parameters
        .find_map(|(place, parameter)| Some((place, parameter, pointer_mark(parameter)?)))
        .with_context(|| format!("`{}` must take an array or a pointer", callee.name))?;
    let before_name = &array[..mark.saturating_sub(usize::from(array[mark] == "["))];
    let element: Vec<_> = before_name.iter().copied().filter(|&word| word != "const").collect();
    let mut macros = vec![
        format!("TARGET={}", callee.name),
        format!("ELEMENT={}", element.join(" ")),
        format!("ARGUMENTS={}", callee.arguments(place == 1)),
    ];
    macros.extend(callee.returns_void.then(|| "VOID".into()));
    Ok(macros)
}
