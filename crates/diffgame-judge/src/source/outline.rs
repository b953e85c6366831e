//! Just enough of a source file's shape to find its functions, and the classes around them.

use std::collections::HashSet;

use super::{
    declaration::{declared_parameters, parameters_before_initialisers},
    function::{Function, Scope, is_scalar},
    syntax::Syntax,
    tokens::indent,
};
use crate::words::is_word;

const NOT_FUNCTIONS: [&str; 6] = ["if", "for", "while", "switch", "catch", "function"];
const CLASS_KEYWORDS: [&str; 4] = ["class", "struct", "interface", "enum"];
const CONSTRUCTORS: [&str; 3] = ["constructor", "__construct", "__init__"];

/// Every function that is declared outside the body of another, in order.
pub fn functions(source: &str, syntax: Syntax) -> Vec<Function<'_>> {
    let tokens = syntax.tokens(source);
    let mut walk = Walk::new(source, syntax, &tokens);
    let mut found: Vec<Function> = Vec::new();
    for at in 0..tokens.len() {
        walk.step_to(at);
        let is_in_a_function = found.last().is_some_and(|last| at < last.span.end);
        if !is_in_a_function {
            found.extend(walk.function_at(at));
        }
    }
    found
}

/// The names of the classes and the like that lie in no other, for Java and C#.
pub fn outermost_classes(source: &str, syntax: Syntax) -> HashSet<&str> {
    let tokens = syntax.tokens(source);
    let mut walk = Walk::new(source, syntax, &tokens);
    let mut names = HashSet::new();
    for (at, pair) in tokens.windows(2).enumerate() {
        walk.step_to(at);
        let is_a_keyword = CLASS_KEYWORDS.contains(&pair[0]) || pair[0] == "record";
        if is_a_keyword && pair[1].starts_with(is_word) && walk.is_only_in_namespaces() {
            names.insert(pair[1]);
        }
    }
    names
}

/// A pass over the tokens of a source, and what it knows of the place that it has come to.
struct Walk<'a, 'tokens> {
    source: &'a str,
    syntax: Syntax,
    tokens: &'tokens [&'a str],
    /// The scope of each brace that is still open, from the outermost in. `None` is code or data.
    open_braces: Vec<Option<Scope<'a>>>,
    statement_start: usize,
    line_indent: usize,
}

impl<'a, 'tokens> Walk<'a, 'tokens> {
    fn new(source: &'a str, syntax: Syntax, tokens: &'tokens [&'a str]) -> Self {
        Self {
            source,
            syntax,
            tokens,
            open_braces: Vec::new(),
            statement_start: 0,
            line_indent: 0,
        }
    }

    fn step_to(&mut self, at: usize) {
        let token = self.tokens[at];
        if let Some(line_indent) = indent(self.source, token) {
            self.line_indent = line_indent;
        }
        if token == "{" {
            let head = &self.tokens[self.statement_start..at];
            self.open_braces.push(scope_opened_by(head));
        } else if token == "}" {
            self.open_braces.pop();
        }
        if matches!(token, "{" | "}" | ";") {
            self.statement_start = at + 1;
        }
    }

    /// The function whose name is the token at `at`, if it is being declared there.
    fn function_at(&self, at: usize) -> Option<Function<'a>> {
        let name = self.tokens[at];
        let is_in_code = self.open_braces.last() == Some(&None);
        if is_in_code || !name.starts_with(is_word) || NOT_FUNCTIONS.contains(&name) {
            return None;
        }
        let before = self.tokens[..at].last().copied().unwrap_or_default();
        let after = &self.tokens[at + 1..];
        let is_constructor = self.names_a_constructor(at);
        let parameters = match declared_parameters(before, after, self.syntax.declared) {
            None if is_constructor => parameters_before_initialisers(after)?,
            parameters => parameters?,
        };
        let scopes = self.named_scopes()?;
        let span = at..self.end_of_function(at);

        let own_tokens = &self.tokens[span.clone()];
        let has_a_body = own_tokens.contains(&"{") || own_tokens.contains(&"=");
        let takes_only_scalars = parameters.iter().all(|parameter| is_scalar(parameter));
        let is_ruled_out = self.syntax.is_typed() && (takes_only_scalars || !has_a_body);
        Some(Function {
            name,
            scopes,
            returns_void: before == "void",
            has_a_body,
            may_take_the_array: matches!(parameters.len(), 1 | 2)
                && !is_constructor
                && !is_ruled_out,
            is_typed: self.syntax.is_typed(),
            parameters,
            span,
        })
    }

