//! Choosing the assignment of an activity.

use crate::support::campus::{Campus, learner, teacher, with};
use crate::support::course::field_of;
use crate::support::guests::always;
use crate::support::http::Client;
use crate::support::{assert_has, eventually};
use serde_json::{Value, json};

fn choosing(launch: Value) -> Value {
    with(launch, json!({"deep_linking": true}))
}

#[test]
fn a_choice_makes_an_activity_and_a_column_that_gets_marks_before_anyone_opens_it() {
    let campus = Campus::accepted();
    campus.course.plan(
        "p2",
        json!({"title": "Saltos <2>", "rubric": "[marks]\ncap = 20"}),
    );
    let frame = campus
        .course
        .stranger()
        .with_header("sec-fetch-dest", "iframe");
    let launch = with(choosing(teacher("t", "Teresa")), json!({"locale": "es"}));
    let page = campus
        .bring_back(&campus.authorize_in(&frame, launch))
        .is(200);
    assert_eq!(page.cookies(), "");
    let page = page
        .says(&["¿A qué tarea", "Saltos &#60;2&#62;", "sobre 20"])
        .text();
    for form in page.split("<form").skip(1) {
        let action = form.split("action=\"").nth(1).unwrap().split('"').next();
        let platform = Client::new(&action.unwrap().replace("&#38;", "&"));
        platform
            .post("", &[("JWT", &field_of(form, "JWT"))])
            .is(200);
    }
    let state = campus.platform.state();
    assert_eq!(state["items"][1]["title"], "Saltos <2>");
    assert_eq!(state["items"][1]["custom"], json!({"assignment": "p2"}));
    assert_eq!(state["columns"]["2"]["scoreMaximum"], 20.0);

    let ana = campus.enter(learner("7", "Ana"));
    ana.submit("a.wasm", &always(1));
    campus.publish(&[("7", 8.5)]);
    campus.await_deliveries(&[("Ana", "arrived")]);
    assert_eq!(campus.platform.grades(1)["7"], 8.5);
    assert!(campus.platform.grades(2).is_empty());
}

#[test]
fn a_platform_that_does_not_take_our_key_is_named_before_there_is_an_activity() {
    let campus = Campus::registered();
    let instructor = campus.course.instructor();
    campus.platform.trouble("token", json!("html-404"));
    campus.launch(choosing(teacher("t", "Teresa"))).is(403);
    instructor.post("/api/lti/contexts/1/accept", &[]).is(200);
    let page = eventually(|| match instructor.get("/platform").text() {
        page if page.contains("Select content may end in an error") => Ok(page),
        page => Err(page),
    });
    assert_has(&page, &["does not let this server in", "needs the RSA key"]);

    campus.platform.trouble("token", Value::Null);
    eventually(|| match instructor.get("/platform").is(200).text() {
        page if page.contains("does not let this server in") => Err(page),
        _ => Ok(()),
    });
}

#[test]
fn only_a_teacher_of_an_accepted_course_sees_the_assignments() {
    let campus = Campus::accepted();
    let settings = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings";
    let to_a_script =
        json!({"claims": {settings: {"deep_link_return_url": "javascript:alert(1)"}}});
    for (launch, status) in [
        (learner("7", "Ana"), 403),
        (with(teacher("x", "Xavier"), json!({"context": "3"})), 403),
        (with(teacher("t", "Teresa"), to_a_script), 400),
    ] {
        assert!(
            !campus
                .launch(choosing(launch))
                .is(status)
                .text()
                .contains("JWT")
        );
    }
}
