//! Each mistake is shown at its line, with the values that matter there.

use super::program::{findings, place_of, program};
use crate::support::{Compiler, Desk, assert_has};
use serde_json::{Value, json};

/// The line to blame ends with `//!`. `values` must all be shown, and its first must come first.
struct Bug {
    kind: &'static str,
    says: &'static str,
    outside: &'static str,
    body: &'static str,
    values: Value,
}

fn bug(
    kind: &'static str,
    says: &'static str,
    [outside, body]: [&'static str; 2],
    values: Value,
) -> Bug {
    Bug {
        kind,
        says,
        outside,
        body,
        values,
    }
}

fn assert_shown(file: &str, bugs: &[Bug]) {
    for desk in Desk::both() {
        for bug in bugs {
            let source = program(bug.outside, bug.body);
            desk.write(file, &source);
            let result = desk.sweepbox(&format!("check {file} --json")).json();
            let found = &result["findings"][0];
            let context = format!(
                "{:?}\n{}\n{}\n{found:#}",
                desk.compiler, bug.outside, bug.body
            );
            assert_eq!(
                json!([found["kind"], found["place"]]),
                json!([bug.kind, place_of("//!", &source, file)]),
                "{context}"
            );
            assert_has(found["message"].as_str().unwrap(), &[bug.says]);
            let shown = found["values"].as_array().unwrap();
            let wanted = bug.values.as_array().unwrap();
            assert_eq!(shown[0]["name"], wanted[0][0], "{context}");
            for pair in wanted {
                assert!(
                    shown.contains(&json!({"name": pair[0], "value": pair[1]})),
                    "{pair} in {context}"
                );
            }
        }
    }
}

#[test]
#[rustfmt::skip]
fn arithmetic_that_goes_wrong() {
    assert_shown("robot.c", &[
        bug("division-by-zero", "divided by zero", ["", "int pieces = 0, rows = 12;\nfor (int r = 0; r < turn - 1; r++) pieces += board[r][0] == 'o';\nif (rows / pieces > 3) return 0; //!"],
            json!([["rows", "12"], ["pieces", "0"], ["turn", "1"]])),
        bug("division-by-zero", "divided by zero", ["int pick(int count) {\nreturn rand() % count; //!\n}", "if (pick(7 - turn) > 9) return 0;"],
            json!([["count", "0"], ["turn", "7"]])),
        bug("overflow", "2147483647 + 1 gave -2147483648", ["#include <limits.h>", "int far[2] = {INT_MAX, 3}, at = 0;\nif (far[at] + 1 < far[1]) return 0; //!"],
            json!([["far", "{2147483647, 3}"], ["far[at]", "2147483647"]])),
        bug("overflow", "2000000000 + 2000000000 gave -294967296", ["enum { NONE = 2000000000 };", "int there = NONE, back = NONE;\nint trip = there + back; //!\nif (trip < 30) return 0;"],
            json!([["trip", null], ["there", "2000000000"]])),
        bug("overflow", "22 * 100000000 gave", ["", "int worth = turn % 30 * 100000000; //!\nif (worth < 0) return 0;"],
            json!([["worth", null], ["turn", "22"]])),
        bug("overflow", "0 - -2147483648 gave -2147483648", ["#include <limits.h>", "int worst = INT_MIN;\nif (-worst < turn) return 0; //!"],
            json!([["worst", "-2147483648"]])),
    ]);
}

/// Its `cell` is set, though it passes through the byte that stands for unset memory.
const COUNTS_CELLS: &str = "int count_cells(void) {
int count = 0;
for (unsigned char cell = 1; cell != 0 && cell <= 225; cell++) count++;
return count;
}";

