//! Each check of a launch. Every refused one differs from a good one in one thing alone, and its
//! message names the check.

use crate::support::assert_has;
use crate::support::campus::{Authorized, Campus, learner, teacher, with};
use crate::support::http::Answer;
use serde_json::{Value, json};

const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim";

#[track_caller]
fn assert_refused(answer: Answer, why: &str) {
    assert_eq!(answer.is(400).says(&[why]).cookies(), "");
}

fn ana() -> Value {
    learner("7", "Ana")
}

/// Nobody is enrolled by any of them.
#[track_caller]
fn assert_claims_refused(campus: &Campus, all: &[Value], why: &str) {
    for claims in all {
        assert_refused(campus.launch(with(ana(), json!({"claims": claims}))), why);
    }
    assert_eq!(campus.students(), [""; 0]);
}

#[test]
fn a_learner_lands_in_the_editor_of_the_activitys_assignment_in_the_launchs_language() {
    let campus = Campus::accepted();
    campus.course.plan("p2", json!({}));
    campus.course.plan("later", json!({"hidden": true}));
    let to = |assignment: &str| {
        with(
            ana(),
            json!({"custom": {"assignment": assignment}, "locale": "es-MX"}),
        )
    };
    assert_eq!(campus.launch(ana()).is(303).header("location"), "/editor");
    assert_eq!(
        campus.launch(to("P2")).is(303).header("location"),
        "/a/p2/editor"
    );
    campus
        .launch(to("later"))
        .is(403)
        .says(&["aún no está abierta"]);
    campus
        .launch(to("<b>"))
        .is(404)
        .says(&["&#60;b&#62;", "no existe"]);

    let from_the_gradebook = json!({format!("{CLAIM}/message_type"): "LtiSubmissionReviewRequest"});
    campus.enter(with(ana(), json!({"claims": from_the_gradebook})));

    let browser = campus.enter(to("p2")).with_header("accept-language", "en");
    browser
        .get("/a/p2/editor")
        .is(200)
        .says(&["lang=\"es\"", "Ana"]);
    browser.get("/api/assignments").is(200);
    browser.get("/api/log").is(403);
    assert_eq!(campus.students(), ["7@example.edu"]);

    campus
        .course
        .database()
        .execute("UPDATE sessions SET began = began - 86400001", [])
        .unwrap();
    browser.get("/api/assignments").is(401);
}

#[test]
fn a_token_needs_the_platforms_signature() {
    let campus = Campus::accepted();
    let forged = with(ana(), json!({"signing": "stranger"}));
    assert_refused(campus.launch(forged), "does not have the platform");

    let (own, of_a_teacher) = (
        campus.authorize(ana()),
        campus.authorize(teacher("t", "Teresa")),
    );
    let (claims, _) = of_a_teacher.token.rsplit_once('.').unwrap();
    let (_, signature) = own.token.rsplit_once('.').unwrap();
    let token = format!("{claims}.{signature}");
    assert_refused(
        campus.bring_back(&Authorized {
            token,
            ..of_a_teacher
        }),
        "does not have the platform",
    );
}

#[test]
fn a_token_needs_the_algorithm_that_lti_requires() {
    let campus = Campus::accepted();
    for algorithm in ["none", "HS256", "RS512"] {
        assert_refused(
            campus.launch(with(ana(), json!({"signing": algorithm}))),
            "RS256",
        );
    }
}

#[test]
fn a_token_needs_the_issuer_that_its_login_had() {
    let campus = Campus::accepted();
    assert_claims_refused(
        &campus,
        &[json!({"iss": "https://other.invalid"})],
        "another platform",
    );
    assert_claims_refused(&campus, &[json!({"iss": null})], "not of LTI 1.3");
    for (issuer, client) in [
        ("https://other.invalid", "client-1"),
        (&campus.platform.url, "client-2"),
    ] {
        let fields = [("iss", issuer), ("client_id", client), ("login_hint", "7")];
        assert_refused(
            campus.course.stranger().post("/lti/login", &fields),
            "not registered",
        );
    }
}

#[test]
fn a_token_must_be_meant_for_this_tool() {
    let campus = Campus::accepted();
    let for_others = [
        json!({"aud": "client-2"}),
        json!({"aud": ["client-1", "client-2"]}),
        json!({"aud": ["client-1", "client-2"], "azp": "client-2"}),
        json!({"azp": "client-2"}),
    ];
    assert_claims_refused(&campus, &for_others, "meant for another tool");
    assert_claims_refused(&campus, &[json!({"aud": null})], "not of LTI 1.3");
    campus.enter(with(
        ana(),
        json!({"claims": {"aud": ["client-1"], "azp": "client-1"}}),
    ));
}

#[test]
fn a_token_needs_a_deployment_that_is_registered() {
    let other = json!({format!("{CLAIM}/deployment_id"): "2"});
    assert_claims_refused(
        &Campus::accepted(),
        &[other],
        "<code>2</code> is not registered",
    );
}

#[test]
fn a_token_must_be_of_now() {
    let campus = Campus::accepted();
    let now = jiff::Timestamp::now().as_second();
    let of_other_times = [
        json!({"iat": now - 100, "exp": now - 40}),
        json!({"iat": now + 3600, "exp": now + 3660}),
        json!({"nbf": now + 3600}),
    ];
    assert_claims_refused(&campus, &of_other_times, "has expired");
    assert_claims_refused(&campus, &[json!({"exp": null})], "not of LTI 1.3");
}

