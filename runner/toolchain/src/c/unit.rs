//! Compiles one file, mending and trying again until it compiles or nothing is left to try.

use super::diagnostics::{self, Diagnostic};
use super::hints;
use super::includes::Includes;
use super::job::{Attempt, Job, Main};
use super::mends::Clashes;
use super::prelude::Prelude;
use super::sources::{Sources, language_of};
use super::symbols::Symbols;
use crate::build::{BuildFailure, LogLine, Step};
use crate::common_errors::recognize;
use crate::mistakes::no_output;
use std::collections::BTreeSet;
use sweepbox_basics::escape;
use sweepbox_engine::faults::SourceFault;
use sweepbox_engine::games::SourceLanguage;

/// A missing header ends an attempt, so each one that is mended takes a round.
const MAX_ROUNDS: usize = 40;
/// For all of one build's object files. An array takes its whole size in one, even if it is all zeros.
const MAX_OBJECT_BYTES: usize = 256 << 20;

/// A file that was given to the compiler.
pub struct Unit<'a> {
    pub file: &'a str,
    /// `None` if it does not compile.
    pub object: Option<Object>,
    pub log: Vec<String>,
    pub prelude: Prelude,
    pub includes: Includes,
    pub has_broken_main: bool,
}

pub struct Object {
    /// On the workbench.
    pub path: String,
    pub bytes: Vec<u8>,
    pub symbols: Symbols,
}

impl Unit<'_> {
    pub fn symbols(&self) -> Option<&Symbols> {
        self.object.as_ref().map(|object| &object.symbols)
    }

    pub fn defines(&self, symbol: &str) -> bool {
        self.symbols()
            .is_some_and(|symbols| symbols.defined.contains(symbol))
    }

    /// The functions that it calls with no declaration.
    pub fn undeclared_functions(&self) -> BTreeSet<String> {
        let warnings = diagnostics::all(&self.log);
        let names = warnings.iter().filter_map(Diagnostic::undeclared_function);
        names.map(Into::into).collect()
    }
}

