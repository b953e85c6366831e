//! The commands of the table, and the `{blanks}` in them that are filled for each source.

use std::{collections::HashMap, ffi::OsString};

#[derive(Clone, Copy)]
pub struct Template {
    /// A path, or names of which the first that is on the PATH is taken.
    pub programs: &'static [&'static str],
    /// They are split into words as a shell would, though no shell runs them.
    pub arguments: &'static str,
}

/// A template names one in braces and in lower case, as in `-I{shared}`.
///
/// A blank has any number of values, and its word stands once for each. So `./{libraries}` may
/// become `./a.c ./b.c`, or nothing at all. A word has at most one blank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blank {
    /// The solution's file, from the build folder.
    File,
    /// The other sources that are compiled with it.
    Libraries,
    /// The flags of the standard that is being tried.
    Standard,
    /// The path that the language's `ask` prints.
    Tool,
    /// The folder of what was built once for a whole class.
    Shared,
    /// The memory limit in MiB.
    Memory,

    // These are filled only when a function is tested.
    /// The driver's file.
    Driver,
    /// `multi` if the input starts with a count of cases, and otherwise `single`.
    Format,
    /// The function's name.
    Function,
    /// The namespaces and classes around the function, from the outermost in.
    Scopes,
    /// What the function takes: `values`, `values,n` or `n,values`.
    Arguments,

    // These are filled by a language's `complete`.
    /// Flags that depend on the source. In C and C++, the last is the file to compile.
    Flags,
    /// Java: the folder of the solution's file.
    Folder,
    /// Java: the class to start. If that is the driver, the function's class follows.
    Classes,
    /// JavaScript: what makes Node.js check the syntax, and run nothing.
    Check,
    /// JavaScript: the size of the stack in KiB.
    Stack,
    /// JavaScript: `wide` if the function is to get `BigInt`s, and otherwise `narrow`.
    Numbers,
}

impl Blank {
    fn named(name: &str) -> Self {
        match name {
            "file" => Self::File,
            "libraries" => Self::Libraries,
            "standard" => Self::Standard,
            "tool" => Self::Tool,
            "shared" => Self::Shared,
            "memory" => Self::Memory,
            "driver" => Self::Driver,
            "format" => Self::Format,
            "function" => Self::Function,
            "scopes" => Self::Scopes,
            "arguments" => Self::Arguments,
            "flags" => Self::Flags,
            "folder" => Self::Folder,
            "classes" => Self::Classes,
            "check" => Self::Check,
            "stack" => Self::Stack,
            "numbers" => Self::Numbers,
            _ => unreachable!("a test fills each template of the table, and none has {{{name}}}"),
        }
    }
}

/// The values of the blanks, for one source.
#[derive(Default)]
pub struct Blanks(HashMap<Blank, Vec<OsString>>);

impl Blanks {
    pub fn add(&mut self, blank: Blank, value: impl Into<OsString>) {
        self.0.entry(blank).or_default().push(value.into());
    }

    pub fn add_all(&mut self, blank: Blank, values: impl IntoIterator<Item = impl Into<OsString>>) {
        for value in values {
            self.add(blank, value);
        }
    }

    pub fn retain(&mut self, blank: Blank, is_kept: impl Fn(&OsString) -> bool) {
        self.0.entry(blank).or_default().retain(is_kept);
    }

    pub fn values(&self, blank: Blank) -> Vec<OsString> {
        self.0.get(&blank).cloned().unwrap_or_default()
    }

    /// What these words of a template become.
    pub fn fill(&self, words: &[impl AsRef<str>]) -> Vec<OsString> {
        let filled = words.iter().map(|word| self.fill_word(word.as_ref()));
        filled.flatten().collect()
    }

    /// What a template's arguments become.
    pub fn fill_arguments(&self, template: Template) -> Vec<OsString> {
        let words = shlex::split(template.arguments).expect("a template closes its quotes");
        self.fill(&words)
    }

    fn fill_word(&self, word: &str) -> Vec<OsString> {
        let Some((before, rest)) = word.split_once('{') else {
            return vec![word.into()];
        };
        let (name, after) = rest.split_once('}').expect("a template closes its braces");
        let mut words = Vec::new();
        for value in self.values(Blank::named(name)) {
            let mut word = OsString::from(before);
            word.push(value);
            word.push(after);
            words.push(word);
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_stands_once_for_each_value_of_its_blank() {
        let mut blanks = Blanks::default();
        blanks.add_all(Blank::Libraries, ["a b.c", "{file}.c"]);
        let template = Template {
            programs: &["cc"],
            arguments: "-I{shared} './{libraries}' '-DA=b c'",
        };
        let expected = ["./a b.c", "./{file}.c", "-DA=b c"];
        assert_eq!(blanks.fill_arguments(template), expected);
    }
}
