//! Why the winner wins, in three steps, for `explain` and for `why` in a game.

use std::{io::Write, iter};

use anyhow::Result;
use diffgame_core::{Names, Position};

use super::{
    terminal::BOLD,
    text::{counted, listed, without_middle},
};

const LIST_WIDTH: usize = 56;
const MAX_GCD_LINES: usize = 6;

pub fn write(out: &mut impl Write, game: &Position, names: &Names) -> Result<()> {
    write_gcd(out, game)?;
    write_final_set(out, game)?;
    write_count(out, game, names)
}

fn write_gcd(out: &mut impl Write, game: &Position) -> Result<()> {
    let (gcd, max) = (game.outcome().gcd(), game.outcome().max());
    writeln!(out, "{BOLD}1. The greatest common divisor (gcd) is {gcd:#}.{BOLD:#}")?;
    let steps = game.gcd_steps();
    let gcds_before = iter::once(max).chain(steps.iter().map(|(_, gcd)| gcd));
    let lines = gcds_before
        .zip(&steps)
        .map(|(before, (member, gcd))| format!("gcd({before:#}, {member:#}) = {gcd:#}"));
    for line in without_middle(lines.collect(), MAX_GCD_LINES, "step") {
        writeln!(out, "     {line}")?;
    }
    if steps.is_empty() {
        writeln!(out, "   It is the only number.")?;
    } else if steps.len() + 1 < game.start().len() {
        writeln!(out, "   The other numbers do not lower it.")?;
    }
    Ok(())
}

fn write_final_set(out: &mut impl Write, game: &Position) -> Result<()> {
    let (gcd, max) = (game.outcome().gcd(), game.outcome().max());
    let (every, why) = match *gcd == 1.into() {
        true => ("number from 1".into(), "A difference is below the largest member".into()),
        false => {
            (format!("multiple of {gcd:#} up"), format!("Multiples of {gcd:#} differ by a smaller multiple"))
        }
    };
    writeln!(out, "\n{BOLD}2. The game ends with every {every} to {max:#}.{BOLD:#}")?;
    writeln!(out, "   {why}, so nothing else can appear.")?;
    writeln!(out, "   While any is missing, some member minus the least member is a new number.")?;
    writeln!(out, "     Final set:     {{{}}}", listed(game.outcome().final_set(), LIST_WIDTH))?;
    let missing = if game.is_over() { "none".into() } else { listed(game.missing(), LIST_WIDTH) };
    Ok(writeln!(out, "     Still missing: {missing}")?)
}

fn write_count(out: &mut impl Write, game: &Position, names: &Names) -> Result<()> {
    let (outcome, left) = (game.outcome(), game.moves_left());
    let (mover, winner) = (names.of(game.turn()), names.of(outcome.winner()));
    let (max, gcd, size) = (outcome.max(), outcome.gcd(), game.start().len() + game.history().len());
    writeln!(out, "\n{BOLD}3. That leaves {}, as each adds one number.{BOLD:#}", counted(&left, "move"))?;
    writeln!(out, "     {max:#}/{gcd:#} at the end - {size} already there = {left:#}")?;
    let conclusion = if game.is_over() {
        format!("0 is even: {mover} cannot move, so {winner} wins")
    } else if game.turn() == outcome.winner() {
        format!("{left:#} is odd: {mover} moves next and also last, so {winner} will win")
    } else {
        format!("{left:#} is even: {mover} moves next and {winner} last, so {winner} will win")
    };
    Ok(writeln!(out, "   {conclusion}.")?)
}
