//! An assignment's rubric file, and the custom game beside it. The database keeps the last sound
//! ones, which stay in force while a file is missing or has a mistake.

use super::assignment::Assignment;
use super::database::assignments::{self, Stored};
use super::database::log::{self, Act, Subject};
use super::database::{Database, people};
use super::deed::Deed;
use super::folder::{AssignmentFolder, FolderMistake};
use super::refusal::Refusal;
use super::rules::Rules;
use super::seen::Seen;
use super::state::Course;
use std::path::PathBuf;
use std::sync::Arc;
use sweepbox_basics::files::Stamp;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Error, Result, Words, files, message, text};
use sweepbox_engine::games::{GameKind, custom};
use sweepbox_grading::{
    GameSource, MAX_RUBRIC_BYTES, OutputFolder, Rubric, game_key_of, naming_game,
};
use sweepbox_reports::rubric_file;

pub fn default_text(game: GameKind, words: &Words) -> String {
    rubric_file::default_text(game, Words::for_browser(words.language()))
}

pub struct SoundRubric {
    pub text: String,
    pub rubric: Rubric,
    /// Of the file that its custom game was read from.
    pub game_stamp: Option<Stamp>,
}

/// The one to start with. Only a new course is given the default.
pub fn at_the_start(
    stored: &Stored,
    folder: &AssignmentFolder,
    db: &Database,
    words: &Words,
) -> Result<SoundRubric> {
    if stored.rubric.is_none() && !folder.rubric().exists() && !db.read(people::has_instructor)? {
        files::write(&folder.rubric(), default_text(GameKind::default(), words))?;
    }
    in_force(stored, folder)
}

