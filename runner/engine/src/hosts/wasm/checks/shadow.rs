//! Reads the shadow, which says what memory a strategy may use. `assets/c/checks/checks.h` lays it out.
//!
//! Each function is given the way to `read` so many bytes at an address.

pub(super) const GRANULE: u32 = 8;
pub(super) const END: u32 = 32 << 20;
pub(super) const COVERED: u32 = GRANULE * END;
pub(super) const ENDED_FRAME: u8 = 0xF5;
pub(super) const BEFORE_BLOCK: u8 = 0xFA;
/// Of the header that lies before each block of the heap, and begins with its size.
pub(super) const HEADER_BYTES: u32 = 32;

/// How far an array is followed whose size is not written down.
const FARTHEST: u32 = 64 << 10;

pub trait Read<'a>: Fn(u32, u32) -> Option<&'a [u8]> + Copy {}

impl<'a, F: Fn(u32, u32) -> Option<&'a [u8]> + Copy> Read<'a> for F {}

fn mark_of<'a>(address: u32, read: impl Read<'a>) -> Option<u8> {
    let is_covered = (END..COVERED).contains(&address);
    Some(read(address / GRANULE, 1).filter(|_| is_covered)?[0])
}

/// How many of a granule's first bytes may be used.
fn usable_under(mark: u8) -> u32 {
    match u32::from(mark) {
        0 => GRANULE,
        some @ ..GRANULE => some,
        _ => 0,
    }
}

pub fn may_use<'a>(address: u32, read: impl Read<'a>) -> bool {
    let is_allowed = match mark_of(address, read) {
        Some(mark) => address % GRANULE < usable_under(mark),
        None => address >= COVERED,
    };
    is_allowed && read(address, 1).is_some()
}

/// The bytes from `address` to the next guard, or else to the end of what is followed.
pub fn usable_from<'a>(address: u32, read: impl Read<'a>) -> u32 {
    let mut end = address - address % GRANULE;
    while end.saturating_sub(address) < FARTHEST {
        let usable = mark_of(end, read).map_or(0, usable_under);
        end += usable;
        if usable < GRANULE {
            break;
        }
    }
    end.saturating_sub(address)
}

/// The bytes of the variable or the block that begins at `address`, if one is known to.
pub fn extent_from<'a>(address: u32, read: impl Read<'a>) -> Option<u32> {
    let before = mark_of(address.checked_sub(1)?, read)?;
    if before == BEFORE_BLOCK {
        let size = read(address - HEADER_BYTES, 4)?;
        return Some(u32::from_le_bytes(size.try_into().ok()?));
    }
    let is_a_start = address.is_multiple_of(GRANULE) && before != 0;
    is_a_start
        .then(|| usable_from(address, read))
        .filter(|bytes| *bytes < FARTHEST)
}
