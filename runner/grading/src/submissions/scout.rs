//! Has a worker look at an archive first, where that may be a student's and not the class's.

use crate::tree::Item;
use crate::tree::loan::{Lender, Ticket};
use crate::worker::{Job, Limits, Session};
use std::cell::RefCell;
use std::collections::HashMap;
use sweepbox_basics::{Error, Result};
use sweepbox_engine::matches::Workers;

const FOR_A_WHOLE_CLASS: Limits = Limits {
    seconds: 20,
    bytes: 2 << 30,
};
/// A system's download is a zip, whose names are read in a moment.
const FOR_A_GLANCE: Limits = Limits {
    seconds: 1,
    ..FOR_A_WHOLE_CLASS
};

pub struct Scout<'a> {
    workers: &'a Workers,
    /// By name and checksum, since the search for a class comes back to the same archive.
    tried: RefCell<HashMap<(String, u32), bool>>,
    failure: RefCell<Option<Error>>,
}

impl<'a> Scout<'a> {
    pub fn new(workers: &'a Workers) -> Self {
        Self {
            workers,
            tried: RefCell::default(),
            failure: RefCell::default(),
        }
    }

    /// One that may not is taken for a student's, and then holds only its own row.
    pub fn may_unpack(&self, archive: &Item) -> bool {
        let mut tried = self.tried.borrow_mut();
        *tried
            .entry((archive.name.clone(), archive.crc32()))
            .or_insert_with(|| self.ask(Job::TryWrapper, archive, FOR_A_WHOLE_CLASS))
    }

    pub fn is_download(&self, item: &Item) -> bool {
        (item.is_folder() || item.is_archive()) && self.ask(Job::IsDownload, item, FOR_A_GLANCE)
    }

    /// Fails if the machine did. The answers so far then say nothing.
    pub fn finish(self) -> Result<()> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }

    fn ask(&self, job: fn(Ticket) -> Job, item: &Item, limits: Limits) -> bool {
        let mut lender = Lender::default();
        let job = job(lender.lend(item));
        let session = Session::start(job, lender, None, limits, self.workers);
        match session.and_then(|mut session| session.outcome()) {
            Ok(answer) => answer.given().unwrap_or(false),
            Err(error) => {
                self.failure.replace(Some(error));
                false
            }
        }
    }
}
