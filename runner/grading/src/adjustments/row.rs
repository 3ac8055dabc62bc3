//! What one row of the adjustments decides.

use super::columns::columns;
use super::mistakes::AdjustmentsMistake;
use crate::rubric::{Criterion, Rubric};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sweepbox_basics::escape;
use sweepbox_basics::table::{self, Row, Table, fold};

const MOST_DAYS_LATE: u32 = 3650;

#[derive(Default, PartialEq)]
pub struct Adjustment {
    pub overridden: Option<Override>,
    /// Which of several files counts.
    pub file: Option<String>,
    /// Takes the place of the scale, so that the score decides only the bonuses.
    pub base: Option<f64>,
    pub is_unranked: bool,
    pub add: Option<f64>,
    /// Those that are filled in, by name.
    pub criteria: BTreeMap<String, CriterionCell>,
    /// For the student.
    pub comment: Option<String>,
    pub days_late: Option<u32>,
    /// Gives a row that is held its ordinary mark.
    pub is_accepted: bool,
    /// Editing it tells that the row was looked at again.
    pub reason: String,
}

#[derive(PartialEq)]
pub struct CriterionCell {
    pub marks: f64,
    /// So that a yes is still the same decision once the criterion's worth has changed.
    is_yes: bool,
}

/// A final mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Override {
    pub mark: f64,
    pub reason: String,
}

impl Adjustment {
    pub fn gives_a_mark(&self) -> bool {
        self.overridden.is_some()
            || self.base.is_some()
            || self.add.is_some()
            || !self.criteria.is_empty()
    }

    /// Whether `column` may be filled in for work that is still to come, as an extension may.
    pub fn may_precede_work(&self, column: &str) -> bool {
        column != "accept" && !self.criteria.contains_key(column)
    }

    /// What each column that is filled in says, but for the override.
    pub fn decisions(&self) -> Vec<(&str, String)> {
        let columns = [
            ("file", self.file.clone()),
            ("base", self.base.map(|base| base.to_string())),
            ("ranked", self.is_unranked.then(|| "no".into())),
            ("add", self.add.map(|add| add.to_string())),
            ("comment", self.comment.clone()),
            ("days_late", self.days_late.map(|days| days.to_string())),
            ("accept", self.is_accepted.then(|| "yes".into())),
        ];
        let filled_in = columns.into_iter();
        let filled_in = filled_in.filter_map(|(column, cell)| Some((column, cell?)));
        let criteria = self.criteria.iter().map(|(name, cell)| match cell.is_yes {
            true => (&**name, "yes".into()),
            false => (&**name, cell.marks.to_string()),
        });
        filled_in.chain(criteria).collect()
    }
}

pub struct RowReader<'a> {
    table: &'a Table,
    /// Where the table has each of the rubric's [`columns`].
    places: BTreeMap<&'a str, Option<usize>>,
    rubric: &'a Rubric,
}

type Read<T> = Result<T, AdjustmentsMistake>;

impl<'a> RowReader<'a> {
    pub fn new(table: &'a Table, rubric: &'a Rubric) -> Self {
        let place = |name| (name, table.header.column(&[&fold(name)]));
        Self {
            table,
            places: columns(rubric).into_iter().map(place).collect(),
            rubric,
        }
    }

