//! Python: starting it quickly, telling Python 2 from Python 3, and reading a traceback.

use std::path::Path;

use anyhow::Result;

use super::{setup::Setup, template::Blank};
use crate::{
    process::Run,
    source::{Source, tokens::indent},
    words::{is_word, words_and_marks},
};

/// Modules that come with Python, and that solutions commonly import.
const STANDARD_MODULES: [&str; 11] = [
    "bisect",
    "collections",
    "fractions",
    "functools",
    "heapq",
    "io",
    "itertools",
    "math",
    "operator",
    "sys",
    "typing",
];

/// What Python's module `site` defines, and the ways to reach a module without an import statement.
const MAY_NEED_SITE: [&str; 10] = [
    "exit",
    "quit",
    "help",
    "copyright",
    "credits",
    "license",
    "__import__",
    "modules",
    "exec",
    "eval",
];

/// Python spends much of its start on `site`, which sets up the installed packages. A source that
/// has no use for that is run without it.
pub fn complete(source: &Source, setup: &mut Setup) -> Result<()> {
    let mut other_files = source
        .companions
        .iter()
        .flat_map(|companions| &companions.files);
    let hides_a_standard_module =
        other_files.any(|file| is_named_like_a_standard_module(&file.name));
    if !hides_a_standard_module && !may_need_site(source.text) {
        setup.blanks.add(Blank::Flags, "-S");
    }
    Ok(())
}

/// Such a file is imported in the module's place, and may need anything.
fn is_named_like_a_standard_module(file: &Path) -> bool {
    let mut parts = file.iter().filter_map(|part| Path::new(part).file_stem());
    parts.any(|part| STANDARD_MODULES.iter().any(|&module| part == module))
}

/// Any doubt counts as a need, even a word in a comment: it costs only time.
fn may_need_site(text: &str) -> bool {
    text.lines().any(|line| {
        let words: Vec<&str> = words_and_marks(line).collect();
        let has_other_import = words.contains(&"import") && !is_a_standard_import(&words);
        has_other_import || words.iter().any(|word| MAY_NEED_SITE.contains(word))
    })
}

/// Like `import math, sys` or `from math import gcd`, with no other statement on its line.
fn is_a_standard_import(words: &[&str]) -> bool {
    match words {
        ["import", modules @ ..] => modules
            .iter()
            .all(|word| *word == "," || STANDARD_MODULES.contains(word)),
        ["from", module, "import", names @ ..] => {
            STANDARD_MODULES.contains(module) && !names.contains(&"import")
        }
        _ => false,
    }
}

pub fn has_python_2_words(source: &Source) -> bool {
    let tokens = source.tokens();
    let has_print_statement = tokens
        .windows(2)
        .any(|pair| pair[0] == "print" && starts_an_operand(source, pair[1]));
    has_print_statement || tokens.contains(&"raw_input") || tokens.contains(&"xrange")
}

/// Whether the token is a word, a string or a list that goes on with its line.
fn starts_an_operand(source: &Source, token: &str) -> bool {
    let is_a_value = token.starts_with(is_word) || token.starts_with(['"', '\'', '[']);
    is_a_value && indent(source.text, token).is_none()
}

/// Whether the run died as `int(input())` met a line of several numbers.
pub fn took_a_line_for_a_number(run: &Run) -> bool {
    const ERROR: &str = "ValueError: invalid literal for int() with base 10: '";
    let stderr = String::from_utf8_lossy(&run.stderr_end);
    let Some((traceback, from_literal)) = stderr.rsplit_once(ERROR) else {
        return false;
    };
    let literal = from_literal.trim_end().trim_end_matches('\'');
    let is_several_numbers =
        literal.contains(' ') && literal.chars().all(|c| c == ' ' || c.is_ascii_digit());
    // The last frame quotes the line of code. `split(",")` on it would give the same error.
    let (_, last_frame) = traceback.rsplit_once(", line ").unwrap_or_default();
    is_several_numbers && last_frame.contains("int(input(") && !last_frame.contains("split")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn site_is_left_out_only_where_nothing_could_need_it() {
        for text in [
            "print(input())",
            "import math, sys\r\nfrom functools import reduce",
        ] {
            assert!(!may_need_site(text), "{text}");
        }
        for text in [
            "import numpy",
            "import math, numpy",
            "import math, \\\n  numpy",
            "from numpy import gcd",
            "from math import gcd; import numpy",
            "def f():\n  import numpy",
            "if True: import numpy",
            "numpy = __import__('numpy')",
            "print('Bob'); exit()",
        ] {
            assert!(may_need_site(text), "{text}");
        }
    }
}
