//! From a course system's download to marks, and on to the file that it takes back.

use crate::support::class::like;
use crate::support::downloads::{marks, with_download, zip};
use crate::support::guests::always;
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

fn moodle() -> Desk {
    let good = like("eager");
    let poor = always(1);
    with_download(&[
        (
            "Robot/Ana Lo\u{301}pez_123_assignsubmission_file/fdm.wasm",
            &good,
        ),
        (
            "Robot/Ana López_124_assignsubmission_file_/práctica.zip",
            &zip(&[("p/robot.wasm", &poor), ("__MACOSX/p/._robot.wasm", b"x")]),
        ),
        ("Robot/Bo_125_assignsubmission_file_my_robot.wasm", &good),
        (
            "Robot/Bo_125_assignsubmission_onlinetext_onlinetext.html",
            b"hello",
        ),
        ("Robot/Cy_126_assignsubmission_file/memoria.pdf", b"%PDF"),
        ("Robot/Di_127_assignsubmission_file/todo.rar", b"Rar!"),
        ("Robot/Grupo 1_128_assignsubmission_file/fdm.wasm", &poor),
        ("__MACOSX/Robot/._x", b"litter"),
    ])
}

#[test]
fn moodle_from_its_zip_to_its_worksheet() {
    let desk = moodle();
    let sheet = |marks: [&str; 5]| {
        let [a, b, c, d, e] = marks;
        format!(
            "\u{feff}Identifier,\"Full name\",Group,Grade,\"Maximum Grade\",\"Online text\"\n\
             \"Participant 123\",\"Ana López\",,{a},10.00,\"Good,\nsee \"\"notes\"\"\"\n\"Participant 124\",\"Ana López\",,{b},10.00,\n\
             \"Participant 125\",Bo,,{c},9.00,\n\"Participant 126\",Cy,,,10.00,\n\"Participant 128\",Stranger,,,10.00,\n\
             \"Participant 200\",Ed,\"Grupo 1\",{d},10.00,\n\"Participant 201\",Flo,\"Grupo 1\",{e},10.00,\n"
        )
    };
    desk.write("sheet.csv", sheet(["", "\"\"", "", "7.00", ""]));
    desk.grade("--worksheet sheet.csv").says(&[
        "layout: Moodle",
        "Cy (126): there is no module, only a PDF: memoria.pdf",
        "Di (127): there is no module, only an archive that is not a zip",
        "Bo (125): onlinetext.html",
        "adjustments.csv):\n  Stranger (participant-128)\n",
        "not in the worksheet:\n  Di (127)\n",
        "Ed (200) keeps the 7.00",
    ]);
    let expected = json!([
        ["123", "Ana López", 9.5],
        ["124", "Ana López", 1.0],
        ["125", "Bo", 9.5],
        ["126", "Cy", null],
        ["127", "Di", null],
        ["128", "Grupo 1", 1.0]
    ]);
    assert_eq!(marks(&desk), expected);
    assert_eq!(desk.submission("126")["status"], "rejected");
    assert_eq!(
        desk.read("out/upload.csv"),
        sheet(["9.5", "1", "8.55", "7.00", "1"])
    );

    let from_zip = desk.read("out/results.json");
    desk.shell("python3 -m zipfile -e class unpacked; rm class; mv unpacked class")
        .exits(0);
    desk.grade("");
    assert_eq!(desk.read("out/results.json"), from_zip);
    assert!(!desk.path("out/upload.csv").exists(), "it would go stale");
}

#[test]
fn a_spanish_worksheet_saved_by_excel_keeps_its_form() {
    let desk = moodle();
    let sheet = |mark: &str, most: &str| {
        let text = format!(
            "Identificador;Nombre completo;Calificación;Calificación máxima\r\nParticipante123;Ana López;{mark};{most}\r\n;;;\r\n"
        );
        text.chars().map(|c| c as u8).collect::<Vec<u8>>()
    };
    for (most, flag, mark, says) in [
        ("10", "", "9,5", "keeps the separator"),
        ("100,00", "", "95", "1 mark"),
        ("5", "--rescale", "4,75", "1 mark"),
    ] {
        desk.write("hoja.csv", sheet("", most));
        desk.grade(&format!("--worksheet hoja.csv {flag}"))
            .says(&[says]);
        assert_eq!(desk.bytes("out/upload.csv"), sheet(mark, most));
    }
}

