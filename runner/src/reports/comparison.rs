//! Strategies side by side, as `compare` reports them.

use super::fault::FaultReport;
use crate::basics::escape::{self, shell_path};
use crate::basics::units::{self, plural};
use crate::grading::statistics::{self, Paired, Verdict};
use crate::grading::{FillSet, Tally, par};
use crate::hosts::{Status, wasm::ENGINE};
use comfy_table::{CellAlignment, Table, presets};
use serde_json::{Value, json};
use std::fmt;

pub struct Comparison<'a> {
    pub strategies: Vec<(&'a str, Tally)>,
    pub fills: &'a FillSet,
    /// Its total over the fills, if asked for.
    pub par: Option<u64>,
    /// The flags that `run` needs to repeat a match.
    pub flags: String,
}

/// Columns without borders; those from `first_number` on are aligned right.
pub fn table(
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
    first_number: usize,
) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_header(header.to_vec())
        .add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_cell_alignment(if index < first_number {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt()
}

/// Ends a sentence about a gap that is too close to call.
pub fn what_would_tell(gap: &Paired) -> String {
    match (gap.fills_needed, gap.ci95) {
        (Some(fills), _) => format!("about {fills} fills would tell"),
        (None, None) => "one fill cannot tell; try 100".into(),
        (None, Some(_)) if gap.wins == 0 => "they score the same on every fill".into(),
        (None, Some(_)) => "their totals are equal, so there is no gap to measure".into(),
    }
}

impl Comparison<'_> {
    fn against_first(&self, index: usize) -> Option<Paired> {
        (index > 0).then(|| {
            statistics::paired(
                &self.strategies[index].1.scores,
                &self.strategies[0].1.scores,
            )
        })
    }

    pub fn json(&self) -> Value {
        let strategies = self.strategies.iter().enumerate().map(|(index, (name, tally))| {
            let mut strategy = json!({
                "name": name, "scores": tally.scores, "mean": tally.mean(), "sd": statistics::spread(&tally.scores),
                "faults": tally.faults, "status": tally.status(), "worst_fill": tally.worst_fill() + 1,
                "fuel": tally.fuel.map(|fuel| json!({"mean": fuel.total, "peak": fuel.peak})),
                "vs_first": self.against_first(index),
            });
            if let Some(par) = self.par {
                strategy["share_of_par"] = par::share(tally.total(), par).into();
            }
            strategy
        });
        json!({"strategies": strategies.collect::<Vec<_>>(), "seed": self.fills.seed(), "engine": ENGINE})
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.strategies
            .iter()
            .enumerate()
            .map(|(index, (name, tally))| {
                let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".into());
                let mut row = vec![
                    escape::line(name),
                    format!("{:.1}", tally.mean()),
                    or_dash(statistics::spread(&tally.scores).map(|spread| format!("{spread:.0}"))),
                    tally.faults.to_string(),
                    or_dash(tally.fuel.map(|fuel| units::fuel(fuel.total))),
                ];
                row.extend(
                    self.par
                        .map(|par| format!("{:.1}%", 100.0 * par::share(tally.total(), par))),
                );
                row.extend(self.against_first(index).into_iter().flat_map(|gap| {
                    let interval = or_dash(
                        gap.ci95
                            .map(|[low, high]| format!("{low:+.0} to {high:+.0}")),
                    );
                    [
                        format!("{:+.1}", gap.mean_diff),
                        interval,
                        format!("{}/{}/{}", gap.wins, gap.ties, gap.losses),
                    ]
                }));
                row
            })
    }

    fn write_worst(&self, f: &mut fmt::Formatter<'_>, name: &str, tally: &Tally) -> fmt::Result {
        let watch = |fill| {
            format!(
                "  sweepbox run {} {}{}",
                shell_path(name),
                self.fills.run_arguments(fill),
                self.flags
            )
        };
        let (name, worst) = (escape::line(name), tally.worst_fill());
        if let Some((fill, incident)) = &tally.first_fault {
            let headline = FaultReport::of(incident, true).headline();
            if incident.fault.status == Status::Rejected {
                return writeln!(f, "{name} was {headline}\n  hint: {}", incident.fault.hint);
            }
            writeln!(
                f,
                "{name} first faulted on fill {}, {headline}\n{}",
                fill + 1,
                watch(*fill)
            )?;
        }
        if tally.unplayed > 0 {
            writeln!(
                f,
                "{name} timed out three times, so its last {} scored 0 unplayed",
                plural(tally.unplayed, "fill")
            )?;
        }
        writeln!(
            f,
            "{name} did worst on fill {}, with {}:\n{}",
            worst + 1,
            tally.scores[worst],
            watch(worst)
        )
    }
}

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut header = vec!["strategy", "mean", "spread", "faults", "fuel"];
        header.extend(self.par.map(|_| "of par"));
        if self.strategies.len() > 1 {
            header.extend(["vs first", "95% interval", "win/tie/loss"]);
        }
        writeln!(
            f,
            "On {}:\n{}\n",
            plural(self.fills.fills.len(), "fill"),
            table(&header, self.rows(), 1)
        )?;
        for (index, gap) in
            (0..self.strategies.len()).filter_map(|index| Some((index, self.against_first(index)?)))
        {
            let [name, first] = [index, 0].map(|index| escape::line(self.strategies[index].0));
            let points = gap.mean_diff.abs();
            match gap.verdict {
                Verdict::Better => {
                    writeln!(
                        f,
                        "{name} is better than {first}, by about {points:.0} points a match."
                    )
                }
                Verdict::Worse => {
                    writeln!(
                        f,
                        "{name} is worse than {first}, by about {points:.0} points a match."
                    )
                }
                Verdict::TooClose => {
                    writeln!(
                        f,
                        "{name} and {first} are too close to call: {}.",
                        what_would_tell(&gap)
                    )
                }
            }?;
        }
        if self.strategies.len() > 1 {
            writeln!(f)?;
        }
        self.strategies
            .iter()
            .try_for_each(|(name, tally)| self.write_worst(f, name, tally))
    }
}
