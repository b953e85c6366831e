//! The input that a program fails, and what it did there.

use diffgame_core::{Names, Number, Player};
use serde::{Deserialize, Serialize};

use crate::{
    escape::as_text,
    problem::{Group, Problem},
    process::{End, signal_name},
    prose::{counted, excerpt},
    trial::{Cause, Failure, Report, Verdict},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct FailedTest {
    /// The family or file of the test, before it was shrunk.
    pub origin: String,
    pub was_shrunk: bool,
    pub group: Group,
    pub input: String,
    pub expected: String,
    /// An excerpt of what it printed.
    pub printed: Vec<String>,
    /// An excerpt of the end of standard error, unless the run just gave a wrong answer.
    pub errors: Vec<String>,
    /// How the run ended, if that was badly and before an answer.
    pub ending: Option<String>,
    /// The right count of the moves, if the fault lies in who it says wins.
    pub why: Option<String>,
}

impl FailedTest {
    pub(super) fn of(failure: &Failure, report: &Report, problem: &Problem) -> Self {
        let errors = if failure.verdict == Verdict::WrongAnswer {
            Vec::new()
        } else {
            excerpt(without_our_folders(&failure.run.stderr_end).as_bytes())
        };
        Self {
            origin: failure.origin.clone(),
            was_shrunk: failure.was_shrunk,
            group: Group::of(&failure.test),
            input: problem.input(&failure.test),
            expected: failure.test.answer(&report.names),
            printed: excerpt(&failure.run.stdout),
            errors,
            // What follows an answer is no part of the failure.
            ending: ending(failure.run.end, problem).filter(|_| failure.answer.is_none()),
            why: has_counted_wrongly(report).then(|| count_in_full(failure, &report.names)),
        }
    }
}

/// How a run ended, if that was badly and its output does not show it.
pub fn ending(end: End, problem: &Problem) -> Option<String> {
    let words = match end {
        End::Exited(0) | End::TooMuchOutput | End::FileTooLarge => return None,
        End::Exited(status) => format!("it ended with exit status {status}."),
        End::Signalled(signal) => {
            let name = signal_name(signal).unwrap_or("unnamed");
            format!("it was ended by signal {signal} ({name}).")
        }
        End::OutOfTime => format!("it ran for over {} s.", problem.time.as_secs_f64()),
        End::OutOfMemory => format!("it took over {} MiB.", problem.memory_mib),
    };
    Some(words)
}

/// A traceback gives a source as `"/tmp/diffgame-x/job-y/../build/game.py"`. Its author knows only
/// the last part.
fn without_our_folders(stderr: &[u8]) -> String {
    let text = as_text(stderr);
    let mut pieces: Vec<&str> = text.split("/../build/").collect();
    let last = pieces.len() - 1;
    for piece in &mut pieces[..last] {
        *piece = piece.trim_end_matches(|c: char| c != '"' && !c.is_whitespace());
    }
    pieces.concat()
}

fn has_counted_wrongly(report: &Report) -> bool {
    let has_no_other_cause = matches!(
        report.cause,
        None | Some(Cause::KnownMistake(_) | Cause::Passes(_) | Cause::ProbesCutShort)
    );
    report.verdict == Verdict::WrongAnswer && has_no_other_cause
}

/// The count for the first case that the solution did not get right.
fn count_in_full(failure: &Failure, names: &Names) -> String {
    let cases = &failure.test.cases;
    let expected = failure.test.winners();
    let named = failure
        .answer
        .as_ref()
        .map_or(&[][..], |answer| &answer.winners);
    let case = (0..cases.len())
        .find(|&case| named.get(case) != expected.get(case))
        .unwrap_or(0);
    let place = if cases.len() > 1 {
        format!("in case {}, ", case + 1)
    } else {
        String::new()
    };

    let set: Vec<Number> = cases[case].iter().copied().map(Number::from).collect();
    let game = diffgame_core::outcome(&set).expect("a test holds only valid sets");
    let gcd = game.gcd();
    let max = game.max();
    let size = game.size();
    let final_size = game.final_size();
    let moves = counted(game.moves(), "move");
    let parity = if game.winner() == Player::First {
        "odd"
    } else {
        "even"
    };
    let winner = names.of(game.winner());
    format!(
        "{place}the gcd is {gcd}, so the game ends with {max}/{gcd} = {final_size} numbers, \
         after {final_size} - {size} = {moves}. That is {parity}, so {winner} wins."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_traceback_names_a_source_as_its_author_does() {
        let frame = "  File \"/tmp/diffgame-x/job-y/../build/src/game.py\", line 3\n";
        let expected = "  File \"src/game.py\", line 3\n";
        assert_eq!(
            without_our_folders(frame.repeat(2).as_bytes()),
            expected.repeat(2)
        );
    }
}
