//! What can be asked of a course about its people.

use super::database::people::{self, Person, PersonNumber};
use super::refusal::Refusal;
use super::state::Course;
use sweepbox_basics::Result;

impl Course {
    /// The instructor's number is not found.
    pub fn student(&self, number: PersonNumber) -> Result<Person> {
        let person = self.read(|db| people::with_number(db, number))?;
        Ok(Some(person)
            .filter(|one| !one.is_instructor())
            .ok_or(Refusal::NotFound)?)
    }

    /// In any letter case.
    pub fn student_with_id(&self, id: &str) -> Result<Option<Person>> {
        self.read(|db| people::with_id(db, id))
    }

    /// In name order.
    pub fn students(&self) -> Result<Vec<Person>> {
        self.read(people::students)
    }

    pub fn count_students(&self) -> Result<usize> {
        self.read(people::count_students)
    }

    pub fn remove(&self, student: &Person) -> Result<()> {
        self.write(|db| people::remove(db, student.number))
    }
}
