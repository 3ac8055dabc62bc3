//! The mark that arrives in the course system is the mark that was given.

use crate::support::class::like;
use crate::support::downloads::with_download;
use crate::support::guests::always;
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};
use std::io::Cursor;

const ENGLISH: &str =
    "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)";

/// Ana has 9.15, Bo has 2.35, and Cy has 0.
fn class() -> Desk {
    let desk = with_download(&[
        ("Ana_1_assignsubmission_file/a.wasm", &like("eager")),
        ("Bo_2_assignsubmission_file/a.wasm", &always(1)),
        ("Cy_3_assignsubmission_file/a.wasm", b""),
    ]);
    let rubric =
        "marks.scale = [[0, 0], [1, 2.35], [1000, 2.35], [3000, 9.15]]\nmarks.bonuses = []";
    desk.write("out/rubric.toml", rubric);
    desk
}

/// `cells` are of the columns after the name, for Ana, Bo and Cy.
fn sheet(header: &str, cells: [&str; 3]) -> String {
    let [ana, bo, cy] = cells;
    format!("{header}\n1,Ana,{ana}\n2,Bo,{bo}\n3,Cy,{cy}\n")
}

/// Of the file to upload.
fn column(desk: &Desk, index: usize) -> Vec<String> {
    let upload = desk.bytes("out/upload.csv");
    let rows = csv::Reader::from_reader(&upload[..]).into_records();
    rows.map(|row| row.unwrap()[index].to_owned()).collect()
}

fn pages(desk: &Desk) -> Vec<String> {
    let Ok(bytes) = std::fs::read(desk.path("out/feedback.zip")) else {
        return Vec::new();
    };
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let owner = |index| {
        let path = zip.by_index(index).unwrap().name_raw().to_vec();
        let path = String::from_utf8(path).unwrap();
        path.split('_').next().unwrap().to_owned()
    };
    (0..count).map(owner).collect()
}

#[test]
fn marks_are_converted_to_the_worksheets_maximum_until_that_is_turned_off() {
    let desk = class();
    let grades = |maximum: &str, flag: &str| {
        let cells = format!(",{maximum}");
        desk.write(
            "sheet.csv",
            sheet("Identifier,Full name,Grade,Maximum grade", [&cells; 3]),
        );
        desk.grade(&format!("--worksheet sheet.csv {flag}"));
        column(&desk, 2)
    };
    assert_eq!(grades("100.00", ""), ["91.5", "23.5", "0"]);
    assert_eq!(grades("2.00", ""), ["1.83", "0.47", "0"]);
    assert_eq!(grades("100.00", "--rescale=no"), ["9.15", "2.35", "0"]);
    assert_eq!(grades("100.00", ""), ["9.15", "2.35", "0"]);
    // No mark is cut to fit.
    assert_eq!(grades("5.00", ""), ["", "2.35", "0"]);
    assert_eq!(grades("100.00", "--rescale"), ["91.5", "23.5", "0"]);
    assert_eq!(grades("100.00", ""), ["91.5", "23.5", "0"]);
}

#[test]
fn a_second_upload_to_a_spanish_moodle_has_times_that_its_importer_reads() {
    let desk = class();
    let header = "Identificador,Nombre completo,Calificación,Calificación máxima,Última modificación (calificación)";
    desk.write("sheet.csv", sheet(header, [",\"100,00\",-"; 3]));
    desk.grade("--worksheet sheet.csv");
    assert_eq!(column(&desk, 4), ["-"; 3]);

    let time = "miércoles, 30 de diciembre de 2026, 08:13";
    let rows =
        ["91,50", "23,50", "50,00"].map(|grade| format!("\"{grade}\",\"100,00\",\"{time}\""));
    desk.write(
        "sheet.csv",
        sheet(header, rows.each_ref().map(|row| &**row)),
    );
    desk.write("out/adjustments.csv", "id,override,reason\n2,6,appeal");
    desk.grade("--worksheet sheet.csv").says(&["with 2 marks"]);
    assert_eq!(column(&desk, 2), ["91,5", "60", "50,00"]);
    assert_eq!(
        column(&desk, 4),
        ["2026-12-30 08:13", "2026-12-30 08:13", time]
    );
}

#[test]
fn moodle_5s_statuses_are_read_and_its_zero_is_one_that_it_keeps() {
    let desk = class();
    let rows = [
        "Draft (not submitted) -  - ,,10.00,Yes,-",
        "Submitted for grading - 2 days late - Sealed -  - ,,10.00,Yes,-",
        "Submitted for grading -  - ,,10.00,Yes,-",
    ];
    desk.write("sheet.csv", sheet(ENGLISH, rows));
    desk.write(
        "out/rubric.toml",
        desk.read("out/rubric.toml") + "\nlate.per_day = 1",
    );
    desk.grade("--worksheet sheet.csv");
    assert_eq!(desk.submission("1")["kind"], "draft");
    assert_eq!(column(&desk, 3), ["", "0.35", "0.000001"]);
}

#[test]
fn a_grade_that_was_typed_or_is_locked_is_left_and_gets_no_page_and_is_not_counted() {
    let desk = class();
    let rows = [",7.00,10.00,Yes,-", ",,10.00,No,-", ",,10.00,Yes,-"];
    desk.write("sheet.csv", sheet(ENGLISH, rows));
    for _ in 0..2 {
        desk.grade("--worksheet sheet.csv").says(&[
            "Ana (1) keeps the 7.00",
            "Bo (2) does not get their 2.35",
            "with 1 mark:",
        ]);
        assert_eq!(column(&desk, 3), ["7.00", "", "0"]);
        assert_eq!(pages(&desk), ["Cy"]);
    }
    desk.grade("");
    assert_eq!(pages(&desk), ["Cy"]);
}

