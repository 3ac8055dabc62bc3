//! One program for every reader, since each takes long to link. `READER` says which to run.

#![no_main]

use std::sync::LazyLock;
use sweepbox::internal;

static READ: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("text") => internal::read_as_text,
    Ok("replay") => internal::read_as_replay,
    Ok("worksheet") => internal::read_as_worksheet,
    Ok("download") => internal::read_as_download,
    _ => panic!("set READER to text, replay, worksheet or download"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READ(bytes));
