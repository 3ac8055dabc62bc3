//! Judges one submission, for as long as its turn lasts.

use super::assignment::Assignment;
use super::database::{submissions, verdicts};
use super::judge_context::JudgeContext;
use super::queue::Turn;
use super::schedule;
use super::state::Course;
use super::verdict::Verdict;
use std::path::Path;
use std::time::Instant;
use sweepbox_basics::{Error, Result};
use sweepbox_grading::{JudgeSettings, Storage, judge};
use sweepbox_trials::Progress;

/// An error is the machine's. The submission is then queued again later.
pub fn take_turn(course: &Course, context: &mut JudgeContext, turn: Turn) -> Result<()> {
    let assignment = course.assignment();
    // What a turn has built and played waits here for the next.
    let storage = course.folder.scratch().join(format!("judging-{}", turn.id));
    let prepared = context.prepare(&assignment);
    let began = Instant::now();
    let must_stop = |elapsed| {
        course.assignment().key != assignment.key
            || course.tasks().queue.must_give_way(turn, elapsed)
    };
    let work = || judge_and_save(course, context, turn, &assignment, &storage);
    let outcome = prepared.and_then(|()| context.work_until(must_stop, work));

    let goes_on =
        matches!(outcome, Err(Error::Cancelled)) || course.assignment().key != assignment.key;
    if !goes_on {
        let _ = std::fs::remove_dir_all(&storage);
    }
    let mut tasks = course.tasks();
    course.changed.notify_all();
    if goes_on {
        tasks.queue.put_back(turn, began.elapsed());
        return Ok(());
    }
    tasks.queue.finish(turn, began.elapsed());
    match &outcome {
        Ok(()) => tasks.failures.remove(&turn.id),
        Err(error) => tasks.failures.insert(turn.id, error.clone()),
    };
    outcome
}

fn judge_and_save(
    course: &Course,
    context: &JudgeContext,
    turn: Turn,
    assignment: &Assignment,
    storage: &Path,
) -> Result<()> {
    let key = &assignment.key;
    if !course.read(|db| verdicts::is_due(db, key, turn.id, schedule::now()))? {
        return Ok(());
    }
    let submission = course.read(|db| submissions::with_id(db, key, turn.id))?;
    let Some(uploads) = course.intact_files(turn.id)? else {
        return Ok(());
    };
    let baselines = assignment.baselines.get().filter(|_| submission.is_scored);
    let count_matches = |progress| match progress {
        Progress::Worked => course.tasks().queue.count_matches(turn, 1),
        Progress::Skipped(count) => course.tasks().queue.count_matches(turn, count),
        _ => {}
    };
    let settings = JudgeSettings {
        matches: assignment.matches_of(submission.is_scored),
        rubric: &assignment.rubric,
        builder: context.builder.as_ref(),
        storage,
        baselines: baselines.map_or(&[], Vec::as_slice),
        jobs: 1,
        on_progress: &count_matches,
    };

    let assessed = judge(uploads, &settings, &context.workers)?;
    let verdict = Verdict::of(assessed, submission.is_scored, &Storage::new(storage))?;
    course.save_verdict(key, turn.id, &verdict)
}
