//! One request, once it has been let in and read.

use super::body::Form;
use super::site::Site;
use crate::basics::language::Language;
use crate::classroom::Classroom;
use crate::classroom::people::Person;
use crate::classroom::schedule::Moment;
use crate::errors::{Refusal, Result};
use crate::reports::language::Words;
use axum::extract::Query;
use axum::http::request::Parts;
use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

pub const LANGUAGE_COOKIE: &str = "sweepbox-language";

pub struct Visit {
    pub site: Arc<Site>,
    pub request: Parts,
    /// What the route's path has between braces, if anything.
    pub parameter: String,
    pub visitor: Option<Person>,
    pub form: Form,
    /// When the last of it arrived.
    pub now: Moment,
}

impl Visit {
    pub fn room(&self) -> &Arc<Classroom> {
        &self.site.room
    }

    pub fn person(&self) -> Result<&Person> {
        Ok(self.visitor.as_ref().ok_or(Refusal::NotSignedIn)?)
    }

    pub fn path(&self) -> &str {
        self.request.uri.path()
    }

    pub fn parameter_as<T: FromStr>(&self) -> Result<T> {
        Ok(self.parameter.parse().map_err(|_| Refusal::NotFound)?)
    }

    /// Empty if the form lacks it.
    pub fn field(&self, name: &str) -> &str {
        self.form.fields.get(name).map_or("", String::as_str)
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        !self.field(name).is_empty()
    }

    pub fn query(&self, name: &str) -> Option<String> {
        let Query(mut query) =
            Query::<HashMap<String, String>>::try_from_uri(&self.request.uri).ok()?;
        query.remove(name)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.request.headers.get(name)?.to_str().ok()
    }

    pub fn cookie(&self, name: &str) -> Option<&str> {
        // Another site on the host may have set a cookie that is not ASCII.
        let headers = self.request.headers.get_all("cookie").into_iter();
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
            let language = self.room().assignment().rubric.language.clone();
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
        Words::of(language.as_ref().unwrap_or(&self.site.language))
    }
}
