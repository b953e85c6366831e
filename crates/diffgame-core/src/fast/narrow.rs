//! Values of up to 64 bits, held for the repeat check.

use std::{collections::TryReserveError, ops::Range};

use super::filter::{Filter, MIX, OTHER_MIX, repeats_among};

/// `MIX * UNMIX` is 1 modulo 2^32.
const UNMIX: u32 = 0x0e8b_2f51;

/// A set that grows past this many values is taken to be a large one,
const MANY: usize = 1000;
/// and gets room for this many at once. Each move to a larger place would touch fresh pages.
const ROOM_OF_A_LARGE_SET: usize = 1 << 17;

/// A value is held as its hash and its high half, which together give it back. Most sets have no
/// high halves, and then take half the memory.
#[derive(Default)]
pub(super) struct NarrowValues {
    pub hashes: Vec<u32>,
    /// Stops short when the rest are zero.
    pub high_halves: Vec<u32>,
}

#[inline(always)]
pub(super) fn hash(value: u64) -> u32 {
    let low = value as u32;
    let high = (value >> 32) as u32;
    let mixed = (low ^ high.wrapping_mul(OTHER_MIX)).wrapping_mul(MIX);
    mixed ^ (mixed >> 16)
}

/// The value that has this hash and this high half.
fn unhash(hash: u32, high: u32) -> u64 {
    let mixed = hash ^ (hash >> 16);
    let low = mixed.wrapping_mul(UNMIX) ^ high.wrapping_mul(OTHER_MIX);
    (u64::from(high) << 32) | u64::from(low)
}

impl NarrowValues {
    #[inline]
    pub fn clear(&mut self) {
        self.hashes.clear();
        self.high_halves.clear();
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.hashes.len()
    }

    /// Holds `values`, of which none is above `max`.
    #[inline(always)]
    pub fn extend(&mut self, values: &[u64], max: u64) -> Result<(), TryReserveError> {
        let hashes = &mut self.hashes;
        let highs = &mut self.high_halves;
        let room = if hashes.len() > MANY {
            ROOM_OF_A_LARGE_SET.saturating_sub(hashes.len())
        } else {
            0
        };
        hashes.try_reserve(values.len().max(room))?;
        if max >> 32 == 0 {
            // The mask lets the compiler leave the high half out of the hash.
            hashes.extend(values.iter().map(|&value| hash(value & 0xffff_ffff)));
        } else {
            highs.try_reserve_exact(hashes.capacity() - highs.len())?;
            highs.resize(hashes.len(), 0);
            highs.extend(values.iter().map(|value| (value >> 32) as u32));
            hashes.extend(values.iter().map(|&value| hash(value)));
        }
        Ok(())
    }

    /// Copies the values at these places of `other`.
    pub fn append(&mut self, other: &Self, places: Range<usize>) -> Result<(), TryReserveError> {
        let end_of_highs = places.end.min(other.high_halves.len());
        if places.start < end_of_highs {
            let highs = &mut self.high_halves;
            highs.try_reserve(self.hashes.len() + places.len() - highs.len())?;
            highs.resize(self.hashes.len(), 0);
            highs.extend(&other.high_halves[places.start..end_of_highs]);
        }
        self.hashes.try_reserve(places.len())?;
        self.hashes.extend(&other.hashes[places]);
        Ok(())
    }

    pub fn values(&self) -> impl Iterator<Item = u64> {
        (0..self.len()).map(|place| self.value_at(place))
    }

    #[inline]
    pub fn least_repeat(&self, filter: &mut Filter) -> Result<Option<u64>, TryReserveError> {
        let places = filter.candidates(&self.hashes)?;
        let repeats = repeats_among(&places, |place| self.value_at(place))?;
        Ok(repeats.first().copied())
    }

    fn value_at(&self, place: usize) -> u64 {
        let high = self.high_halves.get(place).copied().unwrap_or(0);
        unhash(self.hashes[place], high)
    }
}
