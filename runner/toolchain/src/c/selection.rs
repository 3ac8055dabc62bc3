//! Chooses the files to link: the strategy's, and then those that define what it needs.
//!
//! Only a compiled file tells what it defines. A folder's files are all compiled
//! by now. Beside a file that the user named may lie many other exercises, so
//! those are compiled one by one, the likeliest first.
//!
//! The linker says what is missing, and leaves out what only dead code calls. It
//! does not miss a student's `random` or `read` though, since the C library has
//! one too. So every function that is called is looked for beforehand.

use super::entry::game_of;
use super::hints::Hints;
use super::job::Job;
use super::sources::{Sources, folder_of};
use super::support;
use super::symbols::word_for;
use super::unit::Unit;
use crate::build::{BuildFailure, Step};
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_engine::faults::SourceFault;
use sweepbox_engine::games::GameKind;

pub struct Selection<'a> {
    /// The strategy's is first.
    pub used: Vec<Unit<'a>>,
    /// The student's other C and C++ files.
    others: Vec<Other<'a>>,
    /// For a name that no file has given, one that has it but could not be used.
    pub left_out: BTreeMap<String, LeftOut<'a>>,
    game: GameKind,
}

struct Other<'a> {
    file: &'a str,
    hints: Hints<'a>,
    /// `None` until it is compiled.
    unit: Option<Unit<'a>>,
}

#[derive(Clone, Copy)]
pub enum LeftOut<'a> {
    Broken(&'a str),
    Clashing(&'a str),
}

/// Of the files that define a name, the least remote is taken. The fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Remoteness {
    is_in_another_folder: bool,
    /// A program may have its own copy of a library's function.
    is_a_program: bool,
    includes_a_unit: bool,
}

/// A symbol that a used file needs.
struct Need<'s> {
    symbol: &'s str,
    word: &'s str,
    /// If not, it is the library's or is never reached, so a doubt is no failure.
    is_missing: bool,
}

impl<'a> Selection<'a> {
    pub fn new(
        sources: &'a Sources,
        strategy: Unit<'a>,
        compiled: Vec<Unit<'a>>,
        game: GameKind,
    ) -> Self {
        let mut compiled: BTreeMap<_, _> =
            compiled.into_iter().map(|unit| (unit.file, unit)).collect();
        let others = sources.units().filter(|file| *file != strategy.file);
        let others = others.map(|file| Other {
            file,
            hints: Hints::of(&sources.files[file]),
            unit: compiled.remove(file),
        });
        Self {
            others: others.collect(),
            used: vec![strategy],
            left_out: BTreeMap::new(),
            game,
        }
    }

    pub fn defines(&self, symbol: &str) -> bool {
        self.used.iter().any(|unit| unit.defines(symbol))
    }

    /// Whether the student has their own version of `word`, even one that cannot be used.
    pub fn has_own(&self, word: &str) -> bool {
        self.defines(word) || self.left_out.contains_key(word)
    }

    /// The symbols that the used files need from elsewhere.
    pub fn unmet(&self) -> impl Iterator<Item = &String> {
        let symbols = self.used.iter().filter_map(Unit::symbols);
        symbols
            .flat_map(|symbols| &symbols.undefined)
            .filter(|symbol| !self.defines(symbol))
    }

