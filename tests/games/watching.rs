//! Replays, the terminal's viewer and the page, in a custom game.

use crate::support::games::answering;
use crate::support::tmux::Terminal;
use crate::support::{Desk, Ran, assert_has, project};

const LOOK: &str = r##"move_names = ["rest", { en = "<b>hop</b>", es = "salto" }]
[cells]
"#" = { name = "<img src=x>", colour = "red", shape = "circle" }
"o" = { name = { en = "seed", es = "semilla" }, colour = "#00ff00", shape = "circle" }
"*" = { name = "apple", emoji = "🍎" }
"##;

/// With `one.json`, of the starter, and `two.json`.
fn with_replays() -> Desk {
    let desk = Desk::with_counting_game();
    desk.write_game(
        "board[1][0] = 'o'; board[1][1] = '*'; board[1][2] = 27;",
        "referee_score(move); board[0][referee_random() % BOARD_COLS] = '#';",
    );
    desk.append("g/game.toml", LOOK);
    desk.shell("sweepbox run starter --game g --seed secret-seed --replay one.json; sweepbox run five --game g --seed secret-seed --replay two.json").exits(0);
    desk
}

#[test]
fn a_replay_opens_and_is_verified_with_nothing_else_at_hand() {
    let desk = with_replays();
    let frames = desk
        .sweepbox("run starter --game g --seed secret-seed --frames")
        .exits(0)
        .stdout;
    assert!(!desk.read("two.json").contains("secret-seed") && !frames.contains('\x1b'));

    let elsewhere = Desk::new();
    elsewhere.write("one.json", desk.bytes("one.json"));
    assert_eq!(
        elsewhere
            .sweepbox("replay one.json --frames")
            .exits(0)
            .stdout,
        frames
    );
    elsewhere.write("same.c", answering(1));
    elsewhere.write("other.c", answering(40));
    elsewhere
        .sweepbox("replay one.json --verify same.c")
        .exits(0);
    elsewhere
        .sweepbox("replay one.json --verify other.c")
        .exits(1)
        .says(&["returns 1", "returns 40"]);
    elsewhere.write(
        "edited.json",
        desk.read("one.json")
            .replace("\"answers\":[1", "\"answers\":[2"),
    );
    elsewhere
        .sweepbox("replay edited.json")
        .exits(2)
        .says(&["edited.json"]);
}

#[test]
fn a_replay_belongs_to_its_match_and_its_referee() {
    let desk = with_replays();
    desk.sweepbox("replay one.json two.json")
        .exits(0)
        .says(&["10 points", "50 points"]);
    desk.sweepbox("replay one.json --verify g/starter.c --game g")
        .exits(0);
    desk.shell("sweepbox run five --game g --seed another --replay other.json; sweepbox run eager --replay robot.json").exits(0);
    for other in ["other.json", "robot.json"] {
        desk.sweepbox(&format!("replay one.json {other}"))
            .exits(2)
            .says(&["not the same match"]);
    }
    desk.write_game("", "referee_score(move);");
    desk.sweepbox("replay one.json --verify g/starter.c --game g")
        .exits(2)
        .says(&["was not refereed by g"]);
}

#[test]
fn the_terminal_draws_the_look_with_a_legend_and_never_by_colour_alone() {
    let desk = with_replays();
    let terminal = Terminal::run(&desk, "NO_COLOR=1 sweepbox replay one.json --speed 0.1");
    let screen = terminal.shows(&[
        "move 0/10",
        "fdm returned 1: <b>hop</b>",
        "●o🍎",
        "␛",
        "●o seed 'o'",
        "●# <img src=x> '#'",
    ]);
    assert!(!screen.contains("wasted"), "{screen}");
    terminal
        .press("End")
        .shows(&["score 10", "●#●#●#", "the end"]);
    terminal.press("q").ends_restored(0);
}

#[test]
fn a_board_too_large_for_the_terminal_is_shown_where_it_changes() {
    let desk = Desk::with_counting_game();
    desk.write_game("", "board[60][62] = '@';");
    desk.write(
        "g/game.toml",
        "name = 'x'\nrows = 64\ncols = 64\nmoves = 9\n",
    );
    desk.sweepbox("run starter --game g --replay big.json")
        .exits(0);
    let terminal = Terminal::run(&desk, "sweepbox replay big.json big.json --speed 0.1");
    terminal.shows(&["move 0/9", " 0 . . .", "only a part of 64x64 fits"]);
    terminal.press("End").shows(&["60 . . .", ". @ .", "62"]);
}

#[test]
fn the_page_and_the_picture_draw_the_look_and_its_text_stays_text() {
    let desk = with_replays();
    desk.sweepbox("replay one.json two.json --html two.html --svg two.svg")
        .exits(0);
    let picture = desk.read("two.svg");
    assert_has(&picture, &["🍎", "fill=\"#00ff00\"", ">#</text>", "␛"]);
    let script = project("tests/browser/game-page.js");
    Ran::of(desk.command("node").arg(script).arg(desk.path("two.html"))).exits(0);
}
