//! Making a source ready to run, in the first standard that takes it.

use std::{
    env, fs,
    path::{self, Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail, ensure};

use super::{language::Language, recipe::Recipe, source::Source};
use crate::{
    escape::{escaped, path_name},
    judge::{
        generate::first_sample,
        process::{
            BUILD, Command, End, Folder, Job, Limits, MAX_OUTPUT_BYTES, Run, Runner, Sandbox, Workspace,
        },
    },
};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_mib: 4096, output_bytes: MAX_OUTPUT_BYTES };
const DISK_FULL: &str = "No space left on device";

/// A solution that can be run. Its temporary folder goes when it does.
pub struct Program {
    pub(super) workspace: Workspace,
    pub(super) recipe: Recipe,
    /// A C or C++ build without its optimisation and output, for the sanitizers to be added to.
    pub(super) compile: Option<Command>,
    run: Command,
    pub folder: Folder,
    /// The standard that it was built in, if that is not the first.
    pub other_standard: Option<&'static str>,
}

/// What the compiler said.
pub struct CompileError(pub Vec<u8>);

impl Program {
    pub fn of_command(command: &Command) -> Result<Self> {
        let (workspace, recipe, run) = (Workspace::new(None)?, Recipe::default(), command.clone());
        Ok(Self { workspace, recipe, compile: None, run, folder: Folder::Current, other_standard: None })
    }

    pub fn start(&self) -> Result<Job> {
        self.workspace.start(&self.run, self.folder)
    }

    pub(super) fn compile(&self, command: &Command) -> Result<Run> {
        self.workspace.start(command, Folder::Build)?.run(b"", BUILD_LIMITS)
    }
}

/// The outer error is a fault of the machine, or of the way the solution was asked for.
pub fn build(
    language: &Language,
    source: &Source,
    sandbox: Option<&Sandbox>,
) -> Result<Result<Program, CompileError>> {
    let ((_, usual), others) = language.standards.split_first().expect("a language has a standard");
    let first = build_as(language, source, usual, sandbox)?;
    match &first {
        Ok(program) if fits(program, source)? => return Ok(first),
        Ok(_) => {}
        Err(error) => ensure_not_the_machine(language, source, error, sandbox)?,
    }
    for &(name, standard) in others {
        // The tools for another standard need not be there.
        if let Ok(Ok(program)) = build_as(language, source, standard, sandbox)
            && (first.is_err() || fits(&program, source)?)
        {
            return Ok(Ok(Program { other_standard: Some(name), ..program }));
        }
    }
    Ok(first)
}

fn build_as(
    language: &Language,
    source: &Source,
    standard: &str,
    sandbox: Option<&Sandbox>,
) -> Result<Result<Program, CompileError>> {
    let recipe = language.recipe(source, standard)?;
    let (mut build, run) = (recipe.command(language.build)?, recipe.command(language.run)?);
    let tools = [&build[0], &run[0]].map(Path::new);
    let sandbox = sandbox.map(|sandbox| sandbox.clone().showing(&tools, headers_beside(source)));
    let workspace = Workspace::new(sandbox)?;
    for (name, text) in
        [(&*recipe.file, &*recipe.text)].into_iter().chain(language.driver).chain(language.preload)
    {
        workspace.write(name, text)?;
    }
    let compile = language.has_sanitizers.then(|| build.clone());
    build.extend(compile.iter().flat_map(|_| ["-O2", "-w", "-o", "diffgame-program"].map(Into::into)));
    let program = Program { workspace, recipe, compile, run, folder: Folder::Own, other_standard: None };
    let run = program.compile(&build)?;
    match run.end {
        End::Exited(0) => {}
        End::OutOfTime | End::OutOfMemory => bail!("the build took over 2 minutes or 4 GiB"),
        _ => return Ok(Err(CompileError([run.stderr_start, run.stdout].concat()))),
    }
    if let Ok(built) = Path::new(&program.run[0]).strip_prefix(BUILD) {
        let built = program.workspace.build_folder().join(built);
        ensure!(
            !built.is_file() || which::which(built).is_ok(),
            "cannot run a program in {}, which is likely mounted noexec: set TMPDIR to another folder",
            path_name(&env::temp_dir())
        );
    }
    Ok(Ok(program))
}

/// Whether the program was built in the standard that it is written in.
fn fits(program: &Program, source: &Source) -> Result<bool> {
    if !program.recipe.needs_a_run {
        return Ok(true);
    }
    let (problem, time) = (source.problem, source.problem.time);
    let run = program
        .start()?
        .run(problem.input(&first_sample(problem)).as_bytes(), Limits { time, ..BUILD_LIMITS })?;
    Ok(!matches!(run.end, End::Exited(1..)))
}

/// A build that fails is the solution's fault only if the disk has room and an empty program builds.
fn ensure_not_the_machine(
    language: &Language,
    source: &Source,
    error: &CompileError,
    sandbox: Option<&Sandbox>,
) -> Result<()> {
    let is_full = String::from_utf8_lossy(&error.0).contains(DISK_FULL) && !source.text.contains(DISK_FULL);
    ensure!(
        !is_full,
        "cannot build in {}: {DISK_FULL}; set TMPDIR to another folder",
        path_name(&env::temp_dir())
    );
    let empty = Source { text: language.known_good, function: None, ..*source };
    if let Err(CompileError(message)) = build_as(language, &empty, language.standards[0].1, sandbox)? {
        bail!(
            "the tools for {} cannot build even an empty program: {}",
            language.name,
            escaped(message.trim_ascii(), 500)
        );
    }
    Ok(())
}

/// The headers that a confined C or C++ source may include from its own folder.
fn headers_beside(source: &Source) -> Vec<PathBuf> {
    let folder = path::absolute(source.path).and_then(|path| fs::read_dir(path.with_file_name("")));
    let files = folder
        .into_iter()
        .flatten()
        .flatten()
        .filter(|file| file.file_type().is_ok_and(|kind| kind.is_file()));
    let is_header =
        |path: &PathBuf| path.extension().is_some_and(|extension| extension == "h" || extension == "hpp");
    let is_included =
        |path: &PathBuf| source.text.contains(&*path.file_name().unwrap_or_default().to_string_lossy());
    files.map(|file| file.path()).filter(is_header).filter(is_included).collect()
}
