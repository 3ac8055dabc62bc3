//! What can be asked of a course about its people.

use super::assignment::Assignment;
use super::database::log::{self, Act, Subject};
use super::database::parties::{self, Party};
use super::database::people::{self, Person, PersonNumber, Role};
use super::deed::Deed;
use super::refusal::Refusal;
use super::roster::{checked_email, checked_name};
use super::seen::Seen;
use super::state::Course;
use serde::Deserialize;
use sweepbox_basics::Result;

/// What is `None` stays as it is.
#[derive(Deserialize)]
pub struct Correction {
    pub name: Option<String>,
    pub email: Option<String>,
    pub role: Option<Role>,
    #[serde(default)]
    pub seen: Seen,
}

impl Person {
    pub fn seen(&self) -> Seen {
        Seen::of(&(&self.name, &self.email, self.role))
    }

    fn corrected(&self, correction: &Correction) -> Result<Self, Refusal> {
        // The first instructor may keep an empty one.
        let name = correction.name.as_deref().filter(|name| *name != self.name);
        let email = correction.email.as_deref();
        Ok(Self {
            name: name.map_or(Ok(self.name.clone()), checked_name)?,
            email: email.map_or(Ok(self.email.clone()), checked_email)?,
            role: correction.role.unwrap_or(self.role),
            ..self.clone()
        })
    }
}

impl Course {
    pub fn person(&self, number: PersonNumber) -> Result<Person> {
        self.read(|db| people::with_number(db, number))
    }

    /// Anyone else's number is not found.
    pub fn student(&self, number: PersonNumber) -> Result<Person> {
        let person = Some(self.person(number)?).filter(|one| one.role == Role::Student);
        Ok(person.ok_or(Refusal::NotFound)?)
    }

    pub fn one_of_staff(&self, number: PersonNumber) -> Result<Person> {
        let person = Some(self.person(number)?).filter(Person::is_staff);
        Ok(person.ok_or(Refusal::NotFound)?)
    }

    /// In any letter case.
    pub fn student_with_id(&self, id: &str) -> Result<Person> {
        Ok(self
            .read(|db| people::with_id(db, id))?
            .ok_or(Refusal::NotFound)?)
    }

    /// In name order.
    pub fn students(&self) -> Result<Vec<Person>> {
        self.read(people::students)
    }

    pub fn count_students(&self) -> Result<usize> {
        self.read(people::count_students)
    }

    /// How many students have a submission that counts.
    pub fn count_with_work(&self, assignment: &Assignment) -> Result<usize> {
        self.read(|db| parties::count_with_work(db, assignment.number))
    }

    pub fn staff(&self) -> Result<Vec<Person>> {
        self.read(people::staff)
    }

    pub fn party_of(&self, assignment: &Assignment, person: PersonNumber) -> Result<Party> {
        self.read(|db| parties::of(db, assignment.number, person))
    }

    /// Those of the students.
    pub fn parties(&self, assignment: &Assignment) -> Result<Vec<Party>> {
        self.read(|db| parties::all(db, assignment.number))
    }

    /// Returns the person as corrected. Making someone former staff shuts them out.
    pub fn correct(&self, person: &Person, correction: &Correction, act: Act) -> Result<Person> {
        let corrected = self.write(|db| {
            let old = people::with_number(db, person.number)?;
            let new = old.corrected(correction)?;
            correction
                .seen
                .refuse_stale_change(&old.seen(), &new.seen())?;
            if new.role != old.role {
                refuse_unless_role_may_change(&old, new.role, act)?;
            }
            // A worksheet's rows are matched by it.
            if !new.email.eq_ignore_ascii_case(&old.email)
                && let Some(other) = people::with_email(db, &new.email)?
            {
                return Err(Refusal::EmailTaken { id: other.id }.into());
            }
            if new.role == Role::Former {
                people::shut_out(db, new.number)?;
            }
            people::save(db, &new)?;
            let deeds = [
                (new.name != old.name).then_some(Deed::CorrectedName),
                (new.email != old.email).then_some(Deed::CorrectedEmail),
                (new.role != old.role).then_some(Deed::GaveRole { role: new.role }),
            ];
            for deed in deeds.into_iter().flatten() {
                log::add(db, act, Subject::course().about(new.number), deed)?;
            }
            Ok(new)
        })?;
        self.forget_leaderboards();
        Ok(corrected)
    }
}

fn refuse_unless_role_may_change(person: &Person, role: Role, act: Act) -> Result<(), Refusal> {
    if !person.is_staff() || role == Role::Student {
        return Err(Refusal::BadRole);
    }
    if person.is_first_instructor() || person.number == act.by {
        return Err(Refusal::OwnAccess);
    }
    Ok(())
}
