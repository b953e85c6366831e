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

/// The mutants that pass a group's part of the `list`, though they are wrong on one of the first
/// `depth` sets of its pool. The counts are printed.
pub fn missed(file: &'static str, list: &[Set], depth: usize) -> Vec<String> {
    let methods = methods(file);
    let mut passing: Vec<_> = methods.iter().flat_map(Method::mutants).collect();
    let mut missed = Vec::new();
    for group in SMALL_GROUPS {
        let listed = sets_of(group, list);
        let mut pool = pool(group);
        pool.truncate(depth);
        for solution in methods.iter().map(Method::unchanged) {
            let failed = listed.iter().chain(&pool).find(|set| solution.fails(set));
            assert_eq!(failed, None, "the method is wrong: {}", solution.name);
        }

        let tried = passing.len();
        passing.retain(|mutant| !listed.iter().any(|set| mutant.fails(set)));
        let caught = tried - passing.len();
        println!("// {group:?}: of {tried} mutants, the list catches {caught}.");
        for mutant in &passing {
            if let Some(set) = pool.iter().find(|set| mutant.fails(set)) {
                missed.push(format!("{group:?} misses {set:?} for {}", mutant.name));
            }
        }
    }
    missed
}
