//! Java and C#: which class to start, and a method that is pasted without its imports or its class.

use anyhow::Result;

use super::{outline::Function, recipe::Recipe, source::Source, tokens::span};
use crate::judge::words::is_word;

pub fn complete(given: &Source, recipe: &mut Recipe) -> Result<()> {
    recipe.text = completed(given, "import java.util.*;");
    let source = Source { text: &recipe.text, ..*given };
    let tokens = source.tokens();
    let package = match &tokens[..] {
        ["package", rest @ ..] => {
            rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect()
        }
        _ => String::new(),
    };
    let class_of = |method: Function| format!("{package}{}", method.owner("$"));
    let classes = match source.callee()? {
        Some(callee) => vec!["DiffgameDriver".into(), class_of(callee)],
        // With no main to find, the compiler or the JVM says what is wrong.
        None => vec![
            source
                .functions()
                .into_iter()
                .find(|method| method.name == "main")
                .map_or("Main".into(), class_of),
        ],
    };
    recipe.file = format!("{}.java", public_class(&tokens).unwrap_or("Main"));
    recipe.fill("classes", classes);
    Ok(())
}

/// The class that the file must be named after.
fn public_class<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    let outermost = tokens.iter().copied().filter(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    });
    let is_modifier = |token: &&str| matches!(*token, "public" | "final" | "abstract" | "strictfp");
    let name = outermost.skip_while(|&token| token != "public").skip_while(is_modifier).nth(1);
    name.filter(|name| name.starts_with(is_word))
}

pub fn complete_csharp(source: &Source, recipe: &mut Recipe) -> Result<()> {
    recipe.text = completed(source, "using System; using System.Collections.Generic; using System.Linq;");
    recipe.fill("flags", source.function.map(|_| "-main:DiffgameDriver"));
    // Mono's smaller packages lack this library, so it is asked for only when needed.
    recipe.fill("flags", source.has_code("System.Numerics").then_some("-r:System.Numerics"));
    Ok(())
}

/// A function's source with `imports` after its own, and with a class around it if it has none. Lines
/// keep their numbers.
fn completed(source: &Source, imports: &str) -> String {
    let (text, tokens) = (source.text, source.tokens());
    let is_heading = |statement: &&[&str]| matches!(statement[0], "package" | "import" | "using");
    let last_token = tokens.split_inclusive(|&token| token == ";").take_while(is_heading).flatten().last();
    let (heading, body) = text.split_at(last_token.map_or(0, |token| span(text, token).end));
    match source.functions().iter().find(|method| Some(method.name) == source.function) {
        None => text.into(),
        Some(method) if method.scopes.is_empty() => {
            format!("{heading}{imports} class Solution {{ {body}\n}}")
        }
        Some(_) => format!("{heading}{imports} {body}"),
    }
}
