//! A share of a class, graded apart from the others.

use crate::assess::Assessment;
use crate::output::{FolderMistake, OutputFolder, read_json};
use crate::share::Share;
use serde::{Deserialize, Serialize};
use std::path::Path;
use sweepbox_basics::{BadInput, Error, Result, files, sha256_hex};

/// Written last, so a folder that has one is finished.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub share: Share,
    /// A hash of the whole class's files.
    pub class: String,
    /// Whether source was compiled.
    pub builds: bool,
    /// Of the scores. Shard 1 may lack it.
    #[serde(default)]
    pub checksum: Option<String>,
    pub assessment: Assessment,
}

impl Shard {
    pub fn write(&self, folder: &OutputFolder) -> Result<()> {
        let json = serde_json::to_vec(self).map_err(Error::internal)?;
        files::write(&folder.path(OutputFolder::SHARD), json)
    }

    /// `None` if `folder` holds no finished shard.
    pub fn read(folder: &Path) -> Result<Option<Self>, BadInput> {
        let path = folder.join(OutputFolder::SHARD);
        let shard: Option<Self> = read_json(&path)?;
        if let Some(Self {
            checksum: Some(checksum),
            assessment,
            ..
        }) = &shard
            && *checksum != Self::checksum_of(assessment)
        {
            let file = files::name_of(&path);
            return Err(FolderMistake::ScoresChanged { file }.into());
        }
        Ok(shard)
    }

    pub fn checksum_of(assessment: &Assessment) -> String {
        let entries = assessment.entries.iter();
        let of_entries = entries.map(|entry| (&*entry.submission.id, &*entry.tally.scores));
        let nameless = assessment.nameless.iter();
        let of_nameless = nameless.map(|erased| ("", erased.contender().scores));
        let scores = Vec::from_iter(of_entries.chain(of_nameless));
        sha256_hex(serde_json::to_vec(&scores).expect("text and numbers can be written"))
    }
}
