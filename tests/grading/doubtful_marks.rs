//! A mark that may be wrong is held, and what a person wrote is never lost.

use crate::support::class::{FEW_FILLS, like};
use crate::support::downloads::with_download;
use crate::support::guests::always;
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

fn moodle_class(size: usize) -> Desk {
    let paths: Vec<String> = (1..=size)
        .map(|id| format!("Ana_{id}_assignsubmission_file/a.wasm"))
        .collect();
    let module = always(1);
    with_download(
        &paths
            .iter()
            .map(|path| (&**path, &*module))
            .collect::<Vec<_>>(),
    )
}

/// The same class unpacked, so that a test can change one student's files.
fn unpacked_moodle_class(size: usize) -> Desk {
    let desk = moodle_class(size);
    desk.shell("mv class class.zip && 7z x -oclass class.zip")
        .exits(0);
    desk
}

#[test]
fn lateness_and_drafts_are_read_from_the_worksheet_and_remembered() {
    let desk = moodle_class(5);
    desk.write(
        "sheet.csv",
        "Identificador,Estado,Calificación\n1,Enviado para calificar - 2 días después,\n\
         2,Borrador (no enviado),\n3,Submitted for grading - Extension granted until: Sunday,\n\
         4,Reopened - 3 days late,\n5,Zur Bewertung abgegeben,\n",
    );
    let rows = || -> Value {
        let rows = desk.submissions();
        rows.iter()
            .map(|row| json!([row["late"], row["mark"], row["note_kinds"]]))
            .collect()
    };
    let expected = json!([
        [true, 1.0, ["late"]],
        [false, null, []],
        [false, 1.0, []],
        [true, null, ["late"]],
        [false, null, ["unread-status"]]
    ]);
    desk.grade("--worksheet sheet.csv")
        .says(&["it is a draft", "cannot be read, so it may be a draft: Zur"]);
    assert_eq!(rows(), expected);
    desk.grade("");
    assert_eq!(rows(), expected);

    desk.write("out/adjustments.csv", "id,override,reason\n2,5,accepted");
    desk.grade("--worksheet sheet.csv");
    assert_has(&desk.read("out/upload.csv"), &["(no enviado),5\n"]);
}

#[test]
fn an_override_does_not_outlive_the_work_that_it_was_given_for() {
    let desk = Desk::new();
    desk.write("class/ana/memoria.pdf", "%PDF");
    desk.grade("");
    let mark = || desk.submission("ana")["mark"].clone();
    desk.write("out/adjustments.csv", "id,override,reason\nana,0,no code");
    desk.grade("");
    assert_eq!(mark(), 0.0);

    desk.write("class/ana/robot.wasm", always(1));
    for _ in 0..2 {
        desk.grade("")
            .says(&["has changed since it was given the override 0"]);
        assert_eq!(mark(), json!(null));
    }
    desk.write("out/adjustments.csv", "id,override,reason\nana,0,too late");
    desk.grade("");
    assert_eq!(mark(), 0.0);

    // Written for the work that the last report showed, and first read beside newer work.
    desk.write("out/adjustments.csv", "id,override,reason\nana,2,appeal");
    desk.write("class/ana/robot.wasm", always(2));
    desk.grade("");
    assert_eq!(mark(), json!(null));
}

#[test]
fn an_edit_in_the_output_folder_is_not_replaced_by_the_file_that_the_command_names() {
    for (flag, file, first, edited) in [
        (
            "--rubric",
            "rubric.toml",
            "marks.cap = 11",
            "marks.cap = 12",
        ),
        (
            "--adjustments",
            "adjustments.csv",
            "id,base\n1,5",
            "id,base\n1,6",
        ),
    ] {
        let desk = moodle_class(1);
        let named = format!("{flag} {file}");
        desk.write(file, edited);
        desk.grade(&named);
        desk.write(file, first);
        desk.grade(&named);

        desk.write(&format!("out/{file}"), edited);
        for _ in 0..2 {
            desk.sweepbox(&format!("grade class --out out {named}"))
                .exits(2)
                .says(&["has been edited", "leave out the flag"]);
            assert_eq!(desk.read(&format!("out/{file}")), edited);
            desk.grade("");
        }
    }
}

