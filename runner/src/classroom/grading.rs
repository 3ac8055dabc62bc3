//! The instructor's *Grade*: the ordinary pipeline, on the export, into an ordinary output folder.

use super::export::{Class, Zip};
use super::marks::{self, Grading, Mark, NewMark};
use super::people::{self, Person};
use super::room::{Classroom, GradingState};
use super::schedule::{self, Moment};
use super::settings;
use crate::basics::{files, language::Language, table::CsvStyle, text, threads::lock};
use crate::course::{
    Adjustments, Building, Cells, Event, GradeSettings, Graded, Manifest, MarkSettings,
    MarkedClass, Naming, OutputFolder, People, WorksheetSettings, grade,
};
use crate::errors::{BadInput, Failure, Refusal, Result};
use crate::matches::{Overrides, Workers};
use crate::reports::class::{self, Handout, PublishSettings, Sharing, summary};
use crate::reports::language::{Phrase, Words, say};
use crate::trials::Progress;
use crate::trials::fill_set::{FillChoice, secret};
use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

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

/// It goes on in the background, and `room.grading` tells how far it has got.
pub fn start(room: &Arc<Classroom>, request: GradeRequest) -> Result<()> {
    if !room.db.read(Class::read)?.has_submissions() {
        return Err(Refusal::NothingToGrade.into());
    }
    let mut state = lock(&room.grading);
    if matches!(*state, GradingState::Working { .. }) {
        return Err(Refusal::AlreadyGrading.into());
    }
    let room = Arc::clone(room);
    std::thread::Builder::new().spawn(move || {
        let outcome = catch_unwind(AssertUnwindSafe(|| grade_class(&room, &request)));
        *lock(&room.grading) = match outcome {
            Ok(Ok(())) => GradingState::Idle,
            Ok(Err(error)) => GradingState::Failed(error),
            Err(_) => GradingState::Failed(Failure::internal("grading panicked").into()),
        };
    })?;
    *state = GradingState::BETWEEN_STEPS;
    Ok(())
}

fn grade_class(room: &Classroom, request: &GradeRequest) -> Result<()> {
    let words = request.words;
    let assignment = room.assignment();
    let basis = write_inputs(room, &assignment.text, request)?;
    let fresh = secret()?;
    let course = room.db.write(|db| {
        settings::change(db, |settings| {
            settings.final_seed.take_if(|_| request.draws_new_fills);
            settings.final_seed.get_or_insert(fresh);
        })
    })?;
    let worksheet = request.worksheet.as_ref().map(|_| WorksheetSettings {
        path: room.folder.graded(WORKSHEET),
        column: request.column.clone(),
        rescale: Some(request.rescale),
    });
    let settings = GradeSettings {
        submissions: room.folder.graded(SUBMISSIONS),
        fills: FillChoice::Seed {
            seed: course.final_seed,
            count: None,
        },
        rubric: Some(room.folder.graded(OutputFolder::RUBRIC)),
        // The course's rubric is all there is to go by, whatever an earlier grading had.
        overrides: Overrides::all_of(assignment.rubric.conditions),
        building: assignment.building().map_or(Building::No, Building::Yes),
        share: None,
        marking: MarkSettings {
            out: room.folder.marks(),
            adjustments: Some(room.folder.graded(OutputFolder::ADJUSTMENTS)),
            worksheet,
            with_par: false,
            // The roster says who is in the course.
            may_be_partial: true,
            naming: Some(if course.shows_names {
                Naming::Names
            } else {
                Naming::Pseudonyms
            }),
            csv_style: CsvStyle::Commas,
            default_rubric: String::new(),
            jobs: room.jobs,
        },
    };
    let warnings = Mutex::new(String::new());
    let on_event = |event| match event {
        Event::Progress(progress) => show_progress(room, progress),
        Event::Warning(warning) => {
            let message = warning.phrase(words);
            *lock(&warnings) += &(say!(words, "label-warning", message) + "\n");
        }
        _ => {}
    };
    let workers = Workers::new(&room.workers.program);
    let Graded::Class(class) = grade(&settings, &workers, &on_event)? else {
        unreachable!("no shard was asked for");
    };
    let publishing = PublishSettings {
        words,
        sharing: Sharing::default(),
        csv_style: CsvStyle::Commas,
        jobs: room.jobs,
    };
    class::publish(&class, &publishing, &workers.cancel)?;
    let summary = lock(&warnings).clone() + &summary::text(&class, words);
    store_marks(room, &class, &basis, &summary)
}

