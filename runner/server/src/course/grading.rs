//! The instructor's *Grade*, and what can be asked of the gradings that there are.

use super::assignment::Assignment;
use super::database::assignments;
use super::database::copies::{self, Copies};
use super::database::gradings::{self, Grading, GradingNumber};
use super::database::log::{self, Act, Subject};
use super::database::marks::{self, Mark};
use super::deed::Deed;
use super::enrolling::students_of_worksheet;
use super::export::Snapshot;
use super::grading_job::{Job, MatchedWorksheet};
use super::record::{Record, WORKSHEET};
use super::refusal::Refusal;
use super::roster;
use super::seen::Seen;
use super::state::Course;
use rusqlite::Connection;
use std::sync::Arc;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, IoContext, Language, Result, Words, files, message, secret, text};
use sweepbox_trials::Work;

pub struct GradeRequest {
    /// `None` fills in the last grading's again, if it had one.
    pub worksheet: Option<Worksheet>,
    pub draws_new_fills: bool,
    /// Of the number of the assignment's last grading that was begun.
    pub seen: Seen,
    pub words: &'static Words,
}

/// A course system's file, to be filled in.
pub struct Worksheet {
    /// For errors.
    pub name: String,
    pub bytes: Vec<u8>,
    /// For each of these, `None` is as it was last asked for.
    pub column: Option<String>,
    pub rescale: Option<bool>,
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
        assignment: &Arc<Assignment>,
        request: GradeRequest,
        act: Act,
    ) -> Result<GradingNumber> {
        self.follow_rubric_file(assignment);
        let _nobody_is_erased = lock(&self.erasing);
        let mut running = lock(&assignment.grading);
        if running.is_some() {
            return Err(Refusal::AlreadyGrading.into());
        }
        let job = self.write(|db| self.begin_grading(db, assignment, request, act))?;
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

    fn begin_grading(
        &self,
        db: &Connection,
        assignment: &Arc<Assignment>,
        request: GradeRequest,
        act: Act,
    ) -> anyhow::Result<Job> {
        let rules = assignment.rules();
        let last = gradings::last(db, assignment.number)?.map_or(0, |last| last.number);
        request.seen.refuse_unless_still(&Seen::of(&last))?;
        let snapshot = Snapshot::read(db, assignment, &rules.rubric)?;
        if !snapshot.has_submissions() {
            return Err(Refusal::NothingToGrade.into());
        }
        let worksheet = self.matched_worksheet(db, assignment, request.worksheet)?;

        // A database that was restored alone may lie beside the folders of later gradings.
        let is_free = |number: &GradingNumber| !Record::of(&self.folder, *number).exists();
        let mut numbers = gradings::highest_number(db)? + 1..;
        let number = numbers.find(is_free).expect("the numbers are endless");
        let settings = assignments::settings(db, assignment.number)?;
        let kept_seed = settings.final_seed.filter(|_| !request.draws_new_fills);
        let seed = kept_seed.map_or_else(secret, Ok)?;
        let basis = snapshot.basis(&rules.basis());
        gradings::begin(db, assignment.number, number, &basis, &seed, act.by)?;
        log::add(
            db,
            act,
            Subject::assignment(assignment.number),
            Deed::BeganGrading { number },
        )?;
        Ok(Job {
            number,
            assignment: Arc::clone(assignment),
            rules,
            snapshot,
            seed,
            shows_names: settings.shows_names,
            worksheet,
            words: request.words,
        })
    }

    /// The `given` one, or else that of the last grading.
    fn matched_worksheet(
        &self,
        db: &Connection,
        assignment: &Assignment,
        given: Option<Worksheet>,
    ) -> anyhow::Result<Option<MatchedWorksheet>> {
        let finished = gradings::finished(db, assignment.number)?;
        let kept = finished
            .first()
            .map(|last| self.record_of(last).path(WORKSHEET));
        let file = match (given, kept.filter(|kept| kept.exists())) {
            (Some(given), _) => given,
            (None, Some(kept)) => Worksheet {
                name: WORKSHEET.into(),
                bytes: files::read_own(&kept)?,
                column: None,
                rescale: None,
            },
            (None, None) => return Ok(None),
        };
        let text = text::decode(&file.bytes, &file.name).map_err(Error::from)?;
        let rows = roster::of_worksheet(&text, &file.name).map_err(Error::from)?;
        let students = students_of_worksheet(db, assignment, &rows)?;
        Ok(Some(MatchedWorksheet { file, students }))
    }

    pub fn grading_state(
        &self,
        assignment: &Assignment,
        number: GradingNumber,
    ) -> Result<GradingState> {
        // First, since a grading is stored as ended before it stops running.
        let running = lock(&assignment.grading).filter(|running| running.number == number);
        let grading = self.read(|db| gradings::with_number(db, assignment.number, number))?;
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
    pub fn last_grading_number(&self, assignment: &Assignment) -> Result<Option<GradingNumber>> {
        Ok(self
            .read(|db| gradings::last(db, assignment.number))?
            .map(|last| last.number))
    }

    /// The latest first.
    pub fn finished_gradings(&self, assignment: &Assignment) -> Result<Vec<Grading>> {
        self.read(|db| gradings::finished(db, assignment.number))
    }

    pub fn finished_grading(
        &self,
        assignment: &Assignment,
        number: GradingNumber,
    ) -> Result<Grading> {
        let grading = self.read(|db| gradings::with_number(db, assignment.number, number))?;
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

    pub fn copies_in(&self, grading: &Grading) -> Result<Vec<Copies>> {
        self.read(|db| copies::all_of(db, grading.number))
    }
}