#[test]
fn canvas_from_its_zip_to_its_gradebook() {
    let good = like("eager");
    let poor = always(1);
    let desk = with_download(&[
        ("lopezana_11_501_fdm.wasm", &poor),
        ("lopezana_11_777_fdm-1.wasm", &good),
        ("lopezb_11_778_notes.txt", b"added by hand"),
        ("bo_LATE_12_502_robot_2_final.wasm", &poor),
        ("cy_13_503_try-1.wasm", &poor),
        ("cy_13_504_try-2.wasm", &good),
        ("LATE_anon_Ab3dE_505_fdm.wasm", &good),
    ]);
    let sheet = |a: &str, b: &str| {
        format!(
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Robot (8),Current Score\r\n,,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,10.00,(read only)\r\n\
             \"López, Ana\",11,007,ana,A,4.00,{a},80\r\nBo,12,008,bo,A,,{b},\r\nCy,13,009,cy,A,,,\r\n"
        )
    };
    desk.write("book.csv", sheet("", ""));
    desk.sweepbox("grade class --out out --worksheet book.csv")
        .exits(2)
        .says(&["--column one of: Quiz (7), Robot (8)"]);
    desk.grade("--worksheet book.csv --column robot").says(&[
        "layout: Canvas",
        "bo (12): handed in late",
        "lopezana_11_501_fdm.wasm",
    ]);
    assert_eq!(
        marks(&desk),
        json!([
            ["Ab3dE", "anon", 9.5],
            ["12", "bo", 1.0],
            ["13", "cy", null],
            ["11", "lopezana", 9.5]
        ])
    );
    assert_eq!(desk.read("out/upload.csv"), sheet("9.5", "1"));

    let other = moodle();
    other.write("book.csv", sheet("", ""));
    other
        .sweepbox("grade class --out out --worksheet book.csv --column 8")
        .exits(2)
        .says(&["the worksheet is Canvas's"]);
}

#[test]
fn blackboard_counts_the_last_attempt() {
    let good = like("eager");
    let poor = always(1);
    let desk = with_download(&[
        (
            "Lab_2_a_lopez_attempt_2026-03-01-10-15-00.txt",
            "Name: Ana López (a_lopez)\r\nAssignment: Lab_2".as_bytes(),
        ),
        ("Lab_2_a_lopez_attempt_2026-03-01-10-15-00_old.wasm", &poor),
        ("Lab_2_a_lopez_attempt_2026-03-02-09-00-00_new.wasm", &good),
        ("Lab_2_b_lopez_attempt_2026-03-01-11-00-00_fdm.wasm", &poor),
    ]);
    desk.grade("").says(&["layout: Blackboard", "old.wasm"]);
    assert_eq!(
        marks(&desk),
        json!([["a_lopez", "Ana López", 9.5], ["b_lopez", "b_lopez", 1.0]])
    );
}

#[test]
fn gradescope_takes_names_from_its_metadata() {
    let metadata = "---\nsubmission_41:\n  :submitters:\n  - :name: Ana López\n    :sid: '7'\n  - :name: \"Bo \\xD1u\"\n  :created_at: 2026-03-01 10:15:00.000000000 Z\n\
        submission_43:\n  :submitters:\n  - :name: Cy\n    :email: cy@example.org\n";
    let export = zip(&[
        (
            "assignment_9_export/submission_metadata.yml",
            metadata.as_bytes(),
        ),
        ("assignment_9_export/submission_41/fdm.wasm", &like("eager")),
        ("assignment_9_export/submission_42/fdm.wasm", &always(1)),
    ]);
    let desk = with_download(&[("export.zip", &export)]);
    desk.grade("").says(&["layout: Gradescope"]);
    assert_eq!(
        marks(&desk),
        json!([
            ["41", "Ana López & Bo Ñu", 9.5],
            ["43", "Cy", null],
            ["42", "submission_42", 1.0]
        ])
    );
    assert_has(
        &desk.read("out/gradebook.csv"),
        &[".html,7,", "lacks its files", ",cy@example.org,"],
    );

    with_download(&[
        ("submission_metadata.yml", b": ["),
        ("submission_42/fdm.wasm", &always(1)),
    ])
    .grade("")
    .says(&["warning: submission_metadata.yml is missing or damaged"]);
}

