//! `step` in a real terminal.

use super::gdb::{self, FAULTY_MOVE};
use crate::support::Desk;
use crate::support::tmux::Terminal;
use serde_json::Value;

/// Waits until the screen has the line and the values of `stop`.
fn shows(terminal: &Terminal<'_>, stop: &Value) {
    let values = stop["values"].as_object().unwrap().iter();
    let mut parts =
        Vec::from_iter(values.map(|(name, value)| format!("{name} = {}", value.as_str().unwrap())));
    parts.push(format!(">{:>4} ", stop["line"].to_string()));
    terminal.shows(&Vec::from_iter(parts.iter().map(String::as_str)));
}

#[test]
fn it_goes_forwards_and_back_through_calls_recursion_and_a_fault() {
    let desk = Desk::new();
    let seen = gdb::seen_natively(&desk);
    let terminal = Terminal::run(
        &desk,
        &format!("sweepbox step robot.c --seed check --move {FAULTY_MOVE}"),
    );
    terminal.shows(&[
        "move 3, step 1 of",
        "fdm robot.c:24",
        " 0 X · ·",
        "count was never set",
    ]);
    terminal
        .press("s s")
        .shows(&["last_piece robot.c:14 ← fdm robot.c:25"]);
    terminal.press("Left n").shows(&["fdm robot.c:26"]);
    terminal.press("Home");
    for stop in &seen.in_faulty_move {
        let digits = Vec::from_iter(stop["line"].to_string().chars().map(String::from)).join(" ");
        shows(terminal.press(&format!("l {digits} Enter")), stop);
    }
    terminal
        .press("l 7 Enter")
        .shows(&["no later step is on line 7"]);
    terminal.press("Tab").shows(&["  near ─", " 6 "]);

    terminal.press("End").shows(&["3 more", "count = 4"]);
    terminal.press("PageDown").shows(&["turn = 3"]);
    terminal.tmux(&["resize-window", "-x", "100", "-y", "40"]);
    shows(&terminal, &seen.at_fault);
    terminal.shows(&["Stopped at move 3: the strategy divided by zero", "turn 3"]);
    shows(
        terminal.press("Left Left"),
        seen.in_faulty_move.last().unwrap(),
    );
    terminal
        .press("Home l 8 Enter")
        .shows(&["ways robot.c:8 ← ways robot.c:9 ← ways robot.c:9"]);
    terminal.press("q").ends_restored(1);
}
