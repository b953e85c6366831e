//! A game as text: the set, then a move a line. `docs/playing.md` defines the format.

mod digits;
mod doubt;
mod label;
mod lines;
mod list;
mod move_line;
mod notes;
mod referee;
mod replay;
mod start;
mod top;
mod top_line;

use std::io::{self, Write};

pub use move_line::ParseMoveError;
pub use referee::Foul;
pub use replay::{Replay, replay, replay_readable_part};

use crate::{Move, Names, Player, Position};

impl Position {
    /// Writes the game so far, then the `further` moves, then the result. Give it a buffered
    /// writer. The further moves are not judged: they should come from this position's playout or
    /// route.
    ///
    /// # Errors
    ///
    /// Those of the writer.
    ///
    /// ```
    /// use diffgame_core::{Names, Position};
    ///
    /// let game = Position::from_u64s(&[3, 2])?;
    /// let mut text = Vec::new();
    /// game.write_transcript(game.playout(), &Names::default(), &mut text)?;
    /// assert_eq!(text, b"{2, 3}\nAlice: 3 - 2 = 1\n# Alice wins after 1 move\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_transcript(
        &self,
        further: impl IntoIterator<Item = Move>,
        names: &Names,
        mut out: impl Write,
    ) -> io::Result<()> {
        for (index, member) in self.start().enumerate() {
            let prefix = if index == 0 { "{" } else { ", " };
            member.write_after(prefix, &mut out)?;
        }
        out.write_all(b"}\n")?;

        let mut played = 0;
        for next in self.history().chain(further) {
            let mover = names.of(Player::to_move_after(played));
            out.write_all(mover.as_bytes())?;
            next.larger.write_after(": ", &mut out)?;
            next.smaller.write_after(" - ", &mut out)?;
            next.difference.write_after(" = ", &mut out)?;
            out.write_all(b"\n")?;
            played += 1;
        }
        writeln!(out, "# {}", self.outcome().result_after(played, names))
    }
}
