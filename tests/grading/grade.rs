//! `sweepbox grade`: rows, marks, and what is written for whom.

use crate::support::class::FEW_FILLS;
use crate::support::guests::{always, at_move_four};
use crate::support::{Desk, assert_has};
use serde_json::json;

const RUBRIC: &str =
    "[marks]\nscale = [[0, 0], [5000, 50]]\nbonuses = [9, 3, 1]\ncap = 50\ndecimals = 1";

#[test]
fn everyone_appears_once_and_nothing_unjudged_gets_a_mark() {
    let desk = Desk::with_class();
    let ran = desk.grade("").says(&[
        "10 submissions",
        "two: there are 2 different modules: new.wasm, old.wasm",
        "informe.pdf",
    ]);
    let rows: Vec<_> = desk
        .submissions()
        .iter()
        .map(|row| json!([row["id"], row["status"], row["mark"].is_null()]))
        .collect();
    let expected = json!([
        ["Ana López", "completed", false],
        ["best.wasm", "completed", false],
        ["=cmd;+1 <b>\x1b[2J.wasm", "completed", false],
        ["empty.wasm", "rejected", false],
        ["looping.wasm", "out-of-fuel", false],
        ["native", "rejected", true],
        ["nothing", "rejected", false],
        ["trapping.wasm", "trap", false],
        ["twin", "completed", false],
        ["two", "rejected", true],
    ]);
    assert_eq!(json!(rows), expected);
    assert_eq!(
        json!([
            desk.submission("nothing")["mark"],
            desk.submission("nothing")["reason"]
        ]),
        json!([0.0, "nothing was handed in"])
    );
    assert!(!ran.stdout.contains('\x1b'));
    assert_has(
        &ran.stdout,
        &[
            "Identical files: Ana López, twin\n",
            "=cmd;+1 <b>\\x1b[2J.wasm",
        ],
    );
}

