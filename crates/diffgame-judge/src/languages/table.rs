//! The languages that solutions are written in, a row for each.
//!
//! `language.rs` explains the fields, and `template.rs` the `{blanks}` in the commands.

use super::{
    c_family, csharp, go, java, javascript,
    language::{Language, Standard, SupportFile},
    php, python, symptoms,
    template::Template,
};
use crate::source::{Linked, Syntax};

pub static LANGUAGES: [Language; 11] = [
    C, CPP, CSHARP, GO, JAVA, JAVASCRIPT, PASCAL, PHP, PYTHON, RUBY, RUST,
];

/// What a row has unless it says otherwise.
const USUAL: Language = Language {
    name: "",
    extensions: &[],
    syntax: Syntax::C,
    standards: &[Standard {
        name: "",
        flags: &[],
    }],
    may_be_older: None,
    ask: None,
    build: Template {
        programs: &[],
        arguments: "",
    },
    build_environment: &[],
    run: Template {
        programs: &["../build/diffgame-program"],
        arguments: "",
    },
    is_c_family: false,
    driver: None,
    preload: None,
    left_out: &[],
    known_good: "",
    symptoms: &[],
    out_of_memory: None,
    adapt: |text| text,
    complete: |_, _| Ok(()),
};

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    syntax: Syntax {
        input_code: &[
            "scanf",
            "scanf_s",
            "getchar",
            "getchar_unlocked",
            "_getchar_nolock",
            "gets",
            "stdin",
            "STDIN_FILENO",
            "read(0",
            "mmap",
            "open(",
            "fopen",
            "fdopen",
            "ifstream",
            "cin >>",
            "cin.get",
            "cin.getline",
            "cin.read",
            "cin.rdbuf",
            "cin)",
            "cin,",
            "cin;",
            "cin}",
            "wcin",
            "argv[1",
            "argv[i",
        ],
        ..Syntax::C
    },
    standards: &[
        Standard {
            name: "the compiler's default standard",
            flags: &[],
        },
        Standard {
            name: "C11",
            // From GCC 14 on, `main(){` needs the second flag.
            flags: &["-std=gnu11", "-fpermissive"],
        },
        Standard {
            name: "C23",
            flags: &["-std=gnu2x"],
        },
        Standard {
            name: "C89",
            flags: &["-std=gnu89"],
        },
    ],
    build: Template {
        programs: &["gcc", "clang", "cc"],
        arguments: "{standard} -DONLINE_JUDGE {flags} ./{libraries} -lm",
    },
    // We read the compiler's warnings, so they must not be translated.
    build_environment: &["LC_ALL=C"],
    is_c_family: true,
    driver: Some(SupportFile {
        name: "diffgame_driver.c",
        text: include_str!("drivers/driver.c"),
    }),
    known_good: "#include <stdio.h>\n\
                 int f(int *a, int n) { return 0; } int main(void) { puts(\"\"); return 0; }",
    symptoms: &[symptoms::FREOPEN, symptoms::SCANF_S, symptoms::CONIO],
    adapt: c_family::portable_formats,
    complete: c_family::complete_c,
    ..USUAL
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    standards: &[
        Standard {
            name: "C++20",
            flags: &["-std=gnu++2a"],
        },
        Standard {
            name: "C++17",
            flags: &["-std=gnu++17"],
        },
        Standard {
            name: "C++14",
            flags: &["-std=gnu++14"],
        },
        Standard {
            name: "C++23",
            flags: &["-std=gnu++2b"],
        },
        Standard {
            name: "C++98",
            flags: &["-std=gnu++98"],
        },
    ],
    build: Template {
        programs: &["g++", "clang++", "c++"],
        arguments: "{standard} -DONLINE_JUDGE {flags} -I{shared} ./{libraries} -lm",
    },
    driver: Some(SupportFile {
        name: "diffgame_driver.cpp",
        text: include_str!("drivers/driver.cpp"),
    }),
    known_good: "#include <iostream>\n\
                 int f(int *a, int n) { return 0; } int main() { std::cout << 0; }",
    symptoms: &[
        symptoms::FREOPEN,
        symptoms::SCANF_S,
        symptoms::CONIO,
        symptoms::NO_BITS_HEADER,
    ],
    adapt: c_family::adapt_cpp,
    complete: c_family::complete_cpp,
    ..C
};

