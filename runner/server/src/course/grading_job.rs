//! One grading, from its inputs to its record: the ordinary pipeline, on the database's class.

use super::assignment::Assignment;
use super::database::copies::{self, Alike, Copies};
use super::database::gradings::{self, GradingNumber};
use super::database::gzip;
use super::database::marks::{self, Feedback, Mark};
use super::export::{Entry, Snapshot};
use super::grading::{GradingProgress, Worksheet};
use super::record::{Record, SUBMISSIONS, WORKSHEET};
use super::rules::Rules;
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
    Building, CopyGroup, Event, GradeSettings, Graded, Likeness, MarkSettings, MarkedClass, Naming,
    OutputFolder, WorksheetSettings, grade, naming_game, once_a_team,
};
use sweepbox_reports::class::{self, Handout, PublishSettings, Sharing, summary};
use sweepbox_trials::Progress;

/// All that one grading is made of. Nothing that happens after it is begun reaches it.
pub struct Job {
    pub number: GradingNumber,
    pub assignment: Arc<Assignment>,
    pub rules: Arc<Rules>,
    pub snapshot: Snapshot,
    pub seed: String,
    pub shows_names: bool,
    pub worksheet: Option<MatchedWorksheet>,
    pub words: &'static Words,
}

pub struct MatchedWorksheet {
    pub file: Worksheet,
    /// The id of each row's student, by the row's.
    pub students: HashMap<String, String>,
}

impl Job {
    pub fn run(self, course: &Arc<Course>) {
        let _turn = lock(&course.turn_to_grade);
        let outcome = catch_unwind(AssertUnwindSafe(|| self.grade(course)));
        if let Err(error) = outcome.unwrap_or_else(|_| Err(Error::internal("grading panicked"))) {
            course.log(&error);
            // Unless this is stored, the grading counts as cut short.
            let _ = course
                .write(|db| gradings::fail(db, self.number, &StoredError::for_browser(&error)));
        }
        *lock(&self.assignment.grading) = None;
    }

