//! Recording a match, and all that is done with the recording.

use crate::support::tmux::Terminal;
use crate::support::{Desk, Ran, assert_has, project};
use serde_json::{Value, json};

/// `good.json` is eager's 4130 points. `bad.json` wastes every other move, prints, and traps at move 30.
fn with_replays() -> Desk {
    let desk = Desk::new();
    let source = r#"#include <stdio.h>
        int n;
        int fdm(char **b) { printf("</script><img src=x onerror=alert(1)>\033[2J %d\n", ++n); return 30 / (30 - n) && n % 2 ? 7 : 2; }"#;
    desk.write("<img src=x>.c", source);
    desk.sweepbox("run eager fill.txt --replay good.json")
        .exits(0);
    desk.shell("sweepbox run '<img src=x>.c' fill.txt --replay bad.json")
        .exits(1);
    desk
}

#[test]
fn a_replay_shows_what_the_run_showed_and_stands_alone() {
    let desk = with_replays();
    let live = desk
        .shell("sweepbox run '<img src=x>.c' fill.txt --frames")
        .stdout;
    desk.shell("rm fill.txt *.c").exits(0);
    assert_eq!(
        desk.sweepbox("replay bad.json --frames").exits(0).stdout,
        live.split_once("to see it again").unwrap().0
    );
    assert!(desk.bytes("good.json").len() < 10_000);
}

/// The file must never be recorded again: it is what holds the format.
#[test]
fn a_replay_of_the_first_format_opens_whole() {
    let desk = Desk::new();
    desk.copy("tests/stored/replay-1.json");
    desk.sweepbox("replay replay-1.json --frames")
        .exits(0)
        .says(&[
            "move 3, score 10\n",
            "   2 | move 2: ñ\n",
            "kept.c did not finish the match. It keeps its 10 points.",
            "no direction at all): 1 of 4.",
            "of the 5 million allowed.\nIts hardest move",
            "Stopped at move 5: the strategy divided by zero",
            "fdm at kept.c:5",
        ]);
}

#[test]
fn an_edited_or_cut_file_is_a_clear_error() {
    let desk = with_replays();
    let good: Value = serde_json::from_str(&desk.read("good.json")).unwrap();
    let directions = good["directions"].as_str().unwrap();
    for (place, value, says) in [
        (
            "/result/score",
            json!(5000),
            "it says 5000 points, but its moves give 4130",
        ),
        (
            "/directions",
            json!(directions[..999]),
            "does not fit its 999 moves",
        ),
        (
            "/directions",
            json!(directions.replacen("21", "12", 1)),
            "checksum",
        ),
        (
            "/directions",
            json!(directions.replace('2', "é")),
            "its directions are not",
        ),
        ("/fill/3", json!("1,1"), "line 4 of its fill"),
        ("/fuel/7", json!(u64::MAX), "its fuel does not fit"),
        ("/fuel/7", json!(1), "their fuel"),
        ("/limits/time_limit", json!(-1), "out of range"),
        ("/result/status", json!("trap"), "its result does not fit"),
        ("/version", json!(3), "newer sweepbox"),
        ("/format", json!("other"), "is not a replay"),
    ] {
        let mut edited = good.clone();
        *edited.pointer_mut(place).unwrap() = value;
        desk.write("edited.json", edited.to_string());
        desk.sweepbox("replay edited.json")
            .exits(2)
            .says(&["edited.json", says]);
    }
    desk.write("cut.json", &desk.bytes("good.json")[..3000]);
    desk.sweepbox("replay cut.json")
        .exits(2)
        .says(&["cut.json was edited or cut short"]);
    desk.write(
        "saved.json",
        format!("\u{feff}{good:#}").replace('\n', "\r\n"),
    );
    desk.sweepbox("replay saved.json")
        .exits(0)
        .says(&["4130 points"]);
}

#[test]
fn no_input_is_overwritten() {
    let desk = with_replays();
    desk.sweepbox("run eager --replay fill.txt")
        .exits(2)
        .says(&["is not a replay"]);
    desk.sweepbox("replay good.json --html good.json")
        .exits(2)
        .says(&["would be overwritten"]);
}

