//! The live leaderboard, on its page and on a projector.

use crate::course::{LeaderboardEntry, SubmissionId};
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
/// Two columns of a wall, with the built-ins among them.
const PROJECTED: usize = 24;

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

/// It has no frame, which would show who is signed in.
#[derive(Template)]
#[template(path = "projector.html")]
struct Projector {
    words: &'static Words,
    stamp: String,
    title: String,
    students: usize,
    rows: Vec<Row>,
}

#[derive(Default)]
struct Row {
    /// `None` for a built-in.
    rank: Option<usize>,
    name: String,
    /// For staff, beside a pseudonym.
    real_name: Option<String>,
    mean: f64,
    score: String,
    is_own: bool,
    /// Whether the score is of another submission than the one that counts.
    is_of_another: bool,
    /// To the student just above.
    is_close: bool,
}

impl Row {
    fn of(entry: &LeaderboardEntry, name: &str) -> Self {
        Self {
            rank: Some(entry.rank),
            name: name.into(),
            mean: entry.mean(),
            is_of_another: !entry.counts,
            ..Self::default()
        }
    }
}

/// Puts the built-ins among `rows`, and words every score.
fn completed(mut rows: Vec<Row>, visit: &Visit) -> Vec<Row> {
    let words = visit.words();
    let rules = visit.assignment.rules();
    rows.extend(
        rules
            .baselines
            .get()
            .into_iter()
            .flatten()
            .map(|baseline| Row {
                name: baseline.name.clone(),
                mean: baseline.tally.mean(),
                ..Row::default()
            }),
    );
    rows.sort_by(|a, b| b.mean.total_cmp(&a.mean));
    for row in &mut rows {
        row.score = rules.rubric.game.scoring().shown(row.mean, words);
    }
    rows
}

pub async fn page(visit: Visit) -> Reply {
    let person = visit.person()?;
    let assignment = &visit.assignment;
    let rules = assignment.rules();
    let shows_names = assignment.settings().shows_names;
    let tells_names = visit.sees_as_staff() && !shows_names;
    let entries = visit.course().leaderboard(assignment)?;
    let own = entries
        .iter()
        .position(|entry| entry.members.contains(&person.number));
    let is_shown =
        |index: &usize| *index < TOP || own.is_some_and(|own| own.abs_diff(*index) <= NEIGHBOURS);
    let row = |index: usize| {
        let entry = &entries[index];
        Row {
            real_name: tells_names.then(|| entry.name.clone()),
            is_own: Some(index) == own,
            is_close: index > 0 && entry.is_close_to(&entries[index - 1]),
            ..Row::of(entry, entry.shown_as(shows_names))
        }
    };
    let rows: Vec<Row> = (0..entries.len()).filter(is_shown).map(row).collect();
    let own = own.map(|index| &entries[index]);
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        scoring: rules.rubric.game.scoring(),
        matches: rules.leaderboard.count(),
        students: entries.len(),
        own_name: own.map(|entry| entry.shown_as(shows_names).into()),
        shown_in_its_place: own
            .filter(|entry| !entry.counts)
            .map(|entry| entry.submission),
        is_unranked: visit
            .course()
            .adjustments_of(assignment, person)?
            .decision()
            .is_unranked(),
        is_cut: rows.len() < entries.len(),
        rows: completed(rows, &visit),
    })
}

/// With pseudonyms, even where students see names.
pub async fn projector(visit: Visit) -> Reply {
    let entries = visit.course().leaderboard(&visit.assignment)?;
    let top = entries.iter().take(PROJECTED);
    let mut rows = completed(
        top.map(|entry| Row::of(entry, &entry.pseudonym)).collect(),
        &visit,
    );
    rows.truncate(PROJECTED);
    reply::page(&Projector {
        words: visit.words(),
        stamp: visit.stamp(),
        title: visit.assignment.title(visit.words()),
        students: entries.len(),
        rows,
    })
}
