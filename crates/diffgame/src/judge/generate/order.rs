//! Which test comes when. A test depends only on the judge, the seed and its place in the order.

use super::{families::*, random::Random};
use crate::judge::problem::{
    input::{Set, Test},
    limits::{Judge, MAX_VALUE},
};

pub const DEFAULT_RUNS: usize = 300;
pub const DEFAULT_SEED: u64 = 346;

const SAMPLES: [&[u64]; 3] = [&[2, 3], &[5, 3], &[5, 6, 7]];

/// The longest game there is.
pub const LONGEST_GAME: &[u64] = &[1, MAX_VALUE];

/// What follows the samples for every seed. Small sets come first: their failures explain themselves.
const FIXED: [(&str, &[u64]); 18] = [
    ("tiny", &[1, 2]),
    ("tiny", &[2, 6]),
    ("tiny", &[3, 1]),
    ("tiny", &[4, 2]),
    ("tiny", &[2, 3, 4]),
    ("tiny", &[3, 2, 1]),
    ("tiny", &[1, 4, 7]),
    ("tiny", &[10, 4, 6]),
    ("tiny", &[6, 3, 2]),
    ("tiny", &[6, 4, 2, 1]),
    ("tiny", &[4, 12, 20, 2]),
    ("long-game", LONGEST_GAME),
    ("long-game", &[MAX_VALUE - 1, 1]),
    ("near-limit", &[MAX_VALUE, MAX_VALUE - 1]),
    ("near-limit", &[MAX_VALUE / 2, MAX_VALUE]),
    // Fibonacci neighbours take Euclid's algorithm the most steps.
    ("slow-gcd", &[433_494_437, 701_408_733]),
    // In floating point, 49 times its reciprocal falls short of 1.
    ("odd-gcd", &[49, 196, 98]),
    ("power-of-two", &[3 << 28, 1 << 29]),
];

/// The first test that depends on the seed.
const FIRST_SEEDED: usize = SAMPLES.len() + FIXED.len();

/// Families take turns. Those that hide their point in one value come more often, to try each place.
#[rustfmt::skip]
const TURNS: [Family; 20] = [
    GCD_BREAKER, LONE_MAX, TINY, EVEN_GCD, PROGRESSION,
    GCD_BREAKER, LONE_MAX, ALL_NEEDED, POWER_OF_TWO, FINISHED,
    GCD_BREAKER, LONE_MAX, UNIFORM, NEAR_LIMIT, NEARLY_FINISHED,
    GCD_BREAKER, ODD_GCD, CHAIN, LONG_GAME, EVEN_GCD,
];

/// Where a family's key value goes.
#[derive(Clone, Copy)]
enum Place {
    Last,
    First,
    Middle,
    Second,
    SecondLast,
    Anywhere,
    /// Where the order puts it, so that a sorted set stays sorted.
    Unmoved,
}

const PLACES: [Place; 7] = [
    Place::Last,
    Place::First,
    Place::Middle,
    Place::Second,
    Place::SecondLast,
    Place::Anywhere,
    Place::Unmoved,
];

/// Sets of the judge's largest size. The first ten also make up the largest input of `code360`.
const LARGEST: [(Family, Place); 12] = [
    (GCD_BREAKER, Place::Last),
    (LONE_MAX, Place::Last),
    (UNIFORM, Place::Anywhere),
    (GCD_BREAKER, Place::First),
    (LONE_MAX, Place::First),
    (POWER_OF_TWO, Place::Unmoved),
    (GCD_BREAKER, Place::Middle),
    (NEAR_LIMIT, Place::Unmoved),
    (EVEN_GCD, Place::Middle),
    (PROGRESSION, Place::Unmoved),
    (FINISHED, Place::Unmoved),
    (LONG_GAME, Place::Last),
];

/// After each round of the families comes one large test.
const ROUND: usize = TURNS.len() + 1;

#[derive(Clone, Copy)]
pub struct Generator {
    pub judge: Judge,
    pub seed: u64,
}

