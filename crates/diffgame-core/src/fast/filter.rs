//! Narrows a million hashes down to the few that may be there twice.
//!
//! A first pass puts the hashes in a Bloom filter, and notes the suspects: those that seem to be
//! in it already. A second pass finds every place where a suspect may stand. Neither pass ever
//! misses, so a poor hash costs time and never the answer.

use std::collections::TryReserveError;

/// Up to this many hashes, comparing all pairs is quickest.
const FEW: usize = 16;

/// Odd multipliers that spread the low bits of a word over the high ones.
pub(super) const MIX: u32 = 0x9e37_79b1;
pub(super) const OTHER_MIX: u32 = 0x85eb_ca6b;

/// Words with four bits set. A hash sets one pattern in one word, so memory is touched once.
/// Its top ten bits choose the pattern, and its low bits the word.
const PATTERNS: [u32; 1024] = {
    let mut patterns = [0_u32; _];
    let mut random = 1_u32;
    let mut index = 0;
    while index < patterns.len() {
        while patterns[index].count_ones() < 4 {
            random = random.wrapping_mul(MIX).wrapping_add(1);
            patterns[index] |= 1 << (random >> 27);
        }
        index += 1;
    }
    patterns
};

/// The memory of both passes, kept from set to set.
#[derive(Default)]
pub(super) struct Filter {
    table: Vec<u8>,
}

impl Filter {
    /// The places of all hashes that are there twice, and of about one in a hundred of the others.
    #[inline(always)]
    pub fn candidates(&mut self, hashes: &[u32]) -> Result<Vec<usize>, TryReserveError> {
        if hashes.len() <= FEW && !has_an_equal_pair(hashes) {
            return Ok(Vec::new());
        }
        let mut suspects = Vec::new();
        self.find_suspects(hashes, &mut suspects)?;
        self.find_places(hashes, &suspects)
    }

    fn zeroed_table(&mut self, at_least: usize) -> Result<&mut [u8], TryReserveError> {
        self.table.clear();
        // With this length in a variable, the compiler leaves bounds checks in the second pass.
        self.table.try_reserve(at_least.next_power_of_two())?;
        self.table.resize(at_least.next_power_of_two(), 0);
        Ok(&mut self.table)
    }

    /// The first pass. Its filter has two to four bytes for each hash.
    fn find_suspects(
        &mut self,
        hashes: &[u32],
        suspects: &mut Vec<u32>,
    ) -> Result<(), TryReserveError> {
        let table = self.zeroed_table(2 * hashes.len().max(2))?;
        let (words, _) = table.as_chunks_mut();
        with_index_mask(
            words,
            #[inline(always)]
            |words, mask| insert_all(hashes, words, mask, suspects),
        )
    }

    /// The second pass. Its table has up to a byte for each hash.
    fn find_places(
        &mut self,
        hashes: &[u32],
        suspects: &[u32],
    ) -> Result<Vec<usize>, TryReserveError> {
        if suspects.is_empty() {
            return Ok(Vec::new());
        }
        with_index_mask(
            self.zeroed_table(hashes.len() / 2)?,
            #[inline(always)]
            |is_suspect, mask| {
                for &hash in suspects {
                    is_suspect[hash as usize & mask] = 1;
                }
                places_of_suspects(hashes, is_suspect, mask)
            },
        )
    }
}

/// The values that stand at more than one of these places, sorted.
#[inline]
pub(super) fn repeats_among<T: Ord + Copy>(
    places: &[usize],
    value_at: impl Fn(usize) -> T,
) -> Result<Vec<T>, TryReserveError> {
    let mut values = Vec::new();
    values.try_reserve_exact(places.len())?;
    values.extend(places.iter().map(|&place| value_at(place)));
    values.sort_unstable();
    let mut before = None;
    values.retain(|&value| {
        let is_repeat = before == Some(value);
        before = Some(value);
        is_repeat
    });
    Ok(values)
}

#[inline(always)]
fn has_an_equal_pair(hashes: &[u32]) -> bool {
    (1..hashes.len()).any(|index| hashes[..index].contains(&hashes[index]))
}

/// Puts the hashes in the filter, and adds to `suspects` those that seemed to be in it.
#[inline(always)]
fn insert_all(
    hashes: &[u32],
    words: &mut [[u8; 4]],
    mask: usize,
    suspects: &mut Vec<u32>,
) -> Result<(), TryReserveError> {
    // Groups of a fixed size make the compiler unroll the loop.
    let (groups, rest) = hashes.as_chunks::<8>();
    for group in groups {
        for &hash in group {
            insert(hash, &mut words[hash as usize & mask], suspects)?;
        }
    }
    for &hash in rest {
        insert(hash, &mut words[hash as usize & mask], suspects)?;
    }
    Ok(())
}

#[inline(always)]
fn insert(hash: u32, word: &mut [u8; 4], suspects: &mut Vec<u32>) -> Result<(), TryReserveError> {
    let before = u32::from_ne_bytes(*word);
    let after = before | PATTERNS[hash as usize >> 22];
    *word = after.to_ne_bytes();
    if after == before {
        rare_push(suspects, hash)?;
    }
    Ok(())
}

/// The places of the hashes whose slot in `is_suspect` is 1.
#[inline(always)]
fn places_of_suspects(
    hashes: &[u32],
    is_suspect: &[u8],
    mask: usize,
) -> Result<Vec<usize>, TryReserveError> {
    let mut places = Vec::new();
    let (groups, rest) = hashes.as_chunks::<8>();
    for (index, group) in groups.iter().enumerate() {
        // A bit for each hash, with the first lowest, so that eight hashes share one branch.
        let mut found = 0;
        for &hash in group.iter().rev() {
            found = 2 * found + is_suspect[hash as usize & mask];
        }
        while found != 0 {
            rare_push(&mut places, 8 * index + found.trailing_zeros() as usize)?;
            found &= found - 1;
        }
    }
    // The last hashes, too few for a group, all count as candidates.
    for place in hashes.len() - rest.len()..hashes.len() {
        rare_push(&mut places, place)?;
    }
    Ok(places)
}

/// Runs `pass` on a table whose length is a power of two, with the mask for its indices. It is
/// compiled a second time for a contest's 10^5 values, whose 16-bit mask costs no instruction.
#[inline(always)]
fn with_index_mask<T, U>(table: &mut [T], pass: impl FnOnce(&mut [T], usize) -> U) -> U {
    match table.len().checked_sub(1).expect("a table is not empty") {
        0xffff => pass(&mut table[..=0xffff], 0xffff),
        mask => pass(&mut table[..=mask], mask),
    }
}

/// A push for what seldom happens, so that its code stays out of the loops.
#[cold]
#[inline(never)]
fn rare_push<T>(list: &mut Vec<T>, item: T) -> Result<(), TryReserveError> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}
