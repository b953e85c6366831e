//! What people must be told about a transcript: the lines that were skipped, and where its names
//! disagree with the game. Names decide nothing, as the turns alternate.

use crate::{Names, Player, Position, escaped, excerpt::excerpt, words::is_digit};

/// Labels such as `Move 17:` differ on every line, and must not fill the memory.
const MAX_NAMES: usize = 64;
const MAX_LINES_LISTED: usize = 100;
const MAX_NAME_CHARS: usize = 40;
const SIDES: [Player; 2] = [Player::First, Player::Second];

/// A name, and the line that gives it a move or the win.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Credit {
    line: u64,
    name: String,
}

impl Credit {
    fn new(line: u64, name: &str) -> Self {
        Self {
            line,
            name: name.into(),
        }
    }
}

/// The first move that a side made under some name.
#[derive(Debug, Clone, PartialEq, Eq)]
struct FirstMove {
    credit: Credit,
    side: Player,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// The two that take turns: the names on the first two moves, or "".
    players: [String; 2],
    first_moves: Vec<FirstMove>,
    /// The first move under each name that is neither player's.
    strangers: Vec<Credit>,
    win: Option<Credit>,
    /// The first name whose numbers might have been meant as a move.
    doubtful: Option<Credit>,
    /// The first lines that were skipped, and one more to show that the list goes on.
    skipped: Vec<u64>,
}

impl Notes {
    /// Takes note of the name on a move, which comes after `moves_before` others.
    pub fn add_move(&mut self, line: u64, name: &str, moves_before: u64) {
        let player = &mut self.players[usize::from(moves_before % 2 == 1)];
        if name == player {
            return;
        }
        if moves_before < 2 {
            *player = name.into();
        }
        if self.doubtful.is_none() && has_two_numbers(name) {
            self.doubtful = Some(Credit::new(line, name));
        }
        if has_letters(name) {
            self.add_first_move(line, name, Player::to_move_after(moves_before));
        }
        if self.is_stranger(name) {
            self.add_stranger(line, name);
        }
    }

    fn add_first_move(&mut self, line: u64, name: &str, side: Player) {
        if self.first_moves.len() == MAX_NAMES {
            return;
        }
        let mut known = self.first_moves.iter();
        if !known.any(|first| first.side == side && first.credit.name == name) {
            let credit = Credit::new(line, name);
            self.first_moves.push(FirstMove { credit, side });
        }
    }

    fn add_stranger(&mut self, line: u64, name: &str) {
        if self.strangers.len() == MAX_NAMES {
            return;
        }
        let mut known = self.strangers.iter();
        if !known.any(|stranger| have_the_same_letters(&stranger.name, name)) {
            self.strangers.push(Credit::new(line, name));
        }
    }

    /// Whether `name` is spelt just as on one of the first two moves.
    pub fn is_player(&self, name: &str) -> bool {
        self.players.iter().any(|player| player == name)
    }

    /// Whether `name` is that of neither player. Numbers do not count: `Move 3` is like `Move 1`.
    pub fn is_stranger(&self, name: &str) -> bool {
        let mut players = self.players.iter();
        has_letters(name) && !players.any(|player| have_the_same_letters(player, name))
    }

    /// Takes note of a line below the start that is no move. False if it has a number that might be
    /// part of one, as `Bob played 5 and won` has, unlike `Player 1 won`.
    pub fn add_words(&mut self, line: u64, text: &str) -> bool {
        if let Some(name) = claimed_winner(text)
            && self.may_be_a_name(name)
        {
            // Only the last claim is checked.
            if let Some(earlier) = self.win.take() {
                self.add_skipped(earlier.line);
            }
            self.win = Some(Credit::new(line, name));
            return true;
        }
        if text.contains(char::is_numeric) {
            return false;
        }
        self.add_skipped(line);
        true
    }

    /// A name may hold a number if it is as short as `Player 1`, or if it has made a move.
    fn may_be_a_name(&self, text: &str) -> bool {
        let is_short = text.starts_with(char::is_alphabetic) && text.split([' ', '-']).count() <= 2;
        let has_moved = self
            .first_moves
            .iter()
            .any(|first| first.credit.name == text);
        !text.contains(char::is_numeric) || is_short || has_moved
    }

    pub fn add_skipped(&mut self, line: u64) {
        self.skipped.push(line);
        self.skipped.sort_unstable();
        self.skipped.truncate(MAX_LINES_LISTED + 1);
    }

    pub fn worded(&self, position: &Position, names: &Names) -> Vec<String> {
        let mut notes = Vec::new();
        notes.extend(self.on_a_doubtful_name());
        notes.extend(self.on_strangers(names));
        notes.extend(self.on_a_move_out_of_turn(names));
        notes.extend(self.on_a_false_win(position, names));
        notes.extend(self.on_skipped_lines());
        notes
    }

    fn on_a_doubtful_name(&self) -> Option<String> {
        let Credit { line, name } = self.doubtful.as_ref()?;
        let name = excerpt(name);
        Some(format!(
            "line {line} has {name} before its move, which was taken for a name"
        ))
    }

