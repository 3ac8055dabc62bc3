//! What every request shares.

use crate::course::schedule::{MINUTE, Moment};
use crate::course::{Course, PersonNumber, Refusal};
use axum::http::Uri;
use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Expected, Result, message, sha256_hex};
use sweepbox_toolchain::editor;
use tokio::sync::Semaphore;

/// For all the large requests that are in memory at once, in KiB.
const ROOM_FOR_UPLOADS: usize = 32 << 10;
const BODIES_AT_ONCE: usize = 20;
/// Of the handlers' threads, for requests that may wait for a platform.
const PLACES_FOR_PLATFORMS: usize = 8;
const CHANGES: Rate = Rate {
    most: 300,
    within: MINUTE,
};
/// Each is a file in the scratch folder, for as long as its reader takes over it.
const DOWNLOADS: Rate = Rate {
    most: 5,
    within: 30 * MINUTE,
};

/// Such as `https://robots.example.edu`, with no path.
#[derive(Clone)]
pub struct PublicUrl(pub String);

impl FromStr for PublicUrl {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let uri: Uri = text.parse().map_err(|_| message!("expected-url"))?;
        match (uri.scheme_str(), uri.authority(), uri.path(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), "/", None) => {
                Ok(Self(format!("{scheme}://{host}").to_lowercase()))
            }
            _ => Err(message!("expected-url")),
        }
    }
}

pub struct Site {
    pub course: Arc<Course>,
    pub url: String,
    /// Cookies know no ports, so two courses on one host must name theirs apart.
    pub session_cookie: String,
    /// `None` if `setup` has not installed it.
    pub editor: Option<HashMap<String, Vec<u8>>>,
    pub room_for_uploads: Arc<Semaphore>,
    pub places_for_platforms: Arc<Semaphore>,
    senders: Mutex<HashMap<PersonNumber, Sender>>,
}

#[derive(Default)]
struct Sender {
    lane: Lane,
    changes: Tally,
    /// Of all their data.
    downloads: Tally,
}

struct Rate {
    most: u32,
    within: Moment,
}

#[derive(Default)]
struct Tally {
    began: Moment,
    count: u32,
}

impl Tally {
    /// Counts one more. Returns how many seconds to wait, if that is too many.
    fn add(&mut self, rate: Rate, now: Moment) -> Option<u64> {
        if !(0..rate.within).contains(&(now - self.began)) {
            self.began = now;
            self.count = 0;
        }
        self.count += 1;
        (self.count > rate.most).then(|| ((self.began + rate.within - now) as u64).div_ceil(1000))
    }
}

/// What one person's requests with a body go through.
#[derive(Clone)]
pub struct Lane {
    /// For those that are arriving or waiting, so that nobody can fill the disk.
    pub places: Arc<Semaphore>,
    /// They are handled one at a time, so that nobody can fill the room for uploads.
    pub turn: Arc<tokio::sync::Mutex<()>>,
}

impl Default for Lane {
    fn default() -> Self {
        Self {
            places: Arc::new(Semaphore::new(BODIES_AT_ONCE)),
            turn: Arc::default(),
        }
    }
}

impl Site {
    pub fn new(course: Arc<Course>, url: String) -> Result<Self> {
        let secret = course.secret()?;
        Ok(Self {
            course,
            url,
            session_cookie: format!("sweepbox-{}", &sha256_hex(format!("cookie {secret}"))[..8]),
            editor: editor::files(),
            room_for_uploads: Arc::new(Semaphore::new(ROOM_FOR_UPLOADS)),
            places_for_platforms: Arc::new(Semaphore::new(PLACES_FOR_PLATFORMS)),
            senders: Mutex::default(),
        })
    }

    pub fn lane_of(&self, person: PersonNumber) -> Lane {
        lock(&self.senders).entry(person).or_default().lane.clone()
    }

    fn has_tls(&self) -> bool {
        self.url.starts_with("https:")
    }

    /// With this prefix, a browser lets no other host of the domain set the cookie.
    pub fn cookie_name(&self, name: &str) -> String {
        let prefix = if self.has_tls() { "__Host-" } else { "" };
        format!("{prefix}{name}")
    }

    /// Counts a request that changes something.
    pub fn count_change(&self, person: PersonNumber, now: Moment) -> Result<(), Refusal> {
        let mut senders = lock(&self.senders);
        let wait = senders.entry(person).or_default().changes.add(CHANGES, now);
        wait.map_or(Ok(()), |seconds| Err(Refusal::TooOften { seconds }))
    }

    pub fn count_download(&self, person: PersonNumber, now: Moment) -> Result<(), Refusal> {
        let mut senders = lock(&self.senders);
        let wait = senders
            .entry(person)
            .or_default()
            .downloads
            .add(DOWNLOADS, now);
        let minutes = wait.map(|seconds| seconds.div_ceil(60));
        minutes.map_or(Ok(()), |minutes| Err(Refusal::TooManyDownloads { minutes }))
    }

    /// The value of a `Set-Cookie` header. A `lifetime` of 0 removes the cookie.
    pub fn cookie(&self, name: &str, value: &str, lifetime: Moment) -> String {
        let secure = if self.has_tls() { "; Secure" } else { "" };
        format!(
            "{}; SameSite=Lax{secure}",
            self.any_cookie(name, value, lifetime)
        )
    }

    /// One that also comes with a form that another site sends here, as a launch is.
    pub fn cross_site_cookie(&self, name: &str, value: &str, lifetime: Moment) -> String {
        format!(
            "{}; SameSite=None; Secure",
            self.any_cookie(name, value, lifetime)
        )
    }

    fn any_cookie(&self, name: &str, value: &str, lifetime: Moment) -> String {
        let name = self.cookie_name(name);
        let seconds = lifetime / 1000;
        format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly")
    }
}
