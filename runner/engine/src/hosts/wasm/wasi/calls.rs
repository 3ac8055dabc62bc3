//! What the WASI calls do. Layouts and error numbers are those of preview 1.

use super::guest::Guest;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use wasmtime::Result;

const SUCCESS: u64 = 0;
const BAD_DESCRIPTOR: u64 = 8;
const INVALID: u64 = 28;
pub const NOT_SUPPORTED: u64 = 58;

const CHARACTER_DEVICE: u8 = 2;
/// The price of each slice of a write, on top of its bytes, so that empty slices are not free.
const SLICE_FUEL: u64 = 24;
/// What the real-time clock reads as a match begins: 2024-01-01, in nanoseconds.
const EPOCH: u64 = 1_704_067_200 * 1_000_000_000;

/// Only the three standard streams exist.
fn for_a_stream(descriptor: u64, result: u64) -> Result<u64> {
    Ok(if descriptor <= 2 {
        result
    } else {
        BAD_DESCRIPTOR
    })
}

pub fn succeed(_: &mut Guest<'_>, _: &[u64]) -> Result<u64> {
    Ok(SUCCESS)
}

pub fn nothing_to_do(_: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    for_a_stream(args[0], SUCCESS)
}

pub fn not_a_file(_: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    for_a_stream(args[0], NOT_SUPPORTED)
}

pub fn no_folder(_: &mut Guest<'_>, _: &[u64]) -> Result<u64> {
    Ok(BAD_DESCRIPTOR)
}

/// The count and the size of the arguments, or of the variables.
pub fn no_strings(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    guest.write(args[0], &[0; 4])?;
    answer(guest, args[1], &[0; 4])
}

fn answer(guest: &mut Guest<'_>, address: u64, bytes: &[u8]) -> Result<u64> {
    guest.write(address, bytes).map(|()| SUCCESS)
}

pub fn clock_res_get(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    if args[0] > 3 {
        Ok(INVALID)
    } else {
        answer(guest, args[1], &1_u64.to_le_bytes())
    }
}

/// A unit of fuel lasts a nanosecond.
pub fn clock_time_get(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    let start = match args[0] {
        0 => EPOCH,
        1..=3 => 0,
        _ => return Ok(INVALID),
    };
    answer(guest, args[2], &(start + guest.fuel_burnt()).to_le_bytes())
}

/// A character device that cannot seek is a terminal to libc, which then flushes each line as it ends.
pub fn fd_fdstat_get(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    const MAY_READ: u8 = 1 << 1;
    const MAY_WRITE: u8 = 1 << 6;
    let mut status = [0; 24];
    status[0] = CHARACTER_DEVICE;
    status[8] = if args[0] == 0 { MAY_READ } else { MAY_WRITE };
    if args[0] > 2 {
        Ok(BAD_DESCRIPTOR)
    } else {
        answer(guest, args[1], &status)
    }
}

pub fn fd_filestat_get(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    let mut status = [0; 64];
    status[16] = CHARACTER_DEVICE;
    if args[0] > 2 {
        Ok(BAD_DESCRIPTOR)
    } else {
        answer(guest, args[1], &status)
    }
}

/// Standard input is at its end, so the slices are never looked at.
pub fn fd_read(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    if args[0] != 0 {
        Ok(BAD_DESCRIPTOR)
    } else {
        guest.note_read_of_input();
        answer(guest, args[3], &[0; 4])
    }
}

pub fn fd_write(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    let descriptor = args[0];
    let slices = args[1];
    let count = args[2];
    if !(1..=2).contains(&descriptor) {
        return Ok(BAD_DESCRIPTOR);
    }
    let mut written = 0_u32;
    for index in 0..count {
        guest.charge(SLICE_FUEL)?;
        let slice = u64::from_le_bytes(guest.read(slices + 8 * index)?);
        let address = slice as u32;
        let length = (slice >> 32) as u32;
        if length > 0 {
            let (bytes, state) = guest.bytes(address.into(), length.into())?;
            state.output.write(bytes);
            written = written.saturating_add(length);
        }
    }
    answer(guest, args[3], &written.to_le_bytes())
}

/// Whatever is waited for has already happened.
pub fn poll_oneoff(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    let subscriptions = args[0];
    let events = args[1];
    let count = args[2];
    if count == 0 {
        return Ok(INVALID);
    }
    for index in 0..count {
        let subscription: [u8; 48] = guest.read(subscriptions + 48 * index)?;
        let mut event = [0; 32];
        event[..8].copy_from_slice(&subscription[..8]);
        event[10] = subscription[8];
        guest.write(events + 32 * index, &event)?;
    }
    answer(guest, args[3], &(count as u32).to_le_bytes())
}

/// The same stream in every match.
pub fn random_get(guest: &mut Guest<'_>, args: &[u64]) -> Result<u64> {
    let (bytes, state) = guest.bytes(args[0], args[1])?;
    state
        .random
        .get_or_insert_with(|| Box::new(ChaCha8Rng::from_seed([0; 32])))
        .fill_bytes(bytes);
    Ok(SUCCESS)
}
