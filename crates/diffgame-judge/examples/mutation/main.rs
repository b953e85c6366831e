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

/// A mutant weighs 1. Models weigh more, so that the first few sets catch them.
const WEIGHT_OF_A_MODEL: f64 = 5.0;
const WEIGHT_OF_A_SHAPE: f64 = 5.0;

/// A mutant that fails so many of so many random sets is left out, as any choice catches it.
const OFTEN: usize = 10;
const OUT_OF: usize = 30;

/// The clearest set on which the gcd matters. It comes first, so that it is the one in a report.
const CLEAREST: &[u64] = &[2, 6];

type Fails = Box<dyn Fn(&Set) -> bool>;

/// A solution that may be wrong.
struct Suspect {
    fails: Fails,
    weight: f64,
}

fn main() {
    let mut suspects = suspects();
    let mut list = SAMPLES.map(Set::from).to_vec();
    for (group, count) in [
        (Group::Basic, chosen::BASIC.len()),
        (Group::Gcd, chosen::GCD.len()),
    ] {
        let mut pool = pool::pool(group);
        let mut some_sets = pool[..OUT_OF].to_vec();
        // A mutant that hangs is stopped soonest on low values.
        some_sets.sort_by_key(|set| max_of(set));
        suspects.retain(|suspect| !is_easy_to_catch(suspect, &some_sets));
        pool.sort_by_key(|set| (set.len(), max_of(set)));

        let mut goals = shape_goals(&pool);
        // A suspect is a goal of the lowest group in which it is wrong, and of no other.
        suspects.retain(|suspect| {
            let goal = goal_of_catching(suspect, &pool);
            let is_right_here = goal.met_by.is_empty();
            goals.extend((!is_right_here).then_some(goal));
            is_right_here
        });

        let place_of = |&set: &&[u64]| pool.iter().position(|other| other == set);
        let samples: Vec<_> = SAMPLES.iter().filter_map(place_of).collect();
        let mut chosen = Vec::from_iter(place_of(&CLEAREST));
        let given = [&samples[..], &chosen].concat();
        chosen.extend(choose(&goals, pool.len(), &given, count - chosen.len()));
        let unmet = unmet(&goals, &[&samples[..], &chosen].concat());
        println!("// {group:?}: {unmet} of {} goals are unmet.", goals.len());
        for place in chosen {
            println!("&{:?},", pool[place]);
            list.push(pool[place].clone());
        }
    }
    println!("// The held-out methods:");
    for line in trial::missed(HELD_OUT, &list, usize::MAX) {
        println!("// {line}");
    }
}

fn suspects() -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for mutant in methods(FOR_THE_CHOICE).iter().flat_map(Method::mutants) {
        suspects.push(Suspect {
            fails: Box::new(move |set| mutant.fails(set)),
            weight: 1.0,
        });
    }
    for model in known_models().into_iter().chain(unnamed_models()) {
        suspects.push(Suspect {
            fails: Box::new(move |set| Model::fails(&model, &Test::of(&[set]))),
            weight: WEIGHT_OF_A_MODEL,
        });
    }
    suspects
}

fn is_easy_to_catch(suspect: &Suspect, some_sets: &[Set]) -> bool {
    let failures = some_sets.iter().filter(|set| (suspect.fails)(set));
    suspect.weight < WEIGHT_OF_A_MODEL && failures.take(OFTEN).count() == OFTEN
}

fn goal_of_catching(suspect: &Suspect, pool: &[Set]) -> Goal {
    let places = 0..pool.len();
    Goal {
        met_by: places.filter(|&at| (suspect.fails)(&pool[at])).collect(),
        weight: suspect.weight,
    }
}

fn shape_goals(pool: &[Set]) -> Vec<Goal> {
    let mut places: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (place, set) in pool.iter().enumerate() {
        for shape in shapes::shapes(set) {
            places.entry(shape).or_default().push(place);
        }
    }
    let weight = WEIGHT_OF_A_SHAPE;
    let goals = places.into_values().map(|met_by| Goal { met_by, weight });
    goals.collect()
}
