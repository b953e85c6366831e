//! Just enough of a source file's shape to find a function, and the classes around it.

use super::recipe::Language;

/// Words and single marks, without comments, strings or preprocessor lines.
pub fn tokens(source: &str, language: Language) -> Vec<&str> {
    let is_python = language == Language::Python;
    let (mut rest, mut tokens) = (source.trim_start(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let through = |open: &str, close: &str| {
            rest[open.len()..].find(close).map_or(rest.len(), |at| open.len() + at + close.len())
        };
        let length = if first == '#' || !is_python && rest.starts_with("//") {
            through("", "\n")
        } else if !is_python && rest.starts_with("/*") {
            through("/*", "*/")
        } else if let Some(quote) = ["\"\"\"", "'''", "`"].into_iter().find(|quote| rest.starts_with(quote)) {
            through(quote, quote)
        } else if matches!(first, '"' | '\'') {
            string_length(rest, first)
        } else {
            // The quotes in 1'000'000 open no string.
            let goes_on = |c| is_word(c) || first.is_ascii_digit() && c == '\'';
            let length = rest.find(|c| !goes_on(c)).unwrap_or(rest.len()).max(first.len_utf8());
            tokens.push(&rest[..length]);
            length
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

fn string_length(text: &str, quote: char) -> usize {
    let mut escaped = true;
    let closes = |c| {
        !std::mem::replace(&mut escaped, false) && {
            escaped = c == '\\';
            c == quote || c == '\n'
        }
    };
    text.find(closes).map_or(text.len(), |at| at + 1)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope<'a> {
    Class(&'a str),
    Namespace(&'a str),
}

impl<'a> Scope<'a> {
    pub fn name(self) -> &'a str {
        let (Self::Class(name) | Self::Namespace(name)) = self;
        name
    }

    /// What the braces after `head` open. `None` is code or data, which declares nothing for us.
    fn opened_by(head: &[&'a str]) -> Option<Self> {
        let after = |keywords: &[&str]| {
            let at = head.iter().rposition(|token| keywords.contains(token))?;
            (!head[at..].contains(&"(")).then(|| head.get(at + 1).copied().unwrap_or_default())
        };
        let class = after(&["class", "struct", "interface", "enum"]).map(Self::Class);
        class.or_else(|| after(&["namespace", "extern"]).map(Self::Namespace))
    }
}

/// The class that a Java file must be named after.
pub fn public_class<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    let outermost = tokens.iter().copied().filter(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    });
    let is_modifier = |token: &&str| matches!(*token, "public" | "final" | "abstract" | "strictfp");
    outermost.skip_while(|&token| token != "public").skip_while(is_modifier).nth(1)
}

#[derive(Debug, PartialEq)]
pub struct Function<'a> {
    /// From the outermost in.
    pub scopes: Vec<Scope<'a>>,
    pub returns_void: bool,
    /// The tokens of each parameter that a caller must give.
    pub parameters: Vec<Vec<&'a str>>,
}

/// Every declaration of `name` outside the body of a function, in order.
pub fn functions<'a>(tokens: &[&'a str], name: &str, language: Language) -> Vec<Function<'a>> {
    let (mut open, mut head_start, mut found) = (Vec::new(), 0, Vec::new());
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            "{" => open.push(Scope::opened_by(&tokens[head_start..at])),
            "}" => drop(open.pop()),
            ";" => {}
            _ if token == name => {
                let before = at.checked_sub(1).map_or("", |before| tokens[before]);
                if let Some(mut scopes) = open.iter().copied().collect::<Option<Vec<_>>>()
                    && let Some(parameters) = declaration(before, &tokens[at + 1..], language)
                {
                    scopes.retain(|scope| !scope.name().is_empty());
                    found.push(Function { scopes, returns_void: before == "void", parameters });
                }
                continue;
            }
            _ => continue,
        }
        head_start = at + 1;
    }
    found
}

