//! As much of a language's grammar as it takes to find its functions.

use super::tokens::tokens;

#[derive(Clone, Copy)]
pub struct Syntax {
    /// What skips the rest of a line. A language that has `//` also has `/* */`.
    pub line_comments: &'static [&'static str],
    pub declared: Declared,
    /// The function that a whole program starts in. A script has none, and runs from the top.
    pub main: Option<&'static str>,
    pub linked: Linked,
    /// The ways to read input, as pieces for `Source::has_code`.
    pub input_code: &'static [&'static str],
}

/// What shows that a name is being declared, and not called.
#[derive(Clone, Copy, PartialEq)]
pub enum Declared {
    /// `int f(int n)`
    AfterType,
    /// `def f(n)`
    AfterWord(&'static str),
    /// `f(n) {`
    BeforeBody,
}

/// What one source takes from another that is compiled with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Linked {
    /// The language's tools find the other sources by themselves.
    Never,
    ByFunction,
    ByClass,
}

/// The grammars that the languages start from. Each language adds its own `input_code`.
impl Syntax {
    pub const C: Self = Self {
        line_comments: &["//"],
        declared: Declared::AfterType,
        main: Some("main"),
        linked: Linked::ByFunction,
        input_code: &[],
    };

    pub const JAVA: Self = Self {
        linked: Linked::ByClass,
        ..Self::C
    };

    pub const JAVASCRIPT: Self = Self {
        line_comments: &["//", "#!"],
        declared: Declared::BeforeBody,
        main: None,
        linked: Linked::Never,
        input_code: &[],
    };

    pub const PHP: Self = Self {
        line_comments: &["//", "#"],
        declared: Declared::AfterWord("function"),
        ..Self::JAVASCRIPT
    };

    pub const PYTHON: Self = Self {
        line_comments: &["#"],
        declared: Declared::AfterWord("def"),
        ..Self::JAVASCRIPT
    };
}

impl Syntax {
    /// Whether functions and their parameters have types.
    pub fn is_typed(self) -> bool {
        self.declared == Declared::AfterType
    }

    /// Whether a body is closed by a brace, and not by indentation alone.
    pub fn has_braces(self) -> bool {
        self.declared != Declared::AfterWord("def")
    }

    /// The tokens of a source, without the preprocessor's lines.
    pub fn tokens(self, source: &str) -> Vec<&str> {
        if self.is_typed() {
            tokens(source, &["//", "#"])
        } else {
            tokens(source, self.line_comments)
        }
    }
}
