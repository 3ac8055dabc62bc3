//! What a finding advises is of this source, and each command that it gives shows the thing.

use super::program::{findings, program};
use crate::support::{Compiler, Desk, assert_has};
use serde_json::json;

/// Those of a report that follow `label`.
fn commands_after<'a>(label: &str, report: &'a str) -> Vec<&'a str> {
    report
        .lines()
        .filter_map(|line| line.strip_prefix(label)?.strip_prefix("sweepbox "))
        .collect()
}

#[test]
fn a_robot_that_gets_nowhere_is_told_from_which_move() {
    let desk = Desk::new();
    for (body, says) in [
        (
            "if (turn >= 200) return 7;",
            "from move 200 the robot stands still",
        ),
        (
            "if (turn <= 2) return turn; if (turn <= 99) return 1 + turn % 2 * 2;",
            "from move 3 the robot goes back and forth between 1,1 and 1,0",
        ),
        (
            "if (turn <= 60) return turn % 4;",
            "from move 1 the robot goes round 0,0 → 0,1 → 1,1 → 1,0",
        ),
    ] {
        desk.write("robot.c", program("", body));
        let all = findings(&desk, "robot.c");
        let found = all
            .iter()
            .find(|found| found["kind"] == "oscillates")
            .unwrap();
        assert_has(found["message"].as_str().unwrap(), &[says]);
        assert_has(says, &[&format!("move {} ", found["move"])]);
        desk.sweepbox("run robot.c --seed check")
            .says(&[says, "sweepbox step robot.c --seed check --move"]);
    }
}

#[test]
fn a_hint_names_nothing_that_the_source_lacks_and_hides_no_bug() {
    let desk = Desk::new();
    let hints = |body| {
        desk.write("robot.c", program("", body));
        String::from_iter(
            findings(&desk, "robot.c")
                .iter()
                .map(|found| found["hint"].to_string()),
        )
    };
    for (body, absent) in [
        ("return turn / 9 % 2 ? 3 : 1;", ["183", "main"]),
        (
            "int far[3]; far[0] = 1; if (far[turn % 3] > 2) return 0;",
            ["{0}", "= 0"],
        ),
        (
            "int *far = malloc(3 * sizeof *far); if (far[1]) return 0;",
            ["calloc", "new"],
        ),
        (
            "int *far = malloc(3 * sizeof *far); far[turn] = 0; free(far);",
            ["sizeof", "larger"],
        ),
        (
            "int *far = calloc(1, 4); free(far); turn += *far;",
            ["vector", "list"],
        ),
    ] {
        let hints = hints(body);
        assert!(
            !hints.is_empty() && !absent.iter().any(|word| hints.contains(word)),
            "{body}: {hints}"
        );
    }
    assert_has(
        &hints("if (board[0][0] == 183) return 2; return turn / 9 % 2 ? 3 : 1;"),
        &["183", "CELL_EMPTY"],
    );
    assert_has(
        &hints("int *far = malloc(3); far[0] = 0; free(far);"),
        &["sizeof"],
    );
}

#[test]
fn a_fault_that_the_optimizer_disguises_points_to_its_real_cause() {
    let desk = Desk::with(Compiler::Pinned);
    let source = "int fdm(char **b) { int n = 0, sum = 0, row = 0;
        for (int r = 0; r < 15; r++) for (int c = 0; c < 15; c++) if (b[r][c] == 'X') row = r;
        for (int r = 0; r < row; r++) for (int c = 0; c < 15; c++) if (b[r][c] == 'o') { n++; sum += r; }
        return sum / n < row ? 0 : 2; }";
    desk.write("robot.c", source);
    let result = desk.play("robot.c");
    assert_eq!(
        json!([
            result["fault"]["kind"],
            result["findings"][0]["kind"],
            result["findings"][0]["place"]
        ]),
        json!(["outside-memory", "division-by-zero", "robot.c:4"])
    );
    assert_has(
        result["fault"]["hint"].as_str().unwrap(),
        &["that the checks found"],
    );
}

#[test]
fn each_command_shows_what_was_seen_on_an_awkward_board_or_game() {
    let desk = Desk::new();
    let pieces = "int n = 0; for (int i = 0; i < 225; i++) n += board[i / 15][i % 15] == 'o';";
    for (body, says) in [
        (
            format!("{pieces} int few[100]; few[n] = 0;"),
            "is past the end of `few`",
        ),
        (
            format!("{pieces} int way; if (n < 100) way = nearest(board); return way;"),
            "`way` is read before",
        ),
        (
            "if (turn == 1 && board[14][14] == 'X') abort();".into(),
            "calling abort()",
        ),
    ] {
        desk.write("robot.c", program("", &body));
        let report = desk.sweepbox("check robot.c").says(&[says]).stdout;
        let watching = commands_after("to watch it: ", &report);
        assert_has(watching.last().unwrap(), &["--board check:"]);
        desk.sweepbox(watching.last().unwrap()).says(&[says]);
        desk.sweepbox(commands_after("to step through it: ", &report)[0])
            .says(&["robot.c:"]);
    }
    for (body, says) in [
        ("return n == 1000 ? cells[n + 9] : 3;", "past the end"),
        (
            "int way; if (leap != 5) way = 3; return way;",
            "`way` is read",
        ),
    ] {
        desk.write(
            "leap.c",
            format!("int leap_move(const char *cells, int n, int leap, int at) {{ {body} }}"),
        );
        let report = desk.sweepbox("check leap.c").says(&[says]).stdout;
        let watching = commands_after("to watch it: ", &report);
        desk.sweepbox(
            watching
                .iter()
                .find(|command| command.contains("--debug"))
                .unwrap(),
        )
        .says(&[says]);
    }
}

#[test]
fn a_table_that_is_too_large_is_named() {
    for desk in Desk::both() {
        for (declaration, says) in [
            (
                "int best[15][15][20000] = {-1};",
                "`best` takes 17.2 MiB and has an initializer",
            ),
            ("int best[15][15][90000];", "`best` alone takes 77.2 MiB"),
        ] {
            desk.write("robot.c", format!("int zeros[5000000];\n{declaration}\nint fdm(char **b) {{ return best[0][0][*b[0]]++ + zeros[*b[1] & 7]++; }}"));
            desk.sweepbox("run robot.c fill.txt").exits(1).says(&[says]);
        }
    }
}

#[test]
fn a_compile_error_that_comes_of_long_says_so() {
    let desk = Desk::with(Compiler::Pinned);
    for (line, is_of_long) in [
        (
            "long most(long a, int64_t b) { return std::max(a, b); }",
            true,
        ),
        (
            "size_t least(size_t a, uint64_t b) { return std::min(a, b); }",
            true,
        ),
        ("static_assert(sizeof(long) == 8);", true),
        ("constexpr long far = 1L << 40;", true),
        (
            "void set(long *to); void use() { int64_t x; set(&x); }",
            true,
        ),
        (
            "int most(int a, double b) { return std::max(a, b); }",
            false,
        ),
    ] {
        desk.write("robot.cpp", format!("#include <algorithm>\n#include <cstdint>\n{line}\nint fdm(char **b) {{ return 0; }}"));
        let said = desk.sweepbox("build robot.cpp").exits(1).stderr;
        assert_eq!(
            said.contains("`long` and `size_t` have 32 bits"),
            is_of_long,
            "{said}"
        );
    }
}
