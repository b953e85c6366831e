//! Works on one piece of the input on a second core, while the next one is read.

use std::{
    mem,
    sync::{
        Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
};

/// How many pieces may be begun and not finished. With room for them from the start, a channel does
/// not fail when the memory runs out.
const MOST_BEGUN: usize = 2;

/// The thread's answer. The piece comes back too, so that its buffers are used again.
struct Done<Piece, Answer> {
    answer: Answer,
    piece: Piece,
}

pub(crate) struct SecondCore<Piece, Answer> {
    pieces: SyncSender<Piece>,
    /// The mutex is never locked. It keeps a `Reader` `Sync`, which a receiver is not.
    answers: Mutex<Receiver<Done<Piece, Answer>>>,
    /// The buffers of the last piece that was done, which the next one reuses.
    spare: Piece,
}

impl<Piece: Default + Send + 'static, Answer: Send + 'static> SecondCore<Piece, Answer> {
    /// `None` where there is no second core, or no threads at all. The thread ends when this is
    /// dropped.
    pub fn start(work: fn(&mut Piece) -> Answer) -> Option<Self> {
        let cores = thread::available_parallelism().ok()?;
        if cores.get() == 1 {
            return None;
        }
        let (piece_sender, piece_receiver) = sync_channel(MOST_BEGUN);
        let (answer_sender, answer_receiver) = sync_channel(MOST_BEGUN);
        thread::Builder::new()
            .spawn(move || work_on_each(work, piece_receiver, answer_sender))
            .ok()?;
        Some(Self {
            pieces: piece_sender,
            answers: Mutex::new(answer_receiver),
            spare: Piece::default(),
        })
    }

    /// Hands `piece` to the thread, and leaves the spare buffers in its place.
    pub fn begin(&mut self, piece: &mut Piece) {
        let spare = mem::take(&mut self.spare);
        let piece = mem::replace(piece, spare);
        self.pieces.send(piece).expect("the thread waits for work");
    }

    /// Waits for the oldest piece that was begun and is not finished.
    pub fn finish(&mut self) -> Answer {
        let answers = self.answers.get_mut().expect("it is never locked");
        let done = answers.recv().expect("the thread answers");
        self.spare = done.piece;
        done.answer
    }
}

fn work_on_each<Piece, Answer>(
    work: fn(&mut Piece) -> Answer,
    pieces: Receiver<Piece>,
    answers: SyncSender<Done<Piece, Answer>>,
) {
    for mut piece in pieces {
        let answer = work(&mut piece);
        let sent = answers.send(Done { answer, piece });
        if sent.is_err() {
            return;
        }
    }
}
