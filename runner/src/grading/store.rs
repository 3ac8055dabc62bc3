//! Results of matches, stored under all that decides them, so that none is played twice.
//!
//! Each module has a file for each engine and conditions, and in it a line of JSON for each fill. Lines are
//! only appended, so a kill can damage nothing but the last, which is then ignored and played again.

use super::{diagnose::Finding, tally::Summary};
use crate::basics::{files, hash::sha256_hex};
use crate::hosts::{Status, wasm::ENGINE};
use crate::matches::Conditions;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

pub struct Store {
    pub folder: PathBuf,
    pub fill_hashes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    fill: Cow<'a, str>,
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
    /// `None` if the first fill has not been diagnosed.
    pub diagnosis: Option<Option<Finding>>,
}

impl Store {
    /// Also returns what is known of each of the first `fills` fills.
    pub fn open(
        &self,
        module: &[u8],
        conditions: &Conditions,
        fills: usize,
    ) -> Result<(Ledger<'_>, Vec<Option<Summary>>)> {
        let key = sha256_hex(serde_json::to_vec(&(
            ENGINE,
            conditions,
            sha256_hex(module),
        ))?);
        let path = self.folder.join(key + ".jsonl");
        let mut lines = Vec::new();
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&path)
            .and_then(|mut file| {
                file.read_to_end(&mut lines)?;
                if lines.last().is_some_and(|&last| last != b'\n') {
                    file.write_all(b"\n")?;
                }
                Ok(file)
            });
        let file = file.map_err(|error| files::cannot_write(&path, error))?;
        let lines = lines
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice::<Line<'_>>(line).ok());
        let (mut known, mut diagnosis) = (HashMap::new(), None);
        for Line { fill, fact } in lines {
            match fact {
                Fact::Result(result) => drop(known.insert(fill, result)),
                Fact::Diagnosis(finding) if fill == self.fill_hashes[0] => {
                    diagnosis = Some(finding)
                }
                Fact::Diagnosis(_) => {}
            }
        }
        let known = self.fill_hashes[..fills]
            .iter()
            .map(|fill| known.get(&**fill).map(|result| (**result).clone()))
            .collect();
        Ok((
            Ledger {
                store: self,
                path,
                file,
                diagnosis,
            },
            known,
        ))
    }
}

impl Ledger<'_> {
    pub fn add(&mut self, fill: usize, summary: &Summary) -> Result<()> {
        // A timeout may say more about the machine than about the module.
        if summary.outcome.status == Status::Timeout {
            return Ok(());
        }
        self.append(fill, Fact::Result(Cow::Borrowed(summary)))
    }

    pub fn add_diagnosis(&mut self, finding: Option<Finding>) -> Result<()> {
        self.append(0, Fact::Diagnosis(finding))
    }

    fn append(&mut self, fill: usize, fact: Fact<'_>) -> Result<()> {
        let line = serde_json::to_string(&Line {
            fill: Cow::Borrowed(&self.store.fill_hashes[fill]),
            fact,
        })? + "\n";
        self.file
            .write_all(line.as_bytes())
            .map_err(|error| files::cannot_write(&self.path, error))
    }
}
