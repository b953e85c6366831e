//! What is wrong with an output, where it is something other than who wins.

use diffgame_core::Player;

use super::kinds::Cause;
use crate::{
    problem::Test,
    process::Run,
    trial::{
        answer::{Verdict, mentions},
        run::Examiner,
    },
};

/// `None` unless the run is a wrong answer that does not name one winner for each case.
pub fn near_miss(examiner: Examiner, run: &Run, test: &Test) -> Option<Cause> {
    if examiner.verdict(run, test) != Verdict::WrongAnswer || examiner.answer(run, test).is_some() {
        return None;
    }
    let names = examiner.names;
    let text = String::from_utf8_lossy(&run.stdout);
    let printed = without_blanks(&text);
    let named = mentions(run, names, &examiner.habits.titles, test.cases.len());
    let only_the_names: String = named
        .iter()
        .map(|mention| names.of(mention.player))
        .collect();
    let holds_a_name =
        text.contains(names.of(Player::First)) || text.contains(names.of(Player::Second));

    let cause = if printed.is_empty() {
        Cause::PrintedNothing
    } else if printed == without_blanks(&test.answer(names)) {
        Cause::NoLineEnds
    } else if named.is_empty() && !examiner.habits.titles.is_empty() {
        Cause::OnlyTitles
    } else if named.is_empty() && !holds_a_name {
        Cause::NoNames
    } else if named.len() != test.cases.len() {
        Cause::WrongCount
    } else if printed.to_lowercase() == without_blanks(&only_the_names).to_lowercase() {
        Cause::WrongCase
    } else {
        Cause::ExtraText
    };
    Some(cause)
}

fn without_blanks(text: &str) -> String {
    text.split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use diffgame_core::Names;

    use super::*;
    use crate::trial::pretend::{plain_trial, prints};

    #[test]
    fn near_misses_are_told_apart() {
        let test = Test::of(&[&[2, 3], &[1, 2]]);
        for (output, expected) in [
            (" \n", Some(Cause::PrintedNothing)),
            ("AliceBob", Some(Cause::NoLineEnds)),
            ("ALICE\nbob\n", Some(Cause::WrongCase)),
            (
                "Enter n: Alice\nEnter n:Bob wins!\n",
                Some(Cause::ExtraText),
            ),
            ("Enter n: Bob\nEnter n: Bob\n", Some(Cause::ExtraText)),
            ("Anna\nBoris\n", Some(Cause::NoNames)),
            ("Alice\n", Some(Cause::WrongCount)),
            ("Bob\nBob\n", None),
        ] {
            assert_eq!(
                near_miss(
                    Examiner::new(&plain_trial(), &Names::default()),
                    &prints(output),
                    &test
                ),
                expected,
                "{output}"
            );
        }
        let names = "Player 1,Player 2".parse().unwrap();
        let renamed = Examiner::new(&plain_trial(), &names);
        assert_eq!(
            near_miss(renamed, &prints("Player 2\nPlayer 2\n"), &test),
            None
        );
    }
}
