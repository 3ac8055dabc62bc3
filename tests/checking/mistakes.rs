//! `check` names a beginner's mistake at its line, and finds none in correct code.

use super::program::{findings, place_of, program};
use crate::support::{Compiler, Desk, assert_has};
use serde_json::Value;

/// The line to blame ends with `//!`. In `says`, `@made` and `@freed` stand for the places of
/// the lines that end with those words.
struct Case {
    kind: &'static str,
    outside: &'static str,
    body: &'static str,
    says: &'static str,
    in_spanish: &'static str,
}

const fn case(kind: &'static str, code: [&'static str; 2], words: [&'static str; 2]) -> Case {
    Case {
        kind,
        outside: code[0],
        body: code[1],
        says: words[0],
        in_spanish: words[1],
    }
}

fn assert_found(file: &str, cases: &[Case]) {
    for desk in Desk::both() {
        for case in cases {
            let source = program(case.outside, case.body);
            desk.write(file, &source);
            let with_places = |words: &str| {
                words
                    .replace("@made", &place_of("made", &source, file))
                    .replace("@freed", &place_of("freed", &source, file))
            };
            let result = desk.sweepbox(&format!("check {file} --json")).json();
            let first = &result["findings"][0];
            let place = place_of("//!", &source, file);
            assert!(
                first["kind"] == case.kind && first["place"] == place,
                "{:?}: {} at {place}: {}\n{source}",
                desk.compiler,
                case.kind,
                result["findings"]
            );
            assert_has(
                first["message"].as_str().unwrap(),
                &[&with_places(case.says)],
            );
            if desk.compiler == Compiler::System {
                desk.sweepbox(&format!("check {file} --language es"))
                    .says(&[
                        &with_places(case.in_spanish),
                        &format!("Qué hacer primero, en {place}"),
                    ]);
            }
        }
    }
}

