//! Why a call to a platform came to nothing.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Message, message, mistakes};

mistakes! {
    /// The database stores these. None holds a token, or more of an address than its host.
    #[derive(Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Fault {
        /// `detail` is in the system's words.
        Unreachable { host: String, detail: String } => "lti-unreachable",
        Slow { host: String } => "lti-slow",
        TooLarge { host: String } => "lti-too-large",
        Redirected { host: String } => "lti-redirected",
        NotUnderstood { host: String, status: u32 } => "lti-not-understood",
        Answered { host: String, status: u32, reason: String } => answered,
        NoToken { host: String, status: u32 } => "lti-no-token",
        ForeignHost { host: String } => "lti-foreign-host",
    }
}

impl Fault {
    /// Of an answer that was the platform's own, and not a page in its place.
    pub fn status(&self) -> Option<u32> {
        match self {
            Self::Answered { status, .. } => Some(*status),
            _ => None,
        }
    }

    /// Whether the same request would get the same answer. Moodle's 409 is about the second in
    /// which it came, and Canvas says "too often" with 403.
    pub fn is_final(&self) -> bool {
        const PASSING: [u32; 6] = [401, 403, 408, 409, 425, 429];
        self.status()
            .is_some_and(|status| status < 500 && !PASSING.contains(&status))
    }
}

/// `reason` is in the platform's words, and may be empty.
fn answered(host: String, status: u32, reason: String) -> Message {
    let answer = format!("{status} {reason}");
    message!("lti-answered", host, answer = answer.trim().to_owned())
}
