//! Which files of a hand-in are its programs, and what each is built with.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::hand_in::{File, HandIn};
use crate::{
    files,
    judge::{
        languages::{Companions, language_of},
        problem::Problem,
        trial::Solution,
    },
};

/// How much a source is like a program. Only the likeliest of a hand-in are judged.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Library,
    RunsByItself,
    Function,
    ReadsInput,
    /// It runs by itself, and it or a library reads input.
    WholeProgram,
    HasNamedFunction,
}

pub fn is_archive(path: &Path) -> bool {
    files::has_extension(path, &["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"])
}

/// For each file, the solution that it is, or why it is not judged.
pub fn programs(hand_in: &HandIn, function: Option<&str>, problem: Problem) -> Vec<Result<Solution>> {
    let mut solutions: Vec<_> = hand_in.files.iter().map(read).collect();
    let is_library = |solution: &Solution| !solution.whole(problem).starts();
    let library_reads =
        solutions.iter().flatten().any(|it| is_library(it) && it.whole(problem).reads_input());
    let libraries = hand_in.files.iter().zip(&solutions).filter(|(_, it)| it.as_ref().is_ok_and(is_library));
    let libraries: Vec<_> = libraries.map(|(file, _)| &file.name).collect();
    for (solution, file) in solutions.iter_mut().zip(&hand_in.files) {
        let Ok(solution) = solution else { continue };
        let defines = |name: &&str| {
            solution.language.driver.is_some() && solution.whole(problem).candidates().contains(name)
        };
        solution.function = function.filter(defines).map(Into::into);
        solution.helpers_read_input |= library_reads;
        solution.companions = Some(companions(hand_in, file, solution, &libraries));
    }
    let best = solutions.iter().flatten().map(|solution| kind(solution, problem)).max();
    let likeliest: Vec<_> = solutions.iter().flatten().filter(|it| Some(kind(it, problem)) == best).collect();
    // As within one source, a function that another calls is a helper.
    let calls = |other: &Solution, name: &str| {
        other.whole(problem).has_code(name) && !other.whole(problem).candidates().contains(&name)
    };
    let is_program = |solution: &Solution| {
        let function = solution.code(problem).source.function.filter(|_| best == Some(Kind::Function));
        Some(kind(solution, problem)) == best
            && !function.is_some_and(|name| likeliest.iter().any(|other| calls(other, name)))
    };
    let are_programs: Vec<_> =
        solutions.iter().map(|solution| solution.as_ref().map_or(true, is_program)).collect();
    let helper = || Err(anyhow!("it is a helper: another file of the hand-in is the program"));
    solutions
        .into_iter()
        .zip(are_programs)
        .map(|(solution, is_program)| if is_program { solution } else { helper() })
        .collect()
}

fn read(file: &File) -> Result<Solution> {
    if let Some(obstacle) = file.obstacle {
        bail!(obstacle);
    }
    ensure!(!is_archive(&file.path), "it is an archive: unzip it, and grade again");
    Solution::read(&file.path, None).map_err(|error| match language_of(&file.path) {
        Some(_) => error,
        None => anyhow!("{error}: only source code is judged"),
    })
}

fn kind(solution: &Solution, problem: Problem) -> Kind {
    let source = solution.code(problem).source;
    match () {
        () if solution.function.is_some() => Kind::HasNamedFunction,
        () if source.starts() && (source.reads_input() || solution.helpers_read_input) => Kind::WholeProgram,
        () if source.reads_input() => Kind::ReadsInput,
        () if source.function.is_some() => Kind::Function,
        () if source.starts() => Kind::RunsByItself,
        () => Kind::Library,
    }
}

fn companions(hand_in: &HandIn, program: &File, solution: &Solution, libraries: &[&PathBuf]) -> Companions {
    let loose = hand_in.loose_headers().filter(|_| solution.language.is_c_family);
    let mut files: Vec<_> = loose.map(|path| (path.file_name().unwrap_or_default().into(), path)).collect();
    let is_wanted = |file: &&File| {
        let is_small = file.path.metadata().is_ok_and(|file| file.len() <= files::MAX_BYTES);
        file.obstacle.is_none() && file.path != program.path && is_small
    };
    let own = hand_in.files.iter().filter(is_wanted);
    // Canvas numbers a file that is handed in again, and `import maths` must still find `maths-1.py`.
    let unnumbered = |file: &File| {
        let (name, extension) = (file.name.file_stem()?.to_str()?, file.name.extension()?.to_str()?);
        let (name, _) = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok())?;
        Some((file.name.with_file_name(format!("{name}.{extension}")), file.path.clone()))
    };
    files.extend(own.clone().filter_map(unnumbered));
    files.extend(own.map(|file| (file.name.clone(), file.path.clone())));
    let is_alike = |name: &Path| language_of(name).is_some_and(|its| its.name == solution.language.name);
    let libraries = libraries.iter().filter(|name| **name != &program.name && is_alike(name));
    Companions {
        own_name: program.name.clone(),
        files,
        libraries: libraries.map(|&name| name.clone()).collect(),
    }
}
