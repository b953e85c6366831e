//! Which of a hand-in's other sources a program must be compiled with.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{outline, syntax::Linked, text::Source};

/// A source that cannot be started, with its name in the hand-in.
pub struct Library<'a> {
    pub name: &'a Path,
    pub source: Source<'a>,
}

/// The sets of libraries to try compiling the program with: those that it needs, then all of them,
/// then none. The later sets are for needs that do not show in names, such as a global variable.
pub fn library_sets(program: &Source, own_name: &Path, libraries: &[Library]) -> Vec<Vec<PathBuf>> {
    if libraries.is_empty() || program.syntax.linked == Linked::Never {
        return vec![Vec::new()];
    }
    let own_folder = own_name.with_file_name("");
    let mut nearest_first: Vec<&Library> = libraries.iter().collect();
    nearest_first.sort_by_key(|library| !library.name.starts_with(&own_folder));
    let all = nearest_first.iter().map(|library| library.name.into());
    let mut sets = vec![needed(program, &nearest_first), all.collect(), Vec::new()];
    sets.dedup();
    sets
}

/// The libraries that supply what the program uses, and what those use in turn. A hand-in may hold
/// several versions of a library, and then the first is taken.
fn needed(program: &Source, libraries: &[&Library]) -> Vec<PathBuf> {
    let mut left: Vec<Unused> = libraries
        .iter()
        .map(|library| Unused {
            name: library.name,
            names: Symbols::of(&library.source),
        })
        .collect();
    let mut taken = Symbols::of(program);
    let mut needed = Vec::new();
    while let Some(place) = left.iter().position(|next| taken.need(&next.names)) {
        let library = left.remove(place);
        taken.supplied.extend(library.names.supplied);
        taken.used.extend(library.names.used);
        needed.push(library.name.into());
    }
    needed
}

struct Unused<'a> {
    name: &'a Path,
    names: Symbols<'a>,
}

/// The names by which sources are linked to each other.
struct Symbols<'a> {
    supplied: HashSet<&'a str>,
    used: HashSet<&'a str>,
}

impl<'a> Symbols<'a> {
    fn of(source: &Source<'a>) -> Self {
        if source.syntax.linked == Linked::ByClass {
            Self {
                supplied: outline::outermost_classes(source.text, source.syntax),
                used: names_other_than_variables(&source.tokens()),
            }
        } else {
            Self {
                supplied: linkable_functions(source),
                used: called_names(&source.code()),
            }
        }
    }

    /// Whether the library supplies something that these sources use, and nothing that they have.
    fn need(&self, library: &Symbols) -> bool {
        !self.used.is_disjoint(&library.supplied) && self.supplied.is_disjoint(&library.supplied)
    }
}

/// A method that is written inside its class cannot be called from another source.
fn linkable_functions<'a>(source: &Source<'a>) -> HashSet<&'a str> {
    source
        .functions()
        .into_iter()
        .filter(|function| function.has_a_body && !function.is_in_a_class())
        .map(|function| function.name)
        .collect()
}

fn called_names<'a>(code: &[&'a str]) -> HashSet<&'a str> {
    let calls = code.windows(2).filter(|pair| pair[1] == "(");
    calls.map(|call| call[0]).collect()
}

