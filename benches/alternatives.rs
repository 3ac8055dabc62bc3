//! The whole `compare` command against what a course would otherwise pick, on the same C and the same fills.
//! Every contender compiles its module afresh, and must reach the same total score.

use crate::kit::{Bench, SEED, SWEEPBOX, race, report, state};
use crate::referee;
use crate::throughput::{compare, native, pieces_of_fills};
use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use wasmtime::{Config, Engine, Instance, Module, Store};

fn minimal_wasmtime(module: &Path, fills: &[Vec<usize>], fuel: bool) -> u64 {
    let engine = Engine::new(Config::new().consume_fuel(fuel)).unwrap();
    let (module, pointers) = (
        Module::from_binary(&engine, &fs::read(module).unwrap()).unwrap(),
        referee::pointers(),
    );
    let play = |pieces: &Vec<usize>| {
        let mut store = Store::new(&engine, ());
        let instance = Instance::new(&mut store, &module, &[]).unwrap();
        let memory = instance.get_memory(&mut store, "memory").unwrap();
        let fdm = instance
            .get_typed_func::<i32, i32>(&mut store, "fdm")
            .unwrap();
        referee::play(pieces, |rows| {
            let bytes = memory.data_mut(&mut store);
            bytes[512..572].copy_from_slice(&pointers);
            bytes[572..812].copy_from_slice(rows);
            if fuel {
                store.set_fuel(200_000_000).unwrap();
            }
            fdm.call(&mut store, 512).unwrap()
        })
    };
    fills.iter().map(play).sum()
}

fn pipes(program: &Path, fills: &[Vec<usize>]) -> u64 {
    let play = |pieces: &Vec<usize>| {
        let mut child = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let score = referee::play(pieces, |rows| {
            let mut answer = [0];
            child.stdin.as_mut().unwrap().write_all(rows).unwrap();
            child
                .stdout
                .as_mut()
                .unwrap()
                .read_exact(&mut answer)
                .unwrap();
            answer[0].into()
        });
        child.wait().unwrap();
        score
    };
    fills.iter().map(play).sum()
}

/// What sweepbox adds to the engine: its start, a worker, and the record of each move.
pub fn run_overhead(bench: &Bench) {
    for (name, target) in [("search", 1.05), ("nearest", 1.15)] {
        bench.compile(name);
        let (what, ratio) = over_minimal_wasmtime(bench, name, 100);
        report(&what, ratio, "x", ..=target);
    }
    // These tell the cost of starting from that of each match.
    for count in [1, 1000] {
        let (what, ratio) = over_minimal_wasmtime(bench, "nearest", count);
        state(&what, ratio);
    }
}

/// The ratio of `compare`, and what it is of.
fn over_minimal_wasmtime(bench: &Bench, name: &str, count: usize) -> (String, f64) {
    let module = format!("{name}.wasm");
    let pieces = pieces_of_fills(count as u64);
    let play = || minimal_wasmtime(&bench.path(&module), &pieces, true);
    let total = play();
    let mut minimal = || assert_eq!(total, play());
    let mut ours = || assert_eq!(total, compare(bench, &module, count));
    let [minimal, ours] = race(20, [&mut minimal, &mut ours]);
    let what = format!(
        "{name}.c x {count}: compare {:.1} ms, over minimal {:.1} ms",
        1e3 * ours,
        1e3 * minimal
    );
    (what, ours / minimal)
}

pub fn run(bench: &Bench) {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut build = Command::new("cargo");
    build.current_dir(project).args(
        "build -q --locked --release --manifest-path benches/rivals/Cargo.toml --target-dir target/rivals"
            .split(' '),
    );
    assert!(build.status().unwrap().success());
    let rivals = project
        .join("target/rivals/release/rivals")
        .display()
        .to_string();
    fs::copy(project.join("benches/adapter.c"), bench.path("adapter.c")).unwrap();
    bench.run(
        SWEEPBOX,
        &format!("generate --seed {SEED} --count 100 -o fills"),
    );
    let files: String = (1..=100)
        .map(|number| format!(" fills/fill-{number:03}.txt"))
        .collect();

    for name in ["search", "nearest"] {
        bench.compile(name);
        bench.run("clang", &format!("-O2 {name}.c adapter.c -o {name}"));
        bench.run(
            "clang",
            &format!(
                "--target=wasm32 -O2 -nostdlib -Wl,--no-entry {name}.c adapter.c -o extism.wasm"
            ),
        );
        let (module, library) = (format!("{name}.wasm"), bench.path(&format!("{name}.so")));
        let pieces = pieces_of_fills(100);
        let total = native(&library, &pieces);
        let rival = |runtime: &str, module: &str| {
            bench
                .run(&rivals, &format!("{runtime} {module}{files}"))
                .trim()
                .parse::<u64>()
                .unwrap()
        };
        let [floor, ours, unmetered, metered, extism, wasmi, piped] = race(
            2,
            [
                &mut || assert_eq!(total, native(&library, &pieces)),
                &mut || assert_eq!(total, compare(bench, &module, 100)),
                &mut || {
                    assert_eq!(
                        total,
                        minimal_wasmtime(&bench.path(&module), &pieces, false)
                    )
                },
                &mut || assert_eq!(total, minimal_wasmtime(&bench.path(&module), &pieces, true)),
                &mut || assert_eq!(total, rival("extism", "extism.wasm")),
                &mut || assert_eq!(total, rival("wasmi", &module)),
                &mut || assert_eq!(total, pipes(&bench.path(name), &pieces)),
            ],
        );
        println!(
            "  {name}.c on 100 fills, over {:.0} ms of native calls:",
            1e3 * floor
        );
        for (what, time) in [
            ("sweepbox compare", ours),
            ("minimal wasmtime, no fuel", unmetered),
            ("minimal wasmtime", metered),
            ("Extism", extism),
            ("wasmi", wasmi),
            ("a process over pipes", piped),
        ] {
            println!("    {what:<60} {:>7.2}x", time / floor);
        }
        report(
            "the quickest of Extism, wasmi and pipes, over compare",
            extism.min(wasmi).min(piped) / ours,
            "x",
            1.0..,
        );
    }
}
