//! Finds a student in the files of a grading, and takes them out.
//!
//! Tables and the bundle lose their rows. A file that may name them anywhere is deleted: the
//! bundle makes the report again, and a course system takes each worksheet only once.

use super::database::assignments::{self, AssignmentNumber};
use super::database::gradings::{self, GradingNumber};
use super::database::people::{Person, PersonNumber};
use super::database::worksheet_ids::{self, WorksheetId};
use super::database::{marks, settings};
use super::record::{BUNDLE, Record, SUBMISSIONS, WORKSHEET, hash_of};
use super::state::Course;
use super::zip::{Unzip, Zip};
use rusqlite::Connection;
use std::collections::HashSet;
use std::fs::{self, File};
use sweepbox_basics::table::fold;
use sweepbox_basics::{IoContext, Result, files, sha256_hex, text};
use sweepbox_grading::OutputFolder;
use sweepbox_grading::erasure::{self, Scored};
use sweepbox_grading::export::ROSTER;
use sweepbox_grading::worksheet::words_of_name;
use sweepbox_reports::class::{FEEDBACK_ZIP, GRADEBOOK, HANDOUT, REPORT, UPLOAD};

/// A shorter word, such as `y`, tells of nobody.
const SHORTEST_WORD: usize = 2;
/// A shorter one may be in another by chance, as `ana` is in `mañana`.
const SHORTEST_PART: usize = 5;

/// All that a student is known by.
pub struct Traces {
    person: PersonNumber,
    id: String,
    email: String,
    /// The words of their own, and of each that a worksheet has.
    names: Vec<HashSet<String>>,
    rows: Vec<WorksheetId>,
    /// The course's.
    secret: String,
}

/// Of a line of a table, or of a team's name.
fn words_of(text: &str) -> HashSet<String> {
    words_of_name(&text.replace([';', '"', '&', '+', '/', '-'], " "))
}

impl Traces {
    pub fn read(db: &Connection, student: &Person) -> anyhow::Result<Self> {
        let mut rows = worksheet_ids::of_person(db, student.number)?;
        // Database 1 knew a row only by the student's own id.
        let first = assignments::all(db)?[0].number;
        if worksheet_ids::of_assignment(db, first)?
            .iter()
            .all(|row| row.id != student.id)
        {
            rows.push(WorksheetId {
                assignment: first,
                id: student.id.clone(),
                name: student.name.clone(),
                person: student.number,
                is_confirmed: false,
            });
        }
        let names = rows.iter().map(|row| &row.name).chain([&student.name]);
        Ok(Self {
            person: student.number,
            id: student.id.clone(),
            email: student.email.to_lowercase(),
            names: names
                .map(|name| words_of(name))
                .filter(|words| !words.is_empty())
                .collect(),
            rows,
            secret: settings::load(db)?.secret,
        })
    }

    /// Theirs in the worksheets of `assignment`.
    pub fn row_ids(&self, assignment: AssignmentNumber) -> Vec<String> {
        let rows = self.rows.iter().filter(|row| row.assignment == assignment);
        rows.map(|row| row.id.clone()).collect()
    }

    /// The new name of a team of theirs, if it is called after them.
    pub fn new_name_of(&self, team: &str) -> Option<String> {
        let words = words_of(team);
        let is_part =
            |word: &String| word.chars().count() >= SHORTEST_PART && fold(team).contains(word);
        let is_word = |word: &String| word.chars().count() >= SHORTEST_WORD && words.contains(word);
        let has_name = self
            .names
            .iter()
            .flatten()
            .any(|word| is_word(word) || is_part(word));
        let hash = sha256_hex(format!("{} {team}", self.secret));
        (has_name || is_part(&fold(&self.id))).then(|| format!("#{}", &hash[..6]))
    }

    fn are_in(&self, worksheet: &str) -> bool {
        worksheet.lines().any(|line| {
            let words = words_of(line);
            self.names.iter().any(|name| name.is_subset(&words))
                || (!self.email.is_empty() && line.to_lowercase().contains(&self.email))
        })
    }
}

