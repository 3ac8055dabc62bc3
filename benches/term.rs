//! The course server at the end of a large course's term.
//!
//! Judging 180,000 submissions would take days. So a few are handed in and judged, and then copied
//! in the database, verdicts included. The gradings are real.

use crate::http::{Body, Client};
use crate::kit::Bench;
use crate::server::{STUDENT, Server, report_slowest};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

const STUDENTS: usize = 1200;
const ASSIGNMENTS: [&str; 5] = ["main", "p2", "p3", "p4", "p5"];
/// This one is in pairs, and has criteria.
const IN_PAIRS: &str = "p2";
const SUBMISSIONS_EACH: usize = 30;
/// Of each assignment.
const JUDGED: usize = 12;
const VISITS: usize = 300;

/// The judged ones are the instructor's, who is person 1.
const COPYING: &str = "
    CREATE TEMP TABLE copied (id INTEGER PRIMARY KEY, original, assignment, person, team);
    INSERT INTO copied (id) SELECT max(id) FROM submissions;
    WITH RECURSIVE rounds (round) AS (SELECT 1 UNION ALL SELECT round + 1 FROM rounds WHERE round < $EACH)
    INSERT INTO copied (original, assignment, person, team)
    SELECT (assignments.number - 1) * $JUDGED + 1 + (people.number + round) % $JUDGED,
        assignments.number, people.number,
        (SELECT team FROM participants WHERE assignment = assignments.number AND person = people.number)
    FROM assignments, rounds, people WHERE role = 'student' ORDER BY assignments.number, round;
    DELETE FROM copied WHERE original IS NULL;

    INSERT INTO submissions (id, work, assignment, person, team, received, sha256, bytes, is_scored)
    SELECT copied.id, copied.id, copied.assignment, copied.person, copied.team, received - 2 * 86400000, sha256, bytes, 1
    FROM copied JOIN submissions ON submissions.id = original;
    INSERT INTO files SELECT id, name, contents FROM copied JOIN files ON submission = original;
    INSERT INTO verdicts (submission, judged_under, was_played, outcome)
    SELECT id, judged_under, was_played, outcome FROM copied JOIN verdicts ON submission = original;
    INSERT INTO details SELECT id, findings, whole FROM copied JOIN details ON submission = original;
    INSERT INTO authors SELECT person, assignment, id FROM copied
    UNION SELECT participants.person, copied.assignment, id FROM copied JOIN participants USING (team);
    INSERT INTO participants (assignment, person, counting)
    SELECT assignment, person, max(submission) FROM authors WHERE true GROUP BY assignment, person
    ON CONFLICT DO UPDATE SET counting = excluded.counting;

    INSERT OR IGNORE INTO criteria SELECT counting, 'Style', 'yes', 1 FROM participants WHERE team IS NOT NULL;
    INSERT INTO comments (assignment, work, path, line, made_by, text)
    SELECT DISTINCT assignment, counting, 'robot.c', 3, 1, 'Comment ' || (team % 80) FROM participants WHERE team IS NOT NULL;
    INSERT INTO drafts SELECT assignment, person, 'robot.c', 0, '', 1, 1, CAST(contents AS TEXT)
    FROM participants JOIN files ON submission = counting;
    UPDATE people SET has_come_in = 1;";

const OF_A_STUDENT: [&str; 6] = [
    "/assignment",
    "/editor",
    "/submissions",
    "/leaderboard",
    "/mark",
    "/mark/page",
];
const OF_STAFF: [&str; 8] = [
    "/course",
    "/students",
    "/students/600",
    "/progress",
    "/teams",
    "/marking",
    "/grading",
    "/projector",
];

fn source(number: usize) -> String {
    format!("{STUDENT}int mine = {number};")
}

