//! No mark is given on what is not known, and a hold is quick to settle.

use crate::support::class::{FEW_FILLS, built_in, like};
use crate::support::downloads::with_download;
use crate::support::guests::{NO_LIBC, always};
use crate::support::{Compiler, Desk, assert_has};
use serde_json::{Value, json};

const FLAT_SCALE: &str = "marks.scale = [[1000, 1], [3000, 8]]\n";
const GOES_RIGHT: &str = "int fdm(char **board) { return 1; }";

/// These fields of each entry.
fn rows(desk: &Desk, fields: &[&str]) -> Value {
    let of_row = |row: &Value| Value::from_iter(fields.iter().map(|field| row[field].clone()));
    desk.submissions().iter().map(of_row).collect()
}

fn under_a_penalty(files: &[(&str, &[u8])], more: &str) -> Desk {
    let desk = with_download(files);
    let rubric = format!("{FLAT_SCALE}marks.bonuses = []\n[late]\nper_day = 1\n{more}");
    desk.write("out/rubric.toml", rubric);
    desk
}

#[test]
fn under_a_late_penalty_a_moodle_class_needs_its_worksheet() {
    let desk = under_a_penalty(
        &[("Ana_1_assignsubmission_file/a.wasm", &like("eager"))],
        "",
    );
    desk.write("sheet.csv", "Identifier,Grade\n1,\n");
    for flags in ["", "--worksheet sheet.csv"] {
        desk.sweepbox(&format!("grade class --out out {flags}"))
            .exits(2)
            .says(&["late penalty", "--worksheet"]);
        assert!(!desk.path("out/results.json").exists());
    }
    desk.shell(
        "sweepbox grade class --out shard --shard 1/1 --seed s --count 2 --rubric out/rubric.toml",
    )
    .exits(0);
    desk.sweepbox("merge shard --out merged")
        .exits(2)
        .says(&["--worksheet"]);

    desk.write("out/adjustments.csv", "id,days_late\n1,3");
    desk.grade("");
    assert_eq!(desk.submission("1")["mark"], 5.0);
}

#[test]
fn blackboard_and_gradescope_are_held_to_the_rubrics_deadline() {
    let good = like("eager");
    let blackboard: [(&str, &[u8]); 2] = [
        ("Lab_ana_attempt_2027-03-01-23-59-30_a.wasm", &good),
        ("Lab_bo_attempt_2027-03-03-00-00-00_a.wasm", &good),
    ];
    let metadata = "submission_1:\n  :created_at: 2027-03-01 22:59:30.938335000 Z\n  \
        :history:\n  - :created_at: 2027-03-09 10:00:00.000000000 Z\n\
        submission_2:\n  :created_at: 2027-03-02 15:00:00.000000000 -08:00\n";
    let gradescope: [(&str, &[u8]); 3] = [
        ("submission_metadata.yml", metadata.as_bytes()),
        ("submission_1/a.wasm", &good),
        ("submission_2/a.wasm", &good),
    ];
    for files in [&blackboard[..], &gradescope] {
        under_a_penalty(files, "")
            .sweepbox("grade class --out out")
            .exits(2)
            .says(&["under [late]", "deadline = "]);
        let desk = under_a_penalty(files, "deadline = 2027-03-01T23:59+01:00");
        desk.grade("");
        assert_eq!(
            rows(&desk, &["days_late", "mark"]),
            json!([[0, 8.0], [2, 6.0]])
        );
        desk.shell(&format!(
            "sweepbox grade class --out shard --shard 1/1 --rubric out/rubric.toml {FEW_FILLS}
             sweepbox merge shard --out merged; diff merged/results.json out/results.json"
        ))
        .exits(0);
    }
    under_a_penalty(&gradescope, "deadline = '2027-03-01 23:59'")
        .sweepbox("grade class --out out")
        .exits(2)
        .says(&["deadline = \"2027-03-01T23:59+01:00\""]);
}

