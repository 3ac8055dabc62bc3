//! The assignment: its rules, limits, marks and dates.

use super::parts::{dates, schedule_of};
use crate::classroom::settings;
use crate::course::{Rubric, SourceRule};
use crate::errors::{Refusal, Result};
use crate::games::robot::Cell;
use crate::matches::GameKind;
use crate::reports::html::with_code;
use crate::reports::language::{Explain, Words, say};
use crate::reports::rubric_file;
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use crate::trials::Exam;
use crate::trials::practice::PUBLIC_FILLS;
use askama::Template;
use axum::response::Response;
use pulldown_cmark::{Event, Options, Parser};

#[derive(Template)]
#[template(path = "server/assignment.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    rubric: &'a Rubric,
    is_leap: bool,
    is_student: bool,
    dates: Vec<String>,
    /// The instructor's own, as HTML.
    text: Option<String>,
    rules: Vec<String>,
    marks: Vec<String>,
    scored_a_day: u32,
}

pub fn page(visit: &Visit) -> Result<Response> {
    let words = visit.words();
    let room = visit.room();
    let assignment = room.assignment();
    let rubric = &assignment.rubric;
    let is_student = !visit.person()?.is_instructor();
    // A slip in that file must not keep a class from the rules.
    let text = room
        .folder
        .text(words.language())
        .unwrap_or_else(|error| (!is_student).then(|| error.explain(words).as_error(words)));
    reply::page(&Page {
        frame: Frame::of(visit),
        words,
        rubric,
        is_leap: rubric.game == GameKind::Leap,
        is_student,
        dates: dates(&schedule_of(visit)?, visit),
        text: text.as_deref().map(from_markdown),
        rules: rules(rubric, words),
        marks: marks(rubric, words),
        scored_a_day: room.db.read(settings::load)?.scored_a_day,
    })
}

/// Any HTML in it stays text.
fn from_markdown(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        event => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

fn rules(rubric: &Rubric, words: &Words) -> Vec<String> {
    let [robot, garbage, empty] = [Cell::Robot, Cell::Garbage, Cell::Empty]
        .map(|cell| char::from(rubric.conditions.symbols.byte(cell)).to_string());
    let text = match rubric.game {
        GameKind::Robot => say!(words, "rules-robot", robot, garbage, empty),
        GameKind::Leap => say!(words, "rules-leap"),
    };
    text.lines().map(Into::into).collect()
}

/// Sentences on all but the scale.
fn marks(rubric: &Rubric, words: &Words) -> Vec<String> {
    let mut sentences = Vec::new();
    if !rubric.bonuses.is_empty() {
        let bonuses = rubric
            .bonuses
            .iter()
            .map(|bonus| format!("+{}", words.number(bonus)));
        let bonuses = Vec::from_iter(bonuses).join(" · ");
        sentences.push(say!(words, "rules-rank-bonuses", bonuses));
    }
    if !rubric.beats.is_empty() {
        let beats = rubric.beats.iter();
        let beats = beats.map(|one| format!("`{}` +{}", one.built_in, words.number(one.bonus)));
        sentences.push(say!(
            words,
            "rules-beats",
            beats = Vec::from_iter(beats).join(" · ")
        ));
    }
    sentences.push(say!(words, "rules-cap", cap = rubric.cap));
    if rubric.late_per_day > 0.0 {
        sentences.push(say!(words, "rules-late", marks = rubric.late_per_day));
    }
    if rubric.source == SourceRule::Required {
        sentences.push(say!(words, "rules-source-required"));
    }
    sentences
}

/// Written afresh, since the instructor's own comments may be private.
pub fn rubric_file(visit: &Visit) -> Result<Response> {
    let rubric = &visit.room().assignment().rubric;
    reply::download("rubric.toml", rubric_file::text(rubric, visit.words()))
}

pub fn public_file(visit: &Visit) -> Result<Response> {
    let number: usize = visit.parameter_as()?;
    match &visit.room().assignment().public {
        Exam::Leap { puzzles, .. } => reply::download("data.txt", puzzles.to_string()),
        Exam::Robot(set) => {
            let fill = number.checked_sub(1).and_then(|index| set.fills.get(index));
            reply::download(
                &format!("fill-{number}.txt"),
                fill.ok_or(Refusal::NotFound)?.to_string(),
            )
        }
    }
}