const CSHARP: Language = Language {
    name: "C#",
    extensions: &["cs"],
    syntax: Syntax {
        main: Some("Main"),
        input_code: &[
            "ReadLine",
            "Console.Read",
            "Console.In",
            "OpenStandardInput",
            "StreamReader",
            "File.",
            "args[0",
            "args[i",
        ],
        ..Syntax::JAVA
    },
    build: Template {
        programs: &["mcs"],
        arguments: "-optimize+ -warn:0 -define:ONLINE_JUDGE -out:diffgame.exe \
                    ./{file} ./{libraries} {driver} {flags}",
    },
    run: Template {
        programs: &["mono"],
        arguments: "../build/diffgame.exe {format} {function}",
    },
    driver: Some(SupportFile {
        name: "DiffgameDriver.cs",
        text: include_str!("drivers/DiffgameDriver.cs"),
    }),
    known_good: "class Program { static void f(int[] a) {} static void Main() {} }",
    symptoms: &[
        symptoms::UNFLUSHED,
        symptoms::TOP_LEVEL_STATEMENTS,
        symptoms::IMPLICIT_USINGS,
    ],
    complete: csharp::complete,
    ..USUAL
};

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    syntax: Syntax {
        input_code: &["Scan", "Scanf", "Scanln", "Stdin"],
        ..Syntax::C
    },
    ask: Some(Template {
        programs: &["go"],
        arguments: "env GOROOT",
    }),
    build: Template {
        programs: &["{tool}/bin/go"],
        arguments: "build -o diffgame-program ./{file} ./{libraries}",
    },
    // Go cannot keep its index of packages in a cache that is read-only.
    build_environment: &["GOCACHE={shared}/go", "GODEBUG=goindex=0"],
    left_out: &["go.mod", "go.sum", "go.work", "go.work.sum"],
    known_good: "package main\nfunc main() {}\n",
    symptoms: &[symptoms::UNFLUSHED],
    complete: go::complete,
    ..USUAL
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax {
        input_code: &[
            "System.in",
            "System.console",
            "FileDescriptor.in",
            "Scanner(",
            "InputStreamReader(",
            "readln(",
            "FileReader",
            "FileInputStream",
            "Files.",
            "showInputDialog",
            "args[0",
            "args[i",
        ],
        ..Syntax::JAVA
    },
    ask: Some(Template {
        programs: &["javac"],
        arguments: "-J-XshowSettings:properties -version",
    }),
    build: Template {
        programs: &["{tool}/bin/javac"],
        // The compiler is done before its own code is worth optimising. Strings are joined as
        // in Java 8, as the later way costs each start of the program a quarter more.
        arguments: "-J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
                    -XDstringConcat=inline -encoding UTF-8 -nowarn -sourcepath ./{folder} -d . \
                    ./{file} ./{libraries} {driver}",
    },
    run: Template {
        programs: &["{tool}/bin/java"],
        // The JVM's warnings must not pass for the solution's output, and Java 8 has no `-Xlog`.
        // The stack and the ratio are Codeforces'. Without a bound on the heap, garbage piles up
        // far past the limit.
        arguments: "-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr \
                    -Xlog:disable -Xlog:all=warning:stderr \
                    -XX:+UseSerialGC -XX:NewRatio=5 -Xss64m -Xms8m -Xmx{memory}m \
                    -XX:-UsePerfData -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 \
                    -cp ../build {classes} {format} {function}",
    },
    driver: Some(SupportFile {
        name: "DiffgameDriver.java",
        text: include_str!("drivers/DiffgameDriver.java"),
    }),
    known_good: "class Main { static void f(int[] a) {} \
                 public static void main(String[] words) {} }",
    symptoms: &[symptoms::UNFLUSHED, symptoms::TWO_SCANNERS],
    out_of_memory: Some("java.lang.OutOfMemoryError"),
    complete: java::complete,
    ..USUAL
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    syntax: Syntax {
        input_code: &[
            "stdin",
            "readline",
            "readLine",
            "readFile",
            "readFileSync",
            "readSync",
            "createReadStream",
            "prompt(",
            "argv",
        ],
        ..Syntax::JAVASCRIPT
    },
    ask: Some(Template {
        programs: &["node", "nodejs"],
        arguments: "-p process.execPath",
    }),
    build: Template {
        programs: &["{tool}"],
        arguments: "{check} ./{file}",
    },
    run: Template {
        programs: &["{tool}"],
        arguments: "--stack-size={stack} -r ../build/diffgame_v8.cjs ../build/{driver} \
                    ../build/{file} {format} {numbers} {arguments} {function} {scopes}",
    },
    driver: Some(SupportFile {
        name: "diffgame_driver.cjs",
        text: include_str!("drivers/driver.cjs"),
    }),
    preload: Some(SupportFile {
        name: "diffgame_v8.cjs",
        text: include_str!("drivers/v8.cjs"),
    }),
    known_good: "function f(a) {}",
    adapt: javascript::inside_script_tags,
    complete: javascript::complete,
    ..USUAL
};

const PASCAL: Language = Language {
    name: "Pascal",
    extensions: &["pas", "pp", "dpr"],
    syntax: Syntax {
        main: None,
        linked: Linked::Never,
        input_code: &["read", "readln", "Read", "Readln", "ReadLn"],
        ..Syntax::C
    },
    // In both modes `integer` has 32 bits. In Free Pascal's default mode it has 16.
    standards: &[
        Standard {
            name: "Delphi",
            flags: &["-Mdelphi"],
        },
        Standard {
            name: "Object Pascal",
            flags: &["-Mobjfpc"],
        },
    ],
    build: Template {
        programs: &["fpc"],
        arguments: "{standard} -O2 -Sgic -l- -v0e -dONLINE_JUDGE -o./diffgame-program ./{file}",
    },
    known_good: "begin end.",
    ..USUAL
};

