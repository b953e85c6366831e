//! Python 3, and Python 2 for a source that is written in it.

use anyhow::{Result, ensure};

use super::{
    outline::{Declared, Syntax},
    recipe::{Language, Recipe, Source, Standard, Symptoms, command},
    tools,
};
use crate::judge::{mistakes::hints::Hint, process::BUILD};

pub const LANGUAGE: Language = Language {
    standards: &[Standard { name: "Python 3", flags: "3" }, Standard { name: "Python 2", flags: "2" }],
    syntax: Some(Syntax { line_comments: &["#"], declared: Declared::AfterWord("def"), main: None }),
    explain,
    ..Language::new("Python", &["py"], recipe)
};

const CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')";

fn recipe(source: &Source, standard: &Standard) -> Result<Recipe> {
    let (version, may_be_old) = (standard.flags, has_python_2_words(source));
    // Otherwise a slip in Python 3, such as `/` for `//`, could pass as Python 2.
    ensure!(version == "3" || may_be_old, "it is not Python 2");
    let own_path = format!("import sys; assert sys.version_info[0] == {version}; print(sys.executable)");
    let python =
        tools::ask(&[&format!("python{version}"), "python", &format!("pypy{version}")], &["-c", &own_path])?;
    let script = match source.callee()? {
        None => "solution.py".into(),
        Some(callee) => {
            format!(
                "driver.py {BUILD}/solution.py {} {} {}",
                source.format(),
                callee.arguments_by_name(),
                callee.name
            )
        }
    };
    let build = vec![python.clone().into(), "-c".into(), CHECK.into()];
    let recipe =
        Recipe::new("solution.py", source.text, build, command(python, &format!("-B {BUILD}/{script}")));
    Ok(Recipe { needs_a_run: may_be_old, ..recipe.with_file("driver.py", include_str!("driver.py")) })
}

fn has_python_2_words(source: &Source) -> bool {
    let is_print_statement = |token: &str| {
        let end = token.as_ptr().addr() + token.len() - source.text.as_ptr().addr();
        let (after, next) = (&source.text[end..], source.text[end..].trim_start_matches(' '));
        token == "print"
            && (next.starts_with(['"', '\'', '['])
                || next != after && next.starts_with(char::is_alphanumeric))
    };
    source
        .tokens()
        .into_iter()
        .any(|token| matches!(token, "raw_input" | "xrange") || is_print_statement(token))
}

fn explain(symptoms: &Symptoms) -> Option<Hint> {
    let says = |words: &[&str]| words.iter().any(|word| symptoms.message.contains(word));
    let lacks_gcd = says(&["module 'fractions' has no attribute 'gcd'", "name 'gcd' from 'fractions'"]);
    let is_new_version = lacks_gcd
        || says(&[
            "call to 'print'",
            "name 'raw_input'",
            "name 'xrange'",
            "'builtin_function_or_method' object is not subscriptable",
        ]);
    let prints_the_old_way = says(&["SyntaxError"]) && says(&["print "]);
    match (is_new_version || prints_the_old_way) && has_python_2_words(&symptoms.source) {
        true => Some(Hint::Python2),
        false => lacks_gcd.then_some(Hint::FractionsGcd),
    }
}
