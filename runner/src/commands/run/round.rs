//! Plays the strategy, and its rival if it has one, and paints them meanwhile.

use super::args::Args;
use crate::console::Console;
use crate::games::{Baselines, Choice, Chosen};
use crate::start::Start;
use crate::strategies::{self, Found};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, message, say};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::games::{GameKind, Played};
use sweepbox_engine::matches::{Conditions, Record, Supervisor};
use sweepbox_reports::viewer::{self, Screen};
use sweepbox_toolchain::Options;
use sweepbox_trials::causes;
use sweepbox_trials::profile::{Profile, profile};

/// What a round is played under.
pub struct Session<'a> {
    pub args: &'a Args,
    pub game: GameKind,
    pub chosen: Chosen,
    pub build: Options,
    pub conditions: Conditions,
    pub console: &'a Console,
}

pub struct Round {
    /// The user's own is first.
    pub sides: Vec<Side>,
    pub profile: Option<Profile>,
    pub was_painted: bool,
}

pub struct Side {
    pub found: Found,
    pub played: Played,
    pub findings: Vec<Finding>,
}

impl Round {
    pub fn own(&self) -> &Side {
        &self.sides[0]
    }

    pub fn matches(&self) -> Vec<Played> {
        self.sides.iter().map(|side| side.played.clone()).collect()
    }
}

impl<'a> Session<'a> {
    pub fn open(args: &'a Args, console: &'a Console) -> Result<Self> {
        let strategies = args.strategies();
        let choice = Choice {
            flag: args.game.as_deref(),
            limits: Some(&args.limits),
            strategies: &strategies,
        };
        let chosen = choice.make(
            Baselines::IfAmong(&strategies),
            &args.code.options(),
            console,
        )?;
        chosen.refuse(args.par, "--par")?;
        chosen.refuse(args.start.board.is_some(), "--board")?;
        Ok(Self {
            game: chosen.on_a_board()?,
            chosen,
            conditions: args.limits.conditions()?,
            build: args.code.options_under(&args.limits)?,
            args,
            console,
        })
    }

    pub fn find_players(&self) -> Result<Vec<Found>> {
        let find = |path| strategies::find_own(path, &[self.game], &self.build, self.console);
        self.args.strategies().into_iter().map(find).collect()
    }

    /// `None` if the user interrupts it.
    pub fn play(&self, players: Vec<Found>, start: &Start) -> Result<Option<Round>> {
        let workers = strategies::quick_workers()?;
        let mut supervisors = Vec::new();
        let mut unplayed = Vec::new();
        for Found { candidate, .. } in &players {
            let code = &candidate.strategy.code;
            let limits = self.conditions.limits;
            supervisors.push(Supervisor::load(&workers, code, &[self.game], limits)?);
            unplayed.push(
                start
                    .stage(self.game)
                    .for_strategy(candidate.strategy.name.clone(), self.conditions),
            );
        }
        let mut forks: Vec<Supervisor> = supervisors.iter().map(Supervisor::fork).collect();
        let can_start = supervisors.iter().all(|one| one.refusal().is_none());
        let screen = (self.args.wants_viewer() && can_start)
            .then(Screen::open)
            .flatten();
        let was_painted = screen.is_some();

        let playing = Playing::begin(supervisors, unplayed);
        if let Some(screen) = screen
            && self.paint(screen, &playing, &players[0])? == viewer::Exit::Interrupted
        {
            return Ok(None);
        }
        let matches = playing.finish()?;

        let profile = self
            .args
            .profile
            .then(|| profile(&mut forks[0], &matches[0]));
        let mut sides: Vec<Side> = players
            .into_iter()
            .zip(matches)
            .map(|(found, played)| Side {
                found,
                played,
                findings: Vec::new(),
            })
            .collect();
        let own = &mut sides[0];
        self.console
            .begin_step(say!(self.console.words(), "progress-finding-cause"));
        let findings = causes::find(
            &own.found.candidate,
            &mut own.played,
            &mut forks[0],
            &workers,
        );
        self.console.end_step();
        own.findings = findings?;
        Ok(Some(Round {
            sides,
            profile: profile.transpose()?,
            was_painted,
        }))
    }

    fn paint(&self, screen: Screen, playing: &Playing, own: &Found) -> Result<viewer::Exit> {
        let words = self.console.words();
        let options = viewer::Options {
            moves_per_second: self.args.speed,
            leave_at_end: true,
            warnings: &own.warnings,
        };
        let exit = viewer::show(screen, &playing.matches, &options, words, || {
            playing.has_failed()
        })?;
        if exit == viewer::Exit::Done && !playing.threads.iter().all(JoinHandle::is_finished) {
            self.console.tell(message!("finishing-match"));
        }
        Ok(exit)
    }
}

/// Matches that run at their own pace, so that neither painting nor a pause counts
/// against their time limit.
struct Playing {
    matches: Arc<Mutex<Vec<Played>>>,
    threads: Vec<JoinHandle<Result<()>>>,
}

impl Playing {
    fn begin(supervisors: Vec<Supervisor>, unplayed: Vec<Played>) -> Self {
        let matches = Arc::new(Mutex::new(unplayed));
        let begin = |(index, mut supervisor): (usize, Supervisor)| {
            supervisor.enqueue(lock(&matches)[index].job());
            let matches = Arc::clone(&matches);
            thread::spawn(move || {
                let show = |record: &Record| lock(&matches)[index].record.clone_from(record);
                supervisor.next_record(show).map(drop)
            })
        };
        let threads = supervisors.into_iter().enumerate().map(begin).collect();
        Self { matches, threads }
    }

    /// Whether a match will never end, since the machine failed.
    fn has_failed(&self) -> bool {
        let mut threads = self.threads.iter().enumerate();
        threads.any(|(index, thread)| {
            thread.is_finished() && lock(&self.matches)[index].record.ending.is_none()
        })
    }

    fn finish(self) -> Result<Vec<Played>> {
        for thread in self.threads {
            thread.join().expect("playing does not panic")?;
        }
        Ok(std::mem::take(&mut lock(&self.matches)))
    }
}
