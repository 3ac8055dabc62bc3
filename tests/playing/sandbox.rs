//! Modules that misbehave. `docs/security.md` says which promise each test holds up.

use crate::support::guests::{always, at_move_four, module};
use crate::support::{Desk, SWEEPBOX, eventually};
use serde_json::{Value, json};
use std::process::Stdio;

const IMPORTS: &str = r#"
    (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
    (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "random_get" (func $random (param i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "poll_oneoff" (func $poll (param i32 i32 i32 i32) (result i32)))
    (import "sweepbox" "fuel_left" (func $fuel (result i64)))"#;

const ENDLESS_FUEL: &str = "--fuel 1e18 --fuel-per-move 1e18";

/// Plays `s.wasm`, and holds the runner and its worker to 400 MiB each.
fn play_in_little_memory(desk: &Desk, flags: &str) -> Value {
    let result = desk
        .shell(&format!(
            "command time -o peak -qf %M sweepbox run s.wasm fill.txt --json {flags}"
        ))
        .json();
    let kib: u64 = desk.read("peak").trim().parse().unwrap();
    assert!(kib < 400 << 10, "{kib} KiB");
    result
}

#[test]
fn every_limit_holds_at_every_entry() {
    let desk = Desk::new();
    // The engine checks fuel on the way down this recursion, and never on the way back.
    let tail = "(global.set $calls (i32.add (global.get $calls) (i32.const 0)))".repeat(500);
    let helpers = format!(
        "{IMPORTS} (table 1 funcref) (func $deep (call $deep))
         (func $tail (param i32) (if (local.get 0) (then (call $tail (i32.sub (local.get 0) (i32.const 1))))) {tail})"
    );
    let grow = "(drop (memory.grow (i32.const 1000)))";
    let timed = format!("{ENDLESS_FUEL} --time-limit 1");
    let misdeeds = [
        ("(loop (br 0))", "", "out-of-fuel"),
        ("(loop (br 0))", "--fuel 1e5", "out-of-fuel"),
        (
            "(call $tail (i32.const 1000))",
            "--fuel-per-move 1e5",
            "out-of-fuel",
        ),
        (
            "(loop (memory.fill (i32.const 0) (i32.const 1) (i32.const 65536)) (br 0))",
            "",
            "out-of-fuel",
        ),
        ("(loop (br 0))", &timed, "timeout"),
        ("(call $deep)", "", "trap"),
        ("unreachable", "", "trap"),
        ("(drop (i32.load (i32.const -4)))", "", "trap"),
        ("(call_indirect (i32.const 0))", "", "trap"),
        ("(call $exit (i32.const 0))", "", "exited"),
        (
            "(loop (br_if 0 (i32.ge_s (memory.grow (i32.const 16)) (i32.const 0)))) (memory.fill (i32.const 0) (i32.const 1) (i32.const 66000000)) unreachable",
            "",
            "memory-limit",
        ),
        (
            "(drop (memory.grow (i32.const -1))) unreachable",
            "",
            "memory-limit",
        ),
        (
            "(if (i32.lt_s (table.grow (ref.null func) (i32.const 100000)) (i32.const 0)) (then (call $exit (i32.const 0))))",
            "",
            "exited",
        ),
        (
            "(loop (drop (call $fuel)) (br 0))",
            "--fuel-per-move 1e6",
            "out-of-fuel",
        ),
        (
            "(loop (drop (call $write (i32.const 1) (i32.const 0) (i32.const 0) (i32.const 0))) (br 0))",
            "--fuel-per-move 1e6",
            "out-of-fuel",
        ),
        (
            &format!(
                "{grow} (drop (call $write (i32.const 1) (i32.const 65536) (i32.const 8000000) (i32.const 0)))"
            ),
            "--fuel-per-move 1e6",
            "out-of-fuel",
        ),
        (
            &format!(
                "{grow} (i64.store (i32.const 0) (i64.const 0x3000000_00000000)) (loop (drop (call $write (i32.const 2) (i32.const 0) (i32.const 1) (i32.const 8))) (br 0))"
            ),
            "",
            "out-of-fuel",
        ),
        (
            &format!("{grow} (drop (call $random (i32.const 0) (i32.const 60000000)))"),
            "--fuel-per-move 1e6",
            "out-of-fuel",
        ),
        (
            &format!(
                "{grow} (drop (call $poll (i32.const 0) (i32.const 0) (i32.const 1000000) (i32.const 0)))"
            ),
            "--fuel-per-move 1e6",
            "out-of-fuel",
        ),
    ];
    for (body, flags, status) in misdeeds {
        let at_start =
            |entry: String| (module(&format!("{helpers} {entry}"), "(i32.const 1)"), 0, 0);
        for (bytes, at_move, score) in [
            at_start(format!("(func $start {body}) (start $start)")),
            at_start(format!(r#"(func (export "_initialize") {body})"#)),
            at_start(format!(
                r#"(func (export "fdm_buffer") (result i32) {body} (i32.const 512))"#
            )),
            (at_move_four(&helpers, body), 4, 10),
        ] {
            desk.write("s.wasm", bytes);
            let result = play_in_little_memory(&desk, flags);
            let found = json!([result["status"], result["fault"]["move"], result["score"]]);
            assert_eq!(
                found,
                json!([status, at_move, score]),
                "{body} {flags}: {}",
                result["fault"]
            );
        }
    }
}

#[test]
fn start_up_shares_one_allowance() {
    let desk = Desk::new();
    let burn = "(memory.fill (i32.const 0) (i32.const 0) (i32.const 600))";
    desk.write(
        "s.wasm",
        module(
            &format!(r#"(func $start (export "_initialize") {burn}) (start $start)"#),
            "(i32.const 1)",
        ),
    );
    assert_eq!(desk.play("s.wasm --fuel-per-move 1000")["fault"]["move"], 0);
    assert_eq!(
        desk.play("s.wasm --fuel-per-move 1300")["status"],
        "completed"
    );
}

/// Each call with its arguments (`L` is an `i64`), and the error number that it returns or how it ends.
#[test]
fn every_host_call_checks_its_arguments() {
    let desk = Desk::new();
    let table = "args_get -1 -1=0; args_sizes_get 0 65533=trap; args_sizes_get 0 4=0; environ_get -1 -1=0; environ_sizes_get -1 0=trap
        clock_res_get 0 65529=trap; clock_res_get 9 0=28; clock_time_get 1 L -1=trap; clock_time_get 9 L 0=28; clock_time_get 3 L 0=0
        fd_advise 3 L L 0=8; fd_allocate 1 L L=58; fd_close 3=8; fd_close 1=0; fd_datasync -1=8; fd_fdstat_get 1 65513=trap
        fd_fdstat_get 3 0=8; fd_fdstat_set_flags 3 0=8; fd_fdstat_set_rights 3 L L=8; fd_filestat_get 0 -8=trap
        fd_filestat_set_size 1 L=58; fd_filestat_set_times 3 L L 0=8; fd_pread 0 -1 -1 L -1=58; fd_prestat_dir_name 3 -1 -1=8
        fd_prestat_get 3 -1=8; fd_pwrite 1 -1 -1 L -1=58; fd_read 0 -1 -1 0=0; fd_read 0 0 0 -1=trap; fd_read 3 0 0 0=8
        fd_readdir 3 -1 -1 L -1=8; fd_renumber 1 5=58; fd_seek 1 L 0 -1=58; fd_sync 4=8; fd_tell 4 -1=8; fd_write 1 65529 1 0=trap
        fd_write 1 65528 -1 0=trap; fd_write 1 512 1 -1=trap; fd_write 1 572 1 0=trap; fd_write 0 0 1 0=8; fd_write 4 0 1 0=8
        path_create_directory 3 0 1=8; path_filestat_get 3 0 0 1 0=8; path_filestat_set_times 3 0 0 1 L L 0=8
        path_link 3 0 0 1 3 0 1=8; path_open 3 0 0 1 0 L L 0 0=8; path_readlink 3 0 1 0 1 0=8; path_remove_directory 3 0 1=8
        path_rename 3 0 1 3 0 1=8; path_symlink 0 1 3 0 1=8; path_unlink_file 3 0 1=8; poll_oneoff 0 0 0 0=28
        poll_oneoff 0 100 1 200=0; poll_oneoff 0 65505 1 0=trap; poll_oneoff 2000 2000 -1 0=trap; proc_raise 9=58
        random_get 65535 2=trap; random_get 1 -1=trap; random_get 65536 0=0; sched_yield=0; sock_accept 3 0 0=8
        sock_recv 3 0 0 0 0 0=8; sock_send 3 0 0 0 0=8; sock_shutdown 3 0=8";
    for case in table.split([';', '\n']) {
        let (call, expected) = case.trim().split_once('=').unwrap();
        let mut words = call.split(' ');
        let name = words.next().unwrap();
        let (types, values): (String, String) = words
            .map(|word| {
                if word == "L" {
                    ("i64 ", "(i64.const -1)".into())
                } else {
                    ("i32 ", format!("(i32.const {word})"))
                }
            })
            .unzip();
        let import = format!(
            r#"(import "wasi_snapshot_preview1" "{name}" (func $call (param {types}) (result i32)))"#
        );
        let wanted = expected.parse().unwrap_or(-1);
        desk.write(
            "s.wasm",
            module(
                &import,
                &format!("(i32.eq (call $call {values}) (i32.const {wanted}))"),
            ),
        );
        let result = desk.play("s.wasm");
        if expected == "trap" {
            assert!(
                result["status"] == "trap"
                    && result["fault"]["message"].as_str().unwrap().contains(name),
                "{case}: {result}"
            );
        } else {
            assert_eq!(result["directions"], "1".repeat(1000), "{case}");
            assert!(
                result["fuel"]["total"].as_u64().unwrap() > 100 * 1000,
                "{case} is paid for"
            );
        }
    }
}

#[test]
fn a_buffer_outside_the_memory_is_a_trap() {
    let desk = Desk::new();
    for address in [65237, -1] {
        desk.write(
            "s.wasm",
            module(
                &format!(r#"(func (export "fdm_buffer") (result i32) (i32.const {address}))"#),
                "(i32.const 1)",
            ),
        );
        desk.sweepbox("run s.wasm fill.txt")
            .exits(1)
            .says(&["Stopped before the first move: `fdm_buffer` returned address"]);
    }
}

#[test]
fn a_nan_has_the_same_bits_everywhere() {
    let desk = Desk::new();
    let nan = "(f32.div (f32.load (i32.const 0)) (f32.load (i32.const 4)))";
    desk.write(
        "s.wasm",
        module(
            "",
            &format!("(i32.eq (i32.reinterpret_f32 {nan}) (i32.const 0x7fc00000))"),
        ),
    );
    assert_eq!(desk.play("s.wasm")["directions"], "1".repeat(1000));
}

/// The two limits race here, and which wins depends on the machine.
#[test]
fn a_small_module_that_is_slow_to_compile_is_stopped() {
    let desk = Desk::new();
    let bumps: String = (0..2000)
        .map(|local| format!("(local.set {local} (i32.add (local.get {local}) (i32.const 1)))"))
        .collect();
    let (locals, open, close) = (
        "i32 ".repeat(2000),
        "loop ".repeat(2000),
        "local.get 0 br_if 0 end ".repeat(2000),
    );
    desk.write(
        "s.wasm",
        module(
            &format!("(func (local {locals}) {open} {bumps} {close})"),
            "(i32.const 1)",
        ),
    );
    assert!(desk.bytes("s.wasm").len() < 40_000);
    let result = desk.play("s.wasm");
    let message = result["fault"]["message"].as_str().unwrap();
    let expected = [
        ("timeout", "compiling the module took more than 30 s"),
        (
            "rejected",
            "compiling the module takes more than 2 GiB of memory",
        ),
    ];
    assert!(
        expected.contains(&(result["status"].as_str().unwrap(), message)),
        "{result}"
    );
    assert_eq!(result["fault"]["move"], 0);
}

#[test]
fn a_module_that_takes_gigabytes_to_compile_is_rejected() {
    let desk = Desk::new();
    let (results, open, close) = (
        "i32 ".repeat(1000),
        "block (type $many) ".repeat(600_000),
        "end ".repeat(600_000),
    );
    desk.write(
        "s.wasm",
        module(
            &format!("(type $many (func (result {results}))) (func {open} unreachable {close} unreachable)"),
            "(i32.const 1)",
        ),
    );
    desk.sweepbox("run s.wasm fill.txt").exits(1).says(&[
        "could not be played",
        "compiling the module takes more than 2 GiB",
    ]);
}

#[test]
fn little_address_space_changes_no_result_and_memory_refused_is_not_the_strategys_fault() {
    let desk = Desk::new();
    let limited = |limit: &str, arguments: &str| {
        desk.shell(&format!(
            "ulimit {limit}; sweepbox run {arguments} fill.txt --json"
        ))
    };
    assert_eq!(
        limited("-v 4000000", "backtracking").json(),
        desk.play("backtracking")
    );
    desk.write(
        "s.wasm",
        at_move_four("", "(drop (memory.grow (i32.const 15000)))"),
    );
    limited("-d 500000", "s.wasm --memory 1GiB")
        .exits(3)
        .says(&["no fault of the strategy's", "the system refused memory"]);
}

#[test]
fn no_worker_outlives_a_killed_runner() {
    let desk = Desk::new();
    desk.write("s.wasm", at_move_four("", "(loop (br 0))"));
    let arguments = format!("run s.wasm fill.txt {ENDLESS_FUEL}");
    let mut runner = desk
        .command(SWEEPBOX)
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| {
        (desk.processes() == 2)
            .then_some(())
            .ok_or("a worker".into())
    });
    runner.kill().unwrap();
    runner.wait().unwrap();
    eventually(|| {
        (desk.processes() == 0)
            .then_some(())
            .ok_or("no process".into())
    });
}

#[test]
fn names_in_a_module_stay_text() {
    let desk = Desk::new();
    desk.write(
        "s.wasm",
        at_move_four(r#"(func $f (@name "\1b[31m\n") unreachable)"#, "(call $f)"),
    );
    desk.write("\x1b[0m.wasm", always(1));
    let ran = desk
        .shell("sweepbox run ?[[]0m.wasm fill.txt; sweepbox run s.wasm fill.txt")
        .says(&[r"\x1b[31m\x0a", r"\x1b[0m.wasm finished the match"]);
    assert!(!ran.stdout.contains('\x1b'));
}

#[test]
fn a_match_finds_nothing_of_the_one_before() {
    let desk = Desk::new();
    let (low, high) = ("(i32.const 9)", "(i32.const 300000)");
    let leaves_marks = format!(
        "(if (i32.ne (memory.grow (i32.const 8)) (i32.const 1)) (then unreachable))
         (if (i32.or (i32.load {low}) (i32.load {high})) (then unreachable))
         (if (i32.ne (table.grow (ref.func $f) (i32.const 9)) (i32.const 1)) (then unreachable))
         (if (i32.eqz (ref.is_null (table.get (i32.const 0)))) (then unreachable))
         (table.set (i32.const 0) (ref.func $f)) (i32.store {low} {low}) (i32.store {high} {high})"
    );
    desk.write(
        "s.wasm",
        at_move_four(
            "(table 1 funcref) (func $f) (elem declare func $f)",
            &leaves_marks,
        ),
    );
    assert_eq!(
        desk.sweepbox("compare s.wasm --count 3 --jobs 1 --json")
            .json()["strategies"][0]["faults"],
        0
    );
}
