//! Builds a game's folder into the game that every command takes.

use super::folder::GameFolder;
use super::mistakes::GameFolderMistake;
use std::path::Path;
use sweepbox_basics::{Entry, Result, files, sha256_hex};
use sweepbox_engine::faults::{Fault, Status};
use sweepbox_engine::games::custom::{self, Baseline, Pack, STARTER};
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::hosts::limits::MODULE_BYTES;
use sweepbox_engine::matches::{Code, Strategy, Supervisor, Workers};
use sweepbox_toolchain::{Build, Checks, Neighbours, Options, Product, is_source, product_of};

/// Builds source for a game, and shows its user what they should see of that.
pub type Compile<'a> = &'a dyn Fn(&Path, GameKind, &Options) -> Result<Build>;

pub struct GameBuilder<'a> {
    pub folder: &'a GameFolder,
    /// Only the compiler and the trust count. The rest is for a strategy.
    pub options: &'a Options,
    pub compile: Compile<'a>,
    pub workers: &'a Workers,
}

impl GameBuilder<'_> {
    /// It plays as the whole game does, and is far quicker to build.
    pub fn without_baselines(&self) -> Result<GameKind> {
        let GameFolder {
            description,
            rules,
            starter,
            referee,
            ..
        } = self.folder;
        let game = custom::shelve(Pack {
            description: description.clone(),
            referee: self.referee()?,
            rules: rules.clone(),
            starter: starter.clone(),
            baselines: Vec::new(),
        });
        game.custom()
            .expect("it was shelved")
            .load_referee(&files::name_of(referee), self.workers)?;
        Ok(game)
    }

    pub fn whole(&self) -> Result<GameKind> {
        let bare = self.without_baselines()?;
        let mut baselines = Vec::new();
        for name in self.folder.baselines.keys() {
            let strategy = self.baseline(name)?;
            baselines.push(Baseline {
                points: self.public_points(bare, &strategy)?,
                module: strategy.code.bytes().map(Into::into),
                name: strategy.name,
            });
        }
        baselines.sort_by_key(|one| one.points);
        let pack = bare.custom().expect("it was shelved").pack;
        Ok(custom::shelve(Pack {
            baselines,
            ..pack.clone()
        }))
    }

    fn referee(&self) -> Result<Vec<u8>> {
        let path = &self.folder.referee;
        // Cargo starts afresh for a lone file, which is all that it is given.
        let is_lone_rust = SourceLanguage::of(&files::name_of(path)) == Some(SourceLanguage::Rust);
        let kept = match is_lone_rust {
            true => self
                .workers
                .cache
                .entry("referee", &files::read_at_most(path, MODULE_BYTES)?),
            false => Entry::default(),
        };
        if let Some(module) = kept.load() {
            return Ok(module);
        }
        let seat = custom::referees_seat(self.folder.description.size);
        let refused = |fault| GameFolderMistake::RefereeDoesNotBuild {
            file: files::name_of(path),
            fault,
        };
        let module = self
            .module(path, seat, &self.plain_options())?
            .map_err(refused)?;
        kept.save(&module);
        Ok(module)
    }

    /// `None` if it is a module already, or its compiler cannot add checks.
    pub(super) fn referee_with_checks(&self) -> Result<Option<Code>> {
        if !is_source(&self.folder.referee) {
            return Ok(None);
        }
        let options = Options {
            checks: Checks::On,
            ..self.plain_options()
        };
        let seat = custom::referees_seat(self.folder.description.size);
        let build = sweepbox_toolchain::build(
            &self.folder.referee,
            &[seat],
            &options,
            self.workers,
            &|_| {},
        )?;
        Ok(build
            .product
            .ok()
            .map(|module| Code::checked(module, build.texts)))
    }

    pub(super) fn baseline(&self, name: &str) -> Result<Strategy> {
        let path = &self.folder.baselines[name];
        let mut options = self.plain_options();
        if name == STARTER {
            options.neighbours = Neighbours::Ignored;
        }
        let seat = custom::players_seat(self.folder.description.size);
        let module = self
            .module(path, seat, &options)?
            .map_err(|fault| self.refusal(name, fault))?;
        Ok(Strategy {
            name: name.into(),
            argument: name.into(),
            code: Code::module(module),
        })
    }

    pub(super) fn refusal(&self, name: &str, fault: Fault) -> GameFolderMistake {
        let file = files::name_of(&self.folder.baselines[name]);
        match name {
            STARTER => GameFolderMistake::StarterDoesNotBuild { file, fault },
            _ => GameFolderMistake::BaselineDoesNotBuild { file, fault },
        }
    }

    fn plain_options(&self) -> Options {
        Options {
            compiler: self.options.compiler,
            trust: self.options.trust,
            ..Options::default()
        }
    }

    fn module(&self, path: &Path, seat: GameKind, options: &Options) -> Result<Product> {
        if !is_source(path) {
            return Ok(Ok(files::read_at_most(path, MODULE_BYTES)?));
        }
        product_of((self.compile)(path, seat, options)?.product)
    }

    /// Under the default limits. A baseline that fails would set a bar that is too low.
    fn public_points(&self, game: GameKind, baseline: &Strategy) -> Result<u64> {
        let matches = game.public_matches();
        let module = baseline.code.bytes().map(sha256_hex);
        let kept = self
            .workers
            .cache
            .entry("baseline", &(matches.keys(), module));
        if let Some(points) = kept.load() {
            return Ok(points);
        }

        let mut strategy =
            Supervisor::load(self.workers, &baseline.code, &[game], Limits::default())?;
        let mut points = 0;
        for index in 0..matches.count() {
            let record = strategy.play(matches.job(index, Default::default()))?;
            let name = baseline.name.clone();
            match record.fault().cloned() {
                Some(fault) if fault.status == Status::Rejected => {
                    return Err(self.refusal(&name, fault).into());
                }
                Some(fault) => {
                    return Err(GameFolderMistake::BaselineFails {
                        name,
                        number: index + 1,
                        fault,
                    }
                    .into());
                }
                None => points += u64::from(matches.summarize(index, &record).outcome.score),
            }
        }
        kept.save(&points);
        Ok(points)
    }
}
