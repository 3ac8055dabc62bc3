//! The assignment: its rules, limits, marks and dates.

use super::parts::{dates, team_sentence};
use crate::course::{Refusal, game_rules_html};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::Path;
use crate::http::visit::Visit;
use askama::Template;
use axum::http::header;
use axum::response::IntoResponse;
use std::fs::File;
use std::num::NonZeroUsize;
use sweepbox_basics::{Words, say};
use sweepbox_engine::games::{ScalePoint, Topic};
use sweepbox_grading::{Rubric, SourceRule};
use sweepbox_reports::html::with_code;
use sweepbox_reports::rubric_file;

#[derive(Template)]
#[template(path = "assignment.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    rubric: &'a Rubric,
    title: String,
    public_files: Vec<String>,
    team: Option<String>,
    dates: Vec<String>,
    /// The instructor's own, as HTML.
    text: Option<String>,
    slip: Option<String>,
    /// Those that came with a custom game, as HTML.
    game_rules: Option<String>,
    /// A line for each.
    rules: String,
    marks: Vec<String>,
    scored_a_day: u32,
}

impl Page<'_> {
    /// The final matches will give a baseline another mean than the public ones do.
    fn about(&self, point: &ScalePoint) -> String {
        self.words.tenths(point.mean)
    }
}

pub async fn page(visit: Visit) -> Reply {
    let words = visit.words();
    let assignment = &visit.assignment;
    let rules = assignment.rules();
    let rubric = &rules.rubric;
    let party = visit.party()?;
    // A slip in that file must not keep a class from the rules.
    let text = assignment.folder.own_text(words.language());
    let slip = text.as_ref().err().filter(|_| visit.sees_as_staff());
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        rubric,
        title: assignment.title(words),
        public_files: rules.public_files(),
        team: team_sentence(&party, words),
        dates: dates(assignment, &assignment.schedule_of(&party), &visit),
        slip: slip.map(|error| error.report(words)),
        text: text
            .ok()
            .flatten()
            .map(|text| text.html(&visit.at("/assignment/pictures"))),
        rules: rubric
            .game
            .say(Topic::Rules(rubric.conditions.symbols), words),
        game_rules: rubric
            .game
            .custom()
            .map(|game| game_rules_html(game.pack.rules.shown(words))),
        marks: marks(rubric, words),
        scored_a_day: assignment.settings().scored_a_day,
    })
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
        let beats = Vec::from_iter(beats).join(" · ");
        sentences.push(say!(words, "rules-beats", beats));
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
pub async fn rubric_file(visit: Visit) -> Reply {
    let rubric = &visit.assignment.rules().rubric;
    reply::download("rubric.toml", rubric_file::text(rubric, visit.words()))
}

pub async fn public_file(visit: Visit, Path(number): Path<NonZeroUsize>) -> Reply {
    let rules = visit.assignment.rules();
    let index = number.get() - 1;
    let names = rules.public_files();
    reply::download(
        names.get(index).ok_or(Refusal::NotFound)?,
        rules.public.file(index),
    )
}

pub async fn picture(visit: Visit, Path(name): Path<String>) -> Reply {
    let picture = visit
        .assignment
        .folder
        .pictures()
        .remove(&name)
        .ok_or(Refusal::NotFound)?;
    let file = File::open(&picture.path).map_err(|_| Refusal::NotFound)?;
    let headers = [
        (header::CONTENT_TYPE, picture.media_type),
        // An SVG may have styles, and scripts.
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'unsafe-inline'; sandbox",
        ),
    ];
    Ok((headers, reply::stream(file)).into_response())
}
