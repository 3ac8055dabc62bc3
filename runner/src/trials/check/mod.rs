//! What `check` tries on one strategy.

mod leap;
mod result;
mod robot;

pub use result::{Check, CodeChecks, Corner, FaultOn, FindingOn, Situation};
pub use robot::SEED;

use super::candidate::Candidate;
use super::examiner::{Examiner, MATCHES_IN_A_CHECK, Source};
use super::findings::Finding;
use super::tally::Incident;
use crate::errors::Result;
use crate::matches::{Code, Conditions, GameKind, Supervisor, Workers};
use std::thread;

/// Under a second's worth, so that `check` stays quick.
const FUEL_FOR_CHECKS: u64 = 3_000_000_000;

/// Tries `candidate` in the first of `games` that it plays: as it will be graded, and
/// meanwhile with checks.
pub fn check(
    candidate: &Candidate,
    games: &[GameKind],
    conditions: Conditions,
    workers: &Workers,
) -> Result<Check> {
    let source = candidate.source.as_ref();
    let examine = || source.map(|source| examine(source, games, conditions, workers));
    let (check, examined) = thread::scope(|scope| {
        let examining =
            source.and_then(|_| thread::Builder::new().spawn_scoped(scope, examine).ok());
        let check = as_graded(&candidate.strategy.code, games, conditions, workers);
        let examined = match examining {
            Some(thread) => thread.join().expect("it does not panic"),
            // If the system refuses a thread, the check is only slower.
            None => examine(),
        };
        (check, examined)
    });
    let mut check = check?;
    match examined.transpose()? {
        None => {}
        Some(None) => check.code_checks = CodeChecks::Unavailable,
        Some(Some(examined)) => examined.add_to(&mut check)?,
    }
    for mistake in &candidate.warned_of {
        check.add_finding(mistake.clone().into());
    }
    if check.findings.is_empty() && check.has_passed() && check.is_worse_than_random() {
        check.add_finding(Finding::WorseThanRandom);
    }
    for finding in &candidate.handing_in {
        check.add_finding(finding.clone());
    }
    check.findings = Finding::in_order(check.findings, |found| &found.finding);
    Ok(check)
}

fn as_graded(
    code: &Code,
    games: &[GameKind],
    conditions: Conditions,
    workers: &Workers,
) -> Result<Check> {
    let mut strategy = Supervisor::load(workers, code, games, conditions.limits)?;
    strategy.limit_total_time(conditions.limits.total_time(MATCHES_IN_A_CHECK));
    let mut check = Check::new(strategy.game());
    match (strategy.refusal().cloned(), check.game) {
        (Some(fault), _) => check.add_fault(
            Situation::Loading,
            None,
            Incident {
                fault,
                at_move: 0,
                board: None,
            },
        ),
        (None, GameKind::Robot) => robot::try_robot(&mut check, &mut strategy, conditions)?,
        (None, GameKind::Leap) => leap::try_leap(&mut check, &mut strategy)?,
    }
    Ok(check)
}

struct Examined {
    examiner: Examiner,
    findings: Vec<FindingOn>,
}

impl Examined {
    fn add_to(mut self, check: &mut Check) -> Result<()> {
        check.code_checks = CodeChecks::Made(self.examiner.coverage);
        check.findings.extend(self.findings);
        if let Some(FaultOn {
            job: Some(job),
            incident,
            ..
        }) = check.faults.first()
            && let Some(finding) =
                self.examiner
                    .endless_loop(job, &incident.fault, incident.at_move)?
        {
            check.add_finding(finding);
        }
        Ok(())
    }
}

/// `None` if the compiler cannot add checks.
fn examine(
    source: &Source,
    games: &[GameKind],
    conditions: Conditions,
    workers: &Workers,
) -> Result<Option<Examined>> {
    let examiner = Examiner::new(source, games, FUEL_FOR_CHECKS, conditions.limits, workers)?;
    let Some(mut examiner) = examiner else {
        return Ok(None);
    };
    let findings = match examiner.game() {
        GameKind::Robot => robot::examine(&mut examiner, conditions.symbols)?,
        GameKind::Leap => leap::examine(&mut examiner)?,
    };
    Ok(Some(Examined { examiner, findings }))
}