    fn grade(&self, course: &Arc<Course>) -> Result<()> {
        let words = self.rules.rubric.game.words(self.words);
        let inputs = tempfile::tempdir_in(course.folder.scratch()).using_scratch_space()?;
        let settings = self.write_inputs(course, inputs.path())?;
        let warnings = Mutex::new(String::new());
        let on_event = |event| match event {
            Event::Progress(progress) => show_progress(&self.assignment, progress),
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
        let hash = Record::of(&course.folder, self.number).write(
            &course.folder,
            &self.assignment.folder.marks(),
            inputs.path(),
        )?;
        let summary = lock(&warnings).clone() + &summary::text(&class, words);
        course.write_settings(&self.assignment, |db, settings| {
            settings.final_seed = Some(self.seed.clone());
            copies::add(db, self.number, &self.copies_in(&class))?;
            gradings::set_bundle(db, self.number, &hash)?;
            gradings::finish(db, self.number, &summary, class.rubric.cap, schedule::now())
        })
    }

    /// Returns the settings that name them.
    fn write_inputs(&self, course: &Course, inputs: &Path) -> Result<GradeSettings> {
        let Rules { text, rubric, .. } = &*self.rules;
        let named = naming_game(text, rubric.game);
        files::write(
            &inputs.join(OutputFolder::RUBRIC),
            named.as_ref().unwrap_or(text),
        )?;
        let submissions = File::create_new(inputs.join(SUBMISSIONS)).using_scratch_space()?;
        self.snapshot.write_zip(course, &submissions)?;
        Ok(GradeSettings {
            fills: FillChoice::Seed {
                seed: Some(self.seed.clone()),
                count: Some(rubric.game.facts().graded_matches),
            },
            rubric: Some(inputs.join(OutputFolder::RUBRIC)),
            game: Some(rubric.game),
            // The course's rubric is all there is to go by, whatever an earlier grading had.
            overrides: Overrides::all_of(rubric.conditions),
            building: self.rules.building().map_or(Building::No, Building::Yes),
            share: None,
            marking: MarkSettings {
                out: self.assignment.folder.marks(),
                adjustments: None,
                worksheet: self.write_worksheet(&inputs.join(WORKSHEET))?,
                with_par: false,
                // The roster says who is in the course.
                may_be_partial: true,
                naming: Some(if self.shows_names {
                    Naming::Names
                } else {
                    Naming::Pseudonyms
                }),
                csv_style: CsvStyle::Commas,
                default_rubric: Box::new(|_| String::new()),
                jobs: course.jobs,
            },
        })
    }

    fn write_worksheet(&self, path: &Path) -> Result<Option<WorksheetSettings>> {
        let Some(MatchedWorksheet { file, students }) = &self.worksheet else {
            return Ok(None);
        };
        files::write(path, &file.bytes)?;
        Ok(Some(WorksheetSettings {
            path: path.into(),
            column: file.column.clone(),
            rescale: file.rescale,
            students: Some(students.clone()),
        }))
    }

    fn entries_by_id(&self) -> HashMap<&str, &Entry> {
        self.snapshot
            .entries
            .iter()
            .map(|one| (&*one.person.id, one))
            .collect()
    }

    /// Those between students. A copy of what ships with sweepbox has its own hold.
    fn copies_in(&self, class: &MarkedClass) -> Vec<Copies> {
        let by_id = self.entries_by_id();
        let of_group = |group: &CopyGroup| {
            let ids = group
                .members
                .iter()
                .map(|&index| &*class.standings[index].assessed.submission.id);
            let entries = once_a_team(ids.map(|id| by_id[id]), |entry| entry.team.as_deref());
            let alike = |entry: &Entry| {
                Some(Alike {
                    person: entry.person.number,
                    submission: entry.counting?,
                })
            };
            Copies {
                likeness: group.likeness.clone(),
                members: entries.filter_map(alike).collect(),
            }
        };
        let is_between_students = |group: &&CopyGroup| {
            !matches!(group.likeness, Likeness::Shipped { .. } | Likeness::Starter)
        };
        class
            .copies
            .groups
            .iter()
            .filter(is_between_students)
            .map(of_group)
            .collect()
    }

    /// In small writes, so that no receipt waits long for the database.
    fn store_marks(&self, course: &Course, class: &MarkedClass) -> Result<()> {
        const AT_A_TIME: usize = 20;
        let by_id = self.entries_by_id();
        let pseudonyms = by_id
            .iter()
            .map(|(&id, one)| (id.into(), one.pseudonym.clone()))
            .collect();
        for language in Language::all() {
            let words = class.rubric.game.words(Words::for_browser(&language));
            let handout = Handout {
                class,
                sharing: Sharing::default(),
                words: class.rubric.words_for_students(words),
                pseudonyms: Some(&pseudonyms),
            };
            for standings in class.standings.chunks(AT_A_TIME) {
                let mut rows = Vec::new();
                for standing in standings {
                    let entry = by_id[&*standing.assessed.submission.id];
                    let mark = Mark {
                        person: Some(entry.person.number),
                        id: entry.person.id.clone(),
                        submission: entry.counting,
                        mark: standing.mark,
                        reason: class::reason(class, standing, words),
                        awaits_only_marking: standing.mark.is_none()
                            && !standing.assessed.is_in_doubt(),
                    };
                    let feedback = Feedback {
                        page: gzip::packed(&class::feedback_page(&handout, standing)?)?,
                        comment: standing.mark.map(|_| class::comment(&handout, standing)),
                    };
                    rows.push((mark, feedback));
                }
                course.write(|db| {
                    rows.iter().try_for_each(|(mark, feedback)| {
                        marks::add(db, self.number, &language, mark, feedback)
                    })
                })?;
            }
        }
        Ok(())
    }
}

fn show_progress(assignment: &Assignment, progress: Progress) {
    let mut running = lock(&assignment.grading);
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
