//! The worker itself. It does one job, and may be killed at any moment.

use super::protocol::{Job, Limits, OUT_OF_TIME, Read, Reply, Request};
use crate::submissions::{Builder, Submission, wrappers};
use crate::tree::loan::{Answer, Ask, Question};
use serde::Serialize;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, StoredError, os};
use sweepbox_engine::games::custom;
use sweepbox_engine::matches::protocol::{self, HANDSHAKE};
use sweepbox_engine::matches::set_budget;
use sweepbox_toolchain::c::Sources;

/// Of the compiler's, in a build that is handed back.
const MOST_LOG_LINES: usize = 2000;

/// To the process that gave the job.
struct Line {
    replies: Mutex<File>,
    answers: Mutex<mpsc::Receiver<Answer>>,
}

impl Line {
    fn send<T: Serialize>(&self, reply: Reply<T>) {
        if protocol::send(&mut *lock(&self.replies), &reply).is_err() {
            os::exit_with_family();
        }
    }

    fn ask(&self, question: Question) -> Answer {
        let answers = lock(&self.answers);
        self.send(Reply::<()>::Asks(question));
        answers.recv().unwrap_or_else(|_| os::exit_with_family())
    }
}

pub fn serve() -> io::Result<()> {
    let mut pipes = os::take_pipes()?;
    pipes.replies.write_all(HANDSHAKE.as_bytes())?;
    let mut incoming = BufReader::new(pipes.requests);
    if let Some(packed) = protocol::receive::<Option<Vec<u8>>>(&mut incoming)? {
        custom::open(&packed, "").map_err(|_| io::ErrorKind::InvalidData)?;
    }
    let request: Request = protocol::receive(&mut incoming)?;
    let builder: Option<Builder> =
        serde_json::from_str(&protocol::receive::<String>(&mut incoming)?)?;
    if let Some(scratch) = &request.scratch {
        let _ = tempfile::env::override_temp_dir(scratch.as_ref());
    }

    let (answering, answers) = mpsc::channel();
    // This thread reads nothing of a student's, so it always notices when the other process is gone.
    thread::Builder::new().spawn(move || {
        while let Ok(answer) = protocol::receive(&mut incoming) {
            let _ = answering.send(answer);
        }
        os::exit_with_family()
    })?;
    let line: &Line = Box::leak(Box::new(Line {
        replies: Mutex::new(pipes.replies),
        answers: Mutex::new(answers),
    }));
    keep_within(request.limits)?;
    if let Err(error) = work(request.job, builder.as_ref(), line) {
        line.send(Reply::<()>::Failed(StoredError::of(error)));
    }
    Ok(())
}

fn keep_within(limits: Limits) -> io::Result<()> {
    set_budget(limits.bytes);
    thread::Builder::new().spawn(move || {
        while os::processor_time().as_secs() < limits.seconds {
            thread::sleep(Duration::from_millis(100));
        }
        os::exit_now(OUT_OF_TIME)
    })?;
    Ok(())
}

fn work(job: Job, builder: Option<&Builder>, line: &'static Line) -> Result<()> {
    let ask: Ask = Box::leak(Box::new(|question| line.ask(question)));
    match job {
        Job::Read(reading) => reading.read(builder, ask, &|submission: &Submission| {
            line.send(Reply::Gives(Read {
                submission: submission.clone(),
                compiled: builder.map_or(0, Builder::compiled),
            }))
        })?,
        Job::Build { file, text, checks } => {
            let builder = builder.expect("a build comes with its builder");
            let mut build = builder.compile(&Sources::of_one_file(&file, &text)?, checks)?;
            build.log.truncate(MOST_LOG_LINES);
            line.send(Reply::Gives(build));
        }
        Job::TryWrapper(item) => line.send(Reply::Gives(wrappers::unpacks(&item.borrow(ask)))),
        Job::IsDownload(item) => line.send(Reply::Gives(wrappers::is_download(&item.borrow(ask)))),
    }
    Ok(())
}
