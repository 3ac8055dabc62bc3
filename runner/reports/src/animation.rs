//! One or two matches as an SVG picture that moves with no script, as a README or a slide allows.

use askama::Template;
use sweepbox_basics::{Error, Result, Words, say};
use sweepbox_engine::games::Timeline;
use sweepbox_engine::games::robot::{Played, SIZE, timelines};

const MOVES_PER_SECOND: usize = 16;

#[derive(Template)]
#[template(path = "animation.svg", escape = "html")]
struct Animation {
    title: String,
    timelines: Vec<Timeline>,
    /// The positions, and a rest on the last.
    frames: usize,
}

/// A score, and the positions between which it stands.
struct ScoreSpan {
    score: u32,
    from: usize,
    until: usize,
}

impl Animation {
    fn seconds(&self) -> f64 {
        self.frames as f64 / MOVES_PER_SECOND as f64
    }

    /// The attributes of an `<animate>` that shows its parent over these positions.
    fn during(&self, from: &usize, until: &usize, timeline: &Timeline) -> String {
        let until = if *until >= timeline.robot.len() {
            self.frames
        } else {
            *until
        };
        let [from, until] = [*from, until].map(|frame| frame as f64 / self.frames as f64);
        let timing = format!(r#"dur="{}s" repeatCount="indefinite""#, self.seconds());
        format!(
            r#"attributeName="opacity" values="0;1;0" keyTimes="0;{from:.4};{until:.4}" calcMode="discrete" {timing}"#
        )
    }

    /// The robot's place in each frame, as `<animateTransform>` takes it.
    fn walk(&self, timeline: &Timeline) -> String {
        let cells =
            (0..=self.frames).map(|frame| timeline.robot[frame.min(timeline.robot.len() - 1)]);
        cells
            .map(|cell| format!("{} {}", cell % SIZE, cell / SIZE))
            .collect::<Vec<_>>()
            .join(";")
    }

    fn scores(&self, timeline: &Timeline) -> Vec<ScoreSpan> {
        let mut spans = Vec::new();
        let mut from = 0;
        for run in timeline.score.chunk_by(u32::eq) {
            let until = from + run.len();
            spans.push(ScoreSpan {
                score: run[0],
                from,
                until,
            });
            from = until;
        }
        spans
    }
}

pub fn svg(matches: &[Played], words: &Words) -> Result<String> {
    let animation = Animation {
        title: say!(words, "picture-title"),
        timelines: timelines(matches, words),
        frames: matches.iter().map(Played::moves).max().unwrap_or(0) + 3 * MOVES_PER_SECOND,
    };
    animation.render().map_err(Error::internal)
}
