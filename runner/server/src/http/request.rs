//! What a handler takes of a request. Each fills a type, or refuses the request.

use super::reply::Failed;
use crate::course::{MOST_STUDENTS, Refusal, Seen};
use axum::body::Bytes;
use axum::extract::multipart::Field;
use axum::extract::{self, FromRequest, FromRequestParts, Multipart, RawPathParams, Request};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use sweepbox_basics::{Error, escape, table, text};
use sweepbox_grading::Upload;

/// The form that enrols may have an answer for each student.
const MOST_PARTS: usize = MOST_STUDENTS + 200;

/// What fills the last blank of the route's path. With any other, there is no such page.
pub struct Path<T>(pub T);

/// The same, of its last two.
pub struct Paths<First, Last>(pub First, pub Last);

/// What a route's path has between braces, and what a request has there.
pub struct Blank {
    pub name: String,
    pub value: String,
}

/// A body that is not a flat list of texts.
pub struct Json<T>(pub T);

pub struct Query<T>(pub T);

/// A form of either kind, or a JSON object of texts.
pub struct Form<T>(pub T);

/// The same, and the files of its field `file`.
pub struct WithFiles<T>(pub T, pub Vec<Upload>);

#[derive(Deserialize)]
pub struct NoFields {}

/// A checkbox. It is left out when it is not ticked.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "String")]
pub struct Ticked(pub bool);

/// A field that is `None` when it is empty.
pub struct MayBeEmpty<T>(pub Option<T>);

/// The query of a page that a form leads back to.
#[derive(Deserialize)]
pub struct AfterSaving {
    saved: Option<String>,
}

/// The form of what cannot be undone.
#[derive(Deserialize)]
pub struct Confirmation {
    #[serde(default)]
    confirm: Ticked,
}

/// A form that is only a button.
#[derive(Deserialize)]
pub struct OnlySeen {
    #[serde(default)]
    pub seen: Seen,
}

impl Confirmation {
    pub fn refuse_unless_given(&self) -> Result<(), Refusal> {
        self.confirm.0.then_some(()).ok_or(Refusal::NotTicked)
    }
}

impl AfterSaving {
    pub fn was_saved(&self) -> bool {
        self.saved.is_some()
    }
}

impl From<String> for Ticked {
    fn from(value: String) -> Self {
        Self(!value.is_empty() && table::yes_or_no(&value) != Some(false))
    }
}

impl<T> Default for MayBeEmpty<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for MayBeEmpty<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let value = (!text.is_empty()).then(|| text.parse());
        value.transpose().map(Self).map_err(D::Error::custom)
    }
}

pub async fn blanks(parts: &mut Parts) -> Result<Vec<Blank>, Refusal> {
    let all = RawPathParams::from_request_parts(parts, &()).await;
    let all = all.map_err(|_| Refusal::NotFound)?;
    let blank = |(name, value): (&str, &str)| Blank {
        name: name.into(),
        value: value.into(),
    };
    Ok(all.iter().map(blank).collect())
}

fn take_last<T: FromStr>(blanks: &mut Vec<Blank>) -> Result<T, Refusal> {
    let value = blanks.pop().and_then(|blank| blank.value.parse().ok());
    value.ok_or(Refusal::NotFound)
}

impl<T: FromStr> FromRequestParts<()> for Path<T> {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Failed> {
        Ok(Self(take_last(&mut blanks(parts).await?)?))
    }
}

impl<First: FromStr, Last: FromStr> FromRequestParts<()> for Paths<First, Last> {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Failed> {
        let mut blanks = blanks(parts).await?;
        let last = take_last(&mut blanks)?;
        Ok(Self(take_last(&mut blanks)?, last))
    }
}

impl<T: DeserializeOwned> FromRequest<()> for Json<T> {
    type Rejection = Failed;

    async fn from_request(request: Request, (): &()) -> Result<Self, Failed> {
        let bytes = Bytes::from_request(request, &())
            .await
            .map_err(|_| Refusal::Malformed)?;
        let text = text::decode(&bytes, "JSON")?;
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        let value = serde_json::from_str(text.unwrap_or("{}")).map_err(|error| Refusal::BadJson {
            detail: escape::line(&escape::shorten(&error.to_string(), 300)),
        });
        Ok(Self(value?))
    }
}

