//! `diffgame play`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anstream::Stdout;
use anyhow::{Context, Result};
use diffgame_core::{Match, Names, Number, Opening, Player, Step};
use diffgame_judge::escape::path_name;

use super::NamesFlag;
use crate::{
    input::{arguments::SetArgs, prompt::Prompt},
    output::{
        board, reasoning,
        save_file::SaveFile,
        terminal::{self, BAD, BOLD},
        text::listed,
    },
};

const RULES: &str = "\
Take turns. Pick two numbers on the board and add their difference, if it is
new. Who cannot move loses.";

const EXAMPLES: &str = "\
Examples:
  diffgame play 25 36
  diffgame play --up-to 20 --first you
  diffgame play --two-players --save game.txt 6 10 15";

const START_HELP: &str =
    "The starting numbers, or a file with them. Without any, each side picks one";

const WORDS_TO_QUIT: &[&str] = &["quit", "q", "exit"];
/// The room for the start in the line that states it.
const START_WIDTH: usize = 50;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("arguments", |start| start.help(START_HELP)))]
pub struct Args {
    #[command(flatten)]
    start: Option<SetArgs>,

    /// Who moves first. Without it, you are asked
    #[arg(long, value_enum, conflicts_with = "two_players")]
    first: Option<First>,

    /// Two people play, and the computer only referees
    #[arg(long)]
    two_players: bool,

    /// The largest number that a side may pick, when no starting numbers are given
    #[arg(
        long,
        value_name = "N",
        default_value = "30",
        conflicts_with = "arguments"
    )]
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