#[test]
fn verifying_names_the_first_move_that_differs() {
    let desk = with_replays();
    desk.sweepbox("replay good.json --verify eager")
        .exits(0)
        .says(&["the same 1000 moves, and 4130 points"]);
    desk.sweepbox("replay good.json --verify eager --fuel 1e6")
        .exits(1)
        .says(&["eager stops early (`out-of-fuel`)"]);
    desk.shell("sweepbox replay bad.json --verify '<img src=x>.c'")
        .exits(0);

    desk.write(
        "s.c",
        "int n; int fdm(char **b) { return ++n == 7 && sizeof(long) == 8 ? 2 : 1; }",
    );
    desk.sweepbox("run s.c fill.txt --replay s.json").exits(0);
    desk.sweepbox("replay s.json --verify s.c --native")
        .exits(1)
        .says(&["Move 7 is the first that differs: the replay goes right, and s.c goes down"]);
}

#[test]
fn two_replays_play_in_step_unless_their_fills_differ() {
    let desk = with_replays();
    desk.sweepbox("replay good.json bad.json --frames")
        .exits(0)
        .says(&[
            "move 3, score 10 to 0, gap +10",
            "move 1000, score 4130 to 0",
        ]);
    desk.sweepbox("run eager --seed other --replay other.json")
        .exits(0);
    desk.sweepbox("replay good.json other.json")
        .exits(2)
        .says(&["different fills, which part at drop 1"]);

    let terminal = Terminal::run(&desk, "sweepbox replay good.json bad.json");
    terminal.shows(&["playing"]);
    let screen =
        terminal
            .press("End")
            .shows(&["left leads by 4130", "score 4130", "Stopped at move 30"]);
    assert_eq!(screen.matches("X ").count(), 2);
}

#[test]
fn the_viewers_keys_work_and_it_adapts_to_the_window() {
    let desk = with_replays();
    let terminal = Terminal::run(&desk, "sweepbox replay bad.json --speed 1");
    terminal.shows(&["playing", "space pause", "q quit"]);
    terminal.press("Space").shows(&["paused"]);
    let screen = terminal
        .press("Home Right Right Right Left")
        .shows(&["move 2/1000", "alert(1)> 3"]);
    assert_has(
        &screen,
        &[" 0 + · · ", " 1 X · o*· ", "wasted 1", "fuel █░"],
    );
    terminal.press("w").shows(&["move 4/1000", "returned 7"]);
    terminal
        .press("g 2 1 BSpace 0 Enter")
        .shows(&["move 20/1000"]);
    terminal.press("+ + -").shows(&["2 moves/s"]);
    terminal
        .press("f")
        .shows(&["move 29/1000", "Stopped at move 30", "it failed"]);
    terminal
        .press("w")
        .shows(&["no wasted move after this one"]);

    for (columns, rows, shown) in [
        ("30", "10", "Enlarge the window"),
        ("40", "30", "Stopped at move 30"),
        ("120", "40", "move 30 sees this board"),
    ] {
        terminal.tmux(&["resize-window", "-x", columns, "-y", rows]);
        terminal.shows(&[shown]);
    }
    terminal.press("q").ends_restored(0);
}

#[test]
fn the_page_works_in_a_browser() {
    let desk = with_replays();
    desk.shell(
        "sweepbox replay good.json --html one.html; sweepbox replay good.json bad.json --html two.html",
    )
    .exits(0);
    assert!(desk.bytes("two.html").len() < 300_000);
    Ran::of(
        desk.command("node")
            .arg(project("tests/browser/page.js"))
            .arg(desk.path(""))
            .arg("4130"),
    )
    .exits(0);
}

#[test]
fn a_picture_shows_every_score_and_keeps_names_as_text() {
    let desk = with_replays();
    desk.sweepbox("replay good.json bad.json --svg m.svg")
        .exits(0);
    desk.shell(
        "python3 -c 'import xml.etree.ElementTree as x; print(*x.parse(\"m.svg\").getroot().itertext())'",
    )
    .exits(0)
    .says(&["4130", "<img src=x>.c"]);
}
