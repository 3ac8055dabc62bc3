//! Reads a request's body, within limits on its size and on how slowly it may come.

use crate::course::Refusal;
use axum::body::{Body, Bytes};
use http_body_util::BodyExt;
use std::time::Duration;
use tokio::time::{Instant, timeout, timeout_at};

const WHOLE_TIME: Duration = Duration::from_secs(120);
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// What a form adds to the files that it carries.
const FORM_BYTES: u64 = 64 << 10;

/// The most that a body may have, if what it carries may have `limit` bytes.
pub fn room_for(limit: u64) -> u64 {
    limit + FORM_BYTES
}

pub async fn read(body: &mut Body, limit: u64) -> Result<Bytes, Refusal> {
    let deadline = Instant::now() + WHOLE_TIME;
    let mut bytes = Vec::new();
    loop {
        let patience = deadline.min(Instant::now() + LONGEST_SILENCE);
        let Some(frame) = timeout_at(patience, body.frame())
            .await
            .map_err(|_| Refusal::TooSlow)?
        else {
            return Ok(bytes.into());
        };
        let frame = frame.map_err(|_| Refusal::Malformed)?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
        if bytes.len() as u64 > room_for(limit) {
            return Err(Refusal::too_large(limit));
        }
    }
}

/// A client that is cut off while it is still sending never reads why it was refused.
pub async fn discard(mut body: Body) {
    let all = async { while let Some(Ok(_)) = body.frame().await {} };
    let _ = timeout(Duration::from_secs(5), all).await;
}