#[test]
#[rustfmt::skip]
fn the_very_part_that_was_never_set() {
    let unset = |says, code, values| bug("uninitialized", says, code, values);
    assert_shown("robot.c", &[
        unset("`cost[1][2]` is read", ["", "int cost[3][3], spare, copy = cost[2][2];\nfor (int i = 0; i < 6; i++) cost[i / 2][i % 2] = 1;\nint r = 1, c = 2;\nif (cost[r][c] > 5) return 0; //!"],
            json!([["cost", "{{1, 1, ?}, {1, 1, ?}, {1, 1, ?}}"], ["cost[r][c]", null], ["spare", null]])),
        unset("`queue[2]` is read", ["typedef struct { int r, c; } cell;", "cell queue[4];\nint head = 0, tail = 2;\nqueue[0] = queue[1] = (cell){1, 1};\nwhile (head <= tail) {\ncell next = queue[head++]; //!\nif (next.r > 20) return 0;\n}"],
            json!([["queue", "{{r = 1, c = 1}, {r = 1, c = 1}, ?, ?}"], ["head", "3"], ["tail", "2"]])),
        unset("`goal.col` is read", ["struct spot { int row, col; };", "struct spot goal;\ngoal.row = 3;\nprintf(\"%d %d\\n\", goal.row, goal.col); //!"],
            json!([["goal", "{row = 3, col = ?}"], ["goal.col", null]])),
        unset("`list->next` is read", ["struct node { int id; struct node *next; };", "struct node *list = malloc(sizeof *list);\nlist->id = turn;\nif (list->next) return 0; //!\nfree(list);"],
            json!([["list", "→ {id = 1, next = ?}"]])),
        unset("`rows[1][2]` is read", ["", "int *rows[2] = {calloc(3, 4), malloc(12)};\nrows[1][0] = rows[1][1] = 0;\nint sum = rows[0][2] + rows[1][2]; //!\nfree(rows[0]), free(rows[1]);\nif (sum) return 0;"],
            json!([["sum", null], ["rows[0][2]", "0"], ["rows[1][2]", null]])),
        unset("`seen[4]` is read", ["", "char seen[5], open = '[';\nmemset(seen, 0, 4);\nif (open == '[' && seen[4]) return 0; //!"],
            json!([["open", "91 '['"], ["seen", "{0, 0, 0, 0, ?}"]])),
        unset("`marks[1]` is read", ["int second(const int *marks) {\nreturn marks[1]; //!\n}", "int mine[2];\nmine[0] = 8;\nif (second(mine)) return 0;"],
            json!([["marks", "→ {8, ?}"]])),
        unset("`goal.is_known` is read", ["struct spot { int row; _Bool is_known; };", "struct spot goal;\nif (turn > 900) goal = (struct spot){3, 1};\nif (goal.is_known) //!\nreturn goal.row ? 2 : 0;"],
            json!([["goal", null]])),
        unset("`far[1]` is read", [COUNTS_CELLS, "int far[2];\nfar[0] = 0;\nif (count_cells() == 225 && far[turn % 2]) return 0; //!"],
            json!([["far", "{0, ?}"]])),
        unset("`seen[1]` is read", [COUNTS_CELLS, "char seen[2];\nseen[0] = 2;\nif (count_cells() == 225 && seen[turn % 2] != 0) return 0; //!"],
            json!([["seen", "{2, ?}"]])),
        unset("`votes[1]` is read", ["", "int votes[2];\nvotes[turn % 2] += 2; //!\nif (votes[0] > votes[1]) return 0;"],
            json!([["votes", null]])),
        unset("`rows[1]` is read", ["", "short *rows = malloc(2 * sizeof *rows);\nrows[turn % 2]++; //!\nint is_more = rows[0] > rows[1];\nfree(rows);\nif (is_more) return 0;"],
            json!([["rows", "→ {?, ?}"]])),
    ]);
}

#[test]
fn no_line_is_blamed_where_any_byte_may_be_one_that_was_set() {
    let desk = Desk::new();
    let body = "unsigned char all[256]; int sum = 0;
        for (int i = 0; i < 256; i++) all[i] = i;
        for (int i = 0; i < 256; i++) sum += all[i];
        char seen[2]; seen[0] = 0;
        if (sum != 32640 || seen[turn % 2]) return 0;";
    desk.write("robot.c", program("", body));
    let found = &findings(&desk, "robot.c")[0];
    assert_eq!(
        json!([found["kind"], found["place"]]),
        json!(["uninitialized", null])
    );
}

#[test]
#[rustfmt::skip]
fn memory_that_is_overrun_lost_or_used_up() {
    assert_shown("robot.c", &[
        bug("out-of-bounds", "6 bytes of `word`", ["", "char word[4] = \"\";\nint n = 0;\nsscanf(\"7 right\", \"%d %[a-z]\", &n, word); //!"],
            json!([["n", "7"]])),
        bug("out-of-bounds", "`small`", ["", "short small = 2;\nsscanf(\"7\", \"%d\", (int *)&small); //!"], json!([["small", "2"]])),
        bug("out-of-bounds", "index 3 is past the end of `path`", ["void walk(int depth) {\nstatic int path[3];\npath[depth] = depth; //!\nif (depth < 3) walk(depth + 1);\n}", "walk(0);"],
            json!([["path", "{0, 1, 2}"], ["depth", "3"]])),
        bug("leak", "never freed", ["", "int count = 2000;\nint *kept = malloc(400);\nint *lost = calloc(count, 4); //!\nfree(kept);\nif (lost[0]) return 0;"],
            json!([["lost", null], ["count", "2000"]])),
        bug("null-pointer", "memory ran out", ["char *history[999];", "char *now = history[turn] = malloc(9 << 20);\nnow[0] = 1; //!"],
            json!([["now", "NULL"], ["turn", "8"]])),
        bug("endless-loop", "still going round", ["", "int left = 5, steps[2] = {0};\nwhile (left != 0) left -= steps[left & 1] = board[0][1] == 'Z'; //!"],
            json!([["left", "5"], ["steps", "{0, 0}"]])),
    ]);
}

