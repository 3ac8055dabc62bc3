//! Enrolling students, adding staff, and their links.
//!
//! No link is stored. Each is made from the key of the form that asked for it, so sending
//! that form twice, or loading its page again, gives the same links.

use super::database::log::{self, Act, Subject};
use super::database::people::{self, Person, Role};
use super::database::settings;
use super::deed::Deed;
use super::refusal::Refusal;
use super::roster::{Newcomer, checked_name};
use super::state::Course;
use rusqlite::Connection;
use sweepbox_basics::{Result, sha256_hex};

/// Staff have no id, so one form gives a link to only one of them.
const ID_OF_STAFF: &str = "";

pub struct Link {
    pub person: Person,
    pub token: String,
}

/// Makes one form's tokens. Its key gives none without the database, nor the database without it.
pub(super) struct Issue(String);

impl Issue {
    pub fn of(db: &Connection, key: &str) -> anyhow::Result<Self> {
        let secret = settings::load(db)?.secret;
        Ok(Self(sha256_hex(format!("links {secret} {key}"))))
    }

    pub fn token_for(&self, id: &str) -> String {
        sha256_hex(format!("{} {id}", self.0))[..32].into()
    }

    pub fn has_gone_to(&self, db: &Connection, student: &Person) -> anyhow::Result<bool> {
        Ok(people::with_token(db, &self.token_for(&student.id))?.is_some())
    }
}

impl Course {
    /// Returns the token of the newcomer's link.
    pub fn enrol(&self, newcomer: &Newcomer, key: &str, act: Act) -> Result<String> {
        self.write(|db| {
            let token = Issue::of(db, key)?.token_for(&newcomer.id);
            people::enrol(db, newcomer, &token)?;
            people::refuse_if_too_many(db)?;
            log::add(db, act, Subject::course(), Deed::Enrolled { count: 1 })?;
            Ok(token)
        })
    }

    pub fn add_to_staff(&self, name: &str, role: Role, key: &str, act: Act) -> Result<Link> {
        if !matches!(role, Role::Instructor | Role::Assistant) {
            return Err(Refusal::BadRole.into());
        }
        let name = checked_name(name)?;
        self.write(|db| {
            let token = Issue::of(db, key)?.token_for(ID_OF_STAFF);
            let person = match people::with_token(db, &token)? {
                Some(added) if added.name == name => added,
                Some(_) => return Err(Refusal::ChangedElsewhere.into()),
                None => {
                    let person = people::add_to_staff(db, &name, role, &token)?;
                    let subject = Subject::course().about(person.number);
                    log::add(db, act, subject, Deed::GaveRole { role })?;
                    person
                }
            };
            Ok(Link { person, token })
        })
    }

    pub fn reissue_links(&self, people: &[Person], key: &str, act: Act) -> Result<()> {
        // It would sign them out before they had seen the new one.
        if people.iter().any(|person| person.number == act.by) {
            return Err(Refusal::OwnAccess.into());
        }
        self.write(|db| {
            let issue = Issue::of(db, key)?;
            let erasing = settings::load(db)?.erasing;
            for person in people.iter().filter(|one| !erasing.contains(&one.number)) {
                if people::reissue(db, person.number, &issue.token_for(&person.id))? {
                    log::add(
                        db,
                        act,
                        Subject::course().about(person.number),
                        Deed::GaveLink,
                    )?;
                }
            }
            Ok(())
        })
    }

    /// Those that were made with `key`, and still work.
    pub fn links_of(&self, key: &str) -> Result<Vec<Link>> {
        self.read(|db| {
            let issue = Issue::of(db, key)?;
            let students = people::students(db)?;
            let mut links = Vec::new();
            for id in students.iter().map(|one| &*one.id).chain([ID_OF_STAFF]) {
                let token = issue.token_for(id);
                links.extend(people::with_token(db, &token)?.map(|person| Link { person, token }));
            }
            Ok(links)
        })
    }
}
