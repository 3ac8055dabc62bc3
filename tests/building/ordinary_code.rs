//! Ordinary C and C++ work unchanged, and their faults are explained.

use crate::support::guests::{LIBC, module};
use crate::support::{Desk, assert_has};
use serde_json::json;

#[test]
fn the_c_library_works_and_repeats_itself() {
    let desk = Desk::new();
    let source = r#"
        #include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        #include <unistd.h>
        int moves;
        int fdm(char **board) {
            if (moves++ == 0) {
                unsigned seed;
                getentropy(&seed, sizeof seed);
                srand(time(NULL) ^ seed);
                sleep(3600);
                printf("%d %d %d %lld\n", !fopen("fill.txt", "r"), !getenv("PATH"), getchar() == EOF, (long long)time(NULL));
            }
            struct timespec before, after;
            clock_gettime(CLOCK_MONOTONIC, &before);
            clock_gettime(CLOCK_MONOTONIC, &after);
            if (after.tv_nsec <= before.tv_nsec) abort();
            return rand() % 4;
        }"#;
    desk.compile(LIBC, source, "s.wasm");
    let result = desk.play("s.wasm");
    assert_eq!(
        (&result["status"], &result["output"]),
        (
            &json!("completed"),
            &json!([{"move": 1, "text": "1 1 1 1704067200\n"}])
        )
    );
    assert_eq!(result, desk.play("s.wasm"));
    assert_eq!(
        result["directions"],
        desk.sweepbox("run s.wasm --seed other --json").json()["directions"]
    );
}

#[test]
fn every_call_that_wasi_libc_declares_can_be_imported() {
    let desk = Desk::new();
    let header = std::fs::read_to_string("/usr/include/wasm32-wasi/wasi/api.h").unwrap();
    let declared = header.lines().filter(|line| {
        line.starts_with("__wasi_errno_t __wasi_") || line.starts_with("_Noreturn void")
    });
    let calls: Vec<&str> = declared
        .map(|line| line.trim_end_matches('(').rsplit(' ').next().unwrap())
        .collect();
    assert!(calls.len() >= 45, "{calls:?}");
    let source = format!(
        "#include <wasi/api.h>\nvoid *volatile all[] = {{{}}};\nint fdm(char **b) {{ return !all[**b & 1]; }}",
        calls.join(",")
    );
    desk.compile(LIBC, &source, "s.wasm");
    assert!(
        desk.bytes("s.wasm")
            .windows(13)
            .any(|name| name == b"sock_shutdown")
    );
    assert_eq!(desk.play("s.wasm")["status"], "completed");
}

#[test]
fn cpp_with_iostreams_compiles_within_the_limits_and_prints() {
    let desk = Desk::new();
    let source = "#include <iostream>\n#include <string>\nstd::string word = \"move \"; int n;\n\
        extern \"C\" int fdm(char **) { std::cout << word << ++n << '\\n'; return 2; }";
    desk.compile(
        &format!(
            "{} -O0 -g -fno-exceptions -x c++",
            LIBC.replace("clang", "clang++")
        ),
        source,
        "s.wasm",
    );
    assert_eq!(
        desk.play("s.wasm")["output"][999],
        json!({"move": 1000, "text": "move 1000\n"})
    );
}

#[test]
fn a_module_whose_memory_cannot_grow_plays() {
    let desk = Desk::new();
    desk.compile_guest(
        &format!("{LIBC} -Wl,--initial-memory=4194304,--max-memory=4194304"),
        "student.c",
        "s.wasm",
    );
    assert_eq!(desk.play("s.wasm")["score"], 4300);
}

#[test]
fn the_board_goes_to_the_first_place_that_is_free() {
    let desk = Desk::new();
    let data_at = |address: &str| format!(r#"(data (offset {address}) "x")"#);
    for (declarations, address) in [
        (
            r#"(func (export "fdm_buffer") (result i32) (i32.const 65236))"#.to_owned(),
            65236,
        ),
        (
            data_at("(i32.const 511)") + &data_at("(i32.const 812)"),
            512,
        ),
        (data_at("(i32.const 811)"), 65536),
        (data_at("(i32.sub (i32.const 600) (i32.const 88))"), 65536),
    ] {
        desk.write(
            "s.wasm",
            module(
                &declarations,
                &format!("(i32.eq (local.get $board) (i32.const {address}))"),
            ),
        );
        assert_eq!(
            desk.play("s.wasm")["directions"],
            "1".repeat(1000),
            "{declarations}"
        );
    }
}

#[test]
fn malloc_returns_null_at_the_limit_and_only_a_trap_in_that_call_is_blamed_on_it() {
    let desk = Desk::new();
    let source = |when| {
        format!(
            "#include <stdlib.h>\nint n; void *volatile p;\n\
        int fdm(char **b) {{ if (++n == 2) p = malloc(8 << 20); if (n == {when} && !p) abort(); return 1; }}"
        )
    };
    for (when, limit, status) in [
        (2, "4MiB", "memory-limit"),
        (3, "4MiB", "trap"),
        (2, "16MiB", "completed"),
    ] {
        desk.compile(LIBC, &source(when), "s.wasm");
        assert_eq!(
            desk.play(&format!("s.wasm --memory {limit}"))["status"],
            status
        );
    }
}

#[test]
fn a_fault_report_has_the_move_the_board_the_stack_and_the_last_output() {
    let desk = Desk::new();
    let source = "#include <stdio.h>\nint n = 3;\nint share(int total) {\n  return total / --n;\n}\n\
        int fdm(char **b) {\n  printf(\"n is %d\\n\", n);\n  return share(2);\n}";
    desk.compile(&format!("{LIBC} -g"), source, "s.wasm");
    let report = desk.sweepbox("run s.wasm fill.txt").exits(1).stdout;
    assert_has(
        &report,
        &[
            "· · o · ·",
            "Stopped at move 3: the strategy divided by zero",
            "  share at robot.c:4\n  fdm at robot.c:8\n",
            "  | n is 1\nhint: ",
            "sweepbox run s.wasm fill.txt",
        ],
    );

    desk.compile(
        LIBC,
        "#include <assert.h>\nint fdm(char **b) { assert(b[0][0] == 'o'); return 0; }",
        "s.wasm",
    );
    assert_has(
        desk.play("s.wasm")["fault"]["message"].as_str().unwrap(),
        &["Assertion failed: b[0][0] == 'o'"],
    );
    desk.compile(
        LIBC,
        "#include <stdlib.h>\nint fdm(char **b) { exit(3); }",
        "s.wasm",
    );
    desk.sweepbox("run s.wasm fill.txt")
        .exits(1)
        .says(&["Stopped at move 1: the strategy called exit(3)"]);
}

#[test]
fn output_is_capped_counted_and_harmless() {
    let desk = Desk::new();
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int n;
        int fdm(char **b) { if (++n == 1000) { puts("last words"); abort(); } printf("\033[2J\r%1994d\n", n); return 1; }"#;
    desk.compile(LIBC, source, "s.wasm");
    assert_eq!(
        desk.play("s.wasm")["output_dropped"],
        999 * 2000 + 11 - (1 << 20)
    );
    for flag in ["", "--frames"] {
        let ran = desk
            .sweepbox(&format!("run s.wasm fill.txt {flag}"))
            .says(&["   1 |     ", "of output dropped", "| last words"]);
        assert!(!(ran.stdout + &ran.stderr).contains(['\x1b', '\r']));
    }
}
