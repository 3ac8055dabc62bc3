//! The only place from which the server calls another. Each call has limits on its host, its
//! time and its size, and follows no redirect.

use super::address::{Origin, next_page};
use super::fault::Fault;
use super::tool::{self, Tool};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::LazyLock;
use std::time::Duration;
use sweepbox_basics::escape;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, RequestBuilder};

pub const JSON: &str = "application/json";
const LONGEST_DETAIL: usize = 200;

#[derive(Clone, Copy)]
pub struct Limits {
    time: Duration,
    bytes: u64,
}

pub const BRIEF: Limits = Limits {
    time: Duration::from_secs(10),
    bytes: 1 << 20,
};
/// Moodle gives a whole class in one page.
pub const PAGE_OF_A_LIST: Limits = Limits {
    time: Duration::from_secs(30),
    bytes: 16 << 20,
};

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    // A university's own authority is in the system's store.
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(tool::NAME)
        .tls_config(tls.build());
    config.build().into()
});

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub address: &'a str,
    pub accept: &'a str,
    pub token: Option<&'a str>,
    /// With one, it is a POST.
    pub body: Option<Body<'a>>,
    pub limits: Limits,
}

#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub kind: &'a str,
    pub text: &'a str,
}

impl<'a> Call<'a> {
    pub fn for_json(address: &'a str) -> Self {
        Self {
            address,
            accept: JSON,
            token: None,
            body: None,
            limits: BRIEF,
        }
    }
}

/// One that went well.
pub struct Answer {
    pub host: String,
    status: u32,
    pub bytes: Vec<u8>,
    pub next_page: Option<String>,
}

impl Answer {
    /// Whatever it is labelled: Moodle calls its tokens HTML.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        serde_json::from_slice(&self.bytes).map_err(|_| self.not_understood())
    }

    pub fn not_understood(&self) -> Fault {
        Fault::NotUnderstood {
            host: self.host.clone(),
            status: self.status,
        }
    }

    /// A page of maintenance, or a proxy's, may come with any status.
    fn checked(self, token: Option<&str>) -> Result<Self, Fault> {
        let (host, status) = (self.host.clone(), self.status);
        match status {
            300..400 => Err(Fault::Redirected { host }),
            _ if self.bytes.trim_ascii_start().starts_with(b"<") => Err(self.not_understood()),
            200..300 => Ok(self),
            _ => {
                let plain = || String::from_utf8_lossy(&self.bytes).into_owned();
                let mut reason = self.json().map_or_else(|_| plain(), |it| reason_in(&it));
                if let Some(token) = token {
                    reason = reason.replace(token, "…");
                }
                let reason = shown(reason.trim());
                Err(Fault::Answered {
                    host,
                    status,
                    reason,
                })
            }
        }
    }
}

/// Each platform has its own place for it.
fn reason_in(answer: &Value) -> String {
    let places = [
        "/reason",
        "/errors/message",
        "/errors/0/message",
        "/error_description",
        "/message",
        "/error",
    ];
    let reason = places.iter().find_map(|at| answer.pointer(at)?.as_str());
    reason.unwrap_or_default().into()
}

fn shown(text: &str) -> String {
    escape::line(&escape::shorten(text, LONGEST_DETAIL))
}

/// It calls only the hosts that it was made with.
pub struct Caller {
    allowed: Vec<Origin>,
}

impl Caller {
    pub fn of_hosts_in<'a>(tool: &Tool, addresses: impl IntoIterator<Item = &'a str>) -> Self {
        let origins = addresses.into_iter().filter_map(Origin::of);
        Self {
            allowed: Vec::from_iter(origins.filter(|origin| origin.is_safe_from(&tool.origin))),
        }
    }

    pub fn allowed(&self, address: &str) -> Result<Origin, Fault> {
        match Origin::of(address) {
            Some(origin) if self.allowed.contains(&origin) => Ok(origin),
            other => Err(Fault::ForeignHost {
                host: other.map_or("?".into(), |origin| shown(origin.host())),
            }),
        }
    }

    pub fn call(&self, call: Call<'_>) -> Result<Answer, Fault> {
        let origin = self.allowed(call.address)?;
        let host = shown(origin.host());
        let answer = send(call, &origin).map_err(|error| match error {
            ureq::Error::Timeout(_) => Fault::Slow { host },
            ureq::Error::BodyExceedsLimit(_) => Fault::TooLarge { host },
            error => Fault::Unreachable {
                host,
                detail: shown(&error.to_string()),
            },
        });
        answer?.checked(call.token)
    }
}

fn send(call: Call<'_>, origin: &Origin) -> Result<Answer, ureq::Error> {
    let mut response = match call.body {
        Some(Body { kind, text }) => {
            let request = prepared(AGENT.post(call.address), call, origin);
            request.content_type(kind).send(text)
        }
        None => prepared(AGENT.get(call.address), call, origin).call(),
    }?;
    let mut links = response.headers().get_all("link").into_iter();
    let next_page = links.find_map(|link| next_page(&String::from_utf8_lossy(link.as_bytes())));
    let body = response.body_mut().with_config().limit(call.limits.bytes);
    Ok(Answer {
        bytes: body.read_to_vec()?,
        host: shown(origin.host()),
        status: response.status().as_u16().into(),
        next_page,
    })
}

fn prepared<B>(request: RequestBuilder<B>, call: Call<'_>, origin: &Origin) -> RequestBuilder<B> {
    let mut config = request.config().timeout_global(Some(call.limits.time));
    // The environment's proxy is another machine, whose loopback is not ours.
    if origin.is_loopback() {
        config = config.proxy(None);
    }
    let request = config.build().header("accept", call.accept);
    match call.token {
        Some(token) => request.header("authorization", format!("Bearer {token}")),
        None => request,
    }
}
