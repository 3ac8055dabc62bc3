//! The instructor's own files: the rubric, the adjustments and the worksheet.

use crate::adjustments::{
    AdjustmentRow, Adjustments, Identity, People, Strangers, with_missing_criteria,
};
use crate::events::{Event, OnEvent, Warning};
use crate::history::History;
use crate::mistakes::ClassMistake;
use crate::output::{FolderMistake, Manifest, OutputFolder};
use crate::rubric::{GameSource, MAX_RUBRIC_BYTES, Rubric, naming_game};
use crate::settings::{MarkSettings, WorksheetSettings};
use crate::systems::Layout;
use crate::worksheet::{Absentee, Worksheet};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use sweepbox_basics::table::MAX_TABLE_BYTES;
use sweepbox_basics::{Result, files, message, sha256_hex, text};
use sweepbox_engine::games::{GameKind, custom};

#[derive(Default)]
pub struct Inputs {
    pub rubric: Rubric,
    pub adjustments: Adjustments,
    pub worksheet: Option<Worksheet>,
    /// Of that worksheet or else of the last one, and of the download.
    pub absentees: Vec<Absentee>,
    pub files: InputFiles,
    /// Which of those the command named.
    pub named: Vec<&'static str>,
    /// Whether the adjustments came with the class, whose keeper knows what work each was for.
    pub are_tied_to_work: bool,
}

/// Whom the files are about.
pub struct Roll<'a> {
    pub roster: &'a [Identity<'a>],
    /// Those that the download itself lists.
    pub absentees: &'a [Absentee],
    /// Given if they come with the class.
    pub adjustments: Option<&'a [AdjustmentRow]>,
    pub layout: Layout,
    pub strangers: Strangers,
}

/// The bytes that an output folder keeps, for later runs to use.
#[derive(Default)]
pub struct InputFiles {
    pub rubric: Vec<u8>,
    pub adjustments: Vec<u8>,
    /// The rubric's. A custom one is kept beside it.
    pub game: GameKind,
}

/// What the command and the folder's last run say of the rubric.
pub struct RubricChoice<'a> {
    pub named: Option<&'a Path>,
    pub game: Option<GameKind>,
    pub last_run: Option<&'a Manifest>,
}

impl RubricChoice<'_> {
    /// With the bytes for `settings.out` to keep. `path` is the one named, or else a kept one.
    fn read(&self, path: Option<PathBuf>, settings: &MarkSettings) -> Result<(Rubric, Vec<u8>)> {
        let last_game = self.last_run.map(|manifest| manifest.game);
        // Its scale would give marks that mean nothing.
        if self.named.is_none()
            && let Some(given) = self.game
            && let Some(last) = last_game
            && given.in_a_rubric() != last.in_a_rubric()
        {
            let folder = files::name_of(&settings.out);
            return Err(FolderMistake::OfAnotherGame {
                folder,
                last: last.name(),
                given: given.name(),
            }
            .into());
        }
        let kept_game = last_game
            .and_then(GameKind::custom)
            .map(|game| settings.out.join(game.private_file_name()));
        let Some(path) = path else {
            let kept = kept_game.filter(|_| self.game.is_none());
            let game = self.game.or(kept.as_deref().map(custom::read).transpose()?);
            let rubric = Rubric::default_for(game.unwrap_or_default());
            let text = (settings.default_rubric)(rubric.game);
            return Ok((rubric, text.into()));
        };

        let bytes = files::read(&path, MAX_RUBRIC_BYTES, message!("kind-rubric"))?;
        let file = files::name_of(&path);
        let text = text::decode(&bytes, &file)?;
        let source = GameSource {
            given: self.game,
            folder: path.parent(),
            otherwise: kept_game.as_deref(),
        };
        let rubric = Rubric::parse_for(&text, &file, source)?;
        let kept = naming_game(&text, rubric.game).map_or(bytes, Into::into);
        Ok((rubric, kept))
    }
}

