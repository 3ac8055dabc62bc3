//! Compiles the C that a build adds to the student's.

use super::checks::Runtime;
use super::debug_info::{self, Layer};
use super::job::Job;
use super::selection::Selection;
use super::support::{self, EVERYDAY, SHIM};
use super::symbols::word_for;
use super::unit::{Object, Unit};
use super::{advice, flags};
use crate::basics::cache::Entry;
use crate::matches::GameKind;
use crate::toolchains::build::{Checks, Step, Target};
use crate::toolchains::source_language::SourceLanguage;
use serde_bytes::{ByteBuf, Bytes};
use std::collections::BTreeSet;

const OUR_FILE: &str = "sweepbox.c";

/// What is linked beside the student's files.
pub struct OurPart {
    pub shim: Object,
    pub checks: Option<Runtime>,
    /// The symbol of a `main` that is to be exported.
    pub main: Option<String>,
}

impl Job<'_> {
    /// The shim, and the everyday functions that the student needs and does not define.
    pub fn compile_our_part(&mut self, selection: &Selection<'_>, game: GameKind) -> Step<OurPart> {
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
            if returns_64_bits(&selection.used[0], entry) {
                flags.push("-DSWEEPBOX_WIDE_RESULT".into());
            }
        }
        if game == GameKind::Leap {
            flags.push("-DSWEEPBOX_LEAP".into());
        }
        flags.push(OUR_FILE.into());

        let everyday = if needed.is_empty() { "" } else { EVERYDAY };
        self.bench.write(OUR_FILE, [SHIM, everyday].concat())?;
        let options = self.bench.options;
        let has_checks = options.checks == Checks::On && options.target == Target::Wasm;
        flags.extend(has_checks.then(|| "-DSWEEPBOX_CHECKS".into()));
        let checks = has_checks.then(|| self.checks_object());
        Ok(OurPart {
            shim: self.compile_ours(flags)?,
            checks: checks
                .transpose()?
                .map(|object| Runtime::new(object, selection)),
            main: None,
        })
    }

    /// Its path on the workbench.
    fn checks_object(&mut self) -> Step<String> {
        if self.bench.is_pinned() {
            return Ok(flags::PRECOMPILED_CHECKS.into());
        }
        for (path, text) in support::CHECKS {
            self.bench.write(path, text)?;
        }
        Ok(self.compile_ours(flags::split(flags::FOR_THE_CHECKS))?.path)
    }

    /// Ours is never instrumented. `flags` name the file.
    fn compile_ours(&mut self, mut flags: Vec<String>) -> Step<Object> {
        flags.extend(flags::split(flags::FOR_OUR_OWN));
        // Its text follows from the flags. A header that was left out would reach it too.
        let compiler = self.bench.compiler.identity();
        let kept = match compiler.filter(|_| self.is_self_contained) {
            Some(compiler) => self.bench.cache.entry("our part", &(compiler, &flags)),
            None => Entry::default(),
        };
        if let Some(object) = kept.load() {
            return self.keep_object(ByteBuf::into_vec(object));
        }
        let ran = self
            .bench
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
