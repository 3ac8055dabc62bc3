//! Where each published mark is on its way to a gradebook.

use super::delivery::{Delivery, Owner, State};
use crate::course::assignment::Assignment;
use crate::course::database::accounts::{Account, AccountNumber};
use crate::course::database::columns::{self, ColumnNumber};
use crate::course::database::contexts::{self, Context};
use crate::course::database::errands::{self, Errand};
use crate::course::database::gradings::{self, Grading};
use crate::course::database::log::{self, Act, Subject};
use crate::course::database::memberships::{self, Membership};
use crate::course::database::people::{self, Person, PersonNumber};
use crate::course::database::{deliveries, marks};
use crate::course::deed::Deed;
use crate::course::seen::Seen;
use crate::course::state::Course;
use rusqlite::Connection;
use std::collections::{HashMap, HashSet};
use sweepbox_basics::{Language, Result};

/// Of one assignment whose marks are published, in a course that has accepted a platform's.
pub struct Gradebooks {
    pub courses: Vec<Gradebook>,
    /// In name order. A student has one for each gradebook that takes their mark, and at least one.
    pub rows: Vec<Row>,
}

pub struct Gradebook {
    pub context: Context,
    pub count_columns: usize,
    pub errand: Option<Errand>,
    /// Those that have a mark of ours there, and are no student here now.
    pub strays: Vec<Account>,
}

pub struct Row {
    pub student: Person,
    pub mark: Option<f64>,
    pub whereabouts: Whereabouts,
    pub cell: Option<Cell>,
}

#[derive(Clone)]
pub enum Whereabouts {
    NoWork,
    /// They have no mark, and the gradebook has one of ours: it was for another student or assignment,
    /// or for work that no longer counts.
    Leftover,
    Held,
    /// A grading of database 1 kept neither its cap nor its arithmetic.
    OldGrading,
    NoAccount,
    NoColumn,
    /// Their course has not offered its gradebook.
    NoGradebook,
    Sent(State),
}

/// A student's cell in one column.
#[derive(Clone)]
pub struct Cell {
    /// The title of the platform's course.
    pub course: String,
    column: ColumnNumber,
    account: AccountNumber,
    pub delivery: Delivery,
}

impl Cell {
    /// It changes with the cell's grade, and with the mark that is for it.
    pub fn seen(&self) -> Seen {
        Seen::of(&(
            self.column,
            self.account,
            self.delivery.found,
            &self.delivery.wanted,
        ))
    }
}

/// All that the accepted courses have of an assignment.
#[derive(Default)]
struct Survey {
    courses: Vec<Gradebook>,
    cells: HashMap<PersonNumber, Vec<Cell>>,
    /// Of the members of a course that has no column for it.
    without_column: HashMap<PersonNumber, Whereabouts>,
}

impl Survey {
    fn add(
        &mut self,
        db: &Connection,
        context: Context,
        assignment: &Assignment,
    ) -> anyhow::Result<()> {
        let members = memberships::of_context(db, context.number)?;
        let columns = columns::of_assignment(db, context.number, assignment.number)?;
        let errand = errands::of(db, context.number, Some(assignment.number))?;
        let mut strays = Vec::new();
        if let Some(column) = columns.first() {
            let mut known = deliveries::of_column(db, column.number)?;
            for Membership { account, .. } in members {
                let delivery = known.remove(&account.number).unwrap_or_default();
                match account.person {
                    Some(person) => self.cells.entry(person).or_default().push(Cell {
                        course: context.title.clone(),
                        column: column.number,
                        account: account.number,
                        delivery,
                    }),
                    None if delivery.has_leftover() => strays.push(account),
                    None => {}
                }
            }
        } else {
            let why = match &context.columns_url {
                None => Whereabouts::NoGradebook,
                _ if errand.as_ref().is_some_and(Errand::is_unfinished) => {
                    Whereabouts::Sent(State::ToSend(None))
                }
                _ => Whereabouts::NoColumn,
            };
            let people = members.iter().filter_map(|one| one.account.person);
            self.without_column
                .extend(people.map(|person| (person, why.clone())));
        }
        self.courses.push(Gradebook {
            count_columns: columns.len(),
            context,
            errand,
            strays,
        });
        Ok(())
    }

    /// `cell` is `None` for someone who has none.
    fn whereabouts(&self, student: &Person, grading: &Grading, cell: Option<&Cell>) -> Whereabouts {
        let waiting = State::ToSend(None);
        match cell {
            _ if grading.cap.is_none() => Whereabouts::OldGrading,
            Some(Cell { delivery, .. }) => {
                let is_current = delivery.wanted.as_ref().is_some_and(|wanted| {
                    wanted.grading == grading.number && wanted.owner.person == student.number
                });
                Whereabouts::Sent(delivery.state().filter(|_| is_current).unwrap_or(waiting))
            }
            None => {
                let why = self.without_column.get(&student.number);
                why.cloned().unwrap_or(Whereabouts::NoAccount)
            }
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
        let cells = survey.cells.get(&student.number);
        let owner = Owner {
            person: student.number,
            assignment: assignment.number,
        };
        for cell in cells.map_or(vec![None], |cells| cells.iter().map(Some).collect()) {
            let delivery = cell.map(|cell| &cell.delivery);
            rows.push(Row {
                whereabouts: match mark {
                    None if delivery.is_some_and(Delivery::has_leftover) => Whereabouts::Leftover,
                    None => Whereabouts::NoWork,
                    Some(None)
                        if delivery.is_some_and(|it| it.has_leftover_of_another_than(owner)) =>
                    {
                        Whereabouts::Leftover
                    }
                    Some(None) => Whereabouts::Held,
                    Some(Some(_)) => survey.whereabouts(&student, &grading, cell),
                },
                student: student.clone(),
                mark: mark.copied().flatten(),
                cell: cell.cloned(),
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

    /// Reads the gradebooks again, and sends what has not arrived. A changed grade is still left
    /// alone, unless its cell is among those that the instructor has `overruled`.
    pub fn send_marks_again(
        &self,
        assignment: &Assignment,
        overruled: &HashSet<Seen>,
        act: Act,
    ) -> Result<()> {
        self.write(|db| {
            for row in read(db, assignment)?.into_iter().flat_map(|all| all.rows) {
                let Some(cell) = &row.cell else { continue };
                let Whereabouts::Sent(state) = &row.whereabouts else {
                    continue;
                };
                let edit = match state {
                    State::Refused(_) => Delivery::try_again,
                    State::Changed if overruled.contains(&cell.seen()) => {
                        let subject =
                            Subject::assignment(assignment.number).about(row.student.number);
                        log::add(db, act, subject, Deed::OverruledGradebook)?;
                        Delivery::overrule
                    }
                    _ => continue,
                };
                deliveries::change(db, cell.column, cell.account, edit)?;
            }
            errands::ask_for_marks(db, Some(assignment.number))
        })
    }
}
