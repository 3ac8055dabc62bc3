//! The editor's *Run*: builds one file, plays a public match, and then looks for mistakes.
//! What it shows is kept in files, so that a large class costs no memory.

use super::assignment::Assignment;
use super::bench::Bench;
use super::database::{from_json, to_json};
use super::drafts;
use super::people::PersonNumber;
use super::room::Classroom;
use super::runs::{RunRequest, Stage};
use crate::basics::files;
use crate::errors::{Error, Refusal, Result};
use crate::faults::Fault;
use crate::matches::{Code, Conditions, GameKind, Record, Strategy};
use crate::reports::language::{Explain, say};
use crate::reports::practice::RunView;
use crate::reports::replay_page;
use crate::toolchains::c::{self, Sources};
use crate::toolchains::{Build, BuildFailure};
use crate::trials::candidate::Candidate;
use crate::trials::check::{Check, check};
use crate::trials::practice;
use serde::Serialize;
use std::path::PathBuf;
use std::time::Duration;

const MATCH_SECONDS: f64 = 5.0;
/// For building and playing, and again for the findings.
const RUN_TIME: Duration = Duration::from_secs(15);
/// After this, looking for mistakes gives way to a classmate's run.
const CHECK_TIME_WHEN_BUSY: Duration = Duration::from_secs(2);
const MOST_OUTPUT_BYTES: usize = 300 << 10;

#[derive(Serialize)]
pub struct RunState {
    stage: Stage,
    /// How many wait before it.
    ahead: usize,
    view: Option<RunView>,
}

/// If nobody is ahead, this waits a moment for the match, which spares asking for it.
pub fn start(room: &Classroom, request: RunRequest) -> Result<RunState> {
    const MOMENT: Duration = Duration::from_secs(2);
    drafts::refuse_if_too_long(&request.source)?;
    if room.assignment().compiler.is_err() {
        return Err(Refusal::NoCompiler.into());
    }
    let person = request.person;
    let mut tasks = room.tasks();
    tasks.runs.add(request)?;
    room.changed.notify_all();
    let is_first = tasks.runs.ahead_of(person) == 0;
    drop(room.changed.wait_timeout_while(tasks, MOMENT, |tasks| {
        is_first && matches!(tasks.runs.stage(person), Stage::Queued | Stage::Playing)
    }));
    Ok(state(room, person))
}

pub fn state(room: &Classroom, person: PersonNumber) -> RunState {
    let tasks = room.tasks();
    let stage = tasks.runs.stage(person);
    let ahead = tasks.runs.ahead_of(person);
    drop(tasks);
    let view = match stage {
        Stage::Queued | Stage::Playing => None,
        Stage::Checking | Stage::Done => load_view(room, person),
    };
    RunState { stage, ahead, view }
}

/// The page with their last run's match.
pub fn match_path(room: &Classroom, person: PersonNumber) -> PathBuf {
    room.folder.scratch().join(format!("run-{person}.html"))
}

fn view_path(room: &Classroom, person: PersonNumber) -> PathBuf {
    match_path(room, person).with_extension("json")
}

fn load_view(room: &Classroom, person: PersonNumber) -> Option<RunView> {
    from_json(&std::fs::read_to_string(view_path(room, person)).ok()?).ok()
}

fn save_view(room: &Classroom, person: PersonNumber, view: &RunView) -> Result<()> {
    let saved = files::refresh(&view_path(room, person), to_json(view)?);
    if saved.is_err() {
        // An earlier run's would pass for this one's.
        let _ = std::fs::remove_file(view_path(room, person));
    }
    saved
}

fn conditions_of(assignment: &Assignment) -> Conditions {
    let mut conditions = assignment.rubric.conditions;
    conditions.limits.time_limit = conditions.limits.time_limit.min(MATCH_SECONDS);
    conditions
}

pub(super) fn play(room: &Classroom, bench: &mut Bench, request: RunRequest) -> Result<()> {
    let assignment = room.assignment();
    let prepared = bench.prepare(&assignment);
    let work = || build_and_play(room, bench, &assignment, &request);
    let view = prepared.and_then(|()| bench.work_until(|elapsed| elapsed > RUN_TIME, work));
    let view = view.unwrap_or_else(|error| {
        let seconds = RUN_TIME.as_secs();
        RunView::failed(match error {
            Error::Cancelled => Refusal::RunTooLong { seconds }.explain(request.words),
            error => error.explain(request.words),
        })
    });
    let saved = save_view(room, request.person, &view);
    let runs = &mut room.tasks().runs;
    if saved.is_ok() && (view.has_match || !view.traces.is_empty()) {
        runs.check_later(request);
    } else {
        runs.finish(request.person);
    }
    room.changed.notify_all();
    saved
}

