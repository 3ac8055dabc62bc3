//! What `check` tries on one strategy.

use crate::candidate::Candidate;
use crate::checked_build::{MATCHES_IN_A_CHECK, Source};
use sweepbox_basics::{Result, threads};
use sweepbox_engine::checks::{
    Check, CodeChecker, CodeChecks, FaultOn, Finding, FindingOn, Situation,
};
use sweepbox_engine::games::{GameKind, Incident};
use sweepbox_engine::matches::{Code, Conditions, Supervisor, Workers};

/// Under a second's worth, so that `check` stays quick.
const FUEL_FOR_CHECKS: u64 = 3_000_000_000;

/// Each takes about as long again, and the first mostly explains the others.
const FAULTS_LOOKED_INTO: usize = 2;

/// Tries `candidate` in the first of `games` that it plays: as it will be graded, and
/// meanwhile with checks.
pub fn check(
    candidate: &Candidate,
    games: &[GameKind],
    conditions: Conditions,
    workers: &Workers,
) -> Result<Check> {
    let source = candidate.source.as_ref();
    let (check, checked) = threads::both(
        || as_graded(&candidate.strategy.code, games, conditions, workers),
        || source.map(|source| check_code(source, games, conditions, workers)),
    );
    let mut check = check?;
    match checked.transpose()? {
        None => {}
        Some(None) => check.code_checks = CodeChecks::Unavailable,
        Some(Some(checked)) => checked.add_to(&mut check)?,
    }
    for mistake in &candidate.warned_of {
        check.add_finding(mistake.clone());
    }
    // Going nowhere is a symptom too, and says nothing of its cause.
    let has_no_cause = check
        .findings
        .iter()
        .all(|found| found.finding.is_of_going_nowhere());
    if has_no_cause && check.has_passed() && check.is_worse_than_random() {
        let has_word = |word| candidate.texts().is_some_and(|texts| texts.has_word(word));
        let names_183 = has_word("183") || has_word("0xB7");
        check.add_finding(Finding::WorseThanRandom { names_183 });
    }
    for finding in &candidate.handing_in {
        check.add_finding(finding.clone());
    }
    check.findings = Finding::in_order(check.findings, |found| &found.finding);
    for found in &mut check.findings {
        candidate.quote(&mut found.finding);
    }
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
        for FaultOn {
            situation,
            incident,
            job,
        } in check.faults.iter_mut().take(FAULTS_LOOKED_INTO)
        {
            let Some(job) = job else { continue };
            let findings = self
                .checker
                .look_into(job, &mut incident.fault, incident.at_move)?;
            check
                .findings
                .extend(findings.into_iter().map(|finding| FindingOn {
                    finding,
                    situation: Some(situation.clone()),
                }));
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