impl<'a> Job<'a> {
    pub fn unit(&mut self, file: &'a str) -> Step<Unit<'a>> {
        let mut attempt = match language_of(file) {
            SourceLanguage::Cpp => self.compile_cpp(file)?,
            _ => self.compile_c(file)?,
        };
        let mut has_broken_main = false;
        if attempt.object.is_none()
            && let Some(without_main) = self.compile_without_main(file, &attempt)?
        {
            attempt = without_main;
            has_broken_main = true;
        }
        let mut unit = self.keep(file, attempt)?;
        unit.has_broken_main = has_broken_main;

        // Only a function that is called `main` may end with no `return`, and no
        // message should show the name that we gave it.
        let renamed = self.main_of(file);
        let warns_of_return = unit.log.iter().any(|line| line.contains("[-Wreturn-type]"));
        let shows_the_name = unit.log.iter().any(|line| line.contains(&renamed));
        if shows_the_name || (warns_of_return && self.has_main(&unit)) {
            let as_written = self.attempt(file, unit.prelude.clone(), Main::AsWritten)?;
            if as_written.object.is_some() == unit.object.is_some() {
                unit.log = as_written.log;
            }
        }
        Ok(unit)
    }

    pub fn has_main(&self, unit: &Unit<'_>) -> bool {
        let main = self.main_of(unit.file);
        unit.symbols()
            .is_some_and(|symbols| symbols.defined.iter().any(|name| name.contains(&main)))
    }

    /// `None` if the file does not compile with this `prelude`.
    pub fn recompile(&mut self, unit: &Unit<'a>, prelude: Prelude) -> Step<Option<Unit<'a>>> {
        let attempt = self.attempt(unit.file, prelude, Main::Renamed)?;
        let again = Unit {
            has_broken_main: unit.has_broken_main,
            ..self.keep(unit.file, attempt)?
        };
        Ok(again.object.is_some().then_some(again))
    }

    /// Adds `unit` to the report, with what the compiler said of it.
    pub fn report_unit(&mut self, unit: &Unit<'_>) {
        for header in unit.includes.left_out.iter().cloned() {
            let line = LogLine::HeaderLeftOut { header };
            if !self.report.log.contains(&line) {
                self.report.log.push(line);
            }
        }
        if unit.has_broken_main {
            let file = escape::line(&self.sources.shown(unit.file));
            self.report.log.push(LogLine::MainLeftOut { file });
        }
        self.report_lines(&unit.log);
        for file in [&unit.file.to_owned()]
            .into_iter()
            .chain(&unit.includes.own)
        {
            if !self.report.used.contains(file) {
                self.report.used.push(file.clone());
            }
        }
        self.report.outside.extend(unit.includes.outside.clone());
    }

    fn compile_c(&mut self, file: &str) -> Step<Attempt> {
        let plain = self.start(file, Prelude::default())?;
        if plain.object.is_some() {
            return Ok(plain);
        }
        Ok(self.mend_clashes(file, &plain)?.unwrap_or(plain))
    }

    /// As it is, and with all the standard headers. Those come first where they are
    /// quicker, since they are already parsed, and can change nothing.
    fn compile_cpp(&mut self, file: &str) -> Step<Attempt> {
        let files = self.sources.files.iter();
        let may_be_read = files.filter(|(path, _)| *path == file || !Sources::is_unit(path));
        let any = |glance: fn(&str) -> bool| may_be_read.clone().any(|(_, text)| glance(text));
        let headers_first = self.workbench.is_pinned()
            && any(hints::includes_a_slow_header)
            && (any(|text| text.contains("stdc++.h")) || !any(hints::may_rival_the_library));
        let prelude = |standard_headers| Prelude {
            standard_headers,
            ..Prelude::default()
        };
        let first = self.start(file, prelude(headers_first))?;
        if first.object.is_some() || has_plain_syntax_error(&first.log) {
            return Ok(first);
        }
        let second = self.start(file, prelude(!headers_first))?;
        if second.object.is_some() {
            return Ok(second);
        }
        let (with_headers, plain) = if headers_first {
            (first, second)
        } else {
            (second, first)
        };
        if let Some(mended) = self.mend_clashes(file, &with_headers)? {
            return Ok(mended);
        }
        let is_nearer = with_headers.errors().len() < plain.errors().len();
        Ok(if is_nearer { with_headers } else { plain })
    }

    fn start(&mut self, file: &str, prelude: Prelude) -> Step<Attempt> {
        let first = self.attempt(file, prelude, Main::Renamed)?;
        Ok(self.go_on(file, &first, Clashes::Leave)?.unwrap_or(first))
    }

    /// `None` unless that makes the file compile.
    fn mend_clashes(&mut self, file: &str, failed: &Attempt) -> Step<Option<Attempt>> {
        let last = self.go_on(file, failed, Clashes::Mend)?;
        Ok(last.filter(|attempt| attempt.object.is_some()))
    }

    /// The last of the attempts that mends lead to. `None` if there is nothing to mend.
    fn go_on(&mut self, file: &str, from: &Attempt, clashes: Clashes) -> Step<Option<Attempt>> {
        let mut last: Option<Attempt> = None;
        for _ in 0..MAX_ROUNDS {
            let Some(prelude) = self.mend(file, last.as_ref().unwrap_or(from), clashes)? else {
                break;
            };
            last = Some(self.attempt(file, prelude, Main::Renamed)?);
        }
        Ok(last)
    }

    /// A leftover `main` never runs, so its errors need not stop the build.
    /// `None` if there are others.
    fn compile_without_main(&mut self, file: &str, failed: &Attempt) -> Step<Option<Attempt>> {
        let whole = self.stage.copy(file).unwrap_or_default().to_owned();
        if !whole.contains("main") {
            return Ok(None);
        }
        let mains = self.declarations(file, &failed.prelude, "main")?;
        let own = mains.iter().filter(|(holder, _)| holder == file);
        let Some(emptied) = own
            .filter_map(|(_, main)| main.braces())
            .find_map(|braces| with_body_dropped(&whole, braces))
        else {
            return Ok(None);
        };
        self.stage.replace(file, emptied);
        let mut prelude = failed.prelude.clone();
        let dropping = format!("#define {DROP}(...) __builtin_trap();");
        prelude.declarations.insert(DROP.into(), dropping);
        let attempt = self.attempt(file, prelude, Main::Renamed)?;
        if attempt.object.is_none() {
            self.stage.replace(file, whole);
            return Ok(None);
        }
        Ok(Some(attempt))
    }

    fn keep(&mut self, file: &'a str, attempt: Attempt) -> Step<Unit<'a>> {
        let object = attempt.object.map(|bytes| self.keep_object(bytes));
        Ok(Unit {
            file,
            object: object.transpose()?,
            log: attempt.log,
            prelude: attempt.prelude,
            includes: attempt.includes,
            has_broken_main: false,
        })
    }

    pub fn keep_object(&mut self, bytes: Vec<u8>) -> Step<Object> {
        let symbols = Symbols::of(&bytes).map_err(no_output)?;
        self.objects += 1;
        self.object_bytes += bytes.len();
        if self.object_bytes > MAX_OBJECT_BYTES {
            return Err(BuildFailure::Undecided(SourceFault::CompilerCrashed).into());
        }
        let path = format!("unit-{}.o", self.objects);
        self.workbench.write(&path, &bytes)?;
        Ok(Object {
            path,
            bytes,
            symbols,
        })
    }
}

/// A macro that discards its arguments. Lines keep their numbers, and any
/// `#define` among them still counts.
const DROP: &str = "SWEEPBOX_NEVER_RUNS";

fn with_body_dropped(text: &str, braces: std::ops::Range<usize>) -> Option<String> {
    let before = text.get(..braces.start)?;
    let body = text.get(braces.clone())?.strip_prefix('{')?;
    let after = text.get(braces.end..)?.strip_prefix('}')?;
    Some(format!("{before}{{ {DROP}({body}) }}{after}"))
}

/// Whether the first error is one that no other header or compiler would spare.
fn has_plain_syntax_error(log: &[String]) -> bool {
    let errors = diagnostics::errors(log);
    let first = errors.first().and_then(|error| recognize(&error.message));
    first.is_some_and(|error| error.is_of_punctuation())
}
