//! What a run takes from the folder's last one, where its command leaves a flag out.
//! Of a flag and the rubric's key for the same thing, the one that changed last holds.

use crate::events::{Event, KeptFlags, OnEvent};
use crate::history::History;
use crate::output::{Asked, FolderMistake, OutputFolder};
use crate::rubric::Rubric;
use crate::settings::{BuildSettings, Building, GradeSettings};
use sweepbox_basics::Result;
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::matches::{Conditions, Overrides};

/// How this run plays and builds.
pub struct InForce {
    pub conditions: Conditions,
    /// `None` if source is not compiled.
    pub building: Option<BuildSettings>,
    /// For the next run.
    pub asked: Asked,
}

pub fn in_force(
    settings: &GradeSettings,
    rubric: &Rubric,
    folder: &OutputFolder,
    history: &History,
    on_event: OnEvent<'_>,
) -> Result<InForce> {
    let last = folder.previous.as_ref();
    let asked_then = asked_in(folder, history);
    let otherwise = settings.overrides.applied_to(rubric.conditions);
    let conditions = match last {
        None => otherwise,
        Some(last) => {
            let sources = Sources {
                flags: settings.overrides,
                rubric: rubric.conditions,
                rubric_then: asked_then.map(|asked| asked.rubrics_conditions),
                played: last.conditions,
            };
            sources.conditions()?
        }
    };

    let built_then = asked_then.map_or(folder.compiler().is_some(), |asked| asked.builds);
    let flagged = match settings.building {
        Building::Yes(building) => Some(building),
        Building::AsBefore => built_then.then(BuildSettings::default),
        Building::No => None,
    };
    let is_same_compiler =
        asked_then.is_some_and(|asked| asked.rubrics_compiler == rubric.compiler);
    let kept_compiler = folder.compiler().filter(|_| is_same_compiler && built_then);
    let building = BuildSettings::under(rubric, flagged).map(|building| BuildSettings {
        compiler: building.compiler.or(kept_compiler),
        ..building
    });

    let builds = built_then && matches!(settings.building, Building::AsBefore);
    if builds || conditions != otherwise {
        on_event(Event::Kept(KeptFlags {
            conditions,
            otherwise,
            builds,
        }));
    }
    Ok(InForce {
        conditions,
        building,
        asked: Asked::under(rubric, flagged.is_some()),
    })
}

/// A manifest that does not say leaves it to the folder's rubric, if that is as a run wrote it.
fn asked_in(folder: &OutputFolder, history: &History) -> Option<Asked> {
    folder.previous.as_ref()?.asked.or_else(|| {
        let rubric = Rubric::read(&folder.path(OutputFolder::RUBRIC)).ok();
        let rubric = rubric.filter(|_| history.is_as_written(folder, OutputFolder::RUBRIC))?;
        Some(Asked::under(&rubric, folder.compiler().is_some()))
    })
}

/// All that has a say in the limits and the symbols.
struct Sources {
    flags: Overrides,
    rubric: Conditions,
    /// `None` if the last run's rubric is not known.
    rubric_then: Option<Conditions>,
    /// By the last run.
    played: Conditions,
}

impl Sources {
    fn conditions(&self) -> Result<Conditions, FolderMistake> {
        let flags = self.flags;
        let limits = Limits {
            fuel: self.latest("fuel", flags.fuel, |it| it.limits.fuel)?,
            fuel_per_move: self.latest("fuel_per_move", flags.fuel_per_move, |it| {
                it.limits.fuel_per_move
            })?,
            memory: self.latest("memory", flags.memory, |it| it.limits.memory)?,
            time_limit: self.latest("time_limit", flags.time_limit, |it| it.limits.time_limit)?,
        };
        let symbols = self.latest("symbols", flags.symbols, |it| it.symbols)?;
        Ok(Conditions { limits, symbols })
    }

    fn latest<T: PartialEq>(
        &self,
        key: &str,
        flag: Option<T>,
        value_in: fn(Conditions) -> T,
    ) -> Result<T, FolderMistake> {
        if let Some(flag) = flag {
            return Ok(flag);
        }
        let of_rubric = value_in(self.rubric);
        let played = value_in(self.played);
        let usual = value_in(Conditions::default());
        match self.rubric_then.map(value_in) {
            Some(then) if then == of_rubric => Ok(played),
            Some(_) => Ok(of_rubric),
            // Whichever is not the default is the one that someone asked for.
            None if of_rubric == usual || of_rubric == played => Ok(played),
            None if played == usual => Ok(of_rubric),
            None => Err(FolderMistake::UnclearLimit { key: key.into() }),
        }
    }
}
