//! Writes and prints what came of a round.

use super::round::{Round, Session};
use crate::start::Start;
use crate::stdout;
use std::io::{self, BufWriter, Write};
use sweepbox_basics::{Result, escape, files, message, say};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::robot::par_match;
use sweepbox_engine::games::{Replay, timelines};
use sweepbox_reports::commands::Rerun;
use sweepbox_reports::{build_log, json, match_text, replay_page};

use sweepbox_trials::par::Par;

impl Session<'_> {
    pub fn report(&self, round: &Round, start: &Start) -> Result<()> {
        self.write_files(round)?;
        let par = self
            .args
            .par
            .then(|| Par(par_match(&start.fill, 1).score.into()));
        if !self.args.json {
            return self.print(round, &self.ending(round, start, par));
        }
        let seed = start.seed.as_deref();
        let sides = round.sides.iter();
        let mut results = sides.map(|side| json::of_match(&side.played, &side.findings, seed, par));
        let mut result = results.next().expect("the user's own is there");
        result.profile = round.profile.as_ref();
        result.vs = results.next().map(Box::new);
        stdout::json(&result)
    }

    fn write_files(&self, round: &Round) -> Result<()> {
        let words = self.console.words();
        let own = round.own();
        if let Some(out) = &self.args.replay {
            let replay = Replay::json(&own.played, own.found.candidate.strategy.code.bytes());
            files::refresh(out, replay)?;
        }
        if let Some(out) = &self.args.html {
            let page = replay_page::html(&timelines(&round.matches(), words), words)?;
            files::write(out, page)?;
            let file = escape::line(&files::name_of(out));
            self.console.tell(message!("wrote", file));
        }
        Ok(())
    }

    /// What follows the board. The user's own result is last, where it stays in sight.
    fn ending(&self, round: &Round, start: &Start, par: Option<Par>) -> String {
        let words = self.console.words();
        let own = round.own();
        let mut ending = String::new();
        if let Some(rival) = round.sides.get(1) {
            ending += &(match_text::summary(&rival.played, par, words) + "\n");
        }
        ending += &match_text::summary(&own.played, par, words);
        if let Some(rival) = round.sides.get(1) {
            ending += &match_text::gap(&own.played, &rival.played, words);
        }
        let rerun = Rerun {
            build: self.build.clone(),
            conditions: self.conditions,
            game: self.chosen.argument(),
        };
        let candidate = &own.found.candidate;
        let strategy = &candidate.strategy.argument;
        let fill = start.arguments.join(" ");
        let record = &own.played.record;
        let can_step = candidate.texts().is_some_and(|texts| !texts.0.is_empty());
        let to_step = |number| match can_step && number > 0 {
            true => {
                say!(
                    words,
                    "to-step",
                    command = rerun.step(strategy, &fill, number)
                ) + "\n"
            }
            false => String::new(),
        };
        if !matches!(record.status(), Status::Completed | Status::Rejected) {
            ending += &(say!(words, "to-see-again", command = rerun.run(strategy, &fill)) + "\n");
            ending += &to_step(record.current_move());
        }
        if let Some(profile) = &round.profile {
            ending += &format!("\n{}", sweepbox_reports::profile::text(profile, words));
        }
        // The board has pushed them off the screen.
        if round.was_painted {
            ending += &build_log::reminder(&own.found.warnings, words);
        }
        ending + &match_text::likely_causes(&own.played, &own.findings, to_step, words)
    }

    /// The last board or all of them, and then `ending`.
    fn print(&self, round: &Round, ending: &str) -> Result<()> {
        let words = self.console.words();
        let own = &round.own().played;
        // It may tell what a strategy must not see, so it is only for whoever has the source.
        if self.chosen.is_a_folder() {
            let _ =
                match_text::referees_output(&mut BufWriter::new(io::stderr()), &own.record, words);
        }
        if !self.args.frames {
            let mut errors = BufWriter::new(io::stderr());
            let _ = if round.was_painted || self.args.watch {
                match_text::last_output(&mut errors, &own.record, words)
            } else {
                match_text::output(&mut errors, &own.record, words)
            };
        }
        stdout::write_with(|out| {
            if self.args.frames {
                match_text::all_boards(out, &round.matches(), words)?;
            } else if !self.args.watch {
                match_text::last_boards(out, &round.matches(), words)?;
            }
            write!(out, "{ending}")
        })
    }
}
