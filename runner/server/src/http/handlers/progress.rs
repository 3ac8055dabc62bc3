//! Who is stuck.

use crate::course::schedule::Schedule;
use crate::course::{FAILURES_OF_THE_STUCK, Stuck};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Explain, Words, say};
use sweepbox_reports::html::with_code;

/// A longer list starts folded.
const SHORT_LIST: usize = 30;

#[derive(Template)]
#[template(path = "progress.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    stuck: Stuck,
}

pub async fn page(visit: Visit) -> Reply {
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        schedule: visit.assignment.settings().schedule.clone(),
        stuck: visit.course().who_is_stuck(&visit.assignment)?,
    })
}
