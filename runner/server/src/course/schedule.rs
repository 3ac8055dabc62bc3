//! The deadline, closing, and how late a moment is.

use super::refusal::Refusal;
use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Result, escape};

/// In milliseconds since 1970.
pub type Moment = i64;

pub const MINUTE: Moment = 60_000;
pub const DAY: Moment = 24 * 60 * MINUTE;

pub fn now() -> Moment {
    Timestamp::now().as_millisecond()
}

/// The database stores this.
#[derive(Clone, Serialize, Deserialize)]
pub struct Schedule {
    /// Such as `Europe/Madrid`.
    pub time_zone: String,
    /// Work that is received after it is late.
    pub deadline: Option<Moment>,
    /// Nothing is received after it, and no choice changes.
    pub closes: Option<Moment>,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            time_zone: TimeZone::system().iana_name().unwrap_or("UTC").into(),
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
    /// From what was typed in its place. An empty time is none.
    pub fn edited(&self, time_zone: &str, deadline: &str, closes: &str) -> Result<Self> {
        let zone = TimeZone::get(time_zone.trim()).ok();
        let Some(name) = zone.as_ref().and_then(TimeZone::iana_name) else {
            let zone = escape::name(time_zone);
            return Err(Refusal::UnknownZone { zone }.into());
        };
        let mut schedule = Self {
            time_zone: name.into(),
            deadline: None,
            closes: None,
        };
        schedule.deadline = schedule.moment_of(deadline)?;
        schedule.closes = schedule.moment_of(closes)?;
        let keeps_closing = schedule.field_of(schedule.closes) == self.field_of(self.closes);
        if schedule.closes_early() && !(self.closes_early() && keeps_closing) {
            return Err(Refusal::ClosesBeforeDeadline.into());
        }
        Ok(schedule)
    }

    /// Only *Close now* brings this about. Typed, it is likely a slip.
    fn closes_early(&self) -> bool {
        self.closes.is_some() && self.closes < self.deadline
    }

    fn zone(&self) -> TimeZone {
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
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
        let time = Timestamp::from_millisecond(moment).unwrap_or_default();
        let text = self
            .zone()
            .to_datetime(time)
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
        self.closes = Some(moment);
    }

    /// For a student with this `extension`, which never brings anything forward.
    pub fn extended(&self, extension: Option<Moment>) -> Self {
        let later = |moment: Moment| moment.max(extension.unwrap_or(moment));
        Self {
            time_zone: self.time_zone.clone(),
            deadline: self.deadline.map(later),
            closes: self.closes.map(later),
        }
    }

    pub fn is_closed(&self, moment: Moment) -> bool {
        self.closes.is_some_and(|closes| moment > closes)
    }

    /// Each day begun counts.
    pub fn days_late(&self, received: Moment) -> u32 {
        let late_by = self.deadline.map_or(0, |deadline| received - deadline);
        ((late_by.max(0) + DAY - 1) / DAY) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_on_the_zones_clocks_and_each_day_begun_is_late() {
        let schedule = Schedule::default()
            .edited("europe/madrid", "2027-07-01T23:59", "2027-07-03 12:00")
            .unwrap();
        let deadline = schedule.deadline.unwrap();
        assert_eq!(
            Timestamp::from_millisecond(deadline).unwrap().to_string(),
            "2027-07-01T21:59:00Z"
        );
        assert_eq!(schedule.clock(deadline + 1000), "2027-07-01 23:59:01");
        let days = [-DAY, 0, 1, DAY, DAY + 1].map(|after| schedule.days_late(deadline + after));
        assert_eq!(days, [0, 0, 1, 1, 2]);

        let extended = schedule.extended(Some(deadline + 3 * DAY));
        assert!(schedule.is_closed(deadline + 2 * DAY) && !extended.is_closed(deadline + 3 * DAY));
        assert_eq!(extended.days_late(deadline + 3 * DAY), 0);
        assert_eq!(schedule.extended(Some(0)).deadline, Some(deadline));
    }

    #[test]
    fn closing_early_and_opening_again_makes_nobody_late() {
        let deadline = "2027-07-01T23:59";
        let mut schedule = Schedule::default().edited("UTC", deadline, "").unwrap();
        let early = schedule.deadline.unwrap() - 3 * DAY + 1;
        schedule.close_at(early);
        let closes = schedule.field_of(schedule.closes);
        assert!(schedule.edited("UTC", deadline, &closes).is_ok());
        assert!(
            schedule
                .edited("UTC", deadline, "2027-06-01T10:00")
                .is_err()
        );

        let kept = schedule.field_of(schedule.deadline);
        let reopened = schedule.edited("UTC", &kept, "").unwrap();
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
                Schedule::default().edited(zone, deadline, closes).is_err(),
                "{zone} {deadline}"
            );
        }
    }
}