impl<T: DeserializeOwned> FromRequestParts<()> for Query<T> {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Failed> {
        let query = extract::Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(|_| Refusal::Malformed)?.0))
    }
}

impl<T: DeserializeOwned> FromRequest<()> for Form<T> {
    type Rejection = Failed;

    async fn from_request(request: Request, state: &()) -> Result<Self, Failed> {
        Ok(Self(WithFiles::from_request(request, state).await?.0))
    }
}

impl<T: DeserializeOwned> FromRequest<()> for WithFiles<T> {
    type Rejection = Failed;

    async fn from_request(request: Request, (): &()) -> Result<Self, Failed> {
        let Sent { fields, files } = read(request).await.ok_or(Refusal::Malformed)?;
        // Every kind of body goes through the reader that can make a number of a text.
        let encoded = serde_urlencoded::to_string(fields).map_err(Error::internal)?;
        let form = serde_urlencoded::from_str(&encoded).map_err(|_| Refusal::Malformed)?;
        Ok(Self(form, files))
    }
}

#[derive(Default)]
struct Sent {
    fields: BTreeMap<String, String>,
    files: Vec<Upload>,
}

async fn read(request: Request) -> Option<Sent> {
    let kind = request
        .headers()
        .get(CONTENT_TYPE)
        .map(|kind| kind.as_bytes().to_ascii_lowercase());
    if kind.is_some_and(|kind| kind.starts_with(b"multipart/")) {
        return multipart(request).await;
    }
    let bytes = Bytes::from_request(request, &()).await.ok()?;
    // curl calls JSON a form, unless it is told otherwise.
    let fields = if bytes.trim_ascii_start().starts_with(b"{") {
        json_fields(&bytes)?
    } else {
        serde_urlencoded::from_bytes(&bytes).ok()?
    };
    Some(Sent {
        fields,
        files: Vec::new(),
    })
}

/// An id may come as a number, and a tick as `true`.
fn json_fields(bytes: &[u8]) -> Option<BTreeMap<String, String>> {
    let object: BTreeMap<String, serde_json::Value> = serde_json::from_slice(bytes).ok()?;
    let given = object.into_iter().filter(|(_, value)| !value.is_null());
    let fields = given.map(|(name, value)| match value {
        serde_json::Value::String(text) => Some((name, text)),
        serde_json::Value::Number(number) => Some((name, number.to_string())),
        serde_json::Value::Bool(is_yes) => Some((name, if is_yes { "yes" } else { "no" }.into())),
        _ => None,
    });
    fields.collect()
}

async fn multipart(request: Request) -> Option<Sent> {
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let mut form = Sent::default();
    for _ in 0..MOST_PARTS {
        let Some(part) = parts.next_field().await.ok()? else {
            return Some(form);
        };
        let field = part.name()?.to_owned();
        if field != "file" {
            form.fields.insert(field, part.text().await.ok()?);
            continue;
        }
        let name = file_name_of(&part).unwrap_or_default();
        let bytes = Vec::from(part.bytes().await.ok()?);
        // A browser sends an empty part when no file was chosen.
        if !name.is_empty() || !bytes.is_empty() {
            form.files.push(Upload { name, bytes });
        }
    }
    None
}

/// Browsers send it in UTF-8. Other clients send Latin-1, `filename*=`, or `=?utf-8?B?…?=`, as mail does.
fn file_name_of(part: &Field<'_>) -> Option<String> {
    let sent = part.headers().get(CONTENT_DISPOSITION)?.as_bytes();
    let is_encoded = sent.windows(2).any(|pair| pair == b"=?" || pair == b"*=");
    let as_in_mail = || {
        let line = [b"Content-Disposition: ", sent].concat();
        let (header, _) = mailparse::parse_header(&line).ok()?;
        mailparse::parse_content_disposition(&header.get_value())
            .params
            .remove("filename")
    };
    let plain = part.file_name().filter(|_| !is_encoded);
    plain.map(Into::into).or_else(as_in_mail)
}