impl Generator {
    /// The test at `index`, and the name of its family.
    pub fn test(self, index: usize) -> (&'static str, Test) {
        if index == 0 {
            return ("sample", first_sample(self.judge));
        }
        let mut fixed = SAMPLES.into_iter().map(|set| ("sample", set)).chain(FIXED);
        if let Some((family, set)) = fixed.nth(index) {
            return (family, Test::of(&[set]));
        }
        let random = &mut Random::new(self.seed, index);
        let (round, turn) = ((index - FIRST_SEEDED) / ROUND, (index - FIRST_SEEDED) % ROUND);
        match TURNS.get(turn) {
            Some(&family) => self.ordinary(random, family, round, turn),
            None => ("largest", self.largest(random, round)),
        }
    }

    /// One of the tests that depend on the seed, itself chosen by the seed.
    pub fn any_test(self) -> Test {
        self.test(FIRST_SEEDED + Random::new(self.seed, 0).index(DEFAULT_RUNS - FIRST_SEEDED)).1
    }

    /// Whether the test at `index` may hold sets of the judge's largest size.
    pub fn is_large(index: usize) -> bool {
        index.checked_sub(FIRST_SEEDED).is_some_and(|seeded| seeded % ROUND == TURNS.len())
    }

    fn ordinary(
        self,
        random: &mut Random,
        family: Family,
        round: usize,
        turn: usize,
    ) -> (&'static str, Test) {
        // Sizes and places are stepped through, not drawn, so that no seed misses a pairing.
        let size = match (round + turn / 5) % 4 {
            0 => random.between(2, 5),
            1 => random.between(6, 98),
            2 => 99,
            _ => 100,
        };
        let set = arranged(random, family, size, PLACES[round % PLACES.len()]);
        if !self.judge.counts_cases() {
            return (family.name, Test { cases: vec![set] });
        }
        if (round + turn) % 5 == 4 {
            return ("leftovers", leftovers(random, set));
        }
        let mut cases = vec![set];
        for _ in 1..random.pick(&[1, 2, 3, 5, self.judge.max_cases()]) {
            let (size, place) = (random.of_any_length(2, 2000), random.pick(&PLACES));
            cases.push(arranged(random, family, size, place));
        }
        (family.name, Test { cases })
    }

    fn largest(self, random: &mut Random, round: usize) -> Test {
        let size = self.judge.max_values() as u64;
        let mut make = |&(family, place): &(Family, Place)| arranged(random, family, size, place);
        // One input in a default run has every case at full size. More would only take longer.
        let cases = match (round % (LARGEST.len() + 1)).checked_sub(1) {
            Some(shape) => vec![make(&LARGEST[shape])],
            None => LARGEST.iter().take(self.judge.max_cases()).map(make).collect(),
        };
        Test { cases }
    }
}

/// The statement's samples, as many as the judge's format lets one input hold.
pub fn first_sample(judge: Judge) -> Test {
    Test::of(&SAMPLES[..SAMPLES.len().min(judge.max_cases())])
}

/// A set of the family: sorted, reversed or shuffled, and then its key put in its place.
fn arranged(random: &mut Random, family: Family, size: u64, place: Place) -> Set {
    let Draft { mut values, key } = (family.make)(random, size);
    match random.between(0, 3) {
        0 => {}
        1 => values.reverse(),
        _ => random.shuffle(&mut values),
    }
    let last = values.len() - 1;
    let to = match place {
        Place::First => 0,
        Place::Second => 1,
        Place::Middle => last / 2,
        Place::SecondLast => last - 1,
        Place::Last => last,
        Place::Anywhere => random.index(values.len()),
        Place::Unmoved => return values,
    };
    values.retain(|&value| value != key);
    values.insert(to, key);
    values
}

/// Cases made from the one before, so that a maximum, a gcd, a count or an array that was
/// not reset would change the answer.
fn leftovers(random: &mut Random, first: Set) -> Test {
    let mut cases = vec![first];
    for _ in 1..random.between(2, 10) {
        let mut next = cases[cases.len() - 1].clone();
        let max = crate::judge::problem::input::max_of(&next);
        match random.between(0, 4) {
            0 if max <= MAX_VALUE / 2 => next.iter_mut().for_each(|value| *value *= 2),
            1 if next.len() > 2 => next.retain(|&value| value != max),
            2 if next.len() > 2 => next.truncate(2 + random.index(next.len() - 2)),
            3 => random.shuffle(&mut next),
            _ => next = arranged(random, TINY, 2, Place::Anywhere),
        }
        cases.push(next);
    }
    Test { cases }
}