impl Inputs {
    /// Each file is the one named, or else that of the first of `kept_in` that
    /// has it, or else the default.
    pub fn read(
        settings: &MarkSettings,
        rubric: &RubricChoice<'_>,
        kept_in: &[&Path],
        roll: &Roll<'_>,
        history: &mut History,
    ) -> Result<Self> {
        let roster = roll.roster;
        let worksheet = read_worksheet(settings, roll.layout, history)?;
        // The download's come first: a worksheet may have someone else under the same id.
        let mut absentees = roll.absentees.to_vec();
        absentees.extend(match &worksheet {
            Some(worksheet) => worksheet.absentees(roster),
            // A class with its own adjustments lists all its members. One who is gone is forgotten.
            None if roll.adjustments.is_some() => Vec::new(),
            None => history.absentees.clone(),
        });
        let mut taken: HashSet<String> = roster.iter().map(|student| student.id.into()).collect();
        absentees.retain(|absentee| taken.insert(absentee.id.clone()));
        let absent = absentees
            .iter()
            .map(|Absentee { id, name, .. }| Identity { id, name });
        let mut people = People::of(&Vec::from_iter(roster.iter().copied().chain(absent)));
        let former = history.entries.iter();
        people.former = former.map(|(id, entry)| (&**id, &*entry.name)).collect();
        people.strangers = roll.strangers;

        let find = |named: Option<&Path>, name: &str| {
            let mut kept = kept_in.iter().map(|folder| folder.join(name));
            named
                .map(Path::to_owned)
                .or_else(|| kept.find(|path| path.exists()))
        };

        let mut named = Vec::from_iter(rubric.named.map(|_| OutputFolder::RUBRIC));
        if settings.adjustments.is_some() || roll.adjustments.is_some() {
            named.push(OutputFolder::ADJUSTMENTS);
        }

        let (rubric, rubric_bytes) =
            rubric.read(find(rubric.named, OutputFolder::RUBRIC), settings)?;
        if let Some(why) = rubric.game.facts().lacks_par.filter(|_| settings.with_par) {
            return Err(ClassMistake::NoPar { why: why() }.into());
        }
        let (adjustments, adjustments_bytes) =
            match find(settings.adjustments.as_deref(), OutputFolder::ADJUSTMENTS) {
                _ if let Some(rows) = roll.adjustments => (
                    Adjustments::of_rows(rows, &rubric),
                    Adjustments::file_of(rows, &rubric, settings.csv_style),
                ),
                Some(path) => {
                    let bytes = files::read(&path, MAX_TABLE_BYTES, message!("kind-table"))?;
                    let file = files::name_of(&path);
                    let text = text::decode(&bytes, &file)?;
                    (Adjustments::parse(&text, &file, &people, &rubric)?, bytes)
                }
                None => (
                    Adjustments::default(),
                    Adjustments::blank_file(roster, &rubric, settings.csv_style),
                ),
            };
        let files = InputFiles {
            rubric: rubric_bytes,
            adjustments: adjustments_bytes,
            game: rubric.game,
        };
        Ok(Self {
            rubric,
            adjustments,
            worksheet,
            absentees,
            files,
            named,
            are_tied_to_work: roll.adjustments.is_some(),
        })
    }

    /// Whether this run's worksheet, or an earlier one, tells who is late.
    pub fn has_statuses(&self, history: &History) -> bool {
        history.has_seen_statuses || self.worksheet.as_ref().is_some_and(Worksheet::has_statuses)
    }

