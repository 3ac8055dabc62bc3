//! When work counts as received, and how late that is.

use crate::support::course::Course;
use crate::support::eventually;
use crate::support::http::Client;
use jiff::Timestamp;
use std::thread;
use std::time::Duration;

#[test]
fn work_is_stamped_when_it_arrives_however_long_the_server_keeps_it_waiting() {
    let course = Course::new();
    let students = Vec::from_iter((0..6).map(|number| course.student(&number.to_string())));
    let large = &vec![0; 7 << 20];
    let database = course.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    thread::scope(|scope| {
        // The first student's wait for their own turn, and together they fill the room for uploads.
        let senders = students.iter().chain([&students[0]]);
        let send = |student| scope.spawn(move || Client::upload(student, &[("a.txt", large)]));
        let uploads = Vec::from_iter(senders.map(send));
        thread::sleep(Duration::from_secs(8));
        let released = Timestamp::now();
        database.execute_batch("COMMIT").unwrap();
        for upload in uploads {
            let receipt = upload.join().unwrap().is(202).json();
            let received: Timestamp = receipt["received"].as_str().unwrap().parse().unwrap();
            assert!(received < released, "{received}");
        }
    });
}

#[test]
fn a_deadline_and_a_closing_include_their_minute() {
    let course = Course::new();
    let ana = course.student("ana");
    let minute = eventually(|| match Timestamp::now() {
        now if (1..40).contains(&(now.as_second() % 60)) => Ok(now.strftime("%F %R").to_string()),
        now => Err(now.to_string()),
    });
    course.set_dates(&minute, &minute);
    ana.submit("a.txt", b"1");
    let page = ana.get("/submissions").says(&["The deadline is"]).text();
    assert!(!page.contains("day late"), "{page}");
}

#[test]
fn an_extension_follows_a_change_of_zone_as_the_deadline_does() {
    let course = Course::new();
    let instructor = course.instructor();
    let ana = course.student("ana");
    course.set_dates("2201-03-01 23:59", "");
    instructor
        .post("/students/2/extension", &[("until", "2201-03-05 23:59")])
        .is(303);
    let moved = [
        ("time_zone", "America/Lima"),
        ("deadline", "2201-03-01 23:59"),
        ("scored_a_day", "10"),
    ];
    instructor.post("/course", &moved).is(303);
    ana.get("/submissions")
        .says(&["2201-03-05 23:59 (America/Lima)"]);
}
