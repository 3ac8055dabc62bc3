//! Reads a request's body, within limits on its size and on how slowly it may come.

use crate::course::Upload;
use crate::errors::Refusal;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{header::CONTENT_TYPE, request::Parts};
use http_body_util::BodyExt;
use std::collections::HashMap;
use std::time::Duration;
use tokio::time::{Instant, timeout, timeout_at};

const WHOLE_TIME: Duration = Duration::from_secs(120);
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// What a form adds to the files that it carries.
const FORM_BYTES: u64 = 64 << 10;
const MOST_PARTS: usize = 200;

/// A form of either kind, or a JSON object of texts.
#[derive(Default)]
pub struct Form {
    pub fields: HashMap<String, String>,
    /// Those of the field `file`.
    pub files: Vec<Upload>,
}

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
            return Err(Refusal::TooLarge { limit });
        }
    }
}

/// A client that is cut off while it is still sending never reads why it was refused.
pub async fn discard(mut body: Body) {
    let all = async { while let Some(Ok(_)) = body.frame().await {} };
    let _ = timeout(Duration::from_secs(5), all).await;
}

pub async fn parse(parts: &Parts, bytes: Bytes) -> Result<Form, Refusal> {
    let kind = parts
        .headers
        .get(CONTENT_TYPE)
        .and_then(|kind| kind.to_str().ok());
    let kind = kind.unwrap_or_default().to_ascii_lowercase();
    let request = |bytes| Request::from_parts(parts.clone(), Body::from(bytes));
    let fields = if bytes.is_empty() {
        Some(HashMap::new())
    } else if kind.starts_with("multipart/") {
        return multipart(request(bytes)).await.ok_or(Refusal::Malformed);
    } else if bytes.trim_ascii_start().starts_with(b"{") {
        json_fields(&bytes)
    } else {
        let form = axum::Form::from_request(request(bytes), &()).await;
        form.ok().map(|form| form.0)
    };
    Ok(Form {
        fields: fields.ok_or(Refusal::Malformed)?,
        files: Vec::new(),
    })
}

/// An id may come as a number.
fn json_fields(bytes: &[u8]) -> Option<HashMap<String, String>> {
    let object: HashMap<String, serde_json::Value> = serde_json::from_slice(bytes).ok()?;
    let fields = object.into_iter().filter_map(|(name, value)| match value {
        serde_json::Value::String(text) => Some((name, text)),
        serde_json::Value::Number(number) => Some((name, number.to_string())),
        _ => None,
    });
    Some(fields.collect())
}

async fn multipart(request: Request) -> Option<Form> {
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let mut form = Form::default();
    for _ in 0..MOST_PARTS {
        let Some(part) = parts.next_field().await.ok()? else {
            return Some(form);
        };
        let field = part.name()?.to_owned();
        if field != "file" {
            form.fields.insert(field, part.text().await.ok()?);
            continue;
        }
        let name = part.file_name().unwrap_or_default().to_owned();
        let bytes = Vec::from(part.bytes().await.ok()?);
        // A browser sends an empty part when no file was chosen.
        if !name.is_empty() || !bytes.is_empty() {
            form.files.push(Upload { name, bytes });
        }
    }
    None
}
