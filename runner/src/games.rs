//! Finds the game that a command is for, building it if it is a folder.

use crate::console::Console;
use crate::flags::LimitFlags;
use crate::mistakes::UsageMistake;
use crate::strategies;
use std::path::{Path, PathBuf};
use sweepbox_basics::{Result, files, message, text};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::games::custom::{self, GameMistake};
use sweepbox_grading::GameSource;
use sweepbox_toolchain::{Options, starter};
use sweepbox_trials::own_game::{GameBuilder, GameFolder};

/// Which of a folder's baselines a command needs. Building and playing them takes time.
#[derive(Clone, Copy)]
pub enum Baselines<'a> {
    All,
    /// All, if one of these may be meant as a baseline's name, and else none.
    IfAmong(&'a [&'a Path]),
}

/// Whether the compiler's warnings are shown. Its errors always are.
#[derive(Clone, Copy, PartialEq)]
pub enum Warnings {
    Shown,
    Hidden,
}

/// The game that `--game` names.
pub fn open(
    path: &Path,
    baselines: Baselines<'_>,
    options: &Options,
    console: &Console,
) -> Result<GameKind> {
    let name = files::name_of(path);
    let is_a_folder = GameFolder::named_by(path).is_some();
    let game = match GameKind::named(&name) {
        Some(built_in) if !is_a_folder => built_in,
        _ if is_a_folder || path.is_dir() => {
            with_builder(path, options, Warnings::Hidden, console, |builder| {
                let is_a_baseline = |path: &&Path| {
                    builder.folder.baselines.contains_key(&files::name_of(path)) || !path.exists()
                };
                match baselines {
                    Baselines::IfAmong(paths) if !paths.iter().any(is_a_baseline) => {
                        builder.without_baselines()
                    }
                    _ => builder.whole(),
                }
            })?
        }
        _ if !path.try_exists().unwrap_or(true) => return Err(unknown(name).into()),
        _ => read_packed(path)?,
    };
    console.speak_of(game);
    Ok(game)
}

fn read_packed(path: &Path) -> Result<GameKind> {
    let game = custom::read(path)?;
    let packed = game.custom().expect("it was packed");
    packed.load_referee(&files::name_of(path), &strategies::quick_workers()?)?;
    Ok(game)
}

fn unknown(name: String) -> UsageMistake {
    let closest = text::closest(&name, GameKind::ALL.iter().map(|game| game.name()));
    let packed =
        Some(format!("{name}.{}", custom::ENDING)).filter(|file| Path::new(file).is_file());
    UsageMistake::UnknownGame {
        closest: packed.or(closest.map(Into::into)),
        name,
    }
}

/// For a command that has only the built-in games. `what` is the command.
pub fn built_in(path: &Path, what: &'static str) -> Result<GameKind> {
    let name = files::name_of(path);
    match GameKind::named(&name) {
        Some(game) => Ok(game),
        None if path.exists() => Err(GameMistake::OnlyForTheRobot { flag: what }.into()),
        None => Err(unknown(name).into()),
    }
}

pub fn with_builder<T>(
    path: &Path,
    options: &Options,
    warnings: Warnings,
    console: &Console,
    work: impl FnOnce(&GameBuilder<'_>) -> Result<T>,
) -> Result<T> {
    let compile = |source: &Path, game, options: &Options| {
        let build = strategies::compile_quietly(source, &[game], options, console)?;
        if warnings == Warnings::Shown || build.product.is_err() {
            strategies::show_log(&build, console);
        }
        Ok(build)
    };
    work(&GameBuilder {
        folder: &GameFolder::read(path)?,
        options,
        compile: &compile,
        workers: &strategies::quick_workers()?,
    })
}

/// The game of a command that takes strategies.
#[derive(Clone, Default)]
pub struct Chosen {
    /// `None` leaves it to the strategy, or to the command.
    pub game: Option<GameKind>,
    /// What `--game` takes to name it, unless the strategy's folder does.
    pub path: Option<PathBuf>,
}

/// All that has a say in it. The flag comes first, then a rubric, and then where the strategy lies.
pub struct Choice<'a> {
    pub flag: Option<&'a Path>,
    pub limits: Option<&'a LimitFlags>,
    pub strategies: &'a [&'a Path],
}

