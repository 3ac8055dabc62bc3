//! An assignment's rubric, and the instructor's own text.

use crate::course::{Refusal, Seen};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Path, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Error, Language, Result, Words, say};
use sweepbox_reports::html::with_code;

/// In an address, in place of a language's code.
const ANY_LANGUAGE: &str = "any";

#[derive(Template)]
#[template(path = "rubric.html")]
struct RubricPage<'a> {
    frame: Frame,
    words: &'static Words,
    text: &'a str,
    seen: Seen,
    was_saved: bool,
    lapsed: Vec<String>,
    error: Option<String>,
}

fn rubric_form<'a>(
    visit: &Visit,
    text: &'a str,
    seen: Seen,
    error: Option<&Error>,
) -> RubricPage<'a> {
    let words = visit.words();
    RubricPage {
        frame: Frame::of(visit),
        words,
        text,
        seen,
        was_saved: false,
        lapsed: Vec::new(),
        error: error.map(|error| error.report(words)),
    }
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let text = &visit.assignment.rules().text;
    let error = visit.assignment.rubric_error();
    reply::page(&RubricPage {
        was_saved: query.was_saved(),
        lapsed: Vec::from_iter(visit.course().lapsed_criteria(&visit.assignment)?),
        ..rubric_form(&visit, text, Seen::of(text), error.as_ref())
    })
}

#[derive(Deserialize)]
pub struct TextForm {
    text: String,
    #[serde(default)]
    seen: Seen,
}

pub async fn save(visit: Visit, Form(form): Form<TextForm>) -> Reply {
    let typed = &form.text;
    match visit
        .course()
        .save_rubric(&visit.assignment, typed, &form.seen, visit.act()?)
    {
        Ok(()) => reply::go_to(&visit.at("/rubric?saved")),
        Err(error) => {
            reply::refused_page(&rubric_form(&visit, typed, form.seen, Some(&error)), &error)
        }
    }
}

#[derive(Template)]
#[template(path = "text.html")]
struct TextPage {
    frame: Frame,
    words: &'static Words,
    /// The one for any reader comes first.
    texts: Vec<Text>,
    was_saved: bool,
}

struct Text {
    language: Option<Language>,
    markdown: String,
}

impl Text {
    fn code(&self) -> String {
        self.language
            .as_ref()
            .map_or(ANY_LANGUAGE.into(), Language::to_string)
    }

    fn language_name(&self) -> Option<String> {
        Some(say!(Words::of(self.language.as_ref()?), "language-name"))
    }
}

pub async fn text_page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let text = |language: Option<Language>| {
        let markdown = visit
            .assignment
            .folder
            .markdown(language.as_ref())?
            .unwrap_or_default();
        Ok(Text { language, markdown })
    };
    let languages = [None]
        .into_iter()
        .chain(Language::all().into_iter().map(Some));
    reply::page(&TextPage {
        frame: Frame::of(&visit),
        words: visit.words(),
        texts: languages.map(text).collect::<Result<_>>()?,
        was_saved: query.was_saved(),
    })
}

pub async fn save_text(
    visit: Visit,
    Path(code): Path<String>,
    Form(form): Form<TextForm>,
) -> Reply {
    let language = (code != ANY_LANGUAGE).then(|| code.parse::<Language>());
    let language = language.transpose().map_err(|_| Refusal::NotFound)?;
    let course = visit.course();
    course.save_text(
        &visit.assignment,
        language.as_ref(),
        &form.text,
        &form.seen,
        visit.act()?,
    )?;
    reply::go_to(&visit.at("/text?saved"))
}