#[test]
fn the_other_game_is_held_and_a_class_of_it_is_stopped() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("leap_eager"));
    desk.write(
        "class/bo.c",
        "int leap_move(char *c, int n, int leap, int at) { return 3; }",
    );
    desk.write("class/cy.wasm", always(1));
    desk.sweepbox("grade class --out out --build")
        .exits(2)
        .says(&[
            "2 of the 3 submissions play the leap game",
            "game = \"leap\"",
        ]);
    desk.write("class/di.wasm", always(1));
    desk.grade("--build");
    for id in ["ana.wasm", "bo.c"] {
        let row = desk.submission(id);
        assert_eq!(
            json!([row["mark"], row["kind"]]),
            json!([null, "other-game"])
        );
    }
}

#[test]
fn a_changed_stored_score_is_not_believed() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    desk.grade("");
    let results = desk.read("out/results.json");
    let as_the_first_release = r#"s/,"check":"[0-9a-f]*"//"#;
    for edit in [
        r#"1s/"score":4/"score":3/"#.to_owned(),
        format!(r#"{as_the_first_release}; 2s/"score":4/"score":9/"#),
    ] {
        desk.shell(&format!("sed -i '{edit}' out/matches/*"))
            .exits(0);
        desk.grade("").says(&["matches played now: 1\n"]);
        assert_eq!(desk.read("out/results.json"), results);
        desk.shell("rm out/matches/*").exits(0);
        desk.grade("");
    }

    desk.shell(&format!(
        r#"sweepbox grade class --out shard --shard 1/1 {FEW_FILLS}
           sed -i 's/"scores":\[4/"scores":[3/' shard/shard.json; sweepbox merge shard --out merged"#
    ))
    .exits(2)
    .says(&["are not those that were written"]);
}

#[test]
fn a_second_upload_wants_a_fresh_worksheet_and_spares_what_a_person_typed() {
    let desk = moodle_class(3);
    let sheet = |[a, b, c]: [&str; 3]| {
        format!("Identifier,Grade,Online text\n1,{a},\n2,{b},well done\n3,{c},\n")
    };
    desk.write("sheet.csv", sheet([""; 3]));
    let first = desk
        .grade("--worksheet sheet.csv")
        .says(&["download a fresh worksheet"]);
    assert!(!first.stdout.contains("used before"));
    desk.write(
        "out/adjustments.csv",
        "id,override,reason\n1,6,appeal\n2,6,appeal",
    );
    desk.grade("--worksheet sheet.csv")
        .says(&["this worksheet was used before"]);

    desk.write("sheet.csv", sheet(["1.00", "8.00", "1.00"]));
    for _ in 0..2 {
        desk.grade("--worksheet sheet.csv")
            .says(&["(2) keeps the 8.00 that someone has typed", "(1) had 1.00"]);
        assert_eq!(desk.read("out/upload.csv"), sheet(["6", "8.00", "1"]));
    }
}

#[test]
fn a_feedback_pages_name_cannot_be_worked_out_from_an_id() {
    let desk = moodle_class(1);
    let page = |flags: &str| {
        desk.sweepbox(&format!("grade class --out out --count 1 {flags}"))
            .exits(0)
            .says(&["only their own page"]);
        desk.shell("ls out/handout/feedback").stdout
    };
    assert_ne!(page("--seed first"), page("--seed second"));
}

#[test]
fn no_copy_of_an_old_worksheet_says_that_newer_work_is_on_time() {
    let desk = unpacked_moodle_class(2);
    desk.write("out/rubric.toml", "late.per_day = 1");
    let sheet = |day: u32, grade_of_other: &str| {
        format!(
            "Identifier,Status,Grade,Last modified (submission)\n\
             1,Submitted for grading,,{day} March 2027\n\
             2,Submitted for grading,{grade_of_other},1 March 2027\n"
        )
    };
    let is_held_with = |sheet: String| {
        desk.write("sheet.csv", sheet);
        desk.grade("--worksheet sheet.csv");
        assert!(desk.submission("2")["mark"].is_number());
        desk.submission("1")["mark"].is_null()
    };
    assert!(!is_held_with(sheet(1, "")));
    let upload = desk.read("out/upload.csv");
    let saved_again = sheet(1, "").replace(',', ";").replace('\n', "\r\n");
    desk.write("sheet.csv", &saved_again);
    desk.grade("--worksheet sheet.csv").says(&["used before"]);

    desk.write("class/Ana_1_assignsubmission_file/a.wasm", always(2));
    for old in [saved_again, upload, sheet(1, "7")] {
        assert!(is_held_with(old.clone()), "{old}");
    }
    assert!(!is_held_with(sheet(2, "")));
    assert!(is_held_with(sheet(1, "")));
}
