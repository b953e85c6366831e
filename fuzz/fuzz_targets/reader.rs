//! On any bytes, the reader does not panic and its vector path agrees with its scalar one.
#![no_main]

use diffgame_core::{Format, assert_paths_agree};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [format, read_size, input @ ..] = data {
        let formats = [Format::Auto, Format::Multi, Format::Single, Format::Lists, Format::Set];
        let most = if *read_size == 0 { usize::MAX } else { usize::from(*read_size) };
        assert_paths_agree(input, formats[usize::from(*format) % formats.len()], most);
    }
});
