//! Solutions that are only a function: what each driver must be told to call it.

use anyhow::{Result, bail};

use super::{
    outline::{self, Function, Scope},
    recipe::Language,
};
use crate::escape::escaped;

pub struct Callee<'a> {
    pub name: &'a str,
    pub function: Function<'a>,
    language: Language,
}

impl<'a> Callee<'a> {
    pub fn find(tokens: &[&'a str], name: &'a str, language: Language) -> Result<Self> {
        let mut functions = outline::functions(tokens, name, language);
        let (name_shown, declared) = (escaped(name, 60), !functions.is_empty());
        functions.retain(|function| matches!(function.parameters.len(), 1 | 2));
        match functions.pop() {
            Some(function) => Ok(Self { name, function, language }),
            None if declared => bail!("`{name_shown}` must take the array, with or without its length"),
            None => bail!("the source defines no function `{name_shown}`"),
        }
    }

    /// `values` and `n`, in the order that the function takes them.
    pub fn arguments(&self) -> &'static str {
        let is_count = |parameter: &[&str]| match self.language {
            Language::C => !is_pointer(parameter),
            _ => {
                let name = parameter[0].to_lowercase();
                matches!(&name[..], "n" | "m" | "k" | "num" | "sz")
                    || ["size", "len", "length", "count"].iter().any(|word| name.ends_with(word))
                    || ["n_", "num_", "numof"].iter().any(|word| name.starts_with(word))
            }
        };
        match &self.function.parameters[..] {
            [first, second] if is_count(first) && !is_count(second) => "n,values",
            [_, _] => "values,n",
            _ => "values",
        }
    }

    /// What C and C++ put before the arguments.
    pub fn c_target(&self) -> String {
        let path: Vec<_> = self.function.scopes.iter().map(|scope| scope.name()).collect();
        match self.function.scopes.last() {
            Some(Scope::Class(_)) => format!("std::make_unique<{}>()->{}", path.join("::"), self.name),
            Some(Scope::Namespace(_)) => format!("{}::{}", path.join("::"), self.name),
            None => self.name.into(),
        }
    }

    /// The type of the array's elements in C.
    pub fn c_element(&self) -> Result<String> {
        let Some(array) = self.function.parameters.iter().find(|parameter| is_pointer(parameter)) else {
            bail!("`{}` must take an array or a pointer", self.name);
        };
        let mark = array.iter().position(|&token| matches!(token, "*" | "[")).unwrap_or(0);
        let before_name = &array[..mark.saturating_sub(usize::from(array[mark] == "["))];
        Ok(before_name.iter().copied().filter(|&word| word != "const").collect::<Vec<_>>().join(" "))
    }
}

fn is_pointer(parameter: &[&str]) -> bool {
    parameter.contains(&"*") || parameter.contains(&"[")
}

/// Code360 supplies `using namespace std`, but it would clash with some programs that stand alone.
pub fn leans_on_namespace_std(source: &str, tokens: &[&str]) -> bool {
    let is_bare = |(at, &token): (usize, &&str)| {
        matches!(token, "vector" | "string") && (at == 0 || tokens[at - 1] != ":")
    };
    !source.contains("#include") || tokens.iter().enumerate().any(is_bare)
}

/// Java with what Code360 supplies: `java.util`, and a class around a bare method. Lines keep their numbers.
pub fn completed_java(source: &str, name: &str) -> String {
    let tokens = outline::tokens(source, Language::Java);
    let is_heading = |statement: &&[&str]| matches!(statement[0], "package" | "import");
    let heading_end = tokens.split_inclusive(|&token| token == ";").take_while(is_heading).flatten().last();
    let (heading, body) =
        source.split_at(heading_end.map_or(0, |end| end.as_ptr().addr() + 1 - source.as_ptr().addr()));
    match outline::functions(&tokens, name, Language::Java).first() {
        Some(method) if method.scopes.is_empty() => {
            format!("{heading}import java.util.*; class Solution {{ {body}\n}}")
        }
        _ => format!("{heading}import java.util.*; {body}"),
    }
}
