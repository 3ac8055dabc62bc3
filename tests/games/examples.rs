//! The games that ship with sweepbox.

use crate::support::games::packed_example;
use crate::support::{Compiler, Desk};
use serde_json::Value;
use sweepbox_engine::GameKind;
use sweepbox_engine::games::custom;
use sweepbox_toolchain::example_games::EXAMPLES;

/// With no modules, which another version of Rust builds otherwise.
fn all_but_the_code(packed: &[u8]) -> Vec<u8> {
    let mut pack = custom::open(packed, "")
        .unwrap()
        .custom()
        .unwrap()
        .pack
        .for_students();
    pack.referee.clear();
    pack.to_bytes()
}

#[test]
fn each_example_is_ready_for_a_class_and_is_packed_as_its_folder_is() {
    let desk = Desk::with(Compiler::Pinned);
    for name in EXAMPLES.iter().map(|example| example.name) {
        desk.sweepbox(&format!("game new {name} --example {name}"))
            .exits(0);
        let checked = desk
            .sweepbox(&format!("game check {name}"))
            .exits(0)
            .says(&["The game is ready for a class."]);
        assert_eq!(checked.stderr, "");
        assert!(
            desk.read(&format!("{name}/rules.es.md"))
                .contains("Devuelve")
        );

        desk.sweepbox(&format!("game pack {name} -o fresh.game"))
            .exits(0);
        desk.write("shipped.game", packed_example(name));
        assert!(
            all_but_the_code(&desk.bytes("fresh.game"))
                == all_but_the_code(&desk.bytes("shipped.game")),
            "run tools/embed for {name}"
        );
        let frames = |game| {
            desk.sweepbox(&format!("run starter --seed s --frames --game {game}"))
                .exits(0)
                .stdout
        };
        assert_eq!(frames(name), frames("shipped.game"), "run tools/embed");
    }
}

#[test]
fn no_example_ships_a_baseline_that_would_pass() {
    for example in &EXAMPLES[1..] {
        let scale = example.game().facts().scale;
        let of_baselines = Vec::from_iter(scale.iter().filter(|point| point.baseline.is_some()));
        assert_eq!(of_baselines.len(), example.game().facts().baselines.len());
        assert!(of_baselines.iter().all(|point| point.mark < 5.0));
    }
}

#[test]
fn each_built_in_has_the_mean_that_a_scale_takes_it_to_have() {
    let desk = Desk::new();
    for game in GameKind::ALL {
        let name = game.name();
        for built_in in game.facts().built_ins {
            desk.write(&format!("{name}/{}/s.wasm", built_in.name), built_in.module);
        }
        let count = game.facts().public_matches;
        desk.sweepbox(&format!(
            "grade {name} --game {name} --seed check --count {count} --out {name}-marks"
        ))
        .exits(0);
        let results: Value =
            serde_json::from_str(&desk.read(&format!("{name}-marks/results.json"))).unwrap();
        for baseline in game.facts().baselines {
            let row = results["submissions"]
                .as_array()
                .unwrap()
                .iter()
                .find(|row| row["id"] == baseline.name);
            assert_eq!(row.unwrap()["mean"], baseline.mean, "{}", baseline.name);
        }
    }
}
