//! The instructor's *Grade*: the ordinary pipeline, on the database's class, into an ordinary
//! output folder.

use super::database::marks::{self, Grading, Mark, NewMark};
use super::database::people::{self, Person};
use super::database::settings;
use super::export::{Snapshot, Zip};
use super::refusal::Refusal;
use super::schedule::{self, Moment};
use super::state::{Course, GradingState};
use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, IoContext, Language, Phrase, Result, Words, files, say, secret};
use sweepbox_engine::games::FillChoice;
use sweepbox_engine::matches::{Overrides, Workers};
use sweepbox_grading::{
    Building, Event, GradeSettings, Graded, Manifest, MarkSettings, MarkedClass, Naming,
    OutputFolder, WorksheetSettings, grade,
};
use sweepbox_reports::class::{self, Handout, PublishSettings, Sharing, summary};
use sweepbox_trials::Progress;

const SUBMISSIONS: &str = "submissions.zip";
const WORKSHEET: &str = "worksheet.csv";

pub struct GradeRequest {
    /// A course system's file, to be filled in.
    pub worksheet: Option<Vec<u8>>,
    pub column: Option<String>,
    pub rescale: bool,
    pub draws_new_fills: bool,
    pub words: &'static Words,
}

/// What the instructor should know before publishing.
pub enum Caution {
    StillOpen,
    OpenExtension(Person),
    /// A submission, the rubric or an adjustment has changed since.
    OutOfDate,
    Held {
        count: usize,
    },
}

impl Course {
    /// It goes on in the background, and `grading_state` tells how far it has got.
    pub fn start_grading(self: &Arc<Self>, request: GradeRequest) -> Result<()> {
        if !self.read(Snapshot::read)?.has_submissions() {
            return Err(Refusal::NothingToGrade.into());
        }
        let mut state = lock(&self.grading);
        if matches!(*state, GradingState::Working { .. }) {
            return Err(Refusal::AlreadyGrading.into());
        }
        let course = Arc::clone(self);
        std::thread::Builder::new()
            .spawn(move || {
                let outcome = catch_unwind(AssertUnwindSafe(|| grade_class(&course, &request)));
                let outcome = outcome.unwrap_or_else(|_| Err(Error::internal("grading panicked")));
                let outcome = outcome.inspect_err(|error| course.log(error));
                *lock(&course.grading) =
                    outcome.map_or_else(GradingState::Failed, |()| GradingState::Idle);
            })
            .starting_a_thread()?;
        *state = GradingState::BETWEEN_STEPS;
        Ok(())
    }

    pub fn cautions(&self, grading: &Grading, now: Moment) -> Result<Vec<Caution>> {
        self.read(|db| {
            let mut cautions = Vec::new();
            if !settings::load(db)?.schedule.is_closed(now) {
                cautions.push(Caution::StillOpen);
            }
            let students = people::students(db)?.into_iter();
            let extended = students.filter(|student| student.extension > Some(now));
            cautions.extend(extended.map(Caution::OpenExtension));
            if Snapshot::read(db)?.basis(&self.assignment().text)? != grading.basis {
                cautions.push(Caution::OutOfDate);
            }
            let marks = marks::all_of(db, grading.number, &Language::english())?;
            let count = marks.values().filter(|one| one.mark.is_none()).count();
            cautions.extend((count > 0).then_some(Caution::Held { count }));
            Ok(cautions)
        })
    }

    /// `grading` is the one that the instructor was looking at.
    pub fn publish(&self, grading: i64, is_confirmed: bool, now: Moment) -> Result<()> {
        let latest = self
            .read(marks::latest)?
            .filter(|latest| latest.number == grading);
        let latest = latest.ok_or(Refusal::NotGraded)?;
        if !is_confirmed && !self.cautions(&latest, now)?.is_empty() {
            return Err(Refusal::NotConfirmed.into());
        }
        self.write(|db| marks::publish(db, Some(grading)))
    }

    /// All that the last grading was given, as a zip, for `grade` to give the same marks anywhere.
    pub fn grading_bundle(&self) -> Result<File> {
        let is_idle = matches!(*lock(&self.grading), GradingState::Idle);
        if !is_idle || self.read(marks::latest)?.is_none() {
            return Err(Refusal::NotGraded.into());
        }
        let file = self.folder.scratch_file()?;
        let mut zip = Zip::new(&file);
        for name in [SUBMISSIONS, OutputFolder::RUBRIC] {
            zip.add_file(name, &self.folder.graded(name))?;
        }
        let marks = self.folder.marks();
        let matches = Manifest::read(&marks)?
            .ok_or(Refusal::NotGraded)?
            .paths_of_matches();
        for name in [OutputFolder::ADJUSTMENTS.into()].iter().chain(&matches) {
            zip.add_file(name, &marks.join(name))?;
        }
        zip.finish()?;
        Ok(file)
    }

    pub fn grading_state(&self) -> GradingState {
        lock(&self.grading).clone()
    }

    /// The last that was finished.
    pub fn latest_grading(&self) -> Result<Option<Grading>> {
        self.read(marks::latest)
    }

    /// By id.
    pub fn marks_of(
        &self,
        grading: &Grading,
        language: &Language,
    ) -> Result<HashMap<String, Mark>> {
        self.read(|db| marks::all_of(db, grading.number, language))
    }

    pub fn withdraw(&self) -> Result<()> {
        self.write(|db| marks::publish(db, None))
    }

    pub fn is_any_published(&self) -> Result<bool> {
        self.read(marks::is_any_published)
    }

