//! Seeded output stays as release 0f542e4 wrote it.

mod cli;

use std::fs;

use cli::{command, diffgame, feed};

/// Adler-32, which `zlib.adler32` gave for the release's output.
fn checksum(bytes: &[u8]) -> u32 {
    let step = |(low, high), &byte| ((low + u32::from(byte)) % 65521, (high + low + u32::from(byte)) % 65521);
    let (low, high) = bytes.iter().fold((1, 0), step);
    high << 16 | low
}

#[test]
fn the_default_packs_are_unchanged() {
    for (judge, expected) in [("codeforces", 0x4d8645e0), ("code360", 0x662e7c77)] {
        let folder = tempfile::tempdir().unwrap();
        feed(command(&format!("gen --judge {judge}")).arg(folder.path()), "").exits(0);
        let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        let named = |file: &std::path::PathBuf| {
            [file.file_name().unwrap().as_encoded_bytes(), &fs::read(file).unwrap()].concat()
        };
        assert_eq!(checksum(&files.iter().flat_map(named).collect::<Vec<_>>()), expected, "{judge}");
    }
}

#[test]
fn seeded_playouts_are_unchanged() {
    for (arguments, expected) in [
        ("--seed 1 25 1036", 0x18ae765e),
        ("--seed 346 25 1036", 0x5b56e7c),
        ("--seed 5 --limit 500 3 1e30", 0x7cd4be7e),
    ] {
        assert_eq!(checksum(diffgame(&format!("playout {arguments}"), "").out.as_bytes()), expected);
    }
}
