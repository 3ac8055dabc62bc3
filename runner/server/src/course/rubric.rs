//! The rubric's file. The database keeps the last sound one, which stays in force while
//! the file is missing or has a mistake.

use super::assignment::Assignment;
use super::database::{Database, people, settings};
use super::folder::{CourseFolder, FolderMistake};
use super::seen::Seen;
use super::state::Course;
use std::sync::Arc;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Result, Words, files, message, text};
use sweepbox_grading::{MAX_RUBRIC_BYTES, OutputFolder, Rubric};
use sweepbox_reports::rubric_file;

/// The text to start with. Only a new course is given the default.
pub fn at_the_start(folder: &CourseFolder, db: &Database, words: &Words) -> Result<String> {
    if let Some(kept) = db.read(settings::load)?.rubric {
        // The file comes first, so that the compiler is tried only once.
        return Ok(read(folder).unwrap_or(kept));
    }
    if !folder.rubric().exists() && !db.read(people::has_instructor)? {
        files::write(
            &folder.rubric(),
            rubric_file::text(&Rubric::default(), Words::for_browser(words.language())),
        )?;
    }
    read(folder)
}

/// Fails unless it is sound.
fn read(folder: &CourseFolder) -> Result<String> {
    let path = folder.rubric();
    if !path.exists() {
        let file = files::name_of(&path);
        return Err(FolderMistake::NoRubric { file }.into());
    }
    let text = text::read(&path, MAX_RUBRIC_BYTES, message!("kind-rubric"))?;
    parse(&text, folder)?;
    Ok(text)
}

pub fn parse(text: &str, folder: &CourseFolder) -> Result<Rubric> {
    Ok(Rubric::parse(text, &files::name_of(&folder.rubric()))?)
}

impl Course {
    /// A rubric with a mistake changes nothing.
    pub fn save_rubric(&self, typed: &str, seen: &Seen) -> Result<()> {
        let file = OutputFolder::RUBRIC;
        let bytes = files::refuse_if_larger(
            typed.into(),
            MAX_RUBRIC_BYTES,
            file,
            message!("kind-rubric"),
        )?;
        let text = text::decode(&bytes, file)?;
        Rubric::parse(&text, file)?;
        self.follow_rubric_file();
        let in_force = self.assignment();
        if text != in_force.text {
            seen.refuse_unless_still(&Seen::of(&in_force.text))?;
        }
        files::write(&self.folder.rubric(), text)?;
        self.follow_rubric_file();
        self.rubric_error().map_or(Ok(()), Err)
    }

    /// Puts the folder's rubric in force, if it has changed and is sound.
    pub(super) fn follow_rubric_file(&self) {
        let mut error = lock(&self.rubric_error);
        let now = self.load_rubric().err();
        // The file is looked at every second.
        let is_new = |new: &&Error| Some(new.to_string()) != error.as_ref().map(Error::to_string);
        now.iter().filter(is_new).for_each(|new| self.log(new));
        *error = now;
    }

    /// Why the file is not in force, if it is not.
    pub fn rubric_error(&self) -> Option<Error> {
        lock(&self.rubric_error).clone()
    }

    fn load_rubric(&self) -> Result<()> {
        let text = read(&self.folder)?;
        let settings = self.settings()?;
        if settings.rubric.as_ref() != Some(&text) {
            self.write(|db| settings::change(db, |settings| settings.rubric = Some(text.clone())))?;
        }
        let earlier = self.assignment();
        if text == earlier.text {
            return Ok(());
        }
        let rubric = parse(&text, &self.folder)?;
        let seed = &settings.leaderboard_seed;
        let new = Assignment::new(text, rubric, seed, Some(&earlier), &self.workers, &|_| {});
        *lock(&self.assignment) = Arc::new(new);
        self.forget_leaderboard();
        self.queue_what_is_due()
    }
}
