//! Bringing a gradebook's columns in line with the marks that are published.

use super::delivery::{Delivery, State, Wanted};
use super::errands::Ending;
use crate::course::assignment::Assignment;
use crate::course::database::accounts::Account;
use crate::course::database::columns::{self, Column};
use crate::course::database::contexts::Context;
use crate::course::database::marks::{self, ToSend};
use crate::course::database::{deliveries, gradings, memberships};
use crate::course::state::Course;
use crate::lti::services::{Grade, LineItem, Score, Services};
use crate::lti::{Fault, path_of};
use jiff::Timestamp;
use rusqlite::Connection;
use std::collections::HashMap;
use sweepbox_basics::{Language, Result, sha256_hex};

/// After so many in a row the platform is taken to be down, and the rest wait for the next round.
const MOST_FAILURES: usize = 5;

struct Cell {
    account: Account,
    delivery: Delivery,
    /// In their language.
    comment: String,
    handed_in: Option<Timestamp>,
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
        if self.published_grading(assignment)?.is_none() {
            return Ok(Ending::Done);
        }
        // The columns that launches have named are served even if the list cannot be had.
        let listed = context
            .columns_url
            .as_ref()
            .map(|url| services.columns(url));
        if let Some(Ok(listed)) = &listed {
            self.write(|db| follow_list(db, context, assignment, listed))?;
        }
        let columns =
            self.read(|db| columns::of_assignment(db, context.number, assignment.number))?;
        if let Some(Err(error)) = listed.as_ref().filter(|_| columns.is_empty()) {
            return Err(error.clone());
        }
        let is_unlisted = |column: &Column| {
            let is_it = |item: &LineItem| path_of(&item.url) == path_of(&column.url);
            matches!(&listed, Some(Ok(listed)) if !listed.iter().any(is_it))
        };
        let mut ending = Ending::Done;
        for column in &columns {
            let outcome = self.fill_column(services, context, assignment, column);
            match fault_in(&outcome)? {
                Some(fault) if fault.is_final() && is_unlisted(column) => {
                    // Its activity was deleted. Another may have taken its place.
                    self.write(|db| columns::delete(db, column.number))?;
                    ending = ending.and(Ending::Unfinished(None));
                }
                Some(fault) => ending = ending.and(Ending::Unfinished(Some(fault))),
                None => ending = ending.and(outcome?),
            }
        }
        Ok(ending)
    }

    fn fill_column(
        &self,
        services: &mut Services<'_>,
        context: &Context,
        assignment: &Assignment,
        column: &Column,
    ) -> Result<Ending> {
        let language = self.words.language();
        let mut cells = self.read(|db| cells_of(db, context, assignment, column, language))?;
        // Nothing is sent blind: a teacher's grade may be there.
        self.read_back(services, column, &mut cells)?;
        // Those that keep failing go last, and so hold nobody up.
        cells.sort_by_key(|cell| cell.delivery.count_attempts());
        let mut has_sent = false;
        let mut failures = Vec::new();
        for cell in &mut cells {
            if failures.len() < MOST_FAILURES
                && matches!(cell.delivery.state(), Some(State::ToSend(_)))
            {
                has_sent = true;
                match self.send(services, column, cell)? {
                    Some(fault) if !fault.is_final() => failures.push(fault),
                    _ => failures.clear(),
                }
            }
        }
        if has_sent {
            self.read_back(services, column, &mut cells)?;
        }
        let is_open = |cell: &Cell| {
            matches!(
                cell.delivery.state(),
                Some(State::ToSend(_) | State::Unconfirmed)
            )
        };
        Ok(match cells.iter().any(is_open) {
            true => Ending::Unfinished(failures.pop()),
            false => Ending::Done,
        })
    }

    fn read_back(
        &self,
        services: &mut Services<'_>,
        column: &Column,
        cells: &mut [Cell],
    ) -> Result<()> {
        let grades = services.grades(&column.url)?;
        self.write(|db| {
            cells.iter_mut().try_for_each(
                |Cell {
                     account, delivery, ..
                 }| {
                    delivery.see(grades.get(&account.sub).copied());
                    deliveries::save(db, column.number, account.number, delivery)
                },
            )
        })
    }

    /// Returns what went wrong on the platform's side.
    fn send(
        &self,
        services: &mut Services<'_>,
        column: &Column,
        cell: &mut Cell,
    ) -> Result<Option<Fault>> {
        let Cell {
            account, delivery, ..
        } = cell;
        let Some(wanted) = delivery.wanted.clone() else {
            return Ok(None);
        };
        if !self
            .read(|db| deliveries::is_still_wanted(db, column.number, account.number, &wanted))?
        {
            return Ok(None);
        }
        let save = |delivery: &Delivery| {
            self.write(|db| deliveries::save(db, column.number, account.number, delivery))
        };
        delivery.begin_attempt();
        save(delivery)?;
        let score = Score {
            sub: &account.sub,
            grade: wanted.grade,
            comment: &cell.comment,
            handed_in: cell.handed_in,
            replaces_ours: delivery.found.is_some(),
        };
        let fault = fault_in(&services.post(&column.url, &score))?;
        delivery.end_attempt(fault.clone());
        save(delivery)?;
        Ok(fault)
    }
}

