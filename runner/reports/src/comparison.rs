//! Strategies side by side, as `compare` reports them.

use crate::columns::table;
use crate::commands::Rerun;
use sweepbox_basics::{Explain, Words, escape, paragraph, say, units};
use sweepbox_engine::faults::{FaultReport, Status, StrategyOutput};
use sweepbox_engine::games::MatchSet;
use sweepbox_engine::matches::{Code, Strategy};
use sweepbox_trials::compare::Contender;
use sweepbox_trials::par::Par;
use sweepbox_trials::statistics::{Paired, Verdict};
use sweepbox_trials::{FirstFault, Tally};

pub struct ComparisonReport<'a> {
    pub strategies: &'a [Strategy],
    /// One for each strategy.
    pub contenders: &'a [Contender],
    pub fills: &'a dyn MatchSet,
    pub par: Option<Par>,
    pub rerun: Rerun,
    pub words: &'a Words,
}

/// Ends a sentence about a gap that is too close to call.
pub fn what_would_tell(gap: &Paired, words: &Words) -> String {
    match (gap.fills_needed, gap.ci95) {
        (Some(fills), _) => say!(words, "tell-more-fills", fills),
        (None, None) => say!(words, "tell-one-fill"),
        (None, Some(_)) if gap.wins == 0 => say!(words, "tell-same-scores"),
        (None, Some(_)) => say!(words, "tell-same-totals"),
    }
}

