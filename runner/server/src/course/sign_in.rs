//! Who holds a link, or a session.

use super::database::people::{self, Person};
use super::database::sessions;
use super::schedule::Moment;
use super::state::Course;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, secret};

impl Course {
    pub fn person_with_token(&self, token: &str) -> Result<Option<Person>> {
        self.read(|db| people::with_token(db, token))
    }

    pub fn person_in_session(&self, key: &str, now: Moment) -> Result<Option<Person>> {
        let token = lock(&self.unsaved_sessions).get(key).cloned();
        match token {
            Some(token) => self.person_with_token(&token),
            None => self.read(|db| sessions::owner(db, key, now)),
        }
    }

    /// A failure here must not keep them out.
    pub fn note_coming_in(&self, person: &Person) {
        if !person.has_come_in
            && let Err(error) = self.write(|db| people::note_coming_in(db, person.number))
        {
            self.log(&error);
        }
    }

    /// Returns the session's key. If the disk takes nothing, it lasts as long as this process:
    /// the instructor must still get in, to see why.
    pub fn begin_session(&self, person: &Person, token: &str, now: Moment) -> Result<String> {
        let key = secret()?;
        if let Err(error) = self.write(|db| sessions::begin(db, person.number, &key, None, now)) {
            self.log(&error);
            let mut unsaved = lock(&self.unsaved_sessions);
            unsaved.retain(|_, other| other != token);
            unsaved.insert(key.clone(), token.into());
        }
        Ok(key)
    }

    /// It never fails, so that a browser can always be made to forget its key.
    pub fn end_session(&self, key: &str) {
        lock(&self.unsaved_sessions).remove(key);
        if let Err(error) = self.write(|db| sessions::end(db, key)) {
            self.log(&error);
        }
    }
}