#[test]
fn every_adjustment_belongs_to_the_work_that_it_was_given_for() {
    for (column, cell) in [
        ("days_late", "0"),
        ("base", "9"),
        ("add", "1"),
        ("comment", "Clear code"),
        ("ranked", "no"),
        ("file", "a.wasm"),
    ] {
        let desk = Desk::new();
        desk.write("out/rubric.toml", "late.per_day = 1");
        desk.write("class/ana/a.wasm", always(1));
        let is_marked_with = |more: &str| {
            desk.write(
                "out/adjustments.csv",
                format!("id,{column},reason,accept\nana,{cell},{more}"),
            );
            desk.grade("");
            desk.submission("ana")["mark"].is_number()
        };
        assert!(is_marked_with(""), "{column}");
        desk.write("class/ana/a.wasm", always(2));
        assert!(!is_marked_with("") && !is_marked_with(""), "{column}");
        assert_eq!(desk.submission("ana")["kind"], "adjustment-outdated");
        assert!(is_marked_with(",yes"), "{column}");
        desk.write("class/ana/a.wasm", always(3));
        assert!(!is_marked_with(",yes"), "{column}");
        assert!(is_marked_with("seen again,yes"), "{column}");
    }
}

#[test]
fn a_draft_and_a_shipped_strategy_take_no_rank_until_they_are_accepted() {
    let desk = Desk::new();
    desk.compile_guest(NO_LIBC, "search.c", "search.wasm");
    desk.write(
        "class/Ana_1_assignsubmission_file/a.wasm",
        desk.bytes("search.wasm"),
    );
    desk.write(
        "class/Bo_2_assignsubmission_file/a.wasm",
        built_in("champion"),
    );
    desk.write("class/Cy_3_assignsubmission_file/a.wasm", like("eager"));
    desk.write("out/rubric.toml", FLAT_SCALE);
    let sheet = "Identifier,Status,Grade\n1,Draft (not submitted),\n2,Submitted for grading,\n3,Submitted for grading,\n";
    desk.write("sheet.csv", sheet);
    let grade_with = |adjustments: &str| {
        desk.write(
            "out/adjustments.csv",
            format!("id,accept,override,reason\n{adjustments}"),
        );
        let ran = desk.sweepbox("grade class --out out --seed s --count 12 --worksheet sheet.csv");
        (ran.exits(0), rows(&desk, &["mark", "rank", "kind"]))
    };

    let (ran, found) = grade_with("");
    ran.says(&[
        "a copy of champion",
        "`accept = yes` gives it 8, before any bonus",
    ]);
    assert_eq!(
        found,
        json!([
            [null, null, "draft"],
            [null, null, "shipped"],
            [9.0, 1, null]
        ])
    );
    let (_, found) = grade_with("1,Sí\n2,,0,a copy");
    assert_eq!(
        found,
        json!([[9.0, 1, null], [0.0, null, null], [8.5, 2, null]])
    );
    let (_, found) = grade_with("1,,0,a draft\n2,,0,a copy");
    assert_eq!(
        found,
        json!([[0.0, null, null], [0.0, null, null], [9.0, 1, null]])
    );
    let (_, found) = grade_with("2,yes");
    assert_eq!(
        found,
        json!([[null, null, "draft"], [9.0, 1, null], [8.5, 2, null]])
    );

    // Bo's acceptance was not of this.
    desk.write(
        "class/Bo_2_assignsubmission_file/a.wasm",
        built_in("backtracking"),
    );
    let (ran, found) = grade_with("2,yes");
    ran.says(&["its `accept` was for earlier work"]);
    assert_eq!(found[1], json!([null, null, "shipped"]));

    desk.write("class/Ana_1_assignsubmission_file/notes.txt", "more");
    desk.sweepbox("grade class --out out").exits(0);
    assert_eq!(desk.submission("1")["kind"], "draft");
}

#[test]
fn an_acceptance_does_not_cover_a_doubt_that_comes_after_it() {
    let desk = under_a_penalty(
        &[("Ana_1_assignsubmission_file/a.wasm", &like("eager"))],
        "",
    );
    let mark_with = |status: &str, reason: &str| {
        desk.write("sheet.csv", format!("Identifier,Status,Grade\n1,{status},"));
        desk.write(
            "out/adjustments.csv",
            format!("id,accept,reason\n1,yes,{reason}"),
        );
        desk.grade("--worksheet sheet.csv");
        desk.submission("1")["mark"].clone()
    };
    let unclear = "Submitted for grading - 2 weeks late";
    assert_eq!(mark_with("Draft (not submitted)", ""), 8.0);
    assert_eq!(mark_with("Draft (not submitted) - Graded", ""), 8.0);
    assert_eq!(mark_with(unclear, ""), json!(null));
    assert_eq!(mark_with(unclear, ""), json!(null));
    assert_eq!(mark_with(unclear, "ill"), 8.0);
}

