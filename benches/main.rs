//! Speed and memory, as ratios taken in one run. `cargo bench -- PART…` runs only those parts.
//! It exits with 1 if a target is missed.

mod alternatives;
mod checking;
mod class;
mod compilers;
#[path = "../tests/support/costly.rs"]
mod costly;
mod daily;
#[path = "../tests/support/http.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod http;
mod kit;
mod leap;
mod own_game;
mod recording;
mod referee;
mod sandbox;
mod server;
mod strength;
mod term;
mod throughput;

use std::process::ExitCode;

type Part = fn(&kit::Bench);

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let parts: &[(&str, Part)] = &[
        ("sandbox", sandbox::run),
        ("daily", daily::run),
        ("throughput", throughput::run),
        ("overhead", alternatives::run_overhead),
        ("alternatives", alternatives::run),
        ("strength", strength::run),
        ("leap", leap::run),
        ("own-game", own_game::run),
        ("compilers", compilers::run),
        ("checking", checking::run),
        ("stepping", checking::run_stepping),
        ("class", class::run),
        ("zip", class::run_zip),
        ("recording", recording::run),
        ("large-class", class::run_large),
        ("server-idle", server::run_idle),
        ("server-rush", server::run_rush),
        ("server-deadline", server::run_deadline),
        ("server-costly", server::run_costly),
        ("server-large", server::run_large),
        ("server-term", term::run),
    ];
    let names = Vec::from_iter(parts.iter().map(|(name, _)| *name));
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "There is no part `{unknown}`. The parts are: {}",
            names.join(", ")
        );
        return ExitCode::FAILURE;
    }
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| name == wanted) {
            println!("\n{name}");
            run(&kit::Bench::new());
        }
    }
    println!("\nTargets missed: {}", kit::misses());
    ExitCode::from(u8::from(kit::misses() > 0))
}
