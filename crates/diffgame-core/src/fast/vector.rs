//! The vector path: runs of plain numbers, written once for every instruction set.
//!
//! It knows nothing of formats or errors. It starts just after a number, takes those that
//! follow while each has at most 19 digits, is not zero and is separated as the caller allows,
//! and leaves anything else to the scalar path.

use fearless_simd::{
    Level, dispatch, i16x32, mask8x64, prelude::*, u8x16, u8x64, u16x8, u16x32, u64x2, u64x8,
};

/// A block's offsets fit in 16 bits, which also proves the loads in bounds to the compiler.
pub(crate) const BLOCK: usize = 1 << 16;
/// Room for whole-vector loads on both sides of the text. What it holds is masked off.
pub(crate) const MARGIN: usize = 64;
pub(crate) type Block = [u8; MARGIN + BLOCK + MARGIN];

/// A run of this many 64-byte chunks stays in the first-level cache between its passes.
const CHUNKS: usize = 128;
/// A chunk holds 32 numbers at most.
const CAPACITY: usize = 32 * CHUNKS;

/// A set of separators, as a table that one vector instruction can look up. A byte is in the set
/// when `table[byte % 16] == byte`. No two of space, tab, CR, LF, `,` and `;` share a slot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ByteSet([u8; 16]);

impl ByteSet {
    pub const fn of(bytes: &[u8]) -> Self {
        // An empty slot holds a byte that belongs in another slot, so it matches nothing.
        let mut table = [0xff; 16];
        table[15] = 0;
        let mut at = 0;
        while at < bytes.len() {
            table[bytes[at] as usize % 16] = bytes[at];
            at += 1;
        }
        Self(table)
    }

    #[inline(always)]
    fn contains(&self, byte: u8) -> bool {
        self.0[usize::from(byte % 16)] == byte
    }

    #[inline(always)]
    fn mask<S: Simd>(&self, simd: S, chunk: u8x64<S>) -> u64 {
        let table = u8x64::block_splat(u8x16::simd_from(simd, self.0));
        table.swizzle_dyn_within_blocks(chunk & 15).simd_eq(chunk).to_bitmask()
    }
}

/// What may stand between two numbers of a run.
#[derive(Clone, Copy)]
pub(crate) struct Gaps {
    /// A gap holds at least one of these,
    pub marks: ByteSet,
    /// and any number of these.
    pub padding: ByteSet,
    /// Whether a digit may come straight after a comma.
    pub tight_commas: bool,
}

impl Gaps {
    #[inline(always)]
    pub fn may_start_with(&self, byte: u8) -> bool {
        self.marks.contains(byte) || self.padding.contains(byte)
    }
}

pub(crate) struct Run {
    pub values: [u64; CAPACITY],
    /// The offset just past each number.
    pub ends: [u16; CAPACITY],
    /// The same offsets as bits, a word for each chunk.
    end_bits: [u64; CHUNKS],
    /// The run holds no line end, so none need be counted.
    pub is_one_line: bool,
}

impl Run {
    pub fn new() -> Box<Self> {
        Box::new(Self { values: [0; _], ends: [0; _], end_bits: [0; _], is_one_line: true })
    }

    /// Reads from `start`, where a number has just ended, and says how many numbers it took.
    pub fn read(&mut self, level: Level, block: &Block, start: usize, end: usize, gaps: &Gaps) -> usize {
        // The processor runs three short loops faster than one long one.
        dispatch!(level, simd => {
            let chunks = find_ends(simd, block, start, end, gaps, self);
            let mut found = 0;
            for (chunk, &bits) in self.end_bits[..chunks].iter().enumerate() {
                store_positions(simd, bits, (start + 64 * chunk) as u16, &mut self.ends[found..][..32]);
                found += bits.count_ones() as usize;
            }
            convert(simd, block, found, self)
        })
    }
}

