//! What `check` says.

use super::fault::FaultReport;
use crate::basics::escape::{self, shell_path};
use crate::basics::units;
use crate::grading::vet::{Place, SEED, Vetting};
use crate::hosts::Status;
use crate::matches::{Conditions, GameKind};
use serde_json::{Value, json};
use std::fmt;

pub struct VettingReport<'a> {
    pub name: &'a str,
    pub game: GameKind,
    pub vetting: &'a Vetting,
    pub conditions: Conditions,
    /// The flags that `run` needs to repeat a match.
    pub flags: String,
}

fn in_words(place: &Place) -> String {
    match place {
        Place::Fill(number) => format!("fill {number}"),
        Place::Other(words) => words.clone(),
    }
}

impl VettingReport<'_> {
    pub fn json(&self) -> Value {
        let vetting = self.vetting;
        let faults = vetting.faults.iter().map(|(place, incident)| {
            let fault = &incident.fault;
            json!({"on": in_words(place), "status": fault.status, "move": incident.at_move, "message": fault.full_message(), "hint": fault.hint, "stack": fault.stack})
        });
        json!({
            "ok": vetting.faults.is_empty(), "status": vetting.status(), "game": self.game,
            "faults": faults.collect::<Vec<_>>(), "warnings": vetting.findings,
            "mean": vetting.mean, "built_in": vetting.built_in_means.iter().cloned().collect::<Value>(),
            "fuel": vetting.fuel.map(|[total, peak]| json!({"total": total, "peak": peak})),
            "memory": vetting.memory_bytes, "limits": self.conditions.limits,
        })
    }

    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (vetting, limits) = (self.vetting, self.conditions.limits);
        if let Some(mean) = vetting.mean {
            let others: Vec<String> = vetting
                .built_in_means
                .iter()
                .map(|(name, mean)| format!("{name} {mean:.0}"))
                .collect();
            writeln!(f, "  mean score    {mean:.0} ({})", others.join(", "))?;
        }
        let Some([total, peak]) = vetting.fuel else {
            return Ok(());
        };
        let mut line = |what: &str, used: u64, limit: u64, show: fn(u64) -> String| {
            writeln!(
                f,
                "  {what:<13} {} of {} ({:.0}%)",
                show(used),
                show(limit),
                100.0 * used as f64 / limit as f64
            )
        };
        line("fuel a match", total, limits.fuel, units::fuel)?;
        line("fuel a move", peak, limits.fuel_per_move, units::fuel)?;
        line("memory", vetting.memory_bytes, limits.memory, units::bytes)
    }
}

impl fmt::Display for VettingReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (vetting, name) = (self.vetting, escape::line(self.name));
        if let Some((_, incident)) = vetting
            .faults
            .first()
            .filter(|_| vetting.status() == Status::Rejected)
        {
            return write!(
                f,
                "{name} will not be accepted.\n{}",
                FaultReport::of(incident, true)
            );
        }
        let played = match self.game {
            GameKind::Robot => "matches, on ordinary fills and awkward boards",
            GameKind::Leap => "games",
        };
        writeln!(
            f,
            "{name} plays the {} game. In {} {played}:",
            self.game.name(),
            vetting.played
        )?;
        self.write_figures(f)?;
        for (place, incident) in &vetting.faults {
            write!(
                f,
                "\nOn {}, {}",
                in_words(place),
                FaultReport::of(incident, true)
            )?;
            match (place, incident.board) {
                (Place::Fill(number), _) => writeln!(
                    f,
                    "to watch it: sweepbox run {} --seed {SEED} --nth {number}{}",
                    shell_path(self.name),
                    self.flags
                )?,
                (_, Some(board)) => write!(f, "{board}")?,
                _ => {}
            }
        }
        for finding in &vetting.findings {
            writeln!(f, "\nwarning: {}\nhint: {}", finding.message, finding.hint)?;
        }
        f.write_str(match (vetting.faults.is_empty(), vetting.fuel.is_some()) {
            (false, _) => {
                "\nNot ready: a fault ends a match, and the rest of its points are lost.\n"
            }
            (true, false) => "\nIt works natively, but only a .wasm is graded: check that too.\n",
            (true, true) if vetting.findings.is_empty() => "\nIt will be accepted.\n",
            (true, true) => "\nIt will be accepted, but see the warnings.\n",
        })
    }
}
