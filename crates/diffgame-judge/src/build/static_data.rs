//! The size of a built program's global arrays. Only the part that is touched counts as memory
//! here, but some judges count it all.

use std::{fs::File, path::Path};

use elf::{ElfStream, abi::PT_LOAD, endian::AnyEndian};

/// What the executable asks for at its start. `None` unless it is an ELF file, as on Linux.
pub fn static_bytes(executable: &Path) -> Option<u64> {
    let file = ElfStream::<AnyEndian, _>::open_stream(File::open(executable).ok()?).ok()?;
    let loaded = file
        .segments()
        .iter()
        .filter(|segment| segment.p_type == PT_LOAD);
    Some(
        loaded
            .map(|segment| segment.p_memsz)
            .fold(0, u64::saturating_add),
    )
}
