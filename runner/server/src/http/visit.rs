//! Who sent a request, when, and about which assignment.

use super::site::Site;
use crate::course::schedule::Moment;
use crate::course::{Act, Assignment, Course, DraftId, Party, Person, Refusal};
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use std::convert::Infallible;
use std::sync::Arc;
use sweepbox_basics::{Language, Result, Words};

pub const LANGUAGE_COOKIE: &str = "sweepbox-language";
/// Staff who have it are shown the site as a student is. It changes nothing that they may do.
pub const AS_STUDENT_COOKIE: &str = "sweepbox-as-student";
/// An instructor has been signed in on this browser. It gives no role.
pub const INSTRUCTOR_COOKIE: &str = "sweepbox-instructor";

/// What comes before the path of each of its pages.
pub fn base_of(assignment: &Assignment) -> String {
    if assignment.is_main() {
        return String::new();
    }
    format!("/a/{}", assignment.id)
}

#[derive(Clone)]
pub struct Visit {
    pub site: Arc<Site>,
    pub path: String,
    pub headers: HeaderMap,
    pub visitor: Option<Person>,
    /// The first, unless the request is about one.
    pub assignment: Arc<Assignment>,
    pub is_in_assignment: bool,
    /// Such a page has no student's view.
    pub is_only_for_staff: bool,
    /// Such a request has no visitor.
    pub is_from_a_platform: bool,
    /// That of its launch.
    pub language: Option<Language>,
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

    pub fn party(&self) -> Result<Party> {
        self.course()
            .party_of(&self.assignment, self.person()?.number)
    }

    /// The visitor's own.
    pub fn draft_of<'a>(&self, file: &'a str) -> Result<DraftId<'a>> {
        Ok(DraftId {
            assignment: self.assignment.number,
            person: self.person()?.number,
            file,
        })
    }

    pub fn act(&self) -> Result<Act> {
        Ok(Act {
            by: self.person()?.number,
            at: self.now,
        })
    }

    pub fn is_staff(&self) -> bool {
        self.visitor.as_ref().is_some_and(Person::is_staff)
    }

    pub fn is_instructor(&self) -> bool {
        self.visitor.as_ref().is_some_and(Person::is_instructor)
    }

    /// Whether pages show what only staff see.
    pub fn sees_as_staff(&self) -> bool {
        self.is_staff() && (self.is_only_for_staff || self.cookie(AS_STUDENT_COOKIE).is_none())
    }

    pub fn enter(&mut self, assignment: Arc<Assignment>) {
        self.assignment = assignment;
        self.is_in_assignment = true;
    }

    /// The address of a page of its assignment, such as `/editor`.
    pub fn at(&self, page: &str) -> String {
        base_of(&self.assignment) + page
    }

    /// Those that are listed for the visitor.
    pub fn assignments(&self) -> Vec<Arc<Assignment>> {
        let mut all = self.course().assignments();
        if !self.sees_as_staff() {
            all.retain(|assignment| assignment.settings().is_shown(self.now));
        }
        all
    }

    /// Where the visitor starts in an assignment.
    pub fn first_page(&self) -> &'static str {
        if self.sees_as_staff() {
            "/course"
        } else {
            "/assignment"
        }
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

    /// In the language that they chose or launched in, or else for a student the rubric's, or else
    /// their browser's.
    pub fn words(&self) -> &'static Words {
        let parse = |code: &str| code.split(';').next()?.parse::<Language>().ok();
        let of_rubric = || {
            let language = self.assignment.rules().rubric.language.clone();
            language.filter(|_| !self.sees_as_staff())
        };
        let chosen = || self.cookie(LANGUAGE_COOKIE).and_then(parse);
        let language = self.language.clone().or_else(chosen).or_else(of_rubric);
        let language = language.or_else(|| {
            self.header("accept-language")?
                .split(',')
                .take(20)
                .find_map(parse)
        });
        let words = Words::for_browser(language.as_ref().unwrap_or(self.course().words.language()));
        match self.is_in_assignment {
            true => self.assignment.rules().rubric.game.words(words),
            false => words,
        }
    }
}
