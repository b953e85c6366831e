//! A source as lines of tokens.

const KEYWORDS: [&str; 13] = [
    "and", "break", "continue", "def", "elif", "else", "for", "if", "in", "not", "or", "return",
    "while",
];
/// Any other sign is one character. A sign comes before those that it starts with.
const LONG_SIGNS: [&str; 13] = [
    "//=", "//", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=", "*=", "%=", "|=",
];

#[derive(Clone)]
pub struct Line {
    pub indent: usize,
    pub tokens: Vec<String>,
}

/// The lines that hold code.
pub fn lines(source: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in source.lines() {
        let code = line.trim_start();
        if !code.is_empty() && !code.starts_with('#') {
            lines.push(Line {
                indent: line.len() - code.len(),
                tokens: tokens(code),
            });
        }
    }
    lines
}

fn tokens(mut code: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    while !code.is_empty() {
        let (token, rest) = code.split_at(length_of_first_token(code));
        tokens.push(token.to_owned());
        code = rest.trim_start();
    }
    tokens
}

fn length_of_first_token(code: &str) -> usize {
    let is_in_word = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let word = code.bytes().take_while(is_in_word).count();
    let long_sign = LONG_SIGNS.iter().find(|&sign| code.starts_with(sign));
    long_sign.map_or(word.max(1), |sign| sign.len())
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(char::is_alphabetic) && !KEYWORDS.contains(&token)
}
