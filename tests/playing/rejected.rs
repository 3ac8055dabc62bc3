//! Files that cannot be played are rejected with the reason and the fix.

use crate::support::guests::{LIBC, NATIVE, always, module};
use crate::support::{Desk, assert_has};
use serde_json::json;

#[track_caller]
fn assert_rejected(desk: &Desk, parts: &[&str]) {
    let result = desk.play("s.wasm");
    let found = json!([
        result["status"],
        result["score"],
        result["moves"],
        result["directions"],
        result["fault"]["move"]
    ]);
    assert_eq!(
        found,
        json!(["rejected", 0, 0, "", 0]),
        "{parts:?}: {result}"
    );
    assert_has(
        &format!("{} {}", result["fault"]["message"], result["fault"]["hint"]),
        parts,
    );
}

#[test]
fn a_module_outside_the_abi_is_told_what_was_expected_and_found() {
    let desk = Desk::new();
    let fdm = r#"(func (export "fdm") (param i32) (result i32) (i32.const 1))"#;
    let memory = |kind: &str| format!(r#"(module (memory (export "memory") {kind}) {fdm})"#);
    let texts = [
        (
            format!("(module {fdm})"),
            "the module must export `memory`, but it exports `fdm`",
        ),
        (
            memory("1").replace("\"fdm\"", "\"FDM\""),
            "rename `FDM` to `fdm`",
        ),
        (
            memory("1").replace("\"fdm\"", "\"_Z3fdmPPc\""),
            "C++ mangled its name",
        ),
        (
            memory("1").replace("(param i32)", "(param i64)"),
            "to be (i32) -> i32, but it is (i64) -> i32",
        ),
        (
            memory("1025"),
            "starts with 64.1 MiB of memory, and the limit is 64 MiB",
        ),
        (memory("1 1 shared"), "threads or shared memory"),
        (memory("i64 1"), "a 64-bit memory"),
        (
            memory(r#"1 1) (data (i32.const 600) "x""#),
            "no place for the board",
        ),
        (memory("0 0"), "export `fdm_buffer`"),
    ];
    for (text, reason) in texts {
        desk.write("s.wasm", wat::parse_str(&text).unwrap());
        assert_rejected(&desk, &[reason]);
    }
    for (declarations, reason) in [
        (r#"(import "env" "system" (func))"#, "imports `env.system`"),
        (
            r#"(import "wasi_snapshot_preview1" "spawn" (func))"#,
            "`wasi_snapshot_preview1.spawn`",
        ),
        (
            r#"(import "sweepbox" "fuel_left" (func (result i32)))"#,
            "to be () -> i64, but it is () -> i32",
        ),
        (
            r#"(import "sweepbox" "fuel_left" (global i64))"#,
            "but it is a global",
        ),
        (
            r#"(func (export "_initialize") (param i32))"#,
            "`_initialize` to be () -> ()",
        ),
        (
            r#"(global (export "fdm_buffer") i32 (i32.const 0))"#,
            "`fdm_buffer` to be () -> i32",
        ),
        ("(memory 1)", "more than one memory"),
        ("(table 100001 funcref)", "100001 entries"),
        (&"(table 1 funcref)".repeat(17), "17 tables"),
        ("(tag)", "uses exceptions"),
        ("(type (struct))", "garbage-collected types"),
        (
            "(func (param v128) (result v128) (i32x4.relaxed_trunc_f32x4_s (local.get 0)))",
            "relaxed SIMD",
        ),
        ("(func (result i32))", "the module is damaged"),
    ] {
        desk.write("s.wasm", module(declarations, "(i32.const 1)"));
        assert_rejected(&desk, &[reason]);
    }
}

#[test]
fn a_file_handed_in_by_mistake_is_recognized() {
    let desk = Desk::new();
    let source = "int fdm(char **board) { return 1; }";
    let huge = [always(1), vec![0; 16 << 20]].concat();
    let files: [(&[u8], &str); 9] = [
        (b"", "the file is empty"),
        (source.as_bytes(), "source code"),
        (b"(module)", "WebAssembly text"),
        (b"PK\x03\x04", "a zip archive"),
        (b"MZ\x90\0", "Windows executable"),
        (b"%PDF-1.7", "a PDF"),
        (b"\0asm\x0d\0\x01\0", "a WebAssembly component"),
        (&always(1)[..30], "damaged"),
        (&huge, "larger than the limit of 16 MiB"),
    ];
    for (bytes, what) in files {
        desk.write("s.wasm", bytes);
        assert_rejected(&desk, &[what]);
    }
    for (compiler, source, what) in [
        ("clang -c", source, "a native object file"),
        ("clang --target=wasm32 -c", source, "never linked"),
        (NATIVE, source, "native Linux executable or library"),
        (
            "clang --target=wasm32-wasi --sysroot=/usr",
            "int main(void) { return 0; }",
            "has only `main`",
        ),
        (
            &format!("{LIBC} -Wl,--allow-undefined"),
            "int helper(void); int fdm(char **b) { return helper(); }",
            "`env.helper`",
        ),
    ] {
        desk.compile(compiler, source, "s.wasm");
        assert_rejected(&desk, &[what]);
    }
}

#[test]
fn machine_code_in_the_engines_own_format_is_never_loaded() {
    let desk = Desk::new();
    desk.write(
        "s.wasm",
        wasmtime::Engine::default()
            .precompile_module(&always(1))
            .unwrap(),
    );
    assert_rejected(&desk, &["not WebAssembly"]);
}
