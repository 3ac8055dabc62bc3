//! How the language is chosen, and what it must never change.

use crate::support::class::FEW_FILLS;
use crate::support::guests::{always, at_move_four};
use crate::support::{Desk, assert_has};

const IN_ENGLISH: &str = "finished the match";
const IN_SPANISH: &str = "terminó la partida";

#[test]
fn the_flag_wins_over_the_variable_and_that_over_the_system() {
    let desk = Desk::new();
    for (settings, flag, expected) in [
        ("", "", IN_ENGLISH),
        ("LANG=es_MX.UTF-8", "", IN_SPANISH),
        ("LANG=de_DE.UTF-8", "", IN_ENGLISH),
        ("LANG=es_ES.UTF-8 LC_ALL=C", "", IN_ENGLISH),
        ("LANG=en_GB.UTF-8 LANGUAGE=ca:es", "", IN_SPANISH),
        ("LANG=es_ES.UTF-8 SWEEPBOX_LANGUAGE=en", "", IN_ENGLISH),
        ("LANG=es_ES.UTF-8 SWEEPBOX_LANGUAGE=", "", IN_SPANISH),
        ("SWEEPBOX_LANGUAGE=en", "--language es", IN_SPANISH),
        ("SWEEPBOX_LANGUAGE=es", "--language=EN", IN_ENGLISH),
    ] {
        desk.shell_with_locale(settings, &format!("sweepbox run eager fill.txt {flag}"))
            .exits(0)
            .says(&[expected]);
    }
    desk.sweepbox("--language es run eager fill.txt")
        .says(&[IN_SPANISH]);
}

#[test]
fn a_language_with_no_catalogue_is_named() {
    let desk = Desk::new();
    desk.sweepbox("run eager --language tlh")
        .exits(2)
        .says(&["`tlh`", "en, es"]);
    desk.shell("SWEEPBOX_LANGUAGE=tlh LANG=C LANGUAGE= LC_ALL= LC_MESSAGES= sweepbox run eager")
        .exits(0)
        .says(&["SWEEPBOX_LANGUAGE is `tlh`", IN_ENGLISH]);
}

#[test]
fn json_and_answers_are_the_same_in_every_language() {
    let desk = Desk::new();
    desk.write("trapping.wasm", at_move_four("", "unreachable"));
    desk.write("wall.wasm", always(0));
    desk.write("empty.wasm", "");
    desk.write("broken.c", "int fdm(char **board) { return }");
    desk.write("short.txt", "1,2 3,4 5,6 7,8 9,10\n");
    desk.copy("fills/leap/data.txt");
    for command in [
        "run trapping.wasm fill.txt --json",
        "run empty.wasm fill.txt --json",
        "run broken.c fill.txt --json",
        "run trapping.wasm fill.txt --json --replay match.json >/dev/null; cat match.json",
        "check wall.wasm --json",
        "check trapping.wasm --json",
        "check --fill short.txt --json",
        "compare eager trapping.wasm --count 3 --seed s --json",
        "par short.txt --json",
        "leap",
        "generate --seed s",
    ] {
        let printed = |language| {
            let script = format!("set +e; export SWEEPBOX_LANGUAGE={language}; sweepbox {command}");
            desk.shell(&script).stdout
        };
        let english = printed("en");
        assert!(!english.is_empty(), "{command}");
        assert_eq!(english, printed("es"), "{command}");
    }
}

#[test]
fn json_names_the_kind_of_each_fault_and_finding() {
    let desk = Desk::new();
    desk.write("endless.wasm", at_move_four("", "(loop (br 0))"));
    desk.write("empty.wasm", "");
    desk.write("wall.wasm", always(0));
    assert_eq!(
        desk.play("endless.wasm")["fault"]["kind"],
        "move-out-of-fuel"
    );
    assert_eq!(desk.play("empty.wasm")["fault"]["kind"], "not-a-module");
    let checked = desk.sweepbox("check wall.wasm --json").json();
    assert_eq!(checked["warnings"][0]["kind"], "wasted-moves");
}

#[test]
fn an_output_folders_data_is_the_same_in_every_language() {
    let desk = Desk::with_class();
    desk.write("class/broken/robot.c", "int fdm(char **b) { return }");
    for language in ["en", "es"] {
        desk.sweepbox(&format!(
            "grade class --build --out {language} --language {language} {FEW_FILLS}"
        ))
        .exits(0);
    }
    desk.shell("cmp en/results.json es/results.json; cmp en/manifest.json es/manifest.json")
        .exits(0);
    desk.shell("diff -r en/builds es/builds").exits(0);
    let heading = |path| desk.read(path).lines().next().unwrap().to_owned();
    assert_eq!(heading("en/gradebook.csv"), heading("es/gradebook.csv"));
    assert_eq!(
        desk.read("en/adjustments.csv"),
        desk.read("es/adjustments.csv")
    );
}

#[test]
fn grading_again_in_another_language_builds_and_plays_nothing() {
    let desk = Desk::with_class();
    desk.write("class/broken/robot.c", "int fdm(char **b) { return 1 }");
    desk.grade("--build");
    assert_has(&desk.feedback("looping"), &["used up its fuel"]);

    desk.grade("--build --language es")
        .says(&["compiladas ahora: 0", "jugadas ahora: 0"]);
    assert_has(&desk.feedback("looping"), &["agotó su combustible"]);
    assert_has(&desk.feedback("broken"), &["punto y coma"]);
}

#[test]
fn the_rubrics_language_is_that_of_the_handout_alone() {
    let desk = Desk::with_class();
    desk.write("rubric.toml", "language = \"es\"\n");
    desk.grade("--rubric rubric.toml")
        .says(&["For each student"]);
    assert_has(&desk.feedback("best"), &["lang=\"es\"", "llenados"]);
    assert_has(&desk.read("out/handout/leaderboard.html"), &["lang=\"es\""]);
    assert_has(&desk.read("out/report.html"), &["Class report"]);
}

#[test]
fn shards_graded_in_different_languages_merge() {
    let desk = Desk::with_class();
    desk.grade("");
    desk.shell(&format!(
        "sweepbox grade class --shard 1/2 --out one --language es {FEW_FILLS}
         sweepbox grade class --shard 2/2 --out two --language en {FEW_FILLS}
         sweepbox merge one two --out merged
         cmp merged/results.json out/results.json"
    ))
    .exits(0);
}
