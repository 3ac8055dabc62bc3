//! Compiles the C that a build adds to the student's.

use super::checks::ChecksRuntime;
use super::job::Job;
use super::selection::Selection;
use super::support::{self, EVERYDAY, SHIM};
use super::symbols::word_for;
use super::unit::{Object, Unit};
use super::{advice, debug_info, flags};
use crate::build::{Checks, Step, Target};
use serde_bytes::{ByteBuf, Bytes};
use std::collections::BTreeSet;
use sweepbox_basics::Entry;
use sweepbox_engine::games::{GameKind, Layer, SourceLanguage};

const OUR_FILE: &str = "sweepbox.c";

/// What is linked beside the student's files.
pub struct Runtime {
    pub shim: Object,
    pub checks: Option<ChecksRuntime>,
    /// The symbol of a `main` that is to be exported.
    pub main: Option<String>,
}

impl Job<'_> {
    /// The shim, and the everyday functions that the student needs and does not define.
    pub fn compile_runtime(&mut self, selection: &Selection<'_>, game: GameKind) -> Step<Runtime> {
        let needed = selection.unmet().map(|symbol| word_for(symbol));
        let needed: BTreeSet<String> = needed
            .filter(|word| support::can_define(word) && !selection.has_own(word))
            .collect();
        let mut flags = flags::to_find_stand_ins();
        flags.extend(
            needed
                .iter()
                .map(|name| format!("-D{}", support::switch_for(name))),
        );
        let entry = game.abi().entry;
        let strategy = selection.used[0]
            .symbols()
            .filter(|_| !selection.defines(entry));
        if let Some(mangled) = strategy.and_then(|symbols| symbols.mangled(entry)) {
            flags.push(format!("-DSWEEPBOX_MANGLED={mangled}"));
            let is_wide = returns_64_bits(&selection.used[0], entry);
            let result = if is_wide { "__INT64_TYPE__" } else { "int" };
            flags.push(format!("-DSWEEPBOX_RESULT={result}"));
        }
        flags.push(OUR_FILE.into());

        let everyday = if needed.is_empty() { "" } else { EVERYDAY };
        self.workbench
            .write(OUR_FILE, [game.facts().c.exports, SHIM, everyday].concat())?;
        let options = self.workbench.options;
        let has_checks = options.checks == Checks::On && options.target == Target::Wasm;
        flags.extend(has_checks.then(|| "-DSWEEPBOX_CHECKS".into()));
        let checks = has_checks.then(|| self.checks_object());
        Ok(Runtime {
            shim: self.compile_ours(game.facts().c.exports, flags)?,
            checks: checks
                .transpose()?
                .map(|object| ChecksRuntime::new(object, selection)),
            main: None,
        })
    }

    /// Its path on the workbench.
    fn checks_object(&mut self) -> Step<String> {
        if self.workbench.is_pinned() {
            return Ok(flags::PRECOMPILED_CHECKS.into());
        }
        for (path, text) in support::CHECKS {
            self.workbench.write(path, text)?;
        }
        Ok(self
            .compile_ours("checks", flags::split(flags::FOR_THE_CHECKS))?
            .path)
    }

    /// Ours is never instrumented. `flags` name the file.
    fn compile_ours(&mut self, what: &str, mut flags: Vec<String>) -> Step<Object> {
        flags.extend(flags::split(flags::FOR_OUR_OWN));
        // Its text follows from `what` and the flags. A header that was left out would reach it too.
        let compiler = self.workbench.compiler.identity();
        let kept = match compiler.filter(|_| self.is_self_contained) {
            Some(compiler) => self
                .workbench
                .cache
                .entry("runtime", &(compiler, what, &flags)),
            None => Entry::default(),
        };
        if let Some(object) = kept.load() {
            return self.keep_object(ByteBuf::into_vec(object));
        }
        let ran = self
            .workbench
            .compile_with(Checks::Off, SourceLanguage::C, &flags)?;
        let object = ran
            .product
            .ok_or_else(|| advice::broken_toolchain(&ran.log))?;
        kept.save(&Bytes::new(&object));
        self.keep_object(object)
    }
}

/// As it does after the `#define int long long` of programming contests.
fn returns_64_bits(unit: &Unit<'_>, function: &str) -> bool {
    let object = unit.object.as_ref();
    let signature = object.and_then(|object| debug_info::signature(&object.bytes, function));
    signature.is_some_and(|signature| signature.result.first() == Some(&Layer::Scalar { bytes: 8 }))
}