/// In `int T = 1`, the name `T` is a variable, even if the hand-in has a class of that name.
fn names_other_than_variables<'a>(tokens: &[&'a str]) -> HashSet<&'a str> {
    let mut names: HashSet<_> = tokens.iter().copied().collect();
    for pair in tokens.windows(2) {
        if let [variable, "="] = pair {
            names.remove(variable);
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax;

    /// The sets for the first of these files, each as its names with a space between them.
    fn sets(syntax: Syntax, files: &[(&str, &str)]) -> Vec<String> {
        let mut libraries: Vec<_> = files
            .iter()
            .map(|(name, text)| Library {
                name: Path::new(name),
                source: Source::of_text(syntax, text),
            })
            .collect();
        let program = libraries.remove(0);
        let shown = |set: &Vec<PathBuf>| {
            let names: Vec<_> = set.iter().map(|name| name.to_str().unwrap()).collect();
            names.join(" ")
        };
        let sets = library_sets(&program.source, program.name, &libraries);
        sets.iter().map(shown).collect()
    }

    struct Case<'a> {
        about: &'a str,
        syntax: Syntax,
        /// The name and the text of each, the program first.
        files: &'a [(&'a str, &'a str)],
        needed: &'a str,
    }

    const MAIN_C: &str =
        "int main() { int g = 0; g = gcd(g, 2); v.size(); puts(\"a draft (1)\"); }";
    const GCD_C: &str = "int gcd(int a, int b) { return 1; }";
    const MAIN_JAVA: &str = "class Main { class Node {} \
                             void main() { int T = 1, g = Maths.gcd(T, 2); } }";

    #[test]
    fn a_program_gets_what_it_needs_and_no_stray_source() {
        let cases = [
            Case {
                about: "a library needs another",
                syntax: Syntax::C,
                files: &[
                    ("main.c", MAIN_C),
                    ("rest.c", "int rest(int a, int b) { return a % b; }"),
                    ("gcd.c", "int gcd(int a, int b) { return rest(a, b); }"),
                ],
                needed: "gcd.c rest.c",
            },
            Case {
                about: "a variable, a string and a method are no calls of a stray function",
                syntax: Syntax::C,
                files: &[
                    ("main.cpp", MAIN_C),
                    ("test.cpp", "void g() { gcd(4, 6); } void draft() {}"),
                    ("stack.cpp", "struct Stack { int size() { return 0; } };"),
                    ("gcd.cpp", GCD_C),
                ],
                needed: "gcd.cpp",
            },
            Case {
                about: "of two versions, the one beside the program is taken",
                syntax: Syntax::C,
                files: &[
                    ("new/main.c", MAIN_C),
                    ("backup/gcd.c", GCD_C),
                    ("new/gcd.c", GCD_C),
                ],
                needed: "new/gcd.c",
            },
            Case {
                about: "a prototype supplies nothing",
                syntax: Syntax::C,
                files: &[("main.c", MAIN_C), ("todo.c", "int gcd(int a, int b);")],
                needed: "",
            },
            Case {
                about: "a test's class and method are named like the program's variables",
                syntax: Syntax::JAVA,
                files: &[
                    ("Main.java", MAIN_JAVA),
                    ("T.java", "class T { @Test void g() { Maths.gcd(4, 6); } }"),
                    ("Maths.java", "class Maths { int gcd() { return 1; } }"),
                ],
                needed: "Maths.java",
            },
            Case {
                about: "classes may share the names of their methods and of their inner classes",
                syntax: Syntax::JAVA,
                files: &[
                    ("Main.java", MAIN_JAVA),
                    (
                        "a.java",
                        "class Maths { class Node {} Pair main(int a) {} }",
                    ),
                    ("b.java", "record Pair(Side side) {}"),
                    ("c.java", "enum Side { FIRST, SECOND }"),
                    ("d.java", "class Old { int gcd() { return 1; } }"),
                ],
                needed: "a.java b.java c.java",
            },
            Case {
                about: "a class in a namespace",
                syntax: Syntax::JAVA,
                files: &[
                    ("Main.cs", "namespace N { class P { Maths maths; } }"),
                    ("Tests.cs", "namespace N { class Tests { Maths maths; } }"),
                    ("Maths.cs", "namespace N { class Maths {} }"),
                ],
                needed: "Maths.cs",
            },
        ];
        for case in cases {
            let sets = sets(case.syntax, case.files);
            assert_eq!(sets[0], case.needed, "{}", case.about);
        }
    }

    #[test]
    fn all_libraries_and_then_none_are_tried_next() {
        let files = [("a.c", MAIN_C), ("n.c", "int n;"), ("gcd.c", GCD_C)];
        assert_eq!(sets(Syntax::C, &files), ["gcd.c", "n.c gcd.c", ""]);
    }

    #[test]
    fn a_script_finds_its_libraries_by_itself() {
        let files = [("a.py", "gcd(1, 2)"), ("b.py", "def gcd(a, b): pass")];
        assert_eq!(sets(Syntax::PYTHON, &files), [""]);
    }
}
