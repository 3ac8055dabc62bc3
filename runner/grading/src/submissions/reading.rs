//! What a worker makes of one student's files: it finds the work, builds it, and checks it.

use super::builder::{Builder, Built};
use super::coach::{BuiltSource, Coach};
use super::contents::{Contents, Work, may_hide_work};
use super::files::{Allowance, fingerprint_of};
use super::fingerprints::SourceFingerprints;
use super::submission::Submission;
use crate::adjustments::AdjustmentsMistake;
use crate::output::{OutputFolder, Storage};
use crate::review::{Hold, Problem, Reason};
use crate::rubric::SourceRule;
use crate::tree::loan::{Ask, Ticket, borrow_all};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{BadInput, Result, escape, sha256_hex};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::hosts::wasm::{self, debug_mark};
use sweepbox_engine::matches::{Conditions, Workers};
use sweepbox_toolchain::c::Sources;

#[derive(Serialize, Deserialize)]
pub struct Reading {
    /// With what is known before any file is read.
    pub submission: Submission,
    pub items: Vec<Ticket>,
    /// Those of the last attempt, if the instructor may have chosen another.
    pub latest: Option<Vec<Ticket>>,
    pub choice: Option<Choice>,
    pub is_accepted: bool,
    pub game: GameKind,
    pub conditions: Conditions,
    pub source_rule: SourceRule,
    pub findings: Findings,
    pub storage: Storage,
    pub workers: Workers,
}

/// Whether to look for mistakes now, which takes longer than all the rest.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Findings {
    Now,
    /// It then has no coaching, nor any hold that follows from that.
    Later,
}

/// The file that the instructor chose, and the line of the adjustments that says so.
#[derive(Serialize, Deserialize)]
pub struct Choice {
    pub file: String,
    pub line: usize,
}

/// Source, and what came of building it.
struct Compiled<'a> {
    builder: &'a Builder,
    sources: Box<Sources>,
    built: Built,
}

impl Reading {
    /// Saves the module that counts, which may be one made from source. `give` is called before
    /// coaching and after it, so that no mark hangs on coaching. Source needs a `builder`.
    pub fn read(
        &self,
        builder: Option<&Builder>,
        ask: Ask,
        give: &dyn Fn(&Submission),
    ) -> Result<()> {
        let mut submission = self.submission.clone();
        let mut compiled = None;
        let mut allowance = Allowance::full();
        match allowance.list(&borrow_all(&self.items, ask)) {
            Ok(files) => {
                let contents = Contents {
                    files,
                    allowance,
                    may_build: builder.is_some(),
                    source_rule: self.source_rule,
                };
                compiled = self.read_files(contents, builder, &mut submission)?;
            }
            Err(problem) => submission.module = Err(problem),
        }
        if let Some(latest) = &self.latest {
            let latest = Allowance::full().list(&borrow_all(latest, ask));
            submission.fingerprints.latest_files = latest.ok().map(|files| fingerprint_of(&files));
        }
        self.hold_for_other_work(&mut submission);
        give(&submission);

        if let Ok(hash) = &submission.module
            && self.findings == Findings::Now
        {
            let coach = Coach {
                game: self.game,
                conditions: self.conditions,
                storage: &self.storage,
                workers: &self.workers,
            };
            let source = compiled.as_ref().and_then(Compiled::if_it_builds);
            submission.coaching = coach.coach(hash, source)?;
        }
        give(&submission);
        Ok(())
    }

    /// The files of other attempts.
    fn others(&self) -> &[String] {
        &self.submission.unused
    }

    /// What failed may not be the real work, and the program cannot look at the rest.
    fn hold_for_other_work(&self, submission: &mut Submission) {
        let hiding = submission.unused.iter().find(|path| may_hide_work(path));
        if let Err(problem) = &mut submission.module
            && (!problem.needs_review || problem.may_build_elsewhere)
            && let Some(other) = self.others().first().or(hiding)
        {
            problem.needs_review = true;
            problem.other_work = Some(escape::name(other));
        }
    }