    pub fn has_published_page(&self, student: &Person) -> Result<bool> {
        self.read(|db| marks::is_published_for(db, &student.id))
    }

    pub fn published_page(&self, student: &Person, language: &Language) -> Result<String> {
        self.read(|db| marks::published_page(db, &student.id, language))
    }
}

fn grade_class(course: &Course, request: &GradeRequest) -> Result<()> {
    let words = request.words;
    let assignment = course.assignment();
    let snapshot = course.read(Snapshot::read)?;
    let basis = snapshot.basis(&assignment.text)?;
    keep_inputs(course, &snapshot, &assignment.text, request)?;
    let fresh = secret()?;
    let chosen = course.change_settings(|settings| {
        settings.final_seed.take_if(|_| request.draws_new_fills);
        settings.final_seed.get_or_insert(fresh);
    })?;
    let worksheet = request.worksheet.as_ref().map(|_| WorksheetSettings {
        path: course.folder.graded(WORKSHEET),
        column: request.column.clone(),
        rescale: Some(request.rescale),
    });
    let settings = GradeSettings {
        fills: FillChoice::Seed {
            seed: chosen.final_seed,
            count: None,
        },
        rubric: Some(course.folder.graded(OutputFolder::RUBRIC)),
        // The course's rubric is all there is to go by, whatever an earlier grading had.
        overrides: Overrides::all_of(assignment.rubric.conditions),
        building: assignment.building().map_or(Building::No, Building::Yes),
        share: None,
        marking: MarkSettings {
            out: course.folder.marks(),
            adjustments: None,
            worksheet,
            with_par: false,
            // The roster says who is in the course.
            may_be_partial: true,
            naming: Some(if chosen.shows_names {
                Naming::Names
            } else {
                Naming::Pseudonyms
            }),
            csv_style: CsvStyle::Commas,
            default_rubric: String::new(),
            jobs: course.jobs,
        },
    };
    let warnings = Mutex::new(String::new());
    let on_event = |event| match event {
        Event::Progress(progress) => show_progress(course, progress),
        Event::Warning(warning) => {
            let message = warning.phrase(words);
            *lock(&warnings) += &(say!(words, "label-warning", message) + "\n");
        }
        _ => {}
    };
    let workers = Workers::new(&course.workers.program);
    let Graded::Class(class) = grade(snapshot.class(&course.db), &settings, &workers, &on_event)?
    else {
        unreachable!("no shard was asked for");
    };
    let publishing = PublishSettings {
        words,
        sharing: Sharing::default(),
        csv_style: CsvStyle::Commas,
        jobs: course.jobs,
    };
    class::publish(&class, &publishing, &workers.cancel)?;
    let summary = lock(&warnings).clone() + &summary::text(&class, words);
    store_marks(course, &class, &basis, &summary)
}

/// For the bundle, which lets `grade` give the same marks anywhere.
fn keep_inputs(
    course: &Course,
    snapshot: &Snapshot,
    rubric: &str,
    request: &GradeRequest,
) -> Result<()> {
    let path_of = |name| course.folder.graded(name);
    files::create_folder(&path_of(""))?;
    files::write(&path_of(OutputFolder::RUBRIC), rubric)?;
    if let Some(worksheet) = &request.worksheet {
        files::write(&path_of(WORKSHEET), worksheet)?;
    }
    let path = path_of(SUBMISSIONS);
    let draft = tempfile::NamedTempFile::new_in(course.folder.scratch()).writing(&path)?;
    snapshot.write_zip(&course.db, draft.as_file())?;
    draft
        .persist(&path)
        .map(drop)
        .map_err(io::Error::from)
        .writing(&path)
}

fn show_progress(course: &Course, progress: Progress) {
    let mut state = lock(&course.grading);
    match (progress, &mut *state) {
        (Progress::Began { work, total }, _) => {
            *state = GradingState::Working {
                work: Some(work),
                done: 0,
                total,
            }
        }
        (Progress::Worked, GradingState::Working { done, .. }) => *done += 1,
        (Progress::Skipped(count), GradingState::Working { done, .. }) => *done += count,
        _ => *state = GradingState::BETWEEN_STEPS,
    }
}

/// In small writes, so that no receipt waits long for the database.
fn store_marks(course: &Course, class: &MarkedClass, basis: &str, summary: &str) -> Result<()> {
    const AT_A_TIME: usize = 20;
    let grading = course.write(|db| marks::begin(db, basis))?;
    let students = course.read(people::students)?.into_iter();
    let pseudonyms = students.map(|one| (one.id, one.pseudonym)).collect();
    for language in Language::all() {
        let words = Words::of(&language);
        let handout = Handout {
            class,
            sharing: Sharing::default(),
            words: class.rubric.language.as_ref().map_or(words, Words::of),
            pseudonyms: Some(&pseudonyms),
        };
        for standings in class.standings.chunks(AT_A_TIME) {
            let mut rows = Vec::new();
            for standing in standings {
                rows.push(NewMark {
                    id: standing.assessed.submission.id.clone(),
                    language: language.clone(),
                    mark: Mark {
                        mark: standing.mark,
                        reason: class::reason(class, standing, words),
                    },
                    page: marks::compressed(&class::feedback_page(&handout, standing)?)?,
                });
            }
            course.write(|db| rows.iter().try_for_each(|row| marks::add(db, grading, row)))?;
        }
    }
    course.write(|db| marks::finish(db, grading, summary, schedule::now()))
}
