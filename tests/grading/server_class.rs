//! A class as the course server gives it: with teams, criteria, comments and erased students.

use crate::support::class::like;
use crate::support::guests::always;
use crate::support::{Desk, SWEEPBOX, assert_has};
use serde_json::json;
use std::sync::Arc;
use sweepbox_basics::Words;
use sweepbox_engine::games::FillChoice;
use sweepbox_engine::matches::Workers;
use sweepbox_grading::export::{Enrolled, Erased, ROSTER};
use sweepbox_grading::{
    Building, Class, GradeSettings, Graded, LineComment, MarkSettings, Member, Naming, Upload,
    WorksheetSettings, grade,
};
use sweepbox_reports::class::{PublishSettings, publish};

const RUBRIC: &str =
    "[marks]\nscale = [[0, 5], [1, 5]]\nbonuses = [2, 1, 0.5]\n[criteria]\nStyle = 1\n";
const FLAGS: &str = "--seed s --count 2 --rubric rubric.toml --adjustments adjustments.csv";

fn enrolled(id: &str, name: &str, team: Option<&str>) -> Enrolled {
    Enrolled {
        id: id.into(),
        name: name.into(),
        days_late: Some(0),
        team: team.map(Into::into),
        ..Enrolled::default()
    }
}

/// The Owls score best, and Dan has handed in nothing.
fn roster() -> Vec<Enrolled> {
    let comment = |path: &str, line, text: &str| LineComment {
        path: path.into(),
        line,
        text: text.into(),
    };
    let comments = vec![
        comment("robot.c", 2, "Name <it>\r\nbetter"),
        comment("robot.c", 0, "No such line"),
        comment("gone.c", 7, "No such file"),
    ];
    vec![
        Enrolled {
            comments,
            ..enrolled("1", "Ana", Some("Owls"))
        },
        enrolled("2", "Bea", Some("Owls")),
        enrolled("3", "Cy", None),
        Enrolled {
            days_late: None,
            ..enrolled("4", "Dan", None)
        },
    ]
}

fn files_of(one: &Enrolled) -> Vec<Upload> {
    let upload = |name: &str, bytes| Upload {
        name: name.into(),
        bytes,
    };
    match (one.days_late, &one.team) {
        (None, _) => Vec::new(),
        (_, None) => vec![upload("robot.wasm", always(1))],
        (_, Some(_)) => vec![
            upload("robot.wasm", like("eager")),
            upload("robot.c", b"// ours\r\nint x;\r\n".into()),
        ],
    }
}

fn write_export(desk: &Desk, folder: &str, roster: &[Enrolled]) {
    desk.write(&format!("{folder}/{ROSTER}"), json!(roster).to_string());
    for one in roster {
        for Upload { name, bytes } in files_of(one) {
            desk.write(&format!("{folder}/{}/{name}", one.id), bytes);
        }
    }
}

/// Into `out`, as the server does, with half marks for everyone's style.
fn grade_members(desk: &Desk, worksheet: Option<WorksheetSettings>) {
    desk.write("rubric.toml", RUBRIC);
    let member = |enrolled: Enrolled| {
        let owner = enrolled.clone();
        Member {
            work: enrolled
                .days_late
                .map(|_| Arc::new(move || Ok(files_of(&owner))) as _),
            adjustments: [("Style".into(), "0,5".into())].into(),
            enrolled,
        }
    };
    let settings = GradeSettings {
        game: None,
        fills: FillChoice::Seed {
            seed: Some("s".into()),
            count: Some(2),
        },
        rubric: Some(desk.path("rubric.toml")),
        overrides: Default::default(),
        building: Building::No,
        share: None,
        marking: MarkSettings {
            out: desk.path("out"),
            adjustments: None,
            worksheet,
            with_par: false,
            may_be_partial: true,
            naming: Some(Naming::Names),
            csv_style: Default::default(),
            default_rubric: Box::new(|_| String::new()),
            jobs: 2,
        },
    };
    let workers = Workers::new(SWEEPBOX);
    let class = Class::of_members(roster().into_iter().map(member));
    let Ok(Graded::Class(class)) = grade(class, &settings, &workers, &|_| {}) else {
        panic!("the class was not graded");
    };
    let publishing = PublishSettings {
        words: Words::english(),
        sharing: Default::default(),
        csv_style: Default::default(),
        jobs: 2,
    };
    publish(&class, &publishing, &workers.cancel).unwrap();
}

