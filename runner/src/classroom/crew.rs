//! The threads that work in the background.

use super::bench::Bench;
use super::queue::Turn;
use super::room::Classroom;
use super::runs::RunRequest;
use super::{judging, practice};
use crate::course::landmarks;
use crate::errors::{Error, Result};
use crate::trials::Batch;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub type OnFailure = Arc<dyn Fn(&Error) + Send + Sync>;

/// Runs and judging each keep a thread, so that neither can shut the other out.
#[derive(Clone, Copy, PartialEq)]
enum Duty {
    Runs,
    Judging,
    Either,
}

enum Task {
    Play(RunRequest),
    Check(RunRequest),
    Judge(Turn),
}

/// They last as long as the process. Whatever they leave unfinished is done after the next start.
pub fn start_work(room: &Arc<Classroom>, on_failure: OnFailure) -> Result<()> {
    room.queue_the_unjudged()?;
    let duties = [Duty::Runs, Duty::Judging].into_iter();
    for duty in duties.chain((2..room.jobs).map(|_| Duty::Either)) {
        let room = Arc::clone(room);
        let on_failure = Arc::clone(&on_failure);
        thread::Builder::new().spawn(move || work(&room, duty, &*on_failure))?;
    }
    let room = Arc::clone(room);
    thread::Builder::new().spawn(move || keep_house(&room, &*on_failure))?;
    Ok(())
}

fn work(room: &Classroom, duty: Duty, on_failure: &dyn Fn(&Error)) -> ! {
    let mut bench = Bench::new(&room.workers);
    // So that the first run need not wait for it. A failure shows again in the first task.
    let _ = bench.prepare(&room.assignment());
    loop {
        let outcome = match next_task(room, duty) {
            Task::Play(request) => practice::play(room, &mut bench, request),
            Task::Check(request) => practice::look_for_mistakes(room, &mut bench, &request),
            Task::Judge(turn) => judging::take_turn(room, &mut bench, turn),
        };
        if let Err(error) = outcome {
            on_failure(&error);
        }
    }
}

fn next_task(room: &Classroom, duty: Duty) -> Task {
    let mut tasks = room.tasks();
    loop {
        let mut task = None;
        if duty != Duty::Judging {
            task = tasks.runs.take_to_play().map(Task::Play);
            task = task.or_else(|| tasks.runs.take_to_check().map(Task::Check));
        }
        if duty != Duty::Runs {
            task = task.or_else(|| tasks.queue.take().map(Task::Judge));
        }
        match task {
            Some(task) => return task,
            None => tasks = room.changed.wait(tasks).expect("no holder panics"),
        }
    }
}

/// Follows the rubric's file, plays the built-ins, and tries again what the machine failed at.
fn keep_house(room: &Classroom, on_failure: &dyn Fn(&Error)) -> ! {
    const RETRY_EVERY: u64 = 15;
    let mut seconds: u64 = 0;
    loop {
        room.follow_rubric_file();
        let played = play_landmarks(room);
        if seconds.is_multiple_of(RETRY_EVERY)
            && let Err(error) = played.and(room.queue_the_unjudged())
        {
            on_failure(&error);
        }
        thread::sleep(Duration::from_secs(1));
        seconds += 1;
    }
}

fn play_landmarks(room: &Classroom) -> Result<()> {
    let assignment = room.assignment();
    if assignment.landmarks.get().is_none() {
        let matches = assignment.leaderboard.matches();
        let batch = Batch::new(&room.workers, matches, assignment.rubric.conditions, 1);
        let _ = assignment.landmarks.set(landmarks::play(&batch)?);
    }
    Ok(())
}