/// Returns their basis.
fn write_inputs(room: &Classroom, rubric: &str, request: &GradeRequest) -> Result<String> {
    let path_of = |name| room.folder.graded(name);
    files::create_folder(&path_of(""))?;
    files::write(&path_of(OutputFolder::RUBRIC), rubric)?;
    if let Some(worksheet) = &request.worksheet {
        files::write(&path_of(WORKSHEET), worksheet)?;
    }
    room.db.read(|db| {
        let class = Class::read(db)?;
        files::write(
            &path_of(OutputFolder::ADJUSTMENTS),
            class.adjustments_file(),
        )?;
        let draft = tempfile::NamedTempFile::new_in(room.folder.scratch())?;
        class.write_zip(db, draft.as_file())?;
        draft
            .persist(path_of(SUBMISSIONS))
            .map_err(|failed| failed.error)?;
        class.basis(rubric)
    })
}

fn show_progress(room: &Classroom, progress: Progress) {
    let mut state = lock(&room.grading);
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
fn store_marks(room: &Classroom, class: &MarkedClass, basis: &str, summary: &str) -> Result<()> {
    const AT_A_TIME: usize = 20;
    let grading = room.db.write(|db| marks::begin(db, basis))?;
    let students = room.db.read(people::students)?.into_iter();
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
            room.db
                .write(|db| rows.iter().try_for_each(|row| marks::add(db, grading, row)))?;
        }
    }
    room.db
        .write(|db| marks::finish(db, grading, summary, schedule::now()))
}

/// They are checked as `grade` will check them.
pub fn save_adjustments(room: &Classroom, student: &Person, cells: &Cells) -> Result<()> {
    let row = [(student.identity(), cells)].into_iter();
    let text = text::decode(&Adjustments::file_of(row, CsvStyle::Commas), "")?;
    let cap = room.assignment().rubric.cap;
    let parsed = Adjustments::parse(&text, "", &People::of(&[student.identity()]), cap)?;
    if let Some(error) = parsed.first_mistake() {
        // The instructor sees a form, which has no lines.
        let mistake = error.mistake.clone();
        return Err(BadInput {
            mistake,
            place: None,
        }
        .into());
    }
    room.db
        .write(|db| people::set_adjustments(db, student.number, cells))
}

pub fn cautions(room: &Classroom, grading: &Grading, now: Moment) -> Result<Vec<Caution>> {
    room.db.read(|db| {
        let mut cautions = Vec::new();
        if !settings::load(db)?.schedule.is_closed(now) {
            cautions.push(Caution::StillOpen);
        }
        let students = people::students(db)?.into_iter();
        let extended = students.filter(|student| student.extension > Some(now));
        cautions.extend(extended.map(Caution::OpenExtension));
        if Class::read(db)?.basis(&room.assignment().text)? != grading.basis {
            cautions.push(Caution::OutOfDate);
        }
        let marks = marks::all_of(db, grading.number, &Language::english())?;
        let count = marks.values().filter(|one| one.mark.is_none()).count();
        cautions.extend((count > 0).then_some(Caution::Held { count }));
        Ok(cautions)
    })
}

/// `grading` is the one that the instructor was looking at.
pub fn publish(room: &Classroom, grading: i64, is_confirmed: bool, now: Moment) -> Result<()> {
    let latest = room
        .db
        .read(marks::latest)?
        .filter(|latest| latest.number == grading);
    let latest = latest.ok_or(Refusal::NotGraded)?;
    if !is_confirmed && !cautions(room, &latest, now)?.is_empty() {
        return Err(Refusal::NotConfirmed.into());
    }
    room.db.write(|db| marks::publish(db, Some(grading)))
}

/// All that the last grading was given, as a zip, for `grade` to give the same marks anywhere.
pub fn write_bundle(room: &Classroom, file: &File) -> Result<()> {
    let is_idle = matches!(*lock(&room.grading), GradingState::Idle);
    if !is_idle || room.db.read(marks::latest)?.is_none() {
        return Err(Refusal::NotGraded.into());
    }
    let mut zip = Zip::new(file);
    for name in [SUBMISSIONS, OutputFolder::RUBRIC, OutputFolder::ADJUSTMENTS] {
        zip.add_file(name, &room.folder.graded(name))?;
    }
    let games = room.folder.marks().join(Manifest::GAMES);
    if games.exists() {
        zip.add_file(Manifest::GAMES, &games)?;
    } else {
        for fill in files::list(&room.folder.marks().join("fills"))? {
            let name = fill.file_name().unwrap_or_default().to_string_lossy();
            zip.add_file(&format!("fills/{name}"), &fill)?;
        }
    }
    zip.finish()
}
