//! The rubric's deadline, for a download that says when work was handed in but not whether it is late.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use sweepbox_basics::{Expected, message};

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

/// In seconds since 1970. Shards store this.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Time {
    Utc(i64),
    /// In whatever zone the course is.
    Local(i64),
}

impl Time {
    pub fn of_moment(moment: Timestamp) -> Self {
        Self::Utc(moment.as_second())
    }

    pub fn on_the_courses_clocks(time: DateTime) -> Self {
        Self::Local(seconds_of(time))
    }
}

fn seconds_of(time: DateTime) -> i64 {
    time.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0))
        .as_secs()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deadline {
    local: DateTime,
    /// How far the course's clocks are from UTC.
    offset: Option<Offset>,
}

impl Deadline {
    /// Each day begun. `None` if that depends on a time zone that was not given.
    pub fn days_late(&self, handed_in: Time) -> Option<u32> {
        match (handed_in, self.offset) {
            (Time::Local(time), _) => Some(self.days_until(time)),
            (Time::Utc(time), Some(offset)) => {
                Some(self.days_until(time + i64::from(offset.seconds())))
            }
            (Time::Utc(time), None) => {
                let in_the_west = self.days_until(time - 12 * HOUR);
                let in_the_east = self.days_until(time + 14 * HOUR);
                (in_the_west == in_the_east).then_some(in_the_west)
            }
        }
    }

    fn days_until(&self, local_time: i64) -> u32 {
        // A deadline of 23:59 includes that minute.
        let rest_of_minute = if self.local.second() == 0 { 59 } else { 0 };
        let late_by = local_time - seconds_of(self.local) - rest_of_minute;
        ((late_by.max(0) + DAY - 1) / DAY) as u32
    }
}

impl FromStr for Deadline {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let pieces = Pieces::parse(text.trim()).map_err(|_| message!("expected-deadline"))?;
        // A day alone may mean its start or its end.
        let time = pieces.time().ok_or(message!("expected-deadline"))?;
        Ok(Self {
            local: pieces.date().to_datetime(time),
            offset: pieces.to_numeric_offset(),
        })
    }
}

impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let local = self.local.to_string();
        f.write_str(local.strip_suffix(":00").unwrap_or(&local))?;
        let Some(offset) = self.offset else {
            return Ok(());
        };
        let sign = if offset.is_negative() { '-' } else { '+' };
        let minutes = offset.seconds().abs() / 60;
        write!(f, "{sign}{:02}:{:02}", minutes / 60, minutes % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_minute_is_on_time_and_a_zone_is_never_guessed() {
        let local = |time: &str| Time::on_the_courses_clocks(time.parse().unwrap());
        let utc = |time: &str| Time::of_moment(time.parse().unwrap());
        for (deadline, handed_in, expected) in [
            ("2027-03-01T23:59", local("2027-03-01T23:59:59"), Some(0)),
            ("2027-03-01T23:59", local("2027-03-02T00:00:00"), Some(1)),
            ("2027-03-01 23:59", local("2027-03-02T23:59:59"), Some(1)),
            ("2027-03-01T23:59+01:00", local("2027-03-03T00:00"), Some(2)),
            (
                "2027-03-01T23:59+01:00",
                utc("2027-03-01T22:59:59Z"),
                Some(0),
            ),
            ("2027-03-01T23:59+01:00", utc("2027-03-01T23:00Z"), Some(1)),
            ("2027-03-01T23:59-08:00", utc("2027-03-02T07:00Z"), Some(0)),
            ("2027-03-01T23:59", utc("2027-03-01T23:00Z"), None),
            ("2027-03-01T23:59", utc("2027-02-27T23:00Z"), Some(0)),
        ] {
            let read: Deadline = deadline.parse().unwrap();
            assert_eq!(read.days_late(handed_in), expected, "{deadline}");
            assert_eq!(read.to_string().parse(), Ok(read));
        }
        assert!("2027-03-01".parse::<Deadline>().is_err());
    }
}