/// The parameters, if a name between these tokens is being declared and not called.
fn declaration<'a>(before: &str, after: &[&'a str], language: Language) -> Option<Vec<Vec<&'a str>>> {
    let list = match after {
        _ if before == "." => return None,
        ["=", "function" | "lambda", ..] | ["=", "(" | "[", ..] => &after[1..],
        ["=", only, "=", ">", ..] => return Some(vec![vec![only]]),
        ["(", ..] => after,
        _ => return None,
    };
    let start = list.iter().position(|&token| matches!(token, "(" | "lambda"))?;
    let close = if list[start] == "(" { ")" } else { ":" };
    let (mut parameters, mut depth, mut end) = (vec![Vec::new()], 0, start + 1);
    loop {
        match *list.get(end)? {
            token if depth <= 0 && token == close => break,
            "," if depth <= 0 => parameters.push(Vec::new()),
            token => {
                depth +=
                    i32::from(matches!(token, "(" | "[" | "<")) - i32::from(matches!(token, ")" | "]" | ">"));
                parameters.last_mut()?.push(token);
            }
        }
        end += 1;
    }
    let is_declared = after[0] == "="
        || match language {
            Language::Python => before == "def",
            Language::C | Language::Cpp => before.starts_with(is_word) || matches!(before, "*" | "&" | ">"),
            _ => matches!(list.get(end + 1), Some(&("{" | "throws"))),
        };
    let is_required = |parameter: &Vec<&str>| {
        !matches!(parameter[..], [] | ["self" | "cls" | "void" | "*" | "/"]) && !parameter.contains(&"=")
    };
    is_declared.then(|| parameters.into_iter().filter(is_required).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(source: &str, language: Language) -> Option<String> {
        let function = functions(&tokens(source, language), "f", language).pop()?;
        let scopes: String = function.scopes.iter().map(|scope| format!("{}.", scope.name())).collect();
        Some(format!(
            "{scopes}f({})",
            function.parameters.iter().map(|tokens| tokens.join(" ")).collect::<Vec<_>>().join(", ")
        ))
    }

    #[test]
    fn a_declaration_is_told_from_calls_comments_and_strings() {
        use Language::{C, Cpp, Java, JavaScript, Python};
        for (language, source, expected) in [
            (
                C,
                "char *f(int*, int);\nchar *f(int a[], int n) { return \"}\\\"{\"; } // f(x) {",
                "f(int a [ ], int n)",
            ),
            (
                Cpp,
                "namespace n { class S : B { int k = 1'0; public: char f(map<a, b> m); }; } char n::S::f(m) {}",
                "n.S.f(map < a , b > m)",
            ),
            (
                Cpp,
                "template <class T> char g(T) { f(1); } namespace { auto f = [](auto v) {}; }",
                "f(auto v)",
            ),
            (
                Java,
                "/* class No { */ class A { char c = '{'; static class B { String f(int[] a) throws E {} } }",
                "A.B.f(int [ ] a)",
            ),
            (
                Python,
                "'''\ndef f(no):\n'''\nclass S:\n  def f(self, n: int, a, debug=False): return n // 2\nprint(f(1))",
                "f(n : int, a)",
            ),
            (Python, "f = lambda a, n: 1", "f(a, n)"),
            (JavaScript, "class S { static f(n, a) {} }\nconsole.log(f(1), S.f(2), `{`)", "S.f(n, a)"),
            (JavaScript, "const f = a => g(1, 2)", "f(a)"),
            (JavaScript, "var f = function (a, n) {}; f(3);", "f(a, n)"),
        ] {
            assert_eq!(outline(source, language).as_deref(), Some(expected), "{source}");
        }
        assert_eq!(outline("int main() { return f(1); } // char f(int n) {}", C), None);
    }

    #[test]
    fn source_cut_off_anywhere_is_no_panic() {
        let source = "class É { /* c */ char f(int a[], \"s\\\"é\") { '\\'' } f = lambda x: `t` } } \"\"\"";
        for (end, _) in source.char_indices() {
            assert_eq!(
                outline(&source[..end], Language::Java).is_some(),
                end > source.find(") {").unwrap() + 2
            );
        }
    }
}
