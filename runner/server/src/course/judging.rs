//! Judges one submission, for as long as its turn lasts.
//!
//! A new one takes two turns: its score, and then its findings. The second finds the build and
//! the matches of the first in the storage.

use super::assignment::Assignment;
use super::database::{submissions, verdicts};
use super::judge_context::JudgeContext;
use super::queue::{Priority, Turn};
use super::refusal::Refusal;
use super::rules::Rules;
use super::schedule;
use super::state::Course;
use super::verdict::Verdict;
use std::time::{Duration, Instant};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Result};
use sweepbox_grading::{Findings, JudgeSettings, Storage, judge};
use sweepbox_trials::Progress;

/// What is left to do for a submission that has had its turn.
#[derive(Clone, Copy, PartialEq)]
enum Left {
    Findings,
    Nothing,
}

/// An error is the machine's. The submission is then queued again later.
pub fn take_turn(course: &Course, context: &mut JudgeContext, turn: Turn) -> Result<()> {
    let mut spent = Duration::ZERO;
    let outcome = match judge_for_a_turn(course, context, turn, &mut spent) {
        // It was erased meanwhile.
        Err(error) if error.mistake() == Some(&Refusal::NotFound) => Ok(Left::Nothing),
        outcome => outcome,
    };
    let goes_on = matches!(outcome, Err(Error::Cancelled) | Ok(Left::Findings));
    if !goes_on {
        let _ = std::fs::remove_dir_all(course.folder.while_judging(turn.id));
    }
    let mut tasks = course.tasks();
    course.changed.notify_all();
    match outcome {
        Ok(Left::Findings) => tasks.queue.leave_for_findings(turn, spent),
        Ok(Left::Nothing) => tasks.queue.finish(turn, spent),
        Err(Error::Cancelled) => {
            tasks.queue.put_back(turn, spent);
            return Ok(());
        }
        Err(error) => {
            tasks.queue.finish(turn, spent);
            tasks.failures.insert(turn.id, error.clone());
            return Err(error);
        }
    }
    tasks.failures.remove(&turn.id);
    Ok(())
}

/// It is cancelled if it must go on in another turn. `spent` leaves out preparing the compiler,
/// which is not the student's doing.
fn judge_for_a_turn(
    course: &Course,
    context: &mut JudgeContext,
    turn: Turn,
    spent: &mut Duration,
) -> Result<Left> {
    let assignment = course.assignment(course.any_submission(turn.id)?.assignment)?;
    let rules = assignment.rules();
    context.prepare(&rules)?;
    let began = Instant::now();
    let are_replaced = || assignment.rules().key != rules.key;
    let must_stop = |elapsed| are_replaced() || course.tasks().queue.must_give_way(turn, elapsed);
    let work = || judge_and_save(course, context, turn, &assignment, &rules);
    let outcome = context.work_until(must_stop, work);
    *spent = began.elapsed();
    if are_replaced() {
        return Err(Error::Cancelled);
    }
    outcome
}

fn judge_and_save(
    course: &Course,
    context: &JudgeContext,
    turn: Turn,
    assignment: &Assignment,
    rules: &Rules,
) -> Result<Left> {
    let key = &rules.key;
    let storage = &course.folder.while_judging(turn.id);
    if !course.read(|db| verdicts::is_due(db, key, turn.id, schedule::now()))? {
        return Ok(Left::Nothing);
    }
    let submission = course.read(|db| submissions::with_id(db, key, turn.id))?;
    let Some(uploads) = course.intact_files(turn.id)? else {
        return Ok(Left::Nothing);
    };
    let baselines = rules.baselines.get().filter(|_| submission.is_scored);
    let count_matches = |progress| match progress {
        Progress::Began { .. } => course.tasks().queue.end_building(turn),
        Progress::Worked => course.tasks().queue.count_matches(turn, 1),
        Progress::Skipped(count) => course.tasks().queue.count_matches(turn, count),
        Progress::Ended => {}
    };
    let findings = match turn.priority {
        Priority::New => Findings::Later,
        Priority::Findings | Priority::Again => Findings::Now,
    };
    let settings = JudgeSettings {
        matches: rules.matches_of(submission.is_scored),
        rubric: &rules.rubric,
        builder: context.builder(rules),
        storage,
        baselines: baselines.map_or(&[], Vec::as_slice),
        findings,
        jobs: 1,
        on_progress: &count_matches,
    };

    let assessed = judge(uploads, &settings, &context.workers)?;
    let verdict = Verdict::of(
        assessed,
        submission.is_scored,
        findings,
        &Storage::new(storage),
    )?;
    // Its lock is held until the write is done, so that nobody who has seen the verdict gets a
    // leaderboard without it. It is not held while other writes are waited for.
    let saved = course.write(|db| {
        let mut known = lock(&assignment.leaderboard);
        *known = None;
        verdicts::save(db, key, turn.id, &verdict, schedule::now()).map(|()| known)
    });
    drop(saved?);
    Ok(match verdict.outcome.awaits_findings {
        true => Left::Findings,
        false => Left::Nothing,
    })
}
