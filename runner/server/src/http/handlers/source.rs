//! Source as pages show it: numbered, in colour, and with what was found at each line.

use crate::course::Details;
use askama::Template;
use std::collections::HashSet;
use sweepbox_basics::{Explain, Explanation, Words, escape};
use sweepbox_engine::faults::{FaultReport, StrategyOutput};
use sweepbox_grading::SourceFile;
use sweepbox_reports::practice::Told;
use sweepbox_reports::{build_log, listing};
use sweepbox_toolchain::c;

/// Lines as short as `}` are in every program.
const SHORTEST_TELLING_LINE: usize = 8;

#[derive(Template)]
#[template(path = "listing.html")]
pub struct Listing {
    pub path: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub html: String,
    /// Whether the submission beside it has it too.
    is_shared: bool,
}

/// A finding, a fault or what the compiler said.
pub struct Found {
    /// `file:line`, if one is to blame.
    place: Option<String>,
    pub told: Told,
}

impl Listing {
    pub fn of(path: &str, text: &str) -> Self {
        let line = |html| Line {
            html,
            is_shared: false,
        };
        Self {
            path: path.into(),
            lines: listing::lines(text).into_iter().map(line).collect(),
        }
    }

    pub fn all_of(files: &[SourceFile]) -> Vec<Self> {
        files
            .iter()
            .map(|file| Self::of(&file.path, &file.text))
            .collect()
    }

    /// With the lines marked that `others` have too, whatever their spaces.
    pub fn beside(files: &[SourceFile], others: &[SourceFile]) -> Vec<Self> {
        let bare_lines = |file: &SourceFile| {
            let bare = |line: &str| String::from_iter(line.split_whitespace());
            Vec::from_iter(file.text.lines().map(bare))
        };
        let shared = others.iter().flat_map(bare_lines);
        let shared =
            HashSet::<_>::from_iter(shared.filter(|line| line.len() >= SHORTEST_TELLING_LINE));
        let mut listings = Self::all_of(files);
        for (listing, file) in listings.iter_mut().zip(files) {
            for (line, text) in listing.lines.iter_mut().zip(bare_lines(file)) {
                line.is_shared = shared.contains(&text);
            }
        }
        listings
    }

    pub fn name(&self) -> String {
        escape::name(&self.path)
    }
}

impl Found {
    /// Of the public matches.
    pub fn in_matches(details: &Details, words: &Words) -> Vec<Self> {
        let findings = details.findings().map(|finding| Self {
            place: finding.place().map(Into::into),
            told: Told::of_finding(finding, words),
        });
        let faults = details
            .coaching
            .iter()
            .flat_map(|coaching| &coaching.faults)
            .map(|public| {
                let report = FaultReport::of_incident(&public.incident, StrategyOutput::Shown);
                Self {
                    place: public.incident.fault.own_place().map(Into::into),
                    told: Told::of_fault(&public.situation, &report, words),
                }
            });
        findings.chain(faults).collect()
    }

    /// Why it was not played, and what the compiler said.
    pub fn in_build(details: &Details, words: &Words) -> Vec<Self> {
        let Some(problem) = &details.problem else {
            return Vec::new();
        };
        let said = c::diagnostics_in(&problem.log).into_iter().map(|one| Self {
            place: Some(format!("{}:{}", one.file, one.line)),
            told: Told::from(Explanation::new(
                escape::line(&one.message),
                build_log::meaning(&one, words).unwrap_or_default(),
            )),
        });
        let why = Self {
            place: None,
            told: problem.reason.explain(words).into(),
        };
        [why].into_iter().chain(said).collect()
    }

    /// Its line, if it is in `listing`. A place may leave out the folders of an archive.
    pub fn line_in(&self, listing: &Listing) -> Option<usize> {
        let (file, line) = self.place.as_ref()?.rsplit_once(':')?;
        let is_its_file = listing.path == file || listing.path.ends_with(&format!("/{file}"));
        let line = line
            .parse()
            .ok()
            .filter(|line| (1..=listing.lines.len()).contains(line));
        line.filter(|_| is_its_file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_line_is_shaded_whatever_its_spaces() {
        let file = |text: &str| SourceFile {
            path: "a.c".into(),
            text: text.into(),
        };
        let own = file("int of_my_own;\nint of_both;");
        let other = file("int  of_both;\nint of_theirs;");
        let lines = Listing::beside(&[own], &[other]).remove(0).lines;
        assert_eq!(
            Vec::from_iter(lines.iter().map(|line| line.is_shared)),
            [false, true]
        );
    }
}