    fn read_files<'a>(
        &self,
        mut contents: Contents,
        builder: Option<&'a Builder>,
        submission: &mut Submission,
    ) -> Result<Option<Compiled<'a>>> {
        let work = match self.chosen_file(&contents) {
            Ok(Some(index)) => contents.chosen_work(index),
            unchosen => {
                submission.bad_choice = unchosen.err().as_ref().map(Hold::of_adjustment);
                contents.work()
            }
        };
        submission.fingerprints.files = fingerprint_of(&contents.files);
        submission.fingerprint = match &work {
            Ok(Work::Module(module)) => sha256_hex(&module.bytes),
            _ => submission.fingerprints.files.clone(),
        };
        let mut used = Vec::new();
        let mut compiled = None;
        let wanted = self.game;
        submission.module = match work {
            Ok(Work::Module(module)) if let Some(found) = other_game_of(&module.bytes, wanted) => {
                used.push(module.path);
                Err(Problem::for_review(Reason::OtherGame {
                    wanted,
                    found: Some(found),
                }))
            }
            Ok(Work::Module(module)) => {
                used.push(module.path);
                submission.fingerprints.is_to_debug = debug_mark::is_in(&module.bytes);
                if contents.has_source() {
                    submission.source_module = Some(match contents.source(None) {
                        Ok(sources) => compiled
                            .insert(self.compile(builder, sources)?)
                            .built
                            .module
                            .clone(),
                        Err(problem) => Err(problem),
                    });
                }
                Ok(self.storage.save_module(&module.bytes)?)
            }
            Ok(Work::Source(sources)) => {
                let compiled = compiled.insert(self.compile(builder, sources)?);
                submission.compiler = Some(compiled.builder.compiler().to_owned());
                used = compiled.used_files();
                compiled.built.module.clone()
            }
            Err(problem) => Err(problem),
        };
        if self.is_accepted {
            take_doubtful_module(submission);
        }
        submission.file = used.first().cloned();
        let paths = contents.files.iter().map(|file| &file.path);
        let unused = paths.filter(|path| !used.contains(path));
        submission.unused.extend(unused.cloned());

        let built = compiled
            .as_ref()
            .map(Compiled::used_files)
            .unwrap_or_default();
        submission.fingerprints.source =
            SourceFingerprints::of(&contents.files, &built, self.game, &self.storage)?;
        if let Ok(hash) = &submission.module {
            submission.fingerprints.module_code = wasm::hash_of_code(&self.storage.module(hash)?);
        }
        Ok(compiled)
    }

    /// The index of the one that the instructor chose. An error is a mistake in the adjustments.
    fn chosen_file(&self, contents: &Contents) -> Result<Option<usize>, BadInput> {
        let Some(Choice { file: wanted, line }) = &self.choice else {
            return Ok(None);
        };
        if let Some(index) = contents.find(wanted) {
            return Ok(Some(index));
        }
        let paths = contents.files.iter().map(|file| &file.path);

        let mistake = AdjustmentsMistake::NoSuchFile {
            file: wanted.clone(),
            id: self.submission.id.clone(),
            files: paths.chain(self.others()).collect(),
        };
        Err(BadInput::at(OutputFolder::ADJUSTMENTS, *line, mistake))
    }

    fn compile<'a>(
        &self,
        builder: Option<&'a Builder>,
        sources: Box<Sources>,
    ) -> Result<Compiled<'a>> {
        let builder = builder.expect("source counts only with a builder");
        Ok(Compiled {
            built: builder.build(&sources, &self.storage)?,
            builder,
            sources,
        })
    }
}

impl Compiled<'_> {
    /// By the names that the student gave them.
    fn used_files(&self) -> Vec<String> {
        let used = self.built.used.iter();
        used.map(|file| self.sources.real_name(file).into())
            .collect()
    }

    fn if_it_builds(&self) -> Option<BuiltSource<'_>> {
        self.built.module.is_ok().then_some(BuiltSource {
            builder: self.builder,
            sources: &self.sources,
            warned_of: &self.built.warned_of,
        })
    }
}

/// The doubt stays, in case that the acceptance was of other work.
fn take_doubtful_module(submission: &mut Submission) {
    if let Err(problem) = &submission.module
        && let Reason::DoubtfulBuild { doubt } = &*problem.reason
        && let Some(hash) = problem.doubtful_module.clone()
    {
        let doubt = doubt.clone();
        submission.hold.get_or_insert(Hold::DoubtfulBuild { doubt });
        submission.module = Ok(hash);
    }
}

fn other_game_of(module: &[u8], wanted: GameKind) -> Option<GameKind> {
    let plays = |game: GameKind| wasm::exports(module, game.abi().entry);
    wanted
        .others()
        .find(|other| !plays(wanted) && plays(*other))
}
