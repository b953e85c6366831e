//! What the page asks of the library. Numbers cross as text, and a refusal is thrown as its message.

mod view;

use diffgame_core::{Format, IllegalMove, Move, Names, Number, Opening, Player, Position, Reader, replay};
use wasm_bindgen::prelude::wasm_bindgen;

/// The page redraws and stores the game after every move, so it holds less than the library can.
const MAX_DIGITS_HELD: usize = 1_000_000;
const MAX_TYPED_BYTES: usize = 1_000_000;

/// A game, or the picking of its opening numbers.
#[wasm_bindgen]
pub struct Table {
    opening: Option<Opening>,
    game: Option<Position>,
    titles_skipped: u64,
}

fn message(error: impl ToString) -> String {
    error.to_string()
}

fn expect_room(game: &Position, more: usize) -> Result<(), String> {
    let limit = MAX_DIGITS_HELD / game.outcome().max().to_string().len();
    match game.start().len() + game.history().len() + more <= limit {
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
        Ok(Self { opening: None, game: Some(game), titles_skipped: reader.titles_skipped() })
    }

    /// Goes on from a transcript whose moves are all legal.
    #[wasm_bindgen(js_name = ofTranscript)]
    pub fn of_transcript(bytes: &[u8]) -> Result<Table, String> {
        let found = replay(bytes).map_err(|error| format!("line {}: {}", error.line(), error.message()))?;
        if let Some(foul) = found.foul {
            return Err(format!("line {}: {:#} is illegal, as {}", foul.line, foul.attempt, foul.reason));
        }
        expect_room(&found.position, 0)?;
        Ok(Self { opening: None, game: Some(found.position), titles_skipped: found.titles_skipped })
    }

    /// Starts with each side picking a number.
    #[wasm_bindgen(js_name = ofOpening)]
    pub fn of_opening(up_to: &str) -> Result<Table, String> {
        let opening =
            Opening::new(up_to.parse().map_err(message)?).ok_or("two picks need room up to 2 at least")?;
        Ok(Self { opening: Some(opening), game: None, titles_skipped: 0 })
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
                return Self { opening: None, game: Some(game), titles_skipped: 0 };
            }
        }
    }

    /// Puts a stored game after the opening picks that led to it.
    pub fn resume(&mut self, first_pick: Option<String>, transcript: Option<String>) -> Result<(), String> {
        first_pick.map_or(Ok(()), |number| self.pick(&number))?;
        if let Some(transcript) = transcript {
            self.game = Self::of_transcript(transcript.as_bytes())?.game;
        }
        Ok(())
    }

    /// Picks an opening number.
    pub fn pick(&mut self, number: &str) -> Result<(), String> {
        if let (Some(opening), None) = (&mut self.opening, &self.game) {
            self.game = opening.pick(number.parse().map_err(message)?).map_err(message)?;
        }
        Ok(())
    }

    /// Refuses a number that no move can begin with.
    #[wasm_bindgen(js_name = expectMember)]
    pub fn expect_member(&self, number: &str) -> Result<(), String> {
        let number: Number = number.parse().map_err(message)?;
        let is_member = self.game.as_ref().is_some_and(|game| game.contains(&number));
        if is_member { Ok(()) } else { Err(message(IllegalMove::NotAMember(number))) }
    }

    /// Plays a move, written as in a transcript.
    pub fn play(&mut self, text: &str) -> Result<(), String> {
        self.make(&text.parse().map_err(message)?)
    }

    /// Makes the best pick, or a random legal move.
    pub fn advance(&mut self, seed: u32) -> Result<(), String> {
        let Some(game) = &self.game else { return self.pick(&self.hint().concat()) };
        let next = game.random_playout(seed.into(), 1).map_err(message)?.next();
        next.map_or(Ok(()), |next| self.make(&next))
    }

    /// The best pick, or the two numbers of a legal move.
    pub fn hint(&self) -> Vec<String> {
        match &self.game {
            Some(game) => {
                game.any_move().iter().flat_map(|next| [next.larger(), next.smaller()]).map(message).collect()
            }
            None => self.opening.iter().map(|opening| opening.best_pick().to_string()).collect(),
        }
    }

    /// Takes back one move or pick.
    pub fn undo(&mut self) {
        if self.game.as_mut().and_then(Position::undo).is_none()
            && let Some(opening) = &mut self.opening
            && self.game.take().is_none()
        {
            opening.undo();
        }
    }

    /// What `diffgame replay` reads, once the game has started.
    pub fn transcript(&self) -> Option<String> {
        let mut text = Vec::new();
        self.game.as_ref()?.write_transcript([], &Names::default(), &mut text).ok()?;
        String::from_utf8(text).ok()
    }
}

impl Table {
    fn make(&mut self, next: &Move) -> Result<(), String> {
        let game = self.game.as_mut().ok_or("the opening numbers come first")?;
        expect_room(game, 1)?;
        game.play(next).map_err(message)
    }

    fn turn(&self) -> Player {
        let picker = self.opening.as_ref().map_or(Player::First, Opening::turn);
        self.game.as_ref().map_or(picker, Position::turn)
    }
}
