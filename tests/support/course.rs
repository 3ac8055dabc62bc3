//! A course server on a desk, in its folder `course`.

use super::http::{Answer, Body, Client};
use super::{Compiler, Desk, assert_has, eventually};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Cursor;
use std::process::Child;

pub const GRADINGS: &str = "/api/assignments/main/gradings";
const MAIN: &str = "main";
/// `$FLAGS` may be set by a prelude.
const SERVE: &str = "exec sweepbox serve course --jobs 2 ${FLAGS:---listen 127.0.0.1:0}";

pub struct Course {
    pub desk: Desk,
    pub url: String,
    pub instructors_token: String,
    process: Child,
}

impl Course {
    pub fn new() -> Self {
        Self::on(Desk::new(), "")
    }

    pub fn with_rubric(rubric: &str) -> Self {
        let desk = Desk::new();
        desk.write("course/rubric.toml", rubric);
        Self::on(desk, "")
    }

    pub fn with_pinned_compiler() -> Self {
        Self::on(Desk::with(Compiler::Pinned), "")
    }

    /// `prelude` is run first, in the server's shell.
    pub fn on(desk: Desk, prelude: &str) -> Self {
        let process = start(&desk, prelude);
        let link = eventually(|| {
            let printed = desk.read("stdout");
            printed
                .strip_suffix('\n')
                .map(str::to_owned)
                .ok_or(desk.read("stderr"))
        });
        let (url, token) = link.split_once("/join/").unwrap();
        Self {
            url: url.into(),
            instructors_token: token.into(),
            desk,
            process,
        }
    }

    /// Serves the course that the desk has. Its instructor's link is not printed again.
    pub fn resumed(desk: Desk, instructors_token: &str) -> Self {
        Self {
            process: start(&desk, ""),
            url: address(&desk),
            instructors_token: instructors_token.into(),
            desk,
        }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// It gets another port, so clients must be made again.
    pub fn restart(&mut self) {
        self.restart_after("");
    }

    pub fn restart_after(&mut self, prelude: &str) {
        self.kill();
        self.process = start(&self.desk, prelude);
        self.url = address(&self.desk);
    }

    pub fn stranger(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn holder_of(&self, token: &str) -> Client {
        Client::with_token(&self.url, token)
    }

    pub fn instructor(&self) -> Client {
        self.holder_of(&self.instructors_token)
    }

    /// Enrols one whose name is their id. The first has the number 2.
    pub fn student(&self, id: &str) -> Client {
        self.holder_of(&self.instructor().enrol(id, id))
    }

    /// With the cookie that their link gives.
    pub fn browser_of(&self, token: &str) -> Client {
        let joined = self.stranger().get(&format!("/join/{token}")).is(303);
        self.stranger().with_header("cookie", &joined.cookies())
    }

    /// Each time is in UTC, and may be empty.
    pub fn set_dates(&self, deadline: &str, closes: &str) {
        let fields = [
            ("time_zone", "UTC"),
            ("deadline", deadline),
            ("closes", closes),
            ("scored_a_day", "10"),
        ];
        self.instructor().post("/course", &fields).is(303);
    }

    /// Returns the page of marks.
    pub fn grade(&self) -> String {
        self.grade_with(Body::form(&[]))
    }

    pub fn grade_with(&self, request: Body) -> String {
        let instructor = self.instructor();
        instructor
            .try_send("/grading", Some(request))
            .unwrap()
            .is(303);
        eventually(|| {
            let page = instructor.get("/grading").text();
            if page.contains("<progress") {
                Err(page)
            } else {
                Ok(page)
            }
        })
    }

    /// Puts this row in place of the student's adjustments.
    pub fn adjust(&self, id: &str, row: Value) -> Answer {
        let path = format!("/api/assignments/main/adjustments/{id}");
        self.instructor()
            .try_request("PUT", &path, Some(Body::json(&row)))
            .unwrap()
    }

    pub fn correct(&self, id: &str, fields: Value) -> Answer {
        let path = format!("/api/students/{id}");
        self.instructor()
            .try_request("PATCH", &path, Some(Body::json(&fields)))
            .unwrap()
    }

    pub fn erase(&self, id: &str) -> Answer {
        let path = format!("/api/students/{id}");
        self.instructor()
            .try_request("DELETE", &path, None)
            .unwrap()
    }

    /// Returns their client.
    pub fn one_of_staff(&self, name: &str, role: &str) -> Client {
        let request = Body::json(&json!({"name": name, "role": role}));
        let added = self.instructor().send("/api/staff", request).is(201).json();
        self.holder_of(added["token"].as_str().unwrap())
    }

    pub fn put_plan(&self, assignment: &str, plan: Value) -> Answer {
        let path = format!("/api/assignments/{assignment}");
        self.instructor()
            .try_request("PUT", &path, Some(Body::json(&plan)))
            .unwrap()
    }

    /// Adds or changes that assignment.
    #[track_caller]
    pub fn plan(&self, assignment: &str, plan: Value) {
        let answer = self.put_plan(assignment, plan);
        assert!([200, 201].contains(&answer.status), "{}", answer.text());
    }

    /// Returns its number. This and those below that name no assignment are of the first.
    pub fn begin_grading(&self, request: Value) -> i64 {
        self.begin_grading_of(MAIN, request)
    }

    pub fn begin_grading_of(&self, assignment: &str, request: Value) -> i64 {
        let begun = self
            .instructor()
            .send(&gradings_of(assignment), Body::json(&request));
        begun.is(202).json()["number"].as_i64().unwrap()
    }

    pub fn ended_grading(&self, number: i64) -> Value {
        self.ended_grading_of(MAIN, number)
    }

    /// Waits until it has ended, in whichever way.
    fn ended_grading_of(&self, assignment: &str, number: i64) -> Value {
        let path = format!("{}/{number}", gradings_of(assignment));
        eventually(|| match self.instructor().get(&path).is(200).json() {
            running if running["state"] == "running" => Err(running.to_string()),
            ended => Ok(ended),
        })
    }

    /// Returns the number of a new grading, once it has ended.
    pub fn graded(&self, assignment: &str) -> i64 {
        let number = self.begin_grading_of(assignment, json!({}));
        self.ended_grading_of(assignment, number);
        number
    }

    /// Of a new grading.
    pub fn marks(&self) -> Marks {
        self.marks_of(MAIN, self.graded(MAIN))
    }

    pub fn marks_of(&self, assignment: &str, number: i64) -> Marks {
        let ended = self.ended_grading_of(assignment, number);
        assert_eq!(ended["state"], "done", "{ended}");
        marks_in(&ended["marks"])
    }

    /// Whatever it warns of.
    pub fn publish_grading(&self, assignment: &str, number: i64) {
        let path = format!("{}/{number}/publish", gradings_of(assignment));
        self.instructor().post(&path, &[("confirm", "yes")]).is(200);
    }

    pub fn bundle(&self, number: i64) -> Vec<u8> {
        self.bundle_of(MAIN, number)
    }

    pub fn bundle_of(&self, assignment: &str, number: i64) -> Vec<u8> {
        let path = format!("{}/{number}/bundle", gradings_of(assignment));
        self.instructor().get(&path).is(200).bytes
    }

    pub fn marks_of_bundle(&self, number: i64) -> Marks {
        self.marks_of_bundle_of(MAIN, number)
    }

    /// What the documented command gives on the bundle of that grading.
    pub fn marks_of_bundle_of(&self, assignment: &str, number: i64) -> Marks {
        let desk = Desk::with(self.desk.compiler);
        let bundle = Cursor::new(self.bundle_of(assignment, number));
        zip::ZipArchive::new(bundle)
            .unwrap()
            .extract(desk.path(""))
            .unwrap();

        let matches = match desk.path("seed.txt").exists() {
            true => format!("--seed {}", desk.read("seed.txt")),
            false => "--fills fills".into(),
        };
        let inputs = format!("{matches} --rubric rubric.toml --adjustments adjustments.csv");
        let ran = desk.sweepbox(&format!("grade submissions.zip --build {inputs} --out out"));
        assert!(desk.path("out/results.json").exists(), "{ran:?}");
        marks_in(&desk.submissions().into())
    }

    /// One for each assignment.
    pub fn leaderboard_seeds(&self) -> Vec<String> {
        let database = self.database();
        let query = "SELECT settings ->> 'leaderboard_seed' FROM assignments";
        let mut query = database.prepare(query).unwrap();
        let seeds = query.query_map([], |row| row.get(0)).unwrap();
        seeds.map(Result::unwrap).collect()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.desk.path("course/course.db")).unwrap()
    }

    /// Publishes the grading that `page` shows, whatever it warns of.
    pub fn publish(&self, page: &str) {
        let fields = [("grading", &*field_of(page, "grading")), ("confirm", "on")];
        self.instructor().post("/grading/publish", &fields).is(303);
    }
}

fn gradings_of(assignment: &str) -> String {
    format!("/api/assignments/{assignment}/gradings")
}

/// By id. `None` where a row is held.
pub type Marks = BTreeMap<String, Option<f64>>;

pub fn marks_in(rows: &Value) -> Marks {
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| (row["id"].as_str().unwrap().into(), row["mark"].as_f64()))
        .collect()
}

