//! The same C in the sandbox, through a real worker, and called natively in the same match loop.

use crate::kit::{Bench, fills, race, report, state};
use sweepbox_engine::games::robot::Symbols;
use sweepbox_engine::games::robot::{self, Fill, Setup};
use sweepbox_engine::hosts::native::Native;
use sweepbox_engine::matches::referee::{AnyHost, Event};

/// Plays `name.so` in this process, and returns its answers.
pub fn play_natively(bench: &Bench, name: &str, fills: &[Fill]) -> Vec<i32> {
    let library = bench.path(&format!("{name}.so"));
    let mut answers = Vec::with_capacity(1000 * fills.len());
    for fill in fills {
        let played = Setup::new(fill, Symbols::default()).job().play(
            AnyHost::Native(&mut Native::new(&library, robot::KIND.abi())),
            None,
            |event| {
                if let Event::Moved { answer, .. } = event {
                    answers.push(answer);
                }
            },
        );
        assert!(played.is_ok());
    }
    answers
}

pub fn run(bench: &Bench) {
    for (name, count) in [("search", 20), ("nearest", 200)] {
        bench.compile(name);
        let fills = fills(count);
        let mut player = bench.player(&format!("{name}.wasm"));
        let (mut native_answers, mut sandboxed_answers) = (Vec::new(), Vec::new());
        let [native, sandboxed] = race(
            15,
            [
                &mut || native_answers = play_natively(bench, name, &fills),
                &mut || {
                    fills.iter().for_each(|fill| {
                        player.enqueue(Setup::new(fill, Symbols::default()).job())
                    });
                    sandboxed_answers = fills
                        .iter()
                        .flat_map(|_| player.next_record(|_| {}).unwrap().answers)
                        .collect();
                },
            ],
        );
        assert_eq!(native_answers, sandboxed_answers);
        let [native_ms, sandboxed_ms] =
            [native, sandboxed].map(|seconds| 1000.0 * seconds / count as f64);
        state(
            &format!("{name}.c: {sandboxed_ms:.2} ms a match, over {native_ms:.2} ms natively"),
            sandboxed / native,
        );
    }
    report(
        "memory of `run search.wasm`, larger process",
        bench.peak_memory("run search.wasm --seed 1"),
        " MiB",
        ..=25.0,
    );
}
