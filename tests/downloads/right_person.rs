//! Names and folders that could give a mark to the wrong person, or to nobody.

use crate::support::class::like;
use crate::support::downloads::{marks, with_download, zip};
use crate::support::guests::always;
use crate::support::{Desk, assert_has};
use serde_json::json;

#[test]
fn a_row_under_another_name_gets_no_mark_in_any_script() {
    let desk = with_download(&[
        ("Иван Петров_1_assignsubmission_file/a.wasm", &always(1)),
        ("Ana López_2_assignsubmission_file/a.wasm", &always(1)),
    ]);
    let sheet = "Identifier,Full name,Grade\n1,Олег Иванов,\n2,Ana Ruiz,\n";
    desk.write("sheet.csv", sheet);
    desk.grade("--worksheet sheet.csv")
        .says(&["Олег Иванов (1) is left as it was"]);
    assert_eq!(desk.read("out/upload.csv"), sheet);
}

#[test]
fn students_with_no_team_are_one_entry_that_names_them() {
    let desk = with_download(&[
        ("Default group_assignsubmission_file/a.wasm", &like("eager")),
        (
            "Default group_assignsubmission_onlinetext/onlinetext.html",
            b"",
        ),
        ("A amp; B_3_assignsubmission_file/a.wasm", &always(1)),
        ("XY_4_assignsubmission_file/a.wasm", &always(1)),
    ]);
    desk.write(
        "out/rubric.toml",
        "marks.scale = [[1000, 1], [3000, 9.5]]\nmarks.bonuses = [1]",
    );
    let sheet = |mark: &str| {
        format!(
            "Identifier,Full name,Group,Grade\n7,Bea,Default group,\n8,Cy,Default group,\n\
             9,Di,A & B,{mark}\n10,Ed,X/Y,\n11,Flo,XY,\n"
        )
    };
    desk.write("sheet.csv", sheet(""));
    desk.grade("--worksheet sheet.csv").says(&[
        "share this submission: Bea, Cy",
        "not in the worksheet:\n  XY (4)",
    ]);
    let row = desk.submission("Default group");
    assert_eq!(
        json!([row["mark"], row["bonus"], row["kind"]]),
        json!([null, 0.0, "no-team"])
    );
    // Its bonus goes to the next.
    assert_eq!(desk.read("out/upload.csv"), sheet("2"));
}

#[test]
fn two_downloads_in_a_folder_are_refused_and_a_worksheet_beside_one_is_not() {
    let desk = Desk::new();
    let download = zip(&[("Ana_1_assignsubmission_file/a.wasm", &always(1))]);
    desk.write("class/first.zip", &download);
    desk.write("class/grades.csv", "");
    desk.grade("").says(&["layout: Moodle", "Ana (1)"]);
    desk.write("class/second.zip", &download);
    desk.sweepbox("grade class --out out")
        .exits(2)
        .says(&["several downloads", "first.zip, second.zip"]);
}

#[test]
fn output_folders_among_the_submissions_are_no_students() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", always(1));
    desk.write("class/bo.wasm", always(1));
    for week in ["week1", "week1", "week2"] {
        desk.sweepbox(&format!("grade class --count 1 --out class/results/{week}"))
            .exits(0)
            .says(&["2 submissions"]);
    }
}

#[test]
fn canvas_groups_and_renamed_files_are_read_by_its_rules() {
    let uses = |header: &str| format!("#include \"{header}\"\nint fdm(char **b) {{ return WAY; }}");
    let desk = with_download(&[
        ("team_1_101_5001_fdm.wasm", &always(1)),
        ("team_2_102_5002_fdm.wasm", &always(1)),
        ("ana_103_5003_2_final.wasm", &always(1)),
        (
            "bo_104_5004_fdm-0a1b2c3d-0000-4abc-8def-0123456789ab.c",
            uses("way.h").as_bytes(),
        ),
        (
            "bo_104_5005_way-0a1b2c3d-0000-4abc-8def-0123456789ac.h",
            b"#define WAY 1",
        ),
        ("cy_105_5006_fdm.c", uses("lab-2.h").as_bytes()),
        ("cy_105_5007_lab-2.h", b"#define WAY 1"),
        ("di_106_5008_5009_fdm.wasm", &always(1)),
    ]);
    desk.grade("--build")
        .says(&["layout: Canvas", "also be read as that of the id 5008"]);
    let expected = json!([
        ["103", "ana", 1.0],
        ["104", "bo", 1.0],
        ["105", "cy", 1.0],
        ["106", "di", null],
        ["101", "team_1", 1.0],
        ["102", "team_2", 1.0]
    ]);
    assert_eq!(marks(&desk), expected);
}

#[test]
fn a_canvas_gradebook_may_split_names_have_no_points_and_excuse() {
    let desk = with_download(&[
        ("ana_11_501_a.wasm", &always(1)),
        ("bo_12_502_a.wasm", &always(1)),
    ]);
    let sheet = |mark: &str| {
        format!(
            "LastName,FirstName,ID,Robot (8)\n    Points Possible,,,0.00\nRuiz,Ana,11,{mark}\nPaz,Bo,12,EX\n"
        )
    };
    desk.write("book.csv", sheet(""));
    desk.grade("--worksheet book.csv")
        .says(&["Paz, Bo (12) is excused", "states no maximum"]);
    assert_eq!(desk.read("out/upload.csv"), sheet("1"));

    desk.write("book.csv", sheet("").replace(',', "\t"));
    assert_has(
        &desk.grade("--worksheet book.csv").stdout,
        &["only UTF-8 with commas or semicolons"],
    );
}
