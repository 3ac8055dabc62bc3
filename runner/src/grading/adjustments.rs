//! The instructor's private decisions about single students.

use crate::basics::table::{self, Row};
use crate::basics::{error::BadInput, escape};
use std::collections::{BTreeMap, HashSet};

#[derive(Default)]
pub struct Adjustments {
    file: String,
    by_id: BTreeMap<String, Adjustment>,
}

#[derive(Default)]
pub struct Adjustment {
    line: usize,
    /// The final mark, and why.
    pub mark: Option<(f64, String)>,
    /// Which of several files counts.
    pub file: Option<String>,
    /// Takes the place of the scale, so that the score decides only the bonus.
    pub base: Option<f64>,
}

impl Adjustments {
    pub const COLUMNS: [&str; 6] = ["id", "name", "override", "reason", "file", "base"];

    /// `ids` are those of the class, and no mark may be above `cap`.
    pub fn parse(text: &str, file: &str, ids: &[&str], cap: f64) -> Result<Self, BadInput> {
        let usage = || {
            format!(
                "the first row names the columns: {}",
                Self::COLUMNS.join(",")
            )
        };
        let table = table::parse(text, file, |row| row.column(&["id"]).is_some())?;
        let table = table
            .ok_or_else(|| BadInput::new(format!("{file} has no column `id`")).hint(usage()))?;
        for (index, heading) in table.header.fields.iter().enumerate() {
            let name = table::fold(&heading.text);
            // Any other column may be a decision under a wrong name, which must not go unheeded.
            let unused = ["notes", "remarks", "comments", "email", "group"].contains(&&*name)
                || name.is_empty() && table.rows.iter().all(|row| row.get(Some(index)).is_empty());
            if !unused
                && (!Self::COLUMNS.contains(&&*name)
                    || table.header.column(&[&name]) != Some(index))
            {
                let message = format!(
                    "column {}, `{}`, is unknown or repeated",
                    index + 1,
                    escape::name(&heading.text)
                );
                return Err(BadInput::at(file, table.header.line, message).hint(usage()));
            }
        }
        let known: HashSet<&str> = ids.iter().copied().collect();
        let mut by_id = BTreeMap::new();
        for row in &table.rows {
            let cell = |name| row.get(table.header.column(&[name]));
            let Some(adjustment) = Adjustment::of(row, cell, file, cap)? else {
                continue;
            };
            // An id may come back as the gradebook wrote it, guarded against being read as a formula.
            let typed = cell("id");
            let id = known.get(typed).or_else(|| {
                ids.iter()
                    .find(|id| escape::cell(id).trim() == typed || id.trim() == typed)
            });
            let id = id.ok_or_else(|| {
                // An id that is only spelt alike may be a classmate's.
                let is_meant = |id: &str| table::fold(id) == table::fold(typed);
                let near = ids
                    .iter()
                    .find(|id| is_meant(id) || id.strip_suffix(".wasm").is_some_and(is_meant));
                let hint = near.map_or("copy the id from gradebook.csv".into(), |id| {
                    format!("did you mean `{id}`?")
                });
                BadInput::at(
                    file,
                    row.line,
                    format!("no submission has the id `{}`", escape::name(typed)),
                )
                .hint(hint)
            })?;
            if let Some(Adjustment { line, .. }) = by_id.insert((*id).to_owned(), adjustment) {
                return Err(
                    BadInput::at(file, row.line, format!("`{id}` is also on line {line}"))
                        .hint("keep one row for each student"),
                );
            }
        }
        Ok(Self {
            file: file.into(),
            by_id,
        })
    }

    pub fn of(&self, id: &str) -> &Adjustment {
        static NONE: Adjustment = Adjustment {
            line: 0,
            mark: None,
            file: None,
            base: None,
        };
        self.by_id.get(id).unwrap_or(&NONE)
    }

    /// An error about the row of `id`.
    pub fn error(&self, id: &str, message: impl std::fmt::Display) -> BadInput {
        BadInput::at(&self.file, self.of(id).line, message)
    }
}

impl Adjustment {
    /// `None` for a row that decides nothing.
    fn of<'a>(
        row: &Row,
        cell: impl Fn(&'static str) -> &'a str,
        file: &str,
        cap: f64,
    ) -> Result<Option<Self>, BadInput> {
        let mark = |column| match cell(column) {
            "" => Ok(None),
            text => table::number(text)
                .filter(|mark| (0.0..=cap).contains(mark))
                .map(Some)
                .ok_or_else(|| {
                    let message = format!(
                        "the {column} `{}` is not a mark from 0 to {cap}",
                        escape::name(text)
                    );
                    BadInput::at(file, row.line, message)
                        .hint("write a plain number, or raise the rubric's cap")
                }),
        };
        let (overridden, base, reason) = (mark("override")?, mark("base")?, cell("reason"));
        // An unquoted `7,5` leaves its 5 where the reason should be.
        if overridden.is_some() && !reason.contains(char::is_alphabetic) {
            let error = BadInput::at(file, row.line, "an override needs a reason, in words");
            return Err(error
                .hint("fill in the `reason` column; between commas, write 7.5 rather than 7,5"));
        }
        if overridden.is_none() && table::number(reason).is_some() {
            let error = BadInput::at(
                file,
                row.line,
                format!("the reason `{reason}` is a number, and the override is empty"),
            );
            return Err(
                error.hint("move the mark to the `override` column, and give the reason in words")
            );
        }
        let chosen = Some(cell("file").replace('\\', "/")).filter(|file| !file.is_empty());
        let decides = overridden.is_some() || base.is_some() || chosen.is_some();
        Ok(decides.then(|| Self {
            line: row.line,
            mark: overridden.map(|mark| (mark, reason.into())),
            file: chosen,
            base,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Adjustments, String> {
        Adjustments::parse(text, "a", &["ana.wasm", "=bo"], 10.0).map_err(|error| error.to_string())
    }

    #[test]
    fn any_spreadsheets_style_is_read() {
        for text in [
            "id,override,reason,base,Remarks\nana.wasm,7.5,late,,ill\n'=bo,,,6\ngone,,,",
            "Week 3;;\n Base ;ID;Override;Reason;\n;ana.wasm;7,5;late\n6,0;=bo",
        ] {
            let adjustments = parse(text).unwrap();
            assert_eq!(
                (&adjustments.of("ana.wasm").mark, adjustments.of("=bo").base),
                (&Some((7.5, "late".into())), Some(6.0))
            );
        }
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("id,overide\n", "line 1: column 2, `overide`, is unknown"),
            (
                "id,base,base\n",
                "line 1: column 3, `base`, is unknown or repeated",
            ),
            (
                "id,override,reason\nana.wasm,7,5",
                "line 2: an override needs a reason",
            ),
            (
                "id,base\nana.wasm,85",
                "line 2: the base `85` is not a mark from 0 to 10",
            ),
            (
                "id,override,reason\nana.wasm,,7.5",
                "line 2: the reason `7.5` is a number",
            ),
            ("id,base\nane.wasm,8", "copy the id from gradebook.csv"),
            ("id,base\nana,8", "did you mean `ana.wasm`?"),
            ("id,base\n=bo,8\n=bo,9", "line 3: `=bo` is also on line 2"),
            ("ana.wasm,8", "has no column `id`"),
        ] {
            let error = parse(text).err().unwrap();
            assert!(error.contains(expected), "{error}");
        }
    }
}
