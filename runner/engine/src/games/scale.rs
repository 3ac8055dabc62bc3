//! From a mean score to a mark. A rubric has a scale, and a game may have one to begin with.

use super::scoring::Scoring;
use crate::matches::MAX_SCORE;
use serde::Deserialize;
use serde_json::Value;
use sweepbox_basics::{Expected, escape, message, units};

/// The mean of a built-in strategy, or of a baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BaselineMean {
    pub name: &'static str,
    pub mean: f64,
}

impl BaselineMean {
    pub const fn of(name: &'static str, mean: f64) -> Self {
        Self { name, mean }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScalePoint {
    /// A mean score, as its game's `Scoring` puts it on a scale.
    pub mean: f64,
    pub mark: f64,
    /// The strategy whose mean it is. That is of the public matches, until a class's are played.
    pub baseline: Option<&'static str>,
}

/// A point as a file gives it.
#[derive(Clone, Deserialize)]
pub struct TypedPoint(Anchor, f64);

#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum Anchor {
    Mean(f64),
    Name(String),
}

impl ScalePoint {
    pub const fn at(mean: f64, mark: f64) -> Self {
        Self {
            mean,
            mark,
            baseline: None,
        }
    }

    /// As a file gives it. No baseline's name needs an escape.
    pub fn as_typed(&self) -> String {
        match self.baseline {
            Some(name) => format!("[\"{name}\", {}]", self.mark),
            None => format!("[{}, {}]", self.mean, self.mark),
        }
    }
}

pub fn as_typed(scale: &[ScalePoint]) -> String {
    let points = Vec::from_iter(scale.iter().map(ScalePoint::as_typed));
    format!("[{}]", points.join(", "))
}

/// The line of a file that gives `scale`.
pub fn line_of(scale: &[ScalePoint]) -> String {
    format!("scale = {}", as_typed(scale))
}

/// Whether each point's mean is above the last one's, as marking by it needs.
pub fn rises(scale: &[ScalePoint]) -> bool {
    scale.is_sorted_by(|point, next| point.mean < next.mean)
}

/// Each point's, such as `greedy = 41.5`, to show why a scale does not rise.
pub fn means_of(scale: &[ScalePoint]) -> Vec<String> {
    let shown = |point: &ScalePoint| match point.baseline {
        Some(name) => format!("{name} = {:.1}", point.mean),
        None => point.mean.to_string(),
    };
    scale.iter().map(shown).collect()
}

/// Whatever its names turn out to stand for, the rest of it rises.
pub fn read(value: &Value) -> Result<Vec<TypedPoint>, Expected> {
    const HIGHEST_MARK: f64 = 1e6;
    let is_valid = |points: &Vec<TypedPoint>| {
        let marks = || points.iter().map(|TypedPoint(_, mark)| *mark);
        let means = || {
            points
                .iter()
                .filter_map(|TypedPoint(anchor, _)| match anchor {
                    Anchor::Mean(mean) => Some(*mean),
                    Anchor::Name(_) => None,
                })
        };
        points.len() >= 2
            && marks().is_sorted()
            && marks().all(|mark| (0.0..=HIGHEST_MARK).contains(&mark))
            && means().is_sorted_by(|mean, next| mean < next)
            && means().all(|mean| (0.0..=MAX_SCORE.into()).contains(&mean))
    };
    let points = Vec::deserialize(value).ok();
    points.filter(is_valid).ok_or(message!("expected-scale"))
}

/// Gives each name its baseline's mean.
pub fn resolve(
    typed: &[TypedPoint],
    baselines: &[BaselineMean],
    scoring: Scoring,
) -> Result<Vec<ScalePoint>, Expected> {
    let mut scale: Vec<ScalePoint> = Vec::new();
    for &TypedPoint(ref anchor, mark) in typed {
        let name = match anchor {
            Anchor::Mean(mean) => {
                scale.push(ScalePoint::at(*mean, mark));
                continue;
            }
            Anchor::Name(name) => name.trim(),
        };
        let named = baselines
            .iter()
            .find(|one| one.name.eq_ignore_ascii_case(name));
        let is_new =
            |one: &&BaselineMean| scale.iter().all(|point| point.baseline != Some(one.name));
        let Some(baseline) = named.filter(is_new) else {
            return Err(unknown_baseline(name, baselines));
        };
        scale.push(ScalePoint {
            mean: scoring.on_scale(baseline.mean),
            mark,
            baseline: Some(baseline.name),
        });
    }
    Ok(scale)
}

fn unknown_baseline(name: &str, baselines: &[BaselineMean]) -> Expected {
    let name = escape::name(name);
    let known = Vec::from_iter(baselines.iter().map(|one| one.name.to_owned()));
    if known.is_empty() {
        message!("expected-no-baseline", name)
    } else {
        message!("expected-baseline", name, known)
    }
}

/// A scale over `baselines`, whose means are above 0 and rise. The weakest gets a 2 and the
/// strongest a 7, so that a 10 takes more than the instructor has shown. Empty if they are.
pub fn suggest(baselines: &[BaselineMean]) -> Vec<ScalePoint> {
    const OF_THE_WEAKEST: f64 = 2.0;
    const OF_THE_STRONGEST: f64 = 7.0;
    const FULL_MARKS: f64 = 10.0;
    let steps = baselines.len().saturating_sub(1).max(1) as f64;
    let point = |(index, baseline): (usize, &BaselineMean)| {
        let mark = OF_THE_WEAKEST + (OF_THE_STRONGEST - OF_THE_WEAKEST) * index as f64 / steps;
        ScalePoint {
            mean: baseline.mean,
            mark: (10.0 * mark).round() / 10.0,
            baseline: Some(baseline.name),
        }
    };
    let mut scale = vec![ScalePoint::at(0.0, 0.0)];
    scale.extend(baselines.iter().enumerate().map(point));
    let [.., below, strongest] = scale[..] else {
        return Vec::new();
    };
    // The last line goes on, and far enough that luck cannot lift the strongest past its end.
    let points_a_mark = (strongest.mean - below.mean) / (strongest.mark - below.mark);
    let along = strongest.mean + points_a_mark * (FULL_MARKS - strongest.mark);
    let top = units::two_digits(along.max(1.2 * strongest.mean).ceil() as u64) as f64;
    scale.push(ScalePoint::at(top.min(MAX_SCORE.into()), FULL_MARKS));
    scale
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    const BASELINES: [BaselineMean; 3] = [
        BaselineMean::of("starter", 10.0),
        BaselineMean::of("greedy", 40.0),
        BaselineMean::of("careful", 91.0),
    ];

    fn resolved(value: Value) -> Result<String, String> {
        let scale = read(&value).and_then(|typed| resolve(&typed, &BASELINES, Scoring::Points));
        scale
            .map(|scale| line_of(&scale))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_point_names_a_baseline_once_and_in_any_letter_case() {
        assert_eq!(
            resolved(json!([[0, 0], ["Greedy ", 6], [200, 10]])).unwrap(),
            r#"scale = [[0, 0], ["greedy", 6], [200, 10]]"#
        );
        for wrong in [
            json!([[0, 0], ["gredy", 6]]),
            json!([["greedy", 5], ["greedy", 6]]),
        ] {
            assert!(
                resolved(wrong)
                    .unwrap_err()
                    .contains("starter, greedy, careful")
            );
        }
        assert!(resolved(json!([[9, 0], ["greedy", 6], [8, 10]])).is_err());
        assert!(resolved(json!([["starter", 7], ["greedy", 6]])).is_err());
    }

    #[test]
    fn a_suggested_scale_leaves_room_above_the_strongest() {
        let suggested = |count: usize| line_of(&suggest(&BASELINES[..count]));
        assert_eq!(suggested(0), "scale = []");
        assert_eq!(
            suggested(1),
            r#"scale = [[0, 0], ["starter", 2], [50, 10]]"#
        );
        assert_eq!(
            suggested(3),
            r#"scale = [[0, 0], ["starter", 2], ["greedy", 4.5], ["careful", 7], [160, 10]]"#
        );
    }
}
