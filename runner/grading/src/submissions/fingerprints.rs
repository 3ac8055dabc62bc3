//! Hashes of a submission that stay the same when it is copied, and its source as text.

use super::files::File;
use super::tokens::{shapes, tokens};
use crate::output::{Kept, Storage};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Error, Result, sha256_hex, text};
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_toolchain::c::Sources;
use sweepbox_toolchain::starter::Starter;

/// Of one student's source. A strategy is far smaller, and its own files come first.
const MOST_FILES: usize = 100;
const MOST_BYTES: u64 = 2 << 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprints {
    /// Of all the files of the attempt, whichever part is graded.
    pub files: String,
    /// The same of the last attempt, if the instructor may have chosen another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub latest_files: Option<String>,
    /// Whether a module was handed in that was built with `--debug`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_to_debug: bool,
    /// Of the module, without its names and debug information.
    pub module_code: Option<String>,
    pub source: Option<SourceFingerprints>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceFingerprints {
    /// The key of its [`SourceFile`]s in the storage.
    pub stored: String,
    /// Of what the files hold, whatever they are called.
    pub texts: String,
    /// The same, without names, comments and layout.
    pub shapes: String,
    /// Whether it is a starter, with nothing but comments and layout changed.
    pub is_starter: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SourceFile {
    pub path: String,
    pub text: String,
}

impl SourceFingerprints {
    /// Also stores the source among `files`. `built` are those that a build used:
    /// if there are any, a change in another file hides no copy.
    pub fn of(
        files: &[File],
        built: &[String],
        game: GameKind,
        storage: &Storage,
    ) -> Result<Option<Self>> {
        let source = read_source(files, built);
        let counts = |file: &&SourceFile| built.is_empty() || built.contains(&file.path);
        let texts: Vec<&str> = source.iter().filter(counts).map(|one| &*one.text).collect();
        if texts.is_empty() {
            return Ok(None);
        }
        let stored = sha256_hex(serde_json::to_vec(&source).map_err(Error::internal)?);
        storage.save(Kept::Texts, &stored, &source)?;
        let is_starter =
            |text: &str| Starter::templates(game).any(|own| tokens(own).eq(tokens(text)));
        Ok(Some(Self {
            stored,
            texts: hash_of_set(texts.iter().map(sha256_hex)),
            shapes: hash_of_set(texts.iter().map(|text| sha256_hex(shapes(text)))),
            is_starter: texts.iter().all(|text| is_starter(text)),
        }))
    }
}

fn hash_of_set(hashes: impl Iterator<Item = String>) -> String {
    let mut hashes: Vec<String> = hashes.collect();
    hashes.sort();
    sha256_hex(hashes.concat())
}

/// Leaves out a file that cannot be read as text, or that has no code.
fn read_source(files: &[File], built: &[String]) -> Vec<SourceFile> {
    let mut own: Vec<&File> = files.iter().filter(|file| is_own_source(file)).collect();
    own.sort_by_cached_key(|file| !built.contains(&file.path));
    let mut room = MOST_BYTES;
    let mut read = |file: &File| {
        let bytes = file.item.read_start(room + 1).ok()?;
        let left = room.checked_sub(bytes.len() as u64);
        room = left.unwrap_or(0);
        let text = left.and_then(|_| text::decode(&bytes, &file.path).ok())?;
        tokens(&text).next()?;
        let path = file.path.clone();
        Some(SourceFile { path, text })
    };
    own.into_iter()
        .take(MOST_FILES)
        .filter_map(&mut read)
        .collect()
}

/// Every starter has our headers, or our SDK.
fn is_own_source(file: &File) -> bool {
    let path = Sources::without_txt(&file.path);
    let is_source = SourceLanguage::of(path).is_some() || Sources::is_header(path);
    let is_ours = Sources::is_our_header(path) || path.contains("sweepbox-sdk/");
    is_source && !is_ours && !file.item.is_link()
}
