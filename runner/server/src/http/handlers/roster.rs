//! The list of students, and adding to it.

use super::links::{self, Key};
use super::parts::Row;
use crate::course::roster::{Listed, Match, Roster};
use crate::course::schedule::Schedule;
use crate::course::teams::{self, Consent};
use crate::course::{Counting, Enrolment, Member, Person, Refusal, Seen, name_order};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Query, Ticked, WithFiles};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};
use sweepbox_basics::{Error, Result, Words, escape, say, secret, text};
use sweepbox_grading::Upload;
use sweepbox_reports::html::with_code;

#[derive(Template)]
#[template(path = "students.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    schedule: Schedule,
    students: Vec<OnRoster>,
    typed: &'a str,
    error: Option<String>,
    was_saved: bool,
    was_erased: bool,
    /// For new links.
    key: String,
}

struct OnRoster {
    member: Member,
    team: Option<String>,
    counting: Option<Row>,
}

fn roster_page<'a>(visit: &Visit, typed: &'a str, error: Option<&Error>) -> Result<Page<'a>> {
    let words = visit.words();
    let assignment = &visit.assignment;
    let mut students = Vec::new();
    for Counting { party, submission } in visit.course().all_counting(assignment)? {
        let schedule = assignment.schedule_of(&party);
        let counting = submission.map(|one| Row::of(&one, assignment, &schedule, visit));
        students.extend(party.members.into_iter().map(|member| OnRoster {
            member,
            team: party.team.as_ref().map(|team| team.name.clone()),
            counting: counting.clone(),
        }));
    }
    students.sort_by_cached_key(|one| name_order(&one.member.person));
    Ok(Page {
        frame: Frame::of(visit),
        words,
        schedule: assignment.settings().schedule.clone(),
        students,
        typed,
        error: error.map(|error| error.report(words)),
        was_saved: false,
        was_erased: false,
        key: secret()?,
    })
}

#[derive(Deserialize)]
pub struct HowReached {
    saved: Option<String>,
    erased: Option<String>,
}

pub async fn page(visit: Visit, Query(query): Query<HowReached>) -> Reply {
    reply::page(&Page {
        was_saved: query.saved.is_some(),
        was_erased: query.erased.is_some(),
        ..roster_page(&visit, "", None)?
    })
}

#[derive(Deserialize)]
pub struct RosterForm {
    #[serde(default)]
    text: String,
}

/// What was understood of a list, before anyone is enrolled.
#[derive(Template)]
#[template(path = "preview.html")]
struct Preview {
    frame: Frame,
    words: &'static Words,
    rows: Vec<Understood>,
    passed_over: Vec<String>,
    /// JSON, for the form that enrols them.
    students: String,
    /// Whom an unclear row may stand for.
    on_roster: Vec<Person>,
    /// Those that the assignment has, as text.
    teams: String,
    has_work: bool,
    key: String,
}

struct Understood {
    listed: Listed,
    found: Match,
}

impl Preview {
    fn count(&self, is_counted: fn(&Match) -> bool) -> usize {
        self.rows
            .iter()
            .filter(|row| is_counted(&row.found))
            .count()
    }

    fn count_new(&self) -> usize {
        self.count(|found| matches!(found, Match::New))
    }

    fn count_unclear(&self) -> usize {
        self.count(|found| matches!(found, Match::Unclear { .. }))
    }

    fn has_confirmed_rows(&self) -> bool {
        self.count(|found| matches!(found, Match::Confirmed(_))) > 0
    }

    fn count_groups(&self) -> usize {
        let groups = self.rows.iter().map(|row| &row.listed.group);
        HashSet::<_>::from_iter(groups.filter(|group| !group.is_empty())).len()
    }

    /// Moodle's worksheet has groups only where work is handed in by teams. In another list
    /// they may be whole classes. Teams that there are may have been mended by hand.
    fn suggests_teams(&self) -> bool {
        self.teams.is_empty() && self.rows.iter().all(|row| row.listed.is_of_a_worksheet())
    }
}

fn read_all(text: &str, files: &[Upload], words: &Words) -> Result<Roster> {
    let typed = say!(words, "roster-typed-list");
    let files = files
        .iter()
        .map(|file| (escape::name(&file.name), &file.bytes[..]));
    let mut all = Roster::default();
    for (name, bytes) in files.chain([(typed, text.as_bytes())]) {
        if !bytes.trim_ascii().is_empty() {
            all.read(&text::decode(bytes, &name)?, &name)?;
        }
    }
    if all.rows.is_empty() {
        return Err(Refusal::NoStudents.into());
    }
    Ok(all)
}

pub async fn preview(visit: Visit, WithFiles(form, files): WithFiles<RosterForm>) -> Reply {
    let course = visit.course();
    let Roster { rows, passed_over } = match read_all(&form.text, &files, visit.words()) {
        Ok(roster) => roster,
        Err(error) => {
            return reply::refused_page(&roster_page(&visit, &form.text, Some(&error))?, &error);
        }
    };
    let found = course.match_rows(&visit.assignment, &rows)?;
    let parties = course.parties(&visit.assignment)?;
    let understood = |(listed, found)| Understood { listed, found };
    reply::page(&Preview {
        frame: Frame::of(&visit),
        words: visit.words(),
        students: serde_json::to_string(&rows).map_err(Error::internal)?,
        rows: rows.into_iter().zip(found).map(understood).collect(),
        passed_over,
        on_roster: course.students()?,
        teams: teams::text_of(&parties),
        has_work: parties.iter().any(|party| party.counting.is_some()),
        key: secret()?,
    })
}

#[derive(Deserialize)]
pub struct EnrolForm {
    students: String,
    key: Key,
    #[serde(default)]
    teams: Ticked,
    #[serde(default)]
    confirm: Ticked,
    #[serde(default)]
    seen: Seen,
    /// Each is named `row-` and the index of a row that was asked about.
    #[serde(flatten)]
    answers: BTreeMap<String, String>,
}

pub async fn enrol(visit: Visit, Form(form): Form<EnrolForm>) -> Reply {
    let mut rows: Vec<Listed> =
        serde_json::from_str(&form.students).map_err(|_| Refusal::Malformed)?;
    for row in &mut rows {
        row.student = row.student.checked()?;
    }
    let by_index =
        |(field, id): (String, String)| Some((field.strip_prefix("row-")?.parse().ok()?, id));
    let enrolment = Enrolment {
        rows: &rows,
        answers: form.answers.into_iter().filter_map(by_index).collect(),
        teams: form.teams.0.then_some(Consent {
            seen: form.seen,
            may_change_what_counts: form.confirm.0,
        }),
        key: &form.key.0,
    };
    let course = visit.course();
    course.enrol_all(&visit.assignment, &enrolment, visit.act()?)?;
    if course.links_of(enrolment.key)?.is_empty() {
        let page = if enrolment.teams.is_some() {
            "/teams"
        } else {
            "/students"
        };
        return reply::go_to(&(visit.at(page) + "?saved"));
    }
    links::go_to_page(&visit, &form.key)
}
