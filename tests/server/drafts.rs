//! What the server keeps of the editor's text. `browser.rs` has the page's side of it.

use crate::support::course::Course;
use crate::support::http::{Body, Client};
use serde_json::{Value, json};

fn save(student: &Client, tab: &str, edit: u32, revision: u32, text: &str) -> Value {
    let draft =
        json!({"name": "robot.c", "text": text, "tab": tab, "edit": edit, "revision": revision});
    student.send("/draft", Body::json(&draft)).is(200).json()["revision"].clone()
}

fn versions(student: &Client) -> Vec<String> {
    let all = student.get("/draft/versions?name=robot.c").json();
    let texts = all
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["text"].as_str().unwrap().into());
    texts.collect()
}

#[test]
fn a_save_that_is_overtaken_changes_nothing() {
    let course = Course::new();
    let ana = course.student("ana");
    save(&ana, "one", 2, 0, "newer");
    save(&ana, "one", 1, 0, "older");
    assert_eq!(ana.get("/draft?name=robot.c").json()["text"], "newer");
}

#[test]
fn a_text_that_is_sent_again_makes_no_page_old() {
    let course = Course::new();
    let ana = course.student("ana");
    for _ in 0..2 {
        assert_eq!(save(&ana, "closed", 1, 0, "last night's"), 1);
    }
    assert_eq!(save(&ana, "open", 1, 1, "this morning's"), 2);
}

#[test]
fn a_long_afternoon_pushes_out_neither_another_days_text_nor_one_that_lost_to_it() {
    let course = Course::new();
    let ana = course.student("ana");
    save(&ana, "monday", 1, 0, "Monday's");
    save(&ana, "tuesday", 1, 1, "Tuesday's");
    assert!(save(&ana, "phone", 1, 1, "the phone's").is_null());
    let text = |edit: u32| edit.to_string().repeat(300);
    for edit in 2..60 {
        save(&ana, "tuesday", edit, 2, &text(edit));
    }
    let kept = versions(&ana);
    assert_eq!(kept.len(), 27);
    assert_eq!(kept[0], text(58));
    assert_eq!(kept[25..], ["the phone's", "Monday's"]);
}
