//! Which addresses may be called, and how one is made from another.

use std::net::IpAddr;
use ureq::http::Uri;

/// An address without its path. The library that makes the calls also reads it, so the two
/// cannot disagree about its host.
#[derive(Clone, PartialEq)]
pub struct Origin {
    has_tls: bool,
    host: String,
    port: u16,
}

impl Origin {
    pub fn of(address: &str) -> Option<Self> {
        let uri: Uri = address.parse().ok()?;
        let has_tls = match uri.scheme_str()? {
            "https" => true,
            "http" => false,
            _ => return None,
        };
        let authority = uri.authority()?;
        // A name before the host, or a fragment, only serves to mislead.
        if authority.as_str().contains('@') || address.contains('#') {
            return None;
        }
        Some(Self {
            has_tls,
            host: authority.host().to_ascii_lowercase(),
            port: uri.port_u16().unwrap_or(if has_tls { 443 } else { 80 }),
        })
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn is_loopback(&self) -> bool {
        let number = self.host.trim_matches(['[', ']']).parse::<IpAddr>();
        self.host == "localhost" || number.is_ok_and(|number| number.is_loopback())
    }

    /// Whether a server at `own` may send a secret here.
    pub fn is_safe_from(&self, own: &Self) -> bool {
        self.has_tls || (self.is_loopback() && own.is_loopback())
    }
}

/// A platform may give one thing under several hosts, and with or without a query.
pub fn path_of(address: &str) -> String {
    let uri = address.parse::<Uri>().unwrap_or_default();
    uri.path().trim_end_matches('/').into()
}

/// `step` goes before the query, which Moodle's addresses have.
pub fn below(address: &str, step: &str) -> String {
    let (path, query) = address.split_at(address.find('?').unwrap_or(address.len()));
    format!("{}/{step}{query}", path.trim_end_matches('/'))
}

pub fn with_query(address: &str, fields: &[(&str, &str)]) -> String {
    let joint = if address.contains('?') { '&' } else { '?' };
    format!("{address}{joint}{}", form_of(fields))
}

pub fn form_of(fields: &[(&str, &str)]) -> String {
    serde_urlencoded::to_string(fields).expect("they are pairs of texts")
}

/// In the value of a `Link` header.
pub fn next_page(links: &str) -> Option<String> {
    links.split('<').find_map(|link| {
        let (address, parameters) = link.split_once('>')?;
        let (_, relations) = parameters.split_once("rel")?;
        // Some of Moodle's have curly quotes, and are escaped as if for a page.
        let mut words = relations.split(|c: char| !c.is_ascii_alphabetic());
        words
            .any(|word| word.eq_ignore_ascii_case("next"))
            .then(|| address.replace("&amp;", "&"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_safe_only_from_this_machine_to_this_machine() {
        let is_safe = |address: &str, own: &str| {
            Origin::of(address).is_some_and(|it| it.is_safe_from(&Origin::of(own).unwrap()))
        };
        let (local, public) = ("http://127.0.0.1:8015", "https://robots.example.edu");
        assert!(is_safe("https://moodle.example.edu/a?b", public));
        assert!(is_safe("http://localhost:1/a", local));
        assert!(is_safe("http://[::1]/a", local));
        assert!(!is_safe("http://localhost:1/a", public));
        for address in [
            "http://moodle.example.edu",
            "http://localhost.example.edu",
            "https://moodle.example.edu@other.example",
            "javascript:alert(1)",
            "file:///etc/passwd",
            "/mod/lti",
        ] {
            assert!(!is_safe(address, local), "{address}");
        }
    }

    #[test]
    fn the_next_page_is_found_among_other_links() {
        for links in [
            r#"<https://a/1>; rel="current",<https://a/2?b=1,2&c>; rel="next",<https://a/9>; rel="last""#,
            "<https://a/2?b=1,2&c>;rel=next",
            "<https://a/1>; rel=“first”, <https://a/2?b=1,2&amp;c>; rel=“next”",
        ] {
            assert_eq!(next_page(links).unwrap(), "https://a/2?b=1,2&c");
        }
        assert_eq!(next_page(r#"<https://a/next>; rel="last""#), None);
    }
}
