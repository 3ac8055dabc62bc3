//! The robot game as a custom game, over the built-in one.

use crate::kit::{Bench, SEED, SWEEPBOX, race, report};

pub fn run(bench: &Bench) {
    bench.compile("nearest");
    bench.copy_guest("robot_referee.c");
    std::fs::rename(bench.path("robot_referee.c"), bench.path("referee.c")).unwrap();
    let description = "name = 'sweeper'\nrows = 15\ncols = 15\nmoves = 1000\n";
    std::fs::write(bench.path("game.toml"), description).unwrap();
    bench.run(SWEEPBOX, "game pack . -o sweeper.game");

    // With more fills, starting the command counts for less.
    for count in [100, 2000] {
        let scores = |game: &str| {
            let arguments = format!(
                "compare nearest.wasm --game {game} --seed {SEED} --count {count} --jobs 1 --json"
            );
            let compared: serde_json::Value =
                serde_json::from_str(&bench.run(SWEEPBOX, &arguments)).unwrap();
            compared["strategies"][0]["scores"].clone()
        };
        assert_eq!(scores("robot"), scores("sweeper.game"));
        let [built_in, custom] = race(
            15,
            [&mut || drop(scores("robot")), &mut || {
                drop(scores("sweeper.game"))
            }],
        );
        let what = format!(
            "nearest.c on {count} fills: {:.0} ms, over {:.0} ms built in",
            1000.0 * custom,
            1000.0 * built_in
        );
        report(&what, custom / built_in, "x", ..=2.0);
    }
}