impl ComparisonReport<'_> {
    pub fn text(&self) -> String {
        let words = self.words;
        let entries = || self.strategies.iter().zip(self.contenders);
        let heading = say!(words, "compare-heading", fills = self.fills.count());
        let rows = entries().map(|(strategy, contender)| self.row(strategy, contender));
        let verdicts = entries().filter_map(|(strategy, contender)| {
            Some(self.verdict(strategy, contender.vs_first.as_ref()?))
        });
        let worst = entries()
            .flat_map(|(strategy, contender)| self.worst_matches(strategy, &contender.tally));
        let losses = entries().filter_map(|(strategy, contender)| {
            let lost = contender.tally.lost?;
            Some(say!(
                words,
                "compare-lost",
                name = escape::line(&strategy.name),
                overlap = lost.overlap.round(),
                left = lost.left.round()
            ))
        });
        let defeats = entries().flat_map(|(strategy, contender)| self.defeats(strategy, contender));
        let paragraphs = [
            paragraph([heading, table(self.header(), rows, 1)]),
            paragraph(self.legend()),
            paragraph(verdicts),
            paragraph(losses),
            paragraph(worst),
            paragraph(defeats),
        ];
        paragraphs
            .into_iter()
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// A custom game may have so few points that the tenths matter.
    fn decimals(&self) -> usize {
        self.fills.game().custom().is_some().into()
    }

    fn points(&self, amount: f64) -> String {
        self.words.number(format!("{amount:.*}", self.decimals()))
    }

    fn header(&self) -> Vec<String> {
        let words = self.words;
        let mut header = vec![
            say!(words, "column-strategy"),
            say!(words, "column-mean"),
            say!(words, "column-spread"),
            say!(words, "column-faults"),
            say!(words, "column-fuel"),
        ];
        header.extend(self.par.map(|_| say!(words, "column-of-par")));
        if self.strategies.len() > 1 {
            header.extend([
                say!(words, "column-vs-first"),
                say!(words, "column-interval"),
                say!(words, "column-record"),
            ]);
        }
        header
    }

    /// What the columns mean.
    fn legend(&self) -> Vec<String> {
        let words = self.words;
        let mut lines = vec![say!(words, "compare-legend")];
        lines.extend(self.par.map(|_| say!(words, "compare-legend-par")));
        if self.strategies.len() > 1 {
            lines.push(say!(words, "compare-legend-gap"));
        }
        lines
    }

    fn row(
        &self,
        strategy: &Strategy,
        Contender {
            tally,
            spread,
            vs_first,
            ..
        }: &Contender,
    ) -> Vec<String> {
        let words = self.words;
        let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".into());
        let mut row = vec![
            escape::line(&strategy.name),
            words.tenths(tally.mean()),
            or_dash(spread.map(|spread| self.points(spread))),
            tally.faults.to_string(),
            or_dash(tally.fuel.map(|fuel| words.fuel(fuel.total))),
        ];
        row.extend(
            self.par
                .map(|par| words.percent(par.share(tally.total()), 1)),
        );
        if let Some(gap) = vs_first {
            let interval = gap.ci95.map(|ends| {
                let [low, high] =
                    ends.map(|end| words.number(format!("{end:+.*}", self.decimals())));
                say!(words, "compare-interval", low, high)
            });
            row.push(words.number(format!("{:+.1}", gap.mean_diff)));
            row.push(or_dash(interval));
            row.push(format!("{}/{}/{}", gap.wins, gap.ties, gap.losses));
        }
        row
    }

    fn verdict(&self, strategy: &Strategy, gap: &Paired) -> String {
        let words = self.words;
        let name = escape::line(&strategy.name);
        let first = escape::line(&self.strategies[0].name);
        let points = units::rounded(gap.mean_diff.abs(), self.decimals() as u8);
        match gap.verdict {
            Verdict::Better => say!(words, "compare-better", name, first, points),
            Verdict::Worse => say!(words, "compare-worse", name, first, points),
            Verdict::TooClose => say!(
                words,
                "compare-too-close",
                name,
                first,
                why = what_would_tell(gap, words)
            ),
        }
    }

    /// The biggest loss of `strategy` to the first, and of the first to it, each with the
    /// command that plays both. A built-in's loss to the user's own teaches nothing.
    fn defeats(&self, strategy: &Strategy, contender: &Contender) -> Vec<String> {
        let first = &self.strategies[0];
        let defeats = [
            (strategy, first, contender.biggest_loss),
            (first, strategy, contender.biggest_win),
        ];
        let mut lines = Vec::new();
        for (loser, rival, gap) in defeats {
            let game = self.fills.game();
            let teaches = !loser.is_built_in(game) || rival.is_built_in(game);
            let can_start = |one: &Strategy| !matches!(one.code, Code::Refused(_));
            let Some(gap) = gap.filter(|_| teaches && can_start(loser)) else {
                continue;
            };
            lines.push(say!(
                self.words,
                "compare-biggest-loss",
                name = escape::line(&loser.name),
                rival = escape::line(&rival.name),
                fill = gap.index + 1,
                points = gap.points
            ));
            let fill = self.fills.argument(gap.index);
            let against = format!("{fill} --vs {}", escape::shell_path(&rival.argument));
            lines.push(format!("  {}", self.rerun.run(&loser.argument, &against)));
        }
        lines
    }

    /// The first fault and the lowest score, each with the command that shows it.
    fn worst_matches(&self, strategy: &Strategy, tally: &Tally) -> Vec<String> {
        let words = self.words;
        let name = &escape::line(&strategy.name);
        let command = |index| {
            format!(
                "  {}",
                self.rerun
                    .run(&strategy.argument, &self.fills.argument(index))
            )
        };
        let mut lines = Vec::new();
        if let Some(FirstFault { index, incident }) = &tally.first_fault {
            let report = FaultReport::of_incident(incident, StrategyOutput::Shown);
            let headline = report.headline(words);
            if incident.fault.status == Status::Rejected {
                let hint = report.explain(words).hint_line(words);
                return vec![
                    say!(words, "compare-rejected", name, headline),
                    format!("  {hint}"),
                ];
            }
            lines.push(say!(
                words,
                "compare-first-fault",
                name,
                fill = index + 1,
                headline
            ));
            lines.push(command(*index));
        }
        if tally.unplayed > 0 {
            let fills = tally.unplayed;
            lines.push(say!(words, "compare-unplayed", name, fills));
        }
        let worst = tally.worst_match();
        let fill = worst + 1;
        let score = tally.scores[worst];
        lines.push(say!(words, "compare-worst", name, fill, score));
        lines.push(command(worst));
        lines
    }
}
