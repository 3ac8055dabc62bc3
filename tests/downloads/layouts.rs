//! Downloads that could be read in two ways: nobody may be lost, merged, or given a zero on a guess.

use crate::support::class::like;
use crate::support::downloads::{marks, with_download, zip};
use crate::support::guests::always;
use serde_json::json;

/// The files, whether they are unpacked, and the students.
#[test]
fn a_class_made_by_hand_has_a_row_for_each_student() {
    let cases: [(&[&str], bool, &[&str]); 15] = [
        (
            &[
                "class/v.garcia/a.wasm",
                "class/bo/a.wasm",
                "class/fills/1.txt",
            ],
            false,
            &["bo", "fills", "v.garcia"],
        ),
        (
            &["class/fdm.ana.wasm", "class/fdm.bo.wasm"],
            false,
            &["fdm.ana", "fdm.bo"],
        ),
        (&["ana/codigo/a.wasm", "ana/memoria/a.pdf"], true, &["ana"]),
        (
            &["ana/fdm.c", "ana/pintor.c", "ana/generador.c"],
            false,
            &["ana"],
        ),
        (
            &["class/ana.wasm", "class/bo.c", "LÉEME.txt"],
            false,
            &["ana", "bo", "LÉEME"],
        ),
        (
            &["ana/one.wasm", "ana/notes.pdf", "bo.pdf"],
            false,
            &["ana", "bo"],
        ),
        (
            &["ana_2026_03_01.wasm", "bo_2026_04_01.wasm"],
            false,
            &["ana_2026_03_01", "bo_2026_04_01"],
        ),
        (
            &["lab_1_1001_fdm.wasm", "lab_1_1002_fdm.wasm"],
            false,
            &["lab_1_1001_fdm", "lab_1_1002_fdm"],
        ),
        (
            &["class/ana/fdm.wasm", "class/bo/fdm.c"],
            true,
            &["ana", "bo"],
        ),
        (
            &["class/ana/fdm.wasm", "class/bo/fdm.wasm", "README.txt"],
            false,
            &["ana", "bo", "README"],
        ),
        (&["class/ana.wasm", "class/bo.pdf"], false, &["ana", "bo"]),
        (&["ana/fdm.wasm", "ana/report.pdf"], false, &["ana"]),
        (&["ana/src/fdm.c", "ana/build/fdm.wasm"], true, &["ana"]),
        (&["ana/v1/fdm.wasm", "ana/v2/fdm.wasm"], true, &["ana"]),
        (&["ana/one.wasm", "ana/two.wasm"], true, &["ana"]),
    ];
    let module = always(1);
    for (files, unpacked, students) in cases {
        let desk = with_download(
            &files
                .iter()
                .map(|name| (*name, &*module))
                .collect::<Vec<_>>(),
        );
        if unpacked {
            desk.shell("python3 -m zipfile -e class unpacked; rm class; mv unpacked class")
                .exits(0);
        }
        desk.grade("").says(&["layout: by hand"]);
        let names: Vec<_> = desk
            .submissions()
            .iter()
            .map(|row| row["name"].clone())
            .collect();
        assert_eq!(names, students, "{files:?}");
    }
}

#[test]
fn a_last_attempt_with_nothing_to_play_is_reviewed_and_an_earlier_one_can_count() {
    let desk = with_download(&[
        (
            "Lab_ana_attempt_2026-03-01-10-15-00_work.zip",
            &zip(&[("fdm.wasm", &like("eager"))]),
        ),
        (
            "Lab_ana_attempt_2026-03-02-10-15-00.txt",
            b"Name: Ana (ana)\nComments: see the last one",
        ),
        (
            "Lab_bo_attempt_2026-03-01-10-15-00_fdm.wasm",
            &like("eager"),
        ),
        ("Lab_bo_attempt_2026-03-02-10-15-00_fdm.c", b"int fdm("),
    ]);
    desk.grade("--build")
        .says(&["but there is also Lab_bo_attempt_2026-03-01"]);
    assert_eq!(
        marks(&desk),
        json!([["ana", "Ana", null], ["bo", "bo", null]])
    );
    desk.write(
        "out/adjustments.csv",
        "id,file\nana,Lab_ana_attempt_2026-03-01-10-15-00_work.zip\nbo,Lab_bo_attempt_2026-03-01-10-15-00_fdm.wasm",
    );
    desk.grade("--build");
    assert_eq!(
        marks(&desk),
        json!([["ana", "Ana", 9.5], ["bo", "bo", 9.5]])
    );
    assert_eq!(
        desk.submission("bo")["unused"],
        json!(["Lab_bo_attempt_2026-03-02-10-15-00_fdm.c"])
    );
}

#[test]
fn source_that_fails_is_a_zero_only_if_there_is_nothing_else() {
    let desk = with_download(&[
        ("alone/fdm.c", b"int fdm(char **b) { return 1 }"),
        ("packed/fdm.c", b"int fdm(char **b) { return 1 }"),
        ("packed/work.rar", b"Rar!"),
        ("stale/fdm.c", b"int fdm(char **b) { return 1; }"),
        ("stale/fdm.wasm", b""),
    ]);
    desk.grade("--build").says(&["but there is also work.rar"]);
    let rows: Vec<_> = desk
        .submissions()
        .iter()
        .map(|row| json!([row["status"], row["mark"].is_null()]))
        .collect();
    assert_eq!(
        json!(rows),
        json!([
            ["rejected", false],
            ["rejected", true],
            ["completed", false]
        ])
    );
}

#[test]
fn neither_of_two_files_of_one_name_is_guessed_at() {
    let (right, down) = (always(1), always(2));
    let mut twice = zip(&[
        ("ana/1.wasm", &right),
        ("bo/1.pdf", b""),
        ("ana/2.wasm", &down),
        ("bo/2.pdf", b""),
        ("bo/a.wasm", &right),
    ]);
    for at in 0..twice.len() {
        if twice[at..].starts_with(b"/2.") {
            twice[at + 1] = b'1';
        }
    }
    let desk = with_download(&[]);
    desk.write("class", twice);
    desk.grade("")
        .says(&["1.wasm cannot be read: the archive has two files of that name"]);
    assert_eq!(
        marks(&desk),
        json!([["ana", "ana", null], ["bo", "bo", 1.0]])
    );
}
