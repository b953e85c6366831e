//! `diffgame gen`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use clap::{
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use diffgame_judge::{
    escape::path_name,
    generate::{DEFAULT_RUNS, DEFAULT_SEED, Generator, Suite},
    packs::write::{Layout, Pack},
    problem::Problem,
    prose::counted,
};

use super::{
    NamesFlag,
    flags::{ProblemFlags, ResourceFlags},
};
use crate::output::{terminal::note, text::problem_name};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame gen tests
  diffgame gen --layout icpc --count 30 --max-cases 100 --max-size 1000 --max-value 1e18 numbergame
  diffgame gen --seed 7 | ./solution")]
pub struct Args {
    /// A new or empty folder for the pack. Without it, one input is printed
    dir: Option<PathBuf>,

    /// How many tests, the strongest first. Thirty catch every known mistake and reach every limit
    #[arg(long, value_name = "N", requires = "dir", default_value_t = DEFAULT_RUNS as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,

    /// How the pack is laid out
    #[arg(long, requires = "dir", value_parser = layout(), default_value = "oj")]
    layout: Layout,

    /// The same seed gives the same bytes [default: 346 for a pack, and a fresh one for one input]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    players: NamesFlag,

    #[command(flatten)]
    limits: ProblemFlags,

    #[command(flatten)]
    resources: ResourceFlags,
}

fn layout() -> impl TypedValueParser<Value = Layout> {
    let layouts = [
        PossibleValue::new("oj").help("NAME.in and NAME.out files"),
        PossibleValue::new("icpc").help("A whole problem package, for DOMjudge or Kattis"),
    ];
    PossibleValuesParser::new(layouts).map(|name| {
        if name == "icpc" {
            Layout::Icpc
        } else {
            Layout::Oj
        }
    })
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let usual = args.limits.problem()?;
    let problem = args.resources.applied_to(usual);
    if problem != usual && args.layout != Layout::Icpc {
        note("only a package records limits on time and memory: give --layout icpc for one");
    }
    match &args.dir {
        Some(folder) => write_pack(args, problem, folder)?,
        None => print_one_input(problem, args.seed)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_one_input(problem: Problem, seed: Option<u64>) -> io::Result<()> {
    let seed = seed.unwrap_or_else(announce_fresh_seed);
    let test = Generator { problem, seed }.any_test();
    io::stdout().write_all(problem.input(&test).as_bytes())
}

fn announce_fresh_seed() -> u64 {
    // The standard library keys its hasher at random. Half of the bits are easier to type again.
    let seed = RandomState::new().hash_one(()) >> 32;
    note(format_args!("seed {seed}"));
    seed
}

fn write_pack(args: &Args, problem: Problem, folder: &Path) -> Result<()> {
    let seed = args.seed.unwrap_or(DEFAULT_SEED);
    let count = args.count as usize;
    let is_package = args.layout == Layout::Icpc;
    ensure!(
        !is_package || count >= 2,
        "a package needs a sample and a secret test: give --count 2 or more"
    );
    let pack = Pack {
        suite: Suite::new(Generator { problem, seed }, count),
        layout: args.layout,
        names: &args.players.names,
    };
    pack.write(folder)?;
    note(format_args!(
        "wrote {} for {} to {}, with seed {seed}",
        counted(count, "test"),
        problem_name(&problem),
        path_name(folder)
    ));
    if is_package && !has_name_that_judges_take(folder)? {
        note("judges want a package's folder named with only a to z and digits, so rename it");
    }
    Ok(())
}

fn has_name_that_judges_take(folder: &Path) -> io::Result<bool> {
    let folder = path::absolute(folder)?;
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    Ok(name
        .iter()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()))
}
