//! The class at one moment: to be graded here, or as the files that `grade` takes.

use super::database::people::{self, Person};
use super::database::submissions::{self, SubmissionId};
use super::database::{Database, settings};
use super::state::Course;
use rusqlite::Connection;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::Arc;
use sweepbox_basics::{Error, IoContext, Result, sha256_hex};
use sweepbox_grading::export::{Enrolled, ROSTER};
use sweepbox_grading::{Cells, Class, FetchFiles, Member};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Everyone, with all that grading needs to know of them.
pub struct Snapshot(Vec<Entry>);

struct Entry {
    person: Person,
    counting: Option<SubmissionId>,
    days_late: Option<u32>,
    adjustments: Cells,
}

impl Entry {
    fn enrolled(&self) -> Enrolled {
        Enrolled {
            id: self.person.id.clone(),
            name: self.person.name.clone(),
            days_late: self.days_late,
        }
    }
}

impl Course {
    /// A zip of the submissions that count.
    pub fn export(&self) -> Result<File> {
        let file = self.folder.scratch_file()?;
        self.read(Snapshot::read)?.write_zip(&self.db, &file)?;
        Ok(file)
    }
}

impl Snapshot {
    pub fn read(db: &Connection) -> anyhow::Result<Self> {
        let schedule = settings::load(db)?.schedule;
        let counting = submissions::counting(db, "")?.into_iter();
        let counting: HashMap<_, _> = counting.map(|one| (one.person, one)).collect();
        let member = |person: Person| {
            let submission = counting.get(&person.number);
            let schedule = schedule.extended(person.extension);
            Ok(Entry {
                counting: submission.map(|one| one.id),
                days_late: submission.map(|one| schedule.days_late(one.received)),
                adjustments: people::adjustments(db, person.number)?,
                person,
            })
        };
        let members = people::students(db)?.into_iter().map(member);
        Ok(Self(members.collect::<anyhow::Result<_>>()?))
    }

    pub fn has_submissions(&self) -> bool {
        self.0.iter().any(|member| member.counting.is_some())
    }

    /// Changes with anything that may change a mark.
    pub fn basis(&self, rubric: &str) -> anyhow::Result<String> {
        let matters = |one: &&Entry| one.counting.is_some() || !one.adjustments.is_empty();
        let members = self.0.iter().filter(matters);
        let facts = members.map(|one| {
            (
                &one.person.id,
                one.counting,
                one.days_late,
                &one.adjustments,
            )
        });
        Ok(sha256_hex(serde_json::to_string(&(
            rubric,
            Vec::from_iter(facts),
        ))?))
    }

    /// A submission never changes, so its files are fetched only when their turn comes.
    pub fn class(&self, db: &Arc<Database>) -> Class {
        Class::of_members(self.0.iter().map(|member| {
            let work = member.counting.map(|id| -> FetchFiles {
                let db = Arc::clone(db);
                Arc::new(move || db.read(|db| submissions::files_of(db, id)))
            });
            Member {
                enrolled: member.enrolled(),
                work,
                adjustments: member.adjustments.clone(),
            }
        }))
    }

    /// A folder for each id, with the submission that counts. Only one is in memory at a time.
    pub fn write_zip(&self, db: &Database, file: &File) -> Result<()> {
        let mut zip = Zip::new(file);
        let enrolled = self.0.iter().map(Entry::enrolled);
        zip.add(
            ROSTER,
            &serde_json::to_vec(&Vec::from_iter(enrolled)).map_err(Error::internal)?,
        )?;
        for Entry {
            person, counting, ..
        } in &self.0
        {
            let Some(id) = *counting else { continue };
            for upload in db.read(|db| submissions::files_of(db, id))? {
                zip.add(&format!("{}/{}", person.id, upload.name), &upload.bytes)?;
            }
        }
        zip.finish()
    }
}

pub(super) struct Zip<'a>(ZipWriter<&'a File>);

impl<'a> Zip<'a> {
    pub fn new(file: &'a File) -> Self {
        Self(ZipWriter::new(file))
    }

    fn start(&mut self, name: &str, is_large: bool) -> Result<()> {
        let options = SimpleFileOptions::default().large_file(is_large);
        self.0
            .start_file(name, options)
            .map_err(io::Error::from)
            .using_scratch_space()
    }

    fn add(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.start(name, false)?;
        self.0.write_all(contents).using_scratch_space()
    }

    pub fn add_file(&mut self, name: &str, path: &Path) -> Result<()> {
        let mut file = File::open(path).reading(path)?;
        self.start(
            name,
            file.metadata().reading(path)?.len() > u64::from(u32::MAX / 2),
        )?;
        std::io::copy(&mut file, &mut self.0).using_scratch_space()?;
        Ok(())
    }

    /// Leaves the file ready to be read from its start.
    pub fn finish(self) -> Result<()> {
        let file = self.0.finish().map_err(io::Error::from);
        file.and_then(|mut file| file.rewind())
            .using_scratch_space()
    }
}
