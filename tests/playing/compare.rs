//! `sweepbox compare`.

use crate::support::Desk;
use crate::support::guests::{NATIVE, NO_LIBC, always, at_move_four};
use crate::support::tmux::Terminal;
use serde_json::json;

#[test]
fn the_built_ins_form_a_ladder() {
    let result = Desk::new()
        .sweepbox("compare eager random backtracking --count 200 --seed ladder --json")
        .exits(0)
        .json();
    let [eager, random, backtracking] = [0, 1, 2].map(|index| &result["strategies"][index]);
    assert!(
        (4240.0..4280.0).contains(&eager["mean"].as_f64().unwrap()),
        "{eager}"
    );
    assert!(
        (1600.0..1720.0).contains(&random["mean"].as_f64().unwrap()),
        "{random}"
    );
    assert!(
        backtracking["vs_first"]["mean_diff"].as_f64().unwrap() >= 80.0,
        "{backtracking}"
    );
    assert_eq!(
        json!([
            eager["vs_first"],
            random["vs_first"]["losses"],
            backtracking["faults"]
        ]),
        json!([null, 200, 0])
    );
}

#[test]
fn scores_are_those_of_run_whatever_the_jobs_or_the_source_of_the_fills() {
    let desk = Desk::new();
    desk.sweepbox("generate --count 12 --seed s -o set")
        .exits(0);
    let compare = |flags: &str| {
        desk.sweepbox(&format!("compare eager random --json {flags}"))
            .exits(0)
            .json()["strategies"]
            .clone()
    };
    let strategies = compare("--count 12 --seed s --jobs 1");
    assert_eq!(strategies, compare("--fills set --jobs 5"));
    assert_eq!(
        strategies[0]["scores"][11],
        desk.sweepbox("run eager set/fill-012.txt --json").json()["score"]
    );
    assert_eq!(compare("--count 1")[1]["vs_first"]["ci95"], json!(null));
}

#[test]
fn the_report_gives_a_verdict_and_a_command_for_the_worst_fill() {
    let desk = Desk::new();
    desk.compile_guest(NO_LIBC, "nearest.c", "nearest.wasm");
    desk.write("empty.wasm", "");
    let report = desk
        .sweepbox(
            "compare eager backtracking random eager empty.wasm --count 20 --seed s --symbols Xo.",
        )
        .exits(0)
        .says(&[
            "backtracking is better than eager",
            "random is worse than eager",
            "eager and eager are too close to call: they score the same on every fill",
            "empty.wasm could not be played: the file is empty",
        ]);
    let (score, rest) = report
        .stdout
        .split_once("did worst on fill 10, with ")
        .unwrap()
        .1
        .split_once(":\n")
        .unwrap();
    desk.shell(rest.lines().next().unwrap())
        .exits(0)
        .says(&[&format!("with {score} points")]);
    desk.sweepbox("compare eager backtracking --count 2 --seed s")
        .says(&["too close to call: about ", " fills would tell"]);
}

#[test]
fn three_timeouts_end_a_strategy_and_spare_the_others() {
    let desk = Desk::new();
    desk.write("slow.wasm", at_move_four("", "(loop (br 0))"));
    desk.write("quick.wasm", always(1));
    (1..=8).for_each(|number| desk.write(&format!("set/{number}.txt"), desk.bytes("fill.txt")));
    for jobs in [1, 4] {
        let flags = format!(
            "--fills set --fuel 1e18 --fuel-per-move 1e18 --time-limit 1 --jobs {jobs} --json"
        );
        let result = desk
            .sweepbox(&format!("compare slow.wasm quick.wasm {flags}"))
            .exits(0)
            .json();
        let [slow, quick] = [0, 1].map(|index| &result["strategies"][index]);
        assert_eq!(
            json!([slow["scores"], slow["faults"]]),
            json!([[10, 10, 10, 0, 0, 0, 0, 0], 8])
        );
        assert_eq!(quick["mean"], 20.0);
    }
}

#[test]
fn a_native_library_starts_every_match_afresh() {
    let desk = Desk::new();
    desk.compile(
        NATIVE,
        "int n; int fdm(char **b) { return ++n > 1000 ? 7 : 1; }",
        "s.so",
    );
    desk.write("s.wasm", always(1));
    let result = desk
        .sweepbox("compare s.wasm s.so --native --count 12 --json")
        .exits(0)
        .json();
    assert_eq!(
        json!([
            result["strategies"][1]["vs_first"]["ties"],
            result["strategies"][1]["fuel"]
        ]),
        json!([12, null])
    );
}

#[test]
fn a_terminal_gets_a_progress_bar() {
    let desk = Desk::new();
    Terminal::run(&desk, "sweepbox compare backtracking --count 5000")
        .shows(&["/5000 matches", " left"]);
}

#[test]
fn the_champion_is_the_strongest_and_never_runs_out_of_fuel() {
    let desk = Desk::new();
    let compare = |flags: &str| {
        desk.sweepbox(&format!("compare backtracking champion --json {flags}"))
            .json()["strategies"][1]
            .clone()
    };
    assert_eq!(
        compare("--count 100 --seed ladder")["vs_first"]["verdict"],
        "better"
    );
    for limits in [
        "--fuel 2e8 --fuel-per-move 2e7",
        "--fuel 2e8",
        "--fuel 3e7",
        "--fuel-per-move 1e5",
    ] {
        let champion = compare(&format!("--count 4 --seed lean {limits}"));
        assert!(
            champion["faults"] == 0 && champion["mean"].as_f64().unwrap() > 4150.0,
            "{limits}: {champion}"
        );
        desk.sweepbox(&format!("check champion {limits}")).exits(0);
    }
}
