//! A course, and a platform to launch it from: the one in `tests/platform`, whose tokens are made
//! by Open edX's code. It is at `localhost` and the course at `127.0.0.1`, which are two sites.

use super::course::Course;
use super::guests::always;
use super::http::{Answer, Body, Client};
use super::{eventually, project};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub struct Platform {
    pub url: String,
    process: Child,
}

/// What the platform gives a browser to bring back, and the cookie of its login.
#[derive(Clone)]
pub struct Authorized {
    pub token: String,
    pub state: String,
    pub cookie: String,
}

pub struct Campus {
    pub course: Course,
    pub platform: Platform,
}

/// A launch by them. Their email is made of their `sub`.
pub fn learner(sub: &str, name: &str) -> Value {
    json!({"sub": sub, "name": name, "email": format!("{sub}@example.edu")})
}

pub fn teacher(sub: &str, name: &str) -> Value {
    with(learner(sub, name), json!({"roles": ["Instructor"]}))
}

/// As a roster lists them.
pub fn member(sub: &str, name: &str) -> Value {
    json!({"user_id": sub, "name": name, "email": format!("{sub}@example.edu"), "roles": ["Learner"], "status": "Active"})
}

pub fn with(mut object: Value, more: Value) -> Value {
    let more = more.as_object().unwrap().clone();
    object.as_object_mut().unwrap().extend(more);
    object
}

