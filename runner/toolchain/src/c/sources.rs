//! The files of one student. A folder on their own machine and a submission in
//! a download both become this, by the same rules.

use crate::build::Trust;
use crate::mistakes::ToolMistake;
use crate::project_files::files_under;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use sweepbox_basics::{BadInput, files, message, text};
use sweepbox_engine::games::{GameKind, SourceLanguage};

pub const MAX_SOURCE_BYTES: u64 = 4 << 20;
/// Past either of these, a folder is more than one project.
const MAX_FILES_READ: usize = 500;
const MAX_BYTES_READ: usize = 32 << 20;

/// Gives a file's first bytes, up to one past [`MAX_SOURCE_BYTES`].
type Reader = Box<dyn Fn(&str) -> Result<Vec<u8>, BadInput> + Sync>;

/// All paths are relative, with `/` between folders.
pub struct Sources {
    /// The decoded text of the files that are named as C, C++ or headers.
    pub files: BTreeMap<String, String>,
    /// The rest. One is read only if an `#include` names it.
    pub others: BTreeSet<String>,
    /// The file that a person named as the strategy, if any.
    pub chosen: Option<String>,
    /// Where the files lie, as the user would type it. `None` for a submission.
    pub home: Option<PathBuf>,
    /// Files that are links. Grading never follows one.
    pub links: BTreeSet<String>,
    pub unreadable: Vec<Unreadable>,
    /// Whether some C or C++ lies past the limits.
    pub is_partial: bool,
    /// The real name of each file that is known here without its `.txt`.
    real_names: BTreeMap<String, String>,
    reader: Reader,
}

/// A file that is named as C or C++, but is too large or is not text.
pub struct Unreadable {
    pub mistake: BadInput,
    pub may_hold_a_strategy: bool,
}

impl Sources {
    /// Whether a file of this name is compiled, rather than included.
    pub fn is_unit(name: &str) -> bool {
        matches!(
            SourceLanguage::of(name),
            Some(SourceLanguage::C | SourceLanguage::Cpp)
        )
    }

    /// Every build is given those.
    pub fn is_our_header(path: &str) -> bool {
        ["sweepbox.h", "sweepbox-simulate.h", "sweepbox-referee.h"]
            .contains(&files::without_folders(path))
    }

    pub fn is_header(name: &str) -> bool {
        let name = name.to_lowercase();
        [".h", ".hpp", ".hh", ".hxx"]
            .iter()
            .any(|ending| name.ends_with(ending))
    }

    /// `fdm.c` for the `fdm.c.txt` that Notepad saves.
    pub fn without_txt(name: &str) -> &str {
        match name.rsplit_once('.') {
            Some((stem, "txt" | "TXT")) if Self::is_unit(stem) || Self::is_header(stem) => stem,
            _ => name,
        }
    }

    pub fn real_name<'a>(&'a self, file: &'a str) -> &'a str {
        self.real_names.get(file).map_or(file, String::as_str)
    }

    /// Takes the `.txt` off those of `paths` that need it. Beside real source, an
    /// `old.c.txt` was put aside on purpose.
    fn take_off_txt(&mut self, paths: &mut [String]) {
        let taken: BTreeSet<String> = paths.iter().cloned().collect();
        let has_unit = taken.iter().any(|path| Self::is_unit(path));
        for path in paths {
            let short = Self::without_txt(path).to_owned();
            let is_chosen = self.chosen.as_ref() == Some(path);
            if short != *path
                && (is_chosen || !(taken.contains(&short) || (has_unit && Self::is_unit(&short))))
            {
                if is_chosen {
                    self.chosen = Some(short.clone());
                }
                self.real_names
                    .insert(short.clone(), std::mem::replace(path, short));
            }
        }
    }

    pub fn gather(
        mut paths: Vec<String>,
        chosen: Option<String>,
        reader: Reader,
    ) -> Result<Self, BadInput> {
        let mut sources = Self {
            files: BTreeMap::new(),
            others: BTreeSet::new(),
            chosen,
            home: None,
            links: BTreeSet::new(),
            unreadable: Vec::new(),
            is_partial: false,
            real_names: BTreeMap::new(),
            reader,
        };
        sources.take_off_txt(&mut paths);
        if let Some(chosen) = sources.chosen.clone() {
            paths.retain(|path| *path != chosen);
            sources
                .files
                .insert(chosen.clone(), sources.read_text(&chosen)?);
        }
        paths.sort_by_cached_key(|path| (path.matches('/').count(), path.clone()));
        let mut files_read = 0;
        let mut bytes_read = 0;
        for path in paths {
            let has_room = files_read < MAX_FILES_READ && bytes_read < MAX_BYTES_READ;
            if has_room && (Self::is_unit(&path) || Self::is_header(&path)) {
                files_read += 1;
                bytes_read += sources.add(path);
            } else {
                sources.is_partial |= Self::is_unit(&path);
                sources.others.insert(path);
            }
        }
        Ok(sources)
    }

