//! The worksheet's `Last modified (grade)`. Moodle writes it in the user's language, and
//! reads it back only in English. It then takes the row for an old one, and skips it.

use jiff::civil::{Date, DateTime, Time};
use sweepbox_basics::table::fold;

const ENGLISH_MONTHS: &str =
    "january february march april may june july august september october november december";
const SPANISH_MONTHS: &str =
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";

/// `cell` itself, if the importer can read it. `None` if we cannot either.
pub fn time_for_importer(cell: &str) -> Option<String> {
    let words: Vec<&str> = cell
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    let is_english = words
        .iter()
        .any(|word| month_in(ENGLISH_MONTHS, word).is_some());
    let has_no_time = !cell.contains(char::is_numeric);
    if is_english || has_no_time || cell.parse::<DateTime>().is_ok() {
        return Some(cell.into());
    }
    Some(spanish(&words)?.strftime("%Y-%m-%d %H:%M").to_string())
}

/// From `miércoles, 30 de diciembre de 2026, 08:13`.
fn spanish(words: &[&str]) -> Option<DateTime> {
    let [.., day, "de", month, "de", year, time] = *words else {
        return None;
    };
    let month = month_in(SPANISH_MONTHS, month)?;
    let date = Date::new(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    Some(date.to_datetime(Time::strptime("%H:%M", time).ok()?))
}

fn month_in(months: &str, word: &str) -> Option<i8> {
    let word = fold(word);
    let mut numbered = (1..).zip(months.split(' '));
    numbered.find_map(|(number, month)| (month == word).then_some(number))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_spanish_time_is_rewritten_and_one_that_the_importer_reads_is_not() {
        let english = "Sunday, 27 December 2026, 7:12 AM";
        for (cell, expected) in [
            (
                "miércoles, 30 de diciembre de 2026, 08:13",
                Some("2026-12-30 08:13"),
            ),
            ("sábado, 2 de Enero de 2027, 7:05", Some("2027-01-02 07:05")),
            (english, Some(english)),
            ("2026-12-30 08:13", Some("2026-12-30 08:13")),
            ("-", Some("-")),
            ("lunes, 31 de febrero de 2027, 10:00", None),
            ("02/01/2027 10:00", None),
        ] {
            assert_eq!(super::time_for_importer(cell).as_deref(), expected);
        }
    }
}
