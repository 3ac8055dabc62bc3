//! What a student's page can teach: how they compare with the built-ins, where
//! their points went, what `check` finds, and a match or a game to look at.

use super::remarks;
use crate::commands::Rerun;
use crate::practice::Told;
use crate::replay_page::{self, ReplayPage};
use sweepbox_basics::{Result, Words, escape, say};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::{FaultReport, StrategyOutput, kind_of};
use sweepbox_engine::games::{Scoring, ToSee, WrongAnswer};
use sweepbox_grading::{Coaching, MarkedClass, Standing};
use sweepbox_trials::Tally;
use sweepbox_trials::statistics::{Paired, Verdict};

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

    /// For the student's own file.
    pub fn command(&self, to_see: ToSee<'_>) -> String {
        let rubric = &self.class.rubric;
        Rerun::under(rubric).command(rubric.game, &self.own_file(), to_see)
    }

    pub fn public_command(&self, number: Option<u64>) -> String {
        self.command(ToSee::Public { number })
    }

    /// The best first.
    pub fn contenders(&self) -> Vec<Contender> {
        let Self { class, words, .. } = *self;
        let means = class.baselines.iter().map(|one| one.tally.mean());
        let highest = means
            .chain([self.tally().mean()])
            .fold(f64::MIN_POSITIVE, f64::max);
        let whole = class.matches.mean_points().unwrap_or(highest);
        let contender = |name: String, tally: &Tally, verdict| {
            let contender = Contender {
                name,
                score: remarks::score(class, tally.mean(), words),
                bar: (100.0 * tally.mean() / whole).round() as u32,
                verdict,
            };
            (tally.total(), contender)
        };
        let mut all = vec![contender(say!(words, "feedback-you"), self.tally(), None)];
        for (baseline, gap) in class.baselines.iter().zip(&self.standing.versus) {
            let verdict = Some(self.verdict(gap));
            all.push(contender(baseline.name.clone(), &baseline.tally, verdict));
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

    /// `None` where the results do not tell what was lost.
    pub fn losses(&self) -> Option<Losses> {
        let Self { class, words, .. } = *self;
        let parts = |tally: &Tally| {
            let lost = tally.lost?;
            let dropped = tally.mean() + lost.overlap + lost.left;
            let unplayed = (class.matches.mean_points()? - dropped).max(0.0);
            Some([tally.mean(), lost.overlap, lost.left, unplayed])
        };
        let own = parts(self.tally())?;
        let rival = class.baselines.iter().max_by_key(|one| one.tally.total())?;
        let of_rival = parts(&rival.tally);
        let labels = [
            say!(words, "points-collected"),
            say!(words, "points-overlap"),
            say!(words, "points-left"),
            say!(words, "points-after-failure"),
        ];
        let rows = labels.into_iter().enumerate().map(|(index, label)| Loss {
            label,
            own: words.tenths(own[index]),
            of_rival: of_rival
                .map(|all| words.tenths(all[index]))
                .unwrap_or_default(),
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
    pub fn findings(&self) -> Vec<Told> {
        let words = self.words;
        let Some(coaching) = self.coaching() else {
            return Vec::new();
        };
        let tally = self.tally();
        let is_told = |finding: &Finding| {
            if finding.quotes_a_match() {
                tally.scores.contains(&0) && coaching.wrong_game.is_some()
            } else {
                tally.finding.as_ref().map(kind_of) == Some(kind_of(finding))
            }
        };
        let findings = coaching.findings.iter().map(|found| &found.finding);
        let mut lines: Vec<Told> = findings
            .filter(|finding| !is_told(finding))
            .map(|finding| Told::of_finding(finding, words))
            .collect();

        let first = tally.first_fault.as_ref();
        let told = first.map(|first| kind_of(&first.incident.fault));
        for public in &coaching.faults {
            let has_values = public.incident.fault.evidence.is_some();
            if told == Some(kind_of(&public.incident.fault)) && !has_values {
                continue;
            }
            let report = FaultReport::of_incident(&public.incident, self.output);
            lines.push(Told::of_fault(&public.situation, &report, words));
        }
        lines
    }

    pub fn watch(&self) -> Result<Option<Watch>> {
        let Some(public) = self.coaching().and_then(|one| one.to_watch.as_ref()) else {
            return Ok(None);
        };
        let Some(timeline) = public.timeline(self.own_file(), &self.class.rubric, self.words)
        else {
            return Ok(None);
        };
        Ok(Some(Watch {
            command: self.public_command(Some(public.number)),
            page: replay_page::page(&[timeline], self.words)?,
        }))
    }

    /// How many matches were not answered rightly. `None` if all were.
    pub fn wrong_answers(&self) -> Option<String> {
        let tally = self.tally();
        let played = &tally.scores[..tally.scores.len() - tally.unplayed];
        let wrong = played.iter().filter(|score| **score == 0).count();
        let games = tally.scores.len();
        let has_answers = self.class.rubric.game.scoring() == Scoring::RightAnswers;
        (has_answers && wrong > 0).then(|| say!(self.words, "feedback-wrong-answers", wrong, games))
    }

    /// The class's own matches stay secret, since a resubmission is graded on them.
    pub fn wrong_public_game(&self) -> Option<WrongAnswer> {
        self.class
            .rubric
            .game
            .wrong_answer(self.coaching()?.wrong_game?, self.words)
    }
}
