//! `diffgame explain`.

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use diffgame_core::Player;

use super::NamesFlag;
use crate::{
    input::arguments::SetArgs,
    output::{reasoning, terminal::BOLD, text::listed},
};

/// A game of up to this many moves is shown whole.
const SHORT_GAME: u64 = 16;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame explain 6 10 15
  diffgame explain input.txt")]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,

    #[command(flatten)]
    players: NamesFlag,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (game, names) = (args.set.position()?, &args.players.names);
    let out = &mut anstream::stdout().lock();
    let (winner, start) = (names.of(game.outcome().winner()), listed(game.start(), 44));
    writeln!(out, "{BOLD}{winner} wins{BOLD:#} from {{{start}}}, whatever is played.")?;
    reasoning::write(out, &game.proof(names), Some(&game))?;
    if game.moves_left() > SHORT_GAME.into() {
        writeln!(out, "\n`diffgame playout` prints a whole game.")?;
        let gcd = game.outcome().gcd();
        if !game.contains(gcd) {
            writeln!(out, "`diffgame reach --target {gcd:#}` prints a short way to {gcd:#}.")?;
        }
    } else if !game.is_over() {
        writeln!(out, "\n{BOLD}A sample game:{BOLD:#}")?;
        for (next, mover) in game.playout().zip([Player::First, Player::Second].into_iter().cycle()) {
            writeln!(out, "     {}: {next:#}", names.of(mover))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
