//! Writes a marked class's files into its output folder.

use super::handout::{Handout, Sharing};
use super::student::feedback_path;
use super::upload::{self, FEEDBACK_ZIP};
use super::{feedback, gradebook, report_page, results, sources};
use crate::rubric_file;
use std::collections::HashSet;
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::{Cancel, Error, Result, Words, files, threads};
use sweepbox_engine::games::custom;
use sweepbox_grading::{MarkedClass, OutputFolder};

pub const GRADEBOOK: &str = OutputFolder::GRADEBOOK;
pub const REPORT: &str = "report.html";
pub const HANDOUT: &str = "handout";
pub const LEADERBOARD: &str = "handout/leaderboard.html";
pub const UPLOAD: &str = OutputFolder::UPLOAD;

pub struct PublishSettings<'a> {
    /// The instructor's language. It is the students' too, unless the rubric names another.
    pub words: &'a Words,
    pub sharing: Sharing,
    pub csv_style: CsvStyle,
    pub jobs: usize,
}

/// Each file is replaced whole, so `cancel` leaves none half written.
pub fn publish(class: &MarkedClass, settings: &PublishSettings<'_>, cancel: &Cancel) -> Result<()> {
    let folder = &class.folder;
    let words = class.rubric.game.words(settings.words);
    let handout = Handout {
        class,
        sharing: settings.sharing,
        words: class.rubric.words_for_students(settings.words),
        pseudonyms: None,
    };
    write_handout(&handout, settings.jobs, cancel)?;
    sources::write(class, cancel)?;

    let report = report_page::html(class, words).map_err(Error::internal)?;
    files::refresh(&folder.path(REPORT), report)?;
    let gradebook = gradebook::csv(class, settings.csv_style, words);
    let mut history = class.history.clone();
    let comment_on = |index: usize| upload::comment(&handout, &class.standings[index]);
    let filled = class.upload.as_ref();
    let worksheet = filled.map(|filled| filled.file(comment_on, &mut history.uploads));
    // First, so that a run cut short does not take its own tables for someone's edits.
    history.add_table(GRADEBOOK, &gradebook);
    worksheet
        .iter()
        .for_each(|it| history.add_table(UPLOAD, it));
    history.write(folder)?;
    for (name, contents) in [
        (GRADEBOOK, Some(gradebook)),
        (UPLOAD, worksheet),
        (FEEDBACK_ZIP, upload::feedback_zip(class, cancel)?),
    ] {
        match contents {
            Some(contents) => files::write(&folder.path(name), contents)?,
            // An earlier run's would hold old marks, and look current.
            None => folder.move_to_earlier(name)?,
        }
    }
    folder.write_manifest(&class.manifest)?;
    // Last of all, so that a run cut short leaves its changes for the next one to list.
    files::write(
        &folder.path(OutputFolder::RESULTS),
        results::json(class).map_err(Error::internal)?,
    )
}

fn write_handout(handout: &Handout<'_>, jobs: usize, cancel: &Cancel) -> Result<()> {
    let class = handout.class;
    let pages = threads::try_map(&class.standings, jobs, |standing| {
        cancel.check()?;
        let path = class.folder.path(&feedback_path(class, standing));
        files::refresh(&path, feedback::html(handout, standing)?)?;
        Ok(path)
    })?;
    let pages = HashSet::from_iter(pages);
    class
        .folder
        .remove_others(OutputFolder::FEEDBACK, "html", &pages)?;

    let folder = class.folder.path(HANDOUT);
    let mut games = HashSet::new();
    if let Some(game) = class.rubric.game.custom() {
        let path = folder.join(game.file_name());
        files::refresh(&path, game.pack.for_students().to_bytes())?;
        games.insert(path);
    }
    class
        .folder
        .remove_others(HANDOUT, custom::ENDING, &games)?;
    files::refresh(
        &class.folder.path(LEADERBOARD),
        handout.leaderboard().map_err(Error::internal)?,
    )?;
    files::refresh(
        &folder.join(OutputFolder::RUBRIC),
        rubric_file::text(&class.rubric, handout.words),
    )
}