    fn on_strangers(&self, names: &Names) -> Vec<String> {
        let mut notes = Vec::new();
        for Credit { line, name } in &self.strangers {
            if !is_one_of(names, name) {
                let name = excerpt(name);
                notes.push(format!(
                    "line {line} was taken for a move, though {name} is neither of the two \
                     that take turns"
                ));
            }
        }
        notes
    }

    fn on_a_move_out_of_turn(&self, names: &Names) -> Option<String> {
        let FirstMove { credit, side } = self
            .first_moves
            .iter()
            .find(|first| self.side_of(&first.credit.name, names) != Some(first.side))?;
        // The verdict uses `names`, so one of those on the other side's move is told in its terms.
        let name_of = |side| {
            if is_one_of(names, &credit.name) {
                names.of(side).into()
            } else {
                self.name_in_the_file(side, names)
            }
        };
        Some(format!(
            "line {line} names {name}, but the move counts as {mover}'s: {starter} starts, \
             and turns alternate",
            line = credit.line,
            name = excerpt(&credit.name),
            mover = name_of(*side),
            starter = name_of(Player::First),
        ))
    }

    fn on_a_false_win(&self, position: &Position, names: &Names) -> Option<String> {
        let Credit { line, name } = self.win.as_ref()?;
        let claimed = if self.has_other_players(names) {
            self.first_side_of(name).or(self.side_of(name, names))
        } else {
            self.side_of(name, names)
        };
        let winner = position.outcome().winner();
        let fact = if claimed.is_none() {
            "no player has that name".into()
        } else if !position.is_over() {
            "the game is not over".into()
        } else if claimed != Some(winner) {
            format!("{} does", self.name_in_the_file(winner, names))
        } else {
            return None;
        };
        let name = excerpt(name);
        Some(format!("line {line} says that {name} wins, but {fact}"))
    }

    fn on_skipped_lines(&self) -> Option<String> {
        let shown = self.skipped.iter().take(MAX_LINES_LISTED);
        let lines = shown.map(u64::to_string).collect::<Vec<_>>().join(", ");
        let note = match self.skipped.len() {
            0 => return None,
            1 => format!("skipped line {lines}, which holds no move"),
            2..=MAX_LINES_LISTED => format!("skipped lines {lines}, which hold no move"),
            _ => format!("skipped lines {lines} and more, which hold no move"),
        };
        Some(note)
    }

    /// The side that goes by this name or, failing that, the side that first moved under it.
    fn side_of(&self, name: &str, names: &Names) -> Option<Player> {
        // The players may be `a` and `A`, so their exact names come first.
        for side in SIDES {
            if names.of(side) == name {
                return Some(side);
            }
        }
        for side in SIDES {
            if names.of(side).eq_ignore_ascii_case(name) {
                return Some(side);
            }
        }
        self.first_side_of(name)
    }

    /// The side that first moved under this name.
    fn first_side_of(&self, name: &str) -> Option<Player> {
        let mut first_moves = self.first_moves.iter();
        let exact = first_moves.clone().find(|first| first.credit.name == name);
        let first = first_moves.find(|first| first.credit.name.eq_ignore_ascii_case(name));
        Some(exact.or(first)?.side)
    }

    /// Whether the game is played under other names than `names`.
    fn has_other_players(&self, names: &Names) -> bool {
        let mut players = self.players.iter();
        players.any(|player| has_letters(player) && !is_one_of(names, player))
    }

    /// What the file calls a side: the first name that it moved under, and the other side did not.
    fn name_in_the_file(&self, side: Player, names: &Names) -> String {
        if !self.has_other_players(names) {
            return names.of(side).into();
        }
        let mut used = self.first_moves.iter().map(|first| &first.credit.name);
        match used.find(|name| self.first_side_of(name) == Some(side)) {
            Some(name) => escaped(name, MAX_NAME_CHARS),
            None if side == Player::First => "the first player".into(),
            None => "the second player".into(),
        }
    }
}

/// Whether `name` is one of the two `names`, in any case.
pub(super) fn is_one_of(names: &Names, name: &str) -> bool {
    SIDES
        .into_iter()
        .any(|side| have_the_same_letters(names.of(side), name))
}

fn has_letters(name: &str) -> bool {
    name.contains(char::is_alphabetic)
}

fn have_the_same_letters(name: &str, other: &str) -> bool {
    letters_of(name).eq(letters_of(other))
}

fn letters_of(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
}

/// Whether a name such as `Move 1. Player 2` has numbers enough for a move. `R2D2` has none.
fn has_two_numbers(name: &str) -> bool {
    let words = name.split(|c: char| !c.is_alphanumeric());
    let numbers = words.filter(|word| !word.is_empty() && word.chars().all(is_digit));
    numbers.count() >= 2
}

/// The name in a closing line such as `Alice wins!` or `Bob won after 4 moves.`
fn claimed_winner(line: &str) -> Option<&str> {
    let lower_case = line.to_ascii_lowercase();
    let (name, ending) = lower_case
        .rsplit_once(" wins")
        .or(lower_case.rsplit_once(" won"))?;
    let ending = ending.trim_end_matches(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = ending.split(' ').collect();
    let is_a_claim = matches!(words[..], [""] | ["", "after" | "in", _, "move" | "moves"]);
    is_a_claim.then(|| line[..name.len()].trim())
}
