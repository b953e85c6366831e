//! Java.

use anyhow::Result;

use super::{
    bare_method,
    outline::{Declared, Function, Syntax},
    recipe::{Language, Recipe, Source, Standard, command},
    tools,
};
use crate::judge::process::BUILD;

pub const LANGUAGE: Language = Language {
    syntax: Some(Syntax { line_comments: &["//"], declared: Declared::AfterType, main: Some("main") }),
    empty_program: "class Main { public static void main(String[] words) {} }",
    explain: |symptoms| symptoms.unflushed(&["PrintWriter", "BufferedWriter", "BufferedOutputStream"]),
    ..Language::new("Java", &["java"], recipe)
};

/// The stack and the ratio are Codeforces'. The ratio lets one array take most of the heap.
const MEMORY_FLAGS: &str = "-XX:+UseSerialGC -XX:NewRatio=5 -Xss64m -Xms8m -XX:-UsePerfData";
/// The JVM's own warnings must not pass for the solution's output. Java 8 has no `-Xlog`.
const LOG_FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr \
                         -Xlog:disable -Xlog:all=warning:stderr";

fn recipe(given: &Source, _: &Standard) -> Result<Recipe> {
    let completed =
        given.function.map(|_| bare_method::completed(given, &["package", "import"], "import java.util.*;"));
    let source = Source { text: completed.as_deref().unwrap_or(given.text), ..*given };
    let tokens = source.tokens();
    let package = match &tokens[..] {
        ["package", rest @ ..] => {
            rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect()
        }
        _ => String::new(),
    };
    let class_of = |method: &Function| format!("{package}{}", method.owner("$"));
    let (file, heap) =
        (format!("{}.java", public_class(&tokens).unwrap_or("Main")), source.problem.memory_mib);
    let build =
        command(tools::find(&["javac"])?, &format!("-J-XX:-UsePerfData -encoding UTF-8 -nowarn -d . {file}"));
    // Without a bound on the heap, the JVM lets garbage pile up far past the limit.
    let flags = format!(
        "{LOG_FLAGS} {MEMORY_FLAGS} -Xmx{heap}m -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -cp {BUILD}"
    );
    let mut recipe = Recipe::new(&file, source.text, build, command(tools::find(&["java"])?, &flags));
    let Some(callee) = source.callee()? else {
        // With no main to find, the compiler or the JVM says what is wrong.
        let main = source.functions().into_iter().find(|function| function.name == "main");
        recipe.run.push(main.as_ref().map_or("Main".into(), class_of).into());
        return Ok(recipe);
    };
    recipe.build.push("DiffgameDriver.java".into());
    recipe.run.extend(["DiffgameDriver", source.format(), &class_of(&callee), callee.name].map(Into::into));
    Ok(recipe.with_file("DiffgameDriver.java", include_str!("DiffgameDriver.java")))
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
    name.filter(|name| name.starts_with(super::outline::is_word))
}
