//! A graded class, in each of the forms that `grade` writes.

pub mod gradebook;
pub mod pages;
pub mod results;
pub mod summary;

use super::comparison::what_would_tell;
use super::fault::FaultReport;
use crate::basics::{escape, hash::sha256_hex, table::fold, units::plural};
use crate::grading::{Assessment, Folder, Lookalikes, Manifest, Marks, Rubric, Standing, par};
use crate::hosts::Status;

pub struct ClassReport<'a> {
    pub assessment: &'a Assessment,
    pub marks: Marks<'a>,
    pub lookalikes: Vec<Lookalikes>,
    pub manifest: &'a Manifest,
    pub rubric: &'a Rubric,
    pub sharing: Sharing,
    /// Its total over the fills, if asked for.
    pub par: Option<u64>,
}

/// What the files for students may tell.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub names: bool,
    pub seed: bool,
    pub output: bool,
}

impl ClassReport<'_> {
    fn share_of_par(&self, standing: &Standing<'_>) -> Option<f64> {
        self.par
            .map(|total| par::share(standing.assessed.tally.total(), total))
    }

    /// ` (91.2% of par)`, to follow a mean score; empty unless par was asked for.
    fn par_remark(&self, standing: &Standing<'_>) -> String {
        let share = self
            .share_of_par(standing)
            .filter(|_| !standing.assessed.is_unplayed());
        share
            .map(|share| format!(" ({:.1}% of par)", 100.0 * share))
            .unwrap_or_default()
    }

    /// Keyed by the fills and by the student's own module, so that a classmate who knows an id, and even the
    /// seed, cannot work it out.
    fn pseudonym(&self, standing: &Standing<'_>) -> String {
        let entry = &standing.assessed.entry;
        let module = entry.module.as_deref().unwrap_or_default();
        format!(
            "robot-{}",
            &sha256_hex(format!("{} {module} {}", self.manifest.fills[0], entry.id))[..10]
        )
    }

    /// From within the output folder: the match of the first fault, or else the worst.
    fn appeal_command(&self, standing: &Standing<'_>) -> Option<String> {
        let (module, tally) = (
            standing.assessed.entry.module.as_ref().ok()?,
            &standing.assessed.tally,
        );
        let fill = tally
            .first_fault
            .as_ref()
            .map_or_else(|| tally.worst_fill(), |(fill, _)| *fill);
        Some(format!(
            "sweepbox run {} {}{}",
            Folder::module_path(module),
            self.manifest.fill_path(fill),
            self.manifest.conditions.flags()
        ))
    }

    fn close_calls(&self) -> Vec<String> {
        let sentences = self.marks.close_calls.iter().map(|call| {
            let [ahead, behind] =
                [call.ahead, call.behind].map(|index| &self.marks.standings[index]);
            format!(
                "The bonus for rank {} may be luck: {} leads {} by {:.1} points a match, and {}.",
                ahead.rank,
                label(ahead),
                label(behind),
                call.gap.mean_diff,
                what_would_tell(&call.gap)
            )
        });
        sentences.collect()
    }

    fn lookalikes(&self) -> Vec<String> {
        let groups = self.lookalikes.iter().map(|group| {
            let members = group
                .members
                .iter()
                .map(|&index| label(&self.marks.standings[index]));
            members
                .chain(
                    group
                        .built_in
                        .iter()
                        .map(|name| format!("the built-in {name}")),
                )
                .collect::<Vec<_>>()
                .join(", ")
        });
        groups.collect()
    }
}

/// The name, and the id unless the name says it all. Safe to show.
fn label(standing: &Standing<'_>) -> String {
    let (id, name) = (&standing.assessed.entry.id, &standing.assessed.entry.name);
    if id.starts_with(name.as_str()) {
        escape::name(id)
    } else {
        format!("{} ({})", escape::name(name), escape::name(id))
    }
}

/// Why the entry did not complete every match. Safe to show, and free of the strategy's output.
fn reason(standing: &Standing<'_>) -> Option<String> {
    let tally = &standing.assessed.tally;
    let (fill, incident) = tally.first_fault.as_ref()?;
    if incident.fault.status == Status::Rejected {
        return Some(incident.fault.message.clone());
    }
    let timeouts = match (tally.timeouts, tally.unplayed) {
        (0, _) => String::new(),
        (timeouts, 0) => format!("; {}", plural(timeouts, "timeout")),
        (timeouts, unplayed) => {
            format!(
                "; after {timeouts} timeouts, {} not played",
                plural(unplayed, "fill")
            )
        }
    };
    Some(format!(
        "fill {}, {}{timeouts}",
        fill + 1,
        FaultReport::of(incident, false).headline()
    ))
}

/// What a person should look at, though it does not hold the mark back. Safe to show.
fn notes(standing: &Standing<'_>) -> Vec<String> {
    let finding = standing
        .assessed
        .tally
        .finding
        .as_ref()
        .map(|finding| format!("{} ({})", finding.message, finding.hint));
    standing
        .assessed
        .entry
        .late
        .then(|| "handed in late".to_owned())
        .into_iter()
        .chain(finding)
        .collect()
}

/// Within the output folder. The hash keeps apart ids that differ only in what a file name cannot hold.
pub fn feedback_path(standing: &Standing<'_>) -> String {
    let entry = &standing.assessed.entry;
    let words = entry
        .name
        .split(|c: char| !c.is_alphanumeric())
        .map(fold)
        .filter(|word| !word.is_empty());
    let slug: String = words
        .flat_map(|word| word.chars().chain(['-']).collect::<Vec<_>>())
        .take(40)
        .collect();
    format!(
        "handout/feedback/{slug}{}.html",
        &sha256_hex(&entry.id)[..10]
    )
}
