//! The C and C++ files of one student, and which of them is the strategy.

use super::scan::{self, Definition};
use crate::basics::{error::BadInput, files, text};
use crate::hosts::Fault;
use crate::matches::GameKind;
use crate::toolchains::{Failure, Language};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub const MAX_SOURCE_BYTES: u64 = 4 << 20;
/// Past these, a folder is more than one project, such as a home folder, and the rest is not looked at.
const MAX_FOLDERS: usize = 200;
const MAX_FILES: usize = 500;

#[derive(Default)]
pub struct Sources {
    /// Decoded, by their relative paths with `/`.
    pub files: BTreeMap<String, String>,
    /// The file that the user named, if any.
    pub chosen: Option<String>,
    /// Where the files lie, as the user would type it. `None` if they came out of a submission.
    pub home: Option<PathBuf>,
}

pub struct Entry<'a> {
    pub file: &'a str,
    pub game: GameKind,
    pub definition: Definition,
}

impl Sources {
    /// Whether a file of this name may be compiled or included.
    pub fn wants(name: &str) -> bool {
        let header = [".h", ".hpp", ".hh", ".hxx", ".inc", ".def"]
            .iter()
            .any(|ending| name.to_lowercase().ends_with(ending));
        header || Self::is_unit(name)
    }

    pub fn is_unit(name: &str) -> bool {
        matches!(Language::of(name), Some(Language::C | Language::Cpp))
    }

    /// A folder, or a file and those around it.
    pub fn read(source: &Path) -> Result<Self, BadInput> {
        let home = if source.is_dir() { source } else { source.parent().unwrap_or(Path::new("")) };
        let mut sources = Self { home: Some(home.to_owned()), ..Self::default() };
        if let Some(name) =
            source.file_name().filter(|_| !source.is_dir()).map(|name| name.to_string_lossy().into_owned())
        {
            sources.files.insert(name.clone(), text::read(source, MAX_SOURCE_BYTES, "a source file")?);
            sources.chosen = Some(name);
        }
        let mut folders = vec![String::new()];
        for next in 0..MAX_FOLDERS {
            let Some(folder) = folders.get(next).cloned() else { break };
            for path in files::list(&Path::new(".").join(home).join(&folder)).unwrap_or_default() {
                let name = format!("{folder}{}", path.file_name().unwrap_or_default().to_string_lossy());
                if path.is_dir() && !path.is_symlink() && name.matches('/').count() < 3 {
                    folders.push(name + "/");
                } else if Self::wants(&name) && path.is_file() && sources.files.len() < MAX_FILES {
                    // One that cannot be read matters only if it is needed, and then the compiler says so.
                    sources.files.extend(text::read(&path, MAX_SOURCE_BYTES, "").map(|text| (name, text)));
                }
            }
        }
        Ok(sources)
    }

    /// The path that messages give for `file`.
    pub fn shown(&self, file: &str) -> String {
        let home = self.home.as_deref().filter(|home| *home != Path::new("."));
        home.map_or(file.into(), |home| home.join(file).to_string_lossy().into_owned())
    }

