//! One build's state, and how a file is handed to the compiler.

use super::declarations::{self, Function};
use super::includes::{self, Includes};
use super::prelude::Prelude;
use super::sources::{Sources, folder_of, language_of};
use super::stage::{Directions, Stage};
use super::support::STAND_INS;
use super::workbench::{Ran, Workbench};
use super::{diagnostics, flags, hints};
use crate::build::{LogLine, Step, Target};
use std::collections::BTreeMap;
use sweepbox_basics::{IoContext, Result, files, sha256_hex};
use sweepbox_engine::checks::KeptMain;
use sweepbox_engine::games::Header;

const PRELUDE: &str = "sweepbox-prelude.h";

pub struct Job<'a> {
    pub sources: &'a Sources,
    pub stage: Stage<'a>,
    pub workbench: Workbench<'a>,
    /// How many object files have been kept.
    pub objects: usize,
    pub object_bytes: usize,
    pub report: Report,
    /// Whether every attempt so far has read only the compiler's files and `sources.files`.
    pub is_self_contained: bool,
    /// The time that clang takes to suggest a spelling grows with the square of a word's length.
    suggests_spellings: bool,
}

/// What the user is told, whether or not the build succeeds.
#[derive(Default)]
pub struct Report {
    pub log: Vec<LogLine>,
    /// The strategy's is first.
    pub used: Vec<String>,
    pub outside: Vec<String>,
    pub refused: Option<String>,
    pub doubt: Option<LogLine>,
    pub main: Option<KeptMain>,
}

/// One run of the compiler on one file.
pub struct Attempt {
    pub prelude: Prelude,
    pub object: Option<Vec<u8>>,
    pub log: Vec<String>,
    pub includes: Includes,
}

impl Attempt {
    pub fn errors(&self) -> Vec<diagnostics::Diagnostic> {
        diagnostics::errors(&self.log)
    }
}

/// What becomes of a file's `main`.
#[derive(Clone, Copy, PartialEq)]
pub enum Main {
    /// So that files with one each can be linked, and the linker can drop it.
    Renamed,
    AsWritten,
}

impl<'a> Job<'a> {
    pub fn new(
        sources: &'a Sources,
        mut workbench: Workbench<'a>,
        header: Header,
        directions: Directions,
    ) -> Result<Self> {
        workbench.write(
            &format!("{STAND_INS}/{}", header.name),
            directions.applied_to(header.text),
        )?;
        let mut stage = Stage::new(sources, directions, &workbench.options.macros);
        // A copy beside the source is found first, and may be of a board of another size.
        for (file, text) in &sources.files {
            if files::without_folders(file) != header.name {
                continue;
            }
            match sources.is_of_another_project(file) {
                // That one may be of another game.
                true => stage.add(file, header.text),
                false => stage.add(file, &header.with_its_sizes(text)),
            }
        }
        Ok(Self {
            sources,
            stage,
            objects: 0,
            object_bytes: 0,
            report: Report::default(),
            is_self_contained: true,
            suggests_spellings: workbench.options.target == Target::Native
                || !sources
                    .files
                    .values()
                    .any(|text| hints::has_huge_word(text)),
            workbench,
        })
    }

    /// What `main` is called in the object file of `file`.
    pub fn main_of(&self, file: &str) -> String {
        format!("main_{}", &sha256_hex(&self.sources.files[file])[..8])
    }

    pub fn attempt(&mut self, file: &str, prelude: Prelude, main: Main) -> Step<Attempt> {
        let mut flags = vec!["-H".into()];
        if main == Main::Renamed {
            flags.push(format!("-Dmain={}", self.main_of(file)));
        }
        flags.extend(self.prepare(file, &prelude)?);
        let Ran { product, mut log } = self.workbench.compile(language_of(file), &flags)?;
        let attempt = Attempt {
            prelude,
            object: product,
            includes: Includes::take_from(&mut log, &self.stage),
            log,
        };
        self.is_self_contained &= self.has_read_only_known_files(&attempt);
        Ok(attempt)
    }

