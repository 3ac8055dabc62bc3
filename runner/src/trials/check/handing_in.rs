//! Ways in which what is graded may differ from the source that was checked.

use crate::basics::escape;
use crate::toolchains::{Build, LogLine};
use crate::trials::findings::Finding;

pub fn findings_of_build(build: &Build) -> Vec<Finding> {
    let names = |files: &[String]| files.iter().map(|file| escape::name(file)).collect();
    let mut findings = Vec::new();
    if !build.outside.is_empty() {
        let files = names(&build.outside);
        findings.push(Finding::FilesOutside { files });
    } else if build.log.contains(&LogLine::BuiltBySystem) {
        findings.push(Finding::OnlySystemCompiler);
    }
    if !build.beside.is_empty() {
        let files = names(&build.beside);
        findings.push(Finding::FilesBeside { files });
    }
    findings
}
