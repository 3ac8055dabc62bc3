//! Judges one submission, for as long as its turn lasts.

use super::assignment::Assignment;
use super::bench::Bench;
use super::queue::Turn;
use super::room::Classroom;
use super::submissions;
use super::verdict::Verdict;
use crate::course::{JudgeSettings, Storage, judge};
use crate::errors::{Error, Result};
use crate::trials::Progress;
use std::path::Path;
use std::time::Instant;

/// An error is the machine's. The submission is then queued again later.
pub fn take_turn(room: &Classroom, bench: &mut Bench, turn: Turn) -> Result<()> {
    let assignment = room.assignment();
    // What a turn has built and played waits here for the next.
    let storage = room.folder.scratch().join(format!("judging-{}", turn.id));
    let prepared = bench.prepare(&assignment);
    let began = Instant::now();
    let must_stop = |elapsed| {
        room.assignment().key != assignment.key || room.tasks().queue.must_give_way(turn, elapsed)
    };
    let work = || judge_and_save(room, bench, turn, &assignment, &storage);
    let outcome = prepared.and_then(|()| bench.work_until(must_stop, work));

    let goes_on = outcome == Err(Error::Cancelled) || room.assignment().key != assignment.key;
    if !goes_on {
        let _ = std::fs::remove_dir_all(&storage);
    }
    let mut tasks = room.tasks();
    room.changed.notify_all();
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
    room: &Classroom,
    bench: &Bench,
    turn: Turn,
    assignment: &Assignment,
    storage: &Path,
) -> Result<()> {
    let key = &assignment.key;
    let submission = room.db.read(|db| submissions::with_id(db, key, turn.id))?;
    if submission.outcome.is_some() {
        return Ok(());
    }
    let count_matches = |progress| match progress {
        Progress::Worked => room.tasks().queue.count_matches(turn, 1),
        Progress::Skipped(count) => room.tasks().queue.count_matches(turn, count),
        _ => {}
    };
    let settings = JudgeSettings {
        exam: assignment.exam_of(submission.is_scored),
        rubric: &assignment.rubric,
        builder: bench.builder.as_ref(),
        storage,
        jobs: 1,
        on_progress: &count_matches,
    };
    let uploads = room.db.read(|db| submissions::files_of(db, turn.id))?;
    let assessed = judge(uploads, &settings, &bench.workers)?;
    let verdict = Verdict::of(assessed, submission.is_scored, &Storage::new(storage))?;
    room.save_verdict(key, turn.id, &verdict)
}
