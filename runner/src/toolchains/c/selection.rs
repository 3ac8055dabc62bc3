//! Chooses the files to link: the strategy's, and then those that define what it needs.
//!
//! Only a compiled file tells for sure what it defines. But most files of a folder are no part of the
//! strategy, and many would not compile for the sandbox, so one is tried only if it names what is needed.
//!
//! The linker says what is missing, and leaves out what only dead code calls. It does not miss a student's
//! `random` or `index` though, since the C library has one too: such functions are looked for beforehand.

use super::scan;
use super::sources::Sources;
use super::symbols::{Symbols, word_for};
use crate::errors::Result;
use crate::faults::SourceFault;
use crate::toolchains::build::{Attempt, BuildFailure};
use crate::toolchains::source_language::SourceLanguage;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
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
        self.symbols
            .as_ref()
            .is_some_and(|symbols| symbols.defined.contains(symbol))
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let both = self.symbols.as_ref().zip(other.symbols.as_ref());
        both.is_some_and(|(own, others)| !own.sole.is_disjoint(&others.sole))
    }
}

/// A file that the strategy might need.
struct Other<'a> {
    file: &'a str,
    /// What it seems to define for other files, and whether each is a function.
    definitions: HashMap<String, bool>,
    /// Of those that define a name, the least is taken: one beside the strategy, a library rather than a
    /// program with its own copy of a function, and a file rather than one that includes it.
    distance: [bool; 3],
    unit: Option<Unit<'a>>,
}

pub struct Selection<'a> {
    sources: &'a Sources,
    /// The nearest first.
    others: Vec<Other<'a>>,
    /// Which of `others` have each word outside their functions.
    mentions: HashMap<&'a str, Vec<usize>>,
    /// What the student's own headers declare.
    declared: HashSet<&'a str>,
    /// The strategy's is first.
    pub used: Vec<Unit<'a>>,
    /// For a name that no file has given, one that may define it but could not be used, and its errors.
    pub left_out: BTreeMap<String, (&'a str, Vec<String>)>,
}

type Compile<'c, 'a> = &'c mut dyn FnMut(&'a str) -> Result<Attempt<Unit<'a>>>;

impl<'a> Selection<'a> {
    /// Another strategy, which defines `entry` too, is never chosen.
    pub fn new(sources: &'a Sources, strategy: Unit<'a>, entry: &str) -> Self {
        let others = sources
            .definitions()
            .into_iter()
            .map(|(file, definitions)| {
                let text = &sources.files[file];
                let includes_a_unit = |line: &str| {
                    line.contains("include") && line.split('"').nth(1).is_some_and(Sources::is_unit)
                };
                let distance = [
                    Path::new(file).parent() != Path::new(strategy.file).parent(),
                    definitions.iter().any(|found| found.name == "main"),
                    text.lines().any(includes_a_unit),
                ];
                let shared = definitions.into_iter().filter(|found| !found.is_static());
                let definitions = shared
                    .map(|found| (found.name, found.parameters.is_some()))
                    .collect();
                Other {
                    file,
                    definitions,
                    distance,
                    unit: None,
                }
            });
        let mut others: Vec<Other<'a>> = others
            .filter(|other| other.file != strategy.file && !other.definitions.contains_key(entry))
            .collect();
        others.sort_by_key(|other| other.distance);
        let mut mentions = HashMap::<_, Vec<_>>::new();
        for (index, other) in others.iter().enumerate() {
            scan::outer_words(&sources.files[other.file])
                .into_iter()
                .for_each(|word| mentions.entry(word).or_default().push(index));
        }
        let own = sources
            .files
            .iter()
            .filter(|(file, _)| !Sources::is_unit(file) || *file == strategy.file);
        let declared = own.flat_map(|(_, text)| scan::outer_words(text)).collect();
        Self {
            sources,
            others,
            mentions,
            declared,
            used: vec![strategy],
            left_out: BTreeMap::new(),
        }
    }

    /// Adds the files that define the words which the linker found `missing`, or the student's own functions.
    pub fn extend(
        &mut self,
        missing: &BTreeSet<String>,
        compile: Compile<'_, 'a>,
    ) -> Result<Attempt<()>> {
        for next in 0.. {
            let Some(unit) = self.used.get(next) else {
                break;
            };
            for symbol in unit
                .symbols
                .as_ref()
                .map(|symbols| symbols.undefined.clone())
                .unwrap_or_default()
            {
                let word = word_for(&symbol);
                if !self.mentions.contains_key(&*word)
                    || self.used.iter().any(|unit| unit.defines(&symbol))
                {
                    continue;
                }
                if let Err(failure) =
                    self.provide(&symbol, &word, missing.contains(&word), compile)?
                {
                    return Ok(Err(failure));
                }
            }
        }
        Ok(Ok(()))
    }

    /// Unless it `is_missing`, the symbol may be the library's or never reached, so a doubt is no failure.
    fn provide(
        &mut self,
        symbol: &str,
        word: &str,
        is_missing: bool,
        compile: Compile<'_, 'a>,
    ) -> Result<Attempt<()>> {
        let mut providers: Vec<usize> = Vec::new();
        for &index in &self.mentions[word] {
            if providers
                .first()
                .is_some_and(|&first| self.others[first].distance < self.others[index].distance)
            {
                break;
            }
            let other = &mut self.others[index];
            // Another program's `rand` is its own affair, unless the student declares it for the strategy.
            let is_own_function = other.definitions.get(word) == Some(&true)
                && (!other.definitions.contains_key("main") || self.declared.contains(word))
                && word == symbol;
            if !is_own_function && !is_missing {
                continue;
            }
            // The reading of C++ is too rough to rule a definition out.
            let is_likely = other.definitions.contains_key(word)
                || SourceLanguage::of(other.file) == Some(SourceLanguage::Cpp);
            let unit = match &mut other.unit {
                Some(unit) => unit,
                unit => match compile(other.file)? {
                    Ok(compiled) => unit.insert(compiled),
                    Err(failure) => return Ok(Err(failure)),
                },
            };
            if unit.defines(symbol) {
                providers.push(index);
            } else if unit.symbols.is_none() && is_likely {
                self.left_out
                    .entry(word.into())
                    .or_insert((unit.file, unit.log.clone()));
            }
        }
        let Some(&best) = providers.first() else {
            return Ok(Ok(()));
        };
        let (file, texts) = (self.others[best].file, &self.sources.files);
        // One may be an old copy, and the wrong guess would play badly without a word.
        let rival = providers
            .iter()
            .map(|&index| self.others[index].file)
            .find(|rival| texts[*rival] != texts[file]);
        let clashes = || {
            self.others[best]
                .unit
                .iter()
                .any(|new| self.used.iter().any(|old| new.clashes_with(old)))
        };
        if !is_missing && (rival.is_some() || clashes()) {
            self.left_out.insert(word.into(), (file, Vec::new()));
        } else if let Some(rival) = rival {
            let [first, second] = [file, rival].map(|file| self.sources.shown(file));
            let fault = SourceFault::DefinedTwice {
                name: word.into(),
                first,
                second,
            };
            return Ok(Err(BuildFailure::Undecided(fault)));
        } else {
            self.left_out.remove(word);
            self.used.extend(self.others[best].unit.take());
            for word in scan::outer_words(&texts[file]) {
                self.mentions
                    .entry(word)
                    .or_default()
                    .retain(|&index| index != best);
            }
        }
        Ok(Ok(()))
    }
}
