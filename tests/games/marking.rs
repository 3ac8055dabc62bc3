//! A class's marks, in a custom game.

use super::packing::holds;
use crate::support::games::answering;
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

const RUBRIC: &str =
    "[marks]\nscale = [['starter', 2], ['five', 6], [90, 10]]\nbeats = { five = 0.5 }\n";
const GRADE: &str = "grade class --build --seed s --count 8";

/// Ana scores 30, Bo 50 and Cy 70.
fn with_class() -> Desk {
    let desk = Desk::with_counting_game();
    for (name, answer) in [("ana", 3), ("bo", 5), ("cy", 7)] {
        desk.write(&format!("class/{name}/s.c"), answering(answer));
    }
    desk.write("rubric.toml", RUBRIC);
    desk
}

fn marks(desk: &Desk) -> Value {
    desk.submissions()
        .iter()
        .map(|row| (row["id"].as_str().unwrap(), row["mark"].clone()))
        .collect()
}

#[test]
fn baselines_set_the_scale_and_the_bonus_and_reach_no_student() {
    let desk = with_class();
    desk.sweepbox(&format!("{GRADE} --game g --rubric rubric.toml --out out"))
        .exits(0);
    assert_eq!(marks(&desk), json!({"ana": 4.0, "bo": 6.0, "cy": 8.5}));
    assert_has(
        &desk.feedback("ana"),
        &[
            "starter scored 10.00, which gives a 2; five scored 50.00, which gives a 6",
            "--game count.game",
        ],
    );

    assert!(holds(&desk.bytes("out/count-private.game"), "PRIVATE"));
    desk.shell("! grep -r PRIVATE out/handout").exits(0);
    desk.shell("cd out/handout; sweepbox check ../../class/ana/s.c --rubric rubric.toml")
        .exits(0)
        .says(&["a mark of 4,"]);
    let report = desk.read("out/report.html");
    let appeal = report
        .split("sweepbox run ")
        .nth(1)
        .unwrap()
        .split('<')
        .next()
        .unwrap();
    desk.shell(&format!("cd out; sweepbox run {appeal}"))
        .exits(0)
        .says(&["70 points"]);
}

#[test]
fn a_named_point_has_the_mean_of_the_classs_own_matches() {
    let desk = with_class();
    desk.write_game(
        "referee_score(referee_random() % 1000);",
        "referee_score(move);",
    );
    desk.write("rubric.toml", "marks.scale = [['starter', 2], ['five', 6]]");
    desk.sweepbox(&format!("{GRADE} --game g --rubric rubric.toml --out out"))
        .exits(0);
    assert_eq!(marks(&desk), json!({"ana": 4.0, "bo": 6.0, "cy": 6.0}));

    desk.write("robots/ana/s.wasm", crate::support::class::like("eager"));
    desk.write(
        "rubric.toml",
        "[marks]\nscale = [['random', 1], ['eager', 6], [5000, 10]]\nbonuses = []",
    );
    desk.shell(
        "rm -r out; sweepbox grade robots --seed s --count 3 --rubric rubric.toml --out out",
    )
    .exits(0);
    assert_eq!(marks(&desk), json!({"ana": 6.0}));
}

#[test]
fn the_folder_keeps_its_game_and_a_result_belongs_to_its_referee() {
    let desk = with_class();
    desk.sweepbox(&format!("{GRADE} --game g --rubric rubric.toml --out out"))
        .exits(0)
        .says(&["played now: 24"]);
    let first = desk.read("out/results.json");
    desk.shell("mv g away").exits(0);
    for flags in ["", "--rubric rubric.toml"] {
        desk.sweepbox(&format!("grade class --out out {flags}"))
            .exits(0)
            .says(&["played now: 0"]);
        assert_eq!(desk.read("out/results.json"), first);
    }

    desk.shell("mv away g; echo '/* a comment */' >>g/referee.c; echo 'move_names = [\"x\"]' >>g/game.toml").exits(0);
    desk.sweepbox("grade class --game g --out out")
        .exits(0)
        .says(&["played now: 0"]);
    desk.write_game("", "referee_score(move == 3 ? 9 : move);");
    desk.sweepbox("grade class --game g --out out")
        .exits(0)
        .says(&["played now: 24", "the referee or the matches differ"]);
    assert_eq!(marks(&desk)["ana"], 10.0);
}

