//! A solution's text, and how it is to be called.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{
    function::Function,
    outline,
    syntax::Syntax,
    tokens::{code_in, tokens},
};
use crate::{escape::escaped, problem::Problem, words::words_and_marks};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub syntax: Syntax,
    pub path: &'a Path,
    pub text: &'a str,
    /// Without them, C and C++ include files from the source's own folder.
    pub companions: Option<&'a Companions>,
    /// The function to call from a driver, unless the source is a whole program.
    pub function: Option<&'a str>,
    pub problem: Problem,
}

/// The other files of a hand-in.
#[derive(Clone)]
pub struct Companions {
    /// The source's own name among them.
    pub own_name: PathBuf,
    /// A later one replaces an earlier one of the same name.
    pub files: Vec<Companion>,
    /// The sets of other sources to try compiling it with.
    pub library_sets: Vec<Vec<PathBuf>>,
}

#[derive(Clone)]
pub struct Companion {
    /// What it is called in the build folder.
    pub name: PathBuf,
    /// Where it lies.
    pub path: PathBuf,
}

impl<'a> Source<'a> {
    pub fn tokens(&self) -> Vec<&'a str> {
        self.syntax.tokens(self.text)
    }

    pub fn functions(&self) -> Vec<Function<'a>> {
        outline::functions(self.text, self.syntax)
    }

    /// Whether it has any of these pieces of code, as whole words and however spaced. Macros count.
    /// Comments do not, and nor does the prose in a string.
    pub fn has_code(&self, pieces: &[&str]) -> bool {
        let code = self.code();
        pieces.iter().any(|piece| occurrences(&code, piece) > 0)
    }

    /// How often it has this piece of code, in the sense of `has_code`.
    pub fn count_code(&self, piece: &str) -> usize {
        occurrences(&self.code(), piece)
    }

    /// The words and marks of its code.
    pub(super) fn code(&self) -> Vec<&'a str> {
        tokens(self.text, self.syntax.line_comments)
            .into_iter()
            .flat_map(code_in)
            .flat_map(words_and_marks)
            .collect()
    }

    pub fn lacks_main(&self) -> bool {
        match self.syntax.main {
            Some(main) => !self.has_code(&[&format!("{main}(")]),
            None => false,
        }
    }

    /// Whether it may open its input afresh, which a run does not show.
    pub fn may_reopen_stdin(&self) -> bool {
        // The path may stand in a longer string, as in `popen("cat /dev/stdin")`.
        let tokens = tokens(self.text, self.syntax.line_comments);
        tokens
            .iter()
            .any(|&token| token == "mmap" || token.contains("/stdin") || token.contains("/fd/0"))
    }

    /// The function that the driver is to call, if there is to be a driver.
    pub fn callee(&self) -> Result<Option<Function<'a>>> {
        let Some(name) = self.function else {
            return Ok(None);
        };
        let shown = escaped(name, 60);
        let mut declarations = self.functions();
        declarations.retain(|function| function.name == name);
        if declarations.is_empty() {
            bail!("the source defines no function `{shown}`");
        }
        declarations.retain(|function| matches!(function.parameters.len(), 1 | 2));
        if declarations.is_empty() {
            bail!("`{shown}` must take the array, with or without its length");
        }
        // A method that is defined outside its class has its scopes where it is declared.
        Ok(declarations
            .into_iter()
            .max_by_key(|function| function.scopes.len()))
    }
}

/// How often the words and marks of `piece` stand in a row in `code`.
fn occurrences(code: &[&str], piece: &str) -> usize {
    let piece: Vec<_> = words_and_marks(piece).collect();
    code.windows(piece.len())
        .filter(|stretch| *stretch == piece)
        .count()
}

#[cfg(test)]
impl<'a> Source<'a> {
    pub fn of_text(syntax: Syntax, text: &'a str) -> Self {
        Self {
            syntax,
            path: Path::new("solution"),
            text,
            companions: None,
            function: None,
            problem: crate::problem::PRESETS[0],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reads(syntax: Syntax, text: &str) -> bool {
        Source::of_text(syntax, text).has_code(&["input(", "stdin", "scanf", "readline"])
    }

    #[test]
    fn prose_in_a_string_is_no_code() {
        for (syntax, text) in [
            (Syntax::PYTHON, "assert a, 'bad input (need two values)'"),
            (Syntax::PYTHON, "print(f'{a} is bad input ({n} values)')"),
            (Syntax::PYTHON, "print('it\\'s not from stdin')"),
            (Syntax::C, "#define WHY \"no scanf here\"\nputs(WHY);"),
            (
                Syntax::JAVASCRIPT,
                "log(`${n} values,\nand none from stdin`)",
            ),
        ] {
            assert!(!reads(syntax, text), "{text}");
        }
    }

    #[test]
    fn names_macros_and_code_in_a_string_are_code() {
        for (syntax, text) in [
            (Syntax::PYTHON, "open('/dev/stdin')"),
            (Syntax::PYTHON, "print(f'The winner is {f(input())}.')"),
            (Syntax::PYTHON, "print(f'It is {f({1}, input())}.')"),
            (Syntax::PYTHON, "print(f'It is {input('n: ')}.')"),
            (Syntax::PHP, "new SplFileObject('php://stdin');"),
            (Syntax::C, "#define READ(x) scanf(\"%d\", &x)"),
            (Syntax::JAVASCRIPT, "log(`It is ${f(readline())}.`)"),
            (Syntax::JAVASCRIPT, "require('readline-sync')"),
            // Rust's lifetimes open no string.
            (Syntax::C, "let lock: Lock<'static> = stdin().lock();\n"),
        ] {
            assert!(reads(syntax, text), "{text}");
        }
    }

    #[test]
    fn the_path_of_the_input_is_seen_in_any_string() {
        let reopens = |text| Source::of_text(Syntax::C, text).may_reopen_stdin();
        assert!(reopens("popen(\"cat /dev/stdin\", \"r\");"));
        assert!(reopens("#define IN \"/dev/fd/0\""));
        assert!(!reopens("fgets(line, 9, stdin); // not /dev/stdin"));
    }
}
