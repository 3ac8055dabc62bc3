//! The labels that a strategy puts on cells, and the codes that it prints.

use crate::support::games::packed_example;
use crate::support::tmux::Terminal;
use crate::support::{Desk, project};
use serde_json::json;

fn desk_with(body: &str) -> Desk {
    let desk = Desk::new();
    let source = format!(
        "#include <stdio.h>\n#include \"sweepbox.h\"\nint turn;\ndir_t fdm(char **board) {{ turn++; {body} return DIR_RIGHT; }}"
    );
    desk.write("robot.c", source);
    desk
}

const MARKING: &str = r#"if (turn == 2) {
    sweepbox_mark(1, 2, "old"); sweepbox_mark(1, 2, "goal"); sweepbox_mark(3, 4, "12"); sweepbox_mark(5, 5, 0);
    sweepbox_mark(6, 0, "\033[31m</svg>\n<b>and much more"); sweepbox_mark(15, 0, "off"); sweepbox_mark(0, -1, "off");
}"#;

#[test]
fn marks_are_of_one_move_stay_text_and_are_kept_in_a_replay() {
    let desk = desk_with(MARKING);
    let mark = |row, col, text| json!({"move": 2, "row": row, "col": col, "text": text});
    let marks = json!([
        mark(1, 2, "goal"),
        mark(3, 4, "12"),
        mark(5, 5, ""),
        mark(6, 0, "</svg> <b>and mu")
    ]);
    assert_eq!(desk.play("robot.c --replay r.json")["marks"], marks);
    desk.sweepbox("replay r.json --frames")
        .says(&["marked: 1,2 goal  ·  3,4 12  ·  5,5  ·  6,0 </svg>"]);
    assert_eq!(desk.play("robot.c --native")["marks"], json!([]));

    let terminal = Terminal::run(&desk, "sweepbox replay r.json");
    let screen = terminal.shows(&["space"])
        + &terminal
            .press("Home Right")
            .shows(&[" 1 · · og", " 3 · · · · 12·", "marked: 1,2 goal"]);
    assert!(!screen.contains('\x1b'));
    assert!(!terminal.press("Right").shows(&["move 2/"]).contains("goal"));

    desk.sweepbox("replay r.json --html marks.html").exits(0);
    let script = project("tests/browser/marks.js");
    desk.shell(&format!("node '{}' \"$PWD/marks.html\"", script.display()))
        .exits(0);

    desk.write(
        "edited.json",
        desk.read("r.json").replace(r#""row":6"#, r#""row":60"#),
    );
    desk.sweepbox("replay edited.json")
        .exits(2)
        .says(&["its marks"]);
}

#[test]
fn marks_cost_fuel_by_the_byte_and_are_bounded() {
    let fuel = |bytes: usize| {
        let body = format!(
            "static char text[600]; if (turn == 1) sweepbox_mark_bytes(0, 0, text, {bytes});"
        );
        let result = desk_with(&body).play("robot.c");
        result["fuel"]["total"].as_u64().unwrap()
    };
    assert_eq!(fuel(501) - fuel(1), 500);

    let desk = desk_with(
        r#"for (int i = 0; i < 225; i++) sweepbox_mark(i / 15, i % 15, "\xe2\x80\xae\xe2\x80\xae\"\"\"");"#,
    );
    let result = desk.play("robot.c --replay r.json");
    assert_eq!(
        json!([
            result["marks"].as_array().unwrap().len(),
            result["marks_dropped"]
        ]),
        json!([100_000, 125_000])
    );
    desk.sweepbox("replay r.json")
        .exits(0)
        .says(&["none after move 445"]);
}

#[test]
fn a_game_of_ones_own_has_marks_too() {
    let desk = desk_with(
        r#"sweepbox_mark(BOARD_ROWS - 1, 0, "in"); sweepbox_mark(BOARD_ROWS, 0, "out");"#,
    );
    desk.write("snake.game", packed_example("snake"));
    let result = desk
        .sweepbox("run robot.c --game snake.game --seed s --json --replay r.json")
        .json();
    let marks = result["marks"].as_array().unwrap();
    assert!(
        marks.iter().all(|mark| mark["text"] == "in") && result["moves"] == marks.len(),
        "{result}"
    );
    let row = format!("{:>2} ", marks[0]["row"].to_string());
    let screen = Terminal::run(&desk, "sweepbox replay r.json --speed 0.1").shows(&["space"]);
    let cell = screen
        .lines()
        .find_map(|line| line.strip_prefix(&row))
        .unwrap();
    assert!(cell.chars().take(2).any(|c| c == 'i'), "{screen}");
}

#[test]
fn colour_and_cursor_codes_are_dropped() {
    let desk =
        desk_with(r#"if (turn == 1) printf("\033[2J\033[H\033[1;32mrobot\033[0m starts\a\n");"#);
    for flags in ["", "--native"] {
        assert_eq!(
            desk.play(&format!("robot.c {flags}"))["output"][0]["text"],
            "robot starts\n"
        );
        desk.sweepbox(&format!("run robot.c fill.txt {flags}"))
            .says(&["   1 | robot starts\n"]);
    }
}

#[test]
fn a_header_from_before_marks_is_named_as_the_cause() {
    let desk = desk_with(r#"sweepbox_mark(0, 0, "here");"#);
    desk.write("sweepbox.h", "typedef enum { DIR_UP, DIR_RIGHT } dir_t;");
    desk.sweepbox("build robot.c")
        .exits(1)
        .says(&["an older copy of that file, delete the copy"]);
    desk.shell("rm sweepbox.h; sweepbox build robot.c").exits(0);
}
