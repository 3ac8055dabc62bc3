//! Every file of a download, and every row of a worksheet, ends up with the right person.
//! Names are in any script, and go through each system's own naming rule.

use crate::support::downloads::zip;
use crate::support::guests::always;
use crate::support::{Desk, assert_has};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

const WORDS: &[&str] = &[
    "Ana",
    "López",
    "Иван",
    "Петров",
    "伟",
    "王",
    "محمد",
    "Ελένη",
    "देवी",
    "김",
    "O'Neil",
    "de_la",
    ".",
    "&",
    "Ruiz-Paz",
    "\"Bo\"",
    "~$",
    "a/b",
];
const OWN_NAMES: &[&str] = &[
    "notes.txt",
    "x_9_assignsubmission_file_y.pdf",
    "L_bo_attempt_2026-03-01-10-15-00_z.pdf",
    "memoria_2026_03.pdf",
    "informe.pdf",
    "отчёт.docx",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum System {
    MoodleFolders,
    MoodleFlat,
    MoodleTeams,
    Canvas,
    Blackboard,
    Gradescope,
}

#[derive(Debug)]
struct Student {
    id: usize,
    name: String,
    /// Beside `robot.wasm`.
    other_files: Vec<&'static str>,
}

impl System {
    /// `upload` counts the files of the whole class.
    fn path(self, student: &Student, upload: usize, file: &str) -> String {
        let Student { id, name, .. } = student;
        let for_moodle = |name: &str| name.replace('_', " ").replace(['&', '"', '\'', '/'], "");
        match self {
            Self::MoodleFolders => {
                format!("{}_{id}_assignsubmission_file/{file}", for_moodle(name))
            }
            Self::MoodleFlat => format!("{}_{id}_assignsubmission_file_{file}", for_moodle(name)),
            Self::MoodleTeams => {
                let team = for_moodle(&team_of(student).replace('&', "&amp;"));
                format!("{team}_{id}_assignsubmission_file/{file}")
            }
            Self::Canvas => {
                let letters = name
                    .to_lowercase()
                    .replace(|c: char| !c.is_alphanumeric(), "");
                format!("{letters}_{id}_{}_{file}", 50_000 + upload)
            }
            Self::Blackboard => format!("Robot_{id}_attempt_2026-03-01-10-15-00_{file}"),
            Self::Gradescope => format!("submission_{id}/{file}"),
        }
    }

    /// Its last column has `grade` of each student.
    fn worksheet(self, class: &[Student], grade: impl Fn(&Student) -> String) -> Option<String> {
        let header = match self {
            Self::Blackboard | Self::Gradescope => return None,
            Self::Canvas => "Student,ID,Robot (8)",
            Self::MoodleTeams => "Full name,Identifier,Group,Grade",
            _ => "Full name,Identifier,Grade",
        };
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        let row = |student: &Student| {
            let owner = match self {
                // Its id is that of the next team, to which it is a stranger.
                Self::MoodleTeams => {
                    format!("Miembro,{},{}", student.id + 1, quoted(&team_of(student)))
                }
                _ => format!("{},{}", quoted(&student.name), student.id),
            };
            format!("{owner},{}\n", grade(student))
        };
        Some(format!(
            "{header}\n{}",
            class.iter().map(row).collect::<String>()
        ))
    }
}

fn team_of(student: &Student) -> String {
    format!("{} {}", student.name, student.id)
}

fn class() -> impl Strategy<Value = Vec<Student>> {
    let name =
        prop::collection::vec(select(WORDS), 1..3).prop_map(|words| words.join(" ") + " Gil");
    let student = (
        name,
        prop::sample::subsequence(OWN_NAMES, 0..=OWN_NAMES.len()),
    );
    prop::collection::vec(student, 2..6).prop_map(|students| {
        let numbered = (101..).zip(students);
        numbered
            .map(|(id, (name, other_files))| Student {
                id,
                name,
                other_files,
            })
            .collect()
    })
}

/// Each student's module differs, and their base mark is their id's last digit.
fn assert_all_accounted_for(system: System, class: &[Student]) {
    let mut files = Vec::new();
    for student in class {
        let module = ("robot.wasm", always(student.id as i32));
        let others = student.other_files.iter().map(|file| (*file, Vec::new()));
        for (file, contents) in others.chain([module]) {
            files.push((system.path(student, files.len(), file), contents));
        }
    }
    let desk = Desk::new();
    let entries: Vec<(&str, &[u8])> = files
        .iter()
        .map(|(path, bytes)| (&**path, &**bytes))
        .collect();
    desk.write("class", zip(&entries));
    let base = |student: &Student| (student.id % 10).to_string();
    let bases: String = class
        .iter()
        .map(|student| format!("{},{}\n", student.id, base(student)))
        .collect();
    desk.write("out/adjustments.csv", format!("id,base\n{bases}"));
    desk.write("out/rubric.toml", "marks.bonuses = []");
    let blank = system.worksheet(class, |_| String::new());
    desk.write("sheet.csv", blank.clone().unwrap_or_default());
    desk.grade(if blank.is_some() {
        "--worksheet sheet.csv"
    } else {
        ""
    });

    assert_eq!(desk.submissions().len(), class.len());
    for student in class {
        let row = desk.submission(&student.id.to_string());
        let module = format!("out/modules/{}.wasm", row["module"].as_str().unwrap());
        assert_eq!(desk.bytes(&module), always(student.id as i32));
        assert_has(row["file"].as_str().unwrap(), &["robot.wasm"]);
        let mut unused = student.other_files.clone();
        unused.sort_unstable();
        let mut listed: Vec<String> = serde_json::from_value(row["unused"].clone()).unwrap();
        listed.sort();
        assert_eq!(json!(listed), json!(unused));
    }
    if let Some(filled) = system.worksheet(class, base) {
        assert_eq!(desk.read("out/upload.csv"), filled);
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(15), failure_persistence: None, max_shrink_iters: 20, ..Config::default() })]

    #[test]
    fn each_file_and_each_row_finds_its_owner(class in class()) {
        use System::*;
        for system in [MoodleFolders, MoodleFlat, MoodleTeams, Canvas, Blackboard, Gradescope] {
            assert_all_accounted_for(system, &class);
        }
    }
}
