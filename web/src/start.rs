//! The ways to begin a game.

use std::ops::{Range, RangeInclusive};

use diffgame_core::{Foul, Match, Names, Number, Opening, Position, replay, replay_readable_part};
use oorandom::Rand32;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Table, advice, expect_room, typed, words::typeset};

const MAX_TYPED_BYTES: usize = 1_000_000;

/// The numbers of a random start are multiples of one of these, so there is often a gcd to find.
const RANDOM_FACTORS: Range<u32> = 1..7;
const RANDOM_SIZES: Range<u32> = 2..4;
const MAX_RANDOM_NUMBER: u32 = 60;
const MOVES_WORTH_PLAYING: RangeInclusive<u64> = 5..=24;

#[wasm_bindgen]
impl Table {
    /// Starts from typed numbers, which are read as the first line of a transcript is.
    #[wasm_bindgen(js_name = ofSet)]
    pub fn of_set(text: &str) -> Result<Table, String> {
        if text.len() > MAX_TYPED_BYTES {
            return Err("a start may have up to a million characters".into());
        }
        let line = text.replace(['\r', '\n'], " ");
        let read =
            replay(line.as_bytes()).map_err(|error| advice::on_typed_start(&line, &error))?;
        expect_room(&read.position, 0)?;
        Ok(Self::new(read.position))
    }

    /// Goes on from a transcript, up to its first illegal move or unreadable line.
    #[wasm_bindgen(js_name = ofTranscript)]
    pub fn of_transcript(bytes: &[u8]) -> Result<Table, String> {
        let (read, unreadable) =
            replay_readable_part(bytes).map_err(|error| advice::on_file(&error))?;
        expect_room(&read.position, 0)?;
        let remarks = read.notes(&Names::default());
        let mut table = Self::new(read.position);
        if let Some(foul) = &read.foul {
            table.notes.push(note_on_foul(foul, &table.game));
        } else if let Some(error) = unreadable {
            table.notes.push(typeset(format!(
                "the game stops before line {}, because {}",
                error.line(),
                error.message()
            )));
        }
        table.notes.extend(remarks.iter().map(typeset));
        Ok(table)
    }

    /// Starts with each side picking a number.
    #[wasm_bindgen(js_name = ofOpening)]
    pub fn of_opening(up_to: &str) -> Result<Table, String> {
        match typed::number(up_to).and_then(Opening::new) {
            Some(opening) => Ok(Self::new(opening)),
            None => Err("the largest pick must be a whole number from 2 up, like 31".into()),
        }
    }

    /// Starts from two or three small numbers, with a game worth playing.
    #[wasm_bindgen(js_name = ofRandomSet)]
    pub fn of_random_set(seed: u32) -> Table {
        let mut random = Rand32::new(seed.into());
        loop {
            let numbers = random_numbers(&mut random);
            if let Ok(start) = Position::from_u64s(&numbers)
                && is_worth_playing(&start)
            {
                return Self::new(start);
            }
        }
    }

    /// Plays a stored game again: the opening picks that led to it, and then its moves.
    pub fn resume(
        &mut self,
        first_pick: Option<String>,
        transcript: Option<String>,
    ) -> Result<(), String> {
        if let Some(pick) = &first_pick {
            self.take(pick)?;
        }
        let Some(transcript) = transcript else {
            return Ok(());
        };
        let stored = replay(transcript.as_bytes()).map_err(typeset)?.position;
        let second_pick = stored
            .start()
            .map(Number::to_string)
            .find(|number| Some(number) != first_pick.as_ref());
        if let Some(pick) = &second_pick {
            self.take(pick)?;
        }
        for played in stored.history() {
            self.take(&played.to_string())?;
        }
        Ok(())
    }
}

/// Why `game` stops before an illegal move.
fn note_on_foul(foul: &Foul, game: &Match) -> String {
    // Unlike the foul's own reason, a match's refusal does not give away the answer to a wrong sum.
    let reason = match game.clone().enter(&foul.attempt.to_string()) {
        Err(refusal) => refusal.to_string(),
        Ok(_) => foul.reason.to_string(),
    };
    typeset(format!(
        "the game stops before line {}, {:#}, because {reason}",
        foul.line, foul.attempt
    ))
}

/// A few multiples of one factor. They may repeat.
fn random_numbers(random: &mut Rand32) -> Vec<u64> {
    let factor = random.rand_range(RANDOM_FACTORS);
    let size = random.rand_range(RANDOM_SIZES);
    let multipliers = 2..MAX_RANDOM_NUMBER / factor + 1;
    (0..size)
        .map(|_| u64::from(factor * random.rand_range(multipliers.clone())))
        .collect()
}

fn is_worth_playing(start: &Position) -> bool {
    let moves = start.moves_left().to_u64();
    moves.is_some_and(|moves| MOVES_WORTH_PLAYING.contains(&moves))
}
