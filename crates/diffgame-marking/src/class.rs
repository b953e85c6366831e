//! The marking of a class, from its hand-ins on:
//! trials, a mark or a review, the instructor's decision, and the files.

use anyhow::Result;
use diffgame_judge::{process::is_interrupted, trial::Trial};

use crate::{
    export::HandIn,
    mark::{Copies, Decision, Instructions, Marked, try_hand_ins},
    results::MarksFolder,
};

/// Hands over each result, with the place of its hand-in, as soon as it is ready. Returns how many
/// students' results were kept from an earlier run in the `folder`.
pub fn mark_class<'a>(
    hand_ins: &'a [HandIn],
    instructions: Instructions,
    trial: &Trial,
    folder: Option<&mut MarksFolder>,
    mut on_marked: impl FnMut(usize, Marked<'a>),
) -> Result<usize> {
    let copies = Copies::among(hand_ins);
    let Some(folder) = folder else {
        let all = (0..hand_ins.len()).collect();
        try_hand_ins(hand_ins, all, instructions, trial, |place, trials| {
            on_marked(
                place,
                Marked::new(&hand_ins[place], trials, Decision::default(), &copies),
            );
            Ok(())
        })?;
        return Ok(0);
    };

    let mut untried = Vec::new();
    let mut kept = 0;
    for (place, hand_in) in hand_ins.iter().enumerate() {
        let Some(trials) = folder.earlier_trials(place) else {
            untried.push(place);
            continue;
        };
        let marked = Marked::new(hand_in, trials, folder.decision(place), &copies);
        folder.add(place, &marked)?;
        on_marked(place, marked);
        kept += usize::from(hand_in.student.is_some());
    }
    folder.write_tables()?;
    // From here on no file holds an old mark, whenever the run is interrupted.
    folder.remove_the_outdated()?;

    try_hand_ins(hand_ins, untried, instructions, trial, |place, trials| {
        folder.keep_trials(place, &trials)?;
        let marked = Marked::new(&hand_ins[place], trials, folder.decision(place), &copies);
        folder.add(place, &marked)?;
        on_marked(place, marked);
        folder.write_tables()
    })?;
    if !is_interrupted() {
        folder.finish()?;
    }
    Ok(kept)
}
