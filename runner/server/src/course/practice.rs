//! The editor's *Run*: builds one file, plays a public match, and then looks for mistakes.
//! What it shows is kept in files, so that a large class costs no memory.

use super::database::people::PersonNumber;
use super::database::{drafts, last_runs};
use super::judge_context::JudgeContext;
use super::refusal::Refusal;
use super::rules::Rules;
use super::run_turn::{Next, RUN_TIME, in_its_turn, why_failed};
use super::runs::{RunRequest, Stage};
use super::schedule;
use super::state::Course;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::time::Duration;
use sweepbox_basics::{Error, Explain, Result, escape, files, say};
use sweepbox_engine::checks::Check;
use sweepbox_engine::faults::Fault;
use sweepbox_engine::games::Entrant;
use sweepbox_engine::games::custom::GameMistake;
use sweepbox_engine::matches::{Code, Conditions, Strategy, Supervisor};
use sweepbox_grading::worker::Worked;
use sweepbox_reports::practice::RunView;
use sweepbox_reports::replay_page;
use sweepbox_toolchain::c;
use sweepbox_toolchain::{Build, BuildFailure, Checks};
use sweepbox_trials::candidate::Candidate;
use sweepbox_trials::check::check;
use sweepbox_trials::checked_build::{Source, WithChecks};

/// That are kept of a run.
const MOST_FINDINGS: usize = 12;
const MATCH_SECONDS: f64 = 5.0;

#[derive(Serialize)]
pub struct RunState {
    stage: Stage,
    /// How many wait before it.
    ahead: usize,
    view: Option<RunView>,
}

/// If nobody is ahead, this waits a moment for the match, which spares asking for it.
pub fn start(course: &Course, request: RunRequest) -> Result<RunState> {
    const MOMENT: Duration = Duration::from_secs(2);
    drafts::refuse_if_too_long(&request.source)?;
    if request.assignment.rules().compiler.is_err() {
        return Err(Refusal::NoCompiler.into());
    }
    let person = request.person;
    let mut tasks = course.tasks();
    // They may have been erased while the request was arriving.
    course.person(person)?;
    tasks.runs.add(request)?;
    course.changed.notify_all();
    let is_first = tasks.runs.ahead_of(person) == 0;
    drop(course.changed.wait_timeout_while(tasks, MOMENT, |tasks| {
        is_first && matches!(tasks.runs.stage(person), Stage::Queued | Stage::Playing)
    }));
    Ok(state(course, person))
}

pub fn state(course: &Course, person: PersonNumber) -> RunState {
    let tasks = course.tasks();
    let stage = tasks.runs.stage(person);
    let ahead = tasks.runs.ahead_of(person);
    drop(tasks);
    let view = match stage {
        Stage::Queued | Stage::Playing => None,
        Stage::Checking | Stage::Done => load_view(course, person),
    };
    RunState { stage, ahead, view }
}

/// The page with their last run's match.
pub fn match_path(course: &Course, person: PersonNumber) -> PathBuf {
    course.folder.scratch().join(format!("run-{person}.html"))
}

pub(super) fn view_path(course: &Course, person: PersonNumber) -> PathBuf {
    match_path(course, person).with_extension("json")
}

fn load_view(course: &Course, person: PersonNumber) -> Option<RunView> {
    serde_json::from_str(&std::fs::read_to_string(view_path(course, person)).ok()?).ok()
}

fn save_view(course: &Course, person: PersonNumber, view: &RunView) -> Result<()> {
    save(&view_path(course, person), view)
}

pub(super) fn save(path: &Path, shown: &impl Serialize) -> Result<()> {
    let saved = files::refresh(path, serde_json::to_string(shown).map_err(Error::internal)?);
    if saved.is_err() {
        // An earlier run's would pass for this one's.
        let _ = std::fs::remove_file(path);
    }
    saved
}

pub(super) fn conditions_of(rules: &Rules) -> Conditions {
    let mut conditions = rules.rubric.conditions;
    conditions.limits.time_limit = conditions.limits.time_limit.min(MATCH_SECONDS);
    conditions
}

pub(super) fn play_match(
    course: &Course,
    context: &mut JudgeContext,
    request: &RunRequest,
) -> Result<Next> {
    let work =
        |context: &JudgeContext, rules: &Rules| build_and_play(course, context, rules, request);
    let Some(view) = in_its_turn(course, context, request, work) else {
        return Ok(Next::StartAgain);
    };
    let is_not_theirs = view
        .as_ref()
        .is_err_and(|error| error.is_of_the_machine() || error.mistake::<GameMistake>().is_some());
    let view =
        view.unwrap_or_else(|error| RunView::failed(why_failed(course, &error, request.words)));
    if !is_not_theirs {
        note_run(course, request, &view);
    }
    save_view(course, request.person, &view)?;
    Ok(match view.has_match || !view.traces.is_empty() {
        true => Next::LookForMistakes,
        false => Next::Nothing,
    })
}

