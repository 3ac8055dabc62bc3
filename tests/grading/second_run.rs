//! A second run forgets nothing, and an output folder tells nobody else.

use crate::support::class::like;
use crate::support::guests::always;
use crate::support::{Compiler, Desk, assert_has};
use serde_json::{Value, json};

fn manifest(desk: &Desk) -> Value {
    serde_json::from_str(&desk.read("out/manifest.json")).unwrap()
}

fn class_of_three() -> Desk {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    desk.write("class/bo.wasm", always(1));
    desk.write("class/cy.c", "int fdm(char **board) { return 2; }");
    desk
}

#[test]
fn flags_hold_until_a_flag_or_the_rubric_changes_them() {
    let desk = class_of_three();
    let grade = |flags: &str| {
        desk.sweepbox(&format!("grade class --out out {flags}"))
            .exits(0)
    };
    let fuel = || manifest(&desk)["limits"]["fuel"].as_u64().unwrap();
    grade("--count 3 --fuel 5e5 --symbols Xo. --build");
    let results = desk.read("out/results.json");
    grade("").says(&[
        "last run: --fuel 5e5 --symbols Xo. --build\n",
        "No mark changed",
    ]);
    assert_eq!(desk.read("out/results.json"), results);

    desk.shell("sed -i 's/^decimals = .*/decimals = 1/' out/rubric.toml")
        .exits(0);
    grade("");
    assert_eq!(fuel(), 500_000);
    desk.shell("sed -i 's/^fuel = .*/fuel = 7e5/' out/rubric.toml")
        .exits(0);
    for (flags, expected) in [("", 700_000), ("--fuel 9e5", 900_000), ("", 900_000)] {
        grade(flags);
        assert_eq!(fuel(), expected);
    }
    for flags in ["--build=no", ""] {
        grade(flags);
        assert_eq!(desk.submission("cy.c")["kind"], "no-module");
    }
}

#[test]
fn a_compiler_that_a_flag_chose_holds_over_the_rubrics() {
    let desk = Desk::with(Compiler::Pinned);
    desk.write("class/cy.c", "int fdm(char **board) { return 2; }");
    desk.write("out/rubric.toml", "build.compiler = 'pinned'");
    for flags in ["--build --compiler system", "", "--build"] {
        desk.grade(flags);
        assert_eq!(manifest(&desk)["compiler"], "system");
    }
}

#[test]
fn an_edited_gradebook_is_kept_and_a_mark_typed_into_it_holds_its_row() {
    let desk = class_of_three();
    desk.grade("--build --semicolons");
    let mark_of = |id: &str| desk.submission(id)["mark"].clone();
    let [ana, bo] = ["ana.wasm", "bo.wasm"].map(mark_of);
    assert!(!desk.grade("--semicolons").stdout.contains("edited"));

    desk.shell(
        "sed -i 's/^bo.wasm;bo;[^;]*/bo.wasm;bo;7,5/; s/^ana.wasm;ana/&, seen/' out/gradebook.csv",
    )
    .exits(0);
    let edited = desk.read("out/gradebook.csv");
    desk.write("out/adjustments.csv", "id,comment\nbo.wasm,Well done");
    desk.grade("").says(&["gradebook.csv had been edited"]);
    assert_eq!(desk.shell("cat out/earlier/*-gradebook.csv").stdout, edited);
    desk.grade("").says(&["7,5 was typed as its mark"]);
    assert_eq!(
        [mark_of("ana.wasm"), mark_of("bo.wasm")],
        [ana, json!(null)]
    );

    desk.write("out/adjustments.csv", "id,accept\nbo.wasm,yes");
    desk.grade("");
    assert_eq!(mark_of("bo.wasm"), bo);
}

