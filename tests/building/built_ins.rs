//! The built-in strategies and the SDK that they are written with.

use crate::support::{Desk, Ran, project};
use std::fs;
use std::path::Path;

#[test]
fn the_embedded_modules_play_as_their_source_does() {
    let desk = Desk::new();
    desk.copy("fills/leap/data.txt");
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("builtins");
    let build = "build -q -p sweepbox-strategies --examples --target wasm32-unknown-unknown --profile builtin --target-dir";
    Ran::of(
        desk.command("cargo")
            .current_dir(project(""))
            .args(build.split(' '))
            .arg(&target),
    )
    .exits(0);
    for export in fs::read_dir(project("example-strategies/rust/exports")).unwrap() {
        let name = export
            .unwrap()
            .path()
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned();
        desk.write(
            "fresh.wasm",
            fs::read(target.join(format!(
                "wasm32-unknown-unknown/builtin/examples/{name}.wasm"
            )))
            .unwrap(),
        );
        let moves = |strategy: &str| match name.strip_prefix("leap_") {
            Some(_) => {
                desk.sweepbox(&format!(
                    "leap --trace --strategy {}",
                    strategy.trim_start_matches("leap_")
                ))
                .exits(0)
                .stdout
            }
            None => desk.play(strategy)["directions"].to_string(),
        };
        assert_eq!(moves("fresh.wasm"), moves(&name), "{name}: run tools/embed");
    }
}

#[test]
fn sdk_strategies_play_the_same_under_any_symbols() {
    let desk = Desk::new();
    for symbols in ["xo.", "oX·", "X·o", "R#_"] {
        assert_eq!(
            desk.play(&format!("eager --symbols {symbols}"))["directions"],
            desk.play("eager")["directions"],
            "{symbols}"
        );
    }
}

#[test]
fn an_sdk_strategy_prints_and_panics_alike_sandboxed_and_natively() {
    let desk = Desk::new();
    desk.compile_rust(
        r#"#![forbid(unsafe_code)]
        use sweepbox_sdk::{Board, Direction, Strategy, println};
        struct Counter(usize);
        impl Strategy for Counter {
            fn choose(&mut self, board: &Board) -> Direction {
                self.0 += 1;
                println!("at {}", board.robot());
                assert!(self.0 < 4, "lost after {} moves", self.0 - 1);
                Direction::Down
            }
        }
        sweepbox_sdk::strategy!(Counter(0));"#,
    );
    for (strategy, status) in [("robot.wasm", "trap"), ("--native robot.so", "crashed")] {
        let result = desk.play(strategy);
        assert_eq!(
            (&result["status"], &result["directions"]),
            (&status.into(), &"222".into())
        );
        assert_eq!(result["output"][2]["text"], "at 2,0\n");
        assert!(
            result["fault"]["message"]
                .as_str()
                .unwrap()
                .ends_with("lib.rs:8:17: lost after 3 moves"),
            "{result}"
        );
    }
    desk.sweepbox("run robot.wasm fill.txt").says(&[
        "innermost first:\n  <robot::Counter as sweepbox_sdk::strategy::Strategy>::choose at lib.rs:8",
    ]);
}

#[test]
fn the_example_in_each_language_plays_well() {
    let desk = Desk::new();
    for example in ["c/clusters.c", "cpp/two_ahead.cpp", "zig/gravity.zig"] {
        desk.copy(&format!("example-strategies/{example}"));
        let result = desk.play(example.split_once('/').unwrap().1);
        assert!(
            result["score"].as_u64().unwrap() > 4000,
            "{example}: {result}"
        );
    }
}
