//! A contestant's folder, with its own place for temporary files.

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value;
use tempfile::TempDir;

use crate::cli::{Run, command, feed};

pub struct TempFolder(TempDir);

impl TempFolder {
    pub fn new() -> Self {
        let folder = Self(TempDir::with_prefix("задача 1 ").unwrap());
        fs::create_dir(folder.path("tmp")).unwrap();
        folder
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    #[cfg(unix)]
    pub fn with_script(self, name: &str, commands: &str) -> Self {
        let folder = self.with(name, format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(
            folder.path(name),
            std::os::unix::fs::PermissionsExt::from_mode(0o755),
        )
        .unwrap();
        folder
    }

    /// Runs with the folder `bin` first on the PATH.
    pub fn run_with_tools(&self, arguments: &str) -> Run {
        feed(
            self.command(arguments).env(
                "PATH",
                format!("{}:{}", self.path("bin").display(), env!("PATH")),
            ),
            "",
        )
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0).env("TMPDIR", self.path("tmp"));
        command
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert_eq!(
            fs::read_dir(self.path("tmp")).unwrap().count(),
            0,
            "temporary files are left"
        );
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Run {
        let run = feed(&mut self.command(arguments), "");
        self.assert_tidy();
        run
    }

    /// The JSON of a `test` with this verdict.
    #[track_caller]
    pub fn verdict(&self, arguments: &str, verdict: &str) -> Value {
        let run = self
            .run(&format!("test --json {arguments}"))
            .exits(i32::from(verdict != "accepted"));
        let object: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(object["verdict"], verdict, "{arguments}: {run:#?}");
        object
    }
}

/// A C program whose `main` is `rest`. It can `read_set()`, `say(moves)`, or `answer()` rightly.
pub fn c_program(rest: &str) -> String {
    format!(
        "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
        #include <string.h>\n#include <unistd.h>
        int gcd(int a, int b) {{ return b ? gcd(b, a % b) : a; }}
        int n, a[100000], max, g;
        void read_set(void) {{
            scanf(\"%d\", &n);
            for (int i = 0; i < n; i++) {{ scanf(\"%d\", a + i); \
                g = gcd(g, a[i]); if (a[i] > max) max = a[i]; }}
        }}
        void say(int moves) {{ puts(moves % 2 ? \"Alice\" : \"Bob\"); fflush(stdout); }}
        void answer(void) {{ max = g = 0; read_set(); say(max / g - n); }}
        int main(void) {{ {rest} }}"
    )
}

pub fn c_folder(main: &str) -> TempFolder {
    TempFolder::new().with("a.c", c_program(main))
}