    fn names_a_constructor(&self, at: usize) -> bool {
        let name = self.tokens[at];
        match self.tokens[..at] {
            // `Game::Game` and `Game<T>::Game`, outside the class
            [.., class, ":", ":"] | [.., class, "<", _, ">", ":", ":"] if class == name => true,
            _ => {
                self.open_braces.last() == Some(&Some(Scope::Class(name)))
                    || CONSTRUCTORS.contains(&name)
            }
        }
    }

    fn is_only_in_namespaces(&self) -> bool {
        let mut opened = self.open_braces.iter().rev();
        opened.all(|scope| matches!(scope, Some(Scope::Namespace(_))))
    }

    /// The classes and namespaces around this place, or `None` if it lies anywhere within code.
    fn named_scopes(&self) -> Option<Vec<Scope<'a>>> {
        let mut scopes = Vec::new();
        for &opened in &self.open_braces {
            let scope = opened?;
            if !scope.name().is_empty() {
                scopes.push(scope);
            }
        }
        Some(scopes)
    }

    /// The place after the last token of the function whose name is at `start`. It ends with its
    /// braces or its semicolon. In a script, a line that is indented no further ends it too.
    fn end_of_function(&self, start: usize) -> usize {
        let mut depth = 0;
        for (at, &token) in self.tokens.iter().enumerate().skip(start + 1) {
            if depth <= 0 && self.syntax.main.is_none() && self.is_outdented(token) {
                return at;
            }
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if depth <= 0 && self.closes_a_function(at) {
                return at + 1;
            }
        }
        self.tokens.len()
    }

    /// Whether the token at `at`, which is outside all of a function's brackets, is its last.
    fn closes_a_function(&self, at: usize) -> bool {
        match self.tokens[at..] {
            // An initialiser in braces, as in `Game(int n) : size{n}, moves{0} {`
            ["}", "," | "{", ..] if self.syntax.is_typed() => false,
            ["}" | ";", ..] => self.syntax.has_braces(),
            _ => false,
        }
    }

    /// Whether a later token starts a line that is indented no further than the current one. An
    /// opening brace on a line of its own still belongs to the line before.
    fn is_outdented(&self, token: &str) -> bool {
        token != "{" && indent(self.source, token).is_some_and(|next| next <= self.line_indent)
    }
}

/// What the braces after `head` open. `None` is code or data, which declares nothing for us.
fn scope_opened_by<'a>(head: &[&'a str]) -> Option<Scope<'a>> {
    if let Some(name) = name_after(&CLASS_KEYWORDS, head) {
        return Some(Scope::Class(name));
    }
    name_after(&["namespace", "extern"], head).map(Scope::Namespace)
}