/// Returns each student's token.
fn set_up(server: &Server) -> Vec<String> {
    let teacher = &server.instructor;
    let roster = String::from_iter(
        (0..STUDENTS).map(|id| format!("{id},Student {id} Surname,s{id}@example.edu\n")),
    );
    let enrolled = teacher
        .send("/api/roster", Body::plain(roster))
        .is(200)
        .json();
    let mut judged = Vec::new();
    for id in ASSIGNMENTS {
        let mut plan = json!({"scored_a_day": 200});
        if id == IN_PAIRS {
            let pair = |pair| (format!("Pair {pair}"), json!([2 * pair, 2 * pair + 1]));
            plan["teams"] = Map::from_iter((0..STUDENTS / 2).map(pair)).into();
            plan["rubric"] = "criteria.Style = 1".into();
        }
        teacher
            .try_request(
                "PUT",
                &format!("/api/assignments/{id}"),
                Some(Body::json(&plan)),
            )
            .unwrap();
        let began = Instant::now();
        judged.extend((0..JUDGED).map(|number| teacher.submit_to(id, "robot.c", source(number))));
        assert_eq!(server.wait_for(&judged), judged.len());
        // One person may hand in twenty a minute.
        sleep(Duration::from_secs(61).saturating_sub(began.elapsed()));
    }
    let token = |student: &Value| student["token"].as_str().unwrap().to_owned();
    enrolled["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(token)
        .collect()
}

fn grade_and_publish(teacher: &Client, assignment: &str) {
    let gradings = format!("/api/assignments/{assignment}/gradings");
    let number = &teacher.post(&gradings, &[]).is(202).json()["number"];
    while teacher.get(&format!("{gradings}/{number}")).json()["state"] == "running" {
        sleep(Duration::from_secs(1));
    }
    teacher
        .post(
            &format!("{gradings}/{number}/publish"),
            &[("confirm", "yes")],
        )
        .is(200);
}

/// In seconds, by the page's path without its numbers.
#[derive(Default)]
struct Times(BTreeMap<String, Vec<f64>>);

impl Times {
    fn load(&mut self, client: &Client, base: &str, page: &str) {
        let began = Instant::now();
        client.get(&format!("{base}{page}")).is(200);
        let kind = page.trim_end_matches(|c: char| c.is_ascii_digit());
        self.0
            .entry(kind.into())
            .or_default()
            .push(began.elapsed().as_secs_f64());
    }

    fn report(self, whose: &str) {
        let longest = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
        let slowest = self
            .0
            .iter()
            .max_by(|a, b| longest(a.1).total_cmp(&longest(b.1)));
        let (page, times) = slowest.unwrap();
        println!(
            "  the slowest of {whose} pages was {page}, at {:.0} ms",
            longest(times) * 1000.0
        );
        report_slowest(
            &format!("{whose} pages"),
            self.0.into_values().flatten().collect(),
        );
    }
}

/// Each hands in once more, so judging goes on and the leaderboards keep changing.
fn visit_as_students(server: &Server, tokens: &[String]) -> Times {
    let mut times = Times::default();
    for visit in 0..VISITS {
        let student = Client::with_token(&server.url, &tokens[visit * STUDENTS / VISITS]);
        let assignment = ASSIGNMENTS[visit % ASSIGNMENTS.len()];
        let id = student.submit_to(assignment, "robot.c", source(visit));
        times.load(&student, "", "/assignments");
        times.load(&student, "", &format!("/submissions/{id}"));
        for page in OF_A_STUDENT {
            times.load(&student, &format!("/a/{assignment}"), page);
        }
    }
    times
}

fn visit_as_staff(teacher: &Client) -> Times {
    let mut times = Times::default();
    for (visit, assignment) in (1..).zip(ASSIGNMENTS.repeat(10)) {
        for page in [
            "/assignments",
            "/marks.csv",
            "/log",
            &format!("/marking/{}", visit * 3000),
        ] {
            times.load(teacher, "", page);
        }
        for page in OF_STAFF {
            times.load(teacher, &format!("/a/{assignment}"), page);
        }
    }
    times
}

pub fn run(bench: &Bench) {
    let mut server = Server::start(bench);
    let tokens = set_up(&server);
    server.while_stopped(bench, || {
        let database = rusqlite::Connection::open(bench.path("course/course.db")).unwrap();
        let copying = COPYING
            .replace("$EACH", &SUBMISSIONS_EACH.to_string())
            .replace("$JUDGED", &JUDGED.to_string());
        database
            .execute_batch(&format!("BEGIN; {copying} COMMIT;"))
            .unwrap();
        let count = database.query_row("SELECT count(*) FROM copied", [], |row| {
            row.get::<_, u32>(0)
        });
        assert_eq!(
            count.unwrap() as usize,
            STUDENTS * ASSIGNMENTS.len() * SUBMISSIONS_EACH
        );
    });
    let began = Instant::now();
    for assignment in ASSIGNMENTS {
        grade_and_publish(&server.instructor, assignment);
    }
    let mebibytes = bench.path("course/course.db").metadata().unwrap().len() >> 20;
    println!(
        "  the five gradings took {:.0} s, and the database has {mebibytes} MiB",
        began.elapsed().as_secs_f64()
    );

    thread::scope(|scope| {
        let students = scope.spawn(|| visit_as_students(&server, &tokens));
        let staff = visit_as_staff(&server.instructor);
        students.join().unwrap().report("students'");
        staff.report("staff");
    });
    let began = Instant::now();
    server
        .instructor
        .try_request("DELETE", "/api/students/7", None)
        .unwrap()
        .is(204);
    println!(
        "  erasing a student took {:.0} s",
        began.elapsed().as_secs_f64()
    );
    server.report_memory("the server's memory, through all of that");
}
