//! What `game.toml` says.

use super::look::Look;
use crate::games::scale::TypedPoint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use sweepbox_basics::{Language, Words, table};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 64;
pub const MAX_MOVES: usize = 100_000;

#[derive(Clone, Default)]
pub struct Description {
    pub name: Translated,
    pub size: Size,
    pub look: Look,
    /// Of the answers 0, 1 and so on.
    pub move_names: Vec<Translated>,
    /// How many a class is graded on. `None` leaves it to the default.
    pub matches: Option<u64>,
    /// Empty leaves it to the baselines.
    pub scale: Vec<TypedPoint>,
    /// All of that as JSON. Unlike the file, it has no comments, which may be private.
    pub(super) json: String,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
    /// The most in a match.
    pub moves: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// A row's cells and its NUL.
    pub(super) fn row_bytes(self) -> usize {
        self.cols + 1
    }

    /// The rows and the pointers to them.
    pub(super) fn buffer_length(self, pointer_bytes: usize) -> usize {
        self.rows * (pointer_bytes + self.row_bytes())
    }
}

/// A text by the code of its language. The one under `""` is for any other.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Translated(pub BTreeMap<String, String>);

impl Translated {
    pub fn for_anyone(text: impl Into<String>) -> Self {
        Self([(String::new(), text.into())].into())
    }

    /// Empty only if there is no text at all.
    pub fn in_language(&self, language: &Language) -> &str {
        let codes = [&language.to_string(), "", "en"];
        let wanted = codes.into_iter().find_map(|code| self.0.get(code));
        wanted.or(self.0.values().next()).map_or("", String::as_str)
    }

    pub fn shown(&self, words: &Words) -> &str {
        self.in_language(words.language())
    }
}

impl Description {
    /// The name as files have it, such as `robot-among-walls`. It is the same in every language.
    pub fn slug(&self) -> String {
        const LONGEST: usize = 32;
        let name = self.name.in_language(&Language::english());
        let words = name.split(|c: char| !c.is_alphanumeric()).map(table::fold);
        let words = words.filter(|word| !word.is_empty() && word.is_ascii());
        let mut slug = Vec::from_iter(words).join("-");
        slug.truncate(LONGEST);
        match slug.trim_end_matches('-') {
            "" => "game".into(),
            slug => slug.into(),
        }
    }

    pub fn name_of_move(&self, answer: i32, words: &Words) -> Option<&str> {
        let name = self.move_names.get(usize::try_from(answer).ok()?)?;
        Some(name.shown(words))
    }
}
