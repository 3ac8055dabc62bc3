//! Whether each published mark has reached the gradebook.

use crate::course::Seen;
use crate::course::platform::{DeliveryState, GradebookRow, Gradebooks, Whereabouts};
use crate::course::schedule::{Moment, Schedule};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::Form;
use crate::http::visit::Visit;
use crate::lti::Fault;
use askama::Template;
use std::collections::BTreeMap;
use sweepbox_basics::{Explain, Explanation, Phrase, Result, Words, say, worded};
use sweepbox_reports::html::with_code;

worded! {
    /// Those that need the instructor come first.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum Kind: Phrase(words) {
        Refused => "delivery-refused",
        NotSent => "delivery-not-sent",
        Leftover => "delivery-leftover",
        Changed => "delivery-changed",
        Waiting => "delivery-waiting",
        Held => "delivery-held",
        Arrived => "delivery-arrived",
        NoWork => "delivery-no-work",
    }
}

impl Kind {
    fn of(row: &GradebookRow) -> Self {
        match row.whereabouts {
            Whereabouts::NoWork => Self::NoWork,
            Whereabouts::Leftover => Self::Leftover,
            Whereabouts::Held => Self::Held,
            Whereabouts::OldGrading
            | Whereabouts::NoAccount
            | Whereabouts::NoColumn
            | Whereabouts::NoGradebook => Self::NotSent,
            Whereabouts::Sent(DeliveryState::ToSend(_) | DeliveryState::Unconfirmed) => {
                Self::Waiting
            }
            Whereabouts::Sent(DeliveryState::Arrived) => Self::Arrived,
            Whereabouts::Sent(DeliveryState::Refused(_)) => Self::Refused,
            Whereabouts::Sent(DeliveryState::Changed) => Self::Changed,
        }
    }

    fn style(self) -> &'static str {
        match self {
            Self::Refused | Self::NotSent | Self::Leftover => "bad",
            Self::Arrived => "good",
            Self::NoWork => "faint",
            Self::Changed | Self::Waiting | Self::Held => "",
        }
    }
}

/// It is also a part of the page of marks.
#[derive(Template)]
#[template(path = "deliveries-summary.html")]
pub struct Summary {
    words: &'static Words,
    schedule: Schedule,
    now: Moment,
    gradebooks: Gradebooks,
}

impl Summary {
    /// `None` unless marks are published, and a platform's course is accepted.
    pub fn of(visit: &Visit) -> Result<Option<Self>> {
        let gradebooks = visit.course().gradebooks(&visit.assignment)?;
        Ok(gradebooks.map(|gradebooks| Self {
            words: visit.words(),
            schedule: visit.assignment.settings().schedule.clone(),
            now: visit.now,
            gradebooks,
        }))
    }

    pub fn is_about_to_change(&self) -> bool {
        let mut errands = self.gradebooks.courses.iter().flat_map(|one| &one.errand);
        errands.any(|errand| errand.is_imminent(self.now))
    }

    fn counts(&self) -> BTreeMap<Kind, usize> {
        let mut counts = BTreeMap::new();
        for row in &self.gradebooks.rows {
            *counts.entry(Kind::of(row)).or_default() += 1;
        }
        counts
    }
}

#[derive(Template)]
#[template(path = "deliveries.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    summary: Option<Summary>,
}

impl Page {
    fn why(&self, row: &GradebookRow) -> Option<String> {
        let words = self.words;
        let of_fault = |fault: &Fault| {
            let Explanation { message, hint } = fault.explain(words);
            let of_a_score = fault
                .status()
                .map(|status| say!(words, "delivery-hint", status));
            format!("{message}; {}.", of_a_score.unwrap_or(hint))
        };
        Some(match &row.whereabouts {
            Whereabouts::OldGrading => say!(words, "delivery-old-grading"),
            Whereabouts::NoAccount => say!(words, "delivery-no-account"),
            Whereabouts::NoColumn => say!(words, "delivery-no-column"),
            Whereabouts::Sent(DeliveryState::Unconfirmed) => say!(words, "delivery-unconfirmed"),
            Whereabouts::Sent(DeliveryState::Changed) => say!(words, "delivery-changed-how"),
            Whereabouts::NoGradebook => say!(words, "delivery-no-gradebook"),
            Whereabouts::Leftover => say!(words, "delivery-leftover-how"),
            Whereabouts::Sent(
                DeliveryState::Refused(fault) | DeliveryState::ToSend(Some(fault)),
            ) => of_fault(fault),
            _ => return None,
        })
    }
}

pub async fn page(visit: Visit) -> Reply {
    let mut summary = Summary::of(&visit)?;
    if let Some(summary) = &mut summary {
        summary.gradebooks.rows.sort_by_key(Kind::of);
    }
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        summary,
    })
}

/// Each field is the tick of a changed grade that is to be replaced.
pub async fn send_again(visit: Visit, Form(ticks): Form<BTreeMap<String, Seen>>) -> Reply {
    let overruled = ticks.into_values().collect();
    visit
        .course()
        .send_marks_again(&visit.assignment, &overruled, visit.act()?)?;
    reply::go_to(&visit.at("/deliveries"))
}
