//! The vector path: runs of plain numbers, written once for every instruction set.
//!
//! It knows nothing of formats or errors. It starts just after a number, and takes those that
//! follow while they are all digits and separated as the caller allows. It leaves anything else
//! to the scalar path.

use fearless_simd::{Level, dispatch, i8x64, mask8x64, prelude::*, u8x16, u8x64, u64x8};

use super::{
    block::{Block, MARGIN, chunk_at, past_the_text},
    digits::eight_digits,
    gaps::{ByteSet, Gaps},
    set_bits::store_positions,
};

/// A run of this many 64-byte chunks stays in the first-level cache between its passes.
const CHUNKS: usize = 128;
/// A chunk holds 32 numbers at most.
const CAPACITY: usize = 32 * CHUNKS;

/// The numbers that one call has read. Its layout puts each eight values in one cache line.
#[repr(C, align(64))]
pub(crate) struct Run {
    /// A number that may not fit 64 bits is given as 0. The caller converts it from its text.
    pub values: [u64; CAPACITY],
    /// The offset just past each number.
    pub ends: [u16; CAPACITY + 32],
    pub length: usize,
    /// Where the first 0 is in `values`, or else `length`.
    pub first_zero: usize,
    /// The run holds no line end, so none need be counted.
    pub is_one_line: bool,
}

impl Run {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            values: [0; _],
            ends: [0; _],
            length: 0,
            first_zero: 0,
            is_one_line: true,
        })
    }

    /// Reads from `start`, where a number has just ended.
    pub fn read(&mut self, level: Level, block: &Block, start: usize, end: usize, gaps: &Gaps) {
        let end = end.min(start + 64 * CHUNKS);
        if gaps.tight_commas && gaps.padding == ByteSet::EMPTY {
            dispatch!(level, simd => {
                find_ends(simd, block, start, end, *gaps, GapCheck::MarksOnly, self)
            });
        } else {
            dispatch!(level, simd => {
                find_ends(simd, block, start, end, *gaps, GapCheck::Full, self)
            });
        }
        dispatch!(level, simd => convert(simd, block, self));
    }
}

/// How closely the first pass looks at a gap. The pass is compiled once for each choice.
#[derive(PartialEq)]
enum GapCheck {
    MarksOnly,
    Full,
}

/// First pass: where each number ends. It works on masks that have a bit for each byte of a
/// chunk, with the first byte lowest.
#[inline(always)]
fn find_ends<S: Simd>(
    simd: S,
    block: &Block,
    start: usize,
    end: usize,
    gaps: Gaps,
    check: GapCheck,
    run: &mut Run,
) {
    // These carry the end of one chunk into the next. The run starts just after a number, so it
    // starts in padding, but not in digits: that number must not be counted again.
    let mut in_digits = 0;
    let mut in_padding = true;
    let mut on_comma = 0;

    let mut offset = start;
    let mut found = 0;
    let mut is_sparse = true;
    let mut least_bytes = u8x64::splat(simd, u8::MAX);
    loop {
        let chunk = chunk_at(simd, block, offset);
        least_bytes = least_bytes.min(chunk);
        let is_digit = digit_mask(chunk);
        let digits = is_digit.to_bitmask();
        let after_digit = digits << 1 | in_digits;
        // The run stops at the first byte that is neither a digit nor part of a good gap.
        let mut stops = !(is_digit | gaps.marks.mask(simd, chunk)).to_bitmask();
        if check == GapCheck::Full {
            // This finds `5 6` where `5, 6` is expected. Adding 1 at the first blank after a number
            // carries to the byte after the blanks. If that is a digit, the gap had no mark.
            let padding = gaps.padding.mask(simd, chunk).to_bitmask();
            let (after_padding, carry) = padding.carrying_add(padding & after_digit, in_padding);
            in_padding = carry;
            stops = (stops & !padding) | (after_padding & digits);
            if !gaps.tight_commas {
                let commas = chunk.simd_eq(b',').to_bitmask();
                let after_comma = commas << 1 | on_comma;
                stops |= after_comma & digits;
                on_comma = commas >> 63;
            }
        }

        let ends = after_digit & !digits;
        let positions = &mut run.ends[found % CAPACITY..][..32];
        if stops != 0 || offset + 64 > end {
            stops |= past_the_text(end - offset);
            let before_first_stop = stops.wrapping_sub(1) & !stops;
            let ends = ends & before_first_stop;
            found += store_positions(simd, ends, offset as u16, positions, &mut is_sparse);
            run.length = found;
            // CR and LF are below every digit, mark and blank but the tab.
            run.is_one_line = least_bytes.simd_gt(b'\r').all_true();
            return;
        }
        found += store_positions(simd, ends, offset as u16, positions, &mut is_sparse);
        in_digits = digits >> 63;
        offset += 64;
    }
}

#[inline(always)]
fn digit_mask<S: Simd>(chunk: u8x64<S>) -> mask8x64<S> {
    // The addition moves the ten digits to the top of the signed bytes, so one comparison will do.
    let moved_up: i8x64<S> = (chunk + (127 - b'9')).bitcast();
    moved_up.simd_gt(127 - 10)
}

/// Second pass: eight numbers at a time, each from the bytes before its end. The last eight digits
/// of a number are its `low` part, and before them come `middle` and `high`.
#[inline(always)]
fn convert<S: Simd>(simd: S, block: &Block, run: &mut Run) {
    const E16: u64 = 10_u64.pow(16);
    run.first_zero = run.length;
    for group in 0..run.length.min(CAPACITY).div_ceil(8) {
        let ends = run.ends.as_chunks::<8>().0[group].map(|end| MARGIN + usize::from(end));
        let first_four = sixteen_bytes_before(simd, block, &ends[..4]);
        let last_four = sixteen_bytes_before(simd, block, &ends[4..]);
        let (middle, low) = first_four.deinterleave(last_four);

        let mut unfinished = u64x8::splat(simd, u64::MAX);
        let low = eight_digits(simd, low, &mut unfinished);
        let middle = eight_digits(simd, middle, &mut unfinished);
        // The mask tells the compiler that a 32-bit multiplication will do.
        let mut value = (middle & 0xffff_ffff) * 100_000_000 + low;
        let is_long_or_zero = unfinished.simd_eq(u64::MAX) | value.simd_eq(0);
        if is_long_or_zero.any_true() {
            let high = ends.map(|end| u64::from_le_bytes(block[end - 24..].as_chunks().0[0]));
            let high = eight_digits(simd, u64x8::simd_from(simd, high), &mut unfinished);
            let fits = high.simd_lt(u64::MAX / E16) & unfinished.simd_eq(0);
            value = fits.select(value + high * E16, u64x8::splat(simd, 0));
            let zeros = value.simd_eq(0).to_bitmask();
            if zeros != 0 {
                let first_of_group = group * 8 + zeros.trailing_zeros() as usize;
                run.first_zero = run.first_zero.min(first_of_group);
            }
        }
        value.store_slice(&mut run.values.as_chunks_mut::<8>().0[group]);
    }
}

/// The 16 bytes before each of four ends.
#[inline(always)]
fn sixteen_bytes_before<S: Simd>(simd: S, block: &Block, ends: &[usize]) -> u64x8<S> {
    let a = u8x16::from_slice(simd, &block[ends[0] - 16..][..16]);
    let b = u8x16::from_slice(simd, &block[ends[1] - 16..][..16]);
    let c = u8x16::from_slice(simd, &block[ends[2] - 16..][..16]);
    let d = u8x16::from_slice(simd, &block[ends[3] - 16..][..16]);
    a.combine(b).combine(c.combine(d)).bitcast()
}
