//! The `--native` fallback.

use crate::support::guests::{LIBC, NATIVE};
use crate::support::{Desk, assert_has, eventually};
use serde_json::json;

#[test]
fn the_same_c_makes_the_same_moves_and_output_on_both_hosts() {
    let desk = Desk::new();
    for source in ["search.c", "student.c"] {
        desk.compile_guest(LIBC, source, "s.wasm");
        desk.compile_guest(NATIVE, source, "s.so");
        let (sandboxed, native) = (desk.play("s.wasm"), desk.play("--native s.so"));
        assert_eq!(
            (&native["moves"], &native["fuel"]),
            (&json!(1000), &json!(null))
        );
        for field in ["status", "score", "directions", "output"] {
            assert_eq!(sandboxed[field], native[field], "{source}");
        }
    }
}

#[test]
fn a_library_is_loaded_only_with_the_flag_and_a_warning() {
    let desk = Desk::new();
    let source = "#include <stdio.h>\n__attribute__((constructor)) void mark(void) { fopen(\"loaded\", \"w\"); }\nint fdm(char **b) { return 1; }";
    desk.compile(NATIVE, source, "s.so");
    desk.sweepbox("run s.so fill.txt")
        .exits(1)
        .says(&["could not be played", "--native"]);
    assert!(!desk.path("loaded").exists());
    desk.sweepbox("run --native s.so fill.txt")
        .exits(0)
        .says(&["no sandbox"]);
    assert!(desk.path("loaded").exists());
}

#[test]
fn a_native_fault_keeps_the_score_and_the_last_words_and_leaves_no_process() {
    let desk = Desk::new();
    for (body, status, message) in [
        ("*(volatile int *)0 = 1", "crashed", "segmentation fault"),
        ("deep(1)", "crashed", "segmentation fault"),
        ("assert(n < 4)", "crashed", "Assertion `n < 4' failed"),
        ("exit(0)", "exited", "exit(0)"),
        ("while (getchar() == EOF) {}", "timeout", "more than 1 s"),
        ("for (;;) puts(\"{\")", "timeout", "more than 1 s"),
        ("if (!fork()) sleep(600); exit(7)", "exited", "exit(7)"),
    ] {
        let source = format!(
            "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint n;\n\
             int deep(int d) {{ volatile int pad[99] = {{d}}; return deep(d + 1) + pad[0]; }}\n\
             int fdm(char **b) {{ if (++n == 4) {{ printf(\"bye\"); {body}; }} return n == 3 ? 2 : 1; }}"
        );
        desk.compile(NATIVE, &source, "s.so");
        let result = desk.play("--native s.so --time-limit 1");
        assert_eq!(
            json!([result["status"], result["score"], result["fault"]["move"]]),
            json!([status, 10, 4]),
            "{body}"
        );
        assert_has(result["fault"]["message"].as_str().unwrap(), &[message]);
        assert!(
            result["output"][0]["move"] == 4
                && result["output"][0]["text"]
                    .as_str()
                    .unwrap()
                    .starts_with("bye")
        );
        eventually(|| {
            (desk.processes() == 0)
                .then_some(())
                .ok_or(format!("no process after {body}"))
        });
    }
}

#[test]
fn a_library_that_cannot_play_is_rejected() {
    let desk = Desk::new();
    desk.compile(NATIVE, "int other(void) { return 1; }", "s.so");
    desk.sweepbox("run --native s.so fill.txt")
        .exits(1)
        .says(&["does not export `fdm`"]);
    desk.sweepbox("run --native fill.txt fill.txt")
        .exits(1)
        .says(&["could not be played", "the library cannot be loaded"]);
}
