//! `diffgame play`.

use std::{ffi::OsString, io::Write, path::PathBuf, process::ExitCode};

use anstream::Stdout;
use anyhow::{Context, Result};
use diffgame_core::{Format, Match, Names, Number, Opening, Player, Step};

use super::NamesFlag;
use crate::{
    escape::path_name,
    input::{arguments::Input, prompt::Prompt},
    output::{
        board, reasoning,
        save_file::SaveFile,
        terminal::{self, BAD, BOLD},
        text::write_wrapped,
    },
};

const RULES: &str = "\
A move is two numbers, like `7 5`, and adds their difference if it is new.
Who cannot move loses. You can also type hint, undo, why or quit.";

/// Play in the terminal, against the computer or a second person
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diffgame play 25 36
  diffgame play --up-to 20 --first you
  diffgame play --two-players --save game.txt 6 10 15")]
pub struct Args {
    /// The set to start from. Without one, each side picks an opening number
    #[arg(value_name = "NUMBERS", allow_negative_numbers = true)]
    set: Vec<OsString>,

    /// Who moves first. Without it, you are asked
    #[arg(long, value_enum, conflicts_with = "two_players")]
    first: Option<First>,

    /// Two people play, and the computer only referees
    #[arg(long)]
    two_players: bool,

    /// The largest opening number
    #[arg(long, value_name = "N", default_value = "30", conflicts_with = "set")]
    up_to: Number,

    /// Keep the transcript in a new file, which is written after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    players: NamesFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    You,
    Computer,
}

/// A match, and the talk with its players.
struct Dialogue<'a> {
    game: Match,
    names: &'a Names,
    save: Option<SaveFile>,
    prompt: Prompt,
    out: Stdout,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut dialogue = Dialogue {
        game: match args.set.is_empty() {
            true => Opening::new(args.up_to.clone()).context("--up-to must be at least 2")?.into(),
            false => Input::numbers(&args.set).position(Format::Lists)?.into(),
        },
        names: &args.players.names,
        save: args.save.as_deref().map(SaveFile::claim).transpose()?,
        prompt: Prompt::new()?,
        out: anstream::stdout(),
    };
    dialogue.save()?;
    if args.two_players || dialogue.game.is_over() || dialogue.choose_sides(args.first)? {
        dialogue.play()?;
    }
    dialogue.announce_result()?;
    match (&args.save, dialogue.game.position()) {
        (Some(path), Some(_)) => terminal::note(format_args!("saved the game in {}", path_name(path))),
        (Some(_), None) => terminal::note("the game had not started, so nothing was saved"),
        (None, _) => {}
    }
    Ok(ExitCode::SUCCESS)
}

impl Dialogue<'_> {
    /// False if the player leaves instead.
    fn choose_sides(&mut self, mut first: Option<First>) -> Result<bool> {
        while first.is_none() {
            let answer = self.prompt.ask("Who goes first? Type `you` or `computer`: ")?;
            first = match answer.unwrap_or("quit".into()).to_lowercase().as_str() {
                "you" | "y" | "me" => Some(First::You),
                "computer" | "c" => Some(First::Computer),
                "quit" | "q" | "exit" => return Ok(false),
                _ => {
                    writeln!(self.out, "That is neither. The flag --first skips this question.")?;
                    None
                }
            };
        }
        let computer = if let Some(First::Computer) = first { Player::First } else { Player::Second };
        self.game.seat_computer(Some(computer));
        let (you, it) = (self.names.of(computer.opponent()), self.names.of(computer));
        writeln!(self.out, "You are {you}, and the computer is {it}.")?;
        Ok(true)
    }

    fn play(&mut self) -> Result<()> {
        if !self.game.is_over() {
            self.help()?;
        }
        loop {
            self.save()?;
            let name = self.names.of(self.game.turn());
            if self.game.is_computers_turn()
                && let Some(step) = self.game.advance()
            {
                let verb = if let Step::Pick(_) = step { " picks" } else { ":" };
                writeln!(self.out, "{name}{verb} {step}")?;
                continue;
            }
            if let Some(position) = self.game.position() {
                board::draw(&mut self.out, position, self.names)?;
            }
            if self.game.is_over() || !self.persons_turn(name)? {
                return Ok(());
            }
        }
    }

    /// Asks until the board changes. False if the player leaves instead.
    fn persons_turn(&mut self, name: &str) -> Result<bool> {
        let verb = if self.game.position().is_some() { "" } else { " picks" };
        while let Some(line) = self.prompt.ask(&format!("{name}{verb}> "))? {
            match line.to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                "hint" => self.game.hint().map_or(Ok(()), |hint| writeln!(self.out, "Try {hint}."))?,
                "why" => self.why()?,
                "undo" if !self.game.undo().is_empty() => return Ok(true),
                "undo" => writeln!(self.out, "There is nothing to undo.")?,
                _ if !line.contains(|c: char| c.is_ascii_digit()) => self.help()?,
                _ => match self.game.enter(&line) {
                    Ok(_) => return Ok(true),
                    Err(refusal) => writeln!(self.out, "{BAD}Try again:{BAD:#} {refusal}.")?,
                },
            }
        }
        Ok(false)
    }

    fn help(&mut self) -> Result<()> {
        if let (Some(opening), None) = (self.game.opening(), self.game.position()) {
            let up_to = opening.up_to();
            writeln!(
                self.out,
                "To open, each side picks one number from 1 to {up_to:#}. Then the game starts:"
            )?;
        }
        Ok(writeln!(self.out, "{RULES}")?)
    }

    fn why(&mut self) -> Result<()> {
        if let Some(game) = self.game.position() {
            return reasoning::write(&mut self.out, game, self.names);
        }
        let [first, second] = [Player::First, Player::Second].map(|player| self.names.of(player));
        let reasons = format!(
            "The picks decide the game: {first} needs the larger, divided by their gcd, to be odd. \
             Neighbours have gcd 1, so {second} answers an even number with the one below, and an odd one \
             with the one above. Only an odd number at the top of the range has no answer."
        );
        write_wrapped(&mut self.out, &reasons)?;
        Ok(writeln!(self.out, "With the best picks, {} will win.", self.names.of(self.game.winner()))?)
    }

    fn save(&mut self) -> Result<()> {
        let Some(file) = &mut self.save else { return Ok(()) };
        let Some(game) = self.game.position() else { return file.remove() };
        let mut transcript = Vec::new();
        game.write_transcript([], self.names, &mut transcript)?;
        file.replace(&transcript)
    }

    fn announce_result(&mut self) -> Result<()> {
        let Some(game) = self.game.position() else { return Ok(()) };
        let state = match game.is_over() {
            true => format!("{} cannot move.", self.names.of(game.turn())),
            false => "The game is not over, but whatever is played,".into(),
        };
        Ok(writeln!(self.out, "{state} {BOLD}{}.{BOLD:#}", game.result(self.names))?)
    }
}
