//! The live leaderboard.

use crate::errors::Result;
use crate::matches::GameKind;
use crate::reports::class::score_in;
use crate::reports::html::with_code;
use crate::reports::language::{Words, say};
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use askama::Template;
use axum::response::Response;

/// A large class shows its top, and the visitor's own neighbours.
const TOP: usize = 100;
const NEIGHBOURS: usize = 3;

#[derive(Template)]
#[template(path = "server/leaderboard.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    is_leap: bool,
    matches: usize,
    students: usize,
    /// What a student is called on it.
    own_name: Option<String>,
    rows: Vec<Row>,
    is_cut: bool,
}

struct Row {
    /// `None` for a built-in.
    rank: Option<usize>,
    name: String,
    /// For the instructor, beside a pseudonym.
    real_name: Option<String>,
    mean: f64,
    score: String,
    is_own: bool,
    /// To the student just above.
    is_close: bool,
}

pub fn page(visit: &Visit) -> Result<Response> {
    let words = visit.words();
    let person = visit.person()?;
    let assignment = visit.room().assignment();
    let game = assignment.rubric.game;
    let entries = visit.room().leaderboard()?;
    let own = entries
        .iter()
        .position(|entry| entry.person == person.number);
    let is_shown =
        |index: &usize| *index < TOP || own.is_some_and(|own| own.abs_diff(*index) <= NEIGHBOURS);
    let row = |index: usize| {
        let entry = &entries[index];
        let tells_name = person.is_instructor() && entry.name != entry.shown_as;
        Row {
            rank: Some(entry.rank),
            name: entry.shown_as.clone(),
            real_name: tells_name.then(|| entry.name.clone()),
            mean: entry.mean(),
            score: score_in(game, entry.mean(), words),
            is_own: Some(index) == own,
            is_close: index > 0 && entry.is_close_to(&entries[index - 1]),
        }
    };
    let mut rows: Vec<Row> = (0..entries.len()).filter(is_shown).map(row).collect();
    let is_cut = rows.len() < entries.len();
    let landmarks = assignment.landmarks.get().into_iter().flatten();
    rows.extend(landmarks.map(|landmark| Row {
        rank: None,
        name: landmark.name.clone(),
        real_name: None,
        mean: landmark.tally.mean(),
        score: score_in(game, landmark.tally.mean(), words),
        is_own: false,
        is_close: false,
    }));
    rows.sort_by(|a, b| b.mean.total_cmp(&a.mean));
    reply::page(&Page {
        frame: Frame::of(visit),
        words,
        is_leap: game == GameKind::Leap,
        matches: assignment.leaderboard.count(),
        students: entries.len(),
        own_name: own.map(|index| entries[index].shown_as.clone()),
        rows,
        is_cut,
    })
}
