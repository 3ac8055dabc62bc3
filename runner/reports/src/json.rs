//! What `--json` prints. It is the same in every language: sentences are in
//! English, and each has a `kind` beside it for programs to test.

use serde::Serialize;
use serde_json::{Value, json};
use sweepbox_basics::{Explain, Explanation, Words};
use sweepbox_engine::checks::{Check, FaultOn, Finding};
use sweepbox_engine::faults::{self, Evidence, FaultReport, Frame, StrategyOutput, kind_of};
use sweepbox_engine::games::robot::fill_check::FillCheck;
use sweepbox_engine::games::robot::{Lost, ParMatch};
use sweepbox_engine::games::{Output, Played};
use sweepbox_engine::hosts::wasm::ENGINE;
use sweepbox_engine::hosts::{Limits, Mark};
use sweepbox_engine::matches::{FuelUse, Outcome, Strategy, directions};
use sweepbox_trials::compare::{Contender, Gap};
use sweepbox_trials::par::Par;
use sweepbox_trials::profile::Profile;

#[derive(Serialize)]
pub struct MatchJson<'a> {
    #[serde(flatten)]
    outcome: Outcome,
    lost: Option<Lost>,
    findings: Vec<Value>,
    directions: String,
    /// In a custom game, whose moves need be no directions.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<&'a [i32]>,
    fuel: Option<FuelUse>,
    fault: Option<FaultJson<'a>>,
    output: Vec<Output>,
    output_dropped: u64,
    marks: &'a [Mark],
    marks_dropped: u64,
    seed: Option<&'a str>,
    engine: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<&'a Profile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_par: Option<f64>,
    /// The rival's match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vs: Option<Box<Self>>,
}

#[derive(Serialize)]
pub(crate) struct FaultJson<'a> {
    r#move: usize,
    kind: String,
    #[serde(flatten)]
    explanation: Explanation,
    stack: &'a [Frame],
    values: &'a [faults::Value],
}

impl<'a> From<FaultReport<'a>> for FaultJson<'a> {
    fn from(report: FaultReport<'a>) -> Self {
        Self {
            r#move: report.at_move,
            kind: kind_of(report.fault),
            explanation: report.explain(Words::english()),
            stack: &report.fault.stack,
            values: values_of(report.fault.evidence.as_deref()),
        }
    }
}

fn values_of(evidence: Option<&Evidence>) -> &[faults::Value] {
    evidence.map_or(&[], |evidence| &evidence.values)
}

fn finding(finding: &(impl Explain + Serialize)) -> Value {
    let Explanation { message, hint } = finding.explain(Words::english());
    json!({"kind": kind_of(finding), "message": message, "hint": hint})
}

pub fn placed_finding(found: &Finding) -> Value {
    let mut fields = finding(found);
    fields["place"] = found.place().into();
    fields["move"] = found.at_move().into();
    fields["values"] = json!(values_of(found.evidence()));
    fields
}

pub fn of_match<'a>(
    played: &'a Played,
    findings: &[Finding],
    seed: Option<&'a str>,
    par: Option<Par>,
) -> MatchJson<'a> {
    let record = &played.record;
    let outcome = played.outcome();
    MatchJson {
        outcome,
        lost: played.of_the_robot().map(|view| view.last_game().lost()),
        findings: findings.iter().map(placed_finding).collect(),
        directions: directions(&record.answers),
        answers: played.of_the_robot().is_none().then_some(&record.answers),
        fuel: record.fuel_use(),
        fault: FaultReport::of_record(record).map(Into::into),
        output: Output::all_of(record),
        output_dropped: record.dropped_output(),
        marks: &record.marks,
        marks_dropped: record.dropped_marks(),
        seed,
        engine: ENGINE,
        profile: None,
        vs: None,
        share_of_par: par.map(|par| par.share(outcome.score.into())),
    }
}

pub fn of_check(check: &Check, limits: Limits, mark: Option<f64>) -> Value {
    let fault = |FaultOn {
                     situation,
                     incident,
                     ..
                 }: &FaultOn| {
        let mut fields = json!(FaultJson::from(FaultReport::of_incident(
            incident,
            StrategyOutput::Shown
        )));
        fields["on"] = situation.phrase(Words::english()).into();
        fields["status"] = json!(incident.fault.status);
        fields
    };
    let built_in: Value = check
        .baselines
        .iter()
        .map(|one| (one.name, one.mean))
        .collect();
    let findings = || check.findings.iter().map(|found| &found.finding);
    json!({
        "ok": check.has_passed(),
        "status": check.status(),
        "game": check.game.name(),
        "faults": check.faults.iter().map(fault).collect::<Value>(),
        "warnings": findings().map(finding).collect::<Value>(),
        "findings": findings().map(placed_finding).collect::<Value>(),
        "mean": check.mean,
        "mark": mark,
        "checked": check.code_checks.coverage(),
        "built_in": built_in,
        "fuel": check.fuel,
        "memory": check.memory_bytes,
        "limits": limits,
    })
}

pub fn of_fill_check(check: &FillCheck) -> Value {
    match check {
        FillCheck::Passed(findings) => {
            json!({"ok": true, "error": null, "warnings": findings.iter().map(finding).collect::<Value>()})
        }
        FillCheck::Failed(mistake) => {
            json!({"ok": false, "error": mistake.report(Words::english()), "warnings": []})
        }
    }
}

pub fn of_comparison(
    strategies: &[Strategy],
    contenders: &[Contender],
    seed: Option<&str>,
    par: Option<Par>,
) -> Value {
    let row = |(strategy, contender): (&Strategy, &Contender)| {
        let tally = &contender.tally;
        let on_fill = |gap: Gap| json!({"fill": gap.index + 1, "points": gap.points});
        let mut row = json!({
            "name": strategy.name,
            "scores": tally.scores,
            "mean": tally.mean(),
            "lost": tally.lost,
            "sd": contender.spread,
            "faults": tally.faults,
            "status": tally.status(),
            "worst_fill": tally.worst_match() + 1,
            "fuel": tally.fuel.map(|fuel| json!({"mean": fuel.total, "peak": fuel.peak})),
            "vs_first": contender.vs_first,
            "biggest_loss": contender.biggest_loss.map(on_fill),
            "biggest_win": contender.biggest_win.map(on_fill),
        });
        if let Some(par) = par {
            row["share_of_par"] = par.share(tally.total()).into();
        }
        row
    };
    let rows = strategies.iter().zip(contenders).map(row);
    json!({"strategies": rows.collect::<Value>(), "seed": seed, "engine": ENGINE})
}

pub fn of_par(par: &ParMatch) -> Value {
    json!({"score": par.score, "directions": directions(&par.moves)})
}
