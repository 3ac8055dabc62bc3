//! Registering on a platform, from an address and by hand.

use crate::support::assert_has;
use crate::support::campus::{Campus, Platform, learner, teacher};
use crate::support::course::field_of;
use crate::support::http::Client;
use serde_json::json;

#[test]
fn an_address_registers_once_and_outlasts_a_look_and_a_failure() {
    let campus = Campus::unregistered();
    let Campus { course, platform } = &campus;
    let invitation = campus.invitation();
    Client::new(&invitation)
        .get("")
        .is(200)
        .says(&["Add LTI Advantage"]);
    platform.trouble("register", json!("html"));
    platform
        .register(&invitation)
        .is(502)
        .says(&["answered with a web page"]);
    platform.trouble("register", json!(null));

    let done = platform
        .register(&invitation)
        .is(200)
        .says(&["org.imsglobal.lti.close", "Activate"]);
    assert_has(
        done.header("content-security-policy"),
        &["frame-ancestors *"],
    );
    let asked = platform.count_requests("configuration");
    platform
        .register(&invitation)
        .is(403)
        .says(&["has been used"]);
    platform
        .register(&format!("{}/lti/join/guessed", course.url))
        .is(403);
    assert_eq!(platform.count_requests("configuration"), asked);
    assert_eq!(platform.state()["registrations"], 1);
    course
        .instructor()
        .get("/api/log")
        .says(&[&format!("registered on {}", platform.url)]);

    let old = campus.invitation();
    course
        .database()
        .execute("UPDATE invitations SET made = made - 15 * 86400000", [])
        .unwrap();
    platform.register(&old).is(403);
}

#[test]
fn no_site_registers_under_anothers_issuer_or_with_an_address_that_is_not_safe() {
    let campus = Campus::registered();
    let other = Platform::start();
    let invitation = campus.invitation();
    for (configuration, why) in [
        (
            json!({"issuer": campus.platform.url}),
            "which is another site",
        ),
        (
            json!({"issuer": "https://moodle.invalid"}),
            "which is another site",
        ),
        (
            json!({"jwks_uri": "http://moodle.invalid/keys"}),
            "begin with https",
        ),
        (
            json!({"authorization_endpoint": "javascript:alert(1)"}),
            "begin with https",
        ),
    ] {
        other.control("set", json!({"configuration": configuration}));
        other.register(&invitation).is(400).says(&[why]);
    }
    assert_eq!(other.state()["registrations"], 0);

    // Every Canvas has this issuer, so the first one's keys settle whose it is.
    let of_canvas = json!({"configuration": {"issuer": "https://canvas.instructure.com"}});
    campus.platform.control("set", of_canvas.clone());
    campus.platform.register(&invitation).is(200);
    other.control("set", of_canvas);
    other
        .register(&campus.invitation())
        .is(400)
        .says(&["which is another site"]);
}

#[test]
fn a_public_server_calls_no_plain_http_and_one_without_tls_says_what_it_needs() {
    let mut campus = Campus::unregistered();
    let address = campus.course.url.replace("http://", "");
    let direct = campus.course.url.clone();
    let mut serve_at = |url: &str| {
        campus
            .course
            .restart_after(&format!("FLAGS='--listen {address} --url {url}'"));
        Client::with_token(&direct, &campus.course.instructors_token)
    };
    serve_at("http://robots.invalid")
        .get("/platform")
        .is(409)
        .says(&["served over https"]);
    let made = serve_at("https://robots.invalid").post("/api/lti/registrations", &[]);
    let invitation = made.is(201).json()["url"]
        .as_str()
        .unwrap()
        .replace("https://robots.invalid", &direct);
    campus
        .platform
        .register(&invitation)
        .is(400)
        .says(&["begin with https"]);
    assert_eq!(campus.platform.count_requests("configuration"), 0);
}

#[test]
fn a_registration_by_hand_works_can_be_corrected_and_keeps_its_key() {
    let mut campus = Campus::unregistered();
    let (url, site) = (campus.course.url.clone(), campus.platform.url.clone());
    let instructor = campus.course.instructor();
    let [login, launch, keys] = ["login", "launch", "keys"].map(|name| format!("{url}/lti/{name}"));
    instructor
        .get("/platform")
        .says(&[&login, &launch, &keys, "BEGIN PUBLIC KEY", "userGroupIds"]);
    let key_set = campus.course.stranger().get("/lti/keys").is(200).json();
    let members = Vec::from_iter(key_set["keys"][0].as_object().unwrap().keys());
    assert_eq!(members, ["alg", "e", "kid", "kty", "n", "use"]);

    // The platform is told the same by a registration that this course then forgets.
    campus.platform.register(&campus.invitation()).is(200);
    instructor
        .post("/platform/registrations/1/remove", &[("confirm", "on")])
        .is(303);
    campus
        .login(&campus.course.stranger(), learner("7", "Ana"))
        .is(400)
        .says(&["not registered"]);

    let [authorize, token, site_keys] =
        ["authorize", "token", "keys"].map(|name| format!(" {site}/{name}\r\n"));
    let send = |path: &str, deployments: &str, seen: &str| {
        let fields = [
            ("issuer", site.as_str()),
            ("client_id", " client-1 "),
            ("deployments", deployments),
            ("authorization_url", &authorize),
            ("token_url", &token),
            ("keys_url", &site_keys),
            ("seen", seen),
        ];
        instructor.post(path, &fields)
    };
    send("/platform/registrations", " , ", "")
        .is(400)
        .says(&["deployment ID is missing"]);
    for _double_click in 0..2 {
        send("/platform/registrations", "9", "").is(303);
    }
    campus
        .launch(teacher("t", "Teresa"))
        .is(400)
        .says(&["<code>1</code> is not registered"]);
    let seen = field_of(&instructor.get("/platform").text(), "seen");
    send("/platform/registrations/2", "9; 1", &seen).is(303);
    send("/platform/registrations/2", "9, 8", &seen).is(409);
    campus.accept();
    campus.enter(learner("7", "Ana"));

    campus.course.restart();
    assert_eq!(campus.course.stranger().get("/lti/keys").json(), key_set);
}

#[test]
fn registering_again_changes_no_address_of_a_registration_that_works() {
    let campus = Campus::accepted();
    let elsewhere = format!("{}/elsewhere", campus.platform.url);
    let configuration = json!({"authorization_endpoint": elsewhere, "jwks_uri": elsewhere});
    campus
        .platform
        .control("set", json!({"configuration": configuration}));
    campus.platform.register(&campus.invitation()).is(200);
    campus.enter(learner("7", "Ana"));
}
