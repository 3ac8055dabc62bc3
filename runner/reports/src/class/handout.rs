//! What the files for students may tell, and the one that the whole class sees.

use super::html::Figures;
use super::remarks;
use super::student::pseudonym;
use askama::Template;
use std::collections::HashMap;
use sweepbox_basics::{Words, escape, say};
use sweepbox_engine::faults::StrategyOutput;
use sweepbox_grading::{MarkedClass, Standing, once_a_team};

/// What the pages may tell, that would give the fills away.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    pub seed: bool,
    /// What a strategy last printed before a fault.
    pub output: bool,
}

pub struct Handout<'a> {
    pub class: &'a MarkedClass,
    pub sharing: Sharing,
    pub words: &'a Words,
    /// By id, where students know each other from a leaderboard that is not this grading's.
    pub pseudonyms: Option<&'a HashMap<String, String>>,
}

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct Leaderboard<'a> {
    class: &'a MarkedClass,
    words: &'a Words,
    seed: Option<String>,
    rows: Vec<LeaderboardRow>,
}

struct LeaderboardRow {
    rank: Option<usize>,
    name: String,
    figures: Figures,
}

impl Handout<'_> {
    pub fn output(&self) -> StrategyOutput {
        if self.sharing.output {
            StrategyOutput::Shown
        } else {
            StrategyOutput::Hidden
        }
    }

    pub fn shared_seed(&self) -> Option<&str> {
        self.class
            .manifest
            .seed
            .as_deref()
            .filter(|_| self.sharing.seed)
    }

    pub fn leaderboard(&self) -> askama::Result<String> {
        let Self { class, words, .. } = *self;
        let row = |standing: &Standing| LeaderboardRow {
            rank: standing.rank(),
            name: if class.manifest.pseudonyms {
                pseudonym(class, standing)
            } else {
                let own_name = &standing.assessed.submission.name;
                escape::name(standing.team().unwrap_or(own_name))
            },
            figures: Figures::of(class, standing, words),
        };
        let played = class
            .ranking()
            .filter(|standing| standing.assessed.was_played() && standing.place.is_some());
        let mut rows = Vec::from_iter(once_a_team(played, |one| one.team()).map(row));
        // By the name shown: ties left in the order of real names would give pseudonyms away.
        rows.sort_by(|a, b| a.rank.cmp(&b.rank).then(a.name.cmp(&b.name)));
        Leaderboard {
            class,
            words,
            seed: self.shared_seed().map(escape::shell_word),
            rows,
        }
        .render()
    }
}
