//! What `check` tries on one strategy.

use crate::candidate::Candidate;
use crate::checked_build::{MATCHES_IN_A_CHECK, Source};
use std::thread;
use sweepbox_basics::Result;
use sweepbox_engine::checks::{
    Check, CodeChecker, CodeChecks, FaultOn, Finding, FindingOn, Situation,
};
use sweepbox_engine::games::{GameKind, Incident};
use sweepbox_engine::matches::{Code, Conditions, Supervisor, Workers};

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
    let with_checks = || source.map(|source| check_code(source, games, conditions, workers));
    let (check, checked) = thread::scope(|scope| {
        let checking =
            source.and_then(|_| thread::Builder::new().spawn_scoped(scope, with_checks).ok());
        let check = as_graded(&candidate.strategy.code, games, conditions, workers);
        let checked = match checking {
            Some(thread) => thread.join().expect("it does not panic"),
            // If the system refuses a thread, the check is only slower.
            None => with_checks(),
        };
        (check, checked)
    });
    let mut check = check?;
    match checked.transpose()? {
        None => {}
        Some(None) => check.code_checks = CodeChecks::Unavailable,
        Some(Some(checked)) => checked.add_to(&mut check)?,
    }
    for mistake in &candidate.warned_of {
        check.add_finding(mistake.clone());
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
    match strategy.refusal().cloned() {
        Some(fault) => check.add_fault(Situation::Loading, None, Incident::with_no_board(fault, 0)),
        None => strategy
            .game()
            .check(&mut check, &mut strategy, conditions.symbols)?,
    }
    Ok(check)
}

struct CheckedCode {
    checker: CodeChecker,
    findings: Vec<FindingOn>,
}

impl CheckedCode {
    fn add_to(mut self, check: &mut Check) -> Result<()> {
        check.code_checks = CodeChecks::Made(self.checker.coverage);
        check.findings.extend(self.findings);
        if let Some(FaultOn {
            job: Some(job),
            incident,
            ..
        }) = check.faults.first()
            && let Some(finding) =
                self.checker
                    .endless_loop(job, &incident.fault, incident.at_move)?
        {
            check.add_finding(finding);
        }
        Ok(())
    }
}

/// `None` if the compiler cannot add checks.
fn check_code(
    source: &Source,
    games: &[GameKind],
    conditions: Conditions,
    workers: &Workers,
) -> Result<Option<CheckedCode>> {
    let checker = source.checker(games, FUEL_FOR_CHECKS, conditions.limits, workers)?;
    let Some(mut checker) = checker else {
        return Ok(None);
    };
    let findings = checker
        .game()
        .check_code(&mut checker, conditions.symbols)?;
    Ok(Some(CheckedCode { checker, findings }))
}