/// What a person did with their turn.
enum Turn {
    ChangedTheBoard,
    Left,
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
    let game = starting_match(args)?;
    let save = match &args.save {
        Some(path) => Some(SaveFile::claim(path)?),
        None => None,
    };
    let mut dialogue = Dialogue {
        game,
        names: &args.players.names,
        save,
        prompt: Prompt::new()?,
        out: anstream::stdout(),
    };
    dialogue.save()?;
    dialogue.state_the_rules()?;
    if args.two_players || dialogue.game.is_over() {
        dialogue.play()?;
    } else {
        dialogue.play_against_computer(args.first)?;
    }
    dialogue.announce_result()?;
    if let Some(path) = &args.save {
        if dialogue.game.position().is_some() {
            terminal::note(format_args!("saved the game in {}", path_name(path)));
        } else {
            terminal::note("the game had not started, so nothing was saved");
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn starting_match(args: &Args) -> Result<Match> {
    if let Some(start) = &args.start {
        return Ok(start.position()?.into());
    }
    let opening = Opening::new(args.up_to.clone()).context("--up-to must be at least 2")?;
    Ok(opening.into())
}

impl Dialogue<'_> {
    fn play_against_computer(&mut self, mut first: Option<First>) -> Result<()> {
        if first.is_none() {
            first = self.ask_who_goes_first()?;
        }
        let computer = match first {
            Some(First::Computer) => Player::First,
            Some(First::You) => Player::Second,
            None => return Ok(()),
        };
        self.game.seat_computer(Some(computer));
        writeln!(
            self.out,
            "You are {}, and the computer is {}.",
            self.names.of(computer.opponent()),
            self.names.of(computer)
        )?;
        self.play()
    }

    /// `None` if the player leaves instead.
    fn ask_who_goes_first(&mut self) -> Result<Option<First>> {
        let question = "Who goes first? Type `you` or `computer`: ";
        while let Some(answer) = self.prompt.ask(question)? {
            match answer.to_lowercase().as_str() {
                "you" | "y" | "me" => return Ok(Some(First::You)),
                "computer" | "c" => return Ok(Some(First::Computer)),
                word if WORDS_TO_QUIT.contains(&word) => break,
                _ => writeln!(
                    self.out,
                    "That is neither. The flag --first skips this question."
                )?,
            }
        }
        Ok(None)
    }

    /// Goes on until the game is over or the player leaves.
    fn play(&mut self) -> Result<()> {
        let mut has_shown_a_move = false;
        loop {
            self.save()?;
            if self.game.is_computers_turn() {
                self.computers_turn()?;
                continue;
            }
            if let Some(position) = self.game.position() {
                board::draw(&mut self.out, position, self.names)?;
            }
            if self.game.is_over() {
                return Ok(());
            }
            // The example waits for a person's turn, or the computer could have played it already.
            if !has_shown_a_move {
                self.say_what_to_type()?;
                has_shown_a_move = self.game.position().is_some();
            }
            match self.persons_turn()? {
                Turn::ChangedTheBoard => {}
                Turn::Left => return Ok(()),
            }
        }
    }

    fn computers_turn(&mut self) -> Result<()> {
        let name = self.names.of(self.game.turn());
        let step = self.game.advance().context("the computer found no move")?;
        self.announce(name, &step)
    }

    /// Asks until the board changes or the player leaves.
    fn persons_turn(&mut self) -> Result<Turn> {
        let name = self.names.of(self.game.turn());
        let question = match self.game.position() {
            Some(_) => format!("{name}> "),
            None => format!("{name} picks> "),
        };
        while let Some(line) = self.prompt.ask(&question)? {
            let has_a_number = line.contains(|c: char| c.is_ascii_digit());
            match line.to_lowercase().as_str() {
                word if WORDS_TO_QUIT.contains(&word) => break,
                "hint" => self.hint()?,
                "why" => self.why()?,
                "undo" if self.game.can_undo() => {
                    self.undo()?;
                    return Ok(Turn::ChangedTheBoard);
                }
                "undo" => writeln!(self.out, "There is nothing to undo.")?,
                _ if has_a_number => match self.game.enter(&line) {
                    Ok(step) => {
                        self.announce(name, &step)?;
                        return Ok(Turn::ChangedTheBoard);
                    }
                    Err(refusal) => writeln!(self.out, "{BAD}Try again:{BAD:#} {refusal}.")?,
                },
                _ => {
                    writeln!(self.out, "{RULES}")?;
                    self.say_what_to_type()?;
                }
            }
        }
        Ok(Turn::Left)
    }

    fn state_the_rules(&mut self) -> Result<()> {
        writeln!(self.out, "{RULES}")?;
        if let Some(position) = self.game.position() {
            let start = listed(position.start(), START_WIDTH);
            writeln!(self.out, "The board starts with {start}.")?;
        } else if let Some(opening) = self.game.opening() {
            let limit = opening.up_to();
            writeln!(
                self.out,
                "To start the board, each side picks one number from 1 to {limit:#}."
            )?;
        }
        Ok(())
    }

    fn say_what_to_type(&mut self) -> Result<()> {
        if let Some(Step::Move(example)) = self.game.hint() {
            writeln!(
                self.out,
                "Type two numbers, like `{} {}`, or just their difference.",
                example.larger(),
                example.smaller()
            )?;
        } else {
            writeln!(self.out, "Type your number.")?;
        }
        writeln!(self.out, "You can also type hint, undo, why or quit.")?;
        Ok(())
    }

    fn announce(&mut self, name: &str, step: &Step) -> Result<()> {
        match step {
            Step::Pick(number) => writeln!(self.out, "{name} picks {number}")?,
            played => writeln!(self.out, "{name}: {played}")?,
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        let steps = self.game.undo();
        let steps: Vec<String> = steps.iter().map(|step| format!("{step:#}")).collect();
        writeln!(self.out, "Took back {}.", steps.join(" and "))?;
        Ok(())
    }

    /// Leaves the subtraction to the player.
    fn hint(&mut self) -> Result<()> {
        match self.game.hint() {
            Some(Step::Move(next)) => {
                writeln!(self.out, "Try {} - {}.", next.larger(), next.smaller())?
            }
            Some(pick) => writeln!(self.out, "Try {pick}.")?,
            None => {}
        }
        Ok(())
    }

    fn why(&mut self) -> Result<()> {
        let proof = self.game.proof(self.names);
        reasoning::write(&mut self.out, &proof, self.game.position())?;
        if self.game.position().is_none() {
            let winner = self.names.of(self.game.winner());
            writeln!(self.out, "\nWith the best picks, {winner} will win.")?;
        }
        Ok(())
    }

    /// Brings the file of `--save` up to date. While there is no board, there is no file.
    fn save(&mut self) -> Result<()> {
        let Some(file) = &mut self.save else {
            return Ok(());
        };
        let Some(game) = self.game.position() else {
            return file.remove();
        };
        let mut transcript = Vec::new();
        game.write_transcript([], self.names, &mut transcript)?;
        file.replace(&transcript)
    }

    fn announce_result(&mut self) -> Result<()> {
        let Some(game) = self.game.position() else {
            return Ok(());
        };
        if game.is_over() {
            write!(self.out, "{} cannot move.", self.names.of(game.turn()))?;
        } else {
            write!(self.out, "The game is not over, but whatever is played,")?;
        }
        writeln!(self.out, " {BOLD}{}.{BOLD:#}", game.result(self.names))?;
        Ok(())
    }
}
