//! The steps of one build, from finding the strategy to linking it.

use super::advice;
use super::commands::Job;
use super::entry::{self, Entry, Probed};
use super::selection::{Selection, Unit};
use super::sources::Sources;
use super::symbols::Symbols;
use crate::basics::escape;
use crate::errors::{Failure, Result};
use crate::matches::GameKind;
use crate::toolchains::build::{Attempt, Build, BuildFailure, LogLine, Options, Target};
use crate::toolchains::confine::Confinement;
use crate::toolchains::find;
use crate::toolchains::scratch::Scratch;
use crate::toolchains::source_language::SourceLanguage;
use std::collections::BTreeSet;

/// Of the library functions that beginners call without their header, those that do not return an `int`.
const OFTEN_UNDECLARED: [(&str, &str); 5] = [
    ("clock", "long long clock(void);"),
    ("free", "void free(void *);"),
    (
        "qsort",
        "void qsort(void *, unsigned long, unsigned long, void *);",
    ),
    ("srand", "void srand(unsigned);"),
    ("time", "long long time(void *);"),
];

pub fn build(
    sources: &Sources,
    games: &[GameKind],
    options: Options,
    confinement: Option<&Confinement>,
) -> Result<Build> {
    let entry = match Entry::find(sources, games) {
        Ok(entry) => entry,
        Err(failure) => return Ok(failure.into()),
    };
    let (file, game) = entry.as_ref().map_or_else(
        || (sources.chosen.as_deref().unwrap_or_default(), games[0]),
        |entry| (entry.file, entry.game),
    );
    let language = SourceLanguage::of(file).unwrap_or(SourceLanguage::C);
    let compiler = match confinement {
        Some(confinement) if language != SourceLanguage::Cpp => confinement.compiler.clone(),
        _ if options.target == Target::Native => find::native_compiler(language)?,
        _ => find::wasm_compiler(language)?,
    };
    let scratch = Scratch::new(confinement)?;
    let mut job = Job {
        sources,
        game,
        options,
        compiler,
        scratch,
        compiled: 0,
        used: vec![file],
        notes: Vec::new(),
    };
    job.stage()?;
    let outcome = job.compile_and_link(file, entry.as_ref())?;
    let outcome = outcome.map_err(|failure| advice::explained(failure, &job.scratch.log));
    let used = job.used.iter().map(|file| (*file).to_owned()).collect();
    let mut build = job.scratch.finish(outcome, "product".as_ref(), used)?;
    build.log.extend(job.notes);
    Ok(build)
}

impl<'a> Job<'a> {
    fn compile_and_link(
        &mut self,
        file: &'a str,
        entry: Option<&Entry<'_>>,
    ) -> Result<Attempt<()>> {
        let (sources, name) = (self.sources, self.game.abi().entry);
        let strategy = match self.strategy(file, entry)? {
            Ok(unit) => unit,
            Err(failure) => return Ok(Err(failure)),
        };
        let Some(symbols) = &strategy.symbols else {
            self.scratch.log = strategy.log;
            return Ok(Err(BuildFailure::does_not_compile()));
        };
        let is_plain = symbols.defined.contains(name);
        let mangled = symbols.mangled(name).filter(|_| !is_plain).cloned();
        if !is_plain && mangled.is_none() {
            return Ok(Err(entry.map_or_else(
                || entry::missing(sources, self.game),
                |entry| entry.hidden(sources),
            )));
        }
        let (mut selection, mut missing, mut linked) = (
            Selection::new(sources, strategy, name),
            BTreeSet::new(),
            Ok(()),
        );
        let mut linker_said = Vec::new();
        for round in 0.. {
            let before = selection.used.len();
            if let Err(failure) = selection.extend(&missing, &mut |file| self.unit(file))? {
                return Ok(Err(failure));
            } else if round > 0 && selection.used.len() == before {
                break;
            }
            self.used = selection.used.iter().map(|unit| unit.file).collect();
            linked = self.link(&selection.used, mangled.as_deref())?;
            linker_said = std::mem::take(&mut self.scratch.log);
            missing = linker_said
                .iter()
                .filter(|_| linked.is_err())
                .filter_map(|line| advice::undefined(line))
                .collect();
        }
        Ok(self.explain(selection, linker_said, &missing).and(linked))
    }

