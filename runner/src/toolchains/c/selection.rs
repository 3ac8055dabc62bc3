//! Chooses the files to link: the strategy's, and then those that define what it needs.
//!
//! Only a compiled file tells for sure what it defines. But most files of a folder are no part of the
//! strategy, and many would not compile for the sandbox, so one is tried only if it names what is needed.

use super::scan::{self, Definition};
use super::sources::Sources;
use super::symbols::{Symbols, word_for};
use crate::hosts::Fault;
use crate::toolchains::{Failure, Language};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

/// A file that was given to the compiler.
pub struct Unit<'a> {
    pub file: &'a str,
    pub object: String,
    pub log: Vec<String>,
    /// `None` if it does not compile.
    pub symbols: Option<Symbols>,
}

impl Unit<'_> {
    fn defines(&self, symbol: &str) -> bool {
        self.symbols.as_ref().is_some_and(|symbols| symbols.defined.contains(symbol))
    }
}

pub struct Selection<'a> {
    /// The strategy's is first.
    pub used: Vec<Unit<'a>>,
    /// For a name that no file gave, one that may define it but does not compile.
    pub broken: BTreeMap<String, (&'a str, Vec<String>)>,
}

/// A file that the strategy might need.
struct Other<'a> {
    file: &'a str,
    words: HashSet<&'a str>,
    definitions: Vec<Definition>,
    unit: Option<Unit<'a>>,
}

impl Other<'_> {
    fn seems_to_define(&self, word: &str) -> bool {
        self.definitions.iter().any(|found| found.name == word && !found.is_static())
    }

    /// A file beside the strategy is preferred, and a library to a program with its own copy of a function.
    fn distance(&self, strategy: &str) -> (bool, bool) {
        (Path::new(self.file).parent() != Path::new(strategy).parent(), self.seems_to_define("main"))
    }
}

/// Another strategy, which defines `entry` too, is never chosen. A student's own function wins over the C
/// library's of the same name, as it does when all the files are given to a compiler together.
pub fn select<'a>(
    sources: &'a Sources,
    strategy: Unit<'a>,
    entry: &str,
    mut compile: impl FnMut(&'a str) -> Result<Result<Unit<'a>, Failure>>,
) -> Result<Result<Selection<'a>, Failure>> {
    let home = strategy.file;
    let others = sources.definitions().into_iter().map(|(file, definitions)| Other {
        file,
        words: scan::outer_words(&sources.files[file]),
        definitions,
        unit: None,
    });
    let mut others: Vec<Other<'a>> =
        others.filter(|other| other.file != home && !other.seems_to_define(entry)).collect();
    others.sort_by_key(|other| other.distance(home));

    let mut selection = Selection { used: vec![strategy], broken: BTreeMap::new() };
    for next in 0.. {
        let Some(unit) = selection.used.get(next) else { break };
        let needs: BTreeSet<String> =
            unit.symbols.iter().flat_map(|symbols| &symbols.undefined).cloned().collect();
        for symbol in needs {
            if others.is_empty() || selection.used.iter().any(|unit| unit.defines(&symbol)) {
                continue;
            }
            let (word, mut best) = (word_for(&symbol), None::<usize>);
            for index in 0..others.len() {
                if best.is_some_and(|best| others[best].distance(home) < others[index].distance(home)) {
                    break;
                }
                let other = &mut others[index];
                if !other.words.contains(&*word) {
                    continue;
                }
                // The reading of C++ is too rough to rule a definition out.
                let is_likely =
                    other.seems_to_define(&word) || Language::of(other.file) == Some(Language::Cpp);
                let unit = match &mut other.unit {
                    Some(unit) => unit,
                    unit => match compile(other.file)? {
                        Ok(compiled) => unit.insert(compiled),
                        Err(failure) => return Ok(Err(failure)),
                    },
                };
                if unit.symbols.is_none() && is_likely {
                    selection.broken.entry(word.clone()).or_insert((unit.file, unit.log.clone()));
                } else if unit.defines(&symbol) {
                    let [first, rival] = [*best.get_or_insert(index), index].map(|index| others[index].file);
                    // One may be an old copy, and the wrong guess would play badly without a word.
                    if sources.files[first] != sources.files[rival] {
                        let [first, rival] = [first, rival].map(|file| sources.shown(file));
                        return Ok(Err(Failure::Undecided(Fault::rejected(
                            format!("both {first} and {rival} define `{word}`"),
                            "move the one that does not count out of the folder",
                        ))));
                    }
                }
            }
            selection.used.extend(best.and_then(|best| others.remove(best).unit));
        }
    }
    Ok(Ok(selection))
}
