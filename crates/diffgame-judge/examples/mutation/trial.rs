//! Trying the mutants of some methods on a list of sets.

use diffgame_judge::problem::{Group, Set, Test};

use crate::{
    mutants::{Method, methods},
    pool::pool,
};

pub const SMALL_GROUPS: [Group; 2] = [Group::Basic, Group::Gcd];

pub fn sets_of(group: Group, sets: &[Set]) -> Vec<Set> {
    let is_of_group = |set: &&Set| Group::of(&Test::of(&[set])) == group;
    sets.iter().filter(is_of_group).cloned().collect()
}

/// The mutants that pass the `list`, though they are wrong on one of the first `depth` sets of a
/// group's pool. The counts are printed.
pub fn missed(file: &'static str, list: &[Set], depth: usize) -> Vec<String> {
    let mut others = Vec::new();
    for group in SMALL_GROUPS {
        others.extend(pool(group).into_iter().take(depth));
    }
    let methods = methods(file);
    for solution in methods.iter().map(Method::unchanged) {
        let failed = list.iter().chain(&others).find(|set| solution.fails(set));
        assert_eq!(failed, None, "the method is wrong: {}", solution.name);
    }

    let mut caught = 0;
    let mut missed = Vec::new();
    for mutant in methods.iter().flat_map(Method::mutants) {
        if list.iter().any(|set| mutant.fails(set)) {
            caught += 1;
        } else if let Some(set) = others.iter().find(|set| mutant.fails(set)) {
            missed.push(format!("It misses {set:?} for {}", mutant.name));
        }
    }
    let wrong = caught + missed.len();
    println!("// Of {wrong} wrong mutants, the list catches {caught}.");
    missed
}
