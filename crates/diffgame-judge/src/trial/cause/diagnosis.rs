//! Naming the mistake: which known model does a solution agree with?

use anyhow::Result;
use diffgame_core::Player;

use crate::{
    generate::{DEFAULT_RUNS, DEFAULT_SEED, Generator, STRONG_RUNS},
    mistakes::{Model, keep_agreeing, known_models},
    problem::{Problem, Test},
};

/// A solution must agree with a model on the strong tests, and then go wrong with it on up to this
/// many more, so that a mistake is not taken for one that is only like it.
const SHARED_FAILURES: usize = 20;
/// Probes keep to values that any integer type holds, so that an overflow hides no other mistake.
const PROBE_VALUES: u64 = 1_000_000_000;
/// The longest odd game that single precision counts rightly. A program that gives up on long
/// games fails it, though it may answer all other probes as single precision does.
const LONG_BUT_EXACT: [u64; 2] = [1, (1 << 24) - 1];

/// The mistake of a number type that is too narrow. It has too many forms to list, so a solution
/// is matched by where it starts to fail.
struct NarrowType {
    mistake: &'static str,
    /// The largest value that the type holds.
    edge: u64,
}

/// The widest comes first.
const NARROW_TYPES: [NarrowType; 2] = [
    NarrowType {
        mistake: "double-precision",
        edge: 1 << 53,
    },
    NarrowType {
        mistake: "int-overflow",
        edge: i32::MAX as u64,
    },
];

/// A solution's winners for a test, or `None` unless it names one for each case.
type Answers = Option<Vec<Player>>;

/// The id of the mistake of a solution that fails the test `failed`. `ask` runs the solution.
pub fn diagnose(
    problem: Problem,
    failed: &Test,
    mut ask: impl FnMut(&Test) -> Result<Answers>,
) -> Result<Option<&'static str>> {
    let largest = failed.values().max().unwrap_or(0);
    let Some(narrow) = NARROW_TYPES.iter().find(|narrow| narrow.edge < largest) else {
        return matching_mistake(problem, failed, &mut ask);
    };
    let starts_to_fail_at_the_edge = passes_up_to(problem, narrow.edge, &mut ask)?
        && !passes_up_to(problem, 4 * narrow.edge, &mut ask)?;
    Ok(starts_to_fail_at_the_edge.then_some(narrow.mistake))
}

/// The mistake whose models answer every probe as the solution does, if there is just one.
fn matching_mistake(
    problem: Problem,
    failed: &Test,
    ask: &mut impl FnMut(&Test) -> Result<Answers>,
) -> Result<Option<&'static str>> {
    let mut suspects = known_models();
    let mut generated = probes(problem, PROBE_VALUES).tests(DEFAULT_RUNS);
    let mut first_probes = vec![failed.clone()];
    first_probes.extend(generated.by_ref().take(STRONG_RUNS));
    let long_game = Test::of(&[&LONG_BUT_EXACT]);
    if problem.allows(&long_game) {
        first_probes.push(long_game);
    }
    let always_asked = first_probes.len();

    let mut shared_failures = 0;
    for (nth, probe) in first_probes.into_iter().chain(generated).enumerate() {
        // A later probe must tell the suspects apart or show their mistake.
        if nth >= always_asked && all_agree(&suspects, &probe) {
            if shared_failures == SHARED_FAILURES || !suspects[0].fails(&probe) {
                continue;
            }
            shared_failures += 1;
        }
        let Some(answers) = ask(&probe)? else {
            return Ok(None);
        };
        keep_agreeing(&mut suspects, &probe, &answers);
        if suspects.is_empty() {
            return Ok(None);
        }
    }
    let mistake = suspects[0].mistake;
    let is_the_only_one = suspects.iter().all(|model| model.mistake == mistake);
    Ok(is_the_only_one.then_some(mistake))
}

fn all_agree(models: &[Model], test: &Test) -> bool {
    let mut agreeing = models.to_vec();
    keep_agreeing(&mut agreeing, test, &models[0].answers(test));
    agreeing.len() == models.len()
}

fn probes(problem: Problem, max_value: u64) -> Generator {
    Generator {
        problem: problem.at_most(10, 100, max_value),
        seed: DEFAULT_SEED,
    }
}

fn passes_up_to(
    problem: Problem,
    max_value: u64,
    ask: &mut impl FnMut(&Test) -> Result<Answers>,
) -> Result<bool> {
    for probe in probes(problem, max_value).tests(STRONG_RUNS) {
        let answers = ask(&probe)?;
        if answers != Some(probe.winners()) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{mistakes::unnamed_mistakes::unnamed_models, problem::PRESETS};

    /// The name given to `model`, or `None` if the problem's tests do not catch it.
    fn named(problem: Problem, model: Model) -> Option<Option<&'static str>> {
        let mut tests = Generator { problem, seed: 1 }.tests(DEFAULT_RUNS);
        let failure = tests.find(|test| model.fails(test))?;
        Some(diagnose(problem, &failure, |test| Ok(Some(model.answers(test)))).unwrap())
    }

    #[test]
    fn every_model_is_given_its_own_name() {
        let up_to = |value| {
            PRESETS[1]
                .with_limits(None, Some(100), Some(value))
                .unwrap()
        };
        let problems = [
            PRESETS[0],
            up_to(1_000_000_000),
            up_to(1 << 40),
            up_to(10_u64.pow(18)),
        ];
        for model in known_models() {
            let name = problems
                .into_iter()
                .find_map(|problem| named(problem, model));
            assert_eq!(name, Some(Some(model.mistake)));
        }
    }

    #[test]
    fn naming_a_mistake_takes_few_runs() {
        for model in known_models() {
            let mut runs = 0;
            let ask = |test: &Test| {
                runs += 1;
                Ok(Some(model.answers(test)))
            };
            diagnose(PRESETS[0], &Test::of(&[&[2, 3]]), ask).unwrap();
            assert!(runs <= 60, "{}: {runs}", model.mistake);
        }
    }

    #[test]
    fn other_mistakes_are_given_no_name() {
        for model in unnamed_models() {
            assert_eq!(named(PRESETS[0], model), Some(None), "{}", model.mistake);
        }
    }

    #[test]
    fn a_failure_far_from_a_types_edge_is_not_blamed_on_the_type() {
        let problem = PRESETS[0]
            .with_limits(None, None, Some(10_u64.pow(18)))
            .unwrap();
        let ask = |test: &Test| {
            Ok(test
                .values()
                .all(|value| value < 10_u64.pow(12))
                .then(|| test.winners()))
        };
        assert!(
            diagnose(problem, &Test::of(&[&[1, 10_u64.pow(12)]]), ask)
                .unwrap()
                .is_none()
        );
    }

    #[test]
    fn a_solution_that_names_no_winner_matches_nothing() {
        assert!(
            diagnose(PRESETS[0], &Test::of(&[&[2, 3]]), |_| Ok(None))
                .unwrap()
                .is_none()
        );
    }
}
