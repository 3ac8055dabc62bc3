//! One turn of an editor's run, whether it plays a match or steps through a move.

use super::judge_context::JudgeContext;
use super::refusal::Refusal;
use super::rules::Rules;
use super::runs::RunRequest;
use super::state::Course;
use super::{practice, stepping};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use sweepbox_basics::{Error, Explain, Explanation, Result, Words};
use sweepbox_engine::games::custom::GameMistake;
use sweepbox_grading::review::Reason;

/// For building and playing, and again for the findings.
pub(super) const RUN_TIME: Duration = Duration::from_secs(15);

pub(super) fn play(course: &Course, context: &mut JudgeContext, request: RunRequest) -> Result<()> {
    let played = match request.step {
        Some(number) => stepping::step_through(course, context, &request, number),
        None => practice::play_match(course, context, &request),
    };
    let runs = &mut course.tasks().runs;
    match played {
        Ok(Next::StartAgain) => runs.put_back(request),
        Ok(Next::LookForMistakes) => runs.check_later(request),
        Ok(Next::Nothing) | Err(_) => runs.finish(request.person),
    }
    course.changed.notify_all();
    played.map(drop)
}

/// What is left to do for a run that has had its turn.
#[derive(Clone, Copy)]
pub(super) enum Next {
    StartAgain,
    LookForMistakes,
    Nothing,
}

/// Does a run's `work` in its time. `None` if it has given way to others.
pub(super) fn in_its_turn<T: Send>(
    course: &Course,
    context: &mut JudgeContext,
    request: &RunRequest,
    work: impl FnOnce(&JudgeContext, &Rules) -> Result<T> + Send,
) -> Option<Result<T>> {
    let rules = request.assignment.rules();
    let prepared = context.prepare(&rules);
    let has_given_way = AtomicBool::new(false);
    let must_stop = |elapsed| {
        let gives_way =
            elapsed <= RUN_TIME && course.tasks().runs.must_give_way(request.person, elapsed);
        has_given_way.store(gives_way, Relaxed);
        gives_way || elapsed > RUN_TIME
    };
    let done = prepared.and_then(|()| context.work_until(must_stop, || work(context, &rules)));
    let was_stopped = matches!(done, Err(Error::Cancelled));
    (!(has_given_way.into_inner() && was_stopped)).then_some(done)
}

/// Of a run that came to nothing.
pub(super) fn why_failed(course: &Course, error: &Error, words: &Words) -> Explanation {
    course.log(error);
    let seconds = RUN_TIME.as_secs();
    match error {
        Error::Cancelled => Refusal::RunTooLong { seconds }.explain(words),
        // What a referee says as it fails may be what it hides.
        error if error.mistake::<GameMistake>().is_some() => Reason::RefereeFailed.explain(words),
        error => error.explain(words),
    }
}
