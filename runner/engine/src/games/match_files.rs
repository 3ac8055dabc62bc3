//! How a game's matches lie in files.

use super::choice::MAX_FILLS;
use std::path::{Path, PathBuf};
use sweepbox_basics::{FileMistake, Result, files, mistakes};

#[derive(Clone, Copy)]
pub enum MatchFiles {
    /// `stem-001.txt` and so on. An output folder keeps them in `folder`.
    OneEach {
        folder: &'static str,
        stem: &'static str,
    },
    /// An output folder keeps it as `kept`, and students know it as `public`.
    AllInOne {
        kept: &'static str,
        public: &'static str,
    },
    /// They come of a seed alone.
    None,
}

mistakes! {
    pub enum MatchFilesMistake {
        WrongCount { folder: String, files: usize, most: u64 } => "fill-file-count",
        NoFiles => "custom-no-fills",
    }
}

impl MatchFiles {
    /// The files that `--fills` names by `path`: those of a folder in name order, or the one.
    pub fn named_by(self, path: &Path) -> Result<Vec<PathBuf>> {
        match self {
            Self::OneEach { .. } => {}
            Self::AllInOne { .. } => return Ok(vec![path.into()]),
            Self::None => return Err(MatchFilesMistake::NoFiles.into()),
        }
        let mut paths = files::list(path)?;
        paths.retain(|path| !path.is_dir());
        if let Some(odd) = paths.iter().find(|path| path.exists() && !path.is_file()) {
            let file = files::name_of(odd);
            return Err(FileMistake::NotAPlainFile { file }.into());
        }
        if !(1..=MAX_FILLS).contains(&(paths.len() as u64)) {
            let mistake = MatchFilesMistake::WrongCount {
                folder: files::name_of(path),
                files: paths.len(),
                most: MAX_FILLS,
            };
            return Err(mistake.into());
        }
        Ok(paths)
    }

    /// Within an output folder, for so many `matches`.
    pub fn kept_paths(self, matches: usize) -> Vec<String> {
        let files = if let Self::OneEach { .. } = self {
            matches
        } else {
            1
        };
        (0..files)
            .filter_map(|index| self.kept_path(index, matches))
            .collect()
    }

    /// Of the file that has the match at `index`. Numbers are padded, so that name order is theirs.
    pub fn kept_path(self, index: usize, matches: usize) -> Option<String> {
        let width = matches.to_string().len().max(3);
        match self {
            Self::OneEach { folder, stem } => {
                Some(format!("{folder}/{stem}-{:0width$}.txt", index + 1))
            }
            Self::AllInOne { kept, .. } => Some(kept.into()),
            Self::None => None,
        }
    }

    /// As the server offers so many public `matches`.
    pub fn public_names(self, matches: u64) -> Vec<String> {
        match self {
            Self::OneEach { stem, .. } => {
                Vec::from_iter((1..=matches).map(|number| format!("{stem}-{number}.txt")))
            }
            Self::AllInOne { public, .. } => vec![public.into()],
            Self::None => Vec::new(),
        }
    }
}
