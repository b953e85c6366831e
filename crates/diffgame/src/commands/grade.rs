//! `diffgame grade`.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, bail};
use clap::builder::NonEmptyStringValueParser;
use diffgame_judge::{
    generate::GRADE_RUNS,
    packs::audit::mistakes_missed_by,
    process::{Sandbox, until_interrupted},
    trial::{Aim, Trial},
};
use diffgame_marking::{
    export::{Export, Form, HandIn},
    gradebook::{Gradebook, Points},
    mark::{Instructions, Marked, Starters},
    mark_class,
    results::{MarksFolder, OpenFolder},
};

use super::flags::TrialFlags;
use crate::output::{
    audit::note_missed,
    gradebook::{note_columns, note_summary, with_advice},
    in_order::InOrder,
    marks::{Format, Marks},
    rerun::{note_how_to_finish, note_kept, note_settings, note_students},
    roster::note_roster,
    terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame grade --lenient --out marks hand-ins
  diffgame grade --gradebook grades.csv --column Grade --out marks export.zip
  diffgame grade --pattern '^.+ - (?<name>.+)[.].+$' hand-ins
  diffgame grade --input my-tests --csv hand-ins > files.csv
  diffgame grade --max-cases 100 --max-size 1000 --max-value 1e18 hand-ins")]
pub struct Args {
    /// The export as a zip or a folder, with a folder or loose files for each student; or single files
    #[arg(value_name = "ZIP|DIR|FILES", required = true)]
    paths: Vec<PathBuf>,

    /// Write marks.csv, decisions.csv and the feedback here. A second run takes up your decisions
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    gradebook: GradebookFlags,

    /// Say whose each file is by this form, with the groups name and, if wanted, id, file, attempt
    #[arg(long, value_name = "REGEX", value_parser = Form::of_pattern, allow_hyphen_values = true)]
    pattern: Option<Form>,

    /// Test this function in each source that has it
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// A file that you handed out, or a folder of them. Copies are built with, but not judged
    #[arg(long, value_name = "PATH")]
    starter: Vec<PathBuf>,

    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,

    /// Print a row of CSV for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Run the programs with your own rights, and not confined by bwrap
    #[arg(long)]
    no_sandbox: bool,

    #[command(flatten)]
    flags: TrialFlags,
}

#[derive(clap::Args)]
struct GradebookFlags {
    /// Copy this table to gradebook.csv in --out, with the settled marks filled in
    #[arg(id = "gradebook", long, value_name = "FILE", requires_all = ["column", "out"])]
    path: Option<PathBuf>,

    /// The title of the gradebook's column to fill in, or the start of just one title
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    column: Option<String>,

    /// What a mark of 100 becomes in that column [default: the points that the table states]
    #[arg(
        long,
        value_name = "N",
        requires = "gradebook",
        allow_negative_numbers = true
    )]
    points: Option<Points>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    // The export's temporary folder must be gone before Ctrl-C takes effect.
    until_interrupted(|| grade(args))
}

