//! The marking of a class, from its hand-ins on: trials, then a mark or a review.

use anyhow::Result;
use diffgame_judge::trial::Trial;

use crate::{
    export::HandIn,
    mark::{Copies, Instructions, Marked, try_hand_ins},
};

/// Hands over each result, with the place of its hand-in, as soon as it is ready.
pub fn mark_class<'a>(
    hand_ins: &'a [HandIn],
    instructions: Instructions,
    trial: &Trial,
    mut on_marked: impl FnMut(usize, Marked<'a>) -> Result<()>,
) -> Result<()> {
    let copies = Copies::among(hand_ins);
    let places = (0..hand_ins.len()).collect();
    try_hand_ins(hand_ins, places, instructions, trial, |place, trials| {
        on_marked(place, Marked::new(&hand_ins[place], trials, &copies))
    })
}