#[test]
fn marks_follow_the_rubric_and_ties_share_a_rank_and_its_bonus() {
    let desk = Desk::with_class();
    desk.write("rubric.toml", RUBRIC);
    desk.grade("--rubric rubric.toml");
    let [best, ana, twin] = ["best.wasm", "Ana López", "twin"].map(|id| desk.submission(id));
    assert_eq!(
        json!([
            best["rank"],
            best["mark"],
            ana["rank"],
            twin["rank"],
            desk.submissions()[2]["rank"]
        ]),
        json!([1, 50.0, 2, 2, 4])
    );
    let total: u64 = ana["scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|score| score.as_u64().unwrap())
        .sum();
    assert_eq!(
        json!([ana["total"], ana["mean"]]),
        json!([total, total as f64 / 6.0])
    );
    assert_eq!(ana["mark"], (total as f64 / 60.0 + 30.0).round() / 10.0);
    assert_eq!(ana["mark"], twin["mark"]);
    assert_eq!(
        ana["scores"],
        desk.sweepbox(&format!("compare nearest.wasm --json {FEW_FILLS}"))
            .json()["strategies"][0]["scores"]
    );
}

#[test]
fn a_bonus_that_may_be_luck_is_pointed_out() {
    let desk = Desk::with_class();
    desk.sweepbox("grade class --out few --count 2 --seed s")
        .exits(0)
        .says(&["The bonus for rank 1 may be luck", "fills would tell"]);
    assert!(
        !desk
            .sweepbox("grade class --out many --count 30 --seed s --fuel-per-move 3e6")
            .exits(0)
            .stdout
            .contains("luck")
    );
}

#[test]
fn the_private_table_overrides_chooses_and_gives_base_marks() {
    let desk = Desk::with_class();
    desk.write("rubric.toml", RUBRIC);
    desk.write("private.csv", b"id;override;reason;file;base\r\nnative;7,5;seen in class;;\r\ntwo;;;new.wasm;\r\nAna L\xf3pez;;;;20\r\n");
    desk.grade("--rubric rubric.toml --adjustments private.csv");
    assert_eq!(
        json!([
            desk.submission("native")["mark"],
            desk.submission("Ana López")["mark"]
        ]),
        json!([7.5, 23.0])
    );
    assert_eq!(
        json!([
            desk.submission("two")["status"],
            desk.submission("two")["unused"]
        ]),
        json!(["completed", ["old.wasm"]])
    );
    assert!(!desk.feedback("native").contains("seen in class"));

    desk.write("private.csv", "id,file\nAna López,informe.pdf");
    desk.grade("--adjustments private.csv")
        .says(&["informe.pdf, is neither a module nor"]);
    assert_eq!(desk.submission("Ana López")["mark"], json!(null));

    desk.write("private.csv", "id,file\ntwo,newer.wasm");
    desk.sweepbox("grade class --out out --adjustments private.csv")
        .exits(0)
        .says(&["two: line 2 of the adjustments", "new.wasm, old.wasm"]);
}

#[test]
fn a_rubric_sets_the_limits_of_every_command_and_a_flag_wins() {
    let desk = Desk::new();
    desk.write("s.wasm", always(1));
    desk.write("course.toml", "\u{feff}[limits]\r\nfuel = 600\r\n");
    assert_eq!(desk.play("s.wasm --rubric course.toml")["moves"], 100);
    assert_eq!(
        desk.play("s.wasm --rubric course.toml --fuel 60")["moves"],
        10
    );
    desk.write("course.toml", "[limits]\nfeul = 600");
    desk.sweepbox("run s.wasm --rubric course.toml")
        .exits(2)
        .says(&["course.toml, line 2: `feul`", "did you mean `fuel`"]);
}

#[test]
fn a_timeout_is_left_for_review_and_played_again() {
    let desk = Desk::new();
    desk.write("class/slow.wasm", at_move_four("", "(loop (br 0))"));
    for _ in 0..2 {
        let command = "grade class --out out --count 1 --seed s --fuel 1e18 --fuel-per-move 1e18 --time-limit 0.5";
        desk.sweepbox(command)
            .exits(0)
            .says(&["matches played now: 1", "For review"]);
        assert_eq!(
            json!([
                desk.submission("slow.wasm")["status"],
                desk.submission("slow.wasm")["mark"]
            ]),
            json!(["timeout", null])
        );
    }
}

#[test]
fn the_gradebook_suits_a_spreadsheet_and_holds_no_formula() {
    let desk = Desk::with_class();
    desk.grade("");
    assert_has(
        &desk.read("out/gradebook.csv"),
        &[
            "\u{feff}id,name,mark,status,",
            "\r\nAna López,Ana López,",
            "\r\n'=cmd;'+1 <b>\\x1b[2J.wasm,",
            "\r\ntwo,two,,rejected,,,,,,,yes,",
        ],
    );
    desk.grade("--semicolons");
    let mark = desk.submission("twin")["mark"].to_string();
    assert!(mark.contains('.'));
    assert_has(
        &desk.read("out/gradebook.csv"),
        &[&format!(
            "\r\ntwin;twin;{};completed;2;",
            mark.replace('.', ",")
        )],
    );
}

#[test]
fn the_handout_tells_no_secret_unless_asked() {
    let desk = Desk::with_class();
    let handout = || desk.shell("find out/handout -type f -exec cat {} +").stdout;
    desk.grade("--pseudonyms");
    let first_drop = desk
        .read("out/fills/fill-001.txt")
        .lines()
        .next()
        .unwrap()
        .to_owned();
    for secret in ["secret-seed", &first_drop, "private words", "<b>\\x1b"] {
        assert!(!handout().contains(secret), "{secret}");
    }
    let leaderboard = desk.read("out/handout/leaderboard.html");
    let pseudonym = desk
        .feedback("twin")
        .split_once("you are <code>")
        .unwrap()
        .1[..16]
        .to_owned();
    assert!(
        leaderboard.contains(&pseudonym)
            && !leaderboard.contains("twin")
            && !leaderboard.contains("López")
    );
    assert_has(
        &desk.feedback("trapping"),
        &["Stopped at move 4: the strategy aborted", "X ·"],
    );

    desk.grade("");
    assert_eq!(
        desk.read("out/handout/leaderboard.html"),
        leaderboard,
        "a flag left out shows no name"
    );
    desk.write("class/twin/a.wasm", always(1));
    desk.shell("rm -r class/twin/copy").exits(0);
    desk.grade("");
    assert!(
        !desk.feedback("twin").contains(&pseudonym),
        "the seed and an id are not enough to work it out"
    );

    desk.grade("--names --share-seed --share-output");
    assert_has(
        &handout(),
        &["--seed secret-seed --nth 1", "private words", "Ana López"],
    );
}

#[test]
fn the_reports_command_replays_a_match_for_an_appeal() {
    let desk = Desk::with_class();
    desk.grade("");
    let report = desk.read("out/report.html");
    let command = report
        .split_once("<summary>looping.wasm")
        .unwrap()
        .1
        .split_once("<pre>")
        .unwrap()
        .1
        .split_once("</pre>")
        .unwrap()
        .0;
    let result = desk
        .shell(&format!("cd out; {command} --json"))
        .exits(1)
        .json();
    assert_eq!(
        result["score"],
        desk.submission("looping.wasm")["scores"][0]
    );
    assert_has(
        &report,
        &[result["fault"]["message"].as_str().unwrap(), "&#60;b&#62;"],
    );
}
