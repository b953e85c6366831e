//! The answer, against the rules.

use std::collections::HashMap;

use dashu_int::{UBig, ops::Gcd};
use diffgame_core::{Format, Number, Player, Reader, SetError, outcome, winner};
use proptest::prelude::*;

use crate::rules;

#[test]
fn agrees_with_a_search_on_every_set_within_12() {
    let mut known = HashMap::new();
    let mut text = String::from("4095\n");
    let mut winners = Vec::new();
    for set in rules::sets_within(12) {
        let lines = rules::search(&set, &mut known);
        let expected = rules::winner_if(lines.mover_wins);
        let values = Vec::from_iter(set);
        assert_eq!(winner(&values), Ok(expected), "{values:?}");

        let numbers: Vec<Number> = values.iter().map(|&value| value.into()).collect();
        let game = outcome(&numbers).unwrap();
        assert_eq!(game.winner(), expected, "{values:?}");
        let moves = game.moves().to_u64().unwrap();
        assert_eq!(Vec::from_iter(lines.lengths), [moves], "{values:?}");

        let written: Vec<String> = values.iter().map(u64::to_string).collect();
        text += &format!("{}\n{}\n", values.len(), written.join(", "));
        winners.push(expected);
    }
    let mut reader = Reader::new(text.as_bytes(), Format::Multi);
    assert_eq!(
        reader.winners().map(Result::unwrap).collect::<Vec<_>>(),
        winners
    );
}

#[test]
fn well_known_sets_have_their_winners() {
    for set in [&[2, 3][..], &[5, 3], &[8, 10], &[1, 2, 10]] {
        assert_eq!(winner(set), Ok(Player::First), "{set:?}");
    }
    for set in [
        &[5, 6, 7][..],
        &[1, 2],
        &[1, 4, 7],
        &[10, 20, 30, 40],
        &[25, 36],
        &[u64::MAX],
    ] {
        assert_eq!(winner(set), Ok(Player::Second), "{set:?}");
    }
}

#[test]
fn refuses_what_is_not_a_set() {
    let large: Number = "1e30".parse().unwrap();
    assert_eq!(winner(&[]), Err(SetError::Empty));
    assert_eq!(winner(&[3, 0]), Err(SetError::Zero));
    assert_eq!(winner(&[41, 7, 41]), Err(SetError::Repeat(41.into())));
    assert_eq!(outcome(&[]), Err(SetError::Empty));
    assert_eq!(outcome(&[0.into()]), Err(SetError::Zero));
    assert_eq!(
        outcome(&[large.clone(), 5.into(), large.clone()]),
        Err(SetError::Repeat(large))
    );
}

prop_compose! {
    /// A value of 1 to 130 bits.
    fn value()(
        bits in 1..u64::MAX,
        bits_dropped in 0..64_u32,
        is_wide in any::<bool>(),
        twos in 0..3_usize,
    ) -> UBig {
        let narrow = UBig::from((bits >> bits_dropped).max(1));
        let factor = if is_wide { bits | 1 } else { 1 };
        (narrow * factor) << twos
    }
}

prop_compose! {
    /// Distinct values in no order, with a common factor that has an odd and an even part.
    fn set()(
        values in prop::collection::vec(value(), 1..12),
        twos in 0..70_usize,
        half_of_odd in 0..50_u32,
    ) -> Vec<UBig> {
        let factor = UBig::from(2 * half_of_odd + 1) << twos;
        let mut set = Vec::new();
        for value in values {
            let member = value * &factor;
            if !set.contains(&member) {
                set.push(member);
            }
        }
        set
    }
}

proptest! {
    #![proptest_config(rules::seeded(1000))]

    #[test]
    fn or_rule_equals_gcd_rule(values in set()) {
        let gcd = values.iter().fold(UBig::ZERO, |gcd, value| gcd.gcd(value));
        let moves = values.iter().max().unwrap() / &gcd - values.len();
        let expected = rules::winner_if(&moves % 2_u8 == 1);

        let written: Vec<String> = values.iter().map(UBig::to_string).collect();
        let text = format!("[{}]", written.join(" "));
        let by_or_rule = Reader::new(text.as_bytes(), Format::Lists).next_winner().unwrap();
        prop_assert_eq!(by_or_rule, Some(expected));

        let game = Reader::new(text.as_bytes(), Format::Lists).next_outcome().unwrap().unwrap();
        prop_assert_eq!(game.gcd().to_string(), gcd.to_string());
        prop_assert_eq!(game.moves().to_string(), moves.to_string());

        let set: Vec<Number> = written.iter().map(|value| value.parse().unwrap()).collect();
        prop_assert_eq!(outcome(&set).unwrap(), game);
    }
}
