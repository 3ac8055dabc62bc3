//! The viewer, in a real terminal.

use crate::support::guests::at_move_four;
use crate::support::tmux::Terminal;
use crate::support::{Desk, assert_has, eventually};

#[test]
fn a_match_is_painted_to_its_end_and_leaves_the_result() {
    let desk = Desk::new();
    let score = desk.play("eager")["score"].clone();
    let screen = Terminal::run(&desk, "sweepbox run eager fill.txt --speed 2000").ends_restored(0);
    assert_has(
        &screen,
        &[
            &format!("eager finished the match with {score} points"),
            "· · ·",
        ],
    );
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    let desk = Desk::new();
    let terminal = Terminal::run(&desk, "sweepbox run eager fill.txt --speed 1");
    terminal.shows(&["score 0", "playing", "X", "o"]);
    terminal.press("C-c").ends_restored(130);

    let desk = Desk::new();
    let terminal = Terminal::run(
        &desk,
        "bash -c 'echo $$ > pid; exec sweepbox run eager fill.txt --speed 1'",
    );
    terminal.shows(&["playing"]);
    desk.shell("kill $(cat pid)").exits(0);
    terminal.ends_restored(130);
}

#[test]
fn colour_is_left_out_on_request() {
    for (setting, coloured) in [("", true), ("NO_COLOR=1", false)] {
        let desk = Desk::new();
        let terminal = Terminal::run(
            &desk,
            &format!("{setting} sweepbox run eager fill.txt --speed 1"),
        );
        terminal.shows(&["o*"]);
        assert_eq!(
            terminal
                .tmux(&["capture-pane", "-pe"])
                .contains("\x1b[38;5;"),
            coloured
        );
    }
}

#[test]
fn the_viewer_answers_while_a_strategy_hangs() {
    let desk = Desk::new();
    desk.write("s.wasm", at_move_four("", "(loop (br 0))"));
    let terminal = Terminal::run(
        &desk,
        "sweepbox run s.wasm fill.txt --fuel 1e18 --fuel-per-move 1e18",
    );
    terminal.shows(&["move 3/1000", "thinking", "score 10"]);
    terminal
        .press("Left")
        .shows(&["move 2/1000", "paused", "score 0"]);
    let playing = desk.processes();
    terminal.press("C-c").ends_restored(130);
    // The runner and its worker are gone, and the session has started a `sleep`.
    eventually(|| {
        (desk.processes() < playing)
            .then_some(())
            .ok_or("the worker's end".into())
    });
}

#[test]
fn closing_the_terminal_ends_the_viewer() {
    let desk = Desk::new();
    Terminal::run(&desk, "sweepbox run eager fill.txt --speed 1").shows(&["playing"]);
    eventually(|| {
        (desk.processes() == 0)
            .then_some(())
            .ok_or("no process".into())
    });
}
