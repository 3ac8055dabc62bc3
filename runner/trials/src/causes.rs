//! What one match of `run` shows to be wrong with a strategy.

use crate::candidate::Candidate;
use crate::checked_build::Source;
use sweepbox_basics::Result;
use sweepbox_engine::checks::{Finding, mistakes_of};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::Played;
use sweepbox_engine::games::robot::{Board, diagnose, set_up_in_main};
use sweepbox_engine::matches::{Supervisor, Workers};

/// A second or two.
const FUEL_FOR_CHECKS: u64 = 8_000_000_000;

/// Whether a cause is worth the time that it takes to look for one.
pub fn went_plainly_wrong(played: &Played) -> bool {
    match played.record.status() {
        Status::Completed => match played.of_the_robot() {
            Some(view) => diagnose::is_poor(view.outcome().score, view.setup().points()),
            // Only its referee knows what a good score is.
            None => false,
        },
        Status::Rejected | Status::Timeout => false,
        _ => true,
    }
}

/// The most urgent first. `strategy` is the one that `played`, whose fault gains what is learnt of it.
pub fn find(
    candidate: &Candidate,
    played: &mut Played,
    strategy: &mut Supervisor,
    workers: &Workers,
) -> Result<Vec<Finding>> {
    let record = &played.record;
    let mut findings: Vec<Finding> = mistakes_of(record).into_iter().map(Into::into).collect();
    findings.extend(
        record
            .played_on_without_memory()
            .then_some(Finding::RefusedMemory),
    );
    let status = record.status();
    if went_plainly_wrong(played) {
        if let Some(source) = &candidate.source {
            findings.extend(with_checks(source, played, workers)?);
        }
        findings.extend(candidate.warned_of.iter().cloned().map(Into::into));
        // What counts as a good score is known only of a match that starts as usual.
        if let Some(view) = played.of_the_robot()
            && status == Status::Completed
            && view.start == Board::default()
        {
            let outcome = played.outcome();
            let symbols = played.conditions.symbols;
            findings.extend(diagnose::find_misunderstanding(
                strategy,
                view.fill,
                symbols,
                outcome.score,
            )?);
            findings.extend(diagnose::wasted_moves(&[outcome]));
        }
    }
    findings.extend(played.of_the_robot().and_then(diagnose::oscillation));
    for finding in &candidate.handing_in {
        if matches!(finding, Finding::StaleModule { module, .. } if *module == played.name) {
            findings.push(finding.clone());
        }
    }
    findings
        .iter_mut()
        .for_each(|finding| candidate.quote(finding));
    Ok(Finding::in_order(findings, |finding| finding))
}

fn with_checks(source: &Source, played: &mut Played, workers: &Workers) -> Result<Vec<Finding>> {
    let limits = played.conditions.limits;
    let Some(mut checker) =
        source.checker(&[played.stage.game()], FUEL_FOR_CHECKS, limits, workers)?
    else {
        return Ok(Vec::new());
    };
    let job = played.unwatched_job();
    let record = checker.play(job.clone(), 2)?;
    let mut findings: Vec<Finding> = mistakes_of(&record).into_iter().map(Into::into).collect();
    if let Some(view) = played.of_the_robot() {
        findings.extend(set_up_in_main(&mut checker, &view.setup(), &record)?);
    }
    let at_move = played.record.current_move();
    if let Some(fault) = played
        .record
        .ending
        .as_mut()
        .and_then(|end| end.fault.as_mut())
    {
        findings.extend(checker.look_into(&job, fault, at_move)?);
    }
    Ok(findings)
}
