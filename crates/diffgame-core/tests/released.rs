//! Uses every item that has been released, so a change that would break a user's program does not
//! compile. Add to this file at each release, and take nothing out.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    io,
    ops::Not,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use diffgame_core::{
    Format, Foul, IllegalMove, IllegalPick, Match, Move, Names, Number, Opening, Outcome,
    ParseMoveError, ParseNamesError, ParseNumberError, Player, Position, ProofStep, ReadError,
    ReadErrorKind, Reader, Refusal, Replay, SetError, Step, TooLong, Unreachable, escaped, outcome,
    replay, replay_readable_part, winner,
};

type Text = &'static [u8];
/// An input that is neither `Send`, `Clone` nor `Debug`.
type AnyInput = Box<dyn io::Read>;

macro_rules! implements {
    ($($kind:ty),+ => $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

#[test]
fn the_released_types_keep_their_traits() {
    implements!(
        Format, Foul, Match, Move, Names, Number, Opening, Outcome, Player, Position, ProofStep,
        ReadErrorKind, Replay, Step
        => Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
    );
    implements!(
        IllegalMove, IllegalPick, ParseMoveError, ParseNamesError, ParseNumberError, Refusal,
        SetError, TooLong, Unreachable
        => Error + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
    );
    implements!(ReadError => Error + Send + Sync + Unpin);
    implements!(
        Format, Foul, IllegalMove, IllegalPick, Move, Names, Number, Opening, Outcome, Player,
        Position, ProofStep, ReadErrorKind, Step, Unreachable
        => Hash
    );
    implements!(Format, Player, ReadErrorKind => Copy);
    implements!(Format, Names => Default);
    implements!(Match => From<Opening> + From<Position>);
    implements!(Move => Display + FromStr<Err = ParseMoveError>);
    implements!(Names => FromStr<Err = ParseNamesError>);
    implements!(Number => Ord + Display + From<u64> + FromStr<Err = ParseNumberError>);
    implements!(Player => Not<Output = Player>);
    implements!(Step => Display);
    implements!(Reader<Text> => Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Reader<Text>, Reader<AnyInput> => Debug);
}

#[test]
#[allow(clippy::type_complexity, reason = "the signatures are the point")]
fn the_released_functions_keep_their_signatures() {
    let _: fn(&[u64]) -> Result<Player, SetError> = winner;
    let _: fn(&[Number]) -> Result<Outcome, SetError> = outcome;
    let _: fn(Text) -> Result<Replay, ReadError> = replay;
    let _: fn(AnyInput) -> Result<Replay, ReadError> = replay;
    let _: fn(Text) -> Result<(Replay, Option<ReadError>), ReadError> = replay_readable_part;
    let _: fn(AnyInput) -> Result<(Replay, Option<ReadError>), ReadError> = replay_readable_part;
    let _: fn(&Replay, &Names) -> Vec<String> = Replay::notes;
    let _: fn(Text, usize) -> String = escaped;
    let _: fn(String, usize) -> String = escaped;
    let _: fn(Player) -> Player = Player::opponent;

    let _: fn(&str, &str) -> Result<Names, ParseNamesError> = Names::new;
    let _: fn(&Names, Player) -> &str = Names::of;

    let _: fn(&Number) -> Option<u64> = Number::to_u64;
    let _: fn(&Number) -> Option<u128> = Number::to_u128;
    let _: fn(u128) -> Number = Number::from_u128;

    let _: fn(Number, Number) -> Move = Move::new;
    let _: [fn(&Move) -> &Number; 3] = [Move::larger, Move::smaller, Move::difference];

    let _: fn(&Outcome) -> Player = Outcome::winner;
    let _: fn(&Outcome) -> u64 = Outcome::size;
    let _: [fn(&Outcome) -> &Number; 4] = [
        Outcome::gcd,
        Outcome::max,
        Outcome::final_size,
        Outcome::moves,
    ];

    let _: fn(Number) -> Option<Opening> = Opening::new;
    let _: fn(&Opening) -> &Number = Opening::up_to;
    let _: fn(&Opening) -> Option<&Number> = Opening::first_pick;
    let _: [fn(&Opening) -> Player; 2] = [Opening::turn, Opening::winner];
    let _: fn(&mut Opening, Number) -> Result<Option<Position>, IllegalPick> = Opening::pick;
    let _: fn(&mut Opening) -> Option<Number> = Opening::undo;
    let _: fn(&Opening) -> Number = Opening::best_pick;

    let _: fn(Vec<Number>) -> Result<Position, SetError> = Position::new;
    let _: fn(&[u64]) -> Result<Position, SetError> = Position::from_u64s;
    let _: fn(&Position) -> usize = Position::len;
    let _: fn(&mut Position, &Move) -> Result<(), IllegalMove> = Position::play;
    let _: fn(&mut Position) -> Option<Move> = Position::undo;
    let _: fn(&Position, &Number) -> bool = Position::contains;
    let _: fn(&Position, &Number) -> Option<Player> = Position::added_by;
    let _: fn(&Position) -> Player = Position::turn;
    let _: fn(&Position) -> &Outcome = Position::outcome;
    let _: fn(&Position) -> Number = Position::moves_left;
    let _: fn(&Position) -> bool = Position::is_over;
    let _: fn(&Position, &Names) -> String = Position::result;
    let _: fn(&Position) -> Option<Move> = Position::any_move;
    let _: fn(&Position) -> Vec<(Number, Number)> = Position::gcd_steps;
    let _: fn(&Position, &Names) -> Vec<ProofStep> = Position::proof;
    let _: fn(&Position, &Number) -> Result<Vec<Move>, Unreachable> = Position::route;
    let _: fn(&Position, Vec<Move>, &Names, Vec<u8>) -> io::Result<()> = Position::write_transcript;

    let _: fn(&mut Match, Option<Player>) = Match::seat_computer;
    let _: fn(&Match) -> Option<Player> = Match::computer;
    let _: fn(&Match) -> Option<&Opening> = Match::opening;
    let _: fn(&Match) -> Option<&Position> = Match::position;
    let _: [fn(&Match) -> Player; 2] = [Match::turn, Match::winner];
    let _: fn(&Match, &Names) -> Vec<ProofStep> = Match::proof;
    let _: [fn(&Match) -> bool; 3] = [Match::is_over, Match::is_computers_turn, Match::can_undo];
    let _: [fn(&Match) -> Option<Step>; 2] = [Match::hint, Match::last_step];
    let _: fn(&mut Match) -> Option<Step> = Match::advance;
    let _: fn(&mut Match, &str) -> Result<Step, Refusal> = Match::enter;
    let _: fn(&mut Match) -> Vec<Step> = Match::undo;

    let _: fn(Text, Format) -> Reader<Text> = Reader::new;
    let _: fn(AnyInput, Format) -> Reader<AnyInput> = Reader::new;
    let _: fn(Reader<Text>, bool) -> Reader<Text> = Reader::assume_distinct;
    let _: fn(&mut Reader<Text>) -> Result<Option<Player>, ReadError> = Reader::next_winner;
    let _: fn(&mut Reader<Text>) -> Result<Option<Outcome>, ReadError> = Reader::next_outcome;
    let _: fn(&mut Reader<Text>) -> Result<Option<Position>, ReadError> = Reader::next_position;
    let _: fn(&mut Reader<Text>) -> Result<Position, ReadError> = Reader::only_position;
    let _: fn(&Reader<Text>) -> u64 = Reader::titles_skipped;

    let _: fn(&ReadError) -> ReadErrorKind = ReadError::kind;
    let _: [fn(&ReadError) -> u64; 2] = [ReadError::line, ReadError::column];
    let _: fn(&ReadError) -> &str = ReadError::message;
    let _: fn(&ReadError) -> Option<&io::Error> = ReadError::io_error;
}

#[test]
fn the_released_variants_keep_their_data_and_order() {
    let _: [fn(Number) -> IllegalMove; 4] = [
        IllegalMove::NotAMember,
        IllegalMove::SameNumber,
        IllegalMove::AlreadyThere,
        IllegalMove::WrongArithmetic,
    ];
    let _: [fn(Number) -> IllegalPick; 2] = [IllegalPick::OutOfRange, IllegalPick::Taken];
    let _ = [SetError::Empty, SetError::Zero, SetError::Repeat(7.into())];
    let _ = [
        Unreachable::Zero,
        Unreachable::AboveMax(7.into()),
        Unreachable::NotAMultiple(7.into()),
    ];
    let formats = [
        Format::Auto,
        Format::Multi,
        Format::Single,
        Format::Lists,
        Format::Set,
    ];
    assert_eq!(formats.map(|format| format as u8), [0, 1, 2, 3, 4]);
    assert_eq!(Format::default(), Format::Auto);
    // This compiles only while there is no third variant.
    let (Player::First | Player::Second) = Player::First;
    assert_eq!([Player::First as u8, Player::Second as u8], [0, 1]);
    let _: fn(Number) -> Step = Step::Pick;
    let _: fn(Move) -> Step = Step::Move;
    let kinds = [
        ReadErrorKind::Empty,
        ReadErrorKind::NotANumber,
        ReadErrorKind::DecimalPoint,
        ReadErrorKind::NotPositive,
        ReadErrorKind::Thousands,
        ReadErrorKind::MixedSeparators,
        ReadErrorKind::Repeat,
        ReadErrorKind::SeveralSets,
        ReadErrorKind::TooLarge,
        ReadErrorKind::OutOfMemory,
        ReadErrorKind::AmbiguousFormat,
        ReadErrorKind::Io,
        ReadErrorKind::Other,
    ];
    assert_eq!(
        kinds.map(|kind| kind as u8),
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    );
}

#[test]
fn the_released_fields_keep_their_types() {
    let _: fn(ProofStep) -> String = |step| step.claim;
    let _: fn(ProofStep) -> Vec<String> = |step| step.reasons;
    let _: fn(ProofStep) -> Vec<String> = |step| step.working;

    let _: fn(Replay) -> Position = |game| game.position;
    let _: fn(Replay) -> Option<Foul> = |game| game.foul;
    let _: fn(Replay) -> u64 = |game| game.titles_skipped;

    let _: fn(Foul) -> u64 = |foul| foul.line;
    let _: fn(Foul) -> Move = |foul| foul.attempt;
    let _: fn(Foul) -> IllegalMove = |foul| foul.reason;
}

#[test]
fn the_released_fields_keep_their_meaning() {
    let game = replay(&b"Ours\n{2, 3}\n3 3"[..]).unwrap();
    assert_eq!(game.titles_skipped, 1);
    let foul = game.foul.unwrap();
    assert_eq!(foul.line, 3);
    assert_eq!(foul.reason, IllegalMove::SameNumber(3.into()));
}

/// Counts the items of an iterator that can be sent to another thread.
fn count<T>(items: impl Iterator<Item = T> + Send + Unpin) -> usize {
    items.count()
}

/// As `count`, for one that can also be shared.
fn count_shared<T>(
    items: impl Iterator<Item = T> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe,
) -> usize {
    count(items)
}

#[test]
fn the_released_iterators_keep_their_abilities() {
    let game = Position::new([8.into(), 10.into()]).unwrap();

    let start = game.start().rev();
    assert_eq!(start.len(), 2);
    assert_eq!(count_shared::<&Number>(start.clone()), 2);
    assert_eq!(count(start), 2);

    let members = game.members().rev();
    assert_eq!(members.len(), 2);
    assert_eq!(count_shared::<&Number>(members.clone()), 2);
    assert_eq!(count(members), 2);

    assert_eq!(game.history().len(), 0);
    assert_eq!(count_shared::<Move>(game.history().rev()), 0);
    assert_eq!(count_shared::<Number>(game.outcome().final_set().rev()), 5);
    assert_eq!(count_shared::<Number>(game.missing().rev()), 3);
    assert_eq!(count_shared::<Move>(game.legal_moves()), 1);
    assert_eq!(count_shared::<Move>(game.playout()), 3);

    // A random playout outlives its position.
    let random: Result<_, TooLong> = game.random_playout(1_u64, 2_u64);
    drop(game);
    assert_eq!(count_shared::<Move>(random.unwrap()), 2);

    // This one is not promised to be `Sync`.
    let mut reader = Reader::new(&b"2 3"[..], Format::Lists);
    assert_eq!(count::<Result<Player, ReadError>>(reader.winners()), 1);
}
