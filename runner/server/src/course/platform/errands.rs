//! Does what the queue has for the platforms, each errand on a thread of its own. So one that is
//! slow holds up neither the others nor any page.

use crate::course::database::errands::{self, Errand, ErrandNumber};
use crate::course::database::{columns, contexts, platforms};
use crate::course::schedule::{self, MINUTE, Moment, SECOND};
use crate::course::state::Course;
use crate::lti::services::Services;
use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use sweepbox_basics::{IoContext, Result, StoredError};

const AT_ONCE: usize = 8;
const LOOK_EVERY: Duration = Duration::from_millis(250);
const FIRST_WAIT: Moment = 2 * SECOND;
const LONGEST_WAIT: Moment = 60 * MINUTE;
/// One that is done is done again, to notice what has changed on the platform.
const AGAIN_AFTER: Moment = 6 * 60 * MINUTE;
/// After a failure of our own, which the database may not have been able to note.
const REST: Duration = Duration::from_secs(15);

pub(super) enum Ending {
    Done,
    Unfinished,
}

impl Errand {
    pub fn is_unfinished(&self) -> bool {
        self.failures_in_a_row > 0 || self.ended.is_none_or(|ended| self.due < ended)
    }

    /// Whether a page that shows it should keep looking.
    pub fn is_imminent(&self, now: Moment) -> bool {
        self.due < now + MINUTE
    }

    fn after(mut self, outcome: &Result<Ending>, now: Moment) -> Self {
        self.ended = Some(now);
        self.failure = outcome.as_ref().err().map(StoredError::for_browser);
        if matches!(outcome, Ok(Ending::Done)) {
            self.due = now + AGAIN_AFTER;
            self.failures_in_a_row = 0;
        } else {
            self.due = now + LONGEST_WAIT.min(FIRST_WAIT << self.failures_in_a_row.min(20));
            self.failures_in_a_row += 1;
        }
        self
    }
}

pub fn run_errands(course: &Arc<Course>) -> ! {
    let mut running = HashMap::new();
    loop {
        if let Err(error) = start_those_due(course, &mut running) {
            course.log(&error);
            thread::sleep(REST);
        }
        thread::sleep(LOOK_EVERY);
    }
}

fn start_those_due(
    course: &Arc<Course>,
    running: &mut HashMap<ErrandNumber, JoinHandle<()>>,
) -> Result<()> {
    // Before the queue is read, so that one which has just ended is not seen as it was.
    running.retain(|_, thread| !thread.is_finished());
    for errand in course.read(|db| errands::due(db, schedule::now()))? {
        if running.len() < AT_ONCE && !running.contains_key(&errand.number) {
            let (number, course) = (errand.number, Arc::clone(course));
            let thread = thread::Builder::new().spawn(move || {
                if let Err(error) = course.see_to(errand) {
                    course.log(&error);
                    thread::sleep(REST);
                }
            });
            running.insert(number, thread.starting_a_thread()?);
        }
    }
    Ok(())
}

impl Course {
    fn see_to(&self, errand: Errand) -> Result<()> {
        let outcome = self.carry_out(&errand);
        if let Err(error) = &outcome
            && error.is_of_the_machine()
        {
            self.log(error);
        }
        self.write(|db| errands::end(db, &errand.after(&outcome, schedule::now())))
    }

    fn carry_out(&self, errand: &Errand) -> Result<Ending> {
        let context = self.read(|db| contexts::with_number(db, errand.context))?;
        let platform = self.read(|db| platforms::with_number(db, context.platform))?;
        let columns = self.read(|db| columns::of_context(db, context.number))?;
        let of_columns = columns.into_iter().map(|column| column.url);
        let of_context = [&context.roster_url, &context.columns_url].into_iter();
        let named = Vec::from_iter(of_context.flatten().cloned().chain(of_columns));
        let key = self.tool_key()?;
        let mut services = Services::new(&self.tool()?, &key, &platform, &named);
        match errand.assignment {
            Some(number) => self.send_marks(&mut services, &context, &*self.assignment(number)?),
            None => {
                // So that a later change of choice is seen as one.
                let listed = self.list_columns(&mut services, &context);
                let Some(url) = &context.roster_url else {
                    // Before there is an activity, only this call shows whether our key is taken.
                    return listed.map(|_| Ending::Done);
                };
                // A failed listing must not hold up the roster. Marks that need it report it.
                self.read_roster(&mut services, &platform.issuer, &context, url)?;
                Ok(Ending::Done)
            }
        }
    }
}
