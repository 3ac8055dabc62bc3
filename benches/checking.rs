//! `check` on source, which builds it twice, against `run` on the same file. Each follows an edit.

use crate::kit::{Bench, SWEEPBOX, race, report, state};

pub fn run(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    for (file, target) in [
        ("breadth_first.cpp", Some(2.5)),
        ("student.c", Some(4.0)),
        ("search.c", None),
    ] {
        bench.copy_guest(file);
        for compiler in ["pinned", "system"] {
            let time = |command| {
                bench.edit(file);
                bench.run(SWEEPBOX, &format!("{command} {file} --compiler {compiler}"));
            };
            let [check, run] = race(10, [&mut || time("check"), &mut || time("run --seed s")]);
            let what = format!("{file}, {compiler}: check {check:.2} s, over run {run:.2} s");
            match target {
                Some(target) => report(&what, check / run, "x", ..=target),
                None => state(&what, check / run),
            }
        }
    }
}

/// `step` to a late move, against `check` on the same file. Each follows an edit.
pub fn run_stepping(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    bench.copy_guest("breadth_first.c");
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
