//! The text in a student's editor: saving it, going back to an earlier one, and handing it in.

use super::editor::sent_file;
use super::history;
use crate::course::{Edit, Replacing, Revision};
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Query, Ticked};
use crate::http::visit::Visit;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use sweepbox_basics::{Result, say, sha256_hex};
use sweepbox_grading::Upload;

#[derive(Deserialize)]
pub struct DraftForm {
    name: String,
    text: String,
    #[serde(default)]
    tab: String,
    #[serde(default)]
    edit: i64,
    /// The one that the page last knew of.
    #[serde(default)]
    revision: Revision,
    #[serde(default)]
    overwrite: Ticked,
}

/// `None` if another tab has saved since.
fn store(form: &DraftForm, visit: &Visit) -> Result<Option<Revision>> {
    let file = sent_file(&form.name, visit)?;
    let id = visit.draft_of(&file)?;
    let edit = Edit {
        saved: visit.now,
        // So that it takes little room, whatever was sent.
        tab: sha256_hex(&form.tab),
        number: form.edit,
        text: form.text.clone(),
    };
    let replacing = if form.overwrite.0 {
        Replacing::Anything
    } else {
        Replacing::WhatItKnows(form.revision)
    };
    visit.course().save_draft(id, &edit, replacing)
}

pub async fn save(visit: Visit, Form(form): Form<DraftForm>) -> Reply {
    reply::json(StatusCode::OK, &json!({"revision": store(&form, &visit)?}))
}

/// Only a text that could be saved is handed in, so an old tab cannot hand in an old one.
pub async fn submit(visit: Visit, Form(form): Form<DraftForm>) -> Reply {
    let revision = store(&form, &visit)?;
    let file = Upload {
        name: form.name,
        bytes: form.text.into(),
    };
    let receive = || {
        visit
            .course()
            .receive_once(&visit.assignment, visit.person()?, vec![file], visit.now)
    };
    let receipt = revision.is_some().then(receive).transpose()?;
    reply::json(
        StatusCode::OK,
        &json!({"revision": revision, "receipt": receipt.map(history::address_of)}),
    )
}

#[derive(Deserialize)]
pub struct WhichDraft {
    name: String,
    /// The one that the page has.
    #[serde(default)]
    revision: Revision,
}

/// Null if the page has it already.
pub async fn latest(visit: Visit, Query(query): Query<WhichDraft>) -> Reply {
    let id = visit.draft_of(&query.name)?;
    let newer = visit
        .course()
        .draft(id)?
        .filter(|draft| draft.revision != query.revision);
    let newer = newer.map(|draft| json!({"revision": draft.revision, "text": draft.edit.text}));
    reply::json(StatusCode::OK, &newer)
}

pub async fn versions(visit: Visit, Query(query): Query<WhichDraft>) -> Reply {
    let id = visit.draft_of(&query.name)?;
    let schedule = &visit.assignment.settings().schedule;
    let versions = visit.course().versions_of(id)?.into_iter().map(|version| {
        let time = schedule.clock(version.saved);
        let label = say!(
            visit.words(),
            "editor-version",
            time,
            lines = version.text.lines().count()
        );
        json!({"label": label, "text": version.text})
    });
    reply::json(StatusCode::OK, &Value::from_iter(versions))
}
