//! The course server: at a deadline, with a large class, and idle.

use crate::costly::{self, Costly};
use crate::http::Client;
use crate::kit::{Bench, SWEEPBOX, race, report, state};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

const RUSH: Duration = Duration::from_secs(60);
pub const STUDENT: &str = include_str!("../tests/guests/student.c");
/// It burns nine tenths of a match's fuel.
const HEAVY: &str = r#"(module (memory (export "memory") 1)
    (func (export "fdm") (param i32) (result i32) (local $turns i32)
      (loop (br_if 0 (i32.lt_u (local.tee $turns (i32.add (local.get $turns) (i32.const 1)))
                               (i32.const 250000))))
      (i32.const 1)))"#;

pub struct Server {
    process: Child,
    pub url: String,
    pub instructor: Client,
}

fn serve(bench: &Bench, address: &str) -> Child {
    let mut command = bench.command(
        SWEEPBOX,
        &format!("serve course --listen {address} --jobs 2"),
    );
    command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

impl Server {
    pub fn start(bench: &Bench) -> Self {
        bench.run(SWEEPBOX, "setup");
        bench.empty_cache();
        let mut process = serve(bench, "127.0.0.1:0");
        let mut printed = BufReader::new(process.stdout.take().unwrap()).lines();
        let link = printed.next().unwrap().unwrap();
        let (url, token) = link.split_once("/join/").unwrap();
        Self {
            process,
            url: url.into(),
            instructor: Client::with_token(url, token),
        }
    }

    fn stop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// It then starts again, at the same address.
    pub fn while_stopped(&mut self, bench: &Bench, work: impl FnOnce()) {
        self.stop();
        work();
        self.process = serve(bench, self.url.trim_start_matches("http://"));
        while self.instructor.try_send("/api/health", None).is_err() {
            sleep(Duration::from_millis(100));
        }
    }

    fn student(&self, id: &str) -> Client {
        Client::with_token(&self.url, &self.instructor.enrol(id, id))
    }

    fn wait_for_score(&self, id: i64) {
        while !self.instructor.submission(id)["mean"].is_number() {
            sleep(Duration::from_millis(50));
        }
    }

    /// Returns how many of them were played to their end.
    pub fn wait_for(&self, submissions: &[i64]) -> usize {
        let completes = |id: &&i64| loop {
            let submission = self.instructor.submission(**id);
            if submission["state"] == "done" {
                return submission["status"] == "completed";
            }
            sleep(Duration::from_millis(500));
        };
        submissions.iter().filter(completes).count()
    }

    fn grade(&self) {
        self.instructor.post("/grading", &[]).is(303);
        while !self
            .instructor
            .get("/grading")
            .text()
            .contains("id=\"marks\"")
        {
            sleep(Duration::from_secs(1));
        }
    }

    pub fn report_memory(&self, what: &str) {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let (_, peak) = status.split_once("VmHWM:").unwrap();
        let kibibytes: f64 = peak.split_whitespace().next().unwrap().parse().unwrap();
        report(what, kibibytes / 1024.0, " MiB", ..=200.0);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}

/// What one student met. Times are in seconds.
struct Visit {
    /// `None` if it was refused.
    submission: Option<i64>,
    receipt: f64,
    pages: Vec<f64>,
}

/// Submits, looks at the leaderboard, and then watches the receipt as its page does, until `end`.
fn visit(student: &Client, source: &str, end: Instant) -> Visit {
    let began = Instant::now();
    let answer = student.upload(&[("robot.c", source.as_bytes())]);
    let receipt = began.elapsed().as_secs_f64();
    let submission = answer.json()["id"].as_i64();
    let load = |path: &str| {
        let began = Instant::now();
        student.get(path).is(200);
        began.elapsed().as_secs_f64()
    };
    let mut pages = vec![load("/leaderboard"), load("/editor")];
    while let Some(id) = submission.filter(|_| Instant::now() < end) {
        pages.push(load(&format!("/submissions/{id}")));
        sleep(Duration::from_millis(700));
    }
    Visit {
        submission,
        receipt,
        pages,
    }
}

pub fn report_slowest(what: &str, mut seconds: Vec<f64>) {
    seconds.sort_by(f64::total_cmp);
    let what = format!("99% of {} {what} take at most", seconds.len());
    report(
        &what,
        seconds[seconds.len() * 99 / 100] * 1000.0,
        " ms",
        ..=500.0,
    );
}

pub fn run_deadline(bench: &Bench) {
    const STUDENTS: u32 = 300;
    let server = Server::start(bench);
    let students = Vec::from_iter((0..STUDENTS).map(|number| server.student(&number.to_string())));
    let heavy = wat::parse_str(HEAVY).unwrap();
    let heavy = (0..10).map(|number| {
        server
            .student(&format!("heavy-{number}"))
            .submit("a.wasm", &heavy)
    });
    let heavy = Vec::from_iter(heavy);

    let began = Instant::now();
    let visits: Vec<Visit> = thread::scope(|scope| {
        let threads = (0..).zip(&students).map(|(number, student)| {
            scope.spawn(move || {
                sleep(RUSH * number / STUDENTS);
                visit(
                    student,
                    &format!("{STUDENT}int mine = {number};"),
                    began + RUSH,
                )
            })
        });
        let threads = Vec::from_iter(threads).into_iter();
        threads.map(|thread| thread.join().unwrap()).collect()
    });
    let is_unfinished = |id: &i64| server.instructor.submission(*id)["state"] != "done";
    assert!(
        heavy.iter().all(is_unfinished),
        "the heavy modules are too light"
    );
    report_slowest("receipts", visits.iter().map(|one| one.receipt).collect());
    report_slowest(
        "pages",
        visits.iter().flat_map(|one| one.pages.clone()).collect(),
    );

    let received = Vec::from_iter(visits.iter().filter_map(|one| one.submission));
    let lost = visits.len() - server.wait_for(&received);
    let what = format!(
        "lost or refused; the last was judged after {:.0} s",
        began.elapsed().as_secs_f64()
    );
    report(&what, lost as f64, "", ..=0.0);
    server.report_memory("the server's memory");
}

/// A whole class submits C++ at once, against `run` on one such file after an edit.
pub fn run_rush(bench: &Bench) {
    const STUDENTS: usize = 120;
    const FILE: &str = "breadth_first.cpp";
    bench.run(SWEEPBOX, "setup");
    bench.copy_guest(FILE);
    let [run] = race(
        10,
        [&mut || {
            bench.edit(FILE);
            bench.run(SWEEPBOX, &format!("run {FILE} --seed s"));
        }],
    );

    let server = Server::start(bench);
    let students = Vec::from_iter((0..STUDENTS).map(|number| server.student(&number.to_string())));
    let began = Instant::now();
    let submit = |student: &Client| {
        bench.edit(FILE);
        student.submit(FILE, &fs::read(bench.path(FILE)).unwrap())
    };
    let submissions = Vec::from_iter(students.iter().map(submit));
    let seconds_for_each = || began.elapsed().as_secs_f64() / STUDENTS as f64;
    submissions.iter().for_each(|&id| server.wait_for_score(id));
    let score = seconds_for_each();
    assert_eq!(server.wait_for(&submissions), STUDENTS);
    let whole = seconds_for_each();

    let what = format!("{STUDENTS} at once: a score each {score:.2} s, over run {run:.2} s");
    report(&what, score / run, "x", ..=1.5);
    state(&format!("with its findings, {whole:.2} s"), whole / run);
}

pub fn run_large(bench: &Bench) {
    let server = Server::start(bench);
    let modules = crate::class::write_class(bench, 3000);
    let submit = |(number, module): (usize, &Vec<u8>)| {
        server.student(&number.to_string()).submit("a.wasm", module)
    };
    let submissions = Vec::from_iter(modules.iter().enumerate().map(submit));
    assert_eq!(server.wait_for(&submissions), modules.len());

    server.grade();
    let pages = [
        "/course",
        "/students",
        "/leaderboard",
        "/grading",
        "/api/leaderboard",
    ];
    let seconds = pages.repeat(20).into_iter().map(|path| {
        let began = Instant::now();
        server.instructor.get(path).is(200);
        began.elapsed().as_secs_f64()
    });
    report_slowest("pages on the whole class", seconds.collect());
    server.instructor.get("/api/export").is(200);
    server.report_memory("the server's memory, with 3000 students judged and graded");
}

pub fn run_idle(bench: &Bench) {
    let server = Server::start(bench);
    let student = server.student("ana");
    let mut by_button = f64::INFINITY;
    let mut by_command = f64::INFINITY;
    fs::write(bench.path("robot.c"), STUDENT).unwrap();
    for _ in 0..15 {
        bench.edit("robot.c");
        let source = fs::read_to_string(bench.path("robot.c")).unwrap();
        let began = Instant::now();
        let state = student.post("/run", &[("name", "robot.c"), ("text", &source)]);
        student.get("/run/match").is(200);
        by_button = by_button.min(began.elapsed().as_secs_f64());
        assert_eq!(state.json()["view"]["has_match"], true);
        while student.get("/run").json()["stage"] != "done" {
            sleep(Duration::from_millis(100));
        }

        bench.edit("robot.c");
        let began = Instant::now();
        bench.run(SWEEPBOX, "run robot.c --seed check");
        by_command = by_command.min(began.elapsed().as_secs_f64());
    }
    let what = format!("Run: {by_button:.2} s, over {by_command:.2} s for `sweepbox run`");
    report(&what, by_button / by_command, "x", ..=1.3);
}

/// A classmate submits C while each costly file is being judged.
pub fn run_costly(bench: &Bench) {
    let server = Server::start(bench);
    let mut classmates = 0..;
    let mut seconds_to_a_score = || {
        let number = classmates.next().unwrap();
        let student = server.student(&format!("classmate-{number}"));
        let began = Instant::now();
        let id = student.submit(
            "robot.c",
            format!("{STUDENT}int mine = {number};").as_bytes(),
        );
        server.wait_for_score(id);
        began.elapsed().as_secs_f64()
    };
    // The first shares the machine with the built-ins.
    seconds_to_a_score();
    let alone = seconds_to_a_score();
    println!("  a score on an idle server takes {alone:.1} s");

    for Costly { name, bytes } in costly::all() {
        let id = server.student(name).submit(name, &bytes);
        let what = format!("a classmate's score takes longer by, behind {name}");
        report(&what, seconds_to_a_score() - alone, " s", ..=5.0);
        server.wait_for(&[id]);
    }
    server.grade();
    server.report_memory("the server's memory, with all four judged and graded");
}