#[cfg(test)]
mod tests {
    use diffgame_core::Player;

    use super::*;
    use crate::judge::{
        mistakes::{
            catalogue::{MISTAKES, Model},
            unnamed_mistakes::{CODE360_SLIPS, SLIPS},
        },
        problem::{
            input::gcd_of,
            validate::{Strictness, parse},
        },
    };

    fn default_run(judge: Judge, seed: u64) -> impl Iterator<Item = Test> {
        (0..DEFAULT_RUNS).map(move |index| Generator { judge, seed }.test(index).1)
    }

    fn assert_all_caught(judge: Judge, seeds: impl Iterator<Item = u64>) {
        let known = MISTAKES.iter().filter(|mistake| mistake.can_show_on(judge));
        let known = known.flat_map(|mistake| mistake.models().map(|model| (mistake.id, model)));
        let own_slips = if judge == Judge::Code360 { CODE360_SLIPS } else { &[] };
        let slips = SLIPS.iter().chain(own_slips);
        let slips = slips.flat_map(|&(name, count)| Model::both(count).map(|model| (name, model)));
        let models: Vec<_> = known.chain(slips).collect();
        for seed in seeds {
            let mut uncaught = models.clone();
            for test in default_run(judge, seed) {
                let winners = test.winners();
                uncaught.retain(|(_, model)| model.answers(&test) == winners);
                if uncaught.is_empty() {
                    break;
                }
            }
            let names: Vec<_> = uncaught.iter().map(|(name, _)| name).collect();
            assert!(names.is_empty(), "seed {seed} misses {names:?}");
        }
    }

    #[test]
    fn every_wrong_model_is_caught_on_codeforces() {
        assert_all_caught(Judge::Codeforces, (0..500).chain([u64::MAX]));
    }

    #[test]
    fn every_wrong_model_is_caught_on_code360() {
        assert_all_caught(Judge::Code360, (0..12).chain([DEFAULT_SEED]));
    }

    #[test]
    fn every_test_keeps_to_the_limits() {
        let runs = (0..200).map(|seed| (Judge::Codeforces, seed)).chain([(Judge::Code360, DEFAULT_SEED)]);
        for (judge, seed) in runs {
            for test in default_run(judge, seed) {
                assert_eq!(parse(judge.input(&test).as_bytes(), judge, Strictness::Testlib), Ok(test));
            }
        }
    }

    #[test]
    fn every_family_keeps_to_the_limits_at_every_size() {
        for (stream, size) in (2..400).chain([2000, 2000, 100_000]).enumerate() {
            for family in TURNS {
                let set = arranged(&mut Random::new(1, stream), family, size, Place::Anywhere);
                assert!((2..=size.max(5)).contains(&(set.len() as u64)), "{} of {size}", family.name);
                assert!(set.iter().all(|&value| value <= MAX_VALUE), "{} of {size}", family.name);
                assert!(diffgame_core::winner(&set).is_ok(), "{} of {size}", family.name);
            }
        }
    }

    #[test]
    fn a_default_run_reaches_every_limit_and_is_fair_to_both_players() {
        for (judge, most_values) in [(Judge::Codeforces, 100), (Judge::Code360, 1_000_000)] {
            let tests: Vec<_> = default_run(judge, DEFAULT_SEED).collect();
            assert_eq!(tests.iter().map(|test| test.values().count()).max(), Some(most_values));
            let winners: Vec<_> = tests.iter().flat_map(Test::winners).collect();
            let first = winners.iter().filter(|&&winner| winner == Player::First).count();
            assert!((35..=65).contains(&(100 * first / winners.len())), "{first} of {}", winners.len());
        }
    }

    #[test]
    fn every_value_of_an_all_needed_set_is_needed() {
        for stream in 0..300 {
            let set = (ALL_NEEDED.make)(&mut Random::new(2, stream), 2 + stream as u64 % 10).values;
            for left_out in 0..set.len() {
                assert_ne!(
                    gcd_of(&[&set[..left_out], &set[left_out + 1..]].concat()),
                    gcd_of(&set),
                    "{set:?}"
                );
            }
        }
    }
}