/// The file comes first, so that the compiler is tried only once.
pub fn in_force(stored: &Stored, folder: &AssignmentFolder) -> Result<SoundRubric> {
    let kept_game = stored
        .game
        .as_ref()
        .and_then(|packed| custom::open(packed, "").ok());
    let of_file = read(folder).and_then(|text| parse(text, folder, kept_game));
    of_file.or_else(|error| parse_for(stored.rubric.clone().ok_or(error)?, kept_game))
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

/// Where the packed game lies that `text` names, if it names one.
fn game_path(text: &str, folder: &AssignmentFolder) -> Option<PathBuf> {
    let key = game_key_of(text).filter(|key| GameKind::named(key).is_none())?;
    Some(folder.path(files::without_folders(&key)))
}

/// The `current` game stays, if it is a custom one and `text` leads to no other.
fn parse(
    text: String,
    folder: &AssignmentFolder,
    current: Option<GameKind>,
) -> Result<SoundRubric> {
    let file = files::name_of(&folder.rubric());
    parse_as(text, &file, folder, current)
}

fn parse_as(
    text: String,
    file: &str,
    folder: &AssignmentFolder,
    current: Option<GameKind>,
) -> Result<SoundRubric> {
    let path = game_path(&text, folder).filter(|path| path.is_file());
    let game_stamp = path.as_deref().and_then(Stamp::of);
    let names_a_built_in = game_key_of(&text).is_some_and(|key| GameKind::named(&key).is_some());
    let given = match &path {
        Some(path) => Some(with_its_baselines(
            custom::read(path)?,
            &files::name_of(path),
        )?),
        None => current.filter(|game| game.custom().is_some() && !names_a_built_in),
    };
    let rubric = Rubric::parse_for(&text, file, GameSource::of(given))?;
    Ok(SoundRubric {
        text,
        rubric,
        game_stamp,
    })
}

/// With no file looked at.
pub(super) fn parse_for(text: String, given: Option<GameKind>) -> Result<SoundRubric> {
    let rubric = Rubric::parse_for(&text, OutputFolder::RUBRIC, GameSource::of(given))?;
    Ok(SoundRubric {
        text,
        rubric,
        game_stamp: None,
    })
}

/// For a folder that has nothing else to tell its game by.
pub(super) fn for_a_copy(text: &str, game: GameKind) -> Result<SoundRubric> {
    parse_for(
        naming_game(text, game).unwrap_or_else(|| text.into()),
        Some(game),
    )
}

pub(super) fn with_its_baselines(game: GameKind, file: &str) -> Result<GameKind> {
    if game
        .custom()
        .is_some_and(|game| game.pack.lacks_baselines())
    {
        return Err(Refusal::GameForStudents { file: file.into() }.into());
    }
    Ok(game)
}

/// `typed`, as its file would be read, and naming its game. Fails unless it is sound.
pub fn checked(
    typed: &str,
    folder: &AssignmentFolder,
    current: Option<GameKind>,
) -> Result<SoundRubric> {
    let file = OutputFolder::RUBRIC;
    let kind = message!("kind-rubric");
    let bytes = files::refuse_if_larger(typed.into(), MAX_RUBRIC_BYTES, file, kind)?;
    let mut sound = parse_as(text::decode(&bytes, file)?, file, folder, current)?;
    if sound.game_stamp.is_none()
        && let Some(text) = naming_game(&sound.text, sound.rubric.game)
    {
        sound.text = text;
    }
    Ok(sound)
}

impl SoundRubric {
    /// The game comes first, so that the rubric never names one that is not there.
    pub(super) fn write_to(&self, folder: &AssignmentFolder) -> Result<()> {
        files::create_folder(&folder.path(""))?;
        if let Some((game, path)) = self.rubric.game.custom().zip(game_path(&self.text, folder)) {
            let packed = game.pack.to_bytes();
            if !std::fs::read(&path).is_ok_and(|there| there == packed) {
                files::write(&path, packed)?;
            }
        }
        files::write(&folder.rubric(), &self.text)
    }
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
        self.change_rubric(assignment, act, |rules| {
            let new = checked(typed, &assignment.folder, Some(rules.rubric.game))?;
            seen.refuse_stale_change(&Seen::of(&rules.text), &Seen::of(&new.text))?;
            Ok(new)
        })
    }

    /// `change` is given the rules in force, and no other change comes between.
    pub(super) fn change_rubric(
        &self,
        assignment: &Assignment,
        act: Act,
        change: impl FnOnce(&Rules) -> Result<SoundRubric>,
    ) -> Result<()> {
        self.follow_rubric_file(assignment);
        let mut error = lock(&assignment.rubric_error);
        let new = change(&assignment.rules())?;
        new.rubric.game.referee(&self.workers)?;
        new.write_to(&assignment.folder)?;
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
        let game_stamp = game_path(&text, &assignment.folder).and_then(|path| Stamp::of(&path));
        let has_changed = text != earlier.text || game_stamp != earlier.game_stamp;
        let changed =
            has_changed.then(|| parse(text.clone(), &assignment.folder, Some(earlier.rubric.game)));
        let changed = changed.transpose()?;
        let game = changed
            .as_ref()
            .map_or(earlier.rubric.game, |new| new.rubric.game);
        game.referee(&self.workers)?;
        self.keep_rubric(assignment, &text, game, act)?;
        let Some(sound) = changed else {
            return Ok(());
        };
        let seed = &assignment.settings().leaderboard_seed;
        let new = Rules::new(sound, seed, Some(&earlier), &self.workers, &|_| {});
        *lock(&assignment.rules) = Arc::new(new);
        assignment.forget_leaderboard();
        self.queue_what_is_due_in(assignment)
    }

    fn keep_rubric(
        &self,
        assignment: &Assignment,
        text: &str,
        game: GameKind,
        act: Option<Act>,
    ) -> Result<()> {
        let kept = self.read(|db| assignments::rubric(db, assignment.number))?;
        let deed = if kept.game_id.as_deref() != game.custom().map(|_| game.id()) {
            Deed::ChangedGame {
                game: game.name().into(),
            }
        } else if kept.text.as_deref() != Some(text) {
            Deed::ChangedRubric
        } else {
            return Ok(());
        };
        self.write(|db| {
            assignments::keep_rubric(db, assignment.number, text, game)?;
            let subject = Subject::assignment(assignment.number);
            match act {
                Some(act) => log::add(db, act, subject, deed),
                None if kept.text.is_some() => log::add_from_folder(db, subject, deed),
                None => Ok(()),
            }
        })
    }
}
