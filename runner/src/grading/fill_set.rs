//! The fills of a batch, and where they came from.

use crate::basics::escape::{shell_path, shell_word};
use crate::basics::hash::sha256_hex;
use crate::games::robot::{Fill, Seed};
use std::path::PathBuf;

pub struct FillSet {
    pub fills: Vec<Fill>,
    origin: Origin,
}

enum Origin {
    Seed(String),
    Files(Vec<PathBuf>),
}

impl FillSet {
    pub fn of_seed(text: String, count: u64) -> Self {
        let seed = Seed::new(&text);
        Self {
            fills: (1..=count).map(|number| seed.fill(number)).collect(),
            origin: Origin::Seed(text),
        }
    }

    pub fn of_files(fills: Vec<Fill>, paths: Vec<PathBuf>) -> Self {
        Self {
            fills,
            origin: Origin::Files(paths),
        }
    }

    pub fn seed(&self) -> Option<&str> {
        if let Origin::Seed(seed) = &self.origin {
            Some(seed)
        } else {
            None
        }
    }

    /// Of each fill's plain form, so that how a file was saved makes no difference.
    pub fn hashes(&self) -> Vec<String> {
        self.fills
            .iter()
            .map(|fill| sha256_hex(fill.to_string()))
            .collect()
    }

    /// What tells `sweepbox run` to play the fill at `index`.
    pub fn run_arguments(&self, index: usize) -> String {
        match &self.origin {
            Origin::Seed(seed) => format!("--seed {} --nth {}", shell_word(seed), index + 1),
            Origin::Files(paths) => shell_path(&paths[index].to_string_lossy()),
        }
    }
}