#[inline(always)]
fn chunk_at<S: Simd>(simd: S, block: &Block, offset: usize) -> u8x64<S> {
    u8x64::from_slice(simd, &block[MARGIN + offset % BLOCK..][..64])
}

/// The bits of a chunk's bytes that lie past the text, when `left` bytes of it remain.
#[inline(always)]
fn past_the_text(left: usize) -> u64 {
    if left < 64 { u64::MAX << left } else { 0 }
}

/// First pass: a bit for each byte that ends a number. Says how many chunks the run covers.
#[inline(always)]
fn find_ends<S: Simd>(simd: S, block: &Block, start: usize, end: usize, gaps: &Gaps, run: &mut Run) -> usize {
    // These carry the end of one chunk into the next. The run starts just after a number, so it
    // starts in padding, but not in digits: that number must not be counted again.
    let (mut in_digits, mut in_padding, mut on_comma) = (0, true, 0);
    let (mut chunks, mut least_bytes) = (0, u8x64::splat(simd, u8::MAX));
    let has_padding = gaps.padding != ByteSet::of(b"");
    while chunks < CHUNKS {
        let offset = start + 64 * chunks;
        let chunk = chunk_at(simd, block, offset);
        least_bytes = least_bytes.min(chunk);
        let digits = (chunk - b'0').simd_lt(10).to_bitmask();
        let after_digit = digits << 1 | in_digits;
        let mut stops = !(digits | gaps.marks.mask(simd, chunk));
        if has_padding {
            // This finds `5 6` where `5, 6` is expected. Adding 1 at the first blank after a number
            // carries to the byte after the blanks. If that is a digit, the gap had no mark.
            let padding = gaps.padding.mask(simd, chunk);
            let landings;
            (landings, in_padding) = padding.carrying_add(padding & after_digit, in_padding);
            stops = stops & !padding | landings & digits;
        }
        if !gaps.tight_commas {
            let commas = chunk.simd_eq(b',').to_bitmask();
            stops |= (commas << 1 | on_comma) & digits;
            on_comma = commas >> 63;
        }

        run.end_bits[chunks] = after_digit & !digits;
        chunks += 1;
        if stops != 0 || end - offset < 64 {
            stops |= past_the_text(end - offset);
            run.end_bits[chunks - 1] &= stops.wrapping_sub(1) & !stops;
            break;
        }
        in_digits = digits >> 63;
    }
    run.is_one_line = least_bytes.simd_gt(b'\r').all_true();
    chunks
}

/// Second pass: `offset` plus the position of each set bit, and maybe junk after those.
#[inline(always)]
fn store_positions<S: Simd>(simd: S, mut bits: u64, offset: u16, positions: &mut [u16]) {
    // Only AVX-512 has an instruction for this, and its emulation takes twice as long as the loop.
    if S::u8s::LEN == 64 {
        let packed = u8x64::from_fn(simd, |at| at as u8).compress(mask8x64::from_bitmask(simd, bits));
        return (packed.widen().0 + offset).store_slice(positions);
    }
    for group in positions.as_chunks_mut::<8>().0 {
        let mut words = [u64::from(offset) * 0x0001_0001_0001_0001; 2];
        for at in 0..8 {
            words[at / 4] = words[at / 4].wrapping_add(u64::from(bits.trailing_zeros()) << (at % 4 * 16));
            bits &= bits.wrapping_sub(1);
        }
        u64x2::simd_from(simd, words).bitcast::<u16x8<S>>().store_slice(group);
        if bits == 0 {
            break;
        }
    }
}

