//! Compiles a student's source, once, and decides whose fault a failure is.

use crate::events::{Event, OnEvent, Warning};
use crate::output::{Kept, Storage};
use crate::review::{Problem, Reason};
use crate::rubric::Rubric;
use crate::settings::BuildSettings;
use crate::tree::loan::Lender;
use crate::worker::{Job, Limits, Session, Worked};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use sweepbox_basics::{Cache, Error, FileMistake, Result, StoredError, sha256_hex};
use sweepbox_engine::faults::{EntryAdvice, MistakeAt, OtherGame, SourceFault};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::matches::Workers;
use sweepbox_toolchain::c::{self, Compiler, Gcc, Sources};
use sweepbox_toolchain::pinned::{Install, Scrutiny};
use sweepbox_toolchain::{Build, BuildFailure, Checks, CompilerChoice, Options};
use sweepbox_trials::proof;

/// Lines of the compiler's that go into a student's feedback.
const LOG_LINES: usize = 60;

#[derive(Serialize, Deserialize)]
pub struct Builder {
    compiler: Compiler,
    cache: Cache,
    version: String,
    game: GameKind,
    witness: Witness,
    #[serde(skip)]
    compiled: AtomicUsize,
}

/// What can show that source which does not build is the student's doing.
#[derive(Serialize, Deserialize)]
enum Witness {
    /// It pins the compiler, so the student saw the same error.
    Rubric,
    Gcc(Box<Gcc>),
    None,
}

#[derive(Serialize, Deserialize)]
pub struct Built {
    /// The hash of a module in the storage.
    pub module: Result<String, Problem>,
    pub used: Vec<String>,
    /// What the compiler's warnings point at.
    pub warned_of: Vec<MistakeAt>,
}

#[derive(Serialize, Deserialize)]
struct StoredBuild {
    built: Built,
    /// The hashes of the used files that are not named as source, which the key leaves out.
    others: BTreeMap<String, String>,
}

impl Builder {
    /// `earlier` is the compiler of the output folder's last run.
    pub fn new(
        settings: BuildSettings,
        rubric: &Rubric,
        earlier: Option<CompilerChoice>,
        workers: &Workers,
        on_event: OnEvent<'_>,
    ) -> Result<Self> {
        let of_rubric = rubric.compiler;
        let is_pinned = match (settings.compiler.unwrap_or(of_rubric), earlier) {
            (CompilerChoice::Auto, None) => Install::exists(),
            (CompilerChoice::Auto, Some(choice)) | (choice, _) => choice == CompilerChoice::Pinned,
        };
        let warn = |warning| on_event(Event::Warning(warning));
        if earlier.is_some_and(|earlier| is_pinned != (earlier == CompilerChoice::Pinned)) {
            warn(Warning::CompilerChanged);
        }
        if of_rubric == CompilerChoice::Pinned && !is_pinned {
            warn(Warning::NotTheRubricsCompiler);
        }
        let compiler = if is_pinned {
            let on_setup = |event| on_event(Event::Setup(event));
            Compiler::pinned(Scrutiny::Thorough, workers, &on_setup)?
        } else {
            Compiler::confined(settings.without_wall, workers.cancel.clone())?
        };
        if compiler.can_read_anything() {
            warn(Warning::CompilerNotConfined);
        }
        proof::prove(&compiler, workers)?;

        let witness = if is_pinned && of_rubric == CompilerChoice::Pinned {
            Witness::Rubric
        } else {
            Gcc::confined(workers.cancel.clone())
                .map_or(Witness::None, |gcc| Witness::Gcc(gcc.into()))
        };
        Ok(Self {
            version: compiler.version(),
            game: rubric.game,
            compiler,
            cache: workers.cache.clone(),
            witness,
            compiled: AtomicUsize::new(0),
        })
    }

    pub(crate) fn game(&self) -> GameKind {
        self.game
    }

    /// Never `Auto`.
    pub fn choice(&self) -> CompilerChoice {
        match self.compiler {
            Compiler::Pinned { .. } => CompilerChoice::Pinned,
            Compiler::System { .. } => CompilerChoice::System,
        }
    }

    /// Its name and version.
    pub fn compiler(&self) -> &str {
        &self.version
    }

    /// How many builds were not found in the storage.
    pub fn compiled(&self) -> usize {
        self.compiled.load(Relaxed)
    }

    /// Adds those that its copy in a worker has made.
    pub(super) fn add_compiled(&self, count: usize) {
        self.compiled.fetch_add(count, Relaxed);
    }

    /// What may be the machine's fault is held for review, and never stored.
    pub(super) fn build(&self, sources: &Sources, storage: &Storage) -> Result<Built> {
        let key = self.key(sources)?;
        if let Some(built) = stored(&key, sources, storage) {
            return Ok(built);
        }
        self.compiled.fetch_add(1, Relaxed);
        let (mut build, is_surely_theirs) = match self.build_and_blame(sources) {
            Ok(outcome) => outcome,
            Err(error) => return held_after(error),
        };

        let warned_of = c::mistakes_in(&build.log);
        build.log.truncate(LOG_LINES);
        let is_undecided = matches!(build.product, Err(BuildFailure::Undecided(_)));
        let module = match (build.product, build.doubt) {
            (Ok(module), None) => Ok(storage.save_module(&module)?),
            (Ok(module), Some(doubt)) => Err(Problem {
                doubtful_module: Some(storage.save_module(&module)?),
                ..Problem::for_review(Reason::DoubtfulBuild { doubt })
            }),
            (Err(failure), _) => Err(problem_of(failure, self.game, is_surely_theirs)),
        };
        let module = module.map_err(|problem| Problem {
            log: build.log,
            ..problem
        });
        let stored = StoredBuild {
            others: hashes_of_others(&build.used, sources),
            built: Built {
                module,
                used: build.used,
                warned_of,
            },
        };
        if !is_undecided {
            storage.save(Kept::Builds, &key, &stored)?;
        }
        Ok(stored.built)
    }

