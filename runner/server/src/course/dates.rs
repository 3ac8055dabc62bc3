//! The course's settings and dates, and each student's own.

use super::database::people::{self, Person};
use super::database::settings::{self, Settings};
use super::schedule::{Moment, Schedule, TypedSchedule};
use super::seen::Seen;
use super::state::Course;
use sweepbox_basics::Result;

/// All that the form of the course's page sets.
pub struct TypedSettings<'a> {
    pub schedule: TypedSchedule<'a>,
    pub scored_a_day: u32,
    pub shows_names: bool,
}

impl Settings {
    pub fn seen(&self) -> Seen {
        Seen::of(&(&self.schedule, self.scored_a_day, self.shows_names))
    }
}

impl Person {
    pub fn extension_seen(&self, schedule: &Schedule) -> Seen {
        Seen::of(&(self.extension, &schedule.time_zone))
    }
}

impl Course {
    pub fn settings(&self) -> Result<Settings> {
        self.read(settings::load)
    }

    /// A change of zone moves every extension, as it does the deadline.
    pub fn save_settings(&self, typed: &TypedSettings<'_>, seen: &Seen) -> Result<()> {
        self.write(|db| {
            let before = settings::load(db)?;
            let schedule = before.schedule.edited(&typed.schedule)?;
            let after = settings::change(db, |settings| {
                settings.schedule = schedule;
                settings.scored_a_day = typed.scored_a_day;
                settings.shows_names = typed.shows_names;
            })?;
            if after.seen() != before.seen() {
                seen.refuse_unless_still(&before.seen())?;
            }
            for student in people::students(db)? {
                if let Some(until) = student.extension {
                    let until = after.schedule.at_the_same_hour(until, &before.schedule);
                    people::set_extension(db, student.number, Some(until))?;
                }
            }
            Ok(())
        })?;
        self.forget_leaderboard();
        Ok(())
    }

    pub fn close(&self, now: Moment) -> Result<()> {
        self.write(|db| settings::change(db, |settings| settings.schedule.close_at(now)).map(drop))
    }

    /// `until` is as it was typed, on the course's clocks. Empty takes the extension back.
    pub fn extend(&self, student: &Person, until: &str, seen: &Seen) -> Result<()> {
        self.write(|db| {
            let schedule = settings::load(db)?.schedule;
            let until = schedule.moment_of(until)?;
            let student = people::with_number(db, student.number)?;
            if until != student.extension {
                seen.refuse_unless_still(&student.extension_seen(&schedule))?;
            }
            people::set_extension(db, student.number, until)
        })
    }

    /// With their extension, if they have one.
    pub fn schedule_of(&self, person: &Person) -> Result<Schedule> {
        Ok(self.settings()?.schedule.extended(person.extension))
    }
}
