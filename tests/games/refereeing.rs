//! What a referee is given, what it may do, and what stays apart from the strategy.

use crate::support::games::{answering, referee};
use crate::support::{Desk, project};
use serde_json::json;

fn with_the_robot_as_a_referee() -> Desk {
    let desk = Desk::new();
    desk.write(
        "g/game.toml",
        "name = 'sweeper'\nrows = 15\ncols = 15\nmoves = 1000\n",
    );
    desk.write(
        "g/referee.c",
        std::fs::read(project("tests/guests/robot_referee.c")).unwrap(),
    );
    desk.copy("tests/guests/nearest.c");
    desk
}

#[test]
fn the_robot_as_a_referee_gives_the_built_in_games_scores_and_fuel() {
    let desk = with_the_robot_as_a_referee();
    desk.copy("runner/engine/src/games/robot/built-ins/random.wasm");
    desk.write("quits.c", "int fdm(char **b) { static int n; if (++n == 41) __builtin_trap(); return n / 9 % 2 + 1; }");
    let compared = |game: &str| {
        let command = format!(
            "compare nearest.c random.wasm quits.c --count 100 --seed same --json --game {game}"
        );
        desk.sweepbox(&command).exits(0).json()["strategies"].clone()
    };
    let built_in = compared("robot");
    let custom = compared("g");
    assert_eq!(built_in[0]["scores"].as_array().unwrap().len(), 100);
    assert!(built_in[0]["mean"].as_f64() > Some(4000.0));
    for index in 0..3 {
        for field in ["scores", "faults", "status"] {
            assert_eq!(
                built_in[index][field], custom[index][field],
                "{index} {field}"
            );
        }
    }
    assert_eq!(built_in[0]["fuel"]["peak"], custom[0]["fuel"]["peak"]);
}

#[test]
fn a_strategy_gets_a_copy_of_a_board_of_any_size() {
    const READER: &str = r#"#include <string.h>
        #include "sweepbox.h"
        int fdm(char **board) {
            int is_whole = board[0][0] == 'a' || BOARD_ROWS * BOARD_COLS == 1;
            is_whole &= board[BOARD_ROWS - 1][BOARD_COLS - 1] == 'z';
            for (int row = 0; row < BOARD_ROWS; row++) is_whole &= strlen(board[row]) == BOARD_COLS;
            memset(board[BOARD_ROWS - 1], '!', BOARD_COLS + 1);
            board[0] = 0;
            return is_whole;
        }"#;
    let desk = Desk::new();
    desk.write_game(
        "board[0][0] = 'a'; board[BOARD_ROWS - 1][BOARD_COLS - 1] = 'z';",
        "referee_score(move);",
    );
    desk.write("s.c", READER);
    for (rows, cols) in [(1, 1), (1, 64), (64, 1), (7, 9), (64, 64)] {
        desk.write(
            "g/game.toml",
            format!("name = 'x'\nrows = {rows}\ncols = {cols}\nmoves = 3\n"),
        );
        for flags in ["", "--debug", "--native"] {
            let ran = desk.sweepbox(&format!("run s.c --game g --seed s --json {flags}"));
            assert_eq!(ran.exits(0).json()["score"], 3, "{rows}x{cols} {flags}");
        }
    }
}

#[test]
fn a_module_with_no_buffer_of_its_own_gets_a_new_page_for_a_large_board() {
    let desk = Desk::new();
    desk.write_game("board[63][63] = 7;", "referee_score(move);");
    desk.write(
        "g/game.toml",
        "name = 'x'\nrows = 64\ncols = 64\nmoves = 2\n",
    );
    desk.write("s.c", "int fdm(char **board) { return board[63][63]; }");
    desk.shell(&format!(
        "{} s.c -o s.wasm",
        crate::support::guests::NO_LIBC
    ))
    .exits(0);
    assert_eq!(
        desk.sweepbox("run s.wasm --game g --seed s --json").json()["score"],
        14
    );
}

#[test]
fn a_strategy_finds_nothing_of_the_referee_and_cannot_call_as_one() {
    let desk = Desk::new();
    desk.write_game(
        "static volatile char hidden[] = \"MINE-AT-3\"; board[0][0] = hidden[0];",
        "referee_score(move);",
    );
    let searcher = "int fdm(char **board) {
        static int has_looked;
        if (has_looked++) return 0;
        for (volatile char *at = (char *)1024; at < (char *)(65536 * __builtin_wasm_memory_size(0) - 9); at++)
            if (at[0] == 'M' && at[4] == '-' && at[7] == '-' && at[8] == '3') return 1;
        return 0;
    }";
    let played = desk.play_in_game(searcher);
    assert_eq!(
        (&played["status"], &played["score"]),
        (&json!("completed"), &json!(0))
    );

    for module in ["sweepbox", "env"] {
        let cheat = format!(
            r#"__attribute__((import_module("{module}"), import_name("referee_score"))) void give(int);
               int fdm(char **board) {{ give(1000); return 0; }}"#
        );
        let played = desk.play_in_game(&cheat);
        assert_eq!(
            (&played["status"], &played["score"]),
            (&json!("rejected"), &json!(0))
        );
    }
}