#[test]
#[rustfmt::skip]
fn an_access_past_an_array_is_found() {
    let outside = |code, words| case("out-of-bounds", code, words);
    assert_found("robot.c", &[
        outside(["", "int xs[5];\nfor (int i = 0; i <= 5; i++)\nxs[i] = i; //!"],
            ["index 5 is past the end of `xs`, which holds 5", "el índice 5 se pasa del final de `xs`"]),
        outside(["int seen[15][15];", "int r = 3;\nseen[r][turn] += 1; //!"],
            ["index 15 is past the end of `seen[r]`, which holds 15", "`seen[r]`, que tiene 15 elementos"]),
        outside(["void clear(int *v, int n) {\nwhile (n--) v[n] = 0; //!\n}", "int cost[4]; clear(cost, 5);"],
            ["index 4 is past the end of `cost`, which holds 4 values of 4 bytes", "4 valores de 4 bytes"]),
        outside(["typedef struct { int r, c, d; } node; node queue[4];", "node *q = queue, next = {0};\nq[turn] = next; //!"],
            ["index 4 is past the end of `queue`, which holds 4 values of 12 bytes", "4 valores de 12 bytes"]),
        outside(["struct plan { int length, steps[4]; } plans[2];", "plans[0].steps[turn] = 1; //!"],
            ["index 4 is past the end of `plans[0].steps`, which holds 4", "`plans[0].steps`, que tiene 4 elementos"]),
        outside(["short path[9];", "short *p = path;\np[turn] = 1; //!"],
            ["index 9 is past the end of `path`", "se pasa del final de `path`"]),
        outside(["", "int n = 3; int v[n]; int *p = v;\np[turn] = 1; //!"],
            ["index 3 is past the end of an array", "se pasa del final de un arreglo"]),
        outside(["", "int *v = malloc(15); // made\nfor (int i = 0; i < 15; i++) v[i] = 0; //!\nfree(v);"],
            ["index 3 is past the end of a block of 15 bytes made at @made", "reservado en @made"]),
        outside(["", "int *v = calloc(4, 4);\nv[1 - turn]++; //!\nfree(v);"],
            ["index -1 is before the start of a block of 16 bytes", "queda antes del principio"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_access_off_the_board_or_inside_the_library_is_found() {
    let outside = |code, words| case("out-of-bounds", code, words);
    assert_found("robot.c", &[
        outside(["", "if (board[turn][0] == 'Z') return 0; //!"],
            ["row 15 is off the board", "la fila 15 está fuera del tablero"]),
        outside(["", "if (board[2][1 - turn] == 'Z') return 0; //!"],
            ["column -1 is off the board, in row 2", "la columna -1 está fuera"]),
        outside(["", "char copy[15];\nstrcpy(copy, board[0]); //!"],
            ["takes 16 bytes of `copy`, which has only 15", "ocupa 16 bytes de `copy`"]),
        outside(["char all[225];", "memcpy(all, board[0], sizeof all); //!"],
            ["225 bytes of row 0 of the board", "la fila 0 del tablero"]),
        outside(["", "char text[4];\nsprintf(text, \"n=%d\", turn); //!"],
            ["takes 5 bytes of `text`", "ocupa 5 bytes de `text`"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_bad_pointer_is_found() {
    assert_found("robot.c", &[
        case("use-after-free", ["", "int *p = calloc(1, 4); // made\nfree(p); // freed\nturn += *p; //!"],
            ["made at @made and freed at @freed", "se reservó en @made y se liberó en @freed"]),
        case("use-after-free", ["", "int *p = calloc(1, 4); // made\nint *q = realloc(p, 99); // freed\n*p = 1; //!\nfree(q);"],
            ["made at @made and freed at @freed", "después de liberarla"]),
        case("double-free", ["", "char *p = strdup(\"a\"); // made\nfree(p); // freed\nif (turn == 9) free(p); //!"],
            ["twice: the block was made at @made and freed at @freed", "dos veces"]),
        case("bad-free", ["", "char *p = malloc(9);\nfree(p + turn); //!"], ["did not return", "no devolvieron"]),
        case("null-pointer", ["struct node { int a, b; } *head;", "head->b = turn; //!"], ["NULL", "puntero NULL"]),
        case("use-after-return", ["int *kept;\nvoid keep(void) { int pair[2] = {0}; kept = pair; }", "keep();\nturn += kept[1]; //!"],
            ["had already returned", "ya había terminado"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_slip_of_values_or_of_logic_is_found() {
    assert_found("robot.c", &[
        case("overflow", ["", "unsigned long mask = 1UL << turn; //!"], ["32 bits was shifted by 32", "se desplazó 32"]),
        case("overflow", ["long ways = 1;", "ways *= 3; //!"], ["a `long` overflowed", "se desbordó"]),
        case("uninitialized", ["", "int best;\nif (turn > 5000) best = 9;\nif (best > 3) return 0; //!"],
            ["`best` is read before", "`best` se lee antes"]),
        case("uninitialized", ["", "int seen[15];\nif (seen[turn % 15]) return 0; //!"], ["`seen[1]` is read", "se lee `seen[1]`"]),
        case("uninitialized", ["", "int *v = malloc(40);\nint n = v[3]; //!\nfree(v);\nif (n) return 0;"],
            ["`v[3]` is read", "se lee `v[3]`"]),
        case("missing-return", ["int side(int n) {\nif (n % 2) return 1;\n} //!", "if (side(turn) > 1) return 0;"],
            ["without returning a value", "sin devolver un valor"]),
        case("empty-body", ["", "if (turn < 0); //!\n    turn = 0;"], ["leaves this `if` or loop empty", "deja vacío"]),
        case("reseeds", ["", "srand(time(NULL)); //!\nif (rand() % 99 == 0) return 1;"], ["same seed", "misma semilla"]),
        case("reads-input", ["", "getchar(); //!"], ["keyboard", "teclado"]),
        case("set-up-in-main", ["int ready;\nint main(void) { //!\nready = 1; exit(0); }", "if (!ready) return 1;"],
            ["`main` never runs", "nunca se ejecuta"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_mistake_with_a_vector_is_found() {
    assert_found("robot.cpp", &[
        case("out-of-bounds", ["#include <vector>", "std::vector<int> v; v.reserve(9); v.push_back(1);\nv[1] = 2; //!"],
            ["index 1 is past the end of a vector, which holds 1", "se pasa del final de un vector"]),
        case("out-of-bounds", ["#include <vector>\nstruct Cell { int row, col; };", "std::vector<Cell> v(4);\nturn += v[4].row; //!"],
            ["read or wrote outside a vector", "fuera de un vector"]),
        case("out-of-bounds", ["#include <vector>", "std::vector<std::vector<int>> v(4, std::vector<int>(4));\nturn += v[4][0]; //!"],
            ["read or wrote outside a vector", "fuera de un vector"]),
        case("use-after-free", ["#include <vector>", "std::vector<int> v(1); // made\nint &first = v[0];\nv.push_back(1); // freed\nfirst++; //!"],
            ["made at @made and freed at @freed", "se liberó en @freed"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_mistake_with_new_and_delete_is_found() {
    assert_found("robot.cpp", &[
        case("out-of-bounds", ["", "int *v = new int[4]; // made\nv[turn] = 1; //!\ndelete[] v;"],
            ["index 4 is past the end of a block of 16 bytes made at @made", "un bloque de 16 bytes"]),
        case("double-free", ["", "int *p = new int(turn); // made\ndelete p; // freed\ndelete p; //!"],
            ["made at @made and freed at @freed", "dos veces"]),
        case("uninitialized", ["struct Plan { int steps; };", "Plan plan;\nif (plan.steps > 0) return 0; //!"],
            ["`plan.steps` is read", "se lee `plan.steps`"]),
    ]);
}

#[test]
fn the_pinned_library_checks_strings_and_empty_containers() {
    let desk = Desk::with(Compiler::Pinned);
    for (kind, body) in [
        (
            "empty-container",
            "std::queue<int> cells; turn += cells.front(); //!",
        ),
        ("out-of-bounds", "std::string path; path[turn] = 'a'; //!"),
    ] {
        let source = program("#include <queue>\n#include <string>", body);
        desk.write("robot.cpp", &source);
        let first = &desk.sweepbox("check robot.cpp --json").json()["findings"][0];
        assert_eq!(first["kind"], kind);
        assert_eq!(first["place"], place_of("//!", &source, "robot.cpp"));
    }
}

#[test]
fn cpp_is_checked_with_the_headers_that_were_parsed_ahead_whether_or_not_it_throws() {
    let desk = Desk::with(Compiler::Pinned);
    for guard in ["", "if (!board) throw 1;"] {
        let source = format!(
            "#include <bits/stdc++.h>
             int fdm(char **board) {{ {guard}
                 std::vector<int> ways(3);
                 return ways[**board == 'X' ? 3 : 0] & 3; //!
             }}"
        );
        desk.write("robot.cpp", &source);
        let first = &desk.sweepbox("check robot.cpp --json").json()["findings"][0];
        assert_eq!(first["kind"], "out-of-bounds", "{guard}");
        assert_eq!(first["place"], place_of("//!", &source, "robot.cpp"));
    }
}

#[test]
fn a_seed_that_is_repeated_on_purpose_is_no_mistake() {
    let desk = Desk::new();
    for body in [
        "for (int option = 0; option < 4; option++) { srand(1); rand(); }",
        "srand(turn / 2); rand();",
    ] {
        desk.write("robot.c", program("", body));
        assert!(findings(&desk, "robot.c").is_empty(), "{body}");
    }
}

#[test]
fn correct_code_gets_no_finding() {
    let habits = program(
        "unsigned hash; int lcg = 1;
         int by_value(const void *a, const void *b) { return *(int *)a - *(int *)b; }
         int note(int n) { hash += n; }
         int depth(int n) { int pad[9] = {n}; return n ? depth(n - 1) + pad[1] : 0; }
         int main(void) { srand(7); puts(\"a test\"); return 0; }",
        "if (turn == 1) srand(time(NULL));
         int spare[2], copied = spare[turn % 2];
         for (int c = 0; board[3][c]; c++) hash = hash * 31 + board[3][c];
         int end; for (end = 0; board[0][end]; end++); hash += end;
         lcg = lcg * 1103515245 + (1 << 31);
         int n = 3 + rand() % 9, sizes[n];
         for (int i = 0; i < n; i++) sizes[i] = rand();
         qsort(sizes, n, sizeof *sizes, by_value);
         char *text = strdup(board[0]); text = realloc(text, 40); strcat(text, board[1]); free(text);
         free(aligned_alloc(64, 64)); free(NULL);
         note(depth(turn == 5 ? 5000 : 2));",
    );
    let containers = program(
        "#include <algorithm>\n#include <deque>\n#include <map>\n#include <sstream>\n#include <vector>",
        "std::vector<std::string> rows(board, board + 15);
         std::sort(rows.begin(), rows.end()); rows.erase(rows.begin()); rows.resize(20);
         std::deque<int> queue(9); queue.pop_front();
         std::map<int, std::vector<char>> lists; lists[1].assign(3, 'a'); lists[1].pop_back();
         std::ostringstream text; text << turn << rows[0];
         delete[] new std::string[2];",
    );
    for desk in Desk::both() {
        desk.write("habits.c", &habits);
        desk.write("containers.cpp", &containers);
        desk.copy("example-strategies/c/clusters.c");
        desk.copy("example-strategies/cpp/two_ahead.cpp");
        desk.copy("tests/guests/student.c");
        desk.shell("sweepbox new c --lang c; sweepbox new cpp --lang cpp")
            .exits(0);
        for file in [
            "habits.c",
            "containers.cpp",
            "clusters.c",
            "two_ahead.cpp",
            "student.c",
            "c",
            "cpp",
        ] {
            assert_eq!(findings(&desk, file), [] as [Value; 0], "{file}");
        }
    }
}

#[test]
fn a_finding_changes_neither_ok_nor_the_exit_code_and_the_mark_comes_last() {
    let desk = Desk::new();
    desk.write("robot.c", program("int *nothing;", "nothing[3] = 1;"));
    desk.write("rubric.toml", "[marks]\nscale = [[0, 0], [5000, 10]]\n");
    let check = |flags| {
        desk.sweepbox(&format!("check robot.c --rubric rubric.toml {flags}"))
            .exits(0)
    };
    let result = check("--json").json();
    assert_eq!(result["ok"], true);
    let mark = (result["mean"].as_f64().unwrap() / 5.0).round() / 100.0;
    assert_eq!(result["mark"], mark);
    let text = check("").stdout;
    let ending: Vec<&str> = text.lines().rev().take(3).collect();
    assert_has(ending[0], &[&format!("a mark of {mark}")]);
    assert_has(ending[1], &["What to do first, at robot.c:"]);
    assert_has(ending[2], &["Not ready"]);
}

#[test]
fn a_leap_strategy_is_checked_too() {
    let desk = Desk::new();
    let source = "int leap_move(const char *cells, int n, int leap, int at) {\n\
                  return cells[at + 1] == 0 ? 0 : 3;\n}";
    desk.write("leap.c", source);
    let result = desk.sweepbox("check leap.c --json").json();
    assert_eq!(result["findings"][0]["kind"], "out-of-bounds");
    assert_eq!(result["findings"][0]["place"], "leap.c:2");
}

#[test]
fn a_module_that_is_not_the_one_to_hand_in_is_noticed() {
    let desk = Desk::new();
    desk.write("robot.c", program("", ""));
    desk.sweepbox("build robot.c").exits(0);
    assert!(findings(&desk, "robot.wasm").is_empty());
    desk.shell("touch -d '1 minute ago' robot.wasm").exits(0);
    for file in ["robot.wasm", "robot.c"] {
        assert_eq!(findings(&desk, file)[0]["kind"], "stale-module");
    }
    assert_eq!(
        desk.play("robot.wasm")["findings"][0]["kind"],
        "stale-module"
    );

    desk.sweepbox("build robot.c --debug").exits(0);
    assert_eq!(findings(&desk, "robot.wasm")[0]["kind"], "has-checks");
}

#[test]
fn checks_do_not_run_a_correct_strategy_out_of_fuel() {
    let budgeted = program(
        "#include \"sweepbox.h\"",
        "long long start = fuel_left(); if (start > 30000) abort();
         while (start - fuel_left() < 2000) {}",
    );
    for desk in Desk::both() {
        desk.copy("tests/guests/search.c");
        let plain = desk.play("search.c");
        let limits = format!(
            "--fuel {} --fuel-per-move {}",
            plain["fuel"]["total"], plain["fuel"]["peak"]
        );
        let checked = desk.play(&format!("search.c --debug {limits} --replay r.json"));
        assert_eq!(checked["directions"], plain["directions"]);
        desk.sweepbox("replay r.json --verify search.c --debug")
            .exits(0);

        // The gauge shows the real allowance, not the raised one.
        desk.write("budgeted.c", budgeted.replace("int fdm", "dir_t fdm"));
        assert_eq!(
            desk.play("budgeted.c --debug --fuel-per-move 30000")["status"],
            "completed"
        );
    }
}

#[test]
fn a_module_cannot_raise_its_limits_in_grading_by_having_checks() {
    let desk = Desk::new();
    desk.write("robot.c", program("", ""));
    desk.shell("mkdir class; sweepbox build robot.c --debug -o class/ana.wasm")
        .exits(0);
    desk.sweepbox("grade class --out marks --seed s --count 1 --fuel 3e7")
        .exits(0);
    assert_has(&desk.read("marks/results.json"), &["out-of-fuel"]);
}