    /// A file that was compiled but is not used.
    pub fn unused(&self, file: &str) -> Option<&Unit<'a>> {
        let other = self.others.iter().find(|other| other.file == file)?;
        other.unit.as_ref()
    }

    /// Adds the files that define what the used ones need. `missing` has the
    /// words that the linker found no definition for.
    pub fn extend(&mut self, job: &mut Job<'a>, missing: &BTreeSet<String>) -> Step<()> {
        let mut next = 0;
        while let Some(unit) = self.used.get(next).filter(|_| !self.others.is_empty()) {
            let needed = unit.symbols().map(|symbols| symbols.undefined.clone());
            for symbol in &needed.unwrap_or_default() {
                let word = &word_for(symbol);
                let is_missing = missing.contains(word);
                // C++ names its functions apart from the C library's.
                if (is_missing || word == symbol) && !self.defines(symbol) {
                    let need = Need {
                        symbol,
                        word,
                        is_missing,
                    };
                    self.provide(job, &need)?;
                }
            }
            next += 1;
        }
        Ok(())
    }

    fn provide(&mut self, job: &mut Job<'a>, need: &Need<'_>) -> Step<()> {
        self.compile_where(job, |hints| {
            hints.likely_functions.contains(need.word)
                || (need.is_missing && hints.words.contains(need.word))
        })?;
        // A file can define it without naming it, through a header.
        let mut headers = job
            .sources
            .files
            .iter()
            .filter(|(path, _)| !Sources::is_unit(path));
        if need.is_missing
            && self.providers(job, need).is_empty()
            && headers.any(|(_, text)| text.contains(need.word))
        {
            self.compile_where(job, |_| true)?;
        }

        let providers = self.providers(job, need);
        let Some(&best) = providers.first() else {
            self.note_broken_file(need);
            return Ok(());
        };
        let file = self.others[best].file;
        if !need.is_missing && !self.replaces_the_librarys(job, best, need)? {
            return Ok(());
        }
        // One may be an old copy, and the wrong guess would play badly without a word.
        let texts = &job.sources.files;
        let mut files = providers.iter().map(|&index| self.others[index].file);
        let rival = files.find(|rival| texts[*rival] != texts[file]);
        if !need.is_missing && (rival.is_some() || self.clashes(best)) {
            self.left_out
                .insert(need.word.into(), LeftOut::Clashing(file));
        } else if let Some(rival) = rival {
            let fault = SourceFault::DefinedTwice {
                name: need.word.into(),
                first: job.sources.shown(file),
                second: job.sources.shown(rival),
            };
            return Err(BuildFailure::Undecided(fault).into());
        } else {
            self.left_out.remove(need.word);
            self.used.extend(self.others.remove(best).unit);
        }
        Ok(())
    }

    fn compile_where(
        &mut self,
        job: &mut Job<'a>,
        is_likely: impl Fn(&Hints<'_>) -> bool,
    ) -> Step<()> {
        for other in &mut self.others {
            if other.unit.is_none() && is_likely(&other.hints) {
                other.unit = Some(job.unit(other.file)?);
            }
        }
        Ok(())
    }

    /// The indices of the least remote files that define it. Another strategy is never one.
    fn providers(&self, job: &Job<'a>, need: &Need<'_>) -> Vec<usize> {
        let mut by_remoteness: BTreeMap<Remoteness, Vec<usize>> = BTreeMap::new();
        for (index, other) in self.others.iter().enumerate() {
            let Some(unit) = other.unit.as_ref().filter(|unit| unit.defines(need.symbol)) else {
                continue;
            };
            if game_of(unit, &[self.game]).is_none() {
                let remoteness = Remoteness {
                    is_in_another_folder: folder_of(unit.file) != folder_of(self.used[0].file),
                    is_a_program: job.has_main(unit),
                    includes_a_unit: unit.includes.own.iter().any(|file| Sources::is_unit(file)),
                };
                by_remoteness.entry(remoteness).or_default().push(index);
            }
        }
        by_remoteness.into_values().next().unwrap_or_default()
    }

    /// A variable never does. Another program's `rand` is its own affair, unless
    /// the student declares it for the strategy.
    fn replaces_the_librarys(
        &self,
        job: &mut Job<'a>,
        index: usize,
        need: &Need<'_>,
    ) -> Step<bool> {
        let unit = self.others[index].unit.as_ref().expect("it is a provider");
        let is_function =
            |symbols: &super::symbols::Symbols| symbols.functions.contains(need.symbol);
        if !unit.symbols().is_some_and(is_function) {
            return Ok(false);
        }
        if !job.has_main(unit) || support::can_declare(need.word) {
            return Ok(true);
        }
        let strategy = &self.used[0];
        let declared = job.declarations(strategy.file, &strategy.prelude, need.word)?;
        Ok(!declared.is_empty())
    }

    fn clashes(&self, index: usize) -> bool {
        let new = self.others[index].unit.as_ref().and_then(Unit::symbols);
        let mut used = self.used.iter().filter_map(Unit::symbols);
        new.is_some_and(|new| used.any(|old| !new.sole.is_disjoint(&old.sole)))
    }

    /// If a file that does not compile seems to have it, that file's errors are the ones to show.
    fn note_broken_file(&mut self, need: &Need<'_>) {
        let broken = || {
            let others = self.others.iter();
            others.filter(|other| {
                other
                    .unit
                    .as_ref()
                    .is_some_and(|unit| unit.object.is_none())
            })
        };
        let seems_to_define =
            broken().find(|other| other.hints.likely_functions.contains(need.word));
        let names =
            || broken().find(|other| need.is_missing && other.hints.words.contains(need.word));
        if let Some(other) = seems_to_define.or_else(names) {
            self.left_out
                .insert(need.word.into(), LeftOut::Broken(other.file));
        }
    }

    /// Whether `file` seems to define a function called `word`.
    pub fn seems_to_define(&self, file: &str, word: &str) -> bool {
        let mut others = self.others.iter();
        others.any(|other| other.file == file && other.hints.likely_functions.contains(word))
    }
}