#[test]
fn the_members_and_the_shards_of_their_export_give_the_same_files() {
    let desk = Desk::new();
    grade_members(&desk, None);
    assert_eq!(desk.submission("2")["team"], "Owls");
    let style = json!([{"name": "Style", "worth": 1.0, "marks": 0.5}]);
    assert_eq!(desk.submission("3")["criteria"], style);
    assert_has(
        &desk.read("out/gradebook.csv"),
        &[
            "arithmetic,team\r\n",
            "+ 2 for rank 1 + 0.5 of 1 for Style = 7.5,Owls\r\n",
            "+ 1 for rank 2 + 0.5 of 1 for Style = 6.5,\r\n",
        ],
    );
    let leaderboard = desk.read("out/handout/leaderboard.html");
    assert_eq!(leaderboard.matches("Owls").count(), 1);
    let sources = desk.shell("ls out/sources").stdout;
    assert!(sources.starts_with("owls-") && sources.lines().count() == 1);
    assert_has(
        &desk.feedback("ana"),
        &[
            "rank, of 2",
            "<tr><th>2</th><td><span class=\"k\">int</span> x;</td></tr>\n<tr class=\"remark\">\
             <th></th><td><div class=\"comment\">Name &#60;it&#62;\nbetter</div></td></tr>",
            "line 0 of robot.c:</p>\n<blockquote>No such line",
            "line 7 of gone.c:</p>\n<blockquote>No such file",
        ],
    );

    write_export(&desk, "class", &roster());
    desk.write("adjustments.csv", desk.bytes("out/adjustments.csv"));
    for number in [1, 2] {
        desk.sweepbox(&format!(
            "grade class --shard {number}/2 --out s{number} {FLAGS}"
        ))
        .exits(0);
    }
    desk.sweepbox("merge s1 s2 --out merged --names").exits(0);
    for name in ["results.json", "gradebook.csv", "handout", "sources"] {
        desk.shell(&format!("diff -r out/{name} merged/{name}"))
            .exits(0);
    }
}

#[test]
fn an_erased_student_keeps_a_place_only_on_the_same_matches() {
    let desk = Desk::new();
    desk.write("rubric.toml", RUBRIC);
    desk.write("adjustments.csv", "id,style\n1,yes\n2,no\n3,no");
    desk.sweepbox("generate --seed s --count 2 --out fills")
        .exits(0);
    let first_fill = desk.shell("cat $(ls fills/* | head -1)").stdout;
    let erased = |id: &str, is_ranked| Enrolled {
        id: id.into(),
        erased: Some(Erased::new(vec![9000; 2], is_ranked, first_fill.as_bytes())),
        ..Enrolled::default()
    };
    let mut roster = roster();
    roster.extend([erased("erased-1", true), erased("erased-2", false)]);
    write_export(&desk, "class", &roster);
    let ranks = || Vec::from_iter(desk.submissions().iter().map(|row| row["rank"].clone()));

    desk.sweepbox(&format!("grade class --shard 1/1 --out shard {FLAGS}"))
        .exits(0);
    desk.sweepbox("merge shard --out out").exits(0);
    assert_eq!(ranks(), [2, 2, 3]);
    let pseudonym = |page: String| page.split("<code>robot-").nth(1).unwrap()[..10].to_owned();
    let of_team = pseudonym(desk.feedback("ana"));
    assert_eq!(of_team, pseudonym(desk.feedback("bea")));
    assert_has(&desk.read("out/handout/leaderboard.html"), &[&of_team]);
    assert_has(
        &desk.feedback("bea"),
        &["rank, of 3", "+ 0</td> <td>of 1 for Style"],
    );

    for other in ["--count 1", "--count 2 --seed other"] {
        desk.sweepbox(&format!("grade class --out out {other}"))
            .exits(0);
        assert_eq!(ranks(), [1, 1, 2]);
    }
}

#[test]
fn rows_stand_only_for_the_students_that_they_are_given() {
    let desk = Desk::new();
    let rows = "Identifier,Full name,Grade\n1,Ana,\n3,Ana Ruiz,\n4,Dan,\n70,Cyril,\n80,Daniel,\n";
    desk.write("worksheet.csv", rows);
    let students = [("3", "1"), ("70", "3"), ("80", "4")];
    let worksheet = WorksheetSettings {
        path: desk.path("worksheet.csv"),
        column: None,
        rescale: Some(false),
        students: Some(students.map(|(row, id)| (row.into(), id.into())).into()),
    };
    grade_members(&desk, Some(worksheet));
    let filled = "\n1,Ana,\n3,Ana Ruiz,7.5\n4,Dan,\n70,Cyril,6.5\n80,Daniel,5.5\n";
    assert_has(&desk.read("out/upload.csv"), &[filled]);

    let zip = zip::ZipArchive::new(std::io::Cursor::new(desk.bytes("out/feedback.zip"))).unwrap();
    let page = |owner| format!("{owner}_assignsubmission_file/feedback.html");
    let pages = ["Ana Ruiz_3", "Cyril_70", "Daniel_80"].map(page);
    assert_eq!(Vec::from_iter(zip.file_names().map(Result::unwrap)), pages);
}

#[test]
fn a_folder_gains_the_columns_of_criteria_that_come_later() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    desk.sweepbox("grade class --out out --seed s --count 2")
        .exits(0);
    desk.write("out/rubric.toml", RUBRIC);
    desk.sweepbox("grade class --out out")
        .exits(0)
        .says(&["criteria still to be marked (Style)"]);
    assert_eq!(desk.submission("ana.wasm")["kind"], "criteria-open");

    let blank = desk.read("out/adjustments.csv");
    desk.write("out/adjustments.csv", blank.trim_end().to_owned() + "yes");
    desk.sweepbox("grade class --out out").exits(0);
    assert_eq!(desk.submission("ana.wasm")["mark"], 8.0);
    desk.sweepbox("check class/ana.wasm --rubric out/rubric.toml")
        .says(&["criteria are not in that mark"]);
}
