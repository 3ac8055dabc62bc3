//! The instructor's own files: the rubric, the adjustments and the worksheet.

use super::adjustments::{Adjustments, Identity};
use super::output::OutputFolder;
use super::rubric::{MAX_RUBRIC_BYTES, Rubric};
use super::settings::MarkSettings;
use super::systems::Layout;
use super::worksheet::Worksheet;
use crate::basics::{files, hash::sha256_hex, table::MAX_TABLE_BYTES, text};
use crate::errors::{FileKind, Result};
use std::path::Path;

pub struct Inputs {
    pub rubric: Rubric,
    pub adjustments: Adjustments,
    pub worksheet: Option<Worksheet>,
    pub files: InputFiles,
}

/// The bytes that an output folder keeps, for later runs to use.
pub struct InputFiles {
    pub rubric: Vec<u8>,
    pub adjustments: Vec<u8>,
}

impl Inputs {
    /// Each file is the one named, or else that of the first of `kept_in` that
    /// has it, or else the default.
    pub fn read(
        settings: &MarkSettings,
        rubric: Option<&Path>,
        kept_in: &[&Path],
        roster: &[Identity<'_>],
        layout: Layout,
    ) -> Result<Self> {
        let worksheet = settings
            .worksheet
            .as_ref()
            .map(|given| Worksheet::read(given, layout))
            .transpose()?;
        let find = |named: Option<&Path>, name: &str| {
            let mut kept = kept_in.iter().map(|folder| folder.join(name));
            named
                .map(Path::to_owned)
                .or_else(|| kept.find(|path| path.exists()))
        };

        let (rubric, rubric_bytes) = match find(rubric, OutputFolder::RUBRIC) {
            Some(path) => {
                let bytes = files::read(&path, MAX_RUBRIC_BYTES, FileKind::Rubric)?;
                let file = files::name_of(&path);
                (Rubric::parse(&text::decode(&bytes, &file)?, &file)?, bytes)
            }
            None => (Rubric::default(), settings.default_rubric.clone().into()),
        };
        let (adjustments, adjustments_bytes) =
            match find(settings.adjustments.as_deref(), OutputFolder::ADJUSTMENTS) {
                Some(path) => {
                    let bytes = files::read(&path, MAX_TABLE_BYTES, FileKind::Table)?;
                    let file = files::name_of(&path);
                    let ids: Vec<&str> = roster.iter().map(|student| student.id).collect();
                    (
                        Adjustments::parse(&text::decode(&bytes, &file)?, &file, &ids, rubric.cap)?,
                        bytes,
                    )
                }
                None => (
                    Adjustments::default(),
                    Adjustments::blank_file(roster, settings.csv_style),
                ),
            };
        let files = InputFiles {
            rubric: rubric_bytes,
            adjustments: adjustments_bytes,
        };
        Ok(Self {
            rubric,
            adjustments,
            worksheet,
            files,
        })
    }

    pub fn keep_in(&self, folder: &OutputFolder) -> Result<()> {
        folder.keep_input(OutputFolder::RUBRIC, &self.files.rubric)?;
        folder.keep_input(OutputFolder::ADJUSTMENTS, &self.files.adjustments)
    }
}

impl InputFiles {
    /// A file that the folder lacks is empty.
    pub fn kept_in(folder: &Path) -> Self {
        let read = |name| std::fs::read(folder.join(name)).unwrap_or_default();
        Self {
            rubric: read(OutputFolder::RUBRIC),
            adjustments: read(OutputFolder::ADJUSTMENTS),
        }
    }

    /// Machines in different languages write the default rubric with different
    /// comments, and it is still the same rubric.
    pub fn rubric_without_comments(&self) -> Vec<u8> {
        let lines = self.rubric.split_inclusive(|&byte| byte == b'\n');
        lines
            .filter(|line| !line.starts_with(b"#"))
            .flatten()
            .copied()
            .collect()
    }

    /// The same for all shards of one run.
    pub fn hash(&self) -> String {
        self.hash_with(&self.rubric_without_comments())
    }

    /// What the first release's shards hold in place of [`Self::hash`].
    pub fn hash_with_comments(&self) -> String {
        self.hash_with(&self.rubric)
    }

    fn hash_with(&self, rubric: &[u8]) -> String {
        let files = [
            (OutputFolder::RUBRIC, rubric),
            (OutputFolder::ADJUSTMENTS, &self.adjustments),
        ];
        sha256_hex(serde_json::to_vec(&files).expect("text and bytes can be written"))
    }
}
