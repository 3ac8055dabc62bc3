//! An assignment's game: what it is, giving it another, and the students' copy.

use crate::course::{Refusal, Seen, Unplayable, shipped_game, shipped_games};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Query, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use axum::body::Bytes;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::json;
use sweepbox_basics::{Error, Result, Words, say};
use sweepbox_engine::games::{GameKind, Topic, scale};
use sweepbox_grading::Upload;
use sweepbox_reports::html::with_code;

#[derive(Template)]
#[template(path = "game.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    game: GameKind,
    /// As the rubric has it. `None` if it has none to mark by.
    scale: Option<String>,
    shipped: Vec<GameKind>,
    has_work: bool,
    failed_by_the_game: Vec<Unplayable>,
    seen: Seen,
    was_saved: bool,
    error: Option<String>,
}

fn page_of(visit: &Visit, error: Option<&Error>) -> Result<Page> {
    let words = visit.words();
    let rubric = &visit.assignment.rules().rubric;
    Ok(Page {
        frame: Frame::of(visit),
        words,
        game: rubric.game,
        scale: rubric.has_a_scale().then(|| scale::line_of(&rubric.scale)),
        shipped: shipped_games().collect(),
        has_work: visit.course().count_with_work(&visit.assignment)? > 0,
        failed_by_the_game: visit.course().failed_by_the_game(&visit.assignment)?,
        seen: Seen::of(&rubric.game),
        was_saved: false,
        error: error.map(|error| error.report(words)),
    })
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let error = visit.assignment.rubric_error();
    reply::page(&Page {
        was_saved: query.was_saved(),
        ..page_of(&visit, error.as_ref())?
    })
}

#[derive(Deserialize)]
pub struct GameForm {
    /// The name of one that ships with sweepbox, if no file is sent.
    #[serde(default)]
    shipped: String,
    #[serde(default)]
    seen: Seen,
}

pub async fn change(visit: Visit, WithFiles(form, files): WithFiles<GameForm>) -> Reply {
    let course = visit.course();
    let game = match files.into_iter().next() {
        Some(Upload { name, bytes }) => course.unpack_game(bytes, &name),
        None => shipped_game(&form.shipped).ok_or(Refusal::NoGameChosen.into()),
    };
    match game.and_then(|game| {
        course.set_game(
            &visit.assignment,
            game,
            &form.seen,
            visit.words(),
            visit.act()?,
        )
    }) {
        Ok(()) => reply::go_to(&visit.at("/game?saved")),
        Err(error) => reply::refused_page(&page_of(&visit, Some(&error))?, &error),
    }
}

pub async fn api_upload(visit: Visit, packed: Bytes) -> Reply {
    let course = visit.course();
    let game = course.unpack_game(packed.into(), &say!(Words::english(), "game-sent-file"))?;
    course.set_game(
        &visit.assignment,
        game,
        &Seen::default(),
        visit.words(),
        visit.act()?,
    )?;
    let version = game.custom().map(|game| game.version());
    let baselines = Vec::from_iter(game.facts().baselines.iter().map(|one| one.name));
    reply::json(
        StatusCode::OK,
        &json!({"game": game.name(), "version": version, "baselines": baselines}),
    )
}

/// Staff get the same copy, so that no link to it can ever give the baselines away.
pub async fn for_students(visit: Visit) -> Reply {
    let game = visit
        .assignment
        .rules()
        .rubric
        .game
        .custom()
        .ok_or(Refusal::NotFound)?;
    reply::download(&game.file_name(), game.pack.for_students().to_bytes())
}
