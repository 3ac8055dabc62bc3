//! An assignment's rubric file. The database keeps the last sound one, which stays in force
//! while the file is missing or has a mistake.

use super::assignment::Assignment;
use super::database::assignments::{self, Stored};
use super::database::log::{self, Act, Subject};
use super::database::{Database, people};
use super::deed::Deed;
use super::folder::{AssignmentFolder, FolderMistake};
use super::rules::Rules;
use super::seen::Seen;
use super::state::Course;
use std::sync::Arc;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Result, Words, files, message, text};
use sweepbox_engine::games::GameKind;
use sweepbox_grading::{MAX_RUBRIC_BYTES, OutputFolder, Rubric};
use sweepbox_reports::rubric_file;

pub fn default_text(game: GameKind, words: &Words) -> String {
    rubric_file::text(
        &Rubric::default_for(game),
        Words::for_browser(words.language()),
    )
}

/// The text to start with. Only a new course is given the default.
pub fn at_the_start(
    stored: &Stored,
    folder: &AssignmentFolder,
    db: &Database,
    words: &Words,
) -> Result<String> {
    if stored.rubric.is_none() && !folder.rubric().exists() && !db.read(people::has_instructor)? {
        files::write(&folder.rubric(), default_text(GameKind::default(), words))?;
    }
    in_force(stored, folder)
}

/// The file comes first, so that the compiler is tried only once.
pub fn in_force(stored: &Stored, folder: &AssignmentFolder) -> Result<String> {
    let of_file = read(folder).and_then(|text| parse(&text, folder).map(|_| text));
    of_file.or_else(|error| stored.rubric.clone().ok_or(error))
}

fn read(folder: &AssignmentFolder) -> Result<String> {
    let path = folder.rubric();
    if !path.exists() {
        let file = files::name_of(&path);
        return Err(FolderMistake::NoRubric { file }.into());
    }
    Ok(text::read(
        &path,
        MAX_RUBRIC_BYTES,
        message!("kind-rubric"),
    )?)
}

pub fn parse(text: &str, folder: &AssignmentFolder) -> Result<Rubric> {
    Ok(Rubric::parse(text, &files::name_of(&folder.rubric()))?)
}

/// `typed`, as its file would be read. Fails unless it is sound.
pub fn checked(typed: &str) -> Result<String> {
    let file = OutputFolder::RUBRIC;
    let kind = message!("kind-rubric");
    let bytes = files::refuse_if_larger(typed.into(), MAX_RUBRIC_BYTES, file, kind)?;
    let text = text::decode(&bytes, file)?;
    Rubric::parse(&text, file)?;
    Ok(text)
}

impl Course {
    /// A rubric with a mistake changes nothing.
    pub fn save_rubric(
        &self,
        assignment: &Assignment,
        typed: &str,
        seen: &Seen,
        act: Act,
    ) -> Result<()> {
        let text = checked(typed)?;
        self.follow_rubric_file(assignment);
        let mut error = lock(&assignment.rubric_error);
        seen.refuse_stale_change(&Seen::of(&assignment.rules().text), &Seen::of(&text))?;
        files::create_folder(&assignment.folder.path(""))?;
        files::write(&assignment.folder.rubric(), text)?;
        self.load_rubric(assignment, Some(act))?;
        *error = None;
        Ok(())
    }

    /// Puts the folder's rubric in force, if it has changed and is sound.
    pub(super) fn follow_rubric_file(&self, assignment: &Assignment) {
        let mut error = lock(&assignment.rubric_error);
        let now = self.load_rubric(assignment, None).err();
        // The file is looked at every second.
        let is_new = |new: &&Error| Some(new.to_string()) != error.as_ref().map(Error::to_string);
        now.iter().filter(is_new).for_each(|new| self.log(new));
        *error = now;
    }

    /// `act` is `None` if the file was changed in place.
    fn load_rubric(&self, assignment: &Assignment, act: Option<Act>) -> Result<()> {
        let text = read(&assignment.folder)?;
        let earlier = assignment.rules();
        let changed = (text != earlier.text).then(|| parse(&text, &assignment.folder));
        let changed = changed.transpose()?;
        self.keep_rubric(assignment, &text, act)?;
        let Some(rubric) = changed else {
            return Ok(());
        };
        let seed = &assignment.settings().leaderboard_seed;
        let new = Rules::new(text, rubric, seed, Some(&earlier), &self.workers, &|_| {});
        *lock(&assignment.rules) = Arc::new(new);
        assignment.forget_leaderboard();
        self.queue_what_is_due_in(assignment)
    }

    fn keep_rubric(&self, assignment: &Assignment, text: &str, act: Option<Act>) -> Result<()> {
        let kept = self.read(|db| assignments::rubric(db, assignment.number))?;
        if kept.as_deref() == Some(text) {
            return Ok(());
        }
        self.write(|db| {
            assignments::keep_rubric(db, assignment.number, text)?;
            let subject = Subject::assignment(assignment.number);
            match act {
                Some(act) => log::add(db, act, subject, Deed::ChangedRubric),
                None if kept.is_some() => log::add_from_folder(db, subject, Deed::ChangedRubric),
                None => Ok(()),
            }
        })
    }
}
