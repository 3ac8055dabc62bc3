//! A match with the rules already applied, for pictures and pages that only draw.

use super::played::{Played, View};
use super::{custom, robot};
use crate::faults::FaultReport;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};
use sweepbox_basics::{Words, escape};

/// The lists from `score` to `returned` have an entry for each position.
#[derive(Serialize)]
pub struct Timeline {
    pub name: String,
    pub scene: Scene,
    pub score: Vec<u32>,
    /// Burnt on the way to each position. `None` for native code.
    fuel: Option<Vec<u64>>,
    /// What `fdm` returned on seeing it, as an index into `answers`.
    returned: Vec<usize>,
    answers: Vec<String>,
    allowance: u64,
    output: BTreeMap<usize, String>,
    /// By move: the row, the column and the text of each.
    marks: BTreeMap<usize, Vec<(u8, u8, String)>>,
    /// Whether the strategy made more after the last of them.
    has_dropped_marks: bool,
    fault: Option<String>,
}

/// What is on the board. Cells are counted row by row.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Scene {
    Robot(robot::Scene),
    Custom(custom::Scene),
}

/// Each different answer is put in words once.
#[derive(Default)]
struct Answers {
    index_of: HashMap<(i32, bool), usize>,
    texts: Vec<String>,
    returned: Vec<usize>,
}

impl Answers {
    fn add(&mut self, answer: i32, is_blocked: bool, text: impl FnOnce() -> String) {
        let index = self
            .index_of
            .entry((answer, is_blocked))
            .or_insert_with(|| {
                self.texts.push(text());
                self.texts.len() - 1
            });
        self.returned.push(*index);
    }
}

impl Played {
    pub fn timeline(&self, words: &Words) -> Timeline {
        let record = &self.record;
        let mut answers = Answers::default();
        let (scene, score) = match self.view() {
            View::Robot(view) => {
                for (game, &answer) in view.positions().zip(&record.answers) {
                    let is_blocked = robot::is_blocked(&game, answer);
                    answers.add(answer, is_blocked, || robot::returned(&game, answer, words));
                }
                let scores = view.positions().map(|game| game.score());
                (Scene::Robot(view.scene()), scores.collect())
            }
            View::Custom(view) => {
                for &answer in &record.answers {
                    answers.add(answer, false, || view.returned(answer, words));
                }
                let scores = (0..=self.moves()).map(|moves| view.score_after(moves));
                (Scene::Custom(view.scene(words)), scores.collect())
            }
        };
        let fuel = [record.startup_fuel.unwrap_or(0)]
            .into_iter()
            .chain(record.fuel.iter().copied());
        let output = record.output.iter();
        let marks = record
            .marks
            .chunk_by(|a, b| a.r#move == b.r#move)
            .map(|marks| {
                let cells = marks
                    .iter()
                    .map(|mark| (mark.row, mark.col, mark.text.clone()));
                (marks[0].r#move, cells.collect())
            });
        Timeline {
            name: escape::name(&self.name),
            scene,
            score,
            fuel: (!record.native).then(|| fuel.collect()),
            returned: answers.returned,
            answers: answers.texts,
            allowance: self.limits().fuel,
            output: output
                .map(|printed| (printed.at_move, escape::output_text(&printed.bytes)))
                .collect(),
            marks: marks.collect(),
            has_dropped_marks: record.dropped_marks() > 0,
            fault: FaultReport::of_record(record).map(|report| report.text(words)),
        }
    }
}

pub fn timelines(matches: &[Played], words: &Words) -> Vec<Timeline> {
    matches
        .iter()
        .map(|played| played.timeline(words))
        .collect()
}
