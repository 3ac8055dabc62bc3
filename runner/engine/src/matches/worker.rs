//! The process in which one strategy is compiled and played. Its supervisor may kill it at any moment.

use super::investigation::Investigator;
use super::job::Job;
use super::journal::{FLUSH_EVERY, Journal};
use super::protocol::{self, HANDSHAKE, Load, Program, Reply};
use super::record::Ending;
use super::referee::{AnyHost, Event};
use super::{allocator, native_output, referees_time};
use crate::games::GameKind;
use crate::games::custom::{REFEREE_ABI, REFEREE_LIMITS};
use crate::hosts::native::{self, Native};
use crate::hosts::wasm::{Compiled, Instance, Sandbox};
use crate::hosts::{Stop, WorkerFailure, limits};
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{panic, thread};
use sweepbox_basics::{os, wall};

pub use super::protocol::COMMAND;

/// Serves a supervisor until it closes the pipe or dies.
pub fn serve() -> io::Result<()> {
    let os::Pipes {
        requests,
        mut replies,
        printing,
    } = os::take_pipes()?;
    replies.write_all(HANDSHAKE.as_bytes())?;
    let mut requests = BufReader::with_capacity(1 << 16, requests);
    let load: Load<'_> = protocol::receive(&mut requests)?;
    // `--native` promises the strategy all that its user can do.
    if !matches!(load.program, Program::Library(_)) {
        wall::around_worker(&[]);
    }
    let journal: &Journal = Box::leak(Box::new(Journal::new(replies)));
    let (queue, jobs) = mpsc::channel();

    // This comes first, so that no thread is being started when native code crashes.
    thread::Builder::new().spawn(|| keep_in_touch(journal))?;
    // The host's own calls need room beyond the module's share of the stack.
    thread::Builder::new()
        .stack_size(limits::CALL_STACK_BYTES + (8 << 20))
        .spawn(move || {
            let played = panic::catch_unwind(move || load_and_play(load, &jobs, journal, printing));
            if let Err(failure) = played.unwrap_or(Err(WorkerFailure::Panicked)) {
                journal.reply(&Reply::Failed(failure));
            }
        })?;
    // This thread never runs the strategy, so it always notices when the supervisor is gone.
    while let Ok(job) = protocol::receive::<Job>(&mut requests) {
        let _ = queue.send(job);
    }
    os::exit_with_family()
}

fn keep_in_touch(journal: &Journal) -> ! {
    let mut last = Instant::now();
    loop {
        thread::sleep(FLUSH_EVERY);
        // A long gap means that this process was suspended.
        let elapsed = last.elapsed().min(20 * FLUSH_EVERY);
        last = Instant::now();
        if referees_time::is_running() {
            journal.reply(&Reply::RefereeTook(elapsed));
        }
        journal.flush();
    }
}

/// Only the machine can keep it from loading: another worker has compiled and linked it.
fn restore_referee(compiled: Option<&Compiled>) -> Result<Option<Sandbox>, WorkerFailure> {
    let restore = |compiled| Sandbox::restore(compiled, &REFEREE_ABI, REFEREE_LIMITS);
    compiled.map(restore).transpose().map_err(|stop| {
        stop.into_fault()
            .err()
            .unwrap_or(WorkerFailure::AnsweredOutOfTurn)
    })
}

fn load_and_play(
    load: Load<'_>,
    jobs: &Receiver<Job>,
    journal: &Journal,
    printing: File,
) -> Result<(), WorkerFailure> {
    let Load {
        program,
        games,
        limits,
        referee,
        checked,
        memory,
    } = load;
    let referee = referee.as_deref();
    let loaded = match program {
        Program::Library(path) => {
            let is_played =
                |game: &&GameKind| games.len() == 1 || native::names_entry(&path, game.abi());
            let game = *games.iter().find(is_played).unwrap_or(&games[0]);
            return play_native(&path, game, referee, jobs, journal, printing);
        }
        Program::Compiled(compiled) => {
            Sandbox::restore(&compiled, games[0].abi(), limits).map(|sandbox| (sandbox, None))
        }
        Program::Module {
            bytes,
            debug_info,
            threads,
        } => {
            allocator::set_budget(limits::COMPILE_MEMORY);
            let abis: Vec<_> = games.iter().map(|game| game.abi()).collect();
            Sandbox::compile(&bytes, &abis, limits, debug_info, threads)
                .and_then(|sandbox| sandbox.save().map(|code| (sandbox, Some(code))))
        }
    };
    match loaded {
        Ok((sandbox, compiled)) => {
            let game = games
                .into_iter()
                .find(|game| game.abi().entry == sandbox.abi().entry);
            let game = game.expect("the sandbox chose among these");
            let referee = restore_referee(referee)?;
            journal.reply(&Reply::Loaded { game, compiled });
            let checked = checked
                .as_deref()
                .map(|module| Investigator::new(&sandbox, referee.as_ref(), module, memory));
            play_sandboxed(&sandbox, referee.as_ref(), checked.as_ref(), jobs, journal)
        }
        Err(stop) => {
            journal.reply(&Reply::Refused(stop.into_fault()?));
            Ok(())
        }
    }
}

fn play_sandboxed(
    sandbox: &Sandbox,
    referee: Option<&Sandbox>,
    checked: Option<&Investigator<'_>>,
    jobs: &Receiver<Job>,
    journal: &Journal,
) -> Result<(), WorkerFailure> {
    allocator::set_budget(limits::MEMORY_WHILE_PLAYING);
    let wait = |_| {
        journal.flush();
        jobs.recv()
    };
    while let Ok(job) = jobs.try_recv().or_else(wait) {
        journal.end_match(match checked {
            Some(investigator) => investigator.play(&job, journal)?,
            None => play_one(&job, &mut job.instance(sandbox, None), referee, journal)?,
        });
    }
    Ok(())
}

pub(super) fn play_one(
    job: &Job,
    instance: &mut Instance<'_>,
    referee: Option<&Sandbox>,
    journal: &Journal,
) -> Result<Ending, WorkerFailure> {
    let played = job.play(AnyHost::Sandboxed(instance), referee, |event| {
        journal.note(event)
    });
    Ok(Ending {
        fault: played.err().map(Stop::into_fault).transpose()?,
        hazards: instance.read_of_input().into_iter().collect(),
        dropped_output: instance.output().dropped(),
        dropped_marks: instance.dropped_marks(),
        memory_bytes: instance.memory_bytes(),
        was_refused_memory: instance.was_refused_memory(),
    })
}

/// One match only. Each move is sent at once, since the next may take the process with it.
fn play_native(
    path: &Path,
    game: GameKind,
    referee: Option<&Compiled>,
    jobs: &Receiver<Job>,
    journal: &Journal,
    mut printing: File,
) -> Result<(), WorkerFailure> {
    os::prepare_for_native_code();
    // Only now, since that takes away the handlers of signals by which a module traps.
    let referee = restore_referee(referee)?;
    journal.reply(&Reply::Loaded {
        game,
        compiled: None,
    });
    let Ok(job) = jobs.recv() else { return Ok(()) };
    let played = job.play(
        AnyHost::Native(&mut Native::new(path, game.abi())),
        referee.as_ref(),
        |event| {
            if !matches!(event, Event::Ruled(_)) {
                let _ = printing.write_all(native_output::END_OF_CALL);
            }
            journal.note(event);
            journal.flush();
        },
    );
    journal.end_match(Ending {
        fault: played.err().map(Stop::into_fault).transpose()?,
        ..Ending::default()
    });
    journal.flush();
    Ok(())
}
