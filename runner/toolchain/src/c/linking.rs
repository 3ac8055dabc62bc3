//! Links the strategy, adding files and mending calls until nothing is missing.

use super::flags::Linking;
use super::job::Job;
use super::runtime::Runtime;
use super::selection::{LeftOut, Selection};
use super::sources::language_of;
use super::unit::{Object, Unit};
use super::workbench::Ran;
use super::{advice, includes, support, symbols};
use crate::build::{BuildFailure, LogLine, Step, Stop};
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_basics::escape;
use sweepbox_engine::checks::KeptMain;
use sweepbox_engine::games::Wrapping;
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_engine::hosts::native;

impl<'a> Job<'a> {
    pub fn link(&mut self, mut selection: Selection<'a>, game: GameKind) -> Step<Vec<u8>> {
        selection.extend(self, &BTreeSet::new())?;
        loop {
            self.declare_everyday_names(&mut selection)?;
            let mut ours = self.compile_runtime(&selection, game)?;
            let mut linked = self.link_once(&selection, &ours, game)?;
            if self.share_tentative_variables(&mut selection, &linked.log)? {
                linked = self.link_once(&selection, &ours, game)?;
            }
            if self.declare_mismatched_calls(&mut selection, &linked.log)? {
                linked = self.link_once(&selection, &ours, game)?;
            }
            let missing = match linked.product {
                Some(_) => BTreeSet::new(),
                None => advice::undefined_words(&linked.log),
            };
            let files_before = selection.used.len();
            if !missing.is_empty() {
                selection.extend(self, &missing)?;
            }
            if selection.used.len() == files_before {
                if ours.checks.is_some() && linked.product.is_some() {
                    self.keep_main(&selection, &mut ours, game, &mut linked)?;
                }
                return self.conclude(&selection, linked, &missing);
            }
        }
    }

    /// Links once more with the leftover `main`, unless that needs what is not to be had.
    fn keep_main(
        &mut self,
        selection: &Selection<'_>,
        ours: &mut Runtime,
        game: GameKind,
        linked: &mut Ran,
    ) -> Step<()> {
        let Some(main) = self.find_main(selection) else {
            return Ok(());
        };
        ours.main = Some(main.symbol);
        if let Some(product) = self.link_once(selection, ours, game)?.product {
            linked.product = Some(product);
            self.report.main = Some(KeptMain { place: main.place });
        }
        Ok(())
    }

    /// C only warns of a call to `itoa` or `max`. By now it is known that the
    /// student does not define them.
    fn declare_everyday_names(&mut self, selection: &mut Selection<'a>) -> Step<()> {
        for index in 0..selection.used.len() {
            let unit = &selection.used[index];
            let mut prelude = unit.prelude.clone();
            let undeclared = unit.undeclared_functions().into_iter();
            let is_ours = |name: &String| support::can_declare(name) && !selection.has_own(name);
            prelude.everyday.extend(undeclared.filter(is_ours));
            if prelude != unit.prelude
                && let Some(again) = self.recompile(unit, prelude)?
            {
                selection.used[index] = again;
            }
        }
        Ok(())
    }

