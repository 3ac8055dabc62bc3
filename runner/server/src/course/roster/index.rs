//! Finds students by an id, an email or a name, without going through them all.

use super::names::Names;
use crate::course::database::people::Person;
use std::collections::HashMap;

/// Letter case makes no difference to it.
pub struct Index<'a> {
    by_id: HashMap<String, &'a Person>,
    by_email: HashMap<String, Vec<&'a Person>>,
    names: Names<'a>,
}

impl<'a> Index<'a> {
    pub fn of(students: &'a [Person]) -> Self {
        let mut by_email = HashMap::<_, Vec<_>>::new();
        for student in students.iter().filter(|one| !one.email.is_empty()) {
            let email = student.email.to_lowercase();
            by_email.entry(email).or_default().push(student);
        }
        Self {
            by_id: HashMap::from_iter(students.iter().map(|one| (one.id.to_lowercase(), one))),
            by_email,
            names: Names::of(students),
        }
    }

    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    pub fn with_id(&self, id: &str) -> Option<&'a Person> {
        self.by_id.get(&id.to_lowercase()).copied()
    }

    pub fn with_email(&self, email: &str) -> &[&'a Person] {
        let found = self.by_email.get(&email.to_lowercase());
        found.map_or(&[], Vec::as_slice)
    }

    /// The likest first.
    pub fn with_name_like(&self, name: &str) -> Vec<&'a Person> {
        self.names.like(name)
    }
}
