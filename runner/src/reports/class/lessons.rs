//! What a student's page can teach: how they compare with the built-ins, where
//! their points went, what `check` finds, and a match or a game to look at.

use super::remarks;
use crate::basics::escape;
use crate::course::{Coaching, MarkedClass, Standing};
use crate::errors::Result;
use crate::faults::kind_of;
use crate::games::leap::{Puzzles, winning_path};
use crate::matches::GameKind;
use crate::reports::commands::{Rerun, fill_of_seed};
use crate::reports::fault::{FaultReport, StrategyOutput};
use crate::reports::findings::explain_with_place;
use crate::reports::language::{Explanation, Words, say};
use crate::reports::replay_page::{self, ReplayPage};
use crate::reports::{leap, practice};
use crate::trials::check::SEED;
use crate::trials::practice::public_games;
use crate::trials::statistics::{Paired, Verdict};
use crate::trials::{Finding, Tally};

/// For a submission that was played.
pub struct Lessons<'a> {
    pub class: &'a MarkedClass,
    pub standing: &'a Standing,
    pub output: StrategyOutput,
    pub words: &'a Words,
}

/// The student, or a built-in.
pub struct Contender {
    pub name: String,
    pub score: String,
    /// Out of 100.
    pub bar: u32,
    /// `None` for the student.
    pub verdict: Option<String>,
}

pub struct Losses {
    /// The built-in whose points stand beside the student's.
    pub rival: String,
    pub rows: Vec<Loss>,
    pub advice: String,
}

pub struct Loss {
    pub label: String,
    pub own: String,
    pub of_rival: String,
}

pub struct Watch {
    pub page: ReplayPage,
    pub command: String,
}

pub struct WrongGame {
    pub introduction: String,
    /// As a file of one game.
    pub file: String,
    pub truth: String,
    pub command: String,
}

