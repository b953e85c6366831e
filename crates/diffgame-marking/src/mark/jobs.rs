//! Trying the hand-ins of a class, several at a time.

use std::{
    path::Path,
    sync::{
        Mutex,
        mpsc::{self, Sender},
    },
    thread,
};

use anyhow::Result;
use diffgame_judge::{head_start, process::is_interrupted, trial::Trial};

use super::{
    marker::{Instructions, Marker},
    trials::Trials,
};
use crate::export::HandIn;

/// Tries the hand-ins at these `places`, and hands over each result as soon as it is ready.
pub fn try_hand_ins(
    hand_ins: &[HandIn],
    places: Vec<usize>,
    instructions: Instructions,
    trial: &Trial,
    mut on_tried: impl FnMut(usize, Trials) -> Result<()>,
) -> Result<()> {
    // Builds share their work only in a sandbox, which keeps them from changing it.
    let mut sandbox = trial.sandbox.cloned();
    let _shared_work = match &mut sandbox {
        Some(sandbox) => Some(head_start(&readable_files(hand_ins, &places), sandbox)?),
        None => None,
    };
    // Each job tries one hand-in at a time.
    let one_job = Trial {
        jobs: 1,
        sandbox: sandbox.as_ref(),
        ..*trial
    };
    let marker = Marker::new(instructions, one_job);
    let try_at = |place: usize| marker.try_hand_in(&hand_ins[place]);

    let mut met_a_full_disk = Vec::new();
    in_parallel(places, trial.jobs, &try_at, |place, trials| {
        if trials.met_a_full_disk {
            met_a_full_disk.push(place);
            return Ok(());
        }
        on_tried(place, trials)
    })?;
    // A classmate's program may have filled it, so each of these is tried again alone.
    in_parallel(met_a_full_disk, 1, &try_at, on_tried)
}

fn readable_files<'a>(hand_ins: &'a [HandIn], places: &[usize]) -> Vec<&'a Path> {
    let files = places.iter().flat_map(|&place| &hand_ins[place].files);
    let readable = files.filter(|file| file.obstacle.is_none());
    readable.map(|file| file.path.as_path()).collect()
}

type TryAt<'a> = &'a (dyn Fn(usize) -> Trials + Sync);

fn in_parallel(
    mut places: Vec<usize>,
    jobs: usize,
    try_at: TryAt,
    mut on_tried: impl FnMut(usize, Trials) -> Result<()>,
) -> Result<()> {
    // The jobs take from its end.
    places.reverse();
    let queue = Mutex::new(places);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..jobs {
            let sender = sender.clone();
            scope.spawn(|| work(&queue, try_at, sender));
        }
        // The loop below ends once every sender is gone.
        drop(sender);
        for (place, trials) in receiver {
            on_tried(place, trials)?;
        }
        Ok(())
    })
}

/// One job's work: it tries hand-ins until none is left, or the results are no longer wanted.
fn work(queue: &Mutex<Vec<usize>>, try_at: TryAt, results: Sender<(usize, Trials)>) {
    loop {
        let Some(place) = queue.lock().expect("no job panics").pop() else {
            return;
        };
        let trials = try_at(place);
        if is_interrupted() {
            // A trial that was interrupted says nothing of the student.
            return;
        }
        let sent = results.send((place, trials));
        if sent.is_err() {
            return;
        }
    }
}
