//! The values of `step --json`.

use super::gdb::{self, FAULTY_MOVE};
use crate::support::{Compiler, Desk};
use serde_json::{Value, json};

/// Those of these `names`, by name.
fn among(values: &Value, names: &[&str]) -> Value {
    let wanted = values
        .as_array()
        .unwrap()
        .iter()
        .filter(|one| names.iter().any(|name| one["name"] == *name));
    wanted
        .map(|one| (one["name"].as_str().unwrap(), one["value"].clone()))
        .collect()
}

fn line_of(step: &Value) -> usize {
    step["place"]
        .as_str()
        .unwrap()
        .split_once(':')
        .unwrap()
        .1
        .parse()
        .unwrap()
}

fn steps_of(desk: &Desk, file: &str, source: &str) -> Vec<Value> {
    desk.write(file, source);
    let result = desk
        .sweepbox(&format!("step {file} fill.txt --move 1 --json"))
        .exits(0)
        .json();
    result["steps"].as_array().unwrap().clone()
}

#[test]
fn they_are_those_that_gdb_sees_through_calls_recursion_and_a_fault() {
    for desk in Desk::both() {
        let seen = gdb::seen_natively(&desk);
        let result = desk
            .sweepbox(&format!(
                "step robot.c --seed check --move {FAULTY_MOVE} --json"
            ))
            .exits(1)
            .json();
        let steps = result["steps"].as_array().unwrap();
        let watched = gdb::watched("//= ");
        let stop = |step: &Value| {
            let (line, names) = watched.iter().find(|(line, _)| *line == line_of(step))?;
            Some(json!({"line": line, "values": among(&step["values"], names)}))
        };
        assert_eq!(
            Vec::from_iter(steps.iter().filter_map(stop)),
            seen.in_faulty_move,
            "{:?}",
            desk.compiler
        );

        let deepest = steps
            .iter()
            .max_by_key(|step| step["depth"].as_u64())
            .unwrap();
        assert_eq!(
            json!([deepest["function"], deepest["depth"]]),
            json!(["ways", 5])
        );
        assert_eq!(result["fault"]["kind"], "divided-by-zero");
        assert_eq!(
            among(&result["fault"]["values"], &gdb::watched("//! ")[0].1),
            seen.at_fault["values"]
        );
    }
}

#[test]
fn what_was_never_set_says_so_and_nothing_else_does() {
    let source = "int down(int n) {
        int later;
        later = n ? down(n - 1) : 0;
        return later;
    }
    int fdm(char **board) {
        unsigned char cell = 91, spare, cells[3];
        struct { int r, c; } at;
        cells[1] = cell, at.r = 4;
        for (int i = 0; i < 2; i++) {
            int twice = 2 * i;
            at.r += twice;
        }
        return down(60);
    }";
    for desk in Desk::both() {
        let steps = steps_of(&desk, "robot.c", source);
        let at = |line| steps.iter().filter(move |step| line_of(step) == line);
        let all_at = |line, name| {
            Value::from_iter(at(line).map(|step| among(&step["values"], &[name])[name].clone()))
        };
        assert_eq!(
            among(
                &at(14).next().unwrap()["values"],
                &["cell", "spare", "cells", "at", "i"]
            ),
            json!({"cell": "91", "spare": null, "cells": "{?, 91, ?}", "at": "{r = 6, c = ?}"})
        );
        assert_eq!(
            [all_at(11, "twice"), all_at(12, "twice")],
            [json!([null, null]), json!(["0", "2"])]
        );
        // The first 61 times that the line is reached are on the way down.
        assert_eq!(
            all_at(3, "later").as_array().unwrap()[..61],
            vec![Value::Null; 61]
        );
    }
}

#[test]
fn each_kind_of_c_is_shown_in_short() {
    let source = r#"#include <stdbool.h>
    #include <stdlib.h>
    struct node { short id; struct node *next; };
    int fdm(char **board) {
        static long long calls = -5;
        int n = 2, table[n][n + 1], *heap = calloc(40, sizeof *heap), *third = heap + 2, *gone = malloc(4);
        for (int i = 0; i < 6; i++) table[i / 3][i % 3] = heap[i] = i;
        struct node last = {2, NULL}, first = {1, &last};
        struct { unsigned low : 3; int high : 9; bool on; } bits = {5, -7, true};
        const char *name = "a\n\033b";
        char text[9] = "o·X", flags[3] = {0, 1, 0};
        float half = 0.5f;
        free(gone);
        return 0;
    }"#;
    let expected = json!({
        "calls": "-5",
        "table": "{{0, 1, 2}, {3, 4, 5}}",
        "heap": "→ {0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …} [40]",
        "third": "→ 2",
        "first": "{id = 1, next = → {id = 2, next = NULL}}",
        "bits": "{low = 5, high = -7, on = true}",
        "name": "→ {97, 10, 27, 98, 0}",
        "text": "\"o·X\"",
        "flags": "{0, 1, 0}",
        "half": "0.5",
    });
    let names = Vec::from_iter(expected.as_object().unwrap().keys().map(String::as_str));
    for desk in Desk::both() {
        let steps = steps_of(&desk, "robot.c", source);
        let values = &steps.last().unwrap()["values"];
        assert_eq!(among(values, &names), expected, "{:?}", desk.compiler);
        assert!(
            among(values, &["gone"])["gone"]
                .as_str()
                .unwrap()
                .starts_with("0x")
        );
    }
}

