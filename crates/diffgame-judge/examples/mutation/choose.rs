//! Choosing a few sets of a pool that catch every wrong solution, and most of them several times.

use std::ops::RangeInclusive;

/// Something that the sets must do: catch one wrong solution, or have one shape.
#[derive(Clone)]
pub struct Goal {
    /// The places in the pool of the sets that do it.
    pub met_by: Vec<usize>,
    pub weight: f64,
}

impl Goal {
    fn times_met(&self, chosen: &[usize]) -> usize {
        let meets_it = |place: &&usize| self.met_by.binary_search(place).is_ok();
        chosen.iter().filter(meets_it).count()
    }
}

pub fn unmet(goals: &[Goal], chosen: &[usize]) -> usize {
    let is_unmet = |goal: &&Goal| goal.times_met(chosen) == 0;
    goals.iter().filter(is_unmet).count()
}

/// What it is worth to meet a goal for the first time, the second, and so on. A mutant that is
/// caught only once has relatives in other methods that are not caught.
const WORTH: [f64; 5] = [100.0, 4.0, 1.0, 0.3, 0.1];
const ROUNDS: RangeInclusive<usize> = 5..=100;

/// The places of `count` sets of the pool that best add to those `given`, the strongest first.
/// Among equals, the earlier set of the pool is taken.
pub fn choose(goals: &[Goal], pool_size: usize, given: &[usize], count: usize) -> Vec<usize> {
    let everything: Vec<usize> = (0..pool_size).collect();
    let total = given.len() + count;
    let mut chosen = greedily(goals, &everything, given, total);
    let mut reweighed = goals.to_vec();
    for round in 1..=*ROUNDS.end() {
        // An early pick may add little once the later ones are there, so each is picked again.
        for _ in 0..count {
            chosen.remove(given.len());
            chosen = greedily(&reweighed, &everything, &chosen, total);
        }
        if ROUNDS.contains(&round) && unmet(goals, &chosen) == 0 {
            break;
        }
        for goal in &mut reweighed {
            if goal.times_met(&chosen) == 0 {
                goal.weight += 1.0;
            }
        }
    }
    greedily(goals, &chosen[given.len()..], &[], count)
}

fn greedily(goals: &[Goal], candidates: &[usize], given: &[usize], count: usize) -> Vec<usize> {
    let mut chosen = given.to_vec();
    while chosen.len() < count {
        chosen.push(best_addition(goals, candidates, &chosen));
    }
    chosen
}

fn best_addition(goals: &[Goal], candidates: &[usize], chosen: &[usize]) -> usize {
    let mut gains = vec![0.0; candidates.iter().max().map_or(0, |last| last + 1)];
    for goal in goals {
        let Some(worth) = WORTH.get(goal.times_met(chosen)) else {
            continue;
        };
        for &place in &goal.met_by {
            if let Some(gain) = gains.get_mut(place) {
                *gain += goal.weight * worth;
            }
        }
    }
    let unused = candidates.iter().filter(|place| !chosen.contains(place));
    let best = unused.min_by(|&&one, &&other| f64::total_cmp(&gains[other], &gains[one]));
    *best.expect("there are more sets than are wanted")
}
