//! The live leaderboard.

use crate::course::SubmissionId;
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Words, say};
use sweepbox_engine::games::Scoring;
use sweepbox_reports::html::with_code;

/// A large class shows its top, and the visitor's own neighbours.
const TOP: usize = 100;
const NEIGHBOURS: usize = 3;

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    scoring: Scoring,
    matches: usize,
    students: usize,
    /// What a student is called on it.
    own_name: Option<String>,
    /// Theirs that it shows, if that is not the one that counts.
    shown_in_its_place: Option<SubmissionId>,
    is_unranked: bool,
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
    /// Whether the score is of another submission than the one that counts.
    is_of_another: bool,
    /// To the student just above.
    is_close: bool,
}

pub async fn page(visit: Visit) -> Reply {
    let words = visit.words();
    let person = visit.person()?;
    let assignment = visit.course().assignment();
    let game = assignment.rubric.game;
    let entries = visit.course().leaderboard()?;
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
            score: game.scoring().shown(entry.mean(), words),
            is_own: Some(index) == own,
            is_of_another: !entry.counts,
            is_close: index > 0 && entry.is_close_to(&entries[index - 1]),
        }
    };
    let mut rows: Vec<Row> = (0..entries.len()).filter(is_shown).map(row).collect();
    let is_cut = rows.len() < entries.len();
    let baselines = assignment.baselines.get().into_iter().flatten();
    rows.extend(baselines.map(|baseline| Row {
        rank: None,
        name: baseline.name.clone(),
        real_name: None,
        mean: baseline.tally.mean(),
        score: game.scoring().shown(baseline.tally.mean(), words),
        is_own: false,
        is_of_another: false,
        is_close: false,
    }));
    rows.sort_by(|a, b| b.mean.total_cmp(&a.mean));
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        scoring: game.scoring(),
        matches: assignment.leaderboard.count(),
        students: entries.len(),
        own_name: own.map(|index| entries[index].shown_as.clone()),
        shown_in_its_place: own
            .map(|index| &entries[index])
            .filter(|entry| !entry.counts)
            .map(|entry| entry.submission),
        is_unranked: visit
            .course()
            .adjustments_of(person)?
            .decision
            .is_unranked(),
        rows,
        is_cut,
    })
}
