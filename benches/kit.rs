//! What the benchmarks share: a scratch folder, timing, and one way to report.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Instant, SystemTime};
use sweepbox_engine::games::robot::{self, Fill, Seed};
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::matches::{Code, Supervisor, Workers};

pub const SWEEPBOX: &str = env!("CARGO_BIN_EXE_sweepbox");
/// The tests keep the pinned compiler there too.
const HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/tools/home");
pub const SEED: &str = "bench";
/// Its name changes, and so does the module's debug information.
const EDIT: &str = "\nint edited_at_";

static MISSES: AtomicUsize = AtomicUsize::new(0);

pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env("SWEEPBOX_HOME", HOME)
            .env("SWEEPBOX_LANGUAGE", "en")
            .current_dir(self.0.path());
        command
    }

    /// Runs a program that must succeed, and returns what it printed.
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output();
        let output =
            output.unwrap_or_else(|error| panic!("{program}: {error}; tests/run installs it"));
        assert!(
            output.status.success(),
            "{program} {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// The most MiB that any one process of a `sweepbox` command held.
    pub fn peak_memory(&self, arguments: &str) -> f64 {
        self.run("time", &format!("-o peak -f %M {SWEEPBOX} {arguments}"));
        std::fs::read_to_string(self.path("peak"))
            .unwrap()
            .trim()
            .parse::<f64>()
            .unwrap()
            / 1024.0
    }

    /// Changes `source` as a student would, so that neither its build nor its machine code is in the cache.
    pub fn edit(&self, source: &str) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos();
        let text = std::fs::read_to_string(self.path(source)).unwrap();
        let (unedited, _) = text.split_once(EDIT).unwrap_or((&text, ""));
        std::fs::write(self.path(source), format!("{unedited}{EDIT}{now};\n")).unwrap();
    }

    pub fn empty_cache(&self) {
        let _ = std::fs::remove_dir_all(Path::new(HOME).join("cache"));
    }

    /// Copies a `file` of the tests' guests here.
    pub fn copy_guest(&self, file: &str) {
        let guests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/guests");
        std::fs::copy(guests.join(file), self.path(file)).unwrap();
    }

    /// Builds the guest `name.c` with plain `clang -O2`, as `name.wasm` and `name.so`.
    pub fn compile(&self, name: &str) {
        self.copy_guest(&format!("{name}.c"));
        self.run(
            "clang",
            &format!("--target=wasm32 -O2 -nostdlib -Wl,--no-entry -Wl,--export=fdm {name}.c -o {name}.wasm"),
        );
        self.run("clang", &format!("-O2 -shared -fPIC {name}.c -o {name}.so"));
    }

    pub fn player(&self, module: &str) -> Supervisor {
        let code = Code::module(std::fs::read(self.path(module)).unwrap());
        let workers = Workers::new(SWEEPBOX);
        Supervisor::load(&workers, &code, &[robot::KIND], Limits::default()).unwrap()
    }
}

pub fn fills(count: u64) -> Vec<Fill> {
    (1..=count)
        .map(|number| Seed::new(SEED).fill(number))
        .collect()
}

/// Runs the contenders in turn, round after round, and gives each one's best time in seconds: on a shared
/// machine, noise only ever adds.
pub fn race<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            let start = Instant::now();
            contender();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

pub fn report(
    what: &str,
    value: f64,
    unit: &str,
    target: impl std::ops::RangeBounds<f64> + std::fmt::Debug,
) {
    let verdict = if target.contains(&value) {
        "met"
    } else {
        MISSES.fetch_add(1, Relaxed);
        "MISSED"
    };
    let target = format!("{target:?}")
        .replace("..=", "at most ")
        .replace("..", " or more");
    println!("  {what:<62} {value:>7.2}{unit:<4} target {target}: {verdict}");
}

/// For a ratio that has no target, since the engine or the compiler decides most of it.
pub fn state(what: &str, ratio: f64) {
    println!("  {what:<62} {ratio:>7.2}x");
}

/// How many of the reported figures missed their targets.
pub fn misses() -> usize {
    MISSES.load(Relaxed)
}
