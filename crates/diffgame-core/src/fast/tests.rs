//! The vector path against the scalar one.

use proptest::prelude::*;

use super::{
    block::{BLOCK, MARGIN},
    gaps::{ByteSet, Gaps},
    scalar_check::{FORMATS, assert_paths_agree, back_ends},
    vector::Run,
};
use crate::{Format, Player, ReadErrorKind, Reader, seeded};

fn number() -> impl Strategy<Value = String> {
    prop_oneof![
        60 => "[1-9][0-9]{0,18}",
        30 => "[1-9][0-9]{1,2}",
        2 => "0{1,20}[1-9][0-9]{0,9}",
        2 => "[1-9][0-9]{19,43}",
        2 => "184[34][0-9]{16}|1844674407370955161[4-7]",
        1 => "[1-9][eE][0-9]",
    ]
}

fn gap() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            " ", " ", "\t", "  ", ",", ", ", " , ", ",,", ";", "; ", "\n", "\r\n", " \n", ",\n",
            "\r",
        ][..],
    )
}

fn noise() -> impl Strategy<Value = &'static str> {
    let pieces = &[
        "0 ", " 0", ".", "x", "\"", "[", "]", " ", ",", ";", "\n", "\r", "# 1 2", "\u{a0}", "-",
        ":", "/",
    ];
    prop::sample::select(&pieces[..])
}

/// How the sets of an input are written.
struct Layout {
    format: Format,
    gap: &'static str,
    line_end: &'static str,
    brackets: bool,
}

fn written(sets: &[Vec<String>], layout: &Layout) -> String {
    let line_end = layout.line_end;
    let has_counts = !matches!(layout.format, Format::Lists | Format::Set);
    let mut text = String::new();
    if has_counts && layout.format != Format::Single {
        text += &format!("{}{line_end}", sets.len());
    }
    for set in sets {
        if has_counts {
            text += &format!("{}{line_end}", set.len());
        }
        let values = set.join(layout.gap);
        if layout.brackets {
            text += &format!("[{values}]{line_end}");
        } else {
            text += &format!("{values}{line_end}");
        }
        if layout.format == Format::Single {
            break;
        }
    }
    text
}

prop_compose! {
    /// Mostly valid input, so that runs are long, with a few pieces thrown in.
    fn input()(
        sets in prop::collection::vec(prop_oneof![
            prop::collection::vec(number(), 1..10),
            prop::collection::vec(number(), 1..60),
        ], 1..6),
        format in prop::sample::select(&FORMATS[..]),
        gap in gap(),
        line_end in prop::sample::select(&["\n", "\r\n", "\r"][..]),
        brackets in any::<bool>(),
        noise in prop::collection::vec((any::<usize>(), noise()), 0..3),
    ) -> (Vec<u8>, Format) {
        let layout = Layout { format, gap, line_end, brackets };
        let mut bytes = written(&sets, &layout).into_bytes();
        for (place, piece) in noise {
            let place = place % bytes.len();
            bytes.splice(place..place, piece.bytes());
        }
        (bytes, format)
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn vector_path_equals_scalar_path(
        (input, format) in input(),
        most in prop_oneof![1..200_usize, Just(usize::MAX)],
    ) {
        assert_paths_agree(&input, format, most);
    }
}

#[test]
fn paths_agree_across_every_chunk_and_block_boundary() {
    let tails = [
        "12345678901234567 8\r\n9 x",
        "5, 6,700",
        "5,6 7",
        "5,6    \t 7",
        "5, 0",
        "5\u{a0}18446744073709551616 4\n",
    ];
    for tail in tails {
        for slide in (0..140).chain(BLOCK - 50..BLOCK) {
            let gap = if tail.contains(',') { "," } else { "" };
            let input = format!("1{gap} 2{gap}{}3{gap} {tail}", " ".repeat(slide + 1));
            assert_paths_agree(input.as_bytes(), Format::Set, usize::MAX);
        }
    }
}

#[test]
fn paths_agree_on_the_densest_input() {
    let input = format!("3000\n{}x", "2 1 2\n".repeat(3000));
    assert_paths_agree(input.as_bytes(), Format::Multi, usize::MAX);
}

/// Without this, a kernel that took nothing would agree with the scalar path.
#[test]
fn every_back_end_takes_a_plain_run() {
    let values: Vec<u64> = (0..20)
        .map(|digits| 12_345_678_909_876_543_210 / 10_u64.pow(digits))
        .collect();
    let mut text = String::from(" ");
    for value in &values {
        text += &format!("{value} ");
    }
    let mut block = Box::new([0; _]);
    block[MARGIN..][..text.len()].copy_from_slice(text.as_bytes());
    let gaps = Gaps {
        marks: ByteSet::of(b" "),
        padding: ByteSet::of(b""),
        tight_commas: true,
    };
    for level in back_ends() {
        println!("back end: {level:?}");
        let mut run = Run::new();
        run.read(level, &block, 0, text.len(), &gaps);
        assert_eq!(run.values[..run.first_zero], values);
    }
}

#[test]
fn a_set_past_the_memory_limit_is_refused_unless_it_streams() {
    for exponent in ["", "e40"] {
        let input: String = (1..2000).map(|k| format!("{k}{exponent} ")).collect();
        let winner = |assume_distinct| {
            let mut reader =
                Reader::new(input.as_bytes(), Format::Set).assume_distinct(assume_distinct);
            reader.max_bytes_held = 8000;
            reader.next_winner().map_err(|error| error.kind())
        };
        assert_eq!(winner(false), Err(ReadErrorKind::OutOfMemory));
        // No multiple of the least number is missing, so the first player cannot move.
        assert_eq!(winner(true), Ok(Some(Player::Second)));
    }
}
