//! Moves, playouts, routes and the opening, refereed by the rules alone.

use std::collections::{BTreeSet, HashMap};

use dashu_int::{UBig, ops::BitTest};
use diffgame_core::{
    IllegalMove, IllegalPick, Move, Number, Opening, Player, Position, Unreachable,
};
use proptest::prelude::*;

use crate::rules::{Set, new_numbers, played_out, search, seeded, sets_within, winner_if};

fn position(set: &Set) -> Position {
    Position::new(set.iter().map(|&member| member.into())).unwrap()
}

fn big(number: &Number) -> UBig {
    number.to_string().parse().unwrap()
}

fn number(value: &UBig) -> Number {
    value.to_string().parse().unwrap()
}

/// The set after the moves, each of which must be legal.
fn referee(game: &Position, moves: impl IntoIterator<Item = Move>) -> BTreeSet<UBig> {
    let mut set: BTreeSet<UBig> = game.start().map(big).collect();
    for played in game.history().chain(moves) {
        let larger = big(played.larger());
        let smaller = big(played.smaller());
        let difference = big(played.difference());
        assert!(set.contains(&larger) && set.contains(&smaller), "{played}");
        assert!(larger > smaller, "{played}");
        assert_eq!(larger - smaller, difference, "{played}");
        let is_new = set.insert(difference);
        assert!(is_new, "{played}");
    }
    set
}

fn assert_plays_to_the_end(game: &Position, moves: impl IntoIterator<Item = Move>) {
    let end: Vec<UBig> = referee(game, moves).into_iter().collect();
    for (index, larger) in end.iter().enumerate() {
        for smaller in &end[..index] {
            let is_there = end.binary_search(&(larger - smaller)).is_ok();
            assert!(is_there, "{larger} - {smaller} is still a move");
        }
    }
}

fn assert_routes_to(game: &Position, target: &UBig) {
    let route = game.route(&number(target)).unwrap();
    let bits = big(game.outcome().max()).bit_len();
    assert!(
        route.len() <= 6 * bits,
        "{} moves for {bits} bits",
        route.len()
    );
    assert!(referee(game, route).contains(target));
}

#[test]
fn legal_moves_are_the_naive_ones() {
    for set in sets_within(11) {
        let game = position(&set);
        let expected = new_numbers(&set);
        let mut added: Vec<u64> = game
            .legal_moves()
            .map(|legal| legal.difference().to_u64().unwrap())
            .collect();
        added.sort_unstable();
        assert!(added.iter().eq(&expected), "{set:?}");
        assert_eq!(game.is_over(), expected.is_empty());
        assert_eq!(game.any_move().is_none(), expected.is_empty());
        for legal in game.legal_moves().chain(game.any_move()) {
            referee(&game, [legal]);
        }
    }
}

#[test]
fn legal_moves_are_lazy() {
    // Going through its 20 billion pairs first would never end.
    let game = Position::new((1..=200_000_u64).map(|k| (k * k).into())).unwrap();
    assert_eq!(referee(&game, game.legal_moves().take(3)).len(), 200_003);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let start = position(&Set::from([2, 5, 7]));
    let mut game = start.clone();
    for (typed, reason) in [
        ("9 - 7", IllegalMove::NotAMember(9.into())),
        ("7 - 4", IllegalMove::NotAMember(4.into())),
        ("7 - 0", IllegalMove::NotAMember(0.into())),
        ("7 - 7", IllegalMove::SameNumber(7.into())),
        ("7 - 5", IllegalMove::AlreadyThere(2.into())),
        ("5 - 2 = 4", IllegalMove::WrongArithmetic(3.into())),
    ] {
        assert_eq!(game.play(&typed.parse().unwrap()), Err(reason));
        assert_eq!(game, start);
        assert_eq!(game.turn(), Player::First);
        assert_eq!(game.moves_left(), 4.into());
        for number in 0..10 {
            assert_eq!(game.contains(&number.into()), [2, 5, 7].contains(&number));
        }
    }
}

#[test]
fn undo_takes_back_each_move_in_turn() {
    let mut game = position(&Set::from([25, 36]));
    let moves: Vec<Move> = game.random_playout(1, u64::MAX).unwrap().collect();
    for next in &moves {
        let mover = game.turn();
        game.play(next).unwrap();
        assert_eq!(game.added_by(next.difference()), Some(mover));
        assert_eq!(game.turn(), mover.opponent());
    }
    assert_eq!(game.added_by(&25.into()), None);
    for last in moves.iter().rev() {
        assert_eq!(game.undo().as_ref(), Some(last));
        assert!(!game.contains(last.difference()));
    }
    assert_eq!(game.undo(), None);
}

#[test]
fn every_small_set_plays_out_and_routes_to_what_play_can_reach() {
    for set in sets_within(11) {
        let game = position(&set);
        assert_plays_to_the_end(&game, game.playout());
        assert_plays_to_the_end(
            &game,
            game.random_playout(set.iter().sum(), u64::MAX).unwrap(),
        );
        let end = played_out(&set);
        let to_come = (&end - &set).into_iter().map(Number::from);
        assert!(game.missing().eq(to_come), "{set:?}");
        for target in 0..=12 {
            if end.contains(&target) {
                assert_routes_to(&game, &target.into());
            } else {
                assert_eq!(game.route(&target.into()), Err(why_not_in(&end, target)));
            }
        }
    }
}

fn why_not_in(end: &Set, target: u64) -> Unreachable {
    let least = *end.first().unwrap();
    let largest = *end.last().unwrap();
    if target == 0 {
        Unreachable::Zero
    } else if target > largest {
        Unreachable::AboveMax(largest.into())
    } else {
        Unreachable::NotAMultiple(least.into())
    }
}