impl Choice<'_> {
    pub fn make(
        &self,
        baselines: Baselines<'_>,
        options: &Options,
        console: &Console,
    ) -> Result<Chosen> {
        let rubric_file = self.limits.and_then(|limits| limits.rubric.as_deref());
        // A rubric may name any of them.
        let baselines = if rubric_file.is_some() {
            Baselines::All
        } else {
            baselines
        };
        let of_its_author = self
            .strategies
            .iter()
            .find_map(|path| GameFolder::that_has(path));
        let path = self
            .flag
            .map(Path::to_owned)
            .or(of_its_author.filter(|_| rubric_file.is_none()));
        let given = path
            .as_deref()
            .map(|path| open(path, baselines, options, console))
            .transpose()?;
        let beside = self
            .strategies
            .iter()
            .find_map(|path| starter::game_beside(path));

        let source = GameSource {
            given,
            folder: None,
            otherwise: beside.as_deref(),
        };
        let rubric = self
            .limits
            .map(|limits| limits.read_rubric_for(source))
            .transpose()?
            .flatten();
        let of_rubric = rubric.filter(|rubric| rubric.game.custom().is_some());
        if let Some(game) = given.or(of_rubric.map(|rubric| rubric.game))
            && let Some(file) = &beside
        {
            warn_of_another_version(game, file, console);
        }
        let chosen = match (given, of_rubric, beside) {
            (Some(game), ..) => Chosen {
                game: Some(game),
                path,
            },
            (_, Some(rubric), _) => Chosen {
                game: Some(rubric.game),
                path: self.limits.and_then(LimitFlags::game_file),
            },
            (_, _, Some(file)) => Chosen {
                game: Some(read_packed(&file)?),
                path: None,
            },
            _ => Chosen::default(),
        };
        if let Some(game) = chosen.game {
            console.speak_of(game);
        }
        chosen.refuse(
            self.limits.is_some_and(LimitFlags::has_symbols),
            "--symbols",
        )?;
        Ok(chosen)
    }
}

/// `file` is the packed game in a strategy's folder, which `game` takes the place of.
fn warn_of_another_version(game: GameKind, file: &Path, console: &Console) {
    let Some(game) = game.custom() else { return };
    let own = custom::read(file).ok().and_then(GameKind::custom);
    if own.is_some_and(|own| own.version() != game.version()) {
        console.warn(message!(
            "warning-other-version",
            file = files::name_of(file)
        ));
    }
}

impl Chosen {
    /// Those that a strategy may be for.
    pub fn games(&self) -> &[GameKind] {
        self.game
            .as_ref()
            .map_or(GameKind::ALL, std::slice::from_ref)
    }

    /// For a command that plays only on a board.
    pub fn on_a_board(&self) -> Result<GameKind> {
        let game = self.game.unwrap_or_default();
        match game.public_stage(1) {
            Some(_) => Ok(game),
            None => Err(UsageMistake::NoBoard.into()),
        }
    }

    /// Fails if a `flag` that only the robot has `is_given` for a custom game.
    pub fn refuse(&self, is_given: bool, flag: &'static str) -> Result<()> {
        if is_given && self.game.is_some_and(|game| game.custom().is_some()) {
            return Err(GameMistake::OnlyForTheRobot { flag }.into());
        }
        Ok(())
    }

    /// Whether the user has the game's sources.
    pub fn is_a_folder(&self) -> bool {
        self.path
            .as_deref()
            .and_then(GameFolder::named_by)
            .is_some()
    }

    /// For a command that the user can paste.
    pub fn argument(&self) -> Option<String> {
        let is_custom = self.game.is_some_and(|game| game.custom().is_some());
        self.path
            .as_deref()
            .filter(|_| is_custom)
            .map(files::name_of)
    }
}