fn build(bench: &Bench, request: &RunRequest) -> Result<(Sources, Build)> {
    let sources = Sources::of_one_file(&request.file, &request.source)?;
    let build = bench
        .builder
        .as_ref()
        .ok_or(Refusal::NoCompiler)?
        .compile(&sources)?;
    Ok((sources, build))
}

fn own_strategy(request: &RunRequest, module: Vec<u8>) -> Strategy {
    Strategy {
        name: request.file.clone(),
        argument: request.file.clone(),
        code: Code::module(module),
    }
}

fn build_and_play(
    room: &Classroom,
    bench: &Bench,
    assignment: &Assignment,
    request: &RunRequest,
) -> Result<RunView> {
    let (_, build) = build(bench, request)?;
    let mut view = match build.product {
        Ok(module) => play_module(room, bench, assignment, request, module)?,
        Err(BuildFailure::Rejected(fault) | BuildFailure::Undecided(fault)) => {
            RunView::failed(Fault::from(fault).explain(request.words))
        }
        Err(BuildFailure::Several(_)) => unreachable!("there is one file"),
    };
    view.add_log(&build.log, &request.file, request.words);
    Ok(view)
}

fn play_module(
    room: &Classroom,
    bench: &Bench,
    assignment: &Assignment,
    request: &RunRequest,
    module: Vec<u8>,
) -> Result<RunView> {
    let RunRequest { file, words, .. } = request;
    let game = assignment.rubric.game;
    let conditions = conditions_of(assignment);
    let own = own_strategy(request, module);
    let rival = Strategy::built_in(game).find(|one| Some(&one.name) == request.rival.as_ref());
    // The built-ins know only the usual symbols.
    let of_rival = Conditions {
        limits: conditions.limits,
        ..Conditions::default()
    };
    if game == GameKind::Leap {
        let own = practice::leap(&own, None, conditions, &bench.workers)?;
        let play = |rival| practice::leap(&rival, Some(own.shown), of_rival, &bench.workers);
        return Ok(RunView::of_leap(
            &own,
            rival.map(play).transpose()?.as_ref(),
            file,
            words,
        ));
    }

    let mut matches = vec![practice::robot(
        &own,
        request.fill,
        conditions,
        &bench.workers,
    )?];
    let play = |rival| practice::robot(&rival, request.fill, of_rival, &bench.workers);
    matches.extend(rival.map(play).transpose()?);
    let mut view = RunView::of_robot(&matches[0], request.fill, file, words);
    if let Some(at_move) = cut_output(&mut matches[0].record) {
        view.details
            .push(say!(words, "practice-output-cut", at_move));
    }
    files::refresh(
        &match_path(room, request.person),
        replay_page::html(&matches, words)?,
    )?;
    Ok(view)
}

/// Returns the move from which output was dropped, if any was.
fn cut_output(record: &mut Record) -> Option<usize> {
    let mut bytes = 0;
    let first_dropped = record.output.iter().position(|printed| {
        bytes += printed.bytes.len();
        bytes > MOST_OUTPUT_BYTES
    })?;
    let at_move = record.output[first_dropped].at_move;
    record.output.truncate(first_dropped);
    Some(at_move)
}

pub(super) fn look_for_mistakes(
    room: &Classroom,
    bench: &mut Bench,
    request: &RunRequest,
) -> Result<()> {
    let RunRequest { person, words, .. } = *request;
    let assignment = room.assignment();
    let must_stop = |elapsed| {
        let runs = &room.tasks().runs;
        let is_in_the_way = runs.waiting() > 0 && elapsed > CHECK_TIME_WHEN_BUSY;
        elapsed > RUN_TIME || is_in_the_way || runs.stage(person) != Stage::Checking
    };
    let prepared = bench.prepare(&assignment);
    let work = || check_source(bench, &assignment, request);
    let checked = prepared.and_then(|()| bench.work_until(must_stop, work));

    // While this is held, no newer run of theirs can begin.
    let runs = &mut room.tasks().runs;
    if !runs.awaits_check_of(request) {
        return Ok(());
    }
    runs.finish(person);
    let mut view = load_view(room, person).unwrap_or_default();
    match checked {
        Ok(check) => view.add_check(&check, &request.file, words),
        Err(_) => view.check = Some(say!(words, "practice-not-checked")),
    }
    save_view(room, person, &view)
}

/// It builds the source again: keeping every waiting run's module would take far more memory.
fn check_source(bench: &Bench, assignment: &Assignment, request: &RunRequest) -> Result<Check> {
    let (sources, build) = build(bench, request)?;
    let builder = bench.builder.as_ref().ok_or(Refusal::NoCompiler)?;
    let candidate = Candidate {
        source: builder.build_with_checks(&sources)?,
        warned_of: c::mistakes_in(&build.log),
        ..own_strategy(request, build.product.unwrap_or_default()).into()
    };
    check(
        &candidate,
        &[assignment.rubric.game],
        conditions_of(assignment),
        &bench.workers,
    )
}
