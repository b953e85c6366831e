//! The shapes on which rare bugs live. Each small group must have them, whatever the mutants say.

use diffgame_judge::problem::{SMALL_SIZE, SMALL_VALUE, gcd_of, max_of, sorted};

/// The shapes that a set has.
pub fn shapes(set: &[u64]) -> Vec<String> {
    let rising = sorted(set);
    let moves = max_of(set) / gcd_of(set) - set.len() as u64;
    let winner = if moves % 2 == 1 { "first" } else { "second" };
    let mut shapes = Vec::new();
    if set.len() <= 3 {
        let ranks: Vec<_> = set.iter().flat_map(|x| rising.binary_search(x)).collect();
        shapes.push(format!("the order {ranks:?}"));
        let gcd_decides = (max_of(set) - set.len() as u64) % 2 != moves % 2;
        if gcd_decides {
            shapes.push(format!("the order {ranks:?}, and the gcd decides"));
        }
        if gcd_decides && set.len() == 2 {
            let divides = rising[0] == gcd_of(set);
            shapes.push(format!("the order {ranks:?}, and one divides: {divides}"));
        }
    }
    for (shape, has_it) in [
        ("a 1", rising[0] == 1),
        ("a square as the least value", is_square(rising[0])),
        ("a square as the largest value", is_square(max_of(set))),
        ("a sum of two others", has_a_sum(&rising)),
        ("two values", set.len() == 2),
        ("a finished game, or one less a number", moves <= 1),
    ] {
        if has_it {
            shapes.push(format!("{shape}, won by the {winner} player"));
        }
    }
    if set.len() == SMALL_SIZE {
        shapes.push("the most values".into());
    }
    if max_of(set) == SMALL_VALUE {
        shapes.push("the largest value".into());
    }
    shapes
}

fn is_square(value: u64) -> bool {
    value > 1 && value.isqrt().pow(2) == value
}

fn has_a_sum(rising: &[u64]) -> bool {
    (0..rising.len()).any(|place| {
        let mut sums = rising[..place].iter().map(|less| less + rising[place]);
        sums.any(|sum| rising.contains(&sum))
    })
}
