//! A model is a wrong solution that runs in this process: a wrong way to count the moves.

use diffgame_core::Player;

use super::case::{Case, cases_of};
use crate::problem::Test;

/// A way to count the moves of a case.
pub type Count = fn(&Case) -> i64;

#[derive(Clone, Copy)]
pub struct Model {
    /// The id of the mistake that it commits.
    pub mistake: &'static str,
    count: Count,
    remainder: Remainder,
}

/// A wrong count can be negative, and languages differ on whether it is then odd.
#[derive(Clone, Copy)]
enum Remainder {
    /// -1 % 2 is -1, as also in Java.
    AsInC,
    /// -1 % 2 is 1.
    AsInPython,
}

impl Model {
    /// The model as C runs it, and as Python does.
    pub fn both(mistake: &'static str, count: Count) -> [Self; 2] {
        [Remainder::AsInC, Remainder::AsInPython].map(|remainder| Self {
            mistake,
            count,
            remainder,
        })
    }

    pub fn answers(&self, test: &Test) -> Vec<Player> {
        cases_of(test).map(|case| self.answer(&case)).collect()
    }

    pub fn fails(&self, test: &Test) -> bool {
        self.answers(test) != test.winners()
    }

    fn answer(&self, case: &Case) -> Player {
        let moves = (self.count)(case);
        let remainder = match self.remainder {
            Remainder::AsInC => moves % 2,
            Remainder::AsInPython => moves.rem_euclid(2),
        };
        if remainder == 1 {
            Player::First
        } else {
            Player::Second
        }
    }
}

/// Keeps the models that give these `answers` to `test`, one for each case.
pub fn keep_agreeing(models: &mut Vec<Model>, test: &Test, answers: &[Player]) {
    for (case, &answer) in cases_of(test).zip(answers) {
        models.retain(|model| model.answer(&case) == answer);
    }
}
