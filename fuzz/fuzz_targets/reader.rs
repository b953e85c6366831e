//! Any bytes read alike by the vector path and the scalar one, and panic neither.
#![no_main]

use diffgame_core::assert_paths_agree_on_any_bytes;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| assert_paths_agree_on_any_bytes(bytes));