    /// `file` under a mark that makes errors and debug information name the student's own.
    pub fn for_the_compiler(&self, file: &str) -> String {
        let shown =
            self.shown(file).replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, "?");
        format!(
            "#line 1 \"{shown}\"\n{}\n",
            scan::with_latin1_dots(&scan::with_empty_main(&self.files[file]))
        )
    }

    /// What each file that can be compiled defines.
    pub fn definitions(&self) -> BTreeMap<&str, Vec<Definition>> {
        self.files
            .iter()
            .filter(|(name, _)| Self::is_unit(name))
            .map(|(name, text)| (&**name, scan::definitions(text)))
            .collect()
    }

    /// `None` for a chosen file in which no strategy can be seen: a macro or an include may yet define one.
    pub fn entry(&self, games: &[GameKind]) -> Result<Option<Entry<'_>>, Failure> {
        let mut definitions = self.definitions();
        definitions.retain(|file, _| self.chosen.as_deref().is_none_or(|chosen| chosen == *file));
        let failure = self.no_strategy(&definitions, games[0]);
        let mut entries: Vec<Entry<'_>> = Vec::new();
        for (file, mut found) in definitions {
            let position = |game: &GameKind| {
                found.iter().position(|found| found.name == game.abi().entry && found.parameters.is_some())
            };
            let Some((game, index)) = games.iter().find_map(|game| Some((*game, position(game)?))) else {
                continue;
            };
            // A copy of a file is not a second strategy.
            if entries.iter().all(|other| self.files[other.file] != self.files[file]) {
                entries.push(Entry { file, game, definition: found.swap_remove(index) });
            }
        }
        match entries.len() {
            0 if self.chosen.is_some() => Ok(None),
            0 => Err(failure),
            1 => self.vet(&entries[0]).map(|()| entries.pop()),
            _ => Err(Failure::Several(entries.iter().map(|entry| self.shown(entry.file)).collect())),
        }
    }

    pub fn no_strategy(&self, definitions: &BTreeMap<&str, Vec<Definition>>, game: GameKind) -> Failure {
        let abi = game.abi();
        let looked_at = definitions
            .iter()
            .filter(|(file, _)| self.chosen.as_deref().is_none_or(|chosen| chosen == **file));
        let functions: Vec<&str> = looked_at
            .flat_map(|(_, found)| found)
            .filter(|found| found.parameters.is_some())
            .map(|found| &*found.name)
            .collect();
        let hint = match text::closest(abi.entry, functions.iter().copied()) {
            Some(near) => format!("rename `{near}` to `{}`", abi.entry),
            None if functions.contains(&"leap_move") => {
                "it plays the leap game: give it to `sweepbox leap --strategy`".into()
            }
            None if functions.contains(&"fdm") => "it plays the robot game: give it to `sweepbox run`".into(),
            None if functions.contains(&"main") => {
                format!("the runner does not call `main`; write `{}`", abi.declaration)
            }
            None => format!("write `{}`; `sweepbox new` makes a starter", abi.declaration),
        };
        let place = self.chosen.as_ref().map_or("no .c or .cpp file defines".into(), |file| {
            format!("{} does not define", self.shown(file))
        });
        Failure::rejected(format!("{place} `{}`", abi.entry), hint)
    }

    /// The files to add to `used` for the `missing` names: never another strategy, and by preference one
    /// beside the strategy, and a library of functions rather than a program with its own copy of them.
    pub fn providers<'a>(
        &self,
        definitions: &BTreeMap<&'a str, Vec<Definition>>,
        missing: &BTreeSet<String>,
        used: &[&str],
        game: GameKind,
    ) -> Result<Vec<&'a str>, Failure> {
        let defines = |file: &str, name: &str| {
            definitions[file].iter().any(|found| found.name == name && !found.is_static())
        };
        let distance =
            |file: &str| (Path::new(file).parent() != Path::new(used[0]).parent(), defines(file, "main"));
        let mut providers = BTreeSet::new();
        for name in missing {
            let others = definitions
                .keys()
                .copied()
                .filter(|file| !used.contains(file) && !defines(file, game.abi().entry));
            let candidates: Vec<&str> = others.filter(|file| defines(file, name)).collect();
            let Some(&best) = candidates.iter().min_by_key(|file| distance(file)) else { continue };
            // One may be an old copy, and the wrong guess would play badly without a word.
            if let Some(rival) = candidates
                .iter()
                .find(|other| distance(other) == distance(best) && self.files[**other] != self.files[best])
            {
                let message = format!("both {} and {} define `{name}`", self.shown(best), self.shown(rival));
                return Err(Failure::Undecided(Fault::rejected(
                    message,
                    "move the one that does not count out of the folder",
                )));
            }
            providers.insert(best);
        }
        Ok(Vec::from_iter(providers))
    }

    /// Catches what would compile, and then not be found or read the board wrongly.
    fn vet(&self, Entry { file, game, definition }: &Entry<'_>) -> Result<(), Failure> {
        let parameters = definition.parameters.as_deref().unwrap_or_default();
        let is_flat = parameters.contains("] [") || parameters.contains(") [");
        let problem = if definition.is_static() {
            "is static, which hides it from the runner"
        } else if definition.prefix.ends_with("void") {
            "returns nothing, and should return its answer"
        } else if *game == GameKind::Robot && is_flat {
            "takes a two-dimensional array, but the board is an array of pointers to rows"
        } else {
            return Ok(());
        };
        let message =
            format!("{}, line {}: `{}` {problem}", self.shown(file), definition.line, definition.name);
        Err(Failure::rejected(message, format!("declare it as `{}`", game.abi().declaration)))
    }
}
