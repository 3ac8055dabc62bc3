//! A student's commands, in a custom game.

use crate::support::games::{answering, packed_example};
use crate::support::tmux::Terminal;
use crate::support::{Desk, assert_has};

fn with_snake() -> Desk {
    let desk = Desk::new();
    desk.write("snake.game", packed_example("snake"));
    desk
}

#[test]
fn a_project_in_each_language_plays_its_game_with_no_flag() {
    let desk = with_snake();
    for (language, source) in [
        ("c", "snake.c"),
        ("cpp", "snake.cpp"),
        ("rust", "."),
        ("zig", "snake.zig"),
    ] {
        desk.sweepbox(&format!(
            "new {language} --lang {language} --game snake.game --language es"
        ))
        .exits(0)
        .says(&["Serpiente"]);
        assert_has(&desk.read(&format!("{language}/rules.md")), &["manzanas"]);
        desk.shell(&format!(
            "cd {language}; sweepbox build {source} -o mine.wasm; sweepbox check mine.wasm"
        ))
        .exits(0)
        .says(&[
            "mine.wasm plays Snake, version ",
            ". In 20 matches:",
            "greedy 2",
        ]);
    }
    desk.sweepbox("build c -o far.wasm")
        .exits(0)
        .says(&["sweepbox check far.wasm --game c/snake.game"]);
    let as_a_robot = desk
        .sweepbox("run c/snake.c --game robot --seed s --json")
        .json();
    assert!(as_a_robot["answers"].is_null());
}

#[test]
fn the_header_of_another_games_project_does_not_reach_a_robot_above_it() {
    let desk = Desk::new();
    desk.write(
        "robot.c",
        "#include \"sweepbox.h\"\ndir_t fdm(char **board) { return BOARD_SIZE == 15; }",
    );
    let alone = desk.play("robot.c");
    assert_eq!(alone["status"], "completed");
    desk.shell(
        "sweepbox game new coins; sweepbox game pack coins; sweepbox new mine --game coins.game",
    )
    .exits(0);
    assert_eq!(desk.play("robot.c"), alone);
}

#[test]
fn a_packed_game_that_only_lies_near_a_strategy_changes_nothing() {
    let desk = with_snake();
    desk.write("robot.c", answering(1));
    assert_eq!(desk.play("robot.c")["moves"], 1000);
}

#[test]
fn checks_take_the_games_size_and_their_commands_show_the_mistake() {
    let desk = with_snake();
    desk.write(
        "s.c",
        "int fdm(char **board) {\n  return board[11][15] + board[12][0] ? 1 : 0;\n}",
    );
    let checked = desk.sweepbox("check s.c --game snake.game").says(&[
        "row 12 is off the board",
        "s.c:2",
        "BOARD_ROWS - 1",
    ]);
    let command = checked.stdout.lines().find_map(|line| {
        line.split_once("sweepbox run")
            .filter(|_| line.contains("--debug"))
    });
    desk.sweepbox(&format!("run {}", command.unwrap().1))
        .exits(1)
        .says(&["row 12 is off the board"]);
}

