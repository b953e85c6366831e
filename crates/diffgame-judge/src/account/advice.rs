//! The words for the judge's causes and warnings.

use diffgame_core::{Names, Player};

use super::remark::Remark;
use crate::{
    build::sanitize::{Bug, Kind},
    escape::{escaped, path_name},
    mistakes::Mistake,
    problem::Problem,
    process::MAX_FILE_MIB,
    trial::{Cause, Neighbour, Warning},
};

/// The first sentence gives the cause, and the rest is advice to the author.
pub fn cause(cause: &Cause, problem: &Problem, names: &Names) -> String {
    let first = names.of(Player::First);
    let second = names.of(Player::Second);
    let words = match cause {
        Cause::KnownMistake(id) => Mistake::named(id).fault,
        Cause::OtherFormat if problem.counts_cases => {
            "It passes easy inputs only without their first line, which is the number of cases."
        }
        Cause::OtherFormat => {
            "It passes easy inputs only with a 1 before them, which this problem's input does \
             not have."
        }
        Cause::NoProgram { functions } => &no_program(functions.as_deref().unwrap_or_default()),
        Cause::UnusedInput => {
            "It prints the same without reading standard input. Its code for reading may never \
             run, or may read a file instead."
        }
        Cause::ValuesUnread => {
            "It names a winner without reading the values. The input has n on one line and the \
             values on the next, so it may be taking n for the values."
        }
        Cause::Symptom(meaning) => meaning,
        Cause::WritesAFile(name) => &format!(
            "It printed nothing, but wrote the file {}. The answer goes to standard output, so \
             remove any leftover freopen or the like.",
            path_name(name)
        ),
        Cause::Varies => {
            "Its result on this input varies between runs. Look for a variable that is not set, \
             or for a use of chance or the clock."
        }
        Cause::PrintedNothing => "It printed nothing. The answer goes to standard output.",
        Cause::ProbesCutShort => {
            "It also runs out of time on another input, so its mistake could not be named."
        }
        Cause::NoLineEnds => "Each name needs a plain line end after it.",
        Cause::WrongCase => {
            &format!("It prints a name in another case. Print {first} and {second} exactly so.")
        }
        Cause::ExtraText => {
            "It prints other text beside the answer, such as a prompt or a title. Print only the \
             winner's name."
        }
        Cause::OtherNames(other) => &format!(
            "It calls the players {} and {}.",
            other.of(Player::First),
            other.of(Player::Second)
        ),
        Cause::NoNames => &format!("It names neither {first} nor {second}."),
        Cause::NoNameHere => "It names no winner on this input, though it does on easy ones.",
        Cause::WrongCount => {
            "It must name one winner for each case, as a word of its own, and no player anywhere \
             else."
        }
        Cause::OnlyTitles => {
            "It names the players in the same words whoever wins, so no answer could be read. \
             Print the winner's name."
        }
        Cause::BadEnding => {
            "It names a player, but does not then finish normally, with exit status 0. That can \
             also lose what it printed. After the answer, end at once, and ask for no more input."
        }
        Cause::MayNameTheLoser => {
            "It may be naming the loser, so no mistake was looked for. Print only the winner's \
             name."
        }
        Cause::Waited => {
            "It waited for most of its time, and hardly used the CPU. Either it sleeps, or the \
             machine was overloaded."
        }
        Cause::PlaysTheGameOut => {
            "The likely cause is that it plays the game out, or finds the gcd by subtraction or \
             trial. Count the moves instead: max / gcd - n, with the gcd by remainders."
        }
        Cause::SlowOnLargeInput => {
            "The input is large. One pass over the values is enough, if they are read quickly."
        }
        Cause::SlowOnSmallInput => "The input is small, so look for a loop that never ends.",
        Cause::EndlessOutput => {
            "It printed far more than the answer. Look for a loop that never ends, and send \
             debugging to standard error."
        }
        Cause::FileTooLarge => &format!(
            "It wrote a file of more than {MAX_FILE_MIB} MiB, which is the most that a run may \
             write. Look for a loop that never ends, or for a log that is left on."
        ),
        Cause::Passes(neighbour) => &passing(*neighbour),
    };
    words.into()
}

fn no_program(functions: &[String]) -> String {
    let mut words = String::from("It has no main code that works on the input.");
    if !functions.is_empty() {
        let names = escaped(functions.join(", "), 200);
        words += &format!(" Functions that could be meant: {names}.");
    }
    words
}

fn passing(neighbour: Neighbour) -> String {
    match neighbour {
        Neighbour::LastCaseAlone => "The last case passes when it is alone in the input.".into(),
        Neighbour::Rising => "The same values in rising order pass.".into(),
        Neighbour::Falling => "The same values in falling order pass.".into(),
        Neighbour::Halved => "The same values pass when they are halved.".into(),
        Neighbour::Doubled => "The same values pass when they are doubled.".into(),
        Neighbour::Without(value) => format!("The same values pass with {value} left out."),
    }
}

pub fn warning(warning: &Warning) -> Remark {
    let words = match warning {
        Warning::OtherStandard { used, usual } => {
            &format!("It does not work as {usual}, so it was tested as {used}.")
        }
        Warning::StaticData { mib } => &format!(
            "Its static data, such as global arrays, takes {mib} MiB, which is over the memory \
             limit. Only the part that it uses is counted here, but some judges count it all."
        ),
        Warning::FunctionChosen(name) => &format!(
            "It has no code for reading input, so its function {} was tested.",
            escaped(name, 60)
        ),
        Warning::SeveralFunctions(names) => &format!(
            "Several functions name a player: {}. They were tested in turn until one failed, \
             and the report is on the last that was tested.",
            escaped(names.join(", "), 200)
        ),
        Warning::NeedsToRunAlone => {
            "It failed a test beside its other runs and passed it alone, so the rest ran one at \
             a time. It may use a scratch file, or its answer may vary."
        }
        Warning::TitlesNotCounted => {
            "It also names a player in text that never changes, such as a title. That was not \
             taken for the answer."
        }
        Warning::EndingNotCounted => {
            "After its answer it goes on, or does not finish normally. That was not counted."
        }
        Warning::TurningWord(word) => &format!(
            "It prints \"{}\" beside a name, so that name may be the loser's. It was read \
             as the winner's.",
            escaped(word, 60)
        ),
        Warning::Bug(Bug { kind, .. }) => &bug(kind),
    };
    let line = match warning {
        Warning::Bug(bug) => Some(bug.line),
        _ => None,
    };
    Remark {
        line,
        words: words.into(),
    }
}

fn bug(kind: &Kind) -> String {
    match kind {
        Kind::BadIndex => "an index is outside its array.".into(),
        Kind::BadMemory => {
            "an index or a pointer leads to memory that the program does not own.".into()
        }
        Kind::Overflow => "a result is too large for its integer type.".into(),
        Kind::DivisionByZero => "a number is divided by zero.".into(),
        Kind::MissingReturn => "the function ends without a return of its value.".into(),
        Kind::ComparisonFirst => "a likely cause is that the comparison is worked out before the \
                                  &, so put the & in parentheses, as in (x & 1) == 0."
            .into(),
        Kind::EmptyBody => "a likely cause is the semicolon right after the if or else. It ends \
                            the statement there, so what follows it always runs."
            .into(),
        Kind::NotSet(name) => {
            format!(
                "{} is used before it is set, and the answer depends on it.",
                escaped(name, 60)
            )
        }
    }
}
