//! A user's own strategy, with what is known of it before it plays.

use crate::checked_build::Source;
use std::path::Path;
use sweepbox_basics::{escape, files};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::MistakeAt;
use sweepbox_engine::games::SourceLanguage;
use sweepbox_engine::hosts::wasm::checks::SourceTexts;
use sweepbox_engine::matches::{Code, Strategy};
use sweepbox_toolchain::Build;

pub struct Candidate {
    pub strategy: Strategy,
    /// Given if it is C or C++ that can be built again with checks.
    pub source: Option<Source>,
    /// What the compiler's warnings point at.
    pub warned_of: Vec<MistakeAt>,
    /// Ways in which what is graded may differ from it.
    pub handing_in: Vec<Finding>,
}

impl From<Strategy> for Candidate {
    fn from(strategy: Strategy) -> Self {
        Self {
            strategy,
            source: None,
            warned_of: Vec::new(),
            handing_in: Vec::new(),
        }
    }
}

impl Candidate {
    /// If it is C or C++.
    pub fn texts(&self) -> Option<&SourceTexts> {
        let of_source = self.source.as_ref().and_then(Source::texts);
        of_source.or(self.strategy.code.sources())
    }

    /// Gives its lines of source to a finding that lacks them.
    pub(super) fn quote(&self, finding: &mut Finding) {
        if let Some(texts) = self.texts() {
            finding.quote(texts);
        }
    }

    /// Grading raises no limit for a module that has checks.
    pub fn treat_as_handed_in(&mut self) {
        if let Code::Checked(module) = &self.strategy.code {
            self.strategy.code = Code::module(module.bytes.clone());
            self.handing_in.push(Finding::HasChecks);
        }
    }
}

/// Of the files that a build used.
pub fn findings_of_build(build: &Build) -> Vec<Finding> {
    let names = |files: &[String]| files.iter().map(|file| escape::name(file)).collect();
    let mut findings = Vec::new();
    if !build.outside.is_empty() {
        let files = names(&build.outside);
        findings.push(Finding::FilesOutside { files });
    }
    if !build.beside.is_empty() {
        let files = names(&build.beside);
        findings.push(Finding::FilesBeside { files });
    }
    findings
}

/// A finding if source of the same name as `module` lies beside it, and was saved later.
pub fn stale_module(module: &Path) -> Option<Finding> {
    let saved = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let built = saved(module)?;
    let folder = module.parent()?;
    let mut sources = files::list(&Path::new(".").join(folder)).ok()?;
    sources.retain(|path| {
        path.file_stem() == module.file_stem()
            && SourceLanguage::of(&path.to_string_lossy()).is_some()
    });
    // A Cargo project's module is built into its top folder.
    sources.extend(Some(folder.join("src/lib.rs")).filter(|_| sources.is_empty()));

    // Unpacking or copying both files leaves them a moment apart, in either order.
    const MOMENT: std::time::Duration = std::time::Duration::from_millis(100);
    let newer = sources
        .iter()
        .find(|source| saved(source) > Some(built + MOMENT))?;
    let shown = |path: &Path| escape::name(&files::name_of(path.strip_prefix(".").unwrap_or(path)));
    Some(Finding::StaleModule {
        module: shown(module),
        source: shown(newer),
    })
}