#[test]
#[rustfmt::skip]
fn mistakes_of_cpp() {
    assert_shown("robot.cpp", &[
        bug("out-of-bounds", "past the end of a vector", ["#include <vector>", "std::vector<int> stops = {4, 5, 6};\nfor (size_t i = 0; i <= stops.size(); i++)\nturn += stops[i] - stops[0]; //!"],
            json!([["turn", "4"], ["stops", "{4, 5, 6}"], ["i", "3"]])),
        bug("division-by-zero", "divided by zero", ["#include <vector>\nint mean(const std::vector<int> &all, int sum) {\nreturn sum / (int)all.size(); //!\n}", "if (mean({}, turn)) return 0;"],
            json!([["sum", "1"], ["all", "{}"]])),
        bug("uninitialized", "`best` is read", ["struct Search {\nint depth, best;\nSearch() : depth(2) {}\nbool beats(int score) {\nreturn score > best; //!\n}\n};", "Search search;\nif (search.beats(turn)) return 0;"],
            json!([["score", "1"], ["best", null], ["this", "→ {depth = 2, best = ?}"]])),
        bug("leak", "never freed", ["struct Node { int id, cells[9][225]; };", "int id = 6;\nNode *node = new Node{id}; //!\nif (node->id < 0) return 0;"],
            json!([["node", null], ["id", "6"]])),
        bug("overflow", "2147483647 + 1", ["#include <climits>\n#include <vector>", "std::vector<std::vector<int>> far(2, std::vector<int>(1, INT_MAX));\nint r = 1;\nif (far[r][0] + 1 < 9) return 0; //!"],
            json!([["far", "{{2147483647}, {2147483647}}"], ["far[r][0]", "2147483647"]])),
    ]);
}

#[test]
fn hashes_histories_and_wraps_that_decide_nothing_are_no_mistakes() {
    let desk = Desk::with(Compiler::Pinned);
    for (outside, body) in [
        (
            "int seed = 1000;",
            "seed = seed * 1103515245 + 12345; if ((seed >> 16 & 63) == 0) return 1;",
        ),
        (
            "",
            "int h = 5381; for (int i = 0; i < 225; i++) h = (h << 5) + h + board[i / 15][i % 15]; if (h % 50 == 0) return 1;",
        ),
        (
            "",
            "int h = 0; for (int i = 0; i < 225; i++) { h *= 31; h += board[i / 15][i % 15]; } if (h < 0) h = -h; if (h % 50 == 0) return 1;",
        ),
        (
            "int seed = 1000000;",
            "seed = seed * 8121 + 28411; if ((seed >> 16 & 63) == 0) return 1;",
        ),
        (
            "",
            "int h = 0; for (int c = 0; c < 15; c++) h = h * 1000 + board[turn % 15][c]; if (h % 51 == 0) return 1;",
        ),
        ("int sum;", "sum += rand(); if (sum % 50 == 0) return 1;"),
        (
            "#include <limits.h>",
            "int none = INT_MAX, next = none + 1; if (none != INT_MAX && next < 9) return 0;",
        ),
        (
            "struct past { struct past *before; char *row; } *last;",
            "struct past *now = malloc(sizeof *now); now->before = last; now->row = (char *)malloc(9000) + 3; last = now;",
        ),
        ("", "if (turn == 1 && !malloc(9 << 20)) return 0;"),
        (
            "struct grown { int length, cells[1]; };",
            "struct grown *all = malloc(99); all->cells[9] = 0; free(all);",
        ),
        (
            "#include \"sweepbox.h\"",
            "int spare[70], copy = spare[turn % 70]; if (fuel_left() % 47 == 0) return 1;",
        ),
        (
            "",
            "char a[3], b[4], c; int n, used; double x; if (sscanf(\"12 ab:xyz 0.5!\", \"%d %2s:%n%[^ ] %lf%c%*s\", &n, a, &used, b, &x, &c) != 5 || n + used != 18 || strcmp(a, \"ab\") || strcmp(b, \"xyz\") || x != 0.5 || c != '!') abort();",
        ),
    ] {
        desk.write("robot.c", program(outside, body));
        assert_eq!(findings(&desk, "robot.c"), [] as [Value; 0], "{body}");
        assert_eq!(
            desk.play("robot.c --debug")["status"],
            "completed",
            "{body}"
        );
    }
}

#[test]
fn a_fault_shows_its_lines_and_values_wherever_it_is_told() {
    let desk = Desk::new();
    desk.write(
        "robot.c",
        program(
            "#include <assert.h>",
            "char dot = '·';\nint left = 4 - turn;\nassert(left > 0);",
        ),
    );
    let told = [
        ">  23 | assert(left > 0);",
        "char dot = '·';",
        "The values there, in move 4:\n  left = 0\nAlso in scope:",
    ];
    for command in [
        "check robot.c",
        "run robot.c fill.txt",
        "run robot.c fill.txt --debug --replay r.json",
        "replay r.json",
    ] {
        desk.sweepbox(command).says(&told);
    }
    assert_eq!(
        desk.play("robot.c --debug")["fault"]["values"][0],
        json!({"name": "left", "value": "0"})
    );
    desk.sweepbox("check robot.c --language es")
        .says(&["Los valores allí, en la jugada 4"]);

    desk.shell("mkdir class; cp robot.c class/ana.c; sweepbox grade class --build --out marks --seed s --count 1").exits(0);
    desk.shell("cat marks/handout/feedback/*.html")
        .says(&["left = 0"]);
}
