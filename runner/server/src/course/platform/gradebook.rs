//! Where each published mark is on its way to a gradebook.

use super::delivery::{Delivery, State};
use crate::course::assignment::Assignment;
use crate::course::database::columns::{self, Column};
use crate::course::database::contexts::{self, Context};
use crate::course::database::errands::{self, Errand};
use crate::course::database::gradings::{self, Grading};
use crate::course::database::people::{self, Person, PersonNumber};
use crate::course::database::{deliveries, marks, memberships};
use crate::course::state::Course;
use crate::lti::services::Grade;
use rusqlite::Connection;
use std::collections::{HashMap, HashSet};
use sweepbox_basics::{Language, Result};

/// Of one assignment whose marks are published, in a course that has accepted a platform's.
pub struct Gradebooks {
    pub courses: Vec<Gradebook>,
    /// In name order. A student has one for each column that takes their mark, and at least one.
    pub rows: Vec<Row>,
}

pub struct Gradebook {
    pub context: Context,
    pub count_columns: usize,
    pub errand: Option<Errand>,
}

pub struct Row {
    pub student: Person,
    pub mark: Option<f64>,
    pub whereabouts: Whereabouts,
    /// The title of the platform's course.
    pub course: Option<String>,
    /// What the gradebook has.
    pub found: Option<Grade>,
}

#[derive(Clone)]
pub enum Whereabouts {
    NoWork,
    Held,
    /// A grading of database 1 kept neither its cap nor its arithmetic.
    OldGrading,
    NoAccount,
    NoColumn,
    Sent(State),
}

/// A student's cell in one column.
struct Place {
    course: String,
    delivery: Delivery,
}

/// All that the accepted courses have of an assignment.
#[derive(Default)]
struct Survey {
    courses: Vec<Gradebook>,
    places: HashMap<PersonNumber, Vec<Place>>,
    members: HashSet<PersonNumber>,
    /// Those whose course's columns have not been looked for yet.
    awaiting_columns: HashSet<PersonNumber>,
}

impl Survey {
    fn add(
        &mut self,
        db: &Connection,
        context: Context,
        assignment: &Assignment,
    ) -> anyhow::Result<()> {
        let members = memberships::of_context(db, context.number)?;
        let members = members
            .iter()
            .filter_map(|one| Some((one.account.number, one.account.person?)));
        let columns = columns::of_assignment(db, context.number, assignment.number)?;
        for column in &columns {
            let mut known = deliveries::of_column(db, column.number)?;
            for (account, person) in members.clone() {
                self.places.entry(person).or_default().push(Place {
                    course: context.title.clone(),
                    delivery: known.remove(&account).unwrap_or_default(),
                });
            }
        }
        let errand = errands::of(db, context.number, Some(assignment.number))?;
        let people = members.map(|(_, person)| person);
        if errand.as_ref().is_some_and(Errand::is_unfinished) {
            self.awaiting_columns.extend(people.clone());
        }
        self.members.extend(people);
        self.courses.push(Gradebook {
            count_columns: columns.len(),
            context,
            errand,
        });
        Ok(())
    }

    /// `place` is `None` for someone who has none.
    fn whereabouts(
        &self,
        student: &Person,
        grading: &Grading,
        place: Option<&Place>,
    ) -> Whereabouts {
        let waiting = State::ToSend(None);
        match place {
            _ if grading.cap.is_none() => Whereabouts::OldGrading,
            Some(Place { delivery, .. }) => {
                let is_current = delivery.wanted.as_ref().is_some_and(|wanted| {
                    wanted.grading == grading.number && wanted.person == student.number
                });
                Whereabouts::Sent(delivery.state().filter(|_| is_current).unwrap_or(waiting))
            }
            None if self.awaiting_columns.contains(&student.number) => Whereabouts::Sent(waiting),
            None if self.members.contains(&student.number) => Whereabouts::NoColumn,
            None => Whereabouts::NoAccount,
        }
    }
}

fn read(db: &Connection, assignment: &Assignment) -> anyhow::Result<Option<Gradebooks>> {
    let accepted = contexts::accepted(db)?;
    let published = gradings::published(db, assignment.number)?;
    let Some(grading) = published.filter(|_| !accepted.is_empty()) else {
        return Ok(None);
    };
    let mut survey = Survey::default();
    for context in accepted {
        survey.add(db, context, assignment)?;
    }
    let marks = marks::all_of(db, grading.number, &Language::english())?;
    let marks = HashMap::<_, _>::from_iter(marks.into_iter().map(|one| (one.person, one.mark)));
    let mut rows = Vec::new();
    for student in people::students(db)? {
        let mark = marks.get(&Some(student.number));
        let places = survey.places.get(&student.number);
        for place in places.map_or(vec![None], |places| places.iter().map(Some).collect()) {
            rows.push(Row {
                whereabouts: match mark {
                    None => Whereabouts::NoWork,
                    Some(None) => Whereabouts::Held,
                    Some(Some(_)) => survey.whereabouts(&student, &grading, place),
                },
                student: student.clone(),
                mark: mark.copied().flatten(),
                course: place.map(|place| place.course.clone()),
                found: place.and_then(|place| place.delivery.found),
            });
        }
    }
    Ok(Some(Gradebooks {
        courses: survey.courses,
        rows,
    }))
}

impl Course {
    pub fn gradebooks(&self, assignment: &Assignment) -> Result<Option<Gradebooks>> {
        self.read(|db| read(db, assignment))
    }

    /// Reads the gradebooks again, and sends what has not arrived. A changed grade is still left alone.
    pub fn send_marks_again(&self, assignment: &Assignment) -> Result<()> {
        self.write(|db| {
            for context in contexts::accepted(db)? {
                for Column { number, .. } in
                    columns::of_assignment(db, context.number, assignment.number)?
                {
                    for (account, mut delivery) in deliveries::of_column(db, number)? {
                        delivery.try_again();
                        deliveries::save(db, number, account, &delivery)?;
                    }
                }
            }
            errands::ask_for_marks(db, Some(assignment.number))
        })
    }
}
