//! One grading, from its inputs to its record: the ordinary pipeline, on the database's class.

use super::assignment::Assignment;
use super::database::gradings::{self, GradingNumber};
use super::database::marks::{self, Mark};
use super::database::settings;
use super::export::Snapshot;
use super::grading::{GradeRequest, GradingProgress};
use super::record::{Record, SUBMISSIONS, WORKSHEET};
use super::schedule;
use super::state::Course;
use std::collections::HashMap;
use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex};
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, IoContext, Language, Phrase, Result, StoredError, Words, files, say};
use sweepbox_engine::games::FillChoice;
use sweepbox_engine::matches::{Overrides, Workers};
use sweepbox_grading::{
    Building, Event, GradeSettings, Graded, MarkSettings, MarkedClass, Naming, OutputFolder,
    WorksheetSettings, grade,
};
use sweepbox_reports::class::{self, Handout, PublishSettings, Sharing, summary};
use sweepbox_trials::Progress;

/// All that one grading is made of. Nothing that happens after it is begun reaches it.
pub struct Job {
    pub number: GradingNumber,
    pub assignment: Arc<Assignment>,
    pub snapshot: Snapshot,
    pub seed: String,
    pub shows_names: bool,
    pub request: GradeRequest,
}

impl Job {
    pub fn run(self, course: &Arc<Course>) {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.grade(course)));
        if let Err(error) = outcome.unwrap_or_else(|_| Err(Error::internal("grading panicked"))) {
            course.log(&error);
            // Unless this is stored, the grading counts as cut short.
            let _ = course
                .write(|db| gradings::fail(db, self.number, &StoredError::for_browser(&error)));
        }
        *lock(&course.grading) = None;
    }

    fn grade(&self, course: &Arc<Course>) -> Result<()> {
        let words = self.request.words;
        let inputs = tempfile::tempdir_in(course.folder.scratch()).using_scratch_space()?;
        let settings = self.write_inputs(course, inputs.path())?;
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
        let Graded::Class(class) =
            grade(self.snapshot.class(course), &settings, &workers, &on_event)?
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
        self.store_marks(course, &class)?;
        let hash = Record::of(&course.folder, self.number).write(&course.folder, inputs.path())?;
        let summary = lock(&warnings).clone() + &summary::text(&class, words);
        course.write(|db| {
            settings::change(db, |settings| settings.final_seed = Some(self.seed.clone()))?;
            gradings::set_bundle(db, self.number, &hash)?;
            gradings::finish(db, self.number, &summary, schedule::now())
        })
    }

    /// Returns the settings that name them.
    fn write_inputs(&self, course: &Course, inputs: &Path) -> Result<GradeSettings> {
        let Assignment { text, rubric, .. } = &*self.assignment;
        files::write(&inputs.join(OutputFolder::RUBRIC), text)?;
        let submissions = File::create_new(inputs.join(SUBMISSIONS)).using_scratch_space()?;
        self.snapshot.write_zip(course, &submissions)?;
        Ok(GradeSettings {
            fills: FillChoice::Seed {
                seed: Some(self.seed.clone()),
                count: None,
            },
            rubric: Some(inputs.join(OutputFolder::RUBRIC)),
            // The course's rubric is all there is to go by, whatever an earlier grading had.
            overrides: Overrides::all_of(rubric.conditions),
            building: self
                .assignment
                .building()
                .map_or(Building::No, Building::Yes),
            share: None,
            marking: MarkSettings {
                out: course.folder.marks(),
                adjustments: None,
                worksheet: self.write_worksheet(course, &inputs.join(WORKSHEET))?,
                with_par: false,
                // The roster says who is in the course.
                may_be_partial: true,
                naming: Some(if self.shows_names {
                    Naming::Names
                } else {
                    Naming::Pseudonyms
                }),
                csv_style: CsvStyle::Commas,
                default_rubric: String::new(),
                jobs: course.jobs,
            },
        })
    }

    fn write_worksheet(&self, course: &Course, path: &Path) -> Result<Option<WorksheetSettings>> {
        let given = self.request.worksheet.as_ref();
        let gradings = course.finished_gradings()?;
        let kept = gradings
            .first()
            .map(|last| course.record_of(last).path(WORKSHEET));
        match (given, kept.filter(|kept| kept.exists())) {
            (Some(given), _) => files::write(path, &given.bytes)?,
            (None, Some(kept)) => files::write(path, files::read_own(&kept)?)?,
            (None, None) => return Ok(None),
        }
        Ok(Some(WorksheetSettings {
            path: path.into(),
            column: given.and_then(|given| given.column.clone()),
            rescale: given.map(|given| given.rescale),
        }))
    }

    /// In small writes, so that no receipt waits long for the database.
    fn store_marks(&self, course: &Course, class: &MarkedClass) -> Result<()> {
        const AT_A_TIME: usize = 20;
        let entries = &self.snapshot.0;
        let by_id = HashMap::<_, _>::from_iter(entries.iter().map(|one| (&one.person.id, one)));
        let people = entries.iter().map(|one| &one.person);
        let pseudonyms = people
            .map(|one| (one.id.clone(), one.pseudonym.clone()))
            .collect();
        for language in Language::all() {
            let words = Words::for_browser(&language);
            let handout = Handout {
                class,
                sharing: Sharing::default(),
                words: class.rubric.words_for_students(words),
                pseudonyms: Some(&pseudonyms),
            };
            for standings in class.standings.chunks(AT_A_TIME) {
                let mut rows = Vec::new();
                for standing in standings {
                    let entry = by_id[&standing.assessed.submission.id];
                    let mark = Mark {
                        person: Some(entry.person.number),
                        id: entry.person.id.clone(),
                        submission: entry.counting,
                        mark: standing.mark,
                        reason: class::reason(class, standing, words),
                    };
                    rows.push((
                        mark,
                        marks::compressed(&class::feedback_page(&handout, standing)?)?,
                    ));
                }
                course.write(|db| {
                    rows.iter().try_for_each(|(mark, page)| {
                        marks::add(db, self.number, &language, mark, page)
                    })
                })?;
            }
        }
        Ok(())
    }
}

fn show_progress(course: &Course, progress: Progress) {
    let mut running = lock(&course.grading);
    let Some(shown) = &mut *running else { return };
    let between_steps = GradingProgress {
        number: shown.number,
        ..GradingProgress::default()
    };
    match progress {
        Progress::Began { work, total } => {
            *shown = GradingProgress {
                work: Some(work),
                total,
                ..between_steps
            }
        }
        Progress::Worked => shown.done += 1,
        Progress::Skipped(count) => shown.done += count,
        _ => *shown = between_steps,
    }
}
