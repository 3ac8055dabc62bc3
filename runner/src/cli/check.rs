//! `sweepbox check`.

use super::limits::LimitArgs;
use super::strategies::{self, CodeArgs};
use super::{Exit, console};
use crate::basics::{escape, files, text};
use crate::games::robot::{MAX_FILL_BYTES, bias, parse_strictly};
use crate::grading::vet::Vetting;
use crate::matches::GameKind;
use crate::reports::vetting::VettingReport;
use anyhow::Result;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A .wasm file or source code, for either game
    #[arg(required_unless_present = "fill")]
    strategy: Option<PathBuf>,
    /// Check the output of a fill generator against the strict form instead
    #[arg(long, value_name = "FILE", conflicts_with = "strategy")]
    fill: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let Some(strategy) = &args.strategy else {
        return check_fill(&args.fill.unwrap_or_default(), args.json);
    };
    let conditions = args.limits.conditions()?;
    let strategy = args.code.find(strategy, &GameKind::ALL)?;
    let mut player = strategies::load(&strategy, &GameKind::ALL, conditions.limits)?;
    let vetting = Vetting::of(
        &mut player,
        &strategy.name,
        &strategies::runner()?,
        conditions,
    )?;
    let flags = args.code.flags() + &conditions.flags();
    let report = VettingReport {
        name: &strategy.name,
        game: player.game(),
        vetting: &vetting,
        conditions,
        flags,
    };
    if args.json {
        console::json(&report.json())
    } else {
        console::print(report)
    }?;
    Ok(Exit::failed_if(!vetting.faults.is_empty()))
}

fn check_fill(path: &Path, json: bool) -> Result<Exit> {
    let (bytes, file) = (
        files::read(path, MAX_FILL_BYTES, "a fill")?,
        path.display().to_string(),
    );
    let fill = parse_strictly(&text::decode(&bytes, &file)?, &file);
    let encoded = (!bytes.is_ascii() || bytes.contains(&0)).then(|| {
        (
            "it is not saved as plain ASCII".into(),
            "PowerShell's > does that; write the file with fopen",
        )
    });
    let biased = fill
        .as_ref()
        .ok()
        .and_then(bias)
        .map(|(why, hint)| (format!("the cells are not uniform: {why}"), hint));
    let warnings: Vec<(String, &str)> = encoded
        .filter(|_| fill.is_ok())
        .into_iter()
        .chain(biased)
        .collect();
    if json {
        let warnings: Vec<_> = warnings
            .iter()
            .map(|(message, hint)| json!({"message": message, "hint": hint}))
            .collect();
        console::json(
            &json!({"ok": fill.is_ok(), "error": fill.as_ref().err().map(ToString::to_string), "warnings": warnings}),
        )?;
    } else {
        let verdict = fill.as_ref().map_or_else(ToString::to_string, |_| {
            format!("{} is in the strict form.", escape::line(&file))
        });
        let warnings: String = warnings
            .iter()
            .map(|(message, hint)| format!("warning: {message}\nhint: {hint}\n"))
            .collect();
        console::print(format_args!("{verdict}\n{warnings}"))?;
    }
    Ok(Exit::failed_if(fill.is_err()))
}
