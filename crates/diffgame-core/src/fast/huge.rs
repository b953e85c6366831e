//! The repeat check for a set whose filter would not fit the cache.
//!
//! The set is stored batch by batch as it is read, and then checked part by part. A second core can
//! do the storing, most of which is the wait for fresh pages of memory, and half of the checking.

use std::{collections::TryReserveError, ops::Range, thread};

use super::{
    batch::{Batch, PARTS},
    filter::Filter,
    narrow::NarrowValues,
    second_core::SecondCore,
};

type Sorter = SecondCore<NarrowValues, Result<Batch, TryReserveError>>;

#[derive(Default)]
pub(super) struct HugeSet {
    len: usize,
    batches: Vec<Batch>,
    /// While it is there, it has the newest batch.
    sorter: Option<Sorter>,
}

impl HugeSet {
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Takes the values as one batch, and leaves `values` empty.
    pub fn add(
        &mut self,
        values: &mut NarrowValues,
        may_use_second_core: bool,
    ) -> Result<(), TryReserveError> {
        let is_first = self.len == 0;
        if is_first && may_use_second_core {
            self.sorter = Sorter::start(|values| Batch::sort(values));
        }
        self.len += values.len();
        if let Some(sorter) = &mut self.sorter {
            // This batch is sent before the last one is awaited, so that the thread never idles.
            sorter.begin(values);
            if !is_first {
                let last_batch = sorter.finish()?;
                self.keep(last_batch)?;
            }
        } else {
            self.keep(Batch::sort(values)?)?;
        }
        values.clear();
        Ok(())
    }

    fn keep(&mut self, batch: Batch) -> Result<(), TryReserveError> {
        self.batches.try_reserve(1)?;
        self.batches.push(batch);
        Ok(())
    }

    /// If a second core has helped, `least_repeat` must come first.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        assert!(self.sorter.is_none(), "a batch is still being sorted");
        self.batches.iter().flat_map(|batch| batch.values.values())
    }

    pub fn least_repeat(&mut self) -> Result<Option<u64>, TryReserveError> {
        let Some(mut sorter) = self.sorter.take() else {
            return self.least_repeat_in(0..PARTS);
        };
        self.keep(sorter.finish()?)?;
        self.least_repeat_on_two_cores()
    }

    fn least_repeat_on_two_cores(&self) -> Result<Option<u64>, TryReserveError> {
        thread::scope(|scope| {
            let first_half = || self.least_repeat_in(0..PARTS / 2);
            let Ok(thread) = thread::Builder::new().spawn_scoped(scope, first_half) else {
                return self.least_repeat_in(0..PARTS);
            };
            let in_second_half = self.least_repeat_in(PARTS / 2..PARTS);
            let in_first_half = thread.join().expect("the check does not panic");
            Ok(lesser(in_first_half?, in_second_half?))
        })
    }

    fn least_repeat_in(&self, parts: Range<usize>) -> Result<Option<u64>, TryReserveError> {
        let mut filter = Filter::default();
        let mut values = NarrowValues::default();
        let mut least = None;
        for part in parts {
            values.clear();
            for batch in &self.batches {
                values.append(&batch.values, batch.places_of(part))?;
            }
            least = lesser(least, values.least_repeat(&mut filter)?);
        }
        Ok(least)
    }
}

fn lesser(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.into_iter().chain(other).min()
}
