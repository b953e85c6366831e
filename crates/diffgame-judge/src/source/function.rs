//! A function of a source, and what its parameters say of it.

use std::ops::Range;

#[derive(Debug)]
pub struct Function<'a> {
    pub name: &'a str,
    /// From the outermost in.
    pub scopes: Vec<Scope<'a>>,
    pub returns_void: bool,
    pub has_a_body: bool,
    /// The tokens of each parameter that a caller must give.
    pub parameters: Vec<Vec<&'a str>>,
    /// It has a body, and one or two parameters whose types, if any, do not rule out an array.
    pub may_take_the_array: bool,
    /// Whether its parameters have types.
    pub(super) is_typed: bool,
    /// Its place among the source's tokens, from its name to its end.
    pub span: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope<'a> {
    Class(&'a str),
    Namespace(&'a str),
}

impl<'a> Scope<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Class(name) | Self::Namespace(name) => name,
        }
    }
}

impl Function<'_> {
    /// The namespaces and classes around it, with `separator` between them.
    pub fn owner(&self, separator: &str) -> String {
        let names: Vec<_> = self.scopes.iter().map(|scope| scope.name()).collect();
        names.join(separator)
    }

    pub fn is_in_a_class(&self) -> bool {
        matches!(self.scopes.last(), Some(Scope::Class(_)))
    }

    /// Whether it may take the array, and takes nothing else but what is evidently the length. So
    /// `solve(a, n)` does, and `check(values, name)` does not.
    pub fn takes_only_the_array(&self) -> bool {
        match &self.parameters[..] {
            _ if !self.may_take_the_array => false,
            [first, second] => self.is_a_length(first) != self.is_a_length(second),
            _ => true,
        }
    }

    fn is_a_length(&self, parameter: &[&str]) -> bool {
        if self.is_typed {
            is_integer(parameter)
        } else {
            is_named_as_count(parameter)
        }
    }

    /// The arguments for a driver to give it, if the array comes first.
    pub fn array_first(&self) -> &'static str {
        if self.parameters.len() == 2 {
            "values,n"
        } else {
            "values"
        }
    }

    /// `values` and `n`, in the order that it takes them. Without types, only a name tells which
    /// is which.
    pub fn arguments_by_name(&self) -> &'static str {
        match &self.parameters[..] {
            [first, second] if is_named_as_count(first) && !is_named_as_count(second) => "n,values",
            _ => self.array_first(),
        }
    }
}

/// Whether a script's parameter has a name like `n`, `arr_size` or `num_values`.
fn is_named_as_count(parameter: &[&str]) -> bool {
    const NAMES: [&str; 5] = ["n", "m", "k", "num", "sz"];
    const STARTS: [&str; 3] = ["n_", "num_", "numof"];
    const ENDS: [&str; 4] = ["size", "len", "length", "count"];

    // In PHP, a type may come before the name.
    let php_name = parameter.iter().find_map(|token| token.strip_prefix('$'));
    let name = php_name.unwrap_or(parameter[0]).to_lowercase();
    NAMES.contains(&name.as_str())
        || STARTS.iter().any(|start| name.starts_with(start))
        || ENDS.iter().any(|end| name.ends_with(end))
}

const INTEGER_TYPES: &[&str] = &[
    "int", "long", "ll", "unsigned", "signed", "short", "ull", "lli", "uint", "ulong", "int32_t",
    "uint32_t", "int64_t", "uint64_t", "__int64", "size_t", "Integer", "Long",
];
const OTHER_SCALAR_TYPES: &[&str] = &["double", "bool", "boolean", "string", "String"];
/// The tokens that may go with any type.
const QUALIFIERS: &[&str] = &["const", "final", "&", "std", ":"];

/// The tokens before a typed parameter's name, but for the qualifiers.
fn type_words<'a>(parameter: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let before_name = &parameter[..parameter.len() - 1];
    let words = before_name.iter().copied();
    words.filter(|word| !QUALIFIERS.contains(word))
}

fn is_integer(parameter: &[&str]) -> bool {
    match parameter {
        // C++ lets a parameter that is not used go without a name.
        [only] => INTEGER_TYPES.contains(only),
        _ => type_words(parameter).all(|word| INTEGER_TYPES.contains(&word)),
    }
}

/// Whether a parameter is a name after nothing but the words of a type that holds one value.
pub fn is_scalar(parameter: &[&str]) -> bool {
    type_words(parameter)
        .all(|word| INTEGER_TYPES.contains(&word) || OTHER_SCALAR_TYPES.contains(&word))
}
