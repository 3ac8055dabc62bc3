//! A share of a class, graded apart from the others, and the joining of such shares.

use super::submissions::name_order;
use super::{Assessment, Folder, Manifest, read_json};
use crate::basics::{error::BadInput, files, hash::sha256};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs, str::FromStr};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// From 1.
    number: u32,
    of: u32,
}

impl Share {
    /// By the id alone, so that a late submission moves nobody to another shard.
    pub fn holds(&self, id: &str) -> bool {
        let [a, b, c, d, ..] = sha256(id);
        u32::from_le_bytes([a, b, c, d]) % self.of + 1 == self.number
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let share = text.split_once('/').and_then(|(number, of)| {
            Some(Self {
                number: number.trim().parse().ok()?,
                of: of.trim().parse().ok()?,
            })
        });
        share
            .filter(|share| (1..=share.of).contains(&share.number) && share.of <= 100_000)
            .ok_or("expected K/N with K from 1 to N, such as 1/4")
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// Written last, so a folder that has one is finished.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub share: Share,
    /// Hashes of the whole class's files, and of the rubric and the adjustments.
    pub class: String,
    pub inputs: String,
    /// Whether source was compiled.
    pub builds: bool,
    pub assessment: Assessment,
}

impl Shard {
    pub const FILE: &str = "shard.json";
}

/// The shards of one run, each once.
pub struct Joined {
    pub assessment: Assessment,
    pub manifest: Manifest,
    pub folders: Vec<PathBuf>,
}

impl Joined {
    pub fn of(folders: &[PathBuf]) -> Result<Self, BadInput> {
        let mut found: BTreeMap<u32, (&PathBuf, Manifest, Shard)> = BTreeMap::new();
        let mut unfinished = Vec::new();
        for folder in folders {
            let Some((manifest, shard)) =
                Manifest::read(folder)?.zip(read_json::<Shard>(&folder.join(Shard::FILE))?)
            else {
                unfinished.push(folder.display().to_string());
                continue;
            };
            let other = found.get(&shard.share.number).or(found.values().next());
            if let Some((other, what)) = other.and_then(|(other, theirs, their_shard)| {
                Some((
                    other,
                    difference((&manifest, &shard), (theirs, their_shard))?,
                ))
            }) {
                let error = BadInput::new(format!(
                    "{} and {} are shards of different runs: they differ in {what}",
                    other.display(),
                    folder.display()
                ));
                return Err(error.hint("grade every shard again with the same command, but for --shard and --out: only what is new is played"));
            }
            found.insert(shard.share.number, (folder, manifest, shard));
        }

        let unfinished = if unfinished.is_empty() {
            String::new()
        } else {
            format!("; no finished shard is in {}", unfinished.join(", "))
        };
        let Some((_, manifest, first)) = found.values().next() else {
            return Err(
                BadInput::new(format!("there is nothing to merge{unfinished}"))
                    .hint("name the output folders of `grade --shard K/N`"),
            );
        };
        let (manifest, layout, of) = (
            manifest.clone(),
            first.assessment.layout.clone(),
            first.share.of,
        );
        let missing: Vec<String> = (1..=of)
            .filter(|number| !found.contains_key(number))
            .map(|number| Share { number, of }.to_string())
            .collect();
        if !missing.is_empty() {
            return Err(BadInput::new(format!(
                "missing shards: {}{unfinished}",
                missing.join(", ")
            ))
            .hint("grade those, and merge again"));
        }
        let folders = found
            .values()
            .map(|(folder, ..)| (*folder).clone())
            .collect();
        let mut entries: Vec<_> = found
            .into_values()
            .flat_map(|(.., shard)| shard.assessment.entries)
            .collect();
        entries.sort_by_cached_key(|assessed| name_order(&assessed.entry.name, &assessed.entry.id));
        Ok(Self {
            assessment: Assessment { layout, entries },
            manifest,
            folders,
        })
    }

    /// With these, the merged folder serves appeals and later grading as one machine's would.
    pub fn copy_stores(&self, into: &Folder) -> Result<()> {
        for store in ["modules", "builds", "matches"] {
            for folder in self
                .folders
                .iter()
                .map(|folder| folder.join(store))
                .filter(|folder| folder.exists())
            {
                files::create_folder(&into.path(store))?;
                for path in files::list(&folder)? {
                    let copy = into.path(store).join(path.file_name().unwrap_or_default());
                    let contents =
                        fs::read(&path).map_err(|error| files::cannot_read(&path, &error))?;
                    files::refresh(
                        &copy,
                        if store == "matches" {
                            with_lines_of(&copy, &contents)
                        } else {
                            contents
                        },
                    )?;
                }
            }
        }
        Ok(())
    }
}

fn with_lines_of(path: &Path, contents: &[u8]) -> Vec<u8> {
    let existing = fs::read(path).unwrap_or_default();
    let lines: BTreeSet<&[u8]> = [&existing, contents]
        .into_iter()
        .flat_map(|text| text.split(|&byte| byte == b'\n'))
        .collect();
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, b"\n"])
        .flatten()
        .copied()
        .collect()
}

fn difference(
    (manifest, shard): (&Manifest, &Shard),
    (theirs, their_shard): (&Manifest, &Shard),
) -> Option<&'static str> {
    let checks = [
        (manifest.fills != theirs.fills, "their fills"),
        (
            manifest.conditions != theirs.conditions,
            "their limits or symbols",
        ),
        (manifest.engine != theirs.engine, "their engine"),
        (
            shard.share.of != their_shard.share.of,
            "the number of shards",
        ),
        (
            shard.class != their_shard.class,
            "who is in the class, or what they handed in",
        ),
        (shard.builds != their_shard.builds, "--build"),
        (
            shard.inputs != their_shard.inputs,
            "their rubric or adjustments",
        ),
        (
            shard.share == their_shard.share && shard != their_shard,
            "the results of the same shard",
        ),
    ];
    checks
        .into_iter()
        .find(|(differs, _)| *differs)
        .map(|(_, what)| what)
}
