//! Teams: what their members share, and what each keeps.

use crate::support::class::like;
use crate::support::course::{Course, Marks, field_of};
use crate::support::guests::always;
use crate::support::http::{Body, Client};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FLAT_AND_LATE: &str =
    "[marks]\nscale = [[0, 4], [5000, 4]]\nbonuses = []\n[late]\nper_day = 1";

fn set_teams(course: &Course, teams: Value) {
    course.plan("main", json!({"teams": teams}));
}

/// The id of the submission that counts for the student with this `number`.
fn counting(course: &Course, number: usize) -> Option<i64> {
    let page = course
        .instructor()
        .get(&format!("/students/{number}"))
        .text();
    let (_, rest) = page.split_once("What you save is for submission ")?;
    rest.split('.').next()?.parse().ok()
}

fn extend_only_for_the_first(course: &Course) {
    course.set_dates("2001-01-01T00:00", "");
    course
        .instructor()
        .post("/students/2/extension", &[("until", "2201-01-01T00:00")])
        .is(303);
}

fn sees(student: &Client, id: i64) -> bool {
    student.get(&format!("/api/submissions/{id}")).status == 200
}

#[test]
fn a_pair_shares_its_work_its_limit_its_rank_and_its_mark_and_is_no_copy() {
    let course = Course::with_rubric("[marks]\nscale = [[0, 4], [5000, 4]]\nbonuses = [2, 1]");
    let [ana, bo, cy] = ["11", "12", "13"].map(|id| course.student(id));
    course.plan(
        "main",
        json!({"scored_a_day": 2, "teams": {"Pareja 1": ["11", 12]}}),
    );
    ana.post("/draft", &[("name", "robot.c"), ("text", "// de Ana")])
        .is(200);
    bo.post("/draft", &[("name", "robot.c"), ("text", "// de Bo")])
        .is(200);
    ana.get("/editor").says(&["// de Ana"]);

    ana.submit("a.wasm", &always(1));
    let best = bo.submit("a.wasm", &like("eager"));
    let third = ana.submit("a.wasm", &always(2));
    assert_eq!(bo.judged(third)["scored"], false);
    ana.post("/choice", &[("submission", &best.to_string())])
        .is(303);
    assert_eq!(
        [2, 3].map(|number| counting(&course, number)),
        [Some(best); 2]
    );
    ana.judged(best);
    cy.judged(cy.submit("a.wasm", &like("random")));
    let board = cy.get("/api/leaderboard").json();
    assert_eq!(board["entries"].as_array().unwrap().len(), 2);
    assert!(!board.to_string().contains("Pareja"));

    course.adjust("12", json!({"add": "-0.5"})).is(200);
    let marks = Marks::from([
        ("11".into(), Some(6.0)),
        ("12".into(), Some(5.5)),
        ("13".into(), Some(5.0)),
    ]);
    assert_eq!(course.marks(), marks);
    assert_eq!(course.marks_of_bundle(1), marks);
    assert_eq!(
        course.instructor().get("/grading/1/results.json").json()["copies"],
        json!([])
    );

    let for_both = [("add", "1"), ("for_team", "on")];
    course
        .instructor()
        .post("/students/2/adjustments", &for_both)
        .is(303);
    assert_eq!(course.marks()["12"], Some(7.0));
}

