//! The threads that work in the background.

use super::judge_context::JudgeContext;
use super::queue::Turn;
use super::rules::Rules;
use super::runs::RunRequest;
use super::state::Course;
use super::{judging, platform, practice, run_turn};
use std::sync::Arc;
use std::thread;
use std::time::Duration;
use sweepbox_basics::{Error, IoContext, Result};
use sweepbox_grading::baselines;
use sweepbox_trials::Batch;

/// Runs and judging each keep their threads, so that neither can shut the other out.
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
pub fn start_work(course: &Arc<Course>) -> Result<()> {
    course.queue_what_is_due()?;
    // Two of them judge even on one core, since one may be kept by a slow build.
    let duties = [Duty::Runs, Duty::Runs, Duty::Judging, Duty::Either].into_iter();
    for duty in duties.chain((2..course.jobs).map(|_| Duty::Either)) {
        let course = Arc::clone(course);
        thread::Builder::new()
            .spawn(move || work(&course, duty))
            .starting_a_thread()?;
    }
    let chores: [fn(&Arc<Course>); 3] = [
        |course| keep_house(course),
        |course| course.look_for_damage(),
        |course| platform::run_errands(course),
    ];
    for chore in chores {
        let course = Arc::clone(course);
        thread::Builder::new()
            .spawn(move || chore(&course))
            .starting_a_thread()?;
    }
    Ok(())
}

fn work(course: &Course, duty: Duty) -> ! {
    let mut context = JudgeContext::new(&course.workers);
    // So that the first run need not wait for it. A failure shows again in the first task.
    let _ = context.prepare(&course.main_assignment().rules());
    loop {
        let outcome = match next_task(course, duty) {
            Task::Play(request) => run_turn::play(course, &mut context, request),
            Task::Check(request) => practice::look_for_mistakes(course, &mut context, &request),
            Task::Judge(turn) => judging::take_turn(course, &mut context, turn),
        };
        if let Err(error) = outcome {
            course.log(&error);
        }
    }
}

fn next_task(course: &Course, duty: Duty) -> Task {
    let mut tasks = course.tasks();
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
            None => tasks = course.changed.wait(tasks).expect("no holder panics"),
        }
    }
}

/// Follows the rubrics' files, plays the built-ins, and tries again what the machine failed at,
/// or was too slow for.
fn keep_house(course: &Course) {
    const RETRY_EVERY: u64 = 15;
    /// Each try writes the whole database.
    const ERASE_EVERY: u64 = 300;
    let mut seconds: u64 = 0;
    loop {
        let mut played = Ok(());
        for assignment in course.assignments() {
            course.follow_rubric_file(&assignment);
            played = played.and(play_baselines(course, &assignment.rules()));
        }
        if seconds.is_multiple_of(RETRY_EVERY)
            && let Err(error) = played.and(course.queue_what_is_due())
        {
            course.log(&error);
        }
        thread::sleep(Duration::from_secs(1));
        seconds += 1;
        if seconds.is_multiple_of(ERASE_EVERY) {
            course
                .resume_erasures()
                .unwrap_or_else(|error| course.log(&error));
        }
    }
}

fn play_baselines(course: &Course, rules: &Rules) -> Result<()> {
    if rules.baselines.get().is_none() {
        let matches = &*rules.leaderboard;
        let batch = Batch::new(&course.workers, matches, rules.rubric.conditions, 1);
        let played = match baselines::play(&batch) {
            // A referee would fail in the same way each time.
            Err(error @ Error::BadInput(_)) => {
                course.log(&error);
                Vec::new()
            }
            played => played?,
        };
        let _ = rules.baselines.set(played);
    }
    Ok(())
}