fn grade(args: &Args) -> Result<ExitCode> {
    let problem = args.flags.problem()?;
    let export = Export::read(&args.paths, args.pattern.as_ref(), &args.instructors_own())?;
    note_roster(&export);
    let hand_ins = &export.hand_ins;
    let starters = Starters::read(&args.starter, problem)?;
    let instructions = Instructions {
        function: args.function.as_deref(),
        starters: &starters,
    };
    let gradebook = args.gradebook.open(hand_ins)?;
    let open_folder = args.out.as_deref().map(OpenFolder::open).transpose()?;

    let sandbox = args.sandbox(&export)?;
    let seed = args.seed(open_folder.as_ref());
    let tests = args.flags.tests(GRADE_RUNS, seed)?.small_first();
    if !args.flags.input.is_empty() {
        note_missed(&mistakes_missed_by(&tests, problem));
    }
    let trial = Trial {
        sandbox: sandbox.as_ref(),
        ..args.flags.trial(&tests, Aim::Marks)?
    };
    let mut folder = None;
    if let Some(open) = open_folder {
        let begun = MarksFolder::begin(open, hand_ins, gradebook, seed, &trial, instructions)?;
        note_settings(&begun.changes);
        folder = Some(begun);
    }

    let marks = Marks::new(hand_ins, &trial, seed, args.format());
    let mut printer = InOrder::begin(&marks);
    let bar = terminal::progress_bar(hand_ins.len() as u64, "hand-ins")?;
    bar.tick();
    let kept = mark_class(
        hand_ins,
        instructions,
        &trial,
        folder.as_mut(),
        |place, marked| {
            bar.suspend(|| printer.add(place, marked));
            bar.inc(1);
        },
    )?;
    drop(bar);

    printer.show_the_rest();
    note_kept(kept);
    if let Some(gradebook) = folder.as_ref().and_then(|folder| folder.gradebook.as_ref()) {
        note_summary(gradebook);
    }
    let any_failed = printer.results().iter().any(has_a_flaw);
    let is_whole = printer.results().len() == hand_ins.len();
    let has_reviews = printer
        .results()
        .iter()
        .any(|marked| marked.review().is_some());
    let shown = printer.end();
    if let Some(folder) = &folder {
        note_students(&folder.changes);
    }
    if folder.is_some_and(|folder| folder.changes.has_late_decisions) {
        terminal::note("decisions.csv was changed during this run: run it again before you upload");
    } else if is_whole
        && has_reviews
        && let Some(out) = &args.out
    {
        note_how_to_finish(out);
    }
    terminal::exit_status(any_failed, shown)
}

/// Whether the hand-in is a student's, and has no program or one that failed.
fn has_a_flaw(marked: &Marked) -> bool {
    marked.hand_in.student.is_some() && !marked.trials.is_flawless()
}

impl GradebookFlags {
    /// The gradebook, if one is named, with a row found for each student.
    fn open<'a>(&self, hand_ins: &'a [HandIn]) -> Result<Option<Gradebook<'a>>> {
        let (Some(path), Some(title)) = (&self.path, &self.column) else {
            return Ok(None);
        };
        let students: Vec<_> = hand_ins
            .iter()
            .flat_map(|hand_in| &hand_in.student)
            .collect();
        let gradebook =
            Gradebook::open(path, title, self.points, &students).map_err(with_advice)?;
        note_columns(&gradebook);
        Ok(Some(gradebook))
    }
}

impl Args {
    /// The one that is given, or the folder's. Otherwise one is drawn, so that no student can have
    /// stored the answers.
    fn seed(&self, folder: Option<&OpenFolder>) -> u64 {
        if let Some(given) = self.flags.seed {
            return given;
        }
        // It is short enough to type.
        let drawn = RandomState::new().hash_one(()) % 1_000_000_000;
        let seed = folder.and_then(OpenFolder::seed).unwrap_or(drawn);
        if self.flags.input.is_empty() {
            terminal::note(format_args!(
                "the seed is {seed}: --seed {seed} gives the same tests"
            ));
        }
        seed
    }

    /// What may lie among the hand-ins, and is none.
    fn instructors_own(&self) -> Vec<&Path> {
        let paths = self.gradebook.path.iter().chain(&self.out);
        paths.map(PathBuf::as_path).collect()
    }

    fn format(&self) -> Format {
        if self.json {
            Format::Json
        } else if self.csv {
            Format::Csv
        } else {
            Format::Table
        }
    }

    /// The sandbox, unless the user wants none.
    fn sandbox(&self, export: &Export) -> Result<Option<Sandbox>> {
        if self.no_sandbox {
            return Ok(None);
        }
        match Sandbox::new(&self.secrets(export)) {
            Ok(sandbox) => Ok(Some(sandbox)),
            Err(error) => {
                bail!("{error}. Or give --no-sandbox, to run the programs with your own rights")
            }
        }
    }

    /// What no program may see.
    fn secrets(&self, export: &Export) -> Vec<PathBuf> {
        let mut secrets = Vec::new();
        for path in self.paths.iter().chain(&self.flags.input).chain(&self.out) {
            if path.is_dir() {
                secrets.push(path.clone());
            } else {
                // A file that is named may have its answer, or a classmate's work, beside it.
                secrets.push(path.with_file_name("."));
            }
        }
        secrets.extend(self.gradebook.path.clone());
        secrets.extend(export.temporary_folder().map(PathBuf::from));
        secrets
    }
}
