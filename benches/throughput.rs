//! The whole `compare --jobs 1` command, over native calls of the same C from a minimal referee.

use crate::kit::{Bench, SEED, SWEEPBOX, fills, race, state};
use crate::referee::{self, Rows};
use std::path::Path;
use sweepbox_engine::games::robot::Fill;
use sweepbox_toolchain::c::OPTIMIZE;

pub fn pieces_of_fills(count: u64) -> Vec<Vec<usize>> {
    let pieces = |fill: Fill| referee::pieces(&fill.to_string());
    fills(count).into_iter().map(pieces).collect()
}

/// The total score.
pub fn native(library: &Path, fills: &[Vec<usize>]) -> u64 {
    // SAFETY: the library is the benchmark's own, and `fdm` has this signature.
    let library = unsafe { libloading::Library::new(library) }.unwrap();
    // SAFETY: as above.
    let fdm = unsafe { library.get::<extern "C" fn(*const *const u8) -> i32>("fdm") }.unwrap();
    let call = |rows: &Rows| {
        fdm(std::array::from_fn::<_, 15, _>(|row| &raw const rows[16 * row]).as_ptr())
    };
    fills.iter().map(|pieces| referee::play(pieces, call)).sum()
}

/// The total score. The module is compiled afresh.
pub fn compare(bench: &Bench, module: &str, count: usize) -> u64 {
    bench.empty_cache();
    let result = bench.run(
        SWEEPBOX,
        &format!("compare {module} --jobs 1 --seed {SEED} --count {count} --json"),
    );
    let result: serde_json::Value = serde_json::from_str(&result).unwrap();
    result["strategies"][0]["scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|score| score.as_u64().unwrap())
        .sum()
}

pub fn run(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    for (name, count) in [("search", 100), ("nearest", 1000)] {
        bench.compile(name);
        measure(bench, name, count, "plain -O2");
    }
    for (name, count) in [("search", 100), ("nearest", 1000), ("breadth_first", 500)] {
        bench.copy_guest(&format!("{name}.c"));
        bench.run(
            "clang",
            &format!("{OPTIMIZE} -shared -fPIC {name}.c -o {name}.so"),
        );
        for compiler in ["pinned", "system"] {
            bench.run(
                SWEEPBOX,
                &format!("build {name}.c --compiler {compiler} -o {name}.wasm"),
            );
            measure(bench, name, count, &format!("`build`, {compiler}"));
        }
    }
}

/// `name.wasm` against `name.so`.
fn measure(bench: &Bench, name: &str, count: usize, built_with: &str) {
    let library = bench.path(&format!("{name}.so"));
    let module = format!("{name}.wasm");
    let pieces = pieces_of_fills(count as u64);
    let total = native(&library, &pieces);
    let [floor, ours] = race(
        10,
        [
            &mut || assert_eq!(total, native(&library, &pieces)),
            &mut || assert_eq!(total, compare(bench, &module, count)),
        ],
    );
    let what = format!("{name}.c, {built_with}: {ours:.2} s, over {floor:.2} s");
    state(&what, ours / floor);
}
