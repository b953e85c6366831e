//! How each language is built and run, with the tools on the user's PATH.

use std::{
    env,
    ffi::OsString,
    path::{self, Path},
};

use anyhow::{Context, Result, bail};

use super::{
    function::{Callee, completed_java, leans_on_namespace_std},
    outline::{self, Function},
};
use crate::{escape::path_name, judge::problem::limits::Judge};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
}

/// A solution's text, and how it is to be called.
pub struct Source<'a> {
    pub path: &'a Path,
    pub text: String,
    pub function: Option<&'a str>,
    pub judge: Judge,
    pub memory_mib: u32,
}

/// What to write into an empty folder, and the commands to run there.
pub struct Recipe {
    pub files: Vec<(String, String)>,
    pub build: Vec<OsString>,
    /// An empty program stands for the path that the build prints.
    pub run: Vec<OsString>,
}

impl Source<'_> {
    pub fn recipe(&self) -> Result<Recipe> {
        let extension = self.path.extension().unwrap_or_default().to_string_lossy();
        match &extension.to_lowercase()[..] {
            "c" if extension == "c" => self.c_family(Language::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => self.c_family(Language::Cpp),
            "rs" => self.rust(),
            "java" => self.java(),
            "py" => self.python(),
            extension @ ("js" | "cjs" | "mjs") => self.javascript(extension),
            _ => bail!(
                "{0} is not a .c, .cpp, .rs, .java, .py or .js file: to test a program, put its command after `--`, like `diffgame test -- ./program`",
                path_name(self.path)
            ),
        }
    }

    /// The drivers' word for the input's format.
    fn format(&self) -> &'static str {
        if self.judge.counts_cases() { "multi" } else { "single" }
    }

    fn c_family(&self, language: Language) -> Result<Recipe> {
        let (extension, compilers, driver) = match language {
            Language::C => ("c", ["gcc", "clang", "cc"], include_str!("driver.c")),
            _ => ("cpp", ["g++", "clang++", "c++"], include_str!("driver.cpp")),
        };
        let mut build = command(find(&compilers)?, "-O2 -w -DONLINE_JUDGE -o solution");
        build.extend((language == Language::Cpp).then(|| "-std=gnu++2a".into()));
        let own_folder = path::absolute(self.path)?.with_file_name("");
        build.extend(["-iquote".into(), own_folder.into()]);
        let mut files = vec![(format!("solution.{extension}"), self.text.clone())];
        if let Some(name) = self.function {
            let tokens = outline::tokens(&self.text, language);
            let callee = Callee::find(&tokens, name, language)?;
            let mut settings = vec![
                format!("TARGET={}", callee.c_target()),
                format!("MULTI={}", u8::from(self.judge.counts_cases())),
            ];
            if language == Language::C {
                settings.extend([
                    format!("ELEMENT={}", callee.c_element()?),
                    format!("ARGUMENTS={}", callee.arguments()),
                ]);
                settings.extend(callee.function.returns_void.then(|| "VOID".into()));
            } else {
                // Once it is renamed, a `main()` with no type would not build.
                build.push("-fpermissive".into());
                settings.extend(leans_on_namespace_std(&self.text, &tokens).then(|| "USING_STD".into()));
            }
            build.extend(settings.iter().map(|setting| format!("-DDIFFGAME_{setting}").into()));
            files.insert(0, (format!("driver.{extension}"), driver.into()));
        }
        build.extend([files[0].0.clone().into(), "-lm".into()]);
        Ok(Recipe { files, build, run: vec!["./solution".into()] })
    }

    fn rust(&self) -> Result<Recipe> {
        if self.function.is_some() {
            bail!("--function takes C, C++, Java, Python or JavaScript: give the Rust solution a main");
        }
        let build = command(find(&["rustc"])?, "-O --edition 2021 -A warnings solution.rs");
        Ok(Recipe {
            files: vec![("solution.rs".into(), self.text.clone())],
            build,
            run: vec!["./solution".into()],
        })
    }

    fn java(&self) -> Result<Recipe> {
        let text = self.function.map_or(self.text.clone(), |name| completed_java(&self.text, name));
        let tokens = outline::tokens(&text, Language::Java);
        let package = match &tokens[..] {
            ["package", rest @ ..] => {
                rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect()
            }
            _ => String::new(),
        };
        let class_of = |method: &Function| {
            package.clone() + &method.scopes.iter().map(|scope| scope.name()).collect::<Vec<_>>().join("$")
        };
        let mut files =
            vec![(format!("{}.java", outline::public_class(&tokens).unwrap_or("Main")), text.clone())];
        // Without a bound, the JVM lets garbage pile up far past the limit.
        let flags = format!(
            "-XX:+UseSerialGC -XX:-UsePerfData -Xss64m -Xms8m -Xmx{}m -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -cp .",
            self.memory_mib
        );
        let mut build = command(find(&["javac"])?, "-J-XX:-UsePerfData -encoding UTF-8 -nowarn -d .");
        let mut run = command(find(&["java"])?, &flags);
        if let Some(name) = self.function {
            let class = class_of(&Callee::find(&tokens, name, Language::Java)?.function);
            files.push(("DiffgameDriver.java".into(), include_str!("DiffgameDriver.java").into()));
            run.extend(["DiffgameDriver", self.format(), &class, name].map(Into::into));
        } else {
            // With no main to find, the compiler or the JVM says what is wrong.
            run.push(
                outline::functions(&tokens, "main", Language::Java)
                    .first()
                    .map_or("Main".into(), class_of)
                    .into(),
            );
        }
        build.extend(files.iter().map(|(name, _)| name.into()));
        Ok(Recipe { files, build, run })
    }

    fn python(&self) -> Result<Recipe> {
        // A version manager's wrapper takes longer to start than Python does, so go round it.
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open('solution.py', 'rb').read(), 'solution.py', 'exec'); print(sys.executable)";
        let mut build = command(find(&["python3", "python"])?, "-c");
        build.push(CHECK.into());
        let mut files = vec![("solution.py".into(), self.text.clone())];
        let mut run = command(OsString::new(), "-B solution.py");
        if let Some(name) = self.function {
            let tokens = outline::tokens(&self.text, Language::Python);
            let arguments = Callee::find(&tokens, name, Language::Python)?.arguments();
            files.push(("driver.py".into(), include_str!("driver.py").into()));
            run = command(OsString::new(), &format!("-B driver.py {} {arguments} {name}", self.format()));
        }
        Ok(Recipe { files, build, run })
    }

    fn javascript(&self, extension: &str) -> Result<Recipe> {
        let (node, file) = (find(&["node", "nodejs"])?, format!("solution.{extension}"));
        let mut files =
            vec![(file.clone(), self.text.clone()), ("v8.cjs".into(), include_str!("v8.cjs").into())];
        let Some(name) = self.function else {
            return Ok(Recipe {
                files,
                build: command(node.clone(), &format!("--check {file}")),
                run: command(node, &format!("-r ./v8.cjs {file}")),
            });
        };
        let tokens = outline::tokens(&self.text, Language::JavaScript);
        let callee = Callee::find(&tokens, name, Language::JavaScript)?;
        let class = callee.function.scopes.last().map_or("", |scope| scope.name());
        files.push(("driver.cjs".into(), include_str!("driver.cjs").into()));
        let run = command(
            node.clone(),
            &format!("-r ./v8.cjs driver.cjs {file} {} {} {name} {class}", self.format(), callee.arguments()),
        );
        Ok(Recipe { files, build: command(node, &format!("driver.cjs {file}")), run })
    }
}

fn command(program: OsString, words: &str) -> Vec<OsString> {
    std::iter::once(program).chain(words.split_whitespace().map(Into::into)).collect()
}

/// The first of these programs that is on the PATH.
fn find(programs: &[&str]) -> Result<OsString> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut paths = programs
        .iter()
        .flat_map(|program| env::split_paths(&folders).map(move |folder| folder.join(program)));
    let missing = || {
        format!(
            "cannot find {} on the PATH: install it, or build the solution yourself and put its command after `--`",
            programs.join(" or ")
        )
    };
    Ok(path::absolute(paths.find(|path| path.is_file()).with_context(missing)?)?.into())
}
