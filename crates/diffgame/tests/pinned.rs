//! A seeded playout stays as release 0f542e4 wrote it.

use crate::cli::diffgame;

/// Adler-32, which `zlib.adler32` gave for the release's output.
fn checksum(bytes: &[u8]) -> u32 {
    const MODULUS: u32 = 65521;
    let mut low = 1;
    let mut high = 0;
    for &byte in bytes {
        low = (low + u32::from(byte)) % MODULUS;
        high = (high + low) % MODULUS;
    }
    high << 16 | low
}

#[test]
fn seeded_playouts_are_unchanged() {
    for (arguments, expected) in [
        ("--seed 1 25 1036", 0x18ae765e),
        ("--seed 346 25 1036", 0x5b56e7c),
        ("--seed 5 --limit 500 3 1e30", 0x7cd4be7e),
    ] {
        let playout = diffgame(&format!("playout {arguments}"), "").exits(0).out;
        assert_eq!(checksum(playout.as_bytes()), expected, "{arguments}");
    }
}
