//! `sweepbox run`: results, their forms, and the ABI.

use crate::support::guests::{LIBC, NO_LIBC, always, at_move_four, module};
use crate::support::{Desk, assert_has};
use serde_json::json;

#[test]
fn plain_c_gives_the_results_of_an_independent_referee() {
    let desk = Desk::new();
    for (compiler, source, score, start) in [
        (NO_LIBC, "nearest.c", 4130, "211222211111111122233300"),
        (NO_LIBC, "search.c", 4340, "211222211111111122232122"),
        (LIBC, "student.c", 4300, "112222111111211133322222"),
    ] {
        desk.compile_guest(compiler, source, "s.wasm");
        let result = desk.play("s.wasm");
        assert_eq!(
            json!([
                result["score"],
                result["wasted_moves"],
                result["moves"],
                result["fault"]
            ]),
            json!([score, 0, 1000, null])
        );
        assert!(result["directions"].as_str().unwrap().starts_with(start));
        assert_eq!(
            result,
            desk.play("s.wasm"),
            "the same score and fuel every time"
        );
    }
}

#[test]
fn walls_and_other_values_waste_the_move() {
    let desk = Desk::new();
    for (answer, score, wasted, letter) in [
        (1, 20, 986, "1"),
        (7, 40, 1000, "-"),
        (-1, 40, 1000, "-"),
        (257, 40, 1000, "-"),
    ] {
        desk.write("s.wasm", always(answer));
        let result = desk.play("s.wasm");
        assert_eq!(
            json!([
                result["score"],
                result["wasted_moves"],
                result["directions"]
            ]),
            json!([score, wasted, letter.repeat(1000)])
        );
    }
}

/// These figures change only with the engine, and then stored results must not be reused.
#[test]
fn fuel_is_exact_and_an_allowance_may_be_spent_to_the_last_unit() {
    let desk = Desk::new();
    desk.write("s.wasm", always(1));
    assert_eq!(
        desk.play("s.wasm")["fuel"],
        json!({"total": 6000, "peak": 6})
    );
    assert_eq!(
        desk.play("s.wasm --fuel 6000 --fuel-per-move 6")["status"],
        "completed"
    );
    assert_eq!(desk.play("s.wasm --fuel 5999")["fault"]["move"], 1000);
    assert_eq!(desk.play("s.wasm --fuel-per-move 5")["fault"]["move"], 1);

    desk.write(
        "s.wasm",
        module(
            r#"(data (i32.const 2000) "0123456789")"#,
            "(memory.fill (i32.const 4000) (i32.const 0) (i32.const 500)) (i32.const 1)",
        ),
    );
    assert_eq!(
        desk.play("s.wasm")["fuel"],
        json!({"total": 510_012, "peak": 510})
    );
}

#[test]
fn fuel_left_is_the_smaller_of_the_two_allowances() {
    let desk = Desk::new();
    let source = "#include <stdio.h>\n#include \"sweepbox.h\"\ndir_t fdm(char **b) { printf(\"%lld\\n\", fuel_left()); return DIR_UP; }";
    desk.compile(LIBC, source, "s.wasm");
    for (limits, allowance) in [
        ("", 200_000_000),
        ("--fuel-per-move 50000", 50_000),
        ("--fuel 1e6", 1_000_000),
    ] {
        let left: i64 = desk.play(&format!("s.wasm {limits}"))["output"][0]["text"]
            .as_str()
            .unwrap()
            .trim()
            .parse()
            .unwrap();
        assert!(
            (100..5000).contains(&(allowance - left)),
            "{left} of {allowance}"
        );
    }
}

#[test]
fn the_board_is_rewritten_before_every_call_and_symbols_replace_its_cells() {
    let desk = Desk::new();
    let source = r#"#include <stdio.h>
        #include <string.h>
        int fdm(char **board) {
            printf("%s/%s\n", board[0], board[1]);
            for (int r = 0; r < 15; r++) { memset(board[r], '#', 16); board[r] = 0; }
            return 1;
        }"#;
    desk.compile(LIBC, source, "s.wasm");
    assert_eq!(
        desk.play("s.wasm")["output"][1],
        json!({"move": 2, "text": "·X·············/··o············\n"})
    );
    assert_eq!(
        desk.play("s.wasm --symbols x*.")["output"][1]["text"],
        ".x............./..*............\n"
    );
    desk.sweepbox("run s.wasm --symbols xx.")
        .exits(2)
        .says(&["three different"]);
}

