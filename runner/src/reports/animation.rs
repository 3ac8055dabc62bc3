//! One or two matches as an SVG picture that moves with no script, as a README or a slide allows.

use super::timeline::Timeline;
use crate::games::robot::SIZE;
use crate::matches::Played;
use askama::Template;
use std::borrow::Borrow;

const MOVES_PER_SECOND: usize = 16;

#[derive(Template)]
#[template(path = "animation.svg", escape = "html")]
struct Animation {
    timelines: Vec<Timeline>,
    /// The positions, and a rest on the last.
    frames: usize,
}

impl Animation {
    fn seconds(&self) -> f64 {
        self.frames as f64 / MOVES_PER_SECOND as f64
    }

    /// The attributes of an `<animate>` that shows its parent over these positions.
    fn during(
        &self,
        from: impl Borrow<usize>,
        until: impl Borrow<usize>,
        timeline: &Timeline,
    ) -> String {
        let (from, until) = (*from.borrow(), *until.borrow());
        let until = if until >= timeline.robot.len() {
            self.frames
        } else {
            until
        };
        let [from, until] = [from, until].map(|frame| frame as f64 / self.frames as f64);
        let timing = format!(r#"dur="{}s" repeatCount="indefinite""#, self.seconds());
        format!(
            r#"attributeName="opacity" values="0;1;0" keyTimes="0;{from:.4};{until:.4}" calcMode="discrete" {timing}"#
        )
    }

    fn walk(&self, timeline: &Timeline) -> String {
        let cells =
            (0..=self.frames).map(|frame| timeline.robot[frame.min(timeline.robot.len() - 1)]);
        cells
            .map(|cell| format!("{} {}", cell % SIZE, cell / SIZE))
            .collect::<Vec<_>>()
            .join(";")
    }

    /// Each score, with the positions between which it stands.
    fn scores(&self, timeline: &Timeline) -> Vec<(u32, usize, usize)> {
        let runs = timeline.score.chunk_by(u32::eq).scan(0, |until, run| {
            Some((run[0], std::mem::replace(until, *until + run.len()), *until))
        });
        runs.collect()
    }
}

pub fn svg(matches: &[Played]) -> askama::Result<String> {
    let frames = matches.iter().map(Played::moves).max().unwrap_or(0) + 3 * MOVES_PER_SECOND;
    Animation {
        timelines: matches.iter().map(Timeline::of).collect(),
        frames,
    }
    .render()
}
