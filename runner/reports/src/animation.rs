//! One or two matches as an SVG picture that moves with no script, as a README or a slide allows.

use askama::Template;
use std::collections::BTreeMap;
use sweepbox_basics::{Error, Result, Words, say};
use sweepbox_engine::games::custom::{self, Sign};
use sweepbox_engine::games::robot::{self, SIZE};
use sweepbox_engine::games::{Played, Scene, Timeline, timelines};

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

/// One sign in one cell of a custom game's board.
struct Appearance<'a> {
    row: usize,
    col: usize,
    sign: &'a Sign,
    /// The positions at which it comes and goes, by turns.
    switches: Vec<usize>,
}

impl Appearance<'_> {
    fn comes_later(&self) -> bool {
        self.switches[0] > 0
    }
}

impl Animation {
    fn seconds(&self) -> f64 {
        self.frames as f64 / MOVES_PER_SECOND as f64
    }

    /// The attributes of an `<animate>` that shows its parent over these positions.
    fn during(&self, from: &usize, until: &usize, timeline: &Timeline) -> String {
        let is_to_the_end = *until >= timeline.score.len();
        self.switching(&[*from, if is_to_the_end { self.frames } else { *until }])
    }

    /// The same, for a parent that is hidden at first, and switches at each of these positions.
    fn switching(&self, positions: &[usize]) -> String {
        let values = String::from_iter((1..=positions.len()).map(|turn| format!(";{}", turn % 2)));
        let time = |frame: &usize| format!(";{:.4}", *frame as f64 / self.frames as f64);
        let times = String::from_iter(positions.iter().map(time));
        let timing = format!(r#"dur="{}s" repeatCount="indefinite""#, self.seconds());
        format!(
            r#"attributeName="opacity" values="0{values}" keyTimes="0{times}" calcMode="discrete" {timing}"#
        )
    }

    /// The robot's place in each frame, as `<animateTransform>` takes it.
    fn walk(&self, scene: &robot::Scene) -> String {
        let cells = (0..=self.frames).map(|frame| scene.robot[frame.min(scene.robot.len() - 1)]);
        cells
            .map(|cell| format!("{} {}", cell % SIZE, cell / SIZE))
            .collect::<Vec<_>>()
            .join(";")
    }

    /// What fits a custom game's board into the robot's square, in its middle.
    fn fitting(&self, scene: &custom::Scene) -> String {
        let scale = SIZE as f64 / scene.rows.max(scene.cols) as f64;
        let offset = |cells: usize| (SIZE - 1) as f64 / 2.0 - scale * (cells - 1) as f64 / 2.0;
        format!(
            "translate({:.3} {:.3}) scale({scale:.4})",
            offset(scene.cols),
            offset(scene.rows)
        )
    }

    fn appearances<'a>(&self, scene: &'a custom::Scene) -> Vec<Appearance<'a>> {
        let mut shown = BTreeMap::new();
        let mut switches: BTreeMap<(u16, u8), Vec<usize>> = BTreeMap::new();
        for change in &scene.changes {
            let gone = shown.insert(change.cell, change.symbol);
            for symbol in gone.into_iter().chain([change.symbol]) {
                switches
                    .entry((change.cell, symbol))
                    .or_default()
                    .push(change.position as usize);
            }
        }
        let appearance = |((cell, symbol), switches): ((u16, u8), _)| {
            Some(Appearance {
                row: usize::from(cell) / scene.cols,
                col: usize::from(cell) % scene.cols,
                sign: scene.signs.iter().find(|sign| sign.symbol == symbol)?,
                switches,
            })
        };
        switches.into_iter().filter_map(appearance).collect()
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
