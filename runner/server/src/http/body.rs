//! Takes in a request's body, within limits on its size and on how slowly it may come.

use crate::course::Refusal;
use axum::body::{Body, Bytes};
use http_body_util::BodyExt;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::Duration;
use sweepbox_basics::{IoContext, Result};
use tempfile::SpooledTempFile;
use tokio::time::{Instant, timeout, timeout_at};

const WHOLE_TIME: Duration = Duration::from_secs(120);
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// What a form adds to the files that it carries.
const FORM_BYTES: u64 = 64 << 10;
/// A larger one waits on the disk for its turn, so that no sender need wait for memory.
pub const SMALL_BYTES: u64 = 64 << 10;

/// A whole body.
pub struct Arrived {
    contents: SpooledTempFile,
    pub bytes: u64,
    /// How long its sender took over it.
    pub took: Duration,
}

/// The most that a body may have, if what it carries may have `limit` bytes.
pub fn room_for(limit: u64) -> u64 {
    limit + FORM_BYTES
}

pub async fn take_in(body: &mut Body, limit: u64, scratch: &Path) -> Result<Arrived> {
    let mut arrived = Arrived {
        contents: tempfile::spooled_tempfile_in(SMALL_BYTES as usize, scratch),
        bytes: 0,
        took: Duration::ZERO,
    };
    loop {
        let asked = Instant::now();
        let patience = LONGEST_SILENCE.min(WHOLE_TIME.saturating_sub(arrived.took));
        let frame = timeout_at(asked + patience, body.frame()).await;
        arrived.took += asked.elapsed();
        let Some(frame) = frame.map_err(|_| Refusal::TooSlow)? else {
            return Ok(arrived);
        };
        let data = frame
            .map_err(|_| Refusal::Malformed)?
            .into_data()
            .unwrap_or_default();
        arrived.bytes += data.len() as u64;
        if arrived.bytes > room_for(limit) {
            return Err(Refusal::too_large(limit).into());
        }
        arrived.contents.write_all(&data).writing(scratch)?;
    }
}

impl Arrived {
    pub fn read(&mut self) -> Result<Bytes> {
        let mut bytes = Vec::with_capacity(self.bytes as usize);
        self.contents.rewind().using_scratch_space()?;
        self.contents
            .read_to_end(&mut bytes)
            .using_scratch_space()?;
        Ok(bytes.into())
    }
}

/// A client that is cut off while it is still sending never reads why it was refused.
pub async fn discard(mut body: Body) {
    let all =
        async { while let Ok(Some(Ok(_))) = timeout(LONGEST_SILENCE / 3, body.frame()).await {} };
    let _ = timeout(WHOLE_TIME, all).await;
}
