//! What grading costs beyond its matches, and how that grows.

use crate::kit::{Bench, SEED, SWEEPBOX, race, report};
use std::fs;
use sweepbox_engine::games::robot;

/// Copies of `nearest.wasm` that differ in a custom section, in a folder named by their count.
pub fn write_class(bench: &Bench, count: usize) -> Vec<Vec<u8>> {
    bench.compile("nearest");
    let module = fs::read(bench.path("nearest.wasm")).unwrap();
    fs::create_dir_all(bench.path(&count.to_string())).unwrap();
    let copies = (0..count).map(|student| {
        let copy = [
            &module,
            &b"\0\x07\x06"[..],
            format!("{student:06}").as_bytes(),
        ]
        .concat();
        fs::write(bench.path(&format!("{count}/{student}.wasm")), &copy).unwrap();
        copy
    });
    copies.collect()
}

/// The arguments that grade `class` from scratch.
pub fn fresh_grading(bench: &Bench, class: &str, jobs: usize) -> String {
    let out = (0..)
        .map(|run| format!("out-{run}"))
        .find(|out| !bench.path(out).exists())
        .unwrap();
    format!("grade {class} --out {out} --seed {SEED} --jobs {jobs}")
}

pub fn run(bench: &Bench) {
    const STUDENTS: usize = 120;
    write_class(bench, STUDENTS);
    let built_ins = robot::KIND.built_ins().map(|one| one.name);
    let modules = (0..STUDENTS).map(|student| format!("{STUDENTS}/{student}.wasm"));
    let strategies = Vec::from_iter(built_ins.chain(modules)).join(" ");
    let mut compare = || {
        bench.empty_cache();
        let arguments = format!("compare {strategies} --seed {SEED} --count 100 --jobs 1");
        bench.run(SWEEPBOX, &arguments);
    };
    let grade =
        |jobs| drop(bench.run(SWEEPBOX, &fresh_grading(bench, &STUDENTS.to_string(), jobs)));
    let [compared, one, two] = race(3, [&mut compare, &mut || grade(1), &mut || grade(2)]);
    let what = format!("{STUDENTS} modules: grade {one:.1} s, over compare {compared:.1} s");
    report(&what, one / compared, "x", ..=1.2);
    report("speed of two jobs, over one", one / two, "x", 1.8..);
}

pub fn run_large(bench: &Bench) {
    write_class(bench, 300);
    write_class(bench, 3000);
    let mut memory = 0.0;
    let [small, large] = race(
        1,
        [
            &mut || drop(bench.run(SWEEPBOX, &fresh_grading(bench, "300", 2))),
            &mut || {
                memory = bench.peak_memory(&fresh_grading(bench, "3000", 2));
            },
        ],
    );
    report(
        &format!("3000 submissions: {large:.1} s, over {small:.1} s for 300"),
        large / small,
        "x",
        ..=10.0,
    );
    report("memory at 3000 submissions", memory, " MiB", ..=500.0);
}

pub fn run_zip(bench: &Bench) {
    bench.compile("search");
    let source = fs::read_to_string(bench.path("search.c")).unwrap();
    write_class(bench, 30);
    (0..10).for_each(|student| {
        fs::write(
            bench.path(&format!("30/{student}.c")),
            format!("// {student}\n{source}"),
        )
        .unwrap()
    });
    bench.run("python3", "-m zipfile -c 30.zip 30");
    let grade = |class| {
        drop(bench.run(
            SWEEPBOX,
            &(fresh_grading(bench, class, 2) + " --build --count 20"),
        ))
    };
    let [folder, zip] = race(7, [&mut || grade("30"), &mut || grade("30.zip")]);
    report(
        &format!("from a zip: {zip:.2} s, over {folder:.2} s from its folder"),
        zip / folder,
        "x",
        ..=1.1,
    );

    let again = bench
        .command(SWEEPBOX, "grade 30.zip --build --out out-1")
        .output();
    let said = String::from_utf8(again.unwrap().stderr).unwrap();
    let count = |what: &str| {
        said.split_once(what)
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    report(
        "sources compiled and matches played by a second run",
        count("compiled now: ") + count("played now: "),
        "",
        ..=0.0,
    );
}