#[test]
fn a_resubmission_under_a_new_id_does_not_shed_its_adjustments() {
    let desk = Desk::new();
    desk.write("out/adjustments.csv", "id,override,reason\n1,0,copied");
    let grade_as = |id: u32| {
        desk.shell("rm -rf class").exits(0);
        let metadata = format!("submission_{id}:\n  :submitters:\n  - :name: Ana\n");
        desk.write("class/submission_metadata.yml", metadata);
        desk.write(&format!("class/submission_{id}/a.wasm"), always(1));
        desk.sweepbox(&format!("grade class --out out {FEW_FILLS}"))
    };
    grade_as(1).exits(0);
    for _ in 0..2 {
        grade_as(9).exits(2).says(&["did you mean `9`?"]);
        assert_eq!(desk.submission("9")["mark"], json!(null));
    }
}

#[test]
fn accepting_gives_a_zero_only_where_there_is_no_strategy_to_play() {
    let desk = Desk::new();
    desk.write("class/pdf/report.pdf", "%PDF");
    desk.write("class/source/a.c", GOES_RIGHT);
    desk.write("class/two/a.wasm", always(1));
    desk.write("class/two/b.wasm", always(2));
    desk.write(
        "out/adjustments.csv",
        "id,accept\npdf,yes\nsource,yes\ntwo,yes",
    );
    desk.grade("");
    assert_eq!(rows(&desk, &["mark"]), json!([[0.0], [null], [null]]));
}

#[test]
fn a_doubtful_build_is_played_once_it_is_accepted() {
    let desk = Desk::new();
    desk.write(
        "class/ana/fdm.c",
        "#include \"way.h\"\nint fdm(char **b) { return WAY; }",
    );
    desk.write("class/ana/new/way.h", "#define WAY 1");
    desk.write("class/ana/old/way.h", "#define WAY 2");
    desk.write("class/bo.c", GOES_RIGHT);
    desk.grade("--build").says(&["marks it as it was built"]);
    assert_eq!(desk.submission("ana")["kind"], "doubtful-build");
    desk.write("out/adjustments.csv", "id,accept\nana,yes");
    desk.grade("");
    assert_eq!(
        desk.submission("ana")["mark"],
        desk.submission("bo.c")["mark"]
    );
}

#[test]
fn a_module_that_is_not_what_its_source_builds_is_held() {
    let desk = Desk::new();
    desk.copy("tests/guests/student.c");
    let source = desk.read("student.c");
    // Its moves hang on the fuel that is left, which each compiler leaves otherwise.
    let watches = "#include \"sweepbox.h\"\n#define fdm nearest\n#include \"nearest.h\"\n#undef fdm\n\
        dir_t fdm(char **b) { volatile int way = nearest(b); return fuel_left() % 199 ? way : DIR_UP; }";
    desk.copy("tests/guests/nearest.c");
    desk.write("class/watches/nearest.h", desk.read("nearest.c"));
    desk.write("class/watches/fdm.c", watches);
    desk.write("class/old/fdm.c", &source);
    desk.write("class/old/fdm.wasm", always(1));
    desk.write("class/same/fdm.c", &source);
    desk.shell(
        "sweepbox new zig --lang zig; mkdir class/debug class/debug-zig
         sweepbox build student.c -o class/same/fdm.wasm
         sweepbox build student.c --debug -o class/debug/fdm.wasm
         sweepbox build zig --debug -o class/debug-zig/fdm.wasm",
    )
    .exits(0);
    let pinned = Desk::with(Compiler::Pinned);
    let watching = desk.path("class/watches").display().to_string();
    pinned
        .sweepbox(&format!("build {watching} -o {watching}/fdm.wasm"))
        .exits(0);

    desk.sweepbox("grade class --out out --build --seed s --count 30")
        .exits(0);
    let kind = |id: &str| desk.submission(id)["kind"].clone();
    let kinds = ["old", "debug", "debug-zig", "same", "watches"].map(kind);
    assert_eq!(
        json!(kinds),
        json!(["source-differs", "debug-module", "debug-module", null, null])
    );
    assert_eq!(
        desk.submission("watches")["note_kinds"],
        json!(["source-differs"])
    );

    desk.write("out/adjustments.csv", "id,file\nold,fdm.c\ndebug,fdm.wasm");
    desk.sweepbox("grade class --out out").exits(0);
    assert_eq!(kind("debug"), "debug-module");
    assert_eq!(
        desk.submission("old")["mark"],
        desk.submission("same")["mark"]
    );
}