const PRIMES: [u8; 8] = [2, 3, 5, 7, 11, 13, 251, 241];

/// The number that has each of `PRIMES` as a factor so many times.
fn product_of_primes(exponents: &[usize]) -> UBig {
    let mut product = UBig::ONE;
    for (&prime, &exponent) in PRIMES.iter().zip(exponents) {
        product *= UBig::from(prime).pow(exponent);
    }
    product
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn playouts_finish_a_game_from_any_point(
        values in prop::collection::btree_set(1..200_u32, 1..5),
        factors in prop::collection::vec(1..4_u32, 5),
        shift in prop::sample::select(vec![0, 1, 60, 200]),
        seed in any::<u64>(),
        played in 0..20_u64,
    ) {
        let mut set = BTreeSet::new();
        for (value, factor) in values.iter().zip(factors) {
            let next_multiple = (value / factor + 1) * factor;
            set.insert(UBig::from(next_multiple) << shift);
        }
        let mut game = Position::new(set.iter().map(number)).unwrap();
        for next in game.random_playout(seed, played).unwrap() {
            game.play(&next).unwrap();
        }
        assert_plays_to_the_end(&game, game.playout());
        assert_plays_to_the_end(&game, game.random_playout(seed, u64::MAX).unwrap());
    }

    /// Members that share most of their prime factors lower the gcd a little at a time.
    #[test]
    fn routes_are_short(
        exponents in prop::collection::vec(prop::collection::vec(0..12_usize, 8), 2..9),
        weights in prop::collection::vec(any::<u128>(), 9),
    ) {
        let set: BTreeSet<UBig> = exponents.iter().map(|row| product_of_primes(row)).collect();
        let game = Position::new(set.iter().map(number)).unwrap();
        // Any sum of members is a multiple of their gcd.
        let sum: UBig = set.iter().zip(weights).map(|(member, weight)| member * weight).sum();
        let max = set.last().unwrap();
        assert_routes_to(&game, &(max - sum % max));
    }
}

#[test]
fn routes_are_short_where_subtraction_is_hopeless() {
    assert_routes_to(&position(&Set::from([2, 999_999_999])), &UBig::ONE);
    let primes: Vec<u32> = (2..500).filter(|n| (2..*n).all(|d| n % d != 0)).collect();
    let primorial: UBig = primes.iter().map(|&p| UBig::from(p)).product();
    let game = Position::new(primes.iter().map(|&p| number(&(&primorial / p)))).unwrap();
    for target in [UBig::ONE, &primorial / 5_u8 + 1_u8] {
        assert_routes_to(&game, &target);
    }
}

#[test]
fn a_long_random_game_ends() {
    for start in [[2, 100_001], [100_000, 100_001]] {
        let game = position(&Set::from(start));
        assert_eq!(
            referee(&game, game.random_playout(3, u64::MAX).unwrap()).len(),
            100_001
        );
    }
}

#[test]
fn a_random_game_too_long_to_remember_is_refused_unless_it_stops_early() {
    let game = position(&Set::from([1, 20_000_001]));
    assert!(game.random_playout(1, u64::MAX).is_err());
    assert_eq!(
        referee(&game, game.random_playout(1, 50).unwrap()).len(),
        52
    );
}

/// Plays a game by the rules. That all its lines are equally long is searched in `outcome.rs`.
fn first_wins(x: u64, y: u64) -> bool {
    let set = Set::from([x, y]);
    if x.max(y) <= 10 {
        return search(&set, &mut HashMap::new()).mover_wins;
    }
    let moves = played_out(&set).len() - set.len();
    moves % 2 == 1
}

#[test]
fn the_opening_strategy_agrees_with_a_search() {
    let mut first_wins_with = HashMap::new();
    for pick in 1..=30 {
        for reply in (1..=30).filter(|&reply| reply != pick) {
            first_wins_with.insert((pick, reply), first_wins(pick, reply));
        }
    }
    for top in 2..=30 {
        let beats_every_reply =
            |pick: u64| (1..=top).all(|reply| reply == pick || first_wins_with[&(pick, reply)]);
        let first_can_win = (1..=top).any(beats_every_reply);

        let fresh = Opening::new(top.into()).unwrap();
        assert_eq!(fresh.winner(), winner_if(first_can_win), "{top}");
        let best_pick = fresh.best_pick().to_u64().unwrap();
        assert_eq!(beats_every_reply(best_pick), first_can_win, "{top}");

        for pick in 1..=top {
            let is_winning = beats_every_reply(pick);
            let mut opening = fresh.clone();
            assert_eq!(opening.pick(pick.into()), Ok(None));
            assert_eq!(opening.winner(), winner_if(is_winning), "{pick} of {top}");
            let reply = opening.best_pick().to_u64().unwrap();
            assert_eq!(
                first_wins_with[&(pick, reply)],
                is_winning,
                "{pick} of {top}"
            );
            let start = position(&Set::from([pick, reply]));
            assert_eq!(opening.pick(reply.into()), Ok(Some(start)));
        }
    }
}

#[test]
fn opening_picks_are_different_and_in_range() {
    assert!(Opening::new(1.into()).is_none());
    let mut opening = Opening::new(5.into()).unwrap();
    for outside in [0, 6] {
        assert_eq!(
            opening.pick(outside.into()).unwrap_err(),
            IllegalPick::OutOfRange(5.into())
        );
    }
    opening.pick(5.into()).unwrap();
    assert_eq!(
        opening.pick(5.into()).unwrap_err(),
        IllegalPick::Taken(5.into())
    );
    assert_eq!(opening.turn(), Player::Second);
    assert_eq!(opening.undo(), Some(5.into()));
    assert_eq!(opening.turn(), Player::First);
}
