//! The ways to begin a game, and their refusals in a pupil's words.

use diffgame_core::{Match, Names, Opening, Position, ReadErrorKind, replay};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Table, expect_room, typeset};

const MAX_TYPED_BYTES: usize = 1_000_000;

fn table_of(game: impl Into<Match>) -> Table {
    Table { game: game.into(), notes: Vec::new() }
}

fn advice(fault: ReadErrorKind) -> &'static str {
    match fault {
        ReadErrorKind::DecimalPoint => "use whole numbers, like 25, 36",
        ReadErrorKind::NotPositive => "use numbers from 1 up, like 25, 36",
        ReadErrorKind::Thousands => "write each number with no comma or space inside it, like 1000, 2501",
        ReadErrorKind::MixedSeparators => "put a comma between each two numbers, like 6, 10, 15",
        ReadErrorKind::Repeat => "use each number only once, like 25, 36",
        ReadErrorKind::SeveralSets => "give just one list of numbers, like 25, 36",
        ReadErrorKind::TooLarge => "use numbers of up to 1,000 digits, like 25, 36",
        _ => "write the starting numbers in digits, like 25, 36",
    }
}

#[wasm_bindgen]
impl Table {
    /// Starts from typed numbers, which are read as the first line of a transcript is.
    #[wasm_bindgen(js_name = ofSet)]
    pub fn of_set(text: &str) -> Result<Table, String> {
        if text.len() > MAX_TYPED_BYTES {
            return Err("a start may have up to a million characters".into());
        }
        let line = text.replace(['\r', '\n'], " ");
        let start = replay(line.as_bytes()).map_err(|error| advice(error.kind()))?.position;
        expect_room(&start, 0)?;
        Ok(table_of(start))
    }

    /// Goes on from a transcript, up to its first illegal move.
    #[wasm_bindgen(js_name = ofTranscript)]
    pub fn of_transcript(bytes: &[u8]) -> Result<Table, String> {
        let found = replay(bytes).map_err(|error| match error.io_error() {
            Some(cause) => cause.to_string(),
            None => format!("line {}: {}", error.line(), error.message()),
        })?;
        expect_room(&found.position, 0)?;
        let mut notes = found.notes(&Names::default());
        if found.titles_skipped > 0 {
            notes.push("words above the starting numbers were skipped".into());
        }
        let mut game = Match::from(found.position);
        // The match words the reason without giving away the answer to a wrong sum.
        if let Some(foul) = found.foul
            && let Err(reason) = game.enter(&foul.attempt.to_string())
        {
            let (line, attempt) = (foul.line, foul.attempt);
            notes.insert(0, format!("the game stops before line {line}, {attempt:#}, because {reason}"));
        }
        Ok(Self { game, notes: notes.into_iter().map(typeset).collect() })
    }

    /// Starts with each side picking a number.
    #[wasm_bindgen(js_name = ofOpening)]
    pub fn of_opening(up_to: &str) -> Result<Table, String> {
        let opening = up_to.trim().parse().ok().and_then(Opening::new);
        Ok(table_of(opening.ok_or("the largest pick must be a whole number from 2 up, like 31")?))
    }

    /// Starts from two or three numbers up to 60, with a game worth playing and often a gcd to find.
    #[wasm_bindgen(js_name = ofRandomSet)]
    pub fn of_random_set(seed: u32) -> Table {
        let mut random = oorandom::Rand32::new(seed.into());
        loop {
            let (unit, size) = (random.rand_range(1..7), random.rand_range(2..4));
            let set = (0..size).map(|_| u64::from(unit * random.rand_range(2..60 / unit + 1)).into());
            if let Ok(game) = Position::new(set)
                && (5.into()..=24.into()).contains(&game.moves_left())
            {
                return table_of(game);
            }
        }
    }

    /// Plays a stored game again: the opening picks that led to it, and then its moves.
    pub fn resume(&mut self, first_pick: Option<String>, transcript: Option<String>) -> Result<(), String> {
        let mut steps = Vec::from_iter(first_pick);
        if let Some(transcript) = transcript {
            let stored = replay(transcript.as_bytes()).map_err(typeset)?.position;
            steps.extend(stored.start().map(ToString::to_string).find(|pick| !steps.contains(pick)));
            steps.extend(stored.history().map(|played| played.to_string()));
        }
        steps.iter().try_for_each(|step| self.enter(step))
    }
}
