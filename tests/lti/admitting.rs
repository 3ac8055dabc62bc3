//! Who gets in with a good launch, and as whom.

use crate::support::campus::{Campus, Platform, learner, member, teacher, with};
use crate::support::guests::always;
use crate::support::http::Body;
use serde_json::json;
use std::mem;

const ROLE: &str = "http://purl.imsglobal.org/vocab/lis/v2";

#[test]
fn a_platforms_course_gives_no_role_until_it_is_accepted_nor_after_that_is_taken_back() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    let ana = campus.enter(learner("7", "Ana"));
    let id = ana.submit("a.wasm", &always(1));
    campus.list(json!([member("7", "Ana"), member("8", "Never came")]));

    let elsewhere = json!({"context": "3", "title": "<b>Mine</b>"});
    for launch in [
        teacher("x", "Xavier"),
        teacher("7", "Ana"),
        learner("9", "Cy"),
    ] {
        let refused = campus.launch(with(launch, elsewhere.clone())).is(403);
        assert_eq!(refused.says(&["accepts course number 2"]).cookies(), "");
    }
    let contexts = instructor.get("/api/lti/contexts").json();
    assert_eq!(contexts["contexts"][0]["accepted"], true);
    assert_eq!(contexts["contexts"][1]["accepted"], false);
    assert_eq!(contexts["contexts"][1]["title"], "<b>Mine</b>");
    instructor
        .get("/platform")
        .says(&["&#60;b&#62;Mine", "Opened by Ana 7@example.edu"]);
    assert_eq!(campus.students(), ["7@example.edu", "8@example.edu"]);
    assert!(!instructor.get("/staff").text().contains("Xavier"));

    let teresa = campus.enter(teacher("t", "Teresa"));
    instructor
        .post("/platform/courses/1/stop", &[("confirm", "on")])
        .is(303);
    for browser in [ana, teresa] {
        browser.get("/me").is(401);
    }
    campus.launch(teacher("t", "Teresa")).is(403);
    assert_eq!(campus.students(), ["7@example.edu"]);
    instructor.post("/api/lti/contexts/1/accept", &[]).is(200);
    campus.enter(learner("7", "Ana")).submission(id);
}

#[test]
fn a_teacher_is_an_assistant_until_promoted_and_stays_out_once_removed() {
    let campus = Campus::accepted();
    // As Moodle lists one who may not edit.
    campus.list(json!([member("t", "Teresa")]));
    assert_eq!(campus.students(), ["t@example.edu"]);
    let teresa = campus.enter(teacher("t", "Teresa"));
    campus.list(json!([member("t", "Teresa")]));
    assert_eq!(campus.students(), [""; 0]);
    teresa.get("/students").is(200);
    teresa.get("/api/export").is(403);
    teresa.post("/api/lti/contexts/1/accept", &[]).is(403);

    let own = format!("/staff/{}", campus.number_of("Teresa"));
    campus
        .course
        .instructor()
        .post(&own, &[("role", "instructor")])
        .is(303);
    campus
        .enter(teacher("t", "Teresa"))
        .get("/api/export")
        .is(200);
    campus
        .launch(learner("t", "Teresa"))
        .is(403)
        .says(&["says that you are a student"]);
    campus
        .course
        .instructor()
        .post(&own, &[("role", "former")])
        .is(303);
    teresa.get("/students").is(401);
    campus
        .launch(teacher("t", "Teresa"))
        .is(403)
        .says(&["no longer one of the staff"]);
}

#[test]
fn only_a_role_in_the_course_lets_anyone_in_and_a_student_with_work_does_not_become_a_marker() {
    let campus = Campus::accepted();
    for roles in [
        json!([]),
        json!([format!("{ROLE}/membership#Mentor")]),
        json!([
            format!("{ROLE}/institution/person#Instructor"),
            format!("{ROLE}/system/person#Administrator")
        ]),
        json!([
            "Learner",
            "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
        ]),
    ] {
        let launch = with(learner("7", "Ana"), json!({"roles": roles}));
        campus
            .launch(launch)
            .is(403)
            .says(&["neither a student nor a teacher"]);
    }
    assert_eq!(campus.students(), [""; 0]);
    campus
        .enter(learner("7", "Ana"))
        .submit("a.wasm", &always(1));
    campus.enter(teacher("7", "Ana")).get("/students").is(403);
}

#[test]
fn a_person_is_their_issuer_and_sub_whatever_their_name_and_email() {
    let mut campus = Campus::accepted();
    let id = campus
        .enter(learner("7", "Ana"))
        .submit("a.wasm", &always(1));
    let hers = format!("/api/submissions/{id}");
    let renamed = json!({"sub": "7", "name": "Ana María", "email": "new@example.edu"});
    campus.enter(renamed).get(&hers).is(200);
    campus
        .enter(with(learner("7", "Ana"), json!({"sub": "8"})))
        .get(&hers)
        .is(404);
    campus.enter(json!({"sub": "9"})).get(&hers).is(404);

    let _first = mem::replace(&mut campus.platform, Platform::start());
    campus.platform.register(&campus.invitation()).is(200);
    campus
        .launch(learner("7", "Ana"))
        .is(403)
        .says(&["not been accepted"]);
    campus
        .course
        .instructor()
        .post("/api/lti/contexts/2/accept", &[])
        .is(200);
    campus
        .enter(json!({"sub": "7", "name": "Ana"}))
        .get(&hers)
        .is(404);
    assert_eq!(campus.students().len(), 4);
}

