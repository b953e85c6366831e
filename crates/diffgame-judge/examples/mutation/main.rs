//! The mutation trial: do the fixed tests catch every right solution that has one wrong token?
//!
//! `cargo test -p diffgame-judge --example mutation` runs the trial. To choose the small sets
//! anew, add methods to `methods/for_the_choice.txt`, run
//! `cargo run -p diffgame-judge --example mutation`, and paste the two lists that it
//! prints into `src/generate/chosen.rs`. A held-out method that leads to a new choice is held out no
//! longer: move it, and write a new one in its place.

mod choose;
mod mutants;
mod pool;
mod python;
mod shapes;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::BTreeMap;

use choose::{Goal, choose, unmet};
use diffgame_judge::{
    generate::{SAMPLES, chosen},
    mistakes::{Model, known_models, unnamed_mistakes::unnamed_models},
    problem::{Group, Set, Test, max_of},
};
use mutants::{FOR_THE_CHOICE, HELD_OUT, Method, methods};
use trial::{SMALL_GROUPS, sets_of};

const WEIGHT_OF_A_MUTANT: f64 = 1.0;
/// Models weigh more, so that the first few sets catch them.
const WEIGHT_OF_A_MODEL: f64 = 5.0;
const WEIGHT_OF_A_SHAPE: f64 = 5.0;

/// A mutant that fails so many of so many random sets is left out, as any choice catches it.
const OFTEN: usize = 10;
const OUT_OF: usize = 30;

/// A mutant that fails one basic set in so many must be caught in that group, or the tests that are
/// drawn from the seed would move its mark. A rarer one may be caught in either group.
const RARE: usize = 25;

/// The clearest set on which the gcd matters. It comes first, so that it is the one in a report.
const CLEAREST: &[u64] = &[2, 6];

type Fails = Box<dyn Fn(&Set) -> bool>;

/// A solution that may be wrong.
struct Suspect {
    fails: Fails,
    /// If not, it is the model of a mistake.
    is_a_mutant: bool,
}

fn main() {
    let basic = Pool::of(Group::Basic, 0);
    let gcd = Pool::of(Group::Gcd, basic.sets.len());
    let mut goals = [basic.shape_goals(), gcd.shape_goals()].concat();
    for suspect in suspects() {
        goals.extend(goal_of_catching(&suspect, &basic, &gcd));
    }

    let sets = [basic.sets, gcd.sets].concat();
    let place_of = |&set: &&[u64]| sets.iter().position(|other| other == set);
    let samples: Vec<_> = SAMPLES.iter().filter_map(place_of).collect();
    let mut chosen = Vec::from_iter(place_of(&CLEAREST));
    let given = [&samples[..], &chosen].concat();
    let count = chosen::BASIC.len() + chosen::GCD.len() - chosen.len();
    chosen.extend(choose(&goals, sets.len(), &given, count));
    let unmet = unmet(&goals, &[&samples[..], &chosen].concat());
    println!("// {unmet} of {} goals are unmet.", goals.len());

    let mut list: Vec<Set> = chosen.iter().map(|&place| sets[place].clone()).collect();
    for group in SMALL_GROUPS {
        println!("// {group:?}:");
        for set in sets_of(group, &list) {
            println!("&{set:?},");
        }
    }
    println!("// The held-out methods:");
    list.extend(SAMPLES.map(Set::from));
    for line in trial::missed(HELD_OUT, &list, usize::MAX) {
        println!("// {line}");
    }
}

fn suspects() -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for mutant in methods(FOR_THE_CHOICE).iter().flat_map(Method::mutants) {
        suspects.push(Suspect {
            fails: Box::new(move |set| mutant.fails(set)),
            is_a_mutant: true,
        });
    }
    for model in known_models().into_iter().chain(unnamed_models()) {
        suspects.push(Suspect {
            fails: Box::new(move |set| Model::fails(&model, &Test::of(&[set]))),
            is_a_mutant: false,
        });
    }
    suspects
}

/// `None` if the suspect is never wrong, or if any choice catches it.
fn goal_of_catching(suspect: &Suspect, basic: &Pool, gcd: &Pool) -> Option<Goal> {
    let is_a_mutant = suspect.is_a_mutant;
    if is_a_mutant && basic.is_often_failed_by(suspect) {
        return None;
    }
    let mut met_by = basic.places_failed_by(suspect);
    let is_rare = met_by.len() * RARE < basic.sets.len();
    if met_by.is_empty() || (is_a_mutant && is_rare) {
        if is_a_mutant && gcd.is_often_failed_by(suspect) {
            return None;
        }
        met_by.extend(gcd.places_failed_by(suspect));
    }
    let weight = if is_a_mutant {
        WEIGHT_OF_A_MUTANT
    } else {
        WEIGHT_OF_A_MODEL
    };
    (!met_by.is_empty()).then_some(Goal { met_by, weight })
}

/// The sets of one group that may be chosen.
struct Pool {
    /// The smallest come first.
    sets: Vec<Set>,
    /// The place of the first set, among those of both groups.
    first_place: usize,
    random_sets: Vec<Set>,
}

impl Pool {
    fn of(group: Group, first_place: usize) -> Self {
        let mut sets = pool::pool(group);
        let mut random_sets = sets[..OUT_OF].to_vec();
        // A mutant that hangs is stopped soonest on low values.
        random_sets.sort_by_key(|set| max_of(set));
        sets.sort_by_key(|set| (set.len(), max_of(set)));
        Self {
            sets,
            first_place,
            random_sets,
        }
    }

    fn places_and_sets(&self) -> impl Iterator<Item = (usize, &Set)> {
        (self.first_place..).zip(&self.sets)
    }

    fn is_often_failed_by(&self, suspect: &Suspect) -> bool {
        let failures = self.random_sets.iter().filter(|set| (suspect.fails)(set));
        failures.take(OFTEN).count() == OFTEN
    }

    fn places_failed_by(&self, suspect: &Suspect) -> Vec<usize> {
        self.places_and_sets()
            .filter(|(_, set)| (suspect.fails)(set))
            .map(|(place, _)| place)
            .collect()
    }

    fn shape_goals(&self) -> Vec<Goal> {
        let mut places: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (place, set) in self.places_and_sets() {
            for shape in shapes::shapes(set) {
                places.entry(shape).or_default().push(place);
            }
        }
        let weight = WEIGHT_OF_A_SHAPE;
        let goals = places.into_values().map(|met_by| Goal { met_by, weight });
        goals.collect()
    }
}
