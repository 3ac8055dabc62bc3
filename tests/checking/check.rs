//! `sweepbox check`.

use crate::support::guests::always;
use crate::support::{Desk, assert_has};
use serde_json::json;

fn with_nearest(change: impl Fn(String) -> String) -> Desk {
    let desk = Desk::new();
    desk.copy("tests/guests/nearest.c");
    desk.write("s.c", change(desk.read("nearest.c")));
    desk
}

#[test]
fn a_good_strategy_is_measured_against_the_limits_and_the_built_ins() {
    let desk = with_nearest(|source| source);
    let result = desk.sweepbox("check s.c --json").exits(0).json();
    assert_eq!(
        json!([result["ok"], result["warnings"], result["mean"]]),
        json!([true, [], result["built_in"]["eager"]])
    );
    desk.sweepbox("check s.c").says(&[
        "fuel a match",
        "of 2000 million",
        "of 64 MiB",
        "backtracking 4",
        "It will be accepted.\n",
    ]);
    desk.write("course.toml", "limits.fuel = 1e6");
    desk.sweepbox("check s.c --rubric course.toml")
        .exits(1)
        .says(&[
            "On fill 1:",
            "used up the match's fuel",
            "run s.c --seed check --nth 1 --fuel 1e6",
            "Not ready",
        ]);
}

#[test]
fn awkward_boards_find_what_ordinary_fills_do_not() {
    let count = "int n = 0; for (int i = 0; i < 225; i++) n += board[i / 15][i % 15] == 'o';";
    for (condition, place) in [
        ("!n && row + col == 0", "an empty board"),
        ("n > 99", "a crowded board"),
        ("row == 14 && col == 0 && !calls", "bottom left corner"),
    ] {
        let trap = format!(
            "static int calls; {count} if ({condition}) __builtin_trap(); calls++; if (to_row != row)"
        );
        with_nearest(|source| source.replace("if (to_row != row)", &trap))
            .sweepbox("check s.c")
            .exits(1)
            .says(&[&format!("{place}:\nStopped at move 1")]);
    }
}

#[test]
fn likely_mistakes_are_named_to_the_student_and_to_the_instructor() {
    for (from, to, says) in [
        ("board[r][c]", "board[c][r]", "rows and columns swapped"),
        ("'X'", "'x'", "with --symbols 'xo·' it scores 4"),
    ] {
        let desk = with_nearest(|source| source.replace(from, to));
        desk.sweepbox("check s.c")
            .exits(0)
            .says(&[says, "see the warnings"]);
        desk.shell("mkdir class; sweepbox build s.c -o class/s.wasm")
            .exits(0);
        for _ in 0..2 {
            desk.grade("").says(&["To look at", says]);
            assert_has(&desk.submission("s.wasm")["notes"].to_string(), &[says]);
        }
    }
    let desk = Desk::new();
    desk.write("s.wasm", always(1));
    assert_eq!(
        desk.sweepbox("check s.wasm --json").json()["warnings"][0]["message"],
        "it wastes 98% of its moves on walls, or on values that are no direction"
    );
}

#[test]
fn a_strategy_that_does_worse_than_chance_is_told_so() {
    let desk = Desk::new();
    desk.write(
        "s.c",
        "int turn;\nint fdm(char **b) { return (turn ^= 2) + 1 & 3 ^ 2; }",
    );
    desk.sweepbox("check s.c")
        .exits(0)
        .says(&["less than random moves", "see the warnings"]);
}

#[test]
fn a_leap_strategy_is_told_by_its_function() {
    let desk = Desk::new();
    desk.write(
        "s.c",
        "int leap_move(const char *cells, int n, int leap, int at) { return 0; }",
    );
    desk.sweepbox("check s.c").exits(1).says(&[
        "plays the leap game",
        "the game `2 0` with `01`",
        "illegal step",
    ]);
    desk.write("s.wasm", crate::support::class::like("leap_eager"));
    desk.sweepbox("check s.wasm").exits(0).says(&[
        "NO to 1 game that",
        "the smallest being `11 4`",
        "sweepbox leap data.txt --strategy s.wasm --trace",
    ]);
    desk.write("data.txt", "1\n11 4\n00010101001");
    desk.sweepbox("leap --strategy s.wasm --check").exits(1);
}

#[test]
fn a_generators_output_is_held_to_the_strict_form() {
    let desk = Desk::new();
    let good = desk.sweepbox("generate --seed g").stdout;
    let rest = good.split_once('\n').unwrap().1;
    for (text, code, says) in [
        (good.replace('\n', "\r\n"), 0, "is in the strict form.\n"),
        (
            good.replace(' ', "  "),
            1,
            "line 1: this is not the strict form",
        ),
        (rest.into(), 1, "has 99 lines, not 100"),
        (format!("15,1 2,2 3,3 4,4 5,5\n{rest}"), 1, "counts from 1"),
        ("1,1 2,2 3,3 4,4 5,5\n".repeat(100), 0, "call srand once"),
    ] {
        desk.write("mine.txt", text);
        desk.sweepbox("check --fill mine.txt")
            .exits(code)
            .says(&[says]);
    }
}

#[test]
fn a_leak_that_never_traps_is_still_pointed_out() {
    let desk = Desk::new();
    desk.write(
        "s.c",
        "#include <stdlib.h>\nvoid *volatile kept;\nint fdm(char **b) { kept = malloc(1 << 20); return 1; }",
    );
    for command in ["check s.c", "run s.c fill.txt"] {
        desk.sweepbox(command)
            .exits(0)
            .says(&[": it asked for more memory than the limit", "free what"]);
    }
}

#[test]
fn a_generator_may_draw_a_cell_twice_and_end_a_line_with_a_space() {
    let desk = Desk::new();
    desk.shell("sed '1s/.*/1,2 1,2 5,8 4,2 11,10/; s/$/ /' fill.txt > plain.txt; sweepbox check --fill plain.txt")
        .exits(0);
}

#[test]
fn the_built_ins_means_are_what_they_score_on_the_same_fills() {
    let desk = Desk::new();
    for name in ["random", "eager", "backtracking", "champion"] {
        let result = desk.sweepbox(&format!("check {name} --json")).json();
        assert_eq!(result["built_in"][name], result["mean"]);
    }
}
