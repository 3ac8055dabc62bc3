//! The files of one grading. They are written once, in a folder of its own, and only erasing a
//! student changes them.

use super::database::gradings::{Grading, GradingNumber};
use super::folder::{CourseFolder, copy_all, create_private_folder, names_in};
use super::refusal::Refusal;
use super::zip::Zip;
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use sweepbox_basics::{Error, IoContext, Result, files, message};
use sweepbox_grading::{Manifest, OutputFolder};
use sweepbox_reports::class::{FEEDBACK_ZIP, GRADEBOOK, LEADERBOARD, REPORT, UPLOAD};

pub const SUBMISSIONS: &str = "submissions.zip";
pub const WORKSHEET: &str = "worksheet.csv";
const SEED: &str = "seed.txt";
pub const BUNDLE: &str = "grading.zip";
pub const DOWNLOADS: [&str; 4] = [GRADEBOOK, OutputFolder::RESULTS, UPLOAD, FEEDBACK_ZIP];
pub const PAGES: [&str; 2] = [REPORT, LEADERBOARD];

pub struct Record(PathBuf);

impl Record {
    pub(super) fn of(folder: &CourseFolder, number: GradingNumber) -> Self {
        Self(folder.gradings().join(number.to_string()))
    }

    /// Of those that are on the disk.
    pub(super) fn numbers_in(folder: &CourseFolder) -> Result<Vec<GradingNumber>> {
        let names = names_in(&folder.gradings())?;
        Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.0.join(within)
    }

    pub(super) fn exists(&self) -> bool {
        self.0.exists()
    }

    /// Of the grading that the output folder `marks` has. `inputs` is a folder with its submissions, its
    /// rubric and any worksheet. Returns the hash of the bundle.
    pub(super) fn write(
        &self,
        folder: &CourseFolder,
        marks: &Path,
        inputs: &Path,
    ) -> Result<String> {
        let draft = tempfile::tempdir_in(folder.scratch()).using_scratch_space()?;
        let hash = write_bundle(&draft.path().join(BUNDLE), inputs, marks)?;
        let worksheet = marks.join(UPLOAD).exists().then_some((inputs, WORKSHEET));
        let reports = DOWNLOADS.iter().chain(&PAGES).map(|name| (marks, *name));
        for (from, name) in reports
            .chain(worksheet)
            .filter(|(from, name)| from.join(name).exists())
        {
            copy_all(&from.join(name), &draft.path().join(name))?;
        }
        // A page is only ever replaced by another file, so gradings can share those that are alike.
        let pages = draft.path().join(OutputFolder::FEEDBACK);
        files::create_folder(&pages)?;
        for page in files::list(&marks.join(OutputFolder::FEEDBACK))? {
            let copy = pages.join(page.file_name().unwrap_or_default());
            fs::hard_link(&page, &copy).or_else(|_| copy_all(&page, &copy))?;
        }
        create_private_folder(&folder.gradings())?;
        fs::rename(draft.path(), &self.0).writing(&self.0)?;
        Ok(hash)
    }

    /// All that `grading` was given, for `grade` to give the same marks anywhere.
    pub fn bundle(&self, grading: &Grading) -> Result<File> {
        let expected = grading.bundle_hash.as_ref().ok_or(Refusal::NoFilesKept)?;
        let path = self.path(BUNDLE);
        let mut file = File::open(&path).reading(&path)?;
        if hash_of(&mut file).reading(&path)? != *expected {
            let file = files::name_of(&path);
            return Err(Error::machine(message!("machine-damaged-file", file)));
        }
        Ok(file)
    }
}

fn write_bundle(path: &Path, inputs: &Path, marks: &Path) -> Result<String> {
    let mut file = File::create_new(path).writing(path)?;
    let mut zip = Zip::new(&file);
    for name in [SUBMISSIONS, OutputFolder::RUBRIC] {
        zip.add_file(name, &inputs.join(name))?;
    }
    let manifest = Manifest::read(marks)?.ok_or(Refusal::NotGraded)?;
    let mut matches = manifest.paths_of_matches();
    // A custom game's matches lie in no file. Erasing takes the first of these for their file.
    if let Some(game) = manifest.game.custom() {
        matches.push(game.private_file_name());
        zip.add(SEED, manifest.seed.unwrap_or_default().as_bytes())?;
    }
    for name in [OutputFolder::ADJUSTMENTS.into()].iter().chain(&matches) {
        zip.add_file(name, &marks.join(name))?;
    }
    zip.finish()?;
    file.sync_all()
        .and_then(|()| hash_of(&mut file))
        .writing(path)
}

/// Leaves `file` ready to be read from its start.
pub(super) fn hash_of(file: &mut File) -> io::Result<String> {
    let mut hash = Sha256::new();
    io::copy(file, &mut hash)?;
    file.rewind()?;
    Ok(format!("{:x}", hash.finalize()))
}
