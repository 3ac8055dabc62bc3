//! A term in which anything happens at any time.

use crate::support::class::{built_in, like};
use crate::support::course::{Course, GRADINGS, Marks, marks_in};
use crate::support::guests::always;
use crate::support::http::{Body, Client};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::json;
use std::collections::HashMap;
use std::thread;
use std::time::Duration;

const IDS: [&str; 4] = ["007", "ana", "bo", "cy"];
const STEPS: usize = 90;
/// So little fuel that the built-ins end soon.
const LIMITS: &str = "[limits]\nfuel = 6000000\n";

struct Term {
    course: Course,
    random: TestRng,
    tokens: [String; 4],
    receipts: Vec<(usize, i64)>,
    gradings: Vec<i64>,
    published: Option<i64>,
    /// Each bundle as it first was, and what `grade` gave on it.
    regraded: HashMap<i64, (Vec<u8>, Marks)>,
}

impl Term {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u64() as usize % count
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len().max(1))).cloned()
    }

    fn student(&self, index: usize) -> Client {
        self.course.holder_of(&self.tokens[index])
    }

    fn submit(&mut self, index: usize) {
        let files = match self.below(6) {
            0 => vec![("a.wasm", like("eager"))],
            1 => vec![("a.wasm", like("random"))],
            2 => vec![("a.wasm", built_in("eager"))],
            3 => vec![("a.wasm", always(1)), ("b.wasm", like("eager"))],
            4 => vec![("a.wasm", b"no module".into())],
            _ => vec![(
                "robot.c",
                b"int fdm(char **b) { static int n; return n++ / 9 % 4; }".into(),
            )],
        };
        let files = Vec::from_iter(files.iter().map(|(name, bytes)| (*name, &bytes[..])));
        let receipt = self.student(index).upload(&files).is(202).json();
        self.receipts.push((index, receipt["id"].as_i64().unwrap()));
    }

    fn adjust(&mut self, index: usize) {
        let row = self.one_of(&[
            json!({}),
            json!({"override": 3, "reason": "appeal"}),
            json!({"accept": true}),
            json!({"add": "-1,5", "comment": "=see, \"me\"\nsoon"}),
            json!({"base": 6, "ranked": false}),
            json!({"days_late": 0}),
            json!({"file": "b.wasm"}),
        ]);
        let answer = self.course.adjust(IDS[index], row.unwrap());
        assert!(
            answer.status == 200 || answer.text().contains("b.wasm"),
            "{}",
            answer.text()
        );
    }

    fn change_the_rules(&mut self) {
        let rest = [
            "",
            "[late]\nper_day = 0.001",
            "[marks]\nbonuses = [2]\ndecimals = 1",
            "memory = \"32MiB\"",
        ];
        let text = LIMITS.to_owned() + self.one_of(&rest).unwrap();
        self.course
            .instructor()
            .post("/rubric", &[("text", &text)])
            .is(303);
        let deadline = self.one_of(&["", "2025-01-01 10:00"]).unwrap();
        self.course.set_dates(deadline, "");
    }

    /// It is left to run, so later steps fall inside it.
    fn begin_grading(&mut self) {
        let request = Body::json(&json!({"new_fills": self.below(3) == 0}));
        let answer = self.course.instructor().send(GRADINGS, request);
        assert!([202, 409].contains(&answer.status), "{}", answer.text());
        self.gradings.extend(answer.json()["number"].as_i64());
    }

    fn publish(&mut self) {
        let recent = self.gradings[self.gradings.len().saturating_sub(2)..].to_vec();
        let Some(number) = self.one_of(&recent) else {
            return;
        };
        let is_done = self.course.ended_grading(number)["state"] == "done";
        let confirm = Body::json(&json!({"confirm": true}));
        let answer = self
            .course
            .instructor()
            .send(&format!("{GRADINGS}/{number}/publish"), confirm);
        answer.is(if is_done { 200 } else { 409 });
        self.published = is_done.then_some(number).or(self.published);
    }

    fn step(&mut self) {
        let index = self.below(IDS.len());
        let receipts = self.receipts.clone();
        let receipt = self.one_of(&receipts);
        match (self.below(16), receipt) {
            (0..=2, _) => self.adjust(index),
            (3, Some((owner, id))) => {
                let answer = self
                    .student(owner)
                    .post("/choice", &[("submission", &id.to_string())]);
                assert!(answer.status == 303 || answer.text().contains("aside"));
            }
            (4, Some((_, id))) => {
                let aside = [("aside", self.one_of(&["yes", "no"]).unwrap())];
                self.course
                    .instructor()
                    .post(&format!("/submissions/{id}/aside"), &aside)
                    .is(303);
            }
            (5, _) => self.change_the_rules(),
            (6..=8, _) => self.begin_grading(),
            (9..=11, _) => self.publish(),
            (12, _) => {
                thread::sleep(Duration::from_millis(self.below(1500) as u64));
                self.course.restart();
            }
            _ => self.submit(index),
        }
    }

    fn check(&mut self) {
        let mut expected = Marks::new();
        if let Some(number) = self.published {
            let course = &self.course;
            let regrade = || (course.bundle(number), course.marks_of_bundle(number));
            let (bundle, marks) = self.regraded.entry(number).or_insert_with(regrade);
            assert!(
                course.bundle(number) == *bundle,
                "bundle {number} has changed"
            );
            assert_eq!(
                marks_in(&course.ended_grading(number)["marks"]),
                *marks,
                "{number}"
            );
            expected = marks.clone();
        }
        for (index, id) in IDS.into_iter().enumerate() {
            let answer = self.student(index).get("/api/assignments/main/mark");
            let shown = (answer.status != 404).then(|| answer.is(200).json()["mark"].as_f64());
            assert_eq!(
                shown,
                expected.get(id).copied(),
                "{id} in {:?}",
                self.published
            );
        }
    }
}

#[test]
fn after_every_step_each_published_mark_is_what_grade_gives_on_its_bundle() {
    let seed = std::env::var("SWEEPBOX_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let course = Course::with_rubric(LIMITS);
    let mut term = Term {
        tokens: IDS.map(|id| course.instructor().enrol(id, id)),
        course,
        random: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
        receipts: Vec::new(),
        gradings: Vec::new(),
        published: None,
        regraded: HashMap::new(),
    };
    for _ in 0..STEPS {
        term.step();
        term.check();
    }
    let marks = Vec::from_iter(term.regraded.values().flat_map(|(_, marks)| marks.values()));
    assert!(term.regraded.len() >= 3, "too little was published");
    assert!(marks.contains(&&None) && marks.iter().any(|mark| **mark > Some(0.0)));
}
