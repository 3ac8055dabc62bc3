//! What several pages show.

use crate::course::schedule::{Schedule, end_of};
use crate::course::{
    Adjusted, Assignment, Party, Person, PersonNumber, QueuePosition, Submission, SubmissionId,
};
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Result, Words, say};
use sweepbox_engine::faults::Status;
use sweepbox_grading::WrittenFor;

/// Sentences on whether work can be handed in, and until when.
pub fn dates(assignment: &Assignment, schedule: &Schedule, visit: &Visit) -> Vec<String> {
    let words = visit.words();
    let shown = |moment| format!("{} ({})", schedule.clock(moment), schedule.time_zone);
    if schedule.is_closed(visit.now) {
        let time = schedule.closes.map(shown).unwrap_or_default();
        return vec![say!(words, "dates-closed", time)];
    }
    let deadline = match schedule.deadline {
        None => say!(words, "dates-no-deadline"),
        Some(due) if end_of(due) < visit.now => say!(words, "dates-past", time = shown(due)),
        Some(due) => say!(words, "dates-deadline", time = shown(due)),
    };
    let closes = schedule
        .closes
        .map(|moment| say!(words, "dates-closes", time = shown(moment)));
    let is_hidden = assignment.settings().is_hidden;
    let opens = schedule
        .opens
        .filter(|&opens| opens > visit.now && !is_hidden);
    let opens = opens.map(|moment| say!(words, "dates-opens", time = shown(moment)));
    opens.into_iter().chain([deadline]).chain(closes).collect()
}

/// To the visitor. Staff may always try the assignment.
pub fn is_closed(schedule: &Schedule, visit: &Visit) -> bool {
    schedule.is_closed(visit.now) && !visit.is_staff()
}

/// Tells a student whom they hand in with. `None` if that is nobody.
pub fn team_sentence(party: &Party, words: &Words) -> Option<String> {
    let team = &party
        .team
        .as_ref()
        .filter(|_| party.members.len() > 1)?
        .name;
    let members = Vec::from_iter(party.people().map(|person| &*person.name)).join(" · ");
    Some(say!(words, "team-own", team, members))
}

/// A submission in a table.
#[derive(Clone)]
pub struct Row {
    pub id: SubmissionId,
    /// Its sender's name, where a team has it.
    pub sender: Option<String>,
    pub received: String,
    /// Empty if it was on time.
    pub late: String,
    pub state: String,
    pub went_wrong: bool,
    pub score: String,
    pub is_judged: bool,
    pub awaits_findings: bool,
    pub is_set_aside: bool,
}

impl Row {
    /// Whether nothing more is to come.
    pub fn is_settled(&self) -> bool {
        self.is_judged && !self.awaits_findings
    }

    /// `schedule` is that of its party.
    pub fn of(
        submission: &Submission,
        assignment: &Assignment,
        schedule: &Schedule,
        visit: &Visit,
    ) -> Self {
        let words = visit.words();
        let course = visit.course();
        let outcome = submission.outcome.as_ref();
        let days = schedule.days_late(submission.received);
        let mean = outcome
            .filter(|one| one.was_played)
            .and_then(|one| one.mean());
        let is_damaged = course.is_damaged(submission.id);
        let is_never_judged = submission.is_set_aside || is_damaged;
        let score = mean.map(|mean| assignment.rules().rubric.game.scoring().shown(mean, words));
        Self {
            id: submission.id,
            sender: None,
            received: schedule.clock(submission.received),
            late: if days > 0 {
                say!(words, "row-late", days)
            } else {
                String::new()
            },
            state: match outcome {
                _ if submission.is_set_aside => say!(words, "row-set-aside"),
                _ if is_damaged => say!(words, "row-damaged"),
                Some(outcome) if outcome.referee_failed => say!(words, "state-referee-failed"),
                Some(outcome) if !outcome.was_played => Status::Rejected.shown(words),
                Some(outcome) if outcome.needs_review => {
                    say!(words, "row-held", status = outcome.status.shown(words))
                }
                Some(outcome) => outcome.status.shown(words),
                None => match course.position_of(submission) {
                    QueuePosition::Queued => say!(words, "row-queued"),
                    QueuePosition::Playing { .. } => say!(words, "row-playing"),
                },
            },
            went_wrong: is_damaged || outcome.is_some_and(|outcome| outcome.has_failed()),
            score: score.unwrap_or_default(),
            is_judged: outcome.is_some() || is_never_judged,
            awaits_findings: outcome.is_some_and(|one| one.awaits_findings) && !is_never_judged,
            is_set_aside: submission.is_set_aside,
        }
    }
}

/// All of one party's submissions.
#[derive(Template)]
#[template(path = "history.html")]
pub struct History {
    words: &'static Words,
    stamp: String,
    base: String,
    pub rows: Vec<Row>,
    counting: Option<SubmissionId>,
    is_chosen: bool,
    may_choose: bool,
}

impl History {
    pub fn of(party: &Party, visit: &Visit) -> Result<Self> {
        let assignment = &visit.assignment;
        let schedule = assignment.schedule_of(party);
        let row = |submission: &Submission| {
            let sender = party
                .member(submission.person)
                .filter(|_| party.team.is_some() && !submission.is_sender_erased);
            Row {
                sender: sender.map(|member| member.person.name.clone()),
                ..Row::of(submission, assignment, &schedule, visit)
            }
        };
        let is_own = party.member(visit.person()?.number).is_some();
        Ok(Self {
            words: visit.words(),
            stamp: visit.stamp(),
            base: visit.at(""),
            rows: visit
                .course()
                .submissions_of(assignment, party)?
                .iter()
                .map(row)
                .collect(),
            counting: party.counting,
            is_chosen: party.chosen.is_some() && party.chosen == party.counting,
            may_choose: is_own && !is_closed(&schedule, visit),
        })
    }

    pub fn is_settled(&self) -> bool {
        self.rows.iter().all(Row::is_settled)
    }
}

/// One student's row of the adjustments.
#[derive(Template)]
#[template(path = "adjustments.html")]
pub struct AdjustmentsForm {
    words: &'static Words,
    stamp: String,
    base: String,
    number: PersonNumber,
    name: String,
    adjusted: Adjusted,
    /// Whether it is on the page of marks, and leads back there.
    is_for_review: bool,
}

impl AdjustmentsForm {
    pub fn of(student: &Person, visit: &Visit) -> Result<Self> {
        Ok(Self {
            words: visit.words(),
            stamp: visit.stamp(),
            base: visit.at(""),
            number: student.number,
            name: student.name.clone(),
            adjusted: visit.course().adjustments_of(&visit.assignment, student)?,
            is_for_review: false,
        })
    }

    pub fn for_review(self) -> Self {
        Self {
            is_for_review: true,
            ..self
        }
    }

    /// The submission that it is for.
    pub fn counting(&self) -> Option<SubmissionId> {
        self.adjusted.party.counting
    }

    fn is_for_other_work(&self) -> bool {
        let decision = self.adjusted.decision();
        decision.written_for != WrittenFor::ThisWork && !decision.cells.is_empty()
    }

    fn cell(&self, column: &str) -> &str {
        self.adjusted
            .decision()
            .cells
            .get(column)
            .map_or("", String::as_str)
    }
}
