//! Confines other people's code with `bwrap`. It sees the system's programs, its toolchain and its
//! own folders, and nothing else: no network, no other process, and none of the user's environment.

use std::{
    collections::BTreeSet,
    env,
    ffi::OsString,
    iter,
    path::{Path, PathBuf},
    process,
};

use anyhow::{Context, Result, ensure};

use super::run::{Command, End};
use crate::escape::escaped;

const SYSTEM: [&str; 8] = [
    "/usr",
    "/etc",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
];

const ISOLATION: [&[&str]; 8] = [
    &["--unshare-all"],
    &["--cap-drop", "ALL"],
    &["--die-with-parent"],
    &["--new-session"],
    &["--proc", "/proc"],
    &["--dev", "/dev"],
    &["--clearenv"],
    &["--setenv", "LANG", "C.UTF-8"],
];

#[derive(Clone)]
pub struct Sandbox {
    bwrap: PathBuf,
    /// Files and folders that can be read.
    shown: Vec<PathBuf>,
    /// Those that cannot, even if they lie in one that is shown.
    hidden: Vec<PathBuf>,
    /// A folder of what was built once for all programs. They can only read it.
    pub shared: Option<PathBuf>,
}

impl Sandbox {
    /// A sandbox that is shown to work, and that hides the user's home and `secrets`.
    pub fn new(secrets: &[PathBuf]) -> Result<Self> {
        let bwrap = which::which("bwrap").ok().context(
            "cannot find bwrap, which confines the programs: install it, from the package \
             bubblewrap",
        )?;
        let hidden = secrets
            .iter()
            .cloned()
            .chain(env::home_dir())
            .filter_map(|path| path.canonicalize().ok());
        let sandbox = Self {
            bwrap,
            shown: SYSTEM.map(PathBuf::from).into(),
            hidden: hidden.collect(),
            shared: None,
        };
        sandbox.ensure_it_works()?;
        Ok(sandbox)
    }

    fn ensure_it_works(&self) -> Result<()> {
        let check = process::Command::new(&self.bwrap)
            .args(self.options())
            .args(["/bin/sh", "-c", ""])
            .output()?;
        ensure!(
            check.status.success(),
            "bwrap is installed, but cannot confine a program here ({}). It needs version 0.5, \
             and the right to make user namespaces. On Ubuntu 24.04, AppArmor denies that right: \
             load the profile bwrap-userns-restrict, from the package apparmor-profiles",
            escaped(check.stderr.trim_ascii(), 300)
        );
        Ok(())
    }

    /// This sandbox with the toolchain of each program that `command` names in view.
    pub fn showing(mut self, command: &[OsString]) -> Self {
        for word in command.iter().map(Path::new) {
            let is_program = word.is_absolute() && word.is_file();
            if !is_program {
                continue;
            }
            for step in way_to(word) {
                self.shown.extend(toolchain_of(&step));
            }
        }
        self
    }

    /// `command`, able to write only in its `working` and `temp` folders.
    pub fn confine(&self, command: &Command, build: &Path, working: &Path, temp: &Path) -> Command {
        let mut all = vec![self.bwrap.clone().into()];
        all.extend(self.options());
        all.extend(["--ro-bind".into(), build.into(), build.into()]);
        all.extend(["--bind".into(), working.into(), working.into()]);
        all.extend(["--bind".into(), temp.into(), temp.into()]);
        for name in ["HOME", "TMPDIR"] {
            all.extend(["--setenv".into(), name.into(), temp.into()]);
        }
        // The empty folders that bwrap makes could be written to.
        let covers = self.masked().filter(|path| path.is_dir());
        for folder in covers.chain(["/dev", "/"].map(Path::new)) {
            all.extend(["--remount-ro".into(), folder.into()]);
        }
        all.extend(["--chdir".into(), working.into(), "--".into()]);
        all.extend(command.iter().cloned());
        all
    }

    /// The hidden paths that would be in view if they were not covered.
    fn masked(&self) -> impl Iterator<Item = &Path> {
        let hidden = self.hidden.iter().map(PathBuf::as_path);
        hidden.filter(|path| self.is_in_a_shown_folder(path))
    }

    fn is_in_a_shown_folder(&self, path: &Path) -> bool {
        self.shown.iter().any(|shown| path.starts_with(shown))
    }

    fn options(&self) -> Vec<OsString> {
        let mut options: Vec<_> = ISOLATION.concat().into_iter().map(OsString::from).collect();
        let search_path = env::var_os("PATH").unwrap_or_default();
        options.extend(["--setenv".into(), "PATH".into(), search_path]);
        for mount in self.mounts() {
            options.extend(mount.options());
        }
        options
    }

    /// A later mount covers an earlier one, so a folder comes before what is in it.
    fn mounts(&self) -> BTreeSet<Mount<'_>> {
        let mut mounts = BTreeSet::new();
        for path in self.shown.iter().chain(&self.shared) {
            mounts.insert(Mount {
                path,
                is_hidden: false,
            });
        }
        for path in self.masked() {
            mounts.insert(Mount {
                path,
                is_hidden: true,
            });
        }
        mounts
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mount<'a> {
    path: &'a Path,
    is_hidden: bool,
}

impl Mount<'_> {
    fn options(&self) -> Vec<OsString> {
        let path = OsString::from(self.path);
        if !self.is_hidden {
            vec!["--ro-bind-try".into(), path.clone(), path]
        } else if self.path.is_dir() {
            vec!["--tmpfs".into(), path]
        } else {
            vec!["--ro-bind".into(), "/dev/null".into(), path]
        }
    }
}

/// How a confined program ended, given how `bwrap` did. That reports a signal as a shell does.
pub fn end_inside(outside: End) -> End {
    match outside {
        End::Exited(status @ 129..=192) => End::Signalled(status - 128),
        other => other,
    }
}

/// The path of a program, each link on the way from there, and the file itself.
fn way_to(program: &Path) -> Vec<PathBuf> {
    const MOST_LINKS_IN_LINUX: usize = 40;
    let links = iter::successors(Some(program.to_path_buf()), |link| target_of(link));
    let mut way: Vec<_> = links.take(MOST_LINKS_IN_LINUX).collect();
    if let Ok(file) = program.canonicalize() {
        way.push(file);
    }
    way
}

fn target_of(link: &Path) -> Option<PathBuf> {
    let target = link.read_link().ok()?;
    Some(link.with_file_name("").join(target))
}

/// What a program needs beyond the system's folders: for `X/bin/python`, all of `X`.
fn toolchain_of(program: &Path) -> Vec<PathBuf> {
    if SYSTEM.iter().any(|folder| program.starts_with(folder)) {
        return Vec::new();
    }
    let bin = program.parent().filter(|folder| folder.ends_with("bin"));
    match bin.and_then(Path::parent) {
        Some(root) if holds_private_files(root) => vec![program.into(), root.join("lib")],
        Some(root) => vec![root.into()],
        None => vec![program.into()],
    }
}

/// Whether the folder is `~/.local` or one above it.
fn holds_private_files(folder: &Path) -> bool {
    env::home_dir().is_some_and(|home| home.join(".local").starts_with(folder))
}