/// The name after the last of the keywords in `head`. It is empty in `namespace {`.
fn name_after<'a>(keywords: &[&str], head: &[&'a str]) -> Option<&'a str> {
    let keyword_at = head.iter().rposition(|token| keywords.contains(token))?;
    match &head[keyword_at + 1..] {
        // The keyword is part of a function's head, as in `struct node *first(void) {`.
        rest if rest.contains(&"(") => None,
        [name, ..] if name.starts_with(is_word) => Some(name),
        _ => Some(""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The function `f` with its scopes and its parameters, as in `S.f(int n)`.
    fn outline(source: &str, syntax: Syntax) -> Option<String> {
        let function = functions(source, syntax)
            .into_iter()
            .filter(|function| function.name == "f")
            .max_by_key(|function| function.scopes.len())?;
        let mut path: Vec<_> = function.scopes.iter().map(|scope| scope.name()).collect();
        path.push(function.name);
        let parameters: Vec<_> = function
            .parameters
            .iter()
            .map(|tokens| tokens.join(" "))
            .collect();
        Some(format!("{}({})", path.join("."), parameters.join(", ")))
    }

    #[test]
    fn a_declaration_is_told_from_calls_comments_and_strings() {
        let cases = [
            (
                Syntax::C,
                "char *f(int*, int);\nchar *f(int a[], int n) { return \"}\\\"{\"; } // f(x) {",
                "f(int a [ ], int n)",
            ),
            (
                Syntax::C,
                "namespace n { class S : B { int k = 1'0; public: char f(map<a, b> m); }; } \
                 char n::S::f(m) {}",
                "n.S.f(map < a , b > m)",
            ),
            (
                Syntax::C,
                "template <class T> char g(T) { f(1); } namespace { auto f = [](auto v) {}; }",
                "f(auto v)",
            ),
            (
                Syntax::C,
                "/* class No { */ class A { char c = '{'; \
                 static class B { String f(int[] a) throws E {} } }",
                "A.B.f(int [ ] a)",
            ),
            (
                Syntax::C,
                "#region x\nnamespace N { class S { static char f(int[] a) => 'A'; } }",
                "N.S.f(int [ ] a)",
            ),
            (
                Syntax::PYTHON,
                "'''\ndef f(no):\n'''\nclass S:\n  \
                 def f(self, n: int, a, debug=False): return n // 2\nprint(f(1))",
                "f(n : int, a)",
            ),
            (Syntax::PYTHON, "f = lambda a, n: 1", "f(a, n)"),
            (
                Syntax::JAVASCRIPT,
                "class S { static f(n, a) {} }\nconsole.log(f(1), S.f(2), `{`)",
                "S.f(n, a)",
            ),
            (
                Syntax::JAVASCRIPT,
                "class S { #g(a) {\n} #f(x) { if (x) {} }\n f(a) {} }",
                "S.f(a)",
            ),
            (Syntax::JAVASCRIPT, "const f = a => g(1, 2)", "f(a)"),
            (
                Syntax::JAVASCRIPT,
                "var f = function (a, n) {}; f(3);",
                "f(a, n)",
            ),
            (
                Syntax::PHP,
                "<?php # f($no)\nclass S { static function f(array &$a, $n) {} } f(1);",
                "S.f(array & $a, $n)",
            ),
        ];
        for (syntax, source, expected) in cases {
            let found = outline(source, syntax);
            assert_eq!(found.as_deref(), Some(expected), "{source}");
        }
        let assignments = "f = (a + b)\nf = [int(x) for x in y]";
        assert_eq!(outline(assignments, Syntax::PYTHON), None);
        let call = "int main() { return f(1); } // char f(int n) {}";
        assert_eq!(outline(call, Syntax::C), None);
    }

    #[test]
    fn an_initialiser_list_is_part_of_its_constructor() {
        for source in [
            "struct S { S(vector<int> a) : values(a), n(a.size()) {} char f(V a) {} };",
            "class S { public: S(V a) noexcept : values{a}, n(a.size()) {} char f(V a) {} };",
            "struct S { explicit S(V a) : values(a), n{1} { g(a); } char f(V a) {} };",
            "S::S(V a) : values(a.begin(), a.end()) {} char S::f(V a) {}",
            "template <class T> S<T>::S(V a) : n(a.size()) {} char f(V a) {}",
        ] {
            let found = functions(source, Syntax::C);
            let names: Vec<_> = found.iter().map(|function| function.name).collect();
            assert_eq!(names, ["S", "f"], "{source}");
            assert!(!found[0].may_take_the_array, "{source}");
            assert!(found[1].may_take_the_array, "{source}");
        }
    }

    #[test]
    fn beside_the_array_only_its_length_may_be_taken() {
        for (syntax, source, expected) in [
            (Syntax::PYTHON, "def solve(a): pass", true),
            (Syntax::PYTHON, "def solve(a, n): pass", true),
            (Syntax::PYTHON, "def solve(self, size: int, a): pass", true),
            (Syntax::PYTHON, "def check(values, name): pass", false),
            (Syntax::PYTHON, "def gcd(m, n): pass", false),
            (Syntax::PYTHON, "def solve(a, n, turn): pass", false),
            (Syntax::PHP, "function solve(array $a, int $count) {}", true),
            (Syntax::C, "char f(int a[], const long long items) {}", true),
            (Syntax::C, "char f(std::size_t n, int *a) {}", true),
            (Syntax::C, "char f(vector<int> &a, int) {}", true),
            (Syntax::C, "char f(List<Long> a, Integer n) {}", true),
            (Syntax::C, "void check(int[] a, String name) {}", false),
            (Syntax::C, "void copy(int *a, int *n) {}", false),
            (Syntax::C, "int gcd(int a, uint64_t b) {}", false),
            (Syntax::C, "int twice(int a) {}", false),
        ] {
            let function = &functions(source, syntax)[0];
            assert_eq!(function.takes_only_the_array(), expected, "{source}");
        }
    }

    #[test]
    fn source_cut_off_anywhere_is_no_panic() {
        let source = "class É { /* c */ char f(int a[], \"s\\\"é\") { '\\'' } \
                      f = lambda x: `t` } } \"\"\"";
        let end_of_parameters = source.find(") {").unwrap();
        for (end, _) in source.char_indices() {
            let found = outline(&source[..end], Syntax::C);
            assert_eq!(found.is_some(), end > end_of_parameters);
        }
    }
}
