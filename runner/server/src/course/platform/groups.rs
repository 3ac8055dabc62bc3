//! A platform's groups, offered as teams.
//!
//! Only a launch tells someone's groups, and only by their ids. Pairs and laboratories come mixed.

use crate::course::assignment::Assignment;
use crate::course::database::log::Act;
use crate::course::database::parties::{self, Party};
use crate::course::database::people::{Person, name_order};
use crate::course::database::{contexts, memberships};
use crate::course::state::Course;
use crate::course::teams::{self, Consent, MOST_MEMBERS, TypedTeam};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;
use sweepbox_basics::Result;

const SIZES_OF_A_LIKELY_TEAM: RangeInclusive<usize> = 2..=4;

#[derive(Default)]
pub struct Groups {
    /// The smallest first. Those that are teams already are left out.
    pub offered: Vec<Group>,
    /// How many students have not launched, so that they may be missing from a group.
    pub count_unknown: usize,
}

pub struct Group {
    pub id: String,
    pub members: Vec<Person>,
    /// Whether it is small, and each of its members' other groups is larger.
    pub is_likely_a_team: bool,
}

impl Course {
    /// `parties` are an assignment's.
    pub fn groups(&self, parties: &[Party]) -> Result<Groups> {
        let students = parties.iter().flat_map(Party::people);
        let students = HashMap::<_, _>::from_iter(students.map(|one| (one.number, one)));
        let mut by_id = BTreeMap::<_, Vec<Person>>::new();
        let mut count_unknown = 0;
        for context in self.read(contexts::accepted)? {
            for member in self.read(|db| memberships::of_context(db, context.number))? {
                let student = member
                    .account
                    .person
                    .and_then(|number| students.get(&number));
                let Some(&student) = student.filter(|_| !member.has_left) else {
                    continue;
                };
                count_unknown += usize::from(member.groups.is_none());
                for id in member.groups.into_iter().flatten() {
                    by_id
                        .entry((context.number, id))
                        .or_default()
                        .push(student.clone());
                }
            }
        }
        let groups = by_id.into_iter().map(|((_, id), members)| Group {
            id,
            members,
            is_likely_a_team: false,
        });
        Ok(Groups {
            offered: offered(groups.collect(), parties),
            count_unknown,
        })
    }

    /// The teams that there are stay, less those who are in a `chosen` one.
    pub fn add_teams(
        &self,
        assignment: &Assignment,
        chosen: Vec<TypedTeam>,
        consent: &Consent,
        act: Act,
    ) -> Result<()> {
        self.write(|db| {
            let all = with_the_rest(chosen, &parties::all(db, assignment.number)?);
            teams::replace(db, assignment.number, &all, consent, act)
        })?;
        assignment.forget_leaderboard();
        Ok(())
    }
}

fn offered(mut groups: Vec<Group>, parties: &[Party]) -> Vec<Group> {
    let numbers = |people: &mut dyn Iterator<Item = &Person>| {
        let mut numbers = Vec::from_iter(people.map(|one| one.number));
        numbers.sort();
        numbers
    };
    groups.sort_by_key(|group| group.members.len());
    let mut seen = HashSet::new();
    groups.retain(|group| seen.insert(numbers(&mut group.members.iter())));

    let mut sizes = HashMap::<_, Vec<usize>>::new();
    for group in &groups {
        for member in &group.members {
            sizes
                .entry(member.number)
                .or_default()
                .push(group.members.len());
        }
    }
    let teams = HashSet::<_>::from_iter(parties.iter().map(|party| numbers(&mut party.people())));
    let in_a_team = parties.iter().filter(|party| party.team.is_some());
    let in_a_team =
        HashSet::<_>::from_iter(in_a_team.flat_map(Party::people).map(|one| one.number));
    groups.retain(|group| {
        (2..=MOST_MEMBERS).contains(&group.members.len())
            && !teams.contains(&numbers(&mut group.members.iter()))
    });
    for group in &mut groups {
        let size = group.members.len();
        let has_no_other = |member: &Person| {
            let as_small = sizes[&member.number].iter().filter(|other| **other <= size);
            as_small.count() == 1 && !in_a_team.contains(&member.number)
        };
        group.is_likely_a_team =
            SIZES_OF_A_LIKELY_TEAM.contains(&size) && group.members.iter().all(has_no_other);
        group.members.sort_by_cached_key(name_order);
    }
    groups
}

fn with_the_rest(chosen: Vec<TypedTeam>, parties: &[Party]) -> Vec<TypedTeam> {
    let moved = HashSet::<_>::from_iter(chosen.iter().flat_map(|team| team.members.clone()));
    let rest = |party: &Party| {
        let ids = party.people().map(|one| one.id.clone());
        TypedTeam {
            name: party.name().into(),
            members: ids.filter(|id| !moved.contains(id)).collect(),
        }
    };
    let old = parties.iter().filter(|party| party.team.is_some());
    let mut all = Vec::from_iter(old.map(rest).filter(|team| !team.members.is_empty()));
    let mut names = HashSet::<_>::from_iter(all.iter().map(|team| team.name.to_lowercase()));
    for mut team in chosen {
        // The team that a group once gave may still have someone who has left the group.
        let own = team.name.clone();
        let mut copies = 2..;
        while !names.insert(team.name.to_lowercase()) {
            team.name = format!(
                "{own} ({})",
                copies.next().expect("the numbers are endless")
            );
        }
        all.push(team);
    }
    all
}
