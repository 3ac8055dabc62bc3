//! The pages for students: the leaderboard, and each one's feedback.

use super::html::{Figures, with_code};
use super::student::pseudonym;
use super::{arithmetic, remarks};
use crate::basics::escape;
use crate::course::{MarkedClass, Setback, Standing};
use crate::reports::build_log;
use crate::reports::commands::{Rerun, fill_of_seed};
use crate::reports::fault::{FaultReport, StrategyOutput};
use crate::reports::language::{Explain, Words, say};
use askama::Template;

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

#[derive(Template)]
#[template(path = "feedback.html")]
struct Feedback<'a> {
    class: &'a MarkedClass,
    words: &'a Words,
    standing: &'a Standing,
    title: String,
    figures: Figures,
    /// Sentences on how the mark came about, and on what was played.
    facts: Vec<String>,
    notes: Vec<remarks::Note>,
    trouble: Option<Trouble>,
    /// Plays the match of the fault, or the worst, if the seed is shared.
    command: Option<String>,
}

/// Why a submission was not played, or its first fault.
struct Trouble {
    heading: String,
    report: String,
    compiler_log: Vec<String>,
    board: Option<String>,
}

impl Handout<'_> {
    fn shared_seed(&self) -> Option<&str> {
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
                escape::name(&standing.assessed.submission.name)
            },
            figures: Figures::of(class, standing, words),
        };
        let played = class
            .standings
            .iter()
            .filter(|standing| standing.assessed.was_played() && standing.place.is_some());
        let mut rows: Vec<LeaderboardRow> = played.map(row).collect();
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

    pub fn feedback(&self, standing: &Standing) -> askama::Result<String> {
        let Self { class, words, .. } = *self;
        let assessed = &standing.assessed;
        let command = self
            .shared_seed()
            .filter(|_| assessed.was_played())
            .map(|seed| {
                let fill = fill_of_seed(seed, Some(assessed.tally.match_to_watch() as u64 + 1));
                Rerun::under(class.manifest.conditions).run("strategy.wasm", &fill)
            });
        let feedback = Feedback {
            class,
            words,
            standing,
            title: say!(
                words,
                "feedback-title",
                name = escape::name(&assessed.submission.name)
            ),
            figures: Figures::of(class, standing, words),
            facts: self
                .how_marked(standing)
                .into_iter()
                .chain(standing.comment.clone())
                .chain(self.what_was_played(standing))
                .collect(),
            notes: remarks::notes(standing, words),
            trouble: assessed
                .setback()
                .map(|setback| self.trouble(&setback, standing)),
            command,
        };
        feedback.render()
    }

    fn how_marked(&self, standing: &Standing) -> Option<String> {
        let words = self.words;
        standing.mark?;
        if standing.override_reason.is_some() {
            return Some(say!(words, "feedback-overridden"));
        }
        arithmetic::line(self.class, standing, words)
    }

    fn what_was_played(&self, standing: &Standing) -> Vec<String> {
        let Self { class, words, .. } = *self;
        let assessed = &standing.assessed;
        let mut facts = Vec::new();
        if let Some(file) = assessed.submission.file.as_deref().map(escape::name) {
            facts.push(match &assessed.submission.compiler {
                Some(compiler) => say!(words, "feedback-file-built", file, compiler),
                None => say!(words, "feedback-file", file),
            });
        }
        if !assessed.was_played() {
            return facts;
        }
        facts.push(remarks::what_everyone_played(class, words));
        facts.extend(class.par.map(|_| say!(words, "par-meaning")));
        if class.manifest.pseudonyms {
            facts.push(say!(
                words,
                "feedback-pseudonym",
                pseudonym = pseudonym(class, standing)
            ));
        }
        if let Some(fuel) = assessed
            .tally
            .fuel
            .filter(|_| assessed.tally.moves.is_some())
        {
            let limits = class.manifest.conditions.limits;
            facts.push(say!(
                words,
                "feedback-fuel",
                mean = words.fuel(fuel.total),
                limit = words.fuel(limits.fuel),
                peak = words.fuel(fuel.peak),
                move_limit = words.fuel(limits.fuel_per_move),
            ));
        }
        facts
    }

    fn trouble(&self, setback: &Setback<'_>, standing: &Standing) -> Trouble {
        let words = self.words;
        let mut trouble = Trouble {
            heading: say!(words, "feedback-not-played"),
            report: String::new(),
            compiler_log: Vec::new(),
            board: None,
        };
        match setback {
            Setback::NothingToPlay(problem) => {
                trouble.report = problem.explain(words).as_error(words);
                trouble.compiler_log = build_log::lines(&problem.log, words);
            }
            Setback::RunnerFailed(error) => {
                let explanation = error
                    .explain(words)
                    .with_hint(say!(words, "feedback-runner-failed"));
                trouble.report = explanation.as_error(words);
            }
            Setback::Fault(first) => {
                let output = if self.sharing.output {
                    StrategyOutput::Shown
                } else {
                    StrategyOutput::Hidden
                };
                trouble.report = FaultReport::of_incident(&first.incident, output).text(words);
                trouble.board = first.incident.board.map(|board| board.to_string());
                if standing.assessed.was_played() {
                    trouble.heading = say!(words, "feedback-first-fault", fill = first.index + 1);
                }
            }
        }
        trouble
    }
}
