//! Which column of a gradebook takes an assignment's marks.
//!
//! A launch says for sure whose column its activity has. The platform's list of columns only says
//! what was once chosen for each, and a copy of an activity says the same. So the list is believed
//! when a choice changes, and for an assignment that has no column and only one that may be.

use crate::course::assignment::Assignment;
use crate::course::database::columns::{self, Column};
use crate::course::database::contexts::Context;
use crate::course::database::errands;
use crate::course::state::Course;
use crate::lti::path_of;
use crate::lti::services::{LineItem, Services};
use rusqlite::Connection;
use std::collections::HashMap;
use sweepbox_basics::Result;

impl Course {
    /// Empty if the platform has not said where its list is.
    pub(super) fn list_columns(
        &self,
        services: &mut Services<'_>,
        context: &Context,
    ) -> Result<Vec<LineItem>> {
        let Some(url) = &context.columns_url else {
            return Ok(Vec::new());
        };
        let listed = services.columns(url)?;
        self.write(|db| self.note_choices(db, context, &listed))?;
        Ok(listed)
    }

    fn note_choices(
        &self,
        db: &Connection,
        context: &Context,
        listed: &[LineItem],
    ) -> anyhow::Result<()> {
        let known = known_by_path(db, context)?;
        for item in listed {
            let Some(column) = known.get(&path_of(&item.url)) else {
                continue;
            };
            let before = column.resource_id.as_deref();
            let is_new_choice = before.is_some_and(|before| before != item.chosen());
            let chosen = self.assignment_with_id(item.chosen());
            if is_new_choice && chosen.map(|one| one.number) != column.assignment {
                columns::assign(db, context.number, &column.url, None)?;
                errands::ask_for_marks(db, None)?;
            }
            columns::set_resource_id(db, context.number, &column.url, item.chosen())?;
        }
        Ok(())
    }

    /// Of several, only the first: the marks would otherwise count twice in the course's total.
    pub(super) fn column_for(
        &self,
        context: &Context,
        assignment: &Assignment,
        listed: &[LineItem],
    ) -> Result<Option<Column>> {
        self.write(|db| {
            let own = || columns::of_assignment(db, context.number, assignment.number);
            if let Some(first) = own()?.into_iter().next() {
                return Ok(Some(first));
            }
            let known = known_by_path(db, context)?;
            let may_be_it = |item: &&LineItem| {
                let column = known.get(&path_of(&item.url));
                item.chosen().eq_ignore_ascii_case(&assignment.id)
                    && column.is_none_or(|it| it.assignment.is_none())
            };
            if let [only] = Vec::from_iter(listed.iter().filter(may_be_it))[..] {
                columns::assign(db, context.number, &only.url, Some(assignment.number))?;
                columns::set_resource_id(db, context.number, &only.url, only.chosen())?;
            }
            Ok(own()?.pop())
        })
    }
}

fn known_by_path(db: &Connection, context: &Context) -> anyhow::Result<HashMap<String, Column>> {
    let known = columns::of_context(db, context.number)?.into_iter();
    Ok(known.map(|column| (path_of(&column.url), column)).collect())
}