impl Lessons<'_> {
    fn tally(&self) -> &Tally {
        &self.standing.assessed.tally
    }

    pub fn coaching(&self) -> Option<&Coaching> {
        self.standing.assessed.submission.coaching.as_ref()
    }

    /// The student's own file, as a command takes it.
    pub fn own_file(&self) -> String {
        let file = self.standing.assessed.submission.file.as_deref();
        let name = file.and_then(|path| path.rsplit('/').next());
        escape::name(name.unwrap_or("strategy.wasm"))
    }

    fn rerun(&self) -> Rerun {
        Rerun::under(self.class.manifest.conditions)
    }

    /// The best first.
    pub fn contenders(&self) -> Vec<Contender> {
        let Self { class, words, .. } = *self;
        let contender = |name: String, tally: &Tally, verdict| {
            let contender = Contender {
                name,
                score: remarks::score(class, tally.mean(), words),
                bar: (100.0 * tally.mean() / class.exam.mean_points()).round() as u32,
                verdict,
            };
            (tally.total(), contender)
        };
        let mut all = vec![contender(say!(words, "feedback-you"), self.tally(), None)];
        for (landmark, gap) in class.landmarks.iter().zip(&self.standing.versus) {
            let verdict = Some(self.verdict(gap));
            all.push(contender(landmark.name.clone(), &landmark.tally, verdict));
        }
        all.sort_by_key(|(total, _)| std::cmp::Reverse(*total));
        all.into_iter().map(|(_, contender)| contender).collect()
    }

    fn verdict(&self, gap: &Paired) -> String {
        let words = self.words;
        let by = remarks::score(self.class, gap.mean_diff.abs(), words);
        match gap.verdict {
            Verdict::Better => say!(words, "versus-better", by),
            Verdict::Worse => say!(words, "versus-worse", by),
            Verdict::TooClose if gap.wins + gap.losses == 0 => say!(words, "versus-same"),
            Verdict::TooClose => say!(words, "versus-too-close"),
        }
    }

    /// `None` for the leap game, and for results that the first release stored.
    pub fn losses(&self) -> Option<Losses> {
        let Self { class, words, .. } = *self;
        let parts = |tally: &Tally| {
            let lost = tally.lost?;
            let dropped = tally.mean() + lost.overlap + lost.left;
            let unplayed = (class.exam.mean_points() - dropped).max(0.0);
            Some([tally.mean(), lost.overlap, lost.left, unplayed])
        };
        let own = parts(self.tally())?;
        let rival = class.landmarks.iter().max_by_key(|one| one.tally.total())?;
        let of_rival = parts(&rival.tally);
        let labels = [
            say!(words, "points-collected"),
            say!(words, "points-overlap"),
            say!(words, "points-left"),
            say!(words, "points-after-failure"),
        ];
        let points = |amount: f64| words.number(format!("{amount:.1}"));
        let rows = labels.into_iter().enumerate().map(|(index, label)| Loss {
            label,
            own: points(own[index]),
            of_rival: of_rival.map(|all| points(all[index])).unwrap_or_default(),
        });
        let has_failed = self.tally().faults > 0;
        Some(Losses {
            rival: rival.name.clone(),
            rows: rows.take(if has_failed { 4 } else { 3 }).collect(),
            advice: if has_failed {
                say!(words, "points-advice-failure")
            } else {
                say!(words, "points-advice-overlap")
            },
        })
    }

    /// Without those that the page has already told of.
    pub fn findings(&self) -> Vec<Explanation> {
        let words = self.words;
        let Some(coaching) = self.coaching() else {
            return Vec::new();
        };
        let tally = self.tally();
        let is_told = |finding: &Finding| match finding {
            Finding::MissedGames { .. } => {
                tally.scores.contains(&0) && coaching.wrong_game.is_some()
            }
            _ => tally.finding.as_ref().map(kind_of) == Some(kind_of(finding)),
        };
        let findings = coaching.findings.iter().map(|found| &found.finding);
        let mut lines: Vec<Explanation> = findings
            .filter(|finding| !is_told(finding))
            .map(|finding| explain_with_place(finding, words))
            .collect();

        let first = tally.first_fault.as_ref();
        let told = first.map(|first| kind_of(&first.incident.fault));
        for public in &coaching.faults {
            if told == Some(kind_of(&public.incident.fault)) {
                continue;
            }
            let report = FaultReport::of_incident(&public.incident, self.output);
            lines.push(practice::fault_on(&public.situation, &report, words));
        }
        lines
    }

    pub fn watch(&self) -> Result<Option<Watch>> {
        let Some(public) = self.coaching().and_then(|one| one.to_watch.as_ref()) else {
            return Ok(None);
        };
        let played = public.played(self.own_file(), self.class.manifest.conditions);
        let fill = fill_of_seed(SEED, Some(public.number));
        Ok(Some(Watch {
            command: self.rerun().run(&played.name, &fill),
            page: replay_page::page(&[played], self.words)?,
        }))
    }

    /// How many leap games were not answered rightly. `None` if all were.
    pub fn wrong_answers(&self) -> Option<String> {
        let tally = self.tally();
        let played = &tally.scores[..tally.scores.len() - tally.unplayed];
        let wrong = played.iter().filter(|score| **score == 0).count();
        let games = tally.scores.len();
        let is_leap = self.class.rubric.game == GameKind::Leap;
        (is_leap && wrong > 0).then(|| say!(self.words, "feedback-wrong-answers", wrong, games))
    }

    /// The class's own games stay secret, since a resubmission is graded on them.
    pub fn wrong_public_game(&self) -> Option<WrongGame> {
        let words = self.words;
        let index = self.coaching()?.wrong_game?;
        let puzzles = public_games();
        let puzzle = (index < puzzles.count()).then(|| puzzles.get(index))?;
        let mut alone = Puzzles::default();
        alone.push(puzzle);
        let game = leap::heading(index, puzzle, words);
        Some(WrongGame {
            introduction: say!(words, "feedback-wrong-public-game", game),
            file: alone.to_string(),
            truth: match winning_path(puzzle) {
                Some(path) => say!(words, "feedback-way-out", cells = leap::cells_of(&path)),
                None => say!(words, "feedback-no-way-out"),
            },
            command: self.rerun().trace_leap(&self.own_file(), "data.txt"),
        })
    }
}