    /// Returns how many bytes that took.
    fn add(&mut self, path: String) -> usize {
        let bytes = (self.reader)(self.real_name(&path));
        let size = bytes.as_ref().map_or(0, Vec::len);
        let may_hold_a_strategy = bytes.as_deref().map_or(true, names_an_entry);
        match bytes.and_then(|bytes| decode(bytes, &path)) {
            Ok(text) => drop(self.files.insert(path, text)),
            Err(mistake) if Self::is_unit(&path) => self.unreadable.push(Unreadable {
                mistake,
                may_hold_a_strategy,
            }),
            // It matters only if it is included.
            Err(_) => drop(self.others.insert(path)),
        }
        size
    }

    pub fn read_text(&self, path: &str) -> Result<String, BadInput> {
        decode((self.reader)(self.real_name(path))?, &self.shown(path))
    }

    pub fn of_one_file(name: &str, text: &str) -> Result<Self, BadInput> {
        let bytes = Vec::from(text);
        Self::gather(
            vec![name.into()],
            None,
            Box::new(move |_| Ok(bytes.clone())),
        )
    }

    /// A folder, or a file and those around it.
    pub fn read(source: &Path, trust: Trust) -> Result<Self, BadInput> {
        let (home, chosen) = match source.file_name() {
            Some(name) if !source.is_dir() => (
                source.parent().unwrap_or(Path::new("")),
                Some(name.to_string_lossy().into_owned()),
            ),
            _ => (source, None),
        };
        let root = Path::new(".").join(home);
        let paths = files_under(&root);
        let links = paths.iter().filter(|path| root.join(path).is_symlink());
        let links = links.cloned().collect();
        let folder = home.to_owned();
        let named = chosen.clone();
        let reader = move |path: &str| {
            let file = folder.join(path);
            // A link would have us hand the compiler what its wall keeps from it.
            let leads_out = file.is_symlink() && !files::lies_in(&file, &root);
            if leads_out && trust == Trust::Confined && named.as_deref() != Some(path) {
                let file = files::name_of(&file);
                return Err(ToolMistake::LinkOutOfProject { file }.into());
            }
            files::read_at_most(&file, MAX_SOURCE_BYTES)
        };
        Ok(Self {
            home: Some(home.to_owned()),
            links,
            ..Self::gather(paths, chosen, Box::new(reader))?
        })
    }

    /// All that decides a build which reads none of `others`.
    pub(super) fn identity(&self) -> impl Serialize {
        let has_unreadable = !self.unreadable.is_empty();
        (
            &self.files,
            &self.chosen,
            &self.home,
            &self.links,
            &self.real_names,
            has_unreadable,
        )
    }

    pub fn units(&self) -> impl Iterator<Item = &str> {
        let paths = self.files.keys().map(String::as_str);
        paths.filter(|path| Self::is_unit(path))
    }

    /// The files that may be the strategy.
    pub fn candidates(&self) -> Vec<&str> {
        match &self.chosen {
            Some(chosen) => vec![chosen],
            None => self.units().collect(),
        }
    }

    /// Whether `file` lies beside another strategy, and not beside the chosen one.
    pub(super) fn is_of_another_project(&self, file: &str) -> bool {
        let is_beside = |other: &str| folder_of(other) == folder_of(file);
        let is_a_strategy = |unit: &str| names_an_entry(self.files[unit].as_bytes());
        self.chosen
            .as_deref()
            .is_some_and(|chosen| !is_beside(chosen))
            && self
                .units()
                .any(|unit| is_beside(unit) && is_a_strategy(unit))
    }

    /// C++ if a candidate is.
    pub fn language(&self) -> SourceLanguage {
        let mut languages = self.candidates().into_iter().map(language_of);
        let cpp = languages.find(|language| *language == SourceLanguage::Cpp);
        cpp.unwrap_or(SourceLanguage::C)
    }

    /// The path that messages give for `file`.
    pub fn shown(&self, file: &str) -> String {
        match self.home.as_deref() {
            Some(home) if home != Path::new(".") => files::name_of(&home.join(file)),
            _ => file.into(),
        }
    }
}

pub fn language_of(unit: &str) -> SourceLanguage {
    SourceLanguage::of(unit).unwrap_or(SourceLanguage::C)
}

/// With a `/` at its end, unless it is the top one.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

fn decode(bytes: Vec<u8>, file: &str) -> Result<String, BadInput> {
    let bytes = files::refuse_if_larger(bytes, MAX_SOURCE_BYTES, file, message!("kind-source"))?;
    text::decode(&bytes, file)
}

fn names_an_entry(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    GameKind::ALL
        .iter()
        .any(|game| text.contains(game.abi().entry))
}
