//! The SDK's simulation, held to the runner's rules.

use crate::support::Desk;
use serde_json::Value;
use sweepbox_sdk::{Board, Direction, Fill, Game};

/// One that sweeps well, and one that lets garbage pile up.
const STRATEGIES: [&str; 2] = ["champion", "random"];

fn matches(desk: &Desk) -> Vec<(String, Value)> {
    desk.sweepbox("generate --count 3 --seed sim -o fills")
        .exits(0);
    desk.write("fills/odd.txt", "0,0 0,0 0,1 0,1 1,0\n".repeat(7));
    let fills = ["fill-001", "fill-002", "fill-003", "odd"].map(|name| format!("fills/{name}.txt"));
    let play = |fill: &String| {
        STRATEGIES.map(|strategy| {
            let result = desk
                .sweepbox(&format!("run {strategy} {fill} --json"))
                .json();
            (fill.clone(), result)
        })
    };
    fills.iter().flat_map(play).collect()
}

/// The score, the overlap and what is left.
fn points(result: &Value) -> [u32; 3] {
    let parts = [
        &result["score"],
        &result["lost"]["overlap"],
        &result["lost"]["left"],
    ];
    parts.map(|part| part.as_u64().unwrap() as u32)
}

#[test]
fn the_rust_sdk_plays_as_the_runner_does() {
    let desk = Desk::new();
    for (file, result) in matches(&desk) {
        let fill: Fill = desk.read(&file).parse().unwrap();
        let mut digits = result["directions"].as_str().unwrap().bytes();
        let recorded = |_: &Board| Direction::ALL[usize::from(digits.next().unwrap() - b'0')];
        let game = Game::new(&fill).finish(recorded);
        assert_eq!([game.score(), game.overlap(), game.left()], points(&result));
    }

    // Into a wall, nearly all the time.
    desk.write("right.c", "int fdm(char **b) { return 1; }");
    let fill: Fill = desk.read("fill.txt").parse().unwrap();
    let game = Game::new(&fill).finish(|_: &Board| Direction::Right);
    desk.sweepbox("run right.c fill.txt")
        .says(&[&game.board().to_string()]);
}

#[test]
fn the_c_header_plays_as_the_runner_does() {
    let desk = Desk::new();
    desk.sweepbox("new . --lang c").exits(0);
    let test = r#"#include "sweepbox-simulate.h"
        #include "robot.c"
        static const char *digits;
        static dir_t recorded(char **board) { return (dir_t)(*digits++ - '0'); }
        int main(int count, char **words) {
            sim_fill_t fill;
            sim_read_fill(&fill, fopen(words[1], "r"));
            digits = words[2];
            sim_game_t game = sim_match(&fill, count > 2 ? recorded : fdm);
            printf("%d %d", game.score, game.overlap);
        }"#;
    desk.write("test.c", test);
    desk.shell("g++ -Wall -Werror -fsyntax-only -xc++ test.c; gcc -Wall -Werror test.c -o test")
        .exits(0);
    let assert_plays = |arguments: String, result: &Value| {
        let [score, overlap, _] = points(result);
        assert_eq!(
            desk.shell(&format!("./test {arguments}")).stdout,
            format!("{score} {overlap}")
        );
    };
    for (file, result) in matches(&desk) {
        assert_plays(format!("{file} {}", result["directions"]), &result);
    }
    assert_plays("fill.txt".into(), &desk.play("robot.c"));
}

#[test]
fn a_search_in_the_sandbox_foresees_the_next_board() {
    let source = r#"#include <assert.h>
        #include "sweepbox-simulate.h"
        static sim_game_t foreseen;
        static int turn;
        dir_t fdm(char **board) {
            sim_game_t game = sim_from_board(board);
            if (turn++ % 10) assert(!memcmp(game.garbage, foreseen.garbage, 225) && game.col == foreseen.col);
            dir_t way = (dir_t)(turn / 13 % 4);
            foreseen = game;
            sim_play(&foreseen, way);
            return way;
        }"#;
    for desk in Desk::both() {
        desk.write("robot.c", source);
        assert_eq!(desk.play("robot.c")["status"], "completed");
    }
}

#[test]
fn the_editors_flags_compile_each_starter() {
    let desk = Desk::new();
    for language in ["c", "cpp"] {
        desk.shell(&format!(
            "sweepbox new {language} --lang {language}; cd {language}
             clang -Werror -fsyntax-only @compile_flags.txt robot.{language}"
        ))
        .exits(0);
    }
}
