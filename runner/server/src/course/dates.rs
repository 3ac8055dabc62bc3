//! An assignment's settings and dates, and each student's own.

use super::assignment::Assignment;
use super::database::assignments::{self, AssignmentNumber, Settings};
use super::database::log::{self, Act, Subject};
use super::database::parties::{self, Member};
use super::database::people::Person;
use super::deed::{Deed, Setting};
use super::refusal::Refusal;
use super::roster::checked_title;
use super::schedule::{Moment, Schedule, TypedSchedule};
use super::seen::Seen;
use super::state::Course;
use rusqlite::Connection;
use sweepbox_basics::Result;

pub const MOST_SCORED_A_DAY: u32 = 200;

/// What is `None` stays as it is. A time is as it was typed, and an empty one is none.
#[derive(Default)]
pub struct TypedSettings {
    pub title: Option<String>,
    pub time_zone: Option<String>,
    pub opens: Option<String>,
    pub deadline: Option<String>,
    pub closes: Option<String>,
    pub scored_a_day: Option<String>,
    pub is_hidden: Option<bool>,
    pub shows_names: Option<bool>,
}

impl Settings {
    pub fn seen(&self) -> Seen {
        let ticks = [self.is_hidden, self.shows_names];
        Seen::of(&(&self.title, &self.schedule, self.scored_a_day, ticks))
    }

    /// The time that was `typed`, if it is not the one that there is.
    pub fn new_opening(&self, typed: Option<&str>) -> Option<Moment> {
        let opens = self.schedule.moment_of(typed?).ok()?;
        opens.filter(|_| opens != self.schedule.opens)
    }

    pub(super) fn edited(&self, typed: &TypedSettings) -> Result<Self> {
        let old = &self.schedule;
        let field = |typed: &Option<String>, moment| typed.clone().unwrap_or(old.field_of(moment));
        let schedule = old.edited(&TypedSchedule {
            time_zone: typed.time_zone.as_ref().unwrap_or(&old.time_zone),
            opens: &field(&typed.opens, old.opens),
            deadline: &field(&typed.deadline, old.deadline),
            closes: &field(&typed.closes, old.closes),
        })?;
        // Whoever gives a hidden assignment a time to open at means it to open then.
        let stays_hidden = self.is_hidden && self.new_opening(typed.opens.as_deref()).is_none();
        let title = typed.title.as_deref().map(checked_title).transpose()?;
        let scored_a_day = typed.scored_a_day.as_deref().map(daily_limit).transpose()?;
        Ok(Self {
            title: title.unwrap_or(self.title.clone()),
            schedule,
            scored_a_day: scored_a_day.unwrap_or(self.scored_a_day),
            is_hidden: typed.is_hidden.unwrap_or(stays_hidden),
            shows_names: typed.shows_names.unwrap_or(self.shows_names),
            ..self.clone()
        })
    }

    /// What makes `before` into these.
    fn deeds_since(&self, before: &Self) -> Vec<Deed> {
        let set =
            |setting, shown: fn(&Self) -> String| deed_of(setting, shown(before), shown(self));
        let ticked = |tick: fn(&Self) -> bool, on, off| {
            (tick(self) != tick(before)).then_some(if tick(self) { on } else { off })
        };
        let deeds = [
            set(Setting::Title, |it| it.title.clone()),
            set(Setting::TimeZone, |it| it.schedule.time_zone.clone()),
            set(Setting::Opens, |it| clock(&it.schedule, it.schedule.opens)),
            set(Setting::Deadline, |it| {
                clock(&it.schedule, it.schedule.deadline)
            }),
            set(Setting::Closes, |it| {
                clock(&it.schedule, it.schedule.closes)
            }),
            set(Setting::ScoredADay, |it| it.scored_a_day.to_string()),
            ticked(|it| it.is_hidden, Deed::Hid, Deed::Showed),
            ticked(|it| it.shows_names, Deed::ShowedNames, Deed::HidNames),
        ];
        deeds.into_iter().flatten().collect()
    }
}

fn daily_limit(typed: &str) -> Result<u32, Refusal> {
    let most = MOST_SCORED_A_DAY;
    let count = typed.trim().parse().ok().filter(|count| *count <= most);
    count.ok_or(Refusal::BadDailyLimit { most })
}

fn clock(schedule: &Schedule, moment: Option<Moment>) -> String {
    moment
        .map(|moment| schedule.clock(moment))
        .unwrap_or_default()
}

/// `None` if nothing has changed.
fn deed_of(setting: Setting, from: String, to: String) -> Option<Deed> {
    (from != to).then_some(Deed::Set { setting, from, to })
}

/// Puts `new` in place of `settings`. A change of zone moves every extension, as it does the deadline.
pub(super) fn replace_settings(
    db: &Connection,
    assignment: AssignmentNumber,
    settings: &mut Settings,
    new: Settings,
    act: Act,
) -> anyhow::Result<()> {
    for deed in new.deeds_since(settings) {
        log::add(db, act, Subject::assignment(assignment), deed)?;
    }
    for member in parties::all(db, assignment)?
        .iter()
        .flat_map(|party| &party.members)
    {
        if let Some(until) = member.extension {
            let until = new.schedule.at_the_same_hour(until, &settings.schedule);
            parties::set_extension(db, assignment, member.person.number, Some(until))?;
        }
    }
    *settings = new;
    Ok(())
}

impl Member {
    pub fn extension_seen(&self, schedule: &Schedule) -> Seen {
        Seen::of(&(self.extension, &schedule.time_zone))
    }
}

impl Course {
    pub fn save_settings(
        &self,
        assignment: &Assignment,
        typed: &TypedSettings,
        seen: &Seen,
        act: Act,
    ) -> Result<()> {
        self.write_settings(assignment, |db, settings| {
            let new = settings.edited(typed)?;
            seen.refuse_stale_change(&settings.seen(), &new.seen())?;
            replace_settings(db, assignment.number, settings, new, act)
        })
    }

    pub fn close(&self, assignment: &Assignment, act: Act) -> Result<()> {
        self.write_settings(assignment, |db, settings| {
            let mut new = settings.clone();
            new.schedule.close_at(act.at);
            replace_settings(db, assignment.number, settings, new, act)
        })
    }

    /// `until` is as it was typed, on the assignment's clocks. Empty takes the extension back.
    pub fn extend(
        &self,
        assignment: &Assignment,
        student: &Person,
        until: &str,
        seen: &Seen,
        act: Act,
    ) -> Result<()> {
        self.write(|db| {
            let schedule = assignments::settings(db, assignment.number)?.schedule;
            let until = schedule.moment_of(until)?;
            let party = parties::of(db, assignment.number, student.number)?;
            let member = party.member(student.number).ok_or(Refusal::NotFound)?;
            let from = clock(&schedule, member.extension);
            let Some(deed) = deed_of(Setting::Extension, from, clock(&schedule, until)) else {
                return Ok(());
            };
            seen.refuse_unless_still(&member.extension_seen(&schedule))?;
            parties::set_extension(db, assignment.number, student.number, until)?;
            let subject = Subject::assignment(assignment.number).about(student.number);
            log::add(db, act, subject, deed)
        })
    }
}
