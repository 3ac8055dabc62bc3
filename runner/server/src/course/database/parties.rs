//! Who hands in together, and which of their submissions counts.
//!
//! A party has every submission of which one of its members is an author. So whoever is moved
//! takes their work along, and leaves it behind too.

use super::assignments::AssignmentNumber;
use super::people::{self, Person, PersonNumber};
use super::submissions::{Submission, SubmissionId};
use super::teams::{Team, TeamNumber};
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Params, ToSql, params};
use std::collections::HashMap;
use sweepbox_basics::table::fold;

/// The ids of a party's submissions. `?1` is its assignment, and `?2` its [`Party::numbers`].
pub const SUBMISSIONS: &str = "(SELECT submission FROM authors
    WHERE assignment = ?1 AND person IN (SELECT value FROM json_each(?2)))";

const MEMBERS: &str = "(SELECT value FROM json_each(?2))";

/// The condition of [`best_where`] for the chosen submission, and for each member's latest.
const IS_CURRENT: &str = "(id IS ?3 OR id IN (
    SELECT max(submission) FROM authors JOIN submissions ON id = submission
    WHERE authors.assignment = ?1 AND authors.person IN (SELECT value FROM json_each(?2))
        AND NOT is_set_aside
    GROUP BY authors.person))";

/// A team, or a person who has none, in one assignment.
#[derive(Clone)]
pub struct Party {
    pub assignment: AssignmentNumber,
    pub team: Option<Team>,
    /// In name order. There is at least one.
    pub members: Vec<Member>,
    /// The submission that counts, if it is not to be the latest.
    pub chosen: Option<SubmissionId>,
    /// The one that will be graded.
    pub counting: Option<SubmissionId>,
}

#[derive(Clone)]
pub struct Member {
    pub person: Person,
    /// Their own deadline.
    pub extension: Option<Moment>,
}

impl Party {
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.members.iter().map(|member| &member.person)
    }

    /// The one under whom it is listed.
    pub fn first(&self) -> &Person {
        &self.members[0].person
    }

    pub fn member(&self, person: PersonNumber) -> Option<&Member> {
        self.members.iter().find(|one| one.person.number == person)
    }

    /// A team hands in together, so it has the longest of its members'.
    pub fn extension(&self) -> Option<Moment> {
        self.members.iter().filter_map(|one| one.extension).max()
    }

    pub fn name(&self) -> &str {
        self.team.as_ref().map_or(&self.first().name, |it| &it.name)
    }

    /// Its members', as a list in JSON.
    pub(super) fn numbers(&self) -> String {
        serde_json::Value::from_iter(self.people().map(|person| person.number)).to_string()
    }

    /// `Pair 2` comes before `Pair 10`.
    fn name_order(&self) -> (String, Option<u64>) {
        let name = self.name();
        let (stem, number) =
            name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        (fold(stem), number.parse().ok())
    }

    pub fn names_of(parties: &[Self]) -> String {
        Vec::from_iter(parties.iter().map(Self::name)).join(" · ")
    }

    pub fn team_number(&self) -> Option<TeamNumber> {
        self.team.as_ref().map(|team| team.number)
    }
}

pub fn of(db: &Connection, assignment: AssignmentNumber, person: PersonNumber) -> Result<Party> {
    let condition = "people.number IN (SELECT ?2 UNION SELECT person FROM participants WHERE team =
        (SELECT team FROM participants WHERE assignment = ?1 AND person = ?2))";
    let mut found = all_where(db, assignment, condition, [assignment, person])?;
    Ok(found.pop().ok_or(crate::course::Refusal::NotFound)?)
}

/// Those of the students, in name order.
pub fn all(db: &Connection, assignment: AssignmentNumber) -> Result<Vec<Party>> {
    all_where(db, assignment, "role = 'student'", [assignment])
}

/// `condition` is one of our own, in SQL. The first of `values` is the `assignment`.
fn all_where(
    db: &Connection,
    assignment: AssignmentNumber,
    condition: &str,
    values: impl Params,
) -> Result<Vec<Party>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT people.*, team, teams.name AS team_name, extension, chosen, counting FROM people
         LEFT JOIN participants ON participants.assignment = ?1 AND person = people.number
         LEFT JOIN teams ON teams.number = team
         WHERE {condition}"
    ))?;
    let singles = query.query_map(values, |row| {
        let number: Option<TeamNumber> = row.get("team")?;
        let team = number.zip(row.get("team_name")?);
        Ok(Party {
            assignment,
            team: team.map(|(number, name)| Team { number, name }),
            members: vec![Member {
                person: Person::of_row(row)?,
                extension: row.get("extension")?,
            }],
            chosen: row.get("chosen")?,
            counting: row.get("counting")?,
        })
    })?;
    let mut singles = singles.collect::<Result<Vec<_>, _>>()?;
    singles.sort_by_cached_key(|single| people::name_order(single.first()));

    let mut parties: Vec<Party> = Vec::new();
    let mut places = HashMap::new();
    for single in singles {
        let place = single
            .team_number()
            .map(|team| *places.entry(team).or_insert(parties.len()));
        match place.and_then(|place| parties.get_mut(place)) {
            Some(team) => team.members.extend(single.members),
            None => parties.push(single),
        }
    }
    parties.sort_by_cached_key(Party::name_order);
    Ok(parties)
}

pub fn has(db: &Connection, party: &Party, id: SubmissionId) -> Result<bool> {
    let mut query = db.prepare_cached(&format!("SELECT 1 WHERE ?3 IN {SUBMISSIONS}"))?;
    Ok(query.exists(params![party.assignment, party.numbers(), id])?)
}

