//! Putting an assignment's students into teams.

use super::assignment::Assignment;
use super::database::assignments::{self, AssignmentNumber};
use super::database::log::{self, Act, Subject};
use super::database::marks;
use super::database::parties::{self, Party};
use super::database::people::{self, Person, PersonNumber};
use super::database::submissions::{self, NO_KEY};
use super::database::teams::{self, TeamNumber};
use super::deed::Deed;
use super::refusal::Refusal;
use super::roster::{checked_title, is_padding};
use super::seen::Seen;
use super::state::Course;
use rusqlite::Connection;
use std::collections::{HashMap, HashSet};
use sweepbox_basics::{BadInput, Result, escape};

pub const MOST_MEMBERS: usize = 20;

pub struct TypedTeam {
    pub name: String,
    /// The id or the email of each.
    pub members: Vec<String>,
}

/// A line for each, such as `Pareja 1: 11, 12`. Without the colon, nothing would tell a team
/// that is called `1` from the student whose id that is.
pub fn parse(text: &str, file: &str) -> Result<Vec<TypedTeam>, BadInput> {
    let lines = (1..).zip(text.lines());
    let team = |(number, line): (usize, &str)| {
        let parts = line.rsplit_once(':').or(line.split_once('\t'));
        let (name, members) =
            parts.ok_or_else(|| BadInput::at(file, number, Refusal::BadTeamLine))?;
        let members = members.split(is_padding);
        Ok(TypedTeam {
            name: name.trim_matches(is_padding).into(),
            members: members
                .filter(|id| !id.is_empty())
                .map(Into::into)
                .collect(),
        })
    };
    lines
        .filter(|(_, line)| !line.chars().all(is_padding))
        .map(team)
        .collect()
}

/// As [`parse`] reads it.
pub fn text_of(parties: &[Party]) -> String {
    let teams = parties.iter().filter(|party| party.team.is_some());
    teams
        .map(|team| line_of(team.name(), team.people()) + "\n")
        .collect()
}

pub fn line_of<'a>(name: &str, members: impl IntoIterator<Item = &'a Person>) -> String {
    let ids = Vec::from_iter(members.into_iter().map(|person| &*person.id));
    format!("{name}: {}", ids.join(", "))
}

/// What the instructor knew, and allowed, on the page that changes the teams.
pub struct Consent {
    /// Of the [`text_of`] the teams.
    pub seen: Seen,
    pub may_change_what_counts: bool,
}

impl Consent {
    /// A program is asked nothing.
    pub fn of_a_program() -> Self {
        Self {
            seen: Seen::default(),
            may_change_what_counts: true,
        }
    }
}

impl Course {
    /// `typed` take the place of all that there were.
    pub fn set_teams(
        &self,
        assignment: &Assignment,
        typed: &[TypedTeam],
        consent: &Consent,
        act: Act,
    ) -> Result<()> {
        self.write(|db| replace(db, assignment.number, typed, consent, act))?;
        assignment.forget_leaderboard();
        Ok(())
    }
}

pub(super) fn replace(
    db: &Connection,
    assignment: AssignmentNumber,
    typed: &[TypedTeam],
    consent: &Consent,
    act: Act,
) -> anyhow::Result<()> {
    let before = parties::all(db, assignment)?;
    regroup(db, assignment, typed, &before, act)?;
    let after = parties::all(db, assignment)?;
    let [old, new] = [&before, &after].map(|parties| Seen::of(&text_of(parties)));
    consent.seen.refuse_stale_change(&old, &new)?;
    let names = whose_work_changes(&before, &after);
    if !names.is_empty() && !consent.may_change_what_counts {
        let names = escape::shorten(&names.join(" · "), 400);
        return Err(Refusal::TeamsChangeWork { names }.into());
    }
    Ok(())
}

/// The names of those for whom a submission counted, and no longer does.
fn whose_work_changes<'a>(before: &'a [Party], after: &[Party]) -> Vec<&'a str> {
    let now = after
        .iter()
        .flat_map(|party| party.people().map(|one| (one.number, party.counting)));
    let now = HashMap::<_, _>::from_iter(now);
    let with_work = before.iter().filter(|party| party.counting.is_some());
    let changed = with_work.flat_map(|party| {
        party
            .people()
            .filter(|one| now[&one.number] != party.counting)
    });
    changed.map(|one| &*one.name).collect()
}

fn regroup(
    db: &Connection,
    assignment: AssignmentNumber,
    typed: &[TypedTeam],
    before: &[Party],
    act: Act,
) -> anyhow::Result<()> {
    let new = checked(typed, &people::students(db)?)?;
    let team_of = store(db, assignment, &new, before)?;
    let mut affected = HashSet::new();
    for party in before {
        let old_team = party.team_number();
        let new_team = |person: &Person| team_of.get(&person.number).copied();
        let moved = Vec::from_iter(party.people().filter(|person| new_team(person) != old_team));
        if moved.is_empty() {
            continue;
        }
        keep_what_was_relied_on(db, party)?;
        affected.extend(party.people().map(|one| one.number));
        for person in moved {
            parties::set_team(db, assignment, person.number, new_team(person))?;
            let deed = new_team(person).map_or(Deed::TookOutOfTeam, |_| Deed::PutInTeam);
            log::add(
                db,
                act,
                Subject::assignment(assignment).about(person.number),
                deed,
            )?;
        }
    }
    teams::remove_the_empty(db)?;
    for party in parties::all(db, assignment)? {
        if party.people().any(|one| affected.contains(&one.number)) {
            parties::recount_after_a_move(db, &party)?;
        }
    }
    Ok(())
}

