//! A game's folder, and `game check`.

use crate::support::games::{answering, referee};
use crate::support::{Desk, commands_of, project};

const HEAD: &str = "name = \"Count\"\nrows = 2\ncols = 3\nmoves = 10\n";

#[test]
fn the_commands_and_the_game_of_the_manual_work() {
    let desk = Desk::new();
    desk.shell(&commands_of("own-game.md"))
        .exits(0)
        .says(&["The game is ready for a class.", "It will be accepted."]);
    assert_eq!(desk.read("marks/gradebook.csv").lines().count(), 2);

    let page = std::fs::read_to_string(project("docs/own-game.md")).unwrap();
    let block = |kind: &str, nth| {
        page.split(&format!("```{kind}\n"))
            .nth(nth)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
    };
    desk.write("g/referee.c", block("c", 1));
    desk.write("g/game.toml", block("toml", 1));
    desk.sweepbox("game check g")
        .exits(0)
        .says(&["Shells has 1 row, 8 columns"]);
    desk.write("rubric.toml", block("toml", 2));
    desk.sweepbox("check mine --rubric rubric.toml")
        .exits(0)
        .says(&["this mean gets a mark of 2,"]);
}

#[test]
fn a_mistake_in_the_description_is_named_with_its_place_and_its_fix() {
    let desk = Desk::with_counting_game();
    for (text, parts) in [
        (
            HEAD.replace("rows = 2", "rows = 65"),
            &["game.toml, line 2", "from 1 to 64"][..],
        ),
        (
            HEAD.replace("rows", "rwos"),
            &["game.toml, line 2", "`rwos`", "rows"],
        ),
        (
            HEAD.replace("moves = 10\n", ""),
            &["game.toml", "`moves` is missing"],
        ),
        (
            HEAD.replace("\"Count\"", "Count"),
            &["game.toml, line 1", "not valid TOML"],
        ),
        (
            HEAD.replace("Count", "\\u001b[2J"),
            &["game.toml, line 1", "on one line"],
        ),
        (
            HEAD.replace("rows", "rwos") + "[cells]\nab = 1",
            &["game.toml, line 2"],
        ),
        (
            HEAD.replace("\"Count\"", "{ sp = 'x' }"),
            &["line 1", "`sp`"],
        ),
        (HEAD.to_owned() + "ROWS = 3", &["`rows` is given twice"]),
        (
            HEAD.to_owned() + "scale = [[0, 0], ['six', 9]]",
            &["game.toml, line 5", "five, starter"],
        ),
        (
            HEAD.to_owned() + "[cells]\nmatches = 5",
            &["game.toml, line 6", "goes above [cells]"],
        ),
        (
            HEAD.to_owned() + "[cells]\n'#' = { colour = 'url(x)' }",
            &["game.toml, line 6", "#3b82f6"],
        ),
        (
            HEAD.to_owned() + "[cells]\n'#' = { shape = 'blob' }",
            &["game.toml, line 6", "circle"],
        ),
        (
            HEAD.to_owned() + "[cells]\n'#' = { emoji = '<script>' }",
            &["game.toml, line 6", "one emoji"],
        ),
        (" ".repeat(70_000), &["game.toml", "64 KiB"]),
    ] {
        desk.write("g/game.toml", &text);
        let ran = desk
            .sweepbox("game check g")
            .exits(2)
            .says(parts)
            .says(&["hint: "]);
        assert!(!ran.stderr.contains('\x1b'), "{text}");
    }
}

#[test]
fn a_description_is_read_as_people_save_it() {
    let desk = Desk::with_counting_game();
    let pack = || desk.sweepbox("game pack g -o out.game").exits(0);
    let played = || {
        desk.sweepbox("run starter --game g --seed s")
            .exits(0)
            .stdout
    };
    let clean = played();
    let in_utf16 = [0xFEFF]
        .into_iter()
        .chain(HEAD.encode_utf16())
        .flat_map(u16::to_le_bytes);
    for saved in [
        format!("\u{feff}{}", HEAD.replace('\n', "\r\n\r\n")).into_bytes(),
        HEAD.replace("\"Count\"", "“Count”")
            .replace(' ', "\u{a0}")
            .into(),
        HEAD.replace("rows = 2", "Rows = '2'").into(),
        in_utf16.collect(),
    ] {
        desk.write("g/game.toml", saved);
        assert_eq!(played(), clean);
    }
    desk.shell(
        "mv g/game.toml g/Game.TOML; mv g/referee.c g/Referee.c; mv g/baselines g/Baselines",
    )
    .exits(0);
    pack();
    desk.sweepbox("run five --game g/Game.TOML --seed s")
        .exits(0)
        .says(&["50 points"]);
}

#[test]
fn a_folder_that_lacks_a_part_or_has_one_twice_is_refused() {
    for (change, parts) in [
        (
            "rm g/game.toml",
            &["has no game.toml", "sweepbox game new"][..],
        ),
        ("rm g/referee.c", &["has no referee"]),
        ("touch g/referee.wasm", &["g/referee.c and g/referee.wasm"]),
        ("cp g/starter.c g/baselines/Starter.c", &["the same part"]),
        ("touch 'g/baselines/my best.c'", &["my best.c", "rename it"]),
        (
            "touch g/baselines/best.py",
            &["best.py is neither source nor a module"],
        ),
        ("touch g/rules.spanish.md", &["rules.es.md"]),
        (
            "sed -i /referee_start/d g/referee.c",
            &["g/referee.c cannot be used", "referee_start"],
        ),
        (
            "sed -i s/referee_move/referee_mov/ g/referee.c",
            &["g/referee.c cannot be used", "referee_move"],
        ),
        (
            "rm g/referee.c; echo text >g/referee.wasm",
            &["the referee of g/referee.wasm cannot be used"],
        ),
    ] {
        let desk = Desk::with_counting_game();
        desk.shell(change).exits(0);
        desk.sweepbox("game pack g").exits(2).says(parts);
        assert!(!desk.path("count.game").exists());
    }
}

