//! One program for every reader, since each takes long to link. `READER` says which to run.

#![no_main]

#[path = "../tests/project/any_bytes.rs"]
mod any_bytes;

use std::sync::LazyLock;

static READ: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("text") => any_bytes::read_as_text,
    Ok("replay") => any_bytes::read_as_replay,
    Ok("worksheet") => any_bytes::read_as_worksheet,
    Ok("download") => any_bytes::read_as_download,
    _ => panic!("set READER to text, replay, worksheet or download"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READ(bytes));
