//! Bringing a gradebook's column in line with the marks that are published.

use super::delivery::{Delivery, Owner, State, Wanted};
use super::errands::Ending;
use crate::course::assignment::Assignment;
use crate::course::database::accounts::Account;
use crate::course::database::columns::{self, Column};
use crate::course::database::contexts::Context;
use crate::course::database::gradings::Grading;
use crate::course::database::marks::{self, ToSend};
use crate::course::database::{deliveries, memberships};
use crate::course::state::Course;
use crate::lti::services::{Grade, Score, Services};
use crate::lti::{Fault, path_of};
use jiff::Timestamp;
use rusqlite::Connection;
use std::time::{Duration, Instant};
use sweepbox_basics::{Language, Result, sha256_hex};

/// After so many in a row the platform is taken to be down, and the rest wait for the next round.
const MOST_FAILURES: usize = 5;
/// No mark is sent on an older reading of the column, since a teacher may be typing in it.
const READING_LASTS: Duration = Duration::from_secs(5);

struct Cell {
    account: Account,
    wanted: Option<Wanted>,
    /// In their language.
    comment: String,
    handed_in: Option<Timestamp>,
    /// As it was last stored.
    delivery: Delivery,
}

/// One pass over one column.
struct Round<'a, 'b> {
    course: &'a Course,
    services: &'a mut Services<'b>,
    column: &'a Column,
    cells: Vec<Cell>,
}

/// A failure of the platform's, as a value. One of our own is passed on.
fn fault_in<T>(outcome: &Result<T>) -> Result<Option<Fault>> {
    match outcome {
        Ok(_) => Ok(None),
        Err(error) => Ok(Some(error.mistake().cloned().ok_or_else(|| error.clone())?)),
    }
}

impl Course {
    pub(super) fn send_marks(
        &self,
        services: &mut Services<'_>,
        context: &Context,
        assignment: &Assignment,
    ) -> Result<Ending> {
        let Some(grading) = self.published_grading(assignment)? else {
            return Ok(Ending::Done);
        };
        // A column that a launch has named is served even if the list cannot be had.
        let listed = self.list_columns(services, context);
        let Some(column) =
            self.column_for(context, assignment, listed.as_deref().unwrap_or_default())?
        else {
            return listed.map(|_| Ending::Done);
        };
        let language = self.words.language();
        let round = Round {
            course: self,
            services,
            column: &column,
            cells: self.read(|db| cells_of(db, context, assignment, &grading, language))?,
        };
        let outcome = round.run();
        let path = path_of(&column.url);
        let is_unlisted = context.columns_url.is_some()
            && listed.is_ok_and(|all| all.iter().all(|item| path_of(&item.url) != path));
        if is_unlisted && fault_in(&outcome)?.is_some_and(|fault| fault.is_final()) {
            // Its activity was deleted. Another may have taken its place.
            self.write(|db| columns::delete(db, column.number))?;
            return Ok(Ending::Unfinished);
        }
        outcome
    }
}

impl Cell {
    fn is_to_send(&self) -> bool {
        matches!(self.delivery.state(), Some(State::ToSend(_)))
    }
}

impl Round<'_, '_> {
    fn run(mut self) -> Result<Ending> {
        // Nothing is sent blind: a teacher's grade may be there.
        let mut read_at = self.read_column()?;
        // Those that keep failing go last, and so hold nobody up.
        self.cells
            .sort_by_key(|cell| cell.delivery.count_attempts());
        let has_any = self.cells.iter().any(Cell::is_to_send);
        let mut failures_in_a_row = 0;
        for index in 0..self.cells.len() {
            if failures_in_a_row == MOST_FAILURES || !self.cells[index].is_to_send() {
                continue;
            }
            if read_at.elapsed() > READING_LASTS {
                read_at = self.read_column()?;
            }
            self.send(index)?;
            failures_in_a_row = if self.cells[index].is_to_send() {
                failures_in_a_row + 1
            } else {
                0
            };
        }
        if has_any {
            self.read_column()?;
        }
        let is_open =
            |cell: &Cell| cell.is_to_send() || cell.delivery.state() == Some(State::Unconfirmed);
        Ok(if self.cells.iter().any(is_open) {
            Ending::Unfinished
        } else {
            Ending::Done
        })
    }

    /// Returns when it had been read.
    fn read_column(&mut self) -> Result<Instant> {
        let grades = self.services.grades(&self.column.url)?;
        self.course.write(|db| {
            for cell in &mut self.cells {
                cell.delivery =
                    deliveries::change(db, self.column.number, cell.account.number, |delivery| {
                        delivery.wanted.clone_from(&cell.wanted);
                        delivery.see(grades.get(&cell.account.sub).copied());
                    })?;
            }
            Ok(Instant::now())
        })
    }

    /// Unless the reading or the instructor has just said otherwise.
    fn send(&mut self, index: usize) -> Result<()> {
        let cell = &mut self.cells[index];
        let (column, account) = (self.column.number, cell.account.number);
        let Some(wanted) = cell.wanted.as_ref().filter(|_| cell.is_to_send()) else {
            return Ok(());
        };
        if !self
            .course
            .read(|db| deliveries::is_still_wanted(db, column, account, wanted))?
        {
            return Ok(());
        }
        self.course
            .write(|db| deliveries::change(db, column, account, Delivery::begin_attempt))?;
        let score = Score {
            sub: &cell.account.sub,
            grade: wanted.grade,
            comment: &cell.comment,
            handed_in: cell.handed_in,
            replaces_ours: cell.delivery.found.is_some(),
        };
        let fault = fault_in(&self.services.post(&self.column.url, &score))?;
        let end = |delivery: &mut Delivery| delivery.end_attempt(fault);
        cell.delivery = self
            .course
            .write(|db| deliveries::change(db, column, account, end))?;
        Ok(())
    }
}

/// One for each account of the course. `language` is for those who never launched.
fn cells_of(
    db: &Connection,
    context: &Context,
    assignment: &Assignment,
    grading: &Grading,
    language: &Language,
) -> anyhow::Result<Vec<Cell>> {
    let mut cells = Vec::new();
    for membership in memberships::of_context(db, context.number)? {
        let account = membership.account;
        let mark_in = |language: &Language| match account.person {
            Some(person) => marks::to_send(db, grading.number, person, language),
            None => Ok(None),
        };
        // Always of the English one, so that a launch in another language sends nothing again.
        let english = mark_in(&Language::english())?;
        let owner = account.person.map(|person| Owner {
            person,
            assignment: assignment.number,
        });
        let own = mark_in(account.language.as_ref().unwrap_or(language))?;
        let handed_in = own.as_ref().and_then(|mark| mark.handed_in);
        cells.push(Cell {
            wanted: owner
                .zip(english)
                .map(|(owner, mark)| wanted(grading, owner, &mark)),
            handed_in: handed_in.and_then(|moment| Timestamp::from_millisecond(moment).ok()),
            comment: own.map(|mark| mark.comment).unwrap_or_default(),
            delivery: Delivery::default(),
            account,
        });
    }
    Ok(cells)
}

fn wanted(grading: &Grading, owner: Owner, to_send: &ToSend) -> Wanted {
    let ToSend {
        mark, cap, comment, ..
    } = to_send;
    Wanted {
        grading: grading.number,
        owner,
        grade: Grade {
            points: *mark,
            out_of: *cap,
        },
        fingerprint: sha256_hex(format!("{mark} {cap} {comment}")),
    }
}
