//! The JSON API's assignments, people and log. Programs depend on its routes and its fields.

use super::log::{what, who};
use crate::course::roster::{self, Newcomer};
use crate::course::schedule::iso;
use crate::course::teams::TypedTeam;
use crate::course::{
    Assignment, Correction, Enrolment, LogEntry, Person, Plan, Planned, Refusal, Role, Seen,
    TypedSettings, link,
};
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Json, Path};
use crate::http::visit::Visit;
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashMap};
use sweepbox_basics::{Words, say, secret, text};

fn described(assignment: &Assignment) -> Value {
    let settings = assignment.settings();
    let schedule = &settings.schedule;
    let time = |moment: Option<i64>| moment.map(|_| schedule.field_of(moment));
    json!({
        "id": assignment.id,
        "title": assignment.title(Words::english()),
        "time_zone": schedule.time_zone,
        "opens": time(schedule.opens),
        "deadline": time(schedule.deadline),
        "closes": time(schedule.closes),
        "hidden": settings.is_hidden,
    })
}

pub async fn assignments(visit: Visit) -> Reply {
    let all = Value::from_iter(visit.assignments().iter().map(|one| described(one)));
    reply::json(StatusCode::OK, &json!({"assignments": all}))
}

/// A misspelt field would leave a deadline unset, so none is passed over.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SentPlan {
    /// As `GET` gives it. The path's is the one that counts.
    #[serde(rename = "id")]
    _id: Option<String>,
    title: Option<String>,
    rubric: Option<String>,
    time_zone: Option<String>,
    #[serde(default, deserialize_with = "null_as_empty")]
    opens: Option<String>,
    #[serde(default, deserialize_with = "null_as_empty")]
    deadline: Option<String>,
    #[serde(default, deserialize_with = "null_as_empty")]
    closes: Option<String>,
    hidden: Option<bool>,
    scored_a_day: Option<u32>,
    shows_names: Option<bool>,
    teams: Option<BTreeMap<String, Vec<SentId>>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum SentId {
    Text(String),
    Number(u64),
}

fn null_as_empty<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Some(Option::deserialize(from)?.unwrap_or_default()))
}

impl From<SentPlan> for Plan {
    fn from(sent: SentPlan) -> Self {
        let id = |id| match id {
            SentId::Text(text) => text,
            SentId::Number(number) => number.to_string(),
        };
        let team = |(name, ids): (String, Vec<SentId>)| TypedTeam {
            name,
            members: ids.into_iter().map(id).collect(),
        };
        Self {
            settings: TypedSettings {
                title: sent.title,
                time_zone: sent.time_zone,
                opens: sent.opens,
                deadline: sent.deadline,
                closes: sent.closes,
                scored_a_day: sent.scored_a_day.map(|count| count.to_string()),
                is_hidden: sent.hidden,
                shows_names: sent.shows_names,
            },
            rubric: sent.rubric,
            teams: sent
                .teams
                .map(|teams| teams.into_iter().map(team).collect()),
        }
    }
}

pub async fn plan(visit: Visit, Path(id): Path<String>, Json(sent): Json<SentPlan>) -> Reply {
    let course = visit.course();
    let status = match course.plan(&id, &sent.into(), visit.act()?)? {
        Planned::Added => StatusCode::CREATED,
        Planned::Changed => StatusCode::OK,
    };
    let assignment = course.assignment_with_id(&id).ok_or(Refusal::NotFound)?;
    reply::json(status, &described(&assignment))
}

fn of_student(student: &Person) -> Value {
    json!({"id": student.id, "name": student.name, "email": student.email})
}

fn with_link(mut person: Value, token: &str, visit: &Visit) -> Value {
    person["token"] = token.into();
    person["link"] = link(&visit.site.url, token).into();
    person
}

pub async fn enrol(visit: Visit, Form(student): Form<Newcomer>) -> Reply {
    let student = student.checked()?;
    let token = visit.course().enrol(&student, &secret()?, visit.act()?)?;
    reply::json(
        StatusCode::CREATED,
        &with_link(json!(student), &token, &visit),
    )
}

/// Only those who are new get a link.
pub async fn enrol_roster(visit: Visit, list: Bytes) -> Reply {
    let course = visit.course();
    let file = say!(Words::english(), "roster-typed-list");
    let enrolment = Enrolment {
        rows: &roster::parse(&text::decode(&list, &file)?, &file)?.rows,
        answers: HashMap::new(),
        teams: None,
        key: &secret()?,
    };
    let students = course.enrol_all(&visit.assignment, &enrolment, visit.act()?)?;
    let links = course.links_of(enrolment.key)?.into_iter();
    let tokens = HashMap::<_, _>::from_iter(links.map(|link| (link.person.number, link.token)));
    let shown = |student: &Person| match tokens.get(&student.number) {
        Some(token) => with_link(of_student(student), token, &visit),
        None => of_student(student),
    };
    let students = Value::from_iter(students.iter().map(shown));
    reply::json(StatusCode::OK, &json!({"students": students}))
}

#[derive(Deserialize)]
pub struct Details {
    name: Option<String>,
    email: Option<String>,
}

pub async fn correct(visit: Visit, Path(id): Path<String>, Form(sent): Form<Details>) -> Reply {
    let course = visit.course();
    let student = course.student_with_id(&id)?;
    if sent.name.is_none() && sent.email.is_none() {
        return Err(Refusal::NothingToCorrect.into());
    }
    let correction = Correction {
        name: sent.name,
        email: sent.email,
        role: None,
        seen: Seen::default(),
    };
    let corrected = course.correct(&student, &correction, visit.act()?)?;
    reply::json(StatusCode::OK, &of_student(&corrected))
}

pub async fn erase(visit: Visit, Path(id): Path<String>) -> Reply {
    visit.course().erase_by_id(&id, visit.act()?)?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

#[derive(Deserialize)]
pub struct NewStaff {
    #[serde(default)]
    name: String,
    #[serde(default)]
    role: String,
}

pub async fn add_to_staff(visit: Visit, Form(sent): Form<NewStaff>) -> Reply {
    let role = Role::named(&sent.role.trim().to_ascii_lowercase()).ok_or(Refusal::BadRole)?;
    let added = visit
        .course()
        .add_to_staff(&sent.name, role, &secret()?, visit.act()?)?;
    let person = json!({"name": added.person.name, "role": role});
    reply::json(
        StatusCode::CREATED,
        &with_link(person, &added.token, &visit),
    )
}

/// The latest first.
pub async fn log(visit: Visit) -> Reply {
    #[derive(serde::Serialize)]
    struct Shown {
        time: String,
        who: String,
        what: String,
    }
    #[derive(serde::Serialize)]
    struct Log {
        entries: Vec<Shown>,
    }
    let words = Words::english();
    let shown = |entry: LogEntry| Shown {
        time: iso(entry.at),
        who: who(&entry, words),
        what: what(&entry, words),
    };
    let entries = visit
        .course()
        .log_entries(None, u32::MAX)?
        .into_iter()
        .map(shown);
    reply::json(
        StatusCode::OK,
        &Log {
            entries: entries.collect(),
        },
    )
}
