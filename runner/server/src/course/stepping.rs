//! The editor's *Step through this move*. It is a run: it waits its turn, and has a run's time.

use super::database::people::PersonNumber;
use super::judge_context::JudgeContext;
use super::practice;
use super::rules::Rules;
use super::run_turn::{self, Next};
use super::runs::RunRequest;
use super::state::Course;
use serde::Serialize;
use std::path::PathBuf;
use sweepbox_basics::{Error, Explain, Explanation, Result};
use sweepbox_engine::matches::{Code, Supervisor};
use sweepbox_reports::stepping::StepsView;
use sweepbox_toolchain::Checks;
use sweepbox_trials::checked_build::{Source, WithChecks};
use sweepbox_trials::stepping::{StepMistake, Stepped};

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Shown<'a> {
    Steps(StepsView<'a>),
    Failure(Explanation),
}

/// What came of the last move that they stepped through, as JSON.
pub fn steps_path(course: &Course, person: PersonNumber) -> PathBuf {
    practice::match_path(course, person).with_extension("steps.json")
}

pub(super) fn step_through(
    course: &Course,
    context: &mut JudgeContext,
    request: &RunRequest,
    number: usize,
) -> Result<Next> {
    let words = request.words;
    let work =
        |context: &JudgeContext, rules: &Rules| build_and_step(context, rules, request, number);
    let Some(stepped) = run_turn::in_its_turn(course, context, request, work) else {
        return Ok(Next::StartAgain);
    };
    let shown = match &stepped {
        Ok(stepped) => Shown::Steps(StepsView::of(stepped, words)),
        Err(Error::Cancelled) if number > 1 => {
            Shown::Failure(StepMistake::TooSlow { number }.explain(words))
        }
        Err(error) => Shown::Failure(run_turn::why_failed(course, error, words)),
    };
    practice::save(&steps_path(course, request.person), &shown)?;
    Ok(Next::Nothing)
}

fn build_and_step(
    context: &JudgeContext,
    rules: &Rules,
    request: &RunRequest,
    number: usize,
) -> Result<Stepped> {
    let game = rules.rubric.game;
    let stage = game
        .public_stage(request.fill)
        .ok_or(StepMistake::NoBoard)?;
    let built = |checks| {
        practice::build(context, rules, request, checks)?
            .given()
            .ok_or(Error::Cancelled)
    };
    let module = built(Checks::Off)?
        .product
        .map_err(|_| StepMistake::NoChecks)?;
    let checked = WithChecks::of(built(Checks::On)?).ok_or(StepMistake::NoChecks)?;

    let conditions = practice::conditions_of(rules);
    let mut played = stage.for_strategy(request.file.clone(), conditions);
    let mut strategy = Supervisor::load(
        &context.workers,
        &Code::module(module),
        &[game],
        conditions.limits,
    )?;
    played.record = strategy.play(played.unwatched_job())?;
    drop(strategy);
    // The page may be showing the board that the last move left.
    let number = number.min(played.record.last_move()).max(1);
    Stepped::of(&Source::Built(checked), played, number, &context.workers)
}
