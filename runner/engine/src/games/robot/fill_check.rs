//! What `check --fill` tries on the output of a student's generator.

use crate::games::robot::{Bias, MAX_FILL_BYTES, bias, parse_strictly};
use serde::Serialize;
use std::path::Path;
use sweepbox_basics::{
    BadInput, Explain, Explanation, Result, Words, files, message, say, text, worded,
};

pub enum FillCheck {
    Passed(Vec<FillFinding>),
    Failed(BadInput),
}

worded! {
    #[derive(Serialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum FillFinding: Explain(words) {
        NotAscii => "generator-not-ascii",
        #[serde(untagged)]
        Biased(bias: Bias) => { biased(bias, words) },
    }
}

/// A file that cannot be read as text is an error, not a failed check.
pub fn check_fill(path: &Path) -> Result<FillCheck> {
    let bytes = files::read(path, MAX_FILL_BYTES, message!("kind-fill"))?;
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

fn biased(bias: &Bias, words: &Words) -> Explanation {
    let Explanation { message, hint } = bias.explain(words);
    Explanation::new(say!(words, "generator-biased", sign = message), hint)
}
