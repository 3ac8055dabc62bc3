//! The roster and the groups that a platform has.

use crate::support::campus::{Campus, learner, member, with};
use crate::support::course::field_of;
use crate::support::guests::always;
use crate::support::http::Body;
use crate::support::traces::{files_with, unpacked};
use serde_json::{Value, json};

#[test]
fn every_page_is_read_or_nothing_changes_and_whoever_leaves_keeps_their_work() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    let id = campus
        .enter(learner("0", "Student 0"))
        .submit("a.wasm", &always(1));
    let mut members =
        Vec::from_iter((0..123).map(|n| member(&n.to_string(), &format!("Student {n}"))));
    members[1]["lis_person_sourcedid"] = "70001".into();
    members[2]["name"] = "=1+1\n<b>\u{1b}[2J".repeat(40).into();
    members[3] = json!({"user_id": "3", "roles": ["http://purl.imsglobal.org/vocab/lis/v2/membership#Learner"]});
    members.push(with(
        member("t", "Teresa"),
        json!({"roles": ["Instructor"]}),
    ));
    members.push(with(
        member("s", "Suspended"),
        json!({"status": "Inactive"}),
    ));

    campus.platform.control(
        "trouble",
        json!({"service": "members", "answer": "html", "skip": 2}),
    );
    campus.list(members.clone().into());
    instructor
        .get("/platform")
        .says(&["could not be read", "answered with a web page"]);
    assert_eq!(campus.students(), ["0@example.edu"]);
    campus.platform.trouble("members", Value::Null);
    campus.list(members.clone().into());
    let students = campus.students();
    assert_eq!(students.len(), 123);
    assert!(
        ["70001", "122@example.edu"]
            .iter()
            .all(|id| students.contains(&id.to_string()))
    );
    assert!(!instructor.get("/staff").text().contains("Teresa"));

    campus.list(members[1..].into());
    assert_eq!(campus.students(), students);
    instructor.submission(id);
    instructor
        .get("/platform/people")
        .says(&["accepted course: 122", "all their work: 1"]);
}

#[test]
fn someone_who_was_erased_leaves_no_trace_and_no_roster_brings_them_back() {
    let campus = Campus::with_class(&["zuriñe-sub", "bo"]);
    let list = "id,name,email\n11,Xiomara,waits@example.edu\n12,Yeray,absent@example.edu\n";
    campus
        .course
        .instructor()
        .send("/api/roster", Body::plain(list))
        .is(200);
    let mut members = vec![
        member("zuriñe-sub", "Zuriñe"),
        member("bo", "bo"),
        member("waits", "Xiomara"),
    ];
    campus.list(members.clone().into());
    campus.publish(&[("zuriñe-sub", 7.0), ("bo", 5.0)]);
    campus.await_deliveries(&[("zuriñe-sub", "arrived")]);
    let own = campus.enter(with(
        learner("zuriñe-sub", "Zuriñe"),
        json!({"custom": {"groups": "4"}}),
    ));
    let about: Value =
        serde_json::from_slice(&unpacked(&own.get("/me/data.zip").bytes)["about.json"]).unwrap();
    assert_eq!(about["accounts"][0]["sub"], "zuriñe-sub");
    assert_eq!(about["accounts"][0]["groups"], json!(["4"]));

    for id in ["zuri%C3%B1e-sub@example.edu", "11", "12"] {
        campus.course.erase(id).is(204);
    }
    members[0]["email"] = "changed@example.edu".into();
    members.push(member("absent", "Yeray"));
    campus.list(members.into());
    assert_eq!(campus.students(), ["bo@example.edu"]);
    let words = ["uriñe", "Xiomara", "waits@", "Yeray", "absent@", "changed@"];
    assert_eq!(
        files_with(&campus.course.desk.path("course"), &words),
        [""; 0]
    );

    // Coming in is their own doing.
    campus.enter(learner("absent", "Yeray"));
    assert_eq!(campus.students().len(), 2);
}

#[test]
fn groups_become_teams_only_when_confirmed_and_a_pair_gets_its_mark_twice() {
    let campus = Campus::with_class(&["a", "b", "c", "d", "e", "f"]);
    let instructor = campus.course.instructor();
    campus.course.plan(
        "main",
        json!({"teams": {"Typed": ["e@example.edu", "f@example.edu"]}}),
    );
    for (sub, groups) in [
        ("a", "1,3"),
        ("b", "1,3"),
        ("c", "1,4"),
        ("d", "4, 1"),
        ("e", "1"),
    ] {
        campus.enter(with(
            learner(sub, sub),
            json!({"custom": {"groups": groups}}),
        ));
    }
    let page = instructor
        .get("/teams")
        .says(&["may be missing from theirs: 1", "In no team: 4"])
        .text();
    let ticks = page
        .split("name=\"group-")
        .skip(1)
        .map(|it| it.split('>').next().unwrap().replace("@example.edu", ""));
    assert_eq!(
        Vec::from_iter(ticks),
        [
            "1\" value=\"Group 3: a, b\" checked",
            "2\" value=\"Group 4: c, d\" checked",
            "3\" value=\"Group 1: a, b, c, d, e\"",
        ]
    );
    let [pair, laboratory] = ["group-1", "group-3"].map(|name| field_of(&page, name));
    let seen = field_of(&page, "seen");
    instructor
        .post(
            "/teams/groups",
            &[("group-1", &pair), ("group-3", &laboratory)],
        )
        .is(400);
    for _double_click in 0..2 {
        instructor
            .post("/teams/groups", &[("group-1", &pair), ("seen", &seen)])
            .is(303);
    }
    let page = instructor
        .get("/teams")
        .says(&["Typed: e@", "\nGroup 3: a@", "In no team: 2"])
        .text();
    assert_eq!(page.matches("name=\"group-").count(), 2);

    campus.course.plan(
        "main",
        json!({"rubric": "[marks]\nscale = [[0, 6], [5000, 6]]\nbonuses = []"}),
    );
    campus.publish(&[]);
    campus.await_deliveries(&[("a", "arrived"), ("b", "arrived"), ("c", "no mark")]);
    assert_eq!(
        Vec::from_iter(campus.platform.grades(1).into_values()),
        [60.0, 60.0]
    );
}

#[test]
fn an_erasure_knows_a_student_by_their_id_and_spares_a_namesake() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    for (id, name) in [("70001", "Ana García"), ("70002", "Ana García López")] {
        instructor.enrol(id, name);
    }
    campus.list(json!([member("8", "Ana García López")]));
    campus.course.erase("70001").is(204);
    let erased = with(
        member("7", "A. G."),
        json!({"lis_person_sourcedid": "70001"}),
    );
    campus.list(json!([erased, member("8", "Ana García López")]));
    assert_eq!(campus.students(), ["70002"]);
    instructor
        .get("/platform/people")
        .says(&["8@example.edu", "Decide later"]);
}

#[test]
fn an_account_that_may_be_an_erased_students_stays_a_question() {
    let campus = Campus::accepted();
    let instructor = campus.course.instructor();
    for (id, name) in [("70001", "Ana García"), ("70002", "Ana García López")] {
        instructor.enrol(id, name);
    }
    let both = json!([member("7", "Ana García"), member("8", "Ana García López")]);
    campus.list(both.clone());
    campus.course.erase("70001").is(204);
    let answer = (
        &*campus.account_of("8"),
        &*campus.number_of("Ana García López"),
    );
    instructor.post("/platform/people", &[answer]).is(303);
    campus.list(both);
    assert_eq!(campus.students(), ["70002"]);
}
