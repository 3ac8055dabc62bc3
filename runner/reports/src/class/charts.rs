//! The report's histograms: of the marks, of the scores, and of the crowd near the top.

use sweepbox_basics::{Words, say};
use sweepbox_engine::games::Scoring;
use sweepbox_grading::MarkedClass;

/// More would leave no room for their counts on a phone.
const MOST_BARS: usize = 25;
const TICKS: usize = 5;

pub struct Histogram {
    pub title: String,
    pub bars: Vec<Bar>,
    /// Evenly spaced, from one end of the axis to the other.
    pub ticks: Vec<String>,
    pub markers: Vec<Marker>,
}

pub struct Bar {
    pub count: usize,
    /// Out of 100.
    pub height: usize,
    pub description: String,
}

/// A line across the chart.
pub struct Marker {
    pub label: String,
    /// From 0 at the left to 100.
    pub position: f64,
}

struct Axis {
    from: f64,
    until: f64,
    bars: usize,
}

pub fn of_class(class: &MarkedClass, words: &Words) -> Vec<Histogram> {
    let rubric = &class.rubric;
    let marks: Vec<f64> = class.standings.iter().filter_map(|one| one.mark).collect();
    let axis = Axis::from_zero(rubric.cap, 20);
    let mut of_marks = axis.histogram(say!(words, "report-marks"), &marks, words);
    let pass = say!(words, "report-pass-line", mark = rubric.pass_mark());
    of_marks
        .markers
        .extend(axis.marker(pass, rubric.pass_mark()));

    let played = class.standings.iter().map(|standing| &standing.assessed);
    let played = played.filter(|assessed| assessed.has_result() && assessed.was_played());
    let means: Vec<f64> = played
        .map(|one| rubric.on_scale(one.tally.mean()))
        .collect();
    let baselines = || {
        let baselines = class.baselines.iter();
        baselines.map(|one| (one.name.clone(), rubric.on_scale(one.tally.mean())))
    };
    let with_baselines = |axis: &Axis, title| Histogram {
        markers: Vec::from_iter(baselines().filter_map(|(name, mean)| axis.marker(name, mean))),
        ..axis.histogram(title, &means, words)
    };
    let mut charts = vec![of_marks];
    if rubric.game.scoring() == Scoring::RightAnswers {
        let title = say!(words, "report-right");
        charts.push(with_baselines(&Axis::from_zero(100.0, 20), title));
        return charts;
    }

    let Some(points) = class.matches.mean_points() else {
        let all = means
            .iter()
            .copied()
            .chain(baselines().map(|(_, mean)| mean));
        let axis = Axis::reaching(all.fold(1.0, f64::max));
        charts.push(with_baselines(&axis, say!(words, "report-means")));
        return charts;
    };
    let whole = Axis::from_zero(points, MOST_BARS);
    charts.push(whole.histogram(say!(words, "report-means"), &means, words));
    if let Some(from) = rubric.game.facts().crowd_from
        && means.iter().any(|&mean| mean >= from)
    {
        let all = means
            .iter()
            .copied()
            .chain(baselines().map(|(_, mean)| mean));
        let crowd = Axis::of_crowd(from, all.fold(from, f64::max));
        let title = say!(words, "report-crowd", from);
        charts.push(with_baselines(&crowd, title));
    }
    charts
}

impl Axis {
    fn from_zero(until: f64, bars: usize) -> Self {
        Self {
            from: 0.0,
            until,
            bars,
        }
    }

    /// From 0, with round numbers at its ticks.
    fn reaching(highest: f64) -> Self {
        let step = TICKS as f64 * 10_f64.powf((highest / TICKS as f64).log10().floor());
        Self::from_zero(step * (highest / step).ceil(), MOST_BARS)
    }

    /// With bars of ten points, or of the least multiple of that which reaches `highest`.
    fn of_crowd(from: f64, highest: f64) -> Self {
        let step = 10.0 * MOST_BARS as f64;
        let steps = ((highest - from) / step).ceil().max(1.0);
        Self {
            from,
            until: from + steps * step,
            bars: MOST_BARS,
        }
    }

    /// From 0 to 1. `None` for a value that is off the axis.
    fn share(&self, value: f64) -> Option<f64> {
        let share = (value - self.from) / (self.until - self.from);
        (0.0..=1.0).contains(&share).then_some(share)
    }

    fn marker(&self, label: String, value: f64) -> Option<Marker> {
        let position = (1000.0 * self.share(value)?).round() / 10.0;
        Some(Marker { label, position })
    }

    fn histogram(&self, title: String, values: &[f64], words: &Words) -> Histogram {
        let mut counts = vec![0; self.bars];
        for share in values.iter().filter_map(|&value| self.share(value)) {
            // A value on the border of two bars belongs to the upper one, in binary too.
            let bar = (share * self.bars as f64 + 1e-9) as usize;
            counts[bar.min(self.bars - 1)] += 1;
        }
        let value_at = |step: usize, steps: usize| {
            let value = self.from + (self.until - self.from) * step as f64 / steps as f64;
            words.number((100.0 * value).round() / 100.0)
        };
        let tallest = counts.iter().copied().fold(1, usize::max);
        let bars = counts.into_iter().enumerate().map(|(bar, count)| Bar {
            count,
            height: (100 * count).div_ceil(tallest),
            description: say!(
                words,
                "report-bin",
                count,
                from = value_at(bar, self.bars),
                until = value_at(bar + 1, self.bars)
            ),
        });
        Histogram {
            title,
            bars: bars.collect(),
            ticks: (0..=TICKS).map(|tick| value_at(tick, TICKS)).collect(),
            markers: Vec::new(),
        }
    }
}
