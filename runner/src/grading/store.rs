//! Results of matches, stored under all that decides them, so that none is played twice.
//!
//! Each module has a file for each engine and conditions, and in it a line of JSON for each fill. Lines are
//! only appended, so a kill can damage nothing but the last, which is then ignored and played again.

use super::tally::Summary;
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
    result: Cow<'a, Summary>,
}

/// One module's file.
pub struct Ledger<'a> {
    store: &'a Store,
    path: PathBuf,
    file: File,
}

impl Store {
    /// Also returns what is known of each of the first `fills` fills.
    pub fn open(
        &self,
        module: &[u8],
        conditions: &Conditions,
        fills: usize,
    ) -> Result<(Ledger<'_>, Vec<Option<Summary>>)> {
        let key = sha256_hex(serde_json::to_vec(&(ENGINE, conditions, sha256_hex(module)))?);
        let path = self.folder.join(key + ".jsonl");
        let mut lines = Vec::new();
        let file = File::options().read(true).append(true).create(true).open(&path).and_then(|mut file| {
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
        let known: HashMap<_, _> = lines.map(|line| (line.fill, line.result)).collect();
        let known = self.fill_hashes[..fills]
            .iter()
            .map(|fill| known.get(&**fill).map(|result| (**result).clone()))
            .collect();
        Ok((Ledger { store: self, path, file }, known))
    }
}

impl Ledger<'_> {
    pub fn add(&mut self, fill: usize, summary: &Summary) -> Result<()> {
        // A timeout may say more about the machine than about the module.
        if summary.outcome.status == Status::Timeout {
            return Ok(());
        }
        self.append(&Line {
            fill: Cow::Borrowed(&self.store.fill_hashes[fill]),
            result: Cow::Borrowed(summary),
        })
    }

    fn append(&mut self, line: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(line)? + "\n";
        self.file.write_all(line.as_bytes()).map_err(|error| files::cannot_write(&self.path, error))
    }
}