#[test]
fn a_scale_that_is_of_another_game_or_of_nothing_gives_no_mark() {
    let desk = with_class();
    desk.sweepbox(&format!("{GRADE} --out robot")).exits(0);
    desk.sweepbox(&format!("{GRADE} --game g --out robot"))
        .exits(2)
        .says(&["was graded in the game robot"]);
    for (rubric, flags, what) in [
        ("game = 'robot'", "--game g", "rubric.toml, line 1"),
        (
            "game = 'count.game'",
            "",
            "no file count.game beside the rubric",
        ),
        (
            "marks.scale = [['five', 2], ['starter', 6]]",
            "--game g",
            "five = 50.0, starter = 10.0",
        ),
        ("marks.beats = { eager = 1 }", "--game g", "starter, five"),
        (RUBRIC, "--game g --fuel 5", "the scale names "),
    ] {
        desk.write("rubric.toml", rubric);
        desk.sweepbox(&format!("{GRADE} --rubric rubric.toml --out out {flags}"))
            .exits(2)
            .says(&[what]);
        assert!(!desk.path("out/gradebook.csv").exists());
    }
    desk.shell("rm -r g/baselines g/starter.c").exits(0);
    desk.sweepbox(&format!("{GRADE} --game g --out bare"))
        .exits(2)
        .says(&["no scale to mark by"]);
}

#[test]
fn shards_merge_to_the_same_marks_unless_their_games_differ() {
    let desk = with_class();
    desk.write("rubric.toml", format!("game = 'private.game'\n{RUBRIC}"));
    let shard = |number: u32| {
        format!("sweepbox {GRADE} --rubric rubric.toml --shard {number}/2 --out part{number}")
    };
    let pack = "sweepbox game pack g --with-baselines -o private.game";
    desk.shell(&format!(
        "{pack}; sweepbox {GRADE} --rubric rubric.toml --out whole; {}; {}; rm private.game",
        shard(1),
        shard(2)
    ))
    .exits(0);
    desk.sweepbox("merge part1 part2 --out out").exits(0);
    assert_eq!(
        desk.read("out/results.json"),
        desk.read("whole/results.json")
    );

    desk.write("g/baselines/five.c", answering(6));
    desk.shell(&format!("{pack}; {}", shard(2))).exits(0);
    desk.sweepbox("merge part1 part2 --out out")
        .exits(2)
        .says(&["their game, or its version"]);
    desk.shell(&format!(
        "{}; sweepbox merge part1 part2 --out out",
        shard(1)
    ))
    .exits(0);
    assert_eq!(marks(&desk)["bo"], 5.2);
}

#[test]
fn a_referee_that_fails_costs_no_student_a_mark_and_exits_with_2() {
    let desk = with_class();
    desk.write("class/bo/s.c", answering(99));
    desk.write("adjustments.csv", "id,accept\nbo,yes\n");
    let flags = "--game g --rubric rubric.toml --adjustments adjustments.csv";
    desk.sweepbox(&format!("{GRADE} {flags} --out out"))
        .exits(2)
        .says(&["the game's referee failed", "fdm returned 99"]);
    assert_eq!(marks(&desk), json!({"ana": 4.0, "bo": null, "cy": 8.5}));
    assert_eq!(desk.submission("bo")["kind"], "referee-failed");
    let page = desk.feedback("bo");
    assert!(page.contains("not your fault") && !page.contains("returned 99"));

    desk.sweepbox(&format!("{GRADE} {flags} --shard 1/1 --out part"))
        .exits(2);
    desk.sweepbox("merge part --out merged")
        .exits(2)
        .says(&["the game's referee failed"]);
    assert_eq!(
        desk.read("merged/results.json"),
        desk.read("out/results.json")
    );

    desk.write_game("", "referee_score(move % 10);");
    desk.sweepbox("grade class --game g --out out").exits(0);
    assert_eq!(marks(&desk)["bo"], 10.0);
}

