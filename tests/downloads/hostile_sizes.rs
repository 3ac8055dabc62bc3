//! Small inputs that could take all of a machine's memory or time. Each command
//! here has 2 GB, and is ended if it hangs.

use crate::support::downloads::{with_download, zip};
use crate::support::guests::{NATIVE, always};
use crate::support::{Desk, Ran};

fn capped(desk: &Desk, arguments: &str) -> Ran {
    desk.shell(&format!(
        "ulimit -d 2000000; timeout 100 time -o peak -f %M sweepbox {arguments}"
    ))
}

/// In MiB, of the last command.
fn peak_memory(desk: &Desk) -> u64 {
    desk.read("peak")
        .lines()
        .last()
        .unwrap()
        .parse::<u64>()
        .unwrap()
        >> 10
}

const GRADE: &str = "grade class --out out --count 1";

#[test]
fn a_long_name_is_not_repeated_for_each_file() {
    let names: Vec<String> = (0..4900).map(|number| format!("{number}.txt")).collect();
    let inner = zip(&names
        .iter()
        .map(|name| (&**name, &b""[..]))
        .collect::<Vec<_>>());
    let long = "n".repeat(60_000) + ".zip";
    let deep = ("d".repeat(250) + "/").repeat(30) + "a.zip";
    let desk = with_download(&[
        ("long.zip", &zip(&[(&long, &inner)])),
        ("deep.zip", &zip(&[(&deep, &inner)])),
        ("good.wasm", &always(1)),
    ]);
    capped(&desk, GRADE)
        .exits(0)
        .says(&["its path is too long"]);
    for report in ["out/results.json", "out/report.html"] {
        assert!(desk.bytes(report).len() < 2 << 20, "{report}");
    }
}

#[test]
fn gradescope_metadata_cannot_blow_up() {
    let mut aliases =
        String::from("submission_1:\n  :submitters:\n  - :name: Ana\n  a0: &a0 [x, x]\n");
    for level in 1..60 {
        aliases += &format!("  a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    for (metadata, name) in [(aliases, "Ana"), ("- ".repeat(500_000), "submission_1")] {
        let desk = with_download(&[
            ("submission_metadata.yml", metadata.as_bytes()),
            ("submission_1/a.wasm", &always(1)),
        ]);
        capped(&desk, GRADE).exits(0);
        assert_eq!(desk.submission("1")["name"], name);
    }
}

#[test]
fn a_huge_table_or_replay_is_read_or_refused_in_little_memory() {
    let desk = with_download(&[("a.wasm", &always(1))]);
    let wide = format!(
        "id,base{}\na.wasm,7\n{}",
        ",".repeat(30_000),
        "x\n".repeat(30_000)
    );
    desk.write("wide.csv", wide);
    capped(&desk, &format!("{GRADE} --adjustments wide.csv")).exits(0);
    assert_eq!(desk.submission("a.wasm")["mark"], 7.0);

    desk.write("long.csv", "id\n".to_owned() + &"x\n".repeat(8_000_000));
    desk.write(
        "replay.json",
        format!(
            r#"{{"format":"sweepbox replay","a":[{}0]}}"#,
            "[0],".repeat(4_000_000)
        ),
    );
    for (command, says) in [
        (
            format!("{GRADE} --adjustments long.csv"),
            "more than 50000 rows",
        ),
        ("replay replay.json".into(), "is not a replay"),
    ] {
        capped(&desk, &command).exits(2).says(&[says]);
        assert!(peak_memory(&desk) < 200, "{command}");
    }
}

#[test]
fn a_pipe_among_the_fills_is_refused() {
    let desk = Desk::new();
    desk.shell("mkdir set; cp fill.txt set; mkfifo set/pipe")
        .exits(0);
    capped(&desk, "compare eager --fills set")
        .exits(2)
        .says(&["set/pipe is a pipe"]);
}

#[test]
fn a_strategy_that_is_slow_for_its_fuel_runs_out_of_total_time() {
    // Only native code can be slow by the same amount on every machine. Batches time both alike.
    let desk = Desk::new();
    let source = "#include <unistd.h>
        int moves;
        int fdm(char **board) { if (!moves++) usleep(500000); return 1; }";
    desk.compile(NATIVE, source, "slow.so");
    let limits = "--time-limit 4 --fuel 1000";
    desk.sweepbox(&format!(
        "compare slow.so --native --count 80 --jobs 4 {limits}"
    ))
    .exits(0)
    .says(&["its matches together took more than 24 s", "unplayed"]);
}
