//! Finds the file that defines the strategy, and holds it to the game's declaration.

use super::debug_info;
use super::declarations::Function;
use super::job::Job;
use super::symbols::word_for;
use super::unit::Unit;
use crate::build::{BuildFailure, Step, Stop};
use sweepbox_basics::{Result, text};
use sweepbox_engine::faults::{EntryAdvice, EntryFlaw, OtherGame, SourceFault};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::hosts::Parameters;

pub struct Entry<'a> {
    pub unit: Unit<'a>,
    pub game: GameKind,
}

/// The first of `games` whose function `unit` offers.
pub fn game_of(unit: &Unit<'_>, games: &[GameKind]) -> Option<GameKind> {
    let symbols = unit.symbols()?;
    games.iter().copied().find(|game| {
        let entry = game.abi().entry;
        symbols.defined.contains(entry) || symbols.mangled(entry).is_some()
    })
}

impl<'a> Job<'a> {
    /// Takes the strategy out of `units`, which are all the candidates.
    pub fn take_entry(&mut self, units: &mut Vec<Unit<'a>>, games: &[GameKind]) -> Step<Entry<'a>> {
        let index = match self.strategies(units, games)?[..] {
            [] => return Err(self.why_none(units, games)?),
            [only] => only,
            ref several => {
                let files = several
                    .iter()
                    .map(|&index| self.sources.shown(units[index].file));
                return Err(BuildFailure::Several(files.collect()).into());
            }
        };
        let unit = units.remove(index);
        let Some(game) = game_of(&unit, games) else {
            self.report.refused = Some(unit.file.into());
            return Err(self.does_not_compile(&unit));
        };
        match flaw_of(&unit, game) {
            Some(flaw) => Err(self
                .bad_entry(&unit, game, Some(flaw))?
                .unwrap_or_else(|| self.missing(&[], game))),
            None => Ok(Entry { unit, game }),
        }
    }

    /// The indices of the units that define a strategy, whether or not they compile.
    fn strategies(&mut self, units: &[Unit<'a>], games: &[GameKind]) -> Result<Vec<usize>> {
        let mut found: Vec<usize> = Vec::new();
        for (index, unit) in units.iter().enumerate() {
            let is_strategy = match unit.object {
                Some(_) => game_of(unit, games).is_some(),
                None if units.len() == 1 => true,
                // It may be the real one, beside an old one that compiles.
                None => self.definition_for_any(unit, games)?,
            };
            let text = |unit: &Unit<'_>| &self.sources.files[unit.file];
            let is_a_copy = found.iter().any(|&other| text(&units[other]) == text(unit));
            if is_strategy && !is_a_copy {
                found.push(index);
            }
        }
        // A file and another that includes it are one strategy. The inner file
        // is taken, unless only the outer one compiles.
        let gives_way = |unit: &Unit<'_>, other: &Unit<'_>| {
            let outer_wins = |outer: &Unit<'_>, inner: &Unit<'_>| {
                outer.object.is_some() && inner.object.is_none()
            };
            (unit.includes.own.contains(other.file) && !outer_wins(unit, other))
                || (other.includes.own.contains(unit.file) && outer_wins(other, unit))
        };
        let stands = |index: &usize| {
            let mut others = found.iter().filter(|other| *other != index);
            !others.any(|&other| gives_way(&units[*index], &units[other]))
        };
        Ok(found.iter().copied().filter(stands).collect())
    }

    fn definition_for_any(&mut self, unit: &Unit<'_>, games: &[GameKind]) -> Result<bool> {
        for &game in games {
            if self.definition(unit, game)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The game's function as the student wrote it, and the file that holds it.
    fn definition(
        &mut self,
        unit: &Unit<'_>,
        game: GameKind,
    ) -> Result<Option<(String, Function)>> {
        let found = self.declarations(unit.file, &unit.prelude, game.abi().entry)?;
        Ok(found
            .into_iter()
            .find(|(_, function)| function.is_definition()))
    }

    fn why_none(&mut self, units: &[Unit<'a>], games: &[GameKind]) -> Result<Stop> {
        if let Some(unreadable) = self.sources.unreadable.first()
            && self.sources.chosen.is_none()
        {
            return Err(unreadable.mistake.clone().into());
        }
        for unit in units.iter().filter(|unit| unit.object.is_some()) {
            for &game in games {
                if let Some(stop) = self.bad_entry(unit, game, None)? {
                    return Ok(stop);
                }
            }
        }
        // Its errors may have hidden the function from the compiler.
        let names_an_entry = |unit: &&Unit<'_>| {
            let text = &self.sources.files[unit.file];
            unit.object.is_none() && games.iter().any(|game| text.contains(game.abi().entry))
        };
        Ok(match units.iter().find(names_an_entry) {
            Some(broken) => self.does_not_compile(broken),
            None => self.missing(units, games[0]),
        })
    }

    /// With no `flaw`, it is that the object file does not offer the function.
    /// `None` if `unit` does not define it.
    fn bad_entry(
        &mut self,
        unit: &Unit<'_>,
        game: GameKind,
        flaw: Option<EntryFlaw>,
    ) -> Result<Option<Stop>> {
        let Some((file, function)) = self.definition(unit, game)? else {
            return Ok(None);
        };
        let hidden = || match function.hiding_keyword() {
            Some(keyword) => EntryFlaw::Hidden {
                keyword: keyword.into(),
            },
            None => EntryFlaw::NotCompiledIn,
        };
        let copy = self.stage.copy(&file).unwrap_or_default();
        let before = copy.bytes().take(function.offset());
        let fault = SourceFault::BadEntry {
            file: self.sources.shown(&file),
            line: before.filter(|&byte| byte == b'\n').count(),
            entry: game.abi().entry.into(),
            declaration: game.abi().declaration.into(),
            flaw: flaw.unwrap_or_else(hidden),
        };
        self.report.used.push(unit.file.into());
        Ok(Some(BuildFailure::Rejected(fault).into()))
    }

    /// For `units` of which none defines the strategy.
    fn missing(&self, units: &[Unit<'_>], game: GameKind) -> Stop {
        let abi = game.abi();
        let symbols = units.iter().filter_map(Unit::symbols);
        let defined: Vec<String> = symbols
            .flat_map(|symbols| &symbols.defined)
            .map(|symbol| word_for(symbol))
            .filter(|word| word != abi.entry)
            .collect();
        let defines = |game: GameKind| defined.iter().any(|word| word == game.abi().entry);
        let advice = match text::closest(abi.entry, defined.iter().map(String::as_str)) {
            // Two games' entries may be spelt much alike.
            _ if let Some(other) = game.others().find(|other| defines(*other)) => {
                EntryAdvice::Plays(OtherGame(other))
            }
            Some(near) => EntryAdvice::Rename { from: near.into() },
            None if units.iter().any(|unit| self.has_main(unit)) => EntryAdvice::OnlyMain,
            None => EntryAdvice::Nothing,
        };
        let chosen = self.sources.chosen.as_ref();
        BuildFailure::Rejected(SourceFault::MissingEntry {
            file: chosen.map(|file| self.sources.shown(file)),
            entry: abi.entry.into(),
            declaration: abi.declaration.into(),
            advice,
        })
        .into()
    }

    /// Reports the errors of `unit`.
    pub fn does_not_compile(&mut self, unit: &Unit<'_>) -> Stop {
        self.report_unit(unit);
        BuildFailure::Rejected(super::advice::for_errors(&unit.log, &unit.includes)).into()
    }
}

fn flaw_of(unit: &Unit<'_>, game: GameKind) -> Option<EntryFlaw> {
    let signature = debug_info::signature(&unit.object.as_ref()?.bytes, game.abi().entry)?;
    let must_answer = game.abi().parameters != Parameters::BufferAndMove;
    if must_answer && signature.result.is_empty() {
        return Some(EntryFlaw::ReturnsNothing);
    }
    (game.facts().c.flaw_of)(&signature.first_parameter)
}