#[test]
fn a_stale_copy_of_a_header_gives_way_to_the_games_size() {
    let desk = Desk::new();
    desk.write_game("", "referee_score(100 * BOARD_COLS + move); referee_end();");
    desk.shell(&format!(
        "cp '{}' g",
        project("guest-sdk/include/sweepbox-referee.h").display()
    ))
    .exits(0);
    desk.sweepbox("new . --game g").exits(0);
    desk.write("g/game.toml", HEAD.replace("cols = 3", "cols = 5"));
    assert_eq!(
        desk.play_in_game("#include \"sweepbox.h\"\nint fdm(char **b) { return BOARD_COLS; }")["score"],
        505
    );
}

#[test]
fn check_finds_what_only_odd_moves_bring_out_of_a_referee() {
    for desk in Desk::both() {
        desk.write("g/starter.c", answering(1));
        for (on_move, parts) in [
            (
                "static const int step[4] = {1, 2, 3, 4}; referee_score(step[move] & 1);",
                &[
                    "for which fdm returned -1",
                    "`move` is whatever fdm returned",
                ][..],
            ),
            (
                "if (move >= 0 && move <= BOARD_ROWS) board[move][0] = 'x';",
                &["row 2 is off the board"],
            ),
            (
                "int gain; if (move == 1) gain = 1; else if (move == 2) gain = 2; referee_score(gain & 7);",
                &["given a value"],
            ),
            (
                "if (move > 1000) referee_score(move / (move - 1000000));",
                &["the referee divided by zero"],
            ),
        ] {
            desk.write_game("", on_move);
            desk.sweepbox("game check g")
                .exits(2)
                .says(parts)
                .says(&["referee.c:4", "not ready for a class"]);
        }
    }
}

#[test]
fn check_finds_a_rust_referee_that_panics() {
    let desk = Desk::new();
    desk.sweepbox("game new g --example mines").exits(0);
    let careless = desk
        .read("g/referee.rs")
        .replace("board.get(row, col)?", "board[(row, col)]");
    desk.write("g/referee.rs", careless);
    desk.sweepbox("game check g")
        .exits(2)
        .says(&["the referee aborted with a panic", "referee.rs:"]);
}

#[test]
fn check_finds_a_starter_or_a_baseline_that_would_not_play() {
    let desk = Desk::with_counting_game();
    // It builds in the author's folder, and would not in a student's.
    desk.write("g/shared.h", "#define ANSWER 1\n");
    desk.write(
        "g/starter.c",
        "#include \"shared.h\"\nint fdm(char **b) { return ANSWER; }",
    );
    desk.sweepbox("game check g")
        .exits(2)
        .says(&["g/starter.c cannot be used by itself", "shared.h"]);

    desk.write("g/starter.c", answering(1));
    desk.write(
        "g/baselines/five.c",
        "int fdm(char **b) { __builtin_trap(); }",
    );
    desk.write(
        "g/referee.c",
        referee("", "referee_score(referee_random() % 2);"),
    );
    desk.sweepbox("game check g")
        .exits(2)
        .says(&["the baseline five fails in match 1"]);
}

#[test]
fn check_warns_of_what_makes_marks_unfair_and_ends_with_a_scale() {
    let desk = Desk::with_counting_game();
    desk.write_game(
        "",
        "if (move >= 0 && move <= 9) referee_score(move + referee_random() % 20);",
    );
    desk.write("g/baselines/twin.c", answering(5));
    let ran = desk.sweepbox("game check g").exits(0).says(&[
        "luck cannot tell five and twin apart",
        "a fair mark needs about",
    ]);
    let scale = ran.stdout.lines().last().unwrap();
    assert!(
        scale.starts_with(r#"scale = [[0, 0], ["starter", 2], ["five", 7], ["#),
        "{scale}"
    );

    let needed = ran
        .stdout
        .split('`')
        .find(|part| part.starts_with("matches = "))
        .unwrap();
    desk.append("g/game.toml", &format!("{scale}\n{needed}\n"));
    desk.shell("rm g/baselines/twin.c").exits(0);
    desk.sweepbox("game check g")
        .exits(0)
        .says(&["The game is ready for a class."]);

    desk.write(
        "g/game.toml",
        HEAD.to_owned() + "scale = [['five', 1], ['starter', 9]]",
    );
    desk.sweepbox("game check g")
        .exits(2)
        .says(&["do not rise: five = "]);

    desk.write_game("referee_score(99);", "referee_score(move == 5 ? 1 : -1);");
    desk.sweepbox("game check g")
        .exits(0)
        .says(&["never calls referee_random", "the score can fall"]);
}

#[test]
fn game_new_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("g/referee.c", "mine");
    desk.sweepbox("game new g").exits(2).says(&["g/referee.c"]);
    assert!(desk.read("g/referee.c") == "mine" && !desk.path("g/game.toml").exists());
}

#[test]
fn check_tries_odd_moves_however_long_the_baselines_matches_take() {
    let desk = Desk::with_counting_game();
    let slow = "if (move == 1 || move == 5) for (volatile int i = 0; i < 12000000; i++);";
    desk.write_game(
        "",
        &format!("{slow} static int seen[6]; if (move >= 0 && move <= 256) seen[move]++;"),
    );
    desk.sweepbox("game check g")
        .exits(2)
        .says(&["past the end", "referee.c:4"]);
}