#[test]
fn a_typed_grade_that_is_ours_when_rounded_is_still_left() {
    let desk = class();
    // A spreadsheet has saved it, with no decimals.
    let rows = [",9,10,Yes,-", ",2,10,Yes,-", ",0,10,Yes,-"];
    desk.write("sheet.csv", sheet(ENGLISH, rows));
    desk.grade("--worksheet sheet.csv").says(&["with 1 mark:"]);
    assert_eq!(column(&desk, 3), ["9", "2", "0"]);
}

#[test]
fn our_own_mark_is_known_on_a_site_with_one_decimal_and_no_grade_is_rounded_by_the_upload() {
    let desk = class();
    desk.write("sheet.csv", sheet(ENGLISH, [",,10.0,Yes,-"; 3]));
    desk.grade("--worksheet sheet.csv");
    let time = "Sunday, 27 December 2026, 7:12 AM";
    let rows = ["9.1", "2.4", "0.0"].map(|grade| format!(",{grade},10.0,Yes,\"{time}\""));
    desk.write(
        "sheet.csv",
        sheet(ENGLISH, rows.each_ref().map(|row| &**row)),
    );
    desk.write("out/adjustments.csv", "id,override,reason\n2,6,appeal");
    desk.grade("--worksheet sheet.csv");
    // Our 9.15 would show as 9.2.
    assert_eq!(column(&desk, 3), ["9.1", "6", "0"]);
    assert_eq!(column(&desk, 6), ["-", time, time]);
}

#[test]
fn canvas_has_cells_to_leave_alone_and_totals_that_are_no_assignments() {
    let desk = with_download(&[
        ("ana_11_501_a.wasm", &always(1)),
        ("bo_12_502_a.wasm", &always(1)),
    ]);
    let book = |grade: &str| {
        format!(
            "Student,ID,Robot (8),Labs Final Score (2027),Current Score (2027)\n\
             Points Possible,,50.00,(read only),(read only)\nAna,11,{grade},,\nBo,12,N/A,,\n"
        )
    };
    desk.write("book.csv", book(""));
    desk.grade("--worksheet book.csv")
        .says(&["Canvas says N/A", "with 1 mark:"]);
    assert_eq!(desk.read("out/upload.csv"), book("5"));
}

#[test]
fn a_row_under_another_name_gets_neither_the_mark_nor_the_page() {
    let roster = json!([
        {"id": "1", "name": "Ana López", "days_late": 0},
        {"id": "2", "name": "Bo Ruiz", "days_late": 0},
        {"id": "3", "name": "Cy Paz", "days_late": null},
    ]);
    let desk = with_download(&[
        ("sweepbox-roster.json", roster.to_string().as_bytes()),
        ("1/a.wasm", &always(1)),
        ("2/a.wasm", &always(1)),
    ]);
    desk.write("out/adjustments.csv", "id,base\n3,4");
    let rows = "1,\"López, Ana\",\n2,Zoe Vega,\n3,Yago Sanz,\n";
    for (header, expected_pages) in [
        ("Identifier,Full name,Grade", &["Ana López"][..]),
        ("ID,Student,Robot (8)", &[]),
    ] {
        desk.write("sheet.csv", format!("{header}\n{rows}"));
        desk.grade("--worksheet sheet.csv")
            .says(&["Zoe Vega (2) is left as it was", "Yago Sanz (3) is left"]);
        assert_eq!(column(&desk, 2), ["1", "", ""]);
        assert_eq!(pages(&desk), expected_pages);
    }
}

#[test]
fn the_summary_opens_with_what_needs_a_person_and_the_report_has_the_rest() {
    let desk = Desk::new();
    let mut sheet = "Identifier,Full name,Status,Grade\n".to_owned();
    for id in 1..=150 {
        desk.write(
            &format!("class/S{id}_{id}_assignsubmission_file/a.wasm"),
            always(id % 4),
        );
        desk.write(
            &format!("class/S{id}_{id}_assignsubmission_file/a.pdf"),
            "%PDF",
        );
        sheet += &match id % 5 {
            0 => format!("{id},S{id},Draft (not submitted),\n"),
            1 => format!("{id},S{id},Submitted for grading,7\n"),
            _ => format!(
                "{id},S{id},Submitted for grading - 1 day late,\n{},Absent,No submission,\n",
                id + 500
            ),
        };
    }
    desk.write("sheet.csv", sheet);
    let summary = desk.grade("--worksheet sheet.csv").stdout;
    let (opening, _) = summary.split_once("150 submissions").unwrap();
    assert!(
        opening.starts_with("For review, with no mark: 30"),
        "{summary}"
    );
    assert_has(opening, &["keeps the 7", "and 25 more, in the report"]);
    assert!(
        opening.lines().count() <= 20 && summary.lines().count() <= 70,
        "{summary}"
    );

    let report = desk.read("out/report.html");
    let counts = ["keeps the 7", "<li>Absent (", "</b>: it is a draft"];
    let counts: Value = counts.map(|words| report.matches(words).count()).into();
    assert_eq!(counts, json!([30, 90, 30]));
}
