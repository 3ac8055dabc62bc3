//! Does what the queue has for the platforms, each errand on a thread of its own. So one that is
//! slow holds up neither the others nor any page.

use crate::course::database::errands::{self, Errand, ErrandNumber};
use crate::course::database::{columns, contexts, platforms};
use crate::course::refusal::Refusal;
use crate::course::schedule::{self, MINUTE, Moment, SECOND};
use crate::course::state::Course;
use crate::lti::Fault;
use crate::lti::services::Services;
use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use sweepbox_basics::{IoContext, Result};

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
    Unfinished(Option<Fault>),
}

impl Ending {
    /// Of two parts of one errand.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (first @ Self::Unfinished(Some(_)), _) | (first, Self::Done) => first,
            (_, second) => second,
        }
    }
}

impl Errand {
    pub fn is_unfinished(&self) -> bool {
        self.failures_in_a_row > 0 || self.ended.is_none_or(|ended| self.due < ended)
    }

    /// Whether a page that shows it should keep looking.
    pub fn is_imminent(&self, now: Moment) -> bool {
        self.due < now + MINUTE
    }

    fn after(self, ending: Ending, now: Moment) -> Self {
        let mut ended = self;
        ended.ended = Some(now);
        match ending {
            Ending::Done => {
                ended.due = now + AGAIN_AFTER;
                ended.failures_in_a_row = 0;
                ended.fault = None;
            }
            Ending::Unfinished(fault) => {
                let wait = FIRST_WAIT << ended.failures_in_a_row.min(20);
                ended.due = now + wait.min(LONGEST_WAIT);
                ended.failures_in_a_row += 1;
                ended.fault = fault;
            }
        }
        ended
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
        let ending = self.carry_out(&errand).unwrap_or_else(|error| {
            let fault = error.mistake::<Fault>().cloned();
            // Its course or its assignment may have been removed meanwhile.
            if fault.is_none() && error.mistake() != Some(&Refusal::NotFound) {
                self.log(&error);
            }
            Ending::Unfinished(fault)
        });
        self.write(|db| errands::end(db, &errand.after(ending, schedule::now())))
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
            None => self
                .read_roster(&mut services, &platform.issuer, &context)
                .map(|()| Ending::Done),
        }
    }
}