#[test]
fn a_whole_project_that_is_handed_in_untouched_is_known_as_the_starter() {
    let desk = with_class();
    desk.shell("sweepbox new class/di --game g").exits(0);
    desk.sweepbox(&format!("{GRADE} --game g --rubric rubric.toml --out out"))
        .exits(0);
    assert_eq!(marks(&desk)["di"], 2.0);
    assert_has(&desk.read("out/results.json"), &[r#""kind":"starter""#]);
}

#[test]
fn a_module_that_was_built_for_another_size_is_held() {
    let desk = with_class();
    desk.write(
        "s.c",
        "#include \"sweepbox.h\"\nint fdm(char **board) { return BOARD_COLS; }",
    );
    desk.shell("mkdir class/di; sweepbox build s.c --game g -o class/di/s.wasm")
        .exits(0);
    desk.sweepbox(&format!("{GRADE} --game g --rubric rubric.toml --out out"))
        .exits(0);
    assert_eq!(marks(&desk)["di"], 4.0);

    desk.write(
        "s.c",
        "#include \"sweepbox.h\"\nint fdm(char **board) { return MOST_MOVES / 2; }",
    );
    desk.sweepbox("build s.c --game g -o moves.wasm").exits(0);
    desk.write(
        "g/game.toml",
        desk.read("g/game.toml").replace("cols = 3", "cols = 4"),
    );
    desk.sweepbox("check moves.wasm --game g").exits(0);
    let why = "built for a game of another size";
    desk.sweepbox("grade class --game g --out out")
        .exits(0)
        .says(&[why]);
    assert_eq!(
        marks(&desk),
        json!({"ana": 4.0, "bo": 6.0, "cy": 8.5, "di": null})
    );
    desk.sweepbox("check class/di/s.wasm")
        .exits(1)
        .says(&[why, "--game"]);
    desk.write(
        "g/game.toml",
        desk.read("g/game.toml").replace("moves = 10", "moves = 11"),
    );
    desk.sweepbox("check moves.wasm --game g")
        .exits(1)
        .says(&[why]);
}

#[test]
fn a_default_rubric_follows_its_game_into_the_next_version() {
    let desk = with_class();
    let described = desk.read("g/game.toml");
    for (top, mark) in [(100, 3.0), (60, 5.0)] {
        desk.write(
            "g/game.toml",
            format!("{described}scale = [[0, 0], [{top}, 10]]"),
        );
        desk.sweepbox(&format!("{GRADE} --game g --out out"))
            .exits(0);
        assert_eq!(marks(&desk)["ana"], mark);
    }
}

#[test]
fn the_number_of_matches_follows_the_game_until_a_flag_gives_one() {
    let desk = with_class();
    let described = desk.read("g/game.toml");
    for (matches, flag, played) in [
        (3, "", 3),
        (5, "", 5),
        (5, "--count 2", 2),
        (5, "", 2),
        (4, "", 4),
    ] {
        desk.write("g/game.toml", format!("{described}matches = {matches}"));
        desk.sweepbox(&format!("grade class --build --game g --out out {flag}"))
            .exits(0);
        assert_eq!(
            desk.submission("ana")["scores"].as_array().unwrap().len(),
            played
        );
    }
}

#[test]
fn a_students_copy_in_the_output_folder_stays_theirs() {
    let desk = with_class();
    desk.write("out/rubric.toml", format!("game = 'whole.game'\n{RUBRIC}"));
    desk.shell("sweepbox game pack g -o out/count.game; sweepbox game pack g --with-baselines -o out/whole.game").exits(0);
    assert!(
        !desk
            .sweepbox(&format!("{GRADE} --out out"))
            .exits(0)
            .stderr
            .contains("warning")
    );
    assert!(!holds(&desk.bytes("out/count.game"), "PRIVATE"));
}
