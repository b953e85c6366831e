//! A turn, click by click. A number on the board is a pick, and any other is the difference.

use std::fmt::Display;

use diffgame_core::{Move, Number, Position, Step};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    Table, expect_room,
    typed::{self, Input},
    words::typeset,
};

/// What to tell the person, if the news does not say it all, or else why they are refused.
type Reply = Result<Option<String>, String>;

#[wasm_bindgen]
impl Table {
    /// Takes a number that is clicked or typed, or a whole typed move. If the computer is still
    /// thinking, it takes its turn first.
    pub fn enter(&mut self, text: &str) -> Reply {
        match self.hurry_computer()? {
            // The entry was made without seeing this pick, or the start that it makes.
            Some(Step::Pick(_)) => Ok(None),
            // The entry was meant as a difference, and must not turn into a pick.
            Some(Step::Move(played))
                if typed::number(text).as_ref() == Some(played.difference()) =>
            {
                Ok(Some("That was your number, so pick again.".into()))
            }
            _ if self.game.is_over() => Ok(None),
            _ => self.enter_in_turn(text),
        }
    }

    /// Has the computer take its turn at once, if it is its turn.
    fn hurry_computer(&mut self) -> Result<Option<Step>, String> {
        if !self.game.is_computers_turn() {
            return Ok(None);
        }
        self.advance()?;
        Ok(self.game.last_step())
    }

    fn enter_in_turn(&mut self, text: &str) -> Reply {
        let Some(board) = self.game.position() else {
            return match typed::number(text) {
                Some(pick) => self.play(pick),
                None => self.play(text),
            };
        };
        if let Some(asked) = self.question() {
            let answer = typed::answer(text, &asked).map_err(typeset)?;
            return self.enter_answer(&asked, &answer);
        }
        match Input::read(text, board).map_err(typeset)? {
            Some(Input::Number(number)) => self.enter_number(number),
            Some(Input::Pair(written)) => self.enter_pair(&written),
            Some(Input::Sum(written)) => self.enter_sum(&written),
            // The match's refusal shows how to type a move.
            None => self.play(text),
        }
    }

    /// Takes a turn as the computer would.
    pub fn advance(&mut self) -> Result<(), String> {
        match self.game.hint() {
            Some(step) => self.take(&step.to_string()),
            None => Ok(()),
        }
    }

    /// Marks the best pick, or the two numbers of a legal move, in place of what is picked.
    /// Says so. If the computer is still thinking, it takes its turn first.
    pub fn hint(&mut self) -> Reply {
        self.hurry_computer()?;
        if self.game.is_over() {
            return Ok(None);
        }
        let mut said = Vec::new();
        if !self.picked.is_empty() {
            said.push(self.undo());
        }
        self.hinted = match self.game.hint() {
            Some(Step::Move(next)) => vec![next.larger().clone(), next.smaller().clone()],
            Some(Step::Pick(number)) => vec![number],
            _ => Vec::new(),
        };
        said.push(sentence("Try", &self.hinted));
        Ok(Some(said.join(" ")))
    }

    /// Lets go of what is picked, or else goes back to the last turn of a person. Says which.
    pub fn undo(&mut self) -> String {
        self.hinted.clear();
        let picked = std::mem::take(&mut self.picked);
        if picked.is_empty() {
            let steps = self.game.undo();
            sentence("Took back", &steps)
        } else {
            sentence("Let go of", &picked)
        }
    }

    fn enter_number(&mut self, number: Number) -> Reply {
        let board = self.game.position().expect("the opening is over");
        let is_on_board = board.contains(&number);
        match self.picked.first() {
            Some(first) if *first == number => self.picked.clear(),
            Some(first) if is_on_board => {
                return self.enter_pair(&Move::new(first.clone(), number));
            }
            None if is_on_board => self.picked.push(number),
            _ if self.subtracts => {
                return Err("first pick two numbers that are on the board".into());
            }
            Some(first) => return self.play(move_using(first, &number, board)?),
            None => return self.play(number),
        }
        Ok(None)
    }

    /// Plays two numbers, or asks for their difference if pupils do the subtraction.
    fn enter_pair(&mut self, pair: &Move) -> Reply {
        let numbers = [pair.larger().clone(), pair.smaller().clone()];
        if let Some(unused) = self.picked.iter().find(|pick| !numbers.contains(pick)) {
            return Err(typeset(format!(
                "{unused:#} is picked, so use it, or let go of it with Undo"
            )));
        }
        if self.subtracts && self.has_pair_of(pair) {
            self.picked = numbers.into();
            return Ok(None);
        }
        self.picked.clear();
        self.play(pair)
    }

    /// Takes a whole sum as its two numbers, and then as the answer if they raise a question.
    fn enter_sum(&mut self, sum: &Move) -> Reply {
        self.enter_pair(sum)?;
        match self.question() {
            Some(asked) => self.enter_answer(&asked, sum.difference()),
            None => Ok(None),
        }
    }

    /// A wrong answer leaves the question open.
    fn enter_answer(&mut self, asked: &Move, answer: &Number) -> Reply {
        let board = self.game.position().expect("the opening is over");
        if answer == asked.difference() && board.contains(answer) {
            self.picked.clear();
            return Ok(Some(typeset(format!(
                "Right, {asked:#}. But {answer:#} is already on the board, so pick another pair."
            ))));
        }
        self.play(format!(
            "{} - {} = {answer}",
            asked.larger(),
            asked.smaller()
        ))
    }

    /// Takes a turn of which the news says enough.
    fn play(&mut self, turn: impl Display) -> Reply {
        self.take(&turn.to_string())?;
        Ok(None)
    }

    /// Whether a move subtracts two different numbers that are both on the board.
    fn has_pair_of(&self, typed: &Move) -> bool {
        let Some(board) = self.game.position() else {
            return false;
        };
        typed.larger() != typed.smaller()
            && board.contains(typed.larger())
            && board.contains(typed.smaller())
    }

    /// Hands a whole turn to the match.
    pub(crate) fn take(&mut self, text: &str) -> Result<(), String> {
        if let Some(position) = self.game.position() {
            expect_room(position, 1)?;
        }
        self.game.enter(text).map_err(typeset)?;
        self.picked.clear();
        self.hinted.clear();
        Ok(())
    }
}

/// The move that makes `difference` from `picked` and another number of the board.
fn move_using(picked: &Number, difference: &Number, board: &Position) -> Result<Move, String> {
    for other in board.members() {
        let next = Move::new(picked.clone(), other.clone());
        if next.difference() == difference {
            return Ok(next);
        }
    }
    Err(typeset(format!(
        "no number on the board differs from {picked:#} by {difference:#}"
    )))
}

/// A sentence such as "Try 5 and 2."
fn sentence(verb: &str, objects: &[impl Display]) -> String {
    let objects: Vec<String> = objects.iter().map(|object| format!("{object:#}")).collect();
    typeset(format!("{verb} {}.", objects.join(" and ")))
}