impl Platform {
    pub fn start() -> Self {
        let mut process = Command::new(project("target/tools/platform/bin/python"))
            .arg(project("tests/platform/main.py"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("tests/run installs it");
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let url = lines.next().unwrap().unwrap();
        Self { url, process }
    }

    #[track_caller]
    pub fn control(&self, what: &str, order: Value) -> Value {
        let path = format!("/control/{what}");
        let answer = Client::new(&self.url).send(&path, Body::json(&order));
        answer.is(200).json()
    }

    pub fn state(&self) -> Value {
        Client::new(&self.url).get("/control/state").json()
    }

    pub fn count_requests(&self, service: &str) -> u64 {
        self.state()["requests"][service].as_u64().unwrap()
    }

    /// Until it is given `Value::Null`.
    pub fn trouble(&self, service: &str, answer: Value) {
        self.control("trouble", json!({"service": service, "answer": answer}));
    }

    /// As its administrator's browser does, with an address from the instructor.
    pub fn register(&self, invitation: &str) -> Answer {
        let configuration = format!("{}/openid-configuration", self.url);
        let query =
            format!("?openid_configuration={configuration}&registration_token=registration-token");
        Client::new(invitation).get(&query)
    }

    /// By `sub`.
    pub fn grades(&self, column: u32) -> BTreeMap<String, f64> {
        let state = self.state();
        let marks = state["columns"][column.to_string()]["marks"].as_object();
        let grade = |(sub, mark): (&String, &Value)| (sub.clone(), mark["score"].as_f64().unwrap());
        marks.unwrap().iter().map(grade).collect()
    }

    /// The `sub` of each score that it has stored, in their order.
    pub fn stored(&self) -> Vec<String> {
        let state = self.state();
        let scores = state["scores"].as_array().unwrap().iter();
        let mut subs = Vec::from_iter(scores.map(|score| score["userId"].as_str().unwrap().into()));
        subs.sort();
        subs
    }
}

impl Drop for Platform {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Campus {
    pub fn unregistered() -> Self {
        Self::around(Course::new())
    }

    pub fn around(course: Course) -> Self {
        Self {
            course,
            platform: Platform::start(),
        }
    }

    pub fn registered() -> Self {
        let campus = Self::unregistered();
        campus.platform.register(&campus.invitation()).is(200);
        campus
    }

    /// Its course has number 1 here, and nobody has come in yet.
    pub fn accepted() -> Self {
        let campus = Self::registered();
        campus.accept();
        campus
    }

    pub fn accept(&self) {
        self.launch(teacher("t", "Teresa")).is(403);
        let accepting = "/api/lti/contexts/1/accept";
        self.course.instructor().post(accepting, &[]).is(200);
    }

    pub fn invitation(&self) -> String {
        let made = self.course.instructor().post("/api/lti/registrations", &[]);
        made.is(201).json()["url"].as_str().unwrap().into()
    }

    pub fn login(&self, browser: &Client, launch: Value) -> Answer {
        let prepared = self.platform.control("launch", launch);
        let fields = prepared["fields"].as_object().unwrap().iter();
        let fields = fields.map(|(name, value)| (name.as_str(), value.as_str().unwrap()));
        browser.post("/lti/login", &Vec::from_iter(fields))
    }

    pub fn authorize_in(&self, browser: &Client, launch: Value) -> Authorized {
        let login = self.login(browser, launch).is(303);
        let platform = Client::new(login.header("location"));
        let answer = platform.with_header("accept", "application/json").get("");
        let answer = answer.is(200).json();
        Authorized {
            token: answer["id_token"].as_str().unwrap().into(),
            state: answer["state"].as_str().unwrap().into(),
            cookie: login.cookies(),
        }
    }

    pub fn authorize(&self, launch: Value) -> Authorized {
        self.authorize_in(&self.course.stranger(), launch)
    }

    pub fn bring_back(&self, authorized: &Authorized) -> Answer {
        let fields = [
            ("id_token", &*authorized.token),
            ("state", &authorized.state),
        ];
        let browser = self.course.stranger();
        browser
            .with_header("cookie", &authorized.cookie)
            .post("/lti/launch", &fields)
    }

    pub fn launch(&self, launch: Value) -> Answer {
        self.bring_back(&self.authorize(launch))
    }

    /// The browser that the launch has signed in.
    #[track_caller]
    pub fn enter(&self, launch: Value) -> Client {
        let cookies = self.launch(launch).is(303).cookies();
        let browser = self.course.stranger().with_header("cookie", &cookies);
        browser.with_header("sec-fetch-site", "same-origin")
    }

    /// Has the roster read, with these members, and waits until that has ended in whichever way.
    pub fn list(&self, members: Value) {
        self.platform
            .control("set", json!({"members": {"2": members}}));
        let instructor = self.course.instructor();
        instructor.post("/platform/courses/1/roster", &[]).is(303);
        self.await_roster();
    }

    pub fn await_roster(&self) {
        let instructor = self.course.instructor();
        eventually(|| match instructor.get("/platform").is(200).text() {
            page if page.contains("Reading…") => Err(page),
            _ => Ok(()),
        });
    }

    /// The ids of the course's students, in the order of their names.
    pub fn students(&self) -> Vec<String> {
        let table = self.course.instructor().get("/marks.csv").is(200).bytes;
        let rows = csv::Reader::from_reader(&table[..]).into_records();
        rows.map(|row| row.unwrap()[0].to_owned()).collect()
    }

    /// Of the person with that name.
    pub fn number_of(&self, name: &str) -> String {
        self.number("SELECT number FROM people WHERE name = ?", name)
    }

    pub fn account_of(&self, sub: &str) -> String {
        self.number("SELECT number FROM accounts WHERE sub = ?", sub)
    }

    fn number(&self, query: &str, value: &str) -> String {
        let number = self
            .course
            .database()
            .query_row(query, [value], |row| row.get::<_, i64>(0));
        number.unwrap().to_string()
    }

    /// An accepted course whose students have these `subs`. The first has come in by the activity
    /// of column 1, which is out of 100, and has handed something in. The rest have never come.
    pub fn with_class(subs: &[&str]) -> Self {
        let campus = Self::accepted();
        campus.platform.control("column", json!({"number": 1}));
        campus.list(subs.iter().map(|sub| member(sub, sub)).collect());
        let first = campus.enter(with(learner(subs[0], subs[0]), json!({"column": 1})));
        first.submit("a.wasm", &always(1));
        campus
    }

    /// Gives each of these, by `sub`, that mark of 10.
    pub fn publish(&self, marks: &[(&str, f64)]) {
        for (sub, mark) in marks {
            let row = json!({"override": mark, "reason": "oral"});
            self.course
                .adjust(&format!("{sub}@example.edu"), row)
                .is(200);
        }
        self.course
            .publish_grading("main", self.course.graded("main"));
    }

    /// What the page says of each student's mark, by their name.
    pub fn deliveries(&self) -> BTreeMap<String, String> {
        let page = self.course.instructor().get("/deliveries").is(200).text();
        let row = |row: &str| {
            let (name, rest) = row.split_once("\">")?.1.split_once("</a>")?;
            let state = rest.split_once("\"why\">")?.1.split("</td>").next()?;
            let texts = state
                .split('<')
                .filter_map(|part| Some(part.split_once('>')?.1));
            let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()));
            Some((name.into(), texts.join(": ")))
        };
        page.split("<td class=\"name\">")
            .skip(1)
            .map(|it| row(it).unwrap())
            .collect()
    }

    /// Waits until what is said of each of these begins so.
    #[track_caller]
    pub fn await_deliveries(&self, expected: &[(&str, &str)]) {
        eventually(|| {
            let shown = self.deliveries();
            let is_so = |(name, start): &(&str, &str)| shown[*name].starts_with(start);
            let is_all_so = expected.iter().all(is_so);
            is_all_so.then_some(()).ok_or(format!("{shown:#?}"))
        });
    }

    /// Presses the button, and waits until that round has ended.
    pub fn check_again(&self) {
        self.course.instructor().post("/deliveries", &[]).is(303);
        self.await_round();
    }

    /// Returns the page.
    pub fn await_round(&self) -> String {
        eventually(
            || match self.course.instructor().get("/deliveries").text() {
                page if page.contains("Sending…") => Err(page),
                page => Ok(page),
            },
        )
    }
}