#[test]
fn a_token_must_say_who_in_which_course_and_what_for() {
    let unfit = [
        json!({"sub": null}),
        json!({"sub": ""}),
        json!({format!("{CLAIM}/context"): null}),
        json!({format!("{CLAIM}/version"): "1.1"}),
        json!({format!("{CLAIM}/message_type"): "LtiStartProctoring"}),
    ];
    assert_claims_refused(&Campus::accepted(), &unfit, "not of LTI 1.3");
}

#[test]
fn a_launch_needs_the_state_that_this_browser_was_given() {
    let campus = Campus::accepted();
    let own = campus.authorize(ana());
    let of_a_classmate = campus.authorize(learner("8", "Bo")).cookie;
    for cookie in [String::new(), of_a_classmate] {
        assert_refused(
            campus.bring_back(&Authorized {
                cookie,
                ..own.clone()
            }),
            "not begun in this browser",
        );
    }
    let (unsigned, _) = own.state.rsplit_once('.').unwrap();
    for state in [String::new(), format!("{unsigned}.{}", "A".repeat(43))] {
        assert_refused(
            campus.bring_back(&Authorized {
                state,
                ..own.clone()
            }),
            "not begun in this browser",
        );
    }

    // A second tab, and then the first.
    let browser = campus.course.stranger().with_header("cookie", &own.cookie);
    let second = campus.authorize_in(&browser, ana());
    campus.bring_back(&second).is(303);
    campus
        .bring_back(&Authorized {
            cookie: second.cookie,
            ..own
        })
        .is(303);
}

#[test]
fn the_login_that_needs_no_cookie_signs_nobody_in() {
    let campus = Campus::accepted();
    let frame = campus
        .course
        .stranger()
        .with_header("sec-fetch-dest", "iframe");
    let button = campus
        .login(&frame, ana())
        .is(200)
        .says(&["target=\"_blank\""]);
    assert_eq!(button.cookies(), "");
    let target = format!("{}/lti/launch?choose=yes", campus.course.url);
    let unbound = campus.authorize_in(&frame, with(ana(), json!({"target_link_uri": target})));
    assert_refused(campus.bring_back(&unbound), "not begun in this browser");
}

#[test]
fn a_nonce_is_its_logins_own_and_works_once_even_across_a_restart() {
    let mut campus = Campus::accepted();
    assert_claims_refused(
        &campus,
        &[json!({"nonce": "another"})],
        "has been used, or belongs to another",
    );
    let authorized = campus.authorize(ana());
    campus.bring_back(&authorized).is(303);
    assert_refused(campus.bring_back(&authorized), "has been used");
    campus.course.restart();
    assert_refused(campus.bring_back(&authorized), "has been used");
}

#[test]
fn a_changed_key_works_at_once_and_forged_tokens_cause_few_fetches() {
    let campus = Campus::accepted();
    campus.enter(ana());
    assert_eq!(campus.platform.count_requests("keys"), 1);
    for kind in ["new-kid", "same-kid"] {
        let of_the_old_key = campus.authorize(ana());
        campus.platform.control("set", json!({"new_key": kind}));
        campus.enter(ana());
        assert_refused(
            campus.bring_back(&of_the_old_key),
            "does not have the platform",
        );
    }
    let forged = campus.authorize(with(ana(), json!({"signing": "stranger"})));
    (0..100).for_each(|_| drop(campus.bring_back(&forged).is(400)));
    assert!(campus.platform.count_requests("keys") <= 40);
    campus.enter(ana());
}

#[test]
fn an_instructor_who_launches_is_asked_before_their_session_is_replaced() {
    let campus = Campus::accepted();
    let joined = campus
        .course
        .stranger()
        .get(&format!("/join/{}", campus.course.instructors_token));
    let browser = |cookies: &[&str]| {
        campus
            .course
            .stranger()
            .with_header("cookie", &cookies.join("; "))
    };
    let noted = browser(&[&joined.cookies()]).get("/course").is(200);
    assert_has(noted.header("set-cookie"), &["SameSite=None"]);

    let mut authorized = campus.authorize(teacher("t", "Teresa"));
    authorized.cookie += &format!("; {}", noted.cookies());
    let launched = campus.bring_back(&authorized).is(303);
    let next = launched.header("location");
    let asked = browser(&[&joined.cookies(), &launched.cookies()])
        .get(next)
        .is(303);
    browser(&[&joined.cookies(), &asked.cookies()])
        .get(asked.header("location"))
        .says(&["I am Teresa"]);
    // Once they have signed out, there is nothing to ask.
    let entered = browser(&[&launched.cookies()]).get(next).is(303);
    browser(&[&entered.cookies()]).get("/me").says(&["Teresa"]);
}

#[test]
fn the_end_of_a_launch_takes_no_link_that_another_site_has_offered() {
    let campus = Campus::unregistered();
    let course = &campus.course;
    let [own, of_another] =
        ["ana", "bo"].map(|id| format!("/join/{}", course.instructor().enrol(id, id)));
    let session = course.stranger().get(&own).cookies();
    let sent = course
        .stranger()
        .with_header("sec-fetch-site", "cross-site");
    let offered = sent
        .with_header("cookie", &session)
        .get(&of_another)
        .cookies();
    let entered = sent
        .with_header("cookie", &format!("{session}; {offered}"))
        .get("/enter/main");
    assert_eq!(entered.is(303).cookies(), "");
}