/// A launch says for sure whose column its activity has. The platform's list only says what was
/// once chosen, and a copy of an activity says the same. So the list is believed when a choice
/// changes, and for an assignment that has no column and only one that may be.
fn follow_list(
    db: &Connection,
    context: &Context,
    assignment: &Assignment,
    listed: &[LineItem],
) -> anyhow::Result<()> {
    let known = columns::of_context(db, context.number)?;
    let known = HashMap::<_, _>::from_iter(known.iter().map(|one| (path_of(&one.url), one)));
    let mut unclaimed = Vec::new();
    for item in listed {
        let column = known.get(&path_of(&item.url));
        let before = column.and_then(|column| column.resource_id.as_deref());
        let has_changed = before.is_some_and(|before| before != item.chosen());
        if has_changed {
            columns::assign(db, context.number, &item.url, None)?;
        }
        let is_free = has_changed || column.is_none_or(|column| column.assignment.is_none());
        if is_free && item.chosen().eq_ignore_ascii_case(&assignment.id) {
            unclaimed.push(item);
        }
    }
    if let [only] = unclaimed[..]
        && columns::of_assignment(db, context.number, assignment.number)?.is_empty()
    {
        columns::assign(db, context.number, &only.url, Some(assignment.number))?;
    }
    let note =
        |item: &LineItem| columns::set_resource_id(db, context.number, &item.url, item.chosen());
    listed.iter().try_for_each(note)
}

/// One for each account of the course that is someone. `language` is for those who never launched.
fn cells_of(
    db: &Connection,
    context: &Context,
    assignment: &Assignment,
    column: &Column,
    language: &Language,
) -> anyhow::Result<Vec<Cell>> {
    let mut known = deliveries::of_column(db, column.number)?;
    let published = gradings::published(db, assignment.number)?;
    let mut cells = Vec::new();
    for membership in memberships::of_context(db, context.number)? {
        let account = membership.account;
        let Some(person) = account.person else {
            continue;
        };
        let mark_in = |language| match &published {
            Some(grading) => marks::to_send(db, grading.number, person, language),
            None => Ok(None),
        };
        let english = Language::english();
        let wanted = mark_in(&english)?.map(
            |ToSend {
                 grading,
                 mark,
                 cap,
                 comment,
                 ..
             }| Wanted {
                grading,
                person,
                grade: Grade {
                    points: mark,
                    out_of: cap,
                },
                fingerprint: sha256_hex(format!("{mark} {cap} {comment}")),
            },
        );
        let own = mark_in(account.language.as_ref().unwrap_or(language))?;
        let handed_in = own.as_ref().and_then(|mark| mark.handed_in);
        let mut delivery = known.remove(&account.number).unwrap_or_default();
        delivery.wanted = wanted;
        cells.push(Cell {
            delivery,
            handed_in: handed_in.and_then(|moment| Timestamp::from_millisecond(moment).ok()),
            comment: own.map(|mark| mark.comment).unwrap_or_default(),
            account,
        });
    }
    Ok(cells)
}