/// Those for which `submission` counts, its sender's first. A team that has split makes several.
pub fn all_counting(db: &Connection, submission: &Submission) -> Result<Vec<Party>> {
    let mut query = db.prepare_cached(
        "SELECT person FROM participants WHERE assignment = ? AND counting = ? ORDER BY person = ? DESC, person",
    )?;
    let values = [submission.assignment, submission.id, submission.person];
    let mut all: Vec<Party> = Vec::new();
    for person in query.query_map(values, |row| row.get(0))? {
        let person = person?;
        if all.iter().all(|party| party.member(person).is_none()) {
            all.push(of(db, submission.assignment, person)?);
        }
    }
    Ok(all)
}

/// Makes `chosen` its choice, and works out what counts. Call it after any change to a party
/// or to its submissions.
pub fn recount(db: &Connection, party: &Party, chosen: Option<SubmissionId>) -> Result<()> {
    let counting = best_where(db, party, chosen, IS_CURRENT)?;
    for person in party.people() {
        db.execute(
            "INSERT INTO participants (assignment, person, chosen, counting) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET chosen = ?3, counting = ?4",
            params![party.assignment, person.number, chosen, counting],
        )?;
    }
    Ok(())
}

/// The same, for a choice that its members make.
pub fn choose(db: &Connection, party: &Party, chosen: Option<SubmissionId>) -> Result<()> {
    recount(db, party, chosen)?;
    let change = format!(
        "UPDATE participants SET last_choice = chosen WHERE assignment = ?1 AND person IN {MEMBERS}"
    );
    db.execute(&change, params![party.assignment, party.numbers()])?;
    Ok(())
}

/// The same, of each party that has the submission `id`.
pub fn recount_all_with(db: &Connection, id: SubmissionId) -> Result<()> {
    let mut query = db.prepare("SELECT assignment, person FROM authors WHERE submission = ?")?;
    for party in query.query_and_then([id], |row| of(db, row.get(0)?, row.get(1)?))? {
        let party = party?;
        recount(db, &party, party.chosen)?;
    }
    Ok(())
}

/// The same, of a party whose members have changed. What counts is the first of those that
/// counted for each of them, and not one that any of them had passed over.
pub fn recount_after_a_move(db: &Connection, party: &Party) -> Result<()> {
    // Whoever leaves behind the work that counted for them goes back to their own choice.
    let change = format!(
        "UPDATE participants SET chosen = last_choice, counting = last_choice
         WHERE assignment = ?1 AND person IN {MEMBERS} AND counting NOT IN {SUBMISSIONS}"
    );
    db.execute(&change, params![party.assignment, party.numbers()])?;
    let of_members = |column: &str| {
        format!(
            "id IN (SELECT {column} FROM participants WHERE assignment = ?1 AND person IN {MEMBERS})"
        )
    };
    let counted = best_where(db, party, None, &of_members("counting"))?;
    let chosen = best_where(db, party, None, &of_members("chosen"))?;
    let latest = best_where(db, party, None, IS_CURRENT)?;
    let was_their_choice = counted == best_where(db, party, None, &of_members("last_choice"))?;
    let must_be_chosen = was_their_choice || (chosen.is_some() && counted != latest);
    recount(db, party, counted.filter(|_| must_be_chosen))
}

/// The `chosen` one, or else the latest. What a newcomer brings from another team, and wrote with
/// someone who has not come along, comes last. So it displaces no work of their new team's.
fn best_where(
    db: &Connection,
    party: &Party,
    chosen: Option<SubmissionId>,
    condition: &str,
) -> Result<Option<SubmissionId>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT id FROM submissions WHERE id IN {SUBMISSIONS} AND NOT is_set_aside AND {condition}
         ORDER BY id IS ?3 DESC,
             ?4 IS NOT NULL AND team IS NOT ?4
                 AND EXISTS (SELECT 1 FROM authors WHERE submission = id AND person NOT IN {MEMBERS}),
             id DESC
         LIMIT 1"
    ))?;
    let team = party.team_number();
    let values = params![party.assignment, party.numbers(), chosen, team];
    Ok(query.query_row(values, |row| row.get(0)).optional()?)
}

/// Gives each member the party's, so that none loses it when another leaves.
pub fn share_extension(db: &Connection, party: &Party) -> Result<()> {
    let extend = |one: &Person| set_extension(db, party.assignment, one.number, party.extension());
    party.people().try_for_each(extend)
}

pub fn set_extension(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    until: Option<Moment>,
) -> Result<()> {
    set(db, assignment, person, "extension", until)
}

/// `None` leaves them on their own.
pub fn set_team(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    team: Option<TeamNumber>,
) -> Result<()> {
    set(db, assignment, person, "team", team)
}

/// `column` is one of our own. They may have no row yet.
fn set(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    column: &str,
    value: impl ToSql,
) -> Result<()> {
    let change = format!(
        "INSERT INTO participants (assignment, person, {column}) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET {column} = ?3"
    );
    db.execute(&change, params![assignment, person, value])?;
    Ok(())
}

/// How many students have a submission that counts.
pub fn count_with_work(db: &Connection, assignment: AssignmentNumber) -> Result<usize> {
    let query = "SELECT count(counting) FROM participants JOIN people ON number = person
                 WHERE assignment = ? AND role = 'student'";
    Ok(db.query_row(query, [assignment], |row| row.get::<_, u32>(0))? as usize)
}
