//! Naming the mistake: which known model does a solution agree with?

use anyhow::Result;
use diffgame_core::Player;

use super::catalogue::{MISTAKES, Mistake, Model};
use crate::judge::{
    generate::order::{DEFAULT_RUNS, DEFAULT_SEED, Generator},
    problem::{input::Test, limits::Judge},
};

/// How many probes must tell two models apart, so that agreeing with one is no accident.
const SEPARATIONS: usize = 3;

/// Probes taken whether or not they separate models, for solutions that match no model at all.
const GENERAL_PROBES: usize = 50;

/// The mistake with a model that answers as the solution does on `failures` and on every probe.
///
/// `ask` gives the solution's winners for a test, or `None` if it names none.
pub fn diagnose(
    judge: Judge,
    failures: &[&Test],
    mut ask: impl FnMut(&Test) -> Result<Option<Vec<Player>>>,
) -> Result<Option<&'static Mistake>> {
    let known = MISTAKES.iter().filter(|mistake| mistake.can_show_on(judge));
    let mut suspects: Vec<_> =
        known.flat_map(|mistake| mistake.models().map(move |model| (mistake, model))).collect();
    let probes = probes(judge, &suspects);
    for probe in failures.iter().copied().chain(&probes) {
        let answers = ask(probe)?;
        suspects.retain(|(_, model)| Some(model.answers(probe)) == answers);
        if suspects.is_empty() {
            return Ok(None);
        }
    }
    let mistake = suspects[0].0;
    Ok(suspects.iter().all(|(other, _)| other.id == mistake.id).then_some(mistake))
}

/// The default tests that it takes to tell every two models apart, and a few more.
fn probes(judge: Judge, models: &[(&Mistake, Model)]) -> Vec<Test> {
    let pairs = (0..models.len()).flat_map(|one| (0..one).map(move |other| (one, other, 0)));
    let mut pairs: Vec<_> = pairs.collect();
    let mut probes = Vec::new();
    for index in (0..DEFAULT_RUNS).filter(|&index| !Generator::is_large(index)) {
        let test = Generator { judge, seed: DEFAULT_SEED }.test(index).1;
        let answers: Vec<_> = models.iter().map(|(_, model)| model.answers(&test)).collect();
        let mut is_useful = probes.len() < GENERAL_PROBES;
        pairs.retain_mut(|(one, other, separations)| {
            let differ = answers[*one] != answers[*other];
            is_useful |= differ;
            *separations += usize::from(differ);
            *separations < SEPARATIONS
        });
        if is_useful {
            probes.push(test);
        }
    }
    probes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::mistakes::unnamed_mistakes::SLIPS;

    fn named(judge: Judge, model: Model) -> Option<&'static str> {
        let generator = Generator { judge, seed: 1 };
        let mut tests = (0..DEFAULT_RUNS).map(|index| generator.test(index).1);
        let failure = tests.find(|test| model.answers(test) != test.winners()).unwrap();
        diagnose(judge, &[&failure], |test| Ok(Some(model.answers(test)))).unwrap().map(|mistake| mistake.id)
    }

    #[test]
    fn every_model_is_given_its_own_name() {
        for mistake in MISTAKES {
            let judge =
                if mistake.can_show_on(Judge::Codeforces) { Judge::Codeforces } else { Judge::Code360 };
            for model in mistake.models() {
                assert_eq!(named(judge, model), Some(mistake.id));
            }
        }
    }

    #[test]
    fn other_slips_are_given_no_name() {
        for &(slip, count) in SLIPS {
            assert_eq!(named(Judge::Codeforces, Model::both(count)[0]), None, "{slip}");
        }
    }

    #[test]
    fn a_solution_that_names_no_winner_matches_nothing() {
        assert!(diagnose(Judge::Codeforces, &[], |_| Ok(None)).unwrap().is_none());
    }
}