/// Third pass: eight numbers at a time, each from the bytes before its end.
#[inline(always)]
fn convert<S: Simd>(simd: S, block: &Block, found: usize, run: &mut Run) -> usize {
    for group in 0..found.min(CAPACITY).div_ceil(8) {
        let ends = run.ends.as_chunks::<8>().0[group].map(|end| MARGIN + usize::from(end));
        let (middle, low) = sixteen_bytes_before(simd, block, &ends[..4]).deinterleave(sixteen_bytes_before(
            simd,
            block,
            &ends[4..],
        ));

        let mut digit_bytes = u64x8::splat(simd, u64::MAX);
        let low = eight_digits(simd, low, &mut digit_bytes);
        let middle = eight_digits(simd, middle, &mut digit_bytes);
        let mut value = (middle & 0xffff_ffff) * 100_000_000 + low;
        let mut refused = 0;
        if digit_bytes.simd_eq(u64::MAX).any_true() {
            let high = u64x8::simd_from(
                simd,
                ends.map(|end| u64::from_le_bytes(block[end - 24..].as_chunks().0[0])),
            );
            value += eight_digits(simd, high, &mut digit_bytes) * 10_u64.pow(16);
            // A fourth byte in this word is a twentieth digit.
            refused = digit_bytes.simd_gt(0xff_ffff).to_bitmask();
        }
        value.store_slice(&mut run.values.as_chunks_mut::<8>().0[group]);
        if refused != 0 || value.simd_eq(0).any_true() {
            refused |= value.simd_eq(0).to_bitmask();
            return found.min(group * 8 + refused.trailing_zeros() as usize);
        }
    }
    found
}

#[inline(always)]
fn sixteen_bytes_before<S: Simd>(simd: S, block: &Block, ends: &[usize]) -> u64x8<S> {
    let a = u8x16::from_slice(simd, &block[ends[0] - 16..][..16]);
    let b = u8x16::from_slice(simd, &block[ends[1] - 16..][..16]);
    let c = u8x16::from_slice(simd, &block[ends[2] - 16..][..16]);
    let d = u8x16::from_slice(simd, &block[ends[3] - 16..][..16]);
    a.combine(b).combine(c.combine(d)).bitcast()
}

/// The value of the digits that end each word. `digit_bytes` masks those digits, last one
/// lowest: coming in, of the word to the right, and going out, of this one.
#[inline(always)]
fn eight_digits<S: Simd>(simd: S, words: u64x8<S>, digit_bytes: &mut u64x8<S>) -> u64x8<S> {
    let digits = words.swap_bytes().bitcast::<u8x64<S>>() - b'0';
    let others: u64x8<S> = digits.saturating_sub(9).min(1).bitcast();
    let goes_on = digit_bytes.simd_eq(u64::MAX);
    *digit_bytes = goes_on.select((others - 1) & !others, u64x8::splat(simd, 0));

    let ones: u16x32<S> = (digits.bitcast::<u64x8<S>>() & *digit_bytes).bitcast();
    let twos: i16x32<S> = (ones - (ones >> 8) * (256 - 10)).bitcast();
    let weights = i16x32::from_fn(simd, |at| if at % 2 == 0 { 1 } else { 100 });
    let fours: u64x8<S> = twos.pairwise_dot_product(weights).bitcast();
    (fours >> 32) * 10_000 + (fours & 0xffff_ffff)
}

/// The line ends in a stretch of a run, with CR LF as one.
#[derive(Default)]
pub(crate) struct LineEnds {
    pub count: u64,
    /// The offset of the last CR or LF.
    pub last: Option<usize>,
}

pub(crate) fn line_ends(level: Level, block: &Block, start: usize, end: usize) -> LineEnds {
    dispatch!(level, simd => {
        let (mut lines, mut on_cr) = (LineEnds::default(), 0);
        for offset in (start..end).step_by(64) {
            let (chunk, text) = (chunk_at(simd, block, offset), !past_the_text(end - offset));
            let cr = chunk.simd_eq(b'\r').to_bitmask() & text;
            let lf = chunk.simd_eq(b'\n').to_bitmask() & text;
            if let Some(last) = (cr | lf).checked_ilog2() {
                lines.count += u64::from((cr | lf & !(cr << 1 | on_cr)).count_ones());
                lines.last = Some(offset + last as usize);
            }
            on_cr = cr >> 63;
        }
        lines
    })
}
