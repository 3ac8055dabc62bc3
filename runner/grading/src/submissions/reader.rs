//! From one student's files to their submission: finds the work, builds it, and checks it.

use super::builder::{Builder, Built};
use super::coach::{BuiltSource, Coach};
use super::contents::{Contents, Work, may_hide_work};
use super::files::{Allowance, fingerprint_of};
use super::fingerprints::SourceFingerprints;
use super::student::{Attempt, Student};
use super::submission::Submission;
use crate::adjustments::{Adjustments, AdjustmentsMistake};
use crate::output::Storage;
use crate::review::{Hold, Problem, Reason};
use crate::rubric::Rubric;
use sweepbox_basics::{BadInput, Result, escape, sha256_hex};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::hosts::wasm::{self, debug_mark};
use sweepbox_engine::matches::Workers;
use sweepbox_toolchain::c::Sources;

pub struct SubmissionReader<'a> {
    pub rubric: &'a Rubric,
    pub adjustments: &'a Adjustments,
    pub storage: &'a Storage,
    /// `None` if source is not to be compiled.
    pub builder: Option<&'a Builder>,
    pub workers: &'a Workers,
}

/// Source, and what came of building it.
struct Compiled<'a> {
    builder: &'a Builder,
    sources: Box<Sources>,
    built: Built,
}

impl SubmissionReader<'_> {
    /// Saves the module that counts, which may be one made from source.
    pub fn read(&self, student: &Student) -> Result<Submission> {
        let fetched = student.fetched()?;
        let student = fetched.as_ref().unwrap_or(student);
        let chosen = self.adjustments.of(&student.id).file.as_deref();
        let attempt = student.attempt(chosen);
        let missing = Err(Problem::for_review(Reason::FilesMissing));
        let mut submission = Submission {
            contact: student.contact.clone(),
            late: attempt.late,
            reported_days_late: attempt.days_late,
            chosen: chosen.map(Into::into),
            handed_in: attempt.handed_in,
            unused: attempt.others.clone(),
            hold: attempt.hold.clone(),
            // So that nothing decided of it passes to work that can be read.
            fingerprint: "unread".into(),
            ..Submission::new(&student.id, &student.name, missing)
        };
        if student.uploads.is_empty() {
            return Ok(submission);
        }
        let mut allowance = Allowance::full();
        match allowance.list(&attempt.items) {
            Ok(files) => {
                let contents = Contents {
                    files,
                    allowance,
                    may_build: self.builder.is_some(),
                    source_rule: self.rubric.source,
                };
                self.read_files(contents, &attempt, &mut submission)?;
            }
            Err(problem) => submission.module = Err(problem),
        }

        if chosen.is_some() {
            let latest = Allowance::full().list(&student.attempt(None).items);
            submission.fingerprints.latest_files = latest.ok().map(|files| fingerprint_of(&files));
        }

        // What failed may not be the real work, and the program cannot look at the rest.
        let hiding = submission.unused.iter().find(|path| may_hide_work(path));
        if let Err(problem) = &mut submission.module
            && (!problem.needs_review || problem.may_build_elsewhere)
            && let Some(other) = attempt.others.first().or(hiding)
        {
            problem.needs_review = true;
            problem.other_work = Some(escape::name(other));
        }
        Ok(submission)
    }

    fn read_files(
        &self,
        mut contents: Contents,
        attempt: &Attempt,
        submission: &mut Submission,
    ) -> Result<()> {
        let work = match self.chosen_file(&contents, attempt, &submission.id) {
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
        let wanted = self.rubric.game;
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
                        Ok(sources) => compiled.insert(self.compile(sources)?).built.module.clone(),
                        Err(problem) => Err(problem),
                    });
                }
                Ok(self.storage.save_module(&module.bytes)?)
            }
            Ok(Work::Source(sources)) => {
                let compiled = compiled.insert(self.compile(sources)?);
                submission.compiler = Some(compiled.builder.compiler().to_owned());
                used = compiled.used_files();
                compiled.built.module.clone()
            }
            Err(problem) => Err(problem),
        };
        if self.adjustments.of(&submission.id).is_accepted {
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
            SourceFingerprints::of(&contents.files, &built, self.storage)?;
        if let Ok(hash) = &submission.module {
            submission.fingerprints.module_code = wasm::hash_of_code(&self.storage.module(hash)?);
            let coach = Coach {
                rubric: self.rubric,
                storage: self.storage,
                workers: self.workers,
            };
            let source = compiled.as_ref().and_then(Compiled::if_it_builds);
            submission.coaching = coach.coach(hash, source)?;
        }
        Ok(())
    }

    /// The index of the one that the instructor chose. An error is a mistake in the adjustments.
    fn chosen_file(
        &self,
        contents: &Contents,
        attempt: &Attempt,
        id: &str,
    ) -> Result<Option<usize>, BadInput> {
        let Some(wanted) = &attempt.chosen else {
            return Ok(None);
        };
        if let Some(index) = contents.find(wanted) {
            return Ok(Some(index));
        }
        let paths = contents.files.iter().map(|file| &file.path);

        let mistake = AdjustmentsMistake::NoSuchFile {
            file: wanted.clone(),
            id: id.into(),
            files: paths.chain(&attempt.others).collect(),
        };
        Err(self.adjustments.error(id, mistake))
    }

    fn compile(&self, sources: Box<Sources>) -> Result<Compiled<'_>> {
        let builder = self.builder.expect("source counts only with a builder");
        Ok(Compiled {
            built: builder.build(&sources, self.storage)?,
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