    /// Fails if keeping these would replace what the instructor has edited in `folder`.
    pub fn check_against(
        &self,
        folder: &OutputFolder,
        history: &History,
        on_event: OnEvent<'_>,
    ) -> Result<()> {
        if self.adjustments.may_hide_comments {
            on_event(Event::Warning(Warning::CommentsArePrivate));
        }
        for (file, contents) in self.files.by_name() {
            // The folder's own rubric changes only in how it names its game.
            if file == OutputFolder::RUBRIC && !self.named.contains(&file) {
                continue;
            }
            let path = folder.path(file);
            let Some(own) = std::fs::read(&path).ok().filter(|own| own != contents) else {
                continue;
            };
            match history.inputs.get(file) {
                Some(hash) if *hash == sha256_hex(own) => {}
                Some(_) => {
                    let file = files::name_of(&path);
                    return Err(FolderMistake::EditedInput { file }.into());
                }
                None => on_event(Event::Warning(Warning::InputReplaced { file })),
            }
        }
        Ok(())
    }

    pub fn keep_in(&self, folder: &OutputFolder, history: &mut History) -> Result<()> {
        let widened = with_missing_criteria(&self.files.adjustments, &self.rubric);
        for (file, contents) in self.files.by_name() {
            // An edit stays the folder's own, so that naming the old file again cannot undo it.
            let is_an_edit = history.inputs.contains_key(file)
                && std::fs::read(folder.path(file)).is_ok_and(|own| own == contents)
                && !self.named.contains(&file);
            let contents = match &widened {
                Some(widened) if file == OutputFolder::ADJUSTMENTS => widened,
                _ => contents,
            };
            folder.keep_input(file, contents)?;
            if !is_an_edit {
                history.inputs.insert(file.into(), sha256_hex(contents));
            }
        }
        if let Some(game) = self.rubric.game.custom() {
            folder.keep_input(&game.private_file_name(), &game.pack.to_bytes())?;
        }
        history.absentees = self.absentees.clone();
        history.write(folder)
    }
}

fn read_worksheet(
    settings: &MarkSettings,
    layout: Layout,
    history: &mut History,
) -> Result<Option<Worksheet>> {
    let Some(given) = &settings.worksheet else {
        return Ok(None);
    };
    let complete = history.uploads.remember(given);
    // A folder with no history tells only by its last upload which grades are ours.
    let last_upload = WorksheetSettings {
        path: settings.out.join(OutputFolder::UPLOAD),
        ..complete.clone()
    };
    if history.inputs.is_empty()
        && let Ok(upload) = Worksheet::read(&last_upload, layout)
    {
        history.uploads.add_grades_of(&upload);
    }
    Ok(Some(Worksheet::read(&complete, layout)?))
}

impl InputFiles {
    fn by_name(&self) -> [(&'static str, &[u8]); 2] {
        [
            (OutputFolder::RUBRIC, &self.rubric),
            (OutputFolder::ADJUSTMENTS, &self.adjustments),
        ]
    }

    /// A file that the folder lacks is empty.
    pub fn kept_in(folder: &Path) -> Self {
        let read = |name| std::fs::read(folder.join(name)).unwrap_or_default();
        Self {
            rubric: read(OutputFolder::RUBRIC),
            adjustments: read(OutputFolder::ADJUSTMENTS),
            game: Rubric::read(&folder.join(OutputFolder::RUBRIC))
                .unwrap_or_default()
                .game,
        }
    }

    fn parsed_rubric(&self) -> Option<Rubric> {
        let text = text::decode(&self.rubric, OutputFolder::RUBRIC).ok()?;
        let source = GameSource::of(Some(self.game));
        Rubric::parse_for(&text, OutputFolder::RUBRIC, source).ok()
    }

    /// The names of the files that decide otherwise than those of `other`. How they were
    /// written, such as the language of a comment, makes no difference.
    pub fn unlike(&self, other: &Self) -> Vec<&'static str> {
        let mut names = Vec::new();
        if self.parsed_rubric() != other.parsed_rubric() {
            names.push(OutputFolder::RUBRIC);
        }
        if Adjustments::filled_rows(&self.adjustments)
            != Adjustments::filled_rows(&other.adjustments)
        {
            names.push(OutputFolder::ADJUSTMENTS);
        }
        names
    }
}
