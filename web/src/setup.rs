//! Who plays, and who does the subtraction. A game keeps both from the first turn of a person.

use diffgame_core::Player;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Table, words::side_name};

#[wasm_bindgen]
impl Table {
    /// Sets up a game that is new or restored. `computer` is the name of its side, if it has one.
    #[wasm_bindgen(js_name = setUp)]
    pub fn set_up(&mut self, computer: Option<String>, subtracts: bool) {
        let side = [Player::First, Player::Second]
            .into_iter()
            .find(|&side| computer.as_deref() == Some(side_name(side)));
        self.game.seat_computer(side);
        self.subtracts = subtracts;
    }

    /// Takes a new choice of players, unless the game has begun.
    #[wasm_bindgen(js_name = offerPlayers)]
    pub fn offer_players(&mut self, computer: Option<String>) {
        if self.has_begun() {
            return;
        }
        // If the computer has had the first turn, that turn must not become a person's.
        self.game.seat_computer(None);
        self.game.undo();
        self.picked.clear();
        self.hinted.clear();
        self.set_up(computer, self.subtracts);
    }

    /// Takes a new choice of who subtracts, unless the game has begun.
    #[wasm_bindgen(js_name = offerSubtraction)]
    pub fn offer_subtraction(&mut self, subtracts: bool) {
        if self.has_begun() {
            return;
        }
        self.picked.clear();
        self.subtracts = subtracts;
    }

    fn has_begun(&self) -> bool {
        self.game.can_undo() || self.game.is_over()
    }
}
