//! Reading a platform's roster, so that those who never came are listed too.

use super::candidates::candidates_for;
use super::forgetting::was_erased;
use super::newcomers;
use crate::course::database::contexts::{self, Context};
use crate::course::database::erased::Erased;
use crate::course::database::people::{self, MOST_STUDENTS};
use crate::course::database::{accounts, errands, memberships};
use crate::course::refusal::Refusal;
use crate::course::roster::Index;
use crate::course::state::Course;
use crate::lti::Standing;
use crate::lti::services::{Member, Services};
use rusqlite::Connection;
use sweepbox_basics::Result;

impl Course {
    /// Nothing changes unless every page has come.
    pub(super) fn read_roster(
        &self,
        services: &mut Services<'_>,
        issuer: &str,
        context: &Context,
        url: &str,
    ) -> Result<()> {
        let members = services.members(url)?;
        self.write(|db| {
            if contexts::with_number(db, context.number)?.is_accepted {
                take_in(db, issuer, context, &members)?;
            }
            Ok(())
        })
    }
}

fn take_in(
    db: &Connection,
    issuer: &str,
    context: &Context,
    members: &[Member],
) -> anyhow::Result<()> {
    if members.len() > MOST_STUDENTS {
        return Err(Refusal::RosterFull {
            most: MOST_STUDENTS,
        }
        .into());
    }
    let erased = Erased::in_course(db)?;
    let students = people::students_unknown_to(db, issuer)?;
    let students = Index::of(&students);
    let mut has_news = false;
    memberships::all_leave(db, context.number)?;
    for member in members.iter().filter(|member| member.is_active()) {
        // A teacher gets a role by coming in, and never by being listed.
        let is_learner = member.standing() == Standing::Learner;
        let is_known = accounts::with_sub(db, issuer, &member.who.sub)?.is_some();
        if !is_known && (!is_learner || was_erased(&erased, issuer, &member.who)?) {
            continue;
        }
        let account = accounts::note(db, issuer, &member.who)?;
        has_news |= memberships::note(db, context.number, account.number)?;
        // One who may be on the roster already waits for the instructor's word. They go on waiting
        // when nobody is left whom they may be, since that student may have been erased.
        if !is_known && candidates_for(&account, &students).is_empty() {
            newcomers::enrol(db, &account)?;
        }
    }
    people::refuse_if_too_many(db)?;
    accounts::delete_those_nobody_needs(db)?;
    if has_news {
        errands::ask_for_marks(db, None)?;
    }
    Ok(())
}