#[test]
fn a_pipe_gets_the_final_board_or_every_frame() {
    let desk = Desk::new();
    desk.write("s.wasm", at_move_four("", "unreachable"));
    let last = desk.sweepbox("run s.wasm fill.txt").exits(1).stdout;
    assert!(
        last.starts_with("· · · · · · · · · · · · · · ·\n· · X · ·"),
        "{last}"
    );
    assert_has(
        &last,
        &[
            "s.wasm did not finish the match. It keeps its 10 points.",
            "Stopped at move 4",
        ],
    );

    let frames = desk
        .sweepbox("run s.wasm fill.txt --frames")
        .exits(1)
        .stdout;
    assert_has(
        &frames,
        &[
            "move 0, score 0\nX · ·",
            "move 2, score 0\n· · X ·",
            "move 3, score 10\n",
        ],
    );
    assert_eq!(frames.matches('X').count(), 4);
    assert_eq!(
        desk.sweepbox("run eager fill.txt --frames")
            .exits(0)
            .stdout
            .matches('X')
            .count(),
        1001
    );
}

#[test]
fn a_fault_keeps_the_drop_just_before_it() {
    let desk = Desk::new();
    desk.write("fill.txt", "0,0 0,0 1,1 2,2 3,3");
    desk.write("s.wasm", module("", "unreachable"));
    assert_eq!(desk.play("s.wasm")["score"], 20);
    desk.write("s.wasm", "");
    assert_eq!(
        desk.play("s.wasm")["score"],
        0,
        "a rejected module never sees a drop"
    );
}

#[test]
fn the_printed_command_reproduces_a_fault() {
    let desk = Desk::new();
    desk.write("Ana's $(robot).wasm", always(2));
    let first = desk
        .shell(r#"sweepbox run "Ana's \$(robot).wasm" --fuel 3001 --symbols 'x* '"#)
        .exits(1)
        .stdout;
    let command = first.split_once("to see it again: ").unwrap().1;
    assert_eq!(desk.shell(command).exits(1).stdout, first);
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let desk = Desk::new();
    let ran = desk
        .shell("sweepbox run eager fill.txt --frames | head -n 1")
        .exits(0);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("move 0, score 0\n", ""));
    let ran = desk
        .shell("sweepbox run eager fill.txt --frames --fuel 3e6 | head -n 1")
        .exits(1);
    assert_eq!(ran.stderr, "", "a fault keeps its exit code");
    desk.shell("sweepbox run eager fill.txt > /dev/full")
        .exits(3)
        .says(&["the disk is full"]);
}

#[test]
fn a_worker_that_is_not_sweepbox_is_a_failure_of_the_runner() {
    Desk::new()
        .shell("SWEEPBOX_WORKER=/bin/true sweepbox run eager")
        .exits(3)
        .says(&["did not answer as a worker"]);
}

#[test]
fn bad_usage_says_what_to_do() {
    let desk = Desk::new();
    desk.write("s.wasm", always(1));
    desk.sweepbox("run eagre")
        .exits(2)
        .says(&["did you mean `eager`?"]);
    desk.write("notes.c.txt", "int fdm(char **b) { return 1; }");
    desk.sweepbox("run notes.c").says(&["`notes.c.txt`?"]);
    desk.sweepbox("run notes.c.txt").says(&["take that off"]);
    desk.write("week/robot.c", "");
    for typed in ["robot", "robto.c", "robot.cp"] {
        desk.sweepbox(&format!("run week/{typed}"))
            .exits(2)
            .says(&["did you mean `week/robot.c`?"]);
    }
    desk.sweepbox("run missing.wasm")
        .exits(2)
        .says(&["missing.wasm is neither a file nor a built-in"]);
    desk.sweepbox("run eager missing.txt")
        .exits(2)
        .says(&["missing.txt does not exist"]);
    desk.sweepbox("run fill.txt s.wasm")
        .exits(2)
        .says(&["order of the arguments"]);
    desk.sweepbox("run eager --memory 64")
        .exits(2)
        .says(&["such as 64MiB"]);
    desk.sweepbox("run eager fill.txt --seed 1")
        .exits(2)
        .says(&["cannot be used with"]);
}

#[test]
fn a_seed_whose_value_was_left_out_gets_a_warning() {
    let desk = Desk::new();
    desk.shell("sweepbox run eager --seed $UNSET --json")
        .says(&["warning: the seed is `--json`"]);
    let ran = desk
        .shell("sweepbox generate --seed \"$UNSET\" -o -")
        .says(&["was its value left out?"]);
    assert_eq!(ran.stdout.lines().count(), 100);
}