impl Drop for Course {
    fn drop(&mut self) {
        self.kill();
    }
}

fn start(desk: &Desk, prelude: &str) -> Child {
    let mut shell = desk.command("bash");
    shell
        .args(["-c", &format!("{prelude}\n{SERVE}")])
        .stdout(File::create(desk.path("stdout")).unwrap())
        .stderr(File::create(desk.path("stderr")).unwrap());
    shell.spawn().unwrap()
}

fn address(desk: &Desk) -> String {
    eventually(|| {
        let said = desk.read("stderr");
        let url = said
            .split_once("is at ")
            .and_then(|(_, rest)| rest.split_once(". "));
        url.map(|(url, _)| url.to_owned()).ok_or(said.clone())
    })
}

impl Client {
    #[track_caller]
    pub fn judged(&self, id: i64) -> Value {
        eventually(|| match self.submission(id) {
            done if done["state"] == "done" => Ok(done),
            waiting => Err(waiting.to_string()),
        })
    }

    /// Presses *Run*, and returns what the page is given to show, findings included.
    #[track_caller]
    pub fn run(&self, file: &str, source: &str) -> Value {
        let fields = [("name", file), ("text", source), ("rival", "eager")];
        self.post("/run", &fields).is(200);
        eventually(|| match self.get("/run").json() {
            state if state["stage"] == "done" => Ok(state["view"].clone()),
            state => Err(state.to_string()),
        })
    }
}

impl Answer {
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        assert_has(&self.text(), parts);
        self
    }
}

/// The value of the first field called `name` on a page.
pub fn field_of(page: &str, name: &str) -> String {
    let (_, rest) = page
        .split_once(&format!("name=\"{name}\" value=\""))
        .expect(page);
    rest.split('"').next().unwrap().replace("&#34;", "\"")
}
