//! Opening, the deadline, closing, and how late a moment is.

use super::refusal::Refusal;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, civil};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Result, escape};

/// In milliseconds since 1970.
pub type Moment = i64;

pub const SECOND: Moment = 1000;
pub const MINUTE: Moment = 60 * SECOND;
pub const DAY: Moment = 24 * 60 * MINUTE;

pub fn now() -> Moment {
    Timestamp::now().as_millisecond()
}

/// As JSON gives a time, in UTC.
pub fn iso(moment: Moment) -> String {
    Timestamp::from_millisecond(moment)
        .unwrap_or_default()
        .to_string()
}

/// The database stores this.
#[derive(Clone, Serialize, Deserialize)]
pub struct Schedule {
    /// Such as `Europe/Madrid`.
    pub time_zone: String,
    /// Students cannot see the assignment before it. Database 1 lacks it.
    #[serde(default)]
    pub opens: Option<Moment>,
    /// Work that is received after it is late.
    pub deadline: Option<Moment>,
    /// Nothing is received after it, and no choice changes.
    pub closes: Option<Moment>,
}

/// As it was typed. An empty time is none.
pub struct TypedSchedule<'a> {
    pub time_zone: &'a str,
    pub opens: &'a str,
    pub deadline: &'a str,
    pub closes: &'a str,
}

/// The last moment that is not past `limit`. One of 23:59 includes that whole minute.
pub fn end_of(limit: Moment) -> Moment {
    let unit = [MINUTE, SECOND].into_iter().find(|unit| limit % unit == 0);
    limit + unit.map_or(0, |unit| unit - 1)
}

/// Whether it came of *Close now*, and so is no hour on any zone's clocks.
fn is_exact(moment: Moment) -> bool {
    end_of(moment) == moment
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            time_zone: TimeZone::system().iana_name().unwrap_or("UTC").into(),
            opens: None,
            deadline: None,
            closes: None,
        }
    }
}

pub fn zone_names() -> Vec<String> {
    let names = jiff::tz::db().available();
    names.map(|name| name.to_string()).collect()
}

impl Schedule {
    pub fn edited(&self, typed: &TypedSchedule<'_>) -> Result<Self> {
        let TypedSchedule {
            time_zone,
            opens,
            deadline,
            closes,
        } = *typed;
        let zone = TimeZone::get(time_zone.trim()).ok();
        let Some(name) = zone.as_ref().and_then(TimeZone::iana_name) else {
            let zone = escape::name(time_zone);
            return Err(Refusal::UnknownZone { zone }.into());
        };
        let mut schedule = Self {
            time_zone: name.into(),
            opens: None,
            deadline: None,
            closes: None,
        };
        schedule.opens = schedule.moment_of(opens)?;
        schedule.deadline = schedule.moment_of(deadline)?;
        schedule.closes = schedule.moment_of(closes)?;
        let keeps_closing = schedule.field_of(schedule.closes) == self.field_of(self.closes);
        if keeps_closing && self.closes.is_some_and(is_exact) {
            schedule.closes = self.closes;
        }
        if schedule.closes_early() && !(self.closes_early() && keeps_closing) {
            return Err(Refusal::ClosesBeforeDeadline.into());
        }
        if schedule.deadline.is_some() && schedule.deadline < schedule.opens {
            return Err(Refusal::OpensAfterDeadline.into());
        }
        Ok(schedule)
    }

    pub fn without_dates(&self) -> Self {
        Self {
            time_zone: self.time_zone.clone(),
            ..Self::default()
        }
    }

    /// Only *Close now* brings this about. Typed, it is likely a slip.
    fn closes_early(&self) -> bool {
        self.closes.is_some() && self.closes < self.deadline
    }

