//! What the Rust SDK and `sweepbox.h` offer a strategy, in the sandbox and outside it.

use crate::support::{Desk, project};
use serde_json::json;

#[test]
fn the_gauge_counts_down_natively_and_is_full_again_in_each_move() {
    let desk = Desk::new();
    // Only a full gauge has so much, after a first move that empties it.
    desk.write(
        "c/robot.c",
        "#include \"sweepbox.h\"\nvoid burn(long long until);\nint turn;
         dir_t fdm(char **board) { long long left = fuel_left(); burn(turn++ ? left - 15000 : 0); return left > 199000000 ? 1 : 7; }",
    );
    desk.write("c/burn.cpp", "#include \"sweepbox.h\"\nint time, clock;\nextern \"C\" void burn(long long until) { while (fuel_left() > until) {} }");
    desk.write(
        "robot.rs",
        "use sweepbox_sdk::{Board, Direction, fuel_left, move_number};
         fn choose(_: &Board) -> Direction {
             let left = fuel_left();
             let until = if move_number() == 1 { 1_000_000 } else { left - 15_000 };
             while fuel_left() > until {}
             if left > 199_000_000 { Direction::Right } else { Direction::Up }
         }
         sweepbox_sdk::strategy!(choose);",
    );
    for strategy in ["c", "robot.rs"] {
        assert_eq!(
            desk.play(&format!("{strategy} --native"))["directions"],
            "1".repeat(1000),
            "{strategy}"
        );
    }
}

#[test]
fn a_rust_strategy_reads_any_board_knows_its_move_and_marks_cells() {
    let desk = Desk::new();
    desk.compile_rust(
        r#"use sweepbox_sdk::{Board, Direction, Strategy, mark, move_number, moves_until_drop, println};
        fn choose(board: &Board) -> Direction {
            println!("{} {} {:?}", board.garbage().count(), move_number(), moves_until_drop());
            mark(board.robot(), Direction::Up);
            Direction::Up
        }
        sweepbox_sdk::strategy!(Box::new(choose) as Box<dyn Strategy>);"#,
    );
    let full = "o".repeat(15) + "\n";
    desk.write(
        "crowded.txt",
        format!("X{}{}{}..\n", &full[1..], full.repeat(13), &full[..13]),
    );
    for strategy in ["robot.wasm", "--native robot.so"] {
        for symbols in ["Xo·", "X·o", "R#_"] {
            let result = desk
                .sweepbox(&format!(
                    "run {strategy} --board crowded.txt --symbols {symbols} --json"
                ))
                .json();
            let printed = [0, 19, 999].map(|index| result["output"][index]["text"].clone());
            assert_eq!(
                printed,
                ["222 1 Some(10)\n", "222 20 Some(1)\n", "222 1000 None\n"],
                "{strategy} {symbols}"
            );
        }
    }
    assert_eq!(
        desk.play("robot.wasm")["marks"][0],
        json!({"move": 1, "row": 0, "col": 0, "text": "up"})
    );
}

#[test]
fn the_standard_println_gets_a_hint_and_the_sdks_none() {
    let desk = Desk::new();
    for (import, gets_hint) in [("", true), (", println", false)] {
        let source = format!(
            "use sweepbox_sdk::{{Board, Direction{import}}};
             sweepbox_sdk::strategy!(|board: &Board| {{ println!(\"{{board}}\"); Direction::Up }});"
        );
        desk.write("robot.rs", source);
        let said = desk.sweepbox("build robot.rs").exits(0).stderr;
        assert_eq!(
            said.contains("use sweepbox_sdk::println"),
            gets_hint,
            "{said}"
        );
    }
}

#[test]
fn rand_gets_a_hint_that_works_and_no_module_names_its_authors_folders() {
    let desk = Desk::new();
    desk.sweepbox("new robot --lang rust").exits(0);
    let manifest = desk.read("robot/Cargo.toml");
    let depend_on = |line: &str| {
        desk.write(
            "robot/Cargo.toml",
            manifest.replace("[dependencies]", &format!("[dependencies]\n{line}")),
        )
    };
    desk.write(
        "robot/src/lib.rs",
        "use rand::{Rng, SeedableRng, rngs::SmallRng};
         use sweepbox_sdk::{Board, Direction};
         sweepbox_sdk::strategy!({
             let mut random = SmallRng::seed_from_u64(1);
             move |board: &Board| Direction::ALL[random.random_range(0..board.garbage().count() + 1) % 4]
         });",
    );
    depend_on("rand = \"0.9\"");
    let said = desk.sweepbox("build robot").exits(1).stderr;
    let advised = said
        .split_once("in Cargo.toml write ")
        .unwrap()
        .1
        .split_inclusive('}')
        .next()
        .unwrap();
    depend_on(advised);

    let home = std::env::home_dir().unwrap();
    let folders = [
        home.join(".cargo"),
        home.join(".rustup"),
        desk.path("robot"),
        project("target"),
    ];
    let flags_for_target = "[target.wasm32-unknown-unknown]\nrustflags = ['--cfg', 'own']";
    for (settings, variables) in [
        ("", ""),
        (flags_for_target, ""),
        ("", "RUSTFLAGS='--cfg own'"),
    ] {
        desk.write("robot/.cargo/config.toml", settings);
        desk.shell(&format!("{variables} sweepbox build robot -o robot.wasm"))
            .exits(0);
        let module = String::from_utf8_lossy(&desk.bytes("robot.wasm")).into_owned();
        assert!(module.contains("/.cargo/registry"));
        for folder in &folders {
            assert!(
                !module.contains(folder.to_str().unwrap()),
                "{folder:?} with {settings} {variables}"
            );
        }
    }
}

#[test]
fn a_module_of_zig_does_not_name_its_authors_home() {
    let desk = Desk::new();
    desk.sweepbox("new ana-lopez/robot --lang zig").exits(0);
    desk.shell("HOME=$PWD/ana-lopez sweepbox build ana-lopez/robot/robot.zig -o robot.wasm")
        .exits(0);
    let module = String::from_utf8_lossy(&desk.bytes("robot.wasm")).into_owned();
    assert!(module.contains("~/robot") && !module.contains("ana-lopez"));
    assert_eq!(desk.play("robot.wasm")["status"], "completed");
}