const PHP: Language = Language {
    name: "PHP",
    extensions: &["php"],
    syntax: Syntax {
        input_code: &[
            "STDIN",
            "stdin",
            "readline",
            "fopen",
            "file(",
            "file_get_contents",
            "$argv",
        ],
        ..Syntax::PHP
    },
    ask: Some(Template {
        programs: &["php"],
        arguments: "-n -r 'echo PHP_BINARY;'",
    }),
    build: Template {
        programs: &["{tool}"],
        arguments: "-d display_errors=stderr -d log_errors=0 -d short_open_tag=1 -l ./{file}",
    },
    run: Template {
        programs: &["{tool}"],
        // Memory is ours to judge, and PHP's own notices are not the solution's output.
        arguments: "-d display_errors=stderr -d log_errors=0 -d short_open_tag=1 \
                    -d memory_limit=-1 ../build/{driver} \
                    ../build/{file} {format} {arguments} {function} {scopes}",
    },
    driver: Some(SupportFile {
        name: "diffgame_driver.php",
        text: include_str!("drivers/driver.php"),
    }),
    known_good: "<?php function f($a) {}",
    adapt: php::with_opening_tag,
    ..USUAL
};

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    syntax: Syntax {
        // An import of `stdin` alone reads nothing.
        input_code: &[
            "input(",
            "= input",
            "iter(input",
            "raw_input",
            "fileinput",
            ".stdin",
            "stdin.",
            "stdin)",
            "= stdin",
            "in stdin",
            "stdin as",
            "__stdin__",
            "open(",
            "fdopen",
            "FileIO",
            "read(0",
            "argv",
        ],
        ..Syntax::PYTHON
    },
    standards: &[
        Standard {
            name: "Python 3",
            flags: &["3"],
        },
        Standard {
            name: "Python 2",
            flags: &["2"],
        },
    ],
    // If any source could pass as Python 2, so could a slip in Python 3, such as `/` for `//`.
    may_be_older: Some(python::has_python_2_words),
    ask: Some(Template {
        programs: &["python{standard}", "python", "pypy{standard}"],
        arguments: "-c 'import sys; assert sys.version_info[0] == {standard}; \
                    print(sys.executable)'",
    }),
    build: Template {
        programs: &["{tool}"],
        arguments: "-S -c 'import sys; sys.tracebacklimit = 0; file = sys.argv[1]; \
                    compile(open(file, \"rb\").read(), file, \"exec\")' {file}",
    },
    run: Template {
        programs: &["{tool}"],
        arguments: "{flags} -B ../build/{driver} ../build/{file} {format} {arguments} {function}",
    },
    driver: Some(SupportFile {
        name: "diffgame_driver.py",
        text: include_str!("drivers/driver.py"),
    }),
    known_good: "def f(a): pass",
    symptoms: &[
        symptoms::PYTHON_2,
        symptoms::FRACTIONS_GCD,
        symptoms::ONE_VALUE_A_LINE,
        symptoms::NOTEBOOK,
    ],
    complete: python::complete,
    ..USUAL
};

const RUBY: Language = Language {
    name: "Ruby",
    extensions: &["rb"],
    syntax: Syntax {
        input_code: &[
            "gets",
            "STDIN",
            "$stdin",
            "ARGF",
            "$<",
            "readline",
            "readlines",
        ],
        ..Syntax::PYTHON
    },
    ask: Some(Template {
        programs: &["ruby"],
        arguments: "-rrbconfig -e 'print RbConfig.ruby'",
    }),
    build: Template {
        programs: &["{tool}"],
        arguments: "-c ./{file}",
    },
    run: Template {
        programs: &["{tool}"],
        arguments: "../build/{file}",
    },
    ..USUAL
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax {
        linked: Linked::Never,
        ..C.syntax
    },
    standards: &[
        Standard {
            name: "Rust 2021",
            flags: &["2021"],
        },
        Standard {
            name: "Rust 2024",
            flags: &["2024"],
        },
        Standard {
            name: "Rust 2018",
            flags: &["2018"],
        },
        Standard {
            name: "Rust 2015",
            flags: &["2015"],
        },
    ],
    ask: Some(Template {
        programs: &["rustc"],
        arguments: "--print sysroot",
    }),
    build: Template {
        programs: &["{tool}/bin/rustc"],
        arguments: "-O -A warnings --cfg ONLINE_JUDGE --edition {standard} \
                    --crate-name solution -o diffgame-program ./{file}",
    },
    known_good: "fn main() {}",
    ..USUAL
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::{Blank, Blanks};

    #[test]
    fn each_command_names_a_program_and_only_blanks_that_exist() {
        let mut blanks = Blanks::default();
        blanks.add(Blank::Tool, "/tool");
        for language in &LANGUAGES {
            let mut words = blanks.fill(language.build_environment);
            for template in [language.build, language.run]
                .into_iter()
                .chain(language.ask)
            {
                assert!(
                    !blanks.fill(template.programs).is_empty(),
                    "{}",
                    language.name
                );
                words.extend(blanks.fill_arguments(template));
            }
            for word in words {
                assert!(!word.to_str().unwrap().contains('{'), "{word:?}");
            }
        }
    }
}