    fn zone(&self) -> TimeZone {
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    fn on_the_clocks(&self, moment: Moment) -> civil::DateTime {
        self.zone()
            .to_datetime(Timestamp::from_millisecond(moment).unwrap_or_default())
    }

    /// Of an hour that comes twice, this is the second.
    fn latest_moment_of(&self, local: civil::DateTime) -> Option<Moment> {
        let moment = self.zone().to_ambiguous_timestamp(local).later();
        moment.ok().map(Timestamp::as_millisecond)
    }

    /// When this zone's clocks show what those of `other` do at `moment`.
    pub fn at_the_same_hour(&self, moment: Moment, other: &Self) -> Moment {
        let moved = self.latest_moment_of(other.on_the_clocks(moment));
        moved
            .filter(|_| self.time_zone != other.time_zone)
            .unwrap_or(moment)
    }

    /// Of a time on this zone's clocks, such as `2027-03-01T23:59`.
    pub fn moment_of(&self, typed: &str) -> Result<Option<Moment>> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Ok(None);
        }
        let text = escape::name(typed);
        // The library would take a date alone as its first moment, and pass over an offset.
        let time = typed.split_once(['T', ' ']).map(|(_, time)| time);
        let is_plain =
            time.is_some_and(|time| time.chars().all(|c| c == ':' || c.is_ascii_digit()));
        let Some(local) = typed.parse::<civil::DateTime>().ok().filter(|_| is_plain) else {
            return Err(Refusal::BadTime { text }.into());
        };
        let moment = self.zone().to_ambiguous_timestamp(local).unambiguous();
        Ok(Some(
            moment
                .map_err(|_| Refusal::UnclearTime { text })?
                .as_millisecond(),
        ))
    }

    /// On this zone's clocks, as `2027-03-01 23:59`. Seconds are given if there are any.
    pub fn clock(&self, moment: Moment) -> String {
        let text = self
            .on_the_clocks(moment)
            .strftime("%Y-%m-%d %H:%M:%S")
            .to_string();
        text.strip_suffix(":00").unwrap_or(&text).into()
    }

    /// As a form's field takes it, and as [`Self::moment_of`] reads it back.
    pub fn field_of(&self, moment: Option<Moment>) -> String {
        let clock = moment.map(|moment| self.clock(moment));
        clock.unwrap_or_default().replace(' ', "T")
    }

    /// The deadline stays, so that nobody is late for it if the course opens again.
    pub fn close_at(&mut self, moment: Moment) {
        if !self.is_closed(moment) {
            self.closes = Some(if is_exact(moment) { moment } else { moment - 1 });
        }
    }

    /// For a student with this `extension`, which never brings anything forward.
    pub fn extended(&self, extension: Option<Moment>) -> Self {
        let later = |moment: Moment| moment.max(extension.unwrap_or(moment));
        Self {
            time_zone: self.time_zone.clone(),
            opens: self.opens,
            deadline: self.deadline.map(later),
            closes: self.closes.map(later),
        }
    }

    pub fn is_closed(&self, moment: Moment) -> bool {
        self.closes.is_some_and(|closes| moment > end_of(closes))
    }

    /// Each day begun counts. A day ends at the deadline's hour, even where the clocks change.
    pub fn days_late(&self, received: Moment) -> u32 {
        let Some(deadline) = self
            .deadline
            .filter(|&deadline| received > end_of(deadline))
        else {
            return 0;
        };
        let is_within = |days: &i64| {
            let day = self
                .on_the_clocks(deadline)
                .checked_add(SignedDuration::from_hours(24 * days));
            let end = day.ok().and_then(|day| self.latest_moment_of(day));
            end.is_none_or(|end| received <= end_of(end))
        };
        let at_least = ((received - deadline) / DAY - 1).max(1);
        (at_least..).find(is_within).expect("the days are endless") as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Schedule {
        fn typed(&self, time_zone: &str, deadline: &str, closes: &str) -> Result<Self> {
            self.edited(&TypedSchedule {
                time_zone,
                opens: "",
                deadline,
                closes,
            })
        }
    }

    #[test]
    fn a_late_day_ends_at_the_deadlines_hour_when_the_clocks_change() {
        for (deadline, received, expected) in [
            ("2027-03-27T23:59", "2027-03-28T23:59:59", 1),
            ("2027-03-27T23:59", "2027-03-29T00:00:00", 2),
            ("2027-10-30T23:59", "2027-10-31T23:59:59", 1),
            ("2027-10-30T23:59", "2027-11-01T00:00:00", 2),
            ("2027-10-30T23:59", "2028-10-30T23:59:00", 366),
            ("2027-10-30T23:59:30", "2027-10-30T23:59:31", 1),
        ] {
            let schedule = Schedule::default()
                .typed("Europe/Madrid", deadline, "")
                .unwrap();
            let moment = schedule.moment_of(received).unwrap().unwrap();
            assert_eq!(schedule.days_late(moment), expected, "{received}");
        }
    }

    #[test]
    fn a_course_that_was_closed_by_hand_stays_closed_from_that_moment() {
        let mut schedule = Schedule::default().typed("UTC", "", "").unwrap();
        let noon = schedule.moment_of("2027-07-01T12:00").unwrap().unwrap();
        schedule.close_at(noon);
        schedule.close_at(noon + DAY);
        let closes = schedule.field_of(schedule.closes);
        let moved = schedule.typed("America/Lima", "", &closes).unwrap();
        assert!(moved.is_closed(noon) && !moved.is_closed(noon - 1));
    }

    #[test]
    fn times_are_on_the_zones_clocks_and_each_day_begun_is_late() {
        let schedule = Schedule::default()
            .typed("europe/madrid", "2027-07-01T23:59", "2027-07-03 12:00")
            .unwrap();
        let deadline = schedule.deadline.unwrap();
        assert_eq!(
            Timestamp::from_millisecond(deadline).unwrap().to_string(),
            "2027-07-01T21:59:00Z"
        );
        assert_eq!(schedule.clock(deadline + 1000), "2027-07-01 23:59:01");
        let after = [-DAY, MINUTE - 1, MINUTE, DAY + MINUTE - 1, DAY + MINUTE];
        let days = after.map(|after| schedule.days_late(deadline + after));
        assert_eq!(days, [0, 0, 1, 1, 2]);

        let extended = schedule.extended(Some(deadline + 3 * DAY));
        assert!(schedule.is_closed(deadline + 2 * DAY) && !extended.is_closed(deadline + 3 * DAY));
        assert_eq!(extended.days_late(deadline + 3 * DAY), 0);
        assert_eq!(schedule.extended(Some(0)).deadline, Some(deadline));
    }

    #[test]
    fn closing_early_and_opening_again_makes_nobody_late() {
        let deadline = "2027-07-01T23:59";
        let mut schedule = Schedule::default().typed("UTC", deadline, "").unwrap();
        let early = schedule.deadline.unwrap() - 3 * DAY + 1;
        schedule.close_at(early);
        let closes = schedule.field_of(schedule.closes);
        assert!(schedule.typed("UTC", deadline, &closes).is_ok());
        assert!(schedule.typed("UTC", deadline, "2027-06-01T10:00").is_err());

        let kept = schedule.field_of(schedule.deadline);
        let reopened = schedule.typed("UTC", &kept, "").unwrap();
        assert_eq!(reopened.days_late(early + DAY), 0);
    }

    #[test]
    fn a_time_that_could_mean_two_things_is_refused() {
        for (zone, deadline, closes) in [
            ("Madrid", "", ""),
            ("UTC", "2027-07-01", ""),
            ("UTC", "01/07/2027 10:00", ""),
            ("UTC", "2027-07-01T10:00+02:00", ""),
            ("Europe/Madrid", "2027-03-28T02:30", ""),
            ("Europe/Madrid", "2027-10-31T02:30", ""),
            ("UTC", "2027-07-02T10:00", "2027-07-01T10:00"),
        ] {
            assert!(
                Schedule::default().typed(zone, deadline, closes).is_err(),
                "{zone} {deadline}"
            );
        }
    }
}
