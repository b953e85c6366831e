//! Checks that the vector path reads what the scalar one does, for the tests and the fuzzer.

use std::io::{self, Read};

use fearless_simd::Level;

use crate::{Format, Reader};

pub(super) const FORMATS: [Format; 5] = [
    Format::Auto,
    Format::Multi,
    Format::Single,
    Format::Lists,
    Format::Set,
];

/// Every instruction set that this machine can run.
pub(crate) fn back_ends() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_sse2().map(Level::Sse2));
    }
    #[cfg(test)]
    levels.push(Level::fallback());
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// Gives up to `most` bytes at a time, as a pipe may.
struct ShortReads<'a> {
    rest: &'a [u8],
    most: usize,
}

impl Read for ShortReads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.most.min(buffer.len());
        self.rest.read(&mut buffer[..length])
    }
}

/// A `level` of `None` leaves out the vector path.
fn reader_of(input: &[u8], format: Format, level: Option<Level>, most: usize) -> Reader<impl Read> {
    let mut reader = Reader::new(ShortReads { rest: input, most }, format);
    reader.lexer.level = level;
    reader.tally.level = level.unwrap_or_else(Level::baseline);
    reader
}

/// All that a caller can see: winners, outcomes, and errors with their places.
fn observe(input: &[u8], format: Format, level: Option<Level>, most: usize) -> Vec<String> {
    let mut seen = Vec::new();
    for winner in reader_of(input, format, level, most).winners() {
        seen.push(format!("{winner:?}"));
    }
    let mut reader = reader_of(input, format, level, most);
    while let Some(outcome) = reader.next_outcome().transpose() {
        seen.push(format!("{outcome:?}"));
    }
    seen.push(format!("{} titles", reader.titles_skipped()));
    seen
}

/// Panics unless every back end, reading up to `most` bytes at a time, sees what the scalar path
/// does.
pub(super) fn assert_paths_agree(input: &[u8], format: Format, most: usize) {
    const BYTES_SHOWN: usize = 600;
    let tail = &input[input.len().saturating_sub(BYTES_SHOWN)..];
    let shown = tail.escape_ascii();
    let expected = observe(input, format, None, usize::MAX);
    for level in back_ends() {
        let seen = observe(input, format, Some(level), most);
        assert_eq!(seen, expected, "{level:?} {format:?} {most}: {shown}");
    }
}

/// The fuzzer's check. The first two bytes choose how the rest is read.
#[cfg(fuzzing)]
pub fn assert_paths_agree_on_any_bytes(bytes: &[u8]) {
    let [format, read_size, input @ ..] = bytes else {
        return;
    };
    let format = FORMATS[usize::from(*format) % FORMATS.len()];
    let most = match *read_size {
        0 => usize::MAX,
        size => usize::from(size),
    };
    assert_paths_agree(input, format, most);
}
