//! What `run --replay` adds to a match.

use crate::kit::{Bench, SWEEPBOX, race, report};

pub fn run(bench: &Bench) {
    bench.compile("nearest");
    let play = |flags: &str| {
        drop(bench.run(
            SWEEPBOX,
            &format!("run nearest.wasm --seed 1 --json {flags}"),
        ))
    };
    let mut files = 0..;
    let [plain, recorded] = race(
        200,
        [&mut || play(""), &mut || {
            play(&format!("--replay {}.json", files.next().unwrap()))
        }],
    );
    report(
        &format!(
            "`run nearest.wasm --replay`: {:.2} ms, over {:.2} ms",
            1e3 * recorded,
            1e3 * plain
        ),
        recorded / plain,
        "x",
        ..=1.1,
    );
}
