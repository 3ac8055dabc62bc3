//! Finds the parts of a game in its folder. Their names are read in any letter case.

use super::mistakes::GameFolderMistake;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use sweepbox_basics::{BadInput, Language, files, message, text};
use sweepbox_engine::games::custom::{
    Description, MAX_BASELINES, MAX_DESCRIPTION_BYTES, MAX_TEXT_BYTES, STARTER, Translated,
    is_a_name,
};
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_toolchain::c::Sources;

const DESCRIPTION: &str = "game.toml";
const BASELINES: &str = "baselines";

pub struct GameFolder {
    pub description: Description,
    /// A file of source, a project or a module.
    pub referee: PathBuf,
    pub rules: Translated,
    /// Its text.
    pub starter: Option<String>,
    /// By name. The starter is among them.
    pub baselines: BTreeMap<String, PathBuf>,
}

type Read<T> = Result<T, BadInput>;

impl GameFolder {
    /// The folder that `path` stands for, if it is a game's or the description in one.
    pub fn named_by(path: &Path) -> Option<PathBuf> {
        if name_of(path) == DESCRIPTION && path.is_file() {
            return Some(Path::new(".").join(path.parent()?));
        }
        let entries = files::list(path).ok()?;
        entries
            .iter()
            .any(|entry| name_of(entry) == DESCRIPTION)
            .then(|| path.into())
    }

    /// The game's folder in which `strategy` is the starter or a baseline, by its file or its name.
    pub fn that_has(strategy: &Path) -> Option<PathBuf> {
        let parent = strategy.parent()?;
        let is_a_name_alone = parent.as_os_str().is_empty()
            && !strategy.exists()
            && GameKind::default()
                .built_ins()
                .all(|one| strategy != Path::new(&one.name));
        let folder = match name_of(parent) == BASELINES {
            true => parent.parent()?,
            false if is_a_name_alone || is_code_called(STARTER, &name_of(strategy)) => parent,
            false => return None,
        };
        Self::named_by(if folder.as_os_str().is_empty() {
            Path::new(".")
        } else {
            folder
        })
    }

    pub fn read(path: &Path) -> Read<Self> {
        std::fs::metadata(path).map_err(|error| files::cannot_read(path, error))?;
        let no_description = || GameFolderMistake::NoDescription {
            folder: files::name_of(path),
        };
        let folder = Self::named_by(path).ok_or_else(no_description)?;
        let entries = files::list(&folder)?;
        let description = only(&entries, |name| name == DESCRIPTION)?.ok_or_else(no_description)?;

        let starter = starter_in(&entries)?;
        let mut baselines = match only(&entries, |name| name == BASELINES)? {
            Some(folder) => baselines_in(folder)?,
            None => BTreeMap::new(),
        };
        if let Some(starter) = starter {
            add_baseline(&mut baselines, STARTER, starter)?;
        }
        if baselines.len() > MAX_BASELINES {
            let folder = files::name_of(&folder);
            return Err(GameFolderMistake::TooManyBaselines {
                folder,
                most: MAX_BASELINES,
            }
            .into());
        }

        let typed = text::read(
            description,
            MAX_DESCRIPTION_BYTES,
            message!("kind-description"),
        )?;
        let names = Vec::from_iter(baselines.keys().cloned());
        Ok(Self {
            description: Description::parse(&typed, &files::name_of(description), &names)?,
            referee: referee_in(&folder, &entries)?,
            rules: rules_in(&entries)?,
            starter: starter.map(read_text).transpose()?,
            baselines,
        })
    }
}

/// Without its folders, in lower case.
fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn read_text(path: &Path) -> Read<String> {
    let text = text::read(path, MAX_TEXT_BYTES, message!("kind-game-text"))?;
    Ok(text.replace("\r\n", "\n"))
}

fn twice(first: &Path, second: &Path) -> BadInput {
    let [first, second] = [first, second].map(files::name_of);
    GameFolderMistake::Twice { first, second }.into()
}

fn only(entries: &[PathBuf], is_wanted: impl Fn(&str) -> bool) -> Read<Option<&Path>> {
    let mut wanted = entries.iter().filter(|path| is_wanted(&name_of(path)));
    match (wanted.next(), wanted.next()) {
        (Some(first), Some(second)) => Err(twice(first, second)),
        (first, _) => Ok(first.map(PathBuf::as_path)),
    }
}

/// Whether `name` is `stem` with the ending of source or of a module.
fn is_code_called(stem: &str, name: &str) -> bool {
    let is_code = SourceLanguage::of(name).is_some() || name.ends_with(".wasm");
    is_code && name.rsplit_once('.').is_some_and(|(own, _)| own == stem)
}

fn referee_in(folder: &Path, entries: &[PathBuf]) -> Read<PathBuf> {
    const MANIFEST: &str = "cargo.toml";
    let is_a_crate = entries.iter().any(|path| name_of(path) == MANIFEST);
    let is_the_referee = |name: &str| match name {
        MANIFEST | "referee" => true,
        // A crate may have it as its library.
        "referee.rs" => !is_a_crate,
        _ => is_code_called("referee", name) && !name.ends_with(".zig"),
    };
    let folder = files::name_of(folder);
    Ok(only(entries, is_the_referee)?
        .ok_or(GameFolderMistake::NoReferee { folder })?
        .into())
}

fn starter_in(entries: &[PathBuf]) -> Read<Option<&Path>> {
    // `build` leaves the module beside its source.
    let is_one = |name: &str| is_code_called(STARTER, name) && !name.ends_with(".wasm");
    match only(entries, is_one)? {
        Some(path) if !name_of(path).ends_with(".c") => Err(GameFolderMistake::StarterNotInC {
            file: files::name_of(path),
        }
        .into()),
        found => Ok(found),
    }
}

fn baselines_in(folder: &Path) -> Read<BTreeMap<String, PathBuf>> {
    let mut baselines = BTreeMap::new();
    for path in files::list(folder)? {
        let file = files::name_of(&path);
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let whole = name_of(&path);
        if Sources::is_header(&whole) || whole.ends_with(".md") || whole.ends_with('~') {
            continue;
        }
        if !path.is_dir() && !is_code_called(&name.to_lowercase(), &whole) {
            return Err(GameFolderMistake::NotABaseline { file }.into());
        }
        if !is_a_name(&name) {
            return Err(GameFolderMistake::BadBaselineName { file }.into());
        }
        add_baseline(&mut baselines, &name, &path)?;
    }
    Ok(baselines)
}

fn add_baseline(baselines: &mut BTreeMap<String, PathBuf>, name: &str, path: &Path) -> Read<()> {
    if let Some((_, other)) = baselines
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
    {
        return Err(twice(other, path));
    }
    baselines.insert(name.into(), path.into());
    Ok(())
}

/// `rules.md` is for anyone, and `rules.es.md` for readers of Spanish.
fn rules_in(entries: &[PathBuf]) -> Read<Translated> {
    let mut rules = Translated::default();
    for path in entries {
        let name = name_of(path);
        let Some(middle) = name
            .strip_prefix("rules")
            .and_then(|rest| rest.strip_suffix(".md"))
        else {
            continue;
        };
        let code = match middle.trim_start_matches(['.', '-', '_']) {
            "" => String::new(),
            typed => {
                let unknown = |_| GameFolderMistake::UnknownLanguage {
                    file: files::name_of(path),
                };
                typed.parse::<Language>().map_err(unknown)?.to_string()
            }
        };
        rules.0.insert(code, read_text(path)?);
    }
    Ok(rules)
}
