//! The JSON API's adjustments, gradings and marks. Programs depend on its routes and its fields.

use crate::course::record::BUNDLE;
use crate::course::{
    Adjustment, GradeRequest, GradingNumber, GradingState, Mark, Publication, Refusal, Seen,
};
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Path, Ticked};
use crate::http::visit::Visit;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use sweepbox_basics::{Explain, Language, Phrase, Words};
use sweepbox_grading::Cells;

pub async fn adjust(visit: Visit, Path(id): Path<String>, Form(mut cells): Form<Cells>) -> Reply {
    let course = visit.course();
    let student = course.student_with_id(&id)?;
    // A row of the file may be sent whole. Its name is only there to be read.
    cells.remove("name");
    if cells.get("id") == Some(&student.id) {
        cells.remove("id");
    }
    let adjustment = Adjustment {
        cells,
        is_for_the_team: false,
        seen: Seen::default(),
    };
    course.adjust(&visit.assignment, &student, adjustment, visit.act()?)?;
    let adjusted = course.adjustments_of(&visit.assignment, &student)?;
    let answer =
        json!({"adjustments": adjusted.decision().cells, "submission": adjusted.party.counting});
    reply::json(StatusCode::OK, &answer)
}

#[derive(Deserialize)]
pub struct NewGrading {
    #[serde(default)]
    new_fills: Ticked,
}

pub async fn start(visit: Visit, Form(form): Form<NewGrading>) -> Reply {
    let request = GradeRequest {
        worksheet: None,
        draws_new_fills: form.new_fills.0,
        seen: Seen::default(),
        words: visit.words(),
    };
    let number = visit
        .course()
        .start_grading(&visit.assignment, request, visit.act()?)?;
    reply::json(StatusCode::ACCEPTED, &json!({"number": number}))
}

pub async fn grading(visit: Visit, Path(number): Path<GradingNumber>) -> Reply {
    let mut answer = json!({"number": number, "published": false, "marks": []});
    match visit.course().grading_state(&visit.assignment, number)? {
        GradingState::Running(_) => answer["state"] = "running".into(),
        GradingState::Failed(error) => {
            answer["state"] = "failed".into();
            answer["problem"] = json!(error.explain(Words::english()));
        }
        GradingState::Done(grading) => {
            let marks = visit.course().marks_of(&grading, &Language::english())?;
            let row = |one: &Mark| json!({"id": one.id, "mark": one.mark, "reason": one.reason, "submission": one.submission});
            answer["state"] = "done".into();
            answer["published"] = grading.is_published.into();
            answer["marks"] = Value::from_iter(marks.iter().map(row));
        }
    }
    reply::json(StatusCode::OK, &answer)
}

#[derive(Deserialize)]
pub struct Publishing {
    #[serde(default)]
    confirm: Ticked,
}

pub async fn publish(
    visit: Visit,
    Path(number): Path<GradingNumber>,
    Form(form): Form<Publishing>,
) -> Reply {
    let course = visit.course();
    let confirmed = form.confirm.0.then(Seen::default);
    let grading = course.finished_grading(&visit.assignment, number)?;
    let cautions = match course.publish(
        &visit.assignment,
        &grading,
        confirmed.as_ref(),
        visit.act()?,
    )? {
        Publication::NotConfirmed(cautions) => cautions,
        Publication::Done => {
            let answer = json!({"number": number, "published": true});
            return reply::json(StatusCode::OK, &answer);
        }
    };
    let words = Words::english();
    let mut answer = json!(Refusal::NotConfirmed.explain(words));
    answer["warnings"] = cautions
        .iter()
        .map(|caution| caution.phrase(words))
        .collect();
    reply::json(StatusCode::CONFLICT, &answer)
}

pub async fn bundle(visit: Visit, Path(number): Path<GradingNumber>) -> Reply {
    let grading = visit.course().finished_grading(&visit.assignment, number)?;
    reply::download_file(BUNDLE, visit.course().record_of(&grading).bundle(&grading)?)
}

pub async fn mark(visit: Visit) -> Reply {
    let published = visit
        .course()
        .published_mark(&visit.assignment, visit.person()?)?;
    let Mark {
        mark, submission, ..
    } = published.ok_or(Refusal::NotFound)?;
    reply::json(
        StatusCode::OK,
        &json!({"mark": mark, "submission": submission}),
    )
}
