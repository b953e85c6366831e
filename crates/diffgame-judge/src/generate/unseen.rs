//! The tests of `grade` that depend on the seed, so that a table of stored answers fails.
//!
//! Finding bugs is the job of the fixed tests. These are plain on purpose, a few values in rising
//! order, as a rare bug that only they met would get a mark that depends on the seed.

use diffgame_core::Player;

use super::{draw, generated::Generated, random::Random};
use crate::problem::{Group, Problem, SMALL_CASES, SMALL_SIZE, SMALL_VALUE, Set};

/// With three cases, a game this long is still quick to play out.
const LONGEST_SMALL_GAME: u64 = 50;
const MOST_DRAWS: usize = 100;

/// A test of the group whose first case has this winner, unless the limits leave too few of those.
pub fn unseen_test(
    random: &mut Random,
    problem: Problem,
    group: Group,
    winner: Player,
) -> Option<Generated> {
    let (count, least_size) = match group {
        // Where the values are small, only many cases or many values make a test large.
        Group::Limits if problem.max_value < 2 * SMALL_VALUE => (SMALL_CASES + 1, SMALL_SIZE + 1),
        _ => (3, 4),
    };
    // The size is settled first, so that it says nothing of the winner.
    let size = (least_size + random.index(2)).min(problem.max_size);
    for _ in 0..MOST_DRAWS {
        let cases = (0..count.min(problem.max_cases))
            .map(|_| plain_set(random, problem, group, size))
            .collect();
        let drawn = Generated::new("unseen", cases);
        if Group::of(&drawn.test) == group && drawn.test.winners()[0] == winner {
            return Some(drawn);
        }
    }
    None
}

fn plain_set(random: &mut Random, problem: Problem, group: Group, size: usize) -> Set {
    let limit = problem.max_value;
    match group {
        Group::Basic => draw::coprime_set(random, size, limit.min(LONGEST_SMALL_GAME)),
        Group::Gcd => even_set(random, size as u64, limit.min(2 * LONGEST_SMALL_GAME)),
        Group::Limits => even_set(random, size as u64, limit),
    }
}

/// The values are even if there is room, so that ignoring the gcd is no better than a guess.
fn even_set(random: &mut Random, size: u64, limit: u64) -> Set {
    let unit = if limit >= 4 * size { 2 } else { 1 };
    let most = limit / unit;
    let top = random.between(size.max(most / 2), most);
    let steps = random.rising_to(top, size);
    steps.iter().map(|step| step * unit).collect()
}
