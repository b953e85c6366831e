//! What the page asks of the library. Numbers cross as text, and a refusal is thrown as its message.

mod view;

use diffgame_core::{
    Format, IllegalMove, Match, Names, Number, Opening, Player, Position, Reader, Step, replay,
};
use wasm_bindgen::prelude::wasm_bindgen;

/// The page redraws and stores the game after every move, so it holds less than the library can.
const MAX_DIGITS_HELD: usize = 1_000_000;
const MAX_TYPED_BYTES: usize = 1_000_000;

/// A match, as the page holds it.
#[wasm_bindgen]
pub struct Table {
    game: Match,
    titles_skipped: u64,
}

fn message(error: impl ToString) -> String {
    error.to_string()
}

fn expect_room(game: &Position, more: usize) -> Result<(), String> {
    let limit = MAX_DIGITS_HELD / game.outcome().max().to_string().len();
    match game.len() + more <= limit {
        true => Ok(()),
        false => Err(format!("this page holds up to {limit} numbers of this size")),
    }
}

#[wasm_bindgen]
impl Table {
    /// Starts from a typed set.
    #[wasm_bindgen(js_name = ofSet)]
    pub fn of_set(text: &str) -> Result<Table, String> {
        if text.len() > MAX_TYPED_BYTES {
            return Err("a typed set may have up to a million characters".into());
        }
        let line = text.replace(['\r', '\n'], " ");
        let mut reader = Reader::new(line.as_bytes(), Format::Lists);
        let game = reader.only_position().map_err(|error| match reader.titles_skipped() {
            0 => error.message().to_owned(),
            _ => "expected a set of numbers, found words".into(),
        })?;
        expect_room(&game, 0)?;
        Ok(Self { game: game.into(), titles_skipped: reader.titles_skipped() })
    }

    /// Goes on from a transcript whose moves are all legal.
    #[wasm_bindgen(js_name = ofTranscript)]
    pub fn of_transcript(bytes: &[u8]) -> Result<Table, String> {
        let found = replay(bytes).map_err(|error| format!("line {}: {}", error.line(), error.message()))?;
        if let Some(foul) = found.foul {
            return Err(format!("line {}: {:#} is illegal, as {}", foul.line, foul.attempt, foul.reason));
        }
        expect_room(&found.position, 0)?;
        Ok(Self { game: found.position.into(), titles_skipped: found.titles_skipped })
    }

    /// Starts with each side picking a number.
    #[wasm_bindgen(js_name = ofOpening)]
    pub fn of_opening(up_to: &str) -> Result<Table, String> {
        let opening =
            Opening::new(up_to.parse().map_err(message)?).ok_or("two picks need room up to 2 at least")?;
        Ok(Self { game: opening.into(), titles_skipped: 0 })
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
                return Self { game: game.into(), titles_skipped: 0 };
            }
        }
    }

    /// Plays a stored game again: the opening picks that led to it, and then its moves.
    pub fn resume(&mut self, first_pick: Option<String>, transcript: Option<String>) -> Result<(), String> {
        let mut steps = Vec::from_iter(first_pick);
        if let Some(transcript) = transcript {
            let stored = replay(transcript.as_bytes()).map_err(message)?.position;
            steps.extend(stored.start().map(message).find(|pick| !steps.contains(pick)));
            steps.extend(stored.history().map(message));
        }
        steps.iter().try_for_each(|step| self.enter(step))
    }

    /// Gives the computer the side of this name, or none.
    pub fn seat(&mut self, computer: Option<String>) {
        let is_named = |side: &Player| computer.as_deref() == Some(view::name(*side));
        self.game.seat_computer([Player::First, Player::Second].into_iter().find(is_named));
    }

    /// Refuses a number that no move can begin with.
    #[wasm_bindgen(js_name = expectMember)]
    pub fn expect_member(&self, number: &str) -> Result<(), String> {
        let number: Number = number.parse().map_err(message)?;
        let is_member = self.game.position().is_some_and(|game| game.contains(&number));
        if is_member { Ok(()) } else { Err(message(IllegalMove::NotAMember(number))) }
    }

    /// Takes a turn as it is typed.
    pub fn enter(&mut self, text: &str) -> Result<(), String> {
        self.game.position().map_or(Ok(()), |position| expect_room(position, 1))?;
        self.game.enter(text).map(drop).map_err(message)
    }

    /// Takes a turn as the computer would.
    pub fn advance(&mut self) -> Result<(), String> {
        self.game.hint().map_or(Ok(()), |step| self.enter(&step.to_string()))
    }

    /// The best pick, or the two numbers of a legal move.
    pub fn hint(&self) -> Vec<String> {
        match self.game.hint() {
            Some(Step::Move(next)) => vec![next.larger().to_string(), next.smaller().to_string()],
            pick => pick.iter().map(message).collect(),
        }
    }

    /// Goes back to the last turn of a person.
    pub fn undo(&mut self) {
        self.game.undo();
    }

    /// What `diffgame replay` reads, once the game has started.
    pub fn transcript(&self) -> Option<String> {
        let mut text = Vec::new();
        self.game.position()?.write_transcript([], &Names::default(), &mut text).ok()?;
        String::from_utf8(text).ok()
    }
}