#[test]
fn a_strategy_pays_neither_fuel_nor_time_for_the_referee() {
    let desk = Desk::new();
    desk.write_game("", "referee_score(1);");
    let beside_a_quick_one = desk.play_in_game(&answering(0));

    // Each call of `memory.grow` takes the host far longer than its fuel says.
    desk.write_game("", "for (volatile int i = 0; i < 4000000; i++) __builtin_wasm_memory_grow(0, 1); referee_score(1);");
    let ran = desk.sweepbox(
        "run s.c --game g --seed s --json --time-limit 0.25 --fuel 1e4 --fuel-per-move 1e4",
    );
    let played = ran.exits(0).json();
    assert_eq!(played["score"], 10);
    assert_eq!(played["fuel"], beside_a_quick_one["fuel"]);
}

#[test]
fn the_score_adds_up_and_a_match_ends_when_the_referee_says() {
    let desk = Desk::new();
    desk.write_game(
        "referee_score(100);",
        "referee_score(move); if (move == 7) referee_end();",
    );
    for (source, status, score, moves) in [
        (answering(7), "completed", 107, 1),
        (answering(-4), "completed", 60, 10),
        (answering(-11), "completed", 0, 10),
        (
            "int fdm(char **b) { static int n; if (++n > 2) __builtin_trap(); return 1; }".into(),
            "trap",
            102,
            2,
        ),
        ("no C at all".into(), "rejected", 0, 0),
    ] {
        let played = desk.play_in_game(&source);
        let found = json!([played["status"], played["score"], played["moves"]]);
        assert_eq!(found, json!([status, score, moves]), "{source}");
    }
}

#[test]
fn a_referee_that_fails_is_the_games_mistake_in_every_command() {
    let desk = Desk::new();
    desk.write("s.c", answering(3));
    for (on_start, on_move, what) in [
        (
            "__builtin_trap();",
            "",
            "as it set the board up: the referee aborted",
        ),
        (
            "",
            "referee_score(9 / (move - 3));",
            "on move 1, for which fdm returned 3: the referee divided by zero (referee.c:4)",
        ),
        (
            "",
            "for (volatile int i = 0;; i = 0);",
            "one call of the referee used up its fuel",
        ),
        ("", "board[1] = 0;", "board[1] no longer points at a row"),
        ("", "referee_score(2000000000);", "the score passed"),
    ] {
        desk.write_game(on_start, on_move);
        for command in [
            "run s.c --seed s",
            "run s.c --seed s --json",
            "compare s.c --count 2",
            "check s.c",
        ] {
            let ran = desk.sweepbox(&format!("{command} --game g")).exits(2);
            assert_eq!(
                ran.says(&["the game's mistake and not the strategy's", what])
                    .stdout,
                ""
            );
        }
    }
}

#[test]
fn a_referee_may_be_cpp_a_module_or_a_rust_crate() {
    let desk = Desk::new();
    desk.write_game("", "referee_score(move);");
    desk.shell("rm g/referee.c").exits(0);
    let score = || desk.play_in_game(&answering(2))["score"].clone();

    desk.write(
        "g/referee.cpp",
        "#include <vector>\nstatic std::vector<int> seen;\n".to_owned()
            + &referee("", "seen.push_back(move); referee_score(seen.size());"),
    );
    assert_eq!(score(), 55);

    desk.write("plain.c", "void referee_score(int); void referee_start(char **b) {} void referee_move(char **b, int m) { referee_score(3 * m); }");
    desk.shell(
        "rm g/referee.cpp; clang --target=wasm32 -O2 -nostdlib -Wl,--no-entry,--allow-undefined \
         -Wl,--export=referee_start,--export=referee_move plain.c -o g/referee.wasm",
    )
    .exits(0);
    assert_eq!(score(), 60);

    let page = std::fs::read_to_string(project("docs/own-game.md")).unwrap();
    let in_rust = page
        .split("```rust\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    desk.shell("rm g/referee.wasm; sweepbox new g/referee --lang rust")
        .exits(0);
    desk.write("g/referee/src/lib.rs", in_rust);
    assert_eq!(
        desk.play_in_game("int fdm(char **b) { static int n; return n++; }")["score"],
        10
    );
}
