//! C++.

use anyhow::Result;

use super::{
    gcc,
    outline::{self, Function, Scope},
    recipe::{Language, Recipe, Source, Standard},
};

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    standards: &[
        Standard { name: "C++20", flags: "-std=gnu++2a" },
        Standard { name: "C++17", flags: "-std=gnu++17" },
        Standard { name: "C++14", flags: "-std=gnu++14" },
        Standard { name: "C++23", flags: "-std=gnu++2b" },
        Standard { name: "C++98", flags: "-std=gnu++98" },
    ],
    recipe,
    syntax: Some(gcc::SYNTAX),
    empty_program: "#include <cstdio>\nint main() {}\n",
    adapt: |text| without_missing_class(gcc::portable_formats(text)),
    explain: gcc::explain,
};

/// Some judges supply `class Solution`, and take only `int Solution::solve(...)`. It becomes free.
fn without_missing_class(text: String) -> String {
    let tokens = outline::tokens(&text, gcc::SYNTAX);
    let is_declared =
        tokens.windows(2).any(|pair| matches!(pair, ["class" | "struct" | "namespace", "Solution"]));
    if is_declared || tokens.contains(&"main") { text } else { text.replace("Solution::", "") }
}

fn recipe(source: &Source, standard: &Standard) -> Result<Recipe> {
    let driver = source.callee()?.map(|callee| (include_str!("driver.cpp"), macros(source, &callee)));
    gcc::recipe(source, standard, &["g++", "clang++", "c++"], driver)
}

fn macros(source: &Source, callee: &Function) -> Vec<String> {
    let (owner, name) = (callee.owner("::"), callee.name);
    let target = match callee.scopes.last() {
        Some(Scope::Class(_)) => format!("std::make_unique<{owner}>()->{name}"),
        Some(Scope::Namespace(_)) => format!("{owner}::{name}"),
        None => name.into(),
    };
    // A template takes the first type that it is offered.
    let element = if i32::try_from(source.problem.max_value).is_ok() { "int" } else { "long long" };
    let mut macros = vec![format!("TARGET={target}"), format!("ELEMENT={element}")];
    macros.extend(leans_on_namespace_std(source).then(|| "USING_STD".into()));
    macros
}

/// Code360 supplies `using namespace std`, but it would clash with some programs that stand alone.
fn leans_on_namespace_std(source: &Source) -> bool {
    let is_bare = |pair: &[&str]| matches!(pair[1], "vector" | "string") && pair[0] != ":";
    !source.text.contains("#include") || source.tokens().windows(2).any(is_bare)
}