#[test]
fn a_call_with_other_types_than_its_function_has_is_named_and_held() {
    let fdm = "int fdm(char **b) { static int turn; CALL; return turn++ / 14 % 2 ? 3 : 1; }";
    for desk in Desk::both() {
        for (id, declaration, call) in [
            ("returns", "int keep();", "keep(turn)"),
            ("takes", "void keep(int, int);", "keep(turn, 0)"),
            ("twice", "void keep();", "keep(turn, 0); keep(turn)"),
            (
                "points",
                "void keep(int); int (*volatile to)(int) = (int (*)(int))keep;",
                "to(turn)",
            ),
        ] {
            let source = format!("{declaration}\n{}", fdm.replace("CALL", call));
            desk.write(&format!("class/{id}/fdm.c"), source);
            desk.write(
                &format!("class/{id}/keep.c"),
                "int last; void keep(int turn) { last = turn; }",
            );
        }
        desk.grade("--build");
        for row in desk.submissions() {
            let is_held_or_plays = row["mark"].is_null() != (row["faults"] == 0);
            assert!(is_held_or_plays, "{row}");
        }
        let reason = desk.submission("returns")["reason"].to_string();
        assert_has(&reason, &["called `keep` with other types", "own machine"]);
    }
}

#[test]
fn an_adjustment_that_cannot_apply_holds_only_its_own_row() {
    let desk = Desk::new();
    for id in ["ana", "bo", "cy", "di"] {
        desk.write(&format!("class/{id}/a.wasm"), always(1));
    }
    desk.grade("");
    desk.shell("rm -r class/di").exits(0);
    let grade_with = |rows_of_file: &str| {
        desk.write(
            "out/adjustments.csv",
            format!("id,file,base,accept\n{rows_of_file}\ncy,,7\ndi,,5"),
        );
        desk.sweepbox("grade class --out out")
    };
    let marked = || rows(&desk, &["kind", "base"]);
    grade_with("ana,gone.wasm,,yes")
        .exits(0)
        .says(&["line 2 of the adjustments", "they are: a.wasm"]);
    assert_eq!(
        [&marked()[0][0], &marked()[1][0], &marked()[2][1]],
        [&json!("bad-adjustment"), &json!(null), &json!(7.0)]
    );

    grade_with("bo,,85")
        .exits(2)
        .says(&["adjustments.csv, line 2: the base `85`"]);
    assert_eq!(
        [&marked()[0][0], &marked()[1][0]],
        [&json!(null), &json!("bad-adjustment")]
    );
    assert_eq!(desk.submission("bo")["mark"], json!(null));
}

#[test]
fn a_bonus_for_beating_a_built_in_that_fails_waits_for_a_person() {
    let desk = Desk::new();
    desk.write("class/good.wasm", like("eager"));
    desk.write("class/poor.wasm", b"");
    desk.write(
        "out/rubric.toml",
        "marks.beats.backtracking = 1\nlimits.fuel = 3e7",
    );
    desk.grade("");
    assert_eq!(desk.submission("good.wasm")["kind"], "built-in-fails");
    assert_eq!(desk.submission("poor.wasm")["mark"], 0.0);
}

#[test]
fn a_fill_that_was_cut_short_stops_the_run() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", always(1));
    desk.shell("sweepbox generate --count 3 -o set; sed -i '50,$d' set/fill-002.txt; sweepbox grade class --out out --fills set")
        .exits(2)
        .says(&["fill-002.txt has fewer drops"]);
}
