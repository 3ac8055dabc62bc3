//! `check` on C source, which builds it twice, against `run` on the same file. Each follows an edit.

use crate::kit::{Bench, SWEEPBOX, race, report};

pub fn run(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    for name in ["student", "search"] {
        bench.copy_guest(name);
        for compiler in ["pinned", "system"] {
            let time = |command| {
                bench.edit(&format!("{name}.c"));
                bench.run(
                    SWEEPBOX,
                    &format!("{command} {name}.c --compiler {compiler}"),
                );
            };
            let [check, run] = race(10, [&mut || time("check"), &mut || time("run --seed s")]);
            let what = format!("{name}.c, {compiler}: check {check:.2} s, over run {run:.2} s");
            report(&what, check / run, "x", ..=4.0);
        }
    }
}

/// `step` to a late move, against `check` on the same file. Each follows an edit.
pub fn run_stepping(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    bench.copy_guest("breadth_first");
    for compiler in ["pinned", "system"] {
        let time = |command| {
            bench.edit("breadth_first.c");
            bench.run(
                SWEEPBOX,
                &format!("{command} breadth_first.c --compiler {compiler}"),
            );
        };
        let opening = "step --seed check --move 900 --json";
        let [step, check] = race(10, [&mut || time(opening), &mut || time("check")]);
        let what =
            format!("breadth_first.c, {compiler}: move 900 {step:.2} s, over check {check:.2} s");
        report(&what, step / check, "x", ..=2.0);
    }
}
