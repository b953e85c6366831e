//! A match and its proof, checked by the rules alone.

use diffgame_core::{Match, Names, Opening, Player, Position, Step};

use crate::rules::{Set, new_numbers, played_out, sets_within};

fn position(set: &Set) -> Position {
    Position::from_u64s(&Vec::from_iter(set.clone())).unwrap()
}

fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

#[test]
fn a_lone_number_is_taken_exactly_when_it_can_be_added() {
    for set in sets_within(8) {
        for number in 0..=9 {
            let mut game = Match::from(position(&set));
            let is_taken = game.enter(&number.to_string()).is_ok();
            assert_eq!(
                is_taken,
                new_numbers(&set).contains(&number),
                "{number} on {set:?}"
            );
            let mut expected = Vec::from_iter(set.clone());
            if is_taken {
                expected.push(number);
            }
            let members = game.position().unwrap().members();
            let board: Vec<u64> = members.map(|member| member.to_u64().unwrap()).collect();
            assert_eq!(board, expected);
        }
    }
}

#[test]
fn undo_returns_to_each_turn_of_a_person() {
    let from_an_opening = Match::from(Opening::new(7.into()).unwrap());
    let from_a_set = Match::from(position(&Set::from([4, 9])));
    for computer in [None, Some(Player::First), Some(Player::Second)] {
        for mut game in [from_an_opening.clone(), from_a_set.clone()] {
            game.seat_computer(computer);
            assert_plays_and_undoes(game);
        }
    }
}

/// A match as a person found it, and how many steps it had by then.
struct PersonsTurn {
    game: Match,
    steps_before: usize,
}

fn assert_plays_and_undoes(mut game: Match) {
    let mut persons_turns = Vec::new();
    let mut steps: Vec<Step> = Vec::new();
    while !game.is_over() {
        let mover = [Player::First, Player::Second][steps.len() % 2];
        assert_eq!(game.turn(), mover);
        if !game.is_computers_turn() {
            persons_turns.push(PersonsTurn {
                game: game.clone(),
                steps_before: steps.len(),
            });
        }
        steps.push(game.advance().unwrap());
        assert_eq!(game.last_step().as_ref(), steps.last());
    }
    assert_eq!(game.winner(), game.turn().opponent());

    for turn in persons_turns.into_iter().rev() {
        assert!(game.can_undo());
        assert_eq!(game.undo(), steps.split_off(turn.steps_before));
        assert_eq!(game, turn.game);
    }
    assert!(!game.can_undo());
    assert_eq!(game.undo(), []);
}

/// The sums in the first step of the proof, which finds the gcd.
fn working(set: &[u64]) -> Vec<String> {
    let mut proof = Position::from_u64s(set).unwrap().proof(&Names::default());
    proof.remove(0).working
}

#[test]
fn the_proof_takes_in_each_number_and_ends_on_the_gcd_of_all() {
    let expected = [
        "15 - 10 = 5",
        "10 - (2 x 5) = 0, so 10 and 15 have gcd 5",
        "Take in the next starting number that 5 does not divide: 6",
        "6 - 5 = 1",
        "5 - (5 x 1) = 0, so 6, 10 and 15 have gcd 1",
    ];
    assert_eq!(working(&[6, 10, 15]), expected);
    for set in sets_within(10).filter(|set| (2..=5).contains(&set.len())) {
        let gcd = (1..=10)
            .rev()
            .find(|divisor| set.iter().all(|member| member % divisor == 0));
        let last = working(&Vec::from_iter(set.clone())).pop().unwrap();
        let named = numbers_in(last.split_once(", so ").unwrap().1);
        assert!(named.into_iter().eq(set.into_iter().chain(gcd)), "{last}");
    }
    let last = working(&[4, 6, 8, 10, 12, 14]).pop().unwrap();
    assert!(last.ends_with("these 6 numbers have gcd 2"), "{last}");
}

#[test]
fn the_proof_of_an_opening_uses_its_limit() {
    for (limit, claim, result) in [
        (31, "31, which is odd", "Alice wins by picking 31"),
        (30, "30, which is even", "Bob can beat"),
    ] {
        let last = Match::from(Opening::new(limit.into()).unwrap())
            .proof(&Names::default())
            .pop()
            .unwrap();
        assert!(
            last.claim.contains(claim) && last.reasons.concat().contains(result),
            "{last:?}"
        );
    }
}

#[test]
fn the_proof_of_an_opening_ends_with_who_wins_after_the_first_pick() {
    // {17, 18} has 16 moves and {30, 29} has 28. With 31, the game ends with 31 numbers.
    for (pick, result) in [
        ("17", "Bob wins by answering with 18."),
        ("30", "Bob wins by answering with 29."),
        ("31", "so Alice will win."),
    ] {
        let mut game = Match::from(Opening::new(31.into()).unwrap());
        game.enter(pick).unwrap();
        let last = game.proof(&Names::default()).pop().unwrap();
        assert_eq!(last.claim, format!("Alice has picked {pick}."));
        assert!(last.reasons.concat().ends_with(result), "{last:?}");
    }
}

/// All small sets, one with a long working, and one whose gcd falls twice.
fn sets_to_prove() -> impl Iterator<Item = Set> {
    sets_within(10).chain([Set::from([89, 144]), Set::from([60, 90, 100, 105])])
}

#[test]
fn a_proof_gives_the_games_gcd_length_and_winner() {
    for set in sets_to_prove() {
        let end = played_out(&set);
        let moves = end.len() - set.len();
        let proof = position(&set).proof(&Names::default());
        let count = proof.last().unwrap();
        let conclusion = count.reasons.last().unwrap();
        let winner = if moves % 2 == 1 { "Alice" } else { "Bob" };
        assert!(conclusion.contains(&format!("so {winner} w")), "{proof:?}");
        if set.len() > 1 {
            assert_eq!(numbers_in(&proof[0].claim), [*end.first().unwrap()]);
            assert_eq!(numbers_in(&count.claim), [moves as u64]);
        }
    }
}

#[test]
fn every_sum_in_a_proof_is_right_and_uses_numbers_of_the_game() {
    for set in sets_to_prove().filter(|set| set.len() > 1) {
        let end = played_out(&set);
        let proof = position(&set).proof(&Names::default());
        let lines = proof.iter().flat_map(|step| &step.working);
        let sums: Vec<&String> = lines.filter(|line| line.contains('=')).collect();
        assert!(!sums.is_empty(), "{set:?}");
        for line in sums {
            let sum = line.split(',').next().unwrap();
            let (from, times, taken, rest) = match numbers_in(sum)[..] {
                [from, taken, rest] => (from, 1, taken, rest),
                [from, times, taken, rest] => (from, times, taken, rest),
                _ => panic!("{line}"),
            };
            assert_eq!(from - times * taken, rest, "{line}");
            assert!(end.contains(&from) && end.contains(&taken), "{line}");
        }
    }
}

#[test]
fn a_proof_does_not_speak_of_sets_and_members() {
    for set in sets_to_prove() {
        let words = format!("{:?}", position(&set).proof(&Names::default()));
        assert!(!words.contains("member"), "{words}");
        assert!(!words.contains(" set"), "{words}");
    }
}
