//! Turns a mask of 64 bits into the list of the positions that are set.

use fearless_simd::{mask8x64, prelude::*, u8x16, u8x64, u64x2};

/// For each byte, the positions of its set bits. They take a byte each, with the first lowest.
const POSITIONS_IN_A_BYTE: [u64; 256] = {
    let mut table = [0; _];
    let mut byte = 1;
    while byte < table.len() {
        let without_first_bit = byte & (byte - 1);
        table[byte] = table[without_first_bit] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

/// Stores `offset` plus the position of each set bit, and says how many. Junk may follow them.
///
/// `is_sparse` is cleared for good by a byte with two bits. Going back and forth between two
/// methods would cost more in mispredicted branches than the quicker one saves.
#[inline(always)]
pub(super) fn store_positions<S: Simd>(
    simd: S,
    bits: u64,
    offset: u16,
    positions: &mut [u16],
    is_sparse: &mut bool,
) -> usize {
    let count = bits.count_ones() as usize;
    let is_avx_512 = S::u8s::LEN == 64;
    let is_avx2 = S::u8s::LEN == 32;
    let bytes = bytes_of(simd, bits);
    if is_avx_512 {
        store_all_at_once(simd, bits, offset, positions);
    } else if is_avx2 && *is_sparse && bytes_with_a_bit(bytes).count_ones() as usize == count {
        store_one_for_each_byte(simd, bytes, offset, positions);
    } else {
        *is_sparse = false;
        store_bit_by_bit(simd, bits, offset, positions);
    }
    count
}

/// Only AVX-512 has an instruction for this. Its emulation takes twice as long as a loop.
#[inline(always)]
fn store_all_at_once<S: Simd>(simd: S, bits: u64, offset: u16, positions: &mut [u16]) {
    let all_positions = u8x64::from_fn(simd, |position| position as u8);
    let packed = all_positions.compress(mask8x64::from_bitmask(simd, bits));
    let (first_32, _) = packed.widen();
    (first_32 + offset).store_slice(positions);
}

/// For bytes with one bit at most, as when the numbers have seven digits or more.
#[inline(always)]
fn store_one_for_each_byte<S: Simd>(simd: S, bytes: u8x16<S>, offset: u16, positions: &mut [u16]) {
    let byte_starts = u8x16::from_fn(simd, |byte| 8 * byte as u8);
    // Subtracting 1 from a lone bit sets all the bits below it.
    let bit_positions = byte_starts + (bytes - 1).count_ones();
    let their_indices = POSITIONS_IN_A_BYTE[usize::from(bytes_with_a_bit(bytes))];
    let packed = bit_positions.swizzle_dyn_within_blocks(bytes_of(simd, their_indices));
    let (first_8, _) = packed.widen();
    (first_8 + offset).store_slice(&mut positions[..8]);
}

#[inline(always)]
fn store_bit_by_bit<S: Simd>(simd: S, mut bits: u64, offset: u16, positions: &mut [u16]) {
    let (groups, _) = positions.as_chunks_mut::<8>();
    for group in groups {
        // The positions of the next eight bits, a byte each.
        let mut packed = 0;
        for byte in 0..8 {
            packed |= u64::from(bits.trailing_zeros()) << (byte * 8);
            bits &= bits.wrapping_sub(1);
        }
        let (first_8, _) = bytes_of(simd, packed).widen();
        (first_8 + offset).store_slice(group);
        if bits == 0 {
            break;
        }
    }
}

/// A mask of the first eight bytes, which has a 1 for each that is not zero.
#[inline(always)]
fn bytes_with_a_bit<S: Simd>(bytes: u8x16<S>) -> u8 {
    bytes.simd_ne(0).to_bitmask() as u8
}

/// The eight bytes of `word`, and then zeros.
#[inline(always)]
fn bytes_of<S: Simd>(simd: S, word: u64) -> u8x16<S> {
    u64x2::simd_from(simd, [word, 0]).bitcast()
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::fast::scalar_check::back_ends;

    fn assert_lists_the_bits(bits: u64) {
        let expected: Vec<u16> = (0..64)
            .filter(|position| bits >> position & 1 == 1)
            .map(|position| 1000 + position)
            .collect();
        for level in back_ends() {
            let mut positions = [0; 32];
            let count = dispatch!(level, simd => {
                store_positions(simd, bits, 1000, &mut positions, &mut true)
            });
            assert_eq!(positions[..count], expected, "{level:?} {bits:#x}");
        }
    }

    #[test]
    fn lists_a_lone_bit_in_any_choice_of_bytes() {
        for chosen in 0..256 {
            for turn in 0..8 {
                let bytes = (0..8).filter(|byte| chosen >> byte & 1 == 1);
                let bits = bytes.map(|byte| 1 << (8 * byte + (byte + turn) % 8));
                assert_lists_the_bits(bits.sum());
            }
        }
    }

    #[test]
    fn lists_bits_at_any_even_spacing() {
        for step in 2..64 {
            for first in 0..step {
                assert_lists_the_bits((first..64).step_by(step).map(|bit| 1 << bit).sum());
            }
        }
    }
}