    /// The strategy's own file, with a check of its parameter if one can be made.
    fn strategy(&mut self, file: &'a str, entry: Option<&Entry<'_>>) -> Result<Attempt<Unit<'a>>> {
        if let Some((entry, probe)) = entry.zip(entry.and_then(Entry::probe)) {
            self.stage_source(file, &probe)?;
            let compiled = self.unit(file)?;
            self.stage_source(file, "")?;
            match compiled
                .as_ref()
                .map_or(Probed::Passed, |unit| Probed::of(&unit.log))
            {
                Probed::Passed => return Ok(compiled),
                Probed::Wrong => return Ok(Err(entry.wrong_parameter(self.sources))),
                Probed::Unsure => {}
            }
        }
        self.unit(file)
    }

    /// Writes the log. Fails if the linker found something `missing`.
    fn explain(
        &mut self,
        selection: Selection<'a>,
        mut linker_said: Vec<String>,
        missing: &BTreeSet<String>,
    ) -> Result<(), BuildFailure> {
        let Selection {
            used, mut left_out, ..
        } = selection;
        let shown = |file| escape::line(&self.sources.shown(file));
        for unit in used {
            linker_said
                .iter_mut()
                .for_each(|line| *line = line.replace(&unit.object, &shown(unit.file)));
            self.scratch.log.extend(unit.log);
        }
        if missing.is_empty() {
            self.scratch.log.extend(linker_said);
            self.notes
                .extend(left_out.iter().map(|(word, (file, log))| {
                    let name = escape::name(word);
                    let file = shown(file);
                    if log.is_empty() {
                        LogLine::ClashingFileLeftOut { name, file }
                    } else {
                        LogLine::BrokenFileLeftOut { name, file }
                    }
                }));
            return Ok(());
        }
        let Some((file, log)) = missing.iter().find_map(|word| left_out.remove(word)) else {
            return Err(advice::never_defined(missing));
        };
        self.used.push(file);
        self.scratch.log.extend(log);
        Err(BuildFailure::does_not_compile())
    }

    /// A failure is one that says nothing of the source.
    fn unit(&mut self, file: &'a str) -> Result<Attempt<Unit<'a>>> {
        let compiled = self.compile(file, &[])?;
        let log = std::mem::take(&mut self.scratch.log);
        let mut object = match compiled {
            Ok(object) => object,
            Err(BuildFailure::Rejected(_)) => {
                return Ok(Ok(Unit {
                    file,
                    object: String::new(),
                    log,
                    symbols: None,
                }));
            }
            Err(failure) => return Ok(Err(failure)),
        };
        // C takes an undeclared function to return an `int`. Natively a wrong guess is seldom noticed, but in
        // WebAssembly the call traps.
        let declarations = self.declarations(
            log.iter()
                .filter_map(|line| advice::undeclared(line))
                .collect(),
        );
        if !declarations.is_empty() && self.options.target == Target::Wasm {
            self.scratch.write("support/undeclared.h", &declarations)?;
            object = self
                .compile(file, &["-include", "support/undeclared.h"])?
                .unwrap_or(object);
            self.scratch.log.clear();
        }
        let bytes = self.scratch.read(object.as_ref())?;
        let symbols = Symbols::of(&bytes).map_err(|error| Failure::NoCompilerOutput {
            detail: error.to_string(),
        })?;
        Ok(Ok(Unit {
            file,
            object,
            log,
            symbols: Some(symbols),
        }))
    }

    /// For those of `names` that are known not to return an `int`.
    fn declarations(&self, names: BTreeSet<&str>) -> String {
        if names.is_empty() {
            return String::new();
        }
        let own = self
            .sources
            .definitions()
            .into_values()
            .flatten()
            .filter(|found| names.contains(&*found.name));
        let own: Vec<_> = own.collect();
        let declarations =
            names
                .iter()
                .filter_map(|name| match own.iter().find(|found| found.name == *name) {
                    Some(found) => (found.prefix == "void").then(|| format!("void {name}();")),
                    None => OFTEN_UNDECLARED
                        .iter()
                        .find(|(known, _)| known == name)
                        .map(|(_, line)| (*line).into()),
                });
        declarations.collect::<Vec<_>>().join("\n")
    }
}
