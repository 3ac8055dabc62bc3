//! The class as the files that `grade` takes.

use super::database::to_json;
use super::people::{self, Person};
use super::settings;
use super::submissions::{self, SubmissionId};
use crate::basics::{files, hash::sha256_hex, table::CsvStyle};
use crate::course::export::{Enrolled, ROSTER};
use crate::course::{Adjustments, Cells};
use crate::errors::{Failure, Result};
use rusqlite::Connection;
use std::collections::HashMap;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use zip::{ZipWriter, write::SimpleFileOptions};

/// Everyone, with all that grading needs to know of them.
pub struct Class(Vec<Member>);

struct Member {
    person: Person,
    counting: Option<SubmissionId>,
    days_late: Option<u32>,
    adjustments: Cells,
}

impl Class {
    pub fn read(db: &Connection) -> Result<Self> {
        let schedule = settings::load(db)?.schedule;
        let counting = submissions::counting(db, "")?.into_iter();
        let counting: HashMap<_, _> = counting.map(|one| (one.person, one)).collect();
        let member = |person: Person| {
            let submission = counting.get(&person.number);
            let schedule = schedule.extended(person.extension);
            Ok(Member {
                counting: submission.map(|one| one.id),
                days_late: submission.map(|one| schedule.days_late(one.received)),
                adjustments: people::adjustments(db, person.number)?,
                person,
            })
        };
        let members = people::students(db)?.into_iter().map(member);
        Ok(Self(members.collect::<Result<_>>()?))
    }

    pub fn has_submissions(&self) -> bool {
        self.0.iter().any(|member| member.counting.is_some())
    }

    /// Changes with anything that may change a mark.
    pub fn basis(&self, rubric: &str) -> Result<String> {
        let matters = |one: &&Member| one.counting.is_some() || !one.adjustments.is_empty();
        let members = self.0.iter().filter(matters);
        let facts = members.map(|one| {
            (
                &one.person.id,
                one.counting,
                one.days_late,
                &one.adjustments,
            )
        });
        Ok(sha256_hex(to_json(&(rubric, Vec::from_iter(facts)))?))
    }

    pub fn adjustments_file(&self) -> Vec<u8> {
        let rows = self
            .0
            .iter()
            .map(|one| (one.person.identity(), &one.adjustments));
        Adjustments::file_of(rows, CsvStyle::Commas)
    }

    /// A folder for each id, with the submission that counts. Only one is in memory at a time.
    pub fn write_zip(&self, db: &Connection, file: &File) -> Result<()> {
        let mut zip = Zip::new(file);
        let enrolled = self.0.iter().map(|member| Enrolled {
            id: member.person.id.clone(),
            name: member.person.name.clone(),
            days_late: member.days_late,
        });
        zip.add(ROSTER, to_json(&Vec::from_iter(enrolled))?.as_bytes())?;
        for Member {
            person, counting, ..
        } in &self.0
        {
            let Some(id) = *counting else { continue };
            for upload in submissions::files_of(db, id)? {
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
        Ok(self
            .0
            .start_file(name, options)
            .map_err(Failure::internal)?)
    }

    fn add(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.start(name, false)?;
        Ok(self.0.write_all(contents)?)
    }

    pub fn add_file(&mut self, name: &str, path: &Path) -> Result<()> {
        let mut file = File::open(path).map_err(|error| files::cannot_read(path, error))?;
        self.start(name, file.metadata()?.len() > u64::from(u32::MAX / 2))?;
        std::io::copy(&mut file, &mut self.0)?;
        Ok(())
    }

    /// Leaves the file ready to be read from its start.
    pub fn finish(self) -> Result<()> {
        Ok(self.0.finish().map_err(Failure::internal)?.rewind()?)
    }
}
