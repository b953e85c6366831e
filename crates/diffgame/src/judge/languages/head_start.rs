//! What every build in a class would do again, done once: GCC's largest header, and Go's standard library.

use std::{fs, path::Path, thread};

use anyhow::Result;

use super::{
    language_of,
    recipe::Recipe,
    sanitize::{FATAL, SANITIZERS},
    tools,
};
use crate::{
    files,
    judge::process::{BUILD_LIMITS, Folder, Runner, Sandbox, Workspace},
};

/// Compiling the header in both ways takes about as long as it saves this many programs.
const LEAST_USERS: usize = 4;
const GO_IMPORTS: &str = "package main\nimport (_ \"bufio\"; _ \"fmt\"; _ \"sort\")\nfunc main() {}";

/// The folder that holds the results. Whatever fails here, each build does or reports for itself.
pub fn head_start(sources: &[&Path], sandbox: &Sandbox) -> Result<Workspace> {
    let texts = |name| {
        let sources = sources
            .iter()
            .filter(move |path| language_of(path).is_some_and(|language| language.name == name));
        sources.flat_map(|path| files::start_of(path, 1 << 16))
    };
    let mut commands = Vec::new();
    if texts("C++").filter(|text| String::from_utf8_lossy(text).contains("bits/stdc++.h")).count()
        >= LEAST_USERS
    {
        // GCC takes the one that was compiled with the flags in use, and with neither it reads the text.
        for (name, flags) in [("plain", "-O2".into()), ("checked", format!("{SANITIZERS} {FATAL}"))] {
            let compile = "g++ -std=gnu++2a -DONLINE_JUDGE -w -x c++-header bits/stdc++.h";
            commands
                .extend(Recipe::default().command(&format!("{compile} {flags} -o bits/stdc++.h.gch/{name}")));
        }
    }
    let go =
        texts("Go").next().and_then(|_| tools::ask("go env GOROOT").ok()).map(|root| root.join("bin/go"));
    let script = "GOCACHE=$PWD/go exec \"$0\" build -o /dev/null imports.go";
    commands.extend(go.map(|go| vec!["/bin/sh".into(), "-c".into(), script.into(), go.into()]));
    let workspace = Workspace::new(Some(sandbox.clone().showing(&commands.concat())))?;
    workspace.write("bits/stdc++.h", "#include_next <bits/stdc++.h>\n")?;
    fs::create_dir(workspace.build_folder().join("bits/stdc++.h.gch"))?;
    workspace.write("imports.go", GO_IMPORTS)?;
    thread::scope(|scope| {
        for command in &commands {
            scope.spawn(|| workspace.start(command, Folder::Build)?.run(b"", BUILD_LIMITS));
        }
    });
    Ok(workspace)
}
