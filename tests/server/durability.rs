//! Nothing that was acknowledged is lost.

use crate::support::class::{built_in, like};
use crate::support::course::Course;
use crate::support::http::{Body, Client};
use crate::support::{Desk, eventually};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

struct Receipt {
    id: i64,
    contents: Vec<u8>,
}

/// Large enough for a kill to fall inside its write. It is no module, so it is judged quickly.
fn filler(label: &str) -> Vec<u8> {
    label.repeat(200_000 / label.len()).into()
}

/// Uploads until the server dies or refuses, and passes on each receipt.
fn keep_uploading(student: &Client, name: &str, receipts: &mpsc::Sender<Receipt>) {
    for number in 0.. {
        let contents = filler(&format!("{name} {number} "));
        let body = Body::files(&[("a.wasm", &contents)]);
        match student.try_send("/api/submissions", Some(body)) {
            Ok(answer) if answer.status == 202 => {
                let id = answer.json()["id"].as_i64().unwrap();
                receipts.send(Receipt { id, contents }).unwrap();
            }
            _ => return,
        }
    }
}

fn assert_honoured(course: &Course, receipts: &[Receipt]) {
    let instructor = course.instructor();
    for Receipt { id, contents } in receipts {
        let stored = instructor.get(&format!("/submissions/{id}/file")).is(200);
        assert!(stored.bytes == *contents, "submission {id} has changed");
        instructor.judged(*id);
    }
}

#[test]
fn every_receipt_is_honoured_after_kills_at_random_moments() {
    const KILLS: usize = 8;
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut course = Course::new();
    let mut receipts = Vec::new();
    for round in 0..KILLS {
        let (sender, received) = mpsc::channel();
        thread::scope(|scope| {
            for number in 0..4 {
                let name = format!("s{round}-{number}");
                let student = course.student(&name);
                let sender = sender.clone();
                scope.spawn(move || keep_uploading(&student, &name, &sender));
            }
            receipts.push(received.recv().unwrap());
            thread::sleep(Duration::from_micros(random.next_u64() % 60_000));
            course.kill();
        });
        receipts.extend(received.try_iter());
        course.restart();
    }
    assert_honoured(&course, &receipts);
}

#[test]
fn a_kill_in_the_middle_of_judging_changes_no_score_and_leaves_no_worker() {
    let mut course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    let ana = course.holder_of(&token);
    ana.post("/draft", &[("name", "robot.c"), ("text", "// my idea")])
        .is(200);
    let interrupted = ana.submit("a.wasm", &built_in("backtracking"));
    eventually(|| match ana.submission(interrupted) {
        state if state["state"] == "playing" => Ok(()),
        state => Err(state.to_string()),
    });
    course.kill();
    eventually(|| match course.desk.processes() {
        0 => Ok(()),
        count => Err(format!("{count} processes are left")),
    });

    course.restart();
    let ana = course.holder_of(&token);
    ana.get("/editor").says(&["// my idea"]);
    let mean = ana.judged(interrupted)["mean"].as_f64().unwrap();
    let undisturbed = ana.judged(ana.submit("a.wasm", &built_in("backtracking")));
    assert_eq!(undisturbed["mean"], mean);
}

#[test]
fn when_the_disk_takes_no_more_an_upload_gets_no_receipt_and_earlier_ones_hold() {
    // No file may pass 2 MiB.
    let mut course = Course::on(Desk::new(), "trap '' XFSZ; ulimit -f 2048");
    let ana = course.student("ana");
    let (sender, received) = mpsc::channel();
    keep_uploading(&ana, "ana", &sender);
    let receipts = Vec::from_iter(received.try_iter());
    assert!((3..11).contains(&receipts.len()), "{}", receipts.len());
    ana.upload(&[("a.wasm", &filler("more"))])
        .is(503)
        .says(&["kept nothing", "not your fault"]);
    ana.get("/submissions").is(200);

    course.restart();
    assert_honoured(&course, &receipts);
    let next = receipts.len() + 1;
    course
        .instructor()
        .get(&format!("/api/submissions/{next}"))
        .is(404);
}

#[test]
fn a_backup_taken_while_it_runs_is_a_whole_course() {
    let mut course = Course::with_rubric("[marks]\ndecimals = 1");
    let token = course.instructor().enrol("ana", "Ana");
    let contents = like("eager");
    let id = course.holder_of(&token).submit("a.wasm", &contents);
    course.publish(&course.grade());
    course.desk.sweepbox("serve course --backup copy").exits(0);
    course
        .desk
        .sweepbox("serve course --backup copy")
        .exits(2)
        .says(&["already exists"]);

    course.kill();
    course
        .desk
        .shell("mv course lost && mv copy course")
        .exits(0);
    course.restart();
    assert_honoured(&course, &[Receipt { id, contents }]);
    course.holder_of(&token).get("/mark/page").is(200);
    course.instructor().get("/rubric").says(&["decimals = 1"]);

    course.grade();
    let results = |folder| course.desk.read(&format!("{folder}/marks/results.json"));
    assert_eq!(results("course"), results("lost"));
}
