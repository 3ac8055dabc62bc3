//! The instructor's word on a platform's course. Any of its teachers can launch from one of their own.

use super::newcomers::remove_untouched;
use crate::course::database::contexts::{self, Context, ContextNumber};
use crate::course::database::errands::{self, Errand};
use crate::course::database::log::{self, Act, Subject};
use crate::course::database::{accounts, memberships, platforms, sessions};
use crate::course::deed::Deed;
use crate::course::state::Course;
use rusqlite::Connection;
use sweepbox_basics::Result;

pub struct ContextState {
    pub context: Context,
    pub issuer: String,
    /// The reading of its roster.
    pub errand: Option<Errand>,
}

impl Course {
    /// The oldest first.
    pub fn contexts(&self) -> Result<Vec<ContextState>> {
        self.read(|db| {
            let state = |context: Context| {
                Ok(ContextState {
                    issuer: platforms::with_number(db, context.platform)?.issuer,
                    errand: errands::of(db, context.number, None)?,
                    context,
                })
            };
            contexts::all(db)?.into_iter().map(state).collect()
        })
    }

    pub fn has_accepted_context(&self) -> Result<bool> {
        Ok(!self.read(contexts::accepted)?.is_empty())
    }

    /// Accepting it again reads its roster again.
    pub fn accept_context(&self, number: ContextNumber, act: Act) -> Result<Context> {
        self.write(|db| {
            if !contexts::with_number(db, number)?.is_accepted {
                contexts::set_accepted(db, number, true)?;
                log::add(db, act, Subject::course(), Deed::AcceptedContext { number })?;
                errands::ask_for_marks(db, None)?;
            }
            errands::ask_for_roster(db, number)?;
            contexts::with_number(db, number)
        })
    }

    pub fn ask_for_roster(&self, number: ContextNumber) -> Result<()> {
        self.write(|db| errands::ask_for_roster(db, number))
    }

    pub fn stop_accepting_context(&self, number: ContextNumber, act: Act) -> Result<()> {
        self.write(|db| {
            if contexts::with_number(db, number)?.is_accepted {
                shut_out(db, number)?;
                log::add(db, act, Subject::course(), Deed::DroppedContext { number })?;
            }
            Ok(())
        })
    }
}

/// Nobody loses work. Those who were only ever a line of its roster go with it.
pub(super) fn shut_out(db: &Connection, context: ContextNumber) -> anyhow::Result<()> {
    contexts::set_accepted(db, context, false)?;
    sessions::end_all_from(db, context)?;
    errands::delete_all(db, context)?;
    memberships::delete_all(db, context)?;
    for account in accounts::adrift(db)? {
        if let Some(person) = account.person
            && accounts::has_untouched_person(db, account.number)?
        {
            remove_untouched(db, person)?;
        }
    }
    accounts::delete_those_nobody_needs(db)
}
