//! What every build in a class would do again, done once: GCC's largest header, and Go's standard
//! library.

use std::{fs, path::Path, thread};

use anyhow::Result;

use super::{command, compile::OPTIMISED, sanitize::SANITIZED, tools};
use crate::{
    files,
    languages::{Blank, Blanks, CPP, GO, Language, Template, language_of},
    process::{BUILD_LIMITS, Command, Folder, Runner, Sandbox, Workspace},
};

const HEADER: &str = "bits/stdc++.h";
/// Compiling the header in both ways takes about as long as it saves this many programs.
const LEAST_USERS: usize = 4;
/// How much of a source is searched for the header's name.
const SEARCHED_BYTES: u64 = 1 << 16;

const GO_FILE: &str = "imports.go";
const GO_IMPORTS: &str =
    "package main\nimport (_ \"bufio\"; _ \"fmt\"; _ \"sort\")\nfunc main() {}";

/// Shares the results through the sandbox, for as long as their folder is kept. Whatever fails
/// here, each build does or reports for itself.
pub fn head_start(sources: &[&Path], sandbox: &mut Sandbox) -> Result<Workspace> {
    let mut commands = Vec::new();
    if sources.iter().filter(|path| uses_header(path)).count() >= LEAST_USERS {
        // GCC takes the one that was compiled with the flags in use, or else reads the text.
        commands.extend(header_build("plain", OPTIMISED).ok());
        commands.extend(header_build("checked", SANITIZED).ok());
    }
    let mut go = None;
    if sources.iter().any(|path| is_in(&GO, path)) {
        go = go_build().ok();
    }

    let mut own_sandbox = sandbox.clone();
    for command in commands.iter().chain(&go) {
        own_sandbox = own_sandbox.showing(command);
    }
    let workspace = Workspace::new(Some(own_sandbox))?;
    let folder = workspace.build_folder();
    workspace.write(HEADER, format!("#include_next <{HEADER}>\n"))?;
    fs::create_dir(folder.join(format!("{HEADER}.gch")))?;
    workspace.write(GO_FILE, GO_IMPORTS)?;
    if let Some(go) = go {
        let mut blanks = Blanks::default();
        blanks.add(Blank::Shared, &folder);
        commands.push(command::with_variables(
            &blanks.fill(GO.build_environment),
            go,
        ));
    }

    thread::scope(|scope| {
        for command in &commands {
            scope.spawn(|| {
                workspace
                    .start(command, Folder::Build)?
                    .run(b"", BUILD_LIMITS)
            });
        }
    });
    sandbox.shared = Some(folder);
    Ok(workspace)
}

fn is_in(language: &Language, path: &Path) -> bool {
    language_of(path).is_some_and(|own| own.name == language.name)
}

fn uses_header(path: &Path) -> bool {
    if !is_in(&CPP, path) {
        return false;
    }
    let start = files::start_of(path, SEARCHED_BYTES).unwrap_or_default();
    String::from_utf8_lossy(&start).contains(HEADER)
}

/// The table's build of C++ in its usual standard, but of the header, into a file called `name`.
fn header_build(name: &str, flags: &[&str]) -> Result<Command> {
    let mut blanks = Blanks::default();
    blanks.add_all(Blank::Standard, CPP.standards[0].flags);
    blanks.add_all(Blank::Flags, flags);
    blanks.add_all(Blank::Flags, ["-w", "-c", "-x", "c++-header", HEADER]);
    blanks.add_all(Blank::Flags, ["-o", &format!("{HEADER}.gch/{name}")]);
    // Only GCC looks for a compiled header by itself.
    let with_gcc = Template {
        programs: &["g++"],
        ..CPP.build
    };
    command::of_template(with_gcc, &blanks)
}

/// The table's build of Go, of a program that fills the cache with the usual packages.
fn go_build() -> Result<Command> {
    let mut blanks = Blanks::default();
    blanks.add(Blank::File, GO_FILE);
    if let Some(question) = GO.ask {
        blanks.add(Blank::Tool, tools::ask(question, &blanks)?);
    }
    command::of_template(GO.build, &blanks)
}