/// Returns the team of each member. One that stays keeps its number, and so its pseudonym. It
/// stays if all its members are still together, or else if its name does, with some of them.
fn store(
    db: &Connection,
    assignment: AssignmentNumber,
    new: &[Checked],
    before: &[Party],
) -> anyhow::Result<HashMap<PersonNumber, TeamNumber>> {
    let old_teams = before.iter().filter(|party| party.team.is_some());
    let old_team_of =
        old_teams.flat_map(|party| party.people().map(move |one| (one.number, party)));
    let old_team_of = HashMap::<_, _>::from_iter(old_team_of);
    let mut team_of = HashMap::new();
    for Checked { name, members } in new {
        let mut old = members.iter().filter_map(|member| old_team_of.get(member));
        let named = old.clone().find(|party| party.name() == name);
        let whole = old.find(|party| party.people().all(|one| members.contains(&one.number)));
        let number = match named.or(whole).and_then(|party| party.team_number()) {
            Some(team) => teams::rename(db, team, name).map(|()| team)?,
            None => teams::add(db, assignment, name)?,
        };
        team_of.extend(members.iter().map(|&person| (person, number)));
    }
    Ok(team_of)
}

/// For a team that is about to change. One member's earlier work becomes another's only if that
/// one was graded on it, and an extension passes only among the authors of work that needed it.
/// So a team that was typed by mistake leaves no trace.
fn keep_what_was_relied_on(db: &Connection, party: &Party) -> anyhow::Result<()> {
    let Some(counting) = submissions::counting(db, NO_KEY, party)? else {
        return Ok(());
    };
    for person in party.people() {
        if marks::was_graded_for(db, counting.id, person.number)? {
            submissions::add_author(db, party, counting.id, person.number)?;
        }
    }
    let schedule = assignments::settings(db, party.assignment)?.schedule;
    if schedule.days_late(counting.received) == 0 {
        return Ok(());
    }
    let authors = submissions::authors_of(db, counting.id)?;
    let mut of_authors = party.clone();
    of_authors
        .members
        .retain(|one| authors.contains(&one.person.number));
    parties::share_extension(db, &of_authors)
}

struct Checked {
    name: String,
    members: Vec<PersonNumber>,
}

fn checked(typed: &[TypedTeam], students: &[Person]) -> Result<Vec<Checked>, Refusal> {
    // `None` for an email that several have. An id comes later, and so wins.
    let mut known: HashMap<String, Option<&Person>> = HashMap::new();
    for student in students.iter().filter(|one| !one.email.is_empty()) {
        let by_email = known.entry(student.email.to_lowercase());
        by_email
            .and_modify(|one| *one = None)
            .or_insert(Some(student));
    }
    known.extend(
        students
            .iter()
            .map(|one| (one.id.to_lowercase(), Some(one))),
    );

    let mut names = HashSet::new();
    let mut placed = HashSet::new();
    let mut teams = Vec::new();
    for team in typed {
        let name = checked_title(&team.name)?;
        if name.is_empty() || !names.insert(name.to_lowercase()) {
            return Err(Refusal::BadTeamName { name });
        }
        if team.members.len() > MOST_MEMBERS {
            return Err(Refusal::TeamTooLarge {
                name,
                most: MOST_MEMBERS,
            });
        }
        let mut members = Vec::new();
        for id in &team.members {
            let Some(Some(student)) = known.get(&id.trim().to_lowercase()) else {
                return Err(Refusal::UnknownMember {
                    name,
                    id: escape::name(id),
                });
            };
            if !placed.insert(student.number) {
                return Err(Refusal::InTwoTeams {
                    name,
                    id: student.id.clone(),
                });
            }
            members.push(student.number);
        }
        teams.push(Checked { name, members });
    }
    Ok(teams)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_however_its_members_are_parted_and_never_without_its_name() {
        for text in [
            "P: 1: 11, 12\n",
            "\r\nP: 1:11;12;\r\n",
            "P: 1: 11\t12",
            ",,\n\"P: 1: 11\",\"12\"",
        ] {
            let [TypedTeam { name, members }] = &parse(text, "f").unwrap()[..] else {
                panic!("{text}");
            };
            assert_eq!(format!("{name}|{}", members.join("|")), "P: 1|11|12");
        }
        assert_eq!(
            parse("A\t11\t12\n1,13,14", "f").err().unwrap().line(),
            Some(2)
        );
    }
}