#[test]
fn cpp_shows_its_containers_and_steps_only_through_the_students_own_code() {
    let source = r#"#include <array>
    #include <queue>
    #include <string>
    #include <vector>
    struct Base { int id = 7; };
    struct Plan : Base {
        std::vector<int> stops;
        int last() const { return stops.back(); }
    };
    int fdm(char **board) {
        Plan plan;
        plan.stops = {4, 5};
        std::vector<std::vector<int>> rows(2, std::vector<int>(2, 9));
        std::vector<bool> seen = {true, false};
        std::queue<std::pair<int, int>> open;
        for (int i = 0; i < 1100; i++) open.push({i, -i});
        while (open.size() > 1) open.pop();
        std::string brief = "up", lengthy(12, 'a');
        std::array<int, 2> ends = {1, 2};
        int &end = ends[1];
        auto twice = [&](int n) { return n * end; };
        return twice(plan.last()) % 4;
    }"#;
    let expected = json!({
        "plan": "{id = 7, stops = {4, 5}}",
        "rows": "{{9, 9}, {9, 9}}",
        "seen": "{true, false}",
        "open": "{{first = 1099, second = -1099}}",
        "brief": "\"up\"",
        "lengthy": "\"aaaaaaaaaaaa\"",
        "ends": "{1, 2}",
        "end": "2",
    });
    let names = Vec::from_iter(expected.as_object().unwrap().keys().map(String::as_str));
    for desk in Desk::both() {
        let steps = steps_of(&desk, "robot.cpp", source);
        let values = &steps.iter().find(|step| line_of(step) == 22).unwrap()["values"];
        assert_eq!(among(values, &names), expected, "{:?}", desk.compiler);
        let mut functions =
            Vec::from_iter(steps.iter().map(|step| step["function"].as_str().unwrap()));
        functions.dedup();
        assert_eq!(functions, ["fdm", "last", "operator()"]);
    }
}

#[test]
fn a_strategy_of_several_files_is_stepped_in_a_game_of_ones_own() {
    let desk = Desk::with(Compiler::Pinned);
    desk.write("snake.game", crate::support::games::packed_example("snake"));
    desk.write(
        "mine/ways.h",
        "static int way_at(int turn) {\n  return turn % 2 + 1;\n}\n",
    );
    desk.write(
        "mine/snake.c",
        "#include \"ways.h\"\nint turn;\nint fdm(char **board) {\n  return way_at(turn++);\n}\n",
    );
    let result = desk
        .sweepbox("step mine --game snake.game --seed s --move 2 --json")
        .exits(0)
        .json();
    let step = &result["steps"][1];
    assert_eq!(
        json!([step["place"], step["values"], result["answer"]]),
        json!(["ways.h:2", [{"name": "turn", "value": "1"}], 2])
    );
}

#[test]
fn a_name_means_what_it_does_at_that_line() {
    let desk = Desk::with(Compiler::Pinned);
    desk.write("two/a.cpp", "static int count = 111;\nint share();\nint fdm(char **board) { return count++ + share(); }");
    desk.write(
        "two/b.cpp",
        "const int N = 2;\nstatic int count = 5;\nint cells[3] = {7, 8, 9};\nstruct A { static int size; };\nint A::size = 1;\nnamespace b { int size = 2; }
         int share() { return cells[N] + count++ + A::size + b::size; }",
    );
    let result = desk
        .sweepbox("step two fill.txt --move 1 --json")
        .exits(0)
        .json();
    let names = ["count", "N", "cells[N]", "size", "A::size", "b::size"];
    let expected = json!({"count": "5", "N": "2", "cells[N]": "9", "A::size": "1", "b::size": "2"});
    assert_eq!(among(&result["steps"][1]["values"], &names), expected);
}

#[test]
fn a_variable_of_a_loop_is_unset_in_each_round_unless_the_move_depends_on_what_it_keeps() {
    let desk = Desk::new();
    for (condition, before) in [
        ("k >= 0", json!([null, null, null])),
        ("k == 0", json!([null, "1", "2"])),
    ] {
        let source = format!(
            "int fdm(char **board) {{\nint best = 0;\nfor (int k = 0; k < 3; k++) {{\nint score;\nif ({condition}) score = 1;\nscore += k;\nif (score < 9) best = score;\n}}\nreturn best;\n}}"
        );
        let steps = steps_of(&desk, "robot.c", &source);
        let rounds = steps.iter().filter(|step| line_of(step) == 5);
        assert_eq!(
            Value::from_iter(
                rounds.map(|step| among(&step["values"], &["score"])["score"].clone())
            ),
            before
        );
    }
}
