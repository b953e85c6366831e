//! Java: what to call the file, which class to start, and a `Scanner` that finds nothing.

use std::path::Path;

use anyhow::Result;
use diffgame_core::{Names, Player};

use super::{pasted, setup::Setup, template::Blank};
use crate::{
    process::Run,
    source::{Function, Source, tokens::outside_braces},
    words::is_word,
};

pub fn complete(given: &Source, setup: &mut Setup) -> Result<()> {
    setup.text = pasted::with_imports_and_class(given, "import java.util.*;");
    let source = Source {
        text: &setup.text,
        ..*given
    };
    let file_class = class_of_file(&source);
    let file = Path::new(&setup.file).with_file_name(format!("{file_class}.java"));
    setup.file = file.to_string_lossy().into();
    setup.blanks.add_all(Blank::Folder, file.parent());

    let class = match source.callee()?.or_else(|| main_of(&source, file_class)) {
        Some(method) => class_of(&method, file_class),
        // The JVM will say that it has no main.
        None => file_class.into(),
    };
    if source.function.is_some() {
        setup.blanks.add(Blank::Classes, "DiffgameDriver");
    }
    setup
        .blanks
        .add(Blank::Classes, package_prefix(&source) + &class);
    Ok(())
}

/// The class that the file is named after. From Java 25 on, a source whose main stands in no class
/// is itself a class, and whatever is public in it is only a member.
fn class_of_file<'a>(source: &Source<'a>) -> &'a str {
    let is_a_class_itself = source
        .functions()
        .iter()
        .any(|method| method.name == "main" && method.scopes.is_empty());
    match public_class(&outside_braces(&source.tokens())) {
        Some(name) if !is_a_class_itself => name,
        _ => "Main",
    }
}

fn public_class<'a>(top_level: &[&'a str]) -> Option<&'a str> {
    const KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];
    let from_public = top_level.iter().skip_while(|&&token| token != "public");
    let mut from_keyword = from_public.skip_while(|token| !KEYWORDS.contains(token));
    let name = from_keyword.nth(1)?;
    name.starts_with(is_word).then_some(name)
}

/// The JVM prefers a main that takes the arguments. Among equals, the file's class has it.
fn main_of<'a>(source: &Source<'a>, file_class: &str) -> Option<Function<'a>> {
    let mut mains = source.functions();
    mains.retain(|method| method.name == "main");
    mains.into_iter().min_by_key(|main| {
        let lacks_arguments = !main.parameters.concat().contains(&"String");
        let is_in_another_class = class_of(main, file_class) != file_class;
        (lacks_arguments, is_in_another_class)
    })
}

/// The class as the JVM names it. A method outside any class is in that of the file.
fn class_of(method: &Function, file_class: &str) -> String {
    if method.scopes.is_empty() {
        file_class.into()
    } else {
        method.owner("$")
    }
}

/// `course.game.` for a source in that package, and nothing for one in none.
fn package_prefix(source: &Source) -> String {
    let tokens = source.tokens();
    match tokens.split(|&token| token == ";").next() {
        Some(["package", name @ ..]) => name.concat() + ".",
        _ => String::new(),
    }
}

/// Whether a `Scanner` found the input at its end before a player was named. After the answer, that
/// would rather be a wait for Enter.
pub fn scanner_found_nothing(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr_end);
    let output = String::from_utf8_lossy(&run.stdout).to_lowercase();
    let names = Names::default();
    let names_a_player = [Player::First, Player::Second]
        .iter()
        .any(|&player| output.contains(&names.of(player).to_lowercase()));
    stderr.contains("java.util.NoSuchElementException")
        && stderr.contains("java.util.Scanner.")
        && !names_a_player
}

pub fn has_two_scanners(source: &Source) -> bool {
    source.count_code("Scanner(System.in") >= 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{languages::Blanks, source::Syntax};

    #[test]
    fn the_file_and_the_class_to_start_follow_the_source() {
        for (text, file, class) in [
            ("public final class A { void main() {} }", "A.java", "A"),
            ("public sealed class A { void main() {} }", "A.java", "A"),
            (
                "package p.q; class A { public void main() {} }",
                "Main.java",
                "p.q.A",
            ),
            (
                "record P(int x) {} public class A { void main() {} }",
                "A.java",
                "A",
            ),
            (
                "public static void main(String[] words) {}",
                "Main.java",
                "Main",
            ),
            (
                "public static long gcd() {} void main() {}",
                "Main.java",
                "Main",
            ),
            ("public class Maths {} void main() {}", "Main.java", "Main"),
        ] {
            let mut setup = Setup {
                file: "solution.java".into(),
                text: text.into(),
                other_files: Vec::new(),
                blanks: Blanks::default(),
            };
            complete(&Source::of_text(Syntax::JAVA, text), &mut setup).unwrap();
            assert_eq!(setup.file, file, "{text}");
            assert_eq!(setup.blanks.values(Blank::Classes), [class], "{text}");
        }
    }
}
