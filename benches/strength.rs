//! How well the champion and par play, on fills that neither was tuned on.

use crate::kit::{Bench, SWEEPBOX, fills, race, report};
use crate::sandbox::play_natively;
use serde_json::Value;

pub fn run(bench: &Bench) {
    bench.compile("nearest");
    bench.compile("search");
    let json =
        |arguments: &str| serde_json::from_str::<Value>(&bench.run(SWEEPBOX, arguments)).unwrap();
    let ladder = json(
        "compare nearest.wasm random eager search.wasm backtracking champion --count 1000 --seed ladder-1000 --json",
    );
    for strategy in ladder["strategies"].as_array().unwrap() {
        println!(
            "  {} mean {} fuel {} against nearest.c {}",
            strategy["name"],
            strategy["mean"],
            strategy["fuel"]["mean"],
            strategy["vs_first"]["ci95"]
        );
    }
    report(
        "champion's lead over nearest.c, on 1000 fills",
        ladder["strategies"][5]["vs_first"]["mean_diff"]
            .as_f64()
            .unwrap(),
        "",
        140.0..,
    );

    let par = json("compare eager --count 100 --seed ladder-1000 --par --json");
    let [mean, share] =
        ["mean", "share_of_par"].map(|field| par["strategies"][0][field].as_f64().unwrap());
    report("mean par, on 100 fills", mean / share, "", 4720.0..);

    let fills = fills(50);
    std::fs::write(bench.path("fill.txt"), fills[0].to_string()).unwrap();
    let [native, par] = race(
        5,
        [
            &mut || drop(play_natively(bench, "search", &fills)),
            &mut || drop(json("par fill.txt --json")),
        ],
    );
    report(
        &format!("one par, {par:.2} s, in native matches of search.c"),
        par / (native / 50.0),
        "",
        ..=200.0,
    );
}