    /// A header that was missing counts as unknown, since it may be there next time.
    fn has_read_only_known_files(&self, attempt: &Attempt) -> bool {
        let Includes {
            own,
            outside,
            left_out,
            of_the_system,
        } = &attempt.includes;
        let errors = attempt.errors();
        own.iter().all(|file| self.sources.files.contains_key(file))
            && outside.is_empty()
            && left_out.is_empty()
            && of_the_system
                .iter()
                .all(|path| self.workbench.compiler.owns(path))
            && errors.iter().all(|error| error.missing_header().is_none())
    }

    /// The declarations of the function `name` that the student wrote, in `file`
    /// or in what it includes. Each comes with the student's file that holds it.
    pub fn declarations(
        &mut self,
        file: &str,
        prelude: &Prelude,
        name: &str,
    ) -> Result<Vec<(String, Function)>> {
        let mut flags = declarations::flags_to_dump(name);
        flags.extend(self.prepare(file, prelude)?);
        let dump = self.workbench.ask_clang(language_of(file), &flags)?;
        let functions = declarations::functions_in(&dump, name).into_iter();
        let with_file = |function: Function| {
            let holder = match function.path() {
                Some(path) => self.stage.file_at(path)?,
                None => file.into(),
            };
            Some((holder, function))
        };
        Ok(functions.filter_map(with_file).collect())
    }

    /// The variables that a C file defines with no value, each with its type.
    pub fn tentative_variables(
        &mut self,
        file: &str,
        prelude: &Prelude,
    ) -> Result<BTreeMap<String, String>> {
        let mut flags = flags::split(declarations::TO_LIST_TENTATIVE);
        flags.extend(self.prepare(file, prelude)?);
        let listing = self.workbench.ask_clang(language_of(file), &flags)?;
        Ok(declarations::tentative_variables_in(&listing))
    }

    /// Writes what `file` needs. Returns its flags, which end with its path.
    fn prepare(&mut self, file: &str, prelude: &Prelude) -> Result<Vec<String>> {
        for (path, copy) in self.stage.take_unwritten() {
            self.workbench.write(&path, copy)?;
        }
        let mut flags = prelude.flags();
        let macros = self.workbench.options.macros.iter();
        flags.extend(macros.map(|one| format!("-D{one}")));
        if !self.suggests_spellings {
            flags.push("-fno-spell-checking".into());
        }
        let is_precompiled = prelude.standard_headers && self.workbench.is_pinned();
        if is_precompiled {
            flags.extend(["-include-pch".into(), prelude.throw.precompiled().into()]);
        }
        let text = prelude.text(is_precompiled);
        if !text.is_empty() {
            self.workbench.write(PRELUDE, text)?;
            flags.extend(["-include".into(), PRELUDE.into()]);
        }
        flags.extend(self.stage.search_flags());
        flags.extend(flags::to_find_stand_ins());
        // With no wall it may reach outside the copy, as `#include "../common.h"` does.
        if self.workbench.compiler.can_read_anything()
            && let Some(home) = includes::absolute_home(self.sources)
        {
            flags.push(format!("-idirafter{home}{}", folder_of(file)));
        }
        flags.extend(self.naming_flags(file)?);
        flags.push(Stage::path_of(file));
        Ok(flags)
    }

    fn naming_flags(&self, file: &str) -> Result<Vec<String>> {
        let is_native = self.workbench.options.target == Target::Native;
        let Some(scratch) = self.workbench.folder().filter(|_| is_native) else {
            return Ok(self.stage.naming_flags(file, |_| String::new()));
        };
        // A debugger looks for the source from where the user is.
        let mut flags = self
            .stage
            .naming_flags(file, |folder| self.sources.shown(folder));
        flags.push(format!(
            "-fdebug-prefix-map={}={}",
            files::name_of(scratch),
            files::name_of(&std::env::current_dir().reading(".".as_ref())?)
        ));
        Ok(flags)
    }

    /// Adds the compiler's own lines to the report.
    pub fn report_lines(&mut self, log: &[String]) {
        let lines = log.iter().map(|line| self.stage.as_typed(line));
        self.report.log.extend(lines.map(LogLine::Compiler));
    }
}
