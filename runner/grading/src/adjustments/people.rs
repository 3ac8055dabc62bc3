//! Whom a row of the adjustments is about.

use super::mistakes::AdjustmentsMistake;
use std::collections::{BTreeSet, HashMap};
use sweepbox_basics::escape;
use sweepbox_basics::table::fold;

#[derive(Clone, Copy)]
pub struct Identity<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

/// What becomes of a row whose id is not known.
#[derive(Clone, Copy, PartialEq)]
pub enum Strangers {
    Refused,
    /// A shard has no worksheet, so only `merge` can tell who handed in nothing.
    LeftToMerge,
}

/// All of a class.
pub struct People<'a> {
    ids: BTreeSet<&'a str>,
    ids_by_name: HashMap<String, Vec<&'a str>>,
    /// The ids that earlier runs knew, with their names where a resubmission gets a new id.
    /// A row may outlast its student.
    pub former: HashMap<&'a str, &'a str>,
    pub strangers: Strangers,
}

/// A row that is not plainly one student's.
pub(super) struct Unclear<'a> {
    pub mistake: AdjustmentsMistake,
    /// The ids of those whom it may be meant for.
    pub suspects: Vec<&'a str>,
}

impl<'a> People<'a> {
    pub fn of(people: &[Identity<'a>]) -> Self {
        let mut ids_by_name: HashMap<String, Vec<&str>> = HashMap::new();
        for Identity { id, name } in people {
            ids_by_name.entry(fold(name)).or_default().push(id);
        }
        ids_by_name.remove("");
        Self {
            ids: people.iter().map(|person| person.id).collect(),
            ids_by_name,
            former: HashMap::new(),
            strangers: Strangers::Refused,
        }
    }

    pub(super) fn has_left(&self, typed: &str) -> bool {
        self.former.contains_key(typed)
    }

    /// Of the row that has this `typed` id and this `name`.
    pub(super) fn id_of(&self, typed: &str, name: &str) -> Result<&'a str, Unclear<'a>> {
        let mut named = self.ids_named(name);
        let Some(id) = self.id_typed_as(typed) else {
            let closest = self.closest_to(typed);
            named.extend(closest);
            named.extend(
                self.former
                    .get(typed)
                    .iter()
                    .flat_map(|it| self.ids_named(it)),
            );
            let mistake = AdjustmentsMistake::UnknownId {
                id: escape::name(typed),
                closest: named.last().map(|id| (*id).into()),
            };
            return Err(Unclear {
                mistake,
                suspects: named,
            });
        };
        if named.is_empty() || named.contains(&id) {
            return Ok(id);
        }
        let mistake = AdjustmentsMistake::NameOfAnother {
            name: escape::name(name),
            id: id.into(),
            own_id: named[0].into(),
        };
        named.push(id);
        Err(Unclear {
            mistake,
            suspects: named,
        })
    }

    fn ids_named(&self, name: &str) -> Vec<&'a str> {
        self.ids_by_name
            .get(&fold(name))
            .cloned()
            .unwrap_or_default()
    }

    fn id_typed_as(&self, typed: &str) -> Option<&'a str> {
        // An id may come back as the gradebook wrote it, guarded against being read as a formula.
        let is_written_so = |id: &&&str| escape::cell(id).trim() == typed || id.trim() == typed;
        let exact = self.ids.get(typed);
        exact
            .or_else(|| self.ids.iter().find(is_written_so))
            .copied()
    }

    /// An id that is only spelt alike may be a classmate's, so it is only suggested.
    fn closest_to(&self, typed: &str) -> Option<&'a str> {
        let is_alike = |id: &str| fold(id) == fold(typed);
        let ids = || self.ids.iter().copied();
        let of_participant = typed.rsplit(' ').next();
        ids()
            .find(|id| is_alike(id) || id.strip_suffix(".wasm").is_some_and(is_alike))
            .or_else(|| ids().find(|id| Some(*id) == of_participant))
    }
}