    /// C takes an undeclared function to return an `int`. Natively a wrong guess
    /// is seldom noticed, but in WebAssembly the call traps. The linker says what
    /// the real types are. Returns whether any file changed.
    fn declare_mismatched_calls(
        &mut self,
        selection: &mut Selection<'a>,
        log: &[String],
    ) -> Step<bool> {
        let mut has_changed = false;
        for unit in &mut selection.used {
            let path = unit.object.as_ref().map_or("", |object| &object.path);
            let undeclared = unit.undeclared_functions();
            let mut real: BTreeMap<_, _> = advice::real_declarations(log, path);
            real.retain(|name, _| undeclared.contains(name));
            let mut prelude = unit.prelude.clone();
            prelude.declarations.extend(real);
            if prelude != unit.prelude
                && let Some(again) = self.recompile(unit, prelude)?
            {
                // The first log stays, since it tells the student to declare them.
                unit.object = again.object;
                unit.prelude = again.prelude;
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    /// Until gcc 10, an `int n;` in a header that two files include was one variable.
    /// Returns whether any file changed.
    fn share_tentative_variables(
        &mut self,
        selection: &mut Selection<'a>,
        log: &[String],
    ) -> Step<bool> {
        let duplicates = advice::duplicate_symbols(log);
        let mut types = BTreeMap::new();
        let mut has_changed = false;
        for unit in &mut selection.used {
            if language_of(unit.file) != SourceLanguage::C
                || !duplicates.iter().any(|name| unit.defines(name))
            {
                continue;
            }
            let mut prelude = unit.prelude.clone();
            for (name, own_type) in self.tentative_variables(unit.file, &unit.prelude)? {
                // Two of different sizes stay an error, since the smaller might be kept.
                let is_alike = *types.entry(name.clone()).or_insert(own_type.clone()) == own_type;
                if !is_alike {
                    return Ok(false);
                }
                if duplicates.contains(&*name) {
                    prelude
                        .declarations
                        .insert(name.clone(), format!("#pragma weak {name}"));
                }
            }
            if prelude != unit.prelude
                && let Some(again) = self.recompile(unit, prelude)?
            {
                *unit = again;
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    fn link_once(
        &mut self,
        selection: &Selection<'_>,
        ours: &Runtime,
        game: GameKind,
    ) -> Step<Ran> {
        let theirs = || {
            selection
                .used
                .iter()
                .filter_map(|unit| unit.object.as_ref())
        };
        let is_cpp = |unit: &Unit<'_>| language_of(unit.file) == SourceLanguage::Cpp;
        let checks = ours.checks.as_ref();
        let is_wrapped = match game.facts().c.wrapping {
            Wrapping::Never => false,
            Wrapping::WithChecks => checks.is_some(),
            Wrapping::Always => true,
        };
        let entry = Some(game.abi().entry).filter(|_| !is_wrapped);
        self.workbench.link(&Linking {
            objects: theirs()
                .chain([&ours.shim])
                .map(|object| object.path.clone())
                .chain(checks.map(|checks| checks.object.clone()))
                .collect(),
            entry: game.abi().entry,
            exports: entry.into_iter().chain(ours.main.as_deref()).collect(),
            wrapped: checks.map(|checks| &checks.wrapped[..]),
            has_gauge: selection.defines(native::GAUGE),
            has_cpp: selection.used.iter().any(is_cpp),
            prints_long_double: theirs().any(may_print_long_double),
        })
    }

    /// Writes the report.
    fn conclude(
        &mut self,
        selection: &Selection<'a>,
        mut linked: Ran,
        missing: &BTreeSet<String>,
    ) -> Step<Vec<u8>> {
        for unit in &selection.used {
            self.report_unit(unit);
            if linked.product.is_some() {
                self.report_empty_bodies(unit)?;
            }
            let object = unit.object.as_ref().expect("it is used");
            let file = escape::line(&self.sources.shown(unit.file));
            for line in &mut linked.log {
                *line = line.replace(&object.path, &file);
            }
        }
        if !missing.is_empty() {
            return Err(self.why_missing(selection, missing));
        }
        self.report_lines(&linked.log);
        self.report_guesses(selection, linked.product.as_deref().unwrap_or_default());
        linked
            .product
            .ok_or_else(|| match advice::for_link_errors(&linked.log) {
                Some(fault) => BuildFailure::Rejected(fault).into(),
                None => advice::broken_toolchain(&linked.log).into(),
            })
    }

    /// Reports where `product` may not be what the student meant.
    fn report_guesses(&mut self, selection: &Selection<'a>, product: &[u8]) {
        let shown = |file: &str| escape::line(&self.sources.shown(file));
        for (word, left_out) in &selection.left_out {
            let name = escape::name(word);
            let line = match *left_out {
                LeftOut::Broken(file) => LogLine::BrokenFileLeftOut {
                    name,
                    file: shown(file),
                },
                LeftOut::Clashing(file) => LogLine::ClashingFileLeftOut {
                    name,
                    file: shown(file),
                },
            };
            // Then the library's plays in its place. Otherwise only dead code calls it.
            if symbols::has_function(product, word) {
                self.report.doubt = Some(line.clone());
            }
            self.report.log.push(line);
        }
        if let Some((chosen, other)) = includes::rival_headers(&self.report.used, self.sources) {
            let line = LogLine::HeaderChosen {
                chosen: shown(chosen),
                other: shown(other),
            };
            self.report.doubt = Some(line.clone());
            self.report.log.push(line);
        }
    }

    fn why_missing(&mut self, selection: &Selection<'a>, missing: &BTreeSet<String>) -> Stop {
        for word in missing {
            if let Some(&LeftOut::Broken(file)) = selection.left_out.get(word)
                && let Some(unit) = selection.unused(file)
            {
                self.report.refused = selection.seems_to_define(file, word).then(|| file.into());
                return self.does_not_compile(unit);
            }
        }
        BuildFailure::Rejected(advice::never_defined(missing)).into()
    }
}

/// Whether it has a format such as `%.2Lf`, or hands a `long double` to a C++ stream.
fn may_print_long_double(object: &Object) -> bool {
    let has_format = object
        .bytes
        .split(|&byte| byte == b'%')
        .skip(1)
        .any(|after| {
            let mut rest = after
                .iter()
                .skip_while(|byte| b"-+ #.*0123456789".contains(byte));
            rest.next() == Some(&b'L') && rest.next().is_some_and(|byte| b"aefgAEFG".contains(byte))
        });
    // C++ writes that type as `e` in a symbol.
    let takes_one = |symbol: &String| symbol.starts_with("_ZNSt") && symbol.ends_with("Ee");
    has_format || object.symbols.undefined.iter().any(takes_one)
}