#[test]
fn one_members_extension_is_the_teams() {
    let course = Course::new();
    let [_, bo, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    course.set_dates("2001-01-01T00:00", "2001-01-01T00:00");
    course
        .instructor()
        .post("/students/2/extension", &[("until", "2201-01-01T00:00")])
        .is(303);
    bo.upload(&[("a.wasm", &always(1))]).is(202);
    cy.upload(&[("a.wasm", &always(1))]).is(403);
}

#[test]
fn whoever_is_moved_takes_the_work_along_and_displaces_none() {
    let course = Course::new();
    let [ana, bo, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    let of_cy = cy.submit("a.wasm", &always(0));
    let of_bo = bo.submit("a.wasm", &always(1));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    assert_eq!(counting(&course, 2), Some(of_bo));
    let of_pair = ana.submit("a.wasm", &always(2));

    set_teams(&course, json!({"Q": ["ana", "cy"]}));
    assert_eq!(
        [2, 3, 4].map(|number| counting(&course, number)),
        [of_cy, of_pair, of_cy].map(Some)
    );
    let later = bo.submit("a.wasm", &always(3));
    assert_eq!(
        [of_pair, of_bo, later].map(|id| sees(&ana, id)),
        [true, false, false]
    );

    set_teams(&course, json!({}));
    assert_eq!(
        [2, 3, 4].map(|number| counting(&course, number)),
        [of_pair, later, of_cy].map(Some)
    );
}

#[test]
fn work_that_a_team_was_graded_by_is_its_own_when_a_member_leaves() {
    let course = Course::new();
    let [ana, _, cy, _] = ["ana", "bo", "cy", "di"].map(|id| course.student(id));
    let of_cy = cy.submit("a.wasm", &always(0));
    set_teams(&course, json!({"P": ["ana", "bo"], "Q": ["cy", "di"]}));
    ana.submit("a.wasm", &always(1));
    course.marks();
    set_teams(&course, json!({"Q": ["ana", "cy", "di"]}));
    set_teams(&course, json!({"Q": ["ana", "cy"]}));
    assert_eq!(counting(&course, 4), Some(of_cy));
}

#[test]
fn a_move_brings_back_no_work_that_its_author_has_since_replaced() {
    let course = Course::new();
    let [ana, ..] = ["ana", "bo", "cy"].map(|id| course.student(id));
    ana.submit("a.wasm", &always(0));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    let of_pair = ana.submit("a.wasm", &always(1));
    set_teams(&course, json!({"Q": ["ana", "cy"]}));
    assert_eq!(counting(&course, 2), Some(of_pair));
    let later = ana.submit("a.wasm", &always(2));
    assert_eq!(counting(&course, 4), Some(later));
}

#[test]
fn a_team_keeps_its_work_under_another_name_and_its_choice_with_another_member() {
    let course = Course::new();
    let [ana, bo, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    bo.submit("a.wasm", &always(0));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    let good = ana.submit("a.wasm", &always(1));
    set_teams(&course, json!({"P": ["bo"]}));
    set_teams(&course, json!({"R": ["bo"]}));
    assert_eq!(counting(&course, 3), Some(good));

    let of_cy = cy.submit("a.wasm", &always(2));
    bo.submit("a.txt", b"broken");
    bo.post("/choice", &[("submission", &good.to_string())])
        .is(303);
    set_teams(&course, json!({"R": ["bo", "cy"]}));
    assert_eq!(counting(&course, 3), Some(of_cy));
}

#[test]
fn what_a_team_was_graded_by_outlives_it_and_a_team_typed_by_mistake_leaves_nothing() {
    let course = Course::with_rubric(FLAT_AND_LATE);
    let [ana, _, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    extend_only_for_the_first(&course);
    ana.submit("a.wasm", &always(1));
    set_teams(&course, json!({"P": ["ana", "cy"]}));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    let marks = Marks::from([("ana".into(), Some(4.0)), ("bo".into(), Some(4.0))]);
    assert_eq!(course.marks(), marks);
    set_teams(&course, json!({}));
    assert_eq!(course.marks(), marks);
    cy.get("/assignment").says(&["new work is late"]);
}

#[test]
fn a_newcomer_costs_no_partner_the_work_or_the_extension_that_they_were_graded_by() {
    let course = Course::with_rubric(FLAT_AND_LATE);
    let [ana, ..] = ["ana", "bo", "cy"].map(|id| course.student(id));
    extend_only_for_the_first(&course);
    ana.submit("a.wasm", &always(1));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    course.marks();
    set_teams(&course, json!({"P": ["ana", "bo", "cy"]}));
    set_teams(&course, json!({"P": ["bo", "cy"]}));
    let on_time = ["ana", "bo", "cy"].map(|id| (id.into(), Some(4.0)));
    assert_eq!(course.marks(), Marks::from(on_time));
}

#[test]
fn a_team_typed_by_mistake_costs_nobody_their_choice() {
    let course = Course::new();
    let [ana, bo, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    bo.submit("a.wasm", &always(0));
    let good = ana.submit("a.wasm", &always(1));
    ana.submit("a.txt", b"broken");
    ana.post("/choice", &[("submission", &good.to_string())])
        .is(303);
    let of_cy = cy.submit("a.wasm", &always(2));
    for right in [json!({}), json!({"Q": ["ana", "bo"]})] {
        set_teams(&course, json!({"P": ["ana", "cy"]}));
        assert_eq!(counting(&course, 2), Some(of_cy));
        set_teams(&course, right);
        assert_eq!(counting(&course, 2), Some(good));
    }
}

#[test]
fn a_team_typed_by_mistake_leaves_nobody_with_a_choice_that_they_never_made() {
    let course = Course::new();
    let [ana, cy] = ["ana", "cy"].map(|id| course.student(id));
    let good = ana.submit("a.wasm", &always(1));
    cy.submit("a.wasm", &always(2));
    ana.submit("a.txt", b"broken");
    ana.post("/choice", &[("submission", &good.to_string())])
        .is(303);
    set_teams(&course, json!({"P": ["ana", "cy"]}));
    set_teams(&course, json!({}));
    let later = cy.submit("a.wasm", &always(3));
    assert_eq!(
        [2, 3].map(|number| counting(&course, number)),
        [good, later].map(Some)
    );
}

#[test]
fn no_move_brings_back_a_choice_that_later_work_has_replaced() {
    let course = Course::new();
    let [ana, bo, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    let old = ana.submit("a.wasm", &always(0));
    ana.post("/choice", &[("submission", &old.to_string())])
        .is(303);
    bo.submit("a.wasm", &always(1));
    cy.submit("a.wasm", &always(2));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    let of_pair = bo.submit("a.wasm", &always(3));
    set_teams(&course, json!({"Q": ["ana", "cy"]}));
    set_teams(&course, json!({}));
    assert_eq!(counting(&course, 2), Some(of_pair));
}

#[test]
fn a_team_typed_by_mistake_gives_late_work_no_extension() {
    let course = Course::with_rubric(FLAT_AND_LATE);
    let [_, bo] = ["ana", "bo"].map(|id| course.student(id));
    extend_only_for_the_first(&course);
    bo.submit("a.wasm", &always(1));
    set_teams(&course, json!({"P": ["ana", "bo"]}));
    set_teams(&course, json!({}));
    assert_eq!(course.marks()["bo"], Some(0.0));
}

#[test]
fn the_page_asks_before_a_change_of_teams_makes_other_work_count() {
    let course = Course::new();
    let [of_ana, of_bo] = ["ana", "bo"].map(|id| course.student(id).submit("a.txt", id.as_bytes()));
    let save = |confirm| {
        course
            .instructor()
            .post("/teams", &[("text", "P: ana, bo"), ("confirm", confirm)])
    };
    save("").is(409).says(&["would count for ana"]);
    assert_eq!(counting(&course, 2), Some(of_ana));
    save("on").is(303);
    assert_eq!(counting(&course, 2), Some(of_bo));
}

#[test]
fn a_worksheets_groups_ask_the_same_and_an_old_preview_undoes_no_teams() {
    let course = Course::new();
    let teacher = course.instructor();
    let [of_ana, of_bo] = ["ana", "bo"].map(|id| course.student(id).submit("a.txt", id.as_bytes()));
    let list = b"id,name,group\nana,ana,P\nbo,bo,P";
    let preview = teacher.send("/students", Body::files(&[("w.csv", list)]));
    let preview = preview.says(&["name=\"confirm\""]).text();
    let [students, seen] = ["students", "seen"].map(|name| field_of(&preview, name));
    let save = |confirm| {
        let form = [
            ("students", &*students),
            ("seen", &seen),
            ("key", "k"),
            ("teams", "on"),
            ("confirm", confirm),
        ];
        teacher.post("/students/enrol", &form)
    };
    save("").is(409).says(&["would count for ana"]);
    set_teams(&course, json!({"Q": ["ana"]}));
    save("on").is(409);
    assert_eq!(counting(&course, 2), Some(of_ana));
    set_teams(&course, json!({}));
    save("on").is(303);
    assert_eq!(counting(&course, 2), Some(of_bo));
}

#[test]
fn no_mix_of_moves_takes_a_submission_from_its_authors_or_splits_a_teams_mark() {
    const STUDENTS: usize = 5;
    let course = Course::new();
    course.plan("main", json!({"scored_a_day": 0}));
    let students = Vec::from_iter((0..STUDENTS).map(|id| course.student(&id.to_string())));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    // Each student's own number stands for no team.
    let mut team_of = Vec::from_iter((0..STUDENTS).map(|student| 10 + student));
    let mut authored = vec![Vec::new(); STUDENTS];
    for step in 0..40 {
        let student = below(STUDENTS);
        match below(4) {
            0 => {
                let id = students[student].submit("a.txt", step.to_string().as_bytes());
                let partners = (0..STUDENTS).filter(|&other| team_of[other] == team_of[student]);
                partners.for_each(|partner| authored[partner].push(id));
            }
            1 if !authored[student].is_empty() => {
                let id = authored[student][0].to_string();
                students[student]
                    .post("/choice", &[("submission", &id)])
                    .is(303);
            }
            _ => {
                team_of[student] = [0, 1, 10 + student][below(3)];
                let mut teams: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
                for member in (0..STUDENTS).filter(|&member| team_of[member] < 10) {
                    teams.entry(team_of[member]).or_default().push(member);
                }
                set_teams(&course, json!(teams));
            }
        }
        let mut counts_for_team = BTreeMap::new();
        for (student, own) in authored.iter().enumerate() {
            assert!(
                own.iter().all(|&id| sees(&students[student], id)),
                "step {step}"
            );
            let counts = counting(&course, student + 2);
            assert!(
                counts.map_or(own.is_empty(), |id| sees(&students[student], id)),
                "step {step}"
            );
            assert_eq!(
                *counts_for_team.entry(team_of[student]).or_insert(counts),
                counts,
                "step {step}"
            );
        }
    }
}
