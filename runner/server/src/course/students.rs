//! What can be asked of a course about its people, and its dates.

use super::database::people::{self, Newcomer, Person, PersonNumber};
use super::database::sessions;
use super::database::settings::{self, Settings};
use super::refusal::Refusal;
use super::schedule::{Moment, Schedule};
use super::state::Course;
use sweepbox_basics::Result;
use sweepbox_grading::{Adjustments, Cells};

/// It is shown once, since only the token's hash is kept.
pub struct NewLink {
    pub id: String,
    pub name: String,
    pub token: String,
}

impl Course {
    pub fn person_with_token(&self, token: &str) -> Result<Option<Person>> {
        self.read(|db| people::with_token(db, token))
    }

    pub fn person_in_session(&self, key: &str, now: Moment) -> Result<Option<Person>> {
        self.read(|db| sessions::owner(db, key, now))
    }

    /// Returns the session's key.
    pub fn begin_session(&self, person: &Person, now: Moment) -> Result<String> {
        self.write(|db| sessions::begin(db, person.number, now))
    }

    pub fn end_session(&self, key: &str) -> Result<()> {
        self.write(|db| sessions::end(db, key))
    }

    /// The instructor's number is not found.
    pub fn student(&self, number: PersonNumber) -> Result<Person> {
        let person = self.read(|db| people::with_number(db, number))?;
        Ok(Some(person)
            .filter(|one| !one.is_instructor())
            .ok_or(Refusal::NotFound)?)
    }

    /// In name order.
    pub fn students(&self) -> Result<Vec<Person>> {
        self.read(people::students)
    }

    pub fn count_students(&self) -> Result<usize> {
        self.read(people::count_students)
    }

    /// Returns their token.
    pub fn enrol(&self, newcomer: &Newcomer) -> Result<String> {
        self.write(|db| people::enrol(db, newcomer))
    }

    /// Whoever is on the roster already stays as they are, so a longer list can be given again.
    pub fn enrol_the_new(&self, newcomers: Vec<Newcomer>) -> Result<Vec<NewLink>> {
        self.write(|db| {
            let mut links = Vec::new();
            for newcomer in newcomers {
                if people::with_id(db, &newcomer.id)?.is_none() {
                    let token = people::enrol(db, &newcomer)?;
                    let Newcomer { id, name } = newcomer;
                    links.push(NewLink { id, name, token });
                }
            }
            Ok(links)
        })
    }

    pub fn reissue_links(&self, students: Vec<Person>) -> Result<Vec<NewLink>> {
        self.write(|db| {
            let link = |Person {
                            number, id, name, ..
                        }| {
                let token = people::reissue(db, number)?;
                Ok(NewLink { id, name, token })
            };
            students.into_iter().map(link).collect()
        })
    }

    /// `until` is as it was typed, on the course's clocks. Empty takes the extension back.
    pub fn extend(&self, student: &Person, until: &str) -> Result<()> {
        self.write(|db| {
            let until = settings::load(db)?.schedule.moment_of(until)?;
            people::set_extension(db, student.number, until)
        })
    }

    pub fn remove(&self, student: &Person) -> Result<()> {
        self.write(|db| people::remove(db, student.number))
    }

    pub fn adjustments_of(&self, student: &Person) -> Result<Cells> {
        self.read(|db| people::adjustments(db, student.number))
    }

    /// They are checked as grading will check them.
    pub fn adjust(&self, student: &Person, cells: &Cells) -> Result<()> {
        // No text file can hold one, so the bundle's adjustments could not be read.
        if cells.values().any(|cell| cell.contains('\0')) {
            return Err(Refusal::Malformed.into());
        }
        Adjustments::check_cells(cells, self.assignment().rubric.cap)?;
        self.write(|db| people::set_adjustments(db, student.number, cells))
    }

    pub fn settings(&self) -> Result<Settings> {
        self.read(settings::load)
    }

    pub fn change_settings(&self, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        let changed = self.write(|db| settings::change(db, edit));
        self.forget_leaderboard();
        changed
    }

    /// With their extension, if they have one.
    pub fn schedule_of(&self, person: &Person) -> Result<Schedule> {
        Ok(self.settings()?.schedule.extended(person.extension))
    }
}
