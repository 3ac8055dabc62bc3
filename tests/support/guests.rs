//! Makes strategies for the tests, with plain compiler commands.

use super::{Desk, Ran, project};
use std::sync::Mutex;

pub const NO_LIBC: &str = "clang --target=wasm32 -O2 -nostdlib -Wl,--no-entry -Wl,--export=fdm";
pub const LIBC: &str =
    "clang --target=wasm32-wasi --sysroot=/usr -O2 -mexec-model=reactor -Wl,--export=fdm";
pub const NATIVE: &str = "clang -O2 -shared -fPIC";

/// A module with one page of memory, whose `fdm` has this body.
pub fn module(declarations: &str, fdm: &str) -> Vec<u8> {
    let text = format!(
        r#"(module {declarations} (memory (export "memory") 1) (global $calls (mut i32) (i32.const 0))
             (func (export "fdm") (param $board i32) (result i32) (local $i i32)
               (global.set $calls (i32.add (global.get $calls) (i32.const 1))) {fdm}))"#
    );
    wat::parse_str(text).unwrap()
}

pub fn always(answer: i32) -> Vec<u8> {
    module("", &format!("(i32.const {answer})"))
}

/// Goes right, right and down, which on `fill.txt` scores 10, and then runs `body` at move 4.
pub fn at_move_four(declarations: &str, body: &str) -> Vec<u8> {
    let walk = "(select (i32.const 2) (i32.const 1) (i32.eq (global.get $calls) (i32.const 3)))";
    module(
        declarations,
        &format!("(if (i32.eq (global.get $calls) (i32.const 4)) (then {body})) {walk}"),
    )
}

impl Desk {
    /// Compiles `name` of `tests/guests`.
    pub fn compile_guest(&self, compiler: &str, name: &str, out: &str) {
        self.copy(&format!("tests/guests/{name}"));
        self.shell(&format!("{compiler} {name} -o {out}")).exits(0);
    }

    pub fn compile(&self, compiler: &str, source: &str, out: &str) {
        self.write("robot.c", source);
        self.copy("guest-sdk/include/sweepbox.h");
        self.shell(&format!("{compiler} robot.c -o {out}")).exits(0);
    }

    /// Builds a crate of this one file on the SDK, unoptimized, as `robot.wasm` and `robot.so`.
    pub fn compile_rust(&self, source: &str) {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let sdk = project("guest-sdk");
        let manifest = format!(
            "[package]\nname = 'robot'\nedition = '2024'\n[lib]\ncrate-type = ['cdylib']\n\
             [dependencies]\nsweepbox-sdk.path = {sdk:?}\n[workspace]"
        );
        self.write("Cargo.toml", manifest);
        self.write("src/lib.rs", source);
        let script = "cargo build -q --target wasm32-unknown-unknown && cargo build -q && \
            cp target/wasm32-unknown-unknown/debug/robot.wasm . && cp target/debug/librobot.so robot.so";
        Ran::of(
            self.command("bash")
                .args(["-c", script])
                .env_remove("CARGO_TARGET_DIR"),
        )
        .exits(0);
    }
}
