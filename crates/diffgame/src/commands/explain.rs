//! `diffgame explain`.

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use diffgame_core::{Move, Names, Player, Position};

use super::NamesFlag;
use crate::{
    input::arguments::SetArgs,
    output::{
        reasoning,
        terminal::BOLD,
        text::{counted, listed, without_middle},
    },
};

const SHORT_GAME: u64 = 16;
const ROUTE_LINES: usize = 8;

/// Show who wins and why, on one screen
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
    let (winner, set) = (names.of(game.outcome().winner()), listed(game.start(), 44));
    writeln!(out, "{BOLD}{winner} wins{BOLD:#} from {{{set}}}, whatever is played.\n")?;
    reasoning::write(out, &game, names)?;
    if !game.is_over() {
        write_evidence(out, args, &game)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn write_evidence(out: &mut impl Write, args: &Args, game: &Position) -> Result<()> {
    let (gcd, names) = (game.outcome().gcd(), &args.players.names);
    let route = game.route(gcd)?;
    let (title, lines, sequel) = if game.moves_left() <= SHORT_GAME.into() {
        ("A sample game".into(), move_lines(game.playout(), names), None)
    } else if route.is_empty() {
        let title = format!("The gcd is there already, and subtracting {gcd:#} fills every gap");
        let mut lines = move_lines(game.playout().take(ROUTE_LINES / 2), names);
        lines.push("...".into());
        (title, lines, Some(("the whole game", "playout".into())))
    } else {
        let title = format!(
            "Play can reach {gcd:#} in {}, and subtracting it then fills every gap",
            counted(route.len(), "move")
        );
        let lines = without_middle(move_lines(route.into_iter(), names), ROUTE_LINES, "move");
        (title, lines, Some(("the whole route", format!("reach --target {gcd:#}"))))
    };
    writeln!(out, "\n{BOLD}{title}:{BOLD:#}")?;
    for line in lines {
        writeln!(out, "     {line}")?;
    }
    if let Some((what, command)) = sequel {
        writeln!(out, "`diffgame {command}` prints {what}.")?;
    }
    Ok(())
}

fn move_lines(moves: impl Iterator<Item = Move>, names: &Names) -> Vec<String> {
    let movers = [Player::First, Player::Second].into_iter().cycle();
    moves.zip(movers).map(|(next, mover)| format!("{}: {next:#}", names.of(mover))).collect()
}
