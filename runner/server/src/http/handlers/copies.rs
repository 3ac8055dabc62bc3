//! Two submissions, side by side.

use super::source::Listing;
use super::submission::open;
use crate::course::{Party, Refusal, Submission, SubmissionId};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::Paths;
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Result, Words, say};
use sweepbox_grading::SourceFile;

#[derive(Template)]
#[template(path = "copies.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    sides: [Side; 2],
}

struct Side {
    id: SubmissionId,
    parties: Vec<Party>,
    received: String,
    files: Vec<Listing>,
}

fn source_of(submission: &Submission, visit: &Visit) -> Result<Vec<SourceFile>> {
    let details = visit.course().details_of(submission)?;
    Ok(details.map(|details| details.source).unwrap_or_default())
}

fn side(submission: &Submission, files: Vec<Listing>, visit: &Visit) -> Result<Side> {
    Ok(Side {
        id: submission.id,
        parties: visit.course().parties_with(submission)?,
        received: visit
            .assignment
            .settings()
            .schedule
            .clock(submission.received),
        files,
    })
}

pub async fn page(mut visit: Visit, Paths(id, other): Paths<SubmissionId, SubmissionId>) -> Reply {
    let right = open(&mut visit, other)?;
    let left = open(&mut visit, id)?;
    if left.assignment != right.assignment {
        return Err(Refusal::NotFound.into());
    }
    let of_left = source_of(&left, &visit)?;
    let of_right = source_of(&right, &visit)?;
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        sides: [
            side(&left, Listing::beside(&of_left, &of_right), &visit)?,
            side(&right, Listing::beside(&of_right, &of_left), &visit)?,
        ],
    })
}
