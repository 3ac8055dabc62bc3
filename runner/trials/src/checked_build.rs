//! Builds source again with checks, to find mistakes in the code.

use std::path::PathBuf;
use sweepbox_basics::{Error, Result};
use sweepbox_engine::checks::{CodeChecker, KeptMain};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::hosts::wasm::checks::SourceTexts;
use sweepbox_engine::matches::{Code, Supervisor, Workers};
use sweepbox_toolchain::{Build, Checks, Options};

/// A check has the time that this many of a class's matches have.
pub(super) const MATCHES_IN_A_CHECK: usize = 20;

/// C or C++ to examine.
pub enum Source {
    /// The user's own, and how it was built. It is built again only if need be.
    Own {
        path: PathBuf,
        options: Options,
        texts: SourceTexts,
    },
    Built(WithChecks),
}

#[derive(Clone)]
pub struct WithChecks {
    code: Code,
    main: Option<KeptMain>,
}

impl WithChecks {
    /// `None` if `build` failed.
    pub fn of(build: Build) -> Option<Self> {
        Some(Self {
            code: Code::checked(build.product.ok()?, build.texts),
            main: build.main,
        })
    }

    /// `None` if the sandbox refuses it.
    fn load(
        &self,
        games: &[GameKind],
        limits: Limits,
        workers: &Workers,
    ) -> Result<Option<Supervisor>> {
        let strategy = Supervisor::load(workers, &self.code, games, limits)?;
        Ok(strategy.refusal().is_none().then_some(strategy))
    }
}

impl Source {
    pub fn texts(&self) -> Option<&SourceTexts> {
        match self {
            Self::Own { texts, .. } => Some(texts),
            Self::Built(built) => built.code.sources(),
        }
    }

    /// Loaded with checks. `None` if this compiler cannot add them.
    pub fn load(
        &self,
        game: GameKind,
        limits: Limits,
        workers: &Workers,
    ) -> Result<Option<Supervisor>> {
        match self.with_checks(&[game], workers)? {
            Some(built) => built.load(&[game], limits, workers),
            None => Ok(None),
        }
    }

    /// `fuel` is for all its matches. `None` if this compiler cannot build it with checks.
    pub fn checker(
        &self,
        games: &[GameKind],
        fuel: u64,
        limits: Limits,
        workers: &Workers,
    ) -> Result<Option<CodeChecker>> {
        let Some(built) = self.with_checks(games, workers)? else {
            return Ok(None);
        };
        let Some(mut strategy) = built.load(games, limits, workers)? else {
            return Ok(None);
        };
        strategy.limit_total_time(limits.total_time(MATCHES_IN_A_CHECK));
        Ok(Some(CodeChecker::new(strategy, built.main, fuel)))
    }

    fn with_checks(&self, games: &[GameKind], workers: &Workers) -> Result<Option<WithChecks>> {
        let (path, options) = match self {
            Self::Built(built) => return Ok(Some(built.clone())),
            Self::Own { path, options, .. } => (path, options),
        };
        let options = Options {
            checks: Checks::On,
            ..options.clone()
        };
        match sweepbox_toolchain::build(path, games, &options, workers, &|_| {}) {
            Err(Error::BadInput(_)) => Ok(None),
            build => Ok(WithChecks::of(build?)),
        }
    }
}