impl Course {
    /// Its results are changed last, since the other steps learn from them what to do.
    pub(super) fn erase_from_grading(&self, grading: GradingNumber, traces: &Traces) -> Result<()> {
        let record = Record::of(&self.folder, grading);
        let results = record.path(OutputFolder::RESULTS);
        let scored = erasure::scores_in(&results, &traces.id)?;
        let worksheet = fs::read(record.path(WORKSHEET)).unwrap_or_default();
        let worksheet = text::decode(&worksheet, WORKSHEET).unwrap_or_default();
        // A report lists whoever has gone since the grading before it.
        let was_graded = self.read(|db| marks::has_any_up_to(db, grading, traces.person))?;
        if scored.is_some() || was_graded || traces.are_in(&worksheet) || !results.exists() {
            self.write(|db| gradings::forget_words(db, grading))?;
            for name in [HANDOUT, FEEDBACK_ZIP, UPLOAD, REPORT, WORKSHEET] {
                files::remove(&record.path(name))?;
            }
        }
        if record.path(BUNDLE).exists() {
            self.erase_from_bundle(grading, &record, traces, scored)?;
        }
        let gradebook = record.path(GRADEBOOK);
        if gradebook.exists()
            && let Some(without) = erasure::from_table(
                &files::read_own(&gradebook)?,
                GRADEBOOK,
                &traces.id,
                &|team| traces.new_name_of(team),
            )?
        {
            files::write(&gradebook, without)?;
        }
        erasure::from_results(&results, &traces.id, &|team| traces.new_name_of(team))
    }

    fn erase_from_bundle(
        &self,
        grading: GradingNumber,
        record: &Record,
        traces: &Traces,
        scored: Option<Scored>,
    ) -> Result<()> {
        let path = record.path(BUNDLE);
        let mut bundle = Unzip::new(File::open(&path).reading(&path)?, &path)?;
        let mut submissions = bundle.inner(SUBMISSIONS, self.folder.scratch_file()?)?;
        let is_of_matches = |name: &String| {
            ![SUBMISSIONS, OutputFolder::RUBRIC, OutputFolder::ADJUSTMENTS].contains(&name.as_str())
        };
        let first_matches = bundle.names()?.into_iter().find(is_of_matches);
        let first_matches = bundle.read(&first_matches.unwrap_or_default())?;
        let nameless = scored.map(|scored| scored.on(&first_matches));
        let roster = submissions.read(ROSTER)?;
        let Some(roster) = erasure::from_roster(&roster, &traces.id, nameless, &|team| {
            traces.new_name_of(team)
        })?
        else {
            return Ok(());
        };

        let mut inner = self.folder.scratch_file()?;
        let mut zip = Zip::new(&inner);
        zip.add(ROSTER, &roster)?;
        let own_folder = format!("{}/", traces.id);
        zip.add_from(&mut submissions, |name| {
            name != ROSTER && !name.starts_with(&own_folder)
        })?;
        zip.finish()?;

        let mut draft =
            tempfile::NamedTempFile::new_in(self.folder.scratch()).using_scratch_space()?;
        let mut zip = Zip::new(draft.as_file());
        zip.add_open_file(SUBMISSIONS, &mut inner)?;
        let adjustments = bundle.read(OutputFolder::ADJUSTMENTS)?;
        let without =
            erasure::from_table(&adjustments, OutputFolder::ADJUSTMENTS, &traces.id, &|_| {
                None
            })?;
        zip.add(OutputFolder::ADJUSTMENTS, &without.unwrap_or(adjustments))?;
        zip.add_from(&mut bundle, |name| {
            name != SUBMISSIONS && name != OutputFolder::ADJUSTMENTS
        })?;
        zip.finish()?;
        drop(bundle);

        let hash = draft
            .as_file()
            .sync_all()
            .and_then(|()| hash_of(draft.as_file_mut()))
            .writing(&path)?;
        // If it is cut short between these two, the old bundle still has them, and is done again.
        self.write(|db| gradings::set_bundle(db, grading, &hash))?;
        draft
            .persist(&path)
            .map(drop)
            .map_err(std::io::Error::from)
            .writing(&path)
    }
}
