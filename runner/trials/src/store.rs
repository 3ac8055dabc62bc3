//! Results of matches, stored under all that decides them, so that none is played twice.
//!
//! Each module has a file for each engine and conditions, and in it a line of JSON for each match. Lines are
//! only appended, so a kill can damage nothing but the last, which is then ignored and played again.
//! So is a line whose checksum does not fit. A line may have none.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use sweepbox_basics::{Error, IoContext, Result, sha256_hex};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::Summary;
use sweepbox_engine::hosts::wasm::ENGINE;
use sweepbox_engine::matches::Conditions;

pub struct Store {
    pub folder: PathBuf,
    /// The key of each match of the batch.
    pub match_keys: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    #[serde(rename = "fill")]
    match_key: Cow<'a, str>,
    #[serde(flatten)]
    fact: Fact<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Fact<'a> {
    Result(Cow<'a, Summary>),
    Diagnosis(Option<Finding>),
}

/// One module's file.
pub struct Ledger<'a> {
    store: &'a Store,
    path: PathBuf,
    file: File,
    pub diagnosis: Diagnosis,
}

/// Whether the cause of a poor score in the first match has been looked for.
pub enum Diagnosis {
    NotMade,
    Made(Option<Finding>),
}

impl Store {
    /// Also returns the stored result, if any, of each of the first `count` matches.
    pub fn open(
        &self,
        module: &[u8],
        conditions: &Conditions,
        count: usize,
    ) -> Result<(Ledger<'_>, Vec<Option<Summary>>)> {
        let key = serde_json::to_vec(&(ENGINE, conditions, sha256_hex(module)))
            .map_err(Error::internal)?;
        let path = self.folder.join(sha256_hex(key) + ".jsonl");
        let mut contents = Vec::new();
        let file = open_to_append(&path, &mut contents).writing(&path)?;

        let mut results = HashMap::new();
        let mut diagnosis = Diagnosis::NotMade;
        for line in contents.split(|&byte| byte == b'\n') {
            let Ok(Line { match_key, fact }) = serde_json::from_slice(line) else {
                continue;
            };
            if is_damaged(line) {
                continue;
            }
            match fact {
                Fact::Result(summary) => {
                    results.insert(match_key, summary.into_owned());
                }
                Fact::Diagnosis(finding) if match_key == self.match_keys[0] => {
                    diagnosis = Diagnosis::Made(finding)
                }
                Fact::Diagnosis(_) => {}
            }
        }
        let known = self.match_keys[..count]
            .iter()
            .map(|key| results.get(key.as_str()).cloned());
        Ok((
            Ledger {
                store: self,
                path,
                file,
                diagnosis,
            },
            known.collect(),
        ))
    }
}

/// How the last field of a line begins.
const CHECKSUM: &str = ",\"check\":\"";

fn checksum(fields: &str) -> String {
    format!("{:08x}", crc32fast::hash(fields.as_bytes()))
}

fn is_damaged(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let parts = line.rsplit_once(CHECKSUM);
    parts.is_some_and(|(fields, stated)| !stated.starts_with(&checksum(fields)))
}

/// Reads the file into `contents`, and ends a last line that a kill cut short.
fn open_to_append(path: &Path, contents: &mut Vec<u8>) -> io::Result<File> {
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    file.read_to_end(contents)?;
    if contents.last().is_some_and(|&last| last != b'\n') {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

impl Ledger<'_> {
    pub fn add(&mut self, index: usize, summary: &Summary) -> Result<()> {
        // A timeout may say more about the machine than about the module.
        if summary.outcome.status == Status::Timeout {
            return Ok(());
        }
        self.append(index, Fact::Result(Cow::Borrowed(summary)))
    }

    pub fn add_diagnosis(&mut self, finding: Option<Finding>) -> Result<()> {
        self.append(0, Fact::Diagnosis(finding))
    }

    fn append(&mut self, index: usize, fact: Fact<'_>) -> Result<()> {
        let line = Line {
            match_key: Cow::Borrowed(&self.store.match_keys[index]),
            fact,
        };
        let json = serde_json::to_string(&line).map_err(Error::internal)?;
        let fields = json.strip_suffix('}').expect("a line is an object");
        let json = format!("{fields}{CHECKSUM}{}\"}}\n", checksum(fields));
        self.file.write_all(json.as_bytes()).writing(&self.path)
    }
}