/// For staff to see who is stuck. The run does not depend on it.
fn note_run(course: &Course, request: &RunRequest, view: &RunView) {
    let first_error = view.remarks.iter().find(|remark| remark.is_error);
    let error = first_error.map_or(&view.headline, |remark| &remark.message);
    let error = view.went_wrong.then(|| escape::shorten(error, 300));
    let assignment = request.assignment.number;
    let noted = course.write(|db| {
        last_runs::note(
            db,
            assignment,
            request.person,
            error.as_deref(),
            schedule::now(),
        )
    });
    noted.unwrap_or_else(|error| course.log(&error));
}

pub(super) fn build(
    context: &JudgeContext,
    rules: &Rules,
    request: &RunRequest,
    checks: Checks,
) -> Result<Worked<Build>> {
    let builder = context.builder(rules).ok_or(Refusal::NoCompiler)?;
    builder.compile_text(&request.file, &request.source, checks, &context.workers)
}

fn own_strategy(request: &RunRequest, module: Vec<u8>) -> Strategy {
    Strategy {
        name: request.file.clone(),
        argument: request.file.clone(),
        code: Code::module(module),
    }
}

fn build_and_play(
    course: &Course,
    context: &JudgeContext,
    rules: &Rules,
    request: &RunRequest,
) -> Result<RunView> {
    let build = match build(context, rules, request, Checks::Off)? {
        Worked::Gave(build) => build,
        Worked::CutShort(reason) => return Ok(RunView::failed(reason.explain(request.words))),
    };
    let mut view = match build.product {
        Ok(module) => play_module(course, context, rules, request, module)?,
        Err(BuildFailure::Rejected(fault) | BuildFailure::Undecided(fault)) => {
            RunView::failed(Fault::from(fault).explain(request.words))
        }
        Err(BuildFailure::Several(_)) => unreachable!("there is one file"),
    };
    view.add_log(&build.log, &request.file, request.words);
    Ok(view)
}

fn play_module(
    course: &Course,
    context: &JudgeContext,
    rules: &Rules,
    request: &RunRequest,
    module: Vec<u8>,
) -> Result<RunView> {
    let RunRequest { file, words, .. } = request;
    let game = rules.rubric.game;
    let load = |strategy: Strategy, conditions: Conditions| -> Result<Entrant> {
        let loaded =
            Supervisor::load(&context.workers, &strategy.code, &[game], conditions.limits)?;
        Ok(Entrant {
            name: strategy.name,
            strategy: loaded,
            conditions,
        })
    };
    let conditions = conditions_of(rules);
    let own = load(own_strategy(request, module), conditions)?;
    let rival = game.built_ins().find(|one| one.name == request.rival);
    // The built-ins know only the usual symbols.
    let of_rival = Conditions {
        limits: conditions.limits,
        ..Conditions::default()
    };
    let rival = rival.map(|rival| load(rival, of_rival)).transpose()?;

    let practice = game.practise(own, rival, request.fill, words)?;
    if !practice.timelines.is_empty() {
        let page = replay_page::html(&practice.timelines, words)?;
        files::refresh(&match_path(course, request.person), page)?;
    }
    Ok(RunView::of(practice, file, words))
}

pub(super) fn look_for_mistakes(
    course: &Course,
    context: &mut JudgeContext,
    request: &RunRequest,
) -> Result<()> {
    let RunRequest { person, words, .. } = *request;
    let rules = request.assignment.rules();
    let must_stop =
        |elapsed| elapsed > RUN_TIME || course.tasks().runs.must_stop_checking(person, elapsed);
    let prepared = context.prepare(&rules);
    let work = || check_source(context, &rules, request);
    let checked = prepared.and_then(|()| context.work_until(must_stop, work));

    if let Ok(check) = &checked {
        let findings = Vec::from_iter(
            check
                .findings
                .iter()
                .take(MOST_FINDINGS)
                .map(|found| &found.finding),
        );
        let noted = course
            .write(|db| last_runs::add_findings(db, request.assignment.number, person, &findings));
        noted.unwrap_or_else(|error| course.log(&error));
    }

    // While this is held, no newer run of theirs can begin.
    let runs = &mut course.tasks().runs;
    if !runs.awaits_check_of(request) {
        return Ok(());
    }
    runs.finish(person);
    let mut view = load_view(course, person).unwrap_or_default();
    match checked.inspect_err(|error| course.log(error)) {
        Ok(check) => view.add_check(&check, &request.file, request.fill, words),
        Err(_) => view.check = Some(say!(words, "practice-not-checked")),
    }
    save_view(course, person, &view)
}

/// It builds the source again: keeping every waiting run's module would take far more memory.
fn check_source(context: &JudgeContext, rules: &Rules, request: &RunRequest) -> Result<Check> {
    let built = |checks| {
        build(context, rules, request, checks)?
            .given()
            .ok_or(Error::Cancelled)
    };
    let build = built(Checks::Off)?;
    let candidate = Candidate {
        source: WithChecks::of(built(Checks::On)?).map(Source::Built),
        warned_of: c::mistakes_in(&build.log),
        ..own_strategy(request, build.product.unwrap_or_default()).into()
    };
    check(
        &candidate,
        &[rules.rubric.game],
        conditions_of(rules),
        &context.workers,
    )
}
