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

#[test]
fn a_board_is_shown_with_what_fdm_made_of_it() {
    let desk = Desk::new();
    let source = "#include <stdio.h>\nint n;\nint fdm(char **b) {\n\
                  printf(\"I am at %d\\n\", n); return n++ < 2 ? 1 : 9; }";
    desk.write("robot.c", source);
    let terminal = Terminal::run(&desk, "sweepbox run robot.c fill.txt --speed 1");
    terminal.shows(&["playing"]);
    terminal.press("Home Right").shows(&[
        " 0 + X ",
        "move 2 sees this board",
        "fdm returned 1: right",
        "I am at 1",
        "overlap 0  left 50",
    ]);
    terminal
        .press("w")
        .shows(&["fdm returned 9: no direction", "I am at 2"]);
    terminal.press("q").ends_restored(0);
    let history = terminal.tmux(&["capture-pane", "-p", "-S", "-"]);
    assert_has(&history, &["990 earlier lines", "I am at 999"]);
    assert!(history.lines().count() < 60, "{history}");
}

#[test]
fn the_viewer_stays_at_a_fault_with_the_warnings_in_sight() {
    let desk = Desk::new();
    let source = "int n = 3;\nint fdm(char **b) {\n  if (n = n - 1) return 1;\n  return 9 / (b[0][15] + n);\n}";
    desk.write("robot.c", source);
    let terminal = Terminal::run(&desk, "sweepbox run robot.c fill.txt --debug --speed 2000");
    let at_the_fault = [
        "Stopped at move 3",
        "fdm at robot.c:4",
        "it failed",
        "compiler warning",
    ];
    terminal.shows(&at_the_fault);
    terminal.press("Left").shows(&["fdm returned 1"]);
    terminal.press("f").shows(&at_the_fault);
    let screen = terminal.press("q").ends_restored(1);
    assert_has(&screen, &["divided by zero", "robot.c:3:9: warning"]);
}

#[test]
fn two_strategies_are_painted_side_by_side() {
    let desk = Desk::new();
    let [left, right] = ["random", "eager"].map(|name| desk.play(name)["score"].as_i64().unwrap());
    let terminal = Terminal::run(&desk, "sweepbox run random fill.txt --vs eager --speed 1");
    terminal.shows(&["random", "eager", "playing"]);
    eventually(|| {
        let screen = terminal.press("End").shows(&[]);
        screen
            .contains("move 1000/1000")
            .then_some(())
            .ok_or(screen)
    });
    terminal.shows(&[
        &format!("score {left}  random"),
        &format!("score {right}  eager"),
        &format!("right leads by {}", right - left),
    ]);
    let screen = terminal.press("q").ends_restored(0);
    assert_has(&screen, &[&format!("{} points behind eager", right - left)]);
}

#[test]
fn each_save_plays_again_on_the_same_fill() {
    let desk = Desk::new();
    desk.copy("tests/guests/nearest.c");
    desk.write("robot.c", "#include \"brain.h\"");
    desk.write("brain.h", "int fdm(char **b) { return 1; }");
    let terminal = Terminal::run(
        &desk,
        "trap : INT; sweepbox run robot.c --watch; echo ended by $?",
    );
    let screen = terminal.shows(&["finished the match", "Save the file"]);
    let seed = screen
        .split_whitespace()
        .find(|word| word.len() == 32)
        .unwrap();
    let score = |file| {
        let result = desk
            .sweepbox(&format!("run {file} --seed {seed} --json"))
            .json();
        result["score"].as_i64().unwrap()
    };
    let before = score("robot.c");
    let after = score("nearest.c");

    desk.write("brain.h", "int fdm(char **b) { return 1 }");
    terminal.shows(&["expected ';'"]);
    // As editors save: by writing another file, and renaming it.
    desk.shell("cp nearest.c .new; mv .new brain.h").exits(0);
    terminal.shows(&[&format!("+{}, from {before} to {after}", after - before)]);
    desk.write("robot.c", "#include \"brain.h\"\n");
    terminal.shows(&[&format!("+0, from {after} to {after}")]);
    terminal.press("C-c").shows(&["ended by 130"]);
}