#[test]
fn a_student_of_the_roster_is_joined_only_on_the_instructors_word_and_never_by_a_name() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    let list = "id,name,email\n11,Ana,7@Example.edu\n12,Bo Ruiz,\n13,Cy,9@example.edu\n";
    let roster = instructor
        .send("/api/roster", Body::plain(list))
        .is(200)
        .json();
    let [anas, bos] = [0, 1].map(|index| {
        let by_link = campus
            .course
            .holder_of(roster["students"][index]["token"].as_str().unwrap());
        format!("/api/submissions/{}", by_link.submit("a.wasm", &always(1)))
    });
    campus.list(json!([
        member("7", "Ana López"),
        member("8", "Bo Ruiz"),
        member("9", "Cyril")
    ]));
    assert_eq!(campus.students(), ["11", "12", "13"]);
    let refused = campus.launch(learner("7", "Ana López")).is(403);
    assert_eq!(refused.says(&["must confirm who you are"]).cookies(), "");
    instructor
        .get("/course")
        .says(&["3 people from Moodle or Canvas wait"]);

    let [ana, bo, cy] = ["Ana", "Bo Ruiz", "Cy"].map(|name| campus.number_of(name));
    let offered = [
        format!("{ana}\" selected>"),
        format!("{cy}\" selected>"),
        format!("{bo}\">Bo Ruiz"),
    ];
    instructor
        .get("/platform/people")
        .says(&offered.each_ref().map(String::as_str));
    let namesake = campus.enter(learner("8", "Bo Ruiz"));
    namesake.get(&bos).is(404);

    let [seven, eight, nine] = ["7", "8", "9"].map(|sub| campus.account_of(sub));
    instructor
        .post("/platform/people", &[(&seven, &ana), (&nine, &ana)])
        .is(409);
    instructor
        .post("/platform/people", &[(&eight, &bo)])
        .is(409);
    for _double_click in 0..2 {
        instructor
            .post("/platform/people", &[(&seven, &ana), (&nine, &cy)])
            .is(303);
    }
    campus.enter(learner("7", "Ana López")).get(&anas).is(200);

    instructor
        .post("/platform/people/join", &[("account", &eight), ("to", &bo)])
        .is(303);
    namesake.get("/me").is(401);
    let as_bo = campus.enter(learner("8", "Bo Ruiz"));
    as_bo.get(&bos).is(200);
    // That was a mistake.
    instructor
        .post("/platform/people/join", &[("account", &nine), ("to", &bo)])
        .is(303);
    as_bo.get(&bos).is(401);
    campus.launch(learner("8", "Bo Ruiz")).is(403);
}

#[test]
fn an_email_that_two_accounts_have_is_offered_for_neither() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    instructor
        .send(
            "/api/roster",
            Body::plain("id,name,email\n11,Ana,7@example.edu\n"),
        )
        .is(200);
    for sub in ["7", "8"] {
        campus
            .launch(with(learner("7", "Ana"), json!({"sub": sub})))
            .is(403);
    }
    let page = instructor
        .get("/platform/people")
        .says(&["Ana · 11"])
        .text();
    assert!(!page.contains("selected"));
}

#[test]
fn someone_whose_id_is_on_the_roster_waits_too() {
    let campus = Campus::accepted();
    for id in ["70001", "8@example.edu"] {
        campus.course.instructor().enrol(id, "Someone");
    }
    campus
        .launch(with(learner("7", "Ana"), json!({"sourcedid": "70001"})))
        .is(403);
    campus.launch(learner("8", "Bo")).is(403);
    assert_eq!(campus.students().len(), 2);
    // No longer listed, they are no longer asked about.
    campus.list(json!([member("8", "Bo")]));
    campus
        .course
        .instructor()
        .get("/course")
        .says(&["Someone from Moodle or Canvas waits"]);
}

#[test]
fn a_student_who_was_a_teacher_by_mistake_can_be_made_a_student() {
    let campus = Campus::accepted();
    let as_staff = campus.enter(teacher("7", "Ana"));
    as_staff.get("/students").is(200);
    campus
        .launch(learner("7", "Ana"))
        .is(403)
        .says(&["Who is who"]);
    let fields = [("account", &*campus.account_of("7")), ("to", "new")];
    for _double_click in 0..2 {
        campus
            .course
            .instructor()
            .post("/platform/people/join", &fields)
            .is(303);
    }
    as_staff.get("/students").is(401);
    campus.enter(learner("7", "Ana")).get("/students").is(403);
    assert_eq!(campus.students(), ["7@example.edu"]);
}

#[test]
fn a_student_who_was_given_a_link_stays_when_their_course_is_no_longer_accepted() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    campus.list(json!([member("7", "Ana"), member("8", "Bo")]));
    instructor
        .post(
            &format!("/students/{}/link", campus.number_of("Bo")),
            &[("key", "k")],
        )
        .is(303);
    instructor
        .post("/platform/courses/1/stop", &[("confirm", "on")])
        .is(303);
    assert_eq!(campus.students(), ["8@example.edu"]);
}
