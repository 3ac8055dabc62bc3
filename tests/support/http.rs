//! A client of the course server. The benchmarks use it too.

use serde_json::{Value, json};
use std::io::Read;
use ureq::http::{HeaderMap, Request};

const BOUNDARY: &str = "sweepbox-test-boundary";

/// It follows no redirect and keeps no cookie.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    url: String,
    headers: Vec<(&'static str, String)>,
}

pub struct Body {
    pub kind: String,
    pub bytes: Vec<u8>,
}

impl Body {
    pub fn form(fields: &[(&str, &str)]) -> Self {
        let encoded =
            |text| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC);
        let pairs = fields
            .iter()
            .map(|(name, value)| format!("{name}={}", encoded(value)));
        Self {
            kind: "application/x-www-form-urlencoded".into(),
            bytes: Vec::from_iter(pairs).join("&").into(),
        }
    }

    pub fn plain(bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            kind: "text/csv".into(),
            bytes: bytes.into(),
        }
    }

    pub fn json(value: &Value) -> Self {
        Self {
            kind: "application/json".into(),
            bytes: value.to_string().into(),
        }
    }

    pub fn files(files: &[(&str, &[u8])]) -> Self {
        let part = |&(name, contents)| (format!("filename=\"{name}\"").into_bytes(), contents);
        Self::parts(&Vec::from_iter(files.iter().map(part)))
    }

    /// Each file comes with the parameter that names it.
    pub fn parts(files: &[(Vec<u8>, &[u8])]) -> Self {
        let mut bytes = Vec::new();
        for (naming, contents) in files {
            bytes.extend(
                format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"file\"; ").bytes(),
            );
            bytes.extend(naming);
            bytes.extend(b"\r\n\r\n");
            bytes.extend(*contents);
            bytes.extend(b"\r\n");
        }
        bytes.extend(format!("--{BOUNDARY}--\r\n").bytes());
        Self {
            kind: format!("multipart/form-data; boundary={BOUNDARY}"),
            bytes,
        }
    }
}

impl Client {
    /// Not signed in.
    pub fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None);
        Self {
            agent: config.build().into(),
            url: url.into(),
            headers: Vec::new(),
        }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.into()));
        client
    }

    pub fn with_token(url: &str, token: &str) -> Self {
        Self::new(url).with_header("authorization", &format!("Bearer {token}"))
    }

    /// A GET if there is no `body`. An error means that no whole answer came.
    pub fn try_send(&self, path: &str, body: Option<Body>) -> Result<Answer, ureq::Error> {
        self.try_request(if body.is_some() { "POST" } else { "GET" }, path, body)
    }

    pub fn try_request(
        &self,
        method: &str,
        path: &str,
        body: Option<Body>,
    ) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let response = match body {
            Some(Body { kind, bytes }) => {
                let request = request.header("content-type", kind);
                self.agent.run(request.body(bytes)?)?
            }
            None => self.agent.run(request.body(())?)?,
        };
        let (parts, body) = response.into_parts();
        let mut bytes = Vec::new();
        body.into_reader().read_to_end(&mut bytes)?;
        Ok(Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            bytes,
        })
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Answer {
        self.try_send(path, None).unwrap()
    }

    #[track_caller]
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        self.try_send(path, Some(Body::form(fields))).unwrap()
    }

    #[track_caller]
    pub fn send(&self, path: &str, body: Body) -> Answer {
        self.try_send(path, Some(body)).unwrap()
    }

    #[track_caller]
    pub fn upload(&self, files: &[(&str, &[u8])]) -> Answer {
        self.try_send("/api/submissions", Some(Body::files(files)))
            .unwrap()
    }

    /// Returns the submission's id.
    #[track_caller]
    pub fn submit(&self, name: &str, contents: &[u8]) -> i64 {
        let receipt = self.upload(&[(name, contents)]).is(202).json();
        receipt["id"].as_i64().unwrap()
    }

    /// The same, to any assignment.
    #[track_caller]
    pub fn submit_to(&self, assignment: &str, name: &str, contents: impl AsRef<[u8]>) -> i64 {
        let path = format!("/api/assignments/{assignment}/submissions");
        let receipt = self.send(&path, Body::files(&[(name, contents.as_ref())]));
        receipt.is(202).json()["id"].as_i64().unwrap()
    }

    #[track_caller]
    pub fn submission(&self, id: i64) -> Value {
        self.get(&format!("/api/submissions/{id}")).is(200).json()
    }

    /// Returns the student's token.
    #[track_caller]
    pub fn enrol(&self, id: &str, name: &str) -> String {
        let body = Body::json(&json!({"id": id, "name": name}));
        let student = self.try_send("/api/students", Some(body)).unwrap();
        student.is(201).json()["token"].as_str().unwrap().into()
    }
}

pub struct Answer {
    pub status: u16,
    headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Answer {
    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap_or_else(|_| panic!("{}", self.text()))
    }

    /// Those that it sets, as a browser would send them back.
    pub fn cookies(&self) -> String {
        let all = self.headers.get_all("set-cookie").into_iter();
        let pairs = all.map(|cookie| cookie.to_str().unwrap().split(';').next().unwrap());
        Vec::from_iter(pairs.filter(|pair| !pair.ends_with('='))).join("; ")
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}