    /// A build that is not stored, and for which nobody is blamed. Only a worker calls it.
    pub(crate) fn compile(&self, sources: &Sources, checks: Checks) -> Result<Build> {
        let options = Options {
            checks,
            ..Options::default()
        };
        c::build(sources, &[self.game], &options, &self.compiler, &self.cache)
    }

    /// The same, of one `file` and from any process.
    pub fn compile_text(
        &self,
        file: &str,
        text: &str,
        checks: Checks,
        workers: &Workers,
    ) -> Result<Worked<Build>> {
        let job = Job::Build {
            file: file.into(),
            text: text.into(),
            checks,
        };
        let limits = Limits::OF_A_SUBMISSION;
        Session::start(job, Lender::default(), Some(self), limits, workers)?.outcome()
    }

    /// The build, and whether its failure is surely the student's doing.
    fn build_and_blame(&self, sources: &Sources) -> Result<(Build, bool)> {
        let build = self.compile(sources, Checks::Off)?;
        let is_surely_theirs = match (&self.witness, &build.refused) {
            (Witness::Rubric, _) => true,
            (Witness::Gcc(gcc), Some(file)) => gcc.refuses(sources, file)?,
            _ => false,
        };
        Ok((build, is_surely_theirs))
    }

    /// A hash of all that decides a build, and whose fault its failure is.
    pub(super) fn key(&self, sources: &Sources) -> Result<String> {
        let witness = match &self.witness {
            Witness::Rubric => "rubric",
            Witness::Gcc(gcc) => &gcc.version,
            Witness::None => "",
        };
        let deciding = (
            c::REVISION,
            self.game,
            &self.version,
            self.compiler.can_read_anything(),
            witness,
            &sources.chosen,
            &sources.files,
            &sources.others,
            sources
                .unreadable
                .iter()
                .any(|file| file.may_hold_a_strategy),
        );
        let json = serde_json::to_vec(&deciding).map_err(Error::internal)?;
        Ok(sha256_hex(json))
    }
}

fn problem_of(failure: BuildFailure, wanted: GameKind, is_surely_theirs: bool) -> Problem {
    match failure {
        BuildFailure::Rejected(SourceFault::MissingEntry {
            advice: EntryAdvice::Plays(OtherGame(found)),
            ..
        }) => Problem::for_review(Reason::OtherGame {
            wanted,
            found: Some(found),
        }),
        BuildFailure::Rejected(fault) if is_surely_theirs => {
            Problem::of_the_student(Reason::Fault(fault.into()))
        }
        BuildFailure::Rejected(fault) => Problem {
            may_build_elsewhere: true,
            ..Problem::for_review(Reason::Fault(fault.into()))
        },
        BuildFailure::Undecided(fault) => Problem::for_review(Reason::Fault(fault.into())),
        BuildFailure::Several(files) => Problem::for_review(Reason::SeveralStrategies {
            files: files.iter().collect(),
        }),
    }
}

fn held_after(error: Error) -> Result<Built> {
    let reason = match error.mistake() {
        _ if matches!(error, Error::Cancelled) => return Err(error),
        Some(
            FileMistake::TooLarge { .. }
            | FileMistake::NotText { .. }
            | FileMistake::Unreadable { .. },
        ) => Reason::UnreadableSource {
            mistake: StoredError::of(error),
        },
        _ => Reason::CannotBuildHere {
            error: StoredError::of(error),
        },
    };
    Ok(Built {
        module: Err(Problem::for_review(reason)),
        used: Vec::new(),
        warned_of: Vec::new(),
    })
}

fn hashes_of_others(used: &[String], sources: &Sources) -> BTreeMap<String, String> {
    let others = used.iter().filter(|file| sources.others.contains(*file));
    let hash = |file| sha256_hex(sources.read_text(file).unwrap_or_default());
    others.map(|file| (file.clone(), hash(file))).collect()
}

/// `None` also if the stored build, or its module, is damaged.
fn stored(key: &str, sources: &Sources, storage: &Storage) -> Option<Built> {
    let StoredBuild { built, others } = storage.load(Kept::Builds, key)?;
    let module = match &built.module {
        Ok(hash) => Some(hash),
        Err(problem) if matches!(*problem.reason, Reason::DoubtfulBuild { .. }) => {
            Some(problem.doubtful_module.as_ref()?)
        }
        Err(_) => None,
    };
    let is_intact =
        module.is_none_or(|hash| storage.module(hash).is_ok_and(|it| sha256_hex(it) == *hash));
    (is_intact && others == hashes_of_others(&built.used, sources)).then_some(built)
}
