//! The platforms' public keys, and when they are fetched again.

use super::calls::{Call, Caller};
use super::fault::Fault;
use super::tool::Tool;
use jsonwebtoken::DecodingKey;
use serde::Deserialize;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use sweepbox_basics::threads::lock;

/// A key that its platform has removed works for no longer than this.
const LIFETIME: Duration = Duration::from_secs(600);
/// Anyone can send a token that makes us fetch, so there are only so many fetches a minute.
const MOST_A_MINUTE: usize = 20;
const MINUTE: Duration = Duration::from_secs(60);

/// By their addresses.
#[derive(Default)]
pub struct KeySets(Mutex<HashMap<String, Arc<Source>>>);

#[derive(Default)]
struct Source {
    /// The last that came. It has its own lock, so that a slow fetch holds up no launch that it serves.
    known: Mutex<Option<Keys>>,
    fetches: Mutex<Fetches>,
}

#[derive(Default)]
struct Fetches {
    /// When each of the last minute ended.
    times: Vec<Instant>,
    last: Option<Result<Keys, Fault>>,
}

#[derive(Clone)]
pub struct Keys {
    all: Arc<[Key]>,
    fetched: Instant,
}

/// Those of other kinds than RSA lack the numbers.
#[derive(Deserialize)]
struct Key {
    kid: Option<String>,
    n: Option<String>,
    e: Option<String>,
}

impl Keys {
    /// All of them, for a token that names none.
    pub fn named(&self, id: Option<&str>) -> impl Iterator<Item = DecodingKey> {
        let all = self.all.iter();
        all.filter(move |key| id.is_none() || key.kid.as_deref() == id)
            .filter_map(|key| {
                DecodingKey::from_rsa_components(key.n.as_ref()?, key.e.as_ref()?).ok()
            })
    }
}

impl KeySets {
    fn source(&self, address: &str) -> Arc<Source> {
        Arc::clone(lock(&self.0).entry(address.into()).or_default())
    }

    pub(super) fn known(&self, address: &str) -> Option<Keys> {
        let known = lock(&self.source(address).known).clone();
        known.filter(|keys| keys.fetched.elapsed() < LIFETIME)
    }

    /// Those who ask at once share one fetch.
    pub(super) fn fresh(&self, tool: &Tool, address: &str) -> Result<Keys, Fault> {
        let asked = Instant::now();
        let source = self.source(address);
        let mut fetches = lock(&source.fetches);
        fetches.times.retain(|time| time.elapsed() < MINUTE);
        let is_shared = fetches.times.last().is_some_and(|ended| *ended > asked);
        if let Some(last) = &fetches.last
            && (is_shared || fetches.times.len() >= MOST_A_MINUTE)
        {
            return last.clone();
        }
        let outcome = fetch(tool, address);
        if let Ok(keys) = &outcome {
            *lock(&source.known) = Some(keys.clone());
        }
        fetches.times.push(Instant::now());
        fetches.last.insert(outcome).clone()
    }
}

fn fetch(tool: &Tool, address: &str) -> Result<Keys, Fault> {
    #[derive(Deserialize)]
    struct KeySet {
        keys: Arc<[Key]>,
    }
    let answer = Caller::of_hosts_in(tool, [address]).call(Call::for_json(address))?;
    Ok(Keys {
        all: answer.json::<KeySet>()?.keys,
        fetched: Instant::now(),
    })
}
