//! A whole game as one file. Anyone may have made it, so reading trusts none of it.
//!
//! Three lines of text come first: the format, the SHA-256 of all that follows, and an index
//! in JSON. Then come the referee's module and the baselines'. Nothing is compressed, so
//! reading takes no more than the file's own size.

use super::description::{Description, Translated};
use super::mistakes::GameMistake;
use crate::hosts::wasm::{without_debug_info, without_names};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{BadInput, FileMistake, Language, Message, files, message, sha256_hex};

/// How the file begins.
pub const FORMAT: &str = "sweepbox game ";
/// Raise it only together with a migration. It also stands for the public matches, of
/// which a baseline's points are.
const VERSION: u32 = 1;
pub const ENDING: &str = "game";
pub const MAX_PACK_BYTES: u64 = 8 << 20;
const MAX_INDEX_BYTES: usize = 2 << 20;
/// Of the starter, and of the rules in one language.
pub const MAX_TEXT_BYTES: u64 = 64 << 10;
pub const MAX_BASELINES: usize = 16;
/// The baseline that the starter makes.
pub const STARTER: &str = "starter";

#[derive(Clone, Default)]
pub struct Pack {
    pub description: Description,
    pub referee: Vec<u8>,
    /// In Markdown.
    pub rules: Translated,
    /// In C.
    pub starter: Option<String>,
    /// The weakest first.
    pub baselines: Vec<Baseline>,
}

#[derive(Clone)]
pub struct Baseline {
    pub name: String,
    /// In all the public matches together.
    pub points: u64,
    /// Students do not get it.
    pub module: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct Index {
    description: String,
    rules: Translated,
    starter: Option<String>,
    referee_bytes: usize,
    baselines: Vec<ListedBaseline>,
}

#[derive(Serialize, Deserialize)]
struct ListedBaseline {
    name: String,
    points: u64,
    module_bytes: Option<usize>,
}

/// Whether a baseline may be called so. Commands and rubrics take such a name as it is.
pub fn is_a_name(name: &str) -> bool {
    const LONGEST: usize = 32;
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    (1..=LONGEST).contains(&name.len()) && name.chars().all(is_allowed) && !name.starts_with('-')
}

impl Pack {
    /// It plays the same, and tells nothing of its sources but the names of their functions.
    pub fn without_debug_info(self) -> Self {
        self.with_modules(without_debug_info)
    }

    /// The same for two builds of one folder.
    pub(super) fn hash(&self) -> String {
        sha256_hex(self.clone().with_modules(without_names).to_bytes())
    }

    fn with_modules(mut self, change: fn(&[u8]) -> Vec<u8>) -> Self {
        let modules = self.baselines.iter_mut().flat_map(|one| &mut one.module);
        for module in modules.chain([&mut self.referee]) {
            *module = change(module);
        }
        self
    }

    /// Of the baselines, it has only their names and their means.
    pub fn for_students(&self) -> Self {
        let mut pack = self.clone();
        pack.baselines.iter_mut().for_each(|one| one.module = None);
        pack.without_debug_info()
    }

    /// Whether it names baselines that it does not hold.
    pub fn lacks_baselines(&self) -> bool {
        self.baselines.iter().any(|one| one.module.is_none())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let listed = |one: &Baseline| ListedBaseline {
            name: one.name.clone(),
            points: one.points,
            module_bytes: one.module.as_ref().map(Vec::len),
        };
        let index = Index {
            description: self.description.json.clone(),
            rules: self.rules.clone(),
            starter: self.starter.clone(),
            referee_bytes: self.referee.len(),
            baselines: self.baselines.iter().map(listed).collect(),
        };
        let mut body = serde_json::to_vec(&index).expect("every map has text for keys");
        body.push(b'\n');
        body.extend(&self.referee);
        body.extend(self.baselines.iter().flat_map(|one| &one.module).flatten());
        [
            format!("{FORMAT}{VERSION}\n{}\n", sha256_hex(&body)).into(),
            body,
        ]
        .concat()
    }

    /// Fails if a file could not hold it.
    pub fn to_file(&self, file: &str) -> Result<Vec<u8>, BadInput> {
        files::refuse_if_larger(self.to_bytes(), MAX_PACK_BYTES, file, message!("kind-game"))
    }

    pub(super) fn parse(bytes: &[u8], file: &str) -> Result<Self, BadInput> {
        let file = file.to_owned();
        let Some(rest) = bytes.strip_prefix(FORMAT.as_bytes()) else {
            return Err(GameMistake::NotAPack { file }.into());
        };
        let (version, rest) = first_line(rest);
        let version = str::from_utf8(version)
            .ok()
            .and_then(|text| text.parse().ok());
        if version > Some(VERSION) {
            return Err(FileMistake::NewerFormat { file }.into());
        }
        let (checksum, body) = first_line(rest);
        let read = if version != Some(VERSION) {
            Err(message!("pack-part-format"))
        } else if checksum != sha256_hex(body).as_bytes() {
            Err(message!("pack-part-checksum"))
        } else {
            Self::of_body(body)
        };
        read.map_err(|part| GameMistake::DamagedPack { file, part }.into())
    }

    fn of_body(body: &[u8]) -> Result<Self, Message> {
        let (index, mut modules) = first_line(body);
        let index = Some(index).filter(|index| index.len() <= MAX_INDEX_BYTES);
        let index = index.and_then(|index| serde_json::from_slice(index).ok());
        let index: Index = index
            .filter(Index::is_sound)
            .ok_or(message!("pack-part-index"))?;
        let description = Description::of_json(&index.description);
        let mut take = |length| {
            let module = modules.split_off(..length).map(<[u8]>::to_vec);
            module.ok_or(message!("pack-part-modules"))
        };
        let referee = take(index.referee_bytes)?;
        let baseline = |listed: ListedBaseline| {
            Ok(Baseline {
                name: listed.name,
                points: listed.points,
                module: listed.module_bytes.map(&mut take).transpose()?,
            })
        };
        let baselines = index.baselines.into_iter().map(baseline);
        let pack = Self {
            description: description.ok_or(message!("pack-part-description"))?,
            referee,
            rules: index.rules,
            starter: index.starter,
            baselines: baselines.collect::<Result<_, Message>>()?,
        };
        modules
            .is_empty()
            .then_some(pack)
            .ok_or(message!("pack-part-modules"))
    }
}

/// Without its newline, and what follows it.
fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    (
        parts.next().unwrap_or_default(),
        parts.next().unwrap_or_default(),
    )
}

impl Index {
    /// The names in it go into files' names, commands and rubrics.
    fn is_sound(&self) -> bool {
        let is_a_language = |code: &String| {
            code.is_empty() || Language::all().iter().any(|one| one.to_string() == *code)
        };
        let names = || self.baselines.iter().map(|one| &one.name);
        let is_once =
            |name: &String| names().filter(|one| one.eq_ignore_ascii_case(name)).count() == 1;
        // Text that was read as Windows-1252 takes up to three bytes for each of its file's.
        let is_short = |text: &String| text.len() as u64 <= 3 * MAX_TEXT_BYTES;
        self.baselines.len() <= MAX_BASELINES
            && names().all(|name| is_a_name(name) && is_once(name))
            && self.rules.0.keys().all(is_a_language)
            && self.rules.0.values().chain(&self.starter).all(is_short)
    }
}
