//! How the leap game's time grows with its input.

use crate::kit::{Bench, SWEEPBOX, race, report};

pub fn run(bench: &Bench) {
    // The wall at the end makes the search visit every cell; without it, the walk does.
    let shapes = [
        ("cells, lost", (5, 100_000), (5, 1_000_000), "11"),
        ("cells, won", (5, 100_000), (5, 1_000_000), "00"),
        ("games", (5_000, 20), (50_000, 20), "00"),
    ];
    for (what, small, large, end) in shapes {
        for (name, (games, n)) in [("small.txt", small), ("large.txt", large)] {
            let game = format!("{n} 2\n{}{end}\n", "0".repeat(n - 2));
            std::fs::write(bench.path(name), format!("{games}\n{}", game.repeat(games))).unwrap();
        }
        let leap = |file: &str| drop(bench.run(SWEEPBOX, &format!("leap {file}")));
        let [small, large] = race(3, [&mut || leap("small.txt"), &mut || leap("large.txt")]);
        report(
            &format!("ten times the {what}: {large:.2} s, over {small:.2} s"),
            large / small,
            "x",
            ..=12.0,
        );
    }
}
