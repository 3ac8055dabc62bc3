//! The instructor's *Grade*, and what can be asked of the gradings that there are.

use super::database::gradings::{self, Grading, GradingNumber};
use super::database::marks::{self, Mark};
use super::database::people::Person;
use super::database::settings;
use super::export::Snapshot;
use super::grading_job::Job;
use super::record::Record;
use super::refusal::Refusal;
use super::seen::Seen;
use super::state::Course;
use std::sync::Arc;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, IoContext, Language, Result, Words, message, secret};
use sweepbox_trials::Work;

pub struct GradeRequest {
    /// `None` fills in the last grading's again, if it had one.
    pub worksheet: Option<Worksheet>,
    pub draws_new_fills: bool,
    /// Of the number of the last grading that was begun.
    pub seen: Seen,
    pub words: &'static Words,
}

/// A course system's file, to be filled in.
pub struct Worksheet {
    pub bytes: Vec<u8>,
    pub column: Option<String>,
    pub rescale: bool,
}

#[derive(Clone, Copy, Default)]
pub struct GradingProgress {
    pub number: GradingNumber,
    /// `None` between the steps that can be counted.
    pub work: Option<Work>,
    pub done: usize,
    pub total: usize,
}

pub enum GradingState {
    Running(GradingProgress),
    Done(Grading),
    Failed(Error),
}

impl Course {
    /// It goes on in the background, and `grading_state` tells how far it has got.
    pub fn start_grading(
        self: &Arc<Self>,
        request: GradeRequest,
        by: &Person,
    ) -> Result<GradingNumber> {
        self.follow_rubric_file();
        let mut running = lock(&self.grading);
        if running.is_some() {
            return Err(Refusal::AlreadyGrading.into());
        }
        let job = self.begin_grading(request, by)?;
        let number = job.number;
        let course = Arc::clone(self);
        std::thread::Builder::new()
            .spawn(move || job.run(&course))
            .starting_a_thread()?;
        *running = Some(GradingProgress {
            number,
            ..GradingProgress::default()
        });
        Ok(number)
    }

    fn begin_grading(&self, request: GradeRequest, by: &Person) -> Result<Job> {
        let assignment = self.assignment();
        self.write(|db| {
            let last = gradings::last(db)?.map_or(0, |last| last.number);
            request.seen.refuse_unless_still(&Seen::of(&last))?;
            let snapshot = Snapshot::read(db, &assignment.rubric)?;
            if !snapshot.has_submissions() {
                return Err(Refusal::NothingToGrade.into());
            }
            // A database that was restored alone may lie beside the folders of later gradings.
            let is_free = |number: &GradingNumber| !Record::of(&self.folder, *number).exists();
            let number = (last + 1..).find(is_free).expect("the numbers are endless");
            let settings = settings::load(db)?;
            let kept_seed = settings.final_seed.filter(|_| !request.draws_new_fills);
            let seed = kept_seed.map_or_else(secret, Ok)?;
            gradings::begin(
                db,
                number,
                &snapshot.basis(&assignment.text),
                &seed,
                by.number,
            )?;
            Ok(Job {
                number,
                assignment,
                snapshot,
                seed,
                shows_names: settings.shows_names,
                request,
            })
        })
    }

    pub fn grading_state(&self, number: GradingNumber) -> Result<GradingState> {
        // First, since a grading is stored as ended before it stops running.
        let running = lock(&self.grading).filter(|running| running.number == number);
        let grading = self.read(|db| gradings::with_number(db, number))?;
        Ok(match (running, &grading.failure) {
            (Some(progress), _) => GradingState::Running(progress),
            _ if grading.finished.is_some() => GradingState::Done(grading),
            (None, Some(failure)) => GradingState::Failed(failure.clone().into()),
            (None, None) => {
                GradingState::Failed(Error::machine(message!("machine-grading-cut-short")))
            }
        })
    }

    /// Of the last that was begun.
    pub fn last_grading_number(&self) -> Result<Option<GradingNumber>> {
        Ok(self.read(gradings::last)?.map(|last| last.number))
    }

    /// The latest first.
    pub fn finished_gradings(&self) -> Result<Vec<Grading>> {
        self.read(gradings::finished)
    }

    pub fn finished_grading(&self, number: GradingNumber) -> Result<Grading> {
        let grading = self.read(|db| gradings::with_number(db, number))?;
        if grading.finished.is_none() {
            return Err(Refusal::NotGraded.into());
        }
        Ok(grading)
    }

    pub fn record_of(&self, grading: &Grading) -> Record {
        Record::of(&self.folder, grading.number)
    }

    pub fn marks_of(&self, grading: &Grading, language: &Language) -> Result<Vec<Mark>> {
        self.read(|db| marks::all_of(db, grading.number, language))
    }
}
