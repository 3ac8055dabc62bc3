//! Who sent a request, and when.

use super::site::Site;
use crate::course::schedule::Moment;
use crate::course::{Course, Person, Refusal};
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use std::convert::Infallible;
use std::sync::Arc;
use sweepbox_basics::{Language, Result, Words};

pub const LANGUAGE_COOKIE: &str = "sweepbox-language";

#[derive(Clone)]
pub struct Visit {
    pub site: Arc<Site>,
    pub path: String,
    pub headers: HeaderMap,
    pub visitor: Option<Person>,
    /// When the last of it arrived, or would have if we had not kept it waiting.
    pub now: Moment,
}

impl FromRequestParts<()> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Infallible> {
        Ok(parts
            .extensions
            .remove()
            .expect("the guard has put it there"))
    }
}

impl Visit {
    pub fn course(&self) -> &Arc<Course> {
        &self.site.course
    }

    pub fn person(&self) -> Result<&Person> {
        Ok(self.visitor.as_ref().ok_or(Refusal::NotSignedIn)?)
    }

    pub fn is_of_the_api(&self) -> bool {
        self.path.starts_with("/api/")
    }

    /// The query by which a page's requests say whom it shows. Every form's address has it.
    pub fn stamp(&self) -> String {
        let stamp = |person: &Person| format!("?person={}", person.number);
        self.visitor.as_ref().map(stamp).unwrap_or_default()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    pub fn cookie(&self, name: &str) -> Option<&str> {
        let name = self.site.cookie_name(name);
        // Another site on the host may have set a cookie that is not ASCII.
        let headers = self.headers.get_all("cookie").into_iter();
        let cookies = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b';'));
        let mut pairs =
            cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
        pairs.find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// In the language that they chose, or else for a student the rubric's, or else their browser's.
    pub fn words(&self) -> &'static Words {
        let parse = |code: &str| code.split(';').next()?.parse::<Language>().ok();
        let of_rubric = || {
            let is_instructor = self.visitor.as_ref().is_some_and(Person::is_instructor);
            let language = self.course().assignment().rubric.language.clone();
            language.filter(|_| !is_instructor)
        };
        let language = self
            .cookie(LANGUAGE_COOKIE)
            .and_then(parse)
            .or_else(of_rubric);
        let language = language.or_else(|| {
            self.header("accept-language")?
                .split(',')
                .take(20)
                .find_map(parse)
        });
        Words::for_browser(language.as_ref().unwrap_or(self.course().words.language()))
    }
}
