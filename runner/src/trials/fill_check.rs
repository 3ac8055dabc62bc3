//! What `check --fill` tries on the output of a student's generator.

use crate::basics::{files, text};
use crate::errors::{BadInput, FileKind, Result};
use crate::games::robot::{Bias, MAX_FILL_BYTES, bias, parse_strictly};
use serde::Serialize;
use std::path::Path;

pub enum FillCheck {
    Passed(Vec<FillFinding>),
    Failed(BadInput),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FillFinding {
    NotAscii,
    #[serde(untagged)]
    Biased(Bias),
}

/// A file that cannot be read as text is an error, not a failed check.
pub fn check_fill(path: &Path) -> Result<FillCheck> {
    let bytes = files::read(path, MAX_FILL_BYTES, FileKind::Fill)?;
    let file = files::name_of(path);
    let fill = match parse_strictly(&text::decode(&bytes, &file)?, &file) {
        Ok(fill) => fill,
        Err(mistake) => return Ok(FillCheck::Failed(mistake)),
    };
    let mut findings = Vec::new();
    if !bytes.is_ascii() || bytes.contains(&0) {
        findings.push(FillFinding::NotAscii);
    }
    findings.extend(bias(&fill).map(FillFinding::Biased));
    Ok(FillCheck::Passed(findings))
}
