//! Sizes, rates and dates, and how each is refused.

use crate::support::assert_has;
use crate::support::course::Course;
use crate::support::http::Body;
use serde_json::json;
use std::io::{Read, Write};
use std::net::TcpStream;

const MEBIBYTE: usize = 1 << 20;

#[test]
fn a_receipt_has_the_hash_that_sha256sum_gives() {
    let course = Course::new();
    let ana = course.student("ana");
    course.desk.write("a.c", "one");
    course.desk.write("b.h", "two");
    let sum = |command| course.desk.shell(command).stdout[..64].to_owned();
    let one = ana.upload(&[("a.c", b"one")]).is(202).json();
    assert_eq!(one["sha256"], sum("sha256sum a.c"));
    let both = ana
        .upload(&[("b.h", b"two"), ("../x/a.c", b"one")])
        .is(202)
        .json();
    assert_eq!(both["sha256"], sum("sha256sum a.c b.h | sha256sum"));
}

#[test]
fn what_is_too_large_or_makes_no_sense_is_refused_with_its_cause() {
    let course = Course::new();
    let ana = course.student("ana");
    let largest = vec![0; 8 * MEBIBYTE];
    for size in [8 * MEBIBYTE + 1, 30 * MEBIBYTE] {
        ana.upload(&[("a.wasm", &vec![0; size])])
            .is(413)
            .says(&["8 MiB"]);
    }
    let names = Vec::from_iter((0..41).map(|number| format!("{number}.c")));
    let many = Vec::from_iter(names.iter().map(|name| (name.as_str(), &b"x"[..])));
    ana.upload(&many).is(413).says(&["at most 40 files"]);
    ana.upload(&[]).is(400).says(&["no file was sent"]);
    ana.upload(&[("a.c", b"1"), ("A.C", b"2")])
        .is(400)
        .says(&["two of the files"]);
    let mut cut_short = Body::files(&[("a.c", b"int fdm")]);
    cut_short.bytes.truncate(cut_short.bytes.len() - 30);
    ana.try_send("/api/submissions", Some(cut_short))
        .unwrap()
        .is(400);
    let long = "x".repeat(129 << 10);
    for path in ["/draft", "/run"] {
        ana.post(path, &[("name", "robot.c"), ("text", &long)])
            .is(413);
    }

    for _ in 0..8 {
        ana.submit("a.wasm", &largest);
    }
    ana.upload(&[("a.c", b"x")])
        .is(413)
        .says(&["64 MiB in all"]);
}

#[test]
fn a_student_who_sends_too_often_is_told_when_to_come_back_and_holds_up_nobody() {
    let course = Course::new();
    let ana = course.student("ana");
    for _ in 0..20 {
        ana.submit("a.txt", b"x");
    }
    let refused = ana.upload(&[("a.txt", b"x")]).is(429);
    let seconds: u32 = refused.header("retry-after").parse().unwrap();
    assert!((1..=60).contains(&seconds));
    course.student("bo").submit("a.txt", b"x");
}

#[test]
fn a_connection_that_stalls_is_refused_and_holds_up_nobody() {
    let course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    let begin = |text: &str| {
        let mut stream = TcpStream::connect(course.url.strip_prefix("http://").unwrap()).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    };
    let start = "POST /api/submissions HTTP/1.1\r\nHost: x\r\nConnection: close\r\n";
    let mut in_headers = Vec::from_iter((0..100).map(|_| begin(start)));
    let mut in_body = begin(&format!(
        "{start}Authorization: Bearer {token}\r\nContent-Length: 8000000\r\n\r\n--"
    ));
    course.student("bo").submit("a.wasm", &vec![0; MEBIBYTE]);

    let mut answer = String::new();
    in_body.read_to_string(&mut answer).unwrap();
    assert_has(&answer, &["408", "too slowly"]);
    // This would wait for ever if the server kept the connection.
    in_headers[0].read_to_string(&mut answer).unwrap();
}

#[test]
fn closing_refuses_work_and_freezes_choices_but_for_those_with_an_extension() {
    let course = Course::new();
    let ana = course.student("ana");
    let first = ana.submit("a.txt", b"1").to_string();
    let choose = || ana.post("/choice", &[("submission", &first)]);

    course.set_dates("2001-01-01 10:00", "");
    let late = ana.submit("a.txt", b"2");
    ana.get(&format!("/submissions/{late}"))
        .says(&["days late"]);

    course.set_dates("2001-01-01 10:00", "2001-01-02 10:00");
    ana.upload(&[("a.txt", b"3")]).is(403).says(&["closed"]);
    choose().is(403);

    let extension = [("until", "2201-01-01 10:00")];
    course
        .instructor()
        .post("/students/2/extension", &extension)
        .is(303);
    ana.submit("a.txt", b"4");
    choose().is(303);
    assert!(!ana.get("/submissions").text().contains("days late"));
    course.student("bo").upload(&[("a.txt", b"5")]).is(403);
}

#[test]
fn a_student_is_enrolled_once_under_an_id_that_can_name_a_folder() {
    let course = Course::new();
    for (student, status) in [
        (json!({"id": 7, "name": "Ana"}), 201),
        (json!({"id": "7", "name": "Bo"}), 409),
        (json!({"id": "../8", "name": "Bo"}), 400),
        (json!({"id": "8"}), 400),
        (json!(["8", "Bo"]), 400),
    ] {
        let body = Some(Body::json(&student));
        course
            .instructor()
            .try_send("/api/students", body)
            .unwrap()
            .is(status);
    }
}
