//! What a student waits for, many times a day.

use crate::kit::{Bench, SEED, SWEEPBOX, fills, race, report};
use sweepbox_engine::games::robot::Symbols;
use sweepbox_engine::games::robot::{self, Setup};
use sweepbox_engine::matches::{Supervisor, Workers};

const ROUNDS: usize = 20;

pub fn run(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    bench.copy_guest("student.c");
    for compiler in ["pinned", "system"] {
        run_source(bench, compiler);
    }
    run_champion(bench);
}

fn run_source(bench: &Bench, compiler: &str) {
    let arguments = format!("run student.c --seed {SEED} --compiler {compiler}");
    let mut run = || drop(bench.run(SWEEPBOX, &arguments));
    let mut edit_and_run = || {
        bench.edit("student.c");
        bench.run(SWEEPBOX, &arguments);
    };
    let mut clang = || drop(bench.run("clang", "-O2 -shared -fPIC student.c -o student.so"));
    let [clang, edited, unchanged] = race(ROUNDS, [&mut clang, &mut edit_and_run, &mut run]);
    for (when, seconds, target) in [("edited", edited, 1.7), ("unchanged", unchanged, 0.5)] {
        let what = format!(
            "student.c, {when}, {compiler}: {:.0} ms, over clang's {:.0} ms",
            1e3 * seconds,
            1e3 * clang
        );
        report(&what, seconds / clang, "x", ..=target);
    }
}

fn run_champion(bench: &Bench) {
    let champion = robot::KIND.built_ins().find(|one| one.name == "champion");
    let code = champion.unwrap().code;
    let workers = Workers::new(SWEEPBOX);
    let loaded = Supervisor::load(&workers, &code, &[robot::KIND], Default::default());
    let mut loaded = loaded.unwrap();
    let job = Setup::new(&fills(1)[0], Symbols::default()).job();
    let run = || drop(bench.run(SWEEPBOX, &format!("run champion --seed {SEED}")));
    let [alone, first, again] = race(
        ROUNDS,
        [
            &mut || drop(loaded.play(job.clone()).unwrap()),
            &mut || {
                bench.empty_cache();
                run();
            },
            &mut || run(),
        ],
    );
    let what = format!(
        "champion: {:.0} ms ({:.0} the first time), over its match's {:.0} ms",
        1e3 * again,
        1e3 * first,
        1e3 * alone
    );
    report(&what, again / alone, "x", ..=1.6);
}
