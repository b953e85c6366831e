//! A stretch of a huge set, sorted into parts. Equal values belong to the same part in every batch,
//! so each part of the set can be checked for repeats by itself.

use std::{collections::TryReserveError, iter::zip, ops::Range};

use super::{filter::OTHER_MIX, narrow::NarrowValues};

/// More parts make the sort slower, and fewer make the filter of each too large for the cache.
pub(super) const PARTS: usize = 64;

/// The places of this many values are found before any is written, which measures faster.
const GROUP: usize = 8;

pub(super) struct Batch {
    pub values: NarrowValues,
    /// Where each part starts in `values`, and then where the last one ends.
    starts: [usize; PARTS + 1],
}

impl Batch {
    /// A counting sort.
    pub fn sort(unsorted: &NarrowValues) -> Result<Self, TryReserveError> {
        let starts = starts_of_parts(&unsorted.hashes);
        let mut values = NarrowValues {
            hashes: zeros(unsorted.len())?,
            high_halves: Vec::new(),
        };
        if !unsorted.high_halves.is_empty() {
            values.high_halves = zeros(unsorted.len())?;
        }
        let mut free_places = starts;
        let (groups, rest) = unsorted.hashes.as_chunks::<GROUP>();
        let mut highs = unsorted.high_halves.chunks(GROUP);
        for group in groups {
            put_in_parts(group, highs.next(), &mut free_places, &mut values);
        }
        put_in_parts(rest, highs.next(), &mut free_places, &mut values);
        Ok(Self { values, starts })
    }

    pub fn places_of(&self, part: usize) -> Range<usize> {
        self.starts[part]..self.starts[part + 1]
    }
}

fn part_of(hash: u32) -> usize {
    // Mixed again, or a part's hashes would share the bits that the filter uses.
    let top_bits = hash.wrapping_mul(OTHER_MIX) >> (32 - PARTS.ilog2());
    top_bits as usize
}

fn starts_of_parts(hashes: &[u32]) -> [usize; PARTS + 1] {
    let mut sizes = [0; PARTS];
    for &hash in hashes {
        sizes[part_of(hash)] += 1;
    }
    let mut starts = [0; PARTS + 1];
    for part in 0..PARTS {
        starts[part + 1] = starts[part] + sizes[part];
    }
    starts
}

/// Puts each value of a group in the next free place of its part.
#[inline(always)]
fn put_in_parts(
    hashes: &[u32],
    high_halves: Option<&[u32]>,
    free_places: &mut [usize; PARTS + 1],
    sorted: &mut NarrowValues,
) {
    let mut places = [0; GROUP];
    for (place, &hash) in zip(&mut places, hashes) {
        let part = part_of(hash);
        *place = free_places[part];
        free_places[part] += 1;
    }
    for (&place, &hash) in zip(&places, hashes) {
        sorted.hashes[place] = hash;
    }
    for (&place, &high) in zip(&places, high_halves.unwrap_or_default()) {
        sorted.high_halves[place] = high;
    }
}

fn zeros(length: usize) -> Result<Vec<u32>, TryReserveError> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(length)?;
    zeros.resize(length, 0);
    Ok(zeros)
}