#[test]
fn rivals_and_profiles_work_and_no_word_is_the_robots() {
    let desk = with_snake();
    desk.write("s.c", "int fdm(char **b) { static int n; for (volatile int i = 0; i < 999; i++); return n++ < 3 ? 1 : 1 / (n - 4); }");
    for language in ["en", "es"] {
        let script = "sweepbox run s.c --vs greedy --seed s --game snake.game --profile || true
             sweepbox check s.c --game snake.game || true
             sweepbox compare greedy starter s.c --game snake.game --count 5
             mkdir -p class; cp s.c class/ana.c; rm -rf out
             sweepbox grade class --build --game snake.game --count 5 --out out
             cat out/rubric.toml out/gradebook.csv
             sed -s '/<style/,/<.style>/d; /<iframe/,/<.iframe>/d; /<script/,/<.script>/d' out/report.html out/handout/feedback/*.html";
        let ran = desk
            .shell(&format!("export SWEEPBOX_LANGUAGE={language}\n{script}"))
            .exits(0)
            .says(&["fdm", "greedy"]);
        let said = (ran.stdout + &ran.stderr).to_lowercase();
        for word in [
            "garbage",
            " fill ",
            " fills",
            "built-in",
            "basura",
            "llenado",
            "the robot",
            "el robot",
        ] {
            assert_eq!(
                said.lines().find(|line| line.contains(word)),
                None,
                "{word}"
            );
        }
    }
}

#[test]
fn what_only_the_robot_has_is_refused_in_a_sentence() {
    let desk = with_snake();
    desk.write("class/ana.c", answering(0));
    for command in [
        "run starter fill.txt",
        "run starter --par",
        "run starter --board fill.txt",
        "run starter --symbols abc",
        "compare starter --fills class",
        "compare starter --par",
        "grade class --out a --fills class",
        "grade class --out b --par",
        "grade class --out c --symbols abc",
        "check --fill fill.txt",
        "par fill.txt",
        "generate",
    ] {
        desk.sweepbox(&format!("{command} --game snake.game"))
            .exits(2)
            .says(&["the robot game"]);
    }
    desk.sweepbox("run starter --game snake")
        .exits(2)
        .says(&["snake is not a game", "snake.game"]);
    desk.sweepbox("run eager --game leap")
        .exits(2)
        .says(&["sweepbox leap"]);
}

#[test]
fn only_a_games_author_sees_what_its_referee_prints() {
    let desk = Desk::new();
    desk.write_game("puts(\"the coin is at 2\");", "");
    desk.write("s.c", answering(0));
    desk.sweepbox("run s.c --game g --replay r.json --html r.html")
        .exits(0)
        .says(&["0 referee | the coin is at 2"]);
    let packed = desk
        .shell("sweepbox game pack g; sweepbox run s.c --game count.game; sweepbox replay r.json")
        .exits(0);
    assert!(
        ![packed.stdout, packed.stderr, desk.read("r.html")]
            .concat()
            .contains("coin")
    );
}

#[test]
fn saving_the_referee_plays_again() {
    let desk = Desk::with_counting_game();
    let terminal = Terminal::run(&desk, "sweepbox run starter --game g --watch --seed s");
    terminal.shows(&["with 10 points"]);
    desk.write("g/referee.c", "not C");
    terminal.shows(&["g/referee.c cannot be used"]);
    desk.write_game("", "referee_score(7);");
    terminal.shows(&["with 70 points"]);
}

#[test]
fn a_project_takes_a_new_version_of_its_game_and_keeps_its_code() {
    let desk = Desk::with_counting_game();
    desk.shell("sweepbox game pack g; sweepbox new mine --game count.game")
        .exits(0);
    desk.write("mine/count.c", answering(2));
    desk.write_game("", "referee_score(move == 2 ? 7 : 0);");
    desk.sweepbox("game pack g").exits(0);

    let score = |flags: &str| {
        desk.sweepbox(&format!("run mine/count.c --seed s {flags}"))
            .exits(0)
    };
    score("").says(&["20 points"]);
    score("--game count.game").says(&["70 points", "mine/count.game is another version"]);
    desk.sweepbox("new mine --game count.game")
        .exits(0)
        .says(&["Your own code is as it was"]);
    assert_eq!(score("").says(&["70 points"]).stderr, "");
}

#[test]
fn an_authors_own_strategies_play_their_game_with_no_flag() {
    let desk = Desk::with_counting_game();
    desk.sweepbox("run g/starter.c --seed s")
        .exits(0)
        .says(&["with 10 points, after move 10"]);
    for strategy in ["five", "baselines/five.c"] {
        desk.shell(&format!("cd g; sweepbox run {strategy} --seed s"))
            .exits(0)
            .says(&["with 50 points"]);
    }
    desk.shell("cd g; sweepbox run eager --seed s")
        .exits(0)
        .says(&["of 5000 possible"]);
    desk.sweepbox("run fiev --game g")
        .exits(2)
        .says(&["`five`"]);
}