    pub fn cell<'r>(&self, row: &'r Row, column: &str) -> &'r str {
        row.get(self.places[column])
    }

    pub fn has_column(&self, column: &str) -> bool {
        self.places[column].is_some()
    }

    /// `None` for a row that decides nothing.
    pub fn read(&self, row: &Row) -> Read<Option<Adjustment>> {
        self.refuse_split_decimal(row)?;
        let file = self.cell(row, "file").replace('\\', "/");
        let adjustment = Adjustment {
            overridden: self.overridden(row)?,
            file: Some(file).filter(|file| !file.is_empty()),
            base: self.mark(row, "base")?,
            is_unranked: self.yes_or_no(row, "ranked")? == Some(false),
            add: self.add(row)?,
            criteria: self.criteria(row)?,
            comment: self.comment(row)?,
            days_late: self.days_late(row)?,
            is_accepted: self.yes_or_no(row, "accept")? == Some(true),
            reason: self.cell(row, "reason").into(),
        };
        let decides = adjustment.overridden.is_some() || !adjustment.decisions().is_empty();
        Ok(decides.then_some(adjustment))
    }

    /// `None` for an empty cell. `otherwise` is given the cell, if `parse` refuses it.
    fn value<T>(
        &self,
        row: &Row,
        column: &str,
        parse: impl Fn(&str) -> Option<T>,
        otherwise: impl Fn(String) -> AdjustmentsMistake,
    ) -> Read<Option<T>> {
        let cell = Some(self.cell(row, column)).filter(|cell| !cell.is_empty());
        cell.map(|cell| parse(cell).ok_or_else(|| otherwise(escape::name(cell))))
            .transpose()
    }

    fn mark(&self, row: &Row, column: &str) -> Read<Option<f64>> {
        let cap = self.rubric.cap;
        let parse = |cell: &str| table::number(cell).filter(|mark| (0.0..=cap).contains(mark));
        self.value(row, column, parse, |cell| AdjustmentsMistake::NotAMark {
            column: column.into(),
            cell,
            cap,
        })
    }

    fn overridden(&self, row: &Row) -> Read<Option<Override>> {
        let reason = self.cell(row, "reason").to_owned();
        match self.mark(row, "override")? {
            // An unquoted `7,5` leaves its 5 where the reason should be.
            Some(_) if !reason.contains(char::is_alphabetic) => {
                Err(AdjustmentsMistake::OverrideWithoutReason)
            }
            Some(mark) => Ok(Some(Override { mark, reason })),
            None if table::number(&reason).is_some() => {
                Err(AdjustmentsMistake::ReasonIsANumber { reason })
            }
            None => Ok(None),
        }
    }

    fn yes_or_no(&self, row: &Row, column: &str) -> Read<Option<bool>> {
        self.value(row, column, table::yes_or_no, |cell| {
            let column = column.into();
            AdjustmentsMistake::NotYesOrNo { column, cell }
        })
    }

    fn add(&self, row: &Row) -> Read<Option<f64>> {
        let cap = self.rubric.cap;
        let parse = |cell: &str| {
            // Word processors change the minus sign, and spreadsheets guard a sign with a quote.
            let plain = cell.trim_start_matches('\'').replace(['−', '–'], "-");
            table::number(&plain).filter(|marks| marks.abs() <= cap)
        };
        self.value(row, "add", parse, |cell| {
            AdjustmentsMistake::NotMarksToAdd { cell, cap }
        })
    }

    fn criteria(&self, row: &Row) -> Read<BTreeMap<String, CriterionCell>> {
        let mut filled_in = BTreeMap::new();
        for criterion in &self.rubric.criteria {
            let cell = self.criterion(row, criterion)?;
            filled_in.extend(cell.map(|cell| (criterion.name.clone(), cell)));
        }
        Ok(filled_in)
    }

    fn criterion(&self, row: &Row, criterion: &Criterion) -> Read<Option<CriterionCell>> {
        let parse = |cell: &str| {
            Some(CriterionCell {
                marks: criterion.marks_in(cell)?,
                is_yes: table::yes_or_no(cell) == Some(true),
            })
        };
        self.value(row, &criterion.name, parse, |cell| {
            let Criterion { name, worth } = criterion.clone();
            AdjustmentsMistake::NotMarksOfCriterion { name, cell, worth }
        })
    }

    fn comment(&self, row: &Row) -> Read<Option<String>> {
        let parse = |cell: &str| {
            let is_text = table::number(cell).is_none();
            is_text.then(|| cell.replace("\r\n", "\n").replace('\r', "\n"))
        };
        self.value(row, "comment", parse, |cell| {
            AdjustmentsMistake::CommentIsANumber { cell }
        })
    }

    fn days_late(&self, row: &Row) -> Read<Option<u32>> {
        let most = MOST_DAYS_LATE;
        let is_whole = |days: &f64| days.fract() == 0.0 && (0.0..=most.into()).contains(days);
        let parse = |cell: &str| Some(table::number(cell).filter(is_whole)? as u32);
        self.value(row, "days_late", parse, |cell| {
            AdjustmentsMistake::NotDays { cell, most }
        })
    }

    /// Among criteria, or in a table whose columns are in another order, only a cell too
    /// many gives away a comma that has split a number or a comment in two.
    fn refuse_split_decimal(&self, row: &Row) -> Read<()> {
        if self.table.delimiter != b',' || row.fields.len() <= self.table.header.fields.len() {
            return Ok(());
        }
        let criteria = self.rubric.criteria.iter().map(|one| &*one.name);
        let numeric = ["add", "days_late", "base"].into_iter().chain(criteria);
        let places = Vec::from_iter(numeric.map(|column| self.places[column]));
        for &place in places.iter().flatten() {
            let whole = row.get(place.checked_sub(1));
            let decimals = row.get(Some(place));
            let follows_a_number = places.contains(&place.checked_sub(1));
            let follows_a_comment =
                self.places["comment"] == place.checked_sub(1) && !whole.is_empty();
            let may_go_on = follows_a_comment || (follows_a_number && whole.parse::<i32>().is_ok());
            if may_go_on && decimals.parse::<u32>().is_ok() {
                let number = escape::name(&format!("{whole},{decimals}"));
                return Err(AdjustmentsMistake::SplitDecimal { number });
            }
        }
        Ok(())
    }
}