#[test]
fn a_zipped_folder_from_windows_keeps_its_accents() {
    let desk = with_download(&[
        ("clase/Mu#oz/fdm.wasm", &always(1)),
        ("clase\\Bo.wasm", &always(1)),
    ]);
    let mut archive = desk.bytes("class");
    for at in 2..archive.len() {
        if archive[at - 2..=at] == *b"Mu#" {
            archive[at] = 0xA4;
        }
    }
    desk.write("class", archive);
    desk.grade("").says(&["layout: by hand"]);
    assert_eq!(
        marks(&desk),
        json!([["Bo.wasm", "Bo", 1.0], ["Muñoz", "Muñoz", 1.0]])
    );
}

#[test]
fn a_hostile_archive_costs_only_its_own_row() {
    let good = like("eager");
    let large = vec![0; 17 << 20];
    let names: Vec<String> = (0..5001).map(|number| format!("{number}.wasm")).collect();
    let many = |count: usize, contents: &[u8]| {
        zip(&names[..count]
            .iter()
            .map(|name| (&**name, contents))
            .collect::<Vec<_>>())
    };
    let nested = (0..4).fold(zip(&[("fdm.wasm", &good)]), |inner, _| {
        zip(&[("again.zip", &inner)])
    });
    let desk = with_download(&[
        ("bomb.zip", &many(9, &large)),
        ("broken.zip", &many(1, &good)[..500]),
        ("crowd.zip", &many(5001, b"")),
        ("deep.zip", &nested),
        ("escape.zip", &zip(&[("../../escaped.wasm", &good)])),
        ("good.wasm", &good),
        ("link.zip", &zip(&[("fdm.wasm@", b"../private.wasm")])),
    ]);
    desk.write("private.wasm", &good);
    let ran = desk.grade("");
    assert_has(
        &ran.stdout,
        &[
            "unpacks to more than 128 MiB",
            "broken.zip cannot be read",
            "more than 5000 entries",
            "more than 3 deep",
            "a link, which is never followed",
        ],
    );
    let found: Vec<Value> = desk
        .submissions()
        .iter()
        .map(|row| row["mark"].clone())
        .collect();
    assert_eq!(
        json!(found),
        json!([null, null, null, null, 9.5, 9.5, null])
    );
    assert_eq!(
        desk.shell("find . -name 'escaped*'; find .. -maxdepth 1 -name 'escaped*'")
            .stdout,
        ""
    );
    desk.sweepbox("grade fill.txt --out other")
        .exits(2)
        .says(&["neither a folder nor a zip"]);
}

#[test]
fn a_teams_mark_reaches_only_its_members() {
    let desk = with_download(&[
        ("Grupo 1.1_1_assignsubmission_file/fdm.wasm", &like("eager")),
        ("Grupo 11_2_assignsubmission_file/fdm.wasm", &always(1)),
        ("AB_3_assignsubmission_file/fdm.wasm", &always(1)),
        ("Cy_4_assignsubmission_file/memoria.pdf", b"%PDF"),
    ]);
    let sheet = |[a, b, c]: [&str; 3]| {
        format!(
            "Identifier,Full name,Group,Grade\n7,Ana,Grupo 1.1,{a}\n8,Bo,Grupo 11,{b}\n9,Di,A/B,{c}\n4,Cy,,3\n"
        )
    };
    desk.write("sheet.csv", sheet([""; 3]));
    desk.grade("--worksheet sheet.csv --rescale")
        .says(&["Cy (4) is held for review, and keeps the 3", "no maximum"]);
    assert_eq!(desk.read("out/upload.csv"), sheet(["9.5", "1", "1"]));

    let without_groups = "Identifier,Full name,Grade\nParticipant 1,Zoe,\n";
    desk.write("sheet.csv", without_groups);
    desk.grade("--worksheet sheet.csv")
        .says(&["Zoe (1) is left as it was", "named Grupo 1.1"]);
    assert_eq!(desk.read("out/upload.csv"), without_groups);

    desk.write(
        "sheet.csv",
        "Identifier,Grade,Scale\nParticipant 1,,\"Pass\nFail\"\n",
    );
    desk.sweepbox("grade class --out out --worksheet sheet.csv")
        .exits(2)
        .says(&["line 2", "a scale of words"]);
}
