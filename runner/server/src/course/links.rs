//! Enrolling students, and their links.
//!
//! No link is stored. Each is made from the key of the form that asked for it, so sending
//! that form twice, or loading its page again, gives the same links.

use super::database::people::{self, Person};
use super::database::settings;
use super::roster::Newcomer;
use super::state::Course;
use rusqlite::Connection;
use sweepbox_basics::table::fold;
use sweepbox_basics::{Result, sha256_hex};

pub struct Link {
    pub student: Person,
    pub token: String,
}

/// Makes one form's tokens. Its key gives none without the database, nor the database without it.
struct Issue(String);

impl Issue {
    fn of(db: &Connection, key: &str) -> anyhow::Result<Self> {
        let secret = settings::load(db)?.leaderboard_seed;
        Ok(Self(sha256_hex(format!("links {secret} {key}"))))
    }

    fn token_for(&self, id: &str) -> String {
        sha256_hex(format!("{} {id}", self.0))[..32].into()
    }
}

impl Course {
    /// Returns their token.
    pub fn enrol(&self, newcomer: &Newcomer, key: &str) -> Result<String> {
        self.write(|db| {
            let token = Issue::of(db, key)?.token_for(&newcomer.id);
            people::enrol(db, newcomer, &token)?;
            people::refuse_if_too_many(db)?;
            Ok(token)
        })
    }

    /// Whoever is on the roster already only gains an email that they lacked, so a longer list
    /// can be given again.
    pub fn enrol_the_new(&self, newcomers: &[Newcomer], key: &str) -> Result<()> {
        self.write(|db| {
            let issue = Issue::of(db, key)?;
            for newcomer in newcomers {
                match people::with_id(db, &newcomer.id)? {
                    None => people::enrol(db, newcomer, &issue.token_for(&newcomer.id))?,
                    Some(known)
                        if known.email.is_empty() && fold(&known.name) == fold(&newcomer.name) =>
                    {
                        people::set_email(db, known.number, &newcomer.email)?
                    }
                    Some(_) => {}
                }
            }
            people::refuse_if_too_many(db)
        })
    }

    pub fn reissue_links(&self, students: &[Person], key: &str) -> Result<()> {
        self.write(|db| {
            let issue = Issue::of(db, key)?;
            let reissue = |one: &Person| people::reissue(db, one.number, &issue.token_for(&one.id));
            students.iter().try_for_each(reissue)
        })
    }

    /// Those that were made with `key`, and still work.
    pub fn links_of(&self, key: &str) -> Result<Vec<Link>> {
        self.read(|db| {
            let issue = Issue::of(db, key)?;
            let mut links = Vec::new();
            for student in people::students(db)? {
                let token = issue.token_for(&student.id);
                if people::with_token(db, &token)?.is_some() {
                    links.push(Link { student, token });
                }
            }
            Ok(links)
        })
    }
}
