//! Finds what keeps each entry from its mark: in the worksheet, the adjustments, the
//! earlier runs and the rest of the class.

use crate::adjustments::only_lapses;
use crate::assess::Assessed;
use crate::baselines::Baseline;
use crate::copies::{Copies, Likeness};
use crate::decisions::{Fit, Work};
use crate::history::{EntryHistory, History};
use crate::inputs::Inputs;
use crate::lateness;
use crate::review::Hold;
use crate::submissions::Submission;
use crate::systems::{Handed, Layout};
use crate::worksheet::Listing;
use sweepbox_engine::checks::Finding;
use sweepbox_trials::statistics::{self, Verdict};

pub struct Reviewer<'a> {
    pub inputs: &'a Inputs,
    pub layout: Layout,
}

impl Reviewer<'_> {
    pub fn review_all(&self, entries: &mut [Assessed], history: &mut History) {
        let roster: Vec<_> = entries
            .iter()
            .map(|entry| entry.submission.identity())
            .collect();
        // Work that came to our server is no draft, whatever a course system says of its own.
        let worksheet = self.inputs.worksheet.as_ref();
        let listings = match worksheet.filter(|_| self.layout != Layout::Server) {
            Some(worksheet) => worksheet.listings(&roster),
            None => vec![None; roster.len()],
        };
        let mut listed = listings.iter().flatten();
        history.has_seen_statuses |= listed.any(|listing| listing.status.is_some());
        for (entry, listing) in entries.iter_mut().zip(listings) {
            self.review(entry, listing, history);
        }
    }

    /// `listing` is what the worksheet says of `entry`.
    pub fn review(&self, entry: &mut Assessed, listing: Option<Listing>, history: &mut History) {
        let past = history
            .entries
            .entry(entry.submission.id.clone())
            .or_default();
        if self.layout.renumbers_resubmissions() {
            past.name.clone_from(&entry.submission.name);
        }
        let mut of_files = entry.submission.hold.take();
        if let Some(Hold::NoTeam { members }) = &mut of_files
            && let Some(listing) = &listing
        {
            members.clone_from(&listing.names);
        }
        let of_handing_in = self.of_handing_in(&mut entry.submission, listing, past);
        let mut holds = self.of_adjustments(entry, past);
        if past.has_outgrown_acceptance(entry.review.is_accepted, &of_handing_in) {
            entry.review.is_accepted = false;
            entry.review.has_lapsed_acceptance = true;
        }
        holds.extend(of_files);
        holds.extend(of_handing_in);
        holds.extend(self.of_module(entry));
        entry.review.holds = holds;
    }

    /// Also sets its lateness. Without a worksheet, the last one's status stands for as
    /// long as the work is the same. More files make no draft final.
    fn of_handing_in(
        &self,
        submission: &mut Submission,
        listing: Option<Listing>,
        past: &mut EntryHistory,
    ) -> Vec<Hold> {
        let edition = listing.as_ref().map(|listing| &*listing.edition);
        let is_newer = past.is_newer_than_its_worksheet(edition, &submission.fingerprints.files);
        let was_final = past.status().is_some_and(|it| it.handed == Handed::In);
        let is_other_work = past.decisions.shown.differs_from(&Work::of(submission));
        if listing.is_some() || (was_final && is_other_work) {
            past.set_status(listing.and_then(|listing| listing.status));
        }
        let status = past.status();

        let mut holds = Vec::new();
        if let Some(status) = &status {
            submission.late |= status.is_late;
            submission.unread_status.clone_from(&status.unread);
            holds.extend(match status.handed {
                Handed::In => None,
                Handed::Draft => Some(Hold::Draft),
                Handed::Reopened | Handed::Nothing => Some(Hold::NotSubmitted),
                Handed::Unknown => status
                    .unread
                    .clone()
                    .map(|status| Hold::UnreadStatus { status }),
            });
        }
        let current = status.as_ref().filter(|_| !is_newer);
        let reported = lateness::reported_days(submission, current, self.layout, self.inputs);
        let given = self.inputs.adjustments.of(&submission.id).days_late;
        lateness::set(submission, reported, given);
        if self.inputs.rubric.late_per_day > 0.0 && submission.lateness.days.is_none() {
            holds.push(if submission.late {
                Hold::DaysLateUnknown
            } else {
                Hold::LatenessUnknown
            });
        }
        holds
    }

    /// Also sets which of its override and its acceptance count.
    fn of_adjustments(&self, entry: &mut Assessed, past: &mut EntryHistory) -> Vec<Hold> {
        let submission = &entry.submission;
        let adjustments = &self.inputs.adjustments;
        if let Some(error) = adjustments.mistake_of(&submission.id) {
            // What the row decided before is kept, so that mending a slip renews nothing else.
            past.decisions.shown = Work::of(submission);
            return vec![Hold::of_adjustment(error)];
        }
        let adjustment = adjustments.of(&submission.id);
        let Fit {
            is_override_outdated,
            outdated_columns: columns,
            is_newly_settled,
        } = past.decisions.advance(adjustment, Work::of(submission));
        let mut holds = Vec::new();

        let bad_choice = submission
            .bad_choice
            .clone()
            .filter(|_| adjustment.file == submission.chosen);
        holds.extend(bad_choice);
        match adjustment.overridden.clone() {
            Some(old) if is_override_outdated => {
                holds.push(Hold::OverrideOutdated { mark: old.mark })
            }
            overridden => entry.review.overridden = overridden,
        }
        if past.was_marked_as_absent(adjustment, submission.absence.is_some()) {
            holds.push(Hold::MarkedAsAbsent);
        }

        let has_lapsed = columns.iter().any(|column| column == "accept");
        entry.review.is_accepted = adjustment.is_accepted && !has_lapsed;
        if !columns
            .iter()
            .all(|column| only_lapses(column, &self.inputs.rubric))
        {
            holds.push(Hold::AdjustmentOutdated { columns });
        }
        entry.review.has_lapsed_acceptance = has_lapsed;

        if is_newly_settled {
            past.settle();
        }
        if let Some(cell) = past.typed_mark.clone() {
            entry.review.overridden = None;
            holds.push(Hold::TypedInGradebook { cell });
        }
        holds
    }

    /// Of a module that may not be the student's best.
    fn of_module(&self, entry: &Assessed) -> Option<Hold> {
        let submission = &entry.submission;
        // Shard 1 may tell of checks only in their coaching.
        let mut findings = submission.coaching.iter().flat_map(|one| &one.findings);
        if submission.fingerprints.is_to_debug
            || findings.any(|one| one.finding == Finding::HasChecks)
        {
            return Some(Hold::DebugModule);
        }
        // The instructor has said which of the two counts.
        if self.inputs.adjustments.of(&submission.id).file.is_some() {
            return None;
        }
        Some(Hold::SourceDiffers {
            of_module: entry.tally.mean(),
            of_source: entry.unlike_mean_of_source()?,
            game: self.inputs.rubric.game,
        })
    }

    /// Of work whose mark waits for a criterion.
    pub fn add_of_criteria(&self, entries: &mut [Assessed]) {
        let Inputs {
            rubric,
            adjustments,
            ..
        } = self.inputs;
        for Assessed {
            submission, review, ..
        } in entries
        {
            // A row that cannot be read does not tell which are filled in.
            let is_unread = adjustments.mistake_of(&submission.id).is_some();
            if is_unread || submission.absence.is_some() || review.overridden.is_some() {
                continue;
            }
            let filled_in = &adjustments.of(&submission.id).criteria;
            let names = rubric.criteria.iter().map(|one| one.name.clone());
            let names = Vec::from_iter(names.filter(|name| !filled_in.contains_key(name)));
            if !names.is_empty() {
                review.holds.push(Hold::CriteriaOpen { names });
            }
        }
    }

    /// Of each built-in that gives a bonus, and whose scores are no fair bar.
    pub fn add_of_baselines(&self, entries: &mut [Assessed], baselines: &[Baseline]) {
        for beating in &self.inputs.rubric.beats {
            let name = || beating.built_in.clone();
            let baseline = baselines.iter().find(|one| one.name == beating.built_in);
            for entry in entries.iter_mut().filter(|entry| entry.was_played()) {
                let beats = |other: &Baseline| {
                    let gap = statistics::paired(&entry.tally.scores, &other.tally.scores);
                    gap.verdict == Verdict::Better
                };
                let hold = match baseline {
                    None => Hold::BuiltInUnplayed { name: name() },
                    Some(it) if it.tally.faults > 0 && beats(it) => {
                        Hold::BuiltInFails { name: name() }
                    }
                    Some(_) => continue,
                };
                entry.review.holds.push(hold);
            }
        }
    }
}

/// Only of what ships with sweepbox. Between two students, nothing here tells who wrote it.
pub fn add_of_copies(entries: &mut [Assessed], copies: &Copies) {
    for group in &copies.groups {
        if let Likeness::Shipped { of } = &group.likeness {
            for &member in &group.members {
                let hold = Hold::Shipped { of: of.clone() };
                entries[member].review.holds.push(hold);
            }
        }
    }
}