#[test]
fn a_download_of_only_the_late_work_changes_nothing() {
    let desk = class_of_three();
    desk.grade("--build");
    desk.write("late/di.wasm", always(3));
    desk.shell("cp -r out before").exits(0);
    desk.sweepbox("grade late --out out")
        .exits(2)
        .says(&["lacks 3 of the last run's 3 students", "--partial"]);
    desk.shell("diff -r out before").exits(0);

    desk.sweepbox("grade late --out out --partial").exits(0);
    desk.shell(
        "diff out/earlier/*-run/gradebook.csv before/gradebook.csv
                diff -r out/earlier/*-run/handout before/handout",
    )
    .exits(0);
}

#[test]
fn a_first_download_that_lacks_most_of_its_worksheet_is_stopped() {
    let desk = Desk::new();
    desk.write("class/Ana_1_assignsubmission_file/a.wasm", always(1));
    let rows = (1..=4).map(|id| format!("{id},Submitted for grading,\n"));
    desk.write(
        "sheet.csv",
        format!("Identifier,Status,Grade\n{}", String::from_iter(rows)),
    );
    desk.sweepbox("grade class --out out --worksheet sheet.csv")
        .exits(2)
        .says(&["4 students have handed in", "lacks 3"]);
    desk.grade("--worksheet sheet.csv --partial")
        .says(&["but not in the download"]);
}

#[test]
fn a_download_that_lacks_the_holder_of_a_bonus_is_stopped() {
    let desk = Desk::new();
    desk.write("class/Ana_1_assignsubmission_file/a.wasm", like("eager"));
    desk.write("class/Bo_2_assignsubmission_file/a.wasm", always(1));
    let with_bo = "Identifier,Status,Grade\n2,Submitted for grading,\n";
    desk.write("sheet.csv", format!("{with_bo}1,Submitted for grading,"));
    desk.grade("--worksheet sheet.csv");
    desk.shell("rm -r class/Ana*; sweepbox grade class --out out --worksheet sheet.csv")
        .exits(2)
        .says(&["Ana has handed in", "--partial"]);

    desk.write("sheet.csv", with_bo);
    desk.grade("--worksheet sheet.csv");
    assert_eq!(desk.submission("2")["rank"], 1);
}

#[test]
fn shards_with_newer_adjustments_are_not_merged_under_the_old_ones() {
    let desk = class_of_three();
    let shard_and_merge = |base: u32| {
        desk.write("mine.csv", format!("id,base\nbo.wasm,{base}"));
        desk.shell(
            "sweepbox grade class --out shard --shard 1/1 --seed s --count 2 --adjustments mine.csv
             sweepbox merge shard --out out",
        )
    };
    shard_and_merge(5).exits(0);
    shard_and_merge(6)
        .exits(2)
        .says(&["to use the shards' own, delete it"]);
    desk.shell("rm out/adjustments.csv; sweepbox merge shard --out out")
        .exits(0);
    assert_eq!(desk.submission("bo.wasm")["base"], 6.0);
    desk.write("out/rubric.toml", "limits.fuel = 5e5");
    desk.sweepbox("merge shard --out out")
        .exits(2)
        .says(&["another `[limits]`"]);
}

#[test]
fn only_its_owner_and_a_group_that_it_was_given_to_can_enter_an_output_folder() {
    let desk = class_of_three();
    let modes = desk.shell(
        "umask 002; mkdir -m 755 old; mkdir -m 2775 staff; mkdir -m 770 closed
         for out in new old staff/marks closed; do sweepbox grade class --count 1 --out $out >&2; done
         sweepbox grade class --seed s --count 1 --shard 1/1 --out shard >&2
         sweepbox merge shard --out merged >&2; sweepbox generate --count 2 -o fills
         umask 027; sweepbox grade class --count 1 --out wary >&2
         stat -c %a wary new old staff/marks closed shard merged fills new/handout new/handout/leaderboard.html",
    );
    let modes = Vec::from_iter(modes.stdout.lines());
    assert_eq!(
        modes,
        [
            "700", "700", "700", "2770", "770", "700", "700", "700", "775", "664"
        ]
    );
}

#[test]
fn the_leaderboard_has_names_only_once_they_are_asked_for() {
    let desk = class_of_three();
    for (flag, has_names) in [
        ("", false),
        ("--names", true),
        ("", true),
        ("--pseudonyms", false),
    ] {
        desk.grade(flag);
        let leaderboard = desk.read("out/handout/leaderboard.html");
        assert_eq!(leaderboard.contains(">ana<"), has_names, "{flag}");
    }
    assert_has(&desk.feedback("ana"), &["On the leaderboard you are"]);
}
