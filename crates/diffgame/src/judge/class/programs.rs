//! Which files of a hand-in are its programs, and what each is built with.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::hand_in::{File, HandIn};
use crate::{
    files,
    judge::{
        languages::{Companions, Language, language_of},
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
    let (mut libraries, mut library_reads_input) = (Vec::new(), false);
    for (file, solution) in hand_in.files.iter().zip(&solutions) {
        if let Ok(solution) = solution
            && !solution.whole(problem).starts()
        {
            libraries.push(file.name.clone());
            library_reads_input |= solution.whole(problem).reads_input();
        }
    }
    for solution in solutions.iter_mut().flatten() {
        let named = function.filter(|name| solution.whole(problem).candidates().contains(name));
        solution.function = named.filter(|_| solution.language.driver.is_some()).map(Into::into);
        solution.helpers_read_input = library_reads_input;
    }
    let programs = likeliest(solutions.iter().flatten().collect(), problem);
    let with_companions = |(file, solution): (&File, Result<Solution>)| {
        let mut solution = solution?;
        ensure!(programs.contains(&file.path), "it is a helper: another file of the hand-in is the program");
        solution.companions = Some(companions(hand_in, file, solution.language, &libraries));
        Ok(solution)
    };
    hand_in.files.iter().zip(solutions).map(with_companions).collect()
}

/// The paths of the sources that are most like a program.
fn likeliest(mut sources: Vec<&Solution>, problem: Problem) -> Vec<PathBuf> {
    let best = sources.iter().map(|source| kind(source, problem)).max();
    sources.retain(|source| Some(kind(source, problem)) == best);
    // As within one source, a function that another calls is a helper.
    let is_called = |name: &str| {
        let mut others = sources.iter().map(|other| other.whole(problem));
        best == Some(Kind::Function)
            && others.any(|other| other.has_code(name) && !other.candidates().contains(&name))
    };
    let programs = sources.iter().filter(|source| !source.function_to_test(problem).is_some_and(is_called));
    programs.map(|source| source.path.clone()).collect()
}

fn read(file: &File) -> Result<Solution> {
    if let Some(obstacle) = file.obstacle {
        bail!(obstacle);
    }
    ensure!(!is_archive(&file.path), "it is an archive: unzip it, and grade again");
    Solution::read(&file.path, None)
}

fn kind(solution: &Solution, problem: Problem) -> Kind {
    let source = solution.whole(problem);
    match () {
        () if solution.function.is_some() => Kind::HasNamedFunction,
        () if source.starts() && (source.reads_input() || solution.helpers_read_input) => Kind::WholeProgram,
        () if source.reads_input() => Kind::ReadsInput,
        () if solution.function_to_test(problem).is_some() => Kind::Function,
        () if source.starts() => Kind::RunsByItself,
        () => Kind::Library,
    }
}

fn companions(hand_in: &HandIn, program: &File, language: &Language, libraries: &[PathBuf]) -> Companions {
    let loose = hand_in.loose_headers().filter(|_| language.is_c_family);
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
    // A hand-in may hold several versions of a library. So those in the program's own folder are tried
    // first, then all, then none.
    let is_alike = |name: &&PathBuf| {
        **name != program.name && language_of(name).is_some_and(|its| its.name == language.name)
    };
    let all = libraries.iter().filter(is_alike).cloned();
    let near = all.clone().filter(|name| name.starts_with(program.name.with_file_name("")));
    let mut library_sets = vec![near.collect(), all.collect(), Vec::new()];
    library_sets.dedup();
    Companions { own_name: program.name.clone(), files, library_sets }
}
