//! The custom games that ship with sweepbox: as folders to start from, and packed.

use crate::starter::{StarterFile, write_all};
use std::path::Path;
use sweepbox_basics::Result;
use sweepbox_engine::games::GameKind;
use sweepbox_engine::games::custom;

pub struct ExampleGame {
    pub name: &'static str,
    /// The path and the text of each.
    pub files: &'static [(&'static str, &'static str)],
    /// With its baselines. `tools/embed` makes it, so that choosing it takes no compiler.
    packed: &'static [u8],
}

/// Of a folder of `assets/games`, with the files that not every game has.
macro_rules! example {
    ($name:literal: $($own:literal),*) => {
        example!(@all $name, "game.toml", "rules.md", "rules.es.md", "starter.c", $($own),*)
    };
    (@all $name:literal, $($file:literal),*) => {
        ExampleGame {
            name: $name,
            files: &[$(($file, include_str!(concat!("../assets/games/", $name, "/", $file)))),*],
            packed: include_bytes!(concat!("../assets/games/", $name, ".game")),
        }
    };
}

/// The first is the small one that a new game starts as.
pub static EXAMPLES: [ExampleGame; 4] = [
    example!("coins": "referee.c", "baselines/nearest.c"),
    example!("walls": "referee.c", "baselines/straight.c"),
    example!("snake": "referee.c", "baselines/greedy.c"),
    example!("mines": "referee.rs", "baselines/zeros.c"),
];

impl ExampleGame {
    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        EXAMPLES
            .iter()
            .find(|one| one.name.eq_ignore_ascii_case(name))
    }

    /// Writes nothing if a file is in the way.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let files = self
            .files
            .iter()
            .map(|&(path, text)| StarterFile::new(path, text));
        write_all(folder, &Vec::from_iter(files))
    }

    pub fn game(&self) -> GameKind {
        custom::open(self.packed, self.name).expect("a test opens each")
    }
}
